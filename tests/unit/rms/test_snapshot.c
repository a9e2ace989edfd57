/* Snapshots, and runs on a private copy of one. */
#include "stores.h"

#include <stdlib.h>
#include <string.h>

#include "api/rms/database.h"
#include "api/rms/private_copy.h"
#include "base/hash.h"
#include "formats/paths.h"

typedef struct {
    uint8_t bytes[256];
    size_t size;
} snapshot;

static cb_problem problem;

static snapshot take(void)
{
    snapshot taken = {0};
    uint8_t *bytes;
    assert_true(cb_rms_take_snapshot(&bytes, &taken.size, &problem));
    assert_true(taken.size <= sizeof taken.bytes);
    if (bytes)
        memcpy(taken.bytes, bytes, taken.size);
    free(bytes);
    return taken;
}

static snapshot take_of_some_saves(const char *midlet_id)
{
    restart(midlet_id);
    midp_record_store_open_record_store("empty", true);
    midp_record_store *store = open_saves();
    add_text(store, "one");
    add_text(store, "");
    midp_record_store_delete_record(store, add_text(store, "three"));
    return take();
}

static void no_stores_are_no_bytes_and_no_file(void **state)
{
    (void)state;
    restart("idle");
    assert_int_equal(take().size, 0);
    assert_true(cb_rms_use_private_copy(NULL, 0, &problem));
    cb_rms_go_live(&(cb_ledger){0});
    assert_false(cb_is_file(cb_rms_file()));
}

static void a_private_copy_leaves_the_file_alone(void **state)
{
    (void)state;
    const snapshot before = take_of_some_saves("private");
    restart("private");
    assert_true(cb_rms_use_private_copy(before.bytes, before.size, &problem));
    assert_memory_equal(take().bytes, before.bytes, sizeof before.bytes);
    assert_int_equal(midp_record_store_get_size(open_saves()), 3 + 2 * 16);
    assert_int_equal(add_text(open_saves(), "four"), 4);
    restart("private");
    assert_memory_equal(take().bytes, before.bytes, sizeof before.bytes);
}

static void damaged_bytes_are_refused(void **state)
{
    (void)state;
    const snapshot good = take_of_some_saves("damaged");
    for (size_t at = 0; at < good.size; at++) {
        snapshot bad = good;
        bad.bytes[at] ^= 0x10;
        assert_false(cb_rms_use_private_copy(bad.bytes, bad.size, &problem));
        assert_false(at > 0 && cb_rms_use_private_copy(good.bytes, at, &problem));
    }
    add_text(open_saves(), "real");
    restart("damaged");
    assert_string_equal(get_text(open_saves(), 4), "real");
}

static void nonsense_with_a_right_hash_is_refused_or_usable(void **state)
{
    (void)state;
    const snapshot good = take_of_some_saves("nonsense");
    uint64_t seed = 1;
    int refused = 0;
    for (int round = 0; round < 500; round++) {
        restart("nonsense");
        snapshot bad = good;
        const int end = (int)good.size - 4;
        bad.bytes[test_random_between(&seed, 4, end - 1)] = (uint8_t)test_random(&seed);
        for (int i = 0; i < 4; i++)
            bad.bytes[end + i] = (uint8_t)(cb_hash(bad.bytes, (size_t)end) >> (8 * i));
        if (cb_rms_use_private_copy(bad.bytes, bad.size, &problem))
            assert_true(add_text(open_saves(), "usable") > 0);
        else
            refused++;
    }
    assert_in_range(refused, 1, 499);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(no_stores_are_no_bytes_and_no_file),
        RUNTIME_TEST(a_private_copy_leaves_the_file_alone),
        RUNTIME_TEST(damaged_bytes_are_refused),
        RUNTIME_TEST(nonsense_with_a_right_hash_is_refused_or_usable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
