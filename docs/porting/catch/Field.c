#include "Field.h"
#include "Apple.h"
#include "Catch.h"

static const midp_canvas_callbacks Field_callbacks = {
    .key_pressed = METHOD(Field_key_pressed),
    .paint = METHOD(Field_paint),
};

Field *Field_new(Catch *midlet)
{
    Field *self = NEW(Field);
    midp_extend(self, midp_canvas_new(&Field_callbacks, self));
    self->running = true;
    self->apples = NEW_OBJECTS(Apple, 3);
    self->midlet = midlet;
    for (int i = 0; i < LENGTH(self->apples); i++) {
        STORE(self->apples, i, Apple_new());
        Apple_drop(self->apples[i], midp_displayable_get_width(self->super));
        NN(self->apples[i])->y -= 70 * i;
    }
    midp_displayable_add_command(self->super, midp_command_new("Exit", MIDP_COMMAND_EXIT, 1));
    midp_displayable_set_command_listener(self->super, METHOD(Field_command_action), self);
    return self;
}

void Field_run(Field *self)
{
    while (self->running) {
        for (int i = 0; i < LENGTH(self->apples); i++)
            Field_fall(self, self->apples[i]);
        midp_canvas_repaint(self->super);
        TRY {
            midp_thread_sleep(50);
        } CATCH (midp_exception, e) {
        } END_TRY;
    }
}

void Field_fall(Field *self, Apple *apple)
{
    NN(apple)->y += 4;
    if (apple->y < midp_displayable_get_height(self->super) - 2 * Apple_SIZE)
        return;
    if (apple->x + Apple_SIZE > self->basket_x && apple->x < self->basket_x + Field_BASKET)
        self->score++;
    Apple_drop(apple, midp_displayable_get_width(self->super));
}

void Field_paint(Field *self, midp_graphics *g)
{
    midp_graphics_set_color(g, 0xc8ecff);
    midp_graphics_fill_rect(g, 0, 0, midp_displayable_get_width(self->super),
            midp_displayable_get_height(self->super));
    midp_graphics_set_color_rgb(g, 208, 32, 32);
    for (int i = 0; i < LENGTH(self->apples); i++)
        midp_graphics_fill_arc(g, NN(self->apples[i])->x, NN(self->apples[i])->y, Apple_SIZE,
                Apple_SIZE, 0, 360);
    midp_graphics_set_color(g, 0x704214);
    midp_graphics_fill_rect(g, self->basket_x,
            midp_displayable_get_height(self->super) - Apple_SIZE, Field_BASKET, Apple_SIZE);
    midp_graphics_draw_string(g, JOIN("Score ", self->score), 2, 2, MIDP_TOP | MIDP_LEFT);
}

void Field_key_pressed(Field *self, int key_code)
{
    int action = midp_canvas_get_game_action(self->super, key_code);
    if (action == MIDP_ACTION_LEFT)
        self->basket_x = midp_math_max(self->basket_x - 16, 0);
    if (action == MIDP_ACTION_RIGHT)
        self->basket_x = midp_math_min(self->basket_x + 16,
                midp_displayable_get_width(self->super) - Field_BASKET);
}

void Field_command_action(Field *self, midp_command *command, midp_displayable *screen)
{
    Catch_destroy_app(self->midlet, true);
    midp_notify_destroyed();
}

static const midp_implementation Field_interfaces[] = {{&midp_runnable_class, NULL},
        {&midp_command_listener_class, NULL}, {NULL, NULL}};

midp_class Field_class = {
    .name = "Field",
    .base = &midp_canvas_class,
    .size = sizeof(Field),
    .interfaces = Field_interfaces,
};
