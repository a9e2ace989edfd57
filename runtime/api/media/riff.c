#include "api/media/riff.h"

#include <string.h>

enum { FILE_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };

uint32_t cb_little_endian(const uint8_t *bytes, int count)
{
    uint32_t number = 0;
    while (count-- > 0)
        number = number << 8 | bytes[count];
    return number;
}

bool cb_riff_is(const uint8_t *bytes, size_t size, const char *form)
{
    return size >= FILE_HEADER_SIZE && memcmp(bytes, "RIFF", 4) == 0 &&
           memcmp(bytes + 8, form, 4) == 0;
}

cb_chunk cb_riff_find(const uint8_t *bytes, size_t size, const char *id)
{
    for (size_t at = FILE_HEADER_SIZE; at + CHUNK_HEADER_SIZE <= size;) {
        const size_t left = size - at - CHUNK_HEADER_SIZE;
        const size_t claimed = cb_little_endian(bytes + at + 4, 4);
        const size_t length = claimed < left ? claimed : left;
        if (memcmp(bytes + at, id, 4) == 0)
            return (cb_chunk){bytes + at + CHUNK_HEADER_SIZE, length};
        at += CHUNK_HEADER_SIZE + length + length % 2;
    }
    return (cb_chunk){0};
}

static void put_size(uint8_t *field, size_t size)
{
    for (int i = 0; i < 4; i++)
        field[i] = (uint8_t)(size >> 8 * i);
}

static bool starts_chunk(const uint8_t *bytes, size_t left)
{
    bool is_chunk =
        left >= CHUNK_HEADER_SIZE && cb_little_endian(bytes + 4, 4) <= left - CHUNK_HEADER_SIZE;
    for (int i = 0; is_chunk && i < 4; i++)
        is_chunk = bytes[i] >= ' ' && bytes[i] <= 'z';
    return is_chunk;
}

void cb_riff_mend(uint8_t *bytes, size_t size)
{
    const cb_chunk data =
        cb_riff_is(bytes, size, "WAVE") ? cb_riff_find(bytes, size, "data") : (cb_chunk){0};
    if (!data.bytes || data.size > 0)
        return;
    const size_t start = (size_t)(data.bytes - bytes);
    if (starts_chunk(data.bytes, size - start))
        return;
    put_size(bytes + 4, size - CHUNK_HEADER_SIZE);
    put_size(bytes + start - 4, size - start);
}
