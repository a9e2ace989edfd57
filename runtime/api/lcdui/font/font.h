/* The inside of Font, for the parts of the runtime that measure or draw text. */
#ifndef CB_FONT_FONT_H
#define CB_FONT_FONT_H

#include <midp/font.h>

#include "api/lcdui/font/glyph.h"
#include "api/lcdui/font/text.h"
#include "core/object.h"

struct midp_font {
    cb_object object;
    int face, style, size;
};

extern const cb_class cb_font_class;

/* A font on the current device. */
typedef struct {
    cb_look look;
    int height;
    int padding; /* rows of the line above the design's first; negative if the design is cut */
} cb_font_fit;

/* Chooses the design that suits the handset's line height for the font's size. */
cb_font_fit cb_font_fit_device(const midp_font *font);

/* The sum of the advances. */
int64_t cb_text_width(const cb_look *look, cb_text text);

/* What every text method of Graphics comes down to. `function` names it in a refusal. */
midp_status cb_draw_text(const char *function, midp_graphics *graphics, cb_text text, int x, int y,
                         int anchor);

#endif
