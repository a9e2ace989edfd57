#include "desktop/replay/reel.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "desktop/cli/plan.h"
#include "desktop/project/builder.h"
#include "desktop/saves/identity.h"

static bool merge(cb_plugin *plugin, const cb_properties *overrides, cb_problem *problem)
{
    return cb_properties_merge(&plugin->properties, overrides) ||
           cb_refuse(problem, "--property: more than %d properties", CB_MAX_PROPERTIES);
}

static void use_plugin(cb_reel *reel, cb_plugin plugin, int library)
{
    cb_plugin_close(&reel->plugin);
    if (reel->library)
        close(reel->library);
    reel->plugin = plugin;
    reel->library = library;
}

bool cb_reel_build(cb_reel *reel, const char *path, const cb_options *options, char **messages,
                   cb_problem *problem)
{
    cb_plugin built = {0};
    int library = -1;
    if ((cb_project_has_sources(path)
             ? cb_project_build(&built, path, options->is_sanitized, messages, problem)
             : cb_plugin_describe(&built, path, problem)) &&
        ((built.identity = cb_identity_of(&built)) || cb_refuse(problem, "out of memory")) &&
        merge(&built, &options->properties, problem) &&
        (library = open(built.library_path, O_RDONLY | O_CLOEXEC)) < 0)
        cb_refuse(problem, "%s: cannot be loaded: %s", built.library_path, strerror(errno));
    if (library >= 0)
        use_plugin(reel, built, library);
    else
        cb_plugin_close(&built);
    return library >= 0;
}

bool cb_reel_read_input(cb_reel *reel, const cb_options *options, cb_problem *problem)
{
    const cb_recording *input = &reel->recording;
    if (options->input && !cb_recording_load(&reel->recording, options->input, false, problem))
        return false;
    if (input->has_header && strcmp(input->midlet_id, reel->plugin.id) != 0)
        cb_log("warning: %s was recorded with %s", options->input, input->midlet_id);
    reel->has_stores = reel->spares_real_stores = input->has_header;
    return merge(&reel->plugin, &input->properties, problem) &&
           merge(&reel->plugin, &options->properties, problem);
}

void cb_reel_plan(cb_reel *reel, const cb_options *options, const cb_device *device)
{
    cb_phone_setup *setup = &reel->setup;
    *setup = cb_plan(options, device);
    cb_recording_apply(&reel->recording, setup);
    reel->time_limit = options->time;
    setup->tick_limit = options->input && options->ticks == CB_NO_LIMIT ? reel->recording.tick_limit
                                                                        : options->ticks;
    setup->has_tick_limit = setup->tick_limit != CB_NO_LIMIT;
    if (options->device || options->screen_width)
        setup->device = *device;
    if (options->has_seed)
        setup->seed = options->seed;
    if (options->fps)
        setup->fps = options->fps;
    if (options->font_file)
        setup->font_file = options->font_file;
}

void cb_reel_use_position(cb_reel *reel, cb_recording *position)
{
    cb_recording_free(&reel->recording);
    cb_script_free(&reel->history);
    for (int i = 0; i < position->script.count; i++)
        if (position->script.events[i].kind != CB_INPUT_QUIT)
            cb_script_add(&reel->history, position->script.events[i]);
    position->script.count = 0;
    reel->recording = *position;
    *position = (cb_recording){0};
    cb_recording_apply(&reel->recording, &reel->setup);
    cb_properties_merge(&reel->plugin.properties, &reel->recording.properties);
    reel->has_stores = reel->spares_real_stores = true;
}

void cb_reel_free(cb_reel *reel)
{
    use_plugin(reel, (cb_plugin){0}, 0);
    cb_recording_free(&reel->recording);
    cb_script_free(&reel->history);
}
