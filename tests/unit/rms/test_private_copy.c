/* What reaches the file after going back. Each restart is the next take of one sitting. */
#include "stores.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/rms/private_copy.h"

static cb_problem problem;
static cb_ledger ledger;
static const char *game;
static uint8_t *start;
static size_t start_size;

static void keep_ledger(void)
{
    const cb_ledger *changed = cb_rms_take_ledger();
    ledger = changed ? *changed : ledger;
}

/* The sitting finds "first" saved, and saves "future" before it goes back. */
static void sit_and_save(const char *name)
{
    restart(game = name);
    add_text(open_saves(), "first");
    restart(game);
    cb_rms_open_ledger();
    free(start);
    assert_true(cb_rms_take_snapshot(&start, &start_size, &problem));
    add_text(open_saves(), "future");
    add_text(midp_record_store_open_record_store("other", true), "future");
    keep_ledger();
}

static void go_back_and_play_on(void)
{
    restart(game);
    assert_true(cb_rms_use_private_copy(start, start_size, &problem));
    add_text(open_saves(), "replayed");
    cb_rms_go_live(&ledger);
}

static void assert_file_has(const char *store_name, const char *expected)
{
    char texts[256] = "";
    keep_ledger();
    restart(game);
    const midp_record_store *store = midp_record_store_open_record_store(store_name, false);
    for (int id = 1; store && id < midp_record_store_get_next_record_id(store); id++)
        snprintf(texts + strlen(texts), sizeof texts - strlen(texts), "%s ", get_text(store, id));
    assert_string_equal(texts, expected);
}

static void nothing_is_written_until_the_game_changes_a_store(void **state)
{
    (void)state;
    sit_and_save("idle");
    go_back_and_play_on();
    midp_record_store *other = midp_record_store_open_record_store("other", true);
    assert_int_equal(midp_record_store_get_num_records(other), 0);
    assert_int_equal(set_text(open_saves(), 7, "refused"), MIDP_INVALID_RECORD_ID_EXCEPTION);
    assert_file_has("saves", "first future ");
    assert_file_has("other", "future ");
}

static void a_change_undoes_the_future_of_that_store_alone(void **state)
{
    (void)state;
    sit_and_save("alone");
    for (int times = 0; times < 2; times++) {
        go_back_and_play_on();
        assert_int_equal(add_text(open_saves(), "live"), 3);
        assert_int_equal(midp_array_length(midp_record_store_list_record_stores()), 1);
        assert_file_has("saves", "first replayed live ");
        assert_file_has("other", "future ");
    }
}

static void what_another_copy_saved_is_kept_however_long_ago(void **state)
{
    (void)state;
    sit_and_save("shared");
    restart(game);
    set_text(open_saves(), 1, "theirs");
    go_back_and_play_on();
    assert_int_equal(add_text(open_saves(), "live"), 3);
    assert_string_equal(get_text(open_saves(), 1), "theirs");
    assert_file_has("saves", "theirs future live ");
    go_back_and_play_on();
    add_text(open_saves(), "again");
    assert_file_has("saves", "theirs future live again ");
}

static void a_game_reads_another_copys_save_before_it_decides(void **state)
{
    (void)state;
    sit_and_save("reading");
    restart(game);
    add_text(midp_record_store_open_record_store("best", true), "theirs");
    go_back_and_play_on();
    assert_string_equal(get_text(open_saves(), 2), "replayed");
    assert_string_equal(get_text(midp_record_store_open_record_store("best", false), 1), "theirs");
}

static void a_failed_change_keeps_the_copy(void **state)
{
    (void)state;
    cb_rms_use_folder(test_write_file("not-a-folder", "", 0), "game");
    assert_true(cb_rms_use_private_copy(NULL, 0, &problem));
    add_text(open_saves(), "kept");
    cb_rms_go_live(&(cb_ledger){0});
    assert_int_equal(add_text(open_saves(), "lost"), 0);
    assert_error_says("not-a-folder");
    assert_string_equal(get_text(open_saves(), 1), "kept");
}

static void a_fork_has_the_stores_as_they_were_and_writes_none(void **state)
{
    (void)state;
    sit_and_save("forked");
    go_back_and_play_on();
    add_text(open_saves(), "live");
    add_text(midp_record_store_open_record_store("third", true), "live");
    assert_true(cb_rms_prepare_to_fork());
    assert_true(cb_rms_continue_after_fork());
    assert_int_equal(add_text(open_saves(), "unseen"), 4);
    assert_int_equal(midp_array_length(midp_record_store_list_record_stores()), 2);
    assert_file_has("saves", "first replayed live ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(nothing_is_written_until_the_game_changes_a_store),
        RUNTIME_TEST(a_change_undoes_the_future_of_that_store_alone),
        RUNTIME_TEST(what_another_copy_saved_is_kept_however_long_ago),
        RUNTIME_TEST(a_game_reads_another_copys_save_before_it_decides),
        RUNTIME_TEST(a_failed_change_keeps_the_copy),
        RUNTIME_TEST(a_fork_has_the_stores_as_they_were_and_writes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
