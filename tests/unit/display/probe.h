/* A midlet that is only a canvas, for tests of the display. */
#ifndef TESTS_PROBE_H
#define TESTS_PROBE_H

#include <midp/midp.h>

#include "run_midlet.h"
#include "support.h"

typedef struct {
    midp_canvas_callbacks callbacks;
    void (*set_up)(void); /* runs in construct, once `canvas` is made current */
    midp_runnable thread; /* started in construct */
    bool suppresses_keys;
    test_run run;
} probe;

/* It is a GameCanvas, so both are the same object. */
extern midp_canvas *canvas;
extern midp_game_canvas *game_canvas;

int run_probe(probe plan);

#endif
