/* The MIDlet: what its two screens share, and what they may ask of it. */
#ifndef ROAD_RUN_H
#define ROAD_RUN_H

#include "art.h"
#include "best_score.h"
#include "sounds.h"

enum { STEP_MS = 20 };

typedef struct road_run road_run;

/* Lent to both screens for the whole run. */
typedef struct {
    road_run *midlet;
    layout layout;
    art pictures;
    sounds sounds;
    best_score best;
} game_shared;

/* Shows the road, with a new game on it. */
void road_run_start_game(road_run *midlet);

/* Saves the best score and ends the midlet. */
void road_run_exit(road_run *midlet);

/* Prints `MS event` if the property Trace is true. */
void road_run_trace(const road_run *midlet, const char *event);

#endif
