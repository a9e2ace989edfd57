/*
 * WebAssembly cannot switch stacks. Emscripten's Asyncify parks a fiber by returning from each of
 * its functions, which save their variables on the way out, and resumes it by calling them again.
 * So a fiber has two parts: a stack for what has its address taken, and room for those variables.
 */
#include "platform/fiber.h"

#include <emscripten/fiber.h>
#include <stdlib.h>

/* The host is only ever a few calls deep. */
enum { HOST_SAVE_BYTES = 16 * 1024, STACK_ALIGNMENT = 16 };

struct cb_fiber {
    emscripten_fiber_t context;
    void (*body)(void);
    char *stack, *saved; /* one block */
};

static emscripten_fiber_t *outside;

static void start(void *argument)
{
    const cb_fiber *self = argument;
    self->body();
}

static cb_fiber *create(void (*body)(void))
{
    if (!outside && (outside = malloc(sizeof *outside + HOST_SAVE_BYTES)))
        emscripten_fiber_init_from_current_context(outside, outside + 1, HOST_SAVE_BYTES);
    const size_t size = cb_fiber_stack_bytes;
    cb_fiber *fiber = outside ? calloc(1, sizeof *fiber) : NULL;
    if (!fiber || !(fiber->stack = aligned_alloc(STACK_ALIGNMENT, size + size / 2))) {
        free(fiber);
        return NULL;
    }
    fiber->body = body;
    fiber->saved = fiber->stack + size;
    emscripten_fiber_init(&fiber->context, start, fiber, fiber->stack, size, fiber->saved,
                          size / 2);
    return fiber;
}

static void resume(cb_fiber *fiber)
{
    emscripten_fiber_swap(outside, &fiber->context);
}

static void yield(cb_fiber *self)
{
    emscripten_fiber_swap(&self->context, outside);
}

static void destroy(cb_fiber *fiber)
{
    free(fiber->stack);
    free(fiber);
}

static void visit(const cb_fiber *fiber, cb_memory_visitor visitor)
{
    visitor(fiber->context.stack_ptr, fiber->saved);
    visitor(fiber->saved, fiber->context.asyncify_data.stack_ptr);
}

const cb_fiber_system cb_web_fibers = {create, resume, yield, destroy, visit, NULL};
