/* A parked fiber has two parts: C's stack, and the variables that were saved as it was unwound. */
#include "platform/fiber.h"

#include <stdbool.h>
#include <stdlib.h>

#include "platform/asyncify_web.h"

enum { STACK_ALIGNMENT = 16 };

struct cb_fiber {
    void (*body)(void);
    char *stack, *saved; /* one block, and the stack grows down from where the second starts */
    void *stack_pointer;
    cb_asyncify_room room;
    bool is_parked;
};

static cb_fiber *create(void (*body)(void))
{
    const size_t size = cb_fiber_stack_bytes;
    cb_fiber *fiber = malloc(sizeof *fiber);
    char *stack = fiber ? aligned_alloc(STACK_ALIGNMENT, size + CB_ASYNCIFY_ROOM_BYTES) : NULL;
    if (!stack) {
        free(fiber);
        return NULL;
    }
    char *saved = stack + size;
    *fiber = (cb_fiber){body, stack, saved, .stack_pointer = saved,
                        .room = {saved, saved + CB_ASYNCIFY_ROOM_BYTES}};
    return fiber;
}

static void resume(cb_fiber *fiber)
{
    void *outside = stackSave();
    stackRestore(fiber->stack_pointer);
    if (fiber->is_parked)
        cb_start_rewind(&fiber->room);
    fiber->body();
    cb_stop_unwind();
    stackRestore(outside);
}

/* It is called twice: by the fiber, and again at the end of the rewinding. */
static void yield(cb_fiber *self)
{
    self->is_parked = !self->is_parked;
    if (self->is_parked) {
        self->stack_pointer = stackSave();
        cb_start_unwind(&self->room);
    } else {
        cb_stop_rewind();
    }
}

static void destroy(cb_fiber *fiber)
{
    free(fiber->stack);
    free(fiber);
}

static void visit(const cb_fiber *fiber, cb_memory_visitor visitor)
{
    visitor(fiber->stack_pointer, fiber->room.next);
}

const cb_fiber_system cb_web_fibers = {create, resume, yield, destroy, visit, NULL};
