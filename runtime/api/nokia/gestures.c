#include <midp/gestures.h>

#include <midp/math.h>
#include <midp/mathfp.h>
#include <stdlib.h>
#include <string.h>

#include "api/lcdui/display/attachment.h"
#include "api/lcdui/display/shown.h"
#include "core/agenda.h"
#include "core/events.h"
#include "core/exception.h"

enum { SLACK = 5, LONG_PRESS_MS = 500, FLICK_SPEED = 400, FLICK_ENDS_WITHIN_MS = 100 };

struct midp_gesture_interactive_zone {
    cb_object object;
    int gestures;
    cb_rect area;
};

typedef struct {
    int type, start_x, start_y, dx, dy, speed_x, speed_y;
} gesture;

struct midp_gesture_event {
    cb_object object;
    gesture is;
};

/* A Canvas has at most one, which stays until the Canvas goes. */
typedef struct {
    cb_attachment attachment;
    midp_gesture_interactive_zone **zones; /* held */
    int count, capacity;
    midp_gesture_listener listener;
    void *self;

    enum { LIFTED, STILL, HELD_LONG, DRAGGING } state;
    gesture so_far;
    int x, y;
    int64_t time; /* at which it was there */
} recogniser;

static void drop_zones(void *object)
{
    recogniser *own = object;
    while (own->count > 0)
        cb_drop(own->zones[--own->count]);
}

static const cb_class zone_class = {.name = "GestureInteractiveZone",
                                    .java = &midp_gesture_interactive_zone_class};
static const cb_class event_class = {.name = "GestureEvent", .java = &midp_gesture_event_class};
static const cb_class recogniser_class = {.name = "gesture recogniser", .finalize = drop_zones};

static void tell_zone(const recogniser *own, midp_gesture_interactive_zone *zone, gesture made)
{
    midp_gesture_event *event = cb_object_new_held(&event_class, sizeof *event);
    if (!event)
        return;
    event->is = made;
    cb_hold(zone);
    CB_CALLBACK(
        own->listener(own->self, midp_object_identity(own->attachment.canvas), zone, event));
    cb_drop(zone);
    cb_drop(event);
}

static void announce(recogniser *own, int type)
{
    own->so_far.type = type;
    for (int i = 0; i < own->count && own->listener; i++) {
        const cb_rect start =
            cb_rect_cut(own->zones[i]->area, own->so_far.start_x, own->so_far.start_y, 1, 1);
        if (own->zones[i]->gestures & type && !cb_rect_is_empty(start))
            tell_zone(own, own->zones[i], own->so_far);
    }
}

static recogniser *recogniser_on(const midp_canvas *canvas)
{
    cb_attachment *each = canvas ? canvas->attachments : NULL;
    while (each && !cb_is_instance(each, &recogniser_class))
        each = each->next;
    return (recogniser *)each;
}

static void deliver_long_press(const cb_event *event)
{
    (void)event;
    recogniser *own = recogniser_on(midp_as_canvas(cb_display_shown()));
    if (!own || own->state != STILL)
        return;
    own->state = HELD_LONG;
    announce(own, MIDP_GESTURE_LONG_PRESS);
}

static void post_long_press(void *context)
{
    (void)context;
    cb_events_post((cb_event){.deliver = deliver_long_press});
}

static cb_alarm long_press = {.ring = post_long_press, .is_background = true};

static int speed_of(const gesture *made)
{
    return (int)midp_math_sqrt((double)made->speed_x * made->speed_x +
                               (double)made->speed_y * made->speed_y);
}

static void note_place(recogniser *own, int x, int y)
{
    const int64_t elapsed = cb_max(1, cb_clock_now() - own->time);
    own->so_far.dx = x - own->x;
    own->so_far.dy = y - own->y;
    own->so_far.speed_x = (int)(own->so_far.dx * 1000 / elapsed);
    own->so_far.speed_y = (int)(own->so_far.dy * 1000 / elapsed);
    own->x = x;
    own->y = y;
    own->time = cb_clock_now();
}

static void follow_pointer(cb_attachment *self, cb_touch touch, int x, int y)
{
    recogniser *own = (recogniser *)self;
    const int slack = own->state == DRAGGING ? 0 : SLACK;
    if (touch == CB_PRESSED) {
        note_place(own, x, y);
        own->so_far = (gesture){.start_x = x, .start_y = y};
        own->state = STILL;
        cb_alarm_set(&long_press, cb_clock_after(LONG_PRESS_MS), CB_PHASE_WORK);
        announce(own, MIDP_GESTURE_RECOGNITION_START);
    } else if (own->state != LIFTED && (abs(x - own->x) > slack || abs(y - own->y) > slack)) {
        note_place(own, x, y);
        own->state = DRAGGING;
        announce(own, MIDP_GESTURE_DRAG);
    }
    if (touch != CB_RELEASED || own->state == LIFTED)
        return;
    const bool is_flick =
        cb_clock_now() - own->time <= FLICK_ENDS_WITHIN_MS && speed_of(&own->so_far) >= FLICK_SPEED;
    const int ending = own->state == STILL       ? MIDP_GESTURE_TAP
                       : own->state == HELD_LONG ? 0
                       : is_flick                ? MIDP_GESTURE_FLICK
                                                 : MIDP_GESTURE_DROP;
    own->state = LIFTED;
    announce(own, ending);
    announce(own, MIDP_GESTURE_RECOGNITION_END);
}

/* It is made when it is first needed. NULL after refusing `function`. */
static recogniser *recogniser_for(const char *function, midp_canvas *canvas)
{
    static const cb_attachment_methods methods = {.pointer = follow_pointer};
    if (!cb_check(function, canvas, &cb_canvas_class))
        return NULL;
    recogniser *own = recogniser_on(canvas);
    if (!own && (own = cb_object_new_held(&recogniser_class, sizeof *own))) {
        own->attachment.methods = &methods;
        cb_attachment_move(&own->attachment, canvas);
        cb_drop(own);
    }
    return own;
}

static int index_of(const recogniser *own, const midp_gesture_interactive_zone *zone)
{
    int index = own->count - 1;
    while (index >= 0 && own->zones[index] != zone)
        index--;
    return index;
}

bool midp_gesture_registration_manager_register(midp_canvas *canvas,
                                                midp_gesture_interactive_zone *zone)
{
    recogniser *own = recogniser_for(__func__, canvas);
    if (!own || !CB_CHECK(zone, zone_class) || index_of(own, zone) >= 0)
        return false;
    midp_gesture_interactive_zone **zones =
        cb_reserve(own, own->zones, &own->capacity, own->count + 1, sizeof zone);
    if (zones) {
        own->zones = zones;
        zones[own->count++] = cb_hold(zone);
    }
    return zones != NULL;
}

void midp_gesture_registration_manager_unregister(midp_canvas *canvas,
                                                  midp_gesture_interactive_zone *zone)
{
    recogniser *own = recogniser_for(__func__, canvas);
    const int index = own && CB_CHECK(zone, zone_class) ? index_of(own, zone) : -1;
    if (index < 0)
        return;
    memmove(&own->zones[index], &own->zones[index + 1],
            (size_t)(--own->count - index) * sizeof zone);
    cb_drop(zone);
}

void midp_gesture_registration_manager_unregister_all(midp_canvas *canvas)
{
    recogniser *own = recogniser_for(__func__, canvas);
    if (own)
        drop_zones(own);
}

void midp_gesture_registration_manager_set_listener(midp_canvas *canvas,
                                                    midp_gesture_listener listener, void *self)
{
    recogniser *own = recogniser_for(__func__, canvas);
    if (!own)
        return;
    own->listener = listener;
    own->self = self;
}

midp_gesture_interactive_zone *midp_gesture_interactive_zone_new(int gestures)
{
    midp_gesture_interactive_zone *zone = cb_object_new(&zone_class, sizeof *zone);
    if (!zone || midp_gesture_interactive_zone_set_gestures(zone, gestures) != MIDP_OK) {
        midp_release(zone);
        return NULL;
    }
    zone->area = (cb_rect){0, 0, CB_SCREEN_MAX, CB_SCREEN_MAX};
    return zone;
}

int midp_gesture_interactive_zone_get_gestures(const midp_gesture_interactive_zone *zone)
{
    return CB_CHECK(zone, zone_class) ? zone->gestures : 0;
}

midp_status midp_gesture_interactive_zone_set_gestures(midp_gesture_interactive_zone *zone,
                                                       int gestures)
{
    if (!CB_CHECK(zone, zone_class))
        return midp_last_error();
    if (gestures & ~MIDP_GESTURE_ALL)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "0x%x is not a set of gestures",
                       (unsigned)gestures);
    zone->gestures = gestures;
    return MIDP_OK;
}

midp_status midp_gesture_interactive_zone_set_rectangle(midp_gesture_interactive_zone *zone, int x,
                                                        int y, int width, int height)
{
    if (!CB_CHECK(zone, zone_class))
        return midp_last_error();
    if (width < 0 || height < 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%dx%d is not a size", width, height);
    zone->area = cb_rect_cut((cb_rect){0, 0, CB_SCREEN_MAX, CB_SCREEN_MAX}, x, y, width, height);
    return MIDP_OK;
}

bool midp_gesture_interactive_zone_is_supported(int gestures)
{
    const int never =
        MIDP_GESTURE_LONG_PRESS_REPEATED | MIDP_GESTURE_PINCH | MIDP_GESTURE_DOUBLE_TAP;
    return gestures != 0 && !(gestures & (never | ~MIDP_GESTURE_ALL));
}

static gesture gesture_of(const char *function, const midp_gesture_event *event)
{
    return cb_check(function, event, &event_class) ? event->is : (gesture){0};
}

int midp_gesture_event_get_flick_speed(const midp_gesture_event *event)
{
    const gesture made = gesture_of(__func__, event);
    return speed_of(&made);
}

float midp_gesture_event_get_flick_direction(const midp_gesture_event *event)
{
    const gesture made = gesture_of(__func__, event);
    return (float)midp_mathfp_atan2_correct(made.speed_y, made.speed_x) / MIDP_MATHFP_ONE;
}

int midp_gesture_event_get_type(const midp_gesture_event *event)
{
    return gesture_of(__func__, event).type;
}

int midp_gesture_event_get_start_x(const midp_gesture_event *event)
{
    return gesture_of(__func__, event).start_x;
}

int midp_gesture_event_get_start_y(const midp_gesture_event *event)
{
    return gesture_of(__func__, event).start_y;
}

int midp_gesture_event_get_drag_distance_x(const midp_gesture_event *event)
{
    return gesture_of(__func__, event).dx;
}

int midp_gesture_event_get_drag_distance_y(const midp_gesture_event *event)
{
    return gesture_of(__func__, event).dy;
}

int midp_gesture_event_get_flick_speed_x(const midp_gesture_event *event)
{
    return gesture_of(__func__, event).speed_x;
}

int midp_gesture_event_get_flick_speed_y(const midp_gesture_event *event)
{
    return gesture_of(__func__, event).speed_y;
}
