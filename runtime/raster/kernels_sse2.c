/* Four pixels at a time, on any x86-64 processor, and in WebAssembly, which imitates one. */
#include "raster/colour.h"
#include "raster/kernels.h"

#if defined(__x86_64__) || defined(__wasm_simd128__)

#include <emmintrin.h>

typedef __m128i vector;
enum { LANES = 4 };
#define NARROWER cb_plain_kernels

CB_KERNEL_INLINE vector load(const uint32_t *pixels)
{
    return _mm_loadu_si128((const vector *)pixels);
}

CB_KERNEL_INLINE void store(uint32_t *pixels, vector value)
{
    _mm_storeu_si128((vector *)pixels, value);
}

CB_KERNEL_INLINE vector splat(uint32_t pixel)
{
    return _mm_set1_epi32((int)pixel);
}

CB_KERNEL_INLINE vector reverse(vector pixels)
{
    return _mm_shuffle_epi32(pixels, _MM_SHUFFLE(0, 1, 2, 3));
}

CB_KERNEL_INLINE void transpose(vector rows[LANES])
{
    const vector left01 = _mm_unpacklo_epi32(rows[0], rows[1]);
    const vector left23 = _mm_unpacklo_epi32(rows[2], rows[3]);
    const vector right01 = _mm_unpackhi_epi32(rows[0], rows[1]);
    const vector right23 = _mm_unpackhi_epi32(rows[2], rows[3]);
    rows[0] = _mm_unpacklo_epi64(left01, left23);
    rows[1] = _mm_unpackhi_epi64(left01, left23);
    rows[2] = _mm_unpacklo_epi64(right01, right23);
    rows[3] = _mm_unpackhi_epi64(right01, right23);
}

CB_KERNEL_INLINE vector make_opaque(vector pixels)
{
    return _mm_or_si128(pixels, splat(CB_ALPHA_MASK));
}

CB_KERNEL_INLINE vector choose_keyed(vector target, vector source)
{
    const vector is_solid = _mm_srai_epi32(source, 31);
    return _mm_or_si128(_mm_and_si128(is_solid, source), _mm_andnot_si128(is_solid, target));
}

/* Two pixels of 16-bit channels. (n + 128) * 257 >> 16 is n / 255, rounded to the nearest. */
CB_KERNEL_INLINE vector blend_pair(vector target, vector source)
{
    const vector alpha = _mm_shufflehi_epi16(_mm_shufflelo_epi16(source, 0xFF), 0xFF);
    const vector rest = _mm_xor_si128(alpha, _mm_set1_epi16(255));
    const vector sum = _mm_add_epi16(_mm_mullo_epi16(source, alpha), _mm_mullo_epi16(target, rest));
    return _mm_mulhi_epu16(_mm_add_epi16(sum, _mm_set1_epi16(128)), _mm_set1_epi16(257));
}

CB_KERNEL_INLINE vector blend(vector target, vector source)
{
    const vector zero = _mm_setzero_si128();
    const vector low = blend_pair(_mm_unpacklo_epi8(target, zero), _mm_unpacklo_epi8(source, zero));
    const vector high =
        blend_pair(_mm_unpackhi_epi8(target, zero), _mm_unpackhi_epi8(source, zero));
    return make_opaque(_mm_packus_epi16(low, high));
}

#include "raster/kernels_vector.h"

CB_DEFINE_KERNEL_SET(cb_sse2_kernels, "SSE2");

#endif
