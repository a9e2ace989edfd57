/*
 * Calls every public function, in every state of a midlet, with arguments that nobody should pass.
 * A fault is a crash, a hang or a sanitizer's report. Usage: monkey [FIRST_SEED [SEED_COUNT]]
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/media/mixer.h"
#include "core/lifecycle.h"
#include "core/object.h"
#include "core/reset.h"
#include "core/resources.h"
#include "core/scheduler.h"
#include "monkey.h"
#include "run_midlet.h"
#include "support.h"

enum { RUN_MS = 600, CALLS_FROM_CALLBACKS = 300, MOST_FRIENDS = 6, SECONDS_TO_HANG = 120 };

typedef enum {
    IN_CONSTRUCT,
    WHILE_ACTIVE,
    WHILE_PAUSED,
    IN_PAINT,
    IN_THREAD,
    IN_DESTROY_APP,
    AFTER_NOTIFY_DESTROYED,
    PLACE_COUNT
} place;

static int first_seed = 1, seed_count = 1;

/* A call may end the run or never return, so a tour goes on over as many runs as it takes. */
static struct {
    place place;
    int *order, done;
    bool has_begun_in_this_run, has_java_rules;
} tour;

/* Functions of one class stand together in the headers, and get further when called together. */
static void call_with_friends(int index)
{
    call_wildly(&api_functions[index]);
    for (int i = pick_below(MOST_FRIENDS); i > 0; i--) {
        const int friend = abs(index + pick_below(31) - 15) % api_function_count;
        call_wildly(&api_functions[friend]);
    }
    if (pick_below(8) == 0)
        midp_release(pick_releasable());
}

static void arrive(place here)
{
    if (here != tour.place || tour.has_begun_in_this_run)
        return;
    tour.has_begun_in_this_run = true;
    const cb_midlet_state state = cb_lifecycle_state();
    allow_callbacks(CALLS_FROM_CALLBACKS);
    while (tour.done < api_function_count && cb_lifecycle_state() == state)
        call_with_friends(tour.order[tour.done++]);
}

static void ignore_sound(const int16_t *frames, int count)
{
    (void)frames, (void)count;
}

static midp_status construct(void *self)
{
    (void)self;
    cb_resources_use(NULL, SEEDS_DIR);
    if (pick_below(4) == 0)
        cb_mixer_listen(ignore_sound);
    arrive(IN_CONSTRUCT);
    return MIDP_OK;
}

static void paint(void *self, midp_graphics *g)
{
    (void)self, (void)g;
    arrive(IN_PAINT);
}

static void key_pressed(void *self, int key_code)
{
    (void)self, (void)key_code;
    arrive(WHILE_ACTIVE);
    if (tour.place == AFTER_NOTIFY_DESTROYED) {
        midp_notify_destroyed();
        arrive(AFTER_NOTIFY_DESTROYED);
    }
}

static void run_thread(void *self)
{
    (void)self;
    arrive(IN_THREAD);
}

static midp_status start_app(void *self)
{
    if (tour.has_begun_in_this_run)
        return MIDP_OK;
    const midp_canvas_callbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    midp_display_set_current(midp_canvas_new(&callbacks, self));
    midp_thread_start(run_thread, self);
    return MIDP_OK;
}

static void pause_app(void *self)
{
    (void)self;
    arrive(WHILE_PAUSED);
}

static midp_status destroy_app(void *self, bool unconditional)
{
    (void)self;
    arrive(IN_DESTROY_APP);
    return unconditional ? MIDP_OK : MIDP_MIDLET_STATE_CHANGE_EXCEPTION;
}

/* Reaches every place, and then pokes at whatever screen the monkey has put up. */
static void write_script(FILE *out)
{
    static const char *const events[] = {
        "tap UP",
        "tap DOWN",
        "tap DOWN",
        "tap LEFT",
        "tap RIGHT",
        "tap FIRE",
        "tap FIRE",
        "tap SOFT1",
        "tap SOFT2",
        "tap CLEAR",
        "tap 2",
        "press STAR",
        "type 12",
        "command a",
        "pointer down 20 40",
        "pointer drag 20 -900",
        "pointer up 20 40",
        "pause",
        "resume",
        "resume",
        "destroy",
    };
    fputs("5 tap 0\n20 pause\n30 resume\n", out);
    for (int time = 40; time < RUN_MS; time += 10)
        fprintf(out, "%d %s\n", time, events[pick_below(CB_COUNT(events))]);
}

/* The sanitizers write to the descriptor, and so are still heard. */
static int run_quietly(test_run run)
{
    FILE *const out = stdout, *const err = stderr;
    stdout = stderr = fopen("/dev/null", "w");
    const int exit_code = run_midlet(run);
    fclose(stdout);
    stdout = out;
    stderr = err;
    return exit_code;
}

static void run_once(void)
{
    char *script;
    size_t size;
    FILE *out = open_memstream(&script, &size);
    write_script(out);
    fclose(out);
    cb_device device = cb_device_generic(CB_SCREEN_MIN << pick_below(4), 128);
    device.has_pointer = true;

    const int done_before = tour.done;
    tour.has_begun_in_this_run = false;
    allow_callbacks(0);
    alarm(SECONDS_TO_HANG);
    const int exit_code = run_quietly((test_run){
        .callbacks = {construct, start_app, pause_app, destroy_app,
                      .java_rules = tour.has_java_rules},
        .script = script,
        .time = RUN_MS,
        .device = &device,
    });
    alarm(0);
    forget_everything();
    free_buffers();
    free(script);

    /* The monkey can deadlock its threads, which fails the run. */
    assert_in_range(exit_code, CB_EXIT_OK, CB_EXIT_MIDLET_FAILED);
    assert_true(tour.done > done_before);
    assert_int_equal(cb_heap_used(), 0);
}

static void take_tour(place where)
{
    int *order = calloc((size_t)api_function_count, sizeof *order);
    for (int i = 0; i < api_function_count; i++) {
        const int other = pick_below(i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    tour.place = where;
    tour.order = order;
    tour.done = 0;
    while (tour.done < api_function_count)
        run_once();
    free(order);
}

static void every_function_survives_in_every_state(void **state)
{
    (void)state;
    for (int seed = first_seed; seed < first_seed + seed_count; seed++) {
        print_message("seed %d: %d functions\n", seed, api_function_count);
        seed_monkey((uint64_t)seed);
        for (place where = 0; where < PLACE_COUNT; where++)
            take_tour(where);
    }
}

static void every_function_survives_under_javas_rules(void **state)
{
    tour.has_java_rules = true;
    every_function_survives_in_every_state(state);
}

static bool was_named;

static void note_mistake(void)
{
    was_named |= strstr(cb_errors_latest(), "this Random was released") != NULL;
}

/* Several tries, since the call may be refused for another argument first. */
static bool names_released_object(const api_function *function, int index)
{
    enum { TRIES = 200 };
    was_named = false;
    for (int i = 0; i < TRIES && !was_named; i++) {
        midp_random *released = midp_random_new();
        midp_release(released);
        cb_errors_set_strict(note_mistake);
        plant_object(index, released);
        call_tamely(function);
        forget_everything();
        cb_reset_runtime();
        free_buffers();
    }
    return was_named;
}

static void every_parameter_names_a_released_object(void **state)
{
    (void)state;
    seed_monkey(1);
    allow_callbacks(0);
    FILE *const err = stderr;
    stderr = fopen("/dev/null", "w");
    int silent_count = 0;
    for (int i = 0; i < api_function_count; i++) {
        for (int index = 0; index < api_functions[i].object_count; index++) {
            if (names_released_object(&api_functions[i], index))
                continue;
            print_message("%s is silent about its object %d\n", api_functions[i].name, index + 1);
            silent_count++;
        }
    }
    fclose(stderr);
    stderr = err;
    assert_int_equal(silent_count, 0);
}

static midp_status use_released_image(void *self)
{
    (void)self;
    midp_image *image = midp_image_create_image_with_size(8, 8);
    midp_release(image);
    midp_image_get_width(image);
    note("went on");
    return MIDP_OK;
}

static void strict_stops_at_a_released_object(void **state)
{
    (void)state;
    test_run run = {.callbacks.start_app = use_released_image};
    assert_int_equal(run_quietly(run), CB_EXIT_OK);
    assert_int_equal(trace_count("went on"), 1);

    run.is_strict = true;
    assert_int_equal(run_quietly(run), CB_EXIT_MIDLET_FAILED);
    assert_int_equal(trace_count("went on"), 0);
    assert_string_equal(cb_log_first_failure(), "stopped by --strict: midp_image_get_width: "
                                                "IllegalStateException: this Image was released");
}

int main(int argc, char **argv)
{
    if (argc > 1)
        first_seed = atoi(argv[1]);
    if (argc > 2)
        seed_count = atoi(argv[2]);
    if (argc > 1)
        cmocka_set_test_filter("every_function_*");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strict_stops_at_a_released_object),
        cmocka_unit_test(every_parameter_names_a_released_object),
        cmocka_unit_test(every_function_survives_in_every_state),
        cmocka_unit_test(every_function_survives_under_javas_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
