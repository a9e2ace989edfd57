/* A hash table keyed by address. It cannot be walked, so addresses never decide an order. */
#ifndef CB_CLDC_ADDRESS_MAP_H
#define CB_CLDC_ADDRESS_MAP_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const void *key; /* NULL in a free slot */
    void *object;
} cb_address_slot;

/* Starts zeroed. */
typedef struct {
    cb_address_slot *slots;
    size_t capacity, count;
} cb_address_map;

/* The slot of `key`, or NULL. A slot is good until the map next changes. */
cb_address_slot *cb_address_map_find(const cb_address_map *map, const void *key);

/* The slot for a key that is not there yet, or NULL with an OutOfMemoryError. */
cb_address_slot *cb_address_map_add(cb_address_map *map, void *owner, const void *key);

void cb_address_map_remove(cb_address_map *map, cb_address_slot *slot);
void cb_address_map_clear(cb_address_map *map);

#endif
