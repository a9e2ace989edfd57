#include "api/rms/queries.h"

const char *const cb_query_sql[CB_QUERY_COUNT] = {
    [CB_FIND_STORE_COUNT] = "SELECT count(*) FROM stores",
    [CB_FIND_STORE_NAMES] = "SELECT name FROM stores ORDER BY name",
    [CB_FIND_TOTALS] = "SELECT version, next_id, count, size, modified,"
                       " :size - (SELECT total(size) FROM stores) FROM stores WHERE name = :store",
    [CB_FIND_RECORD] = "SELECT id, data FROM records WHERE store = :store AND id = :id",
    [CB_FIND_RECORD_SIZE] = "SELECT length(data) FROM records WHERE store = :store AND id = :id",
    [CB_FIND_RECORDS] = "SELECT id, data FROM records WHERE store = :store ORDER BY id",
    [CB_FIND_CONTENTS] = "SELECT name, version, next_id, modified, mode, 0, NULL FROM stores"
                         " WHERE :store IS NULL OR name = :store"
                         " UNION ALL SELECT store, 0, 0, 0, 0, id, data FROM records"
                         " WHERE :store IS NULL OR store = :store ORDER BY 1, 6",
    [CB_FIND_FILES_RECORDS] = "SELECT id, data, store FROM records",
    [CB_FIND_FILES_STAMP] = "SELECT version, next_id || ' ' || modified || ' ' || size FROM stores"
                            " WHERE name = :store",
    [CB_CREATE_STORE] = "INSERT OR IGNORE INTO stores"
                        " VALUES (:store, 0, 1, :modified, :mode, 0, 0)",
    [CB_RESTORE_STORE] = "INSERT INTO stores"
                         " VALUES (:store, :version, :id, :modified, :mode, :count, :size)",
    [CB_SET_MODE] = "UPDATE stores SET mode = :mode WHERE name = :store",
    [CB_COUNT_CHANGE] = "UPDATE stores SET version = version + 1, next_id = max(next_id, :id + 1),"
                        " modified = :modified, count = count + :count, size = size + :size"
                        " WHERE name = :store",
    [CB_ADD_RECORD] = "INSERT INTO records VALUES (:store, :id, :data)",
    [CB_REPLACE_RECORD] = "REPLACE INTO records VALUES (:store, :id, :data)",
    [CB_DELETE_RECORD] = "DELETE FROM records WHERE store = :store AND id = :id",
    [CB_DELETE_RECORDS] = "DELETE FROM records WHERE :store IS NULL OR store = :store",
    [CB_DELETE_STORE] = "DELETE FROM stores WHERE :store IS NULL OR name = :store",
};
