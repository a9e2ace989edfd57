/*
 * Nokia's over-the-air ring tones (Smart Messaging; .ott files). They had to fit in a text
 * message, so they are a stream of bit fields: a title, then patterns of notes and settings.
 */
#include "api/media/score.h"

/* Seven bits each. */
enum { COMMAND_RING_TONE = 0x25, COMMAND_UNICODE = 0x22, COMMAND_SOUND = 0x1d };
enum { SONG_BASIC = 1, SONG_TEMPORARY = 2 };
enum { PATTERN_HEADER, NOTE, SCALE, STYLE, TEMPO, VOLUME };
enum { PATTERN_NAMES = 4, LOOP_FOR_EVER = 15, LOUDEST = 15, LOWEST_C = 60 };

/* Repeats are written out, so they are bounded. A real tune has a few hundred instructions. */
enum { MOST_INSTRUCTIONS = 8192 };

typedef struct {
    size_t first_bit;
    int instruction_count;
} pattern;

typedef struct {
    cb_clip *clip;
    cb_problem *problem;
    size_t bit;
    bool ran_out;
    pattern patterns[PATTERN_NAMES];
    int instructions_played;
    int scale, style, beats_per_minute, volume;
    cb_phrase tune;
} parser;

static int take_bits(parser *p, int count)
{
    int value = 0;
    for (; count > 0; count--, p->bit++) {
        p->ran_out |= p->bit / 8 >= p->clip->size;
        value = value << 1 | (p->ran_out ? 0 : p->clip->bytes[p->bit / 8] >> (7 - p->bit % 8) & 1);
    }
    return value;
}

static bool play_note(parser *p)
{
    static const int twelfths[] = {12, 18, 21, 8};      /* plain, dotted, double dotted, triplet */
    static const int sounding_tenths[] = {9, 10, 5, 9}; /* natural, continuous, staccato, unused */
    const int pitch = take_bits(p, 4), halvings = take_bits(p, 3), dots = take_bits(p, 2);
    if (p->ran_out)
        return false;
    const int64_t whole_note = CB_MICROS_PER_SECOND * 4 * 60 / p->beats_per_minute;
    const int64_t length = whole_note * twelfths[dots] / 12 >> (halvings < 5 ? halvings : 5);
    const bool is_rest = pitch == 0 || pitch > 12; /* the latter are reserved */
    /* Most tunes leave the volume at 7, which must be loud enough. */
    const int volume = p->volume == 0 ? 0 : 25 + 75 * p->volume / LOUDEST;
    const cb_score_event event = {
        .length = length,
        .sounding = length * sounding_tenths[p->style] / 10,
        .repeats = 1,
        .millihertz = is_rest ? 0 : cb_note_millihertz(LOWEST_C + 12 * p->scale + pitch - 1),
        .volume = volume,
    };
    return cb_score_add(p->clip, &p->tune, event, p->problem);
}

static bool play_instruction(parser *p)
{
    static const int tempos[] = {25,  28,  31,  35,  40,  45,  50,  56,  63,  70,  80,
                                 90,  100, 112, 125, 140, 160, 180, 200, 225, 250, 285,
                                 320, 355, 400, 450, 500, 565, 635, 715, 800, 900};
    if (++p->instructions_played > MOST_INSTRUCTIONS)
        return cb_refuse(p->problem, "it plays over %d instructions", MOST_INSTRUCTIONS);
    switch (take_bits(p, 3)) {
    case NOTE:
        return play_note(p);
    case SCALE:
        p->scale = take_bits(p, 2);
        return true;
    case STYLE:
        p->style = take_bits(p, 2);
        return true;
    case TEMPO:
        p->beats_per_minute = tempos[take_bits(p, 5)];
        return true;
    case VOLUME:
        p->volume = take_bits(p, 4);
        return true;
    default:
        return cb_refuse(p->problem, "the instruction at byte %zu is unknown", (p->bit - 3) / 8);
    }
}

/* A pattern may count more instructions than it has. */
static bool is_at_header(parser ahead)
{
    return take_bits(&ahead, 3) == PATTERN_HEADER && !ahead.ran_out;
}

/* A pattern with no instructions of its own is one that came earlier under the same name. */
static bool play_pattern(parser *p)
{
    if (take_bits(p, 3) != PATTERN_HEADER)
        return cb_refuse(p->problem, "a pattern was expected at byte %zu", (p->bit - 3) / 8);
    pattern *named = &p->patterns[take_bits(p, 2)];
    const int loop = take_bits(p, 4), instruction_count = take_bits(p, 8);
    const size_t after_header = p->bit;
    if (instruction_count > 0)
        *named = (pattern){after_header, instruction_count};

    for (int pass = 0; pass <= (loop == LOOP_FOR_EVER ? 0 : loop); pass++) {
        p->bit = named->first_bit;
        for (int i = 0; i < named->instruction_count && !is_at_header(*p); i++)
            if (!play_instruction(p))
                return false;
    }
    if (instruction_count == 0)
        p->bit = after_header;
    return true;
}

static bool play_song(parser *p)
{
    p->bit = 16; /* past the count of commands, and the one that the format is known by */
    int command = take_bits(p, 7), bits_per_letter = 8;
    if (command == COMMAND_UNICODE) {
        bits_per_letter = 16;
        p->bit++;
        command = take_bits(p, 7);
    }
    const int song_type = take_bits(p, 3);
    if (command != COMMAND_SOUND || (song_type != SONG_BASIC && song_type != SONG_TEMPORARY))
        return cb_refuse(p->problem, "it holds no song of notes");
    const int title_length = song_type == SONG_BASIC ? take_bits(p, 4) : 0;
    p->bit += title_length * bits_per_letter;

    for (int patterns = take_bits(p, 8); patterns > 0; patterns--)
        if (!play_pattern(p))
            return false;
    return true;
}

static bool load_ota(cb_clip *clip, cb_problem *problem)
{
    parser p = {.clip = clip, .problem = problem, .scale = 1, .beats_per_minute = 63, .volume = 7};
    const bool is_played = cb_score_begin(clip, CB_MICROS_PER_SECOND, problem) && play_song(&p);
    /* Phones played a tune as far as it made sense. */
    const bool has_sense = p.tune.count > 0 && p.instructions_played <= MOST_INSTRUCTIONS;
    if (p.ran_out && !has_sense)
        return cb_refuse(problem, "it is cut short");
    if (!is_played && !has_sense)
        return false;
    cb_score_finish(clip, p.tune);
    clip->content_type = "audio/ota";
    return true;
}

static bool is_ota(const uint8_t *bytes, size_t size)
{
    /* The first byte counts the commands, but editors got that wrong. */
    return size >= 3 && bytes[1] >> 1 == COMMAND_RING_TONE &&
           (bytes[0] == 2 || bytes[0] == 3 || bytes[2] >> 1 == COMMAND_SOUND ||
            bytes[2] >> 1 == COMMAND_UNICODE);
}

const cb_sound_format cb_ota_format = {"an OTA ring tone", is_ota, load_ota};
