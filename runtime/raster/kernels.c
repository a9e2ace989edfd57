/* Chooses the kernels for this processor. */
#include "raster/kernels.h"

cb_kernel_set cb_kernels;

const cb_kernel_set *cb_kernel_set_at(int index)
{
    return index == 0 ? &cb_plain_kernels : NULL;
}

__attribute__((constructor)) static void choose_kernels(void)
{
    for (int i = 0; cb_kernel_set_at(i); i++)
        cb_kernels = *cb_kernel_set_at(i);
}
