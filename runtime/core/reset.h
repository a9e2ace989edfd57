/*
 * A process runs one midlet at a time, so modules keep their state in static variables. This is
 * how that state goes back to its initial value between two runs.
 */
#ifndef CB_CORE_RESET_H
#define CB_CORE_RESET_H

/*
 * Has `reset` called by the next cb_reset_runtime, once however often it was asked for. It runs
 * while the objects still exist, and need not free them.
 */
void cb_on_reset(void (*reset)(void));

/* Resets every module that asked, latest first, then frees every object. */
void cb_reset_runtime(void);

#endif
