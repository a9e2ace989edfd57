#include "core/log.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>

static pthread_mutex_t latest_mutex = PTHREAD_MUTEX_INITIALIZER;
static char latest[8192];

void cb_log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pthread_mutex_lock(&latest_mutex);
    vsnprintf(latest, sizeof latest, format, arguments);
    fprintf(stderr, "candybar: %s\n", latest);
    pthread_mutex_unlock(&latest_mutex);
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
