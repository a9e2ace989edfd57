/* All of a midlet's record stores as one byte string, so that a recording can carry them. */
#ifndef CB_RMS_SNAPSHOT_H
#define CB_RMS_SNAPSHOT_H

#include <stddef.h>
#include <stdint.h>

#include "base/log.h"

/*
 * The stores that the run is using, which the caller frees: NULL and 0 if there are none. Equal
 * stores give equal bytes. No file is created.
 */
bool cb_rms_take_snapshot(uint8_t **bytes, size_t *size, cb_problem *problem);

/* False, with the cause, for bytes that are no snapshot. */
bool cb_rms_check_snapshot(const uint8_t *bytes, size_t size, cb_problem *problem);

/*
 * Has the run use a private copy of a snapshot, in memory, and leave the midlet's file alone. Call
 * it after cb_rms_use_folder. Damaged bytes are refused, and nothing changes.
 */
bool cb_rms_use_private_copy(const uint8_t *bytes, size_t size, cb_problem *problem);

/*
 * Replaces the file's stores with the private copy's, all or nothing, and has the run go on with
 * the file. Open stores stay open. After a failure the run goes on with the copy. With no private
 * copy, or no data folder, there is nothing to do.
 */
bool cb_rms_adopt_private_copy(cb_problem *problem);

#endif
