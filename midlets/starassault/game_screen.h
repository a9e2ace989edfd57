/* The GameCanvas, the thread that runs the game, and the states that a game goes through. */
#ifndef GAME_SCREEN_H
#define GAME_SCREEN_H

#include "scene.h"

typedef struct star_assault star_assault;

typedef enum {
    STATE_NO_GAME,
    STATE_GET_READY,
    STATE_PLAYING,
    STATE_DEAD,
    STATE_LEVEL_DONE,
    STATE_GAME_OVER
} game_state;

typedef struct {
    star_assault *midlet;
    midp_game_canvas *canvas;
    midp_graphics *graphics;
    midp_command *pause, *resume;
    view view;
    world world;
    scene scene;

    int diagonal; /* the key states of the corner key that is held */

    game_state state;
    int state_time; /* steps since it began */
    int bonus;      /* for the level just finished */
    bool is_paused; /* apart from the state, so that any state can be interrupted */
    bool needs_picture;
} game_screen;

/* Loads the art and starts the thread, which waits for a game. False on failure. */
bool game_screen_init(game_screen *s, star_assault *midlet);

/* Starts a game and shows it. */
void game_screen_new_game(game_screen *s);

/* True if a game was left for the menu. */
bool game_screen_has_game(const game_screen *s);

/* Shows that game and plays on. */
void game_screen_continue(game_screen *s);

#endif
