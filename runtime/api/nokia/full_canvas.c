#include <midp/full_canvas.h>

#include "api/lcdui/display/canvas.h"

static const cb_class full_canvas_class = {
    .name = "FullCanvas", .base = &cb_canvas_class, .java = &midp_full_canvas_class};

midp_full_canvas *midp_full_canvas_new(const midp_canvas_callbacks *callbacks, void *self)
{
    midp_canvas *canvas = cb_canvas_new(&full_canvas_class, sizeof *canvas, callbacks, self);
    if (canvas) {
        canvas->displayable.is_full_screen = true;
        canvas->displayable.refuses_commands = true;
    }
    return (midp_full_canvas *)canvas;
}

midp_full_canvas *(midp_as_full_canvas)(const midp_displayable *displayable)
{
    return CB_CAST(displayable, full_canvas_class);
}
