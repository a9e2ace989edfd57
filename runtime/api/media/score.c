#include "api/media/score.h"

#include "api/media/frame_reader.h"
#include "api/media/sine.h"
#include "api/media/voice.h"
#include "base/geometry.h"

/* Half of full scale: a pure tone any louder drowns the music and the effects. */
enum { FULL_AMPLITUDE = 16384 };

typedef struct cb_score {
    cb_score_event *events;
    int count, capacity;
    int ticks_per_second;
    cb_phrase tune;
} cb_score;

/* One note as it is heard, timed in frames. */
typedef struct {
    int64_t start, silent_from, end;
    uint32_t angle_per_frame;
    int amplitude;
} tone;

int cb_note_millihertz(int note)
{
    /* Notes 120 to 131. Each octave below has half the frequency. */
    static const int top_octave[] = {8372018,  8869844,  9397273,  9956063,  10548082, 11175303,
                                     11839822, 12543854, 13289750, 14080000, 14917240, 15804266};
    return top_octave[note % 12] >> (10 - note / 12);
}

static int64_t first_frame_at(const cb_score *score, int64_t tick)
{
    return (tick * CB_MIX_RATE + score->ticks_per_second - 1) / score->ticks_per_second;
}

static const cb_score_event *event_at(const cb_score *score, cb_phrase phrase, int64_t tick)
{
    int low = phrase.first, high = phrase.first + phrase.count - 1;
    while (low < high) {
        const int middle = high - (high - low) / 2;
        if (score->events[middle].start <= tick)
            low = middle;
        else
            high = middle - 1;
    }
    return &score->events[low];
}

/* Goes down through the phrases to the note at `tick`, which lies within the tune. */
static tone tone_at(const cb_score *score, int64_t tick)
{
    const cb_score_event *event;
    cb_phrase phrase = score->tune;
    int64_t start = 0;
    int volume = CB_FULL_VOLUME;
    do {
        event = event_at(score, phrase, tick - start);
        start = tick - (tick - start - event->start) % event->length;
        if (event->volume != CB_CALLERS_VOLUME)
            volume = event->volume;
        phrase = event->phrase;
    } while (phrase.count > 0);
    return (tone){
        .start = first_frame_at(score, start),
        .silent_from = first_frame_at(score, start + event->sounding),
        .end = first_frame_at(score, start + event->length),
        .angle_per_frame = (uint32_t)(((int64_t)event->millihertz << 32) / (CB_MIX_RATE * 1000)),
        .amplitude = FULL_AMPLITUDE * volume / CB_FULL_VOLUME,
    };
}

/* A note swells and dies away within a few milliseconds, or it would click. */
static int16_t sample_of(const tone *note, int64_t frame)
{
    const int64_t age = frame - note->start, left = note->silent_from - frame;
    if (left <= 0)
        return 0;
    const int64_t ramp = cb_min(cb_min(age, left), CB_RAMP_FRAMES);
    const int64_t sine = cb_sine((uint32_t)age * note->angle_per_frame);
    return (int16_t)(sine * note->amplitude * ramp / (CB_SINE_ONE * CB_RAMP_FRAMES));
}

static int read_score(void *state, int16_t *samples, int count)
{
    cb_frame_reader *reader = state;
    const cb_score *score = reader->clip->score;
    int done = 0;
    while (done < count) {
        const int64_t tick = reader->frame * score->ticks_per_second / CB_MIX_RATE;
        if (tick >= score->tune.length)
            break;
        const tone note = tone_at(score, tick);
        while (done < count && reader->frame < note.end)
            samples[done++] = sample_of(&note, reader->frame++);
    }
    return done;
}

static const cb_decoder score_decoder = {
    .open = cb_frame_reader_open, .seek = cb_frame_reader_seek, .read = read_score, .close = free};

bool cb_score_begin(cb_clip *clip, int ticks_per_second, cb_problem *problem)
{
    clip->score = cb_alloc(clip, 1, sizeof *clip->score);
    if (!clip->score)
        return cb_refuse(problem, "out of memory");
    clip->score->ticks_per_second = ticks_per_second;
    return true;
}

bool cb_score_add(cb_clip *clip, cb_phrase *phrase, cb_score_event event, cb_problem *problem)
{
    cb_score *score = clip->score;
    if (event.length == 0)
        return true;
    const int64_t length = phrase->length + event.length * event.repeats;
    if (length > CB_LONGEST_CLIP_SECONDS * score->ticks_per_second)
        return cb_refuse(problem, "it lasts over %d hours", CB_LONGEST_CLIP_HOURS);
    cb_score_event *events =
        cb_reserve(clip, score->events, &score->capacity, score->count + 1, sizeof *events);
    if (!events)
        return cb_refuse(problem, "out of memory");
    score->events = events;
    if (phrase->count++ == 0)
        phrase->first = score->count;
    event.start = phrase->length;
    events[score->count++] = event;
    phrase->length = length;
    return true;
}

void cb_score_finish(cb_clip *clip, cb_phrase tune)
{
    clip->score->tune = tune;
    clip->content_type = CB_TONE_CONTENT_TYPE;
    clip->decoder = &score_decoder;
    clip->rate = CB_MIX_RATE;
    clip->channels = 1;
    cb_clip_set_frames(clip, first_frame_at(clip->score, tune.length));
    /* The frames are rounded, but the length that the game sees should not be. */
    const int64_t exact = tune.length * CB_MICROS_PER_SECOND / clip->score->ticks_per_second;
    clip->duration = cb_max(exact, CB_MICROS_PER_MS);
}

cb_clip *cb_beep_new(int millihertz, int64_t milliseconds, int volume)
{
    const int64_t length = cb_min(milliseconds, CB_LONGEST_CLIP / CB_MICROS_PER_MS);
    const cb_score_event note = {.length = length,
                                 .sounding = length,
                                 .repeats = 1,
                                 .millihertz = millihertz,
                                 .volume = volume};
    cb_clip *clip = cb_clip_new();
    cb_phrase tune = {0};
    cb_problem problem;
    if (!clip || !cb_score_begin(clip, 1000, &problem) ||
        !cb_score_add(clip, &tune, note, &problem)) {
        cb_drop(clip);
        return NULL;
    }
    cb_score_finish(clip, tune);
    return clip;
}
