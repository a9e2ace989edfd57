/*
 * All that is ever asked of the record stores' database. Each comment names the columns of the
 * rows that come back, or the change that is made; `store`, `id` and so on are cb_rms_values.
 */
#ifndef CB_RMS_QUERIES_H
#define CB_RMS_QUERIES_H

typedef enum {
    CB_FIND_STORE_COUNT, /* how many there are */
    CB_FIND_STORE_NAMES, /* the name of each, in order */
    CB_FIND_TOTALS,      /* version, next ID, count, size, time, and what is left of `size` */
    CB_FIND_RECORD,      /* ID and data */
    CB_FIND_RECORD_SIZE, /* the length of its data */
    CB_FIND_RECORDS,     /* ID and data of each in `store`, in order */
    /*
     * Name, version, next ID, time, mode, ID and data. A store's own row has the ID 0, and its
     * records follow. With a NULL `store`, here and in the two deletions, it is all of them.
     */
    CB_FIND_CONTENTS,

    /* These two look for what another process did, so they find nothing where there is no file. */
    CB_FIND_FILES_RECORDS, /* ID, data and store of every record */
    CB_FIND_FILES_STAMP,   /* version, and text that changes with the rest of its row */

    CB_CREATE_STORE,  /* an empty one, unless it exists */
    CB_RESTORE_STORE, /* with all its totals; `id` is the next */
    CB_SET_MODE,
    CB_COUNT_CHANGE, /* a change to record `id`: adds `count` and `size` to the totals */
    CB_ADD_RECORD,
    CB_REPLACE_RECORD,
    CB_DELETE_RECORD,
    CB_DELETE_RECORDS,
    CB_DELETE_STORE,
    CB_QUERY_COUNT
} cb_query;

/* Each as SQL, in a build with SQLite. */
extern const char *const cb_query_sql[CB_QUERY_COUNT];

#endif
