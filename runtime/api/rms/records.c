/* Reading and changing single records. Each call is one transaction. */
#include <limits.h>
#include <string.h>

#include "api/cldc/array.h"
#include "api/rms/record_store.h"
#include "core/clock.h"

enum { NO_RECORD = -1 };

static void no_such_record(const char *function, const midp_record_store *store, int record_id)
{
    cb_fail(function, MIDP_INVALID_RECORD_ID_EXCEPTION, "\"%s\" has no record %d", store->name,
            record_id);
}

static int read_record_size(cb_rms_values record)
{
    return cb_rms_query(CB_FIND_RECORD_SIZE, record) ? cb_rms_int(0) : NO_RECORD;
}

/* What a record of that size counts against the quota. */
static int64_t footprint(int64_t size)
{
    return size == NO_RECORD ? 0 : size + CB_RMS_RECORD_OVERHEAD;
}

static void write_change(cb_record_event event, cb_rms_values record, int64_t growth)
{
    cb_store_count_record(record.id, -1);
    cb_rms_query(event == CB_RECORD_DELETED ? CB_DELETE_RECORD
                 : event == CB_RECORD_ADDED ? CB_ADD_RECORD
                                            : CB_REPLACE_RECORD,
                 record);
    cb_store_count_record(record.id, 1);
    record.count = (event == CB_RECORD_ADDED) - (event == CB_RECORD_DELETED);
    record.size = growth;
    record.modified = cb_clock_wall_time();
    cb_rms_query(CB_COUNT_CHANGE, record);
}

/* Adds, sets or deletes a record. Returns its ID, or 0 with an error. */
static int change(const char *function, midp_record_store *store, cb_record_event event,
                  cb_rms_values record)
{
    if (store->sorting_count > 0) {
        cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "a filter or comparator is at work");
        return 0;
    }
    const bool is_new = event == CB_RECORD_ADDED;
    record.store = store->name;
    cb_store_begin(store->name, CB_STORE_CHANGE);
    const cb_store_totals totals = cb_read_store_totals(store->name);
    if (is_new)
        record.id = totals.next_id;
    const int old_size = is_new ? NO_RECORD : read_record_size(record);
    const int64_t growth = footprint(record.size) - footprint(old_size);
    const bool is_known = is_new || old_size != NO_RECORD;
    const bool fits = growth <= totals.size_available && record.id < INT_MAX;
    if (totals.exists && is_known && fits)
        write_change(event, record, growth);
    else
        cb_store_cancel();
    if (!cb_rms_end_on_store(function, store, totals))
        return 0;

    if (!is_known)
        no_such_record(function, store, (int)record.id);
    else if (!fits)
        cb_fail(function, MIDP_RECORD_STORE_FULL_EXCEPTION,
                "a midlet's records may take %d MiB in all", CB_RMS_QUOTA >> 20);
    else
        cb_record_store_notify(store, event, (int)record.id);
    return is_known && fits ? (int)record.id : 0;
}

static int put(const char *function, midp_record_store *store, cb_record_event event, int record_id,
               const int8_t *data, int count, int offset, int length)
{
    if (!cb_record_store_is_open(function, store) ||
        ((data || length != 0) &&
         !cb_check_array(function, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, data, count, offset,
                         length)))
        return 0;
    return change(
        function, store, event,
        (cb_rms_values){.id = record_id, .data = data ? data + offset : NULL, .size = length});
}

int midp_record_store_add_record(midp_record_store *store, const int8_t *data, int count,
                                 int offset, int length)
{
    return put(__func__, store, CB_RECORD_ADDED, 0, data, count, offset, length);
}

midp_status midp_record_store_set_record(midp_record_store *store, int record_id,
                                         const int8_t *data, int count, int offset, int length)
{
    return put(__func__, store, CB_RECORD_CHANGED, record_id, data, count, offset, length)
               ? MIDP_OK
               : midp_last_error();
}

midp_status midp_record_store_delete_record(midp_record_store *store, int record_id)
{
    const cb_rms_values record = {.id = record_id, .size = NO_RECORD};
    return cb_record_store_is_open(__func__, store) &&
                   change(__func__, store, CB_RECORD_DELETED, record)
               ? MIDP_OK
               : midp_last_error();
}

/* Returns the record's size, or NO_RECORD with an error. Unless it is empty, `*copy` gets it. */
static int fetch(const char *function, const midp_record_store *store, int record_id, int8_t **copy)
{
    if (!cb_record_store_is_open(function, store))
        return NO_RECORD;
    int size = NO_RECORD;
    int8_t *array = NULL;
    cb_store_begin(store->name, CB_STORE_READ);
    if (cb_rms_query(CB_FIND_RECORD, (cb_rms_values){.store = store->name, .id = record_id})) {
        const void *bytes = cb_rms_bytes(1, &size);
        if (copy && size > 0)
            array = midp_array_new_from(bytes, size, 1);
    }
    if (!cb_rms_end(function)) {
        midp_array_release(array);
        return NO_RECORD;
    }
    if (size == NO_RECORD)
        no_such_record(function, store, record_id);
    if (!copy || size <= 0)
        return size;
    *copy = array;
    return array ? size : NO_RECORD;
}

int midp_record_store_get_record_size(const midp_record_store *store, int record_id)
{
    const int size = fetch(__func__, store, record_id, NULL);
    return size == NO_RECORD ? 0 : size;
}

int8_t *cb_record_store_get(const char *function, const midp_record_store *store, int record_id)
{
    int8_t *copy = NULL;
    fetch(function, store, record_id, &copy);
    return copy;
}

int8_t *midp_record_store_get_record(const midp_record_store *store, int record_id)
{
    return cb_record_store_get(__func__, store, record_id);
}

int midp_record_store_get_record_into(const midp_record_store *store, int record_id, int8_t *buffer,
                                      int count, int offset)
{
    int8_t *copy = NULL;
    const int size = fetch(__func__, store, record_id, &copy);
    const bool fits =
        size != NO_RECORD && cb_check_array(__func__, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                                            buffer, count, offset, size);
    if (fits && copy)
        memcpy(buffer + offset, copy, (size_t)size);
    midp_array_release(copy);
    return fits ? size : 0;
}
