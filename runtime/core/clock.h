/* The game clock. It stands still while midlet code runs, and only the host moves it. */
#ifndef CB_CORE_CLOCK_H
#define CB_CORE_CLOCK_H

#include <candybar/phone.h>

/* The wall time at which a headless run starts: 2004-01-01 12:00 UTC. */
#define CB_FIXED_ORIGIN INT64_C(1072958400000)

/* Only clock.c changes it. It is here so that a loop which spins on the clock makes no call. */
extern __attribute__((visibility("hidden"))) int64_t cb_clock_time;

/* Milliseconds since the run began. */
static inline int64_t cb_clock_now(void)
{
    return cb_clock_time;
}

/* The game time `delay` from now, which must not be negative; CB_NEVER if that is out of reach. */
int64_t cb_clock_after(int64_t delay);

/* Java's currentTimeMillis: the origin plus the game time. */
int64_t cb_clock_wall_time(void);

/* Sets the wall time at which the game time is 0. */
void cb_clock_set_origin(int64_t wall_time);

/* For the phone, between two instants. */
void cb_clock_advance_to(int64_t time);

#endif
