/*
 * setjmp and longjmp without JavaScript, whose frames are slow and fill the browser's stack.
 *
 * In a function that has a setjmp, clang sends each call through a helper, and afterwards asks
 * whether a jump has come, and to where. Here a jump unwinds the stack as far as the nearest
 * helper, which frontends/web/invokes.awk writes. The functions' names and parameters are clang's.
 */
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "platform/asyncify_web.h"

#pragma GCC diagnostic ignored "-Wmissing-prototypes"

/* What a jmp_buf holds. clang finds it by its first word. */
typedef struct landing {
    struct landing *self;
    void *call; /* a block that is allocated for each call of the function with the setjmp */
    uint32_t label;
    void *stack_pointer;
} landing;

_Static_assert(sizeof(landing) <= sizeof(jmp_buf), "a landing fits in a jmp_buf");

bool cb_is_jumping;
static uint32_t second_result;

void setThrew(landing *place, int value);

void setTempRet0(uint32_t value)
{
    second_result = value;
}

uint32_t getTempRet0(void)
{
    return second_result;
}

void *saveSetjmp(landing *place, uint32_t label, void *call, uint32_t size)
{
    *place = (landing){place, call, label, stackSave()};
    second_result = size;
    return call;
}

/* 0 sends the jump on to an outer function. */
uint32_t testSetjmp(const landing *place, const void *call, uint32_t size)
{
    (void)size;
    if (place->call != call)
        return 0;
    stackRestore(place->stack_pointer);
    return place->label;
}

void emscripten_longjmp(landing *place, int value)
{
    static char *waste; /* for variables that will never be rewound */
    static cb_asyncify_room room;
    if (!waste && !(waste = malloc(CB_ASYNCIFY_ROOM_BYTES)))
        abort();
    room = (cb_asyncify_room){waste, waste + CB_ASYNCIFY_ROOM_BYTES};
    setThrew(place, value ? value : 1);
    cb_is_jumping = true;
    cb_start_unwind(&room);
}
