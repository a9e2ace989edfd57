#include "translator/base/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "translator/base/refusal.h"

/* Under a sanitizer each piece is a chunk of its own, so that going past its end is seen. */
#ifdef __SANITIZE_ADDRESS__
enum { CHUNK_SIZE = 0 };
#else
enum { CHUNK_SIZE = 64 * 1024 };
#endif

typedef struct chunk {
    struct chunk *previous;
    max_align_t content[];
} chunk;

typedef struct {
    chunk *newest;
    char *free;
    size_t room, used;
} pool;

struct cb_map_slot {
    const char *key;
    void *value;
};

static pool lasting, scratch;

static void *add_chunk(pool *to, size_t size)
{
    const size_t limit = (size_t)CB_ARENA_LIMIT_MIB << 20, used = lasting.used + scratch.used;
    chunk *fresh = size <= limit - used ? calloc(1, sizeof *fresh + size) : NULL;
    if (!fresh)
        cb_reject("needs more memory to port than there is, or than the limit of %d MiB",
                  CB_ARENA_LIMIT_MIB);
    to->used += size;
    fresh->previous = to->newest;
    to->newest = fresh;
    return fresh->content;
}

static void *take(pool *from, size_t count, size_t size)
{
    size = count > SIZE_MAX / 2 / size ? SIZE_MAX : count * size;
    if (size >= CHUNK_SIZE / 8)
        return add_chunk(from, size);
    size = (size + sizeof(int64_t) - 1) & ~(sizeof(int64_t) - 1);
    if (size >= from->room) {
        from->free = add_chunk(from, CHUNK_SIZE);
        from->room = CHUNK_SIZE;
    }
    from->room -= size;
    from->free += size;
    return from->free - size;
}

static void empty(pool *full)
{
    for (chunk *previous; full->newest; full->newest = previous) {
        previous = full->newest->previous;
        free(full->newest);
    }
    *full = (pool){0};
}

void *cb_arena_alloc(size_t count, size_t size)
{
    return take(&lasting, count, size);
}

void *cb_scratch_alloc(size_t count, size_t size)
{
    return take(&scratch, count, size);
}

void cb_scratch_free(void)
{
    empty(&scratch);
}

void *cb_arena_grow(void *items, int count, size_t size)
{
    /* The capacity is the next power of two, so it need not be stored. */
    if (count & (count - 1))
        return items;
    void *larger = cb_arena_alloc(count ? 2 * (size_t)count : 1, size);
    return count ? memcpy(larger, items, count * size) : larger;
}

char *cb_arena_copy(const char *text, size_t length)
{
    return memcpy(cb_arena_alloc(length + 1, 1), text, length);
}

void cb_arena_free(void)
{
    empty(&lasting);
    empty(&scratch);
}

static void make_room(cb_output *text, size_t length)
{
    if (!text->bytes || text->length + length >= text->capacity) {
        text->capacity = 2 * text->length + length + 1;
        text->bytes = memcpy(cb_arena_alloc(text->capacity, 1), cb_text_string(text), text->length);
    }
}

void cb_put(cb_output *text, const char *more)
{
    const size_t length = strlen(more);
    make_room(text, length);
    memcpy(text->bytes + text->length, more, length + 1);
    text->length += length;
}

__attribute__((format(printf, 2, 0))) static void print_list(cb_output *text, const char *format,
                                                             va_list arguments)
{
    char small[256];
    va_list again;
    va_copy(again, arguments);
    const size_t length = (size_t)vsnprintf(small, sizeof small, format, arguments);
    make_room(text, length);
    if (length < sizeof small)
        memcpy(text->bytes + text->length, small, length + 1);
    else
        vsnprintf(text->bytes + text->length, length + 1, format, again);
    text->length += length;
    va_end(again);
}

void cb_print(cb_output *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_list(text, format, arguments);
    va_end(arguments);
}

char *cb_arena_format_list(const char *format, va_list arguments)
{
    cb_output text = {0};
    print_list(&text, format, arguments);
    return text.bytes;
}

char *cb_arena_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = cb_arena_format_list(format, arguments);
    va_end(arguments);
    return text;
}

const char *cb_text_string(const cb_output *text)
{
    return text->bytes ? text->bytes : "";
}

static struct cb_map_slot *find_slot(const cb_map *map, const char *key)
{
    size_t i = cb_hash(key, strlen(key)) % map->capacity;
    while (map->slots[i].key && strcmp(map->slots[i].key, key) != 0)
        i = (i + 1) % map->capacity;
    return &map->slots[i];
}

void *cb_map_get(const cb_map *map, const char *key)
{
    return map->count ? find_slot(map, key)->value : NULL;
}

void cb_map_put(cb_map *map, const char *key, void *value)
{
    if (2 * map->count >= map->capacity) {
        const cb_map old = *map;
        map->capacity = 2 * old.capacity + 7;
        map->slots = CB_ARENA_NEW(struct cb_map_slot, map->capacity);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.slots[i].key)
                *find_slot(map, old.slots[i].key) = old.slots[i];
    }
    struct cb_map_slot *slot = find_slot(map, key);
    map->count += !slot->key;
    *slot = (struct cb_map_slot){key, value};
}
