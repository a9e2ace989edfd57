/*
 * The collision world beside Chipmunk's spatial indexes and Box2D's tree. One operation is a step:
 * move every body, update the index, and hand each overlapping pair to a callback.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <chipmunk/chipmunk.h>
#include <midp/collision_world.h>
#include <midp/random.h>

#include "harness.h"
#include "peer_box2d.h"
#include "rows.h"

enum {
    STEPS = 30, /* in a batch: a tree with padded boxes does its work in bursts */
    MAX_PLAYERS = 16,
    TOP_SPEED = 2,
    CLUSTERS = 20,
    CLUSTER_SIDE = 2800, /* its bodies' areas add up to half of it */
    CLUSTERED_WORLD_SIDE = 64000
};

typedef struct {
    body *bodies;
    int count;
    midp_box clusters[CLUSTERS]; /* each body bounces around in its own */
} crowd;

typedef enum { OURS, HASH, TREE, SWEEP, BOX2D_MOVING, BOX2D_REBUILDING } kind;

typedef struct {
    kind kind;
    int size;  /* a hash's cell, or how many steps ahead a tree pads its boxes */
    int slots; /* in a hash, per body */
} tuning;

/* One of the things compared, with a crowd of its own. */
typedef struct {
    char name[48];
    tuning tuning;
    crowd crowd;
    midp_collision_world *world;
    cpSpatialIndex *index;
    box2d_peer *box2d;
    uint64_t pair_count, checksum;
} player;

static int steps_ahead; /* Chipmunk's velocity callback has no context */

static void move(const crowd *c, body *b)
{
    const midp_box *walls = &c->clusters[b->cluster];
    if (b->box.x + b->vx < walls->x || b->box.x + b->box.width + b->vx > walls->x + walls->width)
        b->vx = -b->vx;
    if (b->box.y + b->vy < walls->y || b->box.y + b->box.height + b->vy > walls->y + walls->height)
        b->vy = -b->vy;
    b->box.x += b->vx;
    b->box.y += b->vy;
}

static void count_pair(void *self, int a, int b)
{
    player *p = self;
    p->pair_count++;
    p->checksum +=
        ((uint64_t)a * 0x9e3779b97f4a7c15U >> 32) * ((uint64_t)b * 0x9e3779b97f4a7c15U >> 32);
}

static void run_ours(void *context, long steps)
{
    player *p = context;
    for (; steps > 0; steps--) {
        for (int i = 0; i < p->crowd.count; i++) {
            move(&p->crowd, &p->crowd.bodies[i]);
            midp_collision_world_move_body(p->world, i, p->crowd.bodies[i].box);
        }
        midp_collision_world_step(p->world, count_pair, p);
    }
}

/* Half a pixel short, so that boxes that only touch are apart and the sweep loses no pair. */
static cpBB bounds_of(void *object)
{
    const midp_box box = ((const body *)object)->box;
    return cpBBNew(box.x, box.y, box.x + box.width - 0.5, box.y + box.height - 0.5);
}

/* The tree pads a box by a tenth of this. */
static cpVect velocity_of(void *object)
{
    const body *b = object;
    return cpv(10.0 * steps_ahead * b->vx, 10.0 * steps_ahead * b->vy);
}

static cpCollisionID test_candidates(void *first, void *second, cpCollisionID id, void *self)
{
    const body *a = first, *b = second, *bodies = ((player *)self)->crowd.bodies;
    if (bodies_overlap(a, b))
        count_pair(self, (int)(a - bodies), (int)(b - bodies));
    return id;
}

static void run_chipmunk(void *context, long steps)
{
    player *p = context;
    steps_ahead = p->tuning.size;
    for (; steps > 0; steps--) {
        for (int i = 0; i < p->crowd.count; i++)
            move(&p->crowd, &p->crowd.bodies[i]);
        cpSpatialIndexReindexQuery(p->index, test_candidates, p);
    }
}

#if HAVE_BOX2D
static void run_box2d(void *context, long steps)
{
    player *p = context;
    for (; steps > 0; steps--) {
        for (int i = 0; i < p->crowd.count; i++)
            move(&p->crowd, &p->crowd.bodies[i]);
        box2d_peer_step(p->box2d, count_pair, p);
    }
}
#endif

static void make_index(player *p)
{
    const tuning t = p->tuning;
    if (t.kind == HASH) {
        snprintf(p->name, sizeof p->name, "Chipmunk hash %d px, %dn", t.size, t.slots);
        p->index = cpSpaceHashNew(t.size, t.slots * p->crowd.count, bounds_of, NULL);
    } else if (t.kind == TREE) {
        snprintf(p->name, sizeof p->name, "Chipmunk bbtree, %d ahead", t.size);
        p->index = cpBBTreeNew(bounds_of, NULL);
        cpBBTreeSetVelocityFunc(p->index, velocity_of);
        steps_ahead = t.size;
    } else {
        snprintf(p->name, sizeof p->name, "Chipmunk sweep1d");
        p->index = cpSweep1DNew(bounds_of, NULL);
    }
    for (int i = 0; i < p->crowd.count; i++)
        cpSpatialIndexInsert(p->index, &p->crowd.bodies[i], (cpHashValue)i);
    if (t.kind == TREE)
        cpBBTreeOptimize(p->index);
}

static bench_entry set_up(player *p, const crowd *c, tuning t)
{
    *p = (player){.name = "candybar", .tuning = t, .crowd = *c};
    const size_t bytes = (size_t)c->count * sizeof(body);
    p->crowd.bodies = malloc(bytes);
    if (!p->crowd.bodies)
        abort();
    memcpy(p->crowd.bodies, c->bodies, bytes);
#if HAVE_BOX2D
    if (t.kind >= BOX2D_MOVING) {
        const bool rebuilds = t.kind == BOX2D_REBUILDING;
        snprintf(p->name, sizeof p->name, "Box2D tree, %s, %d ahead",
                 rebuilds ? "rebuilt" : "moved", t.size);
        p->box2d = box2d_peer_new(p->crowd.bodies, c->count, t.size, rebuilds);
        return (bench_entry){p->name, run_box2d, p};
    }
#endif
    if (t.kind != OURS) {
        make_index(p);
        return (bench_entry){p->name, run_chipmunk, p};
    }
    p->world = midp_collision_world_new();
    for (int i = 0; i < c->count; i++)
        midp_collision_world_add_body(p->world, c->bodies[i].box, NULL);
    return (bench_entry){p->name, run_ours, p};
}

static bool all_agree(const player *players, const bench_entry *entries, int count)
{
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < count; i++) {
            entries[i].run(entries[i].context, 1);
            if (players[i].pair_count != players[0].pair_count ||
                players[i].checksum != players[0].checksum)
                return false;
        }
    }
    return players[0].pair_count > 0;
}

static const tuning box2d_tunings[] = {{BOX2D_MOVING, 16, 0},
                                       {BOX2D_MOVING, 32, 0},
                                       {BOX2D_MOVING, 64, 0},
                                       {BOX2D_REBUILDING, 16, 0},
                                       {BOX2D_REBUILDING, 32, 0},
                                       {BOX2D_REBUILDING, 64, 0},
                                       {OURS, 0, 0}};

/* `peers` are Chipmunk's, and end with OURS. */
static bool compare(const char *row, crowd *c, const tuning *peers)
{
    player players[MAX_PLAYERS];
    bench_entry entries[MAX_PLAYERS];
    entries[0] = set_up(&players[0], c, (tuning){OURS, 0, 0});
    int count = 1;
    for (; peers->kind != OURS; peers++, count++)
        entries[count] = set_up(&players[count], c, *peers);
    for (int i = 0; HAVE_BOX2D && box2d_tunings[i].kind != OURS; i++, count++)
        entries[count] = set_up(&players[count], c, box2d_tunings[i]);

    const bool agree = all_agree(players, entries, count);
    if (agree) {
        fprintf(stderr, "%-14s %d pairs a step\n", row, (int)(players[0].pair_count / STEPS));
        /* Small crowds can afford batches that span many bursts. */
        const bench_plan plan = {.row = row,
                                 .batches = c->count <= 1000 ? 15 : 3,
                                 .min_count = c->count <= 1000 ? 8 * STEPS : STEPS};
        bench_compare(plan, entries, count);
    }
    for (int i = 0; i < count; i++) {
        midp_release(players[i].world);
        cpSpatialIndexFree(players[i].index);
#if HAVE_BOX2D
        box2d_peer_free(players[i].box2d);
#endif
        free(players[i].crowd.bodies);
    }
    free(c->bodies);
    return agree;
}

/* Scatters bodies over the first clusters. Each doubling of size is as likely as any other. */
static void populate(crowd *c, midp_random *random, int clusters, int smallest, int largest)
{
    c->bodies = calloc((size_t)c->count, sizeof(body));
    if (!c->bodies)
        abort();
    for (body *b = c->bodies; b < c->bodies + c->count; b++) {
        b->cluster = midp_random_next_int_with_bound(random, clusters);
        const midp_box walls = c->clusters[b->cluster];
        const int size = (int)lround(
            smallest * pow((double)largest / smallest, midp_random_next_double(random)));
        b->box.width = b->box.height = size;
        b->box.x = walls.x + midp_random_next_int_with_bound(random, walls.width - size);
        b->box.y = walls.y + midp_random_next_int_with_bound(random, walls.height - size);
        b->vx = midp_random_next_int_with_bound(random, 2 * TOP_SPEED + 1) - TOP_SPEED;
        b->vy = midp_random_next_int_with_bound(random, 2 * TOP_SPEED + 1) - TOP_SPEED;
    }
}

bool bench_even_crowd(const char *row, int count)
{
    /* The best of a wider search. Large crowds leave out what was far behind. */
    static const tuning for_few[] = {{HASH, 48, 2}, {HASH, 64, 2}, {TREE, 12, 0}, {TREE, 16, 0},
                                     {TREE, 24, 0}, {SWEEP, 0, 0}, {OURS, 0, 0}};
    static const tuning for_many[] = {{HASH, 64, 1}, {HASH, 64, 2}, {TREE, 16, 0}, {OURS, 0, 0}};
    const int side = (int)sqrt(count * 16.0 * 16 * 10);
    crowd c = {.count = count, .clusters = {{0, 0, side, side}}};
    populate(&c, midp_random_new_with_seed(1), 1, 16, 16);
    return compare(row, &c, count <= 1000 ? for_few : for_many);
}

bool bench_mixed_crowd(const char *row, int count)
{
    static const tuning peers[] = {{HASH, 160, 2}, {HASH, 192, 2}, {HASH, 256, 4}, {TREE, 4, 0},
                                   {TREE, 8, 0},   {SWEEP, 0, 0},  {OURS, 0, 0}};
    midp_random *random = midp_random_new_with_seed(1);
    crowd c = {.count = count};
    for (midp_box *cluster = c.clusters; cluster < c.clusters + CLUSTERS; cluster++) {
        cluster->x = midp_random_next_int_with_bound(random, CLUSTERED_WORLD_SIDE);
        cluster->y = midp_random_next_int_with_bound(random, CLUSTERED_WORLD_SIDE);
        cluster->width = cluster->height = CLUSTER_SIDE;
    }
    populate(&c, random, CLUSTERS, 4, 256);
    return compare(row, &c, peers);
}
