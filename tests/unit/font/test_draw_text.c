#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "page.h"

static const int horizontals[] = {MIDP_LEFT, MIDP_HCENTER, MIDP_RIGHT};
static const int verticals[] = {MIDP_TOP, MIDP_BASELINE, MIDP_BOTTOM};

static void text_is_drawn_as_its_sheet_shows_it(void **state)
{
    (void)state;
    /* clang-format off */
    const char *const fin[] = {
        "...........",
        "####.#.....",
        "#..........",
        "#....#.###.",
        "###..#.#..#",
        "#....#.#..#",
        "#....#.#..#",
        "#....#.#..#",
        "...........",
    };
    /* clang-format on */
    midp_graphics *page = new_page(font_of_height(9, 0, 0));
    midp_graphics_set_color(page, 0x123456);
    midp_graphics_draw_string(page, "Fin", 0, 0, 0);
    for (int y = 0; y < 9; y++)
        for (int x = 0; fin[y][x]; x++)
            assert_int_equal(page_pixel(page, x, y), fin[y][x] == '#' ? 0xFF123456 : 0xFFFFFFFF);
}

static void the_font_of_a_graphics_can_be_set_and_reset(void **state)
{
    (void)state;
    const midp_font *bold = midp_font_get_font(0, MIDP_FONT_STYLE_BOLD, 0);
    midp_graphics *page = new_page(bold);
    assert_ptr_equal(midp_graphics_get_font(page), bold);
    midp_graphics_set_font(page, NULL);
    assert_ptr_equal(midp_graphics_get_font(page), midp_font_get_default_font());
    assert_refused(midp_graphics_set_font(NULL, bold), MIDP_NULL_POINTER_EXCEPTION);
}

static void anchors_and_translation_place_the_line(void **state)
{
    (void)state;
    const midp_font *font = font_of_height(14, 0, 0);
    const int width = midp_font_string_width(font, "Ajax");
    assert_int_equal(width % 2, 1);
    const int across[] = {0, width / 2, width};
    const int down[] = {0, midp_font_get_baseline_position(font), 14};
    for (int i = 0; i < 9; i++) {
        midp_graphics *page = new_page(font);
        midp_graphics_translate(page, PAGE_MARGIN, PAGE_MARGIN);
        midp_graphics_draw_string(page, "Ajax", across[i % 3], down[i / 3],
                                  horizontals[i % 3] | verticals[i / 3]);
        assert_true(pages_match(page, page_with(font, "Ajax")));
    }
}

static void a_refused_call_draws_nothing(void **state)
{
    (void)state;
    midp_graphics *page = new_page(NULL);
    const uint16_t chars[] = {'a'};
    int accepted = 0;
    for (int anchor = -1; anchor < 256; anchor++)
        accepted += midp_graphics_draw_string(page, "", 9, 9, anchor) == MIDP_OK;
    assert_int_equal(accepted, 10);
    assert_int_equal(midp_graphics_draw_char(page, 'a', 9, 9, MIDP_LEFT | MIDP_VCENTER),
                     MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_int_equal(midp_graphics_draw_string(page, NULL, 9, 9, 0), MIDP_NULL_POINTER_EXCEPTION);
    assert_int_equal(midp_graphics_draw_string(NULL, "a", 9, 9, 0), MIDP_NULL_POINTER_EXCEPTION);
    assert_int_equal(midp_graphics_draw_substring(page, "é", 0, 2, 9, 9, 0),
                     MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_int_equal(midp_graphics_draw_chars(page, chars, 1, 0, 2, 9, 9, 0),
                     MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_true(cb_rect_is_empty(ink_box(page)));
}

static void the_four_methods_agree(void **state)
{
    (void)state;
    const midp_font *font = midp_font_get_font(0, MIDP_FONT_STYLE_ITALIC, 0);
    const midp_graphics *expected = page_with(font, "Жé");
    const uint16_t chars[] = {'x', 0x416, 0xe9, 'x'};
    midp_graphics *page = new_page(font);
    midp_graphics_translate(page, PAGE_MARGIN, PAGE_MARGIN);

    midp_graphics_draw_substring(page, "😀Жéx", 2, 2, 0, 0, 0);
    assert_true(pages_match(page, expected));
    clear_page(page);
    midp_graphics_draw_chars(page, chars, 4, 1, 2, 0, 0, 0);
    assert_true(pages_match(page, expected));
    clear_page(page);
    midp_graphics_draw_char(page, 0x416, 0, 0, 0);
    midp_graphics_draw_char(page, 0xe9, midp_font_char_width(font, 0x416), 0, 0);
    assert_true(pages_match(page, expected));
}

static void odd_text_has_its_marks(void **state)
{
    (void)state;
    assert_true(pages_match(page_with(NULL, "a\xffz\xd0"), page_with(NULL, "a\uFFFDz\uFFFD")));
    assert_true(pages_match(page_with(NULL, "\xed\xa0\x80"), page_with(NULL, "\uFFFD")));
    assert_true(pages_match(page_with(NULL, "\uFEFFa\tb"), page_with(NULL, "a b")));
    assert_false(pages_match(page_with(NULL, "中"), page_with(NULL, "\uFFFD")));
    assert_false(cb_rect_is_empty(ink_box(page_with(NULL, "中"))));
}

static void a_translucent_pen_leaves_one_even_coat(void **state)
{
    (void)state;
    const midp_font *font = midp_font_get_font(0, 7, 0);
    const midp_graphics *solid = page_with(font, "jpg");
    assert_false(cb_rect_is_empty(ink_box(solid)));
    midp_graphics *page = new_page(font);
    page->colour = 0x80000000;
    midp_graphics_draw_string(page, "jpg", PAGE_MARGIN, PAGE_MARGIN, 0);
    for (int y = 0; y < PAGE_HEIGHT; y++)
        for (int x = 0; x < PAGE_WIDTH; x++)
            assert_int_equal(page_pixel(page, x, y),
                             page_pixel(solid, x, y) == 0xFF000000 ? 0xFF7F7F7F : 0xFFFFFFFF);
}

static void a_clip_only_hides_pixels(void **state)
{
    (void)state;
    uint64_t seed = 1;
    midp_graphics *whole = new_page(NULL), *clipped = new_page(NULL);
    for (int round = 0; round < 300; round++) {
        const midp_font *font = font_of_height(test_random_between(&seed, 7, 40), round % 2 * 32,
                                               test_random_between(&seed, 0, 7));
        const int x = test_random_between(&seed, -40, 90), y = test_random_between(&seed, -20, 60);
        midp_graphics_set_clip(
            clipped, test_random_between(&seed, -9, 60), test_random_between(&seed, -9, 40),
            test_random_between(&seed, 0, 70), test_random_between(&seed, 0, 40));
        midp_graphics *const pages[] = {whole, clipped};
        for (int i = 0; i < 2; i++) {
            clear_page(pages[i]);
            midp_graphics_set_font(pages[i], font);
            midp_graphics_draw_string(pages[i], "Wщ¾ gÅ", x, y,
                                      horizontals[round % 3] | verticals[round / 3 % 3]);
        }
        for (int i = 0; i < PAGE_WIDTH * PAGE_HEIGHT; i++) {
            const int column = i % PAGE_WIDTH, row = i / PAGE_WIDTH;
            const bool shows = !cb_rect_is_empty(cb_rect_cut(clipped->clip, column, row, 1, 1));
            assert_int_equal(page_pixel(clipped, column, row),
                             shows ? page_pixel(whole, column, row) : 0xFFFFFFFF);
        }
    }
}

static void far_away_text_does_not_wrap_onto_the_page(void **state)
{
    (void)state;
    const int far[] = {INT_MIN, INT_MIN + 5, INT_MAX - 5, INT_MAX};
    midp_graphics *page = new_page(NULL);
    for (int i = 0; i < 4 * 9; i++) {
        const int anchor = horizontals[i / 4 % 3] | verticals[i / 12];
        midp_graphics_draw_string(page, "WWWW", far[i % 4], 20, anchor);
        midp_graphics_draw_string(page, "WWWW", 20, far[i % 4], anchor);
    }
    assert_true(cb_rect_is_empty(ink_box(page)));
}

static void the_end_of_a_very_long_text_is_exact(void **state)
{
    (void)state;
    enum { LENGTH = 1000000 };
    char *text = calloc(LENGTH + 1, 1);
    memset(text, 'W', LENGTH);
    midp_graphics *page = new_page(NULL), *expected = new_page(NULL);
    midp_graphics_draw_string(page, text, 90, 9, MIDP_TOP | MIDP_RIGHT);
    midp_graphics_draw_string(expected, text + LENGTH - 20, 90, 9, MIDP_TOP | MIDP_RIGHT);
    free(text);
    assert_int_equal(ink_box(page).left, 0);
    assert_true(pages_match(page, expected));
}

static cb_sight observed;

static void observe(const cb_sight *call)
{
    observed = *call;
}

static void an_observer_is_told_the_box_of_the_line(void **state)
{
    (void)state;
    const midp_font *font = font_of_height(12, 0, 0);
    cb_observe(observe, CB_SIGHT(CB_SAW_DRAWING));
    midp_graphics_draw_string(new_page(font), "Hi", 50, 30, MIDP_RIGHT | MIDP_BOTTOM);
    const cb_rect line = {50 - midp_font_string_width(font, "Hi"), 18, 50, 30};
    assert_string_equal(observed.text, "midp_graphics_draw_string");
    assert_memory_equal(&observed.box, &line, sizeof line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(text_is_drawn_as_its_sheet_shows_it),
        RUNTIME_TEST(the_font_of_a_graphics_can_be_set_and_reset),
        RUNTIME_TEST(anchors_and_translation_place_the_line),
        RUNTIME_TEST(a_refused_call_draws_nothing),
        RUNTIME_TEST(the_four_methods_agree),
        RUNTIME_TEST(odd_text_has_its_marks),
        RUNTIME_TEST(a_translucent_pen_leaves_one_even_coat),
        RUNTIME_TEST(a_clip_only_hides_pixels),
        RUNTIME_TEST(far_away_text_does_not_wrap_onto_the_page),
        RUNTIME_TEST(the_end_of_a_very_long_text_is_exact),
        RUNTIME_TEST(an_observer_is_told_the_box_of_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
