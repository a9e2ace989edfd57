/* Tells the user how far a translation or a build has come. For the host's thread only. */
#ifndef CB_PROJECT_PROGRESS_H
#define CB_PROJECT_PROGRESS_H

/* `stage` is a word such as "Building". `total` is 0 for a stage that has no steps. */
typedef void cb_progress_listener(const char *stage, int done, int total);

/* Sends the reports to `listener`, and not to the window's line of messages. NULL ends that. */
void cb_progress_listen(cb_progress_listener *listener);

/* `done` of the `total` steps are finished, and the next is under way. */
void cb_progress_report(const char *stage, int done, int total);

#endif
