#include "vehicle_actor.h"

/* Speed is per 100 ms, and pace is in percent. */
enum { CARRY_PER_PIXEL = 100 * 100 };

static void cycle(void *self, int delta_ms)
{
    vehicle_actor *vehicle = self;
    vehicle->carry += vehicle->speed * vehicle->pace * delta_ms;
    int x = midp_actor_get_x(vehicle->actor) + vehicle->carry / CARRY_PER_PIXEL;
    vehicle->carry %= CARRY_PER_PIXEL;

    if (x < vehicle->left)
        x += vehicle->right - vehicle->left;
    else if (x >= vehicle->right)
        x -= vehicle->right - vehicle->left;
    midp_actor_set_x(vehicle->actor, x);
}

static void render(void *self, midp_graphics *g)
{
    const vehicle_actor *vehicle = self;
    midp_animated_sprite_draw(vehicle->sprite, g, midp_actor_get_x(vehicle->actor),
                              midp_actor_get_y(vehicle->actor));
}

void vehicle_actor_init(vehicle_actor *vehicle, const layout *l, const sheet *model, int paint,
                        int row, int speed, int run_up)
{
    const midp_actor_callbacks callbacks = {.cycle = cycle, .render = render};
    vehicle->actor = midp_actor_new(0, layout_stand_y(l, row, model->height), model->width,
                                    model->height, &callbacks, vehicle);
    vehicle->sprite =
        midp_animated_sprite_new(model->frames, speed < 0 ? MIRRORED : AS_DRAWN, paint);
    vehicle->speed = speed;
    vehicle->left = -run_up;
    vehicle->right = l->width;
}

void vehicle_actor_restart(vehicle_actor *vehicle, int x)
{
    vehicle->carry = 0;
    midp_actor_set_x(vehicle->actor, x);
}
