#include "formats/bundle.h"

#include <string.h>

enum { ALIGNMENT = 8 };

typedef struct {
    uint32_t kind, size;
} part_header;

/* At least one zero follows. */
static size_t padded(size_t size)
{
    return (size / ALIGNMENT + 1) * ALIGNMENT;
}

static void write_padded(FILE *file, const void *bytes, size_t size)
{
    if (size > 0)
        fwrite(bytes, 1, size, file);
    fwrite((char[ALIGNMENT]){0}, 1, padded(size) - size, file);
}

void cb_bundle_write(FILE *file, cb_part part)
{
    fwrite(&(part_header){part.kind, (uint32_t)part.size}, sizeof(part_header), 1, file);
    write_padded(file, part.name, strlen(part.name));
    write_padded(file, part.bytes, part.size);
}

bool cb_bundle_read(const uint8_t **next, const uint8_t *end, cb_part *part)
{
    part_header header;
    if (*next >= end)
        return false;
    memcpy(&header, *next, sizeof header);
    const char *name = (const char *)*next + sizeof header;
    const uint8_t *bytes = (const uint8_t *)name + padded(strlen(name));
    *part = (cb_part){(cb_part_kind)header.kind, name, bytes, header.size};
    *next = bytes + padded(header.size);
    return true;
}
