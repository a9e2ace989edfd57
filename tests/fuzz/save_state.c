/*
 * A libretro core's save states. The hash, which no fuzzer would guess, is put right first. One
 * that is accepted must be written and read again.
 */
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "frontends/libretro/state.h"
#include "fuzz.h"

enum { HASH_AT = 8, HASHED_FROM = 16 };

static bool load(cb_machine *machine, const uint8_t *bytes, size_t size)
{
    cb_problem problem;
    *machine = (cb_machine){.game.save_name = "game"};
    const bool is_read = cb_state_read(machine, bytes, size, &machine->beginning,
                                       &machine->play.script, &machine->frames, &problem);
    machine->play.next = machine->play.script.count;
    return is_read;
}

static void unload(cb_machine *machine)
{
    free(machine->beginning.stores);
    cb_script_free(&machine->play.script);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    uint8_t *state = malloc(size);
    REQUIRE(state);
    memcpy(state, bytes, size);
    const uint64_t hash = size > HASHED_FROM ? cb_hash(state + HASHED_FROM, size - HASHED_FROM) : 0;
    for (size_t i = HASH_AT; i < HASHED_FROM && i < size; i++)
        state[i] = (uint8_t)(hash >> 8 * (i - HASH_AT));

    cb_machine first, second;
    cb_problem problem;
    if (load(&first, state, size)) {
        REQUIRE(cb_state_write(&first, state, size, &problem) && load(&second, state, size));
        REQUIRE(second.frames == first.frames && second.play.next == first.play.next);
        unload(&first);
        unload(&second);
    }
    free(state);
    return 0;
}
