/* The trace: one line, `EVENT [DETAIL]`, for each call to the midlet and each of its requests. */
#include <stdio.h>
#include <string.h>

#include "core/clock.h"
#include "core/observer.h"

static cb_trace_sink trace_sink;

static void see(const cb_sight *sight)
{
    const cb_sight_kind kind = sight->kind;
    const long long first = sight->numbers[0], second = sight->numbers[1];
    const char *name = cb_sight_name(kind);
    char line[512];
    if (sight->text)
        snprintf(line, sizeof line, "%s %s", name, sight->text);
    else if (kind == CB_SAW_SIZE_CHANGED ||
             (kind >= CB_SAW_POINTER_PRESSED && kind <= CB_SAW_POINTER_RELEASED))
        snprintf(line, sizeof line, "%s %lld %lld", name, first, second);
    else if (kind == CB_SAW_STEP || kind >= CB_SAW_VIBRATE ||
             (kind >= CB_SAW_KEY_PRESSED && kind <= CB_SAW_KEY_RELEASED))
        snprintf(line, sizeof line, "%s %lld", name, first);
    else
        snprintf(line, sizeof line, "%s", name);
    /* A label may hold anything, but an event is one line. */
    for (char *end = strpbrk(line, "\r\n"); end; end = strpbrk(end, "\r\n"))
        *end = ' ';
    trace_sink(cb_clock_now(), line);
}

void cb_phone_send_trace(cb_trace_sink sink)
{
    trace_sink = sink;
    cb_observe(see, sink ? CB_TRACED_SIGHTS : 0);
}
