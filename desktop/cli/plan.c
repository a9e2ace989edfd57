#include "desktop/cli/plan.h"

#include <time.h>

#include "api/lcdui/display/picture.h"
#include "base/exit_code.h"
#include "core/clock.h"
#include "desktop/cli/commands.h"
#include "desktop/devices/profiles.h"
#include "desktop/inspector/place.h"
#include "formats/paths.h"
#include "frontends/headless/headless.h"
#include "frontends/sdl/window.h"
#include "frontends/signals.h"

/* A property, from --property or else the descriptor. NULL if it is absent or empty. */
static const char *wish(const cb_options *options, const cb_plugin *plugin, const char *key)
{
    const char *value = cb_properties_get(&options->properties, key);
    if (!value)
        value = cb_properties_get(&plugin->properties, key);
    return value && *value ? value : NULL;
}

bool cb_plan_device(const cb_options *options, const cb_plugin *plugin, cb_device *device,
                    cb_problem *problem)
{
    const char *preferred = wish(options, plugin, CB_DEVICE_PROPERTY);
    const char *size = wish(options, plugin, CB_SCREEN_PROPERTY);
    int width = options->screen_width, height = options->screen_height;
    if (size && !width && !options->device &&
        !cb_parse_size(size, CB_SCREEN_MIN, CB_SCREEN_MAX, &width, &height))
        return cb_refuse(problem,
                         "%s.jad: %s is '%.40s': expected WIDTHxHEIGHT, each from %d to %d",
                         plugin->id, CB_SCREEN_PROPERTY, size, CB_SCREEN_MIN, CB_SCREEN_MAX);
    cb_problem cause;
    *device =
        cb_device_generic(width ? width : CB_DEFAULT_WIDTH, width ? height : CB_DEFAULT_HEIGHT);
    if (options->device) {
        if (!cb_profile_load(options->device, device, &cause))
            return cb_refuse(problem, "--device %s", cause.text);
    } else if (preferred && !cb_profile_load_known(preferred, device, &cause)) {
        return cb_refuse(problem, "%s.jad: %s: %s", plugin->id, CB_DEVICE_PROPERTY, cause.text);
    }
    if (width) {
        device->width = width;
        device->height = device->full_height = height;
    }
    return true;
}

cb_phone_setup cb_plan(const cb_options *options, const cb_device *device)
{
    static char users_data[CB_PATH_SIZE];
    cb_phone_setup plan = {
        .device = *device,
        .seed = options->seed,
        .clock_origin = CB_FIXED_ORIGIN,
        .has_clock_origin = true,
        .fps = options->fps,
        .font_file = options->font_file,
        .allows_chinese_font = true,
        .data_folder = options->data_folder,
        .is_strict = options->is_strict,
    };
    if (options->is_headless)
        return plan;

    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    plan.clock_origin = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
    plan.allows_system_fonts = true;
    if (!options->has_seed)
        plan.seed = plan.clock_origin;
    if (!plan.data_folder && cb_user_folder(users_data, "XDG_DATA_HOME", ".local/share"))
        plan.data_folder = users_data;
    return plan;
}

typedef struct {
    cb_output_paths outputs;
    int (*play)(const cb_frontend *frontend, void *context);
    void *context;
} play_request;

/* The outputs are opened last, so that a run which gets no window has touched no file. */
static int open_outputs_and_play(const cb_frontend *frontend, void *context)
{
    const play_request *request = context;
    cb_problem problem;
    return cb_outputs_open(request->outputs, &problem) ? request->play(frontend, request->context)
                                                       : cb_report_bad_input(&problem);
}

int cb_plan_carry_out(const cb_options *options, const cb_device *device,
                      int (*play)(const cb_frontend *frontend, void *context), void *context)
{
    const cb_window_options window = {
        .picture_width = device->width,
        .picture_height = cb_picture_height(device),
        .scale = options->scale,
        .speed = options->speed,
        .is_launcher = options->argument_count == 0,
    };
    play_request request = {options->outputs, play, context};
    cb_place.is_inspecting = options->is_inspecting;
    cb_signals_install();
    const int exit_code = options->is_headless
                              ? open_outputs_and_play(&cb_headless, &request)
                              : cb_window_run(window, open_outputs_and_play, &request);
    return cb_outputs_close() || exit_code != CB_EXIT_OK ? exit_code : CB_EXIT_MIDLET_FAILED;
}

int cb_report_bad_input(const cb_problem *problem)
{
    cb_log("%s", problem->text);
    return CB_EXIT_BAD_INPUT;
}
