#include "controls.h"

#include "geometry.h"

#include <stdlib.h>

enum {
    UP = MIDP_GAME_CANVAS_UP_PRESSED,
    DOWN = MIDP_GAME_CANVAS_DOWN_PRESSED,
    LEFT = MIDP_GAME_CANVAS_LEFT_PRESSED,
    RIGHT = MIDP_GAME_CANVAS_RIGHT_PRESSED
};

enum { QUICK_TURN = TURN / 12, FINE_TURN = TURN / 42 };

int controls_diagonal(int key_code)
{
    switch (key_code) {
    case MIDP_CANVAS_KEY_NUM1:
        return UP | LEFT;
    case MIDP_CANVAS_KEY_NUM3:
        return UP | RIGHT;
    case MIDP_CANVAS_KEY_NUM7:
        return DOWN | LEFT;
    case MIDP_CANVAS_KEY_NUM9:
        return DOWN | RIGHT;
    default:
        return 0;
    }
}

controls controls_read(int keys, steering style, int heading)
{
    point held = {!!(keys & RIGHT) - !!(keys & LEFT), !!(keys & DOWN) - !!(keys & UP)};
    controls wish = {.fire = keys & MIDP_GAME_CANVAS_FIRE_PRESSED};
    if (style == STEERING_TURN) {
        wish.turn = held.x * FINE_TURN;
        wish.thrust = held.y < 0;
        wish.brake = held.y > 0;
    } else if (held.x || held.y) {
        /* The engine waits for the turn, so a tap aims the ship and hardly moves it. */
        int needed = heading_difference(heading, heading_between((point){0, 0}, held));
        wish.turn = clamp(needed, -QUICK_TURN, QUICK_TURN);
        wish.thrust = abs(needed - wish.turn) <= EIGHTH_TURN;
    }
    return wish;
}
