#include "sounds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "formats/paths.h"
#include "support.h"

#if HAVE_SNDFILE
#include <sndfile.h>
#endif
#if HAVE_AMR
#include <opencore-amrnb/interf_enc.h>
#endif

static int8_t storage[1 << 20];

static void append(sound_file *file, const void *bytes, int size)
{
    assert_in_range(file->size + size, 0, sizeof storage);
    memmove(file->bytes + file->size, bytes, (size_t)size);
    file->size += size;
}

static void append_number(sound_file *file, int number, int size)
{
    for (int i = 0; i < size; i++)
        append(file, &(uint8_t){(uint8_t)((unsigned)number >> 8 * i)}, 1);
}

sound_file from_bytes(const void *bytes, int size)
{
    sound_file file = {storage, 0};
    append(&file, bytes, size);
    return file;
}

static int16_t sine_sample(int frame, int frequency, int rate)
{
    return (int16_t)lround(SINE_AMPLITUDE * sin(2 * M_PI * frequency * frame / rate));
}

static sound_file wav_header(int rate, int bits, int channels, int frames)
{
    const int frame_size = channels * bits / 8;
    sound_file file = from_bytes("RIFF", 4);
    append_number(&file, 36 + frames * frame_size, 4);
    append(&file, "WAVEfmt \x10\0\0\0\1\0", 14);
    append_number(&file, channels, 2);
    append_number(&file, rate, 4);
    append_number(&file, rate * frame_size, 4);
    append_number(&file, frame_size, 2);
    append_number(&file, bits, 2);
    append(&file, "data", 4);
    append_number(&file, frames * frame_size, 4);
    return file;
}

sound_file sine_wav(int rate, int bits, int channels, int frequency, int milliseconds)
{
    const int frames = rate * milliseconds / 1000;
    sound_file file = wav_header(rate, bits, channels, frames);
    for (int i = 0; i < frames * channels; i++) {
        const int sample = i % channels ? 0 : sine_sample(i / channels, frequency, rate);
        append_number(&file, bits == 8 ? sample / 256 + 128 : sample, bits / 8);
    }
    return file;
}

sound_file level_wav(int level, int milliseconds)
{
    sound_file file = wav_header(8000, 16, 1, 8 * milliseconds);
    for (int i = 0; i < 8 * milliseconds; i++)
        append_number(&file, level, 2);
    return file;
}

sound_file flute_midi(int beats)
{
    /* One track, and one tick a beat. */
    sound_file file = from_bytes("MThd\0\0\0\6\0\0\0\1\0\1MTrk\0\0\0\x11", 22);
    append(&file, "\0\xc0\x49\0\x90\x45\x7f", 7);
    const uint8_t delay[] = {(uint8_t)(0x80 | beats >> 14), (uint8_t)(0x80 | beats >> 7),
                             (uint8_t)(beats & 0x7f)};
    append(&file, delay, 3);
    append(&file, "\x80\x45\0\0\xff\x2f\0", 7);
    return file;
}

#if HAVE_SNDFILE
sound_file coded_sine(int format, int rate, int milliseconds)
{
    const char *path = test_write_file("coded", "", 0);
    SF_INFO info = {.samplerate = rate, .channels = 1, .format = format};
    SNDFILE *out = sf_open(path, SFM_WRITE, &info);
    assert_non_null(out);
    for (int i = 0; i < rate * milliseconds / 1000; i++)
        sf_write_float(out, &(float){(float)sine_sample(i, 440, rate) / 32768}, 1);
    sf_close(out);
    size_t size = 0;
    cb_problem problem;
    uint8_t *bytes = cb_read_file(path, sizeof storage, &size, &problem);
    const sound_file file = from_bytes(bytes, (int)size);
    free(bytes);
    return file;
}
#endif

#if HAVE_AMR
sound_file amr_sine(int milliseconds)
{
    sound_file file = from_bytes("#!AMR\n", 6);
    void *encoder = Encoder_Interface_init(0);
    for (int first = 0; first < 8 * milliseconds; first += 160) {
        short samples[160];
        for (int i = 0; i < 160; i++)
            samples[i] = sine_sample(first + i, 440, 8000);
        unsigned char packet[32];
        append(&file, packet, Encoder_Interface_Encode(encoder, MR122, samples, packet, 0));
    }
    Encoder_Interface_exit(encoder);
    return file;
}
#endif

sound_file mp3_in_wav(sound_file mp3)
{
    enum { HEADER_SIZE = 58 };
    memmove(storage + HEADER_SIZE, mp3.bytes, (size_t)mp3.size);
    sound_file file = from_bytes("RIFF", 4);
    append_number(&file, HEADER_SIZE - 8 + mp3.size, 4);
    append(&file, "WAVEfmt \x1e\0\0\0\x55\0\1\0\x22\x56\0\0\xa0\x0f\0\0\1\0\0\0", 28);
    append(&file, "\x0c\0\1\0\2\0\0\0\x68\0\1\0\0\0data", 18);
    append_number(&file, mp3.size, 4);
    file.size += mp3.size;
    return file;
}

sound_file wide_amr_noise(int milliseconds)
{
    sound_file file = from_bytes("#!AMR-WB\n", 9);
    uint64_t seed = 1;
    for (int i = 0; i < milliseconds / 20 * 33; i++)
        append_number(&file, i % 33 == 0 ? 2 << 3 | 4 : test_random_between(&seed, 0, 255), 1);
    return file;
}

sound_file from_bits(const char *text)
{
    int count = 0;
    for (; *text; text++) {
        if (*text != '0' && *text != '1')
            continue;
        const int earlier = count % 8 == 0 ? 0 : storage[count / 8] & 0xff;
        storage[count / 8] = (int8_t)(earlier | (*text - '0') << (7 - count % 8));
        count++;
    }
    return (sound_file){storage, (count + 7) / 8};
}

midp_player *player_of(sound_file file)
{
    midp_byte_array_input_stream *stream = midp_byte_array_input_stream_new(file.bytes, file.size);
    midp_player *player = midp_manager_create_player(stream, "audio/wrong");
    midp_release(stream);
    return player;
}

midp_player *play(sound_file file, int loops)
{
    midp_player *player = player_of(file);
    if (!player)
        fail_msg("%s", midp_last_error_message());
    assert_int_equal(midp_player_set_loop_count(player, loops), MIDP_OK);
    assert_int_equal(midp_player_start(player), MIDP_OK);
    return player;
}
