/* Where builds go, so that the user's folder stays as it is: a folder for each project. */
#ifndef CB_PROJECT_CACHE_H
#define CB_PROJECT_CACHE_H

#include "desktop/project/tree.h"

typedef struct {
    char folder[CB_PATH_SIZE];
    int lock;
} cb_cache;

/* Finds or makes the folder for `key`, and waits until no other process is building in it. */
bool cb_cache_open(cb_cache *cache, uint64_t key, cb_problem *problem);

/*
 * Keeps the cache within its bounds. From this folder go the older libraries, and any other file
 * whose path does not start with one of `stems`; then the projects that have lain unused longest.
 */
void cb_cache_trim(const cb_cache *cache, const cb_names *stems);

void cb_cache_close(cb_cache *cache);

#endif
