/*
 * What a key, a gamepad button or a click can do, and which of them does what. To add an action,
 * add it here, to the table in actions.c and to perform() in window.c: the help and the settings
 * file follow from the table.
 */
#ifndef CB_SDL_ACTIONS_H
#define CB_SDL_ACTIONS_H

#include <stddef.h>
#include <stdint.h>

#include "core/device.h"

/* An action is an int: a cb_key, which goes to the midlet, or one of these. */
enum {
    CB_NO_ACTION = -1,
    CB_ACTION_CALL = CB_KEY_COUNT,
    CB_ACTION_HOME,
    CB_ACTION_HELP,
    CB_ACTION_BODY,
    CB_ACTION_FULL_SCREEN,
    CB_ACTION_ZOOM_IN,
    CB_ACTION_ZOOM_OUT,
    CB_ACTION_MUTE,
    CB_ACTION_LOUDER,
    CB_ACTION_QUIETER,
    CB_ACTION_SLOWER, /* from here on they are for developers */
    CB_ACTION_FASTER,
    CB_ACTION_NORMAL_SPEED,
    CB_ACTION_SCREENSHOT,
    CB_ACTION_GIF,
    CB_ACTION_FREEZE, /* from here on, in the order of cb_tool */
    CB_ACTION_STEP_BACK,
    CB_ACTION_STEP_FORWARD,
    CB_ACTION_REWIND,
    CB_ACTION_SAVE_POSITION,
    CB_ACTION_LOAD_POSITION,
    CB_ACTION_INSPECT,
    CB_ACTION_COUNT
};

/* An action's name in the settings file, and the reverse in any letter case. */
const char *cb_action_name(int action);
int cb_action_from_name(const char *name);

/* Its few words in the list of keys. */
const char *cb_action_help(int action);

typedef enum { CB_KEYBOARD, CB_GAMEPAD } cb_input_device;

/* A gamepad's controls: SDL's buttons, then the two ends of each of its axes, negative first. */
enum { CB_PAD_FIRST_AXIS = 15, CB_PAD_CONTROL_COUNT = CB_PAD_FIRST_AXIS + 12 };

typedef struct {
    cb_input_device device;
    int32_t code; /* an SDL_Keycode or a gamepad's control */
    int action;
} cb_binding;

enum { CB_MOST_BINDINGS = 256 };

typedef struct {
    cb_binding items[CB_MOST_BINDINGS];
    int count;
} cb_bindings;

/* Replaces them all with those of the table in actions.c. */
void cb_bindings_use_defaults(cb_bindings *bindings);

/* For an exported game: unbinds Home, and the actions that are for developers. */
void cb_bindings_keep_players(cb_bindings *bindings);

/* Replaces what that key or control did. False if there are too many. */
bool cb_bind(cb_bindings *bindings, cb_binding binding);

/* What that key or control does, or CB_NO_ACTION. */
int cb_bound_action(const cb_bindings *bindings, cb_input_device device, int32_t code);

/* The code of the key or control with that name, in any letter case; -1 if there is none. */
int32_t cb_code_from_name(cb_input_device device, const char *name);

/* Writes the names of up to `most` keys or controls that do `action`, with commas between. */
void cb_bindings_describe(const cb_bindings *bindings, cb_input_device device, int action, int most,
                          char *text, size_t size);

#endif
