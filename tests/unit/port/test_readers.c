/* The JAR readers, on whole, cut and mutated input, and the escaping of text from a JAR. */
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "desktop/port/jar_peek.h"
#include "desktop/port/suite.h"
#include "formats/paths.h"
#include "support.h"
#include "translator/base/escape.h"

#if HAVE_ZIP
#include <zip.h>
#endif

static int free_arena(void **state)
{
    (void)state;
    cb_arena_free();
    return 0;
}

static void escapes_text(void **state)
{
    (void)state;
    assert_string_equal(cb_java_name("a/b$*/\n"), "a.b$\\u002a.\\u000a");
    assert_string_equal(cb_identifier("9é$"), "x9u00e9_");
    assert_string_equal(cb_c_string("\"?\?/\0011é\xff"), "\"\\\"?\\?/\\0011é\xef\xbf\xbd\"");
    assert_string_equal(cb_markdown("<a>|\n"), "&#60;a&#62;&#124;?");
}

#if HAVE_ZIP
static const char sample[] = "\xca\xfe\xba\xbe and a class, a class, a class, a class, a class";
enum { SAMPLE_SIZE = sizeof sample - 1, LARGEST_JAR = 4096 };

static uint8_t *make_jar(size_t *size)
{
    static const char manifest[] = "MIDlet-Name: Ga\r\n me\r\n";
    const char *path = test_write_file("game.jar", "", 0);
    zip_t *zip = zip_open(path, ZIP_TRUNCATE, NULL);
    zip_file_add(zip, "Game.class", zip_source_buffer(zip, sample, SAMPLE_SIZE, 0), 0);
    zip_file_add(zip, "META-INF/MANIFEST.MF", zip_source_buffer(zip, manifest, strlen(manifest), 0),
                 0);
    for (int i = 0; i < 2; i++)
        zip_file_set_mtime(zip, i, 1000000000, 0);
    assert_int_equal(zip_close(zip), 0);
    cb_problem problem;
    return cb_read_file(path, LARGEST_JAR, size, &problem);
}

static void mutate(uint8_t *bytes, int size, uint64_t *seed)
{
    static const uint8_t edges[] = {0, 1, 0x7f, 0x80, 0xff};
    for (int count = test_random_between(seed, 1, 3); count > 0; count--) {
        const uint32_t choice = test_random(seed);
        const int at = test_random_between(seed, 0, size - 1);
        bytes[at] = choice % 2 ? edges[choice / 2 % sizeof edges] : (uint8_t)(choice >> 8);
    }
}

/* The quick reader may find what the thorough one gives up on, but never anything else. */
static bool read_jar(const uint8_t *bytes, size_t size)
{
    const char *path = test_write_file("game.jar", bytes, size);
    cb_suite suite;
    cb_jar peeked;
    cb_problem problem;
    const bool is_read = cb_suite_read(&suite, path, &problem);
    if (!is_read)
        assert_non_null(strstr(problem.text, "game.jar"));
    const cb_file *whole = is_read ? cb_jar_find(&suite.jar, "Game.class") : NULL;
    const bool is_peeked = cb_jar_peek(&peeked, path, "Game.class", &problem);
    const cb_file *one = is_peeked ? cb_jar_find(&peeked, "Game.class") : NULL;
    if (whole)
        assert_true(one && one->size == whole->size &&
                    !memcmp(one->bytes, whole->bytes, one->size));
    const bool is_intact =
        whole && whole->size == SAMPLE_SIZE && !memcmp(whole->bytes, sample, SAMPLE_SIZE);
    cb_properties_free(&suite.properties);
    cb_arena_free();
    return is_intact;
}

static void survives_cut_and_mutated_jars(void **state)
{
    (void)state;
    size_t size;
    uint8_t *whole = make_jar(&size);
    assert_true(read_jar(whole, size));
    for (size_t cut = 0; cut < size; cut++)
        assert_false(read_jar(whole, cut));
    uint64_t seed = 3;
    for (int i = 0; i < 1500; i++) {
        uint8_t bytes[LARGEST_JAR];
        memcpy(bytes, whole, size);
        mutate(bytes, (int)size, &seed);
        read_jar(bytes, size);
    }
    free(whole);
}
#else
static void survives_cut_and_mutated_jars(void **state)
{
    (void)state;
    print_message("built without libzip\n");
    skip();
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(escapes_text, free_arena),
        cmocka_unit_test(survives_cut_and_mutated_jars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
