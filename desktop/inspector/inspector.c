#include "desktop/inspector/inspector.h"

#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/observer.h"
#include "desktop/inspector/activity.h"
#include "desktop/inspector/overlay.h"
#include "formats/surface_copy.h"

static struct {
    bool is_open, has_new_picture;
    int64_t drawing_start; /* CB_NEVER once drawing is followed */
    cb_surface surface, screen;
} inspector;

static void see_picture(const cb_sight *sight)
{
    (void)sight;
    cb_activity_note(CB_BEAT_PICTURE);
    cb_drawing_note_picture();
    inspector.has_new_picture = true;
    if (cb_clock_now() >= inspector.drawing_start) {
        cb_drawing_watch(true);
        inspector.drawing_start = CB_NEVER;
    }
}

static void set_open(bool is_open, int64_t drawing_start)
{
    const bool starts_now = drawing_start <= cb_clock_now();
    inspector.is_open = is_open;
    inspector.drawing_start = starts_now ? CB_NEVER : drawing_start;
    cb_activity_watch(is_open);
    cb_drawing_watch(is_open && starts_now);
    cb_observe(see_picture, is_open ? CB_SIGHT(CB_SAW_PICTURE) : 0);
}

static const cb_surface *draw_overlay(const cb_panel *panel)
{
    const cb_drawing *drawing = cb_drawing_last();
    const bool is_wanted = panel->call_number || memchr(panel->shows, true, sizeof panel->shows);
    if (!drawing || !is_wanted || !cb_surface_copy(&inspector.screen, &drawing->picture))
        return NULL;
    if (panel->call_number)
        cb_overlay_build_up(&inspector.screen, drawing, panel->call_number);
    for (int overlay = 0; !panel->call_number && overlay < CB_OVERLAY_COUNT; overlay++)
        if (panel->shows[overlay])
            cb_overlay_draw(&inspector.screen, drawing, (cb_overlay)overlay);
    return &inspector.screen;
}

void cb_inspector_update(cb_inspection *inspection,
                         void (*show)(cb_aid aid, const cb_surface *surface))
{
    cb_panel *panel = &inspection->panel;
    const cb_input click = inspection->click;
    if (inspection->is_open != inspector.is_open ||
        (inspector.is_open && inspection->drawing_start > cb_clock_now()))
        set_open(inspection->is_open, inspection->drawing_start);
    if (click.kind == CB_INPUT_TOOL)
        inspection->click = cb_panel_point(panel, click.x, click.y, click.tool == CB_TOOL_DRAG);
    if (inspector.has_new_picture || !panel->is_frozen || !cb_drawing_last())
        panel->call_number = 0;
    inspector.has_new_picture = false;
    inspection->missed_picture = inspector.is_open && !cb_drawing_last();

    if (inspector.is_open && inspection->width > 0 &&
        cb_surface_resize(&inspector.surface, inspection->width, inspection->height)) {
        cb_panel_draw(panel, &inspector.surface);
        show(CB_AID_PANEL, &inspector.surface);
    }
    show(CB_AID_OVERLAY, draw_overlay(panel));
}

void cb_inspector_forget(void)
{
    if (inspector.is_open)
        set_open(false, 0);
    free(inspector.surface.pixels);
    free(inspector.screen.pixels);
    memset(&inspector, 0, sizeof inspector);
}
