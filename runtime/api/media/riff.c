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
