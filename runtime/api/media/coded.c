/* MP3, and WAV files that are not plain PCM (mostly ADPCM), through libsndfile. */
#include <stdlib.h>
#include <string.h>

#include "api/media/clip.h"
#include "api/media/mp3_frames.h"
#include "api/media/riff.h"
#include "config.h"

static bool is_wav(const uint8_t *bytes, size_t size)
{
    return cb_riff_is(bytes, size, "WAVE");
}

#if HAVE_SNDFILE
#include <sndfile.h>

/* No encoding is thriftier than MP3 at 8 kbit/s, so a file's size bounds its true length. */
enum { FEWEST_BYTES_PER_SECOND = 1000, FRAMES_PER_READ = 256 };
enum { FRAMES_PER_BLOCK_AT = 18 }; /* in the "fmt " chunk */

typedef struct {
    const cb_clip *clip;
    sf_count_t offset;
    SNDFILE *file;
    SF_INFO info;
} coded_reader;

static sf_count_t file_length(void *state)
{
    const coded_reader *reader = state;
    return (sf_count_t)reader->clip->size;
}

static sf_count_t file_tell(void *state)
{
    const coded_reader *reader = state;
    return reader->offset;
}

static sf_count_t file_seek(sf_count_t offset, int whence, void *state)
{
    coded_reader *reader = state;
    const sf_count_t base = whence == SEEK_CUR   ? reader->offset
                            : whence == SEEK_END ? file_length(reader)
                                                 : 0;
    if (offset < -base || offset > INT64_MAX - base)
        return -1;
    return reader->offset = base + offset;
}

static sf_count_t file_read(void *to, sf_count_t count, void *state)
{
    coded_reader *reader = state;
    const sf_count_t left = file_length(reader) - reader->offset;
    if (count > left)
        count = left;
    if (count <= 0)
        return 0;
    memcpy(to, reader->clip->bytes + reader->offset, (size_t)count);
    reader->offset += count;
    return count;
}

static bool open_file(coded_reader *reader, const cb_clip *clip)
{
    /* Static, since libsndfile does not promise to copy it. */
    static SF_VIRTUAL_IO io = {
        .get_filelen = file_length, .seek = file_seek, .read = file_read, .tell = file_tell};
    *reader = (coded_reader){.clip = clip};
    reader->file = sf_open_virtual(&io, SFM_READ, &reader->info, reader);
    return reader->file != NULL;
}

static void *open_coded(const cb_clip *clip)
{
    coded_reader *reader = malloc(sizeof *reader);
    if (reader && open_file(reader, clip))
        return reader;
    free(reader);
    return NULL;
}

static void close_coded(void *state)
{
    coded_reader *reader = state;
    if (reader->file)
        sf_close(reader->file);
    free(reader);
}

static int16_t to_sample(float value)
{
    const float scaled = value * 32768;
    if (scaled >= INT16_MAX)
        return INT16_MAX;
    if (scaled > INT16_MIN)
        return (int16_t)scaled;
    return scaled < 0 ? INT16_MIN : 0; /* 0 for NaN */
}

/* Reads floats, since libsndfile's own conversion wraps around where an MP3 overshoots. */
static int read_coded(void *state, int16_t *samples, int count)
{
    const coded_reader *reader = state;
    float values[FRAMES_PER_READ * 2];
    int done = 0;
    while (reader->file && done < count) {
        const int wanted = count - done < FRAMES_PER_READ ? count - done : FRAMES_PER_READ;
        const int got = (int)sf_readf_float(reader->file, values, wanted);
        if (got <= 0)
            break;
        for (int i = 0; i < got * reader->clip->channels; i++)
            *samples++ = to_sample(values[i]);
        done += got;
    }
    return done;
}

static void seek_coded(void *state, int64_t frame)
{
    coded_reader *reader = state;
    if (!reader->file)
        return;
    /* An MP3 frame keeps some of its bits in earlier ones, so land a second early. */
    const int64_t landing = frame > reader->clip->rate ? frame - reader->clip->rate : 0;
    if (sf_seek(reader->file, landing, SEEK_SET) == landing) {
        frame -= landing;
    } else {
        /* Some encodings, such as GSM, can only be read from the start. */
        sf_close(reader->file);
        open_file(reader, reader->clip);
    }
    int16_t skipped[FRAMES_PER_READ * 2];
    for (int got = 1; frame > 0 && got > 0; frame -= got)
        got = read_coded(reader, skipped, frame < FRAMES_PER_READ ? (int)frame : FRAMES_PER_READ);
}

static const cb_decoder coded_decoder = {
    .open = open_coded, .seek = seek_coded, .read = read_coded, .close = close_coded};

/* libsndfile counts the padding of the last ADPCM block as sound. The "fact" chunk knows better. */
static int64_t without_padding(const cb_clip *wav, int64_t frames)
{
    const cb_chunk format = cb_riff_find(wav->bytes, wav->size, "fmt ");
    const cb_chunk fact = cb_riff_find(wav->bytes, wav->size, "fact");
    if (format.size < FRAMES_PER_BLOCK_AT + 2 || fact.size < 4)
        return frames;
    const int64_t padding = frames - cb_little_endian(fact.bytes, 4);
    const int64_t block_frames = cb_little_endian(format.bytes + FRAMES_PER_BLOCK_AT, 2);
    return padding > 0 && padding < block_frames ? frames - padding : frames;
}

static bool load_coded(cb_clip *clip, cb_problem *problem)
{
    coded_reader reader;
    if (!open_file(&reader, clip))
        return cb_refuse(problem, "libsndfile says: %s", sf_strerror(NULL));
    sf_close(reader.file);
    if (!cb_clip_set_layout(clip, reader.info.samplerate, reader.info.channels, problem))
        return false;
    const int64_t most = (int64_t)clip->size * clip->rate / FEWEST_BYTES_PER_SECOND;
    const int64_t frames = reader.info.frames < most ? reader.info.frames : most;
    const bool is_wrapped = is_wav(clip->bytes, clip->size);
    clip->content_type = is_wrapped ? "audio/x-wav" : "audio/mpeg";
    clip->decoder = &coded_decoder;
    cb_clip_set_frames(clip, is_wrapped ? without_padding(clip, frames) : frames);
    return true;
}

/* MP3 came with libsndfile 1.1 and can be left out of it, so the only sure way is to try one. */
bool cb_can_play_mp3(void)
{
    /* Frames of silence: layer III, 32 kbit/s, 48 kHz, mono. */
    enum { FRAME_BYTES = 96, FRAMES = 8 };
    uint8_t silence[FRAMES][FRAME_BYTES] = {{0}};
    for (int i = 0; i < FRAMES; i++)
        memcpy(silence[i], (const uint8_t[]){0xff, 0xfb, 0x14, 0xc0}, 4);
    const cb_clip clip = {.bytes = (const uint8_t *)silence, .size = sizeof silence};
    coded_reader reader;
    if (!open_file(&reader, &clip))
        return false;
    sf_close(reader.file);
    return true;
}

#else

/* An exported game has its MP3s rendered. */
bool cb_can_play_mp3(void)
{
    return IS_EXPORT;
}

static bool load_coded(cb_clip *clip, cb_problem *problem)
{
    (void)clip;
    return cb_refuse(problem, "only plain PCM plays, since candybar was built without libsndfile");
}

#endif

/* An ID3 tag, or the eleven set bits that start a frame. */
static bool is_mp3(const uint8_t *bytes, size_t size)
{
    return size >= 4 && (memcmp(bytes, "ID3", 3) == 0 || (bytes[0] == 0xff && bytes[1] >= 0xe0));
}

static bool load_mp3(cb_clip *clip, cb_problem *problem)
{
    return cb_mp3_tidy(clip) ? load_coded(clip, problem) : cb_refuse(problem, "out of memory");
}

const cb_sound_format cb_coded_wav_format = {"WAV", is_wav, load_coded};
const cb_sound_format cb_mp3_format = {"MP3", is_mp3, load_mp3};
