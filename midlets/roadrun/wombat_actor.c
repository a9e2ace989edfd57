#include "wombat_actor.h"

#include <stdlib.h>

enum { HOP_MS = 60, TURN_TO_FRONT_MS = 400, BLINK_EVERY_MS = 2400, BLINK_MS = 140 };

static void strike_pose(wombat_actor *wombat, int state, int pose)
{
    midp_animated_sprite_set_state(wombat->sprite, state, false);
    midp_animated_sprite_set_frame(wombat->sprite, pose);
}

static int goal_x(const wombat_actor *wombat)
{
    return layout_column_x(wombat->layout, wombat->column);
}

static int goal_y(const wombat_actor *wombat)
{
    return layout_stand_y(wombat->layout, wombat->row, wombat->layout->size);
}

static void cycle(void *self, int delta_ms)
{
    wombat_actor *wombat = self;
    const int stride = (wombat->layout->lane * delta_ms + HOP_MS - 1) / HOP_MS;
    const int x = midp_actor_get_x(wombat->actor);
    const int y = midp_actor_get_y(wombat->actor);
    midp_actor_set_x(wombat->actor, clamp(goal_x(wombat), x - stride, x + stride));
    midp_actor_set_y(wombat->actor, clamp(goal_y(wombat), y - stride, y + stride));

    wombat->still_ms += delta_ms;
    if (wombat->still_ms >= BLINK_EVERY_MS + BLINK_MS)
        wombat->still_ms = TURN_TO_FRONT_MS;
    if (wombat->still_ms >= TURN_TO_FRONT_MS)
        strike_pose(wombat, AS_DRAWN,
                    wombat->still_ms >= BLINK_EVERY_MS ? POSE_EYES_SHUT : POSE_FRONT);
}

static void render(void *self, midp_graphics *g)
{
    const wombat_actor *wombat = self;
    midp_animated_sprite_draw(wombat->sprite, g, midp_actor_get_x(wombat->actor),
                              midp_actor_get_y(wombat->actor));
}

void wombat_actor_init(wombat_actor *wombat, const layout *l, const art *pictures)
{
    const midp_actor_callbacks callbacks = {.cycle = cycle, .render = render};
    wombat->layout = l;
    wombat->actor = midp_actor_new(0, 0, l->size, l->size, &callbacks, wombat);
    wombat->sprite = midp_animated_sprite_new(pictures->wombat.frames, AS_DRAWN, POSE_FRONT);
}

void wombat_actor_restart(wombat_actor *wombat)
{
    wombat->row = START_ROW;
    wombat->column = 0;
    wombat->still_ms = 0;
    midp_actor_set_x(wombat->actor, goal_x(wombat));
    midp_actor_set_y(wombat->actor, goal_y(wombat));
    strike_pose(wombat, AS_DRAWN, POSE_FRONT);
}

bool wombat_actor_hop(wombat_actor *wombat, int action)
{
    const int down = (action == MIDP_ACTION_DOWN) - (action == MIDP_ACTION_UP);
    const int right = (action == MIDP_ACTION_RIGHT) - (action == MIDP_ACTION_LEFT);
    if ((!down && !right) || wombat->row == HOME_ROW || wombat->row + down > START_ROW ||
        abs(wombat->column + right) > layout_column_reach(wombat->layout))
        return false;

    wombat->row += down;
    wombat->column += right;
    wombat->still_ms = 0;
    if (right)
        strike_pose(wombat, right > 0 ? AS_DRAWN : MIRRORED, POSE_SIDE);
    else if (down > 0)
        strike_pose(wombat, AS_DRAWN, POSE_FRONT);
    else /* left foot, right foot */
        strike_pose(wombat, wombat->row % 2 ? AS_DRAWN : MIRRORED, POSE_BACK);
    return true;
}

void wombat_actor_flatten(wombat_actor *wombat)
{
    strike_pose(wombat, AS_DRAWN, POSE_FLAT);
}

bool wombat_actor_is_home(const wombat_actor *wombat)
{
    return wombat->row == HOME_ROW && midp_actor_get_y(wombat->actor) == goal_y(wombat);
}
