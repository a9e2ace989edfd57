/* class Field extends Canvas implements Runnable, CommandListener */
#include "classes.h"

static void Field_on_paint(void *self, midp_graphics *g)
{
    Field_paint(self, g);
}

static void Field_on_keyPressed(void *self, int keyCode)
{
    Field_keyPressed(self, keyCode);
}

void Field_on_run(void *self)
{
    Field_run(self);
}

void Field_on_commandAction(void *self, midp_command *command, midp_displayable *screen)
{
    Field_commandAction(self, command, screen);
}

const midp_canvas_callbacks Field_callbacks = {
    .paint = Field_on_paint,
    .key_pressed = Field_on_keyPressed,
};

/* new Field(Catch) */
Field *Field_new(Catch *midlet)
{
    Field *self = MIDP_NEW_ARRAY(Field, 1);
    self->class_id = Field_class;
    Field_construct(self, midlet);
    return self;
}

/* Field(Catch) */
void Field_construct(Field *self, Catch *midlet)
{
    self->super = midp_canvas_new(&Field_callbacks, self);
    midp_displayable_set_command_listener(self->super, Field_on_commandAction, self);
    self->running = true;
    self->apples = MIDP_NEW_ARRAY(Apple *, 3);
    self->midlet = midlet;
    for (int i = 0; i < midp_array_length(self->apples); i++) {
        self->apples[i] = Apple_new();
        Apple_drop(self->apples[i], midp_canvas_get_width(self->super));
        self->apples[i]->y -= 70 * i;
    }
    midp_canvas_add_command(self->super, midp_command_new("Exit", MIDP_COMMAND_EXIT, 1));
}

/* void run() */
void Field_run(Field *self)
{
    while (self->running) {
        for (int i = 0; i < midp_array_length(self->apples); i++)
            Field_fall(self, self->apples[i]);
        midp_canvas_repaint(self->super);
        midp_thread_sleep(50);
    }
}

/* void fall(Apple) */
void Field_fall(Field *self, Apple *apple)
{
    apple->y += 4;
    if (apple->y < midp_canvas_get_height(self->super) - 2 * Apple_SIZE)
        return;
    if (apple->x + Apple_SIZE > self->basketX && apple->x < self->basketX + Field_BASKET)
        self->score++;
    Apple_drop(apple, midp_canvas_get_width(self->super));
}

/* void paint(Graphics) */
void Field_paint(Field *self, midp_graphics *g)
{
    const int height = midp_canvas_get_height(self->super);
    midp_graphics_set_color(g, 0xc8ecff);
    midp_graphics_fill_rect(g, 0, 0, midp_canvas_get_width(self->super), height);
    midp_graphics_set_color_rgb(g, 208, 32, 32);
    for (int i = 0; i < midp_array_length(self->apples); i++)
        midp_graphics_fill_arc(g, self->apples[i]->x, self->apples[i]->y, Apple_SIZE, Apple_SIZE, 0,
                               360);
    midp_graphics_set_color(g, 0x704214);
    midp_graphics_fill_rect(g, self->basketX, height - Apple_SIZE, Field_BASKET, Apple_SIZE);
    midp_graphics_draw_string(g, MIDP_TEXT("Score %d", self->score), 2, 2, MIDP_TOP | MIDP_LEFT);
}

/* void keyPressed(int) */
void Field_keyPressed(Field *self, int keyCode)
{
    int action = midp_canvas_get_game_action(self->super, keyCode);
    if (action == MIDP_ACTION_LEFT)
        self->basketX = midp_math_max(self->basketX - 16, 0);
    if (action == MIDP_ACTION_RIGHT)
        self->basketX =
            midp_math_min(self->basketX + 16, midp_canvas_get_width(self->super) - Field_BASKET);
}

/* void commandAction(Command, Displayable) */
void Field_commandAction(Field *self, midp_command *command, midp_displayable *screen)
{
    (void)command, (void)screen;
    Catch_destroyApp(self->midlet, true);
    midp_notify_destroyed();
}
