/* Turns the front end's joypad, keyboard and pointer into the phone's input. */
#ifndef CB_LIBRETRO_JOYPAD_H
#define CB_LIBRETRO_JOYPAD_H

#include <libretro-common/libretro.h>

#include "frontends/exported/play.h"

/* What the phone believes to be held. Starts zeroed. */
typedef struct {
    bool is_down[CB_KEY_COUNT];
    bool is_touching, is_calling;
    int x, y;
} cb_joypad;

/* Tells the front end what each button does. */
void cb_joypad_describe(retro_environment_t environment);

/* Adds to the play whatever has changed. `picture` gives the pointer its scale. */
void cb_joypad_read(cb_joypad *joypad, retro_input_state_t state, const cb_surface *picture,
                    cb_play *play);

/* What is held at the end of a script. */
cb_joypad cb_joypad_after(const cb_script *script);

#endif
