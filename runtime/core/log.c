#include "core/log.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static pthread_mutex_t latest_mutex = PTHREAD_MUTEX_INITIALIZER;
static char latest[8192];
static bool has_failure;

__attribute__((format(printf, 1, 0))) static void log_line(const char *format, va_list arguments,
                                                           bool is_failure)
{
    char line[sizeof latest];
    vsnprintf(line, sizeof line, format, arguments);
    fprintf(stderr, "candybar: %s\n", line);
    pthread_mutex_lock(&latest_mutex);
    if (!has_failure)
        memcpy(latest, line, strlen(line) + 1);
    has_failure = has_failure || is_failure;
    pthread_mutex_unlock(&latest_mutex);
}

void cb_log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_line(format, arguments, false);
    va_end(arguments);
}

void cb_log_failure(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_line(format, arguments, true);
    va_end(arguments);
}

const char *cb_log_latest(void)
{
    return latest;
}

bool cb_refuse(cb_problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}
