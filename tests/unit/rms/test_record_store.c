/* MIDP's rules for stores, listeners and enumerations. */
#include "stores.h"

#include <limits.h>

#include "core/clock.h"

static void records_are_added_changed_and_deleted(void **state)
{
    (void)state;
    midp_record_store *store = open_saves();
    assert_int_equal(add_text(store, "one"), 1);
    assert_int_equal(midp_record_store_add_record(store, NULL, 0, 0, 0), 2);
    assert_int_equal(set_text(store, 1, "first"), MIDP_OK);
    assert_accepted(midp_record_store_get_record(store, 2));
    assert_null(midp_record_store_get_record(store, 2));
    assert_int_equal(midp_record_store_delete_record(store, 2), MIDP_OK);
    assert_int_equal(set_text(store, 2, "gone"), MIDP_INVALID_RECORD_ID_EXCEPTION);
    assert_int_equal(set_text(store, INT_MAX, "wild"), MIDP_INVALID_RECORD_ID_EXCEPTION);
    assert_refused(midp_record_store_get_record_size(store, 2), MIDP_INVALID_RECORD_ID_EXCEPTION);
    assert_int_equal(midp_record_store_get_version(store), 4);
    assert_int_equal(midp_record_store_get_size(store), 5 + 16);
    assert_int_equal(midp_record_store_get_last_modified(store), cb_clock_wall_time());

    int8_t buffer[7] = "-------";
    assert_refused(midp_record_store_get_record_into(store, 1, buffer, 7, 3),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_int_equal(midp_record_store_get_record_into(store, 1, buffer, 7, 2), 5);
    assert_memory_equal(buffer, "--first", 7);
    assert_refused(midp_record_store_add_record(store, buffer, 7, INT_MAX, 2),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
}

static void opens_are_counted(void **state)
{
    (void)state;
    assert_null(midp_record_store_list_record_stores());
    midp_record_store *store = open_saves();
    add_text(store, "old");
    assert_ptr_equal(open_saves(), store);
    midp_record_store_close_record_store(store);
    assert_int_equal(midp_record_store_delete_record_store("saves"), MIDP_RECORD_STORE_EXCEPTION);
    midp_record_store_close_record_store(store);
    assert_refused(add_text(store, "late"), MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION);
    assert_int_equal(midp_record_store_delete_record_store("saves"), MIDP_OK);
    assert_refused(midp_record_store_open_record_store("saves", false),
                   MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION);
    assert_int_equal(add_text(open_saves(), "new"), 1);
    assert_refused(midp_record_store_open_record_store_from_suite("saves", "Other", "Game"),
                   MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION);
    assert_int_equal(midp_record_store_set_mode(open_saves(), 2, true),
                     MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void any_name_of_1_to_32_chars_is_its_own_store(void **state)
{
    (void)state;
    const char *const names[] = {" ",   "%s'); --", "../x", "1",
                                 "1.0", "A",        "a",    "éééééééééééééééééééééééééééééééé"};
    restart("names");
    for (int i = 0; i < 8; i++)
        assert_int_equal(add_text(midp_record_store_open_record_store(names[i], true), "x"), 1);
    const char **listed = midp_record_store_list_record_stores();
    assert_int_equal(midp_array_length(listed), 8);
    for (int i = 0; i < 8; i++)
        assert_string_equal(listed[i], names[i]);
    assert_refused(midp_record_store_open_record_store("", true), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_record_store_open_record_store(MIDP_TEXT("%33d", 0), true),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void the_size_available_is_the_limit(void **state)
{
    (void)state;
    midp_record_store *store = open_saves();
    /* One byte too many, since a record takes 16 more than its own. */
    const int size = midp_record_store_get_size_available(store) - 15;
    const int8_t *bytes = MIDP_NEW_ARRAY(int8_t, size);
    assert_refused(midp_record_store_add_record(store, bytes, size, 0, size),
                   MIDP_RECORD_STORE_FULL_EXCEPTION);
    assert_int_equal(midp_record_store_get_next_record_id(store), 1);
    assert_int_equal(midp_record_store_add_record(store, bytes, size, 0, size - 1), 1);
    assert_int_equal(midp_record_store_get_size_available(store), 0);
}

static void note_change(void *self, midp_record_store *store, int id)
{
    midp_string_buffer_append(self,
                              MIDP_TEXT("%d/%d ", id, midp_record_store_get_num_records(store)));
}

static void close_store(void *self, midp_record_store *store, int id)
{
    (void)self;
    (void)id;
    midp_record_store_close_record_store(store);
}

static void listeners_hear_of_saved_changes_until_the_store_closes(void **state)
{
    (void)state;
    const midp_record_listener closer = {.record_changed = close_store};
    const midp_record_listener noter = {note_change, note_change, note_change};
    midp_string_buffer *heard = midp_string_buffer_new();
    midp_record_store *store = open_saves();
    midp_record_store_add_record_listener(store, &closer, NULL);
    midp_record_store_add_record_listener(store, &noter, heard);
    midp_record_store_add_record_listener(store, &noter, heard);
    add_text(store, "a");
    add_text(store, "b");
    midp_record_store_delete_record(store, 1);
    set_text(store, 2, "c");
    assert_string_equal(midp_string_buffer_to_string(heard), "1/1 2/2 1/1 ");
}

static bool is_letter(void *self, const int8_t *record, int count)
{
    assert_refused(add_text(self, "meddling"), MIDP_ILLEGAL_STATE_EXCEPTION);
    return count > 0 && record[0] >= 'a';
}

static int by_letter(void *self, const int8_t *first, int first_count, const int8_t *second,
                     int second_count)
{
    (void)self;
    assert_int_equal(first_count + second_count, 2);
    return first[0] - second[0];
}

static const char *remaining_ids(midp_record_enumeration *records)
{
    midp_string_buffer *ids = midp_string_buffer_new();
    while (midp_record_enumeration_has_next_element(records))
        midp_string_buffer_append_int(ids, midp_record_enumeration_next_record_id(records));
    return midp_string_buffer_to_string(ids);
}

static midp_record_store *letters(void)
{
    const char *const texts[] = {"d", "b", "7", "", "f", "b"};
    midp_record_store *store = open_saves();
    for (int i = 0; i < 6; i++)
        add_text(store, texts[i]);
    return store;
}

static void an_enumeration_filters_sorts_and_goes_both_ways(void **state)
{
    (void)state;
    midp_record_store *store = letters();
    midp_record_enumeration *records =
        midp_record_store_enumerate_records(store, is_letter, by_letter, store, false);
    add_text(store, "a");
    assert_string_equal(remaining_ids(records), "2615");
    assert_refused(midp_record_enumeration_next_record(records), MIDP_INVALID_RECORD_ID_EXCEPTION);
    assert_int_equal(midp_record_enumeration_previous_record(records)[0], 'd');
    midp_record_enumeration_reset(records);
    assert_int_equal(midp_record_enumeration_previous_record_id(records), 5);
    midp_record_enumeration_rebuild(records);
    assert_string_equal(remaining_ids(records), "72615");
    midp_record_enumeration_destroy(records);
    assert_refused(midp_record_enumeration_num_records(records), MIDP_ILLEGAL_STATE_EXCEPTION);
}

static void an_updated_enumeration_keeps_its_place(void **state)
{
    (void)state;
    midp_record_store *store = letters();
    midp_record_enumeration *records =
        midp_record_store_enumerate_records(store, is_letter, by_letter, store, true);
    assert_int_equal(midp_record_enumeration_next_record_id(records), 2);
    set_text(store, 2, "b");
    assert_int_equal(midp_record_enumeration_next_record_id(records), 6);
    midp_record_store_delete_record(store, 6);
    add_text(store, "a");
    set_text(store, 3, "e");
    set_text(store, 5, "0");
    assert_string_equal(remaining_ids(records), "13");
    assert_int_equal(midp_record_enumeration_num_records(records), 4);
    midp_release(records);
    assert_accepted(set_text(store, 1, "1"));
}

static void a_mode_counts_only_for_a_new_store(void **state)
{
    (void)state;
    assert_refused(midp_record_store_open_record_store_with_mode("save", true, 7, false),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_null(midp_record_store_list_record_stores());
    midp_record_store_close_record_store(midp_record_store_open_record_store("save", true));
    assert_non_null(midp_record_store_open_record_store_with_mode("save", true, 7, false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(records_are_added_changed_and_deleted),
        RUNTIME_TEST(opens_are_counted),
        RUNTIME_TEST(any_name_of_1_to_32_chars_is_its_own_store),
        RUNTIME_TEST(the_size_available_is_the_limit),
        RUNTIME_TEST(listeners_hear_of_saved_changes_until_the_store_closes),
        RUNTIME_TEST(an_enumeration_filters_sorts_and_goes_both_ways),
        RUNTIME_TEST(an_updated_enumeration_keeps_its_place),
        RUNTIME_TEST(a_mode_counts_only_for_a_new_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
