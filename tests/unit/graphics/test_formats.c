/* Picture files: every kind of PNG, damaged ones, JPEG and GIF. */
#include <stdlib.h>
#include <string.h>

#include "api/lcdui/graphics/graphics.h"
#include "config.h"
#include "core/resources.h"
#include "formats/paths.h"
#include "formats/png_writer.h"
#include "pictures.h"

enum { GREY = 0, RGB = 2, PALETTE = 3, GREY_ALPHA = 4, RGBA = 6 };

/* A PNG as a game assembles one in memory: stored rows, and zeros for every checksum. */
typedef struct {
    uint8_t bytes[2048];
    int size;
} png;

typedef struct {
    const char *bytes;
    size_t size;
} data;
#define DATA(literal)                                                                              \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

static void put(png *file, const void *bytes, size_t size)
{
    memcpy(file->bytes + file->size, bytes, size);
    file->size += (int)size;
}

static void put_number(png *file, uint32_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        file->bytes[file->size++] = (uint8_t)(value >> shift);
}

static void put_chunk(png *file, const char *name, const void *bytes, size_t size)
{
    if (!bytes)
        return;
    put_number(file, (uint32_t)size);
    put(file, name, 4);
    put(file, bytes, size);
    put_number(file, 0);
}

typedef struct {
    const char *name;
    uint8_t type, depth, interlace;
    data rows, palette, transparency;
    uint32_t expected[2];
} sample;

static png assemble(const sample *s, uint32_t width, uint32_t height)
{
    png file = {.size = 0}, header = {.size = 0}, stream = {.size = 0};
    put_number(&header, width);
    put_number(&header, height);
    put(&header, (uint8_t[]){s->depth, s->type, 0, 0, s->interlace}, 5);
    const uint8_t size = (uint8_t)s->rows.size;
    put(&stream, (uint8_t[]){0x78, 0x01, 1, size, 0, (uint8_t)~size, 0xFF}, 7);
    put(&stream, s->rows.bytes, size);
    put_number(&stream, 0);

    put(&file, "\x89PNG\r\n\x1A\n", 8);
    put_chunk(&file, "IHDR", header.bytes, header.size);
    put_chunk(&file, "gAMA", "\0\0\x10\0", 4);
    put_chunk(&file, "PLTE", s->palette.bytes, s->palette.size);
    put_chunk(&file, "tRNS", s->transparency.bytes, s->transparency.size);
    put_chunk(&file, "IDAT", stream.bytes, stream.size);
    put_chunk(&file, "IEND", "", 0);
    return file;
}

#define TWO_COLOURS .palette = DATA("\x11\x22\x33\x44\x55\x66")

/* Each is 2x1. A row starts with its filter, 0. */
static const sample samples[] = {
    {"grey 1", GREY, 1, .rows = DATA("\0\x80"), .expected = {0xFFFFFFFF, 0xFF000000}},
    {"grey 2", GREY, 2, .rows = DATA("\0\x60"), .expected = {0xFF555555, 0xFFAAAAAA}},
    {"grey 4", GREY, 4, .rows = DATA("\0\x3C"), .expected = {0xFF333333, 0xFFCCCCCC}},
    {"grey 8", GREY, 8, .rows = DATA("\0\x12\x34"), .expected = {0xFF121212, 0xFF343434}},
    {"grey 16", GREY, 16, .rows = DATA("\0\x12\x12\x34\x34"), .expected = {0xFF121212, 0xFF343434}},
    {"grey 2, keyed", GREY, 2, .rows = DATA("\0\x60"), .transparency = DATA("\0\x01"),
     .expected = {0x00555555, 0xFFAAAAAA}},
    {"grey 8, keyed", GREY, 8, .rows = DATA("\0\xFF\0"), .transparency = DATA("\0\xFF"),
     .expected = {0x00FFFFFF, 0xFF000000}},
    {"grey 8, keyed with high bits", GREY, 8, .rows = DATA("\0\xFF\1"),
     .transparency = DATA("\xFF\xFF"), .expected = {0x00FFFFFF, 0xFF010101}},
    {"grey 2, keyed with high bits", GREY, 2, .rows = DATA("\0\x60"),
     .transparency = DATA("\0\x55"), .expected = {0x00555555, 0xFFAAAAAA}},
    {"RGB 8, keyed with high bits", RGB, 8, .rows = DATA("\0\1\2\3\0\0\0"),
     .transparency = DATA("\1\1\2\2\3\3"), .expected = {0x00010203, 0xFF000000}},
    {"grey 16, keyed", GREY, 16, .rows = DATA("\0\x12\x12\x12\x13"),
     .transparency = DATA("\x12\x12"), .expected = {0x00121212, 0xFF121212}},
    {"grey and alpha 8", GREY_ALPHA, 8, .rows = DATA("\0\x12\x80\x34\xFF"),
     .expected = {0x80121212, 0xFF343434}},
    {"grey and alpha 16", GREY_ALPHA, 16, .rows = DATA("\0\x12\x12\x80\x80\x34\x34\xFF\xFF"),
     .expected = {0x80121212, 0xFF343434}},
    {"RGB 8", RGB, 8, .rows = DATA("\0\1\2\3\4\5\6"), .expected = {0xFF010203, 0xFF040506}},
    {"RGB 8, keyed", RGB, 8, .rows = DATA("\0\xFF\xFF\xFF\0\0\0"),
     .transparency = DATA("\0\xFF\0\xFF\0\xFF"), .expected = {0x00FFFFFF, 0xFF000000}},
    {"RGB 16, keyed", RGB, 16, .rows = DATA("\0\1\1\2\2\3\3\4\4\5\5\6\6"),
     .transparency = DATA("\1\1\2\2\3\3"), .expected = {0x00010203, 0xFF040506}},
    {"RGBA 8", RGBA, 8, .rows = DATA("\0\1\2\3\4\5\6\7\x08"), .expected = {0x04010203, 0x08050607}},
    {"RGBA 16", RGBA, 16, .rows = DATA("\0\1\1\2\2\3\3\4\4\5\5\6\6\7\7\x08\x08"),
     .expected = {0x04010203, 0x08050607}},
    {"palette 1", PALETTE, 1, .rows = DATA("\0\x40"), TWO_COLOURS,
     .expected = {0xFF112233, 0xFF445566}},
    {"palette 2", PALETTE, 2, .rows = DATA("\0\x10"), TWO_COLOURS,
     .expected = {0xFF112233, 0xFF445566}},
    {"palette 4", PALETTE, 4, .rows = DATA("\0\x01"), TWO_COLOURS,
     .expected = {0xFF112233, 0xFF445566}},
    {"palette 8, alpha", PALETTE, 8, .rows = DATA("\0\0\1"), TWO_COLOURS,
     .transparency = DATA("\x40"), .expected = {0x40112233, 0xFF445566}},
    {"interlaced", GREY, 8, .rows = DATA("\0\x12\0\x34"), .expected = {0xFF121212, 0xFF343434},
     .interlace = 1},
    {"an index past the palette", PALETTE, 8, .rows = DATA("\0\0\7"), TWO_COLOURS,
     .expected = {0xFF112233, 0xFF000000}},
    {"more alphas than colours", PALETTE, 8, .rows = DATA("\0\0\1"), TWO_COLOURS,
     .transparency = DATA("\0\xFF\xFF\xFF"), .expected = {0x00112233, 0xFF445566}},
    {"more colours than the depth", PALETTE, 1, .rows = DATA("\0\x40"),
     DATA("\x11\x22\x33\x44\x55\x66\7\7\7"), .expected = {0xFF112233, 0xFF445566}},
    {"a palette with a spare byte", PALETTE, 8, .rows = DATA("\0\0\1"),
     DATA("\x11\x22\x33\x44\x55\x66\7"), .expected = {0xFF112233, 0xFF445566}},
    {"a palette in a grey file", GREY, 8, .rows = DATA("\0\x12\x34"), TWO_COLOURS,
     .expected = {0xFF121212, 0xFF343434}},
    {"an empty tRNS", PALETTE, 8, .rows = DATA("\0\0\1"), TWO_COLOURS, .transparency = DATA(""),
     .expected = {0xFF112233, 0xFF445566}},
    {"a tRNS beside alpha", RGBA, 8, .rows = DATA("\0\1\2\3\4\5\6\7\x08"),
     .transparency = DATA("\0\1\0\2\0\3"), .expected = {0x04010203, 0x08050607}},
    {"spare rows", GREY, 8, .rows = DATA("\0\x12\x34\0\1\1"), .expected = {0xFF121212, 0xFF343434}},
};

static midp_image *decode(const void *bytes, size_t size)
{
    return midp_image_create_image_from_bytes(bytes, (int)size, 0, (int)size);
}

static void assert_decodes_to(const png *file, const sample *s)
{
    const midp_image *image = decode(file->bytes, file->size);
    if (!image)
        fail_msg("%s: %s", s->name, midp_last_error_message());
    for (int x = 0; x < 2; x++)
        if (pixel_at(image, x, 0) != s->expected[x])
            fail_msg("%s: pixel %d is %08x", s->name, x, pixel_at(image, x, 0));
}

static void every_kind_of_png_decodes(void **state)
{
    (void)state;
    for (int i = 0; i < CB_COUNT(samples); i++) {
        png file = assemble(&samples[i], 2, 1);
        assert_decodes_to(&file, &samples[i]);
        put(&file, "the next file of a pack", 23);
        assert_decodes_to(&file, &samples[i]);
        file.size -= 23 + 12; /* no IEND */
        assert_decodes_to(&file, &samples[i]);
        file.size -= 4; /* nor the last CRC */
        assert_decodes_to(&file, &samples[i]);
    }
}

static void assert_refused_because(const void *bytes, size_t size, const char *cause)
{
    assert_refused(decode(bytes, size), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_error_says(cause);
}

static void oversized_images_are_refused_from_their_header(void **state)
{
    (void)state;
    static const uint32_t sizes[][2] = {
        {4097, 4096}, {16385, 1}, {1, 16385}, {INT32_MAX, INT32_MAX}};
    for (int i = 0; i < CB_COUNT(sizes); i++) {
        const png file = assemble(&samples[0], sizes[i][0], sizes[i][1]);
        assert_refused_because(file.bytes, file.size, "too large");
        assert_refused(midp_image_create_image_with_size((int)sizes[i][0], (int)sizes[i][1]),
                       MIDP_OUT_OF_MEMORY_ERROR);
    }
    assert_non_null(midp_image_create_image_with_size(4096, 4096));
}

static void a_broken_resource_is_an_io_exception_that_names_it(void **state)
{
    (void)state;
    const png file = assemble(&samples[0], 2, 1);
    test_write_file("cut.png", file.bytes, 40);
    test_write_file("decoy.png", "\x89PNG\r\n\x1A\nthen a level's data, not chunks", 39);
    test_write_file("empty.png", "", 0);
    cb_resources_use(NULL, test_folder());
    static const char *const names[] = {"/cut.png", "/decoy.png", "/empty.png", "/missing.png"};
    for (int i = 0; i < CB_COUNT(names); i++) {
        assert_refused(midp_image_create_image(names[i]), MIDP_IO_EXCEPTION);
        assert_error_says(names[i] + 1);
    }
}

static void a_screenshot_reads_back_under_any_name_and_from_a_stream(void **state)
{
    (void)state;
    char path[CB_PATH_SIZE];
    cb_problem problem;
    assert_true(cb_path_format(path, "%s/picture.dat", test_folder()));
    assert_true(cb_png_write(path, &picture("ABC/D.#")->surface, &problem));
    cb_resources_use(NULL, test_folder());
    assert_picture(midp_image_create_image("/picture.dat"), "ABC/D.#");
    assert_picture(midp_image_create_image_from_stream(midp_get_resource_as_stream("/picture.dat")),
                   "ABC/D.#");
    assert_false(cb_png_write(test_folder(), &picture("A")->surface, &problem));
    assert_non_null(strstr(problem.text, test_folder()));
}

static uint8_t *read_sample(const char *name, size_t *size)
{
    cb_resources_use(NULL, TEST_DIR "/samples");
    uint8_t *bytes = cb_resource_read(__func__, name, size);
    assert_non_null(bytes);
    return bytes;
}

static midp_image *load_sample(const char *name)
{
    cb_resources_use(NULL, TEST_DIR "/samples");
    return midp_image_create_image(name);
}

static void a_zlib_window_that_is_declared_too_small_is_forgiven(void **state)
{
    (void)state;
    const midp_image *image = load_sample("small-window.png");
    assert_non_null(image);
    int changes = 0;
    for (int x = 0; x < 400; x++) {
        assert_int_equal(pixel_at(image, x, 1), pixel_at(image, x, 0));
        changes += x > 0 && pixel_at(image, x, 0) != pixel_at(image, x - 1, 0);
    }
    assert_true(changes > 100); /* a blank image has equal rows too */
}

static void assert_near(uint32_t pixel, uint32_t expected)
{
    for (int shift = 0; shift < 32; shift += 8)
        assert_true(abs((int)(pixel >> shift & 0xFF) - (int)(expected >> shift & 0xFF)) <= 3);
}

static void jpegs_decode(void **state)
{
    (void)state;
    if (!HAVE_JPEG)
        skip();
    static const char *const names[] = {"baseline.jpg", "progressive.jpg"};
    for (int i = 0; i < CB_COUNT(names); i++) {
        const midp_image *image = load_sample(names[i]);
        assert_int_equal(midp_image_get_width(image), 32);
        assert_near(pixel_at(image, 2, 2), 0xFFC82828);
        assert_near(pixel_at(image, 29, 13), 0xFF2828C8);
    }
    assert_near(pixel_at(load_sample("grey.jpg"), 2, 2), 0xFF606060);
    assert_near(pixel_at(load_sample("cmyk.jpg"), 2, 2), 0xFFCC2929);

    size_t size;
    uint8_t *bytes = read_sample("baseline.jpg", &size);
    uint8_t *frame_header = memmem(bytes, size, "\xFF\xC0", 2);
    memset(frame_header + 5, 0x7F, 4); /* the height and width */
    assert_refused_because(bytes, size, "too large");
    free(bytes);
}

static void gifs_decode(void **state)
{
    (void)state;
    if (!HAVE_GIF)
        skip();
    assert_picture(load_sample("plain.gif"), "AB/C_/DE/FG/HI/JK/LM/NO/PQ");
    assert_picture(load_sample("interlaced.gif"), "AB/C_/DE/FG/HI/JK/LM/NO/PQ");

    size_t size;
    uint8_t *bytes = read_sample("plain.gif", &size);
    const size_t first_block = 13 + ((size_t)6 << (bytes[10] & 7));
    uint8_t padded[1024] = {0};
    assert_true(size < sizeof padded);
    memcpy(padded, bytes, first_block);
    memcpy(padded + first_block + 1, bytes + first_block, size - first_block);
    assert_picture(midp_image_create_image_from_bytes(padded, sizeof padded, 0, (int)size + 1),
                   "AB/C_/DE/FG/HI/JK/LM/NO/PQ");

    memset(bytes + 6, 0x7F, 4); /* the width and height */
    assert_refused_because(bytes, size, "too large");
    free(bytes);
}

/* A copy of exactly `size` bytes, so that ASan sees any read past its end. */
static void try_damaged(const uint8_t *bytes, size_t size, uint64_t *seed)
{
    uint8_t *copy = malloc(size);
    memcpy(copy, bytes, size);
    copy[test_random(seed) % size] ^= (uint8_t)(1 << test_random(seed) % 8);
    midp_clear_error();
    midp_image *image = decode(copy, size);
    assert_int_equal(midp_last_error(), image ? MIDP_OK : MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    midp_release(image);
    free(copy);
}

static void damaged_files_decode_or_are_refused(void **state)
{
    (void)state;
    uint64_t seed = 5;
    static const char *const names[] = {"small-window.png", "progressive.jpg", "interlaced.gif"};
    for (int i = 0; i < CB_COUNT(names); i++) {
        size_t size;
        uint8_t *bytes = read_sample(names[i], &size);
        for (size_t cut = 1; cut <= size; cut++) {
            try_damaged(bytes, cut, &seed);
            try_damaged(bytes, size, &seed);
        }
        free(bytes);
    }
    for (int round = 0; round < 3000; round++) {
        const png file = assemble(&samples[round % CB_COUNT(samples)], 2, 1);
        try_damaged(file.bytes, file.size - round % 32, &seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(every_kind_of_png_decodes),
        RUNTIME_TEST(oversized_images_are_refused_from_their_header),
        RUNTIME_TEST(a_broken_resource_is_an_io_exception_that_names_it),
        RUNTIME_TEST(a_screenshot_reads_back_under_any_name_and_from_a_stream),
        RUNTIME_TEST(a_zlib_window_that_is_declared_too_small_is_forgiven),
        RUNTIME_TEST(jpegs_decode),
        RUNTIME_TEST(gifs_decode),
        RUNTIME_TEST(damaged_files_decode_or_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
