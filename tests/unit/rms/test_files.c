/* The file behind the stores, and what can happen to it. */
#include "stores.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "api/rms/database.h"
#include "formats/paths.h"

enum { UNPRIVILEGED_USER = 65534 };

/* As text, which makes it easy to compare. */
static const char *contents(const char *path)
{
    size_t size;
    cb_problem problem;
    uint8_t *bytes = cb_read_file(path, 1 << 20, &size, &problem);
    assert_non_null(bytes);
    const char *text = midp_string_new_from_bytes((const int8_t *)bytes, (int)size);
    free(bytes);
    return text;
}

/* version1.records stands for the saves that players have, so it is never made again. */
static void start_on_fixture(int changed_from, int changed_count, int8_t changed_to)
{
    reset_runtime(NULL);
    int8_t *bytes = midp_string_get_bytes(contents(TEST_DIR "/version1.records"));
    memset(bytes + changed_from, changed_to, (size_t)changed_count);
    test_write_file("fixture.records", bytes, (size_t)midp_array_length(bytes));
    cb_rms_use_folder(test_folder(), "fixture");
}

static void assert_refused_and_kept(const char *cause)
{
    const char *before = contents(cb_rms_file());
    assert_refused(open_saves(), MIDP_RECORD_STORE_EXCEPTION);
    assert_error_says(cause);
    assert_error_says("fixture.records");
    assert_string_equal(contents(cb_rms_file()), before);
}

static void a_version_1_file_still_reads(void **state)
{
    (void)state;
    start_on_fixture(0, 0, 0);
    midp_record_store *store = midp_record_store_open_record_store("saves", false);
    assert_int_equal(midp_record_store_get_num_records(store), 2);
    assert_string_equal(get_text(store, 2), "record 2");
    assert_int_equal(add_text(store, "more"), 4);
}

static void a_newer_or_damaged_file_is_refused_and_kept(void **state)
{
    (void)state;
    enum { VERSION_BYTE = 63, OWNER_BYTE = 71, PAGE = 4096 };
    start_on_fixture(VERSION_BYTE, 1, 2);
    assert_refused_and_kept("newer");
    start_on_fixture(OWNER_BYTE, 1, 0);
    assert_refused_and_kept("other database");
    start_on_fixture(0, 100, 'x');
    assert_refused_and_kept("damaged");
    start_on_fixture(PAGE, PAGE, -1);
    assert_refused_and_kept("damaged");
    for (int size = PAGE + 1; size > 0; size -= PAGE) {
        start_on_fixture(0, 0, 0);
        assert_int_equal(truncate(cb_rms_file(), size), 0);
        assert_refused_and_kept("damaged");
    }
    assert_int_equal(unlink(cb_rms_file()), 0);
    assert_int_equal(add_text(open_saves(), "afresh"), 1);
}

static void any_id_gets_its_own_file_at_the_first_write(void **state)
{
    (void)state;
    char long_id[400] = {0};
    memset(long_id, '/', sizeof long_id - 1);
    const char *const ids[] = {"", ".", "../up", "a/b", "a%2Fb", long_id, long_id + 1};
    for (int i = 0; i < CB_COUNT(ids); i++) {
        restart(ids[i]);
        assert_null(midp_record_store_list_record_stores());
        assert_false(cb_is_file(cb_rms_file()));
        assert_int_equal(add_text(open_saves(), "x"), 1);
        assert_true(cb_is_file(cb_rms_file()));
        assert_null(strchr(cb_rms_file() + strlen(test_folder()) + strlen("/data/of/games/"), '/'));
    }
}

/* A limit on the size of files makes the kernel refuse writes part-way, as a full disk does. */
static void running_out_of_room_loses_nothing(void **state)
{
    (void)state;
    restart("full");
    midp_record_store *store = open_saves();
    add_text(store, "kept");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){32768, before.rlim_max});
    const midp_status status = set_text(store, 1, midp_string_format("%100000d", 0));
    setrlimit(RLIMIT_FSIZE, &before);
    assert_int_equal(status, MIDP_RECORD_STORE_FULL_EXCEPTION);
    assert_string_equal(get_text(store, 1), "kept");
    assert_int_equal(set_text(store, 1, "room again"), MIDP_OK);
}

/* Root may write anywhere, so for this test it acts as someone else. */
static void a_read_only_folder_can_be_read_but_not_written(void **state)
{
    (void)state;
    start_on_fixture(0, 0, 0);
    const uid_t user = geteuid();
    chmod(cb_rms_file(), 0666);
    chmod(test_folder(), 0555);
    const bool is_plain_user = user != 0 || seteuid(UNPRIVILEGED_USER) == 0;
    const bool is_reachable = cb_is_file(cb_rms_file());
    midp_record_store *store = open_saves();
    const midp_status status = set_text(store, 1, "lost");
    assert_int_equal(seteuid(user), 0);
    chmod(test_folder(), 0700);
    if (!is_plain_user || !is_reachable)
        skip();
    assert_int_equal(status, MIDP_RECORD_STORE_EXCEPTION);
    assert_error_says("read-only");
    assert_string_equal(get_text(store, 1), "record 1");
}

/* Larger than a page, so that a torn write would show. */
static const char *record_for(int number)
{
    return midp_string_format("%d%5000d", number, number);
}

/* Adds a record, then rewrites record 1 to match, and only then acknowledges both. */
static void write_until_killed(int acknowledgements)
{
    midp_record_store *store = open_saves();
    for (;;) {
        const int id = midp_record_store_get_next_record_id(store);
        if (add_text(store, record_for(id)) != id ||
            set_text(store, 1, record_for(id)) != MIDP_OK ||
            write(acknowledgements, &id, sizeof id) != sizeof id)
            _exit(1);
    }
}

static int64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* Returns the last ID that the writer acknowledged. */
static int kill_a_writer(uint64_t *seed)
{
    int ends[2], id = 0, status;
    assert_int_equal(pipe(ends), 0);
    const int64_t start = microseconds();
    const pid_t writer = fork();
    assert_true(writer >= 0);
    if (writer == 0) {
        close(ends[0]);
        write_until_killed(ends[1]);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &id, sizeof id), sizeof id);
    /* Anywhere in the next round of writes, however fast this disk is. */
    usleep((useconds_t)test_random_between(seed, 0, (int)(microseconds() - start)));
    kill(writer, SIGKILL);
    waitpid(writer, &status, 0);
    assert_true(WIFSIGNALED(status));
    while (read(ends[0], &id, sizeof id) == sizeof id)
        continue;
    close(ends[0]);
    return id;
}

static void two_hundred_kills_lose_no_acknowledged_record(void **state)
{
    (void)state;
    uint64_t seed = 1;
    int interrupted = 0, count = 0;
    for (int kills = 0; kills < 200; kills++) {
        restart("killed");
        const int acknowledged = kill_a_writer(&seed);
        interrupted += cb_is_file(midp_string_concat(cb_rms_file(), "-journal"));
        midp_record_store *store = open_saves();
        count = midp_record_store_get_num_records(store);
        assert_in_range(count, acknowledged, acknowledged + 1);
        const char *first = get_text(store, 1);
        assert_true(midp_string_equals(first, record_for(acknowledged)) ||
                    midp_string_equals(first, record_for(count)));
    }
    midp_record_store *store = open_saves();
    for (int id = 2; id <= count; id++)
        assert_string_equal(get_text(store, id), record_for(id));
    print_message("%d kills fell inside a write; %d records\n", interrupted, count);
    assert_true(interrupted > 0);
}

static void two_writers_at_once_lose_nothing(void **state)
{
    (void)state;
    enum { EACH = 100 };
    restart("shared");
    const pid_t other = fork();
    assert_true(other >= 0);
    midp_record_store *store = open_saves();
    int ids[EACH], added = 0, status;
    while (added < EACH && (ids[added] = add_text(store, other ? "ours" : "theirs")))
        added++;
    if (other == 0)
        _exit(added != EACH);
    waitpid(other, &status, 0);
    assert_int_equal(status, 0);
    assert_int_equal(added, EACH);
    assert_int_equal(midp_record_store_get_num_records(store), 2 * EACH);
    assert_int_equal(midp_record_store_get_next_record_id(store), 2 * EACH + 1);
    for (int i = 0; i < added; i++)
        assert_string_equal(get_text(store, ids[i]), "ours");
}

enum { LARGE_RECORD = 32768 + 7 }; /* fills its block, so that a zero after it needs a larger one */

static sqlite3_mem_methods usual_memory;

static void *grow_only_small_blocks(void *block, int size)
{
    return size < LARGE_RECORD ? usual_memory.xRealloc(block, size) : NULL;
}

static void use_memory(const sqlite3_mem_methods *methods)
{
    cb_rms_disconnect();
    sqlite3_shutdown();
    assert_int_equal(sqlite3_config(SQLITE_CONFIG_MALLOC, methods), SQLITE_OK);
}

static void running_out_of_memory_is_not_taken_for_damage(void **state)
{
    (void)state;
    sqlite3_shutdown();
    assert_int_equal(sqlite3_config(SQLITE_CONFIG_GETMALLOC, &usual_memory), SQLITE_OK);
    restart("short");
    static const int8_t zeros[LARGE_RECORD];
    midp_record_store *store = open_saves();
    const int id = midp_record_store_add_record(store, zeros, LARGE_RECORD, 0, LARGE_RECORD);

    sqlite3_mem_methods short_memory = usual_memory;
    short_memory.xRealloc = grow_only_small_blocks;
    use_memory(&short_memory);
    assert_refused(midp_record_store_get_record(store, id), MIDP_RECORD_STORE_EXCEPTION);
    assert_error_says("out of memory");
    use_memory(&usual_memory);
    assert_int_equal(midp_record_store_get_record_size(store, id), LARGE_RECORD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_version_1_file_still_reads),
        RUNTIME_TEST(a_newer_or_damaged_file_is_refused_and_kept),
        RUNTIME_TEST(any_id_gets_its_own_file_at_the_first_write),
        RUNTIME_TEST(running_out_of_room_loses_nothing),
        RUNTIME_TEST(running_out_of_memory_is_not_taken_for_damage),
        RUNTIME_TEST(a_read_only_folder_can_be_read_but_not_written),
        RUNTIME_TEST(two_hundred_kills_lose_no_acknowledged_record),
        RUNTIME_TEST(two_writers_at_once_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
