/* Where a phone's library differs from OpenJDK's, or promises more, so that Java cannot answer. */
#include "support.h"

#include <midp/cldc.h>

#include "core/object.h"
#include "run_midlet.h"

static midp_byte_array_input_stream *stream_of(const char *bytes, int count)
{
    return midp_byte_array_input_stream_new((const int8_t *)bytes, count);
}

static midp_status share_a_stream(void *self)
{
    (void)self;
    midp_byte_array_input_stream *in = stream_of("a\xc3\xa9\xf0\x9f\x98\x80#\xff\xfe"
                                                 "b\0cde",
                                                 15);
    midp_reader *first = midp_input_stream_reader_new_with_encoding(in, "UTF-8");
    assert_int_equal(midp_input_stream_available(in), 15);
    uint16_t chars[2];
    assert_int_equal(midp_reader_read_chars(first, chars, 2), 2);
    assert_int_equal(chars[1], 0xe9);
    assert_int_equal(midp_input_stream_available(in), 12);
    assert_int_equal(midp_reader_read(first), 0xd83d);
    assert_int_equal(midp_input_stream_read(in), '#');
    assert_int_equal(midp_reader_read(first), 0xde00);

    assert_int_equal(midp_reader_read(midp_input_stream_reader_new_with_encoding(in, "UTF-16")),
                     'b');
    assert_int_equal(midp_reader_skip(midp_input_stream_reader_new(in), 2), 2);
    assert_int_equal(midp_input_stream_read(in), 'e');
    assert_false(midp_reader_ready(first));
    note("shared");
    return MIDP_OK;
}

static void a_reader_takes_only_the_bytes_of_the_chars_that_it_gives(void **state)
{
    (void)state;
    run_midlet(
        (test_run){.callbacks = {.start_app = share_a_stream, .java_rules = true}, .time = 1});
    assert_string_equal(trace_lines("* "), "0 * shared\n");
}

static void without_javas_rules_a_reader_outlasts_its_bytes(void **state)
{
    (void)state;
    char bytes[] = "ab";
    MIDP_NEW_ARRAY(int, 1); /* the first array brings a table of them all */
    const size_t used = cb_heap_used();
    midp_byte_array_input_stream *in = stream_of(bytes, 2);
    midp_reader *reader = midp_input_stream_reader_new(in);
    assert_int_equal(midp_input_stream_available(in), 0);
    bytes[0] = '#';
    midp_release(in);
    assert_int_equal(midp_reader_read(reader), 'a');
    midp_release(reader);
    assert_int_equal(cb_heap_used(), used);
}

static void a_reader_goes_back_to_its_mark_even_inside_a_pair(void **state)
{
    (void)state;
    midp_reader *reader =
        midp_input_stream_reader_new_with_encoding(stream_of("\xf0\x9f\x98\x80z", 5), "UTF-8");
    assert_true(midp_reader_mark_supported(reader));
    midp_reader_read(reader);
    assert_int_equal(midp_reader_mark(reader, 0), MIDP_OK);
    for (int round = 0; round < 2; round++) {
        assert_true(midp_reader_ready(reader));
        assert_int_equal(midp_reader_read(reader), 0xde00);
        assert_int_equal(midp_reader_read(reader), 'z');
        assert_int_equal(midp_reader_read(reader), -1);
        assert_int_equal(midp_reader_reset(reader), MIDP_OK);
    }
    midp_reader_close(reader);
    assert_false(midp_reader_mark_supported(reader));
    assert_refused(midp_reader_reset(reader), MIDP_IO_EXCEPTION);
}

static void a_writer_needs_no_flush_and_keeps_its_stream_alive(void **state)
{
    (void)state;
    midp_byte_array_output_stream *bytes = midp_byte_array_output_stream_new();
    midp_data_output_stream *data = midp_data_output_stream_new(bytes);
    assert_refused(midp_output_stream_writer_new_with_encoding(data, "EBCDIC"),
                   MIDP_UNSUPPORTED_ENCODING_EXCEPTION);
    midp_writer *writer = midp_output_stream_writer_new(data);
    midp_release(data);
    midp_writer_write_string(writer, "\xc3\xa9\xe4\xb8\xad");
    assert_string_equal(midp_byte_array_output_stream_to_string(bytes), "\xc3\xa9?");
    assert_refused(midp_writer_write_string_range(writer, "ab", 1, 2),
                   MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_int_equal(midp_writer_flush(writer), MIDP_OK);
    assert_int_equal(midp_writer_close(writer), MIDP_OK);
    assert_int_equal(midp_writer_close(writer), MIDP_OK);
    assert_refused(midp_writer_write(writer, 'x'), MIDP_IO_EXCEPTION);
    assert_refused(midp_writer_flush(writer), MIDP_IO_EXCEPTION);
    assert_int_equal(midp_byte_array_output_stream_size(bytes), 2);
}

static void closing_reaches_a_print_stream_through_its_wrappers(void **state)
{
    (void)state;
    midp_byte_array_output_stream *bytes = midp_byte_array_output_stream_new();
    midp_print_stream *printer = midp_print_stream_new(bytes);
    midp_data_output_stream *data = midp_data_output_stream_new(printer);
    midp_data_output_stream_write_short(data, 0x4142);
    midp_data_output_stream_close(data);
    assert_false(midp_print_stream_check_error(printer));
    assert_int_equal(midp_data_output_stream_write_byte(data, 'C'), MIDP_OK);
    assert_true(midp_print_stream_check_error(printer));
    assert_int_equal(midp_last_error(), MIDP_OK);
    assert_string_equal(midp_byte_array_output_stream_to_string(bytes), "AB");

    midp_print_stream_set_error(midp_system_err());
    assert_true(midp_print_stream_check_error(midp_system_err()));
    assert_false(midp_print_stream_check_error(midp_system_out()));
}

static void text_has_no_rules_that_came_after_cldc(void **state)
{
    (void)state;
    assert_refused(midp_double_parse_double("0x1p3"), MIDP_NUMBER_FORMAT_EXCEPTION);
    assert_refused(midp_float_parse_float(NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_long_parse_long_with_radix("+1", 10), MIDP_NUMBER_FORMAT_EXCEPTION);
    midp_string_buffer *face = midp_string_buffer_new_from_string("\xf0\x9f\x98\x80");
    assert_int_equal(midp_string_buffer_char_at(midp_string_buffer_reverse(face), 0), 0xde00);
}

static void zones_are_fixed_offsets_and_cost_nothing_to_ask_for_again(void **state)
{
    (void)state;
    const char **ids = midp_time_zone_get_available_ids();
    assert_int_equal(midp_array_length(ids), 2);
    for (int i = 0; i < 2; i++)
        assert_string_equal(midp_time_zone_get_id(midp_time_zone_get_time_zone(ids[i])), ids[i]);
    assert_string_equal(midp_time_zone_get_id(midp_time_zone_get_time_zone("Asia/Tokyo")), "GMT");

    const midp_time_zone *zone = midp_time_zone_get_time_zone("GMT+9");
    const size_t used = cb_heap_used();
    assert_ptr_equal(midp_time_zone_get_time_zone("GMT+09:00"), zone);
    assert_int_equal(cb_heap_used(), used);
    assert_refused(midp_time_zone_get_offset(zone, 1, 2004, 12, 1, 1, 0),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_time_zone_get_offset(zone, 1, 2004, 1, 30, 1, 0),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void a_calendar_keeps_any_time(void **state)
{
    (void)state;
    static const int64_t times[] = {INT64_MIN, -(INT64_C(1) << 50), -1, INT64_MAX};
    midp_calendar *calendar =
        midp_calendar_get_instance_with_zone(midp_time_zone_get_time_zone("GMT-3"));
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        midp_calendar_set_time_in_millis(calendar, times[i]);
        assert_true(midp_calendar_get_time_in_millis(calendar) == times[i]);
    }
    assert_false(midp_calendar_equals(calendar, NULL));
    assert_int_equal(midp_last_error(), MIDP_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_reader_takes_only_the_bytes_of_the_chars_that_it_gives),
        RUNTIME_TEST(without_javas_rules_a_reader_outlasts_its_bytes),
        RUNTIME_TEST(a_reader_goes_back_to_its_mark_even_inside_a_pair),
        RUNTIME_TEST(a_writer_needs_no_flush_and_keeps_its_stream_alive),
        RUNTIME_TEST(closing_reaches_a_print_stream_through_its_wrappers),
        RUNTIME_TEST(text_has_no_rules_that_came_after_cldc),
        RUNTIME_TEST(zones_are_fixed_offsets_and_cost_nothing_to_ask_for_again),
        RUNTIME_TEST(a_calendar_keeps_any_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
