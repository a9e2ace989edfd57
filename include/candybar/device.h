/* A handset: the screen, keys and fonts that a midlet believes it has. */
#ifndef CANDYBAR_DEVICE_H
#define CANDYBAR_DEVICE_H

#include <stdbool.h>

/* The keys of the phone, before a device gives them codes. Digits have their own value. */
typedef enum {
    CB_KEY_0,
    CB_KEY_9 = 9,
    CB_KEY_STAR,
    CB_KEY_POUND,
    CB_KEY_UP,
    CB_KEY_DOWN,
    CB_KEY_LEFT,
    CB_KEY_RIGHT,
    CB_KEY_FIRE,
    CB_KEY_SOFT1,
    CB_KEY_SOFT2,
    CB_KEY_CLEAR,
    CB_KEY_COUNT
} cb_key;

enum { CB_FONT_SMALL, CB_FONT_MEDIUM, CB_FONT_LARGE, CB_FONT_SIZE_COUNT };
enum { CB_SCREEN_MIN = 16, CB_SCREEN_MAX = 2048, CB_DEVICE_TEXT_SIZE = 64 };

typedef struct {
    char name[CB_DEVICE_TEXT_SIZE];
    char platform[CB_DEVICE_TEXT_SIZE]; /* microedition.platform */
    int width;
    int height;                     /* of a Canvas with the command bar below it */
    int full_height;                /* of a Canvas in full-screen mode */
    int key_codes[CB_KEY_COUNT];    /* 0 for a key that the handset lacks */
    int game_actions[CB_KEY_COUNT]; /* 0 for none */
    int font_heights[CB_FONT_SIZE_COUNT];
    int colour_bits;
    int pace; /* the pictures a second that it could draw; 0 to suit the screen */
    bool has_pointer;
    bool has_key_repeat;
} cb_device;

#endif
