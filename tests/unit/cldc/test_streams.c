/* What streams do besides converting values: resources, ends, closing and lifetimes. */
#include "support.h"

#include <limits.h>
#include <midp/cldc.h>
#include <string.h>

#include "core/object.h"
#include "core/resources.h"

static midp_input_stream *open_level(void)
{
    test_write_file("level", "\x3f\xc0\0\0\x40\x04\0\0\0\0\0\0", 12);
    cb_resources_use(NULL, test_folder());
    return midp_class_get_resource_as_stream("/level");
}

static void a_resource_reads_until_it_is_closed(void **state)
{
    (void)state;
    midp_input_stream *level = open_level();
    midp_data_input_stream *in = midp_data_input_stream_new(level);
    assert_true(midp_data_input_stream_read_float(in) == 1.5F);
    midp_data_input_stream_mark(in, 0);
    assert_true(midp_data_input_stream_read_double(in) == 2.5);
    assert_int_equal(midp_input_stream_read(level), -1);
    assert_int_equal(midp_input_stream_reset(level), MIDP_OK);
    assert_int_equal(midp_input_stream_skip(level, -5), 0);
    assert_int_equal(midp_input_stream_skip(level, INT64_MAX), 8);
    assert_int_equal(midp_data_input_stream_close(in), MIDP_OK);
    assert_int_equal(midp_input_stream_close(level), MIDP_OK);
    assert_refused(midp_input_stream_read(level), MIDP_IO_EXCEPTION);
    assert_refused(midp_get_resource_as_stream("/missing"), MIDP_IO_EXCEPTION);
}

static void streams_on_one_resource_share_its_bytes_but_not_their_place(void **state)
{
    (void)state;
    static const char big[100000] = {7};
    test_write_file("big", big, sizeof big);
    cb_resources_use(NULL, test_folder());
    for (int i = 0; i < 100; i++)
        assert_int_equal(midp_input_stream_read(midp_get_resource_as_stream("big")), 7);
    assert_true(cb_heap_used() < 2 * sizeof big);
}

static void a_byte_array_is_read_in_place_and_kept_alive(void **state)
{
    (void)state;
    int8_t *bytes = MIDP_NEW_ARRAY(int8_t, 4);
    midp_byte_array_input_stream *source =
        midp_byte_array_input_stream_new_range(bytes, 4, 1, INT_MAX);
    midp_data_input_stream *in = midp_data_input_stream_new(source);
    bytes[1] = -2;
    midp_array_release(bytes);
    midp_release(source);
    int8_t out[4] = {0};
    assert_refused(midp_data_input_stream_read_range(in, out, 4, INT_MAX, 2),
                   MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_int_equal(midp_data_input_stream_read_fully(in, out, 4), MIDP_EOF_EXCEPTION);
    assert_int_equal(out[0], -2);
    assert_int_equal(midp_data_input_stream_read_bytes(in, out, 4), -1);
}

static void text_too_long_for_write_utf_writes_nothing(void **state)
{
    (void)state;
    static char text[65537];
    midp_byte_array_output_stream *bytes = midp_byte_array_output_stream_new();
    midp_data_output_stream *out = midp_data_output_stream_new(bytes);
    memset(text, 'x', 65536);
    assert_int_equal(midp_data_output_stream_write_utf(out, text), MIDP_UTF_DATA_FORMAT_EXCEPTION);
    assert_int_equal(midp_data_output_stream_write_utf(out, text + 1), MIDP_OK);
    assert_int_equal(midp_byte_array_output_stream_size(bytes), 65537);
    midp_byte_array_output_stream_reset(bytes);
    midp_data_output_stream_write_range(out, (const int8_t *)"abcd", 4, 1, 2);
    midp_byte_array_output_stream_write(bytes, 0x100 + 'z');
    assert_memory_equal(midp_byte_array_output_stream_to_byte_array(bytes), "bcz", 3);
}

static void a_reader_closes_its_stream(void **state)
{
    (void)state;
    midp_input_stream *level = open_level();
    assert_refused(midp_input_stream_reader_new_with_encoding(level, "EBCDIC"),
                   MIDP_UNSUPPORTED_ENCODING_EXCEPTION);
    midp_input_stream_reader *reader = midp_input_stream_reader_new(level);
    uint16_t chars[20];
    assert_int_equal(midp_input_stream_reader_read_chars(reader, chars, 20), 12);
    assert_int_equal(chars[1], 0xc0);
    assert_int_equal(midp_input_stream_reader_read_chars(reader, chars, 20), -1);
    midp_input_stream_reader_close(reader);
    assert_refused(midp_input_stream_reader_read(reader), MIDP_IO_EXCEPTION);
    assert_refused(midp_input_stream_available(level), MIDP_IO_EXCEPTION);
}

static void a_data_stream_gives_the_stream_that_it_wraps(void **state)
{
    (void)state;
    midp_input_stream *level = open_level();
    assert_ptr_equal(midp_data_input_stream_get_in(midp_data_input_stream_new(level)), level);
    midp_byte_array_output_stream *bytes = midp_byte_array_output_stream_new();
    assert_ptr_equal(midp_data_output_stream_get_out(midp_data_output_stream_new(bytes)), bytes);
    assert_refused(midp_data_output_stream_get_out(NULL), MIDP_NULL_POINTER_EXCEPTION);
}

static void there_is_no_network(void **state)
{
    (void)state;
    assert_refused(midp_connector_open("sms://5550100"), MIDP_CONNECTION_NOT_FOUND_EXCEPTION);
    assert_refused(midp_connector_open("scores"), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_connector_open_with_mode("sms://5550100", 0),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_resource_reads_until_it_is_closed),
        RUNTIME_TEST(streams_on_one_resource_share_its_bytes_but_not_their_place),
        RUNTIME_TEST(a_byte_array_is_read_in_place_and_kept_alive),
        RUNTIME_TEST(text_too_long_for_write_utf_writes_nothing),
        RUNTIME_TEST(a_reader_closes_its_stream),
        RUNTIME_TEST(a_data_stream_gives_the_stream_that_it_wraps),
        RUNTIME_TEST(there_is_no_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
