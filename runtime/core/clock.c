#include "core/clock.h"

#include "core/reset.h"

/* Far beyond any run, and far enough below INT64_MAX that times can be added. */
#define END_OF_TIME (INT64_C(1) << 53)

int64_t cb_clock_time;
static int64_t origin = CB_FIXED_ORIGIN;

void cb_clock_reset(void)
{
    cb_clock_time = 0;
    origin = CB_FIXED_ORIGIN;
}

int64_t cb_clock_after(int64_t delay)
{
    return delay < END_OF_TIME - cb_clock_time ? cb_clock_time + delay : CB_NEVER;
}

int64_t cb_clock_wall_time(void)
{
    return origin + cb_clock_time;
}

void cb_clock_set_origin(int64_t wall_time)
{
    origin = wall_time;
}

void cb_clock_advance_to(int64_t time)
{
    cb_clock_time = time;
}
