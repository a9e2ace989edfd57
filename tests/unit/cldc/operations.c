#include "operations.h"

#include <midp/cldc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static const char *const *fields;
static midp_string_buffer *result;

const char *unescape(const char *field)
{
    uint16_t chars[LINE_SIZE];
    int count = 0;
    for (; *field; field += *field == '\\' ? 5 : 1)
        chars[count++] =
            (uint16_t)(*field == '\\' ? strtol(MIDP_TEXT("%.4s", field + 1), NULL, 16) : *field);
    return midp_string_new_from_chars(chars, count);
}

static const char *text(int index)
{
    return unescape(fields[index]);
}

static int64_t wide(int index)
{
    return strtoll(fields[index], NULL, 10);
}

static int number(int index)
{
    return (int)wide(index);
}

static midp_data_input_stream *stream(int index)
{
    const int8_t *bytes = midp_string_get_bytes(text(index));
    return midp_data_input_stream_new(midp_byte_array_input_stream_new(MIDP_WITH_LENGTH(bytes)));
}

static void say(const char *part)
{
    midp_string_buffer_append(result, part);
}

static void list(int64_t value)
{
    if (midp_string_buffer_length(result) > 0)
        say(",");
    midp_string_buffer_append_long(result, value);
}

static void measure(void)
{
    list(midp_string_length(text(1)));
    list(midp_string_hash_code(text(1)));
    list(midp_string_compare_to(text(1), text(2)));
}

static void match(void)
{
    const char *s = text(1), *t = text(2);
    say(MIDP_TEXT("%d%d%d%d%d", midp_string_equals(s, t), midp_string_equals_ignore_case(s, t),
                  midp_string_starts_with(s, t), midp_string_starts_with_at(s, t, number(3)),
                  midp_string_ends_with(s, t)));
}

static void find(void)
{
    list(midp_string_index_of(text(1), text(2)));
    list(midp_string_index_of_from(text(1), text(2), number(4)));
    list(midp_string_index_of_char(text(1), number(3)));
    list(midp_string_index_of_char_from(text(1), number(3), number(4)));
    list(midp_string_last_index_of(text(1), number(3)));
    list(midp_string_last_index_of_from(text(1), number(3), number(4)));
}

static void char_at(void)
{
    list(midp_string_char_at(text(1), number(2)));
}

static void substring(void)
{
    say(midp_string_substring(text(1), number(2), number(3)));
    say(midp_string_substring_from(text(1), number(2)));
}

static void reshape(void)
{
    say(midp_string_trim(text(1)));
    say(midp_string_to_lower_case(text(1)));
    say(midp_string_to_upper_case(text(1)));
    say(midp_string_replace(text(1), (uint16_t)number(3), '#'));
    say(midp_string_concat(text(1), text(2)));
}

static void edit(void)
{
    say(text(1));
    midp_string_buffer_append_int(result, number(4));
    midp_string_buffer_append_char(result, (uint16_t)number(5));
    midp_string_buffer_append_boolean(result, true);
    midp_string_buffer_insert(result, number(3), text(2));
    midp_string_buffer_delete(result, number(3), number(3) + number(4));
    midp_string_buffer_delete_char_at(result, number(4));
}

static double as_double(int64_t bits)
{
    return midp_double_long_bits_to_double(bits);
}

static void write_values(void)
{
    midp_byte_array_output_stream *written = midp_byte_array_output_stream_new();
    midp_data_output_stream *out = midp_data_output_stream_new(written);
    const int n = number(2);
    float single;
    memcpy(&single, &n, sizeof single);
    midp_data_output_stream_write_utf(out, text(1));
    midp_data_output_stream_write_chars(out, text(1));
    midp_data_output_stream_write_boolean(out, wide(2) < 0);
    midp_data_output_stream_write_byte(out, n);
    midp_data_output_stream_write_short(out, n);
    midp_data_output_stream_write_char(out, n);
    midp_data_output_stream_write_int(out, n);
    midp_data_output_stream_write_long(out, wide(2));
    midp_data_output_stream_write_float(out, single);
    midp_data_output_stream_write_double(out, as_double(wide(2)));
    const int8_t *bytes = midp_byte_array_output_stream_to_byte_array(written);
    say(midp_string_new_from_bytes(MIDP_WITH_LENGTH(bytes)));
}

static void read_values(void)
{
    midp_data_input_stream *in = stream(1);
    list(midp_data_input_stream_read_boolean(in));
    list(midp_data_input_stream_read_byte(in));
    list(midp_data_input_stream_read_unsigned_byte(in));
    list(midp_data_input_stream_read_short(in));
    list(midp_data_input_stream_read_unsigned_short(in));
    list(midp_data_input_stream_read_char(in));
    list(midp_data_input_stream_read_int(in));
    list(midp_data_input_stream_read_long(in));
    list(midp_data_input_stream_skip_bytes(in, 9));
    list(midp_data_input_stream_read(in));
    list(midp_data_input_stream_available(in));
}

static void read_utf(void)
{
    say(midp_data_input_stream_read_utf(stream(1)));
}

static void encode(void)
{
    const int8_t *bytes = midp_string_get_bytes_with_encoding(text(1), text(2));
    say(midp_string_new_from_bytes(MIDP_WITH_LENGTH(bytes)));
}

static void decode(void)
{
    const int8_t *bytes = midp_string_get_bytes(text(1));
    midp_input_stream_reader *reader =
        midp_input_stream_reader_new_with_encoding(stream(1), text(2));
    for (int c; (c = midp_input_stream_reader_read(reader)) >= 0;)
        midp_string_buffer_append_char(result, (uint16_t)c);
    assert_string_equal(midp_string_new_from_bytes_with_encoding(MIDP_WITH_LENGTH(bytes), text(2)),
                        midp_string_buffer_to_string(result));
}

static void int_operators(void)
{
    const int x = number(1), y = number(2);
    const int results[] = {midp_int_add(x, y), midp_int_sub(x, y),
                           midp_int_mul(x, y), midp_int_shl(x, y),
                           midp_int_shr(x, y), midp_int_ushr(x, y),
                           midp_math_abs(x),   midp_int_div(x, y),
                           midp_int_rem(x, y), midp_int_from_double(as_double(wide(1)))};
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        list(results[i]);
}

static void long_operators(void)
{
    const int64_t a = wide(1), b = wide(2);
    const int64_t results[] = {
        midp_long_add(a, b),      midp_long_sub(a, b),      midp_long_mul(a, b),
        midp_long_shl(a, (int)b), midp_long_shr(a, (int)b), midp_long_ushr(a, (int)b),
        midp_math_abs_long(a),    midp_long_div(a, b),      midp_long_rem(a, b)};
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        list(results[i]);
}

static void spell(void)
{
    say(MIDP_TEXT("%s,%s,%s", midp_integer_to_string_with_radix(number(1), number(2)),
                  midp_integer_to_hex_string(number(1)), midp_integer_to_binary_string(number(1))));
}

static void parse_int(void)
{
    list(midp_integer_parse_int_with_radix(text(1), number(2)));
}

static void parse_long(void)
{
    list(midp_long_parse_long(text(1)));
}

static void draw_numbers(void)
{
    midp_random *random = midp_random_new_with_seed(wide(1));
    list(midp_random_next_int(random));
    list(midp_random_next_int_with_bound(random, number(2)));
    list(midp_random_next_int_with_bound(random, 64));
    list(midp_random_next_long(random));
    list((int64_t)(midp_random_next_float(random) * 0x1p24));
    list((int64_t)(midp_random_next_double(random) * 0x1p53));
}

static void calendar_fields(void)
{
    static const int all[] = {1, 2, 5, 7, 9, 10, 11, 12, 13, 14};
    midp_calendar *calendar = midp_calendar_get_instance();
    midp_calendar_set_time(calendar, midp_date_new_with_time(wide(1)));
    midp_calendar_set(calendar, number(2), number(3));
    list(midp_date_get_time(midp_calendar_get_time(calendar)));
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        list(midp_calendar_get(calendar, all[i]));
}

/* "+KEY" puts, "-KEY" removes and "!" clears. A key that starts with '#' is a number. */
static void hashtable_order(void)
{
    midp_hashtable *table =
        number(1) < 0 ? midp_hashtable_new() : midp_hashtable_new_with_capacity(number(1));
    char steps[LINE_SIZE];
    snprintf(steps, sizeof steps, "%s", text(2));
    for (char *rest = steps; rest;) {
        const char *step = strsep(&rest, ","), *name = step + 1;
        const void *key = *name == '#' ? (const void *)midp_integer_value_of(name + 1)
                                       : (const void *)midp_string_new(name);
        if (*step == '+')
            midp_hashtable_put(table, key, name);
        else if (*step == '-')
            midp_hashtable_remove(table, key);
        else
            midp_hashtable_clear(table);
    }
    midp_enumeration *keys = midp_hashtable_keys(table), *values = midp_hashtable_elements(table);
    while (midp_enumeration_has_more_elements(values)) {
        const char *name = midp_enumeration_next_element(values);
        assert_ptr_equal(midp_hashtable_get(table, midp_enumeration_next_element(keys)), name);
        say(MIDP_TEXT("%s,", name));
    }
}

static double fraction(int index)
{
    return as_double(wide(index));
}

static void list_double(double value)
{
    list(midp_double_double_to_long_bits(value));
}

static void list_float(float value)
{
    list(midp_float_float_to_int_bits(value));
}

static void spell_fraction(void)
{
    say(MIDP_TEXT("%s,%s", midp_double_to_string(fraction(1)),
                  midp_float_to_string((float)fraction(1))));
}

static void parse_fraction(void)
{
    list_double(midp_double_parse_double(text(1)));
    list_float(midp_float_parse_float(text(1)));
}

static void math(void)
{
    const double x = fraction(1), y = fraction(2);
    const float f = (float)x, g = (float)y;
    list_double(midp_math_sqrt(x));
    list_double(midp_math_ceil(x));
    list_double(midp_math_floor(x));
    list_double(midp_math_abs_double(x));
    list_double(midp_math_min_double(x, y));
    list_double(midp_math_max_double(x, y));
    list_float(midp_math_abs_float(f));
    list_float(midp_math_min_float(f, g));
    list_float(midp_math_max_float(f, g));
    list(midp_long_from_double(x));
    list(midp_double_is_nan(x));
    list(midp_double_is_infinite(x));
    list(midp_float_is_nan(f));
    list(midp_float_is_infinite(f));
    list_double(midp_math_to_radians(x));
    list_double(midp_math_to_degrees(x));
}

static void trigonometry(void)
{
    list_double(midp_math_sin(fraction(1)));
    list_double(midp_math_cos(fraction(1)));
    list_double(midp_math_tan(fraction(1)));
}

static void region(void)
{
    for (int ignore_case = 0; ignore_case < 2; ignore_case++)
        midp_string_buffer_append_int(result,
                                      midp_string_region_matches(text(1), ignore_case, number(3),
                                                                 text(2), number(4), number(5)));
}

static void insert(void)
{
    const uint16_t *chars = midp_string_to_char_array(text(1));
    const int index = number(2);
    say(text(1));
    midp_string_buffer_append_double(result, fraction(4));
    midp_string_buffer_append_float(result, (float)fraction(4));
    midp_string_buffer_insert_long(result, index, wide(3));
    midp_string_buffer_insert_double(result, index, fraction(4));
    midp_string_buffer_insert_float(result, index, (float)fraction(4));
    midp_string_buffer_insert_boolean(result, index, wide(3) < 0);
    midp_string_buffer_insert_chars(result, index, MIDP_WITH_LENGTH(chars));
    midp_string_buffer_reverse(result);
}

static void buffer_capacity(void)
{
    midp_string_buffer *buffer = number(2) < 1 ? midp_string_buffer_new_from_string(text(1))
                                               : midp_string_buffer_new_with_capacity(number(4));
    if (!buffer)
        return;
    list(midp_string_buffer_capacity(buffer));
    list(midp_string_buffer_capacity(midp_string_buffer_append_long(buffer, wide(3))));
    midp_string_buffer_ensure_capacity(buffer, number(4));
    list(midp_string_buffer_capacity(buffer));
    midp_string_buffer_set_length(buffer, 70);
    list(midp_string_buffer_capacity(buffer));
}

static void radix(void)
{
    say(MIDP_TEXT("%s,%s", midp_long_to_string_with_radix(wide(1), number(2)),
                  midp_integer_to_octal_string(number(1))));
}

static void parse_sized(void)
{
    if (number(3) == 32) {
        const midp_integer *box = midp_integer_value_of_with_radix(text(1), number(2));
        list(box ? midp_integer_int_value(box) : 0);
        return;
    }
    list(number(3) == 64   ? midp_long_parse_long_with_radix(text(1), number(2))
         : number(3) == 16 ? midp_short_parse_short_with_radix(text(1), number(2))
                           : midp_byte_parse_byte_with_radix(text(1), number(2)));
}

static void search(void)
{
    midp_stack *stack = midp_stack_new();
    midp_hashtable *table = midp_hashtable_new();
    for (int i = 0; i < midp_string_length(text(1)); i++) {
        const char *letter = midp_string_substring(text(1), i, i + 1);
        midp_hashtable_put(table, midp_integer_new(i % 7), midp_stack_push(stack, letter));
    }
    list(midp_stack_search(stack, text(2)));
    list(midp_stack_last_index_of(stack, text(2)));
    list(midp_stack_capacity(stack));
    list(midp_hashtable_contains(table, text(2)));
    list(midp_stack_last_index_of_from(stack, text(2), number(3)));
}

static void vector_capacity(void)
{
    midp_vector *vector = midp_vector_new_with_increment(number(1), number(2));
    if (!vector)
        return;
    for (int i = 0; i < number(3); i++)
        midp_vector_add_element(vector, NULL);
    list(midp_vector_capacity(vector));
    midp_vector_trim_to_size(vector);
    list(midp_vector_capacity(vector));
    midp_vector_ensure_capacity(vector, number(4));
    list(midp_vector_capacity(vector));
    midp_vector_set_size(vector, 20);
    list(midp_vector_capacity(vector));
}

static void rehash(void)
{
    midp_hashtable *table = midp_hashtable_new();
    for (int i = 0; i < midp_string_length(text(1)); i++) {
        const midp_integer *box = midp_integer_new(midp_string_char_at(text(1), i));
        midp_hashtable_put(table, box, box);
    }
    midp_hashtable_rehash(table);
    for (midp_enumeration *keys = midp_hashtable_keys(table);
         midp_enumeration_has_more_elements(keys);)
        list(midp_integer_int_value(midp_enumeration_next_element(keys)));
}

static void write_text(void)
{
    midp_byte_array_output_stream *bytes = midp_byte_array_output_stream_new();
    midp_writer *out = midp_output_stream_writer_new_with_encoding(bytes, text(3));
    const uint16_t *chars = midp_string_to_char_array(text(2));
    midp_writer_write_string(out, text(1));
    midp_writer_write(out, number(4) + 0x10000);
    midp_writer_write_range(out, MIDP_WITH_LENGTH(chars), number(5), number(6));
    midp_writer_write_chars(out, MIDP_WITH_LENGTH(chars));
    midp_writer_write_string_range(out, text(1), 0, midp_string_length(text(1)) / 2);
    midp_writer_close(out);
    say(midp_byte_array_output_stream_to_string(bytes));
}

static void print_values(void)
{
    midp_byte_array_output_stream *bytes = midp_byte_array_output_stream_new();
    midp_print_stream *out = midp_print_stream_new(bytes);
    const uint16_t *chars = midp_string_to_char_array(text(1));
    midp_print_stream_print(out, text(1));
    midp_print_stream_print_char(out, (uint16_t)number(2));
    midp_print_stream_print_chars(out, MIDP_WITH_LENGTH(chars));
    midp_print_stream_print_boolean(out, wide(3) < 0);
    midp_print_stream_print_int(out, number(3));
    midp_print_stream_print_long(out, wide(3));
    midp_print_stream_print_float(out, (float)fraction(4));
    midp_print_stream_print_double(out, fraction(4));
    midp_print_stream_write(out, number(2));
    midp_print_stream_println(out, text(1));
    midp_print_stream_println_char(out, (uint16_t)number(2));
    midp_print_stream_println_chars(out, MIDP_WITH_LENGTH(chars));
    midp_print_stream_println_boolean(out, wide(3) < 0);
    midp_print_stream_println_int(out, number(3));
    midp_print_stream_println_long(out, wide(3));
    midp_print_stream_println_float(out, (float)fraction(4));
    midp_print_stream_println_double(out, fraction(4));
    midp_string_buffer_append_int(result, midp_print_stream_check_error(out));
    midp_print_stream_close(out);
    midp_print_stream_print(out, text(1));
    midp_string_buffer_append_int(result, midp_print_stream_check_error(out));
    say(midp_byte_array_output_stream_to_string(bytes));
}

static void time_zone(void)
{
    const midp_time_zone *zone = midp_time_zone_get_time_zone(text(1));
    say(midp_time_zone_get_id(zone));
    list(midp_time_zone_get_raw_offset(zone));
    list(midp_time_zone_use_daylight_time(zone));
    list(midp_time_zone_get_offset(zone, 1, 2004, 1, 29, 1, 0));
}

static void dates(void)
{
    static const int shown[] = {1, 2, 5, 7, 11, 12};
    midp_calendar *a = midp_calendar_get_instance_with_zone(midp_time_zone_get_time_zone(text(1)));
    midp_calendar *b = midp_calendar_get_instance();
    midp_calendar_set_time_in_millis(a, wide(2));
    midp_calendar_set_time_in_millis(b, wide(3));
    const midp_date *date = midp_calendar_get_time(a);
    say(midp_date_to_string(date));
    list(midp_date_hash_code(date));
    list(midp_date_equals(date, midp_calendar_get_time(b)));
    list(midp_calendar_before(a, b));
    list(midp_calendar_after(a, b));
    list(midp_calendar_equals(a, b));
    for (size_t i = 0; i < sizeof shown / sizeof *shown; i++)
        list(midp_calendar_get(a, shown[i]));
    midp_calendar_set_time_zone(b, midp_calendar_get_time_zone(a));
    list(midp_calendar_get(b, MIDP_CALENDAR_HOUR_OF_DAY));
    list(midp_calendar_equals(a, b));
    midp_calendar_set(a, MIDP_CALENDAR_DATE, number(4));
    midp_calendar_set_time_zone(a, midp_time_zone_get_default());
    list(midp_calendar_get_time_in_millis(a));
}

/* Only under Java's rules. */
static void objects(void)
{
    const int64_t n = wide(1);
    const void *const values[] = {midp_boolean_new(n < 0),
                                  midp_byte_new((int8_t)n),
                                  midp_short_new((int16_t)n),
                                  midp_character_new((uint16_t)n),
                                  midp_integer_new((int)n),
                                  midp_long_new(n),
                                  midp_float_new((float)fraction(2)),
                                  midp_double_new(fraction(2)),
                                  midp_float_new((float)fraction(3)),
                                  midp_double_new(fraction(3)),
                                  text(4),
                                  midp_date_new_with_time(n % 6000000000000)};
    midp_vector *all = midp_vector_new();
    midp_hashtable *table = midp_hashtable_new();
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        midp_vector_add_element(all, values[i]);
        midp_hashtable_put(table, values[i], text(4));
        list(midp_object_hash_code(values[i]));
        list(midp_vector_index_of(all, values[i]));
    }
    say(",");
    say(midp_object_to_string(all));
    say(midp_object_to_string(table));
}

static const struct operation {
    const char *name;
    void (*run)(void);
} operations[] = {
    {"measure", measure},
    {"match", match},
    {"find", find},
    {"charAt", char_at},
    {"substring", substring},
    {"reshape", reshape},
    {"edit", edit},
    {"write", write_values},
    {"read", read_values},
    {"readUTF", read_utf},
    {"encode", encode},
    {"decode", decode},
    {"int", int_operators},
    {"long", long_operators},
    {"spell", spell},
    {"parseInt", parse_int},
    {"parseLong", parse_long},
    {"random", draw_numbers},
    {"calendar", calendar_fields},
    {"hashtable", hashtable_order},
    {"spellFraction", spell_fraction},
    {"parseFraction", parse_fraction},
    {"math", math},
    {"trigonometry", trigonometry},
    {"region", region},
    {"insert", insert},
    {"bufferCapacity", buffer_capacity},
    {"radix", radix},
    {"parseSized", parse_sized},
    {"search", search},
    {"vectorCapacity", vector_capacity},
    {"rehash", rehash},
    {"writer", write_text},
    {"print", print_values},
    {"zone", time_zone},
    {"date", dates},
    {"objects", objects},
};

const char *perform(const char *const *line)
{
    fields = line;
    result = midp_string_buffer_new();
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        if (strcmp(operations[i].name, fields[0]) == 0) {
            operations[i].run();
            return midp_string_concat("=", midp_string_buffer_to_string(result));
        }
    }
    return "no such operation";
}
