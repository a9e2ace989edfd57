/* MIDI. Each song that is heard gets a synthesiser of its own, and one that is not has none. */
#include <stdlib.h>
#include <string.h>

#include "api/media/clip.h"
#include "api/media/riff.h"
#include "api/media/smf.h"
#include "api/media/synthesiser.h"
#include "config.h"

#if HAVE_SONIVOX || IS_EXPORT

/* Every pass starts a synthesiser, so an empty file must not loop a thousand times a second. */
enum { SHORTEST_MS = 20 };
enum { NOTES = 128 };

typedef struct {
    const cb_clip *clip;
    cb_synthesiser *synthesiser;
    cb_smf song;
    cb_midi_message next;
    bool has_next;
    int64_t frame;                  /* of the next block */
    int block_frames, frames_taken; /* it renders whole blocks only */
    int16_t block[];
} midi_reader;

static void close_midi(void *state)
{
    midi_reader *reader = state;
    if (reader->synthesiser)
        cb_synthesiser_close(reader->synthesiser);
    free(reader);
}

static void *open_midi(const cb_clip *clip)
{
    const int block_frames = cb_synthesiser_describe().block_frames;
    midi_reader *reader =
        calloc(1, sizeof *reader + sizeof(int16_t) * block_frames * clip->channels);
    if (!reader)
        return NULL;
    cb_problem problem;
    if (!cb_smf_open(&reader->song, clip->bytes, clip->size, &problem) ||
        !(reader->synthesiser = cb_synthesiser_open())) {
        close_midi(reader);
        return NULL;
    }
    reader->clip = clip;
    reader->block_frames = reader->frames_taken = block_frames;
    reader->has_next = cb_smf_next(&reader->song, &reader->next);
    return reader;
}

static bool take_message_before(midi_reader *reader, int64_t frame, cb_midi_message *message)
{
    if (!reader->has_next ||
        cb_smf_time(&reader->song) * reader->clip->rate / CB_MICROS_PER_SECOND >= frame)
        return false;
    *message = reader->next;
    reader->has_next = cb_smf_next(&reader->song, &reader->next);
    return true;
}

/* Runs through the song in silence to get its settings, then strikes the notes that are held. */
static void seek_midi(void *state, int64_t frame)
{
    midi_reader *reader = state;
    uint8_t velocities[CB_MIDI_CHANNELS][NOTES] = {{0}};
    for (cb_midi_message message; take_message_before(reader, frame, &message);) {
        const int kind = message.bytes[0] & 0xf0, number = message.bytes[1];
        uint8_t *held = velocities[message.bytes[0] % CB_MIDI_CHANNELS];
        if (kind == CB_MIDI_NOTE_ON || kind == CB_MIDI_NOTE_OFF)
            held[number] = kind == CB_MIDI_NOTE_ON ? message.bytes[2] : 0;
        else if (kind == CB_MIDI_CONTROLLER &&
                 (number == CB_MIDI_SOUND_OFF || number == CB_MIDI_NOTES_OFF))
            memset(held, 0, NOTES);
        else
            cb_synthesiser_send(reader->synthesiser, message);
    }
    for (int channel = 0; channel < CB_MIDI_CHANNELS; channel++) {
        for (int note = 0; note < NOTES && channel != CB_MIDI_DRUM_CHANNEL; note++) {
            const cb_midi_message strike = {
                {(uint8_t)(CB_MIDI_NOTE_ON | channel), (uint8_t)note, velocities[channel][note]},
                3};
            if (velocities[channel][note] > 0)
                cb_synthesiser_send(reader->synthesiser, strike);
        }
    }
    reader->frame = frame;
}

static bool render_block(midi_reader *reader)
{
    const int64_t middle = reader->frame + reader->block_frames / 2;
    for (cb_midi_message message; take_message_before(reader, middle, &message);)
        cb_synthesiser_send(reader->synthesiser, message);
    if (!cb_synthesiser_render(reader->synthesiser, reader->block))
        return false;
    reader->frame += reader->block_frames;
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
                                        .headroom_bits = CB_SYNTHESISER_HEADROOM_BITS,
                                        .rings_out = true};

static bool load_midi(cb_clip *clip, cb_problem *problem)
{
    if (cb_riff_is(clip->bytes, clip->size, "RMID")) {
        const cb_chunk data = cb_riff_find(clip->bytes, clip->size, "data");
        clip->bytes = data.bytes;
        clip->size = data.size;
    }
    const cb_synthesiser_output output = cb_synthesiser_describe();
    cb_smf song;
    if (!cb_smf_open(&song, clip->bytes, clip->size, problem) ||
        !cb_clip_set_layout(clip, output.rate, output.channels, problem))
        return false;
    bool has_messages = false;
    for (cb_midi_message message; cb_smf_next(&song, &message);)
        has_messages = true;
    if (cb_smf_time(&song) > CB_LONGEST_CLIP)
        return cb_refuse(problem, "it runs past the longest time allowed");
    if (song.fault && !has_messages)
        return cb_refuse(problem, "%s, at byte %zu", song.fault, song.fault_offset);

    /* Each pass is started by an alarm, so it lasts a whole number of milliseconds. */
    const int64_t length = (cb_smf_time(&song) + CB_MICROS_PER_MS / 2) / CB_MICROS_PER_MS;
    clip->duration = (length > SHORTEST_MS ? length : SHORTEST_MS) * CB_MICROS_PER_MS;
    clip->frames = clip->duration * clip->rate / CB_MICROS_PER_SECOND;
    clip->content_type = "audio/midi";
    clip->decoder = &midi_decoder;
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
