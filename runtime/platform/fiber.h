/*
 * A fiber is a call stack of its own, which runs only from a `resume` until it yields. This is all
 * that the runtime needs for Java's threads, and each system has its own way to provide it.
 */
#ifndef CB_PLATFORM_FIBER_H
#define CB_PLATFORM_FIBER_H

#include "platform/memory.h"

/* Small enough that all the threads a midlet may have fit in 512 MiB of address space. */
enum { CB_FIBER_STACK_BYTES = 1536 * 1024 };

/* The size of the stacks that are made from now on. It starts as CB_FIBER_STACK_BYTES. */
extern size_t cb_fiber_stack_bytes;

typedef struct cb_fiber cb_fiber;

typedef struct {
    /* `body` starts at the first resume, and never returns. NULL, with errno set, on failure. */
    cb_fiber *(*create)(void (*body)(void));
    /* From outside any fiber. Returns when that one yields. */
    void (*resume)(cb_fiber *fiber);
    /* From inside `self`. Returns when it is next resumed. */
    void (*yield)(cb_fiber *self);
    /* From outside any fiber. No more of its code runs, wherever it had got to. */
    void (*destroy)(cb_fiber *fiber);
    /* From outside any fiber: visits all the memory in which that one keeps variables. */
    void (*visit)(const cb_fiber *fiber, cb_memory_visitor visit);
    /* From inside a fiber: tells a debugger what to call it. Optional. */
    void (*set_name)(const char *name);
} cb_fiber_system;

/* Stacks that one system thread switches between. A switch takes nanoseconds. */
extern const cb_fiber_system cb_ucontext_fibers;

/* A system thread for each, so that gdb, valgrind and the sanitizers can follow every stack. */
extern const cb_fiber_system cb_thread_fibers;

/* Windows's own fibers, and a page's, which unwind a stack to park it. */
extern const cb_fiber_system cb_windows_fibers, cb_web_fibers;

/* The one in use. The build chooses it, and a program may choose again while no phone is open. */
extern const cb_fiber_system *cb_fibers;

/* For a back end: an address on the stack below all of the caller's frame. */
__attribute__((noinline, unused)) static const void *cb_fiber_stack_pointer(void)
{
    const void *frame = __builtin_frame_address(0);
    __asm__ volatile("" : "+r"(frame));
    return frame;
}

#endif
