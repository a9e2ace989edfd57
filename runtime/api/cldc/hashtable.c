/*
 * A game that walks a Hashtable can depend on its order, so entries hang in the same buckets as on
 * Sun's CLDC. The buckets decide only that order: equal keys have one address, and a map finds it.
 */
#include <midp/hashtable.h>

#include "api/cldc/address_map.h"
#include "api/cldc/enumeration.h"
#include "api/cldc/numbers.h"
#include "api/cldc/pool.h"

enum { DEFAULT_BUCKET_COUNT = 11, FULLEST_PERCENT = 75 };

typedef struct entry {
    const void *key, *value;
    int hash_code;
    int64_t serial; /* when it joined its bucket, where the latest is first */
    struct entry *next;
} entry;

struct midp_hashtable {
    cb_collection collection;
    cb_address_map entries; /* by key */
    entry **buckets;
    int bucket_count;
    int64_t last_serial;
};

static const cb_class table_class = {.name = "Hashtable", .finalize = cb_collection_finalize};

static entry **bucket_of(const midp_hashtable *table, const entry *member)
{
    return &table->buckets[(member->hash_code & INT32_MAX) % table->bucket_count];
}

static void join_bucket(midp_hashtable *table, entry *member)
{
    entry **bucket = bucket_of(table, member);
    member->serial = ++table->last_serial;
    member->next = *bucket;
    *bucket = member;
}

static void leave_bucket(midp_hashtable *table, const entry *member)
{
    entry **link = bucket_of(table, member);
    while (*link != member)
        link = &(*link)->next;
    *link = member->next;
}

/* Entries move in the order of a walk. */
static bool rehash(midp_hashtable *table, int bucket_count)
{
    entry **old = table->buckets;
    const int old_count = table->bucket_count;
    entry **buckets = cb_alloc(table, (size_t)bucket_count, sizeof *buckets);
    if (!buckets)
        return false;
    table->buckets = buckets;
    table->bucket_count = bucket_count;
    for (int i = old_count - 1; i >= 0; i--) {
        while (old[i]) {
            entry *moving = old[i];
            old[i] = moving->next;
            join_bucket(table, moving);
        }
    }
    cb_free(old);
    return true;
}

midp_hashtable *midp_hashtable_new(void)
{
    return midp_hashtable_new_with_capacity(DEFAULT_BUCKET_COUNT);
}

midp_hashtable *midp_hashtable_new_with_capacity(int capacity)
{
    if (capacity < 0) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the capacity is %d", capacity);
        return NULL;
    }
    midp_hashtable *table = cb_object_new(&table_class, sizeof *table);
    if (!table || rehash(table, capacity > 0 ? capacity : 1))
        return table;
    midp_release(table);
    return NULL;
}

int midp_hashtable_size(const midp_hashtable *table)
{
    return CB_CHECK(table, table_class) ? (int)table->entries.count : 0;
}

bool midp_hashtable_is_empty(const midp_hashtable *table)
{
    return CB_CHECK(table, table_class) && table->entries.count == 0;
}

static cb_address_slot *find(const char *function, const midp_hashtable *table, const void *key)
{
    if (!cb_check(function, table, &table_class) || !cb_not_null(function, key, "key"))
        return NULL;
    return cb_address_map_find(&table->entries, key);
}

/* The names are in parentheses to keep the header's macros off the definitions. */

void *(midp_hashtable_get)(const midp_hashtable *table, const void *key)
{
    const cb_address_slot *slot = find(__func__, table, key);
    return slot ? (void *)((const entry *)slot->object)->value : NULL;
}

bool(midp_hashtable_contains_key)(const midp_hashtable *table, const void *key)
{
    return find(__func__, table, key) != NULL;
}

bool(midp_hashtable_contains)(const midp_hashtable *table, const void *value)
{
    if (!CB_CHECK(table, table_class) || !CB_NOT_NULL(value))
        return false;
    for (int i = table->bucket_count - 1; i >= 0; i--)
        for (const entry *member = table->buckets[i]; member; member = member->next)
            if (member->value == value)
                return true;
    return false;
}

midp_status midp_hashtable_rehash(midp_hashtable *table)
{
    return CB_CHECK(table, table_class) && rehash(table, 2 * table->bucket_count + 1)
               ? MIDP_OK
               : midp_last_error();
}

/* Any other object gets an arbitrary code, as in Java. Its address would differ between runs. */
static int hash_code_of(const midp_hashtable *table, const void *key)
{
    if (cb_is_boxed_number(key))
        return midp_integer_int_value(key);
    return cb_pool_contains(key) ? midp_string_hash_code(key) : (int)table->last_serial;
}

static void add(midp_hashtable *table, const void *key, const void *value)
{
    const size_t most = (size_t)((int64_t)table->bucket_count * FULLEST_PERCENT / 100);
    if (table->entries.count >= most && !rehash(table, 2 * table->bucket_count + 1))
        return;
    entry *added = cb_alloc(table, 1, sizeof *added);
    cb_address_slot *slot = added ? cb_address_map_add(&table->entries, table, key) : NULL;
    if (!slot) {
        cb_free(added);
        return;
    }
    *added = (entry){.key = key, .value = value, .hash_code = hash_code_of(table, key)};
    slot->object = added;
    join_bucket(table, added);
}

void *(midp_hashtable_put)(midp_hashtable *table, const void *key, const void *value)
{
    if (!CB_CHECK(table, table_class) || !CB_NOT_NULL(key) || !CB_NOT_NULL(value))
        return NULL;
    const cb_address_slot *slot = cb_address_map_find(&table->entries, key);
    if (!slot) {
        add(table, key, value);
        return NULL;
    }
    entry *found = slot->object;
    const void *old = found->value;
    found->value = value;
    return (void *)old;
}

void *(midp_hashtable_remove)(midp_hashtable *table, const void *key)
{
    cb_address_slot *slot = find(__func__, table, key);
    if (!slot)
        return NULL;
    entry *found = slot->object;
    const void *old = found->value;
    cb_address_map_remove(&table->entries, slot);
    leave_bucket(table, found);
    cb_free(found);
    return (void *)old;
}

void midp_hashtable_clear(midp_hashtable *table)
{
    if (!CB_CHECK(table, table_class))
        return;
    for (int i = 0; i < table->bucket_count; i++) {
        while (table->buckets[i]) {
            entry *first = table->buckets[i];
            table->buckets[i] = first->next;
            cb_free(first);
        }
    }
    cb_address_map_clear(&table->entries);
}

/* A walk goes from the last bucket to the first, and remembers the serial that it gave last. */
static const entry *next_entry(const cb_collection *collection, cb_enumeration_walk *walk)
{
    const midp_hashtable *table = (const midp_hashtable *)collection;
    for (; walk->index >= 0; *walk = (cb_enumeration_walk){walk->index - 1, INT64_MAX}) {
        for (const entry *member = table->buckets[walk->index]; member; member = member->next) {
            if (member->serial < walk->serial) {
                walk->serial = member->serial;
                return member;
            }
        }
    }
    return NULL;
}

static bool next_key(const cb_collection *collection, cb_enumeration_walk *walk, const void **key)
{
    const entry *next = next_entry(collection, walk);
    *key = next ? next->key : NULL;
    return next != NULL;
}

static bool next_value(const cb_collection *collection, cb_enumeration_walk *walk,
                       const void **value)
{
    const entry *next = next_entry(collection, walk);
    *value = next ? next->value : NULL;
    return next != NULL;
}

static midp_enumeration *enumerate(midp_hashtable *table, cb_walk_step step)
{
    const cb_enumeration_walk start = {table->bucket_count - 1, INT64_MAX};
    return cb_collection_enumerate(&table->collection, step, start);
}

midp_enumeration *midp_hashtable_keys(midp_hashtable *table)
{
    return CB_CHECK(table, table_class) ? enumerate(table, next_key) : NULL;
}

midp_enumeration *midp_hashtable_elements(midp_hashtable *table)
{
    return CB_CHECK(table, table_class) ? enumerate(table, next_value) : NULL;
}
