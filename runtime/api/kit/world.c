/* A collision world's bodies. world_step.c finds their pairs, and world_query.c searches them. */
#include "api/kit/world.h"

#include <string.h>

enum { FIRST_CAPACITY = 32 };

const cb_class cb_collision_world_class = {.name = "CollisionWorld"};

static const cb_broad_phase *const methods[] = {
    [MIDP_BROAD_PHASE_GRID] = &cb_grid,
    [MIDP_BROAD_PHASE_ALL_PAIRS] = &cb_all_pairs,
    [MIDP_BROAD_PHASE_QUADTREE] = &cb_quadtree,
    [MIDP_BROAD_PHASE_BSP] = &cb_bsp,
};

static void free_workspace(const cb_workspace *work)
{
    for (int i = 0; i < CB_LOOSE; i++) {
        cb_free(work->indexes[i].entries);
        cb_free(work->indexes[i].memory);
    }
    cb_free(work->loose);
    cb_free(work->hits);
}

static bool replace_workspace(midp_collision_world *world, const cb_broad_phase *method, int bodies)
{
    cb_workspace work = {
        .loose = cb_alloc(world, (size_t)bodies, sizeof *work.loose),
        .hits = cb_alloc(world, (size_t)bodies, sizeof *work.hits),
    };
    bool complete = work.loose && work.hits;
    for (int i = 0; i < CB_LOOSE; i++) {
        work.indexes[i].entries = cb_alloc(world, (size_t)bodies, sizeof(cb_entry));
        work.indexes[i].memory = cb_alloc(world, method->memory_for(bodies), 1);
        complete = complete && work.indexes[i].entries && work.indexes[i].memory;
    }
    free_workspace(complete ? &world->work : &work);
    if (!complete)
        return false;
    world->work = work;
    world->method = method;
    cb_world_loosen_all(world);
    return true;
}

static bool grow(midp_collision_world *world)
{
    const int capacity = world->capacity ? 2 * world->capacity : FIRST_CAPACITY;
    cb_body *bodies = cb_resize(world, world->bodies, (size_t)capacity, sizeof *bodies);
    if (!bodies)
        return false;
    world->bodies = bodies;
    if (!replace_workspace(world, world->method, capacity))
        return false;
    world->capacity = capacity;
    return true;
}

midp_collision_world *midp_collision_world_new(void)
{
    midp_collision_world *world = cb_object_new(&cb_collision_world_class, sizeof *world);
    if (world) {
        world->method = methods[MIDP_BROAD_PHASE_GRID];
        world->next_step = 1;
        world->finder.owner = world;
    }
    return world;
}

midp_status midp_collision_world_set_broad_phase(midp_collision_world *world,
                                                 midp_broad_phase method)
{
    if (!CB_CHECK(world, cb_collision_world_class))
        return midp_last_error();
    if ((size_t)method >= (size_t)CB_COUNT(methods))
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is no broad phase", (int)method);
    if (method != world->method_number &&
        !replace_workspace(world, methods[method], world->capacity))
        return midp_last_error();
    world->method_number = method;
    return MIDP_OK;
}

midp_broad_phase midp_collision_world_get_broad_phase(const midp_collision_world *world)
{
    return CB_CHECK(world, cb_collision_world_class) ? world->method_number : MIDP_BROAD_PHASE_GRID;
}

static inline void note_change(midp_collision_world *world, int number)
{
    cb_body *body = &world->bodies[number];
    world->moved_count += body->moved_before != world->next_step;
    body->moved_before = world->next_step;
    if (body->place != CB_LOOSE)
        world->work.loose[world->work.loose_count++] = number;
    body->place = CB_LOOSE;
}

static int take_number(midp_collision_world *world)
{
    if (world->body_count < world->body_limit) {
        /* A body that the listener removed may still be in the pairs being reported. */
        const int number = world->first_removed;
        if (!world->is_reporting || world->bodies[number].moved_before != world->next_step) {
            world->first_removed = world->bodies[number].next_removed;
            return number;
        }
    }
    return world->body_limit < world->capacity || grow(world) ? world->body_limit++ : -1;
}

static int add(const char *function, midp_collision_world *world, midp_box box, void *data,
               bool is_static)
{
    const int number =
        cb_check(function, world, &cb_collision_world_class) ? take_number(world) : -1;
    if (number < 0)
        return -1;
    cb_body *body = &world->bodies[number];
    body->data = data;
    body->is_static = is_static;
    body->is_removed = false;
    body->box = box;
    note_change(world, number);
    world->body_count++;
    return number;
}

int midp_collision_world_add_body(midp_collision_world *world, midp_box box, void *data)
{
    return add(__func__, world, box, data, false);
}

int midp_collision_world_add_static_body(midp_collision_world *world, midp_box box, void *data)
{
    return add(__func__, world, box, data, true);
}

static inline bool has_body(const midp_collision_world *world, int body)
{
    return world && world->object.type == &cb_collision_world_class &&
           (unsigned)body < (unsigned)world->body_limit && !world->bodies[body].is_removed;
}

__attribute__((cold, noinline)) static midp_status
refuse_body(const char *function, const midp_collision_world *world, int body)
{
    if (!cb_check(function, world, &cb_collision_world_class))
        return midp_last_error();
    return cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there is no body %d", body);
}

static bool check_body(const char *function, const midp_collision_world *world, int body)
{
    if (!has_body(world, body))
        refuse_body(function, world, body);
    return has_body(world, body);
}

midp_status midp_collision_world_move_body(midp_collision_world *world, int body, midp_box box)
{
    if (!has_body(world, body))
        return refuse_body(__func__, world, body);
    /* A box arrives in two registers. Taking it whole would send it through memory, slowly. */
    uint64_t old[2], corner, size;
    midp_box *kept = &world->bodies[body].box;
    memcpy(old, kept, sizeof old);
    memcpy(&corner, &box, sizeof corner);
    memcpy(&size, (char *)&box + sizeof corner, sizeof size);
    if (corner != old[0])
        memcpy(kept, &corner, sizeof corner);
    if (size != old[1])
        memcpy((char *)kept + sizeof corner, &size, sizeof size);
    if (corner != old[0] || size != old[1])
        note_change(world, body);
    return MIDP_OK;
}

midp_status midp_collision_world_remove_body(midp_collision_world *world, int body)
{
    if (!check_body(__func__, world, body))
        return midp_last_error();
    note_change(world, body);
    world->bodies[body].box = (midp_box){0};
    world->bodies[body].is_removed = true;
    if (world->body_count == world->body_limit)
        world->first_removed = body;
    else
        world->bodies[world->last_removed].next_removed = body;
    world->last_removed = body;
    world->body_count--;
    return MIDP_OK;
}

midp_box midp_collision_world_get_box(const midp_collision_world *world, int body)
{
    return check_body(__func__, world, body) ? world->bodies[body].box : (midp_box){0};
}

void *midp_collision_world_get_data(const midp_collision_world *world, int body)
{
    return check_body(__func__, world, body) ? world->bodies[body].data : NULL;
}

int midp_collision_world_get_body_count(const midp_collision_world *world)
{
    return CB_CHECK(world, cb_collision_world_class) ? world->body_count : -1;
}

int64_t midp_collision_world_get_test_count(const midp_collision_world *world)
{
    return CB_CHECK(world, cb_collision_world_class) ? world->finder.test_count : -1;
}
