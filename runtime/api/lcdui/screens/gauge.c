#include <midp/gauge.h>

#include <stdio.h>

#include "api/lcdui/screens/animation.h"
#include "api/lcdui/screens/screen.h"

enum { FRAME_MS = 100, STEPS_WHEN_HELD = 20 };

struct midp_gauge {
    midp_item item;
    bool is_interactive;
    int max_value, value;
    unsigned updates; /* how often INCREMENTAL_UPDATING was set */
};

const cb_class cb_gauge_class = {
    .name = "Gauge", .base = &cb_item_class, .java = &midp_gauge_class};

static int gauge_height(midp_item *self, int width)
{
    (void)width;
    const cb_style style = cb_style_current();
    return ((midp_gauge *)self)->is_interactive ? style.line + 2 : style.line / 3 + 4;
}

/* Where the middle of a slider's knob can be, leaving room on the right for its value. */
typedef struct {
    int left, length, half_knob;
} rail;

static rail rail_of(const midp_gauge *gauge, int width)
{
    const cb_style style = cb_style_current();
    const int half_knob = style.line / 5 + 1;
    const int digits = snprintf(NULL, 0, "%d", gauge->max_value);
    const int number = digits * midp_font_char_width(style.font, '0') + style.margin;
    const int length = width - (number <= width / 2 ? number : 0) - 2 * half_knob - 1;
    return (rail){half_knob, (int)cb_max(length, 1), half_knob};
}

static int scaled(const midp_gauge *gauge, int length)
{
    return (int)((int64_t)length * gauge->value / gauge->max_value);
}

static void paint_slider(const midp_gauge *gauge, midp_graphics *g, cb_rect box, bool has_focus)
{
    const rail at = rail_of(gauge, box.right - box.left);
    const int line = cb_style_current().line, half_track = at.half_knob / 2;
    const int middle = box.top + 1 + line / 2, x = box.left + at.left + scaled(gauge, at.length);
    const int colour = has_focus ? CB_THEME_HIGHLIGHT : CB_THEME_BORDER;

    cb_rect track = {box.left, middle - half_track, box.left + at.length + 2 * at.half_knob + 1,
                     middle + half_track + 1};
    const bool has_number = track.right < box.right;
    cb_draw_frame(g, track, CB_THEME_BORDER, CB_THEME_SHADE);
    track.right = x;
    cb_draw_frame(g, track, colour, colour);
    cb_draw_frame(
        g, cb_rect_grown((cb_rect){x, middle, x + 1, middle + 1}, at.half_knob, (line - 1) / 2),
        colour, has_focus ? colour : CB_THEME_FIELD);
    if (has_number) {
        char number[sizeof "-2147483648"];
        snprintf(number, sizeof number, "%d", gauge->value);
        midp_graphics_set_color(g, CB_THEME_INK);
        midp_graphics_draw_string(g, number, box.right, box.top + 1, MIDP_TOP | MIDP_RIGHT);
    }
}

/* Work with no known end is a row of stripes that marches along. */
static void paint_stripes(const midp_gauge *gauge, midp_graphics *g, cb_rect box)
{
    const int height = box.bottom - box.top, period = 4 * height;
    int64_t step = gauge->updates;
    if (gauge->value == MIDP_GAUGE_CONTINUOUS_RUNNING)
        step = cb_animation_frame(CB_MOTION_GAUGE, box, 0, FRAME_MS);
    const cb_rect clip = cb_narrow_clip(g, box);
    midp_graphics_set_color(g, CB_THEME_HIGHLIGHT);
    for (int x = box.left - period + (int)(step % 8) * period / 8; x < box.right + height;
         x += period)
        for (int row = 0; row < height; row++)
            midp_graphics_fill_rect(g, x - row, box.top + row, period / 2, 1);
    cb_set_clip(g, clip);
}

static void paint_gauge(midp_item *self, midp_graphics *g, cb_rect box, bool has_focus)
{
    const midp_gauge *gauge = (const midp_gauge *)self;
    box.bottom = box.top + gauge_height(self, 0);
    if (gauge->is_interactive) {
        paint_slider(gauge, g, box, has_focus);
        return;
    }
    cb_draw_field_frame(g, box, has_focus);
    box = cb_rect_grown(box, -2, -2);
    if (gauge->max_value != MIDP_GAUGE_INDEFINITE) {
        box.right = box.left + scaled(gauge, box.right - box.left);
        cb_fill_box(g, box, CB_THEME_HIGHLIGHT);
    } else if (gauge->value >= MIDP_GAUGE_CONTINUOUS_RUNNING) {
        paint_stripes(gauge, g, box);
    }
}

static bool is_interactive(const midp_item *self)
{
    return ((const midp_gauge *)self)->is_interactive;
}

static cb_outcome slide_to(midp_gauge *gauge, int64_t value)
{
    const int before = gauge->value;
    if (!gauge->is_interactive)
        return CB_IGNORED;
    gauge->value = cb_clamp(value, 0, gauge->max_value);
    return gauge->value == before ? CB_MOVED : CB_CHANGED;
}

static cb_outcome press_gauge(midp_item *self, cb_key key, bool is_held)
{
    midp_gauge *gauge = (midp_gauge *)self;
    const int64_t step = is_held ? cb_max(1, gauge->max_value / STEPS_WHEN_HELD) : 1;
    if (key != CB_KEY_LEFT && key != CB_KEY_RIGHT)
        return CB_IGNORED;
    return slide_to(gauge, gauge->value + (key == CB_KEY_RIGHT ? step : -step));
}

static cb_outcome point_at_gauge(midp_item *self, int x, int y)
{
    midp_gauge *gauge = (midp_gauge *)self;
    const rail at = rail_of(gauge, self->box.right - self->box.left);
    const bool is_on_label = y < 0 && self->screen->drag.kind != CB_DRAG_ITEM;
    if (is_on_label)
        return CB_MOVED;
    return slide_to(gauge, ((int64_t)(x - at.left) * gauge->max_value + at.length / 2) / at.length);
}

static const cb_item_methods gauge_methods = {
    .height = gauge_height,
    .paint = paint_gauge,
    .is_interactive = is_interactive,
    .key = press_gauge,
    .point = point_at_gauge,
    .follows_drags = true,
};

static bool set_max_value(const char *function, midp_gauge *gauge, int max_value)
{
    const bool is_indefinite = max_value == MIDP_GAUGE_INDEFINITE;
    if (max_value <= 0 && (!is_indefinite || gauge->is_interactive)) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a maximum for this gauge",
                max_value);
        return false;
    }
    if (is_indefinite != (gauge->max_value == MIDP_GAUGE_INDEFINITE))
        gauge->value = 0;
    else if (!is_indefinite)
        gauge->value = cb_clamp(gauge->value, 0, max_value);
    gauge->max_value = max_value;
    cb_item_repaint(&gauge->item);
    return true;
}

static bool set_value(const char *function, midp_gauge *gauge, int value)
{
    if (gauge->max_value != MIDP_GAUGE_INDEFINITE) {
        value = cb_clamp(value, 0, gauge->max_value);
    } else if (value < MIDP_GAUGE_CONTINUOUS_IDLE || value > MIDP_GAUGE_INCREMENTAL_UPDATING) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                "%d is not a state of an indefinite gauge", value);
        return false;
    }
    gauge->value = value;
    gauge->updates += value == MIDP_GAUGE_INCREMENTAL_UPDATING;
    cb_item_repaint(&gauge->item);
    return true;
}

midp_gauge *midp_gauge_new(const char *label, bool interactive, int max_value, int initial_value)
{
    midp_gauge *gauge = cb_item_new(&cb_gauge_class, sizeof *gauge, &gauge_methods, label);
    if (!gauge)
        return NULL;
    gauge->is_interactive = interactive;
    if (set_max_value(__func__, gauge, max_value) && set_value(__func__, gauge, initial_value))
        return gauge;
    midp_release(gauge);
    return NULL;
}

midp_status midp_gauge_set_value(midp_gauge *gauge, int value)
{
    if (!CB_CHECK(gauge, cb_gauge_class) || !set_value(__func__, gauge, value))
        return midp_last_error();
    return MIDP_OK;
}

int midp_gauge_get_value(const midp_gauge *gauge)
{
    return CB_CHECK(gauge, cb_gauge_class) ? gauge->value : 0;
}

midp_status midp_gauge_set_max_value(midp_gauge *gauge, int max_value)
{
    if (!CB_CHECK(gauge, cb_gauge_class) || !set_max_value(__func__, gauge, max_value))
        return midp_last_error();
    return MIDP_OK;
}

int midp_gauge_get_max_value(const midp_gauge *gauge)
{
    return CB_CHECK(gauge, cb_gauge_class) ? gauge->max_value : 0;
}

bool midp_gauge_is_interactive(const midp_gauge *gauge)
{
    return CB_CHECK(gauge, cb_gauge_class) && gauge->is_interactive;
}

midp_gauge *(midp_as_gauge)(const midp_item *item)
{
    return CB_CAST(item, cb_gauge_class);
}
