/* The text of device profiles. */
#include <stdlib.h>
#include <string.h>

#include <midp/keys.h>

#include "desktop/devices/profiles.h"
#include "support.h"

static cb_device load(const char *path)
{
    cb_device device;
    cb_problem problem;
    if (!cb_profile_load(path, &device, &problem))
        fail_msg("%s", problem.text);
    return device;
}

static cb_device load_text(const char *file_name, const char *text)
{
    return load(test_write_file(file_name, text, strlen(text)));
}

static void assert_devices_equal(const cb_device *a, const cb_device *b)
{
    assert_string_equal(a->name, b->name);
    assert_string_equal(a->platform, b->platform);
    assert_int_equal(a->width, b->width);
    assert_int_equal(a->height, b->height);
    assert_int_equal(a->full_height, b->full_height);
    assert_memory_equal(a->key_codes, b->key_codes, sizeof a->key_codes);
    assert_memory_equal(a->game_actions, b->game_actions, sizeof a->game_actions);
    assert_memory_equal(a->font_heights, b->font_heights, sizeof a->font_heights);
    assert_int_equal(a->colour_bits, b->colour_bits);
    assert_int_equal(a->pace, b->pace);
    assert_int_equal(a->has_pointer, b->has_pointer);
    assert_int_equal(a->has_key_repeat, b->has_key_repeat);
}

static void format_1_still_reads(void **state)
{
    (void)state;
    const cb_device expected = {
        .name = "Test phone",
        .platform = "Maker/1.0 build#7",
        .width = 120,
        .height = 130,
        .full_height = 160,
        .key_codes = {48, 49, 50,  51, 52, 53, 54, 55, 56, 57,
                      42, 35, -59, -2, -3, -4, 0,  -1, -7, -8},
        .game_actions = {0, 0, 1, 10, 2, 8, 5, 11, 6, 12, MIDP_ACTION_GAME_A, 0, 1, 6, 2, 5, 8},
        .font_heights = {10, 13, 17},
        .colour_bits = 8,
        .has_pointer = true,
    };
    const cb_device loaded = load(TEST_DIR "/format-1.txt");
    assert_devices_equal(&loaded, &expected);
}

static void one_line_is_enough_however_it_was_saved(void **state)
{
    (void)state;
    cb_device expected = cb_device_generic(240, 320);
    strcpy(expected.name, "my-phone");
    expected.has_pointer = false;
    const cb_device loaded =
        load_text("my phone.txt",
                  "\xef\xbb\xbf\r\n \tCANVAS\t240X320\xc2\xa0# big\r\nColor-Bits 24\rKey up -1 ");
    assert_devices_equal(&loaded, &expected);
}

static void assert_reads_back(cb_device device)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    cb_profile_write(stream, "# device ", &device);
    fclose(stream);

    cb_text_file file;
    cb_problem problem;
    assert_true(cb_text_file_from_bytes(&file, "recording", (uint8_t *)text, size, &problem));
    cb_profile_parser parser = cb_profile_begin("");
    for (char *line; (line = cb_text_file_read_line(&file));) {
        assert_memory_equal(line, "# device ", 9);
        assert_true(cb_profile_parse_line(&parser, &file, line + 9, &problem));
    }
    cb_device again;
    assert_true(cb_profile_finish(&parser, file.name, &again, &problem));
    assert_devices_equal(&again, &device);
    cb_text_file_close(&file);
    free(text);
}

static void what_is_written_reads_back(void **state)
{
    (void)state;
    assert_reads_back(load("candybar"));
    assert_reads_back(load_text("slow.txt", "canvas 99x99\npace 12"));
    assert_reads_back(load(TEST_DIR "/format-1.txt"));
    assert_reads_back(cb_device_generic(CB_SCREEN_MIN, CB_SCREEN_MAX));
    assert_reads_back(load_text("#1 \n#2.txt", "canvas 99x99"));
    assert_reads_back(load_text("caf\xe9.txt", "canvas 99x99"));
    assert_reads_back(load_text("phone.txt", "canvas 99x99\nname voil\xc3\xa0#2"));
    /* 64 bytes, so that the cut would fall inside the last letter. */
    assert_reads_back(load_text("éééééééééééééééééééééééééééééééé.txt", "canvas 99x99"));
}

static void a_wrong_line_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"format 2", ":3: format must be 1; a later one needs a newer candybar"},
        {"screen 1x1", ":3: 'screen' is not one of"},
        {"canvas 99x99", ":3: canvas is already set on line 2"},
        {"full-screen 15x99", ":3: full-screen must be WIDTHxHEIGHT"},
        {"full-screen 100x99", ":3: full-screen must be as wide"},
        {"full-screen 101x200", ":3: full-screen must be as wide"},
        {"colour-bits 15", ":3: colour-bits must be"},
        {"font-heights 9 12", ":3: font-heights must be"},
        {"font-heights 9 12 15 18", ":3: font-heights must be"},
        {"font-heights 15 12 9", ":3: font-heights must be"},
        {"pointer maybe", ":3: pointer must be yes or no"},
        {"platform", ":3: platform must be"},
        {"key MENU 23", ":3: 'MENU' is not a key"},
        {"key UP 0", ":3: key UP needs a whole number"},
        {"key UP 4294967295", ":3: key UP needs a whole number"},
        {"key 5 none", ":3: key 5 has the code 53 on every handset"},
        {"key UP 1\nkey UP 2", ":4: this key's code is already set on line 3"},
        {"key SOFT1 -1", ":3: key SOFT1 cannot have the code -1: key UP has it by default"},
        {"key DOWN 6\nkey UP 6", ":4: key UP cannot have the code 6: key DOWN has it"},
        {"key FIRE 53", ":3: key FIRE cannot have the code 53"},
        {"action 5 JUMP", ":3: 'JUMP' is not a game action"},
        {"action 1 UP", ":3: this leaves the game action GAME_A with no key"},
        {"action 5 none\nkey FIRE none", ":4: this leaves the game action FIRE with no key"},
    };
    for (int i = 0; i < CB_COUNT(cases); i++) {
        char text[200];
        const int size = snprintf(text, sizeof text, "# A phone\ncanvas 100x100\n%s", cases[i][0]);
        cb_device device = {0};
        cb_problem problem;
        assert_false(
            cb_profile_load(test_write_file("bad.txt", text, (size_t)size), &device, &problem));
        if (!strstr(problem.text, "bad.txt:") || !strstr(problem.text, cases[i][1]))
            fail_msg("%s gave: %s", cases[i][0], problem.text);
        assert_int_equal(device.width, 0);
    }
}

static void a_descriptor_cannot_name_a_file(void **state)
{
    (void)state;
    cb_device device;
    cb_problem problem;
    assert_false(cb_profile_load_known(TEST_DIR "/format-1.txt", &device, &problem));
    assert_non_null(strstr(problem.text, "no such device"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(format_1_still_reads),
        RUNTIME_TEST(one_line_is_enough_however_it_was_saved),
        RUNTIME_TEST(what_is_written_reads_back),
        RUNTIME_TEST(a_wrong_line_is_named),
        RUNTIME_TEST(a_descriptor_cannot_name_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
