/* FNV-1a, which tells one build from another. */
#ifndef CB_PROJECT_HASH_H
#define CB_PROJECT_HASH_H

#include "launcher/project/tree.h"

#define CB_HASH_START UINT64_C(0xcbf29ce484222325)

void cb_hash_bytes(uint64_t *hash, const void *bytes, size_t size);
void cb_hash_text(uint64_t *hash, const char *text);
void cb_hash_names(uint64_t *hash, const cb_names *names);

/* Adds what is in a file. False if it cannot be read. */
bool cb_hash_file(uint64_t *hash, const char *path);

#endif
