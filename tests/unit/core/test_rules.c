/* Java's rules where they meet the phone. tests/e2e/twins has what can be compared with a JVM. */
#include <midp/midp.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/lifecycle.h"
#include "core/resources.h"
#include "core/scheduler.h"
#include "desktop/inspector/census.h"
#include "run_midlet.h"
#include "support.h"

static int play(midp_status (*start_app)(void *self), const char *script, bool is_strict)
{
    return run_midlet((test_run){.callbacks = {.start_app = start_app, .java_rules = true},
                                 .script = script,
                                 .time = 100,
                                 .is_strict = is_strict});
}

static void fail_as(void *name)
{
    note("%s", (const char *)name);
    MIDP_SYNCHRONIZED("lock");
    MIDP_THROW_NEW(midp_illegal_state_exception, name);
}

static void paint_and_fail(void *self, midp_graphics *g)
{
    (void)self, (void)g;
    fail_as((char[]){"paint"});
}

static void press_and_fail(void *canvas, int key_code)
{
    (void)key_code;
    midp_canvas_repaint(*(midp_canvas **)canvas);
    midp_canvas_service_repaints(*(midp_canvas **)canvas);
    fail_as((char[]){"key"});
}

static midp_status fail_everywhere(void *self)
{
    static char thread[] = "thread", call[] = "call", task[] = "task", step[] = "step";
    const midp_canvas_callbacks callbacks = {.paint = paint_and_fail,
                                             .key_pressed = press_and_fail};
    midp_display_set_current(*(midp_canvas **)self = midp_canvas_new(&callbacks, self));
    midp_thread_start(fail_as, thread);
    midp_display_call_serially(fail_as, call);
    midp_timer_schedule_with_period(midp_timer_new(), midp_timer_task_new(fail_as, task), 10, 10);
    return midp_game_thread_start(60, fail_as, step);
}

static void test_an_uncaught_exception_ends_only_its_thread_or_callback(void **state)
{
    (void)state;
    assert_int_equal(play(fail_everywhere, "30 tap FIRE\n", false), CB_EXIT_OK);
    assert_string_equal(trace_lines("* "), "0 * thread\n0 * call\n0 * step\n0 * paint\n10 * task\n"
                                           "30 * paint\n30 * key\n60 * step\n");
}

static midp_status catch_one_and_not_the_next(void *self)
{
    (void)self;
    MIDP_TRY {
        midp_image_get_width(NULL);
    }
    MIDP_CATCH (midp_null_pointer_exception, e) {
        note("caught");
    }
    MIDP_END_TRY;
    return (midp_status)MIDP_AT(MIDP_NEW_ARRAY(int, 2), 2);
}

static void test_strict_stops_only_at_an_uncaught_exception(void **state)
{
    (void)state;
    assert_int_equal(play(catch_one_and_not_the_next, NULL, true), CB_EXIT_MIDLET_FAILED);
    assert_string_equal(trace_lines("* "), "0 * caught\n");
    assert_non_null(strstr(
        cb_log_first_failure(),
        "stopped by --strict: uncaught in startApp: java.lang.ArrayIndexOutOfBoundsException: "
        "Index 2 out of bounds for length 2, at catch_one_and_not_the_next, line "));
}

static midp_status refuse(void *self)
{
    (void)self;
    MIDP_THROW_NEW(midp_midlet_state_change_exception, NULL);
}

static void test_start_app_may_throw_to_refuse_and_otherwise_fails_the_run(void **state)
{
    (void)state;
    assert_int_equal(play(refuse, "10 pause\n20 resume\n", true), CB_EXIT_OK);
    assert_int_equal(trace_count("startApp"), 2);
    assert_int_equal(play(catch_one_and_not_the_next, NULL, false), CB_EXIT_MIDLET_FAILED);
    assert_string_equal(trace_lines("destroyApp"), "0 destroyApp true\n");
}

typedef struct {
    midp_sprite *super;
    int lives;
} Hero;
static midp_class Hero_class = {.name = "Hero", .base = &midp_sprite_class, .size = sizeof(Hero)};

typedef struct {
    midp_command *super;
    int level;
} Level;
static midp_class Level_class = {
    .name = "Level", .base = &midp_command_class, .size = sizeof(Level)};

typedef struct {
    midp_list *super;
    Hero *hero;
} Menu;
static midp_class Menu_class = {.name = "Menu", .base = &midp_list_class, .size = sizeof(Menu)};

static void choose(void *self, midp_command *command, midp_displayable *screen)
{
    const Menu *menu = MIDP_CAST(Menu, screen);
    const int level = MIDP_INSTANCE_OF(command, Level) ? MIDP_CAST(Level, command)->level : 0;
    note("%d %d %d %s", level, menu->hero->lives, MIDP_SAME(midp_display_get_current(), self),
         midp_class_get_name(midp_object_get_class(command)));
}

static midp_status extend_the_screens(void *self)
{
    (void)self;
    Menu *menu = MIDP_NEW(Menu);
    midp_extend(menu, midp_list_new("Menu", MIDP_CHOICE_IMPLICIT));
    midp_choice_append(MIDP_CAST(midp_choice, menu), "Play", NULL);
    Level *level = MIDP_NEW(Level);
    midp_extend(level, midp_command_new("Third", MIDP_COMMAND_OK, 1));
    level->level = 3;
    Hero *hero = MIDP_NEW(Hero);
    midp_extend(hero, midp_sprite_new(midp_image_create_image_with_size(4, 4)));
    hero->lives = 9;
    midp_layer_manager *layers = midp_layer_manager_new();
    midp_layer_manager_append(layers, MIDP_CAST(midp_layer, hero));
    menu->hero = MIDP_CAST(Hero, midp_layer_manager_get_layer_at(layers, 0));

    midp_list_add_command(menu->super, level->super);
    midp_list_set_command_listener(menu->super, choose, menu);
    return midp_display_set_current(menu->super);
}

static void test_the_apis_objects_lead_back_to_the_midlets(void **state)
{
    (void)state;
    assert_int_equal(play(extend_the_screens, "10 command Third\n20 tap FIRE\n", true), CB_EXIT_OK);
    assert_string_equal(trace_lines("* "), "10 * 3 9 1 Level\n"
                                           "20 * 0 9 1 javax.microedition.lcdui.Command\n");
}

#define NOTE_FAULT(expression)                                                                     \
    MIDP_TRY {                                                                                     \
        (void)(expression);                                                                        \
    }                                                                                              \
    MIDP_CATCH (midp_exception, e) {                                                               \
        note("%s", midp_object_to_string(e));                                                      \
    }                                                                                              \
    MIDP_END_TRY

static void fail_in_listener(void *self, int a, int b)
{
    (void)self, (void)a, (void)b;
    MIDP_THROW_NEW(midp_exception, "listener");
}

static midp_status throw_through_the_api(void *self)
{
    (void)self;
    midp_image *image = midp_image_create_image_with_size(20, 20);
    midp_graphics *g = midp_image_get_graphics(midp_image_create_image_with_size(30, 30));
    midp_sprite *sprite = midp_sprite_new(image);
    midp_layer_set_callbacks(sprite, &(midp_layer_callbacks){paint_and_fail}, NULL);
    midp_layer_manager *layers = midp_layer_manager_new();
    midp_layer_manager_append(layers, sprite);
    NOTE_FAULT(midp_layer_manager_paint(layers, g, 5, 5));
    note("%d %d", midp_graphics_get_translate_x(g), midp_graphics_get_clip_width(g));

    midp_collision_world *world = midp_collision_world_new();
    for (int i = 0; i < 2; i++)
        midp_collision_world_add_body(world, (midp_box){0, 0, 5, 5}, NULL);
    NOTE_FAULT(midp_collision_world_step(world, fail_in_listener, NULL));
    note("%d", midp_collision_world_step(world, NULL, NULL));
    return MIDP_OK;
}

static void test_an_exception_passes_through_a_call_that_then_cleans_up(void **state)
{
    (void)state;
    assert_int_equal(play(throw_through_the_api, NULL, true), CB_EXIT_OK);
    assert_string_equal(trace_lines("* "), "0 * paint\n0 * java.lang.IllegalStateException: paint\n"
                                           "0 * 0 30\n0 * java.lang.Exception: listener\n0 * 1\n");
}

static midp_status ask_for_what_is_absent(void *self)
{
    (void)self;
    cb_resources_use(NULL, test_folder());
    note("%d", midp_get_resource_as_stream("/absent") == NULL);
    NOTE_FAULT(midp_image_create_image("/absent.png"));
    NOTE_FAULT(midp_extend(MIDP_NEW(Hero), midp_vector_new()));

    midp_form *form = midp_form_new("before");
    const char *title = midp_form_get_title(form);
    midp_form_set_title(form, "after");
    note("%s %s", title, midp_class_get_name(midp_object_get_class(midp_font_get_default_font())));
    return MIDP_OK;
}

static void test_messages_have_no_paths_and_returned_text_stays(void **state)
{
    (void)state;
    assert_int_equal(play(ask_for_what_is_absent, NULL, true), CB_EXIT_OK);
    assert_string_equal(
        trace_lines("* "),
        "0 * 1\n0 * java.io.IOException: there is no resource /absent.png in this midlet\n"
        "0 * java.lang.ClassCastException: Hero does not extend java.util.Vector\n"
        "0 * before javax.microedition.lcdui.Font\n");
}

static int dive_with_large_frames(void)
{
    MIDP_RECURSIVE;
    volatile char room[40000];
    room[0] = 1;
    return room[0] ? dive_with_large_frames() + room[0] : 0;
}

static midp_status overflow(void *self)
{
    (void)self;
    MIDP_TRY {
        dive_with_large_frames();
    }
    MIDP_CATCH (midp_stack_overflow_error, e) {
        note("%d", midp_running.depth);
    }
    MIDP_END_TRY;
    return MIDP_OK;
}

static void test_frames_too_large_for_the_limit_overflow_as_an_error_too(void **state)
{
    (void)state;
    assert_int_equal(play(overflow, NULL, true), CB_EXIT_OK);
    assert_string_equal(trace_lines("* "), "0 * 0\n");
}

static midp_status print_a_vector_that_holds_itself(void *self)
{
    (void)self;
    midp_vector *vector = midp_vector_new();
    midp_vector_add_element(vector, vector);
    MIDP_TRY {
        midp_object_to_string(vector);
    }
    MIDP_CATCH (midp_stack_overflow_error, e) {
        note("overflow");
    }
    MIDP_END_TRY;
    return MIDP_OK;
}

static void test_the_librarys_own_recursion_is_counted(void **state)
{
    (void)state;
    assert_int_equal(play(print_a_vector_that_holds_itself, NULL, true), CB_EXIT_OK);
    assert_string_equal(trace_lines("* "), "0 * overflow\n");
}

static midp_class Slow_class;

static void initialize_slowly(void)
{
    MIDP_INITIALIZE(Slow);
    midp_thread_sleep(20);
    note("initialised");
}

static midp_class Slow_class = {.name = "Slow", .initialize = initialize_slowly};
static midp_class Game_class = {.name = "Game", .size = 4096};

static void use_slow(void *self)
{
    MIDP_INITIALIZE(Slow);
    note("%s", midp_class_get_name(midp_object_get_class(self)));
}

static midp_status race_to_a_class(void *self)
{
    midp_thread_start(use_slow, self);
    midp_thread_start(use_slow, self);
    return MIDP_OK;
}

static void test_a_thread_waits_for_anothers_static_initialiser_in_every_run(void **state)
{
    (void)state;
    const test_run run = {
        .callbacks = {.start_app = race_to_a_class, .java_rules = true, .self_class = &Game_class}};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(run_midlet(run), CB_EXIT_OK);
        assert_string_equal(trace_lines("* "), "20 * initialised\n20 * Game\n20 * Game\n");
    }
}

static midp_status mix_literals_and_changing_text(void *self)
{
    (void)self;
    static char changing[] = "one";
    const void *first = midp_as_object(changing);
    changing[0] = 'a';
    note("%d %d %c", first == midp_as_object("one"), MIDP_SAME(changing, "ane"),
         midp_string_char_at(changing, 0));
    const char *string = midp_string_concat("0123456789abcdef", "\xc3\xa9tail");
    note("%d %d %x", midp_string_length(string), midp_string_length(string + 16),
         midp_string_char_at(string + 16, 0));
    return MIDP_OK;
}

static void test_only_constant_text_is_known_by_its_address(void **state)
{
    (void)state;
    assert_int_equal(play(mix_literals_and_changing_text, NULL, true), CB_EXIT_OK);
    assert_string_equal(trace_lines("* "), "0 * 1 1 a\n0 * 21 5 e9\n");
}

static midp_status take_a_census(void *self)
{
    (void)self;
    MIDP_NEW_ARRAY_2D(int, 3, 100);
    midp_image_create_image_with_size(100, 100);
    cb_census census;
    cb_census_take(&census);
    for (int i = 0; i < 2; i++) {
        char name[20];
        cb_census_spell(name, sizeof name, census.classes[i].name);
        note("%s %d", name, census.classes[i].count);
    }
    return MIDP_OK;
}

static void test_the_inspector_counts_what_is_in_the_heap(void **state)
{
    (void)state;
    assert_int_equal(play(take_a_census, NULL, true), CB_EXIT_OK);
    assert_string_equal(trace_lines("* "), "0 * Image 1\n0 * int[] 3\n");
}

static bool has_started;

static midp_status start(void *self)
{
    (void)self;
    has_started = midp_image_create_image("/absent.png") == NULL;
    return MIDP_OK;
}

static void test_a_definition_of_abi_1_is_not_read_past_its_end(void **state)
{
    (void)state;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t size = offsetof(midp_midlet_definition, callbacks.java_rules);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(pages + page, page, PROT_NONE), 0);
    const midp_midlet_definition whole = {1, 8, {.start_app = start}};
    cb_lifecycle_launch(memcpy(pages + page - size, &whole, size));
    cb_scheduler_run_instant();
    assert_true(has_started);
    munmap(pages, 2 * page);
}

static void test_without_javas_rules_what_needs_them_is_refused(void **state)
{
    (void)state;
    assert_refused(midp_class_for_name("java.lang.String"), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_error_says(".java_rules = true");
    assert_ptr_equal(midp_boolean_new(true), midp_integer_new(1));
    assert_ptr_equal(midp_long_new(7), midp_long_new(7));
    assert_true(midp_double_double_value(midp_double_new(0.5)) == 0.5);
    assert_refused(midp_long_long_value(midp_integer_new(7)), MIDP_CLASS_CAST_EXCEPTION);
    assert_int_equal(MIDP_AT(MIDP_ARRAY_OF(int, 4, 5), 1), 5);
}

static void test_releasing_what_is_no_object_is_refused(void **state)
{
    (void)state;
    static char literal[] = "literal";
    int local = 0, *array = MIDP_NEW_ARRAY(int, 100000);
    midp_release(array);
    void *const wrong[] = {literal, (void *)"constant", &local, array,
                           (void *)midp_font_get_default_font()};
    for (int i = 0; i < CB_COUNT(wrong); i++)
        assert_refused(midp_release(wrong[i]), MIDP_ILLEGAL_STATE_EXCEPTION);
}

static void note_byte(void *self, int value)
{
    (void)self;
    note("byte %d", value);
}

static void note_range(void *self, const int8_t *bytes, int count, int offset, int length)
{
    (void)self, (void)bytes, (void)count, (void)offset;
    note("range %d", length);
}

static midp_status write_in_both_ways(void *self)
{
    const midp_output_stream_callbacks callbacks = {.write = note_byte, .write_range = note_range};
    midp_output_stream *inner = midp_output_stream_new(&callbacks, self);
    midp_data_output_stream *data = midp_data_output_stream_new(midp_print_stream_new(inner));
    midp_output_stream_write_bytes(data, (int8_t[]){7}, 1);
    midp_output_stream_write(data, 300);
    midp_output_stream_write(midp_output_stream_super(data), 301);
    midp_data_output_stream_write_byte(data, -1);
    return midp_data_output_stream_write_chars(data, "A");
}

static void test_a_wrapped_stream_gets_the_write_that_java_calls(void **state)
{
    (void)state;
    assert_int_equal(play(write_in_both_ways, NULL, true), CB_EXIT_OK);
    assert_string_equal(trace_lines("* "), "0 * range 1\n0 * byte 300\n0 * byte 301\n"
                                           "0 * byte -1\n0 * byte 0\n0 * byte 65\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        /* First, since only a process's first failure is kept. */
        cmocka_unit_test(test_strict_stops_only_at_an_uncaught_exception),
        cmocka_unit_test(test_an_uncaught_exception_ends_only_its_thread_or_callback),
        cmocka_unit_test(test_start_app_may_throw_to_refuse_and_otherwise_fails_the_run),
        cmocka_unit_test(test_the_apis_objects_lead_back_to_the_midlets),
        cmocka_unit_test(test_an_exception_passes_through_a_call_that_then_cleans_up),
        cmocka_unit_test(test_messages_have_no_paths_and_returned_text_stays),
        cmocka_unit_test(test_frames_too_large_for_the_limit_overflow_as_an_error_too),
        cmocka_unit_test(test_the_librarys_own_recursion_is_counted),
        cmocka_unit_test(test_a_thread_waits_for_anothers_static_initialiser_in_every_run),
        cmocka_unit_test(test_only_constant_text_is_known_by_its_address),
        cmocka_unit_test(test_the_inspector_counts_what_is_in_the_heap),
        cmocka_unit_test(test_a_wrapped_stream_gets_the_write_that_java_calls),
        RUNTIME_TEST(test_a_definition_of_abi_1_is_not_read_past_its_end),
        RUNTIME_TEST(test_without_javas_rules_what_needs_them_is_refused),
        RUNTIME_TEST(test_releasing_what_is_no_object_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
