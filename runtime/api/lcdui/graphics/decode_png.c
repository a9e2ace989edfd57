/*
 * PNG, as forgiving as a phone. Games patch palettes and assemble files in memory, so libspng gets
 * a tidied copy with only the chunks that decide pixels, and is told to ignore checksums.
 */
#include <stdlib.h>
#include <string.h>

#include <spng.h>

#include "api/lcdui/graphics/decode.h"

/* A chunk is its length and name, its data, and a checksum. */
enum { SIGNATURE_SIZE = 8, CHUNK_HEAD = 8, CHUNK_TAIL = 4 };
enum { HEADER_SIZE = 13, DEPTH_AT = 8, COLOUR_TYPE_AT = 9 };

typedef struct {
    const uint8_t *data; /* NULL if there is no such chunk */
    size_t size;
} chunk;

/* Finds the next chunk called `name`, from `*position` on. The file's end may cut it short. */
static chunk next_chunk(const uint8_t *bytes, size_t size, size_t *position, const char *name)
{
    while (*position + CHUNK_HEAD <= size && memcmp(bytes + *position + 4, "IEND", 4) != 0) {
        const uint8_t *head = bytes + *position;
        const uint32_t length = (uint32_t)head[0] << 24 | head[1] << 16 | head[2] << 8 | head[3];
        const size_t left = size - *position - CHUNK_HEAD;
        const chunk found = {head + CHUNK_HEAD, length < left ? length : left};
        *position += CHUNK_HEAD + found.size + CHUNK_TAIL;
        if (memcmp(head + 4, name, 4) == 0)
            return found;
    }
    return (chunk){NULL, 0};
}

static chunk first_chunk(const uint8_t *bytes, size_t size, const char *name)
{
    return next_chunk(bytes, size, &(size_t){SIGNATURE_SIZE}, name);
}

/* Appends a chunk, unless it is empty, and returns the new end. */
static uint8_t *append(uint8_t *end, const char *name, chunk c)
{
    if (c.size == 0)
        return end;
    for (int i = 0; i < 4; i++) {
        end[i] = (uint8_t)(c.size >> (24 - 8 * i));
        end[4 + i] = (uint8_t)name[i];
    }
    memcpy(end + CHUNK_HEAD, c.data, c.size);
    return end + CHUNK_HEAD + c.size + CHUNK_TAIL;
}

/* Writes the tidied file into `size` + CHUNK_TAIL zeroed bytes, and returns its size. */
static size_t tidy(const uint8_t *bytes, size_t size, chunk header, uint8_t *copy)
{
    uint8_t key[6] = {0};
    chunk palette = {NULL, 0};
    chunk alphas = first_chunk(bytes, size, "tRNS");
    if (header.data[COLOUR_TYPE_AT] == SPNG_COLOR_TYPE_INDEXED) {
        palette = first_chunk(bytes, size, "PLTE");
        const int64_t colours = cb_min(palette.size / 3, 1 << cb_min(header.data[DEPTH_AT], 8));
        palette.size = (size_t)colours * 3;
        alphas.size = (size_t)cb_min(alphas.size, colours);
    } else if (alphas.size <= sizeof key && header.data[DEPTH_AT] <= 8) {
        /* Each value of a colour key has 16 bits, of which those above the depth do not count. */
        for (size_t i = 1; i < alphas.size; i += 2)
            key[i] = alphas.data[i] & (uint8_t)((1 << header.data[DEPTH_AT]) - 1);
        alphas.data = key;
    }
    memcpy(copy, bytes, SIGNATURE_SIZE);
    uint8_t *end = append(copy + SIGNATURE_SIZE, "IHDR", header);
    end = append(end, "PLTE", palette);
    end = append(end, "tRNS", alphas);
    size_t position = SIGNATURE_SIZE;
    for (chunk rows; (rows = next_chunk(bytes, size, &position, "IDAT")).data;)
        end = append(end, "IDAT", rows);
    return (size_t)(end - copy);
}

static bool broken(cb_problem *problem, int error)
{
    return cb_refuse(problem, "broken PNG: %s", spng_strerror(error));
}

static bool decode(spng_ctx *context, const uint8_t *bytes, size_t size, cb_surface *picture,
                   cb_problem *problem)
{
    struct spng_ihdr header;
    spng_set_crc_action(context, SPNG_CRC_USE, SPNG_CRC_USE);
    spng_set_png_buffer(context, bytes, size);
    int error = spng_get_ihdr(context, &header);
    if (error)
        return broken(problem, error);
    if (!cb_decode_allocate(picture, header.width, header.height, problem))
        return false;
    const size_t count = (size_t)header.width * header.height;
    error =
        spng_decode_image(context, picture->pixels, count * 4, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    if (error)
        return broken(problem, error);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = (const uint8_t *)&picture->pixels[i];
        picture->pixels[i] = (uint32_t)rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
    }
    return true;
}

bool cb_decode_png(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem)
{
    const chunk header = first_chunk(bytes, size, "IHDR");
    if (header.size != HEADER_SIZE)
        return broken(problem, SPNG_ENOIHDR);
    uint8_t *copy = calloc(size + CHUNK_TAIL, 1);
    spng_ctx *context = spng_ctx_new(SPNG_CTX_IGNORE_ADLER32);
    const bool decoded =
        copy && context ? decode(context, copy, tidy(bytes, size, header, copy), picture, problem)
                        : cb_refuse(problem, "out of memory");
    spng_ctx_free(context);
    free(copy);
    return decoded;
}
