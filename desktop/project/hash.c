#include "desktop/project/hash.h"

#include <stdio.h>
#include <string.h>

void cb_hash_text(uint64_t *hash, const char *text)
{
    cb_hash_bytes(hash, text, strlen(text) + 1);
}

void cb_hash_names(uint64_t *hash, const cb_names *names)
{
    for (int i = 0; i < names->count; i++)
        cb_hash_text(hash, names->items[i]);
}

bool cb_hash_file(uint64_t *hash, const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    uint8_t block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        cb_hash_bytes(hash, block, size);
    const bool is_read = !ferror(file);
    fclose(file);
    return is_read;
}
