/*
 * Notices midlet code that neither returns nor waits. Such code keeps the turn for ever, so the
 * watch is kept in real time, from another thread or process. It never changes a run.
 */
#ifndef CB_FRONTENDS_WATCHDOG_H
#define CB_FRONTENDS_WATCHDOG_H

#include <stdatomic.h>
#include <stdbool.h>

/* Looks are counted, not seconds, so that a stop in a debugger is one look however long it is. */
enum { CB_LOOK_PERIOD_MS = 250, CB_HANG_MS = 5000, CB_ACTIVITY_SIZE = 48 };

/* A phone's signs of life. Starts zeroed, and may lie in memory that two processes share. */
typedef struct {
    atomic_uint beats; /* one for each turn, and some while it waits for a lock */
    atomic_bool is_running;
    char activity[CB_ACTIVITY_SIZE];
} cb_pulse;

/*
 * The open phone writes its signs of life to `pulse` from now on, for another process to watch.
 * With NULL, a thread of this process watches the phone.
 */
void cb_watchdog_follow_phone(cb_pulse *pulse);

/* What that phone is doing, or "". Safe in a signal handler. */
const char *cb_watchdog_activity(void);

/* One watcher's memory. Starts zeroed. */
typedef struct {
    unsigned beats;
    int stuck_ms;
} cb_vigil;

/*
 * Call it once a period while the phone should be running. True if it has been stuck for
 * `patience_ms`, or for a second if the user has asked to leave. With a `patience_ms` of 0 only the
 * second rule counts, and it logs that the midlet is stuck.
 */
bool cb_watchdog_gives_up(cb_vigil *vigil, const cb_pulse *pulse, int patience_ms);

/* The user wants to leave. Safe in a signal handler. */
void cb_watchdog_lose_patience(void);
bool cb_watchdog_is_impatient(void);

#endif
