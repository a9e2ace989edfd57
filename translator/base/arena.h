/*
 * The memory of one translation: taken piece by piece, and freed at once. The whole project is made
 * in here before a file is written, so running out simply refuses the game, by cb_reject.
 */
#ifndef CB_TRANSLATOR_ARENA_H
#define CB_TRANSLATOR_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#include "base/log.h"

enum { CB_ARENA_LIMIT_MIB = 1024 };

/* Zeroed memory, never NULL. */
void *cb_arena_alloc(size_t count, size_t size);
#define CB_ARENA_NEW(type, count) ((type *)cb_arena_alloc((size_t)(count), sizeof(type)))

/* Returns `items`, or a larger copy, with room for one more. Only for arrays grown from empty. */
void *cb_arena_grow(void *items, int count, size_t size);
#define CB_APPEND(items, count, item)                                                              \
    ((items) = cb_arena_grow(items, count, sizeof *(items)), (items)[(count)++] = (item))

/* The same for what one stage needs for one method. It lasts until cb_scratch_free. */
void *cb_scratch_alloc(size_t count, size_t size);
#define CB_SCRATCH(type, count) ((type *)cb_scratch_alloc((size_t)(count), sizeof(type)))
void cb_scratch_free(void);

/* Texts in the arena, each with a zero at its end. */
char *cb_arena_copy(const char *text, size_t length);
CB_PRINTF(1) char *cb_arena_format(const char *format, ...);
__attribute__((format(printf, 1, 0))) char *cb_arena_format_list(const char *format,
                                                                 va_list arguments);

/* Frees everything, scratch memory too. */
void cb_arena_free(void);

/* Text that grows. It starts zeroed. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} cb_output;

/* These two add to its end. */
CB_PRINTF(2) void cb_print(cb_output *text, const char *format, ...);
void cb_put(cb_output *text, const char *more);

/* All of it so far, never NULL. */
const char *cb_text_string(const cb_output *text);

/* Pointers by name. It starts zeroed, and borrows its keys. */
typedef struct {
    struct cb_map_slot *slots;
    size_t count, capacity;
} cb_map;

/* NULL if the key is not there. */
void *cb_map_get(const cb_map *map, const char *key);

/* Adds the key, or replaces its value. */
void cb_map_put(cb_map *map, const char *key, void *value);

#endif
