/* Canvas's constants for keys. Keys with no character have codes that differ between handsets. */
#ifndef MIDP_KEYS_H
#define MIDP_KEYS_H

/* Game actions: what a key means, on any handset. See midp_canvas_get_game_action. */
enum {
    MIDP_ACTION_UP = 1,
    MIDP_ACTION_LEFT = 2,
    MIDP_ACTION_RIGHT = 5,
    MIDP_ACTION_DOWN = 6,
    MIDP_ACTION_FIRE = 8,
    MIDP_ACTION_GAME_A = 9,
    MIDP_ACTION_GAME_B = 10,
    MIDP_ACTION_GAME_C = 11,
    MIDP_ACTION_GAME_D = 12
};

/* The key codes that every handset shares. */
enum {
    MIDP_CANVAS_KEY_POUND = 35,
    MIDP_CANVAS_KEY_STAR = 42,
    MIDP_CANVAS_KEY_NUM0 = 48,
    MIDP_CANVAS_KEY_NUM1 = 49,
    MIDP_CANVAS_KEY_NUM2 = 50,
    MIDP_CANVAS_KEY_NUM3 = 51,
    MIDP_CANVAS_KEY_NUM4 = 52,
    MIDP_CANVAS_KEY_NUM5 = 53,
    MIDP_CANVAS_KEY_NUM6 = 54,
    MIDP_CANVAS_KEY_NUM7 = 55,
    MIDP_CANVAS_KEY_NUM8 = 56,
    MIDP_CANVAS_KEY_NUM9 = 57
};

#endif
