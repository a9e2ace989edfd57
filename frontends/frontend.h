/*
 * What a front end gives a host's loop: time, input, and somewhere for pictures and sound to go.
 * It has a clock of its own, which only goes forward, whatever the game's does.
 */
#ifndef CB_FRONTENDS_FRONTEND_H
#define CB_FRONTENDS_FRONTEND_H

#include <candybar/phone.h>

#include "base/geometry.h"

/* What a CB_INPUT_TOOL does. It acts on the run and not on the midlet, so no script has one. */
typedef enum {
    CB_TOOL_FREEZE, /* or thaw */
    CB_TOOL_STEP_BACK,
    CB_TOOL_STEP_FORWARD,
    CB_TOOL_REWIND,
    CB_TOOL_SAVE_POSITION,
    CB_TOOL_LOAD_POSITION,
    CB_TOOL_INSPECT, /* opens or closes the inspector */
    CB_TOOL_RESIZE,  /* x and y: the width and height that the window has for its panel */
    CB_TOOL_CLICK,   /* x and y, in that panel */
    CB_TOOL_DRAG,
    CB_TOOL_HOLD,   /* the rewind key has gone down... */
    CB_TOOL_LET_GO, /* ...and come up */
    CB_TOOL_CANCEL  /* a replay */
} cb_tool;

typedef struct {
    char title[128]; /* the name of the midlet that has the screen */
    bool is_paused;  /* so the last picture is stale, and RESUME is what the user can do */
    bool wants_text; /* a text field has the focus: printable keys should TYPE, not PRESS */
    bool is_frozen;  /* the game clock is stopped */
    bool is_busy;    /* with a replay, which can be cancelled */
    cb_effects effects;
} cb_phone_status;

/* What the debugging tools show. Neither is any part of the run's pictures. */
typedef enum {
    CB_AID_PANEL,   /* beside the phone */
    CB_AID_OVERLAY, /* on its screen, in place of the picture */
    CB_AID_COUNT
} cb_aid;

/* All but `wait` are optional, and return at once. */
typedef struct {
    /*
     * Lets time pass from `now` until `due`, which may be CB_NEVER, and returns true. If input
     * comes first, returns false with it, stamped no later than `due`. The caller frees its text.
     */
    bool (*wait)(int64_t now, int64_t due, cb_input *input);
    bool has_user; /* who may yet press a key, when the midlet has nothing left to do */

    /* Its clock shows `now` at this moment: the time that a replay took is not to be made up. */
    void (*set_time)(int64_t now);

    /* Plays at that speed, as if the user had asked. 0 brings back the one from before. */
    void (*set_speed)(double speed);

    /* The picture is lent for the call. Its size may differ from the previous one's. */
    void (*show_picture)(const cb_surface *picture, int64_t now);

    /* The surface is lent for the call, and NULL takes that aid away. */
    void (*show_aid)(cb_aid aid, const cb_surface *surface);

    /* Called when any part of it changes. */
    void (*show_status)(const cb_phone_status *status);

    /* One line for the user, shown for a moment. */
    void (*show_message)(const char *text);

    /* `count` stereo frames, never of silence. */
    void (*play_sound)(const int16_t *frames, int count);
} cb_frontend;

#endif
