/* A ship that thrusts along one heading for ever, in a world that wraps at its edges. */
#ifndef SHIP_H
#define SHIP_H

#include <midp/midp.h>

enum { SHIP_SIZE = 16, MAX_SHIPS = 5 };

typedef enum {
    RULES_SOLID, /* ships never overlap and never lock */
    RULES_BOOK   /* the book's listing, faults included */
} rules;

typedef struct world world;

typedef struct {
    const world *world;
    midp_animated_sprite *sprite;
    midp_mover body;
    int thrust_x, thrust_y; /* MathFP values */
} ship;

struct world {
    int width, height;
    rules rules;
    int ship_count;
    ship ships[MAX_SHIPS];
};

/* A ship at rest at (x, y), with a random heading. `images` may be NULL. */
void ship_init(ship *s, const world *w, midp_image_set *images, int x, int y);

/* Moves to the first place, from where it is, that is clear of the others. False if none is. */
bool ship_find_room(ship *s);

/* One step: it speeds up, moves and bounces, by the world's rules. */
void ship_cycle(ship *s);

/* A ship that overlaps another gets a red outline. */
void ship_render(const ship *s, midp_graphics *g);

#endif
