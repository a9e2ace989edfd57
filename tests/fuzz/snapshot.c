/* Snapshots of record stores. The input lacks the checksum, which no fuzzer would guess. */
#include "api/rms/private_copy.h"

#include <stdlib.h>
#include <string.h>

#include "api/rms/database.h"
#include "base/hash.h"
#include "config.h"
#include "core/reset.h"
#include "fuzz.h"

enum { CHECK_SIZE = 4 };

/* A number has many spellings, so what comes back may be shorter, but no less sound. */
static void require_round_trip(const uint8_t *snapshot, size_t size)
{
    cb_problem problem;
    uint8_t *again;
    size_t again_size;
    REQUIRE(cb_rms_use_private_copy(snapshot, size, &problem));
    REQUIRE(cb_rms_take_snapshot(&again, &again_size, &problem));
    REQUIRE(again_size <= size && cb_rms_check_snapshot(again, again_size, &problem));
    free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    uint8_t *snapshot = malloc(size + CHECK_SIZE);
    REQUIRE(snapshot);
    memcpy(snapshot, bytes, size);
    const uint64_t hash = cb_hash(bytes, size);
    for (int i = 0; i < CHECK_SIZE; i++)
        snapshot[size + i] = (uint8_t)(hash >> (8 * i));

    cb_problem problem;
    if (cb_rms_check_snapshot(snapshot, size + CHECK_SIZE, &problem) && HAVE_SQLITE)
        require_round_trip(snapshot, size + CHECK_SIZE);
    free(snapshot);
    cb_reset_runtime();
    return 0;
}
