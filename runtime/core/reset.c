#include "core/reset.h"

#include <assert.h>

#include "core/error.h"
#include "core/object.h"

enum { MAX_RESETS = 64 };

static void (*resets[MAX_RESETS])(void);
static int reset_count;

void cb_on_reset(void (*reset)(void))
{
    for (int i = 0; i < reset_count; i++)
        if (resets[i] == reset)
            return;
    assert(reset_count < MAX_RESETS);
    resets[reset_count++] = reset;
}

void cb_reset_runtime(void)
{
    while (reset_count > 0)
        resets[--reset_count]();
    cb_objects_free_all();
    cb_errors_reset();
}
