#include "formats/surface_copy.h"

#include <stdlib.h>

bool cb_surface_resize(cb_surface *surface, int width, int height)
{
    if (surface->pixels && surface->width == width && surface->height == height)
        return true;
    uint32_t *pixels = realloc(surface->pixels, (size_t)width * (size_t)height * sizeof *pixels);
    if (pixels)
        *surface = (cb_surface){pixels, width, height, width};
    return pixels != NULL;
}

bool cb_surface_copy(cb_surface *copy, const cb_surface *original)
{
    if (!cb_surface_resize(copy, original->width, original->height))
        return false;
    cb_copy_rect(copy, original, cb_surface_rect(copy));
    return true;
}
