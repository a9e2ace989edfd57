/* Sprite, TiledLayer and LayerManager, beyond what the conformance cases cover. */
#include <limits.h>

#include <midp/layer_manager.h>

#include "../graphics/pictures.h"
#include "api/game/layer.h"

static void pixel_collision_finds_the_frame_in_a_sheet_that_is_not_square(void **state)
{
    (void)state;
    int sheet[24 * 16];
    for (int i = 0; i < 24 * 16; i++)
        sheet[i] = pixel_of(i % 24 >= 16 && i / 24 < 8 ? '#' : '_');
    midp_sprite *sprite = midp_sprite_new_with_frame_size(
        midp_image_create_rgb_image(sheet, 24 * 16, 24, 16, true), 8, 8);
    const midp_sprite *wall = midp_sprite_new(new_canvas(8, 8).image);
    for (int frame = 0; frame < 6; frame++) {
        midp_sprite_set_frame(sprite, frame);
        assert_int_equal(midp_sprite_collides_with_sprite(sprite, wall, true), frame == 2);
    }
}

static void a_faint_pixel_collides_and_an_empty_rectangle_does_not(void **state)
{
    (void)state;
    const midp_image *faint = midp_image_create_rgb_image((int[]){0x01000000}, 1, 1, 1, true);
    midp_sprite *sprite = midp_sprite_new(picture("###/###/###"));
    assert_true(midp_sprite_collides_with_image(sprite, faint, 1, 1, true));
    midp_sprite_define_collision_rectangle(sprite, 1, 1, 0, 0);
    assert_false(midp_sprite_collides_with_image(sprite, picture("###/###/###"), 0, 0, false));
}

static void an_animated_tile_paints_and_collides_as_the_tile_it_stands_for(void **state)
{
    (void)state;
    midp_tiled_layer *tiles = midp_tiled_layer_new(1, 1, picture("AB_C"), 2, 1);
    const int animated = midp_tiled_layer_create_animated_tile(tiles, 0);
    midp_tiled_layer_set_cell(tiles, 0, 0, animated);
    const midp_sprite *sprite = midp_sprite_new(picture("#"));
    static const char *const painted[] = {"..", "AB", ".C"};
    for (int tile = 0; tile < 3; tile++) {
        const canvas c = new_canvas(2, 1);
        midp_tiled_layer_set_animated_tile(tiles, animated, tile);
        midp_tiled_layer_paint(tiles, c.g);
        assert_picture(c.image, painted[tile]);
        assert_int_equal(midp_sprite_collides_with_tiled_layer(sprite, tiles, false), tile != 0);
        assert_int_equal(midp_sprite_collides_with_tiled_layer(sprite, tiles, true), tile == 1);
    }
}

static void a_large_grid_shows_the_cells_in_view(void **state)
{
    (void)state;
    midp_tiled_layer *tiles = midp_tiled_layer_new(1000, 1000, picture("ABCD"), 2, 1);
    midp_tiled_layer_fill_cells(tiles, 0, 0, 1000, 1000, 1);
    midp_tiled_layer_set_cell(tiles, 999, 999, 2);
    midp_tiled_layer_set_position(tiles, -1997, -998);
    const canvas c = new_canvas(4, 3);
    midp_tiled_layer_paint(tiles, c.g);
    assert_picture(c.image, "BAB./BCD./....");
    assert_refused(midp_tiled_layer_new(INT_MAX, INT_MAX, picture("A"), 1, 1),
                   MIDP_OUT_OF_MEMORY_ERROR);
    assert_refused(midp_tiled_layer_fill_cells(tiles, 5, 5, INT_MAX, 1, 1),
                   MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
}

static void a_refused_transform_leaves_the_sprite_where_it_was(void **state)
{
    (void)state;
    midp_sprite *sprite = midp_sprite_new(picture("ABC/DEF"));
    midp_sprite_define_reference_pixel(sprite, 2, 1);
    assert_refused(midp_sprite_set_transform(sprite, 8), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_int_equal(midp_sprite_get_x(sprite), 0);
    assert_int_equal(midp_sprite_get_y(sprite), 0);
}

static void a_layer_cannot_be_painted_on_its_own_image(void **state)
{
    (void)state;
    const canvas c = new_canvas(2, 2);
    assert_refused(midp_sprite_paint(midp_sprite_new(c.image), c.g),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void casts_check_the_class(void **state)
{
    (void)state;
    midp_sprite *sprite = midp_sprite_new(picture("A"));
    midp_tiled_layer *tiles = midp_tiled_layer_new(1, 1, picture("A"), 1, 1);
    assert_ptr_equal(midp_as_sprite(midp_as_layer(sprite)), sprite);
    assert_ptr_equal(midp_as_tiled_layer(midp_as_layer(tiles)), tiles);
    assert_null(midp_as_sprite(tiles));
    assert_null(midp_as_tiled_layer(sprite));
    assert_null(midp_as_sprite(NULL));
    assert_refused(midp_sprite_next_frame((midp_sprite *)tiles), MIDP_CLASS_CAST_EXCEPTION);
}

static void a_manager_keeps_layers_and_their_images_alive(void **state)
{
    (void)state;
    const canvas c = new_canvas(1, 1);
    const size_t before = cb_heap_used();
    midp_image *image = picture("A");
    midp_sprite *sprite = midp_sprite_new(image);
    midp_layer_manager *manager = midp_layer_manager_new();
    midp_layer_manager_append(manager, sprite);
    midp_release(image);
    midp_release(sprite);
    midp_layer_manager_append(manager, midp_layer_manager_get_layer_at(manager, 0));
    midp_layer_manager_paint(manager, c.g, 0, 0);
    assert_picture(c.image, "A");
    midp_release(manager);
    assert_int_equal(cb_heap_used(), before);
}

typedef struct {
    midp_sprite *sprite;
    midp_layer_manager *manager;
} ship;

static void paint_with_shadow(void *self, midp_graphics *g)
{
    const ship *s = self;
    midp_sprite_paint(s->sprite, g);
    midp_graphics_fill_rect(g, midp_sprite_get_x(s->sprite) + 1, 0, 1, 1);
}

static ship *new_ship(ship *s, void (*paint)(void *self, midp_graphics *g))
{
    *s = (ship){midp_sprite_new(picture("A")), midp_layer_manager_new()};
    midp_sprite_set_callbacks(s->sprite, &(midp_layer_callbacks){.paint = paint}, s);
    midp_layer_manager_append(s->manager, s->sprite);
    return s;
}

static void a_manager_calls_an_overriding_paint(void **state)
{
    (void)state;
    const canvas c = new_canvas(4, 1);
    const ship *s = new_ship(&(ship){0}, paint_with_shadow);
    assert_ptr_equal(midp_layer_get_self(midp_layer_manager_get_layer_at(s->manager, 0)), s);
    midp_layer_manager_paint(s->manager, c.g, 1, 0);
    midp_sprite_set_visible(s->sprite, false);
    midp_layer_manager_paint(s->manager, c.g, 2, 0);
    assert_picture(c.image, ".A#.");
}

static void tear_everything_down(void *self, midp_graphics *g)
{
    const ship *s = self;
    while (midp_layer_manager_get_size(s->manager) > 0)
        midp_layer_manager_remove(s->manager, midp_layer_manager_get_layer_at(s->manager, 0));
    midp_release(s->sprite);
    midp_release(s->manager);
    midp_release(g);
}

static void an_overriding_paint_may_remove_and_release_everything(void **state)
{
    (void)state;
    const canvas c = new_canvas(1, 1);
    const ship *s = new_ship(&(ship){0}, tear_everything_down);
    midp_layer_manager_insert(s->manager, midp_sprite_new(picture("B")), 0);
    assert_accepted(midp_layer_manager_paint(s->manager, c.g, 0, 0));
    assert_picture(c.image, ".");
}

static cb_rect observed;

static void note_box(const cb_sight *sight)
{
    observed = sight->box;
}

static void an_observer_gets_the_turned_collision_box(void **state)
{
    (void)state;
    const canvas c = new_canvas(9, 9);
    midp_sprite *sprite = midp_sprite_new(picture("ABC/DEF"));
    midp_sprite_define_collision_rectangle(sprite, 0, 0, 2, 1);
    midp_sprite_set_transform(sprite, MIDP_SPRITE_TRANS_ROT90);
    midp_sprite_set_position(sprite, 2, 2);
    midp_graphics_translate(c.g, 1, 3);
    cb_observe(note_box, CB_SIGHT(CB_SAW_SPRITE));
    midp_sprite_paint(sprite, c.g);
    assert_memory_equal(&observed, &((cb_rect){4, 5, 5, 7}), sizeof observed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(pixel_collision_finds_the_frame_in_a_sheet_that_is_not_square),
        RUNTIME_TEST(a_faint_pixel_collides_and_an_empty_rectangle_does_not),
        RUNTIME_TEST(an_animated_tile_paints_and_collides_as_the_tile_it_stands_for),
        RUNTIME_TEST(a_large_grid_shows_the_cells_in_view),
        RUNTIME_TEST(a_refused_transform_leaves_the_sprite_where_it_was),
        RUNTIME_TEST(a_layer_cannot_be_painted_on_its_own_image),
        RUNTIME_TEST(casts_check_the_class),
        RUNTIME_TEST(a_manager_keeps_layers_and_their_images_alive),
        RUNTIME_TEST(a_manager_calls_an_overriding_paint),
        RUNTIME_TEST(an_overriding_paint_may_remove_and_release_everything),
        RUNTIME_TEST(an_observer_gets_the_turned_collision_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
