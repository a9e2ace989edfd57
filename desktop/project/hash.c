#include "desktop/project/hash.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { BLOCK_SIZE = 32 << 10 };

void cb_hash_text(uint64_t *hash, const char *text)
{
    cb_hash_bytes(hash, text, strlen(text) + 1);
}

void cb_hash_names(uint64_t *hash, const cb_names *names)
{
    for (int i = 0; i < names->count; i++)
        cb_hash_text(hash, names->items[i]);
}

void cb_hash_contents(uint64_t *hash, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    uint64_t value = *hash ^ size, word;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        value = (value ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        value ^= value >> 29; /* a product carries changes only upwards */
    }
    *hash = value;
    cb_hash_bytes(hash, next, size);
}

bool cb_hash_file(uint64_t *hash, const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    uint8_t block[BLOCK_SIZE];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        cb_hash_contents(hash, block, size);
    const bool is_read = !ferror(file);
    fclose(file);
    return is_read;
}

void cb_hash_file_facts(uint64_t *hash, const char *path)
{
    struct stat info;
    if (stat(path, &info) != 0)
        return;
    const int64_t facts[] = {(int64_t)info.st_ino, info.st_size,        info.st_mtim.tv_sec,
                             info.st_mtim.tv_nsec, info.st_ctim.tv_sec, info.st_ctim.tv_nsec};
    cb_hash_bytes(hash, facts, sizeof facts);
}

uint64_t cb_fingerprint(const cb_names *paths)
{
    uint64_t hash = CB_HASH_START;
    cb_hash_names(&hash, paths);
    for (int i = 0; i < paths->count; i++)
        cb_hash_file_facts(&hash, paths->items[i]);
    return hash;
}
