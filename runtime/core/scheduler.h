/*
 * Rings the agenda's alarms, one at a time.
 *
 * An alarm rings on a worker, which has a call stack of its own, and has the turn until it returns
 * or waits. A midlet that never waits needs a single worker. When its code does wait, its worker
 * is parked with that stack, and the next alarm gets another.
 */
#ifndef CB_CORE_SCHEDULER_H
#define CB_CORE_SCHEDULER_H

#include "base/exit_code.h"
#include "core/agenda.h"
#include "platform/memory.h"

/* What the rest of the runtime may know about a worker. It starts afresh with each alarm. */
typedef struct cb_worker {
    const char *activity;             /* the callback or thread that it is running */
    void *thread;                     /* its Java Thread, if it has one */
    const char *waits_for;            /* while it waits: "time to pass", "a monitor held by" */
    struct cb_worker *const *blocker; /* while it waits: who alone can let it go on, if known */
    void (*clean_up)(void);           /* optional: called when its alarm has rung */
    struct cb_worker *next_waiting;   /* in a cb_wait_queue */
    int64_t busy_until;               /* a yield or a nap lasts at least until then */
    bool has_read_clock;              /* since pace.c last cleared this */
} cb_worker;

/* A sleep of up to so many ms is a nap: it lets others run, but does not set the game's speed. */
enum { CB_LONGEST_NAP = 10 };

/* Workers that wait for the same thing, in order of arrival. Starts zeroed. */
typedef struct {
    cb_worker *first;
} cb_wait_queue;

typedef struct {
    const char *waits_for;
    int64_t until;             /* game time, or CB_NEVER */
    cb_wait_queue *queue;      /* optional; its owner must outlive the wait */
    cb_worker *const *blocker; /* optional: where the worker that is waited for is recorded */
} cb_wait;

/* For the host: rings all that is due now. False if it was interrupted, and so has more to do. */
bool cb_scheduler_run_instant(void);

/* For a worker: lets the host have a look, and goes on from here when it is next asked to run. */
void cb_scheduler_interrupt(void);

/* For a worker: parks it while the host calls `function`. For the host, it does nothing. */
void cb_scheduler_call_on_host(void (*function)(void));

/* For the host: visits the variables of every worker that is in the middle of something. */
void cb_scheduler_visit_stacks(cb_memory_visitor visit);

/* Ends the run as soon as the caller returns or waits. A failure outranks CB_EXIT_OK. */
void cb_scheduler_finish(int exit_code);

bool cb_scheduler_is_finished(void);
int cb_scheduler_exit_code(void);

/* Sets the exit code without ending the run, so that destroyApp can still be called. */
void cb_scheduler_set_exit_code(int exit_code);

/* Ends the run here, as a failure. It returns only if the host called it. */
void cb_scheduler_abort(void);

/* The worker that has the turn. While the host runs, a stand-in whose waits end at once. */
cb_worker *cb_scheduler_current(void);

/* For a walk over the workers that are in the middle of something; NULL past the last. */
const cb_worker *cb_scheduler_busy_worker(int index);

/* Names what the current worker is doing, for reports, and returns the name that it had. */
const char *cb_scheduler_set_activity(const char *activity);

/*
 * Gives up the turn until cb_wake (true) or the time comes (false). If the run ends first, this
 * never returns, so hold no memory from malloc across it. A cycle of blockers is a deadlock,
 * which is reported and ends the run.
 */
bool cb_scheduler_wait(cb_wait wait);

/* Lets a waiting worker go on, after the work that is already due. NULL or any other is ignored. */
void cb_wake(cb_worker *sleeper);
void cb_wake_all(cb_wait_queue *queue);

/*
 * For calls that a midlet can spin on, such as reading the clock: they take no time, so after
 * CB_POLLS_PER_INSTANT of them the caller sleeps for 1 ms.
 */
void cb_scheduler_poll(void);
enum { CB_POLLS_PER_INSTANT = 1000 };

/* After a poll: whether a yield has to give up the turn, or would change nothing that matters. */
bool cb_scheduler_should_yield(void);

#endif
