/* class Field extends Canvas implements Runnable, CommandListener */
#pragma once

#include "types.h"

enum {
    Field_BASKET = 40,
};

struct Field {
    ClassId class_id;
    midp_canvas *super; /* for the methods of Canvas */
    bool running;
    Catch *midlet;
    Apple **apples; /* Apple[] apples */
    int basketX;
    int score;
};

Field *Field_new(Catch *midlet);
void Field_construct(Field *self, Catch *midlet);
void Field_run(Field *self);
void Field_fall(Field *self, Apple *apple);
void Field_paint(Field *self, midp_graphics *g);
void Field_keyPressed(Field *self, int keyCode);
void Field_commandAction(Field *self, midp_command *command, midp_displayable *screen);

/* Pass this, and the object, to midp_thread_start and its like. */
void Field_on_run(void *self);

/* Pass this, and the object, to midp_displayable_set_command_listener. */
void Field_on_commandAction(void *self, midp_command *command, midp_displayable *screen);
