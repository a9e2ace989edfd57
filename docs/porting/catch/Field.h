/* Catch the falling apples in a basket. */
#ifndef JAVA_Field_H
#define JAVA_Field_H

#include "classes.h"

#define Field_BASKET 40

struct Field {
    midp_canvas *super;
    bool running;
    Catch *midlet;
    Apple **apples;
    int basket_x;
    int score;
};

extern midp_class Field_class;

Field *Field_new(Catch *midlet);
void Field_run(Field *self);
void Field_fall(Field *self, Apple *apple);
void Field_paint(Field *self, midp_graphics *g);
void Field_key_pressed(Field *self, int key_code);
void Field_command_action(Field *self, midp_command *command, midp_displayable *screen);

#endif
