/* The collision benchmarks. Each prints its row, or returns false if a peer's answers differ. */
#ifndef BENCH_COLLISION_ROWS_H
#define BENCH_COLLISION_ROWS_H

#include <stdbool.h>

/* 16 x 16 boxes that cover a tenth of a square. */
bool bench_even_crowd(const char *row, int count);

/* Boxes of 4 to 256 pixels, in clusters. */
bool bench_mixed_crowd(const char *row, int count);

/* Two ragged discs, at offsets where their boxes overlap. */
bool bench_pixels(const char *row, int size);

#endif
