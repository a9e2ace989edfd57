#include "desktop/port/jar_peek.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "config.h"

#if HAVE_ZIP
#define ZLIB_CONST
#include <zlib.h>

#include "desktop/port/zip_layout.h"

enum { MOST_BYTES = 1 << 20 };

static const uint8_t *read_at(int file, int64_t offset, size_t size)
{
    uint8_t *bytes = size <= MOST_BYTES && offset >= 0 ? cb_arena_alloc(size + 1, 1) : NULL;
    return bytes && pread(file, bytes, size, (off_t)offset) == (ssize_t)size ? bytes : NULL;
}

/* The directory's entry of exactly that name, or NULL. */
static const uint8_t *find_entry(int file, int64_t file_size, const char *name)
{
    const uint8_t *end = read_at(file, file_size - END_SIZE, END_SIZE);
    if (!end || memcmp(end, "PK\5\6", 4) != 0)
        return NULL;
    const size_t size = cb_zip_u32(end + END_DIRECTORY_SIZE_AT), length = strlen(name);
    const uint8_t *directory = read_at(file, cb_zip_u32(end + END_DIRECTORY_AT), size);
    for (size_t at = 0; directory && at + ENTRY_SIZE + length <= size;) {
        const uint8_t *entry = directory + at;
        if (memcmp(entry, "PK\1\2", 4) != 0)
            return NULL;
        if (cb_zip_u16(entry + ENTRY_LENGTHS_AT) == length &&
            memcmp(entry + ENTRY_SIZE, name, length) == 0)
            return entry;
        at += cb_zip_entry_size(entry);
    }
    return NULL;
}

static const uint8_t *inflate_whole(const uint8_t *packed, uint32_t packed_size, uint32_t size)
{
    uint8_t *bytes = cb_arena_alloc(size + 1, 1);
    z_stream stream = {
        .next_in = packed, .avail_in = packed_size, .next_out = bytes, .avail_out = size};
    const bool is_whole = inflateInit2(&stream, -MAX_WBITS) == Z_OK &&
                          inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return is_whole ? bytes : NULL;
}

static bool unpack(int file, const uint8_t *entry, cb_file *found)
{
    const uint32_t packed_size = cb_zip_u32(entry + ENTRY_PACKED_SIZE_AT),
                   size = cb_zip_u32(entry + ENTRY_UNPACKED_SIZE_AT);
    const int64_t place = cb_zip_u32(entry + ENTRY_HEADER_AT);
    const uint8_t *header = size <= MOST_BYTES ? read_at(file, place, HEADER_SIZE) : NULL;
    if (!header)
        return false;
    const uint8_t *lengths = header + HEADER_LENGTHS_AT;
    const uint8_t *bytes = read_at(
        file, place + HEADER_SIZE + cb_zip_u16(lengths) + cb_zip_u16(lengths + 2), packed_size);
    if (bytes && cb_zip_u16(entry + ENTRY_METHOD_AT) == Z_DEFLATED)
        bytes = inflate_whole(bytes, packed_size, size);
    else if (packed_size != size)
        bytes = NULL;
    found->bytes = bytes;
    found->size = size;
    return bytes && crc32(0, bytes, size) == cb_zip_u32(entry + ENTRY_CHECKSUM_AT);
}

static bool peek(cb_file *found, const char *path)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return false;
    struct stat info;
    const uint8_t *entry =
        fstat(file, &info) == 0 ? find_entry(file, info.st_size, found->name) : NULL;
    const bool is_found = entry && unpack(file, entry, found);
    close(file);
    return is_found;
}

#else

static bool peek(cb_file *found, const char *path)
{
    (void)found;
    (void)path;
    return false;
}

#endif

bool cb_jar_peek(cb_jar *jar, const char *path, const char *name, cb_problem *problem)
{
    cb_file *found = CB_ARENA_NEW(cb_file, 1);
    found->name = name;
    *jar = (cb_jar){path, found, 1};
    return peek(found, path) || cb_jar_read_only(jar, path, name, problem);
}
