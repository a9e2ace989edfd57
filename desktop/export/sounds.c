/* Finds a game's sounds, even inside other files, and renders them: see api/media/rendered.h. */
#include <stdlib.h>
#include <string.h>

#include "api/media/rendered.h"
#include "api/media/riff.h"
#include "base/hash.h"
#include "config.h"
#include "desktop/export/job.h"
#include "frontends/signals.h"

/* A longer song is left to the small synthesiser. The tail is for instruments that ring out. */
enum { LONGEST_SONG_SECONDS = 600, TAIL_FRAMES = 8192, BLOCK_FRAMES = 1024, CHUNK_HEADER = 8 };

#if HAVE_SNDFILE
#include <sndfile.h>

/* Of Vorbis, from 0 to 1. */
#define QUALITY 0.3

/* libsndfile writes Vorbis only forwards, to a file. */
static bool encode(const cb_clip *clip, const char *path)
{
    SF_INFO info = {.samplerate = clip->rate,
                    .channels = clip->channels,
                    .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    const cb_decoder *decoder = clip->decoder;
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    void *state = file ? decoder->open(clip) : NULL;
    bool is_whole = state != NULL;
    if (file)
        sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &(double){QUALITY}, sizeof(double));
    const int64_t frames = clip->frames + (decoder->rings_out ? TAIL_FRAMES : 0);
    for (int64_t done = 0; done < frames && is_whole; done += BLOCK_FRAMES) {
        int16_t samples[2 * BLOCK_FRAMES] = {0};
        const int count = (int)cb_min(frames - done, BLOCK_FRAMES);
        decoder->read(state, samples, count);
        cb_clip_add_overlay(clip, done, samples, count);
        is_whole = sf_writef_short(file, samples, count) == count && !cb_signals_want_quit();
    }
    if (state)
        decoder->close(state);
    return file && sf_close(file) == 0 && is_whole;
}

#else

static bool encode(const cb_clip *clip, const char *path)
{
    (void)clip, (void)path;
    return false;
}

#endif

/* How many zeros follow a sound of that size, so that the next one is aligned. */
static size_t padding_after(size_t size)
{
    return (CB_RENDERED_ALIGNMENT - size % CB_RENDERED_ALIGNMENT) % CB_RENDERED_ALIGNMENT;
}

static bool is_known(cb_export_job *job, const uint8_t *bytes, size_t size)
{
    fflush(job->sounds.file);
    cb_rendered_sound sound;
    const uint64_t hash = cb_hash(bytes, size);
    for (size_t at = 0; at + sizeof sound <= job->sounds.size;) {
        memcpy(&sound, job->sounds.bytes + at, sizeof sound);
        if (sound.source_hash == hash && sound.source_size == size)
            return true;
        at += sizeof sound + sound.vorbis_size + padding_after(sound.vorbis_size);
    }
    return false;
}

static void keep(cb_export_job *job, const cb_clip *clip, cb_rendered_sound sound)
{
    char path[CB_PATH_SIZE];
    size_t size;
    uint8_t *vorbis = cb_path_format(path, "%s/sound.ogg", job->work) && encode(clip, path)
                          ? cb_export_read(job, job->work, "sound.ogg", &size)
                          : NULL;
    if (!vorbis) {
        if (!cb_signals_want_quit())
            cb_log("warning: a sound (%s) could not be rendered; that needs libsndfile with Vorbis",
                   clip->content_type);
        return;
    }
    sound.vorbis_size = (uint32_t)size;
    snprintf(sound.content_type, sizeof sound.content_type, "%s", clip->content_type);
    fwrite(&sound, sizeof sound, 1, job->sounds.file);
    fwrite(vorbis, 1, size, job->sounds.file);
    fwrite((char[CB_RENDERED_ALIGNMENT]){0}, 1, padding_after(size), job->sounds.file);
    job->rendered_count++;
    free(vorbis);
}

/* False if it is no sound. Plain samples and tones play anywhere as they are. */
static bool render(cb_export_job *job, const uint8_t *bytes, size_t size)
{
    if (is_known(job, bytes, size))
        return true;
    cb_clip *clip = cb_clip_load("export", "a resource", bytes, size);
    if (!clip)
        return false;
    const cb_decoder *decoder = clip->decoder;
    const bool is_too_long = decoder->rings_out && clip->frames / clip->rate > LONGEST_SONG_SECONDS;
    const bool is_plain =
        clip->score || clip->sample_bytes || (clip->overlay && !decoder->rings_out);
    if (!is_plain && !is_too_long)
        keep(job, clip,
             (cb_rendered_sound){cb_hash(bytes, size), clip->frames, clip->duration, (uint32_t)size,
                                 .rate = clip->rate, .channels = clip->channels,
                                 .headroom_bits = decoder->headroom_bits,
                                 .rings_out = decoder->rings_out});
    cb_drop(clip);
    return true;
}

static size_t big_endian(const uint8_t *bytes, int count)
{
    size_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static size_t measure_midi(const uint8_t *bytes, size_t size)
{
    size_t end = 0;
    for (size_t tracks = big_endian(bytes + 10, 2); tracks > 0 && end + CHUNK_HEADER <= size;) {
        tracks -= memcmp(bytes + end, "MTrk", 4) == 0;
        end += CHUNK_HEADER + big_endian(bytes + end + 4, 4);
    }
    return end;
}

/* Nothing marks its end, but few bytes look like the start of an undamaged packet. */
static size_t measure_amr(const uint8_t *bytes, size_t size)
{
    static const uint8_t narrow[16] = {13, 14, 16, 18, 20, 21, 27, 32, 6, [15] = 1};
    static const uint8_t wide[16] = {18, 24, 33, 37, 41, 47, 51, 59, 61, 6, [14] = 1, [15] = 1};
    const bool is_wide = bytes[5] == '-';
    size_t end = strlen(is_wide ? "#!AMR-WB\n" : "#!AMR\n");
    while (end < size && (bytes[end] & 0x87) == 0x04) {
        const size_t packet = (is_wide ? wide : narrow)[bytes[end] >> 3];
        if (packet == 0 || end + packet > size)
            break;
        end += packet;
    }
    return end;
}

/* The length of the sound that seems to start here, or 0. */
static size_t measure(const uint8_t *bytes, size_t size)
{
    if (memcmp(bytes, "MThd", 4) == 0)
        return measure_midi(bytes, size);
    if (memcmp(bytes, "RIFF", 4) == 0)
        return CHUNK_HEADER + (size_t)cb_little_endian(bytes + 4, 4);
    if (memcmp(bytes, "MMMD", 4) == 0)
        return CHUNK_HEADER + big_endian(bytes + 4, 4);
    return memcmp(bytes, "#!AMR", 5) == 0 ? measure_amr(bytes, size) : 0;
}

void cb_export_render_sounds(cb_export_job *job, const uint8_t *bytes, size_t size)
{
    enum { SHORTEST_SOUND = 16 };
    /* A file of its own is played whole, whatever length it claims. A song ignores the rest. */
    if (size >= SHORTEST_SOUND && memcmp(bytes, "MThd", 4) != 0)
        render(job, bytes, size);
    for (size_t at = 0; at + SHORTEST_SOUND <= size; at++) {
        const size_t length =
            (size_t)cb_min((int64_t)measure(bytes + at, size - at), (int64_t)(size - at));
        if (length > 0 && render(job, bytes + at, length) && at + length < size)
            at += length - 1;
    }
}
