/* What the window shows while a game is translated and built. */
#ifndef CB_LAUNCHER_PROGRESS_PAGE_H
#define CB_LAUNCHER_PROGRESS_PAGE_H

/*
 * Draws each report of progress until the end. How many there are depends on the cache, so they go
 * to the window alone, and never into a trace or a file. `name` is lent until then.
 */
void cb_progress_page_begin(const char *name);
void cb_progress_page_end(void);

#endif
