/* Descriptors and manifests, UTF-8, and the names of resources. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "core/resources.h"
#include "formats/descriptor.h"
#include "formats/paths.h"

static cb_properties properties;
static cb_problem problem;

static bool load_bytes(const char *bytes, size_t size)
{
    cb_properties_free(&properties);
    return cb_properties_load(&properties, test_write_file("a.jad", bytes, size), &problem);
}
#define LOAD(literal) load_bytes(literal, sizeof(literal) - 1)

static const char *value_of(const char *key)
{
    const char *value = cb_properties_get(&properties, key);
    return value ? value : "(none)";
}

static void a_mark_and_a_blank_line_do_not_stop_a_manifest(void **state)
{
    (void)state;
    assert_true(LOAD("\xef\xbb\xbfMIDlet-Name: Bounce\r\n\r\nMIDlet-Vendor: Us \r\n"));
    assert_string_equal(value_of("MIDlet-Name"), "Bounce");
    assert_string_equal(value_of("MIDlet-Vendor"), "Us");
}

static void every_encoding_reads_the_same(void **state)
{
    (void)state;
    assert_true(LOAD("A:\t\xc3\xa9\rB: 2"));
    assert_string_equal(value_of("A"), "\xc3\xa9");
    assert_string_equal(value_of("B"), "2");
    assert_true(LOAD("A: \xe9\n"));
    assert_string_equal(value_of("A"), "\xc3\xa9");
    assert_true(LOAD("A: \x80\x92\x99\x9f\xa1"));
    assert_string_equal(value_of("A"), "€’™Ÿ¡");
    assert_true(LOAD("\xff\xfe"
                     "A\0:\0\xe9\0\r\0\n\0"));
    assert_string_equal(value_of("A"), "\xc3\xa9");
    assert_true(LOAD("\xfe\xff\0A\0:\0\xe9"));
    assert_string_equal(value_of("A"), "\xc3\xa9");
}

static void long_values_continue_but_indented_keys_do_not(void **state)
{
    (void)state;
    assert_true(LOAD("A: one,\n  two\n  B: 2\n# note\nC:\nD: old\nD: http://x\n"
                     "E: 456789 123456789 123456789 123456789 123456789 123456789 1234567 no\n"
                     " te: end\n"));
    assert_string_equal(value_of("A"), "one, two");
    assert_string_equal(value_of("b"), "2");
    assert_string_equal(value_of("C"), "");
    assert_string_equal(value_of("D"), "http://x");
    assert_non_null(strstr(value_of("E"), " note: end"));
}

static void a_character_folded_in_two_is_joined(void **state)
{
    (void)state;
    assert_true(LOAD("A: caf\xc3\r\n \xa9 \xd0\xb6\r\n"));
    assert_string_equal(value_of("A"), "caf\xc3\xa9 \xd0\xb6");
}

static void a_wrong_line_is_named(void **state)
{
    (void)state;
    assert_false(LOAD("A: 1\r\n\r\nno colon\r\n"));
    assert_non_null(strstr(problem.text, "a.jad:3: expected 'Key: value', found 'no colon'"));
    assert_false(LOAD("PK\3\4\0\0\0\0x"));
    assert_non_null(strstr(problem.text, "not a text file"));
}

static void utf8_survives_a_round_trip_through_chars(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        uint16_t chars[6];
        char text[3 * 6 + 1];
        for (int i = 0; i < 6; i++)
            chars[i] = (uint16_t)(round % 2 ? test_random_between(&seed, 0xd7fe, 0xe001)
                                            : test_random_between(&seed, 0, 0x900));
        cb_utf8_from_chars(text, chars, 6);
        assert_int_equal(cb_utf8_length(text), 6);
        cb_char_reader reader = {.text = text};
        for (int i = 0; i < 6; i++)
            assert_int_equal(cb_read_char(&reader), chars[i]);
        assert_int_equal(cb_read_char(&reader), -1);
    }
}

static bool has_resource(const char *name)
{
    size_t size;
    uint8_t *bytes = cb_resource_read("test", name, &size);
    const bool is_found = bytes != NULL;
    free(bytes);
    return is_found;
}

static void resources_stay_inside_their_folder(void **state)
{
    (void)state;
    char folder[CB_PATH_SIZE];
    assert_true(cb_path_format(folder, "%s/res", test_folder()) && cb_make_folders(folder));
    test_write_file("res/inside", "", 0);
    test_write_file("outside", "x", 1);
    cb_resources_use(NULL, folder);
    assert_true(has_resource("/inside") && has_resource("inside") && has_resource("a/.././inside"));
    assert_false(has_resource("../outside") || has_resource("/a/../../outside"));
    assert_false(has_resource("/") || has_resource(""));
    assert_int_equal(midp_last_error(), MIDP_IO_EXCEPTION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_mark_and_a_blank_line_do_not_stop_a_manifest),
        RUNTIME_TEST(every_encoding_reads_the_same),
        RUNTIME_TEST(long_values_continue_but_indented_keys_do_not),
        RUNTIME_TEST(a_character_folded_in_two_is_joined),
        RUNTIME_TEST(a_wrong_line_is_named),
        RUNTIME_TEST(utf8_survives_a_round_trip_through_chars),
        RUNTIME_TEST(resources_stay_inside_their_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
