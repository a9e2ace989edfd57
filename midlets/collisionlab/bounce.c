/* After the "advanced movement" sample of Martin J. Wells: a ship that drifts in fixed point. */
#include "lab.h"

enum {
    TURN = MIDP_MATHFP_PI / 16,
    THRUST = MIDP_MATHFP_ONE / 5,
    TOP_SPEED = 3 * MIDP_MATHFP_ONE,
    FLASH_STEPS = 6
};

static midp_box bounds;
static midp_mover ship;
static trail wake;
static int heading; /* radians, clockwise from the right */
static int sides_hit, flash;
static bool wraps, is_thrusting;

static void start(midp_box arena)
{
    const int size = clamp(midp_mathfp_min(arena.width, arena.height) / 6, 9, 24);
    bounds = arena;
    ship = (midp_mover){midp_mathfp_to_fp(arena.width / 4),
                        midp_mathfp_to_fp(arena.y + arena.height / 2),
                        2 * TOP_SPEED / 3,
                        -TOP_SPEED / 2,
                        size,
                        size};
    heading = midp_mathfp_atan2_correct(ship.vy, ship.vx);
    wake = (trail){0};
    flash = 0;
    wraps = is_thrusting = false;
}

static void press(direction key, bool is_fire)
{
    (void)key;
    wraps ^= is_fire;
}

static void step(direction held)
{
    heading = (heading + held.x * TURN) % (2 * MIDP_MATHFP_PI);
    is_thrusting = held.y < 0;
    ship.vx = clamp(ship.vx - midp_mathfp_mul(held.y * THRUST, midp_mathfp_cos(heading)),
                    -TOP_SPEED, TOP_SPEED);
    ship.vy = clamp(ship.vy - midp_mathfp_mul(held.y * THRUST, midp_mathfp_sin(heading)),
                    -TOP_SPEED, TOP_SPEED);

    const int sides =
        wraps ? midp_mover_wrap(&ship, bounds) : midp_mover_bounce_inside(&ship, bounds);
    if (sides != MIDP_SIDE_NONE)
        sides_hit = sides;
    flash = sides != MIDP_SIDE_NONE ? FLASH_STEPS : midp_mathfp_max(flash - 1, 0);
    extend_trail(&wake, midp_mover_get_box(&ship));
}

/* A corner of the ship: an angle from its nose, and a distance in eighths of its radius. */
typedef struct {
    int angle, eighths;
} corner;

static void draw_triangle(midp_graphics *g, int color, midp_box box, const corner corners[3])
{
    int x[3], y[3];
    for (int i = 0; i < 3; i++) {
        const int angle = heading + corners[i].angle, reach = box.width * corners[i].eighths;
        x[i] = box.x + box.width / 2 + midp_mathfp_to_int(reach * midp_mathfp_cos(angle) / 16);
        y[i] = box.y + box.height / 2 + midp_mathfp_to_int(reach * midp_mathfp_sin(angle) / 16);
    }
    midp_graphics_set_color(g, color);
    midp_graphics_fill_triangle(g, x[0], y[0], x[1], y[1], x[2], y[2]);
}

static void draw_ship(midp_graphics *g, midp_box box)
{
    static const corner hull[] = {{0, 7}, {13 * TURN, 7}, {-13 * TURN, 7}};
    static const corner flame[] = {{16 * TURN, 13}, {14 * TURN, 6}, {-14 * TURN, 6}};
    dotted_box(g, FAINT, box);
    if (is_thrusting)
        draw_triangle(g, HIT, box, flame);
    draw_triangle(g, PLAYER, box, hull);
}

static void paint(midp_graphics *g)
{
    const int y = bounds.y, w = bounds.width, h = bounds.height;
    const midp_box edges[] = {{0, y, 2, h}, {w - 2, y, 2, h}, {0, y, w, 2}, {0, y + h - 2, w, 2}};
    (wraps ? dotted_box : outline_box)(g, OBSTACLE, bounds);
    for (int i = 0; i < 4; i++)
        if (flash > 0 && (sides_hit & MIDP_SIDE_LEFT << i))
            fill_box(g, HIT, edges[i]);
    draw_trail(g, &wake);

    /* A ship that lies across the seam shows at both edges. */
    const midp_box box = midp_mover_get_box(&ship);
    for (int copy = 0; copy < (wraps ? 4 : 1); copy++)
        draw_ship(g, (midp_box){box.x - copy % 2 * w, box.y - copy / 2 * h, box.width, box.height});
}

static caption describe(void)
{
    if (wraps)
        return (caption){"Wrapping", "Fly out at one edge. Come in at the other.",
                         "Up: thrust. Fire: walls"};
    return (caption){"Walled", "Fly into an edge. The ship bounces.", "Up: thrust. Fire: wrap"};
}

const scene bounce_scene = {
    .name = "Bounce",
    .start = start,
    .press = press,
    .step = step,
    .paint = paint,
    .describe = describe,
};
