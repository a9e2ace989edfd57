/*
 * Keys and values lie side by side in two vectors, and a map finds a key's index. The last pair
 * fills the place of a removed one; walks run backwards, so they have already passed it.
 */
#include <midp/hashtable.h>

#include "cldc/address_map.h"
#include "cldc/vector.h"

struct midp_hashtable {
    cb_object object;
    midp_vector *keys, *values; /* held */
    cb_address_map indexes;
};

static void finalize_table(void *object)
{
    midp_hashtable *table = object;
    cb_drop(table->keys);
    cb_drop(table->values);
}

static const cb_class table_class = {.name = "Hashtable", .finalize = finalize_table};

midp_hashtable *midp_hashtable_new(void)
{
    midp_hashtable *table = cb_object_new(&table_class, sizeof *table);
    if (!table)
        return NULL;
    table->keys = cb_vector_new_held();
    table->values = cb_vector_new_held();
    if (table->keys && table->values)
        return table;
    midp_release(table);
    return NULL;
}

midp_hashtable *midp_hashtable_new_with_capacity(int capacity)
{
    if (capacity >= 0)
        return midp_hashtable_new();
    CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the capacity is %d", capacity);
    return NULL;
}

int midp_hashtable_size(const midp_hashtable *table)
{
    return CB_CHECK(table, table_class) ? table->keys->size : 0;
}

bool midp_hashtable_is_empty(const midp_hashtable *table)
{
    return CB_CHECK(table, table_class) && table->keys->size == 0;
}

static cb_address_slot *find(const char *function, const midp_hashtable *table, const void *key)
{
    if (!cb_check(function, table, &table_class) || !cb_not_null(function, key, "key"))
        return NULL;
    return cb_address_map_find(&table->indexes, key);
}

/* The names are in parentheses to keep the header's macros off the definitions. */

void *(midp_hashtable_get)(const midp_hashtable *table, const void *key)
{
    const cb_address_slot *slot = find(__func__, table, key);
    return slot ? (void *)table->values->elements[slot->index] : NULL;
}

bool(midp_hashtable_contains_key)(const midp_hashtable *table, const void *key)
{
    return find(__func__, table, key) != NULL;
}

static void add(midp_hashtable *table, const void *key, const void *value)
{
    const int index = table->keys->size;
    cb_address_slot *slot = midp_vector_add_element(table->keys, key) == MIDP_OK &&
                                    midp_vector_add_element(table->values, value) == MIDP_OK
                                ? cb_address_map_add(&table->indexes, table, key)
                                : NULL;
    if (slot)
        slot->index = index;
    else
        table->keys->size = table->values->size = index;
}

void *(midp_hashtable_put)(midp_hashtable *table, const void *key, const void *value)
{
    if (!CB_CHECK(table, table_class) || !CB_NOT_NULL(key) || !CB_NOT_NULL(value))
        return NULL;
    const cb_address_slot *slot = cb_address_map_find(&table->indexes, key);
    if (!slot) {
        add(table, key, value);
        return NULL;
    }
    const void *old = table->values->elements[slot->index];
    table->values->elements[slot->index] = value;
    return (void *)old;
}

void *(midp_hashtable_remove)(midp_hashtable *table, const void *key)
{
    cb_address_slot *slot = find(__func__, table, key);
    if (!slot)
        return NULL;
    const int index = slot->index;
    const void *old = table->values->elements[index];
    table->keys->elements[index] = midp_stack_pop(table->keys);
    table->values->elements[index] = midp_stack_pop(table->values);
    cb_address_map_find(&table->indexes, table->keys->elements[index])->index = index;
    cb_address_map_remove(&table->indexes, slot);
    return (void *)old;
}

void midp_hashtable_clear(midp_hashtable *table)
{
    if (!CB_CHECK(table, table_class))
        return;
    table->keys->size = table->values->size = 0;
    cb_address_map_clear(&table->indexes);
}

midp_enumeration *midp_hashtable_keys(midp_hashtable *table)
{
    return CB_CHECK(table, table_class) ? cb_vector_enumerate(table->keys, CB_LAST_TO_FIRST) : NULL;
}

midp_enumeration *midp_hashtable_elements(midp_hashtable *table)
{
    return CB_CHECK(table, table_class) ? cb_vector_enumerate(table->values, CB_LAST_TO_FIRST)
                                        : NULL;
}
