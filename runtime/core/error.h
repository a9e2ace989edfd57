/* Refusing a call: the runtime's side of <midp/error.h>. */
#ifndef CB_CORE_ERROR_H
#define CB_CORE_ERROR_H

#include <midp/exception.h>

#include "base/log.h"

enum { CB_ERROR_MESSAGE_SIZE = 512 };

/* Each worker has its own, as each thread has its own errno. Its `try` blocks wait here too. */
typedef struct {
    midp_status status;
    char message[CB_ERROR_MESSAGE_SIZE];
    int64_t count; /* of refusals so far */
    const char *function;
    int cause_offset; /* in the message, past the names of the function and of the status */

    /* While another has the turn: this one's cb_is_error_pending, and its part of midp_running. */
    bool is_pending;
    midp_running_state running;
} cb_last_error;

/* That of the current worker, or of the host. */
const cb_last_error *cb_errors_last(void);

/*
 * Under Java's rules: the last error is to be thrown when the public function returns. Clear it
 * where Java would not throw.
 */
extern __attribute__((visibility("hidden"))) bool cb_is_error_pending;

/* At a change of turn: saves the outgoing state, and goes on with `place`. NULL is the host's. */
void cb_errors_keep_in(cb_last_error *place);

/*
 * Sets the last error and returns `status`. A programming mistake also warns, once per
 * `function`, which must be a static string. Under --strict it ends the run and does not return,
 * so free what malloc gave before calling it. Under Java's rules it is silent, and always returns.
 */
CB_PRINTF(3)
__attribute__((cold)) midp_status cb_fail(const char *function, midp_status status,
                                          const char *format, ...);

/* cb_fail, from the public function itself. Helpers take that function's name and pass it on. */
#define CB_FAIL(status, ...) cb_fail(__func__, status, __VA_ARGS__)

/* True if `pointer` is not NULL; otherwise a NullPointerException that names the parameter. */
#define CB_NOT_NULL(pointer) cb_not_null(__func__, pointer, #pointer)

static inline bool cb_not_null(const char *function, const void *pointer, const char *name)
{
    if (!pointer)
        cb_fail(function, MIDP_NULL_POINTER_EXCEPTION, "%s is NULL", name);
    return pointer != NULL;
}

/* True if `length` elements from `offset` lie among `count`; otherwise fails with `status`. */
bool cb_check_range(const char *function, midp_status status, int offset, int length, int count);

/* Stops the run under --strict, and otherwise warns if `is_new`. */
void cb_errors_note_mistake(const char *message, bool is_new);

/* Turns --strict on: `stop` is called at the first programming mistake. */
void cb_errors_set_strict(void (*stop)(void));
bool cb_errors_are_strict(void);

/* The message of the latest refusal on any thread, or "". */
const char *cb_errors_latest(void);

#endif
