/* All of a midlet's record stores as one byte string, so that a recording can carry them. */
#ifndef CB_RMS_SNAPSHOT_H
#define CB_RMS_SNAPSHOT_H

#include <stddef.h>
#include <stdint.h>

#include "base/log.h"

/*
 * The store called `only`, or with NULL all, from the database that is in use. The caller frees
 * them: NULL and 0 if there are none. Equal stores give equal bytes. No file is created.
 */
bool cb_rms_read_snapshot(const char *only, uint8_t **bytes, size_t *size, cb_problem *problem);

/* False, with the cause, for bytes that are no snapshot. */
bool cb_rms_check_snapshot(const uint8_t *bytes, size_t size, cb_problem *problem);

/* In a transaction: replaces that store, or all, with a snapshot that has been checked. */
void cb_rms_restore_snapshot(const char *only, const uint8_t *bytes, size_t size);

#endif
