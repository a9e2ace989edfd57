/* The game itself: its rules, its keys, and the order in which it is drawn. */
#ifndef GAME_SCREEN_H
#define GAME_SCREEN_H

#include "road_run.h"
#include "vehicle_actor.h"
#include "wombat_actor.h"

enum { LANE_COUNT = 6, VEHICLE_COUNT = 2 * LANE_COUNT };

typedef enum { GAME_PLAYING, GAME_SPLAT, GAME_OVER } game_state;

/* Points just won, shown for a moment where they were won. */
typedef struct {
    int points;
    int x, row;
    int ms_left;
} reward;

typedef struct {
    game_shared *shared;
    midp_canvas *canvas;
    midp_command *pause, *resume, *start;
    midp_image *background;
    midp_graphics *background_graphics;

    wombat_actor wombat;
    vehicle_actor vehicles[VEHICLE_COUNT];
    midp_box carrot; /* empty once eaten */
    reward reward;

    game_state state;
    bool is_paused;
    int splat_ms_left;
    int lives, level, score;
    int score_to_beat;
} game_screen;

/* False, with the last error set, if there is no memory for it. */
bool game_screen_init(game_screen *screen, game_shared *shared);

/* Starts at level 1 with all lives. It does not show the canvas. */
void game_screen_new_game(game_screen *screen);

/* One step, unless the game is paused or over. */
void game_screen_cycle(game_screen *screen, int elapsed_ms);

#endif
