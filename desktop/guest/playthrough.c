#include "desktop/guest/playthrough.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/cldc/random.h"
#include "api/lcdui/display/keypad.h"
#include "api/lcdui/display/painter.h"
#include "api/lcdui/display/picture.h"
#include "api/lcdui/font/font_fallback.h"
#include "api/media/mixer.h"
#include "api/rms/storage.h"
#include "core/fixed_step.h"
#include "core/lifecycle.h"
#include "core/observer.h"
#include "core/reset.h"
#include "core/resources.h"
#include "core/scheduler.h"
#include "frontends/outputs.h"
#include "frontends/signals.h"
#include "frontends/watchdog.h"
#include "phone/trace.h"

static struct {
    const cb_playthrough *plan;
    int next_line;
    cb_script live; /* input that is stamped, and waits for its time */
    int next_live;
    int64_t pictures;
    bool has_kept_back_a_step;
    cb_phone_status status;
} run;

static void play_line(void *context);
static void play_live(void *context);
static void stop(void *context);
static void destroy(void *context);
static cb_alarm script_alarm = {.ring = play_line};
static cb_alarm live_alarm = {.ring = play_live};
static cb_alarm stop_alarm = {.ring = stop};
static cb_alarm destroy_alarm = {.ring = destroy};

static void stop(void *context)
{
    (void)context;
    if (run.plan->overseer.stopping)
        run.plan->overseer.stopping();
    /* An alarm of its own, so that a paint which waits cannot put the end off. */
    cb_alarm_set(&destroy_alarm, cb_clock_now(), CB_PHASE_SYSTEM);
    cb_painter_finish();
}

static void destroy(void *context)
{
    (void)context;
    cb_painter_show_last();
    cb_lifecycle_destroy();
}

static void stop_after_this_instant(void)
{
    cb_alarm_set(&stop_alarm, cb_clock_now(), CB_PHASE_END);
}

static void apply(const cb_input *input)
{
    if (run.plan->overseer.take_input && run.plan->overseer.take_input(input))
        return;
    switch (input->kind) {
    case CB_INPUT_PRESS:
        cb_keypad_press(input->key);
        break;
    case CB_INPUT_RELEASE:
        cb_keypad_release(input->key);
        break;
    case CB_INPUT_POINTER_DOWN:
    case CB_INPUT_POINTER_DRAG:
    case CB_INPUT_POINTER_UP:
        cb_keypad_point((cb_touch)(input->kind - CB_INPUT_POINTER_DOWN), input->x, input->y);
        break;
    case CB_INPUT_COMMAND:
        cb_keypad_choose_command(input->text);
        break;
    case CB_INPUT_TYPE:
        cb_keypad_type(input->text);
        break;
    case CB_INPUT_PAUSE:
        cb_lifecycle_pause();
        break;
    case CB_INPUT_RESUME:
        cb_lifecycle_resume();
        break;
    case CB_INPUT_DESTROY:
        cb_lifecycle_ask_to_destroy();
        break;
    case CB_INPUT_QUIT:
        stop_after_this_instant();
        break;
    default:
        break;
    }
}

static void schedule_line(void)
{
    const cb_script *script = run.plan->script;
    if (script && run.next_line < script->count)
        cb_alarm_set(&script_alarm, script->events[run.next_line].time, CB_PHASE_INPUT);
}

static void play_line(void *context)
{
    (void)context;
    apply(&run.plan->script->events[run.next_line++]);
    schedule_line();
}

static void schedule_live(void)
{
    if (run.next_live < run.live.count) {
        cb_alarm_set(&live_alarm, run.live.events[run.next_live].time, CB_PHASE_INPUT);
    } else {
        cb_script_free(&run.live);
        run.next_live = 0;
    }
}

static void play_live(void *context)
{
    (void)context;
    apply(&run.live.events[run.next_live++]);
    schedule_live();
}

static bool is_hidden(void)
{
    return run.plan->overseer.is_hidden && run.plan->overseer.is_hidden();
}

void cb_playthrough_count_picture(void)
{
    if (!cb_fixed_step_period() && ++run.pictures == run.plan->tick_limit)
        stop_after_this_instant();
}

bool cb_playthrough_counts_pictures(void)
{
    return run.plan->tick_limit != CB_NO_LIMIT;
}

void cb_playthrough_show_picture(void)
{
    const bool is_wanted = cb_outputs_want_pictures() || cb_trace_is_on();
    const cb_surface *picture = is_wanted ? cb_picture_compose() : NULL;
    if (picture && cb_trace_is_on())
        cb_trace("frame %016" PRIx64, cb_picture_hash(picture));
    if (picture)
        cb_outputs_picture(picture);
}

static void take_picture(void)
{
    if (run.plan->overseer.note_picture)
        run.plan->overseer.note_picture();
    if (is_hidden())
        return;
    cb_playthrough_show_picture();
    cb_playthrough_count_picture();
}

static void see(const cb_sight *sight)
{
    if (sight->kind == CB_SAW_PICTURE) {
        take_picture();
    } else if (sight->kind == CB_SAW_STEP_DUE) {
        if (run.plan->tick_limit != CB_NO_LIMIT && sight->numbers[0] > run.plan->tick_limit) {
            midp_game_thread_stop();
            run.has_kept_back_a_step = true;
        }
    } else if (sight->kind != CB_SAW_STEP_END) {
        cb_watchdog_note(sight->text);
    } else if (sight->numbers[0] == run.plan->tick_limit) {
        stop_after_this_instant();
    }
}

static void pace_headless(int64_t due)
{
    /* A destroyApp that is waiting has its own time limit. */
    if (cb_lifecycle_state() != CB_DESTROYED && (cb_agenda_is_idle() || cb_signals_want_quit()))
        stop_after_this_instant();
    else
        cb_clock_advance_to(due);
}

static void pace_frontend(int64_t due)
{
    run.status.is_paused = cb_lifecycle_state() == CB_PAUSED;
    run.status.wants_text = cb_keypad_wants_text();
    run.status.effects = cb_effects_now();
    if (!is_hidden())
        cb_outputs_status(&run.status);

    /* While something sounds, the clock also stops between alarms to feed the sound card. */
    cb_mixer_catch_up();
    const int64_t until = cb_mixer_next_due() < due ? cb_mixer_next_due() : due;
    cb_input input = {0};
    if (run.plan->frontend->wait(cb_clock_now(), until, &input))
        cb_clock_advance_to(until);
    else if (input.kind != CB_INPUT_NONE && cb_script_add(&run.live, input))
        schedule_live();
}

static bool set_up(const cb_playthrough *plan)
{
    cb_problem problem;
    if (plan->font_file && !cb_font_use_file(plan->font_file, &problem)) {
        cb_log("--font %s", problem.text);
        return false;
    }
    cb_device_use(&plan->device);
    cb_clock_set_origin(plan->clock_origin);
    cb_random_use_seed(plan->seed);
    cb_properties_use(&plan->plugin->properties);
    if (plan->plugin->resource_folder)
        cb_resources_use_folder(plan->plugin->resource_folder);
    cb_rms_use_folder(plan->data_folder, plan->plugin->id);
    if (plan->allows_system_fonts)
        cb_font_allow_system_fonts();
    if (plan->is_strict)
        cb_errors_set_strict(cb_scheduler_abort);

    snprintf(run.status.title, sizeof run.status.title, "%s", cb_plugin_name(plan->plugin));
    cb_painter_set_rate(plan->fps);
    cb_observe(see, CB_SIGHT(CB_SAW_PICTURE) | CB_SIGHT(CB_SAW_STEP_DUE) |
                        CB_SIGHT(CB_SAW_STEP_END) | CB_SIGHT(CB_SAW_TURN) |
                        CB_SIGHT(CB_SAW_ACTIVITY));
    cb_outputs_attach(plan->frontend);
    if (cb_outputs_want_sound() && !plan->overseer.handles_sound)
        cb_mixer_listen(cb_outputs_sound);
    if (plan->frontend)
        plan->frontend->set_time(0);

    if (plan->time_limit != CB_NO_LIMIT)
        cb_alarm_set(&stop_alarm, plan->time_limit, CB_PHASE_END);
    if (plan->tick_limit == 0)
        stop_after_this_instant();
    schedule_line();
    if (plan->overseer.begin && !plan->overseer.begin(&problem)) {
        cb_log("%s", problem.text);
        return false;
    }
    cb_lifecycle_launch(plan->plugin->definition);
    return true;
}

int cb_play(const cb_playthrough *playthrough)
{
    int exit_code = CB_EXIT_BAD_INPUT;
    run.plan = playthrough;
    if (set_up(playthrough)) {
        cb_watchdog_start();
        while (cb_scheduler_run_instant() && !cb_scheduler_is_finished())
            (playthrough->frontend ? pace_frontend : pace_headless)(cb_agenda_next_time());
        exit_code = cb_scheduler_exit_code();
        cb_mixer_catch_up();
        if (playthrough->overseer.end)
            playthrough->overseer.end();
        cb_outputs_finish_run();
    }
    cb_reset_runtime();
    cb_script_free(&run.live);
    memset(&run, 0, sizeof run);
    return exit_code;
}

bool cb_playthrough_has_kept_back_a_step(void)
{
    return run.has_kept_back_a_step;
}
