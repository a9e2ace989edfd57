/* Times our code beside its peers, in one run, and prints one row of build/bench.tsv. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

typedef struct {
    const char *name;
    /* Performs the operation `count` times. */
    void (*run)(void *context, long count);
    void *context;
} bench_entry;

typedef struct {
    const char *row;
    int batches;       /* the best one counts; 0 means 25 */
    long min_count;    /* operations in a batch; it also grows until the batch takes 2 ms */
    int whole_process; /* count the CPU time of every thread, not only the caller's */
} bench_plan;

/*
 * Runs the entries in interleaved batches. The first is ours and the rest are peers. Prints to
 * stdout: row, our ns, the best peer's name, its ns, peer / ours. Every entry goes to stderr.
 */
void bench_compare(bench_plan plan, const bench_entry *entries, int entry_count);

/* True if the command line names this row, or names none. */
int bench_is_wanted(const char *row, int argc, char **argv);

#endif
