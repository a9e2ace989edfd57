/* Repeats every call in answers.tsv, which Answers.java made on a real JVM. */
#include "support.h"

#include <midp/cldc.h>
#include <stdio.h>
#include <string.h>

#include "operations.h"
#include "run_midlet.h"

static const char *fields[MAX_FIELDS];

static const char *answer_by_last_error(void)
{
    if (strcmp(fields[0], "objects") == 0)
        return NULL;
    midp_clear_error();
    const char *answer = perform(fields);
    const midp_status status = midp_last_error();
    return status == MIDP_OK ? answer : midp_string_concat("!", midp_status_name(status));
}

static const char *answer_by_exception(void)
{
    MIDP_TRY {
        return perform(fields);
    }
    MIDP_CATCH (midp_exception, e) {
        const char *name = midp_class_get_name(midp_object_get_class(e));
        return midp_string_concat("!", strrchr(name, '.') + 1);
    }
    MIDP_END_TRY;
}

static int lines, wrong;

/* `our_answer` gives NULL where it has none. */
static void compare(const char *(*our_answer)(void))
{
    FILE *file = fopen(TEST_DIR "/answers.tsv", "r");
    assert_non_null(file);
    char line[LINE_SIZE];
    lines = wrong = 0;
    while (fgets(line, sizeof line, file)) {
        lines++;
        line[strcspn(line, "\r\n")] = '\0';
        int count = 0;
        for (char *rest = line; rest && count < MAX_FIELDS;)
            fields[count++] = strsep(&rest, "\t");
        const char *ours = our_answer();
        if (ours && strcmp(ours, unescape(fields[count - 1])) != 0) {
            print_error("answers.tsv:%d: %s gave %s\n", lines, fields[0], ours);
            wrong++;
        }
    }
    fclose(file);
}

static void every_answer_is_javas(void **state)
{
    (void)state;
    compare(answer_by_last_error);
    assert_true(lines > 3900);
    assert_int_equal(wrong, 0);
}

static midp_status compare_in_a_midlet(void *self)
{
    (void)self;
    compare(answer_by_exception);
    note("done");
    return MIDP_OK;
}

static void and_so_it_is_under_javas_rules(void **state)
{
    (void)state;
    run_midlet(
        (test_run){.callbacks = {.start_app = compare_in_a_midlet, .java_rules = true}, .time = 1});
    assert_string_equal(trace_lines("* "), "0 * done\n");
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RUNTIME_TEST(every_answer_is_javas),
                                       RUNTIME_TEST(and_so_it_is_under_javas_rules)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
