/* RecordStore as a whole: opening, closing, deleting, and its totals. */
#include "api/rms/record_store.h"

#include <midp/midlet.h>
#include <string.h>

#include "api/cldc/pool.h"
#include "base/utf8.h"
#include "core/clock.h"
#include "core/reset.h"

enum { MODE_SHARED = 1, MODE_WRITABLE = 2 };

const cb_class cb_record_store_class = {.name = "RecordStore", .java = &midp_record_store_class};

static struct {
    midp_record_store *first_open; /* each is held */
    cb_problem last_logged;
} stores;

void cb_record_stores_reset(void)
{
    memset(&stores, 0, sizeof stores);
}

bool cb_rms_end(const char *function)
{
    cb_problem problem;
    const midp_status status = cb_store_commit(&problem);
    if (status == MIDP_OK)
        return true;
    /* Games swallow these exceptions, so the user is told too, though not at every attempt. */
    if (strcmp(problem.text, stores.last_logged.text) != 0)
        cb_log("%s", problem.text);
    stores.last_logged = problem;
    /* Under Java's rules a midlet can read the message, so the file's path stays out of it. */
    cb_fail(function, status, "%s",
            cb_has_java_rules ? "the record store cannot be read or written" : problem.text);
    return false;
}

bool cb_rms_end_on_store(const char *function, const midp_record_store *store,
                         cb_store_totals totals)
{
    if (!cb_rms_end(function))
        return false;
    if (!totals.exists)
        cb_fail(function, MIDP_RECORD_STORE_EXCEPTION, "\"%s\" was deleted from outside",
                store->name);
    return totals.exists;
}

cb_store_totals cb_read_store_totals(const char *name)
{
    if (!cb_rms_query(CB_FIND_TOTALS, (cb_rms_values){.store = name, .size = CB_RMS_QUOTA}))
        return (cb_store_totals){0};
    return (cb_store_totals){.exists = true,
                             .version = cb_rms_int(0),
                             .next_id = cb_rms_int(1),
                             .count = cb_rms_int(2),
                             .size = cb_rms_int(3),
                             .modified = cb_rms_long(4),
                             .size_available = cb_rms_int(5)};
}

bool cb_record_store_is_open(const char *function, const midp_record_store *store)
{
    if (!cb_check(function, store, &cb_record_store_class))
        return false;
    if (store->open_count == 0)
        cb_fail(function, MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION, "\"%s\" is closed", store->name);
    return store->open_count > 0;
}

/* The link to the open store of that name, or else the NULL at the end of the list. */
static midp_record_store **find_open(const char *name)
{
    midp_record_store **link = &stores.first_open;
    while (*link && strcmp((*link)->name, name) != 0)
        link = &(*link)->next_open;
    return link;
}

static bool is_legal_name(const char *function, const char *name)
{
    if (!cb_not_null(function, name, "name"))
        return false;
    const int length = cb_utf8_length(name);
    if (length >= 1 && length <= CB_RMS_MAX_NAME_LENGTH)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "a name has 1 to %d chars, not %d",
            CB_RMS_MAX_NAME_LENGTH, length);
    return false;
}

/* The mode as it is saved, or -1 with an error. */
static int mode_of(const char *function, int authmode, bool writable)
{
    if (authmode == MIDP_RECORD_STORE_AUTHMODE_PRIVATE ||
        authmode == MIDP_RECORD_STORE_AUTHMODE_ANY)
        return (authmode ? MODE_SHARED : 0) | (writable ? MODE_WRITABLE : 0);
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not an authmode", authmode);
    return -1;
}

/* What to do about a store that is missing. For one that exists, MIDP ignores even a bad mode. */
typedef struct {
    bool create;
    int authmode;
    bool writable;
} if_missing;

/* Looks before it writes, so that saves in a read-only folder can still be read. */
static bool find_or_create(const char *function, const char *name, if_missing wish)
{
    cb_store_begin(name, CB_STORE_READ);
    const bool exists = cb_read_store_totals(name).exists;
    if (!cb_rms_end(function))
        return false;
    if (!exists && !wish.create)
        cb_fail(function, MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION, "there is no store \"%s\"", name);
    if (exists || !wish.create)
        return exists;
    const int mode = mode_of(function, wish.authmode, wish.writable);
    if (mode < 0)
        return false;
    cb_store_begin(name, CB_STORE_CREATE);
    cb_rms_query(CB_CREATE_STORE,
                 (cb_rms_values){.store = name, .modified = cb_clock_wall_time(), .mode = mode});
    return cb_rms_end(function);
}

static midp_record_store *open_store(const char *function, const char *name, if_missing wish)
{
    if (!is_legal_name(function, name))
        return NULL;
    midp_record_store **link = find_open(name);
    if (!*link) {
        const char *kept = cb_pool_keep_text(name);
        if (!kept || !find_or_create(function, name, wish))
            return NULL;
        *link = cb_object_new_held(&cb_record_store_class, sizeof **link);
        if (!*link)
            return NULL;
        (*link)->name = kept;
    }
    midp_record_store *store = *link;
    store->open_count++;
    if (!store->object.owned_by_midlet) {
        store->object.owned_by_midlet = true;
        cb_hold(store);
    }
    return store;
}

midp_record_store *midp_record_store_open_record_store(const char *name, bool create)
{
    return open_store(__func__, name, (if_missing){.create = create});
}

midp_record_store *midp_record_store_open_record_store_with_mode(const char *name, bool create,
                                                                 int authmode, bool writable)
{
    return open_store(__func__, name, (if_missing){create, authmode, writable});
}

static bool has_property(const char *key, const char *value)
{
    const char *own = midp_get_app_property(key);
    return own && strcmp(own, value) == 0;
}

midp_record_store *midp_record_store_open_record_store_from_suite(const char *name,
                                                                  const char *vendor_name,
                                                                  const char *suite_name)
{
    if (!is_legal_name(__func__, name) || !CB_NOT_NULL(vendor_name) || !CB_NOT_NULL(suite_name))
        return NULL;
    if (has_property("MIDlet-Vendor", vendor_name) && has_property("MIDlet-Name", suite_name))
        return open_store(__func__, name, (if_missing){.create = false});
    CB_FAIL(MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION, "%s by %s is another suite", suite_name,
            vendor_name);
    return NULL;
}

midp_status midp_record_store_close_record_store(midp_record_store *store)
{
    if (!cb_record_store_is_open(__func__, store))
        return midp_last_error();
    if (--store->open_count == 0) {
        *find_open(store->name) = store->next_open;
        store->listener_count = 0;
        cb_drop(store);
    }
    return MIDP_OK;
}

midp_status midp_record_store_delete_record_store(const char *name)
{
    if (!CB_NOT_NULL(name))
        return midp_last_error();
    if (*find_open(name))
        return CB_FAIL(MIDP_RECORD_STORE_EXCEPTION, "\"%s\" is open", name);
    if (!find_or_create(__func__, name, (if_missing){.create = false}))
        return midp_last_error();
    cb_store_begin(name, CB_STORE_CHANGE);
    cb_store_count_deletion();
    cb_rms_query(CB_DELETE_RECORDS, (cb_rms_values){.store = name});
    cb_rms_query(CB_DELETE_STORE, (cb_rms_values){.store = name});
    return cb_rms_end(__func__) ? MIDP_OK : midp_last_error();
}

const char **midp_record_store_list_record_stores(void)
{
    const cb_rms_values none = {0};
    cb_store_begin(NULL, CB_STORE_READ);
    const int count = cb_rms_query(CB_FIND_STORE_COUNT, none) ? cb_rms_int(0) : 0;
    const char **names = count > 0 ? MIDP_NEW_ARRAY(const char *, count) : NULL;
    int listed = 0;
    for (bool more = names && cb_rms_query(CB_FIND_STORE_NAMES, none); more && listed < count;
         more = cb_rms_next_row()) {
        int size;
        const char *name = cb_rms_bytes(0, &size);
        names[listed] = cb_pool_keep_text(name);
        listed += names[listed] != NULL;
    }
    if (cb_rms_end(__func__) && listed == count)
        return names;
    midp_array_release(names);
    return NULL;
}

midp_status midp_record_store_set_mode(midp_record_store *store, int authmode, bool writable)
{
    const int mode =
        cb_record_store_is_open(__func__, store) ? mode_of(__func__, authmode, writable) : -1;
    if (mode < 0)
        return midp_last_error();
    cb_store_begin(store->name, CB_STORE_CHANGE);
    const cb_store_totals totals = cb_read_store_totals(store->name);
    cb_rms_query(CB_SET_MODE, (cb_rms_values){.store = store->name, .mode = mode});
    return cb_rms_end_on_store(__func__, store, totals) ? MIDP_OK : midp_last_error();
}

const char *midp_record_store_get_name(const midp_record_store *store)
{
    return cb_record_store_is_open(__func__, store) ? store->name : NULL;
}

/* All zero if refused. */
static cb_store_totals totals_of(const char *function, const midp_record_store *store)
{
    if (!cb_record_store_is_open(function, store))
        return (cb_store_totals){0};
    cb_store_begin(store->name, CB_STORE_READ);
    const cb_store_totals totals = cb_read_store_totals(store->name);
    return cb_rms_end_on_store(function, store, totals) ? totals : (cb_store_totals){0};
}

int midp_record_store_get_version(const midp_record_store *store)
{
    return totals_of(__func__, store).version;
}

int midp_record_store_get_num_records(const midp_record_store *store)
{
    return totals_of(__func__, store).count;
}

int midp_record_store_get_size(const midp_record_store *store)
{
    return totals_of(__func__, store).size;
}

int midp_record_store_get_size_available(const midp_record_store *store)
{
    return totals_of(__func__, store).size_available;
}

int64_t midp_record_store_get_last_modified(const midp_record_store *store)
{
    return totals_of(__func__, store).modified;
}

int midp_record_store_get_next_record_id(const midp_record_store *store)
{
    return totals_of(__func__, store).next_id;
}
