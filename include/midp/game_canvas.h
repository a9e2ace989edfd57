/* GameCanvas: a Canvas with its own buffer and polled keys, for a game that runs its own loop. */
#ifndef MIDP_GAME_CANVAS_H
#define MIDP_GAME_CANVAS_H

#include <midp/canvas.h>

MIDP_BEGIN_DECLS

/* The bits of midp_game_canvas_get_key_states. */
enum {
    MIDP_GAME_CANVAS_UP_PRESSED = 1 << MIDP_ACTION_UP,
    MIDP_GAME_CANVAS_LEFT_PRESSED = 1 << MIDP_ACTION_LEFT,
    MIDP_GAME_CANVAS_RIGHT_PRESSED = 1 << MIDP_ACTION_RIGHT,
    MIDP_GAME_CANVAS_DOWN_PRESSED = 1 << MIDP_ACTION_DOWN,
    MIDP_GAME_CANVAS_FIRE_PRESSED = 1 << MIDP_ACTION_FIRE,
    MIDP_GAME_CANVAS_GAME_A_PRESSED = 1 << MIDP_ACTION_GAME_A,
    MIDP_GAME_CANVAS_GAME_B_PRESSED = 1 << MIDP_ACTION_GAME_B,
    MIDP_GAME_CANVAS_GAME_C_PRESSED = 1 << MIDP_ACTION_GAME_C,
    MIDP_GAME_CANVAS_GAME_D_PRESSED = 1 << MIDP_ACTION_GAME_D
};

/*
 * A game canvas that the midlet owns, with a white buffer of the full-screen size. `callbacks` is
 * copied, and may be NULL; with no `paint`, the buffer is drawn. `suppress_key_events` silences
 * the key callbacks for keys that have a game action.
 */
MIDP_API midp_game_canvas *midp_game_canvas_new(bool suppress_key_events,
                                                const midp_canvas_callbacks *callbacks, void *self);

/* A new Graphics on the buffer, which the midlet owns: get it once, not for every frame. */
MIDP_API midp_graphics *midp_game_canvas_get_graphics(midp_game_canvas *canvas);

/*
 * A bit for each game action that is held, or was pressed since the previous call. It is 0 while
 * hidden, and a key that was down when the canvas was shown does not count.
 */
MIDP_API int midp_game_canvas_get_key_states(midp_game_canvas *canvas);

/* Shows the buffer, first waiting for the next picture's time. Shows nothing while hidden. */
MIDP_API void midp_game_canvas_flush_graphics(midp_game_canvas *canvas);

/* The same for a part of the buffer. */
MIDP_API void midp_game_canvas_flush_graphics_region(midp_game_canvas *canvas, int x, int y,
                                                     int width, int height);

/* Draws the buffer at (0, 0) of `g`: the inherited paint, for an override to call. */
MIDP_API midp_status midp_game_canvas_paint(midp_game_canvas *canvas, midp_graphics *g);

/* The displayable as a GameCanvas, or NULL if it is not one. */
MIDP_API midp_game_canvas *midp_as_game_canvas(const midp_displayable *displayable);

MIDP_END_DECLS

/* Inherited from Canvas and Displayable. */
#define midp_game_canvas_repaint midp_canvas_repaint
#define midp_game_canvas_repaint_region midp_canvas_repaint_region
#define midp_game_canvas_service_repaints midp_canvas_service_repaints
#define midp_game_canvas_set_full_screen_mode midp_canvas_set_full_screen_mode
#define midp_game_canvas_get_game_action midp_canvas_get_game_action
#define midp_game_canvas_get_key_code midp_canvas_get_key_code
#define midp_game_canvas_get_key_name midp_canvas_get_key_name
#define midp_game_canvas_has_pointer_events midp_canvas_has_pointer_events
#define midp_game_canvas_has_pointer_motion_events midp_canvas_has_pointer_motion_events
#define midp_game_canvas_has_repeat_events midp_canvas_has_repeat_events
#define midp_game_canvas_is_double_buffered midp_canvas_is_double_buffered
#define midp_game_canvas_add_command midp_canvas_add_command
#define midp_game_canvas_remove_command midp_canvas_remove_command
#define midp_game_canvas_set_command_listener midp_canvas_set_command_listener
#define midp_game_canvas_get_width midp_canvas_get_width
#define midp_game_canvas_get_height midp_canvas_get_height
#define midp_game_canvas_is_shown midp_canvas_is_shown
#define midp_game_canvas_set_title midp_canvas_set_title
#define midp_game_canvas_get_title midp_canvas_get_title

#ifndef __cplusplus
#define midp_as_game_canvas(d) midp_as_game_canvas(midp_as_displayable(d))
#endif

#endif
