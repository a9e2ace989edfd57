/* The ops that are methods of the current Graphics. */
#include "runner.h"

static void get_clip(const midp_graphics *g, int clip[4])
{
    clip[0] = midp_graphics_get_clip_x(g);
    clip[1] = midp_graphics_get_clip_y(g);
    clip[2] = midp_graphics_get_clip_width(g);
    clip[3] = midp_graphics_get_clip_height(g);
}

static bool run_state_op(midp_graphics *g, int saved[4], const operation *op)
{
    const int *n = op->numbers;
    if (is(op, "color", 1))
        midp_graphics_set_color(g, n[0]);
    else if (is(op, "colorrgb", 3))
        midp_graphics_set_color_rgb(g, n[0], n[1], n[2]);
    else if (is(op, "gray", 1))
        midp_graphics_set_gray_scale(g, n[0]);
    else if (is(op, "stroke", 1))
        midp_graphics_set_stroke_style(g, n[0]);
    else if (is(op, "getpen", 0))
        ANSWER(op, midp_graphics_get_red_component(g), midp_graphics_get_green_component(g),
               midp_graphics_get_blue_component(g), midp_graphics_get_stroke_style(g));
    else if (is(op, "translate", 2))
        midp_graphics_translate(g, n[0], n[1]);
    else if (is(op, "gettranslate", 0))
        ANSWER(op, midp_graphics_get_translate_x(g), midp_graphics_get_translate_y(g));
    else if (is(op, "setclip", 4))
        midp_graphics_set_clip(g, n[0], n[1], n[2], n[3]);
    else if (is(op, "cliprect", 4))
        midp_graphics_clip_rect(g, n[0], n[1], n[2], n[3]);
    else if (is(op, "saveclip", 0))
        get_clip(g, saved);
    else if (is(op, "restoreclip", 0))
        midp_graphics_set_clip(g, saved[0], saved[1], saved[2], saved[3]);
    else if (is(op, "getclip", 0)) {
        int clip[4];
        get_clip(g, clip);
        answer(op, clip, 4);
    } else
        return false;
    return true;
}

bool run_graphics_op(world *w, const operation *op)
{
    const int *n = op->numbers;
    midp_graphics *g = w->g;
    if (is(op, "line", 4))
        midp_graphics_draw_line(g, n[0], n[1], n[2], n[3]);
    else if (is(op, "triangle", 6))
        midp_graphics_fill_triangle(g, n[0], n[1], n[2], n[3], n[4], n[5]);
    else if (is(op, "rect", 4))
        midp_graphics_draw_rect(g, n[0], n[1], n[2], n[3]);
    else if (is(op, "fillrect", 4))
        midp_graphics_fill_rect(g, n[0], n[1], n[2], n[3]);
    else if (is(op, "roundrect", 6))
        midp_graphics_draw_round_rect(g, n[0], n[1], n[2], n[3], n[4], n[5]);
    else if (is(op, "fillroundrect", 6))
        midp_graphics_fill_round_rect(g, n[0], n[1], n[2], n[3], n[4], n[5]);
    else if (is(op, "arc", 6))
        midp_graphics_draw_arc(g, n[0], n[1], n[2], n[3], n[4], n[5]);
    else if (is(op, "fillarc", 6))
        midp_graphics_fill_arc(g, n[0], n[1], n[2], n[3], n[4], n[5]);
    else if (is(op, "drawimage", 4))
        midp_graphics_draw_image(g, w->images[slot(op, 0)], n[1], n[2], n[3]);
    else if (is(op, "region", 9))
        midp_graphics_draw_region(g, w->images[slot(op, 0)], n[1], n[2], n[3], n[4], n[5], n[6],
                                  n[7], n[8]);
    else if (is(op, "drawrgb", 7))
        midp_graphics_draw_rgb(g, w->data, w->data_count, n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
    else if (is(op, "copyarea", 7))
        midp_graphics_copy_area(g, n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
    else
        return run_state_op(g, w->saved_clip, op);
    return true;
}
