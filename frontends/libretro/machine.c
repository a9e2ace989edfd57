#include "frontends/libretro/machine.h"

#include <stdlib.h>
#include <string.h>

#include "platform/statics.h"

static size_t distance(const char *start, const char *end)
{
    return (size_t)((uintptr_t)end - (uintptr_t)start);
}

/* The compiler takes each mark for one byte, and must not know where the pointer came from. */
static char *from_mark(char *mark)
{
    __asm__("" : "+r"(mark));
    return mark;
}

static void drop_run(cb_machine *machine)
{
    if (machine->is_open)
        cb_phone_close();
    machine->is_open = false;
    free(machine->beginning.stores);
    cb_script_free(&machine->play.script);
    if (machine->fresh_statics)
        memcpy(from_mark(&cb_set_statics_start), machine->fresh_statics,
               distance(&cb_set_statics_start, &cb_set_statics_end));
    memset(from_mark(&cb_zero_statics_start), 0,
           distance(&cb_zero_statics_start, &cb_zero_statics_end));
}

bool cb_machine_load(cb_machine *machine)
{
    const size_t size = distance(&cb_set_statics_start, &cb_set_statics_end);
    if ((machine->fresh_statics = malloc(size)))
        memcpy(machine->fresh_statics, from_mark(&cb_set_statics_start), size);
    return machine->fresh_statics &&
           cb_exported_game_load(&machine->game, cb_bundle_start, cb_bundle_end);
}

void cb_machine_unload(cb_machine *machine)
{
    drop_run(machine);
    cb_exported_game_free(&machine->game);
    free(machine->fresh_statics);
    *machine = (cb_machine){0};
}

bool cb_machine_begin(cb_machine *machine, cb_beginning beginning, cb_script script,
                      cb_problem *problem)
{
    drop_run(machine);
    machine->beginning = beginning;
    machine->play = (cb_play){script, .reached = -1};
    machine->frames = 0;
    machine->game.setup.seed = beginning.seed;
    machine->game.setup.clock_origin = beginning.clock_origin;
    machine->is_open = cb_phone_open(&machine->game.setup, problem);
    machine->play.has_ended =
        !machine->is_open ||
        !cb_exported_put_stores(beginning.stores, beginning.stores_size, problem);
    return !machine->play.has_ended;
}

int64_t cb_machine_time(int64_t frames)
{
    return frames * 1000 / CB_CORE_FPS - 1;
}
