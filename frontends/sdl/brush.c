#include "frontends/sdl/brush.h"

#include <math.h>

#include "raster/colour.h"

static double clamp_unit(double value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

cb_area cb_area_of(cb_rect rect)
{
    return (cb_area){rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top};
}

cb_brush_point cb_area_centre(cb_area area)
{
    return (cb_brush_point){area.x + area.width / 2, area.y + area.height / 2};
}

bool cb_area_contains(cb_area area, cb_brush_point point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

cb_rect cb_area_pixels(cb_area area, double margin)
{
    return (cb_rect){(int)floor(area.x - margin), (int)floor(area.y - margin),
                     (int)ceil(area.x + area.width + margin),
                     (int)ceil(area.y + area.height + margin)};
}

cb_slab cb_slab_inset(cb_slab slab, double inset)
{
    const cb_area area = slab.area;
    return (cb_slab){
        {area.x + inset, area.y + inset, area.width - 2 * inset, area.height - 2 * inset},
        fmax(slab.top_radius - inset, 0),
        fmax(slab.bottom_radius - inset, 0),
    };
}

cb_slab cb_slab_lowered(cb_slab slab, double drop)
{
    slab.area.y += drop;
    return slab;
}

static void paint_run(uint32_t *pixels, int count, uint32_t colour, double coverage)
{
    const uint32_t amount = (uint32_t)((colour >> 24) * coverage * 256 / 255 + 0.5);
    if (amount == 256)
        for (int i = 0; i < count; i++)
            pixels[i] = colour;
    else if (amount > 0)
        for (int i = 0; i < count; i++)
            pixels[i] = cb_mix_colours(pixels[i], colour | CB_ALPHA_MASK, amount);
}

void cb_brush_dab(const cb_brush *brush, int x, int y, uint32_t colour, double coverage)
{
    paint_run(cb_pixel_at(&brush->target, x, y), 1, colour, clamp_unit(coverage));
}

/* How far in from its side a row's coverage varies. `down` is how far the row is into a corner. */
static double uneven_width(double radius, double down, double blur)
{
    const double solid = radius - blur / 2, rise = fmax(down, 0);
    return solid > rise ? radius - sqrt(solid * solid - rise * rise) : fmax(radius, blur / 2);
}

static void paint_slab(const cb_brush *brush, cb_slab slab, double blur, uint32_t top,
                       uint32_t bottom)
{
    const cb_area area = slab.area;
    const cb_brush_point centre = cb_area_centre(area);
    const cb_rect box = cb_rect_within(brush->clip, cb_area_pixels(area, blur / 2));
    if (cb_rect_is_empty(box) || area.width <= 0 || area.height <= 0)
        return;
    for (int y = box.top; y < box.bottom; y++) {
        const double share = clamp_unit((y + 0.5 - area.y) / area.height);
        const uint32_t colour = cb_mix_colours(top, bottom, (uint32_t)(share * 256));
        const double radius = fmin(y < centre.y ? slab.top_radius : slab.bottom_radius,
                                   fmin(area.width, area.height) / 2);
        const double down = fabs(y + 0.5 - centre.y) - area.height / 2 + radius;
        const double even_reach = area.width / 2 - uneven_width(radius, down, blur) - 1;
        const int even_end = (int)fmin(centre.x + even_reach, box.right);
        for (int x = box.left, count; x < box.right; x += count) {
            const double from_centre = fabs(x + 0.5 - centre.x);
            const double across = from_centre - area.width / 2 + radius;
            const double reach = across > 0 && down > 0 ? sqrt(across * across + down * down)
                                 : across > down        ? across
                                                        : down;
            const double coverage = clamp_unit(0.5 - (reach - radius) / blur);
            count = from_centre < even_reach && x < even_end ? even_end - x : 1;
            paint_run(cb_pixel_at(&brush->target, x, y), count, colour,
                      blur > 1 ? coverage * coverage * (3 - 2 * coverage) : coverage);
        }
    }
}

void cb_brush_fill(const cb_brush *brush, cb_slab slab, uint32_t top, uint32_t bottom)
{
    paint_slab(brush, slab, 1, top, bottom);
}

void cb_brush_blur(const cb_brush *brush, cb_slab slab, double blur, uint32_t colour)
{
    paint_slab(brush, slab, fmax(blur, 1), colour, colour);
}

static double squared_distance(cb_brush_point point, cb_brush_point from, cb_brush_point to)
{
    const double dx = to.x - from.x, dy = to.y - from.y;
    const double x = point.x - from.x, y = point.y - from.y;
    const double along = clamp_unit((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12));
    return (x - along * dx) * (x - along * dx) + (y - along * dy) * (y - along * dy);
}

void cb_brush_stroke(const cb_brush *brush, cb_brush_point origin, double size,
                     const cb_brush_point *points, int count, double thickness, uint32_t colour)
{
    cb_brush_point least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        least =
            (cb_brush_point){fmin(least.x, points[i].x * size), fmin(least.y, points[i].y * size)};
        most = (cb_brush_point){fmax(most.x, points[i].x * size), fmax(most.y, points[i].y * size)};
    }
    const cb_area area = {origin.x + least.x, origin.y + least.y, most.x - least.x,
                          most.y - least.y};
    const cb_rect box = cb_rect_within(brush->clip, cb_area_pixels(area, thickness / 2 + 1));
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            const cb_brush_point point = {(x + 0.5 - origin.x) / size, (y + 0.5 - origin.y) / size};
            double nearest = INFINITY;
            for (int i = 1; i < count; i++) {
                const double squared = squared_distance(point, points[i - 1], points[i]);
                nearest = squared < nearest ? squared : nearest;
            }
            cb_brush_dab(brush, x, y, colour, thickness / 2 + 0.5 - sqrt(nearest) * fabs(size));
        }
    }
}
