/* Refusing a call: the runtime's side of <midp/error.h>. */
#ifndef CB_CORE_ERROR_H
#define CB_CORE_ERROR_H

#include <midp/error.h>

#include "base/log.h"

enum { CB_ERROR_MESSAGE_SIZE = 512 };

/* Each worker has its own, as each thread has its own errno. */
typedef struct {
    midp_status status;
    char message[CB_ERROR_MESSAGE_SIZE];
} cb_last_error;

/* Names the last error of the code that is about to run; NULL is the host's. */
void cb_errors_keep_in(cb_last_error *place);

/*
 * Sets the last error and returns `status`. A programming mistake also warns, once per
 * `function`, which must be a static string. Under --strict it ends the run and does not return,
 * so free what malloc gave before calling it.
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

/* Turns --strict on: `stop` is called at the first programming mistake. */
void cb_errors_set_strict(void (*stop)(void));
bool cb_errors_are_strict(void);

/* The message of the latest refusal on any thread, or "". */
const char *cb_errors_latest(void);

#endif
