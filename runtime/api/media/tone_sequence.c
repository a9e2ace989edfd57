/*
 * ToneControl's sequences. Every word is two bytes:
 *
 *     VERSION [TEMPO] [RESOLUTION] { BLOCK_START events BLOCK_END } events
 *
 * An event is a note with its duration, REPEAT and a note, SET_VOLUME or PLAY_BLOCK.
 */
#include <midp/control.h>

#include "api/media/score.h"

enum { BLOCK_COUNT = 128, DEFAULT_TEMPO = 30, SLOWEST_TEMPO = 5, DEFAULT_RESOLUTION = 64 };

/* A TEMPO of t is 4t beats, or t whole notes, a minute: a unit lasts 60 / (t * resolution) s. */
enum { TICKS_PER_UNIT = 60 };

typedef struct {
    cb_phrase phrase;
    int volume; /* as its last SET_VOLUME leaves it, since that outlasts the block */
    bool is_defined;
} block;

typedef struct {
    cb_clip *clip;
    cb_problem *problem;
    size_t at;
    int value; /* the second byte of the word that was just taken */
    block blocks[BLOCK_COUNT];
} parser;

static bool at_end(const parser *p)
{
    return p->at == p->clip->size;
}

static int next_command(const parser *p)
{
    return (int8_t)p->clip->bytes[p->at];
}

/* Takes the next word if it starts with `command`. */
static bool take(parser *p, int command)
{
    if (at_end(p) || next_command(p) != command)
        return false;
    p->value = (int)(int8_t)p->clip->bytes[p->at + 1];
    p->at += 2;
    return true;
}

static bool check_value(const parser *p, const char *what, int lowest, int highest)
{
    return (p->value >= lowest && p->value <= highest) ||
           cb_refuse(p->problem, "the %s at byte %zu is %d, not %d to %d", what, p->at - 1,
                     p->value, lowest, highest);
}

static bool parse_note(parser *p, block *into, int repeats)
{
    if (at_end(p) || next_command(p) < MIDP_TONE_CONTROL_SILENCE)
        return cb_refuse(p->problem, "a note was expected at byte %zu", p->at);
    const int note = next_command(p);
    take(p, note);
    const cb_score_event event = {
        .length = p->value * TICKS_PER_UNIT,
        .sounding = p->value * TICKS_PER_UNIT,
        .repeats = repeats,
        .millihertz = note == MIDP_TONE_CONTROL_SILENCE ? 0 : cb_note_millihertz(note),
        .volume = into->volume,
    };
    return check_value(p, "duration", 1, INT8_MAX) &&
           cb_score_add(p->clip, &into->phrase, event, p->problem);
}

static bool play_block(parser *p, block *into)
{
    if (p->value < 0 || !p->blocks[p->value].is_defined)
        return cb_refuse(p->problem, "block %d is played at byte %zu before it is defined",
                         p->value, p->at - 2);
    const block *played = &p->blocks[p->value];
    const cb_score_event event = {.length = played->phrase.length,
                                  .repeats = 1,
                                  .volume = into->volume,
                                  .phrase = played->phrase};
    if (played->volume != CB_CALLERS_VOLUME)
        into->volume = played->volume;
    return cb_score_add(p->clip, &into->phrase, event, p->problem);
}

static bool parse_event(parser *p, block *into)
{
    if (take(p, MIDP_TONE_CONTROL_PLAY_BLOCK))
        return play_block(p, into);
    if (take(p, MIDP_TONE_CONTROL_REPEAT))
        return check_value(p, "multiplier", 2, INT8_MAX) && parse_note(p, into, p->value);
    if (take(p, MIDP_TONE_CONTROL_SET_VOLUME)) {
        into->volume = p->value;
        return check_value(p, "volume", 0, CB_FULL_VOLUME);
    }
    return parse_note(p, into, 1);
}

static bool parse_block(parser *p)
{
    const int number = p->value;
    if (!check_value(p, "block number", 0, BLOCK_COUNT - 1))
        return false;
    block parsed = {.volume = CB_CALLERS_VOLUME, .is_defined = true};
    while (!take(p, MIDP_TONE_CONTROL_BLOCK_END)) {
        if (at_end(p))
            return cb_refuse(p->problem, "block %d has no end", number);
        if (!parse_event(p, &parsed))
            return false;
    }
    if (p->value != number)
        return cb_refuse(p->problem, "block %d ends as block %d", number, p->value);
    p->blocks[number] = parsed;
    return true;
}

/* Sets `*setting` if the next word is that command. False if its value is out of range. */
static bool take_setting(parser *p, int command, const char *what, int lowest, int *setting)
{
    if (!take(p, command))
        return true;
    *setting = p->value;
    return check_value(p, what, lowest, INT8_MAX);
}

static bool parse_header(parser *p)
{
    if (!take(p, MIDP_TONE_CONTROL_VERSION) || p->value != 1)
        return cb_refuse(p->problem, "it does not start with VERSION, 1");
    int tempo = DEFAULT_TEMPO, resolution = DEFAULT_RESOLUTION;
    return take_setting(p, MIDP_TONE_CONTROL_TEMPO, "tempo", SLOWEST_TEMPO, &tempo) &&
           take_setting(p, MIDP_TONE_CONTROL_RESOLUTION, "resolution", 1, &resolution) &&
           cb_score_begin(p->clip, tempo * resolution, p->problem);
}

static bool load_tone_sequence(cb_clip *clip, cb_problem *problem)
{
    if (clip->size % 2 != 0)
        return cb_refuse(problem, "it has an odd number of bytes");
    parser p = {.clip = clip, .problem = problem};
    if (!parse_header(&p))
        return false;
    while (take(&p, MIDP_TONE_CONTROL_BLOCK_START))
        if (!parse_block(&p))
            return false;
    block tune = {.volume = CB_FULL_VOLUME};
    do {
        if (!parse_event(&p, &tune))
            return false;
    } while (!at_end(&p));
    cb_score_finish(clip, tune.phrase);
    return true;
}

static bool is_tone_sequence(const uint8_t *bytes, size_t size)
{
    return size >= 2 && (int8_t)bytes[0] == MIDP_TONE_CONTROL_VERSION && bytes[1] == 1;
}

const cb_sound_format cb_tone_sequence_format = {"a tone sequence", is_tone_sequence,
                                                 load_tone_sequence};
