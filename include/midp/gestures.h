/*
 * com.nokia.mid.ui.gestures: taps, drags and flicks on a Canvas, which still gets its pointer
 * events first. A gesture goes to each zone that asked for its type and holds the place it began.
 */
#ifndef MIDP_GESTURES_H
#define MIDP_GESTURES_H

#include <midp/canvas.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_gesture_interactive_zone);
MIDP_CLASS(midp_gesture_event);

/* The types combine with `|`. A pinch, a double tap and a repeated press are never sent. */
enum {
    MIDP_GESTURE_TAP = 1,
    MIDP_GESTURE_LONG_PRESS = 2, /* 500 ms without moving */
    MIDP_GESTURE_DRAG = 4,
    MIDP_GESTURE_DROP = 8,
    MIDP_GESTURE_FLICK = 0x10, /* a drag that ends at 400 pixels a second or more */
    MIDP_GESTURE_LONG_PRESS_REPEATED = 0x20,
    MIDP_GESTURE_PINCH = 0x40,
    MIDP_GESTURE_DOUBLE_TAP = 0x80,
    MIDP_GESTURE_RECOGNITION_START = 0x4000,
    MIDP_GESTURE_RECOGNITION_END = 0x8000,
    MIDP_GESTURE_ALL = 0xC0FF
};

/* GestureListener.gestureAction. `canvas` is the midp_canvas. All three objects are lent. */
typedef void (*midp_gesture_listener)(void *self, void *canvas, midp_gesture_interactive_zone *zone,
                                      midp_gesture_event *event);

/*
 * A zone of the midlet's own that covers everything, and asks for those types of gesture. An
 * unknown type is an IllegalArgumentException.
 */
MIDP_API midp_gesture_interactive_zone *midp_gesture_interactive_zone_new(int gestures);

/* The types that it asks for. Setting them fails as `new` does. */
MIDP_API int midp_gesture_interactive_zone_get_gestures(const midp_gesture_interactive_zone *zone);
MIDP_API midp_status midp_gesture_interactive_zone_set_gestures(midp_gesture_interactive_zone *zone,
                                                                int gestures);

/* The part of the Canvas that it covers. A negative size is an IllegalArgumentException. */
MIDP_API midp_status midp_gesture_interactive_zone_set_rectangle(
    midp_gesture_interactive_zone *zone, int x, int y, int width, int height);

/* True if all of those types are ever sent. */
MIDP_API bool midp_gesture_interactive_zone_is_supported(int gestures);

/* Adds a zone and keeps it alive. False if it is there already. */
MIDP_API bool midp_gesture_registration_manager_register(midp_canvas *canvas,
                                                         midp_gesture_interactive_zone *zone);

/* Remove one zone, if it is there, or all of them. */
MIDP_API void midp_gesture_registration_manager_unregister(midp_canvas *canvas,
                                                           midp_gesture_interactive_zone *zone);
MIDP_API void midp_gesture_registration_manager_unregister_all(midp_canvas *canvas);

/* Replaces the Canvas's one listener. NULL removes it. */
MIDP_API void midp_gesture_registration_manager_set_listener(midp_canvas *canvas,
                                                             midp_gesture_listener listener,
                                                             void *self);

/* The gesture's type, and where the pointer went down. */
MIDP_API int midp_gesture_event_get_type(const midp_gesture_event *event);
MIDP_API int midp_gesture_event_get_start_x(const midp_gesture_event *event);
MIDP_API int midp_gesture_event_get_start_y(const midp_gesture_event *event);

/* How far a drag has gone since the one before. */
MIDP_API int midp_gesture_event_get_drag_distance_x(const midp_gesture_event *event);
MIDP_API int midp_gesture_event_get_drag_distance_y(const midp_gesture_event *event);

/* A flick's speed in pixels a second, and its angle in radians, clockwise from the right. */
MIDP_API int midp_gesture_event_get_flick_speed(const midp_gesture_event *event);
MIDP_API int midp_gesture_event_get_flick_speed_x(const midp_gesture_event *event);
MIDP_API int midp_gesture_event_get_flick_speed_y(const midp_gesture_event *event);
MIDP_API float midp_gesture_event_get_flick_direction(const midp_gesture_event *event);

MIDP_END_DECLS

#endif
