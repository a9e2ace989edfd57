#include "api/media/smf.h"

#include <string.h>

#include "api/media/clip.h"

enum { CHUNK_HEADER_SIZE = 8, TRACK_COUNT_AT = 10, DIVISION_AT = 12, FILE_HEADER_SIZE = 14 };
enum { PROGRAM = 0xc0, PRESSURE = 0xd0, SYSEX = 0xf0, SYSEX_REST = 0xf7, META = 0xff };
enum { META_END_OF_TRACK = 0x2f, META_TEMPO = 0x51 };

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static void note_fault(cb_smf *smf, const cb_smf_track *track, const char *fault)
{
    if (smf->fault)
        return;
    smf->fault = fault;
    smf->fault_offset = (size_t)(track->at - smf->bytes);
}

/* Steps over `count` bytes and returns them; NULL if the track has too few. */
static const uint8_t *take(cb_smf *smf, cb_smf_track *track, uint32_t count)
{
    if (count > (size_t)(track->end - track->at)) {
        note_fault(smf, track, "a track is cut short");
        return NULL;
    }
    track->at += count;
    return track->at - count;
}

static uint8_t take_byte(cb_smf *smf, cb_smf_track *track)
{
    const uint8_t *byte = take(smf, track, 1);
    return byte ? *byte : 0;
}

/* Seven bits a byte, with the top bit set in all but the last. */
static uint32_t take_number(cb_smf *smf, cb_smf_track *track)
{
    uint32_t number = 0;
    for (int i = 0; i < 4; i++) {
        const uint8_t byte = take_byte(smf, track);
        number = number << 7 | (byte & 0x7f);
        if (byte < 0x80)
            return number;
    }
    note_fault(smf, track, "a number is too long");
    return 0;
}

static void take_delay(cb_smf *smf, cb_smf_track *track)
{
    track->has_ended |= track->at == track->end && !track->is_cut_short;
    if (!track->has_ended)
        track->tick += take_number(smf, track);
}

static void take_meta_event(cb_smf *smf, cb_smf_track *track)
{
    const uint8_t type = take_byte(smf, track);
    const uint32_t size = take_number(smf, track);
    const uint8_t *data = take(smf, track, size);
    track->has_ended = type == META_END_OF_TRACK;
    if (type == META_TEMPO && size == 3 && data && smf->follows_tempo)
        smf->micros_per_beat = (int)big_endian(data, 3);
}

/* True if the event is a message; the others are dealt with here. */
static bool take_event(cb_smf *smf, cb_smf_track *track, cb_midi_message *message)
{
    /* A message may leave out its status if that is the same as the last one's. */
    const bool has_status = track->at == track->end || *track->at >= 0x80;
    const uint8_t status = has_status ? take_byte(smf, track) : track->running_status;
    if (status == META) {
        take_meta_event(smf, track);
    } else if (status == SYSEX || status == SYSEX_REST) {
        take(smf, track, take_number(smf, track));
    } else if (status < 0x80 || status > SYSEX) {
        note_fault(smf, track, "an event is unknown");
    } else {
        message->bytes[0] = track->running_status = status;
        message->size = (status & 0xf0) == PROGRAM || (status & 0xf0) == PRESSURE ? 2 : 3;
        for (int i = 1; i < message->size; i++)
            message->bytes[i] = take_byte(smf, track) & 0x7f;
        return true;
    }
    return false;
}

static cb_smf_track *earliest_track(cb_smf *smf)
{
    cb_smf_track *earliest = NULL;
    for (cb_smf_track *track = smf->tracks; track < smf->tracks + smf->track_count; track++)
        if (!track->has_ended && (!earliest || track->tick < earliest->tick))
            earliest = track;
    return earliest;
}

bool cb_smf_next(cb_smf *smf, cb_midi_message *message)
{
    for (cb_smf_track *track; !smf->fault && (track = earliest_track(smf)) != NULL;) {
        smf->scaled_time += (track->tick - smf->tick) * smf->micros_per_beat;
        smf->tick = track->tick;
        if (cb_smf_time(smf) > CB_LONGEST_CLIP)
            note_fault(smf, track, "it runs past the longest time allowed");
        const bool is_message = take_event(smf, track, message);
        take_delay(smf, track);
        if (is_message && !smf->fault)
            return true;
    }
    return false;
}

int64_t cb_smf_time(const cb_smf *smf)
{
    return smf->scaled_time / smf->ticks_per_beat;
}

static void read_division(cb_smf *smf, const uint8_t *division)
{
    smf->follows_tempo = division[0] < 0x80;
    if (smf->follows_tempo) {
        smf->ticks_per_beat = (int)big_endian(division, 2);
        smf->micros_per_beat = CB_MICROS_PER_SECOND / 2;
    } else {
        /* Film time: frames a second, negated, and ticks a frame. */
        smf->ticks_per_beat = (256 - division[0]) * division[1];
        smf->micros_per_beat = CB_MICROS_PER_SECOND;
    }
}

bool cb_smf_open(cb_smf *smf, const uint8_t *bytes, size_t size, cb_problem *problem)
{
    if (size < FILE_HEADER_SIZE || memcmp(bytes, "MThd", 4) != 0)
        return cb_refuse(problem, "its header is damaged");
    *smf = (cb_smf){.bytes = bytes};
    read_division(smf, bytes + DIVISION_AT);
    if (smf->ticks_per_beat == 0)
        return cb_refuse(problem, "it has no ticks to a beat");
    const int claimed_tracks = (int)big_endian(bytes + TRACK_COUNT_AT, 2);
    if (claimed_tracks > CB_MOST_SMF_TRACKS)
        return cb_refuse(problem, "it has over %d tracks", CB_MOST_SMF_TRACKS);

    const uint8_t *chunk = bytes, *end = bytes + size;
    while (end - chunk >= CHUNK_HEADER_SIZE && smf->track_count < claimed_tracks) {
        const uint8_t *content = chunk + CHUNK_HEADER_SIZE;
        const uint32_t claimed_size = big_endian(chunk + 4, 4);
        const bool is_cut_short = claimed_size > (size_t)(end - content);
        const uint8_t *next = is_cut_short ? end : content + claimed_size;
        if (memcmp(chunk, "MTrk", 4) == 0) {
            cb_smf_track *track = &smf->tracks[smf->track_count++];
            *track = (cb_smf_track){.at = content, .end = next, .is_cut_short = is_cut_short};
            take_delay(smf, track);
        }
        chunk = next;
    }
    return smf->track_count > 0 || cb_refuse(problem, "it has no track");
}
