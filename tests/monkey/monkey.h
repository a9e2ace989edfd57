/* What the generated calls are made of. Every choice follows from the seed. */
#ifndef TESTS_MONKEY_H
#define TESTS_MONKEY_H

#include <midp/midp.h>

#include "base/log.h"

/* The kinds of pointer that the monkey remembers. generate.py numbers the classes. */
enum { KIND_NONE, KIND_TEXT, KIND_VALUE, KIND_ARRAY, KIND_FIRST_CLASS };

/* From generate.py. */
typedef struct {
    const char *name;
    void (*call)(void);
    int result_kind;
    int object_count; /* among its parameters */
} api_function;

extern const api_function api_functions[];
extern const int api_function_count;
bool is_kind_of(int kind, int wanted);

/* values.c: arguments. Tame ones are likely to be accepted, so that calls get somewhere. */
void seed_monkey(uint64_t seed);
int pick_below(int limit);
void call_tamely(const api_function *function);
void call_wildly(const api_function *function);
bool pick_wild(void);
bool pick_null(void);

bool pick_bool(void);
int pick_int(void);
int pick_extent(void);
int pick_constant(const int *constants, int count);
#define PICK_CONSTANT(...)                                                                         \
    pick_constant((const int[]){__VA_ARGS__}, CB_COUNT(((const int[]){__VA_ARGS__})))
int64_t pick_long(void);
uint16_t pick_char(void);
double pick_double(void);
size_t pick_size(void);
size_t pick_small_size(void);
midp_box pick_box(void);
midp_circle pick_circle(void);
const char *pick_text(void);
midp_class *pick_class(void);

/* buffers.c: memory that lasts until free_buffers. A `count` is never more than is there. */
void *pick_room(size_t size);
midp_mover *pick_mover(void);
void *pick_elements(int *count, size_t size);
void *pick_bytes(int *count);
bool *pick_flags(int *count);
int *pick_ints(int *count);
int *pick_lengths(int *count);
const char **pick_texts(int *count);
void *pick_objects(int *count, int kind);
void free_buffers(void);

/* objects.c: what earlier calls returned, for as long as it is not freed memory. */
void remember(int kind, const void *pointer);
void *pick_of_kind(int kind);
void *pick_object(int kind);
void *pick_releasable(void);
void *pick_anything(void);
void forget_everything(void);

/* Has the object parameter with that index, in the next call, be `object`. */
void plant_object(int index, void *object);

/* callbacks.c: each makes a few more calls, while `budget` lasts. */
void allow_callbacks(int budget);
void monkey_runnable(void *self);
void monkey_collision_listener(void *self, int a, int b);
void monkey_command_listener(void *self, midp_command *command, midp_displayable *displayable);
void monkey_item_command_listener(void *self, midp_command *command, midp_item *item);
void monkey_item_state_listener(void *self, midp_item *item);
void monkey_player_listener(void *self, midp_player *player, const char *event, void *data);
void monkey_sound_listener(void *self, midp_sound *sound, int event);
void monkey_gesture_listener(void *self, void *canvas, midp_gesture_interactive_zone *zone,
                             midp_gesture_event *event);
void monkey_text_editor_listener(void *self, midp_text_editor *editor, int actions);
int monkey_obstacle_counter(void *self, midp_box box);
bool monkey_record_filter(void *self, const int8_t *candidate, int count);
int monkey_record_comparator(void *self, const int8_t *first, int first_count, const int8_t *second,
                             int second_count);
extern const midp_actor_callbacks monkey_actor_callbacks;
extern const midp_canvas_callbacks monkey_canvas_callbacks;
extern const midp_custom_item_callbacks monkey_custom_item_callbacks;
extern const midp_exception_callbacks monkey_exception_callbacks;
extern const midp_thread_callbacks monkey_thread_callbacks;
extern const midp_input_stream_callbacks monkey_input_stream_callbacks;
extern const midp_output_stream_callbacks monkey_output_stream_callbacks;
extern const midp_random_callbacks monkey_random_callbacks;
extern const midp_layer_callbacks monkey_layer_callbacks;
extern const midp_record_listener monkey_record_listener;

#endif
