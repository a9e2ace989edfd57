/* RecordEnumeration: a filtered, sorted list of record IDs, and a place in it. */
#include <midp/array.h>
#include <string.h>

#include "api/rms/record_store.h"

typedef struct {
    int id, size;
    int8_t *data; /* a copy for the filter and comparator, if there is either */
} entry;

typedef struct {
    entry *entries;
    int count, capacity;
} entry_list;

struct midp_record_enumeration {
    cb_object object;
    midp_record_store *store; /* held */
    midp_record_filter filter;
    midp_record_comparator comparator;
    void *filter_self, *comparator_self;
    entry_list list;
    /* The entries below `before` precede the current one, and those from `after` follow it. */
    int before, after;
    bool has_moved, is_kept_updated, is_sorting, is_destroyed;
};

static void follow_change(void *self, midp_record_store *store, int record_id);
static const midp_record_listener follower = {follow_change, follow_change, follow_change};

static void finalize_enumeration(void *object)
{
    midp_record_enumeration *records = object;
    midp_record_store_remove_record_listener(records->store, &follower, records);
    cb_drop(records->store);
}

static const cb_class enumeration_class = {.name = "RecordEnumeration",
                                           .finalize = finalize_enumeration,
                                           .java = &midp_record_enumeration_class};

static void free_list(entry_list *list)
{
    for (int i = 0; i < list->count; i++)
        cb_free(list->entries[i].data);
    cb_free(list->entries);
    *list = (entry_list){0};
}

static bool make_room(midp_record_enumeration *records, entry_list *list)
{
    entry *entries =
        cb_reserve(records, list->entries, &list->capacity, list->count + 1, sizeof *entries);
    if (entries)
        list->entries = entries;
    return entries != NULL;
}

static bool append_row(midp_record_enumeration *records, entry_list *list)
{
    if (!make_room(records, list))
        return false;
    entry row = {.id = cb_rms_int(0)};
    const void *bytes = records->filter || records->comparator ? cb_rms_bytes(1, &row.size) : NULL;
    if (bytes && row.size > 0) {
        row.data = cb_has_java_rules ? midp_array_new(row.size, 1)
                                     : cb_alloc(records, (size_t)row.size, 1);
        if (!row.data)
            return false;
        memcpy(row.data, bytes, (size_t)row.size);
    }
    list->entries[list->count++] = row;
    return true;
}

/* Lists the records that pass the filter: of them all if `only_id` is 0. */
static bool load(const char *function, midp_record_enumeration *records, int only_id,
                 entry_list *list)
{
    const cb_query query = only_id ? CB_FIND_RECORD : CB_FIND_RECORDS;
    cb_store_begin(records->store->name, CB_STORE_READ);
    bool more = cb_rms_query(query, (cb_rms_values){.store = records->store->name, .id = only_id});
    while (more && append_row(records, list))
        more = cb_rms_next_row();
    if (!cb_rms_end(function) || more)
        return false;

    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        const entry row = list->entries[i];
        if (!records->filter || records->filter(records->filter_self, row.data, row.size))
            list->entries[kept++] = row;
        else
            cb_free(row.data);
    }
    list->count = kept;
    return true;
}

static bool follows(const midp_record_enumeration *records, entry a, entry b)
{
    const int order = records->comparator ? records->comparator(records->comparator_self, a.data,
                                                                a.size, b.data, b.size)
                                          : 0;
    return order ? order > 0 : a.id > b.id;
}

/* Not qsort: which comparisons it makes differs between C libraries, and midlets can see them. */
static void merge_sort(const midp_record_enumeration *records, entry *entries, int count,
                       entry *spare)
{
    if (count < 2)
        return;
    const int half = count / 2;
    merge_sort(records, entries, half, spare);
    merge_sort(records, entries + half, count - half, spare);
    memcpy(spare, entries, (size_t)half * sizeof *spare);
    for (int left = 0, right = half, out = 0; left < half; out++)
        entries[out] = right < count && follows(records, spare[left], entries[right])
                           ? entries[right++]
                           : spare[left++];
}

static bool sort(midp_record_enumeration *records, entry_list *list)
{
    entry *spare = cb_alloc(records, (size_t)list->count / 2, sizeof *spare);
    if (!spare)
        return false;
    merge_sort(records, list->entries, list->count, spare);
    cb_free(spare);
    return true;
}

/* Between these two, midlet code runs, but may neither change the store nor use the list. */
static void *begin_sorting(midp_record_enumeration *records)
{
    cb_hold(records);
    records->is_sorting = true;
    records->store->sorting_count++;
    return records;
}

static void end_sorting(void *enumeration)
{
    midp_record_enumeration *records = enumeration;
    records->store->sorting_count--;
    records->is_sorting = false;
    cb_drop(records);
}

static bool rebuild(const char *function, midp_record_enumeration *records)
{
    if (!cb_record_store_is_open(function, records->store))
        return false;
    entry_list list = {0};
    MIDP_FINALLY(end_sorting, begin_sorting(records));
    const bool built = load(function, records, 0, &list) && sort(records, &list);
    free_list(built ? &records->list : &list);
    if (built) {
        records->list = list;
        records->has_moved = false;
    }
    return built;
}

/* Returns where the record was, or -1. */
static int remove_entry(entry_list *list, int record_id)
{
    for (int at = 0; at < list->count; at++) {
        if (list->entries[at].id == record_id) {
            cb_free(list->entries[at].data);
            memmove(&list->entries[at], &list->entries[at + 1],
                    (size_t)(--list->count - at) * sizeof(entry));
            return at;
        }
    }
    return -1;
}

/* Returns where the entry went. The list has room for it. */
static int insert_entry(midp_record_enumeration *records, entry added)
{
    entry_list *list = &records->list;
    int low = 0;
    for (int high = list->count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (follows(records, added, list->entries[middle]))
            low = middle + 1;
        else
            high = middle;
    }
    memmove(&list->entries[low + 1], &list->entries[low],
            (size_t)(list->count++ - low) * sizeof added);
    list->entries[low] = added;
    return low;
}

/* Whatever happened to the record, it is taken out, and put back if it now belongs. */
static void follow_change(void *self, midp_record_store *store, int record_id)
{
    (void)store;
    midp_record_enumeration *records = self;
    entry_list changed = {0};
    if (records->is_sorting)
        return;
    MIDP_FINALLY(end_sorting, begin_sorting(records));
    if (load("midp_record_enumeration_keep_updated", records, record_id, &changed) &&
        make_room(records, &records->list)) {
        const int from = remove_entry(&records->list, record_id);
        const int to = changed.count ? insert_entry(records, changed.entries[--changed.count]) : -1;
        if (from != to && from >= 0) {
            records->before -= from < records->before;
            records->after -= from < records->after;
        }
        if (from != to && to >= 0 && to < records->after) {
            records->before++;
            records->after++;
        }
    }
    free_list(&changed);
}

static bool start_following(midp_record_enumeration *records)
{
    records->is_kept_updated =
        midp_record_store_add_record_listener(records->store, &follower, records) == MIDP_OK;
    return records->is_kept_updated;
}

static midp_record_enumeration *enumerate(const char *function, midp_record_enumeration wanted,
                                          bool keep_updated)
{
    if (!cb_record_store_is_open(function, wanted.store))
        return NULL;
    midp_record_enumeration *records = cb_object_new(&enumeration_class, sizeof *records);
    if (!records)
        return NULL;
    wanted.object = records->object;
    *records = wanted;
    cb_hold(records->store);
    if (rebuild(function, records) && (!keep_updated || start_following(records)))
        return records;
    midp_release(records);
    return NULL;
}

midp_record_enumeration *midp_record_store_enumerate_records(midp_record_store *store,
                                                             midp_record_filter filter,
                                                             midp_record_comparator comparator,
                                                             void *self, bool keep_updated)
{
    const midp_record_enumeration wanted = {.store = store,
                                            .filter = filter,
                                            .comparator = comparator,
                                            .filter_self = self,
                                            .comparator_self = self};
    return enumerate(__func__, wanted, keep_updated);
}

midp_record_enumeration *midp_record_store_enumerate_records_with_two_selves(
    midp_record_store *store, midp_record_filter filter, void *filter_self,
    midp_record_comparator comparator, void *comparator_self, bool keep_updated)
{
    const midp_record_enumeration wanted = {.store = store,
                                            .filter = filter,
                                            .comparator = comparator,
                                            .filter_self = filter_self,
                                            .comparator_self = comparator_self};
    return enumerate(__func__, wanted, keep_updated);
}

static bool is_usable(const char *function, const midp_record_enumeration *records)
{
    if (!cb_check(function, records, &enumeration_class))
        return false;
    if (!records->is_destroyed && !records->is_sorting)
        return true;
    cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "this enumeration is %s",
            records->is_destroyed ? "destroyed" : "still being sorted");
    return false;
}

typedef enum { BACKWARD, FORWARD } direction;

/* The index of the neighbouring entry, or -1. */
static int neighbour(const midp_record_enumeration *records, direction way)
{
    const int count = records->store->open_count > 0 ? records->list.count : 0;
    const int index = way == FORWARD ? (records->has_moved ? records->after : 0)
                                     : (records->has_moved ? records->before : count) - 1;
    return index < count ? index : -1;
}

/* Returns the ID moved to, or 0 with an error. */
static int move(const char *function, midp_record_enumeration *records, direction way)
{
    if (!is_usable(function, records) || !cb_record_store_is_open(function, records->store))
        return 0;
    const int index = neighbour(records, way);
    if (index < 0) {
        cb_fail(function, MIDP_INVALID_RECORD_ID_EXCEPTION, "there are no more records");
        return 0;
    }
    records->has_moved = true;
    records->before = index;
    records->after = index + 1;
    return records->list.entries[index].id;
}

int midp_record_enumeration_num_records(const midp_record_enumeration *records)
{
    return is_usable(__func__, records) ? records->list.count : 0;
}

bool midp_record_enumeration_has_next_element(const midp_record_enumeration *records)
{
    return is_usable(__func__, records) && neighbour(records, FORWARD) >= 0;
}

bool midp_record_enumeration_has_previous_element(const midp_record_enumeration *records)
{
    return is_usable(__func__, records) && neighbour(records, BACKWARD) >= 0;
}

int midp_record_enumeration_next_record_id(midp_record_enumeration *records)
{
    return move(__func__, records, FORWARD);
}

int midp_record_enumeration_previous_record_id(midp_record_enumeration *records)
{
    return move(__func__, records, BACKWARD);
}

int8_t *midp_record_enumeration_next_record(midp_record_enumeration *records)
{
    const int id = move(__func__, records, FORWARD);
    return id ? cb_record_store_get(__func__, records->store, id) : NULL;
}

int8_t *midp_record_enumeration_previous_record(midp_record_enumeration *records)
{
    const int id = move(__func__, records, BACKWARD);
    return id ? cb_record_store_get(__func__, records->store, id) : NULL;
}

void midp_record_enumeration_reset(midp_record_enumeration *records)
{
    if (is_usable(__func__, records))
        records->has_moved = false;
}

void midp_record_enumeration_rebuild(midp_record_enumeration *records)
{
    if (is_usable(__func__, records))
        rebuild(__func__, records);
}

void midp_record_enumeration_keep_updated(midp_record_enumeration *records, bool keep_updated)
{
    if (!is_usable(__func__, records) || keep_updated == records->is_kept_updated)
        return;
    if (!keep_updated) {
        midp_record_store_remove_record_listener(records->store, &follower, records);
        records->is_kept_updated = false;
    } else if (start_following(records)) {
        rebuild(__func__, records);
    }
}

bool midp_record_enumeration_is_kept_updated(const midp_record_enumeration *records)
{
    return is_usable(__func__, records) && records->is_kept_updated;
}

void midp_record_enumeration_destroy(midp_record_enumeration *records)
{
    if (!is_usable(__func__, records))
        return;
    midp_record_store_remove_record_listener(records->store, &follower, records);
    free_list(&records->list);
    records->is_destroyed = true;
}
