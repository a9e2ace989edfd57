/* Turns the keys that are held into what the pilot wants. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include <stdbool.h>

typedef enum {
    STEERING_POINT, /* the ship turns to the direction that is held, and flies there */
    STEERING_TURN,  /* left and right turn, up thrusts and down brakes */
    STEERING_COUNT
} steering;

typedef struct {
    int turn; /* by how much, in this step */
    bool thrust, brake, fire;
} controls;

/*
 * The two key states that 1, 3, 7 or 9 stands for; 0 for any other key. These go by key code,
 * because handsets disagree about their game actions.
 */
int controls_diagonal(int key_code);

/* `keys` are a GameCanvas's key states, and `heading` is the ship's. */
controls controls_read(int keys, steering style, int heading);

#endif
