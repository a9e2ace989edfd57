#include <stdio.h>
#include <string.h>

#include "api/lcdui/font/text_layout.h"
#include "page.h"

/* The lines of `text` in so many monospaced columns, each followed by a bar. */
static const char *wrapped(const char *text, int columns)
{
    static char lines[256];
    const midp_font *font = font_of_height(12, MIDP_FONT_FACE_MONOSPACE, 0);
    int used = 0;
    lines[0] = '\0';
    while (*text) {
        const cb_text_line line =
            cb_font_wrap(font, text, columns * midp_font_char_width(font, 'x'));
        assert_true(line.next > 0);
        snprintf(lines + used, sizeof lines - used, "%.*s", (int)line.size, text);
        assert_int_equal(line.width, midp_font_string_width(font, lines + used));
        used += (int)line.size;
        used += snprintf(lines + used, sizeof lines - used, "|");
        text += line.next;
    }
    return lines;
}

static void lines_break_between_words(void **state)
{
    (void)state;
    assert_string_equal(wrapped("one two three", 7), "one two|three|");
    assert_string_equal(wrapped("one two three", 6), "one|two|three|");
    assert_string_equal(wrapped("  one    two  ", 6), "  one|two|");
    assert_string_equal(wrapped("high-score -100", 7), "high-|score|-100|");
    assert_string_equal(wrapped("a 10\u00a0km", 5), "a|10\u00a0km|");
}

static void newlines_of_every_kind_end_a_line(void **state)
{
    (void)state;
    assert_string_equal(wrapped("a\nb\r\nc\rd\n\ne\n", 9), "a|b|c|d||e|");
    assert_string_equal(wrapped("full \nnext", 4), "full|next|");
}

static void a_long_word_breaks_where_it_must(void **state)
{
    (void)state;
    assert_string_equal(wrapped("a здравствуй", 4), "a|здра|вств|уй|");
    assert_string_equal(wrapped("abc", -1), "a|b|c|");
}

static void chinese_breaks_anywhere_but_before_punctuation(void **state)
{
    (void)state;
    assert_string_equal(wrapped("a 开始游戏", 4), "a 开始|游戏|");
    assert_string_equal(wrapped("开始游戏。好", 4), "开始游|戏。好|");
}

static void text_that_is_too_wide_ends_in_an_ellipsis(void **state)
{
    (void)state;
    const midp_font *font = font_of_height(12, MIDP_FONT_FACE_MONOSPACE, 0);
    const char *const expected[] = {"",     "…",      "N…",      "Ne…",     "New…",
                                    "New…", "New g…", "New ga…", "New game"};
    for (int columns = 0; columns < CB_COUNT(expected); columns++) {
        midp_graphics *page = new_page(font);
        cb_draw_text_ellipsized(page, "New game", columns * midp_font_char_width(font, 'x'),
                                PAGE_MARGIN, PAGE_MARGIN, 0);
        assert_true(pages_match(page, page_with(font, expected[columns])));
    }
}

static void a_line_is_drawn_by_its_bytes(void **state)
{
    (void)state;
    midp_graphics *page = new_page(NULL);
    cb_draw_text_bytes(page, "да нет", strlen("да"), PAGE_MARGIN, PAGE_MARGIN, 0);
    assert_true(pages_match(page, page_with(NULL, "да")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(lines_break_between_words),
        RUNTIME_TEST(newlines_of_every_kind_end_a_line),
        RUNTIME_TEST(a_long_word_breaks_where_it_must),
        RUNTIME_TEST(chinese_breaks_anywhere_but_before_punctuation),
        RUNTIME_TEST(text_that_is_too_wide_ends_in_an_ellipsis),
        RUNTIME_TEST(a_line_is_drawn_by_its_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
