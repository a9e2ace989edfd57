/* Gamepads, which may come and go at any time. They press keys through controls.h. */
#ifndef CB_SDL_GAMEPADS_H
#define CB_SDL_GAMEPADS_H

#include <SDL.h>

#include "frontends/sdl/actions.h"

/* `bindings` is lent until the stop. `announce` gets a line when a pad is plugged in or out. */
void cb_gamepads_start(const cb_bindings *bindings, void (*announce)(const char *text));
void cb_gamepads_stop(void);

/* Ignores events that are not a gamepad's. */
void cb_gamepads_handle(const SDL_Event *event);

/* Reads the pads if it is time to, and returns the real time at which to call again. */
double cb_gamepads_tend(double now);

/* `strength` is 0 to 100, and lasts until the next call. */
void cb_gamepads_rumble(int strength);

#endif
