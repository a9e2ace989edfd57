/*
 * javax.microedition.rms: a midlet's saves.
 *
 * Each change is whole, and on the disk before its call returns. Any call may fail with a
 * RecordStoreException if the file is damaged or cannot be written, and a change with a
 * RecordStoreFullException. A closed store is a RecordStoreNotOpenException, and an unknown
 * record an InvalidRecordIDException.
 */
#ifndef MIDP_RMS_H
#define MIDP_RMS_H

#include <midp/array.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_record_store);
MIDP_CLASS(midp_record_enumeration);

enum { MIDP_RECORD_STORE_AUTHMODE_PRIVATE = 0, MIDP_RECORD_STORE_AUTHMODE_ANY = 1 };

enum {
    MIDP_RECORD_COMPARATOR_PRECEDES = -1,
    MIDP_RECORD_COMPARATOR_EQUIVALENT = 0,
    MIDP_RECORD_COMPARATOR_FOLLOWS = 1
};

/*
 * RecordFilter.matches and RecordComparator.compare. A record is lent for the call, and is NULL if
 * it is empty. Changing the store or using the enumeration from here is an IllegalStateException.
 */
typedef bool (*midp_record_filter)(void *self, const int8_t *candidate, int count);
typedef int (*midp_record_comparator)(void *self, const int8_t *first, int first_count,
                                      const int8_t *second, int second_count);

/* RecordListener. Each is called after the change is saved, before the changing call returns. */
typedef struct midp_record_listener {
    void (*record_added)(void *self, midp_record_store *store, int record_id);
    void (*record_changed)(void *self, midp_record_store *store, int record_id);
    void (*record_deleted)(void *self, midp_record_store *store, int record_id);
} midp_record_listener;

/*
 * Opens a store, which belongs to the midlet. One that is open already is returned again, and then
 * needs one more close. `name` is any 1 to 32 chars, or else an IllegalArgumentException. Without
 * `create`, a missing store is a RecordStoreNotFoundException.
 */
MIDP_API midp_record_store *midp_record_store_open_record_store(const char *name, bool create);

/* The same; a store that this creates gets the mode, as by midp_record_store_set_mode. */
MIDP_API midp_record_store *midp_record_store_open_record_store_with_mode(const char *name,
                                                                          bool create, int authmode,
                                                                          bool writable);

/*
 * Opens an existing store of the suite with that MIDlet-Vendor and MIDlet-Name. A midlet sees only
 * its own suite: any other is a RecordStoreNotFoundException.
 */
MIDP_API midp_record_store *midp_record_store_open_record_store_from_suite(const char *name,
                                                                           const char *vendor_name,
                                                                           const char *suite_name);

/*
 * Undoes one open. The last close drops the listeners and ends the enumerations, and the store
 * may then be given to midp_release.
 */
MIDP_API midp_status midp_record_store_close_record_store(midp_record_store *store);

/* A RecordStoreNotFoundException if it is missing, and a RecordStoreException if it is open. */
MIDP_API midp_status midp_record_store_delete_record_store(const char *name);

/* The stores' names, sorted, as an array of the midlet's own. NULL if there are none. */
MIDP_API const char **midp_record_store_list_record_stores(void);

/* Saves who may use the store. An unknown `authmode` is an IllegalArgumentException. */
MIDP_API midp_status midp_record_store_set_mode(midp_record_store *store, int authmode,
                                                bool writable);

/* The name, which lasts as long as the midlet. */
MIDP_API const char *midp_record_store_get_name(const midp_record_store *store);

/* A number that rises with every record added, set or deleted. */
MIDP_API int midp_record_store_get_version(const midp_record_store *store);

/* How many records there are. */
MIDP_API int midp_record_store_get_num_records(const midp_record_store *store);

/* The bytes that the store takes: those of its records, and 16 more for each. */
MIDP_API int midp_record_store_get_size(const midp_record_store *store);

/* What is left of the 64 MiB that a midlet's stores may take together. */
MIDP_API int midp_record_store_get_size_available(const midp_record_store *store);

/* When a record last changed, as currentTimeMillis was then. */
MIDP_API int64_t midp_record_store_get_last_modified(const midp_record_store *store);

/* The ID that the next record will get. IDs start at 1 and are never used twice. */
MIDP_API int midp_record_store_get_next_record_id(const midp_record_store *store);

/*
 * Adds `length` bytes from `offset` as a record, and returns its ID. `data` may be NULL if `length`
 * is 0. Outside the array is an ArrayIndexOutOfBoundsException.
 */
MIDP_API int midp_record_store_add_record(midp_record_store *store, const int8_t *data, int count,
                                          int offset, int length);

/* Replaces a record's bytes, which are given as for adding. */
MIDP_API midp_status midp_record_store_set_record(midp_record_store *store, int record_id,
                                                  const int8_t *data, int count, int offset,
                                                  int length);

/* Deletes a record. */
MIDP_API midp_status midp_record_store_delete_record(midp_record_store *store, int record_id);

/* A record's length in bytes. */
MIDP_API int midp_record_store_get_record_size(const midp_record_store *store, int record_id);

/* A copy of a record, as an array of the midlet's own (see <midp/array.h>). NULL if it is empty. */
MIDP_API int8_t *midp_record_store_get_record(const midp_record_store *store, int record_id);

/*
 * Copies a record into `buffer` at `offset`, and returns its length. Too little room is an
 * ArrayIndexOutOfBoundsException.
 */
MIDP_API int midp_record_store_get_record_into(const midp_record_store *store, int record_id,
                                               int8_t *buffer, int count, int offset);

/* Adds a copy of `listener`, unless those same callbacks are there with the same `self`. */
MIDP_API midp_status midp_record_store_add_record_listener(midp_record_store *store,
                                                           const midp_record_listener *listener,
                                                           void *self);

/* Removes the listener that was added with these arguments, if there is one. */
MIDP_API void midp_record_store_remove_record_listener(midp_record_store *store,
                                                       const midp_record_listener *listener,
                                                       void *self);

/*
 * An enumeration, the midlet's own, of the records that `filter` accepts, ordered by `comparator`
 * and then by ID. Either may be NULL; both get `self`. With `keep_updated` it follows changes.
 */
MIDP_API midp_record_enumeration *
midp_record_store_enumerate_records(midp_record_store *store, midp_record_filter filter,
                                    midp_record_comparator comparator, void *self,
                                    bool keep_updated);

/* The same, where the filter and the comparator each have a `self` of their own. */
MIDP_API midp_record_enumeration *midp_record_store_enumerate_records_with_two_selves(
    midp_record_store *store, midp_record_filter filter, void *filter_self,
    midp_record_comparator comparator, void *comparator_self, bool keep_updated);

/* How many records the enumeration has. */
MIDP_API int midp_record_enumeration_num_records(const midp_record_enumeration *records);

/* True if there is a record after, or before, the one that was returned last. */
MIDP_API bool midp_record_enumeration_has_next_element(const midp_record_enumeration *records);
MIDP_API bool midp_record_enumeration_has_previous_element(const midp_record_enumeration *records);

/*
 * Moves by one record and returns its ID. At the start, next is the first and previous the last.
 * Past either end is an InvalidRecordIDException.
 */
MIDP_API int midp_record_enumeration_next_record_id(midp_record_enumeration *records);
MIDP_API int midp_record_enumeration_previous_record_id(midp_record_enumeration *records);

/* The same, but returns the record as midp_record_store_get_record does. */
MIDP_API int8_t *midp_record_enumeration_next_record(midp_record_enumeration *records);
MIDP_API int8_t *midp_record_enumeration_previous_record(midp_record_enumeration *records);

/* Goes back to the start. */
MIDP_API void midp_record_enumeration_reset(midp_record_enumeration *records);

/* Filters and sorts the store as it is now, and goes back to the start. */
MIDP_API void midp_record_enumeration_rebuild(midp_record_enumeration *records);

/* Sets whether to follow changes to the store. Turning this on rebuilds. */
MIDP_API void midp_record_enumeration_keep_updated(midp_record_enumeration *records,
                                                   bool keep_updated);
MIDP_API bool midp_record_enumeration_is_kept_updated(const midp_record_enumeration *records);

/* Frees the list of records. Any later use but midp_release is an IllegalStateException. */
MIDP_API void midp_record_enumeration_destroy(midp_record_enumeration *records);

MIDP_END_DECLS

#endif
