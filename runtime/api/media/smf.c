#include "api/media/smf.h"

#include <string.h>

#include "api/media/clip.h"

enum { CHUNK_HEADER_SIZE = 8, TRACK_COUNT_AT = 10, DIVISION_AT = 12, FILE_HEADER_SIZE = 14 };
enum { SYSEX = 0xf0, SYSEX_REST = 0xf7, FIRST_REAL_TIME = 0xf8, META = 0xff };
enum { USUAL_VOLUME = 100, FULL_VOLUME = 127 };
enum { META_END_OF_TRACK = 0x2f, META_TEMPO = 0x51 };

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static void note_fault(cb_smf *smf, cb_smf_track *track, const char *fault)
{
    track->has_ended = true;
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
    track->has_ended |= track->at == track->end;
    if (!track->has_ended)
        track->tick += take_number(smf, track);
}

static void take_meta_event(cb_smf *smf, cb_smf_track *track)
{
    const uint8_t type = take_byte(smf, track);
    const uint32_t size = take_number(smf, track);
    const uint8_t *data = take(smf, track, size);
    track->has_ended |= type == META_END_OF_TRACK;
    if (type == META_TEMPO && size == 3 && data && smf->follows_tempo)
        smf->micros_per_beat = (int)big_endian(data, 3);
}

static void take_sysex(cb_smf *smf, cb_smf_track *track)
{
    const uint32_t size = take_number(smf, track);
    const uint8_t *data = take(smf, track, size);
    if (data && size >= 6 && data[0] == 0x7f && data[2] == 4 && data[3] == 1) {
        smf->master_volume = data[5] & 0x7f;
        smf->volumes_to_send = CB_MIDI_CHANNELS;
    }
}

/* A sequencer that recorded from a cable may have left its clock's bytes anywhere. */
static uint8_t take_data_byte(cb_smf *smf, cb_smf_track *track)
{
    uint8_t byte;
    do
        byte = take_byte(smf, track);
    while (byte >= FIRST_REAL_TIME && byte != META);
    return byte & 0x7f;
}

/* True if the event is a message; the others are dealt with here, or mean nothing in a file. */
static bool take_event(cb_smf *smf, cb_smf_track *track, cb_midi_message *message)
{
    /* A message may leave out its status if that is the same as the last one's. */
    const bool has_status = track->at == track->end || *track->at >= 0x80;
    const uint8_t status = has_status ? take_byte(smf, track) : track->running_status;
    if (status == META) {
        take_meta_event(smf, track);
    } else if (status == SYSEX || status == SYSEX_REST) {
        take_sysex(smf, track);
    } else if (status < 0x80) {
        note_fault(smf, track, "an event is unknown");
    } else if (status < SYSEX) {
        message->bytes[0] = track->running_status = status;
        message->size =
            (status & 0xf0) == CB_MIDI_PROGRAM || (status & 0xf0) == CB_MIDI_PRESSURE ? 2 : 3;
        for (int i = 1; i < message->size; i++)
            message->bytes[i] = take_data_byte(smf, track);
        return !track->has_ended;
    }
    return false;
}

static cb_midi_message volume_of(const cb_smf *smf, int channel)
{
    const int volume = smf->channels[channel].volume * smf->master_volume / FULL_VOLUME;
    return (cb_midi_message){
        {(uint8_t)(CB_MIDI_CONTROLLER | channel), CB_MIDI_VOLUME, (uint8_t)volume}, 3};
}

/* Notes what a message does to its channel. False if it is not to be heard. */
static bool follow(cb_smf *smf, cb_midi_message *message)
{
    const int kind = message->bytes[0] & 0xf0, channel = message->bytes[0] & 15;
    const uint8_t number = message->bytes[1], *bank = smf->channels[channel].bank;
    if (kind == CB_MIDI_CONTROLLER && (number == CB_MIDI_BANK_HIGH || number == CB_MIDI_BANK_LOW)) {
        smf->channels[channel].bank[number == CB_MIDI_BANK_LOW] = message->bytes[2];
    } else if (kind == CB_MIDI_CONTROLLER && number == CB_MIDI_VOLUME) {
        smf->channels[channel].volume = message->bytes[2];
        *message = volume_of(smf, channel);
    } else if (kind == CB_MIDI_PROGRAM) {
        smf->channels[channel].is_motor = bank[0] == 0x79 && bank[1] == 6 && number == 0x7c;
    }
    return kind != CB_MIDI_NOTE_ON || !smf->channels[channel].is_motor || message->bytes[2] == 0;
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
    while (smf->volumes_to_send == 0) {
        cb_smf_track *track = earliest_track(smf);
        if (!track || cb_smf_time(smf) > CB_LONGEST_CLIP)
            return false;
        smf->scaled_time += (track->tick - smf->tick) * smf->micros_per_beat;
        smf->tick = track->tick;
        const bool is_message = take_event(smf, track, message);
        take_delay(smf, track);
        if (is_message && follow(smf, message))
            return true;
    }
    *message = volume_of(smf, --smf->volumes_to_send);
    return true;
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
        /* Film time: frames a second, negated, and ticks a frame. 29 is 30 frames in 1.001 s. */
        const int frames = 256 - division[0];
        smf->ticks_per_beat = (frames == 29 ? 30 : frames) * division[1];
        smf->micros_per_beat = frames == 29 ? 1001000 : CB_MICROS_PER_SECOND;
    }
}

bool cb_smf_open(cb_smf *smf, const uint8_t *bytes, size_t size, cb_problem *problem)
{
    if (size < FILE_HEADER_SIZE || memcmp(bytes, "MThd", 4) != 0)
        return cb_refuse(problem, "its header is damaged");
    *smf = (cb_smf){.bytes = bytes, .master_volume = FULL_VOLUME};
    for (int i = 0; i < CB_MIDI_CHANNELS; i++)
        smf->channels[i].volume = USUAL_VOLUME;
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
            *track = (cb_smf_track){.at = content, .end = next};
            take_delay(smf, track);
        }
        chunk = next;
    }
    return smf->track_count > 0 || cb_refuse(problem, "it has no track");
}
