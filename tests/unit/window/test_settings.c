#include "support.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frontends/sdl/settings.h"

static cb_settings settings;
static cb_problem problem;
static char path[CB_PATH_SIZE];
static char complaints[4096];

static void note_complaint(const char *text)
{
    const size_t length = strlen(complaints);
    snprintf(complaints + length, sizeof complaints - length, "%s\n", strrchr(text, '/') + 1);
}

static bool load(const char *text)
{
    cb_path_format(path, "%s", test_write_file("s.txt", text, strlen(text)));
    complaints[0] = '\0';
    return cb_settings_load(&settings, path, note_complaint);
}

static void assert_file_is(const char *expected)
{
    size_t size;
    char *text = (char *)cb_read_file(path, 1 << 20, &size, &problem);
    assert_string_equal(text, expected);
    free(text);
}

static int key_action(SDL_Keycode key)
{
    return cb_bound_action(&settings.bindings, CB_KEYBOARD, key);
}

static void version_1_is_read(void **state)
{
    (void)state;
    assert_true(cb_settings_load(&settings, TEST_DIR "/settings-1.txt", note_complaint));
    assert_memory_equal(settings.values, ((int[]){3, 40, 0}), 3 * sizeof(int));
    assert_int_equal(key_action(SDLK_w), CB_KEY_UP);
    assert_int_equal(key_action(SDLK_UP), CB_KEY_UP);
    assert_int_equal(key_action(SDLK_KP_8), 2);
    assert_int_equal(key_action(SDLK_EQUALS), CB_ACTION_MUTE);
    assert_int_equal(key_action(SDLK_HASH), CB_KEY_STAR);
    assert_int_equal(key_action(SDLK_g), CB_NO_ACTION);
    assert_int_equal(cb_bound_action(&settings.bindings, CB_GAMEPAD, SDL_CONTROLLER_BUTTON_Y), 5);
    assert_int_equal(cb_bound_action(&settings.bindings, CB_GAMEPAD,
                                     CB_PAD_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_RIGHTY),
                     CB_ACTION_LOUDER);
}

static void every_action_has_a_key_and_the_tools_have_f5_to_f10(void **state)
{
    (void)state;
    assert_true(cb_settings_load(&settings, NULL, note_complaint));
    for (int i = 0; i < settings.bindings.count; i++)
        assert_true(settings.bindings.items[i].code >= 0);
    for (int action = 0; action < CB_ACTION_COUNT; action++) {
        char name[32];
        cb_bindings_describe(&settings.bindings, CB_KEYBOARD, action, 1, name, sizeof name);
        assert_int_equal(key_action(cb_code_from_name(CB_KEYBOARD, name)), action);
        assert_int_equal(cb_action_from_name(cb_action_name(action)), action);
    }
    for (SDL_Keycode key = SDLK_F5; key <= SDLK_F10; key++)
        assert_int_equal(key_action(key), CB_ACTION_FREEZE + key - SDLK_F5);
}

static void case_blanks_and_line_ends_do_not_matter(void **state)
{
    (void)state;
    assert_true(load("\xef\xbb\xbfVOLUME=7\r\n\r\n\t Key  keypad   ENTER =soft1 \r\nBody = NO\r\n"
                     "key Page Up = 1\r\nkey \xc3\x89 = 2\r\npad stick  UP = 3"));
    assert_memory_equal(settings.values, ((int[]){0, 7, 0}), 3 * sizeof(int));
    assert_int_equal(key_action(SDLK_KP_ENTER), CB_KEY_SOFT1);
    assert_int_equal(key_action(SDLK_PAGEUP), 1);
    assert_int_equal(key_action(0xe9), 2);
}

static void wrong_lines_are_named_and_the_file_is_kept(void **state)
{
    (void)state;
    const char *text = "scale = 17\nvolume = 30\nkey Wombat = UP\npad A = JUMP\nloud\n"
                       "colour = red\nversion = 2\nkey = UP\nbody =\n";
    assert_false(load(text));
    assert_string_equal(complaints,
                        "s.txt:1: scale must be auto or a number from 1 to 16, not '17'\n"
                        "s.txt:3: there is no key called 'Wombat'\n"
                        "s.txt:4: there is no action called 'JUMP'\n"
                        "s.txt:5: expected NAME = VALUE, not 'loud'\n"
                        "s.txt:6: there is no setting called 'colour'\n"
                        "s.txt:7: this candybar knows version 1, not '2'\n"
                        "s.txt:8: there is no key called ''\n"
                        "s.txt:9: body must be yes or no, not ''\n");
    assert_memory_equal(settings.values, ((int[]){0, 30, 1}), 3 * sizeof(int));
    settings.values[CB_SETTING_VOLUME] = 50;
    assert_false(cb_settings_save(&settings, path, &problem));
    assert_non_null(strstr(problem.text, "not saved"));
    assert_file_is(text);
}

static void saving_keeps_comments_and_edits_made_meanwhile(void **state)
{
    (void)state;
    assert_true(load("volume = 30\n"));
    const char *edited = "# mine\r\nVolume=30 # quiet\r\n\r\nscale=4\r\nkey # = UP";
    test_write_file("s.txt", edited, strlen(edited));
    settings.values[CB_SETTING_VOLUME] = 50;
    settings.values[CB_SETTING_BODY] = 0;
    assert_true(cb_settings_save(&settings, path, &problem));
    assert_file_is("# mine\r\nvolume = 50 # quiet\r\n\r\nscale=4\r\nkey # = UP\r\nbody = no\r\n");
}

static void saving_keeps_a_link_and_the_permissions(void **state)
{
    (void)state;
    char link[CB_PATH_SIZE];
    struct stat info;
    assert_true(load("scale = 2\n"));
    cb_path_format(link, "%s/link.txt", test_folder());
    assert_int_equal(symlink(path, link) | chmod(path, 0600), 0);
    settings.values[CB_SETTING_SCALE] = 0;
    assert_true(cb_settings_save(&settings, link, &problem));
    assert_file_is("scale = auto\n");
    assert_int_equal(stat(path, &info), 0);
    assert_int_equal(info.st_mode & 0777, 0600);
}

static void the_first_change_creates_the_file(void **state)
{
    (void)state;
    setenv("XDG_CONFIG_HOME", test_folder(), true);
    assert_true(cb_settings_path(path));
    assert_true(cb_settings_load(&settings, path, note_complaint));
    assert_true(cb_settings_save(&settings, path, &problem));
    assert_false(cb_is_file(path));
    settings.values[CB_SETTING_SCALE] = 5;
    assert_true(cb_settings_save(&settings, path, &problem));
    assert_true(cb_settings_load(&settings, path, note_complaint));
    assert_memory_equal(settings.values, ((int[]){5, 100, 1}), 3 * sizeof(int));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read),
        cmocka_unit_test(every_action_has_a_key_and_the_tools_have_f5_to_f10),
        cmocka_unit_test(case_blanks_and_line_ends_do_not_matter),
        cmocka_unit_test(wrong_lines_are_named_and_the_file_is_kept),
        cmocka_unit_test(saving_keeps_comments_and_edits_made_meanwhile),
        cmocka_unit_test(saving_keeps_a_link_and_the_permissions),
        cmocka_unit_test(the_first_change_creates_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
