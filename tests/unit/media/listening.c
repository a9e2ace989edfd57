#include "listening.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/media/mixer.h"
#include "core/agenda.h"

enum { MOST_FRAMES = 10 * CB_MIX_RATE };

static int16_t recording[MOST_FRAMES][2];
static int recorded;
static char heard[1024];

void run_until(int64_t time)
{
    while (cb_agenda_next_time() <= time) {
        cb_clock_advance_to(cb_agenda_next_time());
        const cb_alarm *alarm = cb_agenda_take_due();
        alarm->ring(alarm->context);
    }
    cb_clock_advance_to(time);
    cb_mixer_catch_up();
}

static int frame_at(int64_t time)
{
    return (int)(time * CB_MIX_RATE / 1000);
}

static void keep(const int16_t *frames, int count)
{
    assert_in_range(count, 1, MOST_FRAMES - recorded);
    if (frames)
        memcpy(recording[recorded], frames, count * sizeof *recording);
    recorded += count;
}

void record(void)
{
    memset(recording, 0, recorded * sizeof *recording);
    recorded = frame_at(cb_clock_now());
    cb_mixer_listen(keep);
}

const int16_t *recording_at(int time)
{
    assert_in_range(frame_at(time), 0, recorded - 1);
    return recording[frame_at(time)];
}

static int end_frame(int time)
{
    assert_in_range(frame_at(time), 0, recorded);
    return frame_at(time);
}

int peak_between(int from, int to)
{
    int peak = 0;
    for (int i = frame_at(from), end = end_frame(to); i < end; i++)
        if (abs(recording[i][0]) > peak)
            peak = abs(recording[i][0]);
    return peak;
}

int steepest_between(int from, int to)
{
    int steepest = 0;
    for (int i = frame_at(from), end = end_frame(to); i < end; i++) {
        const int step = abs(recording[i][0] - (i > 0 ? recording[i - 1][0] : 0));
        if (step > steepest)
            steepest = step;
    }
    return steepest;
}

double frequency_between(int from, int to)
{
    double first = 0, last = 0;
    int crossings = 0;
    for (int i = frame_at(from) + 1, end = end_frame(to); i < end; i++) {
        const double before = recording[i - 1][0], after = recording[i][0];
        if (before < 0 && after >= 0) {
            last = i - after / (after - before);
            if (crossings++ == 0)
                first = last;
        }
    }
    return crossings < 2 ? 0 : (crossings - 1) * CB_MIX_RATE / (last - first);
}

/* The stretch must hold a whole number of periods. */
double impurity_between(int from, int to, double frequency)
{
    double sine = 0, cosine = 0, energy = 0;
    for (int i = frame_at(from), end = end_frame(to); i < end; i++) {
        const double angle = 2 * M_PI * frequency * i / CB_MIX_RATE, sample = recording[i][0];
        sine += sample * sin(angle);
        cosine += sample * cos(angle);
        energy += sample * sample;
    }
    const double pure = 2 * (sine * sine + cosine * cosine) / (frame_at(to) - frame_at(from));
    return energy > 0 ? sqrt(fabs(energy - pure) / energy) : 1;
}

int end_of_sound(void)
{
    int end = recorded;
    while (end > 0 && recording[end - 1][0] == 0)
        end--;
    return (int)lround(end * 1000.0 / CB_MIX_RATE);
}

uint32_t recording_hash(void)
{
    uint64_t hash = 0;
    for (int i = 0; i < recorded; i++)
        for (int side = 0; side < 2; side++)
            hash = (hash * 65599 + (uint16_t)recording[i][side]) % 4294967291U;
    return (uint32_t)hash;
}

void note_event(const char *event)
{
    const size_t used = strlen(heard);
    snprintf(heard + used, sizeof heard - used, "%s%d %s", used ? ", " : "", (int)cb_clock_now(),
             event);
}

void assert_heard(const char *expected)
{
    char actual[sizeof heard];
    memcpy(actual, heard, sizeof heard);
    heard[0] = '\0';
    assert_string_equal(actual, expected);
}

void check_near(double actual, double expected, double tolerance, const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance))
        fail_msg("%s:%d: %g is not within %g of %g", file, line, actual, tolerance, expected);
}
