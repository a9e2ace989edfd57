/* Which characters a game will draw cannot be known, so each kind that it shows is baked whole. */
#include <string.h>

#include "api/lcdui/font/baked.h"
#include "api/lcdui/font/font.h"
#include "desktop/export/job.h"

enum { LONGEST_RUN = 256, LARGEST_GLYPH = 1 + CB_GLYPH_MAX_HEIGHT * 8, PAST_THE_LAST = 0x30000 };

typedef struct {
    cb_baked_run header;
    size_t size;
    uint8_t bytes[LONGEST_RUN * LARGEST_GLYPH];
} growing_run;

static void end_run(growing_run *run, FILE *out)
{
    if (run->header.count == 0)
        return;
    fwrite(&run->header, sizeof run->header, 1, out);
    fwrite(run->bytes, 1, run->size, out);
    run->header.count = 0;
    run->size = 0;
}

static void bake_design(cb_export_job *job, const cb_design *design, int kinds)
{
    static growing_run run;
    cb_baked_run *header = &run.header;
    for (uint32_t character = 0; character < PAST_THE_LAST; character++) {
        cb_glyph glyph = {0};
        if (!(cb_export_text_kind(character) & kinds) ||
            !cb_glyph_from_fallback(&glyph, design, character))
            continue;
        const int row_bytes = (glyph.width + 7) / 8;
        if (character != header->first + header->count || row_bytes != header->row_bytes ||
            header->count == LONGEST_RUN)
            end_run(&run, job->glyphs.file);
        if (header->count == 0)
            *header =
                (cb_baked_run){character, 0, (uint16_t)(design - cb_designs), (uint16_t)row_bytes};
        header->count++;
        run.bytes[run.size++] = (uint8_t)glyph.width;
        for (int y = 0; y < design->height; y++)
            for (int i = 0; i < row_bytes; i++)
                run.bytes[run.size++] = (uint8_t)(glyph.rows[y] >> 8 * i);
    }
    end_run(&run, job->glyphs.file);
}

void cb_export_bake_glyphs(cb_export_job *job)
{
    static const int sizes[] = {MIDP_FONT_SIZE_SMALL, MIDP_FONT_SIZE_MEDIUM, MIDP_FONT_SIZE_LARGE};
    int kinds = job->options->font_file ? CB_TEXT_ALL : job->text_kinds;
    /* Korean borrows its punctuation from Chinese, and that from the rest. */
    kinds |= kinds & CB_TEXT_HANGUL ? CB_TEXT_HAN : 0;
    kinds |= kinds ? CB_TEXT_LETTERS : 0;
    const cb_design *previous = NULL;
    for (int i = 0; i < CB_COUNT(sizes) && kinds; i++) {
        const cb_design *design = cb_font_fit_device(&(midp_font){.size = sizes[i]}).look.design;
        if (design != previous)
            bake_design(job, design, kinds);
        previous = design;
    }
}
