/*
 * SDL's text input. While it is on, an input method may swallow keys and a keyboard may come up on
 * the screen, so it is on only for a text field.
 */
#ifndef CB_SDL_TYPING_H
#define CB_SDL_TYPING_H

#include <SDL.h>
#include <stdbool.h>

/* Turns text input off, as SDL starts with it on. Call once there is a window. */
void cb_typing_start(void);
void cb_typing_stop(void);

/* Call before each wait for events, with whether a text field has the focus. */
void cb_typing_tend(bool wants_text);

/* The sign that the key being handled gives with Shift or AltGr, such as # for Shift-3; or 0. */
SDL_Keycode cb_typing_shifted_sign(SDL_Keysym key);

#endif
