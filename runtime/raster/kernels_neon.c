/* Four pixels at a time, on Arm. Only what 32-bit NEON also has is used. */
#include "raster/colour.h"
#include "raster/kernels.h"

#if CB_HAVE_NEON

#include <arm_neon.h>

typedef uint32x4_t vector;
enum { LANES = 4 };
#define NARROWER cb_plain_kernels

CB_KERNEL_INLINE vector load(const uint32_t *pixels)
{
    return vld1q_u32(pixels);
}

CB_KERNEL_INLINE void store(uint32_t *pixels, vector value)
{
    vst1q_u32(pixels, value);
}

CB_KERNEL_INLINE vector splat(uint32_t pixel)
{
    return vdupq_n_u32(pixel);
}

CB_KERNEL_INLINE vector reverse(vector pixels)
{
    const vector swapped = vrev64q_u32(pixels);
    return vextq_u32(swapped, swapped, 2);
}

CB_KERNEL_INLINE void transpose(vector rows[LANES])
{
    const uint32x4x2_t even = vzipq_u32(rows[0], rows[2]), odd = vzipq_u32(rows[1], rows[3]);
    const uint32x4x2_t left = vzipq_u32(even.val[0], odd.val[0]);
    const uint32x4x2_t right = vzipq_u32(even.val[1], odd.val[1]);
    rows[0] = left.val[0];
    rows[1] = left.val[1];
    rows[2] = right.val[0];
    rows[3] = right.val[1];
}

CB_KERNEL_INLINE vector make_opaque(vector pixels)
{
    return vorrq_u32(pixels, splat(CB_ALPHA_MASK));
}

CB_KERNEL_INLINE vector choose_keyed(vector target, vector source)
{
    return vbslq_u32(vtstq_u32(source, splat(CB_ALPHA_MASK)), source, target);
}

/* Two pixels. Dividing n + n / 256 by 256, rounding both times, is n / 255 rounded. */
CB_KERNEL_INLINE uint8x8_t blend_pair(uint8x8_t target, uint8x8_t source, uint8x8_t alpha)
{
    const uint16x8_t sum = vmlal_u8(vmull_u8(source, alpha), target, vmvn_u8(alpha));
    return vraddhn_u16(sum, vrshrq_n_u16(sum, 8));
}

CB_KERNEL_INLINE vector blend(vector target, vector source)
{
    const uint8x16_t t = vreinterpretq_u8_u32(target), s = vreinterpretq_u8_u32(source);
    const uint8x16_t a = vreinterpretq_u8_u32(vmulq_n_u32(vshrq_n_u32(source, 24), 0x01010101));
    const uint8x8_t low = blend_pair(vget_low_u8(t), vget_low_u8(s), vget_low_u8(a));
    const uint8x8_t high = blend_pair(vget_high_u8(t), vget_high_u8(s), vget_high_u8(a));
    return make_opaque(vreinterpretq_u32_u8(vcombine_u8(low, high)));
}

#include "raster/kernels_vector.h"

CB_DEFINE_KERNEL_SET(cb_neon_kernels, "NEON");

#endif
