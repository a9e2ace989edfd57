/* Linked first into an export that has only PNGs, so that libjpeg and giflib stay out of it. */
#include "api/lcdui/graphics/decode.h"

bool cb_decode_jpeg(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem)
{
    (void)bytes, (void)size, (void)picture;
    return cb_refuse(problem, "a JPEG, but none was found when this game was exported");
}

bool cb_decode_gif(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem)
{
    (void)bytes, (void)size, (void)picture;
    return cb_refuse(problem, "a GIF, but none was found when this game was exported");
}
