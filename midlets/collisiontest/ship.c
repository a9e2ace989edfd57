#include "ship.h"

#include <stdlib.h>

/* The book rounds headings down to a multiple of 23, for frames that are 22.5 degrees apart. */
enum { DEGREES_PER_FRAME = 23 };

/* MathFP values: 0.2, 2.0 and 1.0 pixels a step, and 180 / pi. */
enum { THRUST = 819, MAX_SPEED = 8192, MIN_REBOUND = 4096, DEGREES_PER_RADIAN = 234682 };

enum { OUTLINE = 0xffffff, OVERLAP = 0xff6858 };

void ship_init(ship *s, const world *w, midp_image_set *images, int x, int y)
{
    const int frame = midp_tools_get_rand(0, 359) / DEGREES_PER_FRAME;
    const int heading = midp_mathfp_to_fp(frame * DEGREES_PER_FRAME);
    const int radians = midp_mathfp_div(heading, DEGREES_PER_RADIAN);
    *s = (ship){
        .world = w,
        .sprite = images ? midp_animated_sprite_new(images, 0, frame) : NULL,
        .body = {midp_mathfp_to_fp(x), midp_mathfp_to_fp(y), 0, 0, SHIP_SIZE, SHIP_SIZE},
        .thrust_x = midp_mathfp_mul(THRUST, midp_mathfp_cos(radians)),
        .thrust_y = midp_mathfp_mul(THRUST, midp_mathfp_sin(radians)),
    };
}

/* True if `box` meets any ship but `s`, by that test for contact. */
static bool meets_another(const ship *s, midp_box box, bool (*test)(midp_box, midp_box))
{
    for (int i = 0; i < s->world->ship_count; i++) {
        const ship *other = &s->world->ships[i];
        if (other != s && test(box, midp_mover_get_box(&other->body)))
            return true;
    }
    return false;
}

/* ---- The book's rules ---- */

/* The step backwards is never tested, so it can end inside a third ship. */
static void book_move(ship *s, int *position, int *velocity)
{
    const int old_position = *position;
    *position += *velocity;
    if (meets_another(s, midp_mover_get_box(&s->body), midp_box_touches)) {
        *velocity = -*velocity;
        *position = old_position + *velocity;
    }
}

/* The place that a ship wraps to is not tested either. */
static void book_wrap(int *position, int size)
{
    if (midp_mathfp_to_int(*position) < 0)
        *position = midp_mathfp_to_fp(size - 1);
    if (midp_mathfp_to_int(*position) > size)
        *position = 0;
}

static void book_cycle(ship *s)
{
    book_move(s, &s->body.x, &s->body.vx);
    book_move(s, &s->body.y, &s->body.vy);
    book_wrap(&s->body.x, s->world->width);
    book_wrap(&s->body.y, s->world->height);
}

/* ---- The solid rules ---- */

/* Opposite edges are one seam, so a place also counts one screen away in each direction. */
static int is_taken(void *self, midp_box box)
{
    const ship *s = self;
    for (int down = -1; down <= 1; down++) {
        for (int right = -1; right <= 1; right++) {
            const midp_box copy = {box.x + right * s->world->width, box.y + down * s->world->height,
                                   box.width, box.height};
            if (meets_another(s, copy, midp_box_overlaps))
                return true;
        }
    }
    return false;
}

static void wrap(ship *s)
{
    midp_mover standing = {s->body.x, s->body.y, 0, 0, SHIP_SIZE, SHIP_SIZE};
    midp_mover_wrap(&standing, (midp_box){0, 0, s->world->width, s->world->height});
    s->body.x = standing.x;
    s->body.y = standing.y;
}

/* Without this, ships that thrust towards each other bounce ever less and come to rest. */
static int rebound(int velocity)
{
    if (abs(velocity) >= MIN_REBOUND)
        return velocity;
    return velocity < 0 ? -MIN_REBOUND : MIN_REBOUND;
}

static void solid_cycle(ship *s)
{
    const int sides_hit = midp_mover_bounce(&s->body, is_taken, s);
    if (sides_hit & (MIDP_SIDE_LEFT | MIDP_SIDE_RIGHT))
        s->body.vx = rebound(s->body.vx);
    if (sides_hit & (MIDP_SIDE_TOP | MIDP_SIDE_BOTTOM))
        s->body.vy = rebound(s->body.vy);
    wrap(s);
}

bool ship_find_room(ship *s)
{
    const int width = s->world->width;
    const int area = width * s->world->height;
    wrap(s);
    midp_box box = midp_mover_get_box(&s->body);
    const int first = box.y * width + box.x;
    for (int i = 0; i < area; i++) {
        box.x = (first + i) % width;
        box.y = (first + i) % area / width;
        if (!is_taken(s, box)) {
            s->body.x = midp_mathfp_to_fp(box.x);
            s->body.y = midp_mathfp_to_fp(box.y);
            return true;
        }
    }
    return false;
}

/* ---- Both ---- */

static int accelerate(int velocity, int thrust)
{
    return midp_mathfp_max(-MAX_SPEED, midp_mathfp_min(velocity + thrust, MAX_SPEED));
}

void ship_cycle(ship *s)
{
    s->body.vx = accelerate(s->body.vx, s->thrust_x);
    s->body.vy = accelerate(s->body.vy, s->thrust_y);
    if (s->world->rules == RULES_BOOK)
        book_cycle(s);
    else
        solid_cycle(s);
}

static void draw_at(const ship *s, midp_graphics *g, int x, int y)
{
    const bool is_overlapping = meets_another(s, midp_mover_get_box(&s->body), midp_box_overlaps);
    if (s->sprite)
        midp_animated_sprite_draw(s->sprite, g, x, y);
    if (is_overlapping || !s->sprite) {
        midp_graphics_set_color(g, is_overlapping ? OVERLAP : OUTLINE);
        midp_graphics_draw_rect(g, x, y, SHIP_SIZE - 1, SHIP_SIZE - 1);
    }
}

void ship_render(const ship *s, midp_graphics *g)
{
    const midp_box box = midp_mover_get_box(&s->body);
    draw_at(s, g, box.x, box.y);
    if (s->world->rules == RULES_BOOK)
        return;

    /* What sticks out on the right or at the bottom shows on the other side. */
    draw_at(s, g, box.x - s->world->width, box.y);
    draw_at(s, g, box.x, box.y - s->world->height);
    draw_at(s, g, box.x - s->world->width, box.y - s->world->height);
}
