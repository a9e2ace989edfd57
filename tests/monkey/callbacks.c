/* The runtime is at its weakest while it calls the midlet back, so the monkey goes on in there. */
#include <string.h>

#include "core/rules.h"
#include "monkey.h"

static int calls_left;

void allow_callbacks(int budget)
{
    calls_left = budget;
}

/* A function from near `name` in the headers is likely to touch what the caller is working on. */
static const api_function *pick_function_near(const char *name)
{
    enum { REACH = 40 };
    int index = 0;
    while (!strstr(api_functions[index].name, name))
        index++;
    index += pick_below(pick_below(4) ? REACH : api_function_count);
    return &api_functions[index % api_function_count];
}

static void meddle(const char *name, void *subject)
{
    for (int i = pick_below(4); i > 0 && calls_left > 0; i--) {
        calls_left--;
        if (pick_below(4) == 0)
            midp_release(subject && pick_bool() ? subject : pick_releasable());
        else
            call_wildly(pick_function_near(name));
    }
    if (cb_has_java_rules && pick_below(8) == 0)
        MIDP_THROW_NEW(midp_io_exception, "from a callback");
}

void monkey_runnable(void *self)
{
    (void)self;
    /* Or else a timer that is years behind would take most of the test's time. */
    if (calls_left == 0)
        midp_thread_sleep(1);
    meddle(pick_bool() ? "thread_start" : "timer_new", NULL);
}

void monkey_collision_listener(void *self, int a, int b)
{
    (void)self, (void)a, (void)b;
    meddle("collision_world_new", NULL);
}

void monkey_command_listener(void *self, midp_command *command, midp_displayable *displayable)
{
    (void)self;
    meddle("display_set_current", pick_bool() ? (void *)command : displayable);
}

void monkey_item_command_listener(void *self, midp_command *command, midp_item *item)
{
    (void)self;
    meddle("form_new", pick_bool() ? (void *)command : item);
}

void monkey_item_state_listener(void *self, midp_item *item)
{
    (void)self;
    meddle("form_new", item);
}

void monkey_player_listener(void *self, midp_player *player, const char *event, void *data)
{
    (void)self, (void)data;
    remember(KIND_TEXT, event);
    meddle("player_realize", player);
}

void monkey_sound_listener(void *self, midp_sound *sound, int event)
{
    (void)self, (void)event;
    meddle("sound_new", sound);
}

void monkey_gesture_listener(void *self, void *canvas, midp_gesture_interactive_zone *zone,
                             midp_gesture_event *event)
{
    (void)self, (void)event;
    meddle("gesture_interactive_zone_new", pick_bool() ? canvas : zone);
}

void monkey_text_editor_listener(void *self, midp_text_editor *editor, int actions)
{
    (void)self, (void)actions;
    meddle("text_editor_create", editor);
}

int monkey_obstacle_counter(void *self, midp_box box)
{
    (void)self, (void)box;
    return pick_int();
}

bool monkey_record_filter(void *self, const int8_t *candidate, int count)
{
    (void)self;
    meddle("record_store_open", NULL);
    return count == 0 || candidate[count - 1] % 4 != 0;
}

/* No order at all, which a sort must survive. */
int monkey_record_comparator(void *self, const int8_t *first, int first_count, const int8_t *second,
                             int second_count)
{
    (void)self;
    meddle("record_store_open", NULL);
    if (first_count > 0 && second_count > 0 && pick_bool())
        return first[first_count - 1] - second[second_count - 1];
    return pick_int();
}

static void on_record(void *self, midp_record_store *store, int record_id)
{
    (void)self, (void)record_id;
    meddle("record_store_open", store);
}

const midp_record_listener monkey_record_listener = {on_record, on_record, on_record};

static void on_cycle(void *self, int delta_ms)
{
    (void)self, (void)delta_ms;
    meddle("actor_new", NULL);
}

static void on_render(void *self, midp_graphics *g)
{
    (void)self;
    meddle("actor_new", g);
}

const midp_actor_callbacks monkey_actor_callbacks = {on_cycle, on_render};

static void on_layer_paint(void *self, midp_graphics *g)
{
    (void)self;
    meddle("layer_set_position", g);
}

const midp_layer_callbacks monkey_layer_callbacks = {on_layer_paint};

static void on_paint(void *self, midp_graphics *g)
{
    (void)self;
    meddle(pick_bool() ? "canvas_new" : "game_canvas_new", g);
}

static void on_notice(void *self)
{
    (void)self;
    meddle("display_set_current", midp_display_get_current());
}

static void on_key(void *self, int key_code)
{
    (void)key_code;
    on_notice(self);
}

static void on_pair(void *self, int x, int y)
{
    (void)x, (void)y;
    on_notice(self);
}

const midp_canvas_callbacks monkey_canvas_callbacks = {
    on_paint, on_key, on_key, on_key, on_pair, on_pair, on_pair, on_notice, on_notice, on_pair,
};

static void on_item_notice(void *self)
{
    (void)self;
    meddle(pick_bool() ? "form_new" : "custom_item_new", NULL);
}

static int give_size(void *self)
{
    on_item_notice(self);
    return pick_extent();
}

static int give_side(void *self, int other_side)
{
    (void)other_side;
    return give_size(self);
}

static void on_item_paint(void *self, midp_graphics *g, int width, int height)
{
    (void)g, (void)width, (void)height;
    on_item_notice(self);
}

static bool on_traverse(void *self, int direction, int width, int height, int *visible, int count)
{
    (void)direction, (void)width, (void)height;
    visible[pick_below(count)] = pick_int();
    on_item_notice(self);
    return pick_bool();
}

const midp_custom_item_callbacks monkey_custom_item_callbacks = {
    give_size,      give_size,      give_side,      give_side, on_item_paint, on_traverse,
    on_item_notice, on_key,         on_key,         on_key,    on_pair,       on_pair,
    on_pair,        on_item_notice, on_item_notice, on_pair,
};
const midp_thread_callbacks monkey_thread_callbacks = {monkey_runnable};

static int read_byte(void *self)
{
    (void)self;
    meddle("input_stream_new", NULL);
    return pick_below(20) - 1;
}

static void write_byte(void *self, int value)
{
    (void)self, (void)value;
    meddle("output_stream_new", NULL);
}

static int next_bits(void *self, int bits)
{
    (void)self;
    meddle("random_new", NULL);
    return pick_below(1 << (bits < 8 ? bits : 8));
}

static const char *get_message(void *self)
{
    (void)self;
    meddle("exception_new", NULL);
    return pick_bool() ? "overridden" : NULL;
}

const midp_exception_callbacks monkey_exception_callbacks = {.get_message = get_message};
const midp_input_stream_callbacks monkey_input_stream_callbacks = {.read = read_byte};
const midp_output_stream_callbacks monkey_output_stream_callbacks = {.write = write_byte};
const midp_random_callbacks monkey_random_callbacks = {.next = next_bits};
