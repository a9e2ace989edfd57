/* Bold, italic, underlined and monospaced glyphs, all made from the plain proportional ones. */
#include <limits.h>

#include <midp/font.h>

#include "api/lcdui/font/glyph.h"

/* Italics lean one pixel to the right for so many rows. */
enum { ROWS_PER_SLANT = 4 };

static uint64_t columns_before(int x)
{
    return ((uint64_t)1 << x) - 1;
}

static void repeat_column(cb_glyph *glyph, int x)
{
    for (int y = 0; y < CB_GLYPH_MAX_HEIGHT; y++) {
        const uint64_t row = glyph->rows[y];
        glyph->rows[y] = (row & columns_before(x + 1)) | (row & ~columns_before(x)) << 1;
    }
    glyph->width++;
}

/* Lays column x + 1 over column x. */
static void merge_columns(cb_glyph *glyph, int x)
{
    for (int y = 0; y < CB_GLYPH_MAX_HEIGHT; y++) {
        const uint64_t row = glyph->rows[y];
        glyph->rows[y] = (row & columns_before(x + 1)) | (row >> 1 & ~columns_before(x));
    }
    glyph->width--;
}

/* The pixels of a row that are blank between two inked ones. */
static uint64_t narrow_gaps(uint64_t row)
{
    return ~row & row << 1 & row >> 1;
}

/* What merge_columns would spoil: each pixel that changes, and more for a gap that closes. */
static int harm_of_merging(const cb_glyph *glyph, int x)
{
    int harm = 0;
    for (int y = 0; y < CB_GLYPH_MAX_HEIGHT; y++) {
        const uint64_t row = glyph->rows[y];
        harm += (int)((row ^ row >> 1) >> x & 1) + ((narrow_gaps(row) >> x & 3) ? 3 : 0);
    }
    return harm;
}

/* Narrows a glyph from its left and right halves in turn, so that a symmetric one stays so. */
static void squeeze(cb_glyph *glyph, int width)
{
    for (bool from_left = true; glyph->width > width; from_left = !from_left) {
        int best = 0;
        int least_harm = INT_MAX;
        for (int step = 0; step < glyph->width - 1; step++) {
            const int x = from_left ? step : glyph->width - 2 - step;
            const int harm = harm_of_merging(glyph, x);
            if (harm < least_harm) {
                least_harm = harm;
                best = x;
            }
        }
        merge_columns(glyph, best);
    }
}

/* Widens each slit between two stems, as in m and W, where bold would leave no room for ink. */
static void open_slits(cb_glyph *glyph)
{
    uint64_t slits = 0;
    for (int y = 2; y < CB_GLYPH_MAX_HEIGHT; y++)
        slits |= narrow_gaps(glyph->rows[y]) & narrow_gaps(glyph->rows[y - 1]) &
                 narrow_gaps(glyph->rows[y - 2]);
    for (int x = glyph->width - 1; x > 0 && glyph->width < CB_GLYPH_MAX_WIDTH; x--)
        if (slits >> x & 1)
            repeat_column(glyph, x);
}

/* Thickens every stroke to the right, except where that would close a gap. */
static void embolden(cb_glyph *glyph)
{
    for (int y = 0; y < CB_GLYPH_MAX_HEIGHT; y++) {
        const uint64_t row = glyph->rows[y];
        glyph->rows[y] = (row | row << 1) & ~narrow_gaps(row);
    }
    glyph->width++;
}

static void shift_right(cb_glyph *glyph, int pixels)
{
    for (int y = 0; y < CB_GLYPH_MAX_HEIGHT; y++)
        glyph->rows[y] = pixels >= 0 ? glyph->rows[y] << pixels : glyph->rows[y] >> -pixels;
}

/* Leans a glyph over about its baseline, then moves it right if a descender sticks out. */
static void slant(cb_glyph *glyph, const cb_design *design)
{
    enum { MARGIN = 2 }; /* room for the deepest descender to lean into */
    uint64_t ink = 0;
    for (int y = 0; y < design->height; y++) {
        glyph->rows[y] <<= (design->baseline - y + MARGIN * ROWS_PER_SLANT) / ROWS_PER_SLANT;
        ink |= glyph->rows[y];
    }
    if (!ink) {
        glyph->advance++; /* its neighbours lean into a space */
        return;
    }
    const int unused = __builtin_ctzll(ink | 1U << MARGIN);
    shift_right(glyph, -unused);
    glyph->width = 64 - __builtin_clzll(ink) - unused;
}

static void underline(cb_glyph *glyph, const cb_design *design)
{
    const int descent = design->height - design->baseline;
    const int top = design->baseline + (descent > 1);
    for (int y = top; y < top + (design->stroke + 1) / 2 && y < design->height; y++)
        glyph->rows[y] |= columns_before(glyph->advance);
}

static void find_ink(cb_glyph *glyph)
{
    glyph->bottom = CB_GLYPH_MAX_HEIGHT;
    while (glyph->bottom > 0 && !glyph->rows[glyph->bottom - 1])
        glyph->bottom--;
    glyph->top = 0;
    while (glyph->top < glyph->bottom && !glyph->rows[glyph->top])
        glyph->top++;
}

void cb_glyph_apply_look(cb_glyph *glyph, const cb_look *look, int cells, int square)
{
    const cb_design *design = look->design;
    const int extra_weight = look->style & MIDP_FONT_STYLE_BOLD ? 1 + design->height / 30 : 0;
    const bool is_italic = look->style & MIDP_FONT_STYLE_ITALIC;
    const int gap = design->stroke;

    if (look->is_monospaced)
        squeeze(glyph, cells * (design->cell + gap) - gap);
    else if (extra_weight && cells == 1)
        open_slits(glyph);
    for (int i = 0; i < extra_weight; i++)
        embolden(glyph);
    glyph->advance = glyph->width + gap;
    if (is_italic)
        slant(glyph, design);

    if (look->is_monospaced) {
        const int lean = is_italic ? design->baseline / ROWS_PER_SLANT - gap : 0;
        glyph->advance = cells * (design->cell + extra_weight + lean + gap);
        squeeze(glyph, glyph->advance);
        if (glyph->width + gap < glyph->advance)
            shift_right(glyph, (glyph->advance - gap - glyph->width) / 2);
    } else if (square) {
        glyph->advance = square;
        squeeze(glyph, square);
    } else if (glyph->advance < glyph->width) {
        glyph->advance = glyph->width;
    }
    if (look->style & MIDP_FONT_STYLE_UNDERLINED)
        underline(glyph, design);
    find_ink(glyph);
}
