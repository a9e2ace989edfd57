/* FNV-1a: a plain hash for tables, file names and checksums. Stored formats depend on it. */
#ifndef CB_BASE_HASH_H
#define CB_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define CB_HASH_START UINT64_C(0xcbf29ce484222325)

/* Adds bytes to a hash that began as CB_HASH_START. */
static inline void cb_hash_bytes(uint64_t *hash, const void *bytes, size_t size)
{
    uint64_t value = *hash;
    for (size_t i = 0; i < size; i++)
        /* NOLINTNEXTLINE(clang-analyzer-core.*): it takes the bytes of a wider value for unset. */
        value = (value ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    *hash = value;
}

static inline uint64_t cb_hash(const void *bytes, size_t size)
{
    uint64_t hash = CB_HASH_START;
    cb_hash_bytes(&hash, bytes, size);
    return hash;
}

#endif
