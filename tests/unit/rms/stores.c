#include "stores.h"

#include <string.h>

void restart(const char *midlet_id)
{
    reset_runtime(NULL);
    cb_rms_use_folder(MIDP_TEXT("%s/data/of/games", test_folder()), midlet_id);
}

midp_record_store *open_saves(void)
{
    return midp_record_store_open_record_store("saves", true);
}

int add_text(midp_record_store *store, const char *text)
{
    const int size = (int)strlen(text);
    return midp_record_store_add_record(store, (const int8_t *)text, size, 0, size);
}

midp_status set_text(midp_record_store *store, int id, const char *text)
{
    const int size = (int)strlen(text);
    return midp_record_store_set_record(store, id, (const int8_t *)text, size, 0, size);
}

const char *get_text(const midp_record_store *store, int id)
{
    const int8_t *bytes = midp_record_store_get_record(store, id);
    assert_non_null(bytes);
    return midp_string_new_from_bytes(MIDP_WITH_LENGTH(bytes));
}
