#include "core/fixed_step.h"

#include <string.h>

#include "core/error.h"
#include "core/exception.h"
#include "core/lifecycle.h"
#include "core/observer.h"
#include "core/reset.h"
#include "core/scheduler.h"

static struct {
    midp_runnable step; /* NULL while stopped */
    void *self;
    int period;
    bool is_fresh; /* started, and yet to take its first step */
    bool in_step;
    int64_t beat; /* when the latest step began, or the midlet was resumed if that is later */
    int64_t steps_taken;
} loop;

static void take_step(void *context);
static cb_alarm step_alarm = {.ring = take_step};

void cb_fixed_step_reset(void)
{
    memset(&loop, 0, sizeof loop);
}

static bool may_step(void)
{
    return loop.step && !loop.in_step && cb_lifecycle_in_foreground();
}

static void schedule_step(int64_t time)
{
    cb_alarm_set(&step_alarm, may_step() ? time : CB_NEVER, CB_PHASE_WORK);
}

static void take_step(void *context)
{
    (void)context;
    CB_SEE(CB_SAW_STEP_DUE, .numbers = {loop.steps_taken + 1});
    if (!may_step())
        return;
    loop.beat = cb_clock_now();
    loop.steps_taken++;
    CB_SEE_CALL(CB_SAW_STEP, .numbers = {loop.steps_taken});

    loop.in_step = true;
    cb_run_callback(loop.step, loop.self);
    loop.in_step = false;
    loop.is_fresh = false;

    /* From the start of this step, so a step that waits for part of its period causes no drift. */
    schedule_step(loop.beat + loop.period);
    CB_SEE(CB_SAW_STEP_END, .numbers = {loop.steps_taken});
}

static void schedule_first_step(void)
{
    loop.beat = cb_clock_now();
    schedule_step(cb_clock_after(loop.is_fresh ? 0 : loop.period));
}

midp_status midp_game_thread_start(int period_ms, midp_runnable step, void *self)
{
    if (!step)
        return CB_FAIL(MIDP_NULL_POINTER_EXCEPTION, "step is NULL");
    if (period_ms < 1)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the period is %d ms", period_ms);
    loop.step = step;
    loop.self = self;
    loop.period = period_ms;
    loop.is_fresh = true;
    cb_lifecycle_observe(schedule_first_step);
    schedule_first_step();
    return MIDP_OK;
}

void midp_game_thread_stop(void)
{
    loop.step = NULL;
    cb_alarm_cancel(&step_alarm);
}

int cb_fixed_step_period(void)
{
    return loop.step ? loop.period : 0;
}
