/* Moves the game clock, records the mix and measures it. Times are game times in milliseconds. */
#ifndef TESTS_MEDIA_LISTENING_H
#define TESTS_MEDIA_LISTENING_H

#include <midp/media.h>

#include "support.h"

/* Rings every alarm up to `time`, and leaves the clock there with the mix caught up. */
void run_until(int64_t time);

/* Starts a new recording of the mix, from now. It holds the first ten seconds of a run. */
void record(void);

/* The stereo frames from `time` on. */
const int16_t *recording_at(int time);

/* These measure the left side. */
int peak_between(int from, int to);
double frequency_between(int from, int to);
/* The largest difference between neighbouring samples: a click is a large one. */
int steepest_between(int from, int to);
/* How much is not a steady sine of that frequency, as a share of the amplitude of the whole. */
double impurity_between(int from, int to, double frequency);
/* The time of the last sample that is not 0, to the nearest millisecond. */
int end_of_sound(void);

uint32_t recording_hash(void);

/* Notes what a listener heard, after the game time. assert_heard compares and clears the notes. */
void note_event(const char *event);
void assert_heard(const char *expected);

void check_near(double actual, double expected, double tolerance, const char *file, int line);
#define assert_near(actual, expected, tolerance)                                                   \
    check_near((double)(actual), (double)(expected), (double)(tolerance), __FILE__, __LINE__)

#endif
