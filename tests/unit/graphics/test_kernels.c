/* The arithmetic of pixels, and the vector kernels against the plain ones. */
#include <math.h>

#include "kernel_check.h"
#include "raster/colour.h"
#include "support.h"

static void every_vector_kernel_equals_the_plain_one(void **state)
{
    (void)state;
    if (!cb_kernel_set_at(1))
        skip();
    for (int i = 1; cb_kernel_set_at(i); i++) {
        assert_true(kernels_match_on_blocks(cb_kernel_set_at(i)));
        assert_true(kernels_match_on_all_blends(cb_kernel_set_at(i)));
    }
}

static void the_best_set_is_in_use(void **state)
{
    (void)state;
    int best = 0;
    while (cb_kernel_set_at(best + 1))
        best++;
    assert_string_equal(cb_kernels.name, cb_kernel_set_at(best)->name);
}

static void blending_rounds_to_the_nearest(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 100000; i++) {
        const uint32_t source = test_random(&seed), target = test_random(&seed) | CB_ALPHA_MASK;
        const uint32_t result = cb_blend(target, source);
        const double share = (source >> 24) / 255.0;
        for (int shift = 0; shift < 24; shift += 8)
            assert_int_equal(
                result >> shift & 0xFF,
                lround((source >> shift & 0xFF) * share + (target >> shift & 0xFF) * (1 - share)));
        assert_int_equal(cb_compose(target, source), result);
    }
}

static void composing_keeps_colour_apart_from_alpha(void **state)
{
    (void)state;
    assert_int_equal(cb_compose(0x00FFFFFF, 0x40123456), 0x40123456);
    assert_int_equal(cb_compose(0x40123456, 0x00FFFFFF), 0x40123456);
    assert_int_equal(cb_compose(0x800000FF, 0x80FF0000), 0xC0AA0055);
}

static void shallow_screens_keep_the_top_bits(void **state)
{
    (void)state;
    assert_int_equal(cb_quantize_colour(0x12345F, 24), 0x12345F);
    assert_int_equal(cb_quantize_colour(0x12345F, 18), 0x10345D);
    assert_int_equal(cb_quantize_colour(0x12345F, 16), 0x10345A);
    assert_int_equal(cb_quantize_colour(0x12345F, 12), 0x113355);
    assert_int_equal(cb_quantize_colour(0x12345F, 8), 0x002455);
    assert_int_equal(cb_quantize_colour(0xFF7F7F7F, 1), 0xFF000000);
    assert_int_equal(cb_quantize_colour(0xFF808080, 1), 0xFFFFFFFF);
    for (int bits = 1; bits <= 24; bits++)
        assert_int_equal(cb_quantize_colour(0xFFFFFF, bits), 0xFFFFFF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_vector_kernel_equals_the_plain_one),
        cmocka_unit_test(the_best_set_is_in_use),
        cmocka_unit_test(blending_rounds_to_the_nearest),
        cmocka_unit_test(composing_keeps_colour_apart_from_alpha),
        cmocka_unit_test(shallow_screens_keep_the_top_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
