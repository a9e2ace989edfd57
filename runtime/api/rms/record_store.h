/* What the files of this folder share about an open RecordStore. */
#ifndef CB_RMS_RECORD_STORE_H
#define CB_RMS_RECORD_STORE_H

#include <midp/rms.h>

#include "api/rms/database.h"
#include "api/rms/private_copy.h"
#include "core/object.h"

typedef struct cb_record_listener cb_record_listener;

/* It caches nothing from the file, which another copy of the game may be changing. */
struct midp_record_store {
    cb_object object;
    const char *name; /* in the pool, or a String under Java's rules */
    int64_t open_count;
    int sorting_count; /* enumerations that are calling a filter or comparator */
    cb_record_listener *listeners;
    int listener_count, listener_capacity;
    int64_t listeners_added;
    midp_record_store *next_open;
};

extern const cb_class cb_record_store_class;

/* True if `store` is an open RecordStore; otherwise an error from `function`. */
bool cb_record_store_is_open(const char *function, const midp_record_store *store);

/* Commits. A failure is an error from `function`, and a message for the user. */
bool cb_rms_end(const char *function);

/* A store's row. */
typedef struct {
    bool exists;
    int version, next_id, count, size, size_available;
    int64_t modified;
} cb_store_totals;

/* Reads them, in a transaction. */
cb_store_totals cb_read_store_totals(const char *name);

/* cb_rms_end, and then an error if the totals show that another program deleted the store. */
bool cb_rms_end_on_store(const char *function, const midp_record_store *store,
                         cb_store_totals totals);

/* midp_record_store_get_record, with errors from `function`. */
int8_t *cb_record_store_get(const char *function, const midp_record_store *store, int record_id);

typedef enum { CB_RECORD_ADDED, CB_RECORD_CHANGED, CB_RECORD_DELETED } cb_record_event;

/* Calls the listeners that the store has now. */
void cb_record_store_notify(midp_record_store *store, cb_record_event event, int record_id);

#endif
