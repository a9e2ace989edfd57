/* Eight pixels at a time. Only this file uses AVX2, and only once kernels.c has found it. */
#include "raster/colour.h"
#include "raster/kernels.h"

#if defined(__x86_64__)

#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

typedef __m256i vector;
enum { LANES = 8 };
#define NARROWER cb_sse2_kernels

CB_KERNEL_INLINE vector load(const uint32_t *pixels)
{
    return _mm256_loadu_si256((const vector *)pixels);
}

CB_KERNEL_INLINE void store(uint32_t *pixels, vector value)
{
    _mm256_storeu_si256((vector *)pixels, value);
}

CB_KERNEL_INLINE vector splat(uint32_t pixel)
{
    return _mm256_set1_epi32((int)pixel);
}

CB_KERNEL_INLINE vector reverse(vector pixels)
{
    return _mm256_permutevar8x32_epi32(pixels, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

/* Transposes the 4x4 square in each half of four rows. */
CB_KERNEL_INLINE void transpose_halves(const vector rows[4], vector columns[4])
{
    const vector left01 = _mm256_unpacklo_epi32(rows[0], rows[1]);
    const vector left23 = _mm256_unpacklo_epi32(rows[2], rows[3]);
    const vector right01 = _mm256_unpackhi_epi32(rows[0], rows[1]);
    const vector right23 = _mm256_unpackhi_epi32(rows[2], rows[3]);
    columns[0] = _mm256_unpacklo_epi64(left01, left23);
    columns[1] = _mm256_unpackhi_epi64(left01, left23);
    columns[2] = _mm256_unpacklo_epi64(right01, right23);
    columns[3] = _mm256_unpackhi_epi64(right01, right23);
}

CB_KERNEL_INLINE void transpose(vector rows[LANES])
{
    vector upper[4], lower[4];
    transpose_halves(rows, upper);
    transpose_halves(rows + 4, lower);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        rows[i] = _mm256_permute2x128_si256(upper[i], lower[i], 0x20);
        rows[i + 4] = _mm256_permute2x128_si256(upper[i], lower[i], 0x31);
    }
}

CB_KERNEL_INLINE vector make_opaque(vector pixels)
{
    return _mm256_or_si256(pixels, splat(CB_ALPHA_MASK));
}

CB_KERNEL_INLINE vector choose_keyed(vector target, vector source)
{
    const __m256 chosen = _mm256_castsi256_ps(source); /* by its sign, the top bit of alpha */
    return _mm256_castps_si256(_mm256_blendv_ps(_mm256_castsi256_ps(target), chosen, chosen));
}

/*
 * One instruction multiplies and adds the byte pairs (alpha, 255 - alpha) and (source, target),
 * but it wants the second pair signed. Taking 128 off each leaves the sum 128 * 255 short; adding
 * 0x8000 gives that back with 128 more, and (n + 128) * 257 >> 16 is n / 255, rounded.
 */
CB_KERNEL_INLINE vector weigh(vector weights, vector signed_channels)
{
    const vector sum = _mm256_maddubs_epi16(weights, signed_channels);
    return _mm256_mulhi_epu16(_mm256_add_epi16(sum, splat(0x80008000)), _mm256_set1_epi16(257));
}

/* (alpha, 255 - alpha) four times over for each of two pixels, from the byte `first` of a half. */
CB_KERNEL_INLINE vector weights_of(vector source, int first)
{
    const long long one = 0x0101010101010101 * first, other = 0x0101010101010101 * (first + 4);
    const vector alphas = _mm256_shuffle_epi8(source, _mm256_setr_epi64x(one, other, one, other));
    return _mm256_xor_si256(alphas, splat(0xFF00FF00));
}

CB_KERNEL_INLINE vector blend(vector target, vector source)
{
    const vector s = _mm256_xor_si256(source, splat(0x80808080));
    const vector t = _mm256_xor_si256(target, splat(0x80808080));
    const vector low = weigh(weights_of(source, 3), _mm256_unpacklo_epi8(s, t));
    const vector high = weigh(weights_of(source, 11), _mm256_unpackhi_epi8(s, t));
    return make_opaque(_mm256_packus_epi16(low, high));
}

#include "raster/kernels_vector.h"

CB_DEFINE_KERNEL_SET(cb_avx2_kernels, "AVX2");

#if defined(__clang__)
#pragma clang attribute pop
#endif

#endif
