/*
 * A snapshot is "CBR", a version byte, the stores in order of name, and the low four bytes of a
 * hash of all that. A store is its name, version, next ID, time and mode; then an ID and the bytes
 * for each record, in order; then a 0. Numbers take seven bits a byte, lowest first, and bytes
 * come after their count.
 */
#include "api/rms/snapshot.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "api/rms/database.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "config.h"

static const uint8_t header[] = {'C', 'B', 'R', 1};
enum { MAGIC_SIZE = 3, CHECK_SIZE = 4, MAX_NAME_SIZE = CB_UTF8_MAX_BYTES * CB_RMS_MAX_NAME_LENGTH };

typedef struct {
    uint8_t *bytes;
    size_t size, room;
    bool has_failed;
} snapshot_writer;

static void put_bytes(snapshot_writer *out, const void *bytes, size_t size)
{
    if (!out->has_failed && size > out->room - out->size) {
        out->room = 2 * (out->size + size);
        uint8_t *grown = realloc(out->bytes, out->room);
        out->has_failed = !grown;
        out->bytes = grown ? grown : out->bytes;
    }
    if (out->has_failed)
        return;
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

static void put_number(snapshot_writer *out, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        put_bytes(out, &(uint8_t){(uint8_t)(number | 0x80)}, 1);
    put_bytes(out, &(uint8_t){(uint8_t)number}, 1);
}

static void put_column_bytes(snapshot_writer *out, int column)
{
    int size;
    const void *bytes = cb_rms_bytes(column, &size);
    put_number(out, (uint64_t)size);
    put_bytes(out, bytes, (size_t)size);
}

/* False if there are none. */
static bool put_stores(snapshot_writer *out, const char *only)
{
    enum { NAME, VERSION, NEXT_ID, MODIFIED, MODE, ID, DATA };
    bool more = cb_rms_query(CB_FIND_CONTENTS, (cb_rms_values){.store = only});
    const bool has_stores = more;
    while (more) {
        if (cb_rms_int(ID) == 0) {
            put_column_bytes(out, NAME);
            for (int column = VERSION; column <= MODE; column++)
                put_number(out, (uint64_t)cb_rms_long(column));
        } else {
            put_number(out, (uint64_t)cb_rms_int(ID));
            put_column_bytes(out, DATA);
        }
        more = cb_rms_next_row();
        if (!more || cb_rms_int(ID) == 0)
            put_number(out, 0);
    }
    return has_stores;
}

static void make_check(const void *bytes, size_t size, uint8_t check[CHECK_SIZE])
{
    const uint64_t hash = cb_hash(bytes, size);
    for (int i = 0; i < CHECK_SIZE; i++)
        check[i] = (uint8_t)(hash >> (8 * i));
}

bool cb_rms_read_snapshot(const char *only, uint8_t **bytes, size_t *size, cb_problem *problem)
{
    *bytes = NULL;
    *size = 0;
    if (!HAVE_SQLITE && !IS_EXPORT)
        return true;
    snapshot_writer out = {0};
    uint8_t check[CHECK_SIZE];
    put_bytes(&out, header, sizeof header);
    cb_rms_begin(CB_RMS_READ);
    const bool has_stores = put_stores(&out, only);
    bool is_whole = cb_rms_commit(problem) == MIDP_OK;
    make_check(out.bytes, out.size, check);
    put_bytes(&out, check, sizeof check);
    if (out.has_failed)
        is_whole = cb_refuse(problem, "out of memory for a copy of the records");
    if (is_whole && has_stores) {
        *bytes = out.bytes;
        *size = out.size;
    } else {
        free(out.bytes);
    }
    return is_whole;
}

typedef struct {
    const uint8_t *at, *end;
    int64_t total_size;
    bool is_damaged;
} snapshot_reader;

static bool expect(snapshot_reader *in, bool condition)
{
    in->is_damaged |= !condition;
    return !in->is_damaged;
}

/* 0 once the snapshot is found damaged. */
static int64_t take_number(snapshot_reader *in, uint64_t limit)
{
    uint64_t number = 0;
    for (int shift = 0; expect(in, shift < 64 && in->at < in->end); shift += 7) {
        number |= (uint64_t)(*in->at & 0x7f) << shift;
        if (*in->at++ < 0x80)
            return expect(in, number <= limit) ? (int64_t)number : 0;
    }
    return 0;
}

static const uint8_t *take_bytes(snapshot_reader *in, uint64_t limit, int64_t *size)
{
    *size = take_number(in, limit);
    if (!expect(in, *size <= in->end - in->at))
        *size = 0;
    in->at += *size;
    return in->at - *size;
}

/* `name` holds the previous store's name, and gets this one's. */
static void take_store(snapshot_reader *in, char name[MAX_NAME_SIZE + 1], bool saving)
{
    char own_name[MAX_NAME_SIZE + 1] = "";
    int64_t name_size;
    const uint8_t *name_bytes = take_bytes(in, MAX_NAME_SIZE, &name_size);
    memcpy(own_name, name_bytes, (size_t)name_size);
    expect(in, strlen(own_name) == (size_t)name_size && strcmp(own_name, name) > 0 &&
                   cb_utf8_length(own_name) <= CB_RMS_MAX_NAME_LENGTH);
    memcpy(name, own_name, sizeof own_name);

    cb_rms_values store = {.store = name};
    store.version = take_number(in, INT64_MAX);
    store.id = take_number(in, INT_MAX);
    store.modified = take_number(in, UINT64_MAX);
    store.mode = take_number(in, INT_MAX);
    expect(in, store.id > 0);
    cb_rms_values record = {.store = name};
    for (int64_t id; (id = take_number(in, INT_MAX)) != 0;) {
        expect(in, id > record.id && id < store.id);
        record.id = id;
        record.data = take_bytes(in, CB_RMS_QUOTA, &record.size);
        store.count++;
        store.size += record.size + CB_RMS_RECORD_OVERHEAD;
        if (saving)
            cb_rms_query(CB_ADD_RECORD, record);
    }
    in->total_size += store.size;
    expect(in, in->total_size <= CB_RMS_QUOTA);
    if (saving)
        cb_rms_query(CB_RESTORE_STORE, store);
}

/* Walks a snapshot that is not empty, first to check it and then again to save it. */
static bool take_stores(const uint8_t *bytes, size_t size, bool saving)
{
    snapshot_reader in = {.at = bytes + sizeof header, .end = bytes + size - CHECK_SIZE};
    char name[MAX_NAME_SIZE + 1] = "";
    while (in.at < in.end && !in.is_damaged)
        take_store(&in, name, saving);
    return !in.is_damaged;
}

static bool is_sound(const uint8_t *bytes, size_t size, cb_problem *problem)
{
    if (size < sizeof header + CHECK_SIZE || memcmp(bytes, header, MAGIC_SIZE) != 0)
        return cb_refuse(problem, "this is not a snapshot of records");
    if (bytes[MAGIC_SIZE] > header[MAGIC_SIZE])
        return cb_refuse(problem, "a newer candybar wrote this snapshot of records");
    uint8_t check[CHECK_SIZE];
    make_check(bytes, size - CHECK_SIZE, check);
    if (memcmp(check, bytes + size - CHECK_SIZE, CHECK_SIZE) != 0 ||
        !take_stores(bytes, size, false))
        return cb_refuse(problem, "the snapshot of records is damaged");
    return true;
}

bool cb_rms_check_snapshot(const uint8_t *bytes, size_t size, cb_problem *problem)
{
    return size == 0 || is_sound(bytes, size, problem);
}

void cb_rms_restore_snapshot(const char *only, const uint8_t *bytes, size_t size)
{
    const cb_rms_values which = {.store = only};
    cb_rms_query(CB_DELETE_RECORDS, which);
    cb_rms_query(CB_DELETE_STORE, which);
    if (size > 0)
        take_stores(bytes, size, true);
}
