/*
 * A game that walks a Hashtable can depend on its order, so entries hang in the same buckets as on
 * Sun's CLDC. Without Java's rules the buckets decide only that order: equal keys have one
 * address, and a map finds it.
 */
#include "api/cldc/hashtable.h"

#include <midp/string_buffer.h>

#include "api/cldc/boxes.h"
#include "api/cldc/pool.h"
#include "core/class.h"
#include "core/text.h"

enum { DEFAULT_BUCKET_COUNT = 11, FULLEST_PERCENT = 75 };

typedef cb_table_entry entry;

static const char *to_string(const void *object);
static const cb_class table_class = {.name = "Hashtable",
                                     .finalize = cb_collection_finalize,
                                     .to_string = to_string,
                                     .java = &midp_hashtable_class};

static void join_bucket(midp_hashtable *table, entry *member)
{
    entry **bucket = cb_table_bucket(table, member->hash_code);
    member->serial = ++table->last_serial;
    member->next = *bucket;
    *bucket = member;
}

static void leave_bucket(midp_hashtable *table, const entry *member)
{
    entry **link = cb_table_bucket(table, member->hash_code);
    while (*link && *link != member)
        link = &(*link)->next;
    if (*link) { /* or else the midlet's own `equals` has removed it */
        *link = member->next;
        table->count--;
    }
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
    table->reciprocal = UINT32_MAX / (uint32_t)bucket_count;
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
    return CB_CHECK(table, table_class) ? table->count : 0;
}

bool midp_hashtable_is_empty(const midp_hashtable *table)
{
    return CB_CHECK(table, table_class) && table->count == 0;
}

/*
 * A key's hash code without Java's rules. One that is neither a box nor text gets a serial number,
 * since its address would differ from run to run.
 */
static int pooled_hash_code(const midp_hashtable *table, const void *key)
{
    int hash;
    if (cb_pooled_box_hash(key, &hash))
        return hash;
    return cb_pool_contains(key) ? midp_string_hash_code(key) : (int)table->last_serial;
}

/* Nearly all keys are Integers or Strings, which need no virtual call. */
static inline int hash_code_of(const void *key)
{
    return cb_is_integer(key)  ? cb_integer_value(key)
           : cb_is_string(key) ? cb_chars_hash(cb_string_chars(key))
                               : midp_object_hash_code(key);
}

/* Their hash codes are known to be equal. */
static inline bool are_equal(const void *key, const void *other)
{
    return (cb_is_integer(key) && cb_is_integer(other)) || (key == other && cb_is_string(key)) ||
           cb_objects_are_equal(key, other);
}

/* Under Java's rules, this sets the hash code of `wanted`. */
static inline entry *look_up(const midp_hashtable *table, entry *wanted)
{
    if (!cb_has_java_rules) {
        const cb_address_slot *slot = cb_address_map_find(&table->entries, wanted->key);
        return slot ? slot->object : NULL;
    }
    wanted->hash_code = hash_code_of(wanted->key);
    for (entry *member = *cb_table_bucket(table, wanted->hash_code); member; member = member->next)
        if (member->hash_code == wanted->hash_code && are_equal(member->key, wanted->key))
            return member;
    return NULL;
}

static entry *find(const char *function, const midp_hashtable *table, const void *key)
{
    if (!cb_check(function, table, &table_class) || !cb_not_null(function, key, "key"))
        return NULL;
    return look_up(table, &(entry){.key = key});
}

/* The names are in parentheses to keep the header's macros off the definitions. */

void *(midp_hashtable_get)(const midp_hashtable *table, const void *key)
{
    const entry *found = find(__func__, table, key);
    return found ? (void *)found->value : NULL;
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
            if (cb_objects_are_equal(member->value, value))
                return true;
    return false;
}

midp_status midp_hashtable_rehash(midp_hashtable *table)
{
    return CB_CHECK(table, table_class) && rehash(table, 2 * table->bucket_count + 1)
               ? MIDP_OK
               : midp_last_error();
}

static void add(midp_hashtable *table, entry wanted)
{
    const int64_t most = (int64_t)table->bucket_count * FULLEST_PERCENT / 100;
    if (table->count >= most && !rehash(table, 2 * table->bucket_count + 1))
        return;
    entry *added = cb_alloc(table, 1, sizeof *added);
    if (!added)
        return;
    *added = wanted;
    if (!cb_has_java_rules) {
        cb_address_slot *slot = cb_address_map_add(&table->entries, table, added->key);
        if (!slot) {
            cb_free(added);
            return;
        }
        slot->object = added;
        added->hash_code = pooled_hash_code(table, added->key);
    }
    table->count++;
    join_bucket(table, added);
}

void *(midp_hashtable_put)(midp_hashtable *table, const void *key, const void *value)
{
    if (!CB_CHECK(table, table_class) || !CB_NOT_NULL(key) || !CB_NOT_NULL(value))
        return NULL;
    entry wanted = {.key = key, .value = value};
    entry *found = look_up(table, &wanted);
    if (!found) {
        add(table, wanted);
        return NULL;
    }
    const void *old = found->value;
    found->value = value;
    return (void *)old;
}

void *(midp_hashtable_remove)(midp_hashtable *table, const void *key)
{
    entry *found = find(__func__, table, key);
    if (!found)
        return NULL;
    const void *old = found->value;
    if (!cb_has_java_rules)
        cb_address_map_remove(&table->entries, cb_address_map_find(&table->entries, key));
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
    cb_address_map_clear(&table->entries, table);
    table->count = 0;
}

/* A walk goes from the last bucket to the first, and remembers the serial that it gave last. */
static cb_enumeration_walk walk_from(int bucket)
{
    return (cb_enumeration_walk){.index = bucket, .serial = INT64_MAX};
}

static const entry *next_entry(const cb_collection *collection, cb_enumeration_walk *walk)
{
    const midp_hashtable *table = (const midp_hashtable *)collection;
    for (; walk->index >= 0; *walk = walk_from(walk->index - 1)) {
        for (const entry *member = table->buckets[walk->index]; member; member = member->next) {
            if (member->serial < walk->serial) {
                walk->serial = member->serial;
                return member;
            }
        }
    }
    return NULL;
}

static const char *to_string(const void *object)
{
    const midp_hashtable *table = object;
    cb_enumeration_walk walk = walk_from(table->bucket_count - 1);
    midp_string_buffer *text = midp_string_buffer_new_from_string("{");
    const char *separator = "";
    for (const entry *member; text && (member = next_entry(object, &walk)); separator = ", ") {
        midp_string_buffer_append(text, separator);
        midp_string_buffer_append_object(text, member->key);
        midp_string_buffer_append(text, "=");
        text = midp_string_buffer_append_object(text, member->value);
    }
    return text && midp_string_buffer_append(text, "}") ? midp_string_buffer_to_string(text) : NULL;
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
    return cb_collection_enumerate(&table->collection, step, walk_from(table->bucket_count - 1));
}

midp_enumeration *midp_hashtable_keys(midp_hashtable *table)
{
    return CB_CHECK(table, table_class) ? enumerate(table, next_key) : NULL;
}

midp_enumeration *midp_hashtable_elements(midp_hashtable *table)
{
    return CB_CHECK(table, table_class) ? enumerate(table, next_value) : NULL;
}
