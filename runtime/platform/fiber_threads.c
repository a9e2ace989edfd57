/* Each fiber is a POSIX thread, which sleeps on a semaphore except while it is resumed. */
#include "platform/fiber.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/sanitizer.h"

struct cb_fiber {
    void (*body)(void);
    pthread_t thread;
    sem_t resumed, yielded;
    bool must_end;
    jmp_buf end;
    const void *stack_base, *stack_pointer; /* the second while it is parked */
    void *sanitizers_locals;
};

static void hand_over(sem_t *theirs, sem_t *ours)
{
    sem_post(theirs);
    while (sem_wait(ours) != 0)
        continue; /* interrupted by a signal */
}

static void resume(cb_fiber *fiber)
{
    hand_over(&fiber->resumed, &fiber->yielded);
}

static void yield(cb_fiber *self)
{
    __builtin_unwind_init(); /* puts the registers on the stack, where `visit` finds them */
    self->stack_pointer = cb_fiber_stack_pointer();
    self->sanitizers_locals = cb_sanitizer_locals();
    hand_over(&self->yielded, &self->resumed);
    /* Jumping over the midlet's frames ends the thread without running any more of its code. */
    if (self->must_end)
        longjmp(self->end, 1);
}

static void visit(const cb_fiber *fiber, cb_memory_visitor visitor)
{
    visitor(fiber->stack_pointer, fiber->stack_base);
    cb_sanitizer_visit_locals(fiber->sanitizers_locals, fiber->stack_pointer, fiber->stack_base,
                              visitor);
}

static void set_name(const char *name)
{
    char short_name[16];
    snprintf(short_name, sizeof short_name, "%s", name);
    pthread_setname_np(pthread_self(), short_name);
}

static void *run(void *argument)
{
    cb_fiber *const self = argument;
    self->stack_base = __builtin_frame_address(0);
    if (!setjmp(self->end)) {
        set_name("worker");
        yield(self);
        self->body();
    }
    return NULL;
}

static cb_fiber *create(void (*body)(void))
{
    cb_fiber *fiber = calloc(1, sizeof *fiber);
    if (!fiber)
        return NULL;
    fiber->body = body;
    sem_init(&fiber->resumed, 0, 0);
    sem_init(&fiber->yielded, 0, 0);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, cb_fiber_stack_bytes);
    const int error = pthread_create(&fiber->thread, &attributes, run, fiber);
    pthread_attr_destroy(&attributes);
    if (error) {
        free(fiber);
        errno = error;
        return NULL;
    }
    while (sem_wait(&fiber->yielded) != 0)
        continue;
    return fiber;
}

static void destroy(cb_fiber *fiber)
{
    fiber->must_end = true;
    sem_post(&fiber->resumed);
    pthread_join(fiber->thread, NULL);
    free(fiber);
}

const cb_fiber_system cb_thread_fibers = {create, resume, yield, destroy, visit, set_name};
