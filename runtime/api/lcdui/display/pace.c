#include "api/lcdui/display/pace.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/device.h"
#include "core/reset.h"
#include "core/scheduler.h"

/* Any game shows two or three pictures in a row now and then. */
enum { FREE_PICTURES = 3, FREE_REQUESTS = 8, LONGEST_TRIAL_GAP = 64 };

static struct {
    int period;
    int64_t picture_time, paint_duration;
    int hurried_pictures; /* in a row */
    int64_t earliest;     /* for the picture that has been asked for */
    const char *asker;    /* the activity that first asked for it; NULL if none has */
    int64_t request_time; /* of that one's latest request */
    int requests;         /* for the whole screen, by threads */
    bool never_yields;
} pace;

void cb_pace_reset(void)
{
    memset(&pace, 0, sizeof pace);
}

bool cb_pace_use(const char *wish, cb_problem *problem)
{
    if (!wish || !*wish || strcasecmp(wish, "none") == 0)
        return true;
    char *end = NULL;
    const long rate = strcasecmp(wish, "handset") == 0 ? cb_device_pace(cb_device_current())
                                                       : strtol(wish, &end, 10);
    if ((end && *end) || rate < 1 || rate > CB_FASTEST_PACE)
        return cb_refuse(problem, "%s is '%.40s': expected handset, none, or 1 to %d",
                         CB_PACE_PROPERTY, wish, CB_FASTEST_PACE);
    pace.period = (int)((1000 + rate - 1) / rate);
    return true;
}

int cb_pace_period(void)
{
    return pace.period;
}

void cb_pace_note_picture(int64_t paint_duration)
{
    pace.picture_time = cb_clock_now();
    pace.paint_duration = paint_duration;
    pace.asker = NULL;
}

/*
 * A loop that sleeps for what is left of its own frame finds nothing left while it is held back,
 * and would never rest again. So one that reads the clock gets a quick frame now and then, as a
 * trial: at hurried picture 4, 8, 16 and so on, and then after each LONGEST_TRIAL_GAP.
 */
static bool is_due_a_trial(cb_worker *asker)
{
    const int count = pace.hurried_pictures;
    const bool has_read_clock = asker->has_read_clock;
    asker->has_read_clock = false;
    return has_read_clock && ((count & (count - 1)) == 0 || count % LONGEST_TRIAL_GAP == 0);
}

static void note_rest(void)
{
    pace.hurried_pictures = 0;
    pace.earliest = 0;
    pace.never_yields = false;
}

int64_t cb_pace_note_request(void)
{
    if (!pace.period)
        return 0;
    cb_worker *asker = cb_scheduler_current();
    const char *activity = asker->activity ? asker->activity : "";
    const int64_t now = cb_clock_now();
    if (!pace.asker) {
        pace.asker = activity;
        pace.requests = 0;
        pace.hurried_pictures = pace.hurried_pictures % (1 << 30) + 1;
        const bool is_held = !is_due_a_trial(asker) && pace.hurried_pictures > FREE_PICTURES;
        pace.earliest = is_held ? pace.picture_time + pace.period : 0;
        if (now - pace.picture_time + pace.paint_duration > CB_LONGEST_NAP)
            note_rest();
    } else if (activity != pace.asker) {
        return pace.earliest;
    } else if (now - pace.request_time > CB_LONGEST_NAP) {
        note_rest();
    }
    pace.request_time = now;
    return pace.earliest;
}

void cb_pace_hold_caller(int64_t time, bool wants_whole_screen)
{
    cb_worker *asker = cb_scheduler_current();
    if (!pace.period || !asker->thread)
        return;
    /* Within an instant threads run before the paint, so this one goes on in the next. */
    asker->busy_until = (time > cb_clock_now() ? time : cb_clock_now()) + 1;
    pace.never_yields |= wants_whole_screen && ++pace.requests > FREE_REQUESTS;
    if (pace.never_yields && wants_whole_screen)
        cb_scheduler_wait((cb_wait){.waits_for = "the next picture", .until = asker->busy_until});
}
