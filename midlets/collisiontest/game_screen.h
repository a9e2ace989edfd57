/* The canvas: it owns the ships, and the loop that moves and draws them. */
#ifndef GAME_SCREEN_H
#define GAME_SCREEN_H

#include "ship.h"

typedef struct {
    midp_canvas *canvas;
    midp_command *switch_rules;
    world world;
    bool is_tracing;
    int tick;
} game_screen;

/* Makes the canvas and the ships, and starts the loop. */
midp_status game_screen_init(game_screen *screen, rules first_rules, bool is_tracing);

#endif
