/* Every kind of file: whole, cut short and damaged. */
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "core/object.h"
#include "core/reset.h"
#include "listening.h"
#include "sounds.h"

#if HAVE_SNDFILE
#include <sndfile.h>
#endif

/* The file must be half a second of 440 Hz, and at most `padding` ms more. It is played twice. */
static void assert_plays_a_sine(sound_file file, const char *type, int padding)
{
    record();
    midp_player *player = play(file, 2);
    assert_string_equal(midp_player_get_content_type(player), type);
    const int duration = (int)(midp_player_get_duration(player) / 1000);
    assert_in_range(duration, 500, 500 + padding);
    run_until(1500);
    for (int start = 0; start <= duration; start += duration) {
        assert_near(frequency_between(start + 150, start + 450), 440, 2);
        assert_near(peak_between(start + 150, start + 450), SINE_AMPLITUDE, SINE_AMPLITUDE / 4.0);
    }
    assert_in_range(end_of_sound(), duration + 499, 2 * duration + 2);

    midp_player_set_loop_count(player, 1);
    midp_player_set_media_time(player, 300000);
    midp_player_start(player);
    run_until(2500);
    assert_near(frequency_between(1510, 1650), 440, 2);
    assert_in_range(end_of_sound(), 1699, 1702 + padding);
    cb_reset_runtime();
}

static void assert_is_media_exception(sound_file file, const char *cause)
{
    assert_refused(player_of(file), MIDP_MEDIA_EXCEPTION);
    assert_error_says(cause);
    assert_int_equal(cb_heap_used(), 0);
}

/* Whatever is left of a file either plays or is a MediaException, and takes little memory. */
static void assert_survives_damage(sound_file original, int rounds)
{
    int8_t *whole = malloc((size_t)original.size);
    memcpy(whole, original.bytes, (size_t)original.size);
    uint64_t seed = 1;
    int played = 0;
    for (int round = 0; round < rounds; round++) {
        sound_file file = from_bytes(whole, original.size);
        if (round % 3 == 0)
            file.size = round / 3 < file.size ? round / 3 : file.size;
        const int reach = round % 2 && file.size > 64 ? 64 : file.size;
        for (int hits = round % 3; hits > 0; hits--)
            file.bytes[test_random_between(&seed, 0, reach - 1)] = (int8_t)test_random(&seed);
        record();
        midp_player *player = player_of(file);
        if (player) {
            played++;
            assert_in_range(cb_heap_used(), 1, 30000 + file.size);
            midp_player_set_loop_count(player, 2);
            midp_player_start(player);
            run_until(30);
            midp_player_set_media_time(player, midp_player_get_duration(player) - 10000);
            run_until(60);
        } else {
            assert_int_equal(midp_last_error(), MIDP_MEDIA_EXCEPTION);
        }
        cb_reset_runtime();
    }
    free(whole);
    assert_in_range(played, 1, rounds - 1);
}

static void plain_wav_plays(void **state)
{
    (void)state;
    assert_plays_a_sine(sine_wav(8000, 8, 1, 440, 500), "audio/x-wav", 0);
    assert_plays_a_sine(sine_wav(22050, 16, 1, 440, 500), "audio/x-wav", 0);
    assert_plays_a_sine(sine_wav(48000, 16, 2, 440, 500), "audio/x-wav", 0);
    record();
    play(sine_wav(8000, 8, 2, 250, 100), 1);
    run_until(100);
    assert_int_not_equal(recording_at(50)[0], 0);
    assert_int_equal(recording_at(50)[1], 0);
}

static void a_wav_is_as_long_as_its_samples_whatever_it_claims(void **state)
{
    (void)state;
    const sound_file file = sine_wav(8000, 16, 1, 440, 500);
    memset(file.bytes + 4, 0xff, 4);
    memset(file.bytes + 40, 0xff, 4);
    assert_plays_a_sine(file, "audio/x-wav", 0);
    midp_player *empty = play(level_wav(0, 0), -1);
    run_until(100);
    assert_int_equal(midp_player_get_duration(empty), 1000);
}

static void a_refusal_names_its_cause(void **state)
{
    (void)state;
    assert_is_media_exception(from_bytes("", 0), "(0 bytes) is not MIDI, WAV");
    assert_is_media_exception(from_bytes("MMMD\0\0\0\0", 8), "is not MIDI, WAV");
    assert_is_media_exception((sound_file){level_wav(0, 10).bytes, 36}, "no data chunk");
    assert_is_media_exception(sine_wav(999, 8, 1, 100, 10), "999 Hz");
    assert_is_media_exception(sine_wav(8000, 8, 3, 100, 10), "3 channels");
    assert_is_media_exception(from_bits(OTA_START "00000001 000 00 0000 00001000"), "cut short");
    assert_is_media_exception(from_bytes("MThd", 4), HAVE_SONIVOX ? "damaged" : "without Sonivox");
    assert_is_media_exception(from_bytes("ID3\3", 4), "libsndfile");
    assert_is_media_exception(from_bytes("#!AMR\n", 6), HAVE_AMR ? "packet" : "without opencore");
}

static void our_own_parsers_survive_damage(void **state)
{
    (void)state;
    assert_survives_damage(sine_wav(8000, 16, 2, 440, 20), 600);
    const int8_t sequence[] = {-2, 1,  -3, 30, -4, 64, -5, 0,  60, 8,  -8, 50, -6,
                               0,  -5, 1,  -7, 0,  -6, 1,  -7, 1,  -9, 3,  62, 2};
    assert_survives_damage(from_bytes(sequence, sizeof sequence), 600);
    assert_survives_damage(from_bits(OTA_START "00000010 000 00 0011 00000100 100 11110 010 10"
                                               "001 1010 100 00 001 0001 101 11 000 00 0001 "
                                               "00000000"),
                           600);
}

static void midi_plays_and_rings_out(void **state)
{
    (void)state;
    if (!HAVE_SONIVOX)
        skip();
    record();
    midp_player *player = play(flute_midi(2), 2);
    assert_string_equal(midp_player_get_content_type(player), "audio/midi");
    assert_int_equal(midp_player_get_duration(player), 1000000);
    run_until(3000);
    assert_true(peak_between(200, 900) > 2000);
    assert_true(peak_between(1200, 1900) > 2000);
    assert_in_range(end_of_sound(), 2010, 2190);
    assert_true(steepest_between(990, 1010) <= steepest_between(200, 900));
}

/* Two tracks at 960 ticks a beat: tempos in one, and notes with running status in the other. */
static const char duet[] = "MThd\0\0\0\6\0\1\0\2\3\xc0"
                           "MTrk\0\0\0\x13"
                           "\0\xff\x51\3\x06\x1a\x80"       /* 400 ms a beat */
                           "\x87\x40\xff\x51\3\x03\x0d\x40" /* after one beat, 200 ms */
                           "\0\xff\x2f\0"
                           "Junk\0\0\0\1?"
                           "MTrk\0\0\0\x19"
                           "\0\xf0\1\xf7\0\xc0\x4f"
                           "\x87\x40\x90\x45\x7f" /* an ocarina, from the second beat */
                           "\x8f\0\x45\0"         /* for two beats */
                           "\x87\x40\xff\x2f\0"   /* and one of rest */
                           "\0\0\0\0";

static void midi_keeps_exact_time_across_tracks_and_tempos(void **state)
{
    (void)state;
    if (!HAVE_SONIVOX)
        skip();
    record();
    midp_player *player = play(from_bytes(duet, sizeof duet - 1), 1);
    assert_int_equal(midp_player_get_duration(player), 1000000);
    run_until(2000);
    assert_int_equal(peak_between(0, 395), 0);
    assert_near(frequency_between(500, 780), 440, 3);

    midp_player_set_media_time(player, 600000);
    midp_player_start(player);
    run_until(2200);
    assert_near(frequency_between(2080, 2190), 440, 3);
    cb_reset_runtime();
    assert_int_equal(midp_player_get_duration(play(from_bytes(duet, sizeof duet - 12), 1)), 800000);
    cb_reset_runtime();
    assert_is_media_exception(from_bytes(duet, 26), "cut short, at byte");
    assert_survives_damage(from_bytes(duet, sizeof duet - 1), 1500);
}

/* The peak of one loud note, or of a chord of them, at a level that the limiter leaves alone. */
static int peak_of_chord(int notes)
{
    char song[128] = "MThd\0\0\0\6\0\0\0\1\0\1MTrk\0\0\0?\0\xc0\x49";
    int size = 25;
    for (int i = 0; i < notes; i++, size += 4)
        memcpy(song + size, (const uint8_t[]){0, 0x90, (uint8_t)(69 - i), 0x7f}, 4);
    memcpy(song + size, (const uint8_t[]){1, 0xff, 0x2f, 0}, 4);
    song[21] = (char)(size + 4 - 22);
    record();
    midp_player *player = play(from_bytes(song, size + 4), 1);
    midp_volume_control_set_level(midp_player_get_volume_control(player), 25);
    run_until(500);
    const int peak = 4 * peak_between(0, 500);
    cb_reset_runtime();
    return peak;
}

static void a_loud_chord_is_not_clipped_inside_the_synthesiser(void **state)
{
    (void)state;
    if (!HAVE_SONIVOX)
        skip();
    const int one_note = peak_of_chord(1);
    assert_in_range(one_note, 5000, 16000);
    assert_true(peak_of_chord(12) > 3 * one_note);
}

static void dozens_of_midi_files_are_ready_at_once(void **state)
{
    (void)state;
    if (!HAVE_SONIVOX)
        skip();
    record();
    midp_player *players[60];
    for (int i = 0; i < CB_COUNT(players); i++) {
        players[i] = player_of(flute_midi(1));
        assert_int_equal(midp_player_prefetch(players[i]), MIDP_OK);
    }
    for (int i = 0; i < 8; i++) {
        midp_player_start(players[i]);
        midp_volume_control_set_mute(midp_player_get_volume_control(players[i]), i < 7);
    }
    run_until(400);
    assert_true(peak_between(100, 400) > 2000);
}

static void midi_survives_damage_and_wild_lengths(void **state)
{
    (void)state;
    if (!HAVE_SONIVOX)
        skip();
    assert_int_equal(midp_player_get_duration(play(flute_midi(7200000 / 4), 1)),
                     INT64_C(250) * 3600 * 1000000);
    assert_in_range(cb_heap_used(), 1, 2000);
    cb_reset_runtime();
    assert_survives_damage(flute_midi(1), 600);
}

static void adpcm_and_other_coded_wavs_play(void **state)
{
    (void)state;
#if HAVE_SNDFILE
    const int encodings[] = {SF_FORMAT_IMA_ADPCM, SF_FORMAT_MS_ADPCM, SF_FORMAT_ULAW,
                             SF_FORMAT_GSM610,    SF_FORMAT_PCM_24,   SF_FORMAT_FLOAT};
    for (int i = 0; i < CB_COUNT(encodings); i++) {
        assert_plays_a_sine(coded_sine(SF_FORMAT_WAV | encodings[i], 8000, 500), "audio/x-wav", 70);
        assert_survives_damage(coded_sine(SF_FORMAT_WAV | encodings[i], 8000, 130), 240);
    }
    /* Eight blocks hold 4,040 frames, of which the "fact" chunk says that 4,000 are sound. */
    const sound_file file = coded_sine(SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, 8000, 500);
    int8_t *fact = memmem(file.bytes, (size_t)file.size, "fact", 4);
    assert_non_null(fact);
    memcpy(fact + 8, (const uint8_t[]){0xa0, 0x0f, 0, 0}, 4);
    assert_plays_a_sine(file, "audio/x-wav", 0);
#else
    skip();
#endif
}

static void mp3_plays(void **state)
{
    (void)state;
#if HAVE_SNDFILE
    /* MPEG and its layer III, by number: libsndfile before 1.1 has neither. */
    const int mp3 = 0x230000 | 0x0082;
    if (!sf_format_check(&(SF_INFO){.samplerate = 22050, .channels = 1, .format = mp3}))
        skip();
    assert_plays_a_sine(coded_sine(mp3, 22050, 500), "audio/mpeg", 0);
    assert_survives_damage(coded_sine(mp3, 22050, 200), 240);
    assert_plays_a_sine(mp3_in_wav(coded_sine(mp3, 22050, 500)), "audio/x-wav", 0);

    const sound_file file = coded_sine(mp3, 22050, 500);
    int8_t *tag = memmem(file.bytes, (size_t)file.size, "Xing", 4);
    assert_non_null(tag);
    tag[9] = 0x7f; /* its count of frames now comes to 60 hours */
    assert_in_range(midp_player_get_duration(play(file, 1)), 500000, file.size * 1000);
#else
    skip();
#endif
}

static void amr_plays(void **state)
{
    (void)state;
#if HAVE_AMR
    assert_plays_a_sine(amr_sine(500), "audio/amr", 0);
    assert_survives_damage(amr_sine(100), 300);
    assert_survives_damage(wide_amr_noise(100), 300);
    record();
    assert_string_equal(midp_player_get_content_type(play(wide_amr_noise(400), 1)), "audio/amr-wb");
    run_until(500);
    assert_true(peak_between(100, 400) > 1000);
    assert_near(end_of_sound(), 400, 1);
#else
    skip();
#endif
}

static void an_amr_packet_of_an_unused_type_is_a_pause(void **state)
{
    (void)state;
#if HAVE_AMR
    record();
    for (int type = 12; type <= 15; type++) {
        sound_file file = amr_sine(200);
        memset(file.bytes + file.size, type << 3 | 4, 40);
        file.size += 40;
        const int start = (type - 12) * 1000;
        play(file, 1);
        run_until(start + 1000);
        assert_true(peak_between(start + 100, start + 200) > 10000);
        assert_in_range(peak_between(start + 800, start + 990), 0, 100);
    }
#else
    skip();
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(plain_wav_plays),
        RUNTIME_TEST(a_wav_is_as_long_as_its_samples_whatever_it_claims),
        RUNTIME_TEST(a_refusal_names_its_cause),
        RUNTIME_TEST(our_own_parsers_survive_damage),
        RUNTIME_TEST(midi_plays_and_rings_out),
        RUNTIME_TEST(midi_keeps_exact_time_across_tracks_and_tempos),
        RUNTIME_TEST(a_loud_chord_is_not_clipped_inside_the_synthesiser),
        RUNTIME_TEST(dozens_of_midi_files_are_ready_at_once),
        RUNTIME_TEST(midi_survives_damage_and_wild_lengths),
        RUNTIME_TEST(adpcm_and_other_coded_wavs_play),
        RUNTIME_TEST(mp3_plays),
        RUNTIME_TEST(amr_plays),
        RUNTIME_TEST(an_amr_packet_of_an_unused_type_is_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
