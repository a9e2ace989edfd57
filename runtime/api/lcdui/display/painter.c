#include "api/lcdui/display/painter.h"

#include <string.h>

#include "api/lcdui/display/pace.h"
#include "api/lcdui/display/screen_pixels.h"
#include "api/lcdui/display/serial_calls.h"
#include "api/lcdui/display/shown.h"
#include "core/events.h"
#include "core/observer.h"
#include "core/reset.h"

/* On a hidden Canvas, serviceRepaints and flushGraphics return at once this many times in a row. */
enum { FREE_UNSEEN_FRAMES = 4 };

static struct {
    int fps;
    cb_rect dirty;
    bool needs_picture;
    int64_t next_picture_time;
    int64_t paced_time; /* the next picture waits for this too */
    /* Earlier by as long as the last paint slept, so that its sleep counts towards the frame. */
    int64_t next_paint_time, paint_duration;
    const cb_worker *painting; /* the worker that is inside paint */
    bool alarm_is_waiting;     /* it waits for the event lock, so it is not set again */
    int unseen_frames;
    int64_t next_unseen_time;
} painter;

static void paint_when_due(void *context);
static cb_alarm paint_alarm = {.ring = paint_when_due};

void cb_painter_reset(void)
{
    memset(&painter, 0, sizeof painter);
}

static int64_t one_frame_from_now(void)
{
    const int fps = painter.fps ? painter.fps : CB_DEFAULT_FPS;
    return cb_clock_after((1000 + fps - 1) / fps);
}

static bool is_dirty(void)
{
    return !cb_rect_is_empty(painter.dirty);
}

static int64_t when_to_paint(void)
{
    return cb_max(painter.next_paint_time, painter.paced_time);
}

static void schedule(void)
{
    const int64_t time = painter.needs_picture ? painter.next_picture_time
                         : is_dirty()          ? when_to_paint()
                                               : CB_NEVER;
    cb_alarm_set(&paint_alarm, painter.alarm_is_waiting ? CB_NEVER : time, CB_PHASE_PAINT);
}

static cb_rect take_dirty(void)
{
    const cb_rect dirty = painter.dirty;
    painter.dirty = (cb_rect){0};
    cb_serial_calls_end_repaint();
    return dirty;
}

static cb_rect bounds_of(const midp_displayable *displayable)
{
    return (cb_rect){0, 0, cb_device_current()->width, cb_displayable_outer_height(displayable)};
}

/* Call with the event lock held. */
static void paint_dirty(void)
{
    midp_displayable *shown = cb_display_shown();
    if (!shown || !is_dirty())
        return;
    midp_graphics *g = cb_screen_begin_drawing(bounds_of(shown), take_dirty());
    if (!g)
        return;
    const char *outer_activity = cb_scheduler_current()->activity;
    CB_SEE_CALL(CB_SAW_PAINT);
    painter.painting = cb_scheduler_current();
    painter.next_paint_time = one_frame_from_now();
    const int64_t began = cb_clock_now();
    shown->methods->paint(shown, g);
    painter.paint_duration = cb_clock_now() - began;
    painter.painting = NULL;
    painter.needs_picture = true;
    cb_scheduler_set_activity(outer_activity);
}

static void present(void)
{
    if (!cb_display_shown()) {
        painter.needs_picture = false;
    } else if (painter.needs_picture && cb_clock_now() >= painter.next_picture_time) {
        painter.needs_picture = false;
        painter.next_picture_time = one_frame_from_now();
        painter.next_paint_time = painter.next_picture_time - painter.paint_duration;
        cb_pace_note_picture(painter.paint_duration);
        painter.paced_time = is_dirty() ? cb_pace_note_request() : 0;
        painter.paint_duration = 0;
        painter.unseen_frames = 0;
        CB_SEE(CB_SAW_PICTURE);
    }
    schedule();
}

static void paint_when_due(void *context)
{
    (void)context;
    painter.alarm_is_waiting = true;
    cb_events_lock();
    painter.alarm_is_waiting = false;
    if (!cb_display_shown())
        take_dirty();
    if (cb_clock_now() >= when_to_paint())
        paint_dirty();
    cb_events_unlock();
    present();
}

/* Paints on the caller's own thread, as a phone did, so that monitors it holds are no obstacle. */
static void paint_now(void)
{
    if (!is_dirty() || painter.painting == cb_scheduler_current() ||
        cb_events_lock_would_deadlock())
        return;
    cb_events_lock();
    paint_dirty();
    cb_events_unlock();
}

static void wait_until(int64_t time)
{
    if (cb_clock_now() < time)
        cb_scheduler_wait((cb_wait){.waits_for = "the next picture", .until = time});
}

/* Without this, a loop that is paced by its drawing would race ahead whenever it is hidden. */
static void pace_unseen_frame(void)
{
    if (painter.unseen_frames < FREE_UNSEEN_FRAMES)
        painter.unseen_frames++;
    else
        wait_until(painter.next_unseen_time);
    painter.next_unseen_time = cb_max(one_frame_from_now(), cb_clock_after(cb_pace_period()));
}

void cb_painter_set_rate(int fps)
{
    painter.fps = fps;
}

void cb_painter_repaint(const midp_displayable *displayable, int x, int y, int width, int height)
{
    if (displayable != cb_display_shown())
        return;
    const cb_rect part = cb_rect_cut(bounds_of(displayable), x, y, width, height);
    if (cb_rect_is_empty(part))
        return;
    painter.dirty = cb_rect_around(painter.dirty, part);
    if (painter.painting != cb_scheduler_current())
        painter.paced_time = cb_pace_note_request();
    cb_serial_calls_await_repaint();
    schedule();
}

void cb_painter_hold_caller(bool wants_whole_screen)
{
    if (is_dirty() && painter.painting != cb_scheduler_current())
        cb_pace_hold_caller(when_to_paint(), wants_whole_screen);
}

void cb_painter_repaint_all(const midp_displayable *displayable)
{
    cb_painter_repaint(displayable, 0, 0, CB_SCREEN_MAX, CB_SCREEN_MAX);
}

void cb_painter_refresh_bar(const midp_displayable *displayable)
{
    if (!displayable || displayable != cb_display_shown())
        return;
    painter.needs_picture = true;
    schedule();
}

void cb_painter_service(const midp_displayable *displayable)
{
    if (displayable != cb_display_shown()) {
        pace_unseen_frame();
    } else if (!is_dirty() || painter.painting == cb_scheduler_current()) {
        cb_scheduler_poll();
    } else {
        wait_until(when_to_paint());
        cb_scheduler_current()->busy_until = 0;
        paint_now();
        present();
    }
}

void cb_painter_flush(const midp_displayable *displayable, midp_image *buffer, int x, int y,
                      int width, int height)
{
    if (displayable != cb_display_shown()) {
        pace_unseen_frame();
        return;
    }
    const cb_rect part = cb_rect_cut(bounds_of(displayable), x, y, width, height);
    if (cb_rect_is_empty(part)) {
        cb_scheduler_poll();
        return;
    }
    wait_until(cb_max(painter.next_picture_time, cb_pace_note_request()));
    /* A loop that only flushes takes every picture, so a pending paint must share this one. */
    if (cb_events_lock_is_available())
        paint_now();
    if (displayable == cb_display_shown()) {
        cb_screen_copy_in(buffer, part);
        painter.needs_picture = true;
        present();
    }
}

void cb_painter_drop_pending(void)
{
    take_dirty();
    painter.needs_picture = false;
    schedule();
}

void cb_painter_finish(void)
{
    if (cb_events_lock_is_available())
        paint_now();
}

void cb_painter_show_last(void)
{
    painter.needs_picture |= painter.painting != NULL;
    painter.next_picture_time = cb_clock_now();
    present();
}
