#include "core/agenda.h"

#include <stddef.h>

#include "core/reset.h"

/* Threads that keep waking each other would stop the clock for good; past this, time moves on. */
enum { MOST_ALARMS_IN_AN_INSTANT = 100000 };

/* A sorted list: a game has a handful of alarms, and most new ones belong near the front. */
static struct {
    cb_alarm *first;
    int foreground_count;
    int64_t instant;
    int rung_in_instant;
} agenda;

static bool comes_no_later(const cb_alarm *a, const cb_alarm *b)
{
    return a->time < b->time || (a->time == b->time && a->phase <= b->phase);
}

void cb_alarm_set(cb_alarm *alarm, int64_t time, cb_phase phase)
{
    cb_alarm_cancel(alarm);
    if (time == CB_NEVER)
        return;

    const int64_t now = cb_clock_now();
    const bool is_instant_full = phase < CB_PHASE_PAINT && agenda.instant == now &&
                                 agenda.rung_in_instant >= MOST_ALARMS_IN_AN_INSTANT;
    alarm->time = time > now ? time : now + is_instant_full;
    alarm->phase = phase;
    alarm->is_set = true;
    agenda.foreground_count += !alarm->is_background;

    alarm->previous = NULL;
    alarm->next = agenda.first;
    while (alarm->next && comes_no_later(alarm->next, alarm)) {
        alarm->previous = alarm->next;
        alarm->next = alarm->next->next;
    }
    *(alarm->previous ? &alarm->previous->next : &agenda.first) = alarm;
    if (alarm->next)
        alarm->next->previous = alarm;
}

void cb_alarm_cancel(cb_alarm *alarm)
{
    if (!alarm->is_set)
        return;
    *(alarm->previous ? &alarm->previous->next : &agenda.first) = alarm->next;
    if (alarm->next)
        alarm->next->previous = alarm->previous;
    alarm->is_set = false;
    agenda.foreground_count -= !alarm->is_background;
}

int64_t cb_agenda_next_time(void)
{
    return agenda.first ? agenda.first->time : CB_NEVER;
}

const cb_alarm *cb_agenda_first(void)
{
    return agenda.first;
}

bool cb_agenda_is_due_first(const cb_alarm *alarm)
{
    return agenda.first == alarm && alarm->time <= cb_clock_now();
}

cb_alarm *cb_agenda_take_due(void)
{
    cb_alarm *alarm = agenda.first;
    const int64_t now = cb_clock_now();
    if (!alarm || alarm->time > now)
        return NULL;
    agenda.rung_in_instant = agenda.instant == now ? agenda.rung_in_instant + 1 : 1;
    agenda.instant = now;
    if (alarm->phase == CB_PHASE_END)
        agenda.rung_in_instant = 0; /* the end of a run is never put off */
    cb_alarm_cancel(alarm);
    return alarm;
}

bool cb_agenda_is_idle(void)
{
    return agenda.foreground_count == 0;
}

void cb_agenda_reset(void)
{
    for (cb_alarm *alarm = agenda.first; alarm; alarm = alarm->next)
        alarm->is_set = false;
    agenda.first = NULL;
    agenda.foreground_count = 0;
    agenda.rung_in_instant = 0;
}
