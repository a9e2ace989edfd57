/* What holds for every drawing call, whatever its arguments. */
#include <midp/layer_manager.h>
#include <midp/sprite.h>
#include <midp/tiled_layer.h>

#include "api/lcdui/graphics/graphics.h"
#include "pictures.h"

enum { SIDE = 24, ROUNDS = 4000, ARGUMENT_COUNT = 8 };
enum {
    LINE,
    RECT,
    ROUND_RECT,
    ARC,
    FILL_RECT,
    FILL_ROUND_RECT,
    FILL_ARC,
    TRIANGLE,
    SHAPE_COUNT,
    IMAGE = SHAPE_COUNT,
    SELF,
    REGION,
    RGB,
    COPY_AREA,
    LAYERS,
    CALL_COUNT
};

typedef struct {
    int kind;
    int n[ARGUMENT_COUNT];
} call;

static int noise[SIDE * SIDE];

static midp_image *noise_image(uint64_t *seed)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        noise[i] = (int)test_random(seed);
    return midp_image_create_rgb_image(noise, SIDE * SIDE, SIDE, SIDE, true);
}

static call random_call(uint64_t *seed, int kinds)
{
    call c = {.kind = test_random_between(seed, 0, kinds - 1)};
    for (int i = 0; i < ARGUMENT_COUNT; i++)
        c.n[i] = wild_number(seed);
    if (c.kind == ARC || c.kind == FILL_ARC) {
        c.n[4] = (int)test_random(seed);
        c.n[5] = c.n[6] % 4 ? test_random_between(seed, -400, 400) : c.n[5];
    }
    return c;
}

static void paint_layers(midp_graphics *g, const midp_image *image, const int *n)
{
    midp_sprite *sprite = midp_sprite_new_with_frame_size(image, 12, 8);
    midp_sprite_define_reference_pixel(sprite, n[4], n[5]);
    midp_sprite_set_transform(sprite, n[6] & 7);
    midp_sprite_define_collision_rectangle(sprite, n[0], n[1], n[2], n[3]);
    midp_tiled_layer *tiles = midp_tiled_layer_new(3, 3, image, 6, 4);
    midp_tiled_layer_fill_cells(tiles, 0, 0, 3, 3, 5);
    midp_layer_move(tiles, n[6], n[7]);
    assert_true(midp_sprite_collides_with_tiled_layer(sprite, tiles, true) <=
                midp_sprite_collides_with_tiled_layer(sprite, tiles, false));
    midp_layer_manager *manager = midp_layer_manager_new();
    midp_layer_manager_append(manager, sprite);
    midp_layer_manager_append(manager, tiles);
    midp_layer_manager_set_view_window(manager, n[4], n[5], n[2], n[3]);
    midp_layer_manager_paint(manager, g, n[0], n[1]);
}

static void perform(const call *c, canvas on, const midp_image *image)
{
    const int *n = c->n;
    midp_graphics *g = on.g;
    switch (c->kind) {
    case LINE:
        midp_graphics_draw_line(g, n[0], n[1], n[2], n[3]);
        break;
    case RECT:
        midp_graphics_draw_rect(g, n[0], n[1], n[2], n[3]);
        break;
    case ROUND_RECT:
        midp_graphics_draw_round_rect(g, n[0], n[1], n[2], n[3], n[4], n[5]);
        break;
    case ARC:
        midp_graphics_draw_arc(g, n[0], n[1], n[2], n[3], n[4], n[5]);
        break;
    case FILL_RECT:
        midp_graphics_fill_rect(g, n[0], n[1], n[2], n[3]);
        break;
    case FILL_ROUND_RECT:
        midp_graphics_fill_round_rect(g, n[0], n[1], n[2], n[3], n[4], n[5]);
        break;
    case FILL_ARC:
        midp_graphics_fill_arc(g, n[0], n[1], n[2], n[3], n[4], n[5]);
        break;
    case TRIANGLE:
        midp_graphics_fill_triangle(g, n[0], n[1], n[2], n[3], n[4], n[5]);
        break;
    case IMAGE:
    case SELF:
        midp_graphics_draw_image(g, c->kind == SELF ? on.image : image, n[0], n[1],
                                 n[2] % 2 ? 0 : MIDP_HCENTER | MIDP_BOTTOM);
        break;
    case REGION:
        midp_graphics_draw_region(g, image, n[4] / 4, n[5] / 4, n[2], n[3], n[6] & 7, n[0], n[1],
                                  0);
        break;
    case RGB:
        midp_graphics_draw_rgb(g, noise, SIDE * SIDE, n[4], n[5], n[0], n[1], n[2], n[3], n[6] & 1);
        break;
    case COPY_AREA:
        midp_graphics_copy_area(g, n[4] / 4, n[5] / 4, n[2], n[3], n[0], n[1], 0);
        break;
    default:
        paint_layers(g, image, n);
    }
}

static cb_rect reported;

static void note_box(const cb_sight *drawn)
{
    reported = cb_rect_is_empty(reported) ? drawn->box : drawn->clip;
}

static bool contains(cb_rect rect, int x, int y)
{
    return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
}

static canvas canvas_showing(const midp_image *image)
{
    const canvas c = new_canvas(SIDE, SIDE);
    midp_graphics_draw_image(c.g, image, 0, 0, 0);
    return c;
}

static void a_clip_only_hides_pixels(void **state)
{
    (void)state;
    uint64_t seed = 1;
    const midp_image *image = noise_image(&seed);
    const midp_image *before = canvas_showing(image).image;
    int changes[CALL_COUNT] = {0};
    for (int round = 0; round < 3 * ROUNDS; round++) {
        const call c = random_call(&seed, CALL_COUNT), setup = random_call(&seed, 1);
        const int *n = setup.n;
        const bool is_observed = round % 3 == 0;
        cb_observe(note_box, is_observed ? CB_SIGHT(CB_SAW_DRAWING) : 0);
        const canvas whole = canvas_showing(image), clipped = canvas_showing(image);
        midp_graphics_set_clip(clipped.g, n[0] / 2, n[1] / 2, n[2], n[3]);
        for (int i = 0; i < 2; i++) {
            const canvas on = i ? clipped : whole;
            midp_graphics_translate(on.g, round % 4 ? 0 : n[4], round % 4 ? 0 : n[5]);
            midp_graphics_set_stroke_style(on.g, n[6] & 1);
            reported = (cb_rect){0};
            perform(&c, on, image);
        }
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                const bool is_in_clip = x >= n[0] / 2 && x < n[0] / 2 + (int64_t)n[2] &&
                                        y >= n[1] / 2 && y < n[1] / 2 + (int64_t)n[3];
                const uint32_t old = *cb_pixel_at(&before->surface, x, y);
                const uint32_t now = *cb_pixel_at(&clipped.image->surface, x, y);
                if (now != (is_in_clip ? *cb_pixel_at(&whole.image->surface, x, y) : old) ||
                    (is_observed && now != old && !contains(reported, x, y)))
                    fail_msg("round %d: call %d is wrong at (%d, %d)", round, c.kind, x, y);
                changes[c.kind] += now != old;
            }
        }
    }
    for (int kind = 0; kind < CALL_COUNT; kind++)
        assert_true(changes[kind] > 0);
}

static void a_translucent_pen_paints_each_pixel_once(void **state)
{
    (void)state;
    uint64_t seed = 2;
    for (int round = 0; round < ROUNDS; round++) {
        const call c = random_call(&seed, SHAPE_COUNT);
        const canvas solid = new_canvas(SIDE, SIDE), faint = new_canvas(SIDE, SIDE);
        faint.g->colour = 0x80000000;
        perform(&c, solid, NULL);
        perform(&c, faint, NULL);
        for (int i = 0; i < SIDE * SIDE; i++) {
            const bool is_inked = solid.image->surface.pixels[i] == 0xFF000000;
            if (faint.image->surface.pixels[i] != (is_inked ? 0xFF7F7F7F : 0xFFFFFFFF))
                fail_msg("round %d: call %d is uneven", round, c.kind);
        }
    }
}

static void dots_are_some_of_the_solid_pixels_and_fills_have_none(void **state)
{
    (void)state;
    uint64_t seed = 3;
    for (int round = 0; round < ROUNDS; round++) {
        const call c = random_call(&seed, SHAPE_COUNT);
        const canvas solid = new_canvas(SIDE, SIDE), dotted = new_canvas(SIDE, SIDE);
        midp_graphics_set_stroke_style(dotted.g, MIDP_GRAPHICS_DOTTED);
        perform(&c, solid, NULL);
        perform(&c, dotted, NULL);
        if (c.kind < FILL_RECT && count_ink(solid.image) > 20)
            assert_in_range(count_ink(dotted.image), 1, count_ink(solid.image) - 1);
        for (int i = 0; i < SIDE * SIDE; i++) {
            const uint32_t dot = dotted.image->surface.pixels[i];
            if (dot != solid.image->surface.pixels[i] && (c.kind >= FILL_RECT || dot != 0xFFFFFFFF))
                fail_msg("round %d: call %d has a stray dot or gap", round, c.kind);
        }
    }
}

static void drawing_a_region_equals_drawing_a_transformed_copy(void **state)
{
    (void)state;
    uint64_t seed = 4;
    const midp_image *image = noise_image(&seed);
    for (int round = 0; round < ROUNDS; round++) {
        const int width = test_random_between(&seed, 1, SIDE - 2);
        const int height = test_random_between(&seed, 1, SIDE - 1);
        const int x = test_random_between(&seed, -9, 15), y = test_random_between(&seed, -9, 15);
        const canvas direct = new_canvas(SIDE, SIDE), copied = new_canvas(SIDE, SIDE);
        assert_accepted(
            midp_graphics_draw_region(direct.g, image, 2, 1, width, height, round % 8, x, y, 0));
        midp_graphics_draw_image(
            copied.g, midp_image_create_image_region(image, 2, 1, width, height, round % 8), x, y,
            0);
        assert_memory_equal(direct.image->surface.pixels, copied.image->surface.pixels,
                            sizeof noise);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_clip_only_hides_pixels),
        RUNTIME_TEST(a_translucent_pen_paints_each_pixel_once),
        RUNTIME_TEST(dots_are_some_of_the_solid_pixels_and_fills_have_none),
        RUNTIME_TEST(drawing_a_region_equals_drawing_a_transformed_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
