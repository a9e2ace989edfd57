/* What every cmocka test includes. TEST_DIR is the folder of the test's source. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <midp/error.h>

/* A test after which the runtime is as new: objects freed, errors and settings forgotten. */
#define RUNTIME_TEST(test) cmocka_unit_test_teardown(test, reset_runtime)
int reset_runtime(void **state);

/* Asserts that evaluating `call` leaves `expected` as the last error. */
#define assert_refused(call, expected)                                                             \
    do {                                                                                           \
        midp_clear_error();                                                                        \
        (void)(call);                                                                              \
        assert_string_equal(midp_status_name(midp_last_error()), midp_status_name(expected));      \
    } while (0)

/* Asserts that evaluating `call` leaves no error. */
#define assert_accepted(call) assert_refused(call, MIDP_OK)

/* Asserts that the message of the last error contains `part`, and shows the message if not. */
#define assert_error_says(part) check_error_says(part, __FILE__, __LINE__)
void check_error_says(const char *part, const char *file, int line);

/* A seeded generator for property tests: the next 32 bits, and a number in low..high. */
uint32_t test_random(uint64_t *seed);
int test_random_between(uint64_t *seed, int low, int high);

/* An empty folder of this test program's own, removed when the program exits. */
const char *test_folder(void);

/* Writes a file in test_folder() and returns its path, which lasts until the next call. */
const char *test_write_file(const char *name, const void *bytes, size_t size);

#endif
