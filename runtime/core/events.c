#include "core/events.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "core/reset.h"

/* More are dropped. So many only pile up behind a callback that never returns. */
enum { MAX_QUEUED_EVENTS = 65536 };

typedef struct queued_event {
    cb_event event;
    struct queued_event *next;
    char text[];
} queued_event;

static void deliver_first(void *context);

static struct {
    queued_event *first, *last; /* the first stays queued while it is being delivered */
    int count;
    bool is_closed;
    cb_lock lock;
} events;

static cb_alarm delivery = {.ring = deliver_first};

static void discard_first(void)
{
    queued_event *first = events.first;
    events.first = first->next;
    events.count--;
    free(first);
}

void cb_events_reset(void)
{
    while (events.first)
        discard_first();
    memset(&events, 0, sizeof events);
}

static void deliver_first(void *context)
{
    (void)context;
    cb_events_lock();
    if (!events.is_closed)
        events.first->event.deliver(&events.first->event);
    cb_events_unlock();
    discard_first();
    if (events.first)
        cb_alarm_set(&delivery, cb_clock_now(), CB_PHASE_SYSTEM);
}

void cb_events_post(cb_event event)
{
    const size_t text_size = event.text ? strlen(event.text) + 1 : 0;
    if (events.is_closed || events.count == MAX_QUEUED_EVENTS)
        return;
    queued_event *queued = calloc(1, sizeof *queued + text_size);
    if (!queued) {
        cb_log("out of memory: an event is lost");
        return;
    }
    queued->event = event;
    if (event.text)
        queued->event.text = memcpy(queued->text, event.text, text_size);

    *(events.first ? &events.last->next : &events.first) = queued;
    events.last = queued;
    if (++events.count == 1)
        cb_alarm_set(&delivery, cb_clock_now(), CB_PHASE_SYSTEM);
}

void cb_events_close(void)
{
    events.is_closed = true;
}

void cb_events_lock(void)
{
    cb_lock_acquire(&events.lock, "the event queue, held by");
}

void cb_events_unlock(void)
{
    cb_lock_release(&events.lock);
}

bool cb_events_lock_is_available(void)
{
    return !events.lock.owner || events.lock.owner == cb_scheduler_current();
}

bool cb_events_lock_would_deadlock(void)
{
    return cb_lock_would_deadlock(&events.lock);
}
