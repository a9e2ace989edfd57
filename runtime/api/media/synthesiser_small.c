/*
 * A synthesiser for the songs that an export could not find beforehand. A note is one sine that
 * bends the phase of another, with one timbre for each of General MIDI's sixteen families. A drum
 * is a falling sine and some noise. All sums are in integers, so every target sounds the same.
 */
#include "api/media/synthesiser.h"

#include <stdlib.h>

#include "api/media/score.h"
#include "api/media/sine.h"
#include "base/geometry.h"

enum { RATE = 22050, BLOCK_FRAMES = 128, VOICES = 32 };
enum { FULL = 1 << 15, FAINTEST = 32, PEAK = 5500, RELEASE_MS = 60, WAVE_BITS = 10 };

typedef struct {
    int ratio, depth; /* of the bending sine: its pitch in halves of the note's, and its reach */
    int attack_ms, decay_ms;
    int sustain, noise; /* out of 100 */
} timbre;

static const timbre families[] = {
    {2, 22, 0, 700, 0, 0},    /* piano */
    {7, 14, 0, 350, 0, 0},    /* bells */
    {4, 14, 5, 100, 85, 0},   /* organ */
    {6, 18, 0, 500, 0, 0},    /* guitar */
    {2, 26, 0, 400, 30, 0},   /* bass */
    {2, 30, 40, 300, 80, 0},  /* strings */
    {2, 24, 70, 300, 80, 0},  /* ensemble */
    {2, 42, 20, 200, 75, 0},  /* brass */
    {4, 26, 15, 200, 80, 0},  /* reed */
    {2, 6, 25, 200, 85, 2},   /* pipe */
    {4, 34, 0, 200, 75, 0},   /* lead */
    {2, 14, 150, 500, 75, 0}, /* pad */
    {3, 18, 30, 700, 40, 0},  /* effects */
    {6, 28, 0, 350, 0, 0},    /* plucked */
    {5, 24, 0, 120, 0, 10},   /* struck */
    {3, 40, 20, 300, 0, 70},  /* noises */
};
static const timbre kick = {0, 0, 0, 70, 0, 3}, snare = {3, 20, 0, 60, 0, 65},
                    hat = {0, 0, 0, 25, 0, 100}, cymbal = {0, 0, 0, 250, 0, 100},
                    block_of_wood = {3, 15, 0, 40, 0, 15};

typedef struct {
    const timbre *timbre; /* NULL while it is silent */
    int channel, note, velocity;
    uint32_t phase, bending_phase, step;
    int level, left, right; /* the last two are its gains at the end of the previous block */
    bool has_peaked, is_held;
} voice;

typedef struct {
    int program, volume, expression, pan;
    int bend; /* -8192 to 8191, for two semitones each way */
    bool has_pedal;
} channel;

struct cb_synthesiser {
    voice voices[VOICES];
    channel channels[CB_MIDI_CHANNELS];
    uint32_t noise;
    int16_t wave[1 << WAVE_BITS];
};

cb_synthesiser_output cb_synthesiser_describe(void)
{
    return (cb_synthesiser_output){RATE, 2, BLOCK_FRAMES};
}

cb_synthesiser *cb_synthesiser_open(void)
{
    cb_synthesiser *synthesiser = calloc(1, sizeof *synthesiser);
    if (!synthesiser)
        return NULL;
    for (int i = 0; i < CB_MIDI_CHANNELS; i++)
        synthesiser->channels[i] = (channel){.volume = 100, .expression = 127, .pan = 64};
    for (uint32_t i = 0; i < 1 << WAVE_BITS; i++)
        synthesiser->wave[i] = (int16_t)(cb_sine(i << (32 - WAVE_BITS)) * 32000 / CB_SINE_ONE);
    return synthesiser;
}

void cb_synthesiser_close(cb_synthesiser *synthesiser)
{
    free(synthesiser);
}

static const timbre *drum_for(int note)
{
    /* From note 35: k for a kick or a tom, s for a snare, h for a hat and c for a cymbal. */
    static const char kit[] = "kk-ssskhkhkckkckccchc-c-c---------hh";
    const int kind = note >= 35 && note - 35 < CB_COUNT(kit) ? kit[note - 35] : '-';
    if (kind == 'k' || kind == 's')
        return kind == 'k' ? &kick : &snare;
    return kind == 'h' ? &hat : kind == 'c' ? &cymbal : &block_of_wood;
}

/* With no voice to spare, the faintest one gives way. */
static void strike(cb_synthesiser *synthesiser, int number, int note, int velocity)
{
    voice *chosen = synthesiser->voices;
    for (voice *each = chosen; each < synthesiser->voices + VOICES && chosen->timbre; each++)
        if (!each->timbre ||
            (each->has_peaked && (!chosen->has_peaked || each->level < chosen->level)))
            chosen = each;
    const bool is_drum = number == CB_MIDI_DRUM_CHANNEL;
    const int64_t millihertz = cb_note_millihertz(is_drum ? (int)cb_min(note + 10, 127) : note);
    *chosen = (voice){
        is_drum ? drum_for(note) : &families[synthesiser->channels[number].program / 8],
        number,
        note,
        velocity,
        .step = (uint32_t)((millihertz << 32) / (RATE * INT64_C(1000))),
        .is_held = true,
    };
}

/* A negative note stands for all. */
static void let_go(cb_synthesiser *synthesiser, int number, int note)
{
    for (voice *each = synthesiser->voices; each < synthesiser->voices + VOICES; each++)
        if (each->channel == number && (note < 0 || each->note == note))
            each->is_held = false;
}

void cb_synthesiser_send(cb_synthesiser *synthesiser, cb_midi_message message)
{
    const int kind = message.bytes[0] & 0xf0, number = message.bytes[0] % CB_MIDI_CHANNELS;
    const int first = message.bytes[1] & 0x7f, second = message.bytes[2] & 0x7f;
    channel *settings = &synthesiser->channels[number];
    if (kind == CB_MIDI_NOTE_ON && second > 0)
        strike(synthesiser, number, first, second);
    else if (kind == CB_MIDI_NOTE_ON || kind == CB_MIDI_NOTE_OFF)
        let_go(synthesiser, number, first);
    else if (kind == CB_MIDI_PROGRAM)
        settings->program = first;
    else if (kind == CB_MIDI_BEND)
        settings->bend = (second << 7 | first) - 8192;
    else if (kind == CB_MIDI_CONTROLLER && first == CB_MIDI_VOLUME)
        settings->volume = second;
    else if (kind == CB_MIDI_CONTROLLER && first == CB_MIDI_EXPRESSION)
        settings->expression = second;
    else if (kind == CB_MIDI_CONTROLLER && first == CB_MIDI_PAN)
        settings->pan = second;
    else if (kind == CB_MIDI_CONTROLLER && first == CB_MIDI_PEDAL)
        settings->has_pedal = second >= 64;
    else if (kind == CB_MIDI_CONTROLLER &&
             (first == CB_MIDI_SOUND_OFF || first == CB_MIDI_NOTES_OFF))
        let_go(synthesiser, number, -1);
}

/* The part of `whole` that one block is of so many milliseconds. */
static int share(int whole, int milliseconds)
{
    return whole * BLOCK_FRAMES / (int)cb_max(milliseconds * RATE / 1000, BLOCK_FRAMES);
}

static void move_envelope(voice *note, const channel *settings)
{
    const timbre *sound = note->timbre;
    if (!note->has_peaked) {
        note->level = (int)cb_min(note->level + share(FULL, sound->attack_ms), FULL);
        note->has_peaked = note->level == FULL || !note->is_held;
    } else if (note->is_held || settings->has_pedal || note->channel == CB_MIDI_DRUM_CHANNEL) {
        const int excess = note->level - FULL * sound->sustain / 100;
        note->level -= excess > 0 ? share(excess, sound->decay_ms) + 1 : 0;
    } else {
        note->level -= share(note->level, RELEASE_MS) + 1;
    }
    if (sound == &kick)
        note->step -= note->step / 24;
}

static void add_voice(cb_synthesiser *synthesiser, voice *note, int32_t *mix)
{
    const channel *settings = &synthesiser->channels[note->channel];
    const timbre *sound = note->timbre;
    move_envelope(note, settings);
    const int64_t loudness = note->velocity * settings->volume * settings->expression / 127 / 127;
    const int gain = (int)(loudness * loudness * note->level * PEAK / 127 / 127 / FULL);
    const int left = gain * (int)cb_min(127 - settings->pan, 63) / 63;
    const int right = gain * (int)cb_min(settings->pan, 64) / 64;
    /* Two semitones up is 12.2% faster, and two down is 10.9% slower. */
    const int64_t bend = settings->bend * (settings->bend > 0 ? 1225 : 1091);
    const uint32_t step = (uint32_t)(note->step + note->step * bend / (8192 * INT64_C(10000)));
    /* A note grows duller as it fades. */
    const int reach = sound->depth * (FULL + 2 * note->level) / 75;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        note->phase += step;
        note->bending_phase += step / 2 * (uint32_t)sound->ratio;
        synthesiser->noise = synthesiser->noise * 1664525 + 1013904223;
        const int bending = synthesiser->wave[note->bending_phase >> (32 - WAVE_BITS)];
        const uint32_t phase = note->phase + (uint32_t)bending * (uint32_t)reach;
        const int tone = synthesiser->wave[phase >> (32 - WAVE_BITS)];
        const int hiss = (int)(synthesiser->noise >> 17) - FULL / 2;
        const int sample = (tone * (100 - sound->noise) + hiss * sound->noise) / 100;
        mix[2 * i] += sample * (note->left + (left - note->left) * i / BLOCK_FRAMES) / FULL;
        mix[2 * i + 1] += sample * (note->right + (right - note->right) * i / BLOCK_FRAMES) / FULL;
    }
    note->left = left;
    note->right = right;
    if (note->has_peaked && note->level < FAINTEST)
        note->timbre = NULL;
}

bool cb_synthesiser_render(cb_synthesiser *synthesiser, int16_t *block)
{
    int32_t mix[2 * BLOCK_FRAMES] = {0};
    for (voice *each = synthesiser->voices; each < synthesiser->voices + VOICES; each++)
        if (each->timbre)
            add_voice(synthesiser, each, mix);
    for (int i = 0; i < CB_COUNT(mix); i++)
        block[i] = (int16_t)cb_clamp(mix[i], INT16_MIN, INT16_MAX);
    return true;
}
