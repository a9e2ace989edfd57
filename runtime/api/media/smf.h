/*
 * Reads a Standard MIDI File as one list of timed messages. Sonivox has a reader of its own, but it
 * rounds a tick to 1/256 ms, and when a sound ends must not depend on a library's rounding.
 */
#ifndef CB_MEDIA_SMF_H
#define CB_MEDIA_SMF_H

#include <stddef.h>
#include <stdint.h>

#include "base/log.h"

enum { CB_MOST_SMF_TRACKS = 256, CB_MIDI_CHANNELS = 16, CB_MIDI_DRUM_CHANNEL = 9 };

/* The top half of a message's first byte. The bottom half is the channel. */
enum {
    CB_MIDI_NOTE_OFF = 0x80,
    CB_MIDI_NOTE_ON = 0x90,
    CB_MIDI_CONTROLLER = 0xb0,
    CB_MIDI_PROGRAM = 0xc0,
    CB_MIDI_PRESSURE = 0xd0,
    CB_MIDI_BEND = 0xe0
};

/* The second byte of a CB_MIDI_CONTROLLER. */
enum {
    CB_MIDI_BANK_HIGH = 0,
    CB_MIDI_MODULATION = 1,
    CB_MIDI_VOLUME = 7,
    CB_MIDI_PAN = 10,
    CB_MIDI_EXPRESSION = 11,
    CB_MIDI_BANK_LOW = 32,
    CB_MIDI_PEDAL = 64,
    CB_MIDI_SOUND_OFF = 120,
    CB_MIDI_NOTES_OFF = 123
};

typedef struct {
    const uint8_t *at, *end;
    int64_t tick; /* of the event that `at` points to */
    uint8_t running_status;
    bool has_ended;
} cb_smf_track;

typedef struct {
    const uint8_t *bytes;
    cb_smf_track tracks[CB_MOST_SMF_TRACKS];
    int track_count;
    int ticks_per_beat, micros_per_beat;
    bool follows_tempo;
    int64_t tick, scaled_time; /* the latter in microseconds, times ticks_per_beat */
    const char *fault;         /* why a track first ended before its time, or NULL */
    size_t fault_offset;
    struct {
        uint8_t volume, bank[2];
        bool is_motor; /* SP-MIDI's instrument for vibration */
    } channels[CB_MIDI_CHANNELS];
    int master_volume, volumes_to_send;
} cb_smf;

/* A message to one of the sixteen channels. */
typedef struct {
    uint8_t bytes[3];
    int size;
} cb_midi_message;

/* Starts reading `bytes`, which must outlive `smf`. */
bool cb_smf_open(cb_smf *smf, const uint8_t *bytes, size_t size, cb_problem *problem);

/*
 * Moves on to the next message. False at the end of the last track, or past the longest time. A
 * fault ends only its own track. The master volume comes as the volumes of all channels.
 */
bool cb_smf_next(cb_smf *smf, cb_midi_message *message);

/* The time of that message, or of the end, in microseconds. */
int64_t cb_smf_time(const cb_smf *smf);

#endif
