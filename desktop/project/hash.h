/* Hashes of text, lists and files, which tell one build from another. */
#ifndef CB_PROJECT_HASH_H
#define CB_PROJECT_HASH_H

#include "base/hash.h"
#include "desktop/project/tree.h"

void cb_hash_text(uint64_t *hash, const char *text);
void cb_hash_names(uint64_t *hash, const cb_names *names);

/* Adds what is in a file. False if it cannot be read. */
bool cb_hash_file(uint64_t *hash, const char *path);

#endif
