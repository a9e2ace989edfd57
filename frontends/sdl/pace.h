/*
 * How game time follows real time: a straight line through one origin, so that late wake-ups never
 * add up to drift. Both times are in milliseconds.
 */
#ifndef CB_SDL_PACE_H
#define CB_SDL_PACE_H

#include <stdint.h>

/* A game that is later than this, in real time, gives up on catching up. */
enum { CB_MOST_LAG_MS = 250 };

typedef struct {
    double real_origin, game_origin;
    double speed;
} cb_pace;

/* The real time at which `game_time` begins. */
double cb_pace_real_time(const cb_pace *pace, int64_t game_time);

/* The game time for input that came at `real_time`: the first millisecond not yet begun. */
int64_t cb_pace_stamp(const cb_pace *pace, double real_time, int64_t game_now);

/* Bends the line at `real_now`, with no jump. */
void cb_pace_set_speed(cb_pace *pace, double real_now, double speed);

/* If `due` is more than CB_MOST_LAG_MS late, lets game time slip so that it is due just now. */
void cb_pace_forgive_lag(cb_pace *pace, double real_now, int64_t due);

#endif
