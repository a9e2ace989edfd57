/*
 * The database of an exported game, which has no room for SQLite: a sorted list of stores,
 * each with a sorted array of records. Nothing is ever undone, since a change is refused before it
 * is begun, and running out of memory stops it at its first step.
 */
#include "api/rms/memory_database.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "api/rms/database.h"
#include "base/geometry.h"

enum { MOST_COLUMNS = 7 };

typedef struct {
    int64_t id;
    int size;
    char *data; /* with a zero after it */
} record;

typedef struct store {
    struct store *next;
    int64_t version, next_id, modified, mode, count, size;
    record *records;
    int used, room;
    char name[];
} store;

typedef struct {
    int64_t number; /* or the size of the bytes */
    const char *bytes;
} cell;

static struct {
    store *first;
    bool has_changed, has_failed;
} database;

/* The query whose rows are being read. */
static struct {
    cb_query query;
    bool is_for_all;
    const store *store; /* NULL once there are no more */
    int index;          /* of the next record; -1 for the store's own row */
    cell row[MOST_COLUMNS];
} cursor;

/* The link that points at that store, or at where it would go. */
static store **place_of_store(const char *name)
{
    store **link = &database.first;
    while (*link && strcmp((*link)->name, name) < 0)
        link = &(*link)->next;
    return link;
}

static store *find_store(const char *name)
{
    store *found = name ? *place_of_store(name) : NULL;
    return found && strcmp(found->name, name) == 0 ? found : NULL;
}

/* NULL if memory ran out. */
static store *provide_store(const char *name)
{
    store *found = find_store(name), **link = place_of_store(name);
    if (found)
        return found;
    found = calloc(1, sizeof *found + strlen(name) + 1);
    database.has_failed |= !found;
    if (!found)
        return NULL;
    memcpy(found->name, name, strlen(name) + 1);
    found->next = *link;
    return *link = found;
}

static int place_of_record(const store *owner, int64_t id)
{
    int low = 0, high = owner->used;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (owner->records[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static record *find_record(const store *owner, int64_t id)
{
    const int place = owner ? place_of_record(owner, id) : 0;
    return owner && place < owner->used && owner->records[place].id == id ? &owner->records[place]
                                                                          : NULL;
}

static record *insert_record(store *owner, int64_t id)
{
    if (owner->used == owner->room) {
        record *grown = realloc(owner->records, (2 * (size_t)owner->room + 8) * sizeof *grown);
        if (!grown)
            return NULL;
        owner->records = grown;
        owner->room = 2 * owner->room + 8;
    }
    const int place = place_of_record(owner, id);
    record *inserted = &owner->records[place];
    memmove(inserted + 1, inserted, (size_t)(owner->used++ - place) * sizeof *inserted);
    *inserted = (record){.id = id};
    return inserted;
}

/* A snapshot gives a store's records before the store itself. */
static void put_record(const cb_rms_values *values)
{
    store *owner = provide_store(values->store);
    char *data = owner ? calloc((size_t)values->size + 1, 1) : NULL;
    record *target = find_record(owner, values->id);
    if (!data || (!target && !(target = insert_record(owner, values->id)))) {
        free(data);
        database.has_failed = true;
        return;
    }
    if (values->size > 0)
        memcpy(data, values->data, (size_t)values->size);
    free(target->data);
    *target = (record){values->id, (int)values->size, data};
}

static void delete_record(store *owner, record *gone)
{
    free(gone->data);
    memmove(gone, gone + 1, (size_t)(owner->records + --owner->used - gone) * sizeof *gone);
}

static void delete_stores(const char *only, bool keeps_them_empty)
{
    for (store **link = &database.first, *each; (each = *link);) {
        const bool is_meant = !only || strcmp(each->name, only) == 0;
        while (is_meant && each->used > 0)
            free(each->records[--each->used].data);
        if (!is_meant || keeps_them_empty) {
            link = &each->next;
            continue;
        }
        *link = each->next;
        free(each->records);
        free(each);
    }
}

static void put_store(const cb_rms_values *values)
{
    store *made = provide_store(values->store);
    if (!made)
        return;
    made->version = values->version;
    made->next_id = cb_max(values->id, 1);
    made->modified = values->modified;
    made->mode = values->mode;
    made->count = values->count;
    made->size = values->size;
}

static void change(cb_query query, const cb_rms_values *values)
{
    store *subject = find_store(values->store);
    record *gone = query == CB_DELETE_RECORD ? find_record(subject, values->id) : NULL;
    if (query == CB_CREATE_STORE && subject)
        return;
    database.has_changed = true;
    if (query == CB_CREATE_STORE || query == CB_RESTORE_STORE) {
        put_store(values);
    } else if (query == CB_ADD_RECORD || query == CB_REPLACE_RECORD) {
        put_record(values);
    } else if (query == CB_DELETE_RECORDS || query == CB_DELETE_STORE) {
        delete_stores(values->store, query == CB_DELETE_RECORDS);
    } else if (subject && gone) {
        delete_record(subject, gone);
    } else if (subject && query == CB_SET_MODE) {
        subject->mode = values->mode;
    } else if (subject && query == CB_COUNT_CHANGE) {
        subject->version++;
        subject->next_id = cb_max(subject->next_id, values->id + 1);
        subject->modified = values->modified;
        subject->count += values->count;
        subject->size += values->size;
    }
}

static bool give_numbers(int first, const int64_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        cursor.row[first + i] = (cell){numbers[i], ""};
    return true;
}

static bool give_record(int first, const record *found)
{
    cursor.row[first] = (cell){found->id, ""};
    cursor.row[first + 1] = (cell){found->size, found->data};
    return true;
}

bool cb_rms_next_row(void)
{
    enum { CONTENTS_ID = 5 };
    const store *from = cursor.store;
    if (from && cursor.index == (cursor.query == CB_FIND_STORE_NAMES ? 0 : from->used)) {
        from = cursor.store = cursor.is_for_all ? from->next : NULL;
        cursor.index = -1;
    }
    if (!from)
        return false;
    const int index = cursor.index++;
    if (index >= 0)
        return give_record(cursor.query == CB_FIND_CONTENTS ? CONTENTS_ID : 0,
                           &from->records[index]);
    cursor.row[0] = (cell){(int64_t)strlen(from->name), from->name};
    return give_numbers(1, (int64_t[]){from->version, from->next_id, from->modified, from->mode, 0},
                        CONTENTS_ID);
}

static bool list(cb_query query, const char *only)
{
    cursor.query = query;
    cursor.is_for_all = !only;
    cursor.store = only ? find_store(only) : database.first;
    cursor.index = query == CB_FIND_RECORDS ? 0 : -1;
    return cb_rms_next_row();
}

bool cb_rms_query(cb_query query, cb_rms_values values)
{
    cursor.store = NULL;
    if (database.has_failed)
        return false;
    const store *subject = find_store(values.store);
    const record *found = find_record(subject, values.id);
    int64_t count = 0, available = values.size;
    for (const store *each = database.first; each; each = each->next, count++)
        available -= each->size;
    switch (query) {
    case CB_FIND_STORE_COUNT:
        return give_numbers(0, &count, 1);
    case CB_FIND_TOTALS:
        return subject &&
               give_numbers(0,
                            (int64_t[]){subject->version, subject->next_id, subject->count,
                                        subject->size, subject->modified, available},
                            6);
    case CB_FIND_RECORD:
        return found && give_record(0, found);
    case CB_FIND_RECORD_SIZE:
        return found && give_numbers(0, &(int64_t){found->size}, 1);
    case CB_FIND_STORE_NAMES:
    case CB_FIND_RECORDS:
    case CB_FIND_CONTENTS:
        return list(query, values.store);
    case CB_FIND_FILES_RECORDS:
    case CB_FIND_FILES_STAMP:
        return false;
    default:
        change(query, &values);
        return false;
    }
}

int64_t cb_rms_long(int column)
{
    return cursor.row[column].number;
}

int cb_rms_int(int column)
{
    return cb_clamp(cb_rms_long(column), 0, INT_MAX);
}

const void *cb_rms_bytes(int column, int *size)
{
    *size = cb_rms_int(column);
    return cursor.row[column].bytes;
}

void cb_rms_begin(cb_rms_access access)
{
    (void)access;
    cb_rms_roll_back();
}

void cb_rms_roll_back(void)
{
    cursor.store = NULL;
    database.has_failed = false;
}

midp_status cb_rms_commit(cb_problem *problem)
{
    if (!database.has_failed)
        return MIDP_OK;
    cb_refuse(problem, "out of memory for the records");
    return MIDP_RECORD_STORE_FULL_EXCEPTION;
}

void cb_rms_disconnect(void)
{
    delete_stores(NULL, false);
    memset(&database, 0, sizeof database);
    cursor.store = NULL;
}

bool cb_rms_take_change(void)
{
    const bool has_changed = database.has_changed;
    database.has_changed = false;
    return has_changed;
}

/* With no file, these three have nothing to choose between, wait for or close. */
void cb_rms_set_private(bool is_private)
{
    (void)is_private;
}

void cb_rms_set_hurried(bool is_hurried)
{
    (void)is_hurried;
}

void cb_rms_close_file(void)
{
}
