/* What the command line cannot reach: staging's refusals, quoting, and the watch's fingerprint. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "desktop/project/meson_file.h"
#include "desktop/project/sources.h"
#include "desktop/project/tree.h"
#include "support.h"

static cb_problem problem;

/* Lasts until the next call. */
static const char *path_of(const char *name)
{
    static char path[CB_PATH_SIZE];
    assert_true(cb_path_format(path, "%s/%s", test_folder(), name));
    return path;
}

static void save(const char *name, const char *text)
{
    assert_true(cb_make_parents(path_of(name)));
    test_write_file(name, text, strlen(text));
}

static int count_entries(const char *name)
{
    cb_names names = {0};
    assert_true(cb_list_folder(&names, path_of(name)));
    const int count = names.count;
    cb_names_free(&names);
    return count;
}

static void staging_refuses_names_outside_and_leaves_nothing(void **state)
{
    (void)state;
    assert_true(cb_make_folders(path_of("outer")));
    cb_staging staging;
    assert_true(cb_staging_begin(&staging, path_of("outer/a/b"), &problem));
    const char *const outside[] = {"../x", "res/../../x", "res/..", "/x", ""};
    for (int i = 0; i < CB_COUNT(outside); i++) {
        assert_false(cb_staging_write(&staging, outside[i], "x", 1, &problem));
        assert_non_null(strstr(problem.text, "would land outside"));
    }
    assert_true(cb_staging_write(&staging, "res/..x", "x", 1, &problem));
    assert_false(cb_staging_write(&staging, "res/..x", "y", 1, &problem));
    cb_staging_end(&staging);
    assert_int_equal(count_entries("outer"), 0);
}

static void staging_spares_what_appears_meanwhile(void **state)
{
    (void)state;
    for (int was_empty = 0; was_empty <= 1; was_empty++) {
        cb_remove_tree(path_of("late"));
        assert_true(!was_empty || cb_make_folders(path_of("late")));
        cb_staging staging;
        assert_true(cb_staging_begin(&staging, path_of("late"), &problem));
        assert_true(cb_staging_write(&staging, "a", "ours", 4, &problem));
        assert_true(cb_staging_write(&staging, "b", "ours", 4, &problem));
        save("late/b", "the user's");
        assert_false(cb_staging_commit(&staging, &problem));
        cb_staging_end(&staging);
        assert_int_equal(count_entries("late"), 1);
        size_t size;
        free(cb_read_file(path_of("late/b"), 100, &size, &problem));
        assert_int_equal(size, strlen("the user's"));
    }
}

static void names_stay_inside_their_meson_strings(void **state)
{
    (void)state;
    const char *const sources[] = {"a'b\\.c", "c\n@ID@.c"};
    cb_staging staging;
    assert_true(cb_staging_begin(&staging, path_of("quoted"), &problem));
    assert_true(cb_project_write_meson_file(&staging, "it's", sources, 2, &problem));
    assert_true(cb_staging_commit(&staging, &problem));
    cb_staging_end(&staging);
    size_t size;
    char *text = (char *)cb_read_file(path_of("quoted/meson.build"), 1 << 20, &size, &problem);
    assert_non_null(strstr(text, "project(\n  'it\\'s',\n"));
    assert_non_null(strstr(text, "files(\n  'a\\'b\\\\.c',\n  'c\\x0a@ID@.c'\n)"));
    free(text);
}

/* Whether creating that file, changing it and removing it each change the midlet's fingerprint. */
static void assert_watched(const char *midlet, const char *name, bool expected)
{
    uint64_t before = cb_project_fingerprint(path_of(midlet));
    for (int stage = 0; stage < 3; stage++) {
        if (stage < 2)
            save(name, stage == 0 ? "first" : "second");
        else
            unlink(path_of(name));
        const uint64_t after = cb_project_fingerprint(path_of(midlet));
        if ((after != before) != expected)
            fail_msg("%s, for %s, at stage %d", name, midlet, stage);
        before = after;
    }
}

static void fingerprint_follows_a_midlets_own_files(void **state)
{
    (void)state;
    save("g/main.c", "");
    save("g/build/meson-private/a", "");
    const char *const watched[] = {"g/a.c",   "g/src/x/b.c", "g/include/a.h",
                                   "g/g.jad", "g/g.so",      "g/res/levels/1"};
    const char *const ignored[] = {"g/.#a.c",      "g/a.c~",      "g/shot.png",
                                   "g/res/a.png~", "g/build/a.h", "g/subprojects/x/a.c"};
    for (int i = 0; i < CB_COUNT(watched); i++)
        assert_watched("g", watched[i], true);
    for (int i = 0; i < CB_COUNT(ignored); i++)
        assert_watched("g", ignored[i], false);

    assert_watched("g/main.c", "g/main.jad", true);
    assert_watched("g/main.c", "g/main.h", true);
    assert_watched("g/main.c", "g/res/a.png", true);
    assert_watched("g/main.c", "g/other.c", false);
    assert_watched("g/bare.so", "g/bare.so", true);
    save("g/bare.so", "");
    assert_watched("g/bare.so", "g/bare.jad", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(staging_refuses_names_outside_and_leaves_nothing),
        cmocka_unit_test(staging_spares_what_appears_meanwhile),
        cmocka_unit_test(names_stay_inside_their_meson_strings),
        cmocka_unit_test(fingerprint_follows_a_midlets_own_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
