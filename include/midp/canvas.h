/* Canvas: a screen that the midlet paints itself, and that gets the raw keys. */
#ifndef MIDP_CANVAS_H
#define MIDP_CANVAS_H

#include <midp/displayable.h>
#include <midp/graphics.h>
#include <midp/keys.h>

MIDP_BEGIN_DECLS

/* The methods of a Canvas subclass. Any may be NULL. They never overlap, even while one sleeps. */
typedef struct midp_canvas_callbacks {
    /* `g` is lent and stays a valid pointer. The pixels are those of the last paint. */
    void (*paint)(void *self, midp_graphics *g);
    void (*key_pressed)(void *self, int key_code);
    void (*key_released)(void *self, int key_code);
    void (*key_repeated)(void *self, int key_code);
    void (*pointer_pressed)(void *self, int x, int y);
    void (*pointer_released)(void *self, int x, int y);
    void (*pointer_dragged)(void *self, int x, int y);
    /* Keys, the pointer and paints come only between these two. */
    void (*show_notify)(void *self);
    void (*hide_notify)(void *self);
    /* Before the first showing, and when full-screen mode changes the size. */
    void (*size_changed)(void *self, int width, int height);
} midp_canvas_callbacks;

/* A canvas that the midlet owns. `callbacks` is copied, and each is given `self`. */
MIDP_API midp_canvas *midp_canvas_new(const midp_canvas_callbacks *callbacks, void *self);

/* Asks for a paint, which comes later. Requests merge. Does nothing while hidden. */
MIDP_API void midp_canvas_repaint(midp_canvas *canvas);

/* The same for a part. The paint's clip is the box around all the parts that were asked for. */
MIDP_API void midp_canvas_repaint_region(midp_canvas *canvas, int x, int y, int width, int height);

/*
 * Returns once any pending paint is done, which may mean waiting for the next picture's time.
 * Inside paint it does nothing.
 */
MIDP_API void midp_canvas_service_repaints(midp_canvas *canvas);

/* Takes the command bar's room where the handset allows. Elsewhere the bar stays. */
MIDP_API void midp_canvas_set_full_screen_mode(midp_canvas *canvas, bool full_screen);

/* The MIDP_ACTION of a key, or 0. IllegalArgumentException for a code that no key has. */
MIDP_API int midp_canvas_get_game_action(const midp_canvas *canvas, int key_code);

/* A key with that MIDP_ACTION. IllegalArgumentException for anything else. */
MIDP_API int midp_canvas_get_key_code(const midp_canvas *canvas, int game_action);

/* A key's name, as static text. IllegalArgumentException for a code that no key has. */
MIDP_API const char *midp_canvas_get_key_name(const midp_canvas *canvas, int key_code);

/* True if the handset has a pointer. */
MIDP_API bool midp_canvas_has_pointer_events(const midp_canvas *canvas);

/* True if the handset reports drags, as every one with a pointer does. */
MIDP_API bool midp_canvas_has_pointer_motion_events(const midp_canvas *canvas);

/* True if a held key gives key_repeated. */
MIDP_API bool midp_canvas_has_repeat_events(const midp_canvas *canvas);

/* Always true: a picture is shown only once its paint has returned. */
MIDP_API bool midp_canvas_is_double_buffered(const midp_canvas *canvas);

/* The displayable as a Canvas, or NULL if it is not one. */
MIDP_API midp_canvas *midp_as_canvas(const midp_displayable *displayable);

MIDP_END_DECLS

/* Inherited from Displayable. */
#define midp_canvas_add_command midp_displayable_add_command
#define midp_canvas_remove_command midp_displayable_remove_command
#define midp_canvas_set_command_listener midp_displayable_set_command_listener
#define midp_canvas_get_width midp_displayable_get_width
#define midp_canvas_get_height midp_displayable_get_height
#define midp_canvas_is_shown midp_displayable_is_shown
#define midp_canvas_set_title midp_displayable_set_title
#define midp_canvas_get_title midp_displayable_get_title

#ifndef __cplusplus
MIDP_DEFINE_UPCAST(midp_canvas)
/* clang-format off */
#define MIDP_UPCAST_CANVAS(x) _Generic((x),                                                        \
    MIDP_ACCEPT(midp_canvas, midp_canvas),                                                         \
    MIDP_ACCEPT(midp_game_canvas, midp_canvas),                                                    \
    MIDP_ACCEPT(midp_full_canvas, midp_canvas),                                                    \
    MIDP_ACCEPT(void, midp_canvas))(x)
/* clang-format on */

#define midp_as_canvas(d) midp_as_canvas(midp_as_displayable(d))
#define midp_canvas_repaint(c) midp_canvas_repaint(MIDP_UPCAST_CANVAS(c))
#define midp_canvas_repaint_region(c, ...)                                                         \
    midp_canvas_repaint_region(MIDP_UPCAST_CANVAS(c), __VA_ARGS__)
#define midp_canvas_service_repaints(c) midp_canvas_service_repaints(MIDP_UPCAST_CANVAS(c))
#define midp_canvas_set_full_screen_mode(c, ...)                                                   \
    midp_canvas_set_full_screen_mode(MIDP_UPCAST_CANVAS(c), __VA_ARGS__)
#define midp_canvas_get_game_action(c, ...)                                                        \
    midp_canvas_get_game_action(MIDP_UPCAST_CANVAS(c), __VA_ARGS__)
#define midp_canvas_get_key_code(c, ...)                                                           \
    midp_canvas_get_key_code(MIDP_UPCAST_CANVAS(c), __VA_ARGS__)
#define midp_canvas_get_key_name(c, ...)                                                           \
    midp_canvas_get_key_name(MIDP_UPCAST_CANVAS(c), __VA_ARGS__)
#define midp_canvas_has_pointer_events(c) midp_canvas_has_pointer_events(MIDP_UPCAST_CANVAS(c))
#define midp_canvas_has_pointer_motion_events(c)                                                   \
    midp_canvas_has_pointer_motion_events(MIDP_UPCAST_CANVAS(c))
#define midp_canvas_has_repeat_events(c) midp_canvas_has_repeat_events(MIDP_UPCAST_CANVAS(c))
#define midp_canvas_is_double_buffered(c) midp_canvas_is_double_buffered(MIDP_UPCAST_CANVAS(c))
#endif

#endif
