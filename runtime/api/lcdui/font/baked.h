/*
 * An exported game has no FreeType and no font file. It has the glyphs that they gave when it was
 * exported, and font_baked.c answers for font_fallback.h with those.
 *
 * The data is a list of runs. A run is a cb_baked_run and then its glyphs, which all take the same
 * room: a byte for the width, and then `row_bytes` for each row of the design, low byte first.
 */
#ifndef CB_FONT_BAKED_H
#define CB_FONT_BAKED_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t first, count;      /* its characters follow one another */
    uint16_t design, row_bytes; /* `design` is an index into cb_designs */
} cb_baked_run;

/* Uses that data, which must last as long as the program. It need not be aligned. */
void cb_font_use_baked(const uint8_t *runs, size_t size);

#endif
