#include "desktop/inspector/panel.h"

#include <math.h>

#include "core/lifecycle.h"
#include "core/scheduler.h"
#include "desktop/inspector/charts.h"
#include "desktop/inspector/overlay.h"

#define GAP 0.4
#define MARGIN 0.6

typedef enum {
    REWIND,
    STEP_BACK,
    FREEZE,
    STEP_FORWARD,
    SAVE,
    LOAD,
    CALL,
    DESTROY,
    PREVIOUS_CALL,
    NEXT_CALL,
    SLIDER,
    FIRST_OVERLAY,
    CONTROL_COUNT = FIRST_OVERLAY + CB_OVERLAY_COUNT
} control;

static struct {
    cb_area places[CONTROL_COUNT];
    int em;
    control held;
} drawn;

/* It is lit in `colour`, unless that is 0. */
static void draw_button(const cb_easel *easel, int which, cb_area area, const char *label,
                        uint32_t colour)
{
    drawn.places[which] = area;
    cb_easel_box(easel, area, 0.4, colour ? colour : CB_INK_BUTTON);
    cb_easel_text(easel, area, CB_CENTRED, colour ? CB_INK_BACKDROP : CB_INK_TEXT, "%s", label);
}

static cb_area column_of(cb_area row, int column, int count)
{
    const double pitch = (row.width + GAP) / count;
    return (cb_area){row.x + column * pitch, row.y, pitch - GAP, row.height};
}

static void draw_title(const cb_easel *easel, cb_area row, const cb_panel *panel)
{
    const long long now = cb_clock_now();
    cb_easel large = *easel;
    large.size = 2 * easel->em;
    cb_easel_text(&large, (cb_area){row.x + 0.2, row.y, row.width - 11, row.height}, CB_FLUSH_LEFT,
                  CB_INK_TEXT, "%s", panel->title);
    cb_easel_text(&large, (cb_area){row.x, row.y, row.width - 0.2, row.height}, CB_FLUSH_RIGHT,
                  panel->is_frozen ? CB_INK_BLUE : CB_INK_DIM, "%lld:%02lld.%03lld", now / 60000,
                  now / 1000 % 60, now % 1000);
}

static void draw_transport(const cb_easel *easel, cb_area row, const cb_panel *panel)
{
    const char *const labels[] = {"Back 5 s", "Step back", panel->is_frozen ? "Play" : "Freeze",
                                  "Step on",  "Save",      "Load"};
    for (int i = REWIND; i <= LOAD; i++)
        draw_button(easel, i, column_of(row, i, CB_COUNT(labels)), labels[i],
                    i == FREEZE && panel->is_frozen ? CB_INK_BLUE : 0);
}

static void draw_lifecycle(const cb_easel *easel, cb_area area)
{
    const cb_area row = {area.x + 0.7, area.y + area.height - 2.3, 12, 1.7};
    const bool is_paused = cb_lifecycle_state() == CB_PAUSED;
    cb_chart_lifecycle(easel, area);
    draw_button(easel, CALL, (cb_area){row.x, row.y, 6.6, row.height},
                is_paused ? "End the call" : "Phone call", is_paused ? CB_INK_AMBER : 0);
    draw_button(easel, DESTROY, (cb_area){row.x + 7, row.y, 5, row.height}, "Destroy", 0);
}

static void draw_overlays(const cb_easel *easel, cb_area row, const cb_panel *panel)
{
    static const char *const labels[] = {"Image draws", "Clips", "Repaints", "Collisions"};
    for (int i = 0; i < CB_OVERLAY_COUNT; i++) {
        const cb_area area = column_of(row, i, CB_OVERLAY_COUNT);
        const uint32_t colour = cb_overlay_colour((cb_overlay)i);
        draw_button(easel, FIRST_OVERLAY + i, area, labels[i], panel->shows[i] ? colour : 0);
        cb_easel_box(easel, (cb_area){area.x + 0.35, area.y + 0.45, 0.3, area.height - 0.9}, 1,
                     colour);
    }
}

static int call_count(const cb_panel *panel)
{
    return panel->is_frozen && cb_drawing_last() ? cb_drawing_last()->call_count : 0;
}

static void describe_call(const cb_easel *easel, cb_area row, const cb_call *call)
{
    const cb_rect box = call->box;
    const char *place = call->is_on_screen ? "" : ", off-screen";
    cb_easel_text(easel, row, CB_FLUSH_LEFT, CB_INK_TEXT, "%s", call->function);
    if (cb_rect_is_empty(box))
        cb_easel_text(easel, row, CB_FLUSH_RIGHT, CB_INK_DIM, "clipped away%s", place);
    else
        cb_easel_text(easel, row, CB_FLUSH_RIGHT, CB_INK_DIM, "%d×%d at %d, %d%s",
                      box.right - box.left, box.bottom - box.top, box.left, box.top, place);
}

static void draw_slider(const cb_easel *easel, cb_area row, double share)
{
    const cb_area track = {row.x + 3.4, row.y + row.height / 2 - 0.15, row.width - 6.8, 0.3};
    const double knob = track.x + track.width * share;
    draw_button(easel, PREVIOUS_CALL, (cb_area){row.x, row.y, 2.4, row.height}, "<", 0);
    draw_button(easel, NEXT_CALL, (cb_area){row.x + row.width - 2.4, row.y, 2.4, row.height}, ">",
                0);
    drawn.places[SLIDER] = (cb_area){track.x - 0.5, row.y, track.width + 1, row.height};
    cb_easel_box(easel, track, 1, CB_INK_BUTTON);
    cb_easel_box(easel, (cb_area){track.x, track.y, knob - track.x, track.height}, 1, CB_INK_BLUE);
    cb_easel_box(easel, (cb_area){knob - 0.5, track.y - 0.35, 1, 1}, 1, CB_INK_TEXT);
}

static void draw_calls(const cb_easel *easel, cb_area area, const cb_panel *panel)
{
    const cb_area inside = cb_easel_card(easel, area, "Drawing calls");
    const cb_area heading = {inside.x, area.y + 0.3, inside.width, 1.4};
    const cb_area line = {inside.x, inside.y + 1.7, inside.width, 1.2};
    const cb_drawing *drawing = cb_drawing_last();
    const int count = call_count(panel), number = panel->call_number;
    const char *more = drawing && drawing->is_cut_short ? " that were kept" : "";
    if (number)
        cb_easel_text(easel, heading, CB_FLUSH_RIGHT, CB_INK_BLUE, "%d of %d%s", number, count,
                      more);
    else if (drawing)
        cb_easel_text(easel, heading, CB_FLUSH_RIGHT, CB_INK_BLUE, "%d%s", drawing->call_count,
                      more);
    if (!drawing || count == 0) {
        cb_easel_text(easel, inside, CB_CENTRED, CB_INK_DIM, "%s",
                      panel->is_frozen ? "Nothing has been drawn yet"
                                       : "Freeze, to build the picture up one call at a time");
        return;
    }
    draw_slider(easel, (cb_area){inside.x, inside.y, inside.width, 1.5},
                number ? (number - 1.0) / count : 1);
    if (number)
        describe_call(easel, line, &drawing->calls[number - 1]);
    else
        cb_easel_text(easel, line, CB_FLUSH_LEFT, CB_INK_DIM, "The finished picture");
}

static cb_area take_row(cb_area *room, double height)
{
    const cb_area row = {room->x, room->y, room->width, height};
    room->y += height + GAP;
    return row;
}

void cb_panel_draw(const cb_panel *panel, const cb_surface *surface)
{
    const cb_easel easel = cb_easel_on(surface);
    const double spare = easel.height - CB_PANEL_EMS_HIGH;
    cb_area room = {MARGIN, GAP, easel.width - 2 * MARGIN, 0};
    drawn.em = easel.em;
    drawn.places[PREVIOUS_CALL] = drawn.places[NEXT_CALL] = drawn.places[SLIDER] = (cb_area){0};

    draw_title(&easel, take_row(&room, 2), panel);
    draw_transport(&easel, take_row(&room, 1.8), panel);
    draw_lifecycle(&easel, take_row(&room, 7.7));
    cb_chart_timeline(&easel, take_row(&room, 11.6 + spare / 2));
    const cb_area pair = take_row(&room, 7 + spare / 2);
    cb_chart_threads(&easel, column_of(pair, 0, 2));
    cb_chart_objects(&easel, column_of(pair, 1, 2));
    cb_chart_refusal(&easel, take_row(&room, 4.3));
    draw_calls(&easel, take_row(&room, 5.2), panel);
    draw_overlays(&easel, take_row(&room, 1.8), panel);
}

static control control_at(cb_brush_point point)
{
    int which = 0;
    while (which < CONTROL_COUNT && !cb_area_contains(drawn.places[which], point))
        which++;
    return (control)which;
}

/* The finished picture comes after the last call, and then the first call again. */
static void choose_call(cb_panel *panel, control which, double x)
{
    const int count = call_count(panel);
    const cb_area slider = drawn.places[SLIDER];
    const int number =
        which == SLIDER
            ? 1 + cb_clamp(llround((x - slider.x - 0.5) / (slider.width - 1) * count), 0, count)
            : panel->call_number + (which == NEXT_CALL ? 1 : count);
    panel->call_number = number % (count + 1);
}

cb_input cb_panel_point(cb_panel *panel, int x, int y, bool is_drag)
{
    static const cb_tool tools[] = {CB_TOOL_REWIND,        CB_TOOL_STEP_BACK,
                                    CB_TOOL_FREEZE,        CB_TOOL_STEP_FORWARD,
                                    CB_TOOL_SAVE_POSITION, CB_TOOL_LOAD_POSITION};
    const cb_brush_point point = {x / fmax(drawn.em, 1), y / fmax(drawn.em, 1)};
    const control which = drawn.held = is_drag ? drawn.held : control_at(point);
    if (which == CONTROL_COUNT || (is_drag && which != SLIDER))
        return (cb_input){.kind = CB_INPUT_NONE};
    if (which <= LOAD)
        return (cb_input){.kind = CB_INPUT_TOOL, .tool = tools[which]};
    if (which == CALL)
        return (cb_input){.kind =
                              cb_lifecycle_state() == CB_PAUSED ? CB_INPUT_RESUME : CB_INPUT_PAUSE};
    if (which == DESTROY)
        return (cb_input){.kind = CB_INPUT_DESTROY};
    if (which >= FIRST_OVERLAY)
        panel->shows[which - FIRST_OVERLAY] ^= true;
    else
        choose_call(panel, which, point.x);
    return (cb_input){.kind = CB_INPUT_NONE};
}
