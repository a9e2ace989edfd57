#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>

enum { LINE_SIZE = 8192 };

static cb_problem failure;

void cb_log(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "candybar: %s\n", line);
}

void cb_log_failure(const char *format, ...)
{
    cb_problem latest;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(latest.text, sizeof latest.text, format, arguments);
    va_end(arguments);
    cb_log("%s", latest.text);
    if (!failure.text[0])
        failure = latest;
}

const char *cb_log_first_failure(void)
{
    return failure.text;
}

bool cb_refuse(cb_problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}
