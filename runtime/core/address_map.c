/* Open addressing with linear probing, at most half full. */
#include "core/address_map.h"

#include <stdlib.h>

#include "core/object.h"

enum { FIRST_CAPACITY = 16 };

static size_t home_of(const cb_address_map *map, const void *key)
{
    return (size_t)((uintptr_t)key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (map->capacity - 1);
}

/* Where `key` is, or else where it would go. */
static cb_address_slot *probe(const cb_address_map *map, const void *key)
{
    size_t at = home_of(map, key);
    while (map->slots[at].key && map->slots[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return &map->slots[at];
}

cb_address_slot *cb_address_map_find(const cb_address_map *map, const void *key)
{
    cb_address_slot *slot = map->count > 0 ? probe(map, key) : NULL;
    return slot && slot->key ? slot : NULL;
}

static bool grow(cb_address_map *map, void *owner)
{
    cb_address_map grown = *map;
    grown.capacity = map->capacity ? 2 * map->capacity : FIRST_CAPACITY;
    grown.slots = owner ? cb_alloc(owner, grown.capacity, sizeof *grown.slots)
                        : calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].key)
            *probe(&grown, map->slots[i].key) = map->slots[i];
    cb_address_map_clear(map, owner);
    *map = grown;
    return true;
}

cb_address_slot *cb_address_map_add(cb_address_map *map, void *owner, const void *key)
{
    if (2 * map->count >= map->capacity && !grow(map, owner))
        return NULL;
    cb_address_slot *slot = probe(map, key);
    slot->key = key;
    map->count++;
    return slot;
}

void cb_address_map_remove(cb_address_map *map, cb_address_slot *slot)
{
    /* A hole would hide the keys that probed past it, so those move back into it. */
    const size_t mask = map->capacity - 1;
    size_t hole = (size_t)(slot - map->slots);
    for (size_t at = (hole + 1) & mask; map->slots[at].key; at = (at + 1) & mask) {
        if (((at - home_of(map, map->slots[at].key)) & mask) >= ((at - hole) & mask)) {
            map->slots[hole] = map->slots[at];
            hole = at;
        }
    }
    map->slots[hole].key = NULL;
    map->count--;
}

void cb_address_map_clear(cb_address_map *map, const void *owner)
{
    if (owner)
        cb_free(map->slots);
    else
        free(map->slots);
    *map = (cb_address_map){0};
}
