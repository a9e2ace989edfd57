/* The inside of Canvas, for its subclasses. */
#ifndef CB_DISPLAY_CANVAS_H
#define CB_DISPLAY_CANVAS_H

#include <midp/canvas.h>

#include "api/lcdui/display/displayable.h"

struct midp_canvas {
    midp_displayable displayable;
    midp_canvas_callbacks callbacks;
    void *self;
    void (*inherited_paint)(midp_canvas *canvas, midp_graphics *g); /* if callbacks has none */
    struct cb_attachment *attachments;                              /* held */
    bool suppresses_game_keys;
    int reported_height; /* as last told to size_changed */
};

extern const cb_class cb_canvas_class;

/* A new object of a subclass whose struct starts with a midp_canvas. `callbacks` may be NULL. */
void *cb_canvas_new(const cb_class *type, size_t size, const midp_canvas_callbacks *callbacks,
                    void *self);

#endif
