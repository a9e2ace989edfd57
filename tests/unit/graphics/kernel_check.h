/* Compares a set of kernels with the plain one. It needs no cmocka, so that it cross-compiles. */
#ifndef TESTS_KERNEL_CHECK_H
#define TESTS_KERNEL_CHECK_H

#include <stdbool.h>

#include "raster/kernels.h"

/* Each prints the first difference on stderr. */

/* Every kernel, on seeded blocks of every small size, with strides of either sign. */
bool kernels_match_on_blocks(const cb_kernel_set *set);

/* Blending, for every alpha, source value and target value. */
bool kernels_match_on_all_blends(const cb_kernel_set *set);

#endif
