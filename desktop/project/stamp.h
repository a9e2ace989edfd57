/*
 * Whether an object is up to date. STEM.o was compiled from the files that STEM.d lists, and
 * STEM.stamp holds a hash of what was in them. Contents decide, not times, so two saves in one
 * tick of the clock or a file put back from a backup cannot pass for no change.
 */
#ifndef CB_PROJECT_STAMP_H
#define CB_PROJECT_STAMP_H

#include <time.h>

#include "desktop/project/tree.h"

/* What one build has read, so that a header is hashed once for all its sources. Starts zeroed. */
typedef struct {
    void *files;
} cb_stamps;

void cb_stamps_free(cb_stamps *stamps);

/* `recipe` is a hash of whatever else decides the object, such as the command. */
bool cb_stamp_is_current(cb_stamps *stamps, const char *stem, uint64_t recipe);

/* Call before compiling. Returns the time, for cb_stamp_write. */
struct timespec cb_stamp_remove(const char *stem);

/*
 * Call after compiling. If a file was saved since `started`, the object stays stale. That is NULL
 * for sources that nobody edits.
 */
void cb_stamp_write(cb_stamps *stamps, const char *stem, uint64_t recipe,
                    const struct timespec *started);

/* Adds the files that the objects in `folder` were compiled from, headers included. */
void cb_stamp_list_inputs(const char *folder, cb_names *paths);

#endif
