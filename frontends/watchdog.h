/*
 * Notices midlet code that neither returns nor waits. Such code keeps the turn for ever, so the
 * watch is kept by the thread that started the run, in real time. It never changes a run.
 */
#ifndef CB_FRONTENDS_WATCHDOG_H
#define CB_FRONTENDS_WATCHDOG_H

#include <stdbool.h>

enum { CB_ACTIVITY_SIZE = 48 };

/* A sign of life: what is running now, or NULL while the front end lets time pass. */
void cb_watchdog_note(const char *activity);

/* The last activity that was noted. Safe in a signal handler. */
const char *cb_watchdog_activity(void);

/* From now on, warns about code that is stuck. */
void cb_watchdog_start(void);

/* True while output is going to a reader that is not reading, which is no fault of the midlet. */
bool cb_watchdog_is_excused(void);

/* The user wants to leave, so stuck code now ends the process. Safe in a signal handler. */
void cb_watchdog_lose_patience(void);
bool cb_watchdog_is_impatient(void);

/* For a process that a launcher watches: keeps the current activity in `mirror`, and no watch. */
void cb_watchdog_hand_over(char mirror[CB_ACTIVITY_SIZE]);

#endif
