/*
 * Standard MIDI files, through the Sonivox synthesiser. One instance of it takes only four files,
 * and mixes them itself. So each file that sounds gets its own, and one that is silent has none.
 */
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "media/clip.h"
#include "media/riff.h"

#if HAVE_SONIVOX
#include <eas.h>

/* Every pass starts a synthesiser, so an empty file must not loop a thousand times a second. */
enum { SHORTEST_MS = 20 };

typedef struct {
    const cb_clip *clip;
    EAS_FILE file;
    EAS_DATA_HANDLE synthesiser;
    EAS_HANDLE song;
    int block_frames, frames_taken; /* Sonivox renders whole blocks only */
    EAS_PCM block[];
} midi_reader;

static int file_size(void *state)
{
    const midi_reader *reader = state;
    return (int)reader->clip->size;
}

static int file_read_at(void *state, void *to, int offset, int count)
{
    const midi_reader *reader = state;
    const int size = file_size(state);
    if (offset < 0 || offset >= size || count <= 0)
        return 0;
    if (count > size - offset)
        count = size - offset;
    memcpy(to, reader->clip->bytes + offset, (size_t)count);
    return count;
}

static void close_midi(void *state)
{
    midi_reader *reader = state;
    if (reader->song)
        EAS_CloseFile(reader->synthesiser, reader->song);
    if (reader->synthesiser)
        EAS_Shutdown(reader->synthesiser);
    free(reader);
}

static void *open_midi(const cb_clip *clip)
{
    const int block_frames = (int)EAS_Config()->mixBufferSize;
    midi_reader *reader =
        calloc(1, sizeof *reader + sizeof(EAS_PCM) * block_frames * clip->channels);
    if (!reader)
        return NULL;
    reader->clip = clip;
    reader->file = (EAS_FILE){.handle = reader, .readAt = file_read_at, .size = file_size};
    reader->block_frames = reader->frames_taken = block_frames;
    if (EAS_Init(&reader->synthesiser) == EAS_SUCCESS &&
        EAS_OpenFile(reader->synthesiser, &reader->file, &reader->song) == EAS_SUCCESS &&
        EAS_Prepare(reader->synthesiser, reader->song) == EAS_SUCCESS)
        return reader;
    close_midi(reader);
    return NULL;
}

static void seek_midi(void *state, int64_t frame)
{
    midi_reader *reader = state;
    EAS_Locate(reader->synthesiser, reader->song, frame * 1000 / reader->clip->rate, EAS_FALSE);
    reader->frames_taken = reader->block_frames;
}

static bool render_block(midi_reader *reader)
{
    EAS_I32 rendered = 0;
    if (EAS_Render(reader->synthesiser, reader->block, reader->block_frames, &rendered) !=
            EAS_SUCCESS ||
        rendered != reader->block_frames)
        return false;
    reader->frames_taken = 0;
    return true;
}

static int read_midi(void *state, int16_t *samples, int count)
{
    midi_reader *reader = state;
    const int channels = reader->clip->channels;
    int done = 0;
    while (done < count && (reader->frames_taken < reader->block_frames || render_block(reader))) {
        const int left = reader->block_frames - reader->frames_taken;
        const int taken = count - done < left ? count - done : left;
        memcpy(samples + done * channels, reader->block + reader->frames_taken * channels,
               sizeof *samples * taken * channels);
        reader->frames_taken += taken;
        done += taken;
    }
    return done;
}

static const cb_decoder midi_decoder = {.open = open_midi,
                                        .seek = seek_midi,
                                        .read = read_midi,
                                        .close = close_midi,
                                        .rings_out = true};

/* In milliseconds; negative for a file that cannot be read. */
static int64_t measure(const cb_clip *clip)
{
    midi_reader *reader = open_midi(clip);
    if (!reader)
        return -1;
    EAS_I32 length = 0;
    const EAS_RESULT result = EAS_ParseMetaData(reader->synthesiser, reader->song, &length);
    close_midi(reader);
    return result == EAS_SUCCESS ? length : -1;
}

static bool load_midi(cb_clip *clip, cb_problem *problem)
{
    if (cb_riff_is(clip->bytes, clip->size, "RMID")) {
        const cb_chunk data = cb_riff_find(clip->bytes, clip->size, "data");
        clip->bytes = data.bytes;
        clip->size = data.size;
    }
    if (!cb_clip_set_layout(clip, EAS_Config()->sampleRate, EAS_Config()->numChannels, problem))
        return false;
    const int64_t length = measure(clip);
    if (length < 0)
        return cb_refuse(problem, "it is damaged or cut short");
    if (length > CB_LONGEST_CLIP / CB_MICROS_PER_MS)
        return cb_refuse(problem, "it lasts over %d hours", CB_LONGEST_CLIP_HOURS);
    clip->content_type = "audio/midi";
    clip->decoder = &midi_decoder;
    clip->duration = (length > SHORTEST_MS ? length : SHORTEST_MS) * CB_MICROS_PER_MS;
    clip->frames = clip->duration * clip->rate / CB_MICROS_PER_SECOND;
    return true;
}

#else

static bool load_midi(cb_clip *clip, cb_problem *problem)
{
    (void)clip;
    return cb_refuse(problem, "candybar was built without Sonivox");
}

#endif

static bool is_midi(const uint8_t *bytes, size_t size)
{
    return (size >= 4 && memcmp(bytes, "MThd", 4) == 0) || cb_riff_is(bytes, size, "RMID");
}

const cb_sound_format cb_midi_format = {"MIDI", is_midi, load_midi};
