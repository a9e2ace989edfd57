#include "api/lcdui/screens/animation.h"

#include "api/lcdui/display/painter.h"
#include "api/lcdui/display/shown.h"
#include "core/agenda.h"

/* Rows of the screen that are due for a repaint. */
typedef struct {
    cb_alarm alarm;
    int top, bottom;
} strip;

static strip strips[CB_MOTION_COUNT];

static void repaint(void *context)
{
    const strip *due = context;
    const midp_displayable *shown = cb_display_shown();
    if (shown)
        cb_painter_repaint(shown, 0, due->top, CB_SCREEN_MAX, due->bottom - due->top);
}

int64_t cb_animation_frame(cb_motion motion, cb_rect box, int64_t start, int period_ms)
{
    strip *next = &strips[motion];
    if (next->alarm.is_set) {
        next->top = (int)cb_min(next->top, box.top);
        next->bottom = (int)cb_max(next->bottom, box.bottom);
    } else {
        *next =
            (strip){{.ring = repaint, .context = next, .is_background = true}, box.top, box.bottom};
    }
    const int64_t elapsed = cb_clock_now() - start;
    cb_alarm_set(&next->alarm, cb_clock_after(period_ms - elapsed % period_ms), CB_PHASE_WORK);
    return elapsed / period_ms;
}

void cb_animation_stop(void)
{
    for (int motion = 0; motion < CB_MOTION_COUNT; motion++)
        cb_alarm_cancel(&strips[motion].alarm);
}
