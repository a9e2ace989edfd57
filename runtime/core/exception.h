/* The runtime's side of <midp/exception.h>. */
#ifndef CB_CORE_EXCEPTION_H
#define CB_CORE_EXCEPTION_H

#include <midp/object.h>

#include "core/error.h"

/* While cb_is_error_pending: throws the last error. A gate adds the address that called it. */
MIDP_NO_RETURN void cb_throw_pending(void);
MIDP_NO_RETURN void cb_throw_pending_at(const void *caller);

/* Throws at once, from a function that has nothing to clean up. `line` is 0 in the API's own. */
CB_PRINTF(4)
MIDP_NO_RETURN void cb_throw_new(midp_class *type, const char *function, int line,
                                 const char *format, ...);

/* `exception.getMessage()`: the midlet's override if there is one, and that may throw. */
const char *cb_exception_message(const midp_throwable *exception);

/* Reports a pending error that no gate is going to throw. */
void cb_report_pending(void);

/* Surrounds a call of the midlet's code. */
typedef struct {
    midp_try attempt;
    bool had_rules, was_pending;
} cb_guard;

/* Starts a `try` that catches everything. The caller passes the result to setjmp. */
jmp_buf *cb_guard_begin(cb_guard *guard);

/* Returns what was thrown, or NULL. */
void *cb_guard_end(cb_guard *guard);

/* Tells the user of an exception that nothing caught, once for each place. NULL is ignored. */
void cb_report_uncaught(void *exception);

/*
 * Evaluates `call`, and sets `thrown` to the exception that ended it or to NULL. Where an
 * exception should reach the API's caller instead, just let it pass, and clean up by MIDP_FINALLY.
 */
#define CB_CATCH(thrown, call)                                                                     \
    do {                                                                                           \
        cb_guard guard;                                                                            \
        if (setjmp(*cb_guard_begin(&guard)) == 0)                                                  \
            (call);                                                                                \
        (thrown) = cb_guard_end(&guard);                                                           \
    } while (0)

/* Calls a callback. An exception ends it and is reported, and the run goes on. */
#define CB_CALLBACK(call)                                                                          \
    do {                                                                                           \
        void *uncaught;                                                                            \
        CB_CATCH(uncaught, call);                                                                  \
        cb_report_uncaught(uncaught);                                                              \
    } while (0)

/* The same for a Runnable. False if it threw. */
bool cb_run_callback(midp_runnable run, void *self);

#endif
