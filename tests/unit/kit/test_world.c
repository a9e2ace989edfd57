/* Every broad phase is held to a plain model: an array of boxes and two loops. */
#include "support.h"

#include <limits.h>
#include <string.h>

#include <midp/kit.h>

#include "core/object.h"

enum { METHODS = 4, MAX_BODIES = 512 };

typedef enum { SCATTERED, MIXED_SIZES, ONE_GIANT, ONE_SPOT, AT_THE_LIMITS, ANYTHING, SHAPES } shape;

static uint64_t seed;
static midp_collision_world *world;
static struct {
    midp_box box;
    bool exists, is_static;
} model[MAX_BODIES];

static int between(int low, int high)
{
    return test_random_between(&seed, low, high);
}

static midp_box random_box(shape kind)
{
    int n[4];
    for (int i = 0; i < 4; i++) {
        const bool is_size = i >= 2;
        n[i] = is_size ? between(-1, 24) : between(-150, 150);
        if (kind == MIXED_SIZES)
            n[i] = is_size ? 1 << between(0, 9) : n[i] * 8;
        if (kind == ONE_SPOT)
            n[i] = is_size ? 1 : -7;
        if (kind == AT_THE_LIMITS && !is_size)
            n[i] = n[i] < 0 ? INT_MAX + (n[i] + 1) / 3 : INT_MIN + n[i] / 3;
        if (kind == ANYTHING) {
            n[i] = (int)test_random(&seed);
            n[i] = (is_size ? n[i] & INT_MAX : n[i]) >> between(0, 3) * 9;
        }
    }
    return (midp_box){n[0], n[1], n[2], n[3]};
}

static void add(midp_box box, bool is_static)
{
    const int body = (is_static ? midp_collision_world_add_static_body
                                : midp_collision_world_add_body)(world, box, NULL);
    assert_in_range(body, 0, MAX_BODIES - 1);
    assert_false(model[body].exists);
    model[body].box = box;
    model[body].exists = true;
    model[body].is_static = is_static;
}

static void remove_body(int body)
{
    assert_int_equal(midp_collision_world_remove_body(world, body), MIDP_OK);
    model[body].exists = false;
}

static void start(int method, shape kind, int count)
{
    memset(model, 0, sizeof model);
    world = midp_collision_world_new();
    midp_collision_world_set_broad_phase(world, (midp_broad_phase)method);
    if (kind == ONE_GIANT)
        add((midp_box){-(1 << 30), -(1 << 30), INT_MAX, INT_MAX}, false);
    for (int i = 0; i < count; i++)
        add(random_box(kind), i % 4 == 3);
}

/* The model's next pair after `*place`, which counts through a * MAX_BODIES + b. */
static bool advance(int *place)
{
    for (int a = *place / MAX_BODIES, b = *place % MAX_BODIES + 1; a < MAX_BODIES; a++, b = a + 1) {
        for (; model[a].exists && b < MAX_BODIES; b++) {
            if (model[b].exists && !(model[a].is_static && model[b].is_static) &&
                midp_box_overlaps(model[a].box, model[b].box)) {
                *place = a * MAX_BODIES + b;
                return true;
            }
        }
    }
    return false;
}

static void expect_pair(void *self, int a, int b)
{
    assert_true(advance(self));
    assert_int_equal(a * MAX_BODIES + b, *(int *)self);
}

static void check_step(midp_collision_listener listener)
{
    int place = 0;
    assert_true(midp_collision_world_step(world, listener, &place) >= 0);
    assert_false(advance(&place));
}

static void check_query(midp_box box, int dx, int dy)
{
    int found[MAX_BODIES], expected = 0;
    const int count = dx || dy
                          ? midp_collision_world_query_path(world, box, dx, dy, found, MAX_BODIES)
                          : midp_collision_world_query_box(world, box, found, MAX_BODIES);
    for (int i = 0; i < MAX_BODIES; i++)
        expected += model[i].exists && midp_box_sweep(box, dx, dy, model[i].box, NULL);
    assert_int_equal(count, expected);
    midp_impact impact, previous = {0};
    for (int i = 0; i < count; i++, previous = impact) {
        assert_true(model[found[i]].exists &&
                    midp_box_sweep(box, dx, dy, model[found[i]].box, &impact));
        if (i > 0 && impact.dx == previous.dx && impact.dy == previous.dy)
            assert_true(found[i] > found[i - 1]);
        else
            assert_true(impact.time >= previous.time);
    }
}

static void change_something(shape kind)
{
    const int body = between(kind == ONE_GIANT, 119);
    if (!model[body].exists) {
        add(random_box(kind), body % 4 == 0);
    } else if (between(0, 9) == 0) {
        remove_body(body);
    } else {
        model[body].box = random_box(kind);
        midp_collision_world_move_body(world, body, model[body].box);
    }
}

static void every_method_agrees_with_the_model(void **state)
{
    (void)state;
    for (int run = 0; run < METHODS * SHAPES; run++) {
        const shape kind = (shape)(run / METHODS);
        seed = (uint64_t)run;
        start(run % METHODS, kind, 20);
        for (int step = 0; step < 120; step++) {
            /* Busy spells fill the active index, and quiet ones let bodies come to rest. */
            for (int changes = step % 30 < 3 ? 100 : between(0, 5); changes > 0; changes--) {
                change_something(kind);
                if (between(0, 5) == 0)
                    check_query(random_box(kind), 0, 0);
            }
            if (step == 100)
                midp_collision_world_set_broad_phase(world, (midp_broad_phase)between(0, 3));
            const midp_box move = random_box(kind);
            check_query(random_box(kind), move.x, move.y);
            check_step(expect_pair);
            assert_true(midp_collision_world_get_cells(world, NULL, 0) >= 0);
        }
        midp_release(world);
    }
}

static int replacements;

static void remove_one_of_pair(void *self, int a, int b)
{
    expect_pair(self, a, b);
    if (between(0, 3) == 0) {
        remove_body(between(0, 1) ? a : b);
        /* Were it given the old number at once, it would inherit that body's pairs. */
        add((midp_box){1000 + 10 * replacements++, 0, 1, 1}, false);
        check_query(model[a].box, 0, 0);
    }
}

static void a_listener_may_remove_and_add_bodies(void **state)
{
    (void)state;
    for (int run = 0; run < 2 * METHODS; run++) {
        start(run % METHODS, run < METHODS ? SCATTERED : ONE_SPOT, 150);
        for (int step = 0; step < 4; step++)
            check_step(remove_one_of_pair);
        check_step(expect_pair);
    }
    assert_true(replacements > 100);
}

static int64_t tests_in_step(void)
{
    const int64_t before = midp_collision_world_get_test_count(world);
    midp_collision_world_step(world, NULL, NULL);
    return midp_collision_world_get_test_count(world) - before;
}

static void only_pairs_with_a_mover_and_a_body_that_is_not_static_are_tested(void **state)
{
    (void)state;
    for (int method = 0; method < METHODS; method++) {
        start(method, ONE_SPOT, 0);
        for (int i = 0; i < 30; i++)
            add((midp_box){0, 0, 4, 4}, i < 20);
        assert_int_equal(tests_in_step(), 10 * 20 + 10 * 9 / 2);
        midp_collision_world_move_body(world, 25, (midp_box){0, 0, 4, 4});
        assert_int_equal(tests_in_step(), 0);
        for (int i = 1; i < 8; i++) {
            midp_collision_world_move_body(world, 25, (midp_box){i % 2, 0, 4, 4});
            assert_int_equal(tests_in_step(), 29);
        }
        midp_collision_world_move_body(world, 0, (midp_box){1, 0, 4, 4});
        assert_int_equal(tests_in_step(), 10);
        assert_int_equal(midp_collision_world_step(world, NULL, NULL), 10 * 20 + 10 * 9 / 2);
    }
}

static void a_broad_phase_saves_tests_and_a_grown_world_allocates_nothing(void **state)
{
    (void)state;
    for (int method = 0; method < METHODS; method++) {
        start(method, SCATTERED, 300);
        add((midp_box){1 << 30, 1 << 30, 8, 8}, false); /* a stray must not spoil the index */
        if (method != MIDP_BROAD_PHASE_ALL_PAIRS)
            assert_true(tests_in_step() < 300 * 299 / 2 / 4);
        tests_in_step();
        const size_t grown = cb_heap_used();
        for (int step = 1; step < 40; step++) {
            for (int i = 0; i < (step < 20 ? 300 : 9); i++) {
                model[i].box.x += step < 20 || step % 2 ? 3 : -3;
                midp_collision_world_move_body(world, i, model[i].box);
            }
            tests_in_step();
            assert_int_equal(cb_heap_used(), grown);
        }
    }
}

static void the_grid_lists_each_occupied_cell_once(void **state)
{
    (void)state;
    start(MIDP_BROAD_PHASE_GRID, SCATTERED, 0);
    add((midp_box){-8, 0, 16, 16}, false);
    add((midp_box){4, 4, 16, 16}, false);
    tests_in_step();
    midp_box cells[3];
    const midp_box expected[] = {{-32, 0, 32, 32}, {0, 0, 32, 32}};
    assert_int_equal(midp_collision_world_get_cells(world, cells, 3), 2);
    assert_memory_equal(cells, expected, sizeof expected);
}

static void step_again_and_release(void *self, int a, int b)
{
    (void)a, (void)b;
    assert_refused(midp_collision_world_step(self, NULL, NULL), MIDP_ILLEGAL_STATE_EXCEPTION);
    midp_release(self);
}

static void mistakes_are_refused(void **state)
{
    (void)state;
    start(MIDP_BROAD_PHASE_GRID, ONE_SPOT, 2);
    int found[2] = {-1, -1};
    const int body = midp_collision_world_add_body(world, model[0].box, found);
    assert_ptr_equal(midp_collision_world_get_data(world, body), found);
    assert_int_equal(midp_collision_world_query_point(world, -7, -7, found, 1), 3);
    assert_true(found[0] == 0 && found[1] == -1);
    remove_body(body);
    assert_int_equal(midp_collision_world_get_body_count(world), 2);
    assert_refused(midp_collision_world_remove_body(world, body), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_collision_world_get_box(world, -1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_collision_world_move_body(NULL, 0, model[0].box),
                   MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_collision_world_query_point(world, 0, 0, NULL, 1),
                   MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_collision_world_set_broad_phase(world, (midp_broad_phase)4),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_int_equal(midp_collision_world_step(world, step_again_and_release, world), 1);
    assert_int_equal(cb_heap_used(), 0);
}

static void a_step_that_runs_out_of_memory_can_be_tried_again(void **state)
{
    (void)state;
    start(MIDP_BROAD_PHASE_GRID, ONE_SPOT, 300);
    void *ballast = cb_alloc(world, CB_HEAP_LIMIT - cb_heap_used() - 20000, 1);
    assert_refused(midp_collision_world_step(world, NULL, NULL), MIDP_OUT_OF_MEMORY_ERROR);
    cb_free(ballast);
    check_step(expect_pair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(every_method_agrees_with_the_model),
        RUNTIME_TEST(a_listener_may_remove_and_add_bodies),
        RUNTIME_TEST(only_pairs_with_a_mover_and_a_body_that_is_not_static_are_tested),
        RUNTIME_TEST(a_broad_phase_saves_tests_and_a_grown_world_allocates_nothing),
        RUNTIME_TEST(the_grid_lists_each_occupied_cell_once),
        RUNTIME_TEST(mistakes_are_refused),
        RUNTIME_TEST(a_step_that_runs_out_of_memory_can_be_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
