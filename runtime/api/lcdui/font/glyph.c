#include "api/lcdui/font/glyph.h"

#include <stdlib.h>
#include <string.h>

#include <midp/midlet.h>

#include "base/utf8.h"

enum { CACHE_SIZE = 4096, CHARACTER_BITS = 21 };

/* A glyph has one place here, and evicts whatever had it before. The key 0 marks a free place. */
static uint32_t cached_keys[CACHE_SIZE];
static cb_glyph *cached_glyphs; /* not static, or the collector would look through a megabyte */

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

/* Joiners, direction marks, variation selectors and the byte order mark. */
static bool is_invisible(uint32_t character)
{
    return (character >= 0x200b && character <= 0x200f) ||
           (character >= 0xfe00 && character <= 0xfe0f) || character == 0xfeff;
}

static int compare_characters(const void *wanted, const void *listed)
{
    return (int)*(const uint32_t *)wanted - *(const uint16_t *)listed;
}

static void copy_from_design(cb_glyph *glyph, const cb_design *design, ptrdiff_t index)
{
    const cb_design_glyph *drawn = &design->glyphs[index];
    glyph->width = drawn->width;
    for (int y = drawn->top; y < drawn->bottom; y++)
        glyph->rows[y] = design->rows[drawn->first_row + y - drawn->top];
}

static void make_glyph(cb_glyph *glyph, const cb_look *look, uint32_t character)
{
    *glyph = (cb_glyph){0};
    if (is_invisible(character))
        return;
    if (is_control(character))
        character = ' ';
    else if (cb_is_surrogate(character))
        character = CB_REPLACEMENT_CHARACTER;

    const uint16_t *listed = bsearch(&character, cb_design_characters, cb_design_character_count,
                                     sizeof *listed, compare_characters);
    const int square = cb_square_of(look->design, character);
    int cells = 1;
    if (listed)
        copy_from_design(glyph, look->design, listed - cb_design_characters);
    else if (cb_glyph_from_fallback(glyph, look->design, character))
        cells = cb_is_ideographic(character) ? 2 : 1;
    else
        copy_from_design(glyph, look->design, cb_design_character_count);
    cb_glyph_apply_look(glyph, look, cells, square);
}

const cb_glyph *cb_glyph_of(const cb_look *look, uint32_t character)
{
    const uint32_t design = (uint32_t)(look->design - cb_designs) + 1;
    const uint32_t variant = design << 4 | (uint32_t)look->style << 1 | look->is_monospaced;
    const uint32_t key = variant << CHARACTER_BITS | character;
    /* Neighbouring characters stay neighbours, and the prime spreads the variants apart. */
    const uint32_t place = (character + variant * 1567) % CACHE_SIZE;
    if (cached_keys[place] != key) {
        if (!cached_glyphs && !(cached_glyphs = calloc(CACHE_SIZE, sizeof *cached_glyphs))) {
            static cb_glyph uncached;
            make_glyph(&uncached, look, character);
            return &uncached;
        }
        make_glyph(&cached_glyphs[place], look, character);
        cached_keys[place] = key;
    }
    return &cached_glyphs[place];
}

void cb_glyphs_forget(void)
{
    memset(cached_keys, 0, sizeof cached_keys);
}

int cb_square_of(const cb_design *design, uint32_t character)
{
    const char *wish = midp_get_app_property(CB_SQUARE_IDEOGRAPHS_PROPERTY);
    if (!cb_is_ideographic(character) || (wish && strcmp(wish, "no") == 0))
        return 0;
    /* Phones had them in 12, 16, 20 and 24 pixels, and games lay out their text by those. */
    return design->height < 12    ? design->height
           : design->height <= 16 ? 12
                                  : design->height / 4 * 4;
}

bool cb_is_ideographic(uint32_t character)
{
    return (character >= 0x2e80 && character <= 0xa4cf) ||
           (character >= 0xac00 && character <= 0xd7a3) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xff60) ||
           (character >= 0x20000 && character <= 0x3ffff);
}
