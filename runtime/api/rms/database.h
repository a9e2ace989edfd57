/*
 * Transactions on the midlet's database: SQLite's, or in an exported game memory_database.c.
 *
 * The first failure in a transaction sticks: later queries find nothing, and the end reports it.
 * So a caller writes its steps in a row, and checks once.
 */
#ifndef CB_RMS_DATABASE_H
#define CB_RMS_DATABASE_H

#include <midp/error.h>

#include "api/rms/queries.h"
#include "base/log.h"

enum { CB_RMS_QUOTA = 64 << 20, CB_RMS_RECORD_OVERHEAD = 16, CB_RMS_MAX_NAME_LENGTH = 32 };

/* What a query's parameters stand for: `:store` for `store`, and so on. */
typedef struct {
    const char *store;
    const void *data; /* `size` bytes */
    int64_t id, size, count, version, modified, mode;
} cb_rms_values;

typedef enum { CB_RMS_READ, CB_RMS_WRITE } cb_rms_access;

/* Starts a transaction. No midlet code may run until it ends. Reading creates no file. */
void cb_rms_begin(cb_rms_access access);

/* Runs a query in place of the previous one. True if it has a first row. */
bool cb_rms_query(cb_query query, cb_rms_values values);
bool cb_rms_next_row(void);

/*
 * The current row's columns. An int is kept within 0..INT_MAX; bytes are lent, with a zero after.
 */
int cb_rms_int(int column);
int64_t cb_rms_long(int column);
const void *cb_rms_bytes(int column, int *size);

/* Commits. On failure nothing has changed, and `problem` names the file and the cause. */
midp_status cb_rms_commit(cb_problem *problem);

/* Undoes the transaction, which then has nothing to commit. */
void cb_rms_roll_back(void);

/* Lets go of the file, and discards the stores in memory. */
void cb_rms_disconnect(void);

/* While this is on, the stores in memory stand in for the file. Neither is lost by switching. */
void cb_rms_set_private(bool is_private);

/* While this is on, a file that another process has locked is a failure at once. */
void cb_rms_set_hurried(bool is_hurried);

/* Lets go of the file until it is next needed. */
void cb_rms_close_file(void);

#endif
