/*
 * The midlets and Java games that are known by ID: those in --path, then CANDYBAR_PATH, then the
 * user's folder of games, then the bundled ones.
 */
#ifndef CB_LAUNCHER_CATALOG_H
#define CB_LAUNCHER_CATALOG_H

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"
#include "desktop/launcher/choices.h"

typedef struct {
    char *path;
    cb_plugin plugin; /* described, never loaded */
    char *problem;    /* why it cannot run, or NULL */
    char *origin;     /* the same for all the paths that lead to it; NULL if it is missing */
    cb_choices choices;
    char *choices_file; /* NULL until they have been looked for */
    int order;          /* of finding; of two with one ID, the earlier wins */
} cb_catalog_entry;

/* Sorted by ID. Starts zeroed. */
typedef struct {
    cb_catalog_entry *entries;
    int count;
} cb_catalog;

/*
 * Reads descriptors, and runs no code. With an `only_id`, no other midlet is looked at. A hidden
 * twin is reported on stderr; a --path that is no folder is refused.
 */
bool cb_catalog_scan(cb_catalog *catalog, const cb_options *options, const char *only_id,
                     cb_problem *problem);

/* The midlet at `path`, added at the end if it is new, even if broken. NULL if memory ran out. */
cb_catalog_entry *cb_catalog_find_or_add_path(cb_catalog *catalog, const char *path);

/* NULL if there is none. An ID in another letter case serves if there is no exact match. */
cb_catalog_entry *cb_catalog_find(const cb_catalog *catalog, const char *id);

/* Fills in `problem` with the IDs that there are, and returns false. */
bool cb_catalog_refuse_id(const cb_catalog *catalog, const char *id, cb_problem *problem);

void cb_catalog_free(cb_catalog *catalog);

#endif
