/* The faults of the classic listings, by example, and each correct test against brute force. */
#include "support.h"

#include <limits.h>

#include <midp/kit.h>

#define BOX(...) ((midp_box){__VA_ARGS__})

enum { ROUNDS = 20000, REACH = 8 };

__extension__ typedef __int128 wide;

static uint64_t seed = 1;

static int small(void)
{
    return test_random_between(&seed, -REACH, REACH);
}

static midp_box small_box(void)
{
    midp_box box;
    box.x = small();
    box.y = small();
    box.width = test_random_between(&seed, -1, REACH);
    box.height = test_random_between(&seed, -1, REACH);
    return box;
}

static midp_box scaled(midp_box box, int by)
{
    return BOX(box.x * by, box.y * by, box.width * by, box.height * by);
}

static void the_four_corner_test_has_blind_spots(void **state)
{
    (void)state;
    const midp_box flat = {0, 10, 30, 10}, tall = {10, 0, 10, 30};
    assert_false(midp_box_touches_corner_of(flat, tall) || midp_box_touches_corner_of(tall, flat));
    assert_false(midp_box_surrounds_corner_of(flat, tall) ||
                 midp_box_surrounds_corner_of(tall, flat));
    assert_true(midp_box_touches(flat, tall) && midp_box_overlaps(flat, tall));

    const midp_box inner = {10, 10, 5, 5}, outer = {0, 0, 40, 40};
    assert_false(midp_box_touches_corner_of(inner, outer) ||
                 midp_box_surrounds_corner_of(inner, outer));
    assert_true(midp_box_touches_corner_of(outer, inner) &&
                midp_box_surrounds_corner_of(outer, inner));
    assert_true(midp_box_overlaps(inner, outer) && midp_box_overlaps(outer, inner));
    assert_true(midp_tools_is_rect_within_rect(0, 0, 40, 40, 10, 10, 5, 5));
    assert_false(midp_tools_is_rect_within_rect(10, 10, 5, 5, 0, 0, 40, 40));
}

static void the_strict_four_corner_test_misses_equal_sprites_on_a_row(void **state)
{
    (void)state;
    for (int x = 0; x <= 10; x += 10) {
        assert_false(midp_box_surrounds_corner_of(BOX(0, 0, 32, 32), BOX(x, 0, 32, 32)));
        assert_true(midp_box_overlaps(BOX(0, 0, 32, 32), BOX(x, 0, 32, 32)));
    }
}

static void the_books_boxes_are_a_pixel_too_big(void **state)
{
    (void)state;
    const midp_box box = {0, 0, 16, 16};
    assert_true(midp_tools_is_intersecting_rect(0, 0, 16, 16, 16, 0, 16, 16));
    assert_false(midp_tools_is_intersecting_rect(0, 0, 16, 16, 17, 0, 16, 16));
    assert_false(midp_box_overlaps(box, BOX(16, 0, 16, 16)));
    assert_true(midp_box_touches(box, BOX(5, 5, 0, 0)));
    assert_false(midp_box_overlaps(box, BOX(5, 5, 0, 0)));
    assert_true(midp_box_touches_corner_of(BOX(0, 0, 32, 32), BOX(32, 0, 32, 32)));
    assert_false(midp_box_overlaps(BOX(0, 0, 32, 32), BOX(32, 0, 32, 32)));
    assert_true(midp_tools_is_point_in_rect(16, 16, 0, 0, 16, 16));
    assert_false(midp_box_contains_point(box, 16, 15) || midp_box_surrounds_point(box, 0, 5));
    assert_true(midp_box_contains_point(box, 0, 15) && midp_box_surrounds_point(box, 1, 15));
    const midp_box centered = midp_box_from_center(8, 8, 16, 16);
    assert_memory_equal(&centered, &box, sizeof box);
}

static bool round_sprites_overlap(midp_box a, midp_box b)
{
    return midp_circle_overlaps(midp_circle_from_box(a), midp_circle_from_box(b));
}

static void circles_add_their_radii_use_their_centers_and_do_not_overflow(void **state)
{
    (void)state;
    assert_int_equal(midp_circle_from_box(BOX(0, 0, 16, 16)).radius, 9);
    assert_true(round_sprites_overlap(BOX(0, 0, 16, 16), BOX(13, 0, 16, 16)));
    assert_true(round_sprites_overlap(BOX(30, 18, 4, 4), BOX(0, 0, 40, 40)));
    assert_false(round_sprites_overlap(BOX(-10, -10, 4, 4), BOX(0, 0, 40, 40)));
    assert_false(round_sprites_overlap(BOX(0, 0, 16, 16), BOX(46341, 0, 16, 16)));
}

static void a_sweep_catches_the_bullet_that_tunnels(void **state)
{
    (void)state;
    const midp_box wall = {10, 0, 16, 16};
    assert_false(midp_box_touches(BOX(0, 5, 2, 2), wall) ||
                 midp_box_touches(BOX(30, 5, 2, 2), wall));
    midp_impact impact;
    assert_true(midp_box_sweep(BOX(0, 5, 2, 2), 30, 0, wall, &impact));
    const midp_impact expected = {8 * 4096 / 30, MIDP_SIDE_LEFT, 8, 0};
    assert_memory_equal(&impact, &expected, sizeof impact);
    assert_int_equal(midp_box_sides_on_path(wall, 0, 5, 30, 5), MIDP_SIDE_LEFT | MIDP_SIDE_RIGHT);
    assert_true(
        midp_box_sweep(BOX(INT_MAX, 0, INT_MAX, 1), INT_MIN, 0, BOX(INT_MAX / 2, 0, 1, 1), NULL));
}

static void boxes_overlap_when_they_share_a_pixel(void **state)
{
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        midp_box a = small_box(), b = small_box();
        bool shared = false;
        for (int y = a.y; y < a.y + a.height; y++)
            for (int x = a.x; x < a.x + a.width; x++)
                shared |= midp_box_contains_point(b, x, y);
        assert_int_equal(midp_box_overlaps(a, b), shared);
        const int far = round % 2 ? INT_MAX - REACH : INT_MIN + REACH;
        a.x += far, a.y += far, b.x += far, b.y += far;
        assert_int_equal(midp_box_overlaps(a, b), shared);
    }
}

static void circles_agree_with_wider_arithmetic_and_with_every_point_of_a_box(void **state)
{
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        int n[6];
        for (int i = 0; i < 6; i++)
            n[i] = (int)test_random(&seed) >> (round % 2 ? round % 32 : 0);
        const wide dx = (wide)n[0] - n[3], dy = (wide)n[1] - n[4], reach = (wide)n[2] + n[5];
        assert_int_equal(
            midp_circle_overlaps((midp_circle){n[0], n[1], n[2]}, (midp_circle){n[3], n[4], n[5]}),
            n[2] > 0 && n[5] > 0 && dx * dx + dy * dy < reach * reach);

        const midp_box box = small_box();
        const int radius = small(), by = round % 2 ? 1 : INT_MAX / REACH;
        bool inside = false;
        for (int y = box.y; y <= box.y + box.height; y++)
            for (int x = box.x; x <= box.x + box.width; x++)
                inside |= x * x + y * y < radius * radius;
        assert_int_equal(
            midp_circle_overlaps_box((midp_circle){0, 0, radius * by}, scaled(box, by)),
            inside && radius > 0 && box.width > 0 && box.height > 0);
    }
}

/* A number of moments that is fine enough: there is one at, and one between, any two events. */
static int moments_for(int dx, int dy)
{
    return 2 * (dx ? midp_mathfp_abs(dx) : 1) * (dy ? midp_mathfp_abs(dy) : 1);
}

static midp_side side_touched(midp_box box, midp_box obstacle)
{
    if (box.x + box.width == obstacle.x)
        return MIDP_SIDE_LEFT;
    if (box.x == obstacle.x + obstacle.width)
        return MIDP_SIDE_RIGHT;
    if (box.y + box.height == obstacle.y)
        return MIDP_SIDE_TOP;
    return box.y == obstacle.y + obstacle.height ? MIDP_SIDE_BOTTOM : MIDP_SIDE_NONE;
}

static void a_sweep_agrees_with_tiny_steps(void **state)
{
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        const midp_box box = small_box(), obstacle = small_box();
        const int dx = small(), dy = small(), n = moments_for(dx, dy);
        midp_box fine = scaled(box, n);
        int moment = 0;
        for (; moment < n; moment++, fine.x += dx, fine.y += dy)
            if (midp_box_overlaps(BOX(fine.x + dx, fine.y + dy, fine.width, fine.height),
                                  scaled(obstacle, n)))
                break;

        const int by = round % 2 ? 1 : INT_MAX / REACH;
        midp_impact impact;
        assert_int_equal(
            midp_box_sweep(scaled(box, by), dx * by, dy * by, scaled(obstacle, by), &impact),
            moment < n);
        if (moment < n) {
            assert_int_equal(impact.time, moment * MIDP_MATHFP_ONE / n);
            assert_int_equal(impact.dx, (int64_t)dx * by * moment / n);
            assert_int_equal(impact.dy, (int64_t)dy * by * moment / n);
            assert_int_equal(impact.side, side_touched(fine, scaled(obstacle, n)));
        }
    }
}

static void a_path_agrees_with_tiny_steps(void **state)
{
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        const midp_box box = small_box();
        const int x1 = small(), y1 = small(), x2 = small(), y2 = small();
        const int n = moments_for(x2 - x1, y2 - y1), by = round % 2 ? 1 : INT_MAX / REACH;
        const midp_box fine = scaled(box, n);
        int sides = 0;
        for (int moment = 0; moment <= n && box.width > 0 && box.height > 0; moment++) {
            const int x = x1 * n + (x2 - x1) * moment, y = y1 * n + (y2 - y1) * moment;
            if (midp_box_touches_point(fine, x, y))
                sides |=
                    (x == fine.x) * MIDP_SIDE_LEFT | (x == fine.x + fine.width) * MIDP_SIDE_RIGHT |
                    (y == fine.y) * MIDP_SIDE_TOP | (y == fine.y + fine.height) * MIDP_SIDE_BOTTOM;
        }
        assert_int_equal(
            midp_box_sides_on_path(scaled(box, by), x1 * by, y1 * by, x2 * by, y2 * by), sides);
    }
}

static midp_pixel_mask *random_mask(int largest)
{
    const int width = test_random_between(&seed, 1, largest),
              height = test_random_between(&seed, 1, 40);
    midp_pixel_mask *mask = midp_pixel_mask_new(width, height);
    for (int i = 0; i <= width * height / 30; i++) {
        const int x = test_random_between(&seed, 0, width - 1);
        midp_pixel_mask_set(mask, x, test_random_between(&seed, 0, height - 1), true);
    }
    return mask;
}

static void masks_agree_with_a_loop_over_their_pixels(void **state)
{
    (void)state;
    int hits = 0;
    for (int round = 0; round < 2000; round++) {
        const int largest = round % 2 ? 64 : 200, far = round % 3 ? 0 : INT_MAX - largest;
        const midp_pixel_mask *a = random_mask(largest), *b = random_mask(largest);
        const int dx =
            test_random_between(&seed, -midp_pixel_mask_get_width(b), midp_pixel_mask_get_width(a));
        const int dy = test_random_between(&seed, -midp_pixel_mask_get_height(b),
                                           midp_pixel_mask_get_height(a));
        bool shared = false;
        for (int y = 0; y < midp_pixel_mask_get_height(a); y++)
            for (int x = 0; x < midp_pixel_mask_get_width(a); x++)
                shared |= midp_pixel_mask_get(a, x, y) && midp_pixel_mask_get(b, x - dx, y - dy);
        assert_int_equal(midp_pixel_mask_overlaps(a, far, -far, b, far + dx, dy - far), shared);
        assert_false(midp_pixel_mask_overlaps(a, INT_MAX, 0, b, INT_MIN, 0));
        hits += shared;
    }
    assert_in_range(hits, 100, 1900);
}

static void a_mask_takes_every_visible_pixel_of_an_image(void **state)
{
    (void)state;
    const int pixels[] = {0x00ffffff, 0x01000000, -1};
    midp_pixel_mask *mask =
        midp_pixel_mask_new_from_image(midp_image_create_rgb_image(pixels, 3, 3, 1, true));
    for (int x = 0; x < 4; x++)
        assert_int_equal(midp_pixel_mask_get(mask, x, 0), x == 1 || x == 2);
    midp_pixel_mask_set(mask, 1, 0, false);
    assert_false(midp_pixel_mask_get(mask, 1, 0));
    assert_refused(midp_pixel_mask_set(mask, 3, 0, true), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_pixel_mask_overlaps(mask, 0, 0, NULL, 0, 0), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_pixel_mask_new(0, 1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_pixel_mask_new(INT_MAX, INT_MAX), MIDP_OUT_OF_MEMORY_ERROR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(the_four_corner_test_has_blind_spots),
        RUNTIME_TEST(the_strict_four_corner_test_misses_equal_sprites_on_a_row),
        RUNTIME_TEST(the_books_boxes_are_a_pixel_too_big),
        RUNTIME_TEST(circles_add_their_radii_use_their_centers_and_do_not_overflow),
        RUNTIME_TEST(a_sweep_catches_the_bullet_that_tunnels),
        RUNTIME_TEST(boxes_overlap_when_they_share_a_pixel),
        RUNTIME_TEST(circles_agree_with_wider_arithmetic_and_with_every_point_of_a_box),
        RUNTIME_TEST(a_sweep_agrees_with_tiny_steps),
        RUNTIME_TEST(a_path_agrees_with_tiny_steps),
        RUNTIME_TEST(masks_agree_with_a_loop_over_their_pixels),
        RUNTIME_TEST(a_mask_takes_every_visible_pixel_of_an_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
