#include "desktop/inspector/widgets.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "frontends/sdl/lettering.h"

enum { LINE_SIZE = 256 };

cb_easel cb_easel_on(const cb_surface *surface)
{
    const int em = cb_panel_em(surface->width, surface->height);
    const cb_easel easel = {{*surface, cb_surface_rect(surface)},
                            em,
                            em,
                            fmax((double)surface->width / em, CB_PANEL_EMS_WIDE),
                            fmax((double)surface->height / em, CB_PANEL_EMS_HIGH)};
    cb_easel_box(&easel, (cb_area){0, 0, easel.width, easel.height}, 0, CB_INK_BACKDROP);
    return easel;
}

/* On whole pixels, so that edges are sharp; and never thinner than one. */
static cb_area in_pixels(const cb_easel *easel, cb_area area)
{
    const int em = easel->em;
    return (cb_area){round(area.x * em), round(area.y * em), fmax(round(area.width * em), 1),
                     fmax(round(area.height * em), 1)};
}

cb_easel cb_easel_within(const cb_easel *easel, cb_area area)
{
    cb_easel inner = *easel;
    area = in_pixels(easel, area);
    inner.brush.clip =
        cb_rect_cut(easel->brush.clip, (int)area.x, (int)area.y, (int)area.width, (int)area.height);
    return inner;
}

void cb_easel_box(const cb_easel *easel, cb_area area, double radius, uint32_t colour)
{
    const cb_slab slab = {in_pixels(easel, area), radius * easel->em, radius * easel->em};
    cb_brush_fill(&easel->brush, slab, colour, colour);
}

cb_area cb_easel_card(const cb_easel *easel, cb_area area, const char *heading)
{
    const cb_area inside = {area.x + 0.7, area.y + 1.9, area.width - 1.4, area.height - 2.4};
    cb_easel_box(easel, area, 0.55, CB_INK_CARD);
    cb_easel_text(easel, (cb_area){inside.x, area.y + 0.3, inside.width, 1.4}, CB_FLUSH_LEFT,
                  CB_INK_BLUE, "%s", heading);
    return inside;
}

void cb_easel_arrow(const cb_easel *easel, cb_brush_point from, cb_brush_point to, uint32_t colour)
{
    const double length = hypot(to.x - from.x, to.y - from.y);
    const double dx = 0.36 * (to.x - from.x) / length, dy = 0.36 * (to.y - from.y) / length;
    const cb_brush_point points[] = {
        from,
        to,
        {to.x - dx - 0.7 * dy, to.y - dy + 0.7 * dx},
        to,
        {to.x - dx + 0.7 * dy, to.y - dy - 0.7 * dx},
    };
    cb_brush_stroke(&easel->brush, (cb_brush_point){0, 0}, easel->em, points, CB_COUNT(points),
                    easel->em / 9.0, colour);
}

double cb_easel_text_width(const cb_easel *easel, const char *text)
{
    return cb_lettering_width(text, easel->size) / easel->em;
}

void cb_easel_text(const cb_easel *easel, cb_area area, cb_alignment alignment, uint32_t colour,
                   const char *format, ...)
{
    char text[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const double slack = fmax(area.width - cb_easel_text_width(easel, text), 0);
    const cb_easel inner =
        cb_easel_within(easel, (cb_area){area.x, area.y - 1, area.width + 0.1, area.height + 2});
    const double indent = alignment == CB_FLUSH_RIGHT ? slack
                          : alignment == CB_CENTRED   ? slack / 2
                                                      : 0;
    const cb_brush_point start = {(area.x + indent) * easel->em,
                                  cb_area_centre(area).y * easel->em};
    cb_lettering_draw(&inner.brush, text, start, easel->size, colour);
}

const char *cb_easel_paragraph(const cb_easel *easel, cb_area *area, uint32_t colour,
                               const char *text)
{
    const double pitch = round(1.2 * easel->size) / easel->em;
    for (; *text && area->height >= pitch; area->y += pitch, area->height -= pitch) {
        char line[LINE_SIZE];
        cb_lettering_take_line(&text, easel->size, area->width * easel->em, line, sizeof line);
        cb_easel_text(easel, (cb_area){area->x, area->y, area->width, pitch}, CB_FLUSH_LEFT, colour,
                      "%s", line);
    }
    return text;
}
