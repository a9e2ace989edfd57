#include "desktop/inspector/inspector.h"

#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "desktop/inspector/activity.h"
#include "desktop/inspector/overlay.h"
#include "desktop/inspector/panel.h"
#include "formats/changes.h"
#include "frontends/outputs.h"
#include "frontends/sdl/pace.h"

enum { PERIOD_MS = 33, FIRST_WIDTH = 648, FIRST_HEIGHT = 810, MOST_SIDE = 2800 };

static struct {
    bool is_open;
    cb_panel panel;
    const char *notice_heading;
    char *notice;
    int width, height;
    cb_surface surface, screen;
    bool is_panel_shown, is_overlay_shown;

    int64_t drawing_start; /* CB_NEVER once drawing is followed, and while it is closed */
    bool is_stale;         /* something other than the time has changed */
    int64_t drawn_time;
    double drawn_real_time;
} inspector;

void cb_inspector_begin_run(int64_t time)
{
    const bool is_open = inspector.is_open;
    cb_activity_watch(is_open);
    cb_drawing_watch(is_open && time <= 0);
    inspector.drawing_start = is_open && time > 0 ? time : CB_NEVER;
    inspector.panel.call_number = 0;
    inspector.is_stale = true;
}

void cb_inspector_set_open(bool is_open)
{
    if (is_open == inspector.is_open)
        return;
    inspector.is_open = is_open;
    cb_inspector_begin_run(0);
}

bool cb_inspector_is_open(void)
{
    return inspector.is_open;
}

void cb_inspector_resize(int width, int height)
{
    inspector.width = cb_clamp(width, 0, MOST_SIDE);
    inspector.height = cb_clamp(height, 0, MOST_SIDE);
    inspector.is_stale = true;
}

void cb_inspector_set_notice(const char *heading, const char *text)
{
    free(inspector.notice);
    inspector.notice = text ? strdup(text) : NULL;
    inspector.notice_heading = heading;
    inspector.is_stale = true;
}

void cb_inspector_note_picture(void)
{
    if (!inspector.is_open)
        return;
    cb_activity_note(CB_BEAT_PICTURE);
    cb_drawing_note_picture();
    inspector.panel.call_number = 0;
    if (cb_clock_now() >= inspector.drawing_start) {
        cb_drawing_watch(true);
        inspector.drawing_start = CB_NEVER;
    }
}

bool cb_inspector_missed_picture(void)
{
    return inspector.is_open && !cb_drawing_last();
}

cb_input cb_inspector_point(const cb_input *input)
{
    if (!inspector.is_open || inspector.notice)
        return (cb_input){.kind = CB_INPUT_NONE};
    inspector.is_stale = true;
    return cb_panel_point(&inspector.panel, input->x, input->y, input->tool == CB_TOOL_DRAG);
}

static void show_panel(void)
{
    const bool is_sized = inspector.width > 0 && inspector.height > 0;
    const bool is_shown =
        (inspector.is_open || inspector.notice) &&
        cb_surface_resize(&inspector.surface, is_sized ? inspector.width : FIRST_WIDTH,
                          is_sized ? inspector.height : FIRST_HEIGHT);
    if (is_shown && inspector.notice)
        cb_notice_draw(&inspector.surface, inspector.notice_heading, inspector.notice);
    else if (is_shown)
        cb_panel_draw(&inspector.panel, &inspector.surface);
    if (is_shown || inspector.is_panel_shown)
        cb_outputs_aid(CB_AID_PANEL, is_shown ? &inspector.surface : NULL);
    inspector.is_panel_shown = is_shown;
}

static void show_overlay(void)
{
    const cb_panel *panel = &inspector.panel;
    const cb_drawing *drawing = cb_drawing_last();
    const bool is_wanted = panel->call_number || memchr(panel->shows, true, sizeof panel->shows);
    const bool is_shown =
        drawing && is_wanted && cb_surface_copy(&inspector.screen, &drawing->picture);
    if (is_shown && panel->call_number)
        cb_overlay_build_up(&inspector.screen, drawing, panel->call_number);
    for (int overlay = 0; is_shown && !panel->call_number && overlay < CB_OVERLAY_COUNT; overlay++)
        if (panel->shows[overlay])
            cb_overlay_draw(&inspector.screen, drawing, (cb_overlay)overlay);
    if (is_shown || inspector.is_overlay_shown)
        cb_outputs_aid(CB_AID_OVERLAY, is_shown ? &inspector.screen : NULL);
    inspector.is_overlay_shown = is_shown;
}

int64_t cb_inspector_refresh(const char *title, bool is_frozen)
{
    const bool is_live = inspector.is_open && !inspector.notice;
    const int64_t now = cb_clock_now();
    inspector.is_stale |= is_frozen != inspector.panel.is_frozen;
    inspector.panel.title = title;
    inspector.panel.is_frozen = is_frozen;
    if (!is_frozen)
        inspector.panel.call_number = 0;
    if (inspector.is_stale ||
        (inspector.is_open && now != inspector.drawn_time &&
         (is_frozen || cb_real_time() - inspector.drawn_real_time >= PERIOD_MS))) {
        inspector.drawn_real_time = cb_real_time();
        if (is_live || inspector.is_stale)
            show_panel();
        show_overlay();
        inspector.is_stale = false;
        inspector.drawn_time = now;
    }
    return is_live && !is_frozen ? PERIOD_MS + 2 : CB_NEVER;
}

void cb_inspector_shut_down(void)
{
    cb_inspector_set_open(false);
    free(inspector.notice);
    free(inspector.surface.pixels);
    free(inspector.screen.pixels);
    memset(&inspector, 0, sizeof inspector);
}
