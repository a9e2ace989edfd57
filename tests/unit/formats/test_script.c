#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "formats/script.h"

static cb_problem problem;

/* The script as it is written back, or the refusal from its line number on. */
static const char *reread(const char *text)
{
    static char *written;
    size_t size;
    cb_script script = {0};
    free(written);
    FILE *stream = open_memstream(&written, &size);
    cb_text_file file;
    assert_true(
        cb_text_file_from_bytes(&file, "keys", (const uint8_t *)text, strlen(text), &problem));
    const bool is_good =
        cb_script_parse(&script, &file, cb_text_file_read_entry(&file), false, &problem);
    cb_text_file_close(&file);
    for (int i = 0; i < script.count; i++)
        cb_script_write_line(stream, &script.events[i]);
    fclose(stream);
    cb_script_free(&script);
    return is_good ? written : strstr(problem.text, "keys:");
}

static void every_event_reads_back_as_written(void **state)
{
    (void)state;
    const char *lines = "0 press UP\n1 release 7\n2 pointer down 3 -4\n2 pointer drag 5 6\n"
                        "2 pointer up 7 8\n3 command \"New # game\"\n4 type \" \"a\" \"\n5 pause\n"
                        "6 resume\n7 destroy\n5000000000 quit\n";
    assert_string_equal(reread(lines), lines);
}

static void typing_habits_are_forgiven(void **state)
{
    (void)state;
    assert_string_equal(
        reread("\xef\xbb\xbf# hello\r\n\r\n  10\tTAP  fire # jump\r\n"
               "20 Command  New game \r\n60 press #"),
        "10 press FIRE\n20 command \"New game\"\n60 release FIRE\n60 press POUND\n");
}

static void taps_that_overlap_are_released_in_order(void **state)
{
    (void)state;
    assert_string_equal(reread("0 tap 1\n0 tap 2\n30 tap 3\n50 pause\n70 tap 4"),
                        "0 press 1\n0 press 2\n30 press 3\n50 release 1\n50 release 2\n50 pause\n"
                        "70 press 4\n80 release 3\n120 release 4\n");
}

static void a_key_that_is_pressed_during_its_tap_comes_up_first(void **state)
{
    (void)state;
    assert_string_equal(reread("0 tap 1\n0 tap 2\n0 tap 1\n20 tap 1\n30 press 2\n99 release 2"),
                        "0 press 1\n0 press 2\n0 release 1\n0 press 1\n20 release 1\n20 press 1\n"
                        "30 release 2\n30 press 2\n70 release 1\n99 release 2\n");
}

static void a_wrong_line_is_named_with_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"\ntap UP", "keys:2: a line starts with a time"},
        {"-1 quit", "keys:1: a line starts with a time"},
        {"1.5 quit", "keys:1: a line starts with a time"},
        {"99999999999999999999 quit", "keys:1: a line starts with a time"},
        {"5 pause\n4 resume", "keys:2: the time 4 is before"},
        {"1 jump", "keys:1: 'jump' is not an event"},
        {"1 press", "keys:1: '' is not a key"},
        {"1 press 10", "keys:1: '10' is not a key"},
        {"1 press UP DOWN", "keys:1: unexpected 'DOWN'"},
        {"1 pointer down 1", "keys:1: expected 'pointer down X Y'"},
        {"1 command", "keys:1: 'command' needs text"},
        {"1 home", "keys:1: 'home' is for the launcher"},
    };
    for (int i = 0; i < CB_COUNT(cases); i++)
        assert_memory_equal(reread(cases[i][0]), cases[i][1], strlen(cases[i][1]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_reads_back_as_written),
        cmocka_unit_test(typing_habits_are_forgiven),
        cmocka_unit_test(taps_that_overlap_are_released_in_order),
        cmocka_unit_test(a_key_that_is_pressed_during_its_tap_comes_up_first),
        cmocka_unit_test(a_wrong_line_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
