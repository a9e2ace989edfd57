/* What outlives a run: the options and the high scores, in one record. */
#ifndef SAVE_H
#define SAVE_H

#include "controls.h"

enum { MAX_VOLUME = 5, HIGH_SCORE_COUNT = 5, NAME_LENGTH = 8 };
enum { NAME_SIZE = 3 * NAME_LENGTH + 1 }; /* a Java char takes up to three bytes of UTF-8 */

typedef struct {
    char name[NAME_SIZE];
    int score; /* 0 for an empty place */
    int level;
} high_score;

typedef struct {
    steering steering;
    bool auto_fire, vibration;
    int music_volume, effects_volume;
    char pilot[NAME_SIZE]; /* the name that was last entered */
    high_score best[HIGH_SCORE_COUNT];
} save;

/* Reads the record. If there is none, or it is damaged, `s` gets the defaults. */
void save_load(save *s);

/* Writes the record. False if the phone refused. */
bool save_store(const save *s);

/* Enters a score under the pilot's name. Returns its place, or NULL if it is not good enough. */
high_score *save_add_score(save *s, int score, int level);

#endif
