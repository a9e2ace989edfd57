/* The methods of Graphics that draw with the pen. The geometry is in raster/. */
#include <stdlib.h>

#include "api/lcdui/graphics/graphics.h"

void midp_graphics_draw_line(midp_graphics *g, int x1, int y1, int x2, int y2)
{
    if (!CB_CHECK(g, cb_graphics_class))
        return;
    const cb_pen pen = cb_graphics_pen(g, g->colour);
    cb_draw_line(&pen, cb_graphics_point(g, x1, y1), cb_graphics_point(g, x2, y2));
    cb_graphics_drew(__func__, g, cb_graphics_point(g, cb_min(x1, x2), cb_min(y1, y2)),
                     llabs((int64_t)x2 - x1) + 1, llabs((int64_t)y2 - y1) + 1);
}

void midp_graphics_fill_triangle(midp_graphics *g, int x1, int y1, int x2, int y2, int x3, int y3)
{
    if (!CB_CHECK(g, cb_graphics_class))
        return;
    const cb_pen pen = cb_graphics_pen(g, g->colour);
    cb_fill_triangle(&pen, cb_graphics_point(g, x1, y1), cb_graphics_point(g, x2, y2),
                     cb_graphics_point(g, x3, y3));
    const int64_t left = cb_min(x1, cb_min(x2, x3)), right = cb_max(x1, cb_max(x2, x3));
    const int64_t top = cb_min(y1, cb_min(y2, y3)), bottom = cb_max(y1, cb_max(y2, y3));
    cb_graphics_drew(__func__, g, cb_graphics_point(g, left, top), right - left + 1,
                     bottom - top + 1);
}

void midp_graphics_draw_rect(midp_graphics *g, int x, int y, int width, int height)
{
    if (!CB_CHECK(g, cb_graphics_class))
        return;
    const cb_pen pen = cb_graphics_pen(g, g->colour);
    const cb_point corner = cb_graphics_point(g, x, y);
    cb_draw_rect(&pen, corner, width, height);
    cb_graphics_drew(__func__, g, corner, (int64_t)width + 1, (int64_t)height + 1);
}

void midp_graphics_fill_rect(midp_graphics *g, int x, int y, int width, int height)
{
    if (!CB_CHECK(g, cb_graphics_class))
        return;
    const cb_point corner = cb_graphics_point(g, x, y);
    cb_graphics_fill(g, corner.x, corner.y, width, height);
    cb_graphics_drew(__func__, g, corner, width, height);
}

/* Arcs and round rectangles are both a box and two more numbers. */
typedef void curve(const cb_pen *pen, cb_point corner, int width, int height, int a, int b);

/* How far a curve reaches beyond its width and height. */
typedef enum { FILL = 0, OUTLINE = 1 } overhang;

static void draw_curve(const char *function, curve *draw, overhang extra, midp_graphics *g, int x,
                       int y, int width, int height, int a, int b)
{
    if (!cb_check(function, g, &cb_graphics_class))
        return;
    const cb_pen pen = cb_graphics_pen(g, g->colour);
    const cb_point corner = cb_graphics_point(g, x, y);
    draw(&pen, corner, width, height, a, b);
    cb_graphics_drew(function, g, corner, (int64_t)width + extra, (int64_t)height + extra);
}

void midp_graphics_draw_round_rect(midp_graphics *g, int x, int y, int width, int height,
                                   int arc_width, int arc_height)
{
    draw_curve(__func__, cb_draw_round_rect, OUTLINE, g, x, y, width, height, arc_width,
               arc_height);
}

void midp_graphics_fill_round_rect(midp_graphics *g, int x, int y, int width, int height,
                                   int arc_width, int arc_height)
{
    draw_curve(__func__, cb_fill_round_rect, FILL, g, x, y, width, height, arc_width, arc_height);
}

void midp_graphics_draw_arc(midp_graphics *g, int x, int y, int width, int height, int start_angle,
                            int arc_angle)
{
    draw_curve(__func__, cb_draw_arc, OUTLINE, g, x, y, width, height, start_angle, arc_angle);
}

void midp_graphics_fill_arc(midp_graphics *g, int x, int y, int width, int height, int start_angle,
                            int arc_angle)
{
    /* A slice includes its rim. */
    draw_curve(__func__, cb_fill_arc, OUTLINE, g, x, y, width, height, start_angle, arc_angle);
}
