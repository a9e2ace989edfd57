/* The inside of Graphics and Image, for the parts of the runtime that draw. */
#ifndef CB_GRAPHICS_GRAPHICS_H
#define CB_GRAPHICS_GRAPHICS_H

#include <midp/graphics.h>

#include "base/geometry.h"
#include "core/object.h"
#include "core/observer.h"
#include "raster/blit.h"
#include "raster/colour.h"
#include "raster/shapes.h"

struct midp_image {
    cb_object object;
    cb_surface surface;
    bool is_mutable;
    cb_opacity opacity; /* a mutable image stays CB_OPAQUE, or CB_BLENDED if it may be clear */
};

struct midp_graphics {
    cb_object object;
    struct midp_image *target;
    cb_rect clip;   /* in the target's own coordinates, and inside `bounds` */
    cb_rect bounds; /* the part of the target that a clip can reach */
    int translate_x, translate_y;
    uint32_t colour; /* 0xAARRGGBB; shapes blend by its alpha, which setColor makes 255 */
    int stroke_style;
    struct midp_font *font; /* NULL for the default font */
    bool is_screen;
};

extern const cb_class cb_image_class;
extern const cb_class cb_graphics_class;

/* Making images. A failure is NULL, with an error in the name of `function`. */

/* A mutable, white image that the runtime holds. */
midp_image *cb_image_new_held(int width, int height);

/* A mutable image of the midlet's, filled with `argb`. It keeps alpha unless that is opaque. */
midp_image *cb_image_new_mutable(const char *function, int width, int height, uint32_t argb);

/* An immutable image of the midlet's from a file's bytes. The error `failure` names `source`. */
midp_image *cb_image_decode(const char *function, midp_status failure, const char *source,
                            const uint8_t *bytes, size_t size);

/* Makes an image that nothing uses yet mutable. It keeps whatever transparency it has. */
void cb_image_make_mutable(midp_image *image);

/* Checks that several functions share. Each returns false after refusing `function`. */

bool cb_check_transform(const char *function, int transform);

/* The region lies inside the image, and neither size is negative. */
bool cb_check_region(const char *function, const midp_image *image, int64_t x, int64_t y, int width,
                     int height);

/* Each index offset + column + row * scanlength of a non-empty block is below `count`. */
bool cb_check_scan(const char *function, int count, int offset, int scanlength, int width,
                   int height);

/* Graphics */

/* A Graphics on a mutable image, held by the runtime. */
midp_graphics *cb_graphics_new_held(midp_image *target);

/* The default pen, font and origin, with a clip of `bounds` that setClip cannot widen. */
void cb_graphics_reset(midp_graphics *g, cb_rect bounds);

/* A point of the midlet's, in the target's own coordinates. */
static inline cb_point cb_graphics_point(const midp_graphics *g, int64_t x, int64_t y)
{
    return (cb_point){x + g->translate_x, y + g->translate_y};
}

/* A pen for raster/shapes.h with the clip and stroke of `g`, in any colour. */
static inline cb_pen cb_graphics_pen(const midp_graphics *g, uint32_t argb)
{
    cb_fill_kernel *paint = argb >= CB_ALPHA_MASK             ? cb_kernels.fill
                            : g->target->opacity == CB_OPAQUE ? cb_kernels.tint
                                                              : cb_compose_fill;
    return (cb_pen){&g->target->surface, g->clip, argb, paint,
                    g->stroke_style == MIDP_GRAPHICS_DOTTED};
}

/* Fills a box in the current colour, clipped. It is in the target's coordinates: not translated. */
static inline void cb_graphics_fill(const midp_graphics *g, int64_t x, int64_t y, int64_t width,
                                    int64_t height)
{
    const cb_pen pen = cb_graphics_pen(g, g->colour);
    cb_fill_rect(&pen, x, y, width, height);
}

/* Draws pixels that are not the target's own, clipped, at a point in the target's coordinates. */
CB_KERNEL_INLINE void cb_graphics_blit(const midp_graphics *g, cb_view view, cb_opacity opacity,
                                       cb_point at)
{
    const bool composes = opacity == CB_BLENDED && g->target->opacity != CB_OPAQUE;
    cb_blit(&g->target->surface, g->clip, view, at.x, at.y,
            composes ? cb_compose_blit : cb_kernels.blit[opacity]);
}

/* Watching the midlet draw */

__attribute__((cold)) void cb_graphics_report(const char *function, const midp_graphics *g,
                                              cb_point corner, int64_t width, int64_t height);

/* Every public drawing function ends with this. The box is in the target's coordinates. */
static inline void cb_graphics_drew(const char *function, const midp_graphics *g, cb_point corner,
                                    int64_t width, int64_t height)
{
    if (CB_IS_OBSERVED(CB_SAW_DRAWING))
        cb_graphics_report(function, g, corner, width, height);
}

#endif
