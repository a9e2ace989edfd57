#include "frontends/sdl/gamepads.h"

#include <stdio.h>
#include <string.h>

#include "frontends/real_time.h"
#include "frontends/sdl/controls.h"

enum { MOST_PADS = 8, LONGEST_RUMBLE_MS = 0xffff };

/* A stick lets go nearer the centre than it presses, so that it cannot chatter at the edge. */
enum { PRESS_TILT = 14000, RELEASE_TILT = 10000 };

/* Pads must be polled. Left to itself, SDL would do that every millisecond. */
enum { POLL_IN_USE_MS = 4, POLL_AT_REST_MS = 25, POLL_FOR_PLUGS_MS = 1000, REST_AFTER_MS = 5000 };

typedef struct {
    SDL_GameController *controller; /* NULL in a free place */
    SDL_JoystickID id;
    bool is_down[CB_PAD_CONTROL_COUNT];
} gamepad;

static struct {
    const cb_bindings *bindings;
    void (*announce)(const char *text);
    gamepad pads[MOST_PADS];
    int count;
    int rumble;
    double last_poll, last_use;
} state;

void cb_gamepads_start(const cb_bindings *bindings, void (*announce)(const char *text))
{
    memset(&state, 0, sizeof state);
    state.bindings = bindings;
    state.announce = announce;
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    /* If this fails, there are simply no pads. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static gamepad *find(SDL_JoystickID id)
{
    for (gamepad *pad = state.pads; pad < state.pads + MOST_PADS; pad++)
        if (pad->controller && pad->id == id)
            return pad;
    return NULL;
}

static void set_control(gamepad *pad, int code, bool is_down)
{
    if (pad->is_down[code] == is_down)
        return;
    pad->is_down[code] = is_down;
    state.last_use = cb_real_time();
    const cb_finger finger = {pad->id, code};
    if (is_down)
        cb_controls_press(finger, cb_bound_action(state.bindings, CB_GAMEPAD, code));
    else
        cb_controls_release(finger);
}

/* Each axis is on its own, so a diagonal holds two keys. The end that was left lets go first. */
static void tilt(gamepad *pad, int axis, int value)
{
    const int negative = CB_PAD_FIRST_AXIS + 2 * axis, code = negative + (value > 0);
    set_control(pad, negative + (value <= 0), false);
    set_control(pad, code, abs(value) > (pad->is_down[code] ? RELEASE_TILT : PRESS_TILT));
}

static void shake(const gamepad *pad, int strength)
{
    const Uint16 level = (Uint16)(strength * 0xffff / 100);
    SDL_GameControllerRumble(pad->controller, level, level, LONGEST_RUMBLE_MS);
}

static void plug_in(int index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    if (find(id) || state.count == MOST_PADS)
        return;
    gamepad *pad = state.pads;
    while (pad->controller)
        pad++;
    *pad = (gamepad){.controller = SDL_GameControllerOpen(index), .id = id};
    if (!pad->controller)
        return;
    state.count++;
    if (state.rumble)
        shake(pad, state.rumble);
    const char *name = SDL_GameControllerName(pad->controller);
    char text[CB_MESSAGE_SIZE];
    snprintf(text, sizeof text, "%s is connected", name ? name : "A gamepad");
    state.announce(text);
}

static void unplug(gamepad *pad)
{
    for (int code = 0; code < CB_PAD_CONTROL_COUNT; code++)
        set_control(pad, code, false);
    SDL_GameControllerClose(pad->controller);
    pad->controller = NULL;
    state.count--;
}

void cb_gamepads_handle(const SDL_Event *event)
{
    gamepad *pad;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if ((pad = find(event->cdevice.which))) {
            unplug(pad);
            state.announce("The gamepad is disconnected");
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if ((pad = find(event->cbutton.which)) && event->cbutton.button < CB_PAD_FIRST_AXIS)
            set_control(pad, event->cbutton.button, event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if ((pad = find(event->caxis.which)) &&
            event->caxis.axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
            tilt(pad, event->caxis.axis, event->caxis.value);
        break;
    default:
        break;
    }
}

double cb_gamepads_tend(double now)
{
    const int period = state.count == 0                       ? POLL_FOR_PLUGS_MS
                       : now < state.last_use + REST_AFTER_MS ? POLL_IN_USE_MS
                                                              : POLL_AT_REST_MS;
    if (now >= state.last_poll + period) {
        state.last_poll = now;
        SDL_GameControllerUpdate();
    }
    return state.last_poll + period;
}

void cb_gamepads_rumble(int strength)
{
    for (gamepad *pad = state.pads; pad < state.pads + MOST_PADS; pad++)
        if (pad->controller && strength != state.rumble)
            shake(pad, strength);
    state.rumble = strength;
}

void cb_gamepads_stop(void)
{
    cb_gamepads_rumble(0);
    for (gamepad *pad = state.pads; pad < state.pads + MOST_PADS; pad++)
        if (pad->controller)
            unplug(pad);
}
