#include "api/cldc/pool.h"

#include <stdalign.h>
#include <string.h>

#include "api/cldc/finder.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "core/object.h"
#include "core/reset.h"
#include "core/text.h"

enum {
    FIRST_CHUNK_SIZE = 4096,
    MAX_CHUNKS = 32, /* each is twice the last, so the heap's limit comes first */
    FIRST_TABLE_SIZE = 64,
    SUSPICIOUS_VALUE_COUNT = 100000
};

typedef struct {
    uint32_t hash, size;
    char bytes[];
} pool_entry;

typedef struct {
    char *start;
    size_t size, used;
} pool_chunk;

static const cb_class pool_class = {.name = "String or Integer"};

static struct pool {
    cb_object object;
    pool_chunk chunks[MAX_CHUNKS];
    int chunk_count;
    pool_entry **table; /* open addressing, at most half full */
    size_t table_size, value_count;
    char *scratch;
    int scratch_capacity;
} * pool;

void cb_pool_reset(void)
{
    pool = NULL;
}

static bool open_pool(void)
{
    if (!pool) {
        pool = cb_object_new_held(&pool_class, sizeof *pool);
        cb_recognise_bare_pointers();
    }
    return pool != NULL;
}

/* Where the value is, or else where it would go. */
static pool_entry **probe(uint32_t hash, const void *bytes, size_t size)
{
    for (size_t at = hash;; at++) {
        pool_entry **slot = &pool->table[at & (pool->table_size - 1)];
        const pool_entry *entry = *slot;
        if (!entry ||
            (entry->hash == hash && entry->size == size && memcmp(entry->bytes, bytes, size) == 0))
            return slot;
    }
}

static bool grow_table(void)
{
    pool_entry **old = pool->table;
    const size_t old_size = pool->table_size;
    const size_t size = old_size ? 2 * old_size : FIRST_TABLE_SIZE;
    pool_entry **table = cb_alloc(pool, size, sizeof *table);
    if (!table)
        return false;
    pool->table = table;
    pool->table_size = size;
    for (size_t i = 0; i < old_size; i++)
        if (old[i])
            *probe(old[i]->hash, old[i]->bytes, old[i]->size) = old[i];
    cb_free(old);
    return true;
}

static pool_entry *new_entry(size_t value_size)
{
    const size_t size =
        (sizeof(pool_entry) + value_size + alignof(pool_entry)) & ~(alignof(pool_entry) - 1);
    pool_chunk *chunk = pool->chunk_count ? &pool->chunks[pool->chunk_count - 1] : NULL;
    if (!chunk || chunk->size - chunk->used < size) {
        const size_t doubled = chunk ? 2 * chunk->size : FIRST_CHUNK_SIZE;
        chunk = &pool->chunks[pool->chunk_count];
        chunk->size = size > doubled ? size : doubled;
        chunk->start = cb_alloc(pool, chunk->size, 1);
        if (!chunk->start)
            return NULL;
        pool->chunk_count++;
    }
    chunk->used += size;
    return (pool_entry *)(chunk->start + chunk->used - size);
}

const char *cb_pool_keep(const void *bytes, size_t size)
{
    if (cb_has_java_rules)
        return cb_string_new(bytes, size);
    if (!open_pool() || (2 * pool->value_count >= pool->table_size && !grow_table()))
        return NULL;
    const uint32_t hash = (uint32_t)cb_hash(bytes, size);
    pool_entry **slot = probe(hash, bytes, size);
    if (*slot)
        return (*slot)->bytes;

    pool_entry *entry = new_entry(size);
    if (!entry)
        return NULL;
    entry->hash = hash;
    entry->size = (uint32_t)size;
    memcpy(entry->bytes, bytes, size);
    *slot = entry;
    if (++pool->value_count == SUSPICIOUS_VALUE_COUNT)
        cb_log("warning: the midlet has made %d different strings, and each is kept to the end. "
               "For text that changes all the time, use MIDP_TEXT, a StringBuffer or "
               "`.java_rules = true`",
               SUSPICIOUS_VALUE_COUNT);
    return entry->bytes;
}

const char *cb_pool_keep_text(const char *text)
{
    return cb_pool_keep(text, strlen(text));
}

const char *cb_pool_keep_chars(const uint16_t *chars, int count)
{
    if (cb_has_java_rules)
        return cb_string_join((cb_chars){chars, count}, (cb_chars){0});
    char *text = open_pool() ? cb_reserve(pool, pool->scratch, &pool->scratch_capacity,
                                          3 * (int64_t)count + 1, 1)
                             : NULL;
    if (!text)
        return NULL;
    pool->scratch = text;
    return cb_pool_keep(text, cb_utf8_from_chars(text, chars, count));
}

bool cb_pool_contains(const void *pointer)
{
    for (int i = 0; pool && i < pool->chunk_count; i++)
        if ((uintptr_t)pointer - (uintptr_t)pool->chunks[i].start < pool->chunks[i].used)
            return true;
    return false;
}

void *cb_pool_object(const void *pointer)
{
    return cb_pool_contains(pointer) ? pool : NULL;
}
