/* The picture of one character in one font, made when it is first needed. */
#ifndef CB_FONT_GLYPH_H
#define CB_FONT_GLYPH_H

#include <stdbool.h>

#include "api/lcdui/font/design.h"

/* The room for a plain glyph. Styles may widen it to the 64 bits of a row. */
enum { CB_GLYPH_MAX_HEIGHT = 40, CB_GLYPH_MAX_WIDTH = 48 };

typedef struct {
    int width; /* of the ink */
    int advance;
    int top, bottom;                    /* the rows that have ink, `bottom` excluded */
    uint64_t rows[CB_GLYPH_MAX_HEIGHT]; /* bit 0 is the leftmost pixel */
} cb_glyph;

/* All that decides how a character looks. */
typedef struct {
    const cb_design *design;
    int style; /* MIDP_FONT_STYLE_... */
    bool is_monospaced;
} cb_look;

/* The glyph of any character. It is lent until the next call. */
const cb_glyph *cb_glyph_of(const cb_look *look, uint32_t character);

/* Forgets every glyph, because the fallback fonts or the property below may have changed. */
void cb_glyphs_forget(void);

/* True for Chinese, Japanese and Korean, which are set in squares and without spaces. */
bool cb_is_ideographic(uint32_t character);

/*
 * The advance of an ideograph, which is the same in every font and for the box of a missing one. It
 * is 0 for other characters, and if the property below is "no", which leaves the width to the font.
 */
int cb_square_of(const cb_design *design, uint32_t character);
#define CB_SQUARE_IDEOGRAPHS_PROPERTY "Candybar-Square-Ideographs"

/*
 * Gives a plain glyph its style and its advance. If monospaced, it fills `cells` cells. Otherwise a
 * `square` other than 0 is its advance in every style.
 */
void cb_glyph_apply_look(cb_glyph *glyph, const cb_look *look, int cells, int square);

/* Fills a blank glyph from the fallback font, to suit `design`. False if that font lacks it. */
bool cb_glyph_from_fallback(cb_glyph *glyph, const cb_design *design, uint32_t character);

#endif
