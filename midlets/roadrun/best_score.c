#include "best_score.h"

#include <midp/midp.h>

static const char STORE_NAME[] = "best";

/* The store's one record is an int as Java's DataOutputStream writes it: high byte first. */
enum { RECORD_ID = 1, RECORD_SIZE = 4 };

void best_score_load(best_score *best)
{
    midp_record_store *store = midp_record_store_open_record_store(STORE_NAME, false);
    if (!store)
        return;
    int8_t record[RECORD_SIZE];
    if (midp_record_store_get_record_size(store, RECORD_ID) == RECORD_SIZE &&
        midp_record_store_get_record_into(store, RECORD_ID, record, RECORD_SIZE, 0) > 0) {
        uint32_t score = 0;
        for (int i = 0; i < RECORD_SIZE; i++)
            score = score << 8 | (uint8_t)record[i];
        if (score <= MAX_SCORE)
            best->score = best->saved_score = (int)score;
    }
    midp_record_store_close_record_store(store);
    midp_release(store);
}

static bool write_record(midp_record_store *store, const int8_t *record)
{
    if (midp_record_store_get_num_records(store) == 0)
        return midp_record_store_add_record(store, record, RECORD_SIZE, 0, RECORD_SIZE) > 0;
    return midp_record_store_set_record(store, RECORD_ID, record, RECORD_SIZE, 0, RECORD_SIZE) ==
           MIDP_OK;
}

void best_score_save(best_score *best)
{
    if (best->score == best->saved_score)
        return;
    midp_record_store *store = midp_record_store_open_record_store(STORE_NAME, true);
    if (!store)
        return;
    int8_t record[RECORD_SIZE];
    for (int i = 0; i < RECORD_SIZE; i++)
        record[i] = (int8_t)(best->score >> 8 * (RECORD_SIZE - 1 - i));
    if (write_record(store, record))
        best->saved_score = best->score;
    midp_record_store_close_record_store(store);
    midp_release(store);
}
