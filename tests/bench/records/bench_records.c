/*
 * Opening a store from its file and adding one record: with 100,000 records, beside 100. Each pass
 * deletes its record again, so that the stores keep their size.
 */
#include <midp/rms.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/rms/private_copy.h"
#include "api/rms/storage.h"
#include "core/reset.h"
#include "harness.h"

static char folder[] = "/tmp/candybar-bench-XXXXXX";

static void require(bool condition)
{
    if (!condition) {
        fprintf(stderr, "bench-records failed in %s: %s\n", folder, midp_last_error_message());
        exit(1);
    }
}

static int add_record(midp_record_store *store)
{
    static const int8_t record[32];
    const int id = midp_record_store_add_record(store, record, sizeof record, 0, sizeof record);
    require(id > 0);
    return id;
}

/* In memory first, since 100,000 commits to a disk would take minutes. */
static void fill(const char *midlet_id, int count)
{
    cb_problem problem;
    cb_rms_use_folder(folder, midlet_id);
    require(cb_rms_use_private_copy(NULL, 0, &problem));
    midp_record_store *store = midp_record_store_open_record_store("saves", true);
    for (int i = 1; i < count; i++)
        add_record(store);
    cb_rms_go_live(&(cb_ledger){0});
    add_record(store);
    cb_reset_runtime();
}

static void open_and_add(void *midlet_id, long count)
{
    for (long i = 0; i < count; i++) {
        cb_rms_use_folder(folder, midlet_id);
        midp_record_store *store = midp_record_store_open_record_store("saves", false);
        require(midp_record_store_delete_record(store, add_record(store)) == MIDP_OK);
        cb_reset_runtime();
    }
}

int main(int argc, char **argv)
{
    static char large[] = "large", small[] = "small";
    if (!bench_is_wanted("records", argc, argv))
        return 0;
    require(mkdtemp(folder));
    fill(large, 100000);
    fill(small, 100);
    const bench_entry entries[] = {
        {"100,000 records", open_and_add, large},
        {"100 records", open_and_add, small},
    };
    bench_compare((bench_plan){.row = "records"}, entries, 2);
    for (int i = 0; i < 2; i++) {
        cb_rms_use_folder(folder, entries[i].context);
        unlink(cb_rms_file());
    }
    return rmdir(folder) != 0;
}
