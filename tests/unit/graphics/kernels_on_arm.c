/* The program that run-on-arm.sh builds. */
#include <stdio.h>

#include "kernel_check.h"

int main(void)
{
    const cb_kernel_set *set = cb_kernel_set_at(1);
    if (!set) {
        fputs("this build has no vector kernels\n", stderr);
        return 1;
    }
    if (!kernels_match_on_blocks(set) || !kernels_match_on_all_blends(set))
        return 1;
    printf("The %s kernels equal the plain ones.\n", set->name);
    return 0;
}
