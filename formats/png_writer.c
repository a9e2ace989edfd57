#include "formats/png_writer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <spng.h>

static void pack_rgb(const cb_surface *surface, uint8_t *rgb)
{
    for (int y = 0; y < surface->height; y++)
        for (int x = 0; x < surface->width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *rgb++ = (uint8_t)(*cb_pixel_at(surface, x, y) >> shift);
}

/* The file's bytes, which the caller frees; or NULL, with libspng's `error`. */
static void *encode(const cb_surface *surface, size_t *size, int *error)
{
    struct spng_ihdr header = {.width = surface->width,
                               .height = surface->height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_TRUECOLOR};
    const size_t rgb_size = (size_t)surface->width * surface->height * 3;
    uint8_t *rgb = malloc(rgb_size);
    spng_ctx *context = spng_ctx_new(SPNG_CTX_ENCODER);
    *error = rgb && context ? spng_set_ihdr(context, &header) : SPNG_EMEM;
    if (!*error) {
        pack_rgb(surface, rgb);
        spng_set_option(context, SPNG_ENCODE_TO_BUFFER, 1);
        *error = spng_encode_image(context, rgb, rgb_size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    }
    void *png = *error ? NULL : spng_get_png_buffer(context, size, error);
    spng_ctx_free(context);
    free(rgb);
    return png;
}

bool cb_png_write(const char *path, const cb_surface *surface, cb_problem *problem)
{
    size_t size = 0;
    int error;
    void *png = encode(surface, &size, &error);
    if (!png)
        return cb_refuse(problem, "%s: %s", path, spng_strerror(error));
    FILE *file = fopen(path, "wbe");
    bool written = file && fwrite(png, 1, size, file) == size;
    if (file && fclose(file) != 0)
        written = false;
    if (!written)
        cb_refuse(problem, "%s: %s", path, strerror(errno));
    free(png);
    return written;
}
