/* One hand-over between two midlet threads, beside one between two bare semaphores. */
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>

#include <midp/threads.h>

#include "core/reset.h"
#include "core/scheduler.h"
#include "harness.h"

static long rounds;
static sem_t turns[2];

static void yield_in_a_loop(void *self)
{
    (void)self;
    for (long i = 0; i < rounds; i++)
        midp_thread_yield();
}

static void run_ours(void *context, long count)
{
    (void)context;
    rounds = count / 2;
    midp_thread_start(yield_in_a_loop, NULL);
    midp_thread_start(yield_in_a_loop, NULL);
    for (cb_scheduler_run_instant(); !cb_agenda_is_idle(); cb_scheduler_run_instant())
        cb_clock_advance_to(cb_agenda_next_time());
    cb_reset_runtime();
}

static void *pass_semaphore(void *own)
{
    for (long i = 0; i < rounds; i++) {
        sem_wait(own);
        sem_post(own == turns ? &turns[1] : &turns[0]);
    }
    return NULL;
}

static void run_bare(void *context, long count)
{
    (void)context;
    rounds = count / 2;
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        sem_init(&turns[i], 0, i == 0);
    for (int i = 0; i < 2; i++)
        pthread_create(&threads[i], NULL, pass_semaphore, &turns[i]);
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);
}

int main(int argc, char **argv)
{
    /* On one core, so that both sides really switch, and neither is timed on a lucky placement. */
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET(sched_getcpu(), &one_core);
    sched_setaffinity(0, sizeof one_core, &one_core);

    const bench_entry entries[] = {
        {"candybar", run_ours, NULL},
        {"bare semaphores", run_bare, NULL},
    };
    if (bench_is_wanted("switch", argc, argv))
        bench_compare((bench_plan){"switch", .min_count = 20000, .whole_process = 1}, entries, 2);
    return 0;
}
