/* The MIDlet, which owns everything else. */
#ifndef STAR_ASSAULT_H
#define STAR_ASSAULT_H

#include "game_screen.h"
#include "menus.h"
#include "save.h"
#include "sounds.h"

struct star_assault {
    save save;
    sounds sounds;
    game_screen game;
    menus menus;
    int first_level;
    bool is_tracing;
    int64_t construct_time;
};

/* Makes the sounds as loud as the options say. */
void star_assault_apply_volumes(const star_assault *midlet);

/* With the property Trace=true, prints the time and the event. */
void star_assault_trace(const star_assault *midlet, const char *event);

#endif
