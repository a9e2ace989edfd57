/* Queries. A point is a box of one pixel and a box is a path of no length, so there is only one. */
#include <stdlib.h>

#include "api/kit/world.h"

typedef struct {
    midp_collision_world *world;
    midp_box box;
    int dx, dy;
    cb_place place; /* the index being searched */
    int hit_count;
} query;

static void test_body(query *q, int number)
{
    cb_body *body = &q->world->bodies[number];
    if (body->is_found || body->is_removed)
        return;
    q->world->finder.test_count++;
    midp_impact impact;
    if (!midp_box_sweep(q->box, q->dx, q->dy, body->box, &impact))
        return;
    body->is_found = true;
    /* A hit sorts by its distance, and then by the body's number. */
    const uint64_t distance = (uint64_t)(cb_magnitude(impact.dx) + cb_magnitude(impact.dy));
    q->world->work.hits[q->hit_count++] = distance << 32 | (uint32_t)number;
}

static void test_entry(void *context, const cb_entry *entry)
{
    query *q = context;
    if (q->world->bodies[entry->body].place == q->place)
        test_body(q, entry->body);
}

static cb_extent area_swept(const query *q)
{
    return (cb_extent){
        cb_saturate(q->box.x + cb_min(q->dx, 0)),
        cb_saturate(q->box.y + cb_min(q->dy, 0)),
        cb_saturate(cb_right(q->box) - 1 + cb_max(q->dx, 0)),
        cb_saturate(cb_bottom(q->box) - 1 + cb_max(q->dy, 0)),
    };
}

static void find_hits(query *q)
{
    midp_collision_world *world = q->world;
    const cb_workspace *work = &world->work;
    /* Games query between moves, so a few loose bodies are scanned instead of indexed each time. */
    world->loose_bodies_scanned += work->loose_count;
    if (world->loose_bodies_scanned > work->indexes[CB_ACTIVE].count + work->loose_count)
        cb_world_index_loose(world);
    for (int i = 0; i < work->loose_count; i++)
        test_body(q, work->loose[i]);
    for (q->place = CB_RESTING; q->place < CB_LOOSE; q->place++)
        if (work->indexes[q->place].count > 0)
            world->method->search(&work->indexes[q->place], area_swept(q), test_entry, q);
}

static int compare_hits(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool check_arguments(const char *function, const midp_collision_world *world,
                            const void *array, int capacity)
{
    if (!cb_check(function, world, &cb_collision_world_class))
        return false;
    if (capacity < 0)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the capacity is %d", capacity);
    return capacity == 0 || (capacity > 0 && cb_not_null(function, array, "the array"));
}

static int answer(const char *function, query q, int *bodies, int capacity)
{
    if (!check_arguments(function, q.world, bodies, capacity))
        return -1;
    if (!cb_box_is_empty(q.box))
        find_hits(&q);
    uint64_t *hits = q.world->work.hits;
    if (q.hit_count > 1 && capacity > 0)
        qsort(hits, (size_t)q.hit_count, sizeof *hits, compare_hits);
    for (int i = 0; i < q.hit_count; i++) {
        const int number = (int)(uint32_t)hits[i];
        q.world->bodies[number].is_found = false;
        if (i < capacity)
            bodies[i] = number;
    }
    return q.hit_count;
}

int midp_collision_world_query_point(midp_collision_world *world, int x, int y, int *bodies,
                                     int capacity)
{
    return answer(__func__, (query){.world = world, .box = {x, y, 1, 1}}, bodies, capacity);
}

int midp_collision_world_query_box(midp_collision_world *world, midp_box box, int *bodies,
                                   int capacity)
{
    return answer(__func__, (query){.world = world, .box = box}, bodies, capacity);
}

int midp_collision_world_query_path(midp_collision_world *world, midp_box box, int dx, int dy,
                                    int *bodies, int capacity)
{
    return answer(__func__, (query){.world = world, .box = box, .dx = dx, .dy = dy}, bodies,
                  capacity);
}

int midp_collision_world_get_cells(const midp_collision_world *world, midp_box *cells, int capacity)
{
    if (!check_arguments(__func__, world, cells, capacity))
        return -1;
    cb_cell_list list = {cells, 0, capacity};
    for (int i = 0; i < CB_LOOSE; i++)
        if (world->work.indexes[i].count > 0 && world->method->list_cells)
            world->method->list_cells(&world->work.indexes[i], &list);
    return list.count;
}
