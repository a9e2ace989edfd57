/* What the tests of record stores share. Their records are text. */
#ifndef TESTS_STORES_H
#define TESTS_STORES_H

#include "support.h"

#include <midp/cldc.h>
#include <midp/rms.h>

#include "api/rms/storage.h"

/* Starts a new run, whose stores are in the file for `midlet_id`. */
void restart(const char *midlet_id);

/* The store called "saves", created if need be. */
midp_record_store *open_saves(void);

int add_text(midp_record_store *store, const char *text);
midp_status set_text(midp_record_store *store, int id, const char *text);

/* The text of a record that must exist. */
const char *get_text(const midp_record_store *store, int id);

#endif
