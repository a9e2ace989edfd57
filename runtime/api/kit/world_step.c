/* A step: bring the indexes up to date, find the pairs of what moved, and report all pairs. */
#include "api/kit/world.h"

/* When one body in this many moves, a single index is quicker than two. */
enum { BUSY_SHARE = 4 };

static bool has_moved(const midp_collision_world *world, int body)
{
    return world->bodies[body].moved_before == world->next_step;
}

/* Appends a body's entry at `next`, unless it is empty, and returns the new end. */
static inline cb_entry *enter(midp_collision_world *world, int number, cb_place place,
                              cb_entry *next)
{
    cb_body *body = &world->bodies[number];
    body->place = (uint8_t)place;
    if (cb_box_is_empty(body->box))
        return next;
    const int traits =
        (has_moved(world, number) ? CB_MOVED : 0) | (body->is_static ? 0 : CB_NOT_STATIC);
    *next = (cb_entry){cb_extent_of(body->box), number, traits};
    return next + 1;
}

static void build(const midp_collision_world *world, cb_index *index, const cb_entry *end)
{
    index->count = (int)(end - index->entries);
    if (index->count > 0 && world->method->build)
        world->method->build(index);
}

void cb_world_loosen_all(midp_collision_world *world)
{
    cb_workspace *work = &world->work;
    work->indexes[CB_RESTING].count = work->indexes[CB_ACTIVE].count = 0;
    work->loose_count = world->body_limit;
    for (int i = 0; i < world->body_limit; i++) {
        world->bodies[i].place = CB_LOOSE;
        work->loose[i] = i;
    }
}

void cb_world_index_loose(midp_collision_world *world)
{
    cb_workspace *work = &world->work;
    cb_index *active = &work->indexes[CB_ACTIVE];
    cb_entry *next = active->entries;
    for (int i = 0, count = active->count; i < count; i++)
        if (world->bodies[active->entries[i].body].place == CB_ACTIVE)
            next = enter(world, active->entries[i].body, CB_ACTIVE, next);
    for (int i = 0, count = work->loose_count; i < count; i++)
        next = enter(world, work->loose[i], CB_ACTIVE, next);
    work->loose_count = 0;
    world->loose_bodies_scanned = 0;
    build(world, active, next);
}

/* Rebuilds both indexes from nothing. With `may_rest`, what did not move goes to rest. */
static void index_all(midp_collision_world *world, bool may_rest)
{
    cb_index *resting = &world->work.indexes[CB_RESTING], *active = &world->work.indexes[CB_ACTIVE];
    cb_entry *next_resting = resting->entries, *next_active = active->entries;
    for (int i = 0, limit = world->body_limit; i < limit; i++) {
        if (may_rest && !has_moved(world, i))
            next_resting = enter(world, i, CB_RESTING, next_resting);
        else
            next_active = enter(world, i, CB_ACTIVE, next_active);
    }
    world->work.loose_count = 0;
    world->idle_entries_built = world->loose_bodies_scanned = 0;
    build(world, resting, next_resting);
    build(world, active, next_active);
}

static void update_indexes(midp_collision_world *world)
{
    const bool is_busy = world->moved_count >= world->body_limit / BUSY_SHARE;
    if (is_busy || world->idle_entries_built >= world->body_limit / 2) {
        index_all(world, !is_busy);
        return;
    }
    cb_world_index_loose(world);
    world->idle_entries_built +=
        cb_max(world->work.indexes[CB_ACTIVE].count - world->moved_count, 0);
}

typedef struct {
    midp_collision_world *world;
    const cb_entry *mover;
} meeting;

static void offer_resting(void *context, const cb_entry *entry)
{
    const meeting *m = context;
    if (m->world->bodies[entry->body].place == CB_RESTING)
        cb_pairs_offer(&m->world->finder, m->mover, entry);
}

/* Two bodies that overlapped and have not moved still overlap. */
static void forget_pairs_that_moved(midp_collision_world *world)
{
    int kept = 0;
    for (int i = 0; i < world->pairs.count; i++) {
        const cb_pair pair = world->pairs.pairs[i];
        if (!has_moved(world, pair.a) && !has_moved(world, pair.b))
            world->pairs.pairs[kept++] = pair;
    }
    world->pairs.count = kept;
}

static bool find_pairs(midp_collision_world *world)
{
    cb_pair_finder *finder = &world->finder;
    cb_pairs_begin(finder);
    forget_pairs_that_moved(world);
    update_indexes(world);
    const cb_index *resting = &world->work.indexes[CB_RESTING];
    const cb_index *active = &world->work.indexes[CB_ACTIVE];
    if (active->count > 0)
        world->method->offer_pairs(active, finder);
    for (int i = 0; i < active->count && resting->count > 0 && !finder->out_of_memory; i++) {
        const cb_entry *mover = &active->entries[i];
        if (mover->traits & CB_MOVED)
            world->method->search(resting, mover->extent, offer_resting, &(meeting){world, mover});
    }
    return cb_pairs_finish(finder, world->body_limit, &world->pairs);
}

static void end_report(void *world)
{
    ((midp_collision_world *)world)->is_reporting = false;
    cb_drop(world);
}

static void report(midp_collision_world *world, midp_collision_listener listener, void *self)
{
    MIDP_FINALLY(end_report, cb_hold(world)); /* the listener may release it, or throw */
    world->is_reporting = true;
    for (int i = 0; i < world->pairs.count; i++) {
        const cb_pair pair = world->pairs.pairs[i];
        if (!world->bodies[pair.a].is_removed && !world->bodies[pair.b].is_removed)
            listener(self, pair.a, pair.b);
    }
}

int midp_collision_world_step(midp_collision_world *world, midp_collision_listener listener,
                              void *self)
{
    if (!CB_CHECK(world, cb_collision_world_class))
        return -1;
    if (world->is_reporting) {
        CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "called from this world's own listener");
        return -1;
    }
    if (world->moved_count > 0) {
        if (!find_pairs(world))
            return -1;
        world->moved_count = 0;
        world->next_step++;
    }
    const int count = world->pairs.count;
    if (listener)
        report(world, listener, self);
    return count;
}
