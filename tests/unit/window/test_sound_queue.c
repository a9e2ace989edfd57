#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "frontends/sdl/sound_queue.h"

enum { CHUNK = CB_MIX_RATE / 100, HERTZ = 100, LOUDNESS = 20000 };

/* The steepest step of the tone itself is 285. A click would be thousands. */
enum { SMOOTH = 800 };

static struct {
    cb_sound_queue queue;
    int written;
    int last, steepest, loud_frames, cycles;
} test;

static int start(void **state)
{
    (void)state;
    memset(&test, 0, sizeof test);
    return 0;
}

static void write_tone(int chunks, double speed)
{
    int16_t frames[CHUNK][2];
    while (chunks-- > 0) {
        for (int i = 0; i < CHUNK; i++)
            frames[i][0] = frames[i][1] =
                (int16_t)(LOUDNESS * cos(2 * M_PI * HERTZ * test.written++ / CB_MIX_RATE));
        cb_sound_queue_write(&test.queue, *frames, CHUNK, speed);
    }
}

static void listen(int chunks, double gain)
{
    int16_t frames[CHUNK][2];
    while (chunks-- > 0) {
        cb_sound_queue_read(&test.queue, *frames, CHUNK, gain);
        for (int i = 0; i < CHUNK; test.last = frames[i++][0]) {
            test.steepest = (int)cb_max(test.steepest, abs(frames[i][0] - test.last));
            test.loud_frames += abs(frames[i][0]) > LOUDNESS / 2;
            test.cycles += test.last <= 0 && frames[i][0] > 0;
        }
    }
}

static void a_short_beep_is_played_without_a_click(void **state)
{
    (void)state;
    write_tone(2, 1);
    listen(10, 1);
    assert_in_range(test.loud_frames, CHUNK, 2 * CHUNK);
    assert_in_range(test.steepest, 1, SMOOTH);
    assert_int_equal(test.last, 0);
}

static void a_slightly_late_game_leaves_no_gap(void **state)
{
    (void)state;
    write_tone(1, 1);
    listen(1, 1);
    for (int i = 0; i < 100; i++) {
        listen(2, 1);
        assert_true(test.queue.is_flowing || i == 0);
        write_tone(2, 1);
    }
}

static void stalls_and_bursts_neither_click_nor_leave_a_delay(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 30; round++) {
        listen(test_random_between(&seed, 0, 20), round % 3 != 0);
        write_tone(test_random_between(&seed, 0, 40), 1);
        for (int i = 0; i < 120; i++) {
            write_tone(1, 1);
            listen(1, 1);
        }
        assert_in_range(test.queue.count, 0, 2 * CB_SOUND_CUSHION);
    }
    assert_in_range(test.steepest, 1, SMOOTH);
}

static void speed_changes_the_pitch_and_not_the_delay(void **state)
{
    for (int halves = 1; halves <= 8; halves *= 2) {
        start(state);
        for (int i = 0; i < 50; i++) {
            write_tone(halves, halves / 2.0);
            listen(2, 1);
        }
        assert_in_range(test.cycles, HERTZ * halves * 95 / 200, HERTZ * halves / 2 + 1);
        assert_in_range(test.queue.count, 0, 2 * CB_SOUND_CUSHION);
    }
}

static void mute_and_wild_speeds_are_silent(void **state)
{
    (void)state;
    write_tone(10, 1);
    listen(20, 0);
    write_tone(10, 100);
    write_tone(10, 0.01);
    listen(20, 1);
    assert_int_equal(test.steepest, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_short_beep_is_played_without_a_click, start),
        cmocka_unit_test_setup(a_slightly_late_game_leaves_no_gap, start),
        cmocka_unit_test_setup(stalls_and_bursts_neither_click_nor_leave_a_delay, start),
        cmocka_unit_test_setup(speed_changes_the_pitch_and_not_the_delay, start),
        cmocka_unit_test_setup(mute_and_wild_speeds_are_silent, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
