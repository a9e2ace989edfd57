#include "api/rms/private_copy.h"

#include <stdlib.h>
#include <string.h>

#include "api/rms/database.h"
#include "api/rms/storage.h"
#include "base/hash.h"
#include "core/reset.h"

/* A store that the midlet has used since the player went on. */
typedef struct used_store {
    struct used_store *next;
    bool is_real;      /* it has gone back to the file */
    uint64_t last_row; /* a hash of its row in the file, when that was last found to be ours */
    char name[];
} used_store;

static struct {
    bool is_in_use, is_live;
    used_store *used;
    cb_ledger ledger;
    bool keeps_ledger, has_ledger_changed;

    bool has_kept, is_kept_stale; /* for a fork */
    uint8_t *kept;
    size_t kept_size;
} copy;

/* A change to a store in the file, until it is committed. */
static struct {
    const char *name; /* NULL if there is none */
    uint64_t records; /* its next entry in the ledger */
} change;

static void forget_used_stores(void)
{
    for (used_store *next; copy.used; copy.used = next) {
        next = copy.used->next;
        free(copy.used);
    }
}

void cb_private_copy_reset(void)
{
    forget_used_stores();
    free(copy.kept);
    memset(&copy, 0, sizeof copy);
    change.name = NULL;
}

/* NULL if it is not there and is not to be added, or memory ran out. */
static used_store *find_used(const char *name, bool adds)
{
    used_store **link = &copy.used;
    while (*link && strcmp((*link)->name, name) != 0)
        link = &(*link)->next;
    if (!*link && adds && (*link = calloc(1, sizeof **link + strlen(name) + 1)))
        memcpy((*link)->name, name, strlen(name) + 1);
    return *link;
}

static bool is_real(const char *name)
{
    const used_store *store = find_used(name, false);
    return !copy.is_in_use || (store && store->is_real);
}

static void make_real(const char *name)
{
    used_store *store = copy.is_in_use ? find_used(name, true) : NULL;
    if (store)
        store->is_real = true;
}

/* A hash of the row that a query for an ID and data has found. */
static uint64_t hash_row(void)
{
    const int64_t id = cb_rms_long(0);
    uint64_t hash = cb_hash(&id, sizeof id);
    int size;
    const void *bytes = cb_rms_bytes(1, &size);
    cb_hash_bytes(&hash, bytes, (size_t)size);
    return (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15);
}

/* A sum, so that a change to one record need not read the others. With no records it is 0. */
static uint64_t hash_records(const char *name)
{
    uint64_t sum = 0;
    for (bool more = cb_rms_query(CB_FIND_RECORDS, (cb_rms_values){.store = name}); more;
         more = cb_rms_next_row())
        sum += hash_row();
    return sum;
}

/* That store's entry, which starts as 0. A full ledger gives one that is 0 each time. */
static uint64_t *find_in_ledger(const char *name)
{
    static uint64_t overflow;
    const uint64_t key = cb_hash(name, strlen(name));
    cb_ledger *ledger = &copy.ledger;
    int i = 0;
    while (i < ledger->count && ledger->stores[i].name != key)
        i++;
    if (i == CB_LEDGER_SIZE) {
        overflow = 0;
        return &overflow;
    }
    ledger->count += i == ledger->count;
    ledger->stores[i].name = key;
    return &ledger->stores[i].records;
}

bool cb_rms_open_ledger(void)
{
    cb_problem ignored; /* the midlet will meet the same trouble */
    copy.keeps_ledger = copy.has_ledger_changed = true;
    cb_rms_begin(CB_RMS_READ);
    for (bool more = cb_rms_query(CB_FIND_FILES_RECORDS, (cb_rms_values){0}); more;
         more = cb_rms_next_row()) {
        int size;
        const uint64_t hash = hash_row();
        *find_in_ledger(cb_rms_bytes(2, &size)) += hash;
    }
    return cb_rms_commit(&ignored) == MIDP_OK;
}

const cb_ledger *cb_rms_take_ledger(void)
{
    const bool has_changed = copy.has_ledger_changed;
    copy.has_ledger_changed = false;
    return has_changed ? &copy.ledger : NULL;
}

static bool restore_in_memory(const char *only, const uint8_t *bytes, size_t size,
                              cb_problem *problem)
{
    cb_rms_set_private(true);
    /* Also so that a build without SQLite can start from no stores. */
    cb_rms_begin(CB_RMS_READ);
    const bool has_stores = cb_rms_query(CB_FIND_STORE_NAMES, (cb_rms_values){0});
    cb_rms_roll_back();
    if (size == 0 && !has_stores)
        return true;
    cb_rms_begin(CB_RMS_WRITE);
    cb_rms_restore_snapshot(only, bytes, size);
    return cb_rms_commit(problem) == MIDP_OK;
}

/* Brings the real stores into the copy, so that one database has all that the midlet sees. */
static bool gather(cb_problem *problem)
{
    bool is_whole = true;
    for (const used_store *each = copy.used; each && is_whole; each = each->next) {
        if (!each->is_real)
            continue;
        uint8_t *bytes;
        size_t size;
        cb_rms_set_private(false);
        is_whole = cb_rms_read_snapshot(each->name, &bytes, &size, problem) &&
                   restore_in_memory(each->name, bytes, size, problem);
        free(bytes);
    }
    cb_rms_set_private(copy.is_in_use);
    return is_whole;
}

bool cb_rms_take_snapshot(uint8_t **bytes, size_t *size, cb_problem *problem)
{
    *bytes = NULL;
    *size = 0;
    return gather(problem) && cb_rms_read_snapshot(NULL, bytes, size, problem);
}

bool cb_rms_use_private_copy(const uint8_t *bytes, size_t size, cb_problem *problem)
{
    if (!cb_rms_check_snapshot(bytes, size, problem) ||
        !restore_in_memory(NULL, bytes, size, problem))
        return false;
    forget_used_stores();
    copy.is_in_use = true;
    copy.is_live = false;
    return true;
}

void cb_rms_go_live(const cb_ledger *ledger)
{
    copy.ledger = *ledger;
    copy.keeps_ledger = true;
    copy.is_live = cb_rms_file() != NULL;
}

bool cb_rms_prepare_to_fork(void)
{
    cb_problem ignored;
    const bool is_all_in_memory = !cb_rms_file() || (copy.is_in_use && !copy.used);
    if (is_all_in_memory) {
        copy.has_kept = false;
    } else if (!copy.has_kept || copy.is_kept_stale) {
        free(copy.kept);
        cb_rms_set_hurried(true);
        copy.has_kept = cb_rms_take_snapshot(&copy.kept, &copy.kept_size, &ignored);
        cb_rms_set_hurried(false);
        copy.is_kept_stale = false;
    }
    cb_rms_close_file();
    return is_all_in_memory || copy.has_kept;
}

bool cb_rms_continue_after_fork(void)
{
    cb_problem ignored;
    copy.is_live = false;
    return !copy.has_kept || cb_rms_use_private_copy(copy.kept, copy.kept_size, &ignored);
}

static bool has_anothers_save(uint64_t in_file, const char *name)
{
    return in_file != 0 && in_file != *find_in_ledger(name);
}

/* A game decides what to save from what it reads, so it must see another copy's save at once. */
static void notice_anothers_save(const char *name)
{
    used_store *store = find_used(name, true);
    cb_problem ignored;
    cb_rms_set_private(false);
    cb_rms_begin(CB_RMS_READ);
    uint64_t row = 0;
    if (cb_rms_query(CB_FIND_FILES_STAMP, (cb_rms_values){.store = name}))
        row = hash_row();
    const bool is_theirs =
        store && row != store->last_row && has_anothers_save(hash_records(name), name);
    if (cb_rms_commit(&ignored) == MIDP_OK && store) {
        store->is_real = is_theirs;
        store->last_row = row;
    }
}

/* In the same transaction as the change, so that a kill leaves the file old or new. */
static void begin_first_change(const char *name)
{
    uint8_t *bytes;
    size_t size;
    cb_problem ignored;
    cb_rms_set_private(true);
    const bool is_read = cb_rms_read_snapshot(name, &bytes, &size, &ignored);
    cb_rms_set_private(false);
    cb_rms_begin(CB_RMS_WRITE);
    if (is_read && !has_anothers_save(hash_records(name), name)) {
        cb_rms_restore_snapshot(name, bytes, size);
        change.records = hash_records(name);
    } else {
        make_real(name);
    }
    free(bytes);
}

void cb_store_begin(const char *name, cb_store_use use)
{
    cb_problem ignored; /* what the copy last knew of them will have to do */
    if (name && copy.is_live && use != CB_STORE_CHANGE && !is_real(name))
        notice_anothers_save(name);
    const bool is_in_file = name && (is_real(name) || (use == CB_STORE_CHANGE && copy.is_live));
    copy.is_kept_stale = true;
    change.name = is_in_file && use == CB_STORE_CHANGE && copy.keeps_ledger ? name : NULL;
    if (change.name)
        change.records = *find_in_ledger(name);
    if (is_in_file && !is_real(name)) {
        begin_first_change(name);
        return;
    }
    if (name)
        cb_rms_set_private(!is_in_file);
    else
        gather(&ignored);
    cb_rms_begin(use == CB_STORE_READ ? CB_RMS_READ : CB_RMS_WRITE);
}

midp_status cb_store_commit(cb_problem *problem)
{
    const midp_status status = cb_rms_commit(problem);
    if (status == MIDP_OK && change.name) {
        make_real(change.name);
        *find_in_ledger(change.name) = change.records;
        copy.has_ledger_changed = true;
    }
    change.name = NULL;
    return status;
}

void cb_store_cancel(void)
{
    cb_rms_roll_back();
    change.name = NULL;
}

void cb_store_count_record(int64_t id, int sign)
{
    if (change.name &&
        cb_rms_query(CB_FIND_RECORD, (cb_rms_values){.store = change.name, .id = id}))
        change.records += (uint64_t)sign * hash_row();
}

void cb_store_count_deletion(void)
{
    change.records = 0;
}
