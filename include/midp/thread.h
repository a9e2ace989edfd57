/* java.lang.Thread. Threads take turns: see threads.h. */
#ifndef MIDP_THREAD_H
#define MIDP_THREAD_H

#include <midp/exception.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_thread);

enum { MIDP_THREAD_MIN_PRIORITY = 1, MIDP_THREAD_NORM_PRIORITY = 5, MIDP_THREAD_MAX_PRIORITY = 10 };

/*
 * `new Thread(runnable).start()`. The thread first runs once the caller returns or waits. The
 * midlet owns it, and may ignore or release it while it runs. OutOfMemoryError past 256 live ones.
 */
MIDP_API midp_thread *midp_thread_start(midp_runnable run, void *self);

/* A thread that the midlet owns, not yet started. Under Java's rules `run` may be NULL. */
MIDP_API midp_thread *midp_thread_new(midp_runnable run, void *self);

/* The same with a name, which is copied, for gdb and for reports. */
MIDP_API midp_thread *midp_thread_new_with_name(midp_runnable run, void *self, const char *name);

/*
 * `thread.start()`, for one from midp_thread_new. It may also be written midp_thread_start(thread).
 * IllegalThreadStateException the second time.
 */
MIDP_API midp_status midp_thread_start_existing(midp_thread *thread);

/* What a subclass of Thread overrides. */
typedef struct midp_thread_callbacks {
    void (*run)(void *self);
} midp_thread_callbacks;

/* Makes the thread the base of the object `self`. `callbacks` is copied, and may be NULL. */
MIDP_API void midp_thread_set_callbacks(midp_thread *thread, const midp_thread_callbacks *callbacks,
                                        void *self);

/* `thread.run()`: calls that override, or else its Runnable, here and now. */
MIDP_API void midp_thread_run(midp_thread *thread);

/* `super.run()`: calls its Runnable, if it has one. */
MIDP_API void midp_thread_super_run(midp_thread *thread);

/*
 * Waits for that much game time; 0 is a yield. InterruptedException if the thread is interrupted
 * before or meanwhile, IllegalArgumentException for a negative time.
 */
MIDP_API midp_status midp_thread_sleep(int64_t milliseconds);

/* Lets other threads that are ready go first. After 1,000 in one instant, it sleeps for 1 ms. */
MIDP_API void midp_thread_yield(void);

/* Waits until the thread is not alive. InterruptedException as for sleep. */
MIDP_API midp_status midp_thread_join(midp_thread *thread);

/* True from its start until its `run` returns. */
MIDP_API bool midp_thread_is_alive(const midp_thread *thread);

/*
 * Makes the thread's present or next sleep, wait or join end with an InterruptedException. The
 * runtime's own thread, on which callbacks run, cannot be interrupted.
 */
MIDP_API void midp_thread_interrupt(midp_thread *thread);

/* The caller's thread, lent. Callbacks, steps and timer tasks share one of the runtime's. */
MIDP_API midp_thread *midp_thread_current_thread(void);

/* The live threads, the runtime's one included. */
MIDP_API int midp_thread_active_count(void);

/* Kept, but changes no order. IllegalArgumentException outside 1 to 10. */
MIDP_API midp_status midp_thread_set_priority(midp_thread *thread, int priority);

/* As last set; a new thread has its maker's. */
MIDP_API int midp_thread_get_priority(const midp_thread *thread);

/* The name, lent for the thread's life: "Thread-0" and so on unless it was given one. */
MIDP_API const char *midp_thread_get_name(const midp_thread *thread);

/* The slow half of midp_thread_spin. */
MIDP_API void midp_thread_spin_slowly(void);

MIDP_END_DECLS

/*
 * Goes in each turn of a loop that may be waiting for another thread. A thread that has called it
 * 100,000 times without waiting sleeps for 1 ms, and from then on after every 1,000.
 */
static inline void midp_thread_spin(void)
{
    if (--midp_running.spins_left <= 0)
        midp_thread_spin_slowly();
}

/* What lets midp_thread_start take a thread. */
#ifdef __cplusplus
inline midp_status midp_thread_start(midp_thread *thread)
{
    return midp_thread_start_existing(thread);
}
#else
#define MIDP_FIRST_ARGUMENT(first, ...) (first)
/* clang-format off */
#define midp_thread_start(...) _Generic(MIDP_FIRST_ARGUMENT(__VA_ARGS__, 0),                       \
    midp_thread *: midp_thread_start_existing,                                                     \
    default: midp_thread_start)(__VA_ARGS__)
/* clang-format on */
#endif

#endif
