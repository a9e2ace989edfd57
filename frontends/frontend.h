/*
 * All that a run needs from the world outside: time, input, and somewhere for pictures and sound
 * to go. The window is one front end, and the link to a launcher another; a headless run has none.
 * The functions are called on the game thread, one at a time, and all but `wait` return at once.
 */
#ifndef CB_FRONTENDS_FRONTEND_H
#define CB_FRONTENDS_FRONTEND_H

#include "api/lcdui/display/effects.h"
#include "base/geometry.h"
#include "formats/input.h"

typedef struct {
    char title[128]; /* the name of the midlet that has the screen */
    bool is_paused;  /* so the last picture is stale, and RESUME is what the user can do */
    bool wants_text; /* a text field has the focus: printable keys should TYPE, not PRESS */
    bool is_frozen;  /* the game clock is stopped */
    cb_effects effects;
} cb_phone_status;

/* What the debugging tools show. Neither is any part of the run's pictures. */
typedef enum {
    CB_AID_PANEL,   /* beside the phone */
    CB_AID_OVERLAY, /* on its screen, in place of the picture */
    CB_AID_COUNT
} cb_aid;

typedef struct {
    /* The game time is `now` at this moment: a run begins, or its clock has jumped. */
    void (*set_time)(int64_t now);

    /*
     * Lets time pass from `now` until `due`, which may be CB_NEVER, and returns true. If input
     * comes first, returns false with it, stamped later than `now` and no later than `due`.
     * False with CB_INPUT_NONE asks to be called again.
     */
    bool (*wait)(int64_t now, int64_t due, cb_input *input);

    /* The picture is lent for the call. Its size may differ from the previous one's. Optional. */
    void (*show_picture)(const cb_surface *picture, int64_t now);

    /* The surface is lent for the call, and NULL takes that aid away. Optional. */
    void (*show_aid)(cb_aid aid, const cb_surface *surface);

    /* Called when any part of it changes. */
    void (*show_status)(const cb_phone_status *status);

    /* Gets each line of the trace. Optional. */
    void (*show_trace)(int64_t time, const char *event);

    /* One line for the user, shown for a moment. */
    void (*show_message)(const char *text);

    /* `count` stereo frames at the mixer's rate, up to the present game time. Optional. */
    void (*play_sound)(const int16_t *frames, int count);
    bool takes_silence; /* play_sound is also called, with NULL, for the time between sounds */
} cb_frontend;

#endif
