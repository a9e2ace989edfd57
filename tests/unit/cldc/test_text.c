/* How long text lasts and what it costs, and what System and Random take from the run. */
#include "support.h"

#include <limits.h>
#include <midp/cldc.h>

#include "api/cldc/random.h"
#include "core/clock.h"
#include "core/device.h"
#include "core/object.h"

static void draw_frame(midp_string_buffer *line, int score)
{
    midp_string_buffer_set_length(line, 0);
    midp_string_buffer_append_int(midp_string_buffer_append(line, "Score: "), score);
    assert_string_equal(midp_string_buffer_to_string(line), MIDP_TEXT("Score: %d", score));
    assert_string_equal(midp_string_substring("Game over", 5, 9), "over");
}

static void text_built_in_every_frame_takes_no_more_memory(void **state)
{
    (void)state;
    midp_string_buffer *line = midp_string_buffer_new();
    for (int score = 100000; score < 100010; score++)
        draw_frame(line, score);
    const size_t used = cb_heap_used();
    for (int score = 0; score < 50000; score++)
        draw_frame(line, score);
    assert_int_equal(cb_heap_used(), used);
}

static void returned_text_outlasts_later_calls(void **state)
{
    (void)state;
    const char *first = midp_integer_to_string(0);
    for (int i = 0; i < 20000; i++)
        assert_int_equal(midp_integer_parse_int(midp_string_value_of(i)), i);
    assert_ptr_equal(midp_string_trim(" 0 "), first);
    assert_int_equal(midp_string_length(midp_string_format("%5000d", 1)), 5000);
}

static void a_changed_buffer_is_read_afresh(void **state)
{
    (void)state;
    char text[] = "abc";
    assert_int_equal(midp_string_char_at(text, 1), 'b');
    text[1] = 'x';
    assert_int_equal(midp_string_char_at(text, 1), 'x');
    assert_string_equal(midp_string_substring_into(text, sizeof text, text, 1, 3), "xc");
    assert_refused(midp_string_format_into(text, sizeof text, "%s%s", text, text),
                   MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_string_equal(text, "xc");
}

static void wild_arguments_are_refused(void **state)
{
    (void)state;
    uint16_t chars[2];
    assert_refused(midp_string_char_at("a", INT_MAX), MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_string_trim(NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_string_get_chars("abc", 0, 3, chars, 2, 0),
                   MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_string_buffer_set_length(midp_string_buffer_new(), INT_MAX),
                   MIDP_OUT_OF_MEMORY_ERROR);
    assert_refused(midp_byte_parse_byte("128"), MIDP_NUMBER_FORMAT_EXCEPTION);
    assert_refused(midp_integer_parse_int("+1"), MIDP_NUMBER_FORMAT_EXCEPTION);
    midp_calendar *calendar = midp_calendar_get_instance();
    assert_refused(midp_calendar_get(calendar, 3), MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    midp_calendar_set(calendar, MIDP_CALENDAR_YEAR, INT_MIN);
    assert_in_range(midp_calendar_get(calendar, MIDP_CALENDAR_DATE), 1, 31);
}

static void the_system_is_the_games_own(void **state)
{
    (void)state;
    assert_string_equal(midp_system_get_property("microedition.platform"),
                        cb_device_current()->platform);
    assert_string_equal(midp_system_get_property("supports.mixing"), "true");
    assert_null(midp_system_get_property("user.home"));
    assert_int_equal(midp_date_get_time(midp_date_new()), cb_clock_wall_time());
    assert_int_equal(midp_calendar_get(midp_calendar_get_instance(), MIDP_CALENDAR_YEAR), 2004);
}

static void only_the_first_random_takes_the_seed_itself(void **state)
{
    (void)state;
    cb_random_use_seed(42);
    const int expected = midp_random_next_int(midp_random_new_with_seed(42));
    assert_int_equal(midp_random_next_int(midp_random_new()), expected);
    const int second = midp_random_next_int(midp_random_new());
    assert_int_not_equal(second, expected);
    cb_random_use_seed(42);
    midp_random_new();
    assert_int_equal(midp_random_next_int(midp_random_new()), second);
}

static void a_buffer_takes_and_gives_arrays_of_chars(void **state)
{
    (void)state;
    uint16_t chars[3] = {'a', 'b', 'c'};
    midp_string_buffer *buffer = midp_string_buffer_new();
    midp_string_buffer_append_chars(buffer, chars, 3);
    midp_string_buffer_append_chars_range(buffer, chars, 3, 1, 1);
    assert_string_equal(midp_string_buffer_to_string(buffer), "abcb");
    assert_int_equal(midp_string_buffer_get_chars(buffer, 2, 4, chars, 3, 1), MIDP_OK);
    assert_int_equal(midp_string_buffer_get_chars(buffer, 0, 4, chars, 3, 0),
                     MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_int_equal(midp_string_buffer_get_chars(buffer, 3, 5, chars, 3, 0),
                     MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_string_equal(midp_string_new_from_chars(chars, 3), "acb");
    assert_refused(midp_string_buffer_append_chars(buffer, chars, -1),
                   MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
}

static void letter_case_is_that_of_iso_8859_1(void **state)
{
    (void)state;
    for (int c = MIDP_CHARACTER_MIN_VALUE; c <= MIDP_CHARACTER_MAX_VALUE; c++) {
        assert_int_equal(midp_character_is_lower_case((uint16_t)c),
                         (c >= 'a' && c <= 'z') || (c >= 0xdf && c <= 0xff && c != 0xf7));
        assert_int_equal(midp_character_is_upper_case((uint16_t)c),
                         (c >= 'A' && c <= 'Z') || (c >= 0xc0 && c <= 0xde && c != 0xd7));
    }
    assert_int_equal(midp_character_char_value(midp_character_new(0x718a)), 0x718a);
}

static void releasing_text_or_a_box_is_refused_and_harms_neither(void **state)
{
    (void)state;
    const char *text = "Long enough to be mistaken for the header of an object, and then some more";
    midp_vector *vector = midp_vector_new();
    midp_vector_add_element(vector, text);
    midp_vector_add_element(vector, midp_integer_new(7));
    for (int i = 0; i < 2; i++)
        assert_refused(midp_release(midp_vector_element_at(vector, i)),
                       MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_string_equal(midp_vector_first_element(vector), text);
    assert_int_equal(midp_integer_int_value(midp_vector_last_element(vector)), 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(text_built_in_every_frame_takes_no_more_memory),
        RUNTIME_TEST(returned_text_outlasts_later_calls),
        RUNTIME_TEST(a_changed_buffer_is_read_afresh),
        RUNTIME_TEST(wild_arguments_are_refused),
        RUNTIME_TEST(the_system_is_the_games_own),
        RUNTIME_TEST(only_the_first_random_takes_the_seed_itself),
        RUNTIME_TEST(a_buffer_takes_and_gives_arrays_of_chars),
        RUNTIME_TEST(letter_case_is_that_of_iso_8859_1),
        RUNTIME_TEST(releasing_text_or_a_box_is_refused_and_harms_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
