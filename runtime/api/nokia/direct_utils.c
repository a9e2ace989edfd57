#include <midp/direct_utils.h>

#include "api/lcdui/graphics/graphics.h"

midp_direct_graphics *midp_direct_utils_get_direct_graphics(midp_graphics *g)
{
    return CB_CHECK(g, cb_graphics_class) ? (midp_direct_graphics *)g : NULL;
}

midp_image *midp_direct_utils_create_image(int width, int height, int argb)
{
    return cb_image_new_mutable(__func__, width, height, (uint32_t)argb);
}

midp_image *midp_direct_utils_create_image_from_bytes(const void *data, int count, int offset,
                                                      int length)
{
    if (!CB_NOT_NULL(data) ||
        !cb_check_range(__func__, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, offset, length, count))
        return NULL;
    const uint8_t *file = (const uint8_t *)data + offset;
    midp_image *image = cb_image_decode(__func__, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the image data",
                                        file, (size_t)length);
    if (image)
        cb_image_make_mutable(image);
    return image;
}
