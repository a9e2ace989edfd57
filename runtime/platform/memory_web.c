/*
 * WebAssembly's memory is one range that only grows. The linker fills its start with the constants
 * and then the variables, in the order of its objects, and an export's first is statics_start.c.
 */
#include "platform/memory.h"

#include <stdint.h>
#include <string.h>
#include <unistd.h>

#include "platform/statics.h"

enum { PAGE_BYTES = 65536, SPARE_PAGES = 128 };

extern char __global_base, __data_end;

/* The C library calls this when it has grown the memory. That is slow, so take some more now. */
void emscripten_notify_memory_growth(size_t memory);
void emscripten_notify_memory_growth(size_t memory)
{
    (void)memory;
    __builtin_wasm_memory_grow(0, SPARE_PAGES);
}

/* Straight from the end, where it is known to be zeros. Clearing it would make all of it real. */
void *cb_memory_reserve(size_t size)
{
    char *start = sbrk((intptr_t)(size + PAGE_BYTES));
    return start == (char *)-1 ? NULL : start + -(uintptr_t)start % PAGE_BYTES;
}

void cb_memory_discard(void *start, size_t size)
{
    memset(start, 0, size);
}

/* Nothing can be given back, so a page makes a new instance for each run. */
void cb_memory_free(void *start, size_t size)
{
    (void)start, (void)size;
}

void cb_memory_visit_statics(const void *address, cb_memory_visitor visit)
{
    (void)address;
    visit(&cb_set_statics_start, &__data_end);
}

void cb_memory_visit_constants(const void *address, cb_memory_visitor visit)
{
    (void)address;
    visit(&__global_base, &cb_set_statics_start);
}
