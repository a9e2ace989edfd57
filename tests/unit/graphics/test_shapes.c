/* The geometry of lines, rectangles, triangles and curves. */
#include <limits.h>
#include <stdlib.h>

#include "pictures.h"

static void a_rectangle_two_high_keeps_its_sides(void **state)
{
    (void)state;
    const canvas c = new_canvas(5, 3);
    midp_graphics_draw_rect(c.g, 0, 0, 4, 2);
    assert_picture(c.image, "#####/#...#/#####");
}

static void a_rectangle_stops_at_the_clip(void **state)
{
    (void)state;
    const canvas c = new_canvas(4, 4);
    midp_graphics_set_clip(c.g, 0, 0, 3, 3);
    midp_graphics_draw_rect(c.g, 0, 0, 3, 3);
    assert_picture(c.image, "###./#.../#.../....");
}

static void small_corners_do_not_shrink_a_round_rectangle(void **state)
{
    (void)state;
    for (int arc = -1; arc <= 3; arc++) {
        const canvas c = new_canvas(5, 4);
        midp_graphics_fill_round_rect(c.g, 0, 0, 4, 3, arc, arc);
        assert_picture(c.image, "####./####./####./.....");
    }
}

static void empty_arcs_draw_nothing(void **state)
{
    (void)state;
    const canvas c = new_canvas(9, 9);
    midp_graphics_fill_arc(c.g, 1, 1, 0, 6, 0, 360);
    midp_graphics_fill_arc(c.g, 1, 1, 6, 0, 10, 200);
    midp_graphics_fill_arc(c.g, 1, 1, 6, 6, 30, 0);
    midp_graphics_draw_arc(c.g, 1, 1, 6, 6, 90, 0);
    midp_graphics_draw_arc(c.g, 1, 1, -1, 6, 0, 360);
    assert_int_equal(count_ink(c.image), 0);
}

static midp_image *pie(int start, int sweep)
{
    const canvas c = new_canvas(52, 52);
    midp_graphics_fill_arc(c.g, 0, 0, 50, 50, start, sweep);
    return c.image;
}

static void pies_cross_zero_close_up_and_run_backwards(void **state)
{
    (void)state;
    const midp_image *across_zero = pie(200, 200), *disc = pie(0, 360), *backwards = pie(0, -90);
    assert_true(has_ink_at(across_zero, 45, 20));
    assert_false(has_ink_at(across_zero, 25, 5));
    for (int y = 0; y < 52; y++) {
        for (int x = 0; x < 52; x++) {
            const int distance_squared = (x - 25) * (x - 25) + (y - 25) * (y - 25);
            if (distance_squared > 23 * 23 && distance_squared < 26 * 26)
                continue;
            const bool is_inside = distance_squared <= 23 * 23;
            assert_int_equal(has_ink_at(disc, x, y), is_inside);
            assert_int_equal(has_ink_at(backwards, x, y), is_inside && x >= 25 && y >= 25);
        }
    }
}

/* Draws in white over black, and asserts that no black is left. */
#define assert_covers(c, call)                                                                     \
    do {                                                                                           \
        assert_true(count_ink((c).image) > 0);                                                     \
        midp_graphics_set_color((c).g, 0xFFFFFF);                                                  \
        call;                                                                                      \
        midp_graphics_set_color((c).g, 0);                                                         \
        assert_int_equal(count_ink((c).image), 0);                                                 \
    } while (0)

static void a_triangle_includes_its_edges(void **state)
{
    (void)state;
    uint64_t seed = 3;
    for (int i = 0; i < 300; i++) {
        const canvas c = new_canvas(24, 24);
        int n[6];
        for (int k = 0; k < 6; k++)
            n[k] = test_random_between(&seed, 0, 23);
        for (int from = 0; from < 6; from += 2)
            for (int to = 0; to < 6; to += 2)
                midp_graphics_draw_line(c.g, n[from], n[from + 1], n[to], n[to + 1]);
        assert_covers(c, midp_graphics_fill_triangle(c.g, n[0], n[1], n[2], n[3], n[4], n[5]));
    }
}

static void arcs_lie_on_their_ellipse_and_in_their_pie(void **state)
{
    (void)state;
    uint64_t seed = 4;
    for (int i = 0; i < 300; i++) {
        const canvas c = new_canvas(32, 32);
        const int width = test_random_between(&seed, 6, 31),
                  height = test_random_between(&seed, 6, 31);
        const int start = wild_number(&seed), sweep = test_random_between(&seed, 40, 359);
        midp_graphics_draw_arc(c.g, 0, 0, width, height, start, sweep);
        assert_covers(c, midp_graphics_draw_arc(c.g, 0, 0, width, height, 0, 360));
        midp_graphics_draw_arc(c.g, 0, 0, width, height, start, sweep);
        assert_covers(c, midp_graphics_fill_arc(c.g, 0, 0, width, height, start, sweep));
    }
}

static void lines_are_bresenhams(void **state)
{
    (void)state;
    for (int dy = -12; dy <= 12; dy++) {
        for (int dx = -12; dx <= 12; dx++) {
            const canvas c = new_canvas(25, 25);
            midp_graphics_draw_line(c.g, 12, 12, 12 + dx, 12 + dy);
            const int steps = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
            assert_int_equal(count_ink(c.image), steps + 1);
            int x = 12, y = 12, error_x = 0, error_y = 0;
            for (int i = 0; i <= steps; i++) {
                assert_true(has_ink_at(c.image, x, y));
                error_x += 2 * abs(dx);
                error_y += 2 * abs(dy);
                if (error_x >= steps)
                    x += dx < 0 ? -1 : 1, error_x -= 2 * steps;
                if (error_y >= steps)
                    y += dy < 0 ? -1 : 1, error_y -= 2 * steps;
            }
        }
    }
}

/* Negative inside the ellipse with radii a and b. The point is in half pixels. */
static int ellipse_error(int a, int b, int x, int y)
{
    return b * b * x * x + a * a * y * y - 4 * a * a * b * b;
}

static void ellipses_are_those_of_the_midpoint_algorithm(void **state)
{
    (void)state;
    for (int a = 2; a <= 30; a++) {
        for (int b = (a + 2) / 3 + 1; b <= 3 * a && b <= 30; b++) {
            const canvas c = new_canvas(a + 1, b + 1);
            midp_graphics_draw_arc(c.g, -a, -b, 2 * a, 2 * b, 0, 360);
            int x = 0, y = b, count = 0;
            for (; b * b * x < a * a * y; x++, count++) {
                assert_true(has_ink_at(c.image, x, y));
                y -= ellipse_error(a, b, 2 * x + 2, 2 * y - 1) >= 0;
            }
            for (; y >= 0; y--, count++) {
                assert_true(has_ink_at(c.image, x, y));
                x += ellipse_error(a, b, 2 * x + 1, 2 * y - 2) <= 0;
            }
            assert_int_equal(count_ink(c.image), count);
        }
    }
}

static void huge_shapes_put_the_right_pixels_in_view(void **state)
{
    (void)state;
    canvas c = new_canvas(3, 3);
    midp_graphics_draw_line(c.g, INT_MIN, INT_MIN, INT_MAX, INT_MAX);
    assert_picture(c.image, "#../.#./..#");

    c = new_canvas(3, 3);
    midp_graphics_fill_triangle(c.g, INT_MIN, INT_MIN, INT_MAX, INT_MAX, INT_MIN, INT_MAX);
    assert_picture(c.image, "#../##./###");

    c = new_canvas(3, 3);
    midp_graphics_draw_arc(c.g, -(INT_MAX / 2), 1, INT_MAX, INT_MAX, 45, 90);
    assert_picture(c.image, ".../###/...");

    c = new_canvas(3, 3);
    midp_graphics_fill_arc(c.g, 1, -(INT_MAX / 2), INT_MAX, INT_MAX, INT_MIN, INT_MAX);
    assert_picture(c.image, ".##/.##/.##");

    c = new_canvas(3, 3);
    midp_graphics_translate(c.g, 1, 1);
    midp_graphics_draw_rect(c.g, 0, 0, INT_MAX, INT_MAX);
    assert_picture(c.image, ".../.##/.#.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_rectangle_two_high_keeps_its_sides),
        RUNTIME_TEST(a_rectangle_stops_at_the_clip),
        RUNTIME_TEST(small_corners_do_not_shrink_a_round_rectangle),
        RUNTIME_TEST(empty_arcs_draw_nothing),
        RUNTIME_TEST(pies_cross_zero_close_up_and_run_backwards),
        RUNTIME_TEST(a_triangle_includes_its_edges),
        RUNTIME_TEST(arcs_lie_on_their_ellipse_and_in_their_pie),
        RUNTIME_TEST(lines_are_bresenhams),
        RUNTIME_TEST(ellipses_are_those_of_the_midpoint_algorithm),
        RUNTIME_TEST(huge_shapes_put_the_right_pixels_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
