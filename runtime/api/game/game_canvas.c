#include <midp/game_canvas.h>
#include <midp/image.h>

#include "api/lcdui/display/canvas.h"
#include "api/lcdui/display/keypad.h"
#include "api/lcdui/display/painter.h"
#include "api/lcdui/display/shown.h"
#include "api/lcdui/graphics/graphics.h"
#include "core/scheduler.h"

struct midp_game_canvas {
    midp_canvas canvas;
    midp_image *buffer;
};

static void finalize_game_canvas(void *object)
{
    cb_drop(((midp_game_canvas *)object)->buffer);
}

static const cb_class game_canvas_class = {.name = "GameCanvas",
                                           .base = &cb_canvas_class,
                                           .finalize = finalize_game_canvas,
                                           .java = &midp_game_canvas_class};

static void paint_buffer(midp_canvas *canvas, midp_graphics *g)
{
    midp_game_canvas_paint((midp_game_canvas *)canvas, g);
}

midp_game_canvas *midp_game_canvas_new(bool suppress_key_events,
                                       const midp_canvas_callbacks *callbacks, void *self)
{
    const cb_device *device = cb_device_current();
    midp_game_canvas *game = cb_canvas_new(&game_canvas_class, sizeof *game, callbacks, self);
    if (!game || !(game->buffer = cb_image_new_held(device->width, device->full_height))) {
        midp_release(game);
        return NULL;
    }
    game->canvas.inherited_paint = paint_buffer;
    game->canvas.suppresses_game_keys = suppress_key_events;
    return game;
}

midp_game_canvas *(midp_as_game_canvas)(const midp_displayable *displayable)
{
    return CB_CAST(displayable, game_canvas_class);
}

midp_graphics *midp_game_canvas_get_graphics(midp_game_canvas *canvas)
{
    return CB_CHECK(canvas, game_canvas_class) ? midp_image_get_graphics(canvas->buffer) : NULL;
}

int midp_game_canvas_get_key_states(midp_game_canvas *canvas)
{
    if (!CB_CHECK(canvas, game_canvas_class))
        return 0;
    const midp_displayable *displayable = &canvas->canvas.displayable;
    cb_scheduler_poll();
    return cb_display_shown() == displayable ? cb_keypad_take_states() : 0;
}

void midp_game_canvas_flush_graphics(midp_game_canvas *canvas)
{
    if (CB_CHECK(canvas, game_canvas_class))
        midp_game_canvas_flush_graphics_region(canvas, 0, 0, CB_SCREEN_MAX, CB_SCREEN_MAX);
}

void midp_game_canvas_flush_graphics_region(midp_game_canvas *canvas, int x, int y, int width,
                                            int height)
{
    if (!CB_CHECK(canvas, game_canvas_class))
        return;
    cb_hold(canvas); /* another thread may release it during the wait */
    cb_painter_flush(&canvas->canvas.displayable, canvas->buffer, x, y, width, height);
    cb_drop(canvas);
}

midp_status midp_game_canvas_paint(midp_game_canvas *canvas, midp_graphics *g)
{
    if (!CB_CHECK(canvas, game_canvas_class) || !CB_CHECK(g, cb_graphics_class))
        return midp_last_error();
    return midp_graphics_draw_image(g, canvas->buffer, 0, 0, MIDP_TOP | MIDP_LEFT);
}
