/* Four tests judge the same two boxes. They start crossed, where the four-corner test is blind. */
#include "lab.h"

static bool circles_overlap(midp_box a, midp_box b)
{
    return midp_circle_overlaps(midp_circle_from_box(a), midp_circle_from_box(b));
}

/* The first is the truth, by which the others are judged. */
static const struct {
    const char *name;
    bool (*hits)(midp_box fixed, midp_box steered);
    const char *if_wrongly_hit, *if_wrongly_missed;
} tests[] = {
    {"Pixels", midp_box_overlaps, NULL, NULL},
    {"Corners", midp_box_touches_corner_of, "Corners is wrong. No pixel is shared.",
     "Corners is wrong. No corner is inside."},
    {"Planes", midp_box_touches, "Planes is wrong. No pixel is shared.", NULL},
    {"Circles", circles_overlap, "Circles is wrong. Only the circles meet.",
     "Circles is wrong. Only the boxes meet."},
};

enum { TESTS = sizeof tests / sizeof *tests };

static midp_box field, panel, fixed, steered;
static int columns; /* of verdicts */
static bool is_resizing;

static int row_height(void)
{
    return line_height() + 1;
}

static int verdict_width(void)
{
    return text_width("Corners miss") + 6;
}

static void start(midp_box arena)
{
    field = panel = arena;
    columns = 2 * arena.width > 3 * arena.height && arena.height >= TESTS * row_height() ? 1 : 2;
    if (columns == 1) {
        panel.width = verdict_width();
        panel.x = field.width -= panel.width;
    } else {
        panel.height = 2 * row_height() + 2;
        field.height -= panel.height;
        panel.y = field.y + field.height;
    }
    const int size = midp_mathfp_min(field.width, field.height) / 2;
    const int x = field.width / 2, y = field.y + field.height / 2;
    fixed = midp_box_from_center(x, y, size + size / 4, size / 2);
    steered = midp_box_from_center(x, y, size / 2, size);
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
    steered.y = clamp(steered.y + (is_resizing ? 0 : held.y), field.y,
                      field.y + field.height - steered.height);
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

/* The test's answer, in a word. One that the pixels contradict is highlighted. */
static void draw_verdict(midp_graphics *g, int test)
{
    const int width = panel.width / columns;
    const int top = panel.y + (panel.height - TESTS / columns * row_height()) / 2;
    const int x = panel.x + test % columns * width, y = top + test / columns * row_height();
    const bool hits = tests[test].hits(fixed, steered);
    const bool is_wrong = hits != midp_box_overlaps(fixed, steered);
    if (is_wrong)
        fill_box(g, HIT, (midp_box){x + 1, y, width - 2, line_height()});
    draw_text(g, is_wrong ? BACKGROUND : TEXT, tests[test].name, x + 3, y, MIDP_LEFT);
    draw_text(g, is_wrong ? BACKGROUND : PLAYER, hits ? "hit" : "miss",
              x + 3 + text_width("Corners "), y, MIDP_LEFT);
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
    for (int test = 0; test < TESTS; test++)
        draw_verdict(g, test);
}

static const char *explanation(void)
{
    const bool truth = midp_box_overlaps(fixed, steered);
    for (int test = 0; test < TESTS; test++)
        if (tests[test].hits(fixed, steered) != truth)
            return truth ? tests[test].if_wrongly_missed : tests[test].if_wrongly_hit;
    return truth ? "The boxes overlap. All four tests see it."
                 : "The boxes are apart. All four tests see it.";
}

static caption describe(void)
{
    return is_resizing ? (caption){"Resize", explanation(), "Fire: back to moving"}
                       : (caption){"Move", explanation(), "Fire: change the size"};
}

const scene boxes_scene = {
    .name = "Boxes",
    .start = start,
    .press = press,
    .step = step,
    .paint = paint,
    .describe = describe,
};
