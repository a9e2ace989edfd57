/*
 * Version 1 is "CBSTATE" and that version as a byte; then, in eight bytes each, a hash of all the
 * rest that is used, a hash of the game's save name, the seed, the clock's origin, the frame, the
 * size of the stores and the count of inputs; then the stores; then the inputs. An input is its
 * time in five bytes, its kind in one, and its key or x and its y in two each. The lowest byte of a
 * number comes first.
 */
#include "frontends/libretro/state.h"

#include <stdlib.h>
#include <string.h>

#include "api/rms/snapshot.h"
#include "base/hash.h"

static const uint8_t signature[] = {'C', 'B', 'S', 'T', 'A', 'T', 'E', 1};
enum {
    WORD = 8,
    HASHED_FROM = 2 * WORD,
    HEADER_BYTES = 8 * WORD,
    TIME_BYTES = 5,
    INPUT_BYTES = 10
};

static void put(uint8_t **next, uint64_t number, int bytes)
{
    for (; bytes > 0; bytes--, number >>= 8)
        *(*next)++ = (uint8_t)number;
}

static uint64_t take(const uint8_t **next, int bytes)
{
    uint64_t number = 0;
    for (int i = 0; i < bytes; i++)
        number |= (uint64_t) * (*next)++ << 8 * i;
    return number;
}

static uint64_t hash_of_game(const cb_machine *machine)
{
    return cb_hash(machine->game.save_name, strlen(machine->game.save_name));
}

bool cb_state_write(const cb_machine *machine, uint8_t *bytes, size_t size, cb_problem *problem)
{
    const cb_beginning *beginning = &machine->beginning;
    const size_t count = (size_t)machine->play.next;
    const size_t used = HEADER_BYTES + beginning->stores_size + count * INPUT_BYTES;
    if (used > size)
        return cb_refuse(problem, "This run is too long for a save state; a reset starts afresh");
    memset(bytes, 0, size);
    memcpy(bytes, signature, sizeof signature);
    const uint64_t words[] = {
        hash_of_game(machine),     (uint64_t)beginning->seed, (uint64_t)beginning->clock_origin,
        (uint64_t)machine->frames, beginning->stores_size,    count};
    uint8_t *next = bytes + HASHED_FROM;
    for (int i = 0; i < CB_COUNT(words); i++)
        put(&next, words[i], WORD);
    if (beginning->stores_size > 0)
        memcpy(next, beginning->stores, beginning->stores_size);
    next += beginning->stores_size;
    for (size_t i = 0; i < count; i++) {
        const cb_input *input = &machine->play.script.events[i];
        if (input->text)
            return cb_refuse(problem, "A save state cannot hold a script's text");
        put(&next, (uint64_t)input->time, TIME_BYTES);
        put(&next, input->kind, 1);
        put(&next, input->kind <= CB_INPUT_RELEASE ? input->key : (unsigned)input->x, 2);
        put(&next, (unsigned)input->y, 2);
    }
    next = bytes + sizeof signature;
    put(&next, cb_hash(bytes + HASHED_FROM, used - HASHED_FROM), WORD);
    return true;
}

static bool read_inputs(const uint8_t *next, uint64_t count, cb_script *script)
{
    for (; count > 0; count--) {
        cb_input input = {.time = (int64_t)take(&next, TIME_BYTES)};
        input.kind = (cb_input_kind)take(&next, 1);
        input.x = (int16_t)take(&next, 2);
        input.y = (int16_t)take(&next, 2);
        input.key = (cb_key)input.x;
        if (input.kind == CB_INPUT_COMMAND || input.kind == CB_INPUT_TYPE ||
            input.kind > CB_INPUT_QUIT || !cb_script_add(script, input))
            return false;
    }
    return true;
}

bool cb_state_read(const cb_machine *machine, const uint8_t *bytes, size_t size,
                   cb_beginning *beginning, cb_script *script, int64_t *frames, cb_problem *problem)
{
    if (size < HEADER_BYTES || memcmp(bytes, signature, sizeof signature - 1) != 0)
        return cb_refuse(problem, "This is not one of candybar's save states");
    if (bytes[sizeof signature - 1] != signature[sizeof signature - 1])
        return cb_refuse(problem, "A newer candybar wrote this save state");
    const uint8_t *next = bytes + sizeof signature;
    const uint64_t hash = take(&next, WORD), game = take(&next, WORD);
    *beginning = (cb_beginning){.seed = (int64_t)take(&next, WORD)};
    beginning->clock_origin = (int64_t)take(&next, WORD);
    const uint64_t frame = take(&next, WORD), stores = take(&next, WORD), count = take(&next, WORD);
    const size_t room = size - HEADER_BYTES;
    if (stores > room || count > (room - stores) / INPUT_BYTES || frame > INT32_MAX ||
        hash !=
            cb_hash(bytes + HASHED_FROM, HEADER_BYTES - HASHED_FROM + stores + count * INPUT_BYTES))
        return cb_refuse(problem, "This save state is damaged");
    if (game != hash_of_game(machine))
        return cb_refuse(problem, "This save state is another game's");
    if (!cb_rms_check_snapshot(next, stores, problem))
        return false;
    *script = (cb_script){0};
    if (!read_inputs(next + stores, count, script) || !(beginning->stores = malloc(stores + 1))) {
        cb_script_free(script);
        return cb_refuse(problem, "This save state cannot be read");
    }
    memcpy(beginning->stores, next, beginning->stores_size = stores);
    *frames = (int64_t)frame;
    return true;
}
