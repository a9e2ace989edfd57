#include <candybar/phone.h>

#include "api/cldc/encoding.h"
#include "api/cldc/random.h"
#include "api/lcdui/display/effects.h"
#include "api/lcdui/display/keypad.h"
#include "api/lcdui/display/pace.h"
#include "api/lcdui/display/painter.h"
#include "api/lcdui/display/picture.h"
#include "api/lcdui/font/font_fallback.h"
#include "api/media/mixer.h"
#include "api/rms/storage.h"
#include "core/fixed_step.h"
#include "core/lifecycle.h"
#include "core/observer.h"
#include "core/properties.h"
#include "core/reset.h"
#include "core/resources.h"
#include "core/scheduler.h"
#include "phone/inputs.h"

static struct {
    cb_phone_setup setup;
    cb_phone_news news;
    int64_t pictures, picture_time, previous_picture_time, pictures_wanted_from;
    bool has_kept_back_a_step;
} phone;

static void tell_host(cb_phone_news news)
{
    phone.news = news;
    cb_scheduler_interrupt();
}

static void destroy(void *context)
{
    (void)context;
    cb_painter_show_last();
    cb_lifecycle_destroy();
}

static void quit(void *context)
{
    /* An alarm of its own, so that a paint which waits cannot put the end off. */
    static cb_alarm destroy_alarm = {.ring = destroy};
    (void)context;
    tell_host(CB_PHONE_QUITTING);
    cb_alarm_set(&destroy_alarm, cb_clock_now(), CB_PHASE_SYSTEM);
    cb_painter_finish();
}

static void quit_at(int64_t time)
{
    static cb_alarm quit_alarm = {.ring = quit};
    if (!quit_alarm.is_set || time < quit_alarm.time)
        cb_alarm_set(&quit_alarm, time, CB_PHASE_END);
}

static void see_picture(const cb_sight *sight)
{
    (void)sight;
    phone.previous_picture_time = phone.picture_time;
    phone.picture_time = cb_clock_now();
    if (phone.picture_time >= phone.pictures_wanted_from)
        tell_host(CB_PHONE_PICTURE);
}

static void count_ticks(const cb_sight *sight)
{
    const int64_t limit = phone.setup.tick_limit;
    if (sight->kind == CB_SAW_STEP_DUE && sight->numbers[0] > limit) {
        midp_game_thread_stop();
        phone.has_kept_back_a_step = true;
    }
    if ((sight->kind == CB_SAW_STEP_END && sight->numbers[0] == limit) ||
        (sight->kind == CB_SAW_PICTURE && !cb_fixed_step_period() && ++phone.pictures == limit))
        quit_at(cb_clock_now());
}

/* A width of 0 stands for the default handset. */
static bool has_usable_screen(const cb_device *device)
{
    return device->width == 0 || (cb_min(device->width, device->height) >= CB_SCREEN_MIN &&
                                  cb_max(device->width, device->full_height) <= CB_SCREEN_MAX &&
                                  device->height <= device->full_height);
}

/* The part of a setup that may be refused. */
static bool use_choices(const cb_phone_setup *setup, cb_problem *problem)
{
    const char *encoding = cb_properties_get(&setup->properties, CB_ENCODING_PROPERTY);
    cb_problem cause;
    if (!setup->midlet)
        return cb_refuse(problem, "the setup has no midlet");
    if (!has_usable_screen(&setup->device))
        return cb_refuse(problem,
                         "each side of the handset's screen must be from %d to %d, and "
                         "full_height no less than height",
                         CB_SCREEN_MIN, CB_SCREEN_MAX);
    if (setup->font_file && !cb_font_use_file(setup->font_file, &cause))
        return cb_refuse(problem, "--font %s", cause.text);
    if (encoding && *encoding && !cb_encoding_named(encoding, &(cb_encoding){0}, &cause))
        return cb_refuse(problem, "%s: %s", CB_ENCODING_PROPERTY, cause.text);
    cb_device_use(&setup->device);
    return cb_pace_use(cb_properties_get(&setup->properties, CB_PACE_PROPERTY), problem);
}

bool cb_phone_open(const cb_phone_setup *setup, cb_problem *problem)
{
    if (!use_choices(setup, problem)) {
        cb_reset_runtime();
        return false;
    }
    phone.setup = *setup;
    cb_clock_set_origin(setup->has_clock_origin ? setup->clock_origin : CB_FIXED_ORIGIN);
    cb_random_use_seed(setup->seed);
    cb_properties_use(&phone.setup.properties);
    cb_resources_use(setup->resources, setup->resource_folder);
    cb_rms_use_folder(setup->data_folder, setup->save_name);
    cb_rms_set_owner(setup->save_owner);
    cb_painter_set_rate(setup->fps);
    if (setup->allows_system_fonts)
        cb_font_allow_system_fonts();
    else if (setup->allows_chinese_font)
        cb_font_allow_chinese_font();
    if (setup->is_strict)
        cb_errors_set_strict(cb_scheduler_abort);

    cb_observe(see_picture, CB_SIGHT(CB_SAW_PICTURE));
    if (setup->has_tick_limit)
        cb_observe(count_ticks, CB_SIGHT(CB_SAW_STEP_DUE) | CB_SIGHT(CB_SAW_STEP_END) |
                                    CB_SIGHT(CB_SAW_PICTURE));
    if (setup->has_tick_limit && setup->tick_limit == 0)
        quit_at(0);
    cb_lifecycle_launch(setup->midlet);
    return true;
}

bool cb_phone_give(const cb_input *input)
{
    if (input->kind == CB_INPUT_QUIT)
        quit_at(input->time);
    const bool is_no_key = input->kind <= CB_INPUT_RELEASE && (unsigned)input->key >= CB_KEY_COUNT;
    return input->kind == CB_INPUT_QUIT || is_no_key || cb_inputs_add(input);
}

cb_phone_news cb_phone_run_until(int64_t time)
{
    for (;;) {
        if (!cb_scheduler_run_instant())
            return phone.news;
        const int64_t next = cb_min(cb_agenda_next_time(), time);
        if (cb_scheduler_is_finished() || next <= cb_clock_now() || next == CB_NEVER)
            break;
        cb_clock_advance_to(next);
    }
    cb_mixer_catch_up();
    return cb_scheduler_is_finished() ? CB_PHONE_ENDED : CB_PHONE_ARRIVED;
}

void cb_phone_want_pictures_from(int64_t time)
{
    phone.pictures_wanted_from = time;
}

const cb_surface *cb_phone_picture(void)
{
    return cb_picture_compose();
}

void cb_phone_send_sound(cb_sound_sink sink)
{
    cb_mixer_listen(sink);
}

cb_phone_state cb_phone_look(void)
{
    return (cb_phone_state){
        .now = cb_clock_now(),
        .next_time = cb_min(cb_agenda_next_time(), cb_mixer_next_due()),
        .picture_time = phone.picture_time,
        .previous_picture_time = phone.previous_picture_time,
        .is_idle = cb_agenda_is_idle(),
        .is_paused = cb_lifecycle_state() == CB_PAUSED,
        .is_pausing = cb_lifecycle_is_pausing(),
        .wants_text = cb_keypad_wants_text(),
        .has_kept_back_a_step = phone.has_kept_back_a_step,
        .effects = cb_effects_now(),
    };
}

int cb_phone_close(void)
{
    const int exit_code = cb_scheduler_exit_code();
    cb_reset_runtime();
    memset(&phone, 0, sizeof phone);
    return exit_code;
}
