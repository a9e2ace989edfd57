/*
 * The one way to watch a run. The trace, the inspector and the watchdog are all observers: each
 * names the kinds of sight that it wants.
 */
#ifndef CB_CORE_OBSERVER_H
#define CB_CORE_OBSERVER_H

#include "base/geometry.h"

/* A comment names the members of cb_sight that the kind fills in. */
typedef enum {
    /* Calls to the midlet. */
    CB_SAW_CONSTRUCT,
    CB_SAW_START_APP,
    CB_SAW_PAUSE_APP,
    CB_SAW_DESTROY_APP, /* text: "true" or "false" */
    CB_SAW_SHOW_NOTIFY,
    CB_SAW_HIDE_NOTIFY,
    CB_SAW_SIZE_CHANGED, /* numbers: the width and height */
    CB_SAW_PAINT,
    CB_SAW_CALL_SERIALLY,
    CB_SAW_KEY_PRESSED, /* numbers: the key's code; in the order of cb_touch */
    CB_SAW_KEY_REPEATED,
    CB_SAW_KEY_RELEASED,
    CB_SAW_POINTER_PRESSED, /* numbers: x and y; likewise */
    CB_SAW_POINTER_DRAGGED,
    CB_SAW_POINTER_RELEASED,
    CB_SAW_COMMAND_ACTION, /* text: the label */
    CB_SAW_ITEM_STATE_CHANGED,
    CB_SAW_STEP, /* numbers: which, from 1 */
    CB_SAW_TIMER_TASK,
    CB_SAW_PLAYER_UPDATE,       /* text: the event */
    CB_SAW_SOUND_STATE_CHANGED, /* text: the state */

    /* Requests from the midlet. */
    CB_SAW_NOTIFY_DESTROYED,
    CB_SAW_NOTIFY_PAUSED,
    CB_SAW_RESUME_REQUEST,
    CB_SAW_VIBRATE,          /* numbers: for how long */
    CB_SAW_FLASH_BACKLIGHT,  /* numbers: for how long */
    CB_SAW_SET_LIGHTS,       /* numbers: the level */
    CB_SAW_PLATFORM_REQUEST, /* text: the address */

    /* The runtime at work. These have no line in the trace. */
    CB_SAW_TURN,      /* text: the activity of the worker that gets it, or NULL for the host */
    CB_SAW_ACTIVITY,  /* text: the new one of the current worker */
    CB_SAW_STEP_DUE,  /* numbers: which. Stopping the fixed step now keeps it from being taken */
    CB_SAW_STEP_END,  /* numbers: which */
    CB_SAW_LOCK_WAIT, /* again and again, while another process has the stores */
    CB_SAW_EFFECTS,
    CB_SAW_PICTURE,
    CB_SAW_REPAINT, /* object: the screen's Image; box: what is about to be painted */
    CB_SAW_FLUSH,   /* object: the same; box: what was filled */
    CB_SAW_DRAWING, /* text: the function; object: the Image; clip; box: all it may have changed */
    CB_SAW_SPRITE,  /* object: the Image that one was painted on; box: its collision rectangle */
    CB_SAW_ACTOR,   /* object: the Graphics that one is rendered with; box */
    CB_SAW_BOX      /* box: one that was tested; numbers: 1 if the test found contact */
} cb_sight_kind;

typedef struct {
    cb_sight_kind kind;
    const char *text;
    int64_t numbers[2];
    const void *object;
    cb_rect box, clip;
} cb_sight;

/* Sets of kinds. */
#define CB_SIGHT(kind) (UINT64_C(1) << (kind))
#define CB_TRACED_SIGHTS (CB_SIGHT(CB_SAW_TURN) - 1)

/* The sight is lent for the call. */
typedef void (*cb_observer)(const cb_sight *sight);

/* Has `observer` see these kinds and no others, until the runtime is reset. */
void cb_observe(cb_observer observer, uint64_t kinds);

/* All that anybody wants, so that an unwatched run pays for one test of a bit. */
extern __attribute__((visibility("hidden"))) uint64_t cb_observed_kinds;
#define CB_IS_OBSERVED(kind) __builtin_expect((cb_observed_kinds & CB_SIGHT(kind)) != 0, 0)

/* Tells the observers, as in CB_SEE(CB_SAW_VIBRATE, .numbers = {200}). */
#define CB_SEE(...) CB_SEE_KIND(__VA_ARGS__, )
#define CB_SEE_KIND(what, ...)                                                                     \
    (CB_IS_OBSERVED(what) ? cb_tell_observers(&(cb_sight){.kind = (what), __VA_ARGS__}) : (void)0)
void cb_tell_observers(const cb_sight *sight);

/* The same for a call to the midlet, which also becomes the current worker's activity. */
#define CB_SEE_CALL(...) cb_see_call(&(cb_sight){.kind = __VA_ARGS__})
void cb_see_call(const cb_sight *sight);

/* Java's name for one of CB_TRACED_SIGHTS. */
const char *cb_sight_name(cb_sight_kind kind);

#endif
