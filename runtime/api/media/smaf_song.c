/* The notes become a MIDI file, and the recorded sounds one row of samples that is laid over it. */
#include "api/media/smaf_song.h"

#include <stdlib.h>
#include <string.h>

#include "api/media/smf.h"
#include "base/geometry.h"

/* Far above what a phone could hold. */
enum { MOST_EVENTS = 200000, LONGEST_MS = 3600000, LONGEST_WAVES_MS = 120000 };

void cb_smaf_add(cb_smaf_song *song, cb_smaf_event event)
{
    if (song->count == song->capacity && song->count < MOST_EVENTS) {
        const int capacity = (int)cb_min(2 * song->count + 256, MOST_EVENTS);
        cb_smaf_event *events = realloc(song->events, (size_t)capacity * sizeof *events);
        song->events = events ? events : song->events;
        song->capacity = events ? capacity : song->capacity;
    }
    song->is_too_large |= song->count == song->capacity;
    if (song->is_too_large)
        return;
    event.order = song->count;
    song->events[song->count++] = event;
    song->end = cb_max(song->end, event.time + event.wave_length);
    song->has_notes |= (event.midi[0] & 0xf0) == CB_MIDI_NOTE_ON;
}

static int compare_events(const void *left, const void *right)
{
    const cb_smaf_event *a = left, *b = right;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : a->order - b->order;
}

/* Notes */

static uint8_t *put_delay(uint8_t *out, int64_t ticks)
{
    for (int shift = 21; shift > 0; shift -= 7)
        if (ticks >> shift)
            *out++ = (uint8_t)(0x80 | ticks >> shift);
    *out++ = ticks & 0x7f;
    return out;
}

static bool load_notes(const cb_smaf_song *song, cb_clip *clip, cb_problem *problem)
{
    /* One track, at 500 ticks to the default beat of half a second. */
    static const char head[] = "MThd\0\0\0\6\0\0\0\1\1\xf4MTrk\0\0\0";
    uint8_t *file = cb_alloc_bytes(clip, sizeof head + 7 * ((size_t)song->count + 1));
    if (!file)
        return cb_refuse(problem, "out of memory");
    uint8_t *const track = (uint8_t *)memcpy(file, head, sizeof head) + sizeof head;
    uint8_t *out = track;
    int64_t time = 0;
    for (const cb_smaf_event *event = song->events; event < song->events + song->count; event++) {
        const size_t size = (event->midi[0] & 0xf0) == CB_MIDI_PROGRAM ? 2 : 3;
        if (event->wave.bytes)
            continue;
        out = (uint8_t *)memcpy(put_delay(out, event->time - time), event->midi, size) + size;
        time = event->time;
    }
    out = (uint8_t *)memcpy(put_delay(out, song->end - time), "\xff\x2f", 3) + 3;
    for (int i = 0; i < 4; i++)
        track[-1 - i] = (uint8_t)((out - track) >> 8 * i);
    clip->bytes = file;
    clip->size = (size_t)(out - file);
    return cb_midi_format.load(clip, problem);
}

/* Recorded sounds */

typedef struct {
    const cb_smaf_wave *wave;
    size_t frame;
    int level, step; /* of the ADPCM decoder */
} wave_reader;

/* Yamaha's ADPCM: four bits a sample, of a step that grows and shrinks with the sound. */
static int next_adpcm(wave_reader *reader, int code)
{
    static const int growth[8] = {230, 230, 230, 230, 307, 409, 512, 614};
    const int change = reader->step * (2 * (code & 7) + 1) / 8;
    reader->level = cb_clamp(reader->level + (code & 8 ? -change : change), INT16_MIN, INT16_MAX);
    reader->step = cb_clamp(reader->step * growth[code & 7] / 256, 127, 24576);
    return reader->level;
}

/* Reads the left channel only. False at the end. */
static bool next_sample(wave_reader *reader, int *sample)
{
    const cb_smaf_wave *wave = reader->wave;
    const size_t index = reader->frame++ * (size_t)wave->channels;
    const size_t at =
        wave->coding == CB_WAVE_ADPCM ? index / 2 : index * (size_t)wave->sample_bytes;
    if (at + (size_t)wave->sample_bytes > wave->size)
        return false;
    const int high = wave->bytes[at] ^ (wave->coding == CB_WAVE_SIGNED ? 0x80 : 0);
    *sample = wave->coding == CB_WAVE_ADPCM
                  ? next_adpcm(reader, wave->bytes[at] >> index % 2 * 4 & 15)
                  : (high - 128) * 256 + (wave->sample_bytes == 2 ? wave->bytes[at + 1] : 0);
    return true;
}

static void render(const cb_smaf_wave *wave, int16_t *samples, int64_t count, int rate)
{
    wave_reader reader = {wave, .step = 127};
    int before = 0, after = 0, place = rate;
    for (int64_t i = 0; i < count; i++, place += wave->rate) {
        for (; place >= rate; place -= rate) {
            before = after;
            if (!next_sample(&reader, &after))
                return;
        }
        samples[i] = (int16_t)(before + (int64_t)(after - before) * place / rate);
    }
}

/* The chips had one voice for these, so each ends where the next begins. */
static bool load_waves(const cb_smaf_song *song, cb_clip *clip, cb_problem *problem)
{
    int64_t end = -1;
    for (int i = song->count - 1; i >= 0; i--) {
        const cb_smaf_event *event = &song->events[i];
        if (!event->wave.bytes || event->time >= LONGEST_WAVES_MS)
            continue;
        const int64_t first = event->time * clip->rate / 1000;
        const int64_t own_end =
            cb_min(event->time + event->wave_length, LONGEST_WAVES_MS) * clip->rate / 1000;
        if (end < 0) {
            end = clip->overlay_frames = own_end;
            if (!(clip->overlay = cb_alloc_bytes(clip, 2 * (size_t)end + 2)))
                return cb_refuse(problem, "out of memory");
            memset(clip->overlay, 0, 2 * (size_t)end);
        }
        render(&event->wave, clip->overlay + first, cb_min(end, own_end) - first, clip->rate);
        end = first;
    }
    return true;
}

static bool load_song(cb_smaf_song *song, cb_clip *clip, cb_problem *problem)
{
    if (song->is_too_large || song->end > LONGEST_MS)
        return cb_refuse(problem, "it has over %d events, or lasts over an hour", MOST_EVENTS);
    int rate = 0;
    for (int i = 0; i < song->count; i++)
        rate = (int)cb_max(rate, song->events[i].wave.rate);
    if (!song->has_notes && rate == 0)
        return cb_refuse(problem, "it has neither notes nor recorded sound");
    qsort(song->events, (size_t)song->count, sizeof *song->events, compare_events);
    if (!song->has_notes)
        cb_clip_make_silent(clip, rate, song->end);
    const bool is_loaded =
        (!song->has_notes || load_notes(song, clip, problem)) && load_waves(song, clip, problem);
    clip->content_type = CB_SMAF_CONTENT_TYPE;
    return is_loaded;
}

bool cb_smaf_finish(cb_smaf_song *song, cb_clip *clip, cb_problem *problem)
{
    const bool is_loaded = load_song(song, clip, problem);
    free(song->events);
    return is_loaded;
}
