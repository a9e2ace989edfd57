/*
 * The memory of one `port`: taken piece by piece, and freed at once. The whole project is made in
 * here before a file is written, so running out can simply end the program, with a refusal.
 */
#ifndef CB_TRANSLATOR_ARENA_H
#define CB_TRANSLATOR_ARENA_H

#include <stddef.h>

#include "base/log.h"

enum { CB_ARENA_LIMIT_MIB = 512 };

/* Zeroed memory, never NULL. */
void *cb_arena_alloc(size_t count, size_t size);
#define CB_ARENA_NEW(type, count) ((type *)cb_arena_alloc(count, sizeof(type)))

/* Returns `items`, or a larger copy, with room for one more. Only for arrays grown from empty. */
void *cb_arena_grow(void *items, int count, size_t size);
#define CB_APPEND(items, count, item)                                                              \
    ((items) = cb_arena_grow(items, count, sizeof *(items)), (items)[(count)++] = (item))

char *cb_arena_copy(const char *text, size_t length);
CB_PRINTF(1) char *cb_arena_format(const char *format, ...);

void cb_arena_free(void);

/* Text that grows. It starts zeroed. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} cb_output;

CB_PRINTF(2) void cb_print(cb_output *text, const char *format, ...);
const char *cb_text_string(const cb_output *text);

/* Pointers by name. It starts zeroed, and borrows its keys. */
typedef struct {
    struct cb_map_slot *slots;
    size_t count, capacity;
} cb_map;

void *cb_map_get(const cb_map *map, const char *key);
void cb_map_put(cb_map *map, const char *key, void *value);

#endif
