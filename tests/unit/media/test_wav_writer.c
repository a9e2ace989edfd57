#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/paths.h"
#include "formats/wav_writer.h"
#include "support.h"

static const int16_t two_frames[] = {1, -2, 0x1234, INT16_MIN};

static void writes_sound_and_silence(void **state)
{
    (void)state;
    const char *path = test_write_file("mix.wav", "old", 3);
    cb_problem problem;
    cb_wav_writer *writer = cb_wav_writer_open(path, &problem);
    assert_true(cb_wav_writer_write(writer, NULL, 5000));
    assert_true(cb_wav_writer_write(writer, two_frames, 2));
    assert_true(cb_wav_writer_write(writer, NULL, 4998));

    /* All is there before the close, which a crash would skip. */
    static char expected[44 + 40000] = "RIFF\x64\x9c\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x44\xac\0\0"
                                       "\x10\xb1\2\0\4\0\x10\0data\x40\x9c\0\0";
    memcpy(expected + 44 + 20000, (const uint8_t[]){1, 0, 0xfe, 0xff, 0x34, 0x12, 0, 0x80}, 8);
    static char actual[sizeof expected + 1];
    FILE *file = fopen(path, "rb");
    assert_int_equal(fread(actual, 1, sizeof actual, file), sizeof expected);
    fclose(file);
    assert_memory_equal(actual, expected, sizeof expected);
    assert_true(cb_wav_writer_close(writer, &problem));
    assert_int_equal(cb_file_size(path), sizeof expected);
}

static void stops_at_4_gib_and_says_so(void **state)
{
    (void)state;
    const char *path = test_write_file("long.wav", "", 0);
    cb_problem problem;
    cb_wav_writer *writer = cb_wav_writer_open(path, &problem);
    assert_false(cb_wav_writer_write(writer, NULL, INT32_MAX));
    assert_false(cb_wav_writer_write(writer, two_frames, 2));
    assert_false(cb_wav_writer_close(writer, &problem));
    assert_non_null(strstr(problem.text, "long.wav ends after 405 minutes"));
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_in_range(status.st_size, UINT32_MAX - 4, UINT32_MAX);
}

static void writes_to_a_pipe(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char path[CB_PATH_SIZE], bytes[16384];
    cb_path_format(path, "/dev/fd/%d", ends[1]);
    cb_problem problem;
    cb_wav_writer *writer = cb_wav_writer_open(path, &problem);
    assert_true(cb_wav_writer_write(writer, NULL, 1500));
    assert_true(cb_wav_writer_close(writer, &problem));
    assert_int_equal(read(ends[0], bytes, sizeof bytes), 44 + 6000);
    close(ends[0]);
    close(ends[1]);
}

static void a_failure_names_the_file_and_the_cause(void **state)
{
    (void)state;
    cb_problem problem;
    assert_null(cb_wav_writer_open(test_folder(), &problem));
    assert_non_null(strstr(problem.text, test_folder()));
    if (access("/dev/full", W_OK) != 0)
        skip();
    cb_wav_writer *writer = cb_wav_writer_open("/dev/full", &problem);
    cb_wav_writer_write(writer, two_frames, 2);
    assert_false(cb_wav_writer_close(writer, &problem));
    assert_string_equal(problem.text, "cannot write /dev/full: No space left on device");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(writes_sound_and_silence),
        RUNTIME_TEST(stops_at_4_gib_and_says_so),
        RUNTIME_TEST(writes_to_a_pipe),
        RUNTIME_TEST(a_failure_names_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
