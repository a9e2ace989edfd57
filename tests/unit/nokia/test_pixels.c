/* drawPixels and getPixels. */
#include <limits.h>
#include <string.h>

#include "base/log.h"
#include "board.h"

#define TYPE(name) MIDP_DIRECT_GRAPHICS_TYPE_##name

/* Two pixels side by side in each format, and the colours that they stand for. */
static const struct {
    int format, element_size, count;
    uint32_t elements[2], colours[2];
} samples[] = {
    {TYPE(BYTE_1_GRAY), 1, 1, {0x80}, {0xff000000, 0xffffffff}},
    {TYPE(BYTE_1_GRAY_VERTICAL), 1, 2, {0, 1}, {0xffffffff, 0xff000000}},
    {TYPE(BYTE_2_GRAY), 1, 1, {0x70}, {0xff555555, 0xffffffff}},
    {TYPE(BYTE_4_GRAY), 1, 1, {0x3c}, {0xff333333, 0xffcccccc}},
    {TYPE(BYTE_8_GRAY), 1, 2, {0x01, 0xfe}, {0xff010101, 0xfffefefe}},
    {TYPE(BYTE_332_RGB), 1, 2, {0xe1, 0x8f}, {0xffff0055, 0xff926dff}},
    {TYPE(USHORT_444_RGB), 2, 2, {0x0123, 0x0fa0}, {0xff112233, 0xffffaa00}},
    {TYPE(USHORT_4444_ARGB), 2, 2, {0x8123, 0xffa0}, {0x88112233, 0xffffaa00}},
    {TYPE(USHORT_555_RGB), 2, 2, {0x7c01, 0x0200}, {0xffff0008, 0xff008400}},
    {TYPE(USHORT_1555_ARGB), 2, 2, {0xfc01, 0x0000}, {0xffff0008, 0x00000000}},
    {TYPE(USHORT_565_RGB), 2, 2, {0xf801, 0x0400}, {0xffff0008, 0xff008200}},
    {TYPE(INT_888_RGB), 4, 2, {0x00123456, 0x00fedcba}, {0xff123456, 0xfffedcba}},
    {TYPE(INT_8888_ARGB), 4, 2, {0x40123456, 0xfffedcba}, {0x40123456, 0xfffedcba}},
};

/* The arguments for any of the three types of array. */
typedef struct {
    int format, element_size;
    void *array;
    int count, offset, scanlength;
    int x, y, width, height, manipulation;
} block;

static midp_status draw(board on, block b)
{
    if (b.element_size == 1)
        return midp_direct_graphics_draw_pixels_bytes(on.dg, b.array, b.count, NULL, 0, b.offset,
                                                      b.scanlength, b.x, b.y, b.width, b.height,
                                                      b.manipulation, b.format);
    if (b.element_size == 2)
        return midp_direct_graphics_draw_pixels_shorts(on.dg, b.array, b.count, true, b.offset,
                                                       b.scanlength, b.x, b.y, b.width, b.height,
                                                       b.manipulation, b.format);
    return midp_direct_graphics_draw_pixels_ints(on.dg, b.array, b.count, true, b.offset,
                                                 b.scanlength, b.x, b.y, b.width, b.height,
                                                 b.manipulation, b.format);
}

static midp_status get(board on, block b)
{
    if (b.element_size == 1)
        return midp_direct_graphics_get_pixels_bytes(on.dg, b.array, b.count, NULL, 0, b.offset,
                                                     b.scanlength, b.x, b.y, b.width, b.height,
                                                     b.format);
    if (b.element_size == 2)
        return midp_direct_graphics_get_pixels_shorts(
            on.dg, b.array, b.count, b.offset, b.scanlength, b.x, b.y, b.width, b.height, b.format);
    return midp_direct_graphics_get_pixels_ints(on.dg, b.array, b.count, b.offset, b.scanlength,
                                                b.x, b.y, b.width, b.height, b.format);
}

static void every_format_both_ways(void **state)
{
    (void)state;
    for (int i = 0; i < CB_COUNT(samples); i++) {
        const uint32_t *elements = samples[i].elements;
        uint8_t bytes[] = {(uint8_t)elements[0], (uint8_t)elements[1]};
        uint16_t shorts[] = {(uint16_t)elements[0], (uint16_t)elements[1]};
        uint32_t ints[] = {elements[0], elements[1]}, read_back[2] = {0};
        const int size = samples[i].element_size;
        void *array = size == 1 ? (void *)bytes : size == 2 ? (void *)shorts : ints;
        block b = {samples[i].format, size, array, samples[i].count, 0, 2, 0, 0, 2, 1, 0};
        const board on = new_board(2, 1, 0);
        assert_int_equal(draw(on, b), MIDP_OK);
        assert_int_equal(pixel_at(on, 0, 0), samples[i].colours[0]);
        assert_int_equal(pixel_at(on, 1, 0), samples[i].colours[1]);

        b.array = read_back;
        assert_int_equal(get(on, b), MIDP_OK);
        assert_memory_equal(read_back, array, (size_t)size * b.count);

        b.count--;
        assert_refused(draw(on, b), MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
        assert_refused(get(on, b), MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
        b.element_size = size == 1 ? 2 : size == 2 ? 4 : 1;
        assert_refused(draw(on, b), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
        assert_refused(get(on, b), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    }
}

/* The figure and its bytes are the example of Nokia's reference, with a scanlength of 9. */
static void one_bit_layouts_are_nokias(void **state)
{
    (void)state;
    static const char figure[] = "##.....##|###....##|####...##|#####..##|##.###.##|"
                                 "##..#####|##...####|##....###|##.....##";
    uint8_t across[] = {0xc1, 0xf0, 0xfc, 0x7f, 0x3d, 0xde, 0x7f, 0x1f, 0x87, 0xc1, 0x80};
    uint8_t down[] = {0xff, 0xff, 0x0e, 0x1c, 0x38, 0x70, 0xe0, 0xff, 0xff,
                      1,    1,    0,    0,    0,    0,    0,    1,    1};
    const block blocks[] = {{TYPE(BYTE_1_GRAY), 1, across, 11, 0, 9, 0, 0, 9, 9, 0},
                            {TYPE(BYTE_1_GRAY_VERTICAL), 1, down, 18, 0, 9, 0, 0, 9, 9, 0}};
    for (int i = 0; i < CB_COUNT(blocks); i++) {
        const board on = new_board(9, 9, WHITE);
        block b = blocks[i];
        draw(on, b);
        assert_string_equal(text_of(on), figure);
        uint8_t read_back[18] = {0};
        b.array = read_back;
        get(on, b);
        assert_memory_equal(read_back, blocks[i].array, (size_t)b.count);

        /* An offset counts pixels: this one skips 6 rows and 4 columns. */
        const board part = new_board(4, 3, WHITE);
        b.offset = 6 * 9 + 4;
        b.width = 4;
        b.height = 3;
        draw(part, b);
        assert_string_equal(text_of(part), ".###|..##|...#");
    }
}

static void get_pixels_leaves_other_bits_alone(void **state)
{
    (void)state;
    uint8_t bytes[] = {0xff, 0xff};
    get(new_board(3, 1, WHITE), (block){TYPE(BYTE_1_GRAY), 1, bytes, 2, 6, 3, 0, 0, 3, 1, 0});
    assert_int_equal(bytes[0], 0xfc);
    assert_int_equal(bytes[1], 0x7f);
}

static void masks_both_ways(void **state)
{
    (void)state;
    const int8_t pixels[] = {(int8_t)0xc0}, mask[] = {(int8_t)0xa0};
    const board on = new_board(4, 1, '?');
    const int format = TYPE(BYTE_1_GRAY);
    assert_refused(midp_direct_graphics_draw_pixels_bytes(on.dg, pixels, 1, mask, 0, 0, 4, 0, 0, 4,
                                                          1, 0, format),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_string_equal(text_of(on), "????");
    midp_direct_graphics_draw_pixels_bytes(on.dg, pixels, 1, mask, 1, 0, 4, 0, 0, 4, 1, 0, format);
    assert_string_equal(text_of(on), "#?.?");

    int8_t greys[2] = {0}, opacity[2] = {0};
    midp_direct_graphics_get_pixels_bytes(on.dg, greys, 2, opacity, 2, 0, 4, 0, 0, 4, 1,
                                          TYPE(BYTE_4_GRAY));
    assert_memory_equal(greys, "\x00\xf0", 2);
    assert_memory_equal(opacity, "\xf0\xf0", 2);
}

static void alpha_counts_only_when_asked(void **state)
{
    (void)state;
    const int16_t clear_black[] = {0};
    const board on = new_board(2, 1, WHITE);
    for (int x = 0; x < 2; x++)
        midp_direct_graphics_draw_pixels_shorts(on.dg, clear_black, 1, x == 1, 0, 1, x, 0, 1, 1, 0,
                                                TYPE(USHORT_4444_ARGB));
    assert_string_equal(text_of(on), "#.");
}

static void get_pixels_is_translated_but_not_clipped(void **state)
{
    (void)state;
    const board on = new_board(3, 3, WHITE);
    midp_graphics_fill_rect(on.g, 2, 1, 1, 1);
    midp_graphics_translate(on.g, 1, 1);
    midp_graphics_set_clip(on.g, 0, 0, 0, 0);
    int pixels[3] = {0};
    block b = {TYPE(INT_8888_ARGB), 4, pixels, 3, 0, 3, 0, 0, 3, 1, 0};
    assert_refused(get(on, b), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    b.width = 2;
    get(on, b);
    assert_memory_equal(pixels, ((const int[]){WHITE, BLACK, 0}), sizeof pixels);
}

static void drawing_pixels_equals_drawing_their_image(void **state)
{
    (void)state;
    enum { WIDTH = 300, HEIGHT = 7 }; /* wider than one batch */
    static int pixels[WIDTH * HEIGHT];
    uint64_t seed = 1;
    for (int i = 0; i < CB_COUNT(pixels); i++)
        pixels[i] = (int)test_random(&seed);
    const midp_image *image =
        midp_image_create_rgb_image(pixels, CB_COUNT(pixels), WIDTH, HEIGHT, true);
    for (int i = 0; i < 64; i++) {
        const int manipulation = i % 4 * 90 | (i & 12) << 11, background = i & 16 ? WHITE : 0;
        const board pair[] = {new_board(WIDTH, 12, background), new_board(WIDTH, 12, background)};
        const int x = test_random_between(&seed, -5, 5), y = test_random_between(&seed, -5, 5);
        for (int side = 0; side < 2; side++) {
            midp_graphics_translate(pair[side].g, 2, 1);
            midp_graphics_set_clip(pair[side].g, 1, 1, WIDTH - 9, 8);
        }
        assert_accepted(draw(pair[0], (block){TYPE(INT_8888_ARGB), 4, pixels, CB_COUNT(pixels), 0,
                                              WIDTH, x, y, WIDTH, HEIGHT, manipulation}));
        midp_direct_graphics_draw_image(pair[1].dg, image, x, y, 0, manipulation);
        assert_boards_equal(pair[0], pair[1]);
    }
}

static int small_or_wild(uint64_t *seed)
{
    static const int wild[] = {INT_MIN, INT_MIN + 1, -1, 0, INT_MAX - 1, INT_MAX};
    const int choice = test_random_between(seed, 0, 40);
    return choice < CB_COUNT(wild) ? wild[choice] : test_random_between(seed, -1, 6);
}

/* Guard bytes around the array show a stray write even without a sanitizer. */
static void wild_arguments_stay_inside_the_array(void **state)
{
    (void)state;
    enum { GUARD = 16, ROOM = 48 };
    const board on = new_board(10, 10, WHITE);
    uint64_t seed = 2;
    int accepted = 0;
    for (int i = 0; i < 50000; i++) {
        uint32_t memory[GUARD + ROOM + GUARD], before[GUARD + ROOM + GUARD];
        memset(memory, 0x5a, sizeof memory);
        memcpy(before, memory, sizeof memory);
        int n[6];
        for (int j = 0; j < CB_COUNT(n); j++)
            n[j] = small_or_wild(&seed);
        const int kind = i % CB_COUNT(samples), size = samples[kind].element_size;
        const int count = test_random_between(&seed, 0, ROOM);
        const block b = {samples[kind].format,
                         size,
                         memory + GUARD,
                         count,
                         n[0],
                         n[1],
                         n[2],
                         n[3],
                         n[4],
                         n[5],
                         i % 4 * 90};
        draw(on, b);
        const bool is_accepted = get(on, b) == MIDP_OK;
        accepted += is_accepted;
        if (is_accepted)
            memset(memory + GUARD, 0x5a, (size_t)count * size);
        assert_memory_equal(memory, before, sizeof memory);
    }
    assert_in_range(accepted, 5000, 45000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(every_format_both_ways),
        RUNTIME_TEST(one_bit_layouts_are_nokias),
        RUNTIME_TEST(get_pixels_leaves_other_bits_alone),
        RUNTIME_TEST(masks_both_ways),
        RUNTIME_TEST(alpha_counts_only_when_asked),
        RUNTIME_TEST(get_pixels_is_translated_but_not_clipped),
        RUNTIME_TEST(drawing_pixels_equals_drawing_their_image),
        RUNTIME_TEST(wild_arguments_stay_inside_the_array),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
