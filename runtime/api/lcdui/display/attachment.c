#include "api/lcdui/display/attachment.h"

#include "api/lcdui/graphics/graphics.h"

void cb_attachment_move(cb_attachment *attachment, midp_canvas *canvas)
{
    const bool was_attached = attachment->canvas != NULL;
    if (was_attached) {
        cb_attachment **link = &attachment->canvas->attachments;
        while (*link != attachment)
            link = &(*link)->next;
        *link = attachment->next;
    }
    attachment->canvas = canvas;
    attachment->next = NULL;
    if (canvas) {
        cb_attachment **link = &canvas->attachments;
        while (*link && (*link)->depth <= attachment->depth)
            link = &(*link)->next;
        attachment->next = *link;
        *link = cb_hold(attachment);
    }
    if (was_attached)
        cb_drop(attachment);
}

cb_attachment *cb_attachment_with_keys(const midp_canvas *canvas)
{
    cb_attachment *each = canvas->attachments;
    while (each && !(each->methods->has_keys && each->methods->has_keys(each)))
        each = each->next;
    return each;
}

void cb_attachments_paint(const midp_canvas *canvas, midp_graphics *g, cb_rect clip)
{
    for (cb_attachment *each = canvas->attachments; each; each = each->next) {
        cb_graphics_reset(g, clip);
        if (each->methods->paint)
            each->methods->paint(each, g);
    }
}

/* Only the first that watches the pointer is told, since its listener may change the list. */
void cb_attachments_point(const midp_canvas *canvas, cb_touch touch, int x, int y)
{
    cb_attachment *each = canvas->attachments;
    while (each && !each->methods->pointer)
        each = each->next;
    if (each)
        each->methods->pointer(each, touch, x, y);
}
