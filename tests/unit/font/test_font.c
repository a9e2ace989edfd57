#include <limits.h>
#include <string.h>

#include "api/lcdui/font/font.h"
#include "page.h"

static const int faces[] = {MIDP_FONT_FACE_SYSTEM, MIDP_FONT_FACE_MONOSPACE,
                            MIDP_FONT_FACE_PROPORTIONAL};
static const int sizes[] = {MIDP_FONT_SIZE_SMALL, MIDP_FONT_SIZE_MEDIUM, MIDP_FONT_SIZE_LARGE};
enum { STYLE_COUNT = 8, NOT_BUILT_IN = 0x4e2d };

static void a_font_is_what_was_asked_for(void **state)
{
    (void)state;
    for (int i = 0; i < 3 * 3 * STYLE_COUNT; i++) {
        const int face = faces[i % 3], size = sizes[i / 3 % 3], style = i / 9;
        const midp_font *font = midp_font_get_font(face, style, size);
        assert_ptr_equal(font, midp_font_get_font(face, style, size));
        assert_int_equal(midp_font_get_face(font), face);
        assert_int_equal(midp_font_get_style(font), style);
        assert_int_equal(midp_font_get_size(font), size);
        assert_int_equal(midp_font_is_plain(font), style == 0);
        assert_int_equal(midp_font_is_bold(font) + 2 * midp_font_is_italic(font) +
                             4 * midp_font_is_underlined(font),
                         style);
    }
    assert_ptr_equal(midp_font_get_default_font(), midp_font_get_font(0, 0, 0));
    assert_ptr_equal(midp_font_get_font_from_specifier(MIDP_FONT_INPUT_TEXT),
                     midp_font_get_default_font());
}

static void mistakes_are_refused(void **state)
{
    (void)state;
    midp_font *font = midp_font_get_default_font();
    const uint16_t chars[] = {'a', 'b'};
    assert_refused(midp_font_get_font(96, 0, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_font_get_font(0, 8, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_font_get_font(0, -1, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_font_get_font(0, 0, 24), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_font_get_font_from_specifier(2), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_font_get_height(NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_font_string_width(font, NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_font_chars_width(font, NULL, 0, 0, 0), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_release(font), MIDP_ILLEGAL_STATE_EXCEPTION);

    const int ranges[][2] = {{-1, 1}, {0, -1}, {3, 0}, {1, 2}, {1, INT_MAX}, {INT_MAX, INT_MAX}};
    for (int i = 0; i < CB_COUNT(ranges); i++) {
        assert_refused(midp_font_substring_width(font, "éя", ranges[i][0], ranges[i][1]),
                       MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION);
        assert_refused(midp_font_chars_width(font, chars, 2, ranges[i][0], ranges[i][1]),
                       MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    }
    assert_accepted(midp_font_substring_width(font, "éя", 2, 0));
}

static void widths_add_up_and_count_java_chars(void **state)
{
    (void)state;
    const uint16_t chars[] = {'i', 0xe9, 0x416, 0xd83d, 0xde00, 'W'};
    const char *text = "iéЖ😀W";
    for (int style = 0; style < STYLE_COUNT; style++) {
        const midp_font *font = midp_font_get_font(0, style, 0);
        assert_int_equal(midp_font_string_width(font, "iéЖ"),
                         midp_font_char_width(font, 'i') + midp_font_char_width(font, 0xe9) +
                             midp_font_char_width(font, 0x416));
        for (int offset = 0; offset <= 6; offset++)
            for (int length = 0; offset + length <= 6; length++)
                assert_int_equal(midp_font_substring_width(font, text, offset, length),
                                 midp_font_chars_width(font, chars, 6, offset, length));
    }
}

static void any_height_holds_its_text_on_its_baseline(void **state)
{
    (void)state;
    for (int height = 5; height <= 44; height++) {
        const midp_font *font = font_of_height(height, 0, MIDP_FONT_STYLE_UNDERLINED);
        assert_int_equal(midp_font_get_height(font), height);
        const cb_rect ink = ink_box(page_with(font, "Åg|"));
        assert_false(cb_rect_is_empty(ink));
        assert_true(ink.top >= PAGE_MARGIN && ink.bottom <= PAGE_MARGIN + height);
        assert_int_equal(ink_box(page_with(NULL, "H")).bottom,
                         PAGE_MARGIN + midp_font_get_baseline_position(font));
    }
}

static void the_three_sizes_differ_on_every_handset(void **state)
{
    (void)state;
    const int handsets[][3] = {{9, 12, 15},  {12, 15, 18}, {15, 18, 22}, {9, 12, 16},
                               {15, 16, 21}, {18, 22, 26}, {12, 15, 23}, {12, 16, 18},
                               {13, 15, 20}, {12, 13, 14}, {21, 22, 23}};
    for (int i = 0; i < CB_COUNT(handsets); i++) {
        use_heights(handsets[i][0], handsets[i][1], handsets[i][2]);
        int smaller = 0;
        for (int size = 0; size < 3; size++) {
            const midp_font *font = midp_font_get_font(0, 0, sizes[size]);
            assert_int_equal(midp_font_get_height(font), handsets[i][size]);
            const cb_rect ink = ink_box(page_with(font, "H"));
            assert_true(ink.bottom - ink.top > smaller);
            smaller = ink.bottom - ink.top;
        }
    }
}

static void twenty_characters_fit_the_smallest_screen(void **state)
{
    (void)state;
    assert_true(midp_font_string_width(font_of_height(9, 0, 0), "The quick brown fox ") <= 96);
}

static void check_glyphs_fit(const cb_look *look)
{
    const int cell = cb_glyph_of(look, 'i')->advance;
    for (int i = 0; i < cb_design_character_count; i++) {
        const cb_glyph *glyph = cb_glyph_of(look, cb_design_characters[i]);
        uint64_t ink = 0;
        for (int y = 0; y < CB_GLYPH_MAX_HEIGHT; y++)
            ink |= glyph->rows[y];
        assert_in_range(glyph->advance, 1, 63);
        assert_int_equal(ink >> glyph->advance, 0);
        assert_true(glyph->bottom <= look->design->height);
        assert_true(ink || cb_design_characters[i] % 0x80 == ' ');
        assert_true(!look->is_monospaced || glyph->advance == cell);
    }
}

static void every_glyph_fits_its_advance(void **state)
{
    (void)state;
    for (int design = 0; design < cb_design_count; design++)
        for (int style = 0; style < 2 * STYLE_COUNT; style++)
            check_glyphs_fit(&(cb_look){&cb_designs[design], style / 2, style % 2});
}

static bool look_the_same(const cb_look *look, uint32_t a, uint32_t b)
{
    const cb_glyph first = *cb_glyph_of(look, a);
    return memcmp(first.rows, cb_glyph_of(look, b)->rows, sizeof first.rows) == 0;
}

static void latin_and_cyrillic_are_built_in(void **state)
{
    (void)state;
    const uint32_t ranges[][2] = {{0x20, 0x7e},     {0xa0, 0x17f},    {0x400, 0x45f},
                                  {0x490, 0x491},   {0x2013, 0x2014}, {0x2018, 0x201a},
                                  {0x201c, 0x201e}, {0x2022, 0x2022}, {0x2026, 0x2026},
                                  {0x20ac, 0x20ac}, {0x2190, 0x2193}, {0xfffd, 0xfffd}};
    const cb_look look = cb_font_fit_device(midp_font_get_default_font()).look;
    for (int i = 0; i < CB_COUNT(ranges); i++)
        for (uint32_t character = ranges[i][0]; character <= ranges[i][1]; character++)
            assert_false(look_the_same(&look, character, NOT_BUILT_IN));
    assert_true(look_the_same(&look, 0x1f600, NOT_BUILT_IN));
}

static void no_two_letters_of_an_alphabet_look_the_same(void **state)
{
    (void)state;
    const uint32_t alphabets[][2] = {{'0', 'z'}, {0x410, 0x44f}};
    for (int design = 1; design < cb_design_count; design++)
        for (int i = 0; i < 4; i++) {
            const cb_look look = {&cb_designs[design], i / 2 * MIDP_FONT_STYLE_BOLD, false};
            const uint32_t *alphabet = alphabets[i % 2];
            for (uint32_t a = alphabet[0]; a < alphabet[1]; a++)
                for (uint32_t b = a + 1; b <= alphabet[1]; b++)
                    if (look_the_same(&look, a, b))
                        fail_msg("U+%04X is U+%04X at height %d", a, b, look.design->height);
        }
}

/* The most strokes that any row of the glyph crosses. */
static int count_stems(const cb_glyph *glyph)
{
    int most = 0;
    for (int y = glyph->top; y < glyph->bottom; y++)
        most = (int)cb_max(most, __builtin_popcountll(glyph->rows[y] & ~(glyph->rows[y] << 1)));
    return most;
}

static void bold_and_monospace_keep_their_counters(void **state)
{
    (void)state;
    for (int design = 0; design < cb_design_count; design++)
        for (int i = 1; i < 4; i++) {
            const cb_look look = {&cb_designs[design], i % 2 * MIDP_FONT_STYLE_BOLD, i / 2};
            for (const char *text = look.is_monospaced ? "mшШ" : "mwMWжшщюЖШЩЮФ"; *text;) {
                const uint32_t character = cb_utf8_next(&text);
                if (count_stems(cb_glyph_of(&look, character)) < 3)
                    fail_msg("U+%04X fills in at height %d", character, look.design->height);
            }
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_font_is_what_was_asked_for),
        RUNTIME_TEST(mistakes_are_refused),
        RUNTIME_TEST(widths_add_up_and_count_java_chars),
        RUNTIME_TEST(any_height_holds_its_text_on_its_baseline),
        RUNTIME_TEST(the_three_sizes_differ_on_every_handset),
        RUNTIME_TEST(twenty_characters_fit_the_smallest_screen),
        RUNTIME_TEST(every_glyph_fits_its_advance),
        RUNTIME_TEST(latin_and_cyrillic_are_built_in),
        RUNTIME_TEST(no_two_letters_of_an_alphabet_look_the_same),
        RUNTIME_TEST(bold_and_monospace_keep_their_counters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
