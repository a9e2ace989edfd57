/* As in Box2D's own world, pairs are kept, and only a body that left its padding is looked up. */
#include "peer_box2d.h"

#include <stdlib.h>

#include <box2d/collision.h>

typedef struct {
    int a, b;
} pair;

typedef struct {
    b2AABB padded;
    int id;
    bool has_left;
} proxy;

struct box2d_peer {
    b2DynamicTree tree;
    const body *bodies;
    proxy *proxies;
    int count, steps_ahead, asking;
    bool rebuilds;
    pair *pairs; /* whose padded boxes overlap */
    size_t pair_count, pair_room;
};

static void *checked(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

static b2AABB bounds_of(const body *b, int steps_ahead)
{
    const int dx = b->vx * steps_ahead, dy = b->vy * steps_ahead;
    const int left = b->box.x + (dx < 0 ? dx : 0), top = b->box.y + (dy < 0 ? dy : 0);
    return (b2AABB){
        {(float)left, (float)top},
        {(float)(left + b->box.width + abs(dx)), (float)(top + b->box.height + abs(dy))}};
}

box2d_peer *box2d_peer_new(const body *bodies, int count, int steps_ahead, bool rebuilds)
{
    box2d_peer *peer = checked(malloc(sizeof *peer));
    *peer = (box2d_peer){.tree = b2DynamicTree_Create(),
                         .bodies = bodies,
                         .proxies = checked(calloc((size_t)count, sizeof(proxy))),
                         .count = count,
                         .steps_ahead = steps_ahead,
                         .rebuilds = rebuilds};
    for (int i = 0; i < count; i++) {
        /* Or all would leave at one step, and the best batch would be one that missed it. */
        const b2AABB padded = bounds_of(&bodies[i], 1 + i % steps_ahead);
        peer->proxies[i] =
            (proxy){padded, b2DynamicTree_CreateProxy(&peer->tree, padded, 1, (uint64_t)i), true};
    }
    b2DynamicTree_Rebuild(&peer->tree, true);
    return peer;
}

static void update_tree(box2d_peer *peer)
{
    for (int i = 0; i < peer->count; i++) {
        proxy *each = &peer->proxies[i];
        if (b2AABB_Contains(each->padded, bounds_of(&peer->bodies[i], 0)))
            continue;
        each->padded = bounds_of(&peer->bodies[i], peer->steps_ahead);
        each->has_left = true;
        (peer->rebuilds ? b2DynamicTree_EnlargeProxy
                        : b2DynamicTree_MoveProxy)(&peer->tree, each->id, each->padded);
    }
    if (peer->rebuilds)
        b2DynamicTree_Rebuild(&peer->tree, false);
}

static bool add_pair(int id, uint64_t data, void *context)
{
    (void)id;
    box2d_peer *peer = context;
    const int other = (int)data;
    if (peer->proxies[other].has_left && other <= peer->asking)
        return true;
    if (peer->pair_count == peer->pair_room) {
        peer->pair_room = 2 * peer->pair_room + 64;
        peer->pairs = checked(realloc(peer->pairs, peer->pair_room * sizeof(pair)));
    }
    peer->pairs[peer->pair_count++] = (pair){peer->asking, other};
    return true;
}

static void update_pairs(box2d_peer *peer)
{
    size_t kept = 0;
    for (size_t i = 0; i < peer->pair_count; i++) {
        const pair old = peer->pairs[kept] = peer->pairs[i];
        kept += !(peer->proxies[old.a].has_left | peer->proxies[old.b].has_left);
    }
    peer->pair_count = kept;
    for (peer->asking = 0; peer->asking < peer->count; peer->asking++)
        if (peer->proxies[peer->asking].has_left)
            b2DynamicTree_Query(&peer->tree, peer->proxies[peer->asking].padded, 1, add_pair, peer);
    for (int i = 0; i < peer->count; i++)
        peer->proxies[i].has_left = false;
}

void box2d_peer_step(box2d_peer *peer, void (*report)(void *self, int a, int b), void *self)
{
    update_tree(peer);
    update_pairs(peer);
    for (size_t i = 0; i < peer->pair_count; i++) {
        const pair near = peer->pairs[i];
        if (bodies_overlap(&peer->bodies[near.a], &peer->bodies[near.b]))
            report(self, near.a, near.b);
    }
}

void box2d_peer_free(box2d_peer *peer)
{
    if (!peer)
        return;
    b2DynamicTree_Destroy(&peer->tree);
    free(peer->proxies);
    free(peer->pairs);
    free(peer);
}
