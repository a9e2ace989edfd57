/* com.nokia.mid.ui.FullCanvas: the whole screen and the soft keys, before MIDP had either. */
#ifndef MIDP_FULL_CANVAS_H
#define MIDP_FULL_CANVAS_H

#include <midp/canvas.h>

MIDP_BEGIN_DECLS

/* Nokia's key codes. Another maker's profile sends its own. SEND and END are never sent. */
enum {
    MIDP_FULL_CANVAS_KEY_UP_ARROW = -1,
    MIDP_FULL_CANVAS_KEY_DOWN_ARROW = -2,
    MIDP_FULL_CANVAS_KEY_LEFT_ARROW = -3,
    MIDP_FULL_CANVAS_KEY_RIGHT_ARROW = -4,
    MIDP_FULL_CANVAS_KEY_SOFTKEY3 = -5,
    MIDP_FULL_CANVAS_KEY_SOFTKEY1 = -6,
    MIDP_FULL_CANVAS_KEY_SOFTKEY2 = -7,
    MIDP_FULL_CANVAS_KEY_SEND = -10,
    MIDP_FULL_CANVAS_KEY_END = -11
};

/*
 * A canvas that the midlet owns and that is always in full-screen mode. `callbacks` is copied.
 * Soft keys reach its key callbacks; a command or a command listener is an IllegalStateException.
 */
MIDP_API midp_full_canvas *midp_full_canvas_new(const midp_canvas_callbacks *callbacks, void *self);

/* The displayable as a FullCanvas, or NULL if it is not one. */
MIDP_API midp_full_canvas *midp_as_full_canvas(const midp_displayable *displayable);

MIDP_END_DECLS

/* Inherited from Canvas and Displayable. */
#define midp_full_canvas_repaint midp_canvas_repaint
#define midp_full_canvas_repaint_region midp_canvas_repaint_region
#define midp_full_canvas_service_repaints midp_canvas_service_repaints
#define midp_full_canvas_set_full_screen_mode midp_canvas_set_full_screen_mode
#define midp_full_canvas_get_game_action midp_canvas_get_game_action
#define midp_full_canvas_get_key_code midp_canvas_get_key_code
#define midp_full_canvas_get_key_name midp_canvas_get_key_name
#define midp_full_canvas_has_pointer_events midp_canvas_has_pointer_events
#define midp_full_canvas_has_pointer_motion_events midp_canvas_has_pointer_motion_events
#define midp_full_canvas_has_repeat_events midp_canvas_has_repeat_events
#define midp_full_canvas_is_double_buffered midp_canvas_is_double_buffered
#define midp_full_canvas_add_command midp_canvas_add_command
#define midp_full_canvas_remove_command midp_canvas_remove_command
#define midp_full_canvas_set_command_listener midp_canvas_set_command_listener
#define midp_full_canvas_get_width midp_canvas_get_width
#define midp_full_canvas_get_height midp_canvas_get_height
#define midp_full_canvas_is_shown midp_canvas_is_shown
#define midp_full_canvas_set_title midp_canvas_set_title
#define midp_full_canvas_get_title midp_canvas_get_title

#ifndef __cplusplus
#define midp_as_full_canvas(d) midp_as_full_canvas(midp_as_displayable(d))
#endif

#endif
