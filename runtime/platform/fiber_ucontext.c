/*
 * ucontext only starts a fiber. Switches are long jumps, because swapcontext makes a system call
 * each time, for a signal mask that nobody here changes.
 */
#undef _FORTIFY_SOURCE /* which takes a jump to another stack for a fault */

#include "platform/fiber.h"

#include <setjmp.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

/* Below each stack, so that running off its end crashes and does not overwrite other memory. */
enum { GUARD_BYTES = 64 * 1024 };

struct cb_fiber {
    char *memory;
    size_t size;
    const void *stack_pointer; /* while it is parked */
    bool has_started;
    ucontext_t start;
    jmp_buf parked;
};

static jmp_buf outside;

static void destroy(cb_fiber *fiber)
{
    if (fiber->memory != MAP_FAILED)
        munmap(fiber->memory, fiber->size);
    free(fiber);
}

static cb_fiber *create(void (*body)(void))
{
    cb_fiber *volatile fiber = calloc(1, sizeof *fiber);
    if (!fiber)
        return NULL;
    fiber->size = GUARD_BYTES + cb_fiber_stack_bytes;
    fiber->memory = mmap(NULL, fiber->size, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
    if (fiber->memory == MAP_FAILED || mprotect(fiber->memory, GUARD_BYTES, PROT_NONE) != 0 ||
        getcontext(&fiber->start) != 0) {
        destroy(fiber);
        return NULL;
    }
    fiber->start.uc_stack.ss_sp = fiber->memory + GUARD_BYTES;
    fiber->start.uc_stack.ss_size = cb_fiber_stack_bytes;
    makecontext(&fiber->start, body, 0);
    return fiber;
}

static void resume(cb_fiber *fiber)
{
    if (_setjmp(outside))
        return;
    if (fiber->has_started)
        _longjmp(fiber->parked, 1);
    fiber->has_started = true;
    setcontext(&fiber->start);
}

static void yield(cb_fiber *self)
{
    __builtin_unwind_init(); /* puts the registers on the stack, where `visit` finds them */
    self->stack_pointer = cb_fiber_stack_pointer();
    if (!_setjmp(self->parked))
        _longjmp(outside, 1);
}

static void visit(const cb_fiber *fiber, cb_memory_visitor visitor)
{
    if (fiber->has_started)
        visitor(fiber->stack_pointer, fiber->memory + fiber->size);
}

const cb_fiber_system cb_ucontext_fibers = {create, resume, yield, destroy, visit, NULL};
