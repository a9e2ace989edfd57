/*
 * Finds what a midlet with Java's rules can still reach. Any word that holds an address inside a
 * cell counts as a pointer to it, so C code needs no description of its variables.
 *
 * The roots are the workers' stacks, the static variables of the midlet and of the runtime, and
 * the memory named to cb_root_add. So the runtime keeps an object alive just by pointing to it,
 * unless that pointer is in memory from malloc.
 */
#ifndef CB_CORE_COLLECTOR_H
#define CB_CORE_COLLECTOR_H

#include <stdbool.h>
#include <stddef.h>

/* Makes roots of the static variables of the program or library that has `address`. */
void cb_collector_add_statics(const void *address);

/* Collects, if the caller is a worker. For the host it does nothing, since its stack is no root. */
void cb_collect(void);

/* Makes roots of that memory, if there is a heap. False if there is no memory to note it in. */
bool cb_root_add(const void *memory, size_t size);

/* calloc and free, for memory that may hold the only pointer to an object. */
void *cb_root_alloc(size_t size);
void cb_root_free(void *memory);

#endif
