/* The collector: what it must keep, what it must free, and how much room it may take. */
#include <midp/midp.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "core/collector.h"
#include "core/heap.h"
#include "run_midlet.h"
#include "support.h"

typedef struct Box {
    int value;
    struct Box *next;
} Box;
static midp_class Box_class = {.name = "Box", .size = sizeof(Box)};

static void play(midp_status (*start_app)(void *self), const char *expected)
{
    const test_run run = {.callbacks = {.start_app = start_app, .java_rules = true},
                          .time = 2000,
                          .script = "300 command Go\n",
                          .is_strict = true};
    assert_int_equal(run_midlet(run), 0);
    assert_string_equal(trace_lines("* "), expected);
}

static Box *box_of(int value)
{
    Box *box = MIDP_NEW(Box);
    box->value = value;
    return box;
}

/* Collects, and then writes over whatever was freed. */
static void churn(void *self)
{
    (void)self;
    cb_collect();
    for (int i = 0; i < 3000; i++) {
        box_of(-1);
        memset(MIDP_NEW_ARRAY(int8_t, i), -1, (size_t)i);
        memset(MIDP_NEW_ARRAY(void *, i / 8), -1, (size_t)i / 8 * sizeof(void *));
    }
}

static void tell(void *box)
{
    churn(NULL);
    note("%d", ((Box *)box)->value);
}

static Box *in_a_static;

static void sleep_on_one(void *self)
{
    (void)self;
    Box *box = box_of(4);
    const int *end = MIDP_ARRAY_OF(int, 0, 0, 0, 5) + 4;
    const int *volatile past_the_end = end;
    midp_thread_sleep(10);
    note("%d %d", box->value, past_the_end[-1]);
}

static void tell_of_variables(void *self)
{
    Box **own = self, **from_malloc = (Box **)own[1];
    midp_thread_sleep(5);
    churn(NULL);
    note("%d %d %d", in_a_static->next->value, own[0]->value, (*from_malloc)->value);
    midp_root_remove(from_malloc);
    free(from_malloc);
    in_a_static = NULL;
}

static midp_status keep_in_variables(void *self)
{
    Box **own = self, **from_malloc = malloc(sizeof *from_malloc);
    in_a_static = box_of(0);
    in_a_static->next = box_of(1);
    own[0] = box_of(2);
    own[1] = (Box *)from_malloc;
    *from_malloc = box_of(3);
    midp_root_add(from_malloc, sizeof *from_malloc);
    midp_thread_start(sleep_on_one, NULL);
    midp_thread_start(tell_of_variables, self);
    return MIDP_OK;
}

static void test_variables_of_every_kind_keep_objects(void **state)
{
    (void)state;
    play(keep_in_variables, "5 * 1 2 3\n10 * 4 5\n");
}

static void tell_of_command(void *box, midp_command *command, midp_displayable *screen)
{
    churn(NULL);
    note("%d %s %s", ((Box *)box)->value, midp_command_get_label(command),
         midp_displayable_get_title(screen));
}

static void tell_of_sound(void *box, midp_player *player, const char *event, void *data)
{
    (void)player;
    if (event != MIDP_PLAYER_LISTENER_END_OF_MEDIA)
        return;
    tell(box);
    note("%s %lld", midp_object_to_string(MIDP_CAST(midp_long, data)), (long long)*(int64_t *)data);
}

static void step_once(void *box)
{
    midp_game_thread_stop();
    tell(box);
}

static midp_status leave_to_the_runtime(void *self)
{
    (void)self;
    midp_thread_start(churn, NULL);
    midp_display_call_serially(tell, box_of(1));
    midp_game_thread_start(10, step_once, box_of(2));
    midp_timer_schedule(midp_timer_new(), midp_timer_task_new(tell, box_of(3)), 100);

    midp_form *form = midp_form_new("Title");
    midp_form_add_command(form, midp_command_new("Go", MIDP_COMMAND_OK, 1));
    midp_form_set_command_listener(form, tell_of_command, box_of(4));
    midp_display_set_current(form);

    midp_player *player = midp_manager_create_player_from_locator(MIDP_MANAGER_TONE_DEVICE_LOCATOR);
    midp_player_realize(player);
    midp_tone_control_set_sequence(midp_player_get_tone_control(player), (int8_t[]){-2, 1, 60, 16},
                                   4);
    midp_player_add_player_listener(player, tell_of_sound, box_of(5));
    midp_player_start(player);
    return MIDP_OK;
}

static void test_the_runtime_keeps_what_it_was_given(void **state)
{
    (void)state;
    play(leave_to_the_runtime,
         "0 * 1\n0 * 2\n100 * 3\n300 * 4 Go Title\n500 * 5\n500 * 500000 500000\n");
}

static void nap(void *self)
{
    (void)self;
    midp_thread_sleep(50);
}

static void sleep_long(void *self)
{
    (void)self;
    midp_thread_sleep(200);
}

static void nap_and_churn(void *self)
{
    midp_thread_sleep(10);
    churn(self);
}

static void nap_and_start(void *self)
{
    (void)self;
    midp_thread_sleep(10);
    midp_thread_start(tell, box_of(1));
}

static midp_status schedule_among_sleepers(void *self)
{
    (void)self;
    midp_timer_schedule(midp_timer_new(), midp_timer_task_new(tell, box_of(2)), 100);
    midp_thread_start(nap_and_start, NULL);
    midp_thread_start(nap_and_churn, NULL);
    midp_thread_start(nap, NULL);
    midp_thread_start(nap, NULL);
    midp_thread_start(sleep_long, NULL);
    return MIDP_OK;
}

static void test_an_alarm_keeps_its_object_wherever_it_is_in_the_agenda(void **state)
{
    (void)state;
    play(schedule_among_sleepers, "10 * 1\n100 * 2\n");
}

static void use_many_monitors(void *self)
{
    (void)self;
    enum { COUNT = 1000 };
    void **locks = MIDP_NEW_ARRAY(void *, COUNT);
    for (int i = 0; i < COUNT; i++)
        midp_monitor_enter(locks[i] = MIDP_NEW_ARRAY(int8_t, 4000));
    for (int i = 0; i < COUNT; i++)
        midp_monitor_exit(locks[i]);
    memset(locks, 0, COUNT * sizeof *locks);
}

static midp_status synchronize_and_drop(void *self)
{
    (void)self;
    midp_thread_start(use_many_monitors, NULL);
    midp_thread_sleep(10);
    cb_collect();
    note("%d", cb_heap_measure().live < 1 << 20);
    return MIDP_OK;
}

static void test_a_monitor_that_was_left_keeps_nothing(void **state)
{
    (void)state;
    play(synchronize_and_drop, "10 * 1\n");
}

static bool tell_of_record(void *self, const int8_t *bytes, int count)
{
    churn(self);
    note("%s %d %d", midp_class_get_name(midp_object_get_class(bytes)), midp_array_length(bytes),
         bytes[count - 1]);
    return true;
}

static midp_status filter_records(void *self)
{
    (void)self;
    midp_record_store *store = midp_record_store_open_record_store("kept", true);
    midp_record_store_add_record(store, (int8_t[]){1, 2}, 2, 0, 2);
    midp_record_store_add_record(store, (int8_t[]){3, 4, 5}, 3, 0, 3);
    midp_record_store_enumerate_records(store, tell_of_record, NULL, NULL, false);
    return MIDP_OK;
}

static void test_a_filter_gets_each_record_as_an_array(void **state)
{
    (void)state;
    if (!HAVE_SQLITE)
        skip();
    play(filter_records, "0 * [B 2 2\n0 * [B 3 5\n");
}

static void make_one_of_each(int number)
{
    midp_image *image = midp_image_create_image_with_size(64, 64);
    midp_vector *vector = midp_vector_new();
    midp_vector_add_element(vector, vector);
    midp_vector_add_element(vector, midp_image_get_graphics(image));
    midp_vector_add_element(vector, midp_string_intern(midp_string_value_of_int(number)));
    midp_hashtable_put(midp_hashtable_new(), midp_long_new(number), midp_vector_elements(vector));
    midp_layer_manager_append(midp_layer_manager_new(), midp_sprite_new(image));
    midp_form_append_image(midp_form_new("form"), image);
    midp_data_output_stream_write_int(
        midp_data_output_stream_new(midp_byte_array_output_stream_new()), number);
    midp_manager_create_player_from_locator(MIDP_MANAGER_TONE_DEVICE_LOCATOR);
    midp_timer_task_new(tell, midp_timer_new());
    MIDP_SYNCHRONIZED(midp_random_new());
}

static midp_status make_garbage(void *self)
{
    (void)self;
    for (int i = 0; i < 3000; i++)
        make_one_of_each(i);
    cb_collect();
    const cb_heap_figures heap = cb_heap_measure();
    note("%d %d", heap.live < 400 << 10, heap.resident < 4 << 20);
    return MIDP_OK;
}

static void test_every_kind_of_object_is_freed(void **state)
{
    (void)state;
    play(make_garbage, "0 * 1 1\n");
}

static midp_status grow_and_shrink(void *self)
{
    (void)self;
    enum { SLOTS = 4096 };
    int8_t **kept = MIDP_NEW_ARRAY(int8_t *, SLOTS);
    int *lengths = MIDP_NEW_ARRAY(int, SLOTS), damaged = 0, too_large = 0;
    uint64_t seed = 16;
    for (int i = 0; i < 40000; i++) {
        const int slot = test_random_between(&seed, 0, SLOTS - 1), length = lengths[slot];
        for (int at = 0; at < length; at += 7)
            damaged += kept[slot][at] != (int8_t)slot;
        lengths[slot] = test_random_between(&seed, 0, 1 << test_random_between(&seed, 2, 15));
        kept[slot] = MIDP_NEW_ARRAY(int8_t, lengths[slot]);
        for (int at = 0; at < lengths[slot]; at += 7)
            damaged += kept[slot][at] != 0;
        memset(kept[slot], slot, (size_t)lengths[slot]);
        too_large += cb_heap_measure().resident > 2 * cb_heap_measure().live + (4 << 20);
    }
    const bool was_large = cb_heap_measure().resident > 8 << 20;
    memset(kept, 0, SLOTS * sizeof *kept);
    cb_collect();
    note("%d %d %d %d", damaged, too_large, was_large, cb_heap_measure().resident < 4 << 20);
    return MIDP_OK;
}

static void test_the_heap_follows_what_is_live_whatever_the_sizes(void **state)
{
    (void)state;
    play(grow_and_shrink, "0 * 0 0 1 1\n");
}

static void hoard(midp_vector *vector, int length)
{
    MIDP_TRY {
        for (;;)
            midp_vector_add_element(vector, MIDP_NEW_ARRAY(int8_t, length));
    }
    MIDP_CATCH (midp_out_of_memory_error, e) {
    }
    MIDP_END_TRY;
}

static midp_status run_out(void *self)
{
    (void)self;
    midp_vector *vector = midp_vector_new_with_capacity(100000);
    for (int round = 0; round < 2; round++) {
        hoard(vector, 1 << 20);
        const int mebibytes = midp_vector_size(vector);
        /* Down to the last cell, so that there is no room for the error itself. */
        for (int length = 1 << 14; length > 0; length /= 2)
            hoard(vector, length);
        midp_vector_remove_all_elements(vector);
        note("%d %s", mebibytes > 240 && mebibytes < 256, midp_string_concat("went", " on"));
    }
    hoard(vector, INT32_MAX);
    return MIDP_OK;
}

static void test_a_full_heap_is_an_error_that_can_be_survived(void **state)
{
    (void)state;
    play(run_out, "0 * 1 went on\n0 * 1 went on\n");
}

static midp_status ask_for_too_many_rows(void *self)
{
    (void)self;
    MIDP_TRY {
        MIDP_NEW_ARRAY_3D(int, 50000, 255, 1);
    }
    MIDP_CATCH (midp_out_of_memory_error, e) {
        note("%d", (int)cb_heap_measure().collections);
    }
    MIDP_END_TRY;
    note("%d", midp_array_length(MIDP_NEW_ARRAY_3D(int, 0, INT32_MAX, INT32_MAX)));
    return MIDP_OK;
}

static void test_a_table_that_cannot_fit_is_refused_at_once(void **state)
{
    (void)state;
    play(ask_for_too_many_rows, "0 * 0\n0 * 0\n");
}

static midp_status lengthen_text(void *self)
{
    (void)self;
    const char *text = "";
    for (int i = 0; i < 17000; i++)
        text = midp_string_concat(text, "x");
    note("%d %d", midp_string_length(text), cb_heap_measure().resident < 4 << 20);
    return MIDP_OK;
}

static void test_text_that_keeps_growing_leaves_nothing_behind(void **state)
{
    (void)state;
    play(lengthen_text, "0 * 17000 1\n");
}

static bool collects_between;

static midp_status show_hashes(void *self)
{
    for (int i = 0; i < 3; i++) {
        if (collects_between)
            churn(NULL);
        note("%s %d", midp_object_to_string(box_of(i)), midp_object_hash_code(self));
    }
    return MIDP_OK;
}

static void test_identity_hashes_do_not_depend_on_collections(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks = {.start_app = show_hashes, .java_rules = true}});
    char *first = strdup(trace_lines("* "));
    assert_int_equal(trace_count("* Box@"), 3);
    collects_between = true;
    play(show_hashes, first);
    free(first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_variables_of_every_kind_keep_objects),
        cmocka_unit_test(test_the_runtime_keeps_what_it_was_given),
        cmocka_unit_test(test_an_alarm_keeps_its_object_wherever_it_is_in_the_agenda),
        cmocka_unit_test(test_a_monitor_that_was_left_keeps_nothing),
        cmocka_unit_test(test_a_filter_gets_each_record_as_an_array),
        cmocka_unit_test(test_every_kind_of_object_is_freed),
        cmocka_unit_test(test_the_heap_follows_what_is_live_whatever_the_sizes),
        cmocka_unit_test(test_a_full_heap_is_an_error_that_can_be_survived),
        cmocka_unit_test(test_a_table_that_cannot_fit_is_refused_at_once),
        cmocka_unit_test(test_text_that_keeps_growing_leaves_nothing_behind),
        cmocka_unit_test(test_identity_hashes_do_not_depend_on_collections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
