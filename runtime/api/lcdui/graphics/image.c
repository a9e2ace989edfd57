/* Making images and reading their pixels. */
#include <inttypes.h>
#include <stdlib.h>

#include "api/cldc/streams.h"
#include "api/lcdui/graphics/decode.h"
#include "api/lcdui/graphics/graphics.h"
#include "core/resources.h"

enum { CACHE_LINE = 64 };
#define WHITE 0xFFFFFFFFu

const cb_class cb_image_class = {
    .name = "Image", .java = &midp_image_class, .has_plain_blocks = true};

bool cb_check_transform(const char *function, int transform)
{
    if (transform >= 0 && transform < CB_TRANSFORM_COUNT)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a transform", transform);
    return false;
}

bool cb_check_region(const char *function, const midp_image *image, int64_t x, int64_t y, int width,
                     int height)
{
    if (x >= 0 && y >= 0 && width >= 0 && height >= 0 && x + width <= image->surface.width &&
        y + height <= image->surface.height)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
            "the %dx%d region at (%" PRId64 ", %" PRId64 ") is not inside the %dx%d image", width,
            height, x, y, image->surface.width, image->surface.height);
    return false;
}

bool cb_check_scan(const char *function, int count, int offset, int scanlength, int width,
                   int height)
{
    const int64_t last_row = offset + (int64_t)(height - 1) * scanlength;
    const int64_t lowest = cb_min(offset, last_row);
    const int64_t highest = cb_max(offset, last_row) + width - 1;
    if (lowest >= 0 && highest < count)
        return true;
    cb_fail(function, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
            "the pixels lie at %" PRId64 "..%" PRId64 " in an array of %d", lowest, highest, count);
    return false;
}

static bool check_size(const char *function, int width, int height)
{
    if (width > 0 && height > 0)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "an image cannot be %dx%d", width, height);
    return false;
}

/* An immutable image of the midlet's, whose pixels the caller then sets. */
static midp_image *new_image(const char *function, int width, int height)
{
    cb_problem problem;
    if (!check_size(function, width, height))
        return NULL;
    if (!cb_image_size_is_allowed(width, height, &problem)) {
        cb_fail(function, MIDP_OUT_OF_MEMORY_ERROR, "%s", problem.text);
        return NULL;
    }
    midp_image *image = cb_object_new(&cb_image_class, sizeof *image);
    if (!image)
        return NULL;
    /* Pixels start on a cache line, so that the kernels' vectors seldom straddle two. */
    uint32_t *block =
        cb_alloc(image, (size_t)width * height + CACHE_LINE / sizeof *block, sizeof *block);
    if (!block) {
        midp_release(image);
        return NULL;
    }
    uint32_t *pixels = block + -(uintptr_t)block % CACHE_LINE / sizeof *block;
    image->surface = (cb_surface){pixels, width, height, width};
    return image;
}

void cb_image_make_mutable(midp_image *image)
{
    image->is_mutable = true;
    if (image->opacity == CB_KEYED)
        image->opacity = CB_BLENDED;
}

midp_image *cb_image_new_mutable(const char *function, int width, int height, uint32_t argb)
{
    midp_image *image = new_image(function, width, height);
    if (image) {
        cb_kernels.fill(image->surface.pixels, image->surface.stride, argb, width, height);
        image->is_mutable = true;
        image->opacity = argb >= CB_ALPHA_MASK ? CB_OPAQUE : CB_BLENDED;
    }
    return image;
}

midp_image *cb_image_new_held(int width, int height)
{
    midp_image *image = cb_hold(cb_image_new_mutable(__func__, width, height, WHITE));
    midp_release(image);
    return image;
}

/* An immutable image of the midlet's with the pixels of `view`. */
static midp_image *image_from_view(const char *function, const cb_view *view)
{
    midp_image *image = new_image(function, view->width, view->height);
    if (image) {
        cb_view_copy(view, image->surface.pixels, image->surface.stride);
        image->opacity = cb_classify(&image->surface);
    }
    return image;
}

static midp_image *copy_of(const char *function, const cb_surface *surface)
{
    const cb_view view = cb_view_of_all(surface);
    return image_from_view(function, &view);
}

midp_image *cb_image_decode(const char *function, midp_status failure, const char *source,
                            const uint8_t *bytes, size_t size)
{
    cb_surface picture;
    cb_problem problem;
    if (!cb_decode(bytes, size, &picture, &problem)) {
        cb_fail(function, failure, "%s: %s", source, problem.text);
        return NULL;
    }
    midp_image *image = copy_of(function, &picture);
    free(picture.pixels);
    return image;
}

midp_image *midp_image_create_image(const char *name)
{
    size_t size;
    uint8_t *bytes = CB_NOT_NULL(name) ? cb_resource_read(__func__, name, &size) : NULL;
    if (!bytes)
        return NULL;
    midp_image *image = cb_image_decode(__func__, MIDP_IO_EXCEPTION, name, bytes, size);
    free(bytes);
    return image;
}

midp_image *midp_image_create_image_from_bytes(const void *data, int count, int offset, int length)
{
    if (!CB_NOT_NULL(data) ||
        !cb_check_range(__func__, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, offset, length, count))
        return NULL;
    return cb_image_decode(__func__, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the image data",
                           (const uint8_t *)data + offset, (size_t)length);
}

midp_image *(midp_image_create_image_from_stream)(midp_input_stream *stream)
{
    size_t size;
    const uint8_t *bytes = cb_input_stream_read_rest(__func__, stream, &size);
    return bytes ? cb_image_decode(__func__, MIDP_IO_EXCEPTION, "the stream", bytes, size) : NULL;
}

midp_image *midp_image_create_image_with_size(int width, int height)
{
    return cb_image_new_mutable(__func__, width, height, WHITE);
}

midp_image *midp_image_create_image_copy(const midp_image *source)
{
    return CB_CHECK(source, cb_image_class) ? copy_of(__func__, &source->surface) : NULL;
}

midp_image *midp_image_create_image_region(const midp_image *source, int x, int y, int width,
                                           int height, int transform)
{
    if (!CB_CHECK(source, cb_image_class) || !cb_check_transform(__func__, transform) ||
        !check_size(__func__, width, height) ||
        !cb_check_region(__func__, source, x, y, width, height))
        return NULL;
    const cb_view view = cb_view_of(&source->surface, x, y, width, height, transform);
    return image_from_view(__func__, &view);
}

midp_image *midp_image_create_rgb_image(const int *rgb, int count, int width, int height,
                                        bool process_alpha)
{
    if (!CB_NOT_NULL(rgb) || !check_size(__func__, width, height) ||
        !cb_check_scan(__func__, count, 0, width, width, height))
        return NULL;
    const uint32_t *pixels = (const uint32_t *)rgb;
    if (process_alpha)
        return image_from_view(__func__, &(cb_view){pixels, 1, width, width, height, CB_STRAIGHT});
    midp_image *image = new_image(__func__, width, height);
    if (image)
        cb_kernels.blit[CB_OPAQUE][CB_STRAIGHT](image->surface.pixels, image->surface.stride,
                                                pixels, width, width, height);
    return image;
}

int midp_image_get_width(const midp_image *image)
{
    return CB_CHECK(image, cb_image_class) ? image->surface.width : 0;
}

int midp_image_get_height(const midp_image *image)
{
    return CB_CHECK(image, cb_image_class) ? image->surface.height : 0;
}

bool midp_image_is_mutable(const midp_image *image)
{
    return CB_CHECK(image, cb_image_class) && image->is_mutable;
}

midp_status midp_image_get_rgb(const midp_image *image, int *rgb, int count, int offset,
                               int scanlength, int x, int y, int width, int height)
{
    /* A negative size is no error here: it asks for no pixels. */
    if (!CB_CHECK(image, cb_image_class) || !CB_NOT_NULL(rgb) ||
        !cb_check_region(__func__, image, x, y, width > 0 ? width : 0, height > 0 ? height : 0))
        return midp_last_error();
    if (llabs(scanlength) < width)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "rows of %d pixels would overlap at a scanlength of %d", width, scanlength);
    if (width <= 0 || height <= 0)
        return MIDP_OK;
    if (!cb_check_scan(__func__, count, offset, scanlength, width, height))
        return midp_last_error();
    const cb_view view = cb_view_of(&image->surface, x, y, width, height, 0);
    cb_view_copy(&view, (uint32_t *)rgb + offset, scanlength);
    return MIDP_OK;
}
