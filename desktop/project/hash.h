/* Hashes of text, lists and files, which tell one build from another. */
#ifndef CB_PROJECT_HASH_H
#define CB_PROJECT_HASH_H

#include "base/hash.h"
#include "desktop/project/tree.h"

/* Each adds to `*hash`. The end of a text counts too, so "a", "b" differs from "ab". */
void cb_hash_text(uint64_t *hash, const char *text);
void cb_hash_names(uint64_t *hash, const cb_names *names);

/* Adds many bytes, several times as fast as cb_hash_bytes. Only the cache may keep the result. */
void cb_hash_contents(uint64_t *hash, const void *bytes, size_t size);

/* Adds what is in a file. False if it cannot be read. */
bool cb_hash_file(uint64_t *hash, const char *path);

/* Adds a file's size and times, if it is there, without opening it. */
void cb_hash_file_facts(uint64_t *hash, const char *path);

/* A number that changes when one of the files is saved, or the list changes. */
uint64_t cb_fingerprint(const cb_names *paths);

#endif
