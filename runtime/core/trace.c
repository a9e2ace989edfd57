#include "core/trace.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/reset.h"
#include "core/scheduler.h"

enum { MAX_LISTENERS = 4, LINE_SIZE = 512 };

static cb_trace_listener listeners[MAX_LISTENERS];
static int listener_count;
static cb_trace_listener observer;
static bool is_silent;

static void forget_listeners(void)
{
    listener_count = 0;
    observer = NULL;
    is_silent = false;
}

void cb_trace_mute(bool is_muted)
{
    is_silent = is_muted;
    cb_on_reset(forget_listeners);
}

void cb_trace_listen(cb_trace_listener listener)
{
    assert(listener_count < MAX_LISTENERS);
    listeners[listener_count++] = listener;
    cb_on_reset(forget_listeners);
}

void cb_trace_observe(cb_trace_listener listener)
{
    observer = listener;
    cb_on_reset(forget_listeners);
}

bool cb_trace_is_on(void)
{
    return listener_count > 0 && !is_silent;
}

void cb_trace(const char *format, ...)
{
    if (!cb_trace_is_on() && !observer)
        return;
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    /* A label may hold anything, but an event is one line. */
    for (char *end = strpbrk(line, "\r\n"); end; end = strpbrk(end, "\r\n"))
        *end = ' ';
    if (observer)
        observer(cb_clock_now(), line);
    for (int i = 0; i < listener_count && !is_silent; i++)
        listeners[i](cb_clock_now(), line);
}

void cb_trace_callback(const char *name)
{
    cb_scheduler_set_activity(name);
    cb_trace("%s", name);
}
