/* The answers in mathfp.tsv (operation, a, b, result) came from the original MathFP on a JVM. */
#include "support.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <midp/mathfp.h>

static const struct {
    const char *name;
    int (*unary)(int);
    int (*binary)(int, int);
} operations[] = {
    {"toFP", midp_mathfp_to_fp, NULL},  {"toInt", midp_mathfp_to_int, NULL},
    {"abs", midp_mathfp_abs, NULL},     {"sqrt", midp_mathfp_sqrt, NULL},
    {"sin", midp_mathfp_sin, NULL},     {"cos", midp_mathfp_cos, NULL},
    {"tan", midp_mathfp_tan, NULL},     {"cot", midp_mathfp_cot, NULL},
    {"asin", midp_mathfp_asin, NULL},   {"acos", midp_mathfp_acos, NULL},
    {"atan", midp_mathfp_atan, NULL},   {"exp", midp_mathfp_exp, NULL},
    {"log", midp_mathfp_log, NULL},     {"add", NULL, midp_mathfp_add},
    {"sub", NULL, midp_mathfp_sub},     {"min", NULL, midp_mathfp_min},
    {"max", NULL, midp_mathfp_max},     {"mul", NULL, midp_mathfp_mul},
    {"div", NULL, midp_mathfp_div},     {"pow", NULL, midp_mathfp_pow},
    {"atan2", NULL, midp_mathfp_atan2}, {"round", NULL, midp_mathfp_round},
};
enum { OPERATIONS = sizeof operations / sizeof *operations };

static int apply(int operation, int a, int b)
{
    return operations[operation].unary ? operations[operation].unary(a)
                                       : operations[operation].binary(a, b);
}

/* The table's name for the last error. */
static const char *error_name(void)
{
    if (midp_last_error() == MIDP_NUMBER_FORMAT_EXCEPTION)
        return "ERR_FORMAT";
    assert_int_equal(midp_last_error(), MIDP_ARITHMETIC_EXCEPTION);
    if (strstr(midp_last_error_message(), "overflow"))
        return "ERR_OVERFLOW";
    return strstr(midp_last_error_message(), "bad input") ? "ERR_BAD_INPUT" : "ERR_DIV_ZERO";
}

static const char *answer(const char *name, const char *a, const char *b)
{
    static char text[MIDP_MATHFP_STRING_SIZE];
    text[0] = '\0';
    midp_clear_error();
    if (strcmp(name, "toString") == 0)
        return midp_mathfp_to_string(atoi(a));
    if (strcmp(name, "toStringN") == 0)
        return midp_mathfp_to_string_with_places(atoi(a), atoi(b));
    if (strcmp(name, "parse") == 0)
        snprintf(text, sizeof text, "%d", midp_mathfp_to_fp_string(a));
    for (int i = 0; i < OPERATIONS; i++)
        if (strcmp(name, operations[i].name) == 0)
            snprintf(text, sizeof text, "%d", apply(i, atoi(a), atoi(b)));
    return midp_last_error() == MIDP_OK ? text : error_name();
}

static void every_row_of_the_table_matches(void **state)
{
    (void)state;
    FILE *table = fopen(TEST_DIR "/mathfp.tsv", "r");
    assert_non_null(table);
    int rows = 0;
    for (char line[128]; fgets(line, sizeof line, table); rows++) {
        char *rest = line;
        const char *name = strsep(&rest, "\t"), *a = strsep(&rest, "\t"), *b = strsep(&rest, "\t");
        const char *expected = strsep(&rest, "\r\n"), *actual = answer(name, a, b);
        if (strcmp(actual, expected) != 0)
            fail_msg("%s(%s, %s) is %s, not %s", name, a, b, actual, expected);
    }
    fclose(table);
    assert_int_equal(rows, 1580);
}

static void to_int_rounds(void **state)
{
    (void)state;
    assert_int_equal(midp_mathfp_to_int(2048), 1);
    assert_int_equal(midp_mathfp_to_int(-2047), 0);
    assert_int_equal(midp_mathfp_to_int(-2048), -1);
}

static void atan2_keeps_its_fault_and_has_a_correct_twin(void **state)
{
    (void)state;
    assert_int_equal(midp_mathfp_atan2(-4096, 0), 6434);
    assert_int_equal(midp_mathfp_atan2(-4096, -4096), -16085);
    assert_int_equal(midp_mathfp_atan2_correct(-4096, 0), -6434);
    assert_int_equal(midp_mathfp_atan2_correct(-4096, -4096), -9651);
    assert_int_equal(midp_mathfp_atan2_correct(INT_MIN, INT_MIN), -9651);

    uint64_t seed = 1;
    for (int i = 0; i < 100000; i++) {
        const int y = (int)test_random(&seed) >> i % 32;
        const int x = (int)test_random(&seed) >> i / 32 % 32;
        assert_true(fabs(midp_mathfp_atan2_correct(y, x) - atan2(y, x) * 4096) < 0.5001);
    }
}

static void a_failure_gives_zero_whatever_the_input(void **state)
{
    (void)state;
    static const int wild[] = {INT_MIN, -INT_MAX, -4096, -1, 0, 1, 4096, INT_MAX};
    int failures = 0;
    for (int operation = 0; operation < OPERATIONS; operation++) {
        for (int i = 0; i < 64; i++) {
            midp_clear_error();
            const int result = apply(operation, wild[i / 8], wild[i % 8]);
            assert_true(midp_last_error() == MIDP_OK || result == 0);
            failures += midp_last_error() != MIDP_OK;
        }
    }
    assert_true(failures > 0);
}

static void text_is_refused_when_it_cannot_be_read_or_written(void **state)
{
    (void)state;
    char text[7] = "kept";
    assert_refused(midp_mathfp_to_fp_string(NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_mathfp_to_string_into(text, 7, -819, 4),
                   MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_mathfp_to_string_into(text, 7, 1, -1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_mathfp_to_string_with_places(1, -1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_string_equal(text, "kept");
    assert_string_equal(midp_mathfp_to_string_into(text, 7, 819, 4), "0.1999");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(every_row_of_the_table_matches),
        RUNTIME_TEST(to_int_rounds),
        RUNTIME_TEST(atan2_keeps_its_fault_and_has_a_correct_twin),
        RUNTIME_TEST(a_failure_gives_zero_whatever_the_input),
        RUNTIME_TEST(text_is_refused_when_it_cannot_be_read_or_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
