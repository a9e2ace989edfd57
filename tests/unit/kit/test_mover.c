#include "support.h"

#include <limits.h>

#include <midp/kit.h>

enum { ONE = MIDP_MATHFP_ONE };

static midp_box wall = {10, -100, 20, 200};

static int count_wall(void *self, midp_box box)
{
    return midp_box_overlaps(*(const midp_box *)self, box);
}

/* Two pixels from the wall, and heading into it at a slant. */
static midp_mover approaching(void)
{
    return (midp_mover){4 * ONE, 0, 4 * ONE, 2 * ONE, 4, 4};
}

static void assert_mover(midp_mover mover, int x, int y, int vx, int vy)
{
    const midp_mover expected = {x * ONE, y * ONE, vx * ONE, vy * ONE, 4, 4};
    assert_memory_equal(&mover, &expected, sizeof mover);
}

static void each_response_ends_in_its_own_place(void **state)
{
    (void)state;
    midp_mover mover = approaching();
    assert_true(midp_mover_check_first(&mover, count_wall, &wall));
    assert_mover(mover, 4, 0, 4, 2);
    assert_true(midp_mover_back_out(&mover, count_wall, &wall));
    assert_mover(mover, 6, 1, 4, 2);

    mover = approaching();
    assert_int_equal(midp_mover_slide(&mover, count_wall, &wall), MIDP_SIDE_RIGHT);
    assert_mover(mover, 6, 2, 0, 2);

    mover = approaching();
    assert_int_equal(midp_mover_bounce(&mover, count_wall, &wall), MIDP_SIDE_RIGHT);
    assert_mover(mover, 4, 2, -4, 2);
    assert_false(midp_mover_back_out(&mover, count_wall, &wall));
    assert_mover(mover, 0, 4, -4, 2);
}

static void no_response_ever_makes_an_overlap(void **state)
{
    (void)state;
    uint64_t seed = 1;
    midp_box block = {-5, -5, 10, 10};
    midp_mover mover = {20 * ONE, 0, 0, 0, 3, 3};
    int blocked = 0;
    for (int i = 0; i < 20000; i++) {
        mover.vx = test_random_between(&seed, -5 * ONE, 5 * ONE) - mover.x / 8;
        mover.vy = test_random_between(&seed, -5 * ONE, 5 * ONE) - mover.y / 8;
        if (i % 4 < 2)
            blocked +=
                (i % 2 ? midp_mover_back_out : midp_mover_check_first)(&mover, count_wall, &block);
        else
            (i % 2 ? midp_mover_slide : midp_mover_bounce)(&mover, count_wall, &block);
        assert_false(midp_box_overlaps(midp_mover_get_box(&mover), block));
    }
    assert_true(blocked > 500);
}

static void a_mover_that_starts_inside_gets_out(void **state)
{
    (void)state;
    midp_mover mover = {15 * ONE, 0, ONE, 0, 4, 4};
    for (int i = 0; i < 20; i++)
        midp_mover_bounce(&mover, count_wall, &wall);
    assert_mover(mover, 35, 0, 1, 0);
}

static void an_edge_does_not_trap_a_slow_ship(void **state)
{
    (void)state;
    midp_mover ship = {0, 0, ONE / 4, 0, 16, 16};
    for (int i = 0; i < 100; i++)
        assert_int_equal(midp_mover_bounce_inside(&ship, (midp_box){0, 0, 128, 128}), 0);
    assert_int_equal(midp_mover_get_box(&ship).x, 25);
}

static void edges_turn_back_only_what_moves_outward(void **state)
{
    (void)state;
    const midp_box screen = {0, 0, 20, 20};
    midp_mover mover = {0, 16 * ONE, -ONE, ONE, 4, 4};
    assert_int_equal(midp_mover_bounce_inside(&mover, screen), MIDP_SIDE_LEFT | MIDP_SIDE_BOTTOM);
    assert_mover(mover, 0, 16, 1, -1);
    mover.x = -9 * ONE;
    assert_int_equal(midp_mover_bounce_inside(&mover, screen), MIDP_SIDE_NONE);
    assert_mover(mover, -8, 15, 1, -1);
}

static void a_wrap_keeps_the_corner_in_bounds(void **state)
{
    (void)state;
    const midp_box screen = {0, 0, 20, 20};
    midp_mover mover = {19 * ONE, 0, ONE, -ONE, 4, 4};
    assert_int_equal(midp_mover_wrap(&mover, screen), MIDP_SIDE_RIGHT | MIDP_SIDE_TOP);
    assert_mover(mover, 0, 19, 1, -1);
    mover.vx = -ONE / 2;
    mover.vy = INT_MIN;
    for (int i = 0; i < 100; i++) {
        midp_mover_wrap(&mover, screen);
        const midp_box box = midp_mover_get_box(&mover);
        assert_true(midp_box_contains_point(screen, box.x, box.y));
    }
    assert_refused(midp_mover_wrap(&mover, (midp_box){0}), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_mover_slide(&mover, NULL, NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_mover_back_out(NULL, count_wall, NULL), MIDP_NULL_POINTER_EXCEPTION);
}

static void the_center_is_the_point_that_gives_the_same_box(void **state)
{
    (void)state;
    midp_mover mover = {.x = 10 * ONE + ONE / 2, .y = -20 * ONE, .width = 4, .height = 7};
    assert_int_equal(midp_mover_get_center_x(&mover), 13);
    assert_int_equal(midp_mover_get_center_y(&mover), -17);
    const midp_box box = midp_mover_get_box(&mover), again = midp_box_from_center(13, -17, 4, 7);
    assert_memory_equal(&box, &again, sizeof box);

    mover = (midp_mover){.x = INT_MAX, .width = INT_MAX};
    assert_int_equal(midp_mover_get_center_x(&mover), (1 << 19) + INT_MAX / 2);
    assert_refused(midp_mover_get_center_x(NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_mover_get_center_y(NULL), MIDP_NULL_POINTER_EXCEPTION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(each_response_ends_in_its_own_place),
        RUNTIME_TEST(no_response_ever_makes_an_overlap),
        RUNTIME_TEST(a_mover_that_starts_inside_gets_out),
        RUNTIME_TEST(an_edge_does_not_trap_a_slow_ship),
        RUNTIME_TEST(edges_turn_back_only_what_moves_outward),
        RUNTIME_TEST(a_wrap_keeps_the_corner_in_bounds),
        RUNTIME_TEST(the_center_is_the_point_that_gives_the_same_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
