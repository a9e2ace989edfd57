/* iMelody, the ring tones of Siemens, Sony Ericsson and Motorola: text of one note at a time. */
#include <string.h>
#include <strings.h>

#include "api/media/score.h"
#include "base/geometry.h"

enum { NATURAL, CONTINUOUS, STACCATO };
enum { LOUDEST = 15, LOWEST_C = 24, HIGHEST_OCTAVE = 8, HIGHEST_NOTE = 131 };

/* Repeats are written out, so they are bounded. A real tune has a few hundred characters. */
enum { MOST_STEPS = 65536 };

typedef struct {
    cb_clip *clip;
    cb_problem *problem;
    const char *at, *end;
    int beats_per_minute, style, volume, octave;
    const char *repeat_start;
    int passes_wanted, passes_played;
    cb_phrase tune;
} parser;

static bool take(parser *p, const char *word)
{
    const size_t length = strlen(word);
    const bool is_next =
        (size_t)(p->end - p->at) >= length && strncasecmp(p->at, word, length) == 0;
    p->at += is_next ? length : 0;
    return is_next;
}

/* A number of up to `most_digits` digits, or `otherwise` if no digit is next. */
static int take_number(parser *p, int most_digits, int otherwise)
{
    int number = 0, digits = 0;
    for (; digits < most_digits && p->at < p->end && *p->at >= '0' && *p->at <= '9'; digits++)
        number = number * 10 + (*p->at++ - '0');
    return digits > 0 ? number : otherwise;
}

static void take_volume(parser *p)
{
    const int step = take(p, "+") ? 1 : take(p, "-") ? -1 : 0;
    p->volume = cb_clamp(step ? p->volume + step : take_number(p, 2, p->volume), 0, LOUDEST);
}

/* `note` is a MIDI note, or -1 for a rest. One with no length is passed over. */
static bool play(parser *p, int note)
{
    static const int sounding_42nds[] = {[NATURAL] = 40, [CONTINUOUS] = 42, [STACCATO] = 21};
    const int halvings = take_number(p, 1, -1);
    if (halvings < 0)
        return true;
    const int twelfths = take(p, ".") ? 18 : take(p, ":") ? 21 : take(p, ";") ? 8 : 12;
    const int64_t whole_note = CB_MICROS_PER_SECOND * 4 * 60 / p->beats_per_minute;
    const int64_t length = whole_note * twelfths / 12 >> cb_min(halvings, 5);
    const cb_score_event event = {
        .length = length,
        .sounding = length * sounding_42nds[p->style] / 42,
        .repeats = 1,
        .millihertz = note < 0 ? 0 : cb_note_millihertz(cb_clamp(note, 0, HIGHEST_NOTE)),
        .volume = p->volume == 0 ? 0 : 25 + 75 * p->volume / LOUDEST,
    };
    return cb_score_add(p->clip, &p->tune, event, p->problem);
}

static bool play_note(parser *p)
{
    static const char scale[] = "c d ef g a b";
    const int shift = take(p, "#") ? 1 : take(p, "&") ? -1 : 0;
    const char letter = (char)(p->at < p->end ? *p->at++ | 0x20 : ' ');
    const char *place = letter != ' ' ? strchr(scale, letter) : NULL;
    return !place || play(p, LOWEST_C + 12 * p->octave + (int)(place - scale) + shift);
}

/* Lights and the motor are left out. So is whatever makes no sense, as phones did. */
static bool play_step(parser *p)
{
    static const char *const effects[] = {"ledon",   "ledoff", "vibeon",
                                          "vibeoff", "backon", "backoff"};
    for (int i = 0; i < CB_COUNT(effects); i++)
        if (take(p, effects[i]))
            return true;
    if (take(p, "*")) {
        p->octave = cb_clamp(take_number(p, 1, p->octave), 0, HIGHEST_OCTAVE);
    } else if (take(p, "V")) {
        take_volume(p);
    } else if (take(p, "(")) {
        p->repeat_start = p->at;
        p->passes_wanted = p->passes_played = 0;
    } else if (take(p, "@")) {
        p->passes_wanted = take_number(p, 3, 1); /* 0 is for ever, which is once in each pass */
    } else if (take(p, ")")) {
        if (p->repeat_start && ++p->passes_played < p->passes_wanted)
            p->at = p->repeat_start;
    } else {
        return take(p, "r") ? play(p, -1) : play_note(p);
    }
    return true;
}

static void read_header(parser *p)
{
    while (p->at < p->end && !take(p, "MELODY:")) {
        if (take(p, "BEAT:")) {
            p->beats_per_minute = cb_clamp(take_number(p, 4, p->beats_per_minute), 25, 900);
        } else if (take(p, "STYLE:")) {
            take(p, "S");
            p->style = cb_clamp(take_number(p, 1, NATURAL), NATURAL, STACCATO);
        } else if (take(p, "VOLUME:")) {
            take(p, "V");
            take_volume(p);
        }
        while (p->at < p->end && *p->at++ != '\n')
            continue;
    }
}

/* A long line is folded anywhere, even inside a note. Blanks mean nothing, and lines end in LF. */
static size_t unfold(char *text, const uint8_t *bytes, size_t size)
{
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        const char letter = (char)(bytes[i] == '\r' ? '\n' : bytes[i]);
        const bool follows_line = length > 0 && text[length - 1] == '\n';
        if (letter == ' ' || letter == '\t')
            length -= follows_line;
        else if (letter != '\n' || !follows_line)
            text[length++] = letter;
    }
    return length;
}

static bool load_imelody(cb_clip *clip, cb_problem *problem)
{
    char *text = cb_alloc_bytes(clip, clip->size);
    if (!text || !cb_score_begin(clip, CB_MICROS_PER_SECOND, problem))
        return cb_refuse(problem, "out of memory");
    parser p = {clip,
                problem,
                text,
                text + unfold(text, clip->bytes, clip->size),
                .beats_per_minute = 120,
                .volume = 7,
                .octave = 4};
    read_header(&p);
    for (int steps = 0; p.at < p.end && !take(&p, "END:"); steps++) {
        if (steps == MOST_STEPS)
            return cb_refuse(problem, "it has over %d steps", MOST_STEPS);
        if (!play_step(&p))
            return false;
    }
    cb_score_finish(clip, p.tune);
    clip->content_type = "audio/imelody";
    return true;
}

static bool is_imelody(const uint8_t *bytes, size_t size)
{
    parser p = {.at = (const char *)bytes, .end = (const char *)bytes + size};
    take(&p, "\xef\xbb\xbf");
    return take(&p, "BEGIN:IMELODY");
}

const cb_sound_format cb_imelody_format = {"iMelody", is_imelody, load_imelody};
