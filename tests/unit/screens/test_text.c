#include <midp/lcdui.h>

#include "base/log.h"
#include "support.h"

static void constraints_decide_what_is_legal(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int constraints;
        bool is_legal;
    } cases[] = {
        {"", MIDP_TEXT_FIELD_NUMERIC, true},
        {"-2147483648", MIDP_TEXT_FIELD_NUMERIC, true},
        {"2147483648", MIDP_TEXT_FIELD_NUMERIC, false},
        {"-", MIDP_TEXT_FIELD_NUMERIC, false},
        {"1-", MIDP_TEXT_FIELD_NUMERIC, false},
        {"1.5", MIDP_TEXT_FIELD_NUMERIC | MIDP_TEXT_FIELD_PASSWORD, false},
        {"-.5", MIDP_TEXT_FIELD_DECIMAL, true},
        {"99999999999999999999.", MIDP_TEXT_FIELD_DECIMAL, true},
        {"-.", MIDP_TEXT_FIELD_DECIMAL, false},
        {"1.2.3", MIDP_TEXT_FIELD_DECIMAL, false},
        {"+61 555#", MIDP_TEXT_FIELD_PHONENUMBER, true},
        {"call me", MIDP_TEXT_FIELD_PHONENUMBER, false},
        {"a", MIDP_TEXT_FIELD_URL | MIDP_TEXT_FIELD_INITIAL_CAPS_SENTENCE, true},
        {"", 6, false},
        {"", -1, false},
        {"", 0x400000, false},
    };
    for (int i = 0; i < CB_COUNT(cases); i++)
        assert_refused(midp_text_field_new(NULL, cases[i].text, 30, cases[i].constraints),
                       cases[i].is_legal ? MIDP_OK : MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void positions_count_java_chars(void **state)
{
    (void)state;
    midp_text_box *box = midp_text_box_new(NULL, "é😀z", 5, MIDP_TEXT_FIELD_ANY);
    const uint16_t expected[] = {0xe9, 0xd83d, 0xde00, 'z'};
    uint16_t chars[4];
    assert_int_equal(midp_text_box_size(box), 4);
    assert_int_equal(midp_text_box_get_chars(box, chars, 4), 4);
    assert_memory_equal(chars, expected, sizeof chars);
    assert_refused(midp_text_box_get_chars(box, chars, 3),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    midp_text_box_delete(box, 1, 2);
    assert_string_equal(midp_text_box_get_string(box), "éz");
    midp_text_box_insert_chars(box, expected, 4, 1, 2, 0);
    assert_string_equal(midp_text_box_get_string(box), "😀éz");
    midp_text_box_set_chars(box, expected, 4, 3, 1);
    assert_string_equal(midp_text_box_get_string(box), "z");
    midp_text_box_set_chars(box, NULL, 0, 7, 7);
    assert_string_equal(midp_text_box_get_string(box), "");
}

static void insert_clamps_and_carries_the_caret(void **state)
{
    (void)state;
    midp_text_field *field = midp_text_field_new(NULL, "b", 8, MIDP_TEXT_FIELD_ANY);
    midp_text_field_insert(field, "a", -5);
    midp_text_field_insert(field, "c", 99);
    midp_text_field_insert(field, midp_text_field_get_string(field), 1);
    assert_string_equal(midp_text_field_get_string(field), "aabcbc");
    assert_int_equal(midp_text_field_get_caret_position(field), 6);
    midp_text_field_delete(field, 0, 2);
    assert_int_equal(midp_text_field_get_caret_position(field), 4);
}

static void a_refused_edit_changes_nothing(void **state)
{
    (void)state;
    midp_text_field *field = midp_text_field_new(NULL, "-12", 4, MIDP_TEXT_FIELD_NUMERIC);
    const uint16_t one[] = {'1'};
    assert_refused(midp_text_field_insert(field, "34", 3), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_text_field_insert(field, "3", 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_text_field_insert(field, NULL, 0), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_text_field_delete(field, 1, 2), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_text_field_delete(field, 1, INT32_MAX),
                   MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_text_field_set_chars(field, one, 1, 1, 1),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_text_field_set_max_size(field, 1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_text_field_set_max_size(field, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_string_equal(midp_text_field_get_string(field), "-12");
    assert_int_equal(midp_text_field_get_max_size(field), 4);
}

static void new_limits_cut_or_empty_the_text(void **state)
{
    (void)state;
    midp_text_box *box = midp_text_box_new(NULL, "12ab", INT32_MAX, MIDP_TEXT_FIELD_ANY);
    assert_int_equal(midp_text_box_set_max_size(box, 3), 3);
    midp_text_box_set_constraints(box, MIDP_TEXT_FIELD_PASSWORD);
    assert_string_equal(midp_text_box_get_string(box), "12a");
    midp_text_box_set_constraints(box, MIDP_TEXT_FIELD_NUMERIC);
    assert_string_equal(midp_text_box_get_string(box), "");
    assert_int_equal(midp_text_box_get_caret_position(box), 0);
    assert_int_equal(midp_text_box_get_constraints(box), MIDP_TEXT_FIELD_NUMERIC);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(constraints_decide_what_is_legal),
        RUNTIME_TEST(positions_count_java_chars),
        RUNTIME_TEST(insert_clamps_and_carries_the_caret),
        RUNTIME_TEST(a_refused_edit_changes_nothing),
        RUNTIME_TEST(new_limits_cut_or_empty_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
