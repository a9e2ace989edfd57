/* playTone, tone sequences and OTA ring tones. */
#include <math.h>
#include <string.h>

#include "core/object.h"
#include "core/reset.h"
#include "listening.h"
#include "sounds.h"

enum {
    SILENCE = MIDP_TONE_CONTROL_SILENCE,
    VERSION = MIDP_TONE_CONTROL_VERSION,
    TEMPO = MIDP_TONE_CONTROL_TEMPO,
    RESOLUTION = MIDP_TONE_CONTROL_RESOLUTION,
    BLOCK_START = MIDP_TONE_CONTROL_BLOCK_START,
    BLOCK_END = MIDP_TONE_CONTROL_BLOCK_END,
    PLAY_BLOCK = MIDP_TONE_CONTROL_PLAY_BLOCK,
    SET_VOLUME = MIDP_TONE_CONTROL_SET_VOLUME,
    REPEAT = MIDP_TONE_CONTROL_REPEAT,
    FULL = 16384
};

static midp_player *tone_device(void)
{
    midp_player *player = midp_manager_create_player_from_locator("device://tone");
    midp_player_realize(player);
    return player;
}

static midp_status set_sequence(midp_player *player, const int8_t *sequence, int count)
{
    midp_control *control = midp_player_get_control(player, "ToneControl");
    return midp_tone_control_set_sequence(midp_as_tone_control(control), sequence, count);
}

static void note_69_is_440_hz(void **state)
{
    (void)state;
    record();
    assert_int_equal(midp_manager_play_tone(69, 500, 100), MIDP_OK);
    run_until(1000);
    assert_near(frequency_between(10, 490), 440, 0.01);
    assert_true(impurity_between(100, 400, 440) < 0.001);
    assert_near(end_of_sound(), 500, 1);
}

static void there_are_twelve_notes_to_the_octave(void **state)
{
    (void)state;
    for (int note = 0; note < 128; note++) {
        record();
        midp_manager_play_tone(note, 400, 1000);
        run_until(400);
        assert_near(frequency_between(5, 395) / (440 * pow(2, (note - 69) / 12.0)), 1, 0.0002);
        assert_near(peak_between(0, 400), FULL, 50);
        cb_reset_runtime();
    }
    assert_refused(midp_manager_play_tone(128, 1, 1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_manager_play_tone(-1, 1, 1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_manager_play_tone(60, 0, 1), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_int_equal(midp_manager_play_tone(60, INT32_MAX, INT32_MIN), MIDP_OK);
}

static void a_sequence_plays_its_blocks_repeats_and_volumes(void **state)
{
    (void)state;
    /* clang-format off */
    const int8_t sequence[] = {
        VERSION, 1, TEMPO, 60, RESOLUTION, 10, /* a unit is 100 ms */
        BLOCK_START, 3, 69, 1, SET_VOLUME, 50, BLOCK_END, 3,
        BLOCK_START, 0, PLAY_BLOCK, 3, 81, 1, BLOCK_END, 0,
        PLAY_BLOCK, 0, SILENCE, 1, PLAY_BLOCK, 3, SET_VOLUME, 25, REPEAT, 2, 93, 1,
    };
    /* clang-format on */
    midp_player *player = tone_device();
    assert_int_equal(set_sequence(player, sequence, sizeof sequence), MIDP_OK);
    assert_int_equal(midp_player_get_duration(player), 600000);
    record();
    midp_player_start(player);
    run_until(700);
    const int frequencies[] = {440, 880, 0, 440, 1760, 1760, 0};
    const int volumes[] = {100, 50, 0, 50, 25, 25, 0};
    for (int i = 0; i < CB_COUNT(frequencies); i++) {
        assert_near(frequency_between(100 * i + 5, 100 * i + 95), frequencies[i], 0.1);
        assert_near(peak_between(100 * i + 5, 100 * i + 95), FULL * volumes[i] / 100.0, 10);
    }
    assert_int_equal(set_sequence(player, sequence, sizeof sequence), MIDP_ILLEGAL_STATE_EXCEPTION);
}

static void an_invalid_sequence_is_refused_and_changes_nothing(void **state)
{
    (void)state;
    const struct {
        int8_t bytes[10];
        int count;
        const char *cause;
    } cases[] = {
        {{0}, 0, "VERSION"},
        {{VERSION, 2, 60, 8}, 4, "VERSION"},
        {{VERSION, 1}, 2, "a note was expected at byte 2"},
        {{VERSION, 1, 60}, 3, "odd"},
        {{VERSION, 1, 60, 0}, 4, "duration at byte 3"},
        {{VERSION, 1, TEMPO, 4, 60, 8}, 6, "tempo"},
        {{VERSION, 1, RESOLUTION, 0, 60, 8}, 6, "resolution"},
        {{VERSION, 1, 60, 8, TEMPO, 30}, 6, "a note was expected at byte 4"},
        {{VERSION, 1, SET_VOLUME, 101, 60, 8}, 6, "volume"},
        {{VERSION, 1, REPEAT, 1, 60, 8}, 6, "multiplier"},
        {{VERSION, 1, PLAY_BLOCK, -1}, 4, "before it is defined"},
        {{VERSION, 1, BLOCK_START, 0, PLAY_BLOCK, 0, BLOCK_END, 0}, 8, "before it is defined"},
        {{VERSION, 1, BLOCK_START, 0, 60, 8}, 6, "no end"},
        {{VERSION, 1, BLOCK_START, 0, 60, 8, BLOCK_END, 1, 60, 8}, 10, "ends as block 1"},
    };
    midp_player *player = tone_device();
    set_sequence(player, (const int8_t[]){VERSION, 1, 60, 16}, 4);
    for (int i = 0; i < CB_COUNT(cases); i++) {
        assert_int_equal(set_sequence(player, cases[i].bytes, cases[i].count),
                         MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
        assert_error_says(cases[i].cause);
    }
    assert_int_equal(set_sequence(player, NULL, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_int_equal(midp_player_get_duration(player), 500000);
}

/* Block 0 is half a second, and each later block plays the one before it twice. */
static midp_status set_doubling_sequence(midp_player *player, int8_t last)
{
    int8_t words[512][2] = {{VERSION, 1}, {BLOCK_START, 0}, {69, 16}, {BLOCK_END, 0}};
    int count = 4;
    for (int8_t block = 1; block <= last; block++, count += 4) {
        const int8_t before = (int8_t)(block - 1);
        const int8_t body[] = {BLOCK_START, block,  PLAY_BLOCK, before,
                               PLAY_BLOCK,  before, BLOCK_END,  block};
        memcpy(words + count, body, sizeof body);
    }
    memcpy(words + count++, (const int8_t[]){PLAY_BLOCK, last}, 2);
    return set_sequence(player, (const int8_t *)words, 2 * count);
}

static void nested_blocks_cost_only_their_size(void **state)
{
    (void)state;
    midp_player *player = tone_device();
    assert_int_equal(set_doubling_sequence(player, 100), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_int_equal(set_doubling_sequence(player, 22), MIDP_OK);
    assert_int_equal(midp_player_get_duration(player), INT64_C(500000) << 22);
    assert_in_range(cb_heap_used(), 1, 8000);
    record();
    midp_player_set_media_time(player, INT64_C(500000) << 21);
    midp_player_start(player);
    run_until(200);
    assert_near(frequency_between(10, 200), 440, 0.1);
}

static void a_ring_tone_plays_its_patterns(void **state)
{
    (void)state;
    const char *bits = OTA_START "three patterns:               00000011"
                                 "A, played twice:              000 00 0001 00000010"
                                 "  two hundred beats a minute: 100 10010"
                                 "  a quarter A:                001 1010 010 00"
                                 "B, played once:               000 01 0000 00000100"
                                 "  the lowest scale:           010 00"
                                 "  staccato:                   011 10"
                                 "  loudest:                    101 1111"
                                 "  a dotted eighth rest:       001 0000 011 01"
                                 "A again:                      000 00 0000 00000000";
    record();
    midp_player *player = play(from_bits(bits), 1);
    assert_int_equal(midp_player_get_duration(player), 1125000);
    run_until(1200);
    assert_near(frequency_between(10, 260), 880, 0.1);
    assert_int_equal(peak_between(275, 300), 0);
    assert_near(frequency_between(310, 560), 880, 0.1);
    assert_int_equal(peak_between(600, 825), 0);
    assert_near(frequency_between(835, 965), 440, 0.1);
    assert_near(peak_between(835, 965), FULL, 10);
    assert_near(end_of_sound(), 975, 1);
}

static void a_ring_tone_may_have_any_kind_of_title(void **state)
{
    (void)state;
#define ONE_BEAT " 00000001 000 00 0000 00000001 001 0001 010 00"
    const char *const tunes[] = {
        "letters: 00000010 01001010 0011101 001 0010 01001000 01101001" ONE_BEAT,
        "Unicode: 00000011 01001010 01000100 0011101 001 0001 00000100 00010110" ONE_BEAT,
        "none:    00000010 01001010 0011101 010" ONE_BEAT,
    };
    for (int i = 0; i < CB_COUNT(tunes); i++)
        assert_int_equal(midp_player_get_duration(play(from_bits(tunes[i]), 1)), 60000000 / 63);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(note_69_is_440_hz),
        RUNTIME_TEST(there_are_twelve_notes_to_the_octave),
        RUNTIME_TEST(a_sequence_plays_its_blocks_repeats_and_volumes),
        RUNTIME_TEST(an_invalid_sequence_is_refused_and_changes_nothing),
        RUNTIME_TEST(nested_blocks_cost_only_their_size),
        RUNTIME_TEST(a_ring_tone_plays_its_patterns),
        RUNTIME_TEST(a_ring_tone_may_have_any_kind_of_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
