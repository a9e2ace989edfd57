#include <midp/nokia_sound.h>

#include "core/object.h"
#include "listening.h"
#include "sounds.h"

static void note_state(void *self, midp_sound *sound, int event)
{
    (void)self;
    (void)sound;
    note_event(event == 0 ? "playing" : event == 1 ? "stopped" : event == 3 ? "released" : "?");
}

static midp_sound *watched(midp_sound *sound)
{
    assert_int_equal(midp_sound_get_state(sound), MIDP_SOUND_STOPPED);
    midp_sound_set_sound_listener(sound, note_state, NULL);
    return sound;
}

static void a_beep_has_its_frequency_and_count(void **state)
{
    (void)state;
    record();
    midp_sound *sound = watched(midp_sound_new_from_frequency(3951, 100));
    midp_sound_play(sound, 3);
    assert_int_equal(midp_sound_get_state(sound), MIDP_SOUND_PLAYING);
    run_until(500);
    assert_near(frequency_between(10, 90), 3951, 0.5);
    assert_near(end_of_sound(), 300, 1);
    assert_heard("0 playing, 300 stopped");
}

static void zero_is_endless_and_playing_again_restarts(void **state)
{
    (void)state;
    midp_sound *sound = watched(midp_sound_new_from_frequency(0, 100));
    midp_sound_play(sound, 0);
    run_until(5050);
    midp_sound_play(sound, 1);
    run_until(6000);
    assert_heard("0 playing, 5050 stopped, 5050 playing, 5150 stopped");
    assert_int_equal(midp_sound_play(sound, -1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void samples_resume_but_tones_start_over(void **state)
{
    (void)state;
    const sound_file file = level_wav(1000, 100);
    midp_sound *sounds[] = {watched(midp_sound_new(file.bytes, file.size, MIDP_SOUND_FORMAT_WAV)),
                            watched(midp_sound_new_from_frequency(440, 100))};
    for (int i = 0; i < 2; i++) {
        midp_sound_play(sounds[i], 1);
        run_until(1000 * i + 60);
        midp_sound_stop(sounds[i]);
        midp_sound_resume(sounds[i]);
        midp_sound_resume(sounds[i]);
        run_until(1000 * i + 1000);
    }
    assert_heard("0 playing, 60 stopped, 60 playing, 100 stopped, "
                 "1000 playing, 1060 stopped, 1060 playing, 1160 stopped");
}

static void release_and_a_failed_init_uninitialize(void **state)
{
    (void)state;
    midp_sound *sound = watched(midp_sound_new_from_frequency(440, INT64_MAX));
    midp_sound_play(sound, INT32_MAX);
    midp_sound_release(sound);
    assert_int_equal(midp_sound_play(sound, 1), MIDP_OK);
    midp_sound_resume(sound);
    midp_sound_stop(sound);
    assert_int_equal(midp_sound_get_state(sound), MIDP_SOUND_UNINITIALIZED);

    const sound_file tune = from_bits(OTA_START "00000001 000 00 0000 00000001 001 0001 010 00");
    assert_int_equal(midp_sound_init(sound, tune.bytes, tune.size, MIDP_SOUND_FORMAT_TONE),
                     MIDP_OK);
    assert_int_equal(midp_sound_init(sound, tune.bytes, 4, MIDP_SOUND_FORMAT_TONE),
                     MIDP_MEDIA_EXCEPTION);
    assert_int_equal(midp_sound_init_from_frequency(sound, 440, 10), MIDP_OK);
    midp_release(sound);
    run_until(0);
    assert_heard("0 playing, 0 stopped, 0 released, 0 stopped, 0 released, 0 stopped");
    assert_int_equal(cb_heap_used(), 0);
}

static void wrong_arguments_are_refused(void **state)
{
    (void)state;
    const sound_file file = level_wav(1000, 10);
    assert_refused(midp_sound_new(file.bytes, file.size, 2), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_sound_new(file.bytes, -1, 5), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_sound_new(NULL, 0, 1), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_sound_new_from_frequency(-1, 1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_sound_new_from_frequency(20001, 1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_sound_new_from_frequency(440, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_sound_get_concurrent_sound_count(0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void only_gain_0_is_silent(void **state)
{
    (void)state;
    record();
    midp_sound *sound = midp_sound_new_from_frequency(440, 300);
    midp_sound_play(sound, 1);
    const int gains[] = {999, 1, -1}, clamped[] = {255, 1, 0}, peaks[] = {16384, 574, 0};
    for (int i = 0; i < CB_COUNT(gains); i++) {
        midp_sound_set_gain(sound, gains[i]);
        assert_int_equal(midp_sound_get_gain(sound), clamped[i]);
        run_until(100 * i + 100);
        assert_near(peak_between(100 * i + 10, 100 * i + 90), peaks[i], peaks[i] / 100.0);
    }
}

static void with_no_free_channel_the_oldest_stops(void **state)
{
    (void)state;
    midp_sound_play(watched(midp_sound_new_from_frequency(440, 1000)), 1);
    const int channels = midp_sound_get_concurrent_sound_count(MIDP_SOUND_FORMAT_TONE);
    for (int i = 1; i <= channels; i++) {
        run_until(i);
        midp_sound_play(midp_sound_new_from_frequency(440, 1000), 1);
    }
    run_until(2000);
    assert_heard("0 playing, 32 stopped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_beep_has_its_frequency_and_count),
        RUNTIME_TEST(zero_is_endless_and_playing_again_restarts),
        RUNTIME_TEST(samples_resume_but_tones_start_over),
        RUNTIME_TEST(release_and_a_failed_init_uninitialize),
        RUNTIME_TEST(wrong_arguments_are_refused),
        RUNTIME_TEST(only_gain_0_is_silent),
        RUNTIME_TEST(with_no_free_channel_the_oldest_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
