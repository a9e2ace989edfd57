/* One thing that the user did. A live key and a line of a script both become one of these. */
#ifndef CANDYBAR_INPUT_H
#define CANDYBAR_INPUT_H

#include <stdint.h>

#include <candybar/device.h>

typedef enum {
    CB_INPUT_PRESS,        /* key */
    CB_INPUT_RELEASE,      /* key */
    CB_INPUT_POINTER_DOWN, /* x and y, in the picture */
    CB_INPUT_POINTER_DRAG,
    CB_INPUT_POINTER_UP,
    CB_INPUT_COMMAND, /* text: the label */
    CB_INPUT_TYPE,    /* text */
    CB_INPUT_PAUSE,   /* a phone call begins */
    CB_INPUT_RESUME,
    CB_INPUT_DESTROY, /* destroyApp(false), which the midlet may refuse */
    CB_INPUT_QUIT,    /* destroyApp(true), at the end of that millisecond */

    /* These are meant for the host, and a phone ignores them. */
    CB_INPUT_OPEN,  /* text: the ID or path of a midlet for the launcher to open */
    CB_INPUT_HOME,  /* back to the launcher's menu */
    CB_INPUT_CHECK, /* hash: what this instant's picture was when it was recorded */
    CB_INPUT_TICKS, /* ticks: the run had this tick limit, so one last step never ran */
    CB_INPUT_TOOL,  /* tool: one of the host's own, such as rewind */
    CB_INPUT_NONE
} cb_input_kind;

typedef struct {
    int64_t time;
    cb_input_kind kind;
    cb_key key;
    int x, y;
    char *text;
    int line; /* in its script, or 0 */
    union {
        uint64_t hash;
        int64_t ticks;
        int tool;
    };
} cb_input;

#endif
