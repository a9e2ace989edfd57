/* What only an exported game's database has. Its host keeps the stores, as snapshots. */
#ifndef CB_RMS_MEMORY_DATABASE_H
#define CB_RMS_MEMORY_DATABASE_H

#include <stdbool.h>

/* True if a store has changed since the last call. */
bool cb_rms_take_change(void);

#endif
