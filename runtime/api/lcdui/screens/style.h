/* The sizes and strokes that the standard screens share, fitted to the handset. */
#ifndef CB_SCREENS_STYLE_H
#define CB_SCREENS_STYLE_H

#include <midp/font.h>

#include "api/lcdui/display/theme.h"
#include "base/geometry.h"

/* Heights stop growing here, so that sums of a few of them cannot overflow. */
enum { CB_TALLEST = 1 << 28 };

typedef struct {
    midp_font *font, *bold;
    int line;   /* the height of those fonts */
    int margin; /* left and right of the items; the scroll bar lies in it */
    int width;  /* between the margins */
    int gap;    /* between rows of items */
    int inset;  /* around the text in a row or a frame */
} cb_style;

cb_style cb_style_current(void);

void cb_fill_box(midp_graphics *g, cb_rect box, int colour);

/* The disc inside a square. Unlike fillArc's, it is the same on all four sides. */
void cb_fill_disc(midp_graphics *g, cb_rect square, int colour);

/* A filled box whose edge has its corners cut. */
void cb_draw_frame(midp_graphics *g, cb_rect box, int edge_colour, int fill_colour);

/* The frame of a field or a drop-down box, which is heavier while it has the focus. */
void cb_draw_field_frame(midp_graphics *g, cb_rect box, bool has_focus);

static inline cb_rect cb_rect_grown(cb_rect box, int sideways, int upright)
{
    return (cb_rect){box.left - sideways, box.top - upright, box.right + sideways,
                     box.bottom + upright};
}

/* The clip, as a box, and the reverse. */
cb_rect cb_clip_of(const midp_graphics *g);
void cb_set_clip(midp_graphics *g, cb_rect box);

/* Narrows the clip to `box`, and returns what it was. */
cb_rect cb_narrow_clip(midp_graphics *g, cb_rect box);

/* Wrapped text. NULL counts as empty, and empty text has no lines. */
int cb_paragraph_width(const midp_font *font, const char *text, int width);
int cb_paragraph_height(const midp_font *font, const char *text, int width);

/* The width of the widest run of characters with no blank in it, up to CB_SCREEN_MAX. */
int cb_widest_word(const midp_font *font, const char *text);

/* Draws the lines that fit in `box`, in the current font. `alignment` is a layout directive. */
void cb_draw_paragraph(midp_graphics *g, const char *text, cb_rect box, int alignment, int colour);

/* How much of `spare` room goes before a thing that is aligned so. */
int cb_indent(int alignment, int spare);

#endif
