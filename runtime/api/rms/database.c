#include "api/rms/database.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <sqlite3.h>
#include <string.h>

#include "api/rms/storage.h"
#include "core/observer.h"
#include "platform/files.h"

enum { FORMAT_VERSION = 1, APPLICATION_ID = 0x43425253, LOCK_WAIT_MS = 10000, MAX_QUERIES = 48 };
enum { LOCK_NAP_MS = 5 };

/* A store's totals are kept in its row, so that no call has to count its records. */
static const char schema[] = "PRAGMA application_id = 0x43425253;"
                             "PRAGMA user_version = 1;"
                             "CREATE TABLE stores ("
                             "name TEXT PRIMARY KEY, version INTEGER NOT NULL,"
                             " next_id INTEGER NOT NULL, modified INTEGER NOT NULL,"
                             " mode INTEGER NOT NULL, count INTEGER NOT NULL,"
                             " size INTEGER NOT NULL) WITHOUT ROWID;"
                             "CREATE TABLE records ("
                             "store TEXT NOT NULL, id INTEGER NOT NULL, data BLOB NOT NULL,"
                             " PRIMARY KEY (store, id)) WITHOUT ROWID;";

typedef struct {
    sqlite3 *handle;
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[MAX_QUERIES];
} connection;

static struct {
    connection file, memory;
    bool is_private, is_hurried;
} database;

static struct {
    connection *link; /* NULL while reading stores that do not exist yet */
    sqlite3_stmt *query;
    midp_status status;
    cb_problem problem;
} transaction;

static void close_connection(connection *link)
{
    for (int i = 0; i < MAX_QUERIES; i++)
        sqlite3_finalize(link->prepared[i].statement);
    sqlite3_close(link->handle);
    *link = (connection){0};
}

void cb_rms_disconnect(void)
{
    close_connection(&database.file);
    close_connection(&database.memory);
    database.is_private = database.is_hurried = false;
    memset(&transaction, 0, sizeof transaction);
}

void cb_rms_set_private(bool is_private)
{
    database.is_private = is_private;
}

void cb_rms_set_hurried(bool is_hurried)
{
    database.is_hurried = is_hurried;
}

void cb_rms_close_file(void)
{
    close_connection(&database.file);
}

static bool fail(bool is_full, const char *what, const char *cause)
{
    if (transaction.status == MIDP_OK) {
        const char *path = transaction.link == &database.file ? cb_rms_file() : "records in memory";
        transaction.status =
            is_full ? MIDP_RECORD_STORE_FULL_EXCEPTION : MIDP_RECORD_STORE_EXCEPTION;
        cb_refuse(&transaction.problem, "%s: %s (%s)", *path ? path : "--data", what, cause);
    }
    return false;
}

static bool fail_in_system(int error)
{
    return fail(error == ENOSPC || error == EDQUOT || error == EFBIG,
                "cannot use the saved records", strerror(error));
}

static bool fail_as_damaged(const char *cause)
{
    return fail(false,
                "the saved records are damaged; the file is kept, so move it away to start afresh",
                cause);
}

/* After a failed commit only the file itself remembers the cause. */
static int last_system_error(sqlite3 *handle)
{
    int error = sqlite3_system_errno(handle);
    if (!error && handle)
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_LAST_ERRNO, &error);
    return error;
}

static bool succeeded(int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    const char *cause = sqlite3_errmsg(transaction.link->handle);
    const int system_error = last_system_error(transaction.link->handle);
    switch (result) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: /* a table or column is missing */
        return fail_as_damaged(cause);
    case SQLITE_READONLY:
        return fail(false, "cannot save: the file or its folder is read-only, or was moved", cause);
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        if (system_error)
            return fail_in_system(system_error);
        break;
    default:
        break;
    }
    return fail(result == SQLITE_FULL, "cannot use the saved records", cause);
}

static bool execute(const char *sql)
{
    return succeeded(sqlite3_exec(transaction.link->handle, sql, NULL, NULL, NULL));
}

/* Observers are told, so that a long wait is not taken for a hang. */
static int wait_for_lock(void *unused, int naps)
{
    static int waited_ms;
    (void)unused;
    waited_ms = naps ? waited_ms : 0;
    if (database.is_hurried || waited_ms >= LOCK_WAIT_MS)
        return false;
    CB_SEE(CB_SAW_LOCK_WAIT);
    waited_ms += sqlite3_sleep(LOCK_NAP_MS);
    return true;
}

static bool open_connection(const char *path)
{
    sqlite3 **handle = &transaction.link->handle;
    if (!succeeded(sqlite3_open_v2(path, handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL)))
        return false;
    sqlite3_busy_handler(*handle, wait_for_lock, NULL);
    /* The file may come from anywhere, so it gets to run no code of its own. */
    sqlite3_db_config(*handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(*handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    /* EXTRA also syncs the folder, without which a power cut could undo a commit. */
    return execute("PRAGMA synchronous = EXTRA; PRAGMA cell_size_check = ON");
}

/* False, with no failure, if there is nothing to read. */
static bool connect_for(cb_rms_access wanted)
{
    if (transaction.link->handle)
        return true;
    if (transaction.link == &database.memory)
        return wanted == CB_RMS_WRITE && open_connection(":memory:");
    if (!cb_rms_prepare_file(wanted == CB_RMS_WRITE))
        return fail_in_system(errno);
    const char *path = cb_rms_file();
    const int64_t size = cb_file_size(path);
    if (size < 0 && wanted == CB_RMS_READ)
        return errno != ENOENT && fail_in_system(errno);
    /* SQLite would take it for an empty file, and write over it. */
    if (size == 1)
        return fail_as_damaged("it is one byte long");
    return open_connection(path);
}

static bool run(const char *sql, cb_rms_values values);

static int64_t ask(const char *sql)
{
    return run(sql, (cb_rms_values){0}) ? cb_rms_long(0) : 0;
}

/* Checked in every transaction, since another program may have been at the file. */
static bool has_our_tables(void)
{
    const int64_t owner = ask("PRAGMA application_id");
    const int64_t version = ask("PRAGMA user_version");
    if (owner == APPLICATION_ID && version > FORMAT_VERSION)
        return fail(false, "cannot use the saved records", "a newer candybar wrote them");
    if (owner == APPLICATION_ID && version == FORMAT_VERSION)
        return true;
    if (owner != 0 || version != 0 || ask("SELECT count(*) FROM sqlite_master") != 0)
        fail_as_damaged("it is some other database");
    return false;
}

static void end_query(void)
{
    sqlite3_reset(transaction.query);
    transaction.query = NULL;
}

void cb_rms_roll_back(void)
{
    end_query();
    sqlite3 *handle = transaction.link ? transaction.link->handle : NULL;
    if (handle && !sqlite3_get_autocommit(handle))
        sqlite3_exec(handle, "ROLLBACK", NULL, NULL, NULL);
    transaction.link = NULL;
}

void cb_rms_begin(cb_rms_access access)
{
    cb_rms_roll_back();
    transaction.status = MIDP_OK;
    transaction.link = cb_rms_file() && !database.is_private ? &database.file : &database.memory;
    /* A writer takes the lock first, so that two copies of a game queue up instead of failing. */
    if (connect_for(access) && execute(access == CB_RMS_WRITE ? "BEGIN IMMEDIATE" : "BEGIN") &&
        has_our_tables())
        return;
    end_query();
    if (access == CB_RMS_WRITE && transaction.status == MIDP_OK)
        execute(schema);
    else
        cb_rms_roll_back();
}

midp_status cb_rms_commit(cb_problem *problem)
{
    end_query();
    if (transaction.link && transaction.status == MIDP_OK)
        execute("COMMIT");
    cb_rms_roll_back();
    if (transaction.status != MIDP_OK) {
        *problem = transaction.problem;
        /* The user may repair or move the file, and then the next call finds it afresh. */
        close_connection(&database.file);
    }
    return transaction.status;
}

static sqlite3_stmt *prepare(const char *sql)
{
    connection *link = transaction.link;
    int i = 0;
    while (link->prepared[i].sql && link->prepared[i].sql != sql)
        i++;
    assert(i < MAX_QUERIES - 1);
    if (!link->prepared[i].sql &&
        succeeded(sqlite3_prepare_v2(link->handle, sql, -1, &link->prepared[i].statement, NULL)))
        link->prepared[i].sql = sql;
    return link->prepared[i].statement;
}

static int bind_value(sqlite3_stmt *query, int index, const cb_rms_values *values)
{
    const char *name = sqlite3_bind_parameter_name(query, index);
    if (strcmp(name, ":store") == 0)
        return sqlite3_bind_text(query, index, values->store, -1, SQLITE_STATIC);
    if (strcmp(name, ":data") == 0)
        return sqlite3_bind_blob(query, index, values->size ? values->data : "", (int)values->size,
                                 SQLITE_STATIC);
    const struct {
        const char *name;
        int64_t value;
    } numbers[] = {
        {":id", values->id},           {":size", values->size},         {":count", values->count},
        {":version", values->version}, {":modified", values->modified}, {":mode", values->mode},
    };
    for (int i = 0; i < CB_COUNT(numbers); i++)
        if (strcmp(name, numbers[i].name) == 0)
            return sqlite3_bind_int64(query, index, numbers[i].value);
    return SQLITE_RANGE;
}

static bool run(const char *sql, cb_rms_values values)
{
    end_query();
    if (!transaction.link || transaction.status != MIDP_OK)
        return false;
    transaction.query = prepare(sql);
    for (int i = sqlite3_bind_parameter_count(transaction.query); i > 0; i--)
        succeeded(bind_value(transaction.query, i, &values));
    return cb_rms_next_row();
}

bool cb_rms_query(cb_query query, cb_rms_values values)
{
    return run(cb_query_sql[query], values);
}

bool cb_rms_next_row(void)
{
    if (!transaction.query || transaction.status != MIDP_OK)
        return false;
    const int result = sqlite3_step(transaction.query);
    return succeeded(result) && result == SQLITE_ROW;
}

int64_t cb_rms_long(int column)
{
    return sqlite3_column_int64(transaction.query, column);
}

int cb_rms_int(int column)
{
    const int64_t value = cb_rms_long(column);
    return value < 0 ? 0 : value > INT_MAX ? INT_MAX : (int)value;
}

const void *cb_rms_bytes(int column, int *size)
{
    const unsigned char *bytes = sqlite3_column_text(transaction.query, column);
    /* NULL is also the answer when memory runs out, which must not pass for damage. */
    if (!bytes && sqlite3_errcode(transaction.link->handle) == SQLITE_NOMEM)
        succeeded(SQLITE_NOMEM);
    *size = bytes ? sqlite3_column_bytes(transaction.query, column) : 0;
    return bytes ? (const void *)bytes : "";
}
