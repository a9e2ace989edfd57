#include "translator/base/refusal.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/exit_code.h"

/* Real games take up to about 90 steps for each byte. */
enum { MILLIONS_OF_STEPS = 50, STEPS_PER_BYTE = 150 };

static struct {
    jmp_buf *leave;
    char cause[sizeof(cb_problem)];
    size_t steps, allowed;
} attempt;

bool cb_attempt(void (*work)(void *), void *argument, const char *path, cb_problem *problem)
{
    jmp_buf leave;
    attempt.steps = 0;
    attempt.allowed = (size_t)MILLIONS_OF_STEPS * 1000000;
    attempt.leave = &leave;
    if (setjmp(leave) != 0) {
        attempt.leave = NULL;
        return cb_refuse(problem, "%s: %s", path, attempt.cause);
    }
    work(argument);
    attempt.leave = NULL;
    return true;
}

void cb_reject(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(attempt.cause, sizeof attempt.cause, format, arguments);
    va_end(arguments);
    if (attempt.leave)
        longjmp(*attempt.leave, 1);
    cb_log("this game %s", attempt.cause);
    exit(CB_EXIT_BAD_INPUT);
}

void cb_allow_for_code(size_t size)
{
    attempt.allowed += size * STEPS_PER_BYTE;
}

void cb_spend(size_t steps)
{
    attempt.steps += steps;
    if (attempt.steps > attempt.allowed)
        cb_reject("its code is so tangled that following it passes the limit of %d million steps, "
                  "and %d for each byte",
                  MILLIONS_OF_STEPS, STEPS_PER_BYTE);
}
