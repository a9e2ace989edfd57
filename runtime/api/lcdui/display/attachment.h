/* What Nokia's APIs hang on a Canvas: something that sees its input, and may draw over it. */
#ifndef CB_DISPLAY_ATTACHMENT_H
#define CB_DISPLAY_ATTACHMENT_H

#include "api/lcdui/display/canvas.h"
#include "base/geometry.h"

typedef struct cb_attachment cb_attachment;

/* All are optional. Only `key`, `type` and `pointer` may run the midlet's code. */
typedef struct {
    void (*paint)(cb_attachment *self, midp_graphics *g);
    /* True while it takes the keys, which then go to the next two in place of the Canvas. */
    bool (*has_keys)(const cb_attachment *self);
    bool (*key)(cb_attachment *self, cb_touch touch, cb_key key); /* false passes it on */
    void (*type)(cb_attachment *self, const char *text);
    void (*pointer)(cb_attachment *self, cb_touch touch, int x, int y);
} cb_attachment_methods;

struct cb_attachment {
    cb_object object;
    const cb_attachment_methods *methods;
    midp_canvas *canvas; /* which holds it, or NULL */
    cb_attachment *next; /* in the order of `depth` */
    int depth;
};

/* Moves it to that Canvas, or with NULL takes it off, which may free it. */
void cb_attachment_move(cb_attachment *attachment, midp_canvas *canvas);

/* For the Canvas. The first gives the one that takes the keys, or NULL. */
cb_attachment *cb_attachment_with_keys(const midp_canvas *canvas);
void cb_attachments_paint(const midp_canvas *canvas, midp_graphics *g, cb_rect clip);
void cb_attachments_point(const midp_canvas *canvas, cb_touch touch, int x, int y);

#endif
