#include "api/lcdui/display/serial_calls.h"

#include <string.h>

#include <midp/display.h>

#include "core/collector.h"
#include "core/error.h"
#include "core/events.h"
#include "core/exception.h"
#include "core/lifecycle.h"
#include "core/observer.h"
#include "core/reset.h"

enum { MAX_WAITING_CALLS = 65536 };

typedef struct serial_call {
    midp_runnable run;
    void *self;
    int64_t after_repaint;
    struct serial_call *next;
} serial_call;

static struct {
    serial_call *first, *last;
    int count;
    bool is_calling;
    int64_t repaints_asked, repaints_done;
    int64_t instant;
    int calls_in_instant;
} queue;

static void make_first_call(void *context);
static void schedule_call(void);
static cb_alarm call_alarm = {.ring = make_first_call};

static serial_call take_first(void)
{
    const serial_call first = *queue.first;
    cb_root_free(queue.first);
    queue.first = first.next;
    queue.count--;
    return first;
}

void cb_serial_calls_reset(void)
{
    while (queue.first)
        take_first();
    memset(&queue, 0, sizeof queue);
}

static void make_first_call(void *context)
{
    (void)context;
    const serial_call call = take_first();
    queue.is_calling = true;
    cb_events_lock();
    queue.calls_in_instant = queue.instant == cb_clock_now() ? queue.calls_in_instant + 1 : 1;
    queue.instant = cb_clock_now();
    if (cb_lifecycle_state() != CB_DESTROYED) {
        CB_SEE_CALL(CB_SAW_CALL_SERIALLY);
        cb_run_callback(call.run, call.self);
    }
    cb_events_unlock();
    queue.is_calling = false;
    schedule_call();
}

static void schedule_call(void)
{
    if (!queue.first || queue.is_calling || call_alarm.is_set ||
        queue.first->after_repaint > queue.repaints_done)
        return;
    /* A call that keeps posting itself is a spin, and is slowed like one. */
    const bool is_spinning =
        queue.instant == cb_clock_now() && queue.calls_in_instant >= CB_POLLS_PER_INSTANT;
    cb_alarm_set(&call_alarm, cb_clock_after(is_spinning), CB_PHASE_WORK);
}

void cb_serial_calls_await_repaint(void)
{
    queue.repaints_asked = queue.repaints_done + 1;
}

void cb_serial_calls_end_repaint(void)
{
    queue.repaints_done = queue.repaints_asked;
    schedule_call();
}

midp_status midp_display_call_serially(midp_runnable run, void *self)
{
    if (!run)
        return CB_FAIL(MIDP_NULL_POINTER_EXCEPTION, "run is NULL");
    serial_call *call = queue.count < MAX_WAITING_CALLS ? cb_root_alloc(sizeof *call) : NULL;
    if (!call)
        return CB_FAIL(MIDP_OUT_OF_MEMORY_ERROR, "%d calls are waiting", queue.count);
    *call = (serial_call){run, self, .after_repaint = queue.repaints_asked};
    *(queue.first ? &queue.last->next : &queue.first) = call;
    queue.last = call;
    queue.count++;
    schedule_call();
    return MIDP_OK;
}
