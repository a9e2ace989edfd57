/* Four tests judge the same two boxes. They start crossed, where the four-corner test is blind. */
#include "lab.h"

static bool circles_overlap(midp_box a, midp_box b)
{
    return midp_circle_overlaps(midp_circle_from_box(a), midp_circle_from_box(b));
}

static const struct {
    const char *name;
    bool (*hits)(midp_box fixed, midp_box steered);
} tests[] = {
    {"Pixels", midp_box_overlaps},
    {"Corners", midp_box_touches_corner_of},
    {"Planes", midp_box_touches},
    {"Circles", circles_overlap},
};

static midp_box field, panel, fixed, steered;
static int columns; /* of verdicts */
static bool is_resizing;

static int row_height(void)
{
    return line_height() + 1;
}

static void start(midp_box arena)
{
    field = panel = arena;
    columns = 2 * arena.width > 3 * arena.height && arena.height >= 4 * row_height() ? 1 : 2;
    if (columns == 1) {
        panel.width = text_width("Corners") + line_height() + 4;
        panel.x = field.width -= panel.width;
    } else {
        panel.height = 2 * row_height() + 2;
        panel.y = field.height -= panel.height;
    }
    const int size = midp_mathfp_min(field.width, field.height) / 2;
    fixed = midp_box_from_center(field.width / 2, field.height / 2, size + size / 4, size / 2);
    steered = midp_box_from_center(field.width / 2, field.height / 2, size / 2, size);
    is_resizing = false;
}

static void press(direction key, bool is_fire)
{
    (void)key;
    is_resizing ^= is_fire;
}

static void step(direction held)
{
    if (is_resizing) {
        steered.width = clamp(steered.width + held.x, 2, field.width);
        steered.height = clamp(steered.height + held.y, 2, field.height);
    }
    steered.x = clamp(steered.x + (is_resizing ? 0 : held.x), 0, field.width - steered.width);
    steered.y = clamp(steered.y + (is_resizing ? 0 : held.y), 0, field.height - steered.height);
}

static void draw_circle_of(midp_graphics *g, midp_box box)
{
    const midp_circle c = midp_circle_from_box(box);
    midp_graphics_set_color(g, FAINT);
    midp_graphics_set_stroke_style(g, MIDP_GRAPHICS_DOTTED);
    midp_graphics_draw_arc(g, c.x - c.radius, c.y - c.radius, 2 * c.radius - 1, 2 * c.radius - 1, 0,
                           360);
    midp_graphics_set_stroke_style(g, MIDP_GRAPHICS_SOLID);
}

/* A lamp that is lit for a hit. A verdict that the pixels contradict is highlighted. */
static void draw_verdict(midp_graphics *g, int test)
{
    const int width = panel.width / columns, lamp = line_height() - 4;
    const int top = panel.y + (panel.height - 4 / columns * row_height()) / 2;
    const int x = panel.x + test % columns * width, y = top + test / columns * row_height();
    const bool hits = tests[test].hits(fixed, steered);
    const bool is_wrong = hits != midp_box_overlaps(fixed, steered);
    if (is_wrong)
        fill_box(g, HIT, (midp_box){x + 1, y, width - 2, line_height()});
    const int color = is_wrong ? BACKGROUND : TEXT;
    (hits ? fill_box : outline_box)(g, color, (midp_box){x + 3, y + 2, lamp, lamp});
    draw_text(g, color, tests[test].name, x + lamp + 6, y, MIDP_LEFT);
}

static void paint(midp_graphics *g)
{
    draw_circle_of(g, fixed);
    draw_circle_of(g, steered);
    const int left = midp_mathfp_max(fixed.x, steered.x), top = midp_mathfp_max(fixed.y, steered.y);
    const int right = midp_mathfp_min(fixed.x + fixed.width, steered.x + steered.width);
    const int bottom = midp_mathfp_min(fixed.y + fixed.height, steered.y + steered.height);
    fill_box(g, HIT, (midp_box){left, top, right - left, bottom - top});
    outline_box(g, OBSTACLE, fixed);
    outline_box(g, PLAYER, steered);
    for (int corner = 0; corner < 4; corner++)
        fill_box(g, PLAYER,
                 midp_box_from_center(steered.x + corner % 2 * (steered.width - 1),
                                      steered.y + corner / 2 * (steered.height - 1), 3, 3));

    fill_box(g, BACKGROUND, panel);
    for (int test = 0; test < 4; test++)
        draw_verdict(g, test);
}

static const char *mode(void)
{
    return is_resizing ? "Resize" : "Move";
}

const scene boxes_scene = {
    .name = "Boxes",
    .help = "A full lamp is a hit. A marked test errs.\nFire: move or resize",
    .start = start,
    .press = press,
    .step = step,
    .paint = paint,
    .mode = mode,
};
