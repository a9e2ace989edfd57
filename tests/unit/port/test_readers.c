/* The class and JAR readers, on whole, cut and mutated input. */
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "desktop/port/bytecode.h"
#include "translator/base/escape.h"
#include "desktop/port/project.h"
#include "formats/paths.h"
#include "support.h"

#if HAVE_ZIP
#include <zip.h>
#endif

/* A MIDlet with a constant, and a method that switches, shifts, calls and catches. */
/* clang-format off */
static const char sample[] =
    "\xca\xfe\xba\xbe" "\0\3\0\x2d" "\0\x12"
    /* 1 */ "\1\0\4" "Game" "\7\0\1"
    /* 3 */ "\1\0\x20" "javax/microedition/midlet/MIDlet" "\7\0\3"
    /* 5 */ "\1\0\3" "FAR" "\1\0\1" "J" "\1\0\x0d" "ConstantValue"
    /* 8 and 9 */ "\5\0\0\0\1\0\0\0\2"
    /* 10 */ "\1\0\x0a" "keyPressed" "\1\0\4" "(I)V" "\1\0\4" "Code"
    /* 13 */ "\1\0\x0c" "notifyPaused" "\1\0\3" "()V" "\x0c\0\x0d\0\x0e" "\x0a\0\2\0\x0f"
    /* 17 */ "\1\0\x12" "LocalVariableTable"
    "\0\x21\0\2\0\4\0\0"
    /* the field */ "\0\1" "\0\x18\0\5\0\6\0\1" "\0\7\0\0\0\2\0\x08"
    /* the method */ "\0\1" "\0\1\0\x0a\0\x0b\0\1" "\0\x0c\0\0\0\x45" "\0\2\0\2\0\0\0\x1f"
    /* lookupswitch */ "\x1b\xab\0\0" "\0\0\0\x13" "\0\0\0\1" "\xff\xff\xff\xfa\0\0\0\x13"
    /* wide iinc, iushr, invokevirtual, return */ "\xc4\x84\0\1\3\xe8" "\x7c" "\xb6\0\x10" "\xb1"
    /* a catch */ "\0\1" "\0\0\0\1\0\1\0\4"
    /* the parameter's name */ "\0\1" "\0\x11\0\0\0\x0c" "\0\1\0\0\0\1\0\5\0\6\0\1"
    "\0\0";
/* clang-format on */

enum { SAMPLE_SIZE = sizeof sample - 1 };

static int free_arena(void **state)
{
    (void)state;
    cb_arena_free();
    return 0;
}

/* A block of exactly that size, so that AddressSanitizer sees a read past it. */
static uint8_t *copy_of(const void *bytes, size_t size)
{
    uint8_t *copy = malloc(size ? size : 1);
    assert_non_null(copy);
    return copy ? memcpy(copy, bytes, size) : NULL;
}

static void mutate(uint8_t *bytes, int size, uint64_t *seed)
{
    static const uint8_t edges[] = {0, 1, 0x7f, 0x80, 0xff, CB_OP_TABLESWITCH, CB_OP_WIDE};
    for (int count = test_random_between(seed, 1, 3); count > 0; count--) {
        const uint32_t choice = test_random(seed);
        const int at = test_random_between(seed, 0, size - 1);
        bytes[at] = choice % 2 ? edges[choice / 2 % sizeof edges] : (uint8_t)(choice >> 8);
    }
}

static bool port_class(const uint8_t *bytes, size_t size, cb_problem *problem)
{
    cb_file file = {"Game.class", bytes, size};
    const cb_suite suite = {.jar = {"game.jar", &file, 1}};
    cb_port_project project;
    const bool is_made = cb_port_project_make(&project, &suite, "Game", problem);
    cb_arena_free();
    return is_made;
}

static void reads_a_class(void **state)
{
    (void)state;
    cb_class_file file;
    cb_problem problem;
    assert_true(cb_class_file_read(&file, "x", (const uint8_t *)sample, SAMPLE_SIZE, &problem));
    assert_string_equal(file.name, "Game");
    assert_string_equal(file.super_name, CB_MIDLET);
    assert_int_equal(file.fields[0].value->bits, 0x100000002);
    assert_string_equal(file.methods[0].parameter_names[0], "FAR");
    assert_int_equal(file.methods[0].caught_count, 1);

    const int opcodes[] = {0x1b,        CB_OP_LOOKUPSWITCH,  CB_OP_WIDE,
                           CB_OP_IUSHR, CB_OP_INVOKEVIRTUAL, CB_OP_RETURN};
    cb_instruction at = {0};
    for (int i = 0; i < CB_COUNT(opcodes); i++) {
        assert_true(cb_next_instruction(&file.methods[0], &at));
        assert_int_equal(at.opcode, opcodes[i]);
        assert_int_equal(cb_instruction_has_case(&at, -6), i == 1);
    }
    assert_false(cb_next_instruction(&file.methods[0], &at));
}

static void refuses_a_class_cut_anywhere(void **state)
{
    (void)state;
    for (size_t size = 0; size < SAMPLE_SIZE; size++) {
        uint8_t *bytes = copy_of(sample, size);
        cb_problem problem;
        assert_false(port_class(bytes, size, &problem));
        assert_string_equal(problem.text,
                            "game.jar: Game.class: a damaged class file: it is cut short");
        free(bytes);
    }
}

static void survives_mutated_classes(void **state)
{
    (void)state;
    uint64_t seed = 1;
    int made = 0;
    for (int i = 0; i < 10000; i++) {
        uint8_t *bytes = copy_of(sample, SAMPLE_SIZE);
        cb_problem problem;
        mutate(bytes, SAMPLE_SIZE, &seed);
        if (port_class(bytes, SAMPLE_SIZE, &problem))
            made++;
        else
            assert_memory_equal(problem.text, "game.jar: ", 10);
        free(bytes);
    }
    assert_in_range(made, 1000, 9000);
}

static void steps_stay_inside_any_code(void **state)
{
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < 50000; i++) {
        const uint8_t zeros[40] = {0};
        const int size = test_random_between(&seed, 1, sizeof zeros);
        uint8_t *code = copy_of(zeros, size);
        mutate(code, size, &seed);
        mutate(code, size, &seed);
        const cb_member method = {.code = code, .code_size = size};
        size_t before = 0;
        for (cb_instruction at = {0}; cb_next_instruction(&method, &at); before = at.next) {
            assert_in_range(at.next, before + 1, size);
            cb_instruction_has_case(&at, 0);
        }
        free(code);
    }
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
    return cb_read_file(path, 4096, size, &problem);
}

/* Whatever is accepted has the class unchanged, since its checksum is tested. */
static bool read_jar(const uint8_t *bytes, size_t size)
{
    cb_suite suite;
    cb_problem problem;
    const bool is_read = cb_suite_read(&suite, test_write_file("game.jar", bytes, size), &problem);
    const cb_file *class = is_read ? cb_jar_find(&suite.jar, "Game.class") : NULL;
    if (class && class->size > 0)
        assert_memory_equal(class->bytes, sample, SAMPLE_SIZE);
    if (!is_read)
        assert_non_null(strstr(problem.text, "game.jar"));
    cb_properties_free(&suite.properties);
    cb_arena_free();
    return is_read;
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
        uint8_t *bytes = copy_of(whole, size);
        mutate(bytes, (int)size, &seed);
        read_jar(bytes, size);
        free(bytes);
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
        cmocka_unit_test_teardown(reads_a_class, free_arena),
        cmocka_unit_test(refuses_a_class_cut_anywhere),
        cmocka_unit_test(survives_mutated_classes),
        cmocka_unit_test(steps_stay_inside_any_code),
        cmocka_unit_test_teardown(escapes_text, free_arena),
        cmocka_unit_test(survives_cut_and_mutated_jars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
