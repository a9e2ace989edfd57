/* What is read from, and mended in, Java sources before a compiler sees them. */
#include <string.h>

#include "desktop/port/java_text.h"
#include "support.h"

static int free_arena(void **state)
{
    (void)state;
    cb_arena_free();
    return 0;
}

static cb_file file_of(const char *text)
{
    return (cb_file){"A.java", (const uint8_t *)text, strlen(text)};
}

static const char *modernized(const char *text)
{
    cb_file source = file_of(text);
    cb_java_modernize(&source, 1);
    return (const char *)source.bytes;
}

static void renames_only_what_is_a_name(void **state)
{
    (void)state;
    static const char *const changed[][2] = {
        {"E enum = v; enum.next(); f(enum instanceof X);",
         "E enum_ = v; enum_.next(); f(enum_ instanceof X);"},
        {"class enum implements A {}", "class enum_ implements A {}"},
        {"void assert(int a) { assert(a); }", "void assert_(int a) { assert_(a); }"},
        {"import\n Other; import a.B;", "      \n        import a.B;"},
    };
    static const char *const kept[] = {
        "enum Suit { A } enum Rank implements X { B }",
        "assert(a); if (a) b(); else assert a : 1;",
        "s = \"enum \\\" enum\"; c = '\"'; /* enum */ enumerate(); // enum",
        "\"cut short \\",
        "/* cut short",
    };
    for (int i = 0; i < CB_COUNT(changed); i++)
        assert_string_equal(modernized(changed[i][0]), changed[i][1]);
    for (int i = 0; i < CB_COUNT(kept); i++)
        assert_string_equal(modernized(kept[i]), kept[i]);
}

static void finds_the_package_and_the_midlet(void **state)
{
    (void)state;
    assert_string_equal(cb_java_package("/* package x; */ package a . b;"), "a/b");
    assert_string_equal(cb_java_package("import a.b;"), "");
    assert_string_equal(cb_java_midlet_name("abstract public class A extends MIDlet {} "
                                            "class B extends MIDlet implements C {}"),
                        "B");
    assert_null(cb_java_midlet_name("// class A extends MIDlet\nclass B extends Canvas {}"));
}

static void decodes_by_all_the_files_together(void **state)
{
    (void)state;
    cb_problem problem;
    cb_file sources[] = {file_of("\"\xcf\xf0\xe8\xe2\xe5\xf2\""), file_of("'\xff'"),
                         file_of("\xef\xbb\xbf\"é\"\r\n")};
    assert_true(cb_java_decode(sources, CB_COUNT(sources), NULL, &problem));
    assert_string_equal(sources[0].bytes, "\"Привет\"\n");
    assert_string_equal(sources[1].bytes, "'я'\n");
    assert_string_equal(sources[2].bytes, "\"é\"\n");

    cb_file alone = file_of("'\xff'\r\n\x1a");
    assert_true(cb_java_decode(&alone, 1, "windows-1251", &problem));
    assert_string_equal(alone.bytes, "'я'\n");
    assert_false(cb_java_decode(&alone, 1, "Klingon", &problem));
    assert_non_null(strstr(problem.text, "Klingon"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(renames_only_what_is_a_name, free_arena),
        cmocka_unit_test_teardown(finds_the_package_and_the_midlet, free_arena),
        cmocka_unit_test_teardown(decodes_by_all_the_files_together, free_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
