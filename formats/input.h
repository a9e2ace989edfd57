/* One thing that the user did. A live key and a line of a script both become one of these. */
#ifndef CB_FORMATS_INPUT_H
#define CB_FORMATS_INPUT_H

#include <stdint.h>

#include "core/device.h"

typedef enum {
    CB_INPUT_PRESS,        /* key */
    CB_INPUT_RELEASE,      /* key */
    CB_INPUT_POINTER_DOWN, /* x and y, in the picture */
    CB_INPUT_POINTER_DRAG,
    CB_INPUT_POINTER_UP,
    CB_INPUT_COMMAND, /* text: the label */
    CB_INPUT_TYPE,    /* text */
    CB_INPUT_PAUSE,
    CB_INPUT_RESUME,
    CB_INPUT_DESTROY,
    CB_INPUT_OPEN, /* text: a midlet's ID or path. Only for the launcher */
    CB_INPUT_HOME, /* only for the launcher */
    CB_INPUT_QUIT,
    CB_INPUT_CHECK, /* hash: what this instant's picture was when it was recorded */
    CB_INPUT_TICKS, /* ticks: the --ticks that kept back a step which was due in this instant */
    CB_INPUT_TOOL,  /* tool. It acts on the run, not on the midlet, so no script has one */
    CB_INPUT_NONE
} cb_input_kind;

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
    CB_TOOL_DRAG
} cb_tool;

typedef struct {
    int64_t time;
    cb_input_kind kind;
    cb_key key;
    int x, y;
    char *text; /* from malloc, or NULL; it goes wherever the input goes */
    int line;   /* in its script, or 0 */
    union {
        uint64_t hash;
        int64_t ticks;
        cb_tool tool;
    };
} cb_input;

#endif
