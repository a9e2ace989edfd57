/* Graphics and Image: state, pictures, and the rules that other runtimes get wrong. */
#include <limits.h>

#include "api/lcdui/graphics/graphics.h"
#include "core/device.h"
#include "pictures.h"

static void transforms_turn_the_right_way_and_anchor_the_turned_box(void **state)
{
    (void)state;
    static const char *const expected[] = {
        [MIDP_SPRITE_TRANS_NONE] = "ABC/DEF",
        [MIDP_SPRITE_TRANS_MIRROR] = "CBA/FED",
        [MIDP_SPRITE_TRANS_ROT180] = "FED/CBA",
        [MIDP_SPRITE_TRANS_MIRROR_ROT180] = "DEF/ABC",
        [MIDP_SPRITE_TRANS_ROT90] = "DA/EB/FC",
        [MIDP_SPRITE_TRANS_ROT270] = "CF/BE/AD",
        [MIDP_SPRITE_TRANS_MIRROR_ROT90] = "FC/EB/DA",
        [MIDP_SPRITE_TRANS_MIRROR_ROT270] = "AD/BE/CF",
    };
    const midp_image *source = picture("ABC/DEF");
    for (int transform = 0; transform < 8; transform++) {
        assert_picture(midp_image_create_image_region(source, 0, 0, 3, 2, transform),
                       expected[transform]);
        const int width = transform < 4 ? 3 : 2, height = 5 - width;
        const canvas c = new_canvas(width, height);
        midp_graphics_draw_region(c.g, source, 0, 0, 3, 2, transform, width, height,
                                  MIDP_BOTTOM | MIDP_RIGHT);
        assert_picture(c.image, expected[transform]);
    }
}

static void a_clip_read_after_translating_can_be_restored(void **state)
{
    (void)state;
    const canvas c = new_canvas(40, 40);
    midp_graphics_set_clip(c.g, 10, 10, 20, 20);
    midp_graphics_translate(c.g, 5, 7);
    assert_int_equal(midp_graphics_get_clip_x(c.g), 5);
    assert_int_equal(midp_graphics_get_clip_y(c.g), 3);
    assert_int_equal(midp_graphics_get_clip_width(c.g), 20);
    assert_int_equal(midp_graphics_get_clip_height(c.g), 20);
    midp_graphics_clip_rect(c.g, 8, 8, 2, 2);
    midp_graphics_set_clip(c.g, 5, 3, 20, 20);
    midp_graphics_fill_rect(c.g, -50, -50, 200, 200);
    assert_int_equal(count_ink(c.image), 400);
    assert_true(has_ink_at(c.image, 10, 10) && has_ink_at(c.image, 29, 29));
}

static void an_image_one_pixel_over_the_clip_is_cut(void **state)
{
    (void)state;
    const midp_image *image = picture("##/##");
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            const canvas c = new_canvas(4, 4);
            midp_graphics_translate(c.g, 1, 1);
            midp_graphics_set_clip(c.g, 0, 0, 2, 2);
            midp_graphics_draw_image(c.g, image, x, y, MIDP_TOP | MIDP_LEFT);
            assert_int_equal(count_ink(c.image), (x ? 1 : 2) * (y ? 1 : 2));
        }
    }
}

static void a_clip_cannot_leave_the_bounds(void **state)
{
    (void)state;
    const canvas c = new_canvas(3, 3);
    cb_graphics_reset(c.g, (cb_rect){0, 0, 3, 2});
    midp_graphics_set_clip(c.g, -5, -5, INT_MAX, INT_MAX);
    midp_graphics_fill_rect(c.g, 0, 0, 9, 9);
    assert_picture(c.image, "###/###/...");
}

static void rgb_blocks_may_hang_off_the_screen(void **state)
{
    (void)state;
    int block[16];
    for (int i = 0; i < 16; i++)
        block[i] = pixel_of((char)('A' + i));
    for (int process_alpha = 0; process_alpha < 2; process_alpha++) {
        const canvas c = new_canvas(3, 4);
        assert_int_equal(midp_graphics_draw_rgb(c.g, block, 16, 0, 4, -2, -1, 4, 4, process_alpha),
                         MIDP_OK);
        assert_picture(c.image, "GH./KL./OP./...");
    }
}

static void a_scanlength_of_zero_repeats_a_row(void **state)
{
    (void)state;
    const canvas c = new_canvas(2, 3);
    const int row[] = {pixel_of('A'), pixel_of('B')};
    midp_graphics_draw_rgb(c.g, row, 2, 0, 0, 0, 0, 2, 3, false);
    assert_picture(c.image, "AB/AB/AB");
}

static void get_rgb_checks_both_ends_of_a_negative_scan(void **state)
{
    (void)state;
    const midp_image *image = picture("AB/CD");
    int pixels[5] = {0};
    assert_refused(midp_image_get_rgb(image, pixels, 4, 3, -2, 0, 0, 2, 2),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_image_get_rgb(image, pixels, 4, 1, INT_MIN, 0, 0, 2, 2),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_memory_equal(pixels, (int[5]){0}, sizeof pixels);
    midp_image_get_rgb(image, pixels, 4, 2, -2, 0, 0, 2, 2);
    assert_picture(midp_image_create_rgb_image(pixels, 5, 5, 1, true), "CDAB_");
}

static void an_image_drawn_on_itself_scrolls(void **state)
{
    (void)state;
    const canvas c = new_canvas(3, 2);
    midp_graphics_draw_image(c.g, picture("ABC/DEF"), 0, 0, 0);
    midp_graphics_draw_image(c.g, c.image, 1, 1, 0);
    assert_picture(c.image, "ABC/DAB");
}

static void copy_area_is_refused_on_the_screen_and_for_a_bad_anchor(void **state)
{
    (void)state;
    const canvas c = new_canvas(3, 2);
    assert_refused(midp_graphics_copy_area(c.g, 0, 0, 1, 1, 1, 1, MIDP_BASELINE | MIDP_LEFT),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    c.g->is_screen = true;
    assert_refused(midp_graphics_copy_area(c.g, 0, 0, 1, 1, 1, 1, 0), MIDP_ILLEGAL_STATE_EXCEPTION);
}

static void colours_read_back(void **state)
{
    (void)state;
    const canvas c = new_canvas(1, 1);
    midp_graphics_set_color(c.g, 0x7F12345F);
    assert_int_equal(midp_graphics_get_color(c.g), 0x12345F);
    for (int grey = 0; grey < 256; grey++) {
        midp_graphics_set_gray_scale(c.g, grey);
        assert_int_equal(midp_graphics_get_gray_scale(c.g), grey);
    }
    assert_int_equal(midp_graphics_get_display_color(c.g, 0x7F12345F), 0x12345F);
    cb_device device = cb_device_generic(128, 128);
    device.colour_bits = 12;
    cb_device_use(&device);
    assert_int_equal(midp_graphics_get_display_color(c.g, 0x7F12345F), 0x113355);
}

static void a_transparent_mutable_image_keeps_its_alpha(void **state)
{
    (void)state;
    midp_image *image = cb_image_new_mutable(__func__, 3, 1, 0);
    midp_graphics *g = midp_image_get_graphics(image);
    midp_graphics_draw_image(g, picture("A_"), 0, 0, 0);
    midp_graphics_draw_rgb(g, (int[]){0x40123456}, 1, 0, 1, 2, 0, 1, 1, true);
    assert_picture(image, "A_?");
    assert_int_equal(pixel_at(image, 2, 0), 0x40123456);

    const canvas c = new_canvas(2, 1);
    midp_graphics_draw_image(c.g, image, 0, 0, 0);
    assert_picture(c.image, "A.");
}

static void images_are_classified_by_their_alpha(void **state)
{
    (void)state;
    assert_int_equal(picture("AB")->opacity, CB_OPAQUE);
    assert_int_equal(picture("A_")->opacity, CB_KEYED);
    assert_int_equal(midp_image_create_image_region(picture("A_"), 0, 0, 1, 1, 0)->opacity,
                     CB_OPAQUE);
    assert_int_equal(midp_image_create_rgb_image((int[]){0, 0x01000000}, 2, 2, 1, true)->opacity,
                     CB_BLENDED);
}

static void a_graphics_keeps_its_image_alive(void **state)
{
    (void)state;
    const size_t before = cb_heap_used();
    const canvas c = new_canvas(2, 2);
    midp_release(c.image);
    assert_accepted(midp_graphics_fill_rect(c.g, 0, 0, 2, 2));
    midp_release(c.g);
    assert_int_equal(cb_heap_used(), before);
    assert_refused(midp_graphics_fill_rect(c.g, 0, 0, 2, 2), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_graphics_fill_rect(NULL, 0, 0, 2, 2), MIDP_NULL_POINTER_EXCEPTION);
}

static cb_sight last_call;

static void remember(const cb_sight *call)
{
    last_call = *call;
}

static void an_observer_hears_of_each_call(void **state)
{
    (void)state;
    const canvas c = new_canvas(10, 10);
    cb_observe(remember, CB_SIGHT(CB_SAW_DRAWING));
    midp_graphics_set_clip(c.g, 0, 0, 8, 8);
    midp_graphics_translate(c.g, 1, 2);
    midp_graphics_draw_rect(c.g, 1, 1, 3, 20);
    assert_string_equal(last_call.text, "midp_graphics_draw_rect");
    assert_ptr_equal(last_call.object, c.image);
    assert_memory_equal(&last_call.clip, &((cb_rect){0, 0, 8, 8}), sizeof(cb_rect));
    assert_memory_equal(&last_call.box, &((cb_rect){2, 3, 6, 8}), sizeof(cb_rect));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(transforms_turn_the_right_way_and_anchor_the_turned_box),
        RUNTIME_TEST(a_clip_read_after_translating_can_be_restored),
        RUNTIME_TEST(an_image_one_pixel_over_the_clip_is_cut),
        RUNTIME_TEST(a_clip_cannot_leave_the_bounds),
        RUNTIME_TEST(rgb_blocks_may_hang_off_the_screen),
        RUNTIME_TEST(a_scanlength_of_zero_repeats_a_row),
        RUNTIME_TEST(get_rgb_checks_both_ends_of_a_negative_scan),
        RUNTIME_TEST(an_image_drawn_on_itself_scrolls),
        RUNTIME_TEST(copy_area_is_refused_on_the_screen_and_for_a_bad_anchor),
        RUNTIME_TEST(colours_read_back),
        RUNTIME_TEST(a_transparent_mutable_image_keeps_its_alpha),
        RUNTIME_TEST(images_are_classified_by_their_alpha),
        RUNTIME_TEST(a_graphics_keeps_its_image_alive),
        RUNTIME_TEST(an_observer_hears_of_each_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
