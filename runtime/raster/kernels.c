/* Chooses the kernels for this processor. */
#include "raster/kernels.h"

cb_kernel_set cb_kernels;

const cb_kernel_set *cb_kernel_set_at(int index)
{
    const cb_kernel_set *sets[3] = {&cb_plain_kernels};
#if defined(__x86_64__)
    __builtin_cpu_init();
    sets[1] = &cb_sse2_kernels;
    sets[2] = __builtin_cpu_supports("avx2") ? &cb_avx2_kernels : NULL;
#elif defined(__wasm_simd128__)
    sets[1] = &cb_sse2_kernels;
#elif CB_HAVE_NEON
    sets[1] = &cb_neon_kernels;
#endif
    return index >= 0 && index < 3 ? sets[index] : NULL;
}

__attribute__((constructor)) static void choose_kernels(void)
{
    for (int i = 0; cb_kernel_set_at(i); i++)
        cb_kernels = *cb_kernel_set_at(i);
}
