/* Windows has fibers of its own. */
#include "platform/fiber.h"

#include <errno.h>
#include <stdlib.h>
#include <windows.h>

struct cb_fiber {
    void *handle;
    void (*body)(void);
    const void *stack_base, *stack_pointer; /* the second while it is parked */
};

static void *outside;

static void WINAPI start(void *argument)
{
    cb_fiber *self = argument;
    self->stack_base = __builtin_frame_address(0);
    self->body();
}

static cb_fiber *create(void (*body)(void))
{
    cb_fiber *fiber = calloc(1, sizeof *fiber);
    if (!fiber)
        return NULL;
    fiber->body = body;
    outside = IsThreadAFiber() ? GetCurrentFiber() : ConvertThreadToFiber(NULL);
    if (outside && (fiber->handle = CreateFiberEx(0, cb_fiber_stack_bytes, 0, start, fiber)))
        return fiber;
    free(fiber);
    errno = ENOMEM;
    return NULL;
}

static void resume(cb_fiber *fiber)
{
    SwitchToFiber(fiber->handle);
}

static void yield(cb_fiber *self)
{
    __builtin_unwind_init(); /* puts the registers on the stack, where `visit` finds them */
    /* Here a call keeps these too, and the compiler may carry pointers in them. */
    __asm__ volatile("" ::
                         : "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13",
                           "xmm14", "xmm15");
    self->stack_pointer = cb_fiber_stack_pointer();
    SwitchToFiber(outside);
    self->stack_pointer = NULL; /* after the call, so that this frame is not given up before it */
}

static void destroy(cb_fiber *fiber)
{
    DeleteFiber(fiber->handle);
    free(fiber);
}

static void visit(const cb_fiber *fiber, cb_memory_visitor visitor)
{
    if (fiber->stack_pointer)
        visitor(fiber->stack_pointer, fiber->stack_base);
}

const cb_fiber_system cb_windows_fibers = {create, resume, yield, destroy, visit, NULL};
