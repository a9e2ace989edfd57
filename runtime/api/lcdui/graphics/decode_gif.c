/* The first frame of a GIF. */
#include "api/lcdui/graphics/decode.h"
#include "config.h"

#if HAVE_GIF

#include <string.h>

#include <gif_lib.h>
#include <midp/image.h>

#include "raster/colour.h"

typedef struct {
    const uint8_t *next;
    size_t left;
} input;

static int read_input(GifFileType *gif, GifByteType *buffer, int wanted)
{
    input *in = gif->UserData;
    const size_t count = (size_t)wanted < in->left ? (size_t)wanted : in->left;
    memcpy(buffer, in->next, count);
    in->next += count;
    in->left -= count;
    return (int)count;
}

static bool broken(cb_problem *problem, int error)
{
    const char *cause = GifErrorString(error);
    return cb_refuse(problem, "broken GIF: %s", cause ? cause : "no picture in it");
}

/* Some encoders leave a byte too many between blocks, which phones and browsers step over. */
static bool next_record(GifFileType *gif, GifRecordType *record)
{
    input *in = gif->UserData;
    for (; in->left > 0 && *in->next != '!' && *in->next != ',' && *in->next != ';'; in->left--)
        in->next++;
    return DGifGetRecordType(gif, record) != GIF_ERROR;
}

/* Reads as far as the first frame's pixels, noting the transparent colour on the way. */
static bool find_frame(GifFileType *gif, GraphicsControlBlock *control)
{
    GifRecordType record;
    while (next_record(gif, &record) && record != TERMINATE_RECORD_TYPE) {
        if (record == IMAGE_DESC_RECORD_TYPE)
            return DGifGetImageDesc(gif);
        int code;
        GifByteType *block;
        if (!DGifGetExtension(gif, &code, &block))
            return false;
        if (block && code == GRAPHICS_EXT_FUNC_CODE)
            DGifExtensionToGCB(block[0], block + 1, control);
        while (block)
            if (!DGifGetExtensionNext(gif, &block))
                return false;
    }
    return false;
}

static bool read_rows(GifFileType *gif, const uint32_t palette[256], int first, int step,
                      cb_surface *picture)
{
    const GifImageDesc *frame = &gif->Image;
    GifPixelType indices[MIDP_IMAGE_MAX_SIDE];
    for (int y = first; y < frame->Height; y += step) {
        if (!DGifGetLine(gif, indices, frame->Width))
            return false;
        uint32_t *row = cb_pixel_at(picture, frame->Left, frame->Top + y);
        for (int x = 0; x < frame->Width; x++)
            row[x] = palette[indices[x]];
    }
    return true;
}

static bool read_frame(GifFileType *gif, const uint32_t palette[256], cb_surface *picture)
{
    if (!gif->Image.Interlace)
        return read_rows(gif, palette, 0, 1, picture);
    return read_rows(gif, palette, 0, 8, picture) && read_rows(gif, palette, 4, 8, picture) &&
           read_rows(gif, palette, 2, 4, picture) && read_rows(gif, palette, 1, 2, picture);
}

static bool decode(GifFileType *gif, cb_surface *picture, cb_problem *problem)
{
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    const GifImageDesc *frame = &gif->Image;
    if (!find_frame(gif, &control) || frame->Width < 1 || frame->Height < 1)
        return broken(problem, gif->Error);
    /* Some encoders declare a screen that is smaller than the frame. */
    if (!cb_decode_allocate(picture, cb_max(gif->SWidth, frame->Left + frame->Width),
                            cb_max(gif->SHeight, frame->Top + frame->Height), problem))
        return false;

    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    uint32_t palette[256];
    for (int i = 0; i < 256; i++) {
        palette[i] = i == control.TransparentColor ? 0 : CB_ALPHA_MASK;
        if (map && i < map->ColorCount)
            palette[i] |=
                map->Colors[i].Red << 16 | map->Colors[i].Green << 8 | map->Colors[i].Blue;
    }
    return read_frame(gif, palette, picture) || broken(problem, gif->Error);
}

bool cb_decode_gif(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem)
{
    input in = {bytes, size};
    int error = D_GIF_ERR_READ_FAILED;
    GifFileType *gif = DGifOpen(&in, read_input, &error);
    if (!gif)
        return broken(problem, error);
    const bool decoded = decode(gif, picture, problem);
    DGifCloseFile(gif, &error);
    return decoded;
}

#else

bool cb_decode_gif(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem)
{
    (void)bytes, (void)size, (void)picture;
    return cb_refuse(problem, "a GIF, but candybar was built without giflib");
}

#endif
