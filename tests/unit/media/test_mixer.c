/* What comes out of the mixer: lengths, clicks, clipping, pauses, and sameness. */
#include <stdlib.h>

#include "api/media/limiter.h"
#include "api/media/mixer.h"
#include "api/media/voice.h"
#include "config.h"
#include "core/lifecycle.h"
#include "core/object.h"
#include "core/reset.h"
#include "listening.h"
#include "sounds.h"

/* A steady level, and the most that it may change per sample on its way in or out. */
enum { LEVEL = 20000, GENTLE = LEVEL / 50 };

static void launch_a_midlet(void)
{
    static const midp_midlet_definition definition = {0};
    cb_lifecycle_launch(&definition);
    run_until(0);
}

static void the_loop_count_is_the_number_of_passes(void **state)
{
    (void)state;
    const int loops[] = {1, 2, -1}, ends[] = {100, 200, 3000};
    for (int i = 0; i < CB_COUNT(loops); i++) {
        record();
        play(sine_wav(8000, 16, 1, 500, 100), loops[i]);
        run_until(3000);
        assert_near(end_of_sound(), ends[i], 1);
        /* No gap or click where it starts again. */
        assert_true(impurity_between(10, ends[i] - 10, 500) < 0.005);
        cb_reset_runtime();
    }
}

static void resampling_keeps_a_sine_pure(void **state)
{
    (void)state;
    const int rates[] = {4000, 8000, 11025, 16000, 22050, 32000, 44100, 48000, 96000};
    for (int i = 0; i < CB_COUNT(rates); i++) {
        const int frequency = rates[i] < 44100 ? rates[i] * 3 / 100 * 10 : 13000;
        record();
        play(sine_wav(rates[i], 16, 1, frequency, 200), 1);
        run_until(200);
        assert_true(impurity_between(50, 150, frequency) < 0.005);
        assert_near(peak_between(50, 150), SINE_AMPLITUDE, SINE_AMPLITUDE / 20.0);
        cb_reset_runtime();
    }
}

static void nothing_that_a_game_does_clicks(void **state)
{
    (void)state;
    record();
    midp_player *player = play(level_wav(LEVEL, 200), 1);
    midp_volume_control *volume = midp_player_get_volume_control(player);
    run_until(20);
    midp_volume_control_set_level(volume, 25);
    run_until(40);
    midp_volume_control_set_mute(volume, true);
    run_until(60);
    midp_volume_control_set_mute(volume, false);
    midp_volume_control_set_level(volume, 100);
    run_until(80);
    midp_player_stop(player);
    run_until(100);
    midp_player_start(player);
    run_until(120);
    midp_player_set_media_time(player, 150000);
    run_until(200);
    midp_player_start(player);
    run_until(201);
    midp_player_close(player);
    run_until(300);

    const int levels[] = {LEVEL, LEVEL / 4, 0, LEVEL, 0, LEVEL, LEVEL, LEVEL, 0};
    for (int i = 0; i < CB_COUNT(levels); i++)
        assert_int_equal(recording_at(20 * i + 15)[0], levels[i]);
    assert_in_range(steepest_between(0, 300), 1, GENTLE);
}

static void loud_sounds_are_turned_down_and_not_clipped(void **state)
{
    (void)state;
    record();
    for (int i = 0; i < 8; i++)
        play(sine_wav(44100, 16, 1, 200, 300), 1);
    run_until(600);
    play(level_wav(LEVEL, 100), 1);
    run_until(700);
    assert_in_range(peak_between(0, 600), 30000, CB_LIMITER_CEILING);
    assert_true(impurity_between(50, 250, 200) < 0.005);
    assert_int_equal(recording_at(650)[0], LEVEL);
}

static void the_limiter_never_passes_its_ceiling(void **state)
{
    (void)state;
    cb_limiter limiter = {0};
    uint64_t seed = 1;
    for (int burst = 0; burst < 2000; burst++) {
        const int loudness = 1 << test_random_between(&seed, 13, burst % 50 ? 16 : 22);
        for (int left = test_random_between(&seed, 1, 1000); left > 0; left--) {
            const int32_t in[] = {test_random_between(&seed, 0, loudness), -loudness / 2};
            int16_t out[2];
            cb_limiter_run(&limiter, in, out, 1);
            assert_in_range(out[0], 0, CB_LIMITER_CEILING);
            assert_in_range(-out[1], 0, CB_LIMITER_CEILING);
        }
    }
}

static void a_pause_is_silent_while_media_time_goes_on(void **state)
{
    (void)state;
    record();
    launch_a_midlet();
    midp_player *player = play(level_wav(LEVEL, 300), 1);
    run_until(100);
    cb_lifecycle_pause();
    run_until(200);
    assert_int_equal(cb_mixer_next_due(), CB_NEVER);
    assert_int_equal(midp_player_get_media_time(player), 200000);
    cb_lifecycle_resume();
    run_until(400);
    assert_int_equal(peak_between(105, 200), 0);
    assert_int_equal(recording_at(210)[0], LEVEL);
    assert_near(end_of_sound(), 300, 1);
    assert_in_range(steepest_between(0, 400), 1, GENTLE);
}

static void a_first_sound_during_a_pause_is_silent_too(void **state)
{
    (void)state;
    record();
    launch_a_midlet();
    cb_lifecycle_pause();
    run_until(10);
    midp_manager_play_tone(69, 200, 100);
    run_until(100);
    cb_lifecycle_resume();
    run_until(200);
    assert_int_equal(peak_between(0, 100), 0);
    assert_near(frequency_between(110, 190), 440, 0.1);
}

static void a_late_listener_comes_in_at_the_right_place(void **state)
{
    (void)state;
    const int8_t two_notes[] = {-2, 1, 69, 16, 81, 16};
    play(from_bytes(two_notes, sizeof two_notes), -1);
    run_until(5700);
    const size_t heap_used = cb_heap_used();
    assert_int_equal(cb_mixer_next_due(), CB_NEVER);
    record();
    run_until(6400);
    assert_near(frequency_between(5710, 5990), 880, 0.1);
    assert_near(frequency_between(6010, 6400), 440, 0.1);
    assert_int_equal(cb_heap_used(), heap_used);
}

/* Plays a busy two seconds, asking for the mix at most `longest_pull` ms apart. */
static uint32_t hash_of_a_busy_run(int longest_pull, bool with_midi)
{
    record();
    launch_a_midlet();
    if (with_midi)
        play(flute_midi(1), 2);
    midp_player *player = play(level_wav(30000, 33), 20);
    uint64_t game = 1, pulls = 2;
    for (int time = 50; time <= 2000; time += 50) {
        while (cb_clock_now() < time) {
            const int64_t next = cb_clock_now() + test_random_between(&pulls, 1, longest_pull);
            run_until(next < time ? next : time);
        }
        const int note = test_random_between(&game, 30, 127);
        if (time < 900 || time > 1700)
            midp_manager_play_tone(note, test_random_between(&game, 1, 150), 100);
        midp_volume_control_set_level(midp_player_get_volume_control(player), note);
        if (time == 550)
            cb_lifecycle_pause();
        if (time == 600)
            cb_lifecycle_resume();
    }
    const uint32_t hash = recording_hash();
    cb_reset_runtime();
    return hash;
}

static void the_mix_does_not_depend_on_when_it_is_pulled(void **state)
{
    (void)state;
    const uint32_t hash = hash_of_a_busy_run(1000, HAVE_SONIVOX);
    assert_int_equal(hash_of_a_busy_run(1, HAVE_SONIVOX), hash);
    assert_int_equal(hash_of_a_busy_run(17, HAVE_SONIVOX), hash);
}

/* The number is this mixer's own answer, pinned so that another compiler or CPU must match it. */
static void the_mix_is_the_same_on_every_machine(void **state)
{
    (void)state;
    assert_int_equal(hash_of_a_busy_run(1000, false), 0xeb3f386b);
}

static struct {
    int64_t sounding, silent;
    int calls;
} delivered;

static void count_frames(const int16_t *frames, int count)
{
    *(frames ? &delivered.sounding : &delivered.silent) += count;
    delivered.calls++;
}

static void silence_is_neither_mixed_nor_due(void **state)
{
    (void)state;
    const int64_t week = INT64_C(7) * 24 * 3600;
    cb_mixer_listen(count_frames);
    assert_int_equal(cb_mixer_next_due(), CB_NEVER);
    midp_manager_play_tone(69, 100, 100);
    assert_int_equal(cb_mixer_next_due(), 10);
    run_until(week * 1000);
    assert_int_equal(cb_mixer_next_due(), CB_NEVER);
    assert_int_equal(delivered.sounding + delivered.silent, week * CB_MIX_RATE);
    assert_in_range(delivered.sounding, CB_MIX_RATE / 10, CB_MIX_RATE / 8);
    assert_in_range(delivered.calls, 1, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(the_loop_count_is_the_number_of_passes),
        RUNTIME_TEST(resampling_keeps_a_sine_pure),
        RUNTIME_TEST(nothing_that_a_game_does_clicks),
        RUNTIME_TEST(loud_sounds_are_turned_down_and_not_clipped),
        RUNTIME_TEST(the_limiter_never_passes_its_ceiling),
        RUNTIME_TEST(a_pause_is_silent_while_media_time_goes_on),
        RUNTIME_TEST(a_first_sound_during_a_pause_is_silent_too),
        RUNTIME_TEST(a_late_listener_comes_in_at_the_right_place),
        RUNTIME_TEST(the_mix_does_not_depend_on_when_it_is_pulled),
        RUNTIME_TEST(the_mix_is_the_same_on_every_machine),
        RUNTIME_TEST(silence_is_neither_mixed_nor_due),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
