/*
 * Everything that is going to happen, in the order in which it will: by time, then by phase, then
 * first come, first served. That order depends on nothing else, which is why runs repeat exactly.
 */
#ifndef CB_CORE_AGENDA_H
#define CB_CORE_AGENDA_H

#include <stdbool.h>

#include "core/clock.h"

/* The order of things within one millisecond. */
typedef enum {
    CB_PHASE_SYSTEM, /* the lifecycle, and events that are ready for delivery */
    CB_PHASE_INPUT,  /* what the user does */
    CB_PHASE_WORK,   /* timers, threads and steps */
    CB_PHASE_PAINT,  /* the pending repaint */
    CB_PHASE_END     /* the end of the run */
} cb_phase;

/* An entry in the agenda. Its owner keeps it in place while it is set, and cancels it on reset. */
typedef struct cb_alarm {
    /* May run midlet code, and may wait: other alarms then ring on another worker. */
    void (*ring)(void *context);
    void *context;
    /* Decoration, such as a key repeat: no reason for a headless run to go on. */
    bool is_background;

    bool is_set;
    int64_t time;
    cb_phase phase;
    struct cb_alarm *previous, *next;
} cb_alarm;

/* Sets or moves an alarm, which rings once. A time in the past means now, and CB_NEVER cancels. */
void cb_alarm_set(cb_alarm *alarm, int64_t time, cb_phase phase);

/* Does nothing to an alarm that is not set. */
void cb_alarm_cancel(cb_alarm *alarm);

/* The time of the first alarm, or CB_NEVER. */
int64_t cb_agenda_next_time(void);

/* The first alarm, from which `next` leads to the rest; or NULL. */
const cb_alarm *cb_agenda_first(void);

/* True if `alarm` is the one that cb_agenda_take_due would return. */
bool cb_agenda_is_due_first(const cb_alarm *alarm);

/* Removes and returns the first alarm if its time has come; otherwise NULL. */
cb_alarm *cb_agenda_take_due(void);

/* True if only background alarms are left. */
bool cb_agenda_is_idle(void);

#endif
