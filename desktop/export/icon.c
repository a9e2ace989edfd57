#include <stdlib.h>

#include "api/lcdui/graphics/decode.h"
#include "desktop/export/job.h"

enum { DIRECTORY_BYTES = 6, ENTRY_BYTES = 16, BITMAP_HEADER_BYTES = 40 };

/* A small picture is enlarged by a whole number, so that it stays sharp. */
void cb_export_take_icon(cb_export_job *job, const uint8_t *bytes, size_t size)
{
    cb_surface picture = {0};
    cb_problem ignored; /* it then has no icon, as on a phone */
    if (!(job->has_icon = cb_decode(bytes, size, &picture, &ignored)))
        return;
    const int longer = (int)cb_max(picture.width, picture.height);
    const int filled = longer < CB_ICON_SIDE ? CB_ICON_SIDE / longer * longer : CB_ICON_SIDE;
    const int width = picture.width * filled / longer, height = picture.height * filled / longer;
    uint32_t *corner =
        job->icon + (CB_ICON_SIDE - height) / 2 * CB_ICON_SIDE + (CB_ICON_SIDE - width) / 2;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            corner[y * CB_ICON_SIDE + x] =
                *cb_pixel_at(&picture, x * longer / filled, y * longer / filled);
    free(picture.pixels);
}

/* The lowest byte comes first. Bytes beyond the fourth are zeros. */
static void put(FILE *out, uint32_t number, int bytes)
{
    for (; bytes > 0; bytes--, number >>= 8)
        fputc((int)(number & 0xff), out);
}

/* Each bitmap ends with a mask of one bit a pixel, which its alpha makes needless. */
static int mask_bytes(int side)
{
    return (side + 31) / 32 * 4 * side;
}

void cb_export_write_icon(const cb_export_job *job, FILE *out, const int *sides, int count)
{
    put(out, 1 << 16, 4); /* a zero, and the type of file: an icon */
    put(out, (uint32_t)count, 2);
    for (int i = 0, offset = DIRECTORY_BYTES + count * ENTRY_BYTES; i < count; i++) {
        const int size = BITMAP_HEADER_BYTES + 4 * sides[i] * sides[i] + mask_bytes(sides[i]);
        put(out, (uint32_t)(sides[i] << 8 | sides[i]), 4);
        put(out, 32 << 16 | 1, 4); /* one plane, of 32 bits a pixel */
        put(out, (uint32_t)size, 4);
        put(out, (uint32_t)offset, 4);
        offset += size;
    }
    for (int i = 0; i < count; i++) {
        const int side = sides[i];
        put(out, BITMAP_HEADER_BYTES, 4);
        put(out, (uint32_t)side, 4);
        put(out, 2 * (uint32_t)side, 4); /* the height counts the mask too */
        put(out, 32 << 16 | 1, 4);
        put(out, 0, BITMAP_HEADER_BYTES - 16);
        for (int y = side - 1; y >= 0; y--)
            for (int x = 0; x < side; x++)
                put(out,
                    job->icon[y * CB_ICON_SIDE / side * CB_ICON_SIDE + x * CB_ICON_SIDE / side], 4);
        put(out, 0, mask_bytes(side));
    }
}
