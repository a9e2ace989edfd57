#include "harness.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MAX_ENTRIES = 16, DEFAULT_BATCHES = 25, SHORTEST_BATCH_NS = 2000000 };

static double cpu_time_ns(const bench_plan *plan)
{
    struct timespec now;
    clock_gettime(plan->whole_process ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_batch(const bench_plan *plan, const bench_entry *entry, long count)
{
    const double start = cpu_time_ns(plan);
    entry->run(entry->context, count);
    return cpu_time_ns(plan) - start;
}

void bench_compare(bench_plan plan, const bench_entry *entries, int entry_count)
{
    assert(entry_count >= 2 && entry_count <= MAX_ENTRIES);
    long counts[MAX_ENTRIES];
    double best[MAX_ENTRIES] = {0};
    for (int i = 0; i < entry_count; i++) {
        counts[i] = plan.min_count > 0 ? plan.min_count : 1;
        time_batch(&plan, &entries[i], counts[i]); /* warm-up */
        while (time_batch(&plan, &entries[i], counts[i]) < SHORTEST_BATCH_NS)
            counts[i] *= 2;
    }

    for (int batch = 0; batch < (plan.batches ? plan.batches : DEFAULT_BATCHES); batch++) {
        for (int i = 0; i < entry_count; i++) {
            const double each = time_batch(&plan, &entries[i], counts[i]) / (double)counts[i];
            if (batch == 0 || each < best[i])
                best[i] = each;
        }
    }

    int peer = 1;
    for (int i = 0; i < entry_count; i++) {
        fprintf(stderr, "%-14s %-32s %14.1f ns\n", plan.row, entries[i].name, best[i]);
        if (i > 0 && best[i] < best[peer])
            peer = i;
    }
    printf("%s\t%.1f\t%s\t%.1f\t%.2f\n", plan.row, best[0], entries[peer].name, best[peer],
           best[peer] / best[0]);
    fflush(stdout);
}

int bench_is_wanted(const char *row, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], row) == 0)
            return 1;
    return argc < 2;
}
