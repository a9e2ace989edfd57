#include "api/lcdui/graphics/decode.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include <midp/image.h>

static const struct {
    const char *signature;
    cb_image_decoder *decode;
} formats[] = {
    {"\x89PNG", cb_decode_png},
    {"\xFF\xD8\xFF", cb_decode_jpeg},
    {"GIF8", cb_decode_gif},
};

bool cb_decode(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem)
{
    *picture = (cb_surface){0};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        const size_t length = strlen(formats[i].signature);
        if (size < length || memcmp(bytes, formats[i].signature, length) != 0)
            continue;
        if (formats[i].decode(bytes, size, picture, problem))
            return true;
        free(picture->pixels);
        return false;
    }
    return cb_refuse(problem, "not a PNG, JPEG or GIF");
}

bool cb_image_size_is_allowed(int64_t width, int64_t height, cb_problem *problem)
{
    if (width <= MIDP_IMAGE_MAX_SIDE && height <= MIDP_IMAGE_MAX_SIDE &&
        width * height <= MIDP_IMAGE_MAX_PIXELS)
        return true;
    return cb_refuse(problem,
                     "%" PRId64 "x%" PRId64 " is too large for an image: the most is %d "
                     "pixels a side and %d in all",
                     width, height, MIDP_IMAGE_MAX_SIDE, MIDP_IMAGE_MAX_PIXELS);
}

bool cb_decode_allocate(cb_surface *picture, int64_t width, int64_t height, cb_problem *problem)
{
    if (width < 1 || height < 1)
        return cb_refuse(problem, "the picture has no pixels");
    if (!cb_image_size_is_allowed(width, height, problem))
        return false;
    uint32_t *pixels = calloc((size_t)(width * height), sizeof *pixels);
    *picture = (cb_surface){pixels, (int)width, (int)height, (int)width};
    return pixels || cb_refuse(problem, "out of memory");
}
