#include "api/lcdui/font/baked.h"

#include <string.h>

#include "api/lcdui/font/font_fallback.h"
#include "api/lcdui/font/glyph.h"
#include "core/reset.h"

static const uint8_t *first, *end;

void cb_font_use_baked(const uint8_t *runs, size_t size)
{
    first = runs;
    end = runs + size;
}

static void unpack(cb_glyph *glyph, const uint8_t *bytes, int height, int row_bytes)
{
    glyph->width = *bytes++;
    for (int y = 0; y < height; y++)
        for (int i = 0; i < row_bytes; i++)
            glyph->rows[y] |= (uint64_t)*bytes++ << 8 * i;
}

bool cb_glyph_from_fallback(cb_glyph *glyph, const cb_design *design, uint32_t character)
{
    for (const uint8_t *next = first; next != end;) {
        cb_baked_run run;
        memcpy(&run, next, sizeof run);
        next += sizeof run;
        const size_t glyph_size = 1 + (size_t)cb_designs[run.design].height * run.row_bytes;
        if (&cb_designs[run.design] == design && character - run.first < run.count) {
            unpack(glyph, next + (character - run.first) * glyph_size, design->height,
                   run.row_bytes);
            return true;
        }
        next += run.count * glyph_size;
    }
    return false;
}

/* Its fonts were chosen when it was exported, so whatever a recording names is passed over. */
bool cb_font_use_file(const char *paths, cb_problem *problem)
{
    (void)paths, (void)problem;
    return true;
}

void cb_font_allow_system_fonts(void)
{
}

void cb_font_allow_chinese_font(void)
{
}

void cb_font_fallback_reset(void)
{
    cb_glyphs_forget();
}
