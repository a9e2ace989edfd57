/* Turns the keyboard and the mouse into actions, and keeps count of who is holding what down. */
#ifndef CB_SDL_CONTROLS_H
#define CB_SDL_CONTROLS_H

#include <SDL.h>

#include "frontends/sdl/scene.h"

/*
 * Presses light up the keys of `scene`, which is lent from now on. Phone keys go to the game, and
 * other actions to `perform`.
 */
void cb_controls_start(cb_scene *scene, void (*perform)(int action));

/* The input for CB_ACTION_FREEZE or a later action. */
cb_input cb_controls_tool(int action);

/* While `wants_text`, printable keys type. */
void cb_controls_key(const SDL_KeyboardEvent *event, bool wants_text);
void cb_controls_text(const char *text, bool wants_text);

/* The left button. It touches the screen, presses a drawn key, or clicks in the panel. */
void cb_controls_mouse_down(cb_brush_point point);
void cb_controls_mouse_move(cb_brush_point point);
void cb_controls_mouse_up(void);

/* Something that can be held down. A gamepad's `device` is its SDL_JoystickID. */
typedef struct {
    int device, code;
} cb_finger;

/* A phone key is down from its first finger's press to its last one's release. */
void cb_controls_press(cb_finger finger, int action);
void cb_controls_release(cb_finger finger);

void cb_controls_release_all(void);

#endif
