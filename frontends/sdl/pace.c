#include "frontends/sdl/pace.h"

#include <math.h>

#include "base/geometry.h"

static double game_time_at(const cb_pace *pace, double real_time)
{
    return pace->game_origin + (real_time - pace->real_origin) * pace->speed;
}

double cb_pace_real_time(const cb_pace *pace, int64_t game_time)
{
    return pace->real_origin + ((double)game_time - pace->game_origin) / pace->speed;
}

int64_t cb_pace_stamp(const cb_pace *pace, double real_time, int64_t game_now)
{
    return cb_max((int64_t)floor(game_time_at(pace, real_time)), game_now) + 1;
}

void cb_pace_set_speed(cb_pace *pace, double real_now, double speed)
{
    *pace = (cb_pace){real_now, game_time_at(pace, real_now), speed};
}

void cb_pace_forgive_lag(cb_pace *pace, double real_now, int64_t due)
{
    if (real_now - cb_pace_real_time(pace, due) > CB_MOST_LAG_MS)
        *pace = (cb_pace){real_now, (double)due, pace->speed};
}
