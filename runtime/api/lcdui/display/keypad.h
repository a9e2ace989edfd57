/*
 * The user's input, on its way to whatever is shown. Each function takes note at once, for
 * getKeyStates, and queues an event for the callbacks. Input during a pause is dropped.
 */
#ifndef CB_DISPLAY_KEYPAD_H
#define CB_DISPLAY_KEYPAD_H

#include "api/lcdui/display/displayable.h"

/* Pressing a key that is down, or releasing one that is up, does nothing. */
void cb_keypad_press(cb_key key);
void cb_keypad_release(cb_key key);

/* The position is in the picture, so it may be on the command bar. */
void cb_keypad_point(cb_touch touch, int x, int y);

/* For the text field that has the focus, if cb_keypad_wants_text says that one has. */
void cb_keypad_type(const char *text);
bool cb_keypad_wants_text(void);

/* Chooses the command with that label, as a script does, or warns that there is none. */
void cb_keypad_choose_command(const char *label);

/* The cb_key that has this code on the handset, or -1 after refusing `function`. */
int cb_key_of_code(const char *function, int key_code);

/* GameCanvas.getKeyStates: the game actions held or pressed since the last call, as bits. */
int cb_keypad_take_states(void);

/* The screen is changing hands: keys that are down neither repeat nor count until pressed anew. */
void cb_keypad_start_afresh(void);

#endif
