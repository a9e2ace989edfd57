#include "support.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "config.h"
#include "formats/gif_writer.h"
#include "formats/paths.h"

static cb_problem problem;

static void a_bad_path_is_named(void **state)
{
    (void)state;
    char path[CB_PATH_SIZE];
    cb_path_format(path, "%s/missing/a.gif", test_folder());
    assert_null(cb_gif_writer_open(path, &problem));
    assert_non_null(strstr(problem.text, path));
    assert_non_null(strstr(problem.text, HAVE_GIF ? "No such file" : "giflib"));
}

#if HAVE_GIF

#include <gif_lib.h>

enum { SIDE = 64, MOST_FRAMES = 200 };

static uint32_t pixels[SIDE][SIDE];
static const cb_surface picture = {*pixels, SIDE, SIDE, SIDE};
static char path[CB_PATH_SIZE];
static cb_gif_writer *writer;

/* What a viewer makes of the file. */
static struct {
    uint32_t frames[MOST_FRAMES][SIDE][SIDE];
    int delays[MOST_FRAMES], areas[MOST_FRAMES];
    int count;
    int64_t total_ms;
} seen;

static int start(void **state)
{
    (void)state;
    memset(pixels, 0, sizeof pixels);
    memset(&seen, 0, sizeof seen);
    cb_path_format(path, "%s/a.gif", test_folder());
    writer = cb_gif_writer_open(path, &problem);
    return !writer;
}

static void view(void)
{
    memset(&seen, 0, sizeof seen);
    GifFileType *gif = DGifOpenFileName(path, NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_in_range(gif->ImageCount, 1, MOST_FRAMES);
    for (int i = 0; i < gif->ImageCount; i++, seen.count++) {
        const GifImageDesc *part = &gif->SavedImages[i].ImageDesc;
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, i, &control);
        assert_true(control.DelayTime >= 2);
        seen.total_ms += seen.delays[i] = 10 * control.DelayTime;
        seen.areas[i] = part->Width * part->Height;
        if (i > 0)
            memcpy(seen.frames[i], seen.frames[i - 1], sizeof pixels);
        for (int at = 0; at < seen.areas[i]; at++) {
            const int index = gif->SavedImages[i].RasterBits[at];
            const GifColorType colour = part->ColorMap->Colors[index];
            if (index != control.TransparentColor)
                seen.frames[i][part->Top + at / part->Width][part->Left + at % part->Width] =
                    (uint32_t)(colour.Red << 16 | colour.Green << 8 | colour.Blue);
        }
    }
    DGifCloseFile(gif, NULL);
}

static void finish_and_view(int64_t end_time)
{
    assert_true(cb_gif_writer_close(writer, end_time, &problem));
    view();
}

static void the_file_is_whole_after_every_call(void **state)
{
    (void)state;
    GifFileType *empty = DGifOpenFileName(path, NULL);
    assert_true(empty && DGifSlurp(empty) == GIF_OK && empty->ImageCount == 1);
    DGifCloseFile(empty, NULL);

    int time = 0;
    for (int i = 0; i < 40; i++, time += i % 3 ? 4 : 50) {
        /* Large changes and small ones, so that a frame is also replaced by a shorter one. */
        for (int at = 0; at < SIDE * SIDE; at++)
            pixels[at / SIDE][at % SIDE] = i % 2 || at == i ? (uint32_t)(at * i % 199) : 0;
        cb_gif_writer_add(writer, &picture, time);
        view();
        assert_memory_equal(seen.frames[seen.count - 1], pixels, sizeof pixels);
        assert_in_range(seen.total_ms, time, time + 25);
    }
    cb_gif_writer_add(writer, &picture, 5000);
    view();
    assert_int_equal(seen.total_ms, 5000);
    cb_gif_writer_hold(writer, 2000000);
    view();
    assert_int_equal(seen.total_ms, 2000000);
    finish_and_view(2000000);
}

static void a_pipe_gets_the_same_bytes(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char pipe_path[CB_PATH_SIZE], piped[4096];
    cb_path_format(pipe_path, "/dev/fd/%d", ends[1]);
    cb_gif_writer *writers[] = {writer, cb_gif_writer_open(pipe_path, &problem)};
    for (int i = 0; i < CB_COUNT(writers); i++) {
        memset(pixels, 0, sizeof pixels);
        for (int step = 0; step < 9; step++) {
            pixels[step][step] = 0xffffff;
            cb_gif_writer_add(writers[i], &picture, step * 12);
        }
        assert_true(cb_gif_writer_close(writers[i], 500, &problem));
    }
    size_t size;
    uint8_t *bytes = cb_read_file(path, sizeof piped, &size, &problem);
    assert_int_equal(read(ends[0], piped, sizeof piped), size);
    assert_memory_equal(piped, bytes, size);
    free(bytes);
    close(ends[0]);
    close(ends[1]);
}

static void few_colours_are_exact_and_only_changes_are_stored(void **state)
{
    (void)state;
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i / SIDE][i % SIDE] = 0x102000u + i % 256;
    cb_gif_writer_add(writer, &picture, 1000);
    cb_gif_writer_add(writer, &picture, 1050);
    pixels[10][20] = pixels[12][24] = 0x102001;
    cb_gif_writer_add(writer, &picture, 1100);
    finish_and_view(1500);
    assert_int_equal(seen.count, 2);
    assert_memory_equal(seen.frames[1], pixels, sizeof pixels);
    assert_int_equal(seen.areas[1], 5 * 3);
    assert_true(seen.delays[0] == 100 && seen.delays[1] == 400);
}

static void many_colours_are_close_and_leave_no_trace_later(void **state)
{
    (void)state;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            pixels[y][x] = (uint32_t)(x * 4 << 16 | y * 4 << 8 | (x + y));
    cb_gif_writer_add(writer, &picture, 0);
    memset(pixels[2], 0, sizeof *pixels * (SIDE - 2));
    cb_gif_writer_add(writer, &picture, 100);
    finish_and_view(200);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            assert_in_range(abs((int)(seen.frames[0][y][x] >> 16) - x * 4), 0, 16);
            assert_in_range(abs((int)(seen.frames[0][y][x] >> 8 & 0xff) - y * 4), 0, 16);
        }
    }
    assert_memory_equal(seen.frames[1], pixels, sizeof pixels);
}

static void quick_pictures_and_long_rests_keep_the_total_time(void **state)
{
    (void)state;
    for (int i = 0; i < 300; i++) {
        pixels[0][0] = (uint32_t)i;
        cb_gif_writer_add(writer, &picture, i * 7);
    }
    finish_and_view(3600000);
    assert_int_equal(seen.total_ms, 3600000);
    assert_int_equal(seen.frames[seen.count - 1][0][0], 299);
}

static void other_sizes_are_centred_or_cropped(void **state)
{
    (void)state;
    pixels[0][0] = pixels[SIDE / 2][SIDE / 2] = 0xabcdef;
    cb_gif_writer_add(writer, &(cb_surface){*pixels, 10, 10, SIDE}, 0);
    cb_gif_writer_add(writer, &(cb_surface){*pixels, 4, 2, SIDE}, 100);
    cb_gif_writer_add(writer, &picture, 200);
    finish_and_view(300);
    assert_true(seen.frames[1][4][3] == 0xabcdef && seen.frames[1][0][0] == 0);
    assert_true(seen.frames[2][5][5] == 0xabcdef && seen.frames[2][4][3] == 0);
}

static void no_picture_still_makes_a_gif(void **state)
{
    (void)state;
    finish_and_view(0);
    assert_int_equal(seen.count, 1);
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_path_is_named),
#if HAVE_GIF
        cmocka_unit_test_setup(the_file_is_whole_after_every_call, start),
        cmocka_unit_test_setup(a_pipe_gets_the_same_bytes, start),
        cmocka_unit_test_setup(few_colours_are_exact_and_only_changes_are_stored, start),
        cmocka_unit_test_setup(many_colours_are_close_and_leave_no_trace_later, start),
        cmocka_unit_test_setup(quick_pictures_and_long_rests_keep_the_total_time, start),
        cmocka_unit_test_setup(other_sizes_are_centred_or_cropped, start),
        cmocka_unit_test_setup(no_picture_still_makes_a_gif, start),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
