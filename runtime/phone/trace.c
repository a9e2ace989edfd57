#include "phone/trace.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/observer.h"
#include "core/reset.h"
#include "core/scheduler.h"

enum { MAX_LISTENERS = 4, LINE_SIZE = 512 };

static cb_trace_listener listeners[MAX_LISTENERS];
static int listener_count;
static bool is_silent;

void cb_trace_reset(void)
{
    listener_count = 0;
    is_silent = false;
}

void cb_trace_mute(bool is_muted)
{
    is_silent = is_muted;
}

static void see(const cb_sight *sight)
{
    const cb_sight_kind kind = sight->kind;
    const char *name = cb_sight_name(kind);
    const long long first = sight->numbers[0], second = sight->numbers[1];
    if (sight->text)
        cb_trace("%s %s", name, sight->text);
    else if (kind == CB_SAW_SIZE_CHANGED ||
             (kind >= CB_SAW_POINTER_PRESSED && kind <= CB_SAW_POINTER_RELEASED))
        cb_trace("%s %lld %lld", name, first, second);
    else if (kind == CB_SAW_STEP || kind >= CB_SAW_VIBRATE ||
             (kind >= CB_SAW_KEY_PRESSED && kind <= CB_SAW_KEY_RELEASED))
        cb_trace("%s %lld", name, first);
    else
        cb_trace("%s", name);
}

void cb_trace_listen(cb_trace_listener listener)
{
    assert(listener_count < MAX_LISTENERS);
    listeners[listener_count++] = listener;
    cb_observe(see, CB_TRACED_SIGHTS);
}

bool cb_trace_is_on(void)
{
    return listener_count > 0 && !is_silent;
}

void cb_trace(const char *format, ...)
{
    if (!cb_trace_is_on())
        return;
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    /* A label may hold anything, but an event is one line. */
    for (char *end = strpbrk(line, "\r\n"); end; end = strpbrk(end, "\r\n"))
        *end = ' ';
    for (int i = 0; i < listener_count && !is_silent; i++)
        listeners[i](cb_clock_now(), line);
}
