/* The first screen: a picture that stands still but for a blink, with Start and Exit. */
#ifndef TITLE_SCREEN_H
#define TITLE_SCREEN_H

#include "road_run.h"

typedef struct {
    const game_shared *shared;
    midp_canvas *canvas;
    int width, height, zoom;
    int road_y;
    bool is_logo_stacked;
    sheet first_word, second_word, portrait, sign, cloud;
    int ms_since_blink;
} title_screen;

/* False, with the last error set, if a picture cannot be loaded. */
bool title_screen_init(title_screen *screen, const game_shared *shared);

void title_screen_cycle(title_screen *screen, int elapsed_ms);

#endif
