/* Messages for the user. They go to stderr, since stdout belongs to the midlet. */
#ifndef CB_BASE_LOG_H
#define CB_BASE_LOG_H

#include <stdbool.h>

#include <candybar/problem.h>

#define CB_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define CB_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Prints "candybar: MESSAGE" as one line. */
CB_PRINTF(1) void cb_log(const char *format, ...);

/* The same for the reason why a run fails. */
CB_PRINTF(1) void cb_log_failure(const char *format, ...);

/* The first such reason in this process, or "". */
const char *cb_log_first_failure(void);

/* Fills in `problem` and returns false, so that a refusal is one statement. */
CB_PRINTF(2) bool cb_refuse(cb_problem *problem, const char *format, ...);

#endif
