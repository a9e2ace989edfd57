#include "core/address_set.h"

#include <stdalign.h>

enum { GRAIN = alignof(max_align_t), GROUP_BYTES = 64 * GRAIN };

/* A group's key is its last byte. Its first might be NULL, which cannot be a key. */
static const void *group_of(const void *address)
{
    return (const char *)address + (GROUP_BYTES - 1 - (uintptr_t)address % GROUP_BYTES);
}

static uint64_t bit_of(const void *address)
{
    return UINT64_C(1) << (uintptr_t)address % GROUP_BYTES / GRAIN;
}

bool cb_address_set_add(cb_address_set *set, const void *address)
{
    cb_address_slot *slot = cb_address_map_find(&set->groups, group_of(address));
    if (!slot && (slot = cb_address_map_add(&set->groups, NULL, group_of(address))))
        slot->bits = 0;
    if (slot)
        slot->bits |= bit_of(address);
    return slot != NULL;
}

void cb_address_set_remove(cb_address_set *set, const void *address)
{
    cb_address_slot *slot = cb_address_map_find(&set->groups, group_of(address));
    slot->bits &= ~bit_of(address);
    if (slot->bits == 0)
        cb_address_map_remove(&set->groups, slot);
}

bool cb_address_set_has(const cb_address_set *set, const void *pointer)
{
    if (!pointer || (uintptr_t)pointer % GRAIN != 0)
        return false;
    const cb_address_slot *slot = cb_address_map_find(&set->groups, group_of(pointer));
    return slot && slot->bits & bit_of(pointer);
}

void cb_address_set_clear(cb_address_set *set)
{
    cb_address_map_clear(&set->groups, NULL);
}
