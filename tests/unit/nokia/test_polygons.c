/* Triangles and polygons. */
#include <limits.h>

#include "base/log.h"
#include "board.h"

enum { SIDE = 24, MOST = 8 };
#define HALF_BLACK ARGB(0x80000000)

typedef struct {
    int x[MOST], y[MOST];
    int count;
} polygon;

static void fill(board on, const polygon *p, int argb)
{
    assert_int_equal(
        midp_direct_graphics_fill_polygon(on.dg, p->x, MOST, 0, p->y, MOST, 0, p->count, argb),
        MIDP_OK);
}

static void outline(board on, const polygon *p, int argb)
{
    assert_int_equal(
        midp_direct_graphics_draw_polygon(on.dg, p->x, MOST, 0, p->y, MOST, 0, p->count, argb),
        MIDP_OK);
}

static polygon random_polygon(uint64_t *seed, int count)
{
    polygon p = {.count = count};
    for (int i = 0; i < count; i++) {
        p.x[i] = test_random_between(seed, -8, SIDE + 8);
        p.y[i] = test_random_between(seed, -8, SIDE + 8);
    }
    return p;
}

static void triangles_take_their_own_colour_and_the_shared_state(void **state)
{
    (void)state;
    const board on = new_board(6, 5, WHITE);
    midp_graphics_set_color(on.g, 0x123456);
    midp_direct_graphics_draw_triangle(on.dg, 0, 0, 4, 0, 0, 4, BLACK);
    midp_graphics_translate(on.g, 3, 2);
    midp_graphics_set_clip(on.g, 0, 0, 2, 9);
    midp_direct_graphics_fill_triangle(on.dg, 2, 0, 2, 2, 0, 2, BLACK | 'o');
    assert_string_equal(text_of(on), "#####.|#..#..|#.#...|##..o.|#..oo.");
    assert_int_equal(midp_graphics_get_color(on.g), 0x123456);
}

static bool is_inside(const polygon *p, int x, int y)
{
    bool is_odd = false;
    for (int i = 0, j = p->count - 1; i < p->count; j = i++) {
        const int side = (p->x[j] - p->x[i]) * (y - p->y[i]) - (x - p->x[i]) * (p->y[j] - p->y[i]);
        if ((p->y[i] > y) != (p->y[j] > y) && (side > 0) == (p->y[j] > p->y[i]))
            is_odd = !is_odd;
    }
    return is_odd;
}

static void a_fill_is_the_even_odd_inside_and_the_edges_in_one_coat(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 600; round++) {
        const polygon p = random_polygon(&seed, 1 + round % MOST);
        const board filled = new_board(SIDE, SIDE, WHITE), edges = new_board(SIDE, SIDE, WHITE);
        fill(filled, &p, HALF_BLACK);
        for (int i = 0, j = p.count - 1; i < p.count; j = i++) {
            midp_graphics_draw_line(edges.g, p.x[i], p.y[i], p.x[j], p.y[j]);
            midp_graphics_draw_line(edges.g, p.x[j], p.y[j], p.x[i], p.y[i]);
        }
        for (int i = 0; i < SIDE * SIDE; i++) {
            const int x = i % SIDE, y = i / SIDE;
            const bool is_covered = pixel_at(edges, x, y) == 0xff000000 || is_inside(&p, x, y);
            assert_int_equal(pixel_at(filled, x, y), is_covered ? 0xff7f7f7f : 0xffffffff);
        }
    }
}

static void a_translucent_outline_is_the_opaque_one_in_one_coat(void **state)
{
    (void)state;
    uint64_t seed = 2;
    for (int round = 0; round < 300; round++) {
        const polygon p = random_polygon(&seed, 1 + round % MOST);
        const board pair[] = {new_board(SIDE, SIDE, WHITE), new_board(SIDE, SIDE, WHITE)};
        for (int side = 0; side < 2; side++) {
            midp_graphics_set_stroke_style(pair[side].g, round % 3 == 0);
            midp_graphics_set_clip(pair[side].g, 2, 3, SIDE - 4, SIDE - 5);
            outline(pair[side], &p, side ? HALF_BLACK : ARGB(0xff7f7f7f));
        }
        assert_boards_equal(pair[0], pair[1]);
    }
}

static void wild_corners_are_still_exact(void **state)
{
    (void)state;
    const polygon half = {{INT_MIN, INT_MAX, INT_MIN, INT_MIN}, {INT_MIN, INT_MAX, INT_MAX, 0}, 4};
    const board on = new_board(4, 4, WHITE);
    outline(on, &half, BLACK);
    assert_string_equal(text_of(on), "#...|.#..|..#.|...#");
    fill(on, &half, BLACK);
    assert_string_equal(text_of(on), "#...|##..|###.|####");
    midp_graphics_translate(on.g, INT_MAX, INT_MAX);
    fill(on, &half, BLACK | 'o');
    assert_string_equal(text_of(on), "o...|oo..|ooo.|oooo");
}

static void points_come_from_offsets_inside_their_arrays(void **state)
{
    (void)state;
    const int x[] = {9, 0, 2, 2, 0}, y[] = {9, 9, 0, 0, 1, 1};
    const board on = new_board(4, 3, WHITE);
    static const int wrong[][3] = {{2, 2, 4}, {1, 3, 4}, {-1, 2, 4}, {1, 2, -1}, {INT_MAX, 2, 4}};
    for (int i = 0; i < CB_COUNT(wrong); i++)
        assert_refused(midp_direct_graphics_fill_polygon(on.dg, x, 5, wrong[i][0], y, 6,
                                                         wrong[i][1], wrong[i][2], BLACK),
                       MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_direct_graphics_draw_polygon(on.dg, x, 5, 0, NULL, 0, 0, 0, BLACK),
                   MIDP_NULL_POINTER_EXCEPTION);
    assert_int_equal(midp_direct_graphics_draw_polygon(on.dg, x, 5, 5, y, 6, 6, 0, BLACK), MIDP_OK);
    assert_string_equal(text_of(on), "....|....|....");
    midp_direct_graphics_fill_polygon(on.dg, x, 5, 1, y, 6, 2, 4, BLACK);
    assert_string_equal(text_of(on), "###.|###.|....");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(triangles_take_their_own_colour_and_the_shared_state),
        RUNTIME_TEST(a_fill_is_the_even_odd_inside_and_the_edges_in_one_coat),
        RUNTIME_TEST(a_translucent_outline_is_the_opaque_one_in_one_coat),
        RUNTIME_TEST(wild_corners_are_still_exact),
        RUNTIME_TEST(points_come_from_offsets_inside_their_arrays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
