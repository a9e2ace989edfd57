/* getRand, ImageSet, the animated sprite, Actor and its pool. */
#include "support.h"

#include <limits.h>

#include <midp/kit.h>

#include "api/cldc/random.h"
#include "core/object.h"

static void get_rand_draws_the_books_headings(void **state)
{
    (void)state;
    cb_random_use_seed(1);
    const int headings[] = {23, 46, 253, 46, 253};
    for (int i = 0; i < 5; i++)
        assert_int_equal(midp_tools_get_rand(0, 359) / 23 * 23, headings[i]);
    assert_int_equal(midp_tools_get_rand(INT_MAX, INT_MAX), INT_MAX);
    assert_accepted(midp_tools_get_rand(INT_MIN, INT_MAX));
    assert_refused(midp_tools_get_rand(1, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void get_rand_stays_in_range_when_it_draws_the_lowest_int(void **state)
{
    (void)state;
    cb_random_use_seed(424174132);
    assert_int_equal(midp_tools_get_rand(0, 359), 128);
}

enum { CLEAR = 0, A = -1, B = -2, C = -3 };

/* One state of four frames of one pixel, 100 ms long, and one that stands still. */
static midp_image_set *new_set(void)
{
    const int pixels[] = {A, A, B, A, C, CLEAR};
    midp_image *sheet = midp_image_create_rgb_image(pixels, 6, 3, 2, true), *frames[4] = {NULL};
    assert_refused(midp_image_set_extract_frames(sheet, 2, 0, 2, 2, 1, 1, frames, 4),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_image_set_extract_frames(sheet, 1, 0, 2, 2, 1, 1, frames, 3),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_null(frames[0]);
    assert_int_equal(midp_image_set_extract_frames(sheet, 1, 0, 2, 2, 1, 1, frames, 4), MIDP_OK);
    midp_image_set *set = midp_image_set_new(1);
    midp_image_set_add_state(set, frames, 4, 100);
    midp_image_set_add_state(set, frames, 2, 0);
    for (int i = 0; i < 4; i++)
        midp_release(frames[i]);
    midp_release(sheet);
    return set;
}

static void frames_are_cut_row_by_row_and_keep_their_transparency(void **state)
{
    (void)state;
    midp_image_set *set = new_set();
    midp_animated_sprite *sprite = midp_animated_sprite_new(set, 0, 0);
    midp_release(set);
    midp_image *target = midp_image_create_image_with_size(4, 1);
    midp_graphics *g = midp_image_get_graphics(target);
    midp_graphics_fill_rect(g, 0, 0, 4, 1);
    for (int frame = 0; frame < 4; frame++) {
        midp_animated_sprite_set_frame(sprite, frame);
        midp_animated_sprite_draw(sprite, g, frame, 0);
    }
    int drawn[4];
    const int expected[] = {A, B, C, (int)0xff000000};
    midp_image_get_rgb(target, drawn, 4, 0, 4, 0, 0, 4, 1);
    assert_memory_equal(drawn, expected, sizeof drawn);
    assert_refused(midp_animated_sprite_set_frame(sprite, 4),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    midp_release(sprite);
    midp_release(g);
    midp_release(target);
    assert_int_equal(cb_heap_used(), 0);
}

static void an_animation_keeps_time_however_it_is_divided(void **state)
{
    (void)state;
    midp_animated_sprite *sprite = midp_animated_sprite_new(new_set(), 0, 0);
    for (int delta = 0, time = 0; delta < 250; delta++) {
        midp_animated_sprite_cycle(sprite, delta);
        time += delta;
        assert_int_equal(midp_animated_sprite_get_current_frame(sprite), time / 25 % 4);
        assert_int_equal(midp_animated_sprite_get_total_cycles(sprite), time / 100);
    }
    midp_animated_sprite_cycle(sprite, INT64_MAX);
    midp_animated_sprite_set_state(sprite, 0, false);
    assert_int_equal(midp_animated_sprite_get_total_cycles(sprite), INT_MAX);
    midp_animated_sprite_set_state(sprite, 0, true);
    assert_int_equal(midp_animated_sprite_get_total_cycles(sprite), 0);
    midp_animated_sprite_set_state(sprite, 1, false);
    midp_animated_sprite_cycle(sprite, 75);
    assert_int_equal(midp_animated_sprite_get_current_state(sprite), 1);
    assert_int_equal(midp_animated_sprite_get_current_frame(sprite), 0);
    assert_refused(midp_animated_sprite_set_state(sprite, 2, true),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
}

static void a_car_can_hide_from_the_books_test_inside_the_wombat(void **state)
{
    (void)state;
    const midp_actor *car = midp_actor_new(66, 22, 12, 16, NULL, NULL);
    midp_actor *wombat = midp_actor_new(64, 22, 16, 16, NULL, NULL);
    assert_false(midp_actor_is_colliding_with(car, wombat));
    assert_true(midp_actor_overlaps(car, wombat));
    midp_actor_set_x(wombat, 78);
    assert_true(midp_actor_is_colliding_with(car, wombat));
    assert_false(midp_actor_overlaps(car, wombat));
    assert_true(midp_actor_is_colliding_with_point(car, 78, 38));
}

typedef struct {
    midp_actor_pool *pool;
    midp_actor *actor;
    int age;
} spark;

/* Lights another spark and goes out. */
static void cycle_spark(void *self, int delta_ms)
{
    spark *s = self;
    s->age += delta_ms;
    midp_actor_pool_get_next_free(s->pool);
    midp_actor_pool_release(s->pool, s->actor);
}

static void a_pool_lends_its_actors_and_lets_them_come_and_go_in_a_cycle(void **state)
{
    (void)state;
    midp_actor_pool *pool = midp_actor_pool_new();
    spark sparks[2] = {{.pool = pool}, {.pool = pool}};
    for (spark *s = sparks; s < sparks + 2; s++) {
        s->actor = midp_actor_new(0, 0, 1, 1, &(midp_actor_callbacks){.cycle = cycle_spark}, s);
        midp_actor_pool_add(pool, s->actor);
        midp_release(s->actor);
    }
    assert_refused(midp_actor_pool_add(pool, sparks[0].actor), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_ptr_equal(midp_actor_get_self(midp_actor_pool_get_next_free(pool)), &sparks[0]);
    midp_actor_pool_cycle(pool, 10);
    assert_true(sparks[0].age == 10 && sparks[1].age == 0);
    assert_ptr_equal(midp_actor_pool_get_first_used(pool), sparks[1].actor);
    assert_null(midp_actor_pool_get_next_used(pool, sparks[1].actor));
    assert_ptr_equal(midp_actor_pool_get_next_free(pool), sparks[0].actor);
    assert_null(midp_actor_pool_get_next_free(pool));
    assert_int_equal(midp_actor_pool_get_used_count(pool), 2);
    midp_release(pool);
    assert_int_equal(cb_heap_used(), 0);
}

/* Ends the level, as a boss does when it dies. */
static void cycle_boss(void *self, int delta_ms)
{
    spark *s = self;
    s->age += delta_ms;
    midp_actor_pool_release_all(s->pool);
}

static void a_pool_frees_all_its_actors_even_during_a_cycle(void **state)
{
    (void)state;
    midp_actor_pool *pool = midp_actor_pool_new();
    spark bosses[2] = {{.pool = pool}, {.pool = pool}};
    for (spark *s = bosses; s < bosses + 2; s++) {
        s->actor = midp_actor_new(0, 0, 1, 1, &(midp_actor_callbacks){.cycle = cycle_boss}, s);
        midp_actor_pool_add(pool, s->actor);
        midp_actor_pool_get_next_free(pool);
    }
    midp_actor_pool_cycle(pool, 10);
    assert_true(bosses[0].age == 10 && bosses[1].age == 0);
    assert_int_equal(midp_actor_pool_get_used_count(pool), 0);
    assert_null(midp_actor_pool_get_first_used(pool));
    assert_ptr_equal(midp_actor_pool_get_next_free(pool), bosses[0].actor);
    assert_ptr_equal(midp_actor_pool_get_next_free(pool), bosses[1].actor);
    assert_refused(midp_actor_pool_release_all(NULL), MIDP_NULL_POINTER_EXCEPTION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(get_rand_draws_the_books_headings),
        RUNTIME_TEST(get_rand_stays_in_range_when_it_draws_the_lowest_int),
        RUNTIME_TEST(frames_are_cut_row_by_row_and_keep_their_transparency),
        RUNTIME_TEST(an_animation_keeps_time_however_it_is_divided),
        RUNTIME_TEST(a_car_can_hide_from_the_books_test_inside_the_wombat),
        RUNTIME_TEST(a_pool_lends_its_actors_and_lets_them_come_and_go_in_a_cycle),
        RUNTIME_TEST(a_pool_frees_all_its_actors_even_during_a_cycle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
