/* The database in a build without SQLite: every transaction fails, and says why. */
#include "api/rms/database.h"

void cb_rms_begin(cb_rms_access access)
{
    (void)access;
}

bool cb_rms_query(cb_query query, cb_rms_values values)
{
    (void)query;
    (void)values;
    return false;
}

bool cb_rms_next_row(void)
{
    return false;
}

int cb_rms_int(int column)
{
    return (int)cb_rms_long(column);
}

int64_t cb_rms_long(int column)
{
    (void)column;
    return 0;
}

const void *cb_rms_bytes(int column, int *size)
{
    *size = cb_rms_int(column);
    return "";
}

midp_status cb_rms_commit(cb_problem *problem)
{
    cb_refuse(problem, "record stores need SQLite, and this candybar was built without it");
    return MIDP_RECORD_STORE_EXCEPTION;
}

void cb_rms_disconnect(void)
{
}

void cb_rms_set_private(bool is_private)
{
    (void)is_private;
}

void cb_rms_set_hurried(bool is_hurried)
{
    (void)is_hurried;
}

void cb_rms_close_file(void)
{
}

void cb_rms_roll_back(void)
{
}
