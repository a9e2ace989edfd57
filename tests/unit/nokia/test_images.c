/* Manipulations, alpha, and the images of DirectUtils. */
#include <limits.h>
#include <string.h>

#include "board.h"
#include "core/device.h"
#include "core/object.h"

enum { H = MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL, V = MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL };

static const int letters[] = {'a', 'b', 'c', 'd', 'e', 'f'};

/* Worked out from the definition: turn counter-clockwise, flip vertically, flip horizontally. */
static const struct {
    int manipulation;
    const char *picture;
} manipulations[] = {
    {0, "abc|def"},           {90, "cf|be|ad"},
    {180, "fed|cba"},         {270, "da|eb|fc"},
    {H, "cba|fed"},           {90 | H, "fc|eb|da"},
    {180 | H, "def|abc"},     {270 | H, "ad|be|cf"},
    {V, "def|abc"},           {90 | V, "ad|be|cf"},
    {180 | V, "cba|fed"},     {270 | V, "fc|eb|da"},
    {H | V, "fed|cba"},       {90 | H | V, "da|eb|fc"},
    {180 | H | V, "abc|def"}, {270 | H | V, "cf|be|ad"},
};

static void all_16_manipulations_of_an_image_and_of_pixels(void **state)
{
    (void)state;
    const midp_image *image = midp_image_create_rgb_image(letters, 6, 3, 2, false);
    assert_int_equal(CB_COUNT(manipulations), 16);
    for (int i = 0; i < CB_COUNT(manipulations); i++) {
        const int manipulation = manipulations[i].manipulation;
        const int width = (int)strcspn(manipulations[i].picture, "|"), height = 6 / width;
        const board a = new_board(width, height, WHITE), b = new_board(width, height, WHITE);
        /* The far corner lands right only if the anchor applies to the result. */
        midp_direct_graphics_draw_image(a.dg, image, width, height, MIDP_BOTTOM | MIDP_RIGHT,
                                        manipulation);
        assert_string_equal(text_of(a), manipulations[i].picture);
        midp_direct_graphics_draw_pixels_ints(b.dg, letters, 6, false, 0, 3, 0, 0, 3, 2,
                                              manipulation, MIDP_DIRECT_GRAPHICS_TYPE_INT_888_RGB);
        assert_string_equal(text_of(b), manipulations[i].picture);
    }
}

static void other_manipulations_and_anchors_draw_nothing(void **state)
{
    (void)state;
    const board on = new_board(3, 2, WHITE);
    const midp_image *image = midp_image_create_rgb_image(letters, 6, 3, 2, false);
    static const int wrong[] = {1, 45, 360, -90, 90 | 180, 0x8000, 0x1000 | 90, INT_MIN, INT_MAX};
    for (int i = 0; i < CB_COUNT(wrong); i++)
        assert_refused(midp_direct_graphics_draw_image(on.dg, image, 0, 0, 0, wrong[i]),
                       MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_direct_graphics_draw_image(on.dg, image, 0, 0, MIDP_TOP, H),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_direct_graphics_draw_image(on.dg, NULL, 0, 0, 0, H),
                   MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_direct_graphics_draw_image(NULL, image, 0, 0, 0, H),
                   MIDP_NULL_POINTER_EXCEPTION);
    assert_string_equal(text_of(on), "...|...");
}

static void a_blank_transparent_image_leaves_no_box(void **state)
{
    (void)state;
    const board sprite = new_board(4, 4, 0), sky = new_board(4, 4, ARGB(0xff0000ff));
    midp_graphics_set_color(sprite.g, 0xff0000);
    midp_graphics_draw_line(sprite.g, 1, 2, 1, 2);
    midp_graphics_draw_image(sky.g, sprite.image, 0, 0, 0);
    for (int i = 0; i < 16; i++)
        assert_int_equal(pixel_at(sky, i % 4, i / 4), i == 9 ? 0xffff0000 : 0xff0000ff);
    assert_refused(midp_direct_utils_create_image(0, 4, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void an_image_from_bytes_is_mutable_and_keeps_its_alpha(void **state)
{
    (void)state;
    /* One spare byte, then a 2x1 PNG: opaque red, and clear. */
    static const char png[] =
        "\x00\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00"
        "\x02\x00\x00\x00\x01\x08\x06\x00\x00\x00\xf4\x22\x7f\x8a\x00\x00\x00\x0f\x49\x44"
        "\x41\x54\x78\x9c\x63\xf8\xcf\xc0\x00\x44\x0c\x0c\x00\x0c\xfc\x01\xff\x5c\xfd\x14"
        "\x95\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82";
    const int count = (int)sizeof png - 1;
    midp_image *image = midp_direct_utils_create_image_from_bytes(png, count, 1, count - 1);
    midp_graphics *g = midp_image_get_graphics(image);
    assert_non_null(g);
    midp_graphics_fill_rect(g, 0, 0, 1, 1);
    const board on = new_board(2, 1, WHITE);
    midp_graphics_draw_image(on.g, image, 0, 0, 0);
    assert_string_equal(text_of(on), "#.");
    assert_refused(midp_direct_utils_create_image_from_bytes(png, count, 0, count),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_direct_utils_create_image_from_bytes(png, count, 1, count),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
}

static void the_argb_colour_is_that_of_the_graphics(void **state)
{
    (void)state;
    const board on = new_board(3, 1, WHITE);
    midp_direct_graphics_set_argb_color(on.dg, ARGB(0x80ff0000));
    assert_int_equal(midp_graphics_get_color(on.g), 0xff0000);
    assert_int_equal(midp_direct_graphics_get_alpha_component(on.dg), 0x80);
    midp_graphics_fill_rect(on.g, 0, 0, 1, 1);
    midp_direct_graphics_set_argb_color(on.dg, 0x00123456);
    midp_graphics_fill_rect(on.g, 1, 0, 1, 1);
    midp_graphics_set_gray_scale(on.g, 0);
    assert_int_equal(midp_direct_graphics_get_alpha_component(on.dg), 255);
    midp_graphics_fill_rect(on.g, 2, 0, 1, 1);
    assert_int_equal(pixel_at(on, 0, 0), 0xffff7f7f);
    assert_string_equal(text_of(on) + 1, ".#");
}

static void the_second_view_costs_nothing_and_ends_with_the_first(void **state)
{
    (void)state;
    const board on = new_board(1, 1, WHITE);
    const size_t used = cb_heap_used();
    for (int frame = 0; frame < 1000; frame++)
        assert_ptr_equal(midp_direct_utils_get_direct_graphics(on.g), on.dg);
    assert_int_equal(cb_heap_used(), used);
    midp_release(on.g);
    assert_refused(midp_direct_graphics_set_argb_color(on.dg, 0), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_direct_utils_get_direct_graphics(NULL), MIDP_NULL_POINTER_EXCEPTION);
}

static void the_native_format_follows_the_device(void **state)
{
    (void)state;
    static const int formats[][2] = {{1, 1}, {8, 4444}, {12, 4444}, {16, 565}, {24, 565}};
    const board on = new_board(1, 1, WHITE);
    cb_device device = *cb_device_current();
    for (int i = 0; i < CB_COUNT(formats); i++) {
        device.colour_bits = formats[i][0];
        cb_device_use(&device);
        assert_int_equal(midp_direct_graphics_get_native_pixel_format(on.dg), formats[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(all_16_manipulations_of_an_image_and_of_pixels),
        RUNTIME_TEST(other_manipulations_and_anchors_draw_nothing),
        RUNTIME_TEST(a_blank_transparent_image_leaves_no_box),
        RUNTIME_TEST(an_image_from_bytes_is_mutable_and_keeps_its_alpha),
        RUNTIME_TEST(the_argb_colour_is_that_of_the_graphics),
        RUNTIME_TEST(the_second_view_costs_nothing_and_ends_with_the_first),
        RUNTIME_TEST(the_native_format_follows_the_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
