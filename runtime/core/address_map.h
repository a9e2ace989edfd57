/* A hash table keyed by address. Its order differs between runs, and must never show. */
#ifndef CB_CORE_ADDRESS_MAP_H
#define CB_CORE_ADDRESS_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const void *key; /* NULL in a free slot */
    union {
        void *object;
        int number;
        uint64_t bits;
    };
} cb_address_slot;

/* Starts zeroed. */
typedef struct {
    cb_address_slot *slots;
    size_t capacity, count;
} cb_address_map;

/* The slot of `key`, or NULL. A slot is good until the map next changes. */
cb_address_slot *cb_address_map_find(const cb_address_map *map, const void *key);

/*
 * The slot for a key that is not there yet, or NULL. The slots are a block of `owner`, and failure
 * is then an OutOfMemoryError; with no owner they come from malloc.
 */
cb_address_slot *cb_address_map_add(cb_address_map *map, void *owner, const void *key);

/* `slot` must be one that is in use. */
void cb_address_map_remove(cb_address_map *map, cb_address_slot *slot);

/* Frees the slots. `owner` is the one that cb_address_map_add was given. */
void cb_address_map_clear(cb_address_map *map, const void *owner);

#endif
