/*
 * The panel's cards, buttons and text. Lengths are in ems, the height of a line of its lettering,
 * so that one layout serves a laptop and a projector.
 */
#ifndef CB_INSPECTOR_WIDGETS_H
#define CB_INSPECTOR_WIDGETS_H

#include "base/log.h"
#include "frontends/sdl/panel_place.h"

#define CB_INK_BACKDROP CB_PANEL_BACKDROP
#define CB_INK_CARD 0xff1d2535U
#define CB_INK_WELL 0xff141a27U
#define CB_INK_BUTTON 0xff35425cU
#define CB_INK_LINE 0xff6d7d9cU
#define CB_INK_DIM 0xffa5b2c9U
#define CB_INK_TEXT 0xfff2f6fcU
#define CB_INK_BLUE 0xff6cbcffU
#define CB_INK_GREEN 0xff62dd8cU
#define CB_INK_AMBER 0xffffc857U
#define CB_INK_RED 0xffff7b72U
#define CB_INK_VIOLET 0xffc79bffU

typedef struct {
    cb_brush brush;
    int em;               /* in pixels */
    int size;             /* of the lettering, in pixels */
    double width, height; /* in ems */
} cb_easel;

typedef enum { CB_FLUSH_LEFT, CB_CENTRED, CB_FLUSH_RIGHT } cb_alignment;

/* Clears `surface`, and chooses the largest em at which the layout fits it. */
cb_easel cb_easel_on(const cb_surface *surface);

/* The same, with drawing kept inside `area`. */
cb_easel cb_easel_within(const cb_easel *easel, cb_area area);

/* A filled rectangle, with corners of that radius. */
void cb_easel_box(const cb_easel *easel, cb_area area, double radius, uint32_t colour);

/* A card with a heading. Returns the room inside it, below the heading. */
cb_area cb_easel_card(const cb_easel *easel, cb_area area, const char *heading);

/* A straight line with a head at `to`. */
void cb_easel_arrow(const cb_easel *easel, cb_brush_point from, cb_brush_point to, uint32_t colour);

/* One line of text, in the middle of `area`'s height and cut off at its sides. */
CB_PRINTF(5)
void cb_easel_text(const cb_easel *easel, cb_area area, cb_alignment alignment, uint32_t colour,
                   const char *format, ...);
double cb_easel_text_width(const cb_easel *easel, const char *text);

/* Wraps `text` into `*area`, whose top moves down past it. Returns the part that did not fit. */
const char *cb_easel_paragraph(const cb_easel *easel, cb_area *area, uint32_t colour,
                               const char *text);

#endif
