/*
 * Yamaha's SMAF (.mmf), the sound of Samsung's and LG's phones. A file has tracks of notes, in an
 * early form for four channels or a later one much like MIDI, and tracks of recorded sounds. Its
 * own FM voices are passed over: the General MIDI instrument of the same number plays instead.
 */
#include <stdlib.h>
#include <string.h>

#include "api/media/smaf_song.h"
#include "api/media/smf.h"
#include "base/geometry.h"

enum { EARLY_FORM, PACKED_FORM, LATER_FORM };
enum { DRUM_BANK = 0x7d, WAVE_COUNT = 64 };
enum { MOST_UNPACKED_BYTES = 1 << 20 };

/* Past its end it gives zeros, so a file that is cut short plays as far as it goes. */
typedef struct {
    const uint8_t *at, *end;
} cursor;

typedef struct {
    int program, octave_shift, volume, velocity;
    bool is_drums;
} channel;

typedef struct {
    cb_smaf_song *song;
    int form, delay_unit, gate_unit; /* the units in milliseconds */
    bool is_recorded;                /* its notes are the numbers of waves */
    int first_channel;
    channel channels[CB_MIDI_CHANNELS];
    cb_smaf_wave waves[WAVE_COUNT];
    int64_t time;
} track;

static int take_byte(cursor *in)
{
    return in->at < in->end ? *in->at++ : 0;
}

static size_t take_number(cursor *in, int count)
{
    size_t number = 0;
    while (count-- > 0)
        number = number << 8 | (size_t)take_byte(in);
    return number;
}

static cursor take_bytes(cursor *in, size_t size)
{
    const uint8_t *start = in->at;
    in->at += size < (size_t)(in->end - start) ? size : (size_t)(in->end - start);
    return (cursor){start, in->at};
}

/* A chunk has four bytes of name, of which the last may be a number, and four of size. */
static const uint8_t *take_chunk(cursor *in, cursor *content)
{
    if (in->end - in->at < 8)
        return NULL;
    const uint8_t *name = take_bytes(in, 4).at;
    *content = take_bytes(in, take_number(in, 4));
    return name;
}

static int64_t take_time(const track *t, cursor *in)
{
    int byte = take_byte(in);
    int64_t time = byte & 0x7f;
    if (t->form == EARLY_FORM)
        return byte < 0x80 ? time : 128 + (time << 7 | (take_byte(in) & 0x7f));
    for (int i = 1; i < 4 && byte >= 0x80; i++)
        time = time << 7 | ((byte = take_byte(in)) & 0x7f);
    return time;
}

/* Events */

/* Any channel may have drums or an instrument, while MIDI keeps one channel for drums. */
static int midi_channel(const track *t, int number)
{
    const int place = (t->first_channel + number) % CB_MIDI_CHANNELS;
    if (t->channels[number].is_drums)
        return CB_MIDI_DRUM_CHANNEL;
    return place == CB_MIDI_DRUM_CHANNEL ? CB_MIDI_CHANNELS - 1 : place;
}

static void send(const track *t, int64_t delay, int kind, int number, int first, int second)
{
    const uint8_t status = (uint8_t)(kind | midi_channel(t, number));
    cb_smaf_add(t->song,
                (cb_smaf_event){t->time + delay, .midi = {status, first & 0x7f, second & 0x7f}});
}

/* The drums of all channels share one, so each has its volume put into its notes. */
static void control(track *t, int number, int controller, int value)
{
    if (controller == CB_MIDI_VOLUME)
        t->channels[number].volume = value & 0x7f;
    if (!t->channels[number].is_drums && !t->is_recorded)
        send(t, 0, CB_MIDI_CONTROLLER, number, controller, value);
}

static void set_program(track *t, int number, int program)
{
    t->channels[number].program = program;
    if (!t->channels[number].is_drums && !t->is_recorded)
        send(t, 0, CB_MIDI_PROGRAM, number, program, 0);
}

static void play_note(const track *t, int number, int note, int velocity, int64_t length)
{
    const channel *c = &t->channels[number];
    if (c->is_drums)
        velocity = velocity * c->volume / 127;
    if (note < 0 || note > 127 || length == 0)
        return;
    send(t, 0, CB_MIDI_NOTE_ON, number, note, velocity);
    send(t, length, CB_MIDI_NOTE_OFF, number, note, 0);
}

static void play_wave(const track *t, int number, int64_t length)
{
    if (t->waves[number].bytes)
        cb_smaf_add(t->song,
                    (cb_smaf_event){t->time, .wave = t->waves[number], .wave_length = length});
}

static void take_early_setting(track *t, cursor *in, int code)
{
    enum { SHORT_EXPRESSION, SHORT_BEND, SHORT_MODULATION, LONG };
    enum { SET_PROGRAM, SET_BANK, SET_OCTAVE, SET_MODULATION, SET_BEND };
    const int number = code >> 6, kind = code >> 4 & 3, what = code & 15;
    const int value = kind == LONG ? take_byte(in) : cb_clamp(8 * what, 0, 127);
    if (kind == SHORT_EXPRESSION)
        control(t, number, CB_MIDI_EXPRESSION, what <= 1 ? 0 : cb_clamp(value + 15, 0, 127));
    else if (kind == SHORT_BEND || (kind == LONG && what == SET_BEND))
        send(t, 0, CB_MIDI_BEND, number, 0, value);
    else if (kind == SHORT_MODULATION || what == SET_MODULATION)
        control(t, number, CB_MIDI_MODULATION, kind == LONG ? value : cb_clamp(value - 8, 0, 127));
    else if (what == SET_PROGRAM)
        set_program(t, number, value);
    else if (what == SET_BANK)
        t->channels[number].is_drums = value >= 0x80;
    else if (what == SET_OCTAVE)
        t->channels[number].octave_shift = value >= 0x80 ? 0x80 - value : value;
    else if (what == CB_MIDI_VOLUME || what == CB_MIDI_PAN || what == CB_MIDI_EXPRESSION)
        control(t, number, what, value);
}

/* Each of these two returns false at the end of the track. */

static bool take_early_event(track *t, cursor *in)
{
    enum { LOWEST_C = 36, VELOCITY = 100 };
    const int first = take_byte(in);
    if (first == 0) {
        const int code = take_byte(in);
        if (code == 0)
            return false;
        take_early_setting(t, in, code);
    } else if (first == 0xff) {
        if (take_byte(in) != 0)
            take_bytes(in, (size_t)take_byte(in));
    } else {
        const channel *c = &t->channels[first >> 6];
        const int note = LOWEST_C + 12 * ((first >> 4 & 3) + c->octave_shift) + (first & 15);
        const int64_t length = take_time(t, in) * t->gate_unit;
        if (t->is_recorded)
            play_wave(t, first % WAVE_COUNT, length);
        else
            play_note(t, first >> 6, c->is_drums ? c->program : note, VELOCITY, length);
    }
    return true;
}

static void take_later_note(track *t, cursor *in, int status)
{
    channel *c = &t->channels[status & 15];
    const int note = take_byte(in) & 0x7f;
    if (status >= CB_MIDI_NOTE_ON)
        c->velocity = take_byte(in) & 0x7f;
    const int64_t length = take_time(t, in) * t->gate_unit;
    /* The keys on either side of the drums play waves. */
    if (c->is_drums && (note <= 12 || note >= 92))
        play_wave(t, note <= 12 ? note + 1 : note - 78, length);
    else
        play_note(t, status & 15, note, c->velocity, length);
}

static bool take_later_event(track *t, cursor *in)
{
    const int status = take_byte(in), kind = status & 0xf0, number = status & 15;
    if (status < CB_MIDI_NOTE_OFF)
        return false;
    if (status == 0xff)
        return take_byte(in) == 0;
    if (kind == 0xf0) {
        take_bytes(in, (size_t)take_time(t, in));
    } else if (kind <= CB_MIDI_NOTE_ON) {
        take_later_note(t, in, status);
    } else {
        const int first = take_byte(in);
        const int second = kind == CB_MIDI_PROGRAM || kind == CB_MIDI_PRESSURE ? 0 : take_byte(in);
        if (kind == CB_MIDI_PROGRAM)
            set_program(t, number, first);
        else if (kind == CB_MIDI_BEND)
            send(t, 0, CB_MIDI_BEND, number, first, second);
        else if (kind == CB_MIDI_CONTROLLER && first == CB_MIDI_BANK_HIGH)
            t->channels[number].is_drums =
                second == DRUM_BANK || (!second && number == CB_MIDI_DRUM_CHANNEL);
        else if (kind == CB_MIDI_CONTROLLER && first != CB_MIDI_BANK_LOW)
            control(t, number, first, second);
    }
    return true;
}

static void play_sequence(track *t, cursor in)
{
    for (bool goes_on = true; goes_on && in.at < in.end;) {
        t->time += take_time(t, &in) * t->delay_unit;
        goes_on = t->form == EARLY_FORM ? take_early_event(t, &in) : take_later_event(t, &in);
    }
    t->song->end = cb_max(t->song->end, t->time);
}

/* The packed form: a size, a Huffman tree, and the later form in its codes. */

typedef struct {
    cursor in;
    int byte, bits_left;
    int branches[256][2], count; /* a branch is a byte, or 256 plus the place of another pair */
} unpacker;

static int take_bits(unpacker *u, int count)
{
    int value = 0;
    for (; count > 0; count--) {
        if (u->bits_left == 0)
            u->byte = take_byte(&u->in);
        u->bits_left = (u->bits_left + 7) % 8;
        value = value << 1 | (u->byte >> u->bits_left & 1);
    }
    return value;
}

static int take_tree(unpacker *u)
{
    if (!take_bits(u, 1) || u->count == CB_COUNT(u->branches))
        return take_bits(u, 8);
    const int place = u->count++;
    for (int side = 0; side < 2; side++)
        u->branches[place][side] = take_tree(u);
    return 256 + place;
}

static void play_packed_sequence(track *t, cursor in)
{
    const size_t claimed = take_number(&in, 4);
    const size_t most = claimed < MOST_UNPACKED_BYTES ? claimed : MOST_UNPACKED_BYTES;
    unpacker u = {.in = in};
    const int root = take_tree(&u);
    uint8_t *bytes = root >= 256 ? malloc(most + 1) : NULL;
    size_t size = 0;
    while (bytes && size < most && (u.in.at < u.in.end || u.bits_left > 0)) {
        int branch = root;
        while (branch >= 256)
            branch = u.branches[branch - 256][take_bits(&u, 1)];
        bytes[size++] = (uint8_t)branch;
    }
    if (bytes)
        play_sequence(t, (cursor){bytes, bytes + size});
    free(bytes);
}

/* Tracks */

static int take_unit(cursor *in)
{
    static const int units[] = {1, 2, 4, 5};
    const int code = take_byte(in);
    return units[code & 3] * (code & 0x10 ? 10 : 1);
}

static void keep_wave(track *t, int number, cb_smaf_wave wave, cursor bytes)
{
    wave.bytes = bytes.at;
    wave.size = (size_t)(bytes.end - bytes.at);
    if (wave.rate >= 1000 && wave.coding <= CB_WAVE_ADPCM)
        t->waves[number % WAVE_COUNT] = wave;
}

/* In a track of notes, each wave says for itself how it is coded. */
static void read_waves(track *t, cursor in)
{
    cursor content;
    for (const uint8_t *name; (name = take_chunk(&in, &content));) {
        const int type = take_byte(&content);
        const cb_smaf_wave wave = {.coding = (cb_wave_coding)(type >> 4 & 7),
                                   .rate = (int)take_number(&content, 2),
                                   .channels = 1 + (type >> 7),
                                   .sample_bytes = (type & 15) == 3 ? 2 : 1};
        if (memcmp(name, "Mwa", 3) == 0)
            keep_wave(t, name[3], wave, content);
    }
}

/* In a recorded track, the header says it for all. */
static cb_smaf_wave take_wave_type(cursor *in)
{
    static const int rates[16] = {4000, 8000, 11025, 22050, 44100};
    const int type = take_byte(in), bits = take_byte(in) >> 4, coding = type >> 4 & 7;
    return (cb_smaf_wave){.coding = coding == 1 ? CB_WAVE_ADPCM : CB_WAVE_SIGNED,
                          .rate = coding <= 1 ? rates[type & 15] : 0,
                          .channels = 1 + (type >> 7),
                          .sample_bytes = bits == 3 ? 2 : 1};
}

static void read_track(track *t, cursor in)
{
    t->form = take_byte(&in);
    take_byte(&in);
    const cb_smaf_wave wave_type = t->is_recorded ? take_wave_type(&in) : (cb_smaf_wave){0};
    t->delay_unit = take_unit(&in);
    t->gate_unit = take_unit(&in);
    take_bytes(&in, t->is_recorded ? 0 : t->form == EARLY_FORM ? 2 : CB_MIDI_CHANNELS);
    if (t->form != EARLY_FORM)
        t->first_channel = 0;
    for (int i = 0; i < CB_MIDI_CHANNELS; i++)
        t->channels[i] =
            (channel){.volume = 100, .velocity = 64, .is_drums = i == CB_MIDI_DRUM_CHANNEL};

    cursor content, sequence = {in.end, in.end};
    for (const uint8_t *name; (name = take_chunk(&in, &content));) {
        if (memcmp(name + 1, "tsq", 3) == 0)
            sequence = content;
        else if (memcmp(name, "Mtsp", 4) == 0)
            read_waves(t, content);
        else if (memcmp(name, "Awa", 3) == 0)
            keep_wave(t, name[3], wave_type, content);
    }
    if (t->form == PACKED_FORM)
        play_packed_sequence(t, sequence);
    else if (t->form <= LATER_FORM)
        play_sequence(t, sequence);
}

static bool load_smaf(cb_clip *clip, cb_problem *problem)
{
    cb_smaf_song song = {0};
    cursor in = {clip->bytes + 8, clip->bytes + clip->size}, content;
    int note_tracks = 0;
    for (const uint8_t *name; (name = take_chunk(&in, &content));) {
        if (memcmp(name, "MTR", 3) == 0)
            read_track(&(track){&song, .first_channel = note_tracks++ % 4 * 4}, content);
        else if (memcmp(name, "ATR", 3) == 0)
            read_track(&(track){&song, .is_recorded = true}, content);
    }
    return cb_smaf_finish(&song, clip, problem);
}

static bool is_smaf(const uint8_t *bytes, size_t size)
{
    return size > 8 && memcmp(bytes, "MMMD", 4) == 0;
}

const cb_sound_format cb_smaf_format = {"SMAF", is_smaf, load_smaf};
