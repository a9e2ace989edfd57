#include <stdio.h>

#include "harness.h"
#include "rows.h"

static const struct {
    const char *name;
    bool (*run)(const char *row, int size);
    int size;
} rows[] = {
    {"broad100", bench_even_crowd, 100},
    {"broad1k", bench_even_crowd, 1000},
    {"broad10k", bench_even_crowd, 10000},
    {"broad100k", bench_even_crowd, 100000},
    {"broad_mixed", bench_mixed_crowd, 10000},
    {"pixel16", bench_pixels, 16},
    {"pixel64", bench_pixels, 64},
};

int main(int argc, char **argv)
{
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (bench_is_wanted(rows[i].name, argc, argv) && !rows[i].run(rows[i].name, rows[i].size)) {
            fprintf(stderr, "%s: the answers differ from a peer's\n", rows[i].name);
            return 1;
        }
    }
    return 0;
}
