/*
 * The inner loops. A kernel paints a block of at least 1x1 pixels that is already clipped.
 * kernels_plain.c says what each one does; the vector versions give the same bits, but faster.
 */
#ifndef CB_RASTER_KERNELS_H
#define CB_RASTER_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What a picture's alpha values need from a kernel. Pictures are classified once. */
typedef enum {
    CB_OPAQUE,  /* nothing: alpha is ignored, and the result is opaque */
    CB_KEYED,   /* a choice: each alpha is 0 or 255 */
    CB_BLENDED, /* arithmetic */
    CB_OPACITY_COUNT
} cb_opacity;

/* Where the target's pixel (x, y) comes from. With signed strides, these make all 8 transforms. */
typedef enum {
    CB_STRAIGHT, /* source[y * source_stride + x] */
    CB_MIRRORED, /* source[y * source_stride - x] */
    CB_TURNED,   /* source[x * source_stride + y] */
    CB_WALK_COUNT
} cb_walk;

typedef void cb_fill_kernel(uint32_t *target, ptrdiff_t stride, uint32_t colour, int width,
                            int height);

/* The source and the target do not overlap. */
typedef void cb_blit_kernel(uint32_t *target, ptrdiff_t stride, const uint32_t *source,
                            ptrdiff_t source_stride, int width, int height);

typedef struct {
    const char *name;
    cb_fill_kernel *fill; /* stores the colour */
    cb_fill_kernel *tint; /* blends it over opaque pixels */
    cb_blit_kernel *blit[CB_OPACITY_COUNT][CB_WALK_COUNT];
} cb_kernel_set;

/* Each exists only in a build for its own family of processors. */
extern const cb_kernel_set cb_plain_kernels, cb_sse2_kernels, cb_avx2_kernels, cb_neon_kernels;

#if defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define CB_HAVE_NEON 1
#else
#define CB_HAVE_NEON 0
#endif

/* The sets that this processor can run, from the plain one at 0 to the best; then NULL. */
const cb_kernel_set *cb_kernel_set_at(int index);

/* The best of them, chosen when the program is loaded. */
extern __attribute__((visibility("hidden"))) cb_kernel_set cb_kernels;

/* Blending over pixels that may be transparent themselves: rare, so only in plain C. */
cb_fill_kernel cb_compose_fill;
extern cb_blit_kernel *const cb_compose_blit[CB_WALK_COUNT];

/*
 * For the files that implement a set. Each writes one inline function
 * blit(opacity, walk, target, ...), and the compiler specialises it for every constant pair.
 */
#define CB_KERNEL_INLINE static inline __attribute__((always_inline))

#define CB_DEFINE_BLIT(name, opacity, walk)                                                        \
    static void name(uint32_t *target, ptrdiff_t stride, const uint32_t *source,                   \
                     ptrdiff_t source_stride, int width, int height)                               \
    {                                                                                              \
        blit(opacity, walk, target, stride, source, source_stride, width, height);                 \
    }

#define CB_DEFINE_BLITS(prefix, opacity)                                                           \
    CB_DEFINE_BLIT(prefix##_straight, opacity, CB_STRAIGHT)                                        \
    CB_DEFINE_BLIT(prefix##_mirrored, opacity, CB_MIRRORED)                                        \
    CB_DEFINE_BLIT(prefix##_turned, opacity, CB_TURNED)

#define CB_DEFINE_KERNEL_SET(variable, title)                                                      \
    CB_DEFINE_BLITS(opaque, CB_OPAQUE)                                                             \
    CB_DEFINE_BLITS(keyed, CB_KEYED)                                                               \
    CB_DEFINE_BLITS(blended, CB_BLENDED)                                                           \
    const cb_kernel_set variable = {                                                               \
        .name = (title),                                                                           \
        .fill = fill,                                                                              \
        .tint = tint,                                                                              \
        .blit = {{opaque_straight, opaque_mirrored, opaque_turned},                                \
                 {keyed_straight, keyed_mirrored, keyed_turned},                                   \
                 {blended_straight, blended_mirrored, blended_turned}},                            \
    }

#endif
