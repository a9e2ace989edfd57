/* The game inside a core. Unlike a program's, it can be started any number of times. */
#ifndef CB_LIBRETRO_MACHINE_H
#define CB_LIBRETRO_MACHINE_H

#include "frontends/exported/game.h"
#include "frontends/exported/play.h"

enum { CB_CORE_FPS = 60 };

/* With the input, all that decides a run. */
typedef struct {
    int64_t seed, clock_origin;
    uint8_t *stores; /* a snapshot, from malloc */
    size_t stores_size;
} cb_beginning;

/* Starts zeroed. */
typedef struct {
    cb_exported_game game;
    char *fresh_statics; /* the game's variables, as they were before it first ran */

    cb_beginning beginning;
    cb_play play;
    int64_t frames; /* of the front end's, since the beginning */
    bool is_open;
} cb_machine;

/* False if memory ran out. Either way, unload it afterwards. */
bool cb_machine_load(cb_machine *machine);
void cb_machine_unload(cb_machine *machine);

/*
 * Drops any run where it stands, and begins another. It takes over the stores and the script, even
 * if it fails. The functions of `play` are unset.
 */
bool cb_machine_begin(cb_machine *machine, cb_beginning beginning, cb_script script,
                      cb_problem *problem);

/* The game time at the end of so many frames. */
int64_t cb_machine_time(int64_t frames);

#endif
