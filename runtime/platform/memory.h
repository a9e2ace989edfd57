/* What the collector needs from the system: room for a heap, and the place of static variables. */
#ifndef CB_PLATFORM_MEMORY_H
#define CB_PLATFORM_MEMORY_H

#include <stddef.h>

typedef void (*cb_memory_visitor)(const void *start, const void *end);

/* Private zeros that cost nothing until they are used, aligned to a page. NULL on failure. */
void *cb_memory_reserve(size_t size);

/* Sets a part of it to zeros, and gives those pages back to the system until they are used. */
void cb_memory_discard(void *start, size_t size);

/* Frees all that one cb_memory_reserve gave. NULL is ignored. */
void cb_memory_free(void *start, size_t size);

/* Visits the static variables of the program or library that has code or data at `address`. */
void cb_memory_visit_statics(const void *address, cb_memory_visitor visit);

/* The same for its constants, which never change. A system that cannot tell visits none. */
void cb_memory_visit_constants(const void *address, cb_memory_visitor visit);

#endif
