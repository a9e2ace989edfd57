/* On its first run, adds three records and deletes the last. On each later run, adds one. */
#include <midp/midp.h>

typedef struct {
    midp_record_store *store;
} counter;

static int add_record(midp_record_store *store)
{
    const int next = midp_record_store_get_next_record_id(store);
    const int8_t *bytes = midp_string_get_bytes(MIDP_TEXT("record %d", next));
    return midp_record_store_add_record(store, MIDP_WITH_LENGTH(bytes), 0,
                                        midp_array_length(bytes));
}

static midp_status start_app(void *self)
{
    counter *app = self;
    app->store = midp_record_store_open_record_store("saves", true);
    if (!app->store) {
        midp_system_out_println(midp_status_name(midp_last_error()));
        return MIDP_OK;
    }
    const int count = midp_record_store_get_num_records(app->store);
    const int next = midp_record_store_get_next_record_id(app->store);
    midp_system_out_print(MIDP_TEXT("count %d, next %d, added", count, next));
    for (int i = 0; i < (count == 0 ? 3 : 1); i++)
        midp_system_out_print(MIDP_TEXT(" %d", add_record(app->store)));
    midp_system_out_println("");
    if (count == 0)
        midp_record_store_delete_record(app->store, 3);
    return midp_record_store_close_record_store(app->store);
}

MIDP_MIDLET(counter, .start_app = start_app);
