/* The same shot in two lanes. One tests where the bullet lands, and the other its whole path. */
#include <stdio.h>

#include "lab.h"

enum { STEPS_PER_MOVE = 3, REST_STEPS = 20, WALL_WIDTH = 2 };

typedef struct {
    bool tests_path;
    int top;
    midp_box wall, bullet;
    bool has_hit;
    int hits, shots;
} lane;

static lane lanes[2];
static int width, speed, muzzle, wait;

/* Each shot starts a little further on, so that it meets the wall at another point of its move. */
static void shoot(void)
{
    muzzle = (muzzle + 5) % speed;
    for (lane *l = lanes; l < lanes + 2; l++) {
        l->bullet.x = muzzle;
        l->has_hit = false;
    }
    wait = STEPS_PER_MOVE;
}

static void start(midp_box arena)
{
    const int height = arena.height / 2, room = height - line_height() - 2;
    const int size = clamp(arena.width / 40, 3, 6);
    width = arena.width;
    speed = 4 * size + 1;
    for (int i = 0; i < 2; i++) {
        const int top = arena.y + i * height, middle = top + line_height() + 1 + room / 2;
        lanes[i] = (lane){
            .tests_path = i == 1,
            .top = top,
            .wall = midp_box_from_center(width * 2 / 3, middle, WALL_WIDTH, room * 3 / 4 + 1),
            .bullet = midp_box_from_center(0, middle, size, size),
        };
    }
    muzzle = lanes[0].wall.x; /* so that the first shot lands just past the wall */
    shoot();
}

static void press(direction key, bool is_fire)
{
    const int change = key.x - key.y;
    speed = clamp(speed + 2 * change, 1, width / 3 | 1);
    for (int i = 0; i < 2 && change != 0; i++)
        lanes[i].hits = lanes[i].shots = 0;
    if (is_fire || change != 0)
        shoot();
}

static bool is_flying(const lane *l)
{
    return !l->has_hit && l->bullet.x < width;
}

static void fly(lane *l)
{
    if (l->tests_path) {
        midp_impact impact;
        l->has_hit = midp_box_sweep(l->bullet, speed, 0, l->wall, &impact);
        l->bullet.x += l->has_hit ? impact.dx : speed;
    } else {
        l->bullet.x += speed;
        l->has_hit = midp_box_overlaps(l->bullet, l->wall);
    }
    l->hits += l->has_hit;
    l->shots += !is_flying(l);
}

static void step(direction held)
{
    (void)held;
    if (--wait > 0)
        return;
    if (!is_flying(&lanes[0]) && !is_flying(&lanes[1])) {
        shoot();
        return;
    }
    for (lane *l = lanes; l < lanes + 2; l++)
        if (is_flying(l))
            fly(l);
    wait = is_flying(&lanes[0]) || is_flying(&lanes[1]) ? STEPS_PER_MOVE : REST_STEPS;
}

static void paint_lane(midp_graphics *g, const lane *l)
{
    char score[32];
    snprintf(score, sizeof score, "%d/%d hit", l->hits, l->shots);
    draw_text(g, TEXT, l->tests_path ? "Path test" : "Box test", 2, l->top + 1, MIDP_LEFT);
    draw_text(g, l->hits < l->shots ? HIT : PLAYER, score, width - 2, l->top + 1, MIDP_RIGHT);

    const midp_box b = l->bullet;
    if (l->tests_path)
        fill_box(g, FAINT, (midp_box){muzzle, b.y + b.height / 2, b.x - muzzle, 1});
    for (int x = muzzle; x < b.x; x += speed)
        outline_box(g, FAINT, (midp_box){x, b.y, b.width, b.height});
    fill_box(g, l->has_hit ? HIT : OBSTACLE, l->wall);
    fill_box(g, l->has_hit ? HIT : PLAYER, b);
}

static void paint(midp_graphics *g)
{
    dotted_box(g, FAINT, (midp_box){0, lanes[1].top, width, 1});
    paint_lane(g, &lanes[0]);
    paint_lane(g, &lanes[1]);
}

static caption describe(void)
{
    static char text[24];
    snprintf(text, sizeof text, "%d px", speed);
    if (speed < lanes[0].bullet.width + WALL_WIDTH)
        return (caption){text, "Slow shots always hit. Both tests see it.", "Up: faster shots"};
    return (caption){text, "Fast shots skip walls. Test the whole path.", "Down: slower shots"};
}

const scene tunnelling_scene = {
    .name = "Tunnelling",
    .start = start,
    .press = press,
    .step = step,
    .paint = paint,
    .describe = describe,
};
