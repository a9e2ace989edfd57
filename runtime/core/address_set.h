/*
 * A set of addresses from malloc. Neighbours share a slot, with a bit each, so that millions of
 * small objects cost little memory and few cache misses.
 */
#ifndef CB_CORE_ADDRESS_SET_H
#define CB_CORE_ADDRESS_SET_H

#include "core/address_map.h"

/* Starts zeroed. */
typedef struct {
    cb_address_map groups;
} cb_address_set;

/* False if there is no memory. */
bool cb_address_set_add(cb_address_set *set, const void *address);

/* `address` must be in the set. */
void cb_address_set_remove(cb_address_set *set, const void *address);

/* `pointer` may be anything. */
bool cb_address_set_has(const cb_address_set *set, const void *pointer);

/* Empties it and frees its memory. */
void cb_address_set_clear(cb_address_set *set);

#endif
