/* What the menu shows of each midlet in the catalog, and what the user chooses for it. */
#ifndef CB_LAUNCHER_SHELF_H
#define CB_LAUNCHER_SHELF_H

#include <midp/image.h>

#include "desktop/launcher/catalog.h"

/* Both are lent until the close. With no `data_folder`, choices are not remembered. */
void cb_shelf_open(cb_catalog *catalog, const char *data_folder);
void cb_shelf_close(void);

/* The text is lent until the catalog changes. */
typedef struct {
    const char *id, *name;
    const char *description, *version, *vendor; /* "" if the descriptor has none */
    const char *problem;                        /* why it cannot run, or NULL */
    const char *reason;           /* the same without the folders, for a narrow place */
    const char *automatic_choice; /* of a handset and why, once a Java game has run; or NULL */
} cb_midlet_info;

/* Midlets are numbered from 0. */
int cb_shelf_count(void);
cb_midlet_info cb_shelf_describe(int index);

typedef enum { CB_NO_MATCH, CB_MATCH_WITHIN, CB_MATCH_AT_START } cb_match;

/*
 * A match has each word of `query` in its name or ID, in any letter case. It is at the start if one
 * of those begins with the first word.
 */
cb_match cb_shelf_match(int index, const char *query);

/* A new image that the caller owns, or NULL if it has no icon that can be read. */
midp_image *cb_shelf_load_icon(int index);

/* The name of the handset with that number, or NULL past the last. */
const char *cb_shelf_device_name(int number);

/* Lent until the catalog changes. A handset that is no longer known counts as no choice. */
const cb_choices *cb_shelf_choices(int index);

/* For its next start, and those in later sittings. -1 and 0 take the choice back. */
void cb_shelf_choose_device(int index, int number);
void cb_shelf_choose_speed(int index, double speed);

#endif
