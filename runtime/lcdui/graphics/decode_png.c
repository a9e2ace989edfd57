#include <spng.h>

#include "lcdui/graphics/decode.h"

static bool decode(spng_ctx *context, const uint8_t *bytes, size_t size, cb_surface *picture,
                   cb_problem *problem)
{
    struct spng_ihdr header;
    spng_set_crc_action(context, SPNG_CRC_USE, SPNG_CRC_USE);
    spng_set_png_buffer(context, bytes, size);
    int error = spng_get_ihdr(context, &header);
    if (error)
        return cb_refuse(problem, "broken PNG: %s", spng_strerror(error));
    if (!cb_picture_allocate(picture, header.width, header.height, problem))
        return false;
    const size_t count = (size_t)header.width * header.height;
    error =
        spng_decode_image(context, picture->pixels, count * 4, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    if (error)
        return cb_refuse(problem, "broken PNG: %s", spng_strerror(error));
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = (const uint8_t *)&picture->pixels[i];
        picture->pixels[i] = (uint32_t)rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
    }
    return true;
}

bool cb_decode_png(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem)
{
    spng_ctx *context = spng_ctx_new(SPNG_CTX_IGNORE_ADLER32);
    if (!context)
        return cb_refuse(problem, "out of memory");
    const bool decoded = decode(context, bytes, size, picture, problem);
    spng_ctx_free(context);
    return decoded;
}
