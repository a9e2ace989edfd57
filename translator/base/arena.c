#include "translator/base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/exit_code.h"
#include "base/hash.h"

typedef struct block {
    struct block *previous;
    max_align_t content[];
} block;

struct cb_map_slot {
    const char *key;
    void *value;
};

static block *newest;
static size_t used;

void *cb_arena_alloc(size_t count, size_t size)
{
    const size_t limit = (size_t)CB_ARENA_LIMIT_MIB << 20;
    const bool fits = used < limit && count <= (limit - used) / size;
    block *fresh = fits ? calloc(1, sizeof *fresh + count * size) : NULL;
    if (!fresh) {
        cb_log("this game needs more memory to port than there is, or than the limit of %d MiB",
               CB_ARENA_LIMIT_MIB);
        exit(CB_EXIT_BAD_INPUT);
    }
    used += sizeof *fresh + count * size;
    fresh->previous = newest;
    newest = fresh;
    return fresh->content;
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
    while (newest) {
        block *previous = newest->previous;
        free(newest);
        newest = previous;
    }
    used = 0;
}

__attribute__((format(printf, 2, 0))) static void print_list(cb_output *text, const char *format,
                                                             va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    if (text->length + length >= text->capacity) {
        text->capacity = 2 * text->length + length + 1;
        text->bytes = memcpy(cb_arena_alloc(text->capacity, 1), cb_text_string(text), text->length);
    }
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

char *cb_arena_format(const char *format, ...)
{
    cb_output text = {0};
    va_list arguments;
    va_start(arguments, format);
    print_list(&text, format, arguments);
    va_end(arguments);
    return text.bytes;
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
