/* Where builds and translations go, so that the user's folder stays as it is: a folder for each. */
#ifndef CB_PROJECT_CACHE_H
#define CB_PROJECT_CACHE_H

#include "desktop/project/tree.h"

/* A part of the cache, with bounds of its own. */
typedef struct {
    const char *name;
    int most_entries;
    int64_t most_bytes;
    int seconds_between_trims; /* for one that is too large to measure at every build */
} cb_cache_store;

/* The first has the builds of C projects; the second, Java games' translations and their builds. */
extern const cb_cache_store cb_builds_store, cb_games_store;

typedef enum {
    CB_CACHE_WAIT, /* for this process alone, once no other has it. It is made if need be */
    CB_CACHE_TRY,  /* the same, but refused if another has it */
    CB_CACHE_READ  /* shared with other readers; refused if it is missing or being written */
} cb_cache_access;

typedef struct {
    const cb_cache_store *store;
    char folder[CB_PATH_SIZE];
    int lock;
} cb_cache;

/* Finds or makes a store's folder. */
bool cb_cache_find_root(char root[CB_PATH_SIZE], const cb_cache_store *store, cb_problem *problem);

/* Opens the folder for `key`. No trimming removes it while its `lock` is open. */
bool cb_cache_open(cb_cache *cache, const cb_cache_store *store, uint64_t key,
                   cb_cache_access access, cb_problem *problem);

/*
 * Keeps the cache within its bounds. From this folder go the older libraries, and any other file
 * whose path does not start with one of `stems`; then the entries that have lain unused longest.
 */
void cb_cache_trim(const cb_cache *cache, const cb_names *stems);

/* Gives up the lock. */
void cb_cache_close(cb_cache *cache);

#endif
