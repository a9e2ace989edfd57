/* Where things lie in a ZIP file's records, for what libzip cannot do for us. */
#ifndef CB_PORT_ZIP_LAYOUT_H
#define CB_PORT_ZIP_LAYOUT_H

#include <stdint.h>

/* The record that ends the file. */
enum {
    END_COUNTS_AT = 8,
    END_DIRECTORY_SIZE_AT = 12,
    END_DIRECTORY_AT = 16,
    END_COMMENT_AT = 20,
    END_SIZE = 22
};

/* An entry of the directory. Its name, its extra field and its comment follow it. */
enum {
    ENTRY_METHOD_AT = 10,
    ENTRY_CHECKSUM_AT = 16,
    ENTRY_PACKED_SIZE_AT = 20,
    ENTRY_UNPACKED_SIZE_AT = 24,
    ENTRY_LENGTHS_AT = 28,
    ENTRY_HEADER_AT = 42,
    ENTRY_SIZE = 46
};

/* The header before an entry's data. Its name and its extra field follow it. */
enum { HEADER_LENGTHS_AT = 26, HEADER_SIZE = 30 };

/* A ZIP file's numbers have their lowest byte first. */
static inline uint32_t cb_zip_u16(const uint8_t *bytes)
{
    return (uint32_t)(bytes[0] | bytes[1] << 8);
}

static inline uint32_t cb_zip_u32(const uint8_t *bytes)
{
    return cb_zip_u16(bytes) | cb_zip_u16(bytes + 2) << 16;
}

/* The size of an entry of the directory, with all that follows it. */
static inline uint32_t cb_zip_entry_size(const uint8_t *entry)
{
    const uint8_t *lengths = entry + ENTRY_LENGTHS_AT;
    return ENTRY_SIZE + cb_zip_u16(lengths) + cb_zip_u16(lengths + 2) + cb_zip_u16(lengths + 4);
}

#endif
