#include "frontends/sdl/lettering.h"

#include <math.h>
#include <stdio.h>

#include "api/lcdui/font/design.h"
#include "base/log.h"
#include "base/utf8.h"

int cb_lettering_sharp_size(double size)
{
    /* The designs that were drawn by hand, and whole multiples of all but the smallest. */
    static const int drawn[] = {12, 15, 18};
    int best = 9;
    for (int i = 0; i < CB_COUNT(drawn); i++)
        best = (int)cb_max(best, (int)(size / drawn[i]) * drawn[i]);
    return best;
}

/* A size that is not sharp is resampled from the largest design. */
static const cb_design *design_for(int size)
{
    if (cb_lettering_sharp_size(size) == size)
        for (int i = cb_design_count - 1; i >= 0; i--)
            if (size % cb_designs[i].height == 0)
                return &cb_designs[i];
    return &cb_designs[cb_design_count - 1];
}

static const cb_design_glyph *glyph_of(const cb_design *design, uint32_t character)
{
    int low = 0, high = cb_design_character_count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (cb_design_characters[middle] == character)
            return &design->glyphs[middle];
        if (cb_design_characters[middle] < character)
            low = middle + 1;
        else
            high = middle;
    }
    return &design->glyphs[cb_design_character_count];
}

static double advance_of(const cb_design *design, uint32_t character, int size)
{
    return (double)(glyph_of(design, character)->width + design->stroke) * size / design->height;
}

double cb_lettering_width(const char *text, int size)
{
    const cb_design *design = design_for(size);
    double width = *text ? -(double)design->stroke * size / design->height : 0;
    while (*text)
        width += advance_of(design, cb_utf8_next(&text), size);
    return width;
}

/* The share of a square, given in the glyph's own pixels, that is ink. */
static double ink_in(const cb_design *design, const cb_design_glyph *glyph, double left, double top,
                     double side)
{
    double ink = 0;
    for (int y = (int)fmax(top, glyph->top); y < glyph->bottom && y < top + side; y++) {
        const uint32_t row = design->rows[glyph->first_row + y - glyph->top];
        const double height = fmin(y + 1, top + side) - fmax(y, top);
        for (int x = (int)fmax(left, 0); x < glyph->width && x < left + side; x++)
            if (row >> x & 1)
                ink += height * (fmin(x + 1, left + side) - fmax(x, left));
    }
    return ink / (side * side);
}

/* At a sharp size each pixel of the design is a whole square, which is far quicker to draw. */
static void stamp(const cb_brush *brush, const cb_design *design, const cb_design_glyph *glyph,
                  cb_brush_point corner, int zoom, uint32_t colour)
{
    for (int row = glyph->top; row < glyph->bottom; row++) {
        for (uint32_t ink = design->rows[glyph->first_row + row - glyph->top]; ink;
             ink &= ink - 1) {
            const cb_rect dot = cb_rect_cut(brush->clip, (int)corner.x + __builtin_ctz(ink) * zoom,
                                            (int)corner.y + row * zoom, zoom, zoom);
            for (int y = dot.top; y < dot.bottom; y++)
                for (int x = dot.left; x < dot.right; x++)
                    cb_brush_dab(brush, x, y, colour, 1);
        }
    }
}

void cb_lettering_draw(const cb_brush *brush, const char *text, cb_brush_point start, int size,
                       uint32_t colour)
{
    const cb_design *design = design_for(size);
    const double zoom = (double)size / design->height;
    const cb_design_glyph *capital = glyph_of(design, 'H');
    const double baseline = round(start.y + (capital->bottom - capital->top) * zoom / 2);
    const double top = baseline - capital->bottom * zoom;
    for (double left = round(start.x); *text;) {
        const uint32_t character = cb_utf8_next(&text);
        const cb_design_glyph *glyph = glyph_of(design, character);
        const cb_rect box = cb_rect_cut(brush->clip, (int)floor(left), (int)floor(top),
                                        (int)(glyph->width * zoom) + 2, size + 1);
        if (size % design->height == 0)
            stamp(brush, design, glyph, (cb_brush_point){left, top}, size / design->height, colour);
        else
            for (int y = box.top; y < box.bottom; y++)
                for (int x = box.left; x < box.right; x++)
                    cb_brush_dab(
                        brush, x, y, colour,
                        ink_in(design, glyph, (x - left) / zoom, (y - top) / zoom, 1 / zoom));
        left += advance_of(design, character, size);
    }
}

void cb_lettering_centre(const cb_brush *brush, const char *text, cb_brush_point centre, int size,
                         uint32_t colour)
{
    centre.x -= cb_lettering_width(text, size) / 2;
    cb_lettering_draw(brush, text, centre, size, colour);
}

void cb_lettering_take_line(const char **text, int size, double width, char *line, size_t room)
{
    const cb_design *design = design_for(size);
    const char *start = *text, *end = start, *last_space = NULL;
    width += (double)design->stroke * size / design->height;
    for (const char *next = start; *end; end = next) {
        if (*end == ' ' && end > start)
            last_space = end;
        width -= advance_of(design, cb_utf8_next(&next), size);
        if (end > start && (width < -0.01 || (size_t)(next - start) >= room))
            break;
    }
    if (*end && last_space)
        end = last_space;
    snprintf(line, room, "%.*s", (int)(end - start), start);
    *text = end + (*end == ' ');
}
