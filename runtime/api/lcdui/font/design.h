/* The built-in pixel fonts, as make_tables.py compiles them from the sheets. */
#ifndef CB_FONT_DESIGN_H
#define CB_FONT_DESIGN_H

#include <stdint.h>

typedef struct {
    uint16_t first_row; /* where its rows start in the design's */
    uint8_t width;
    uint8_t top, bottom; /* the rows of the line that have ink, `bottom` excluded */
} cb_design_glyph;

/* Every character at one size, plain and proportional. */
typedef struct {
    int height;
    int baseline;
    int stroke;                    /* the thickness of a stem, and the space between two glyphs */
    int cell;                      /* the room for ink in a monospaced glyph */
    const cb_design_glyph *glyphs; /* one for each of cb_design_characters, then the box */
    const uint32_t *rows;          /* bit 0 is the leftmost pixel */
} cb_design;

/* Smallest first. */
extern const cb_design cb_designs[];
extern const int cb_design_count;

/* In ascending order. */
extern const uint16_t cb_design_characters[];
extern const int cb_design_character_count;

#endif
