#include "desktop/replay/reel.h"

#include <stdlib.h>

#include "desktop/cli/plan.h"

bool cb_reel_read_input(cb_reel *reel, const char *midlet_id, cb_problem *problem)
{
    const char *path = reel->options->input;
    const cb_recording *input = &reel->recording;
    if (path && !cb_recording_load(&reel->recording, path, false, problem))
        return false;
    if (input->has_header && strcmp(input->midlet_id, midlet_id) != 0)
        cb_log("warning: %s was recorded with %s", path, input->midlet_id);
    reel->has_stores = reel->spares_real_stores = input->has_header;
    return true;
}

void cb_reel_plan(cb_reel *reel, const cb_device *device)
{
    const cb_options *options = reel->options;
    cb_phone_setup *setup = &reel->setup;
    *setup = cb_plan(options, device);
    cb_recording_apply(&reel->recording, setup);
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

cb_reel *cb_reel_from_position(const cb_reel *present, cb_recording *position)
{
    cb_reel *reel = calloc(1, sizeof *reel);
    if (!reel)
        return NULL;
    for (int i = 0; i < position->script.count; i++)
        if (position->script.events[i].kind != CB_INPUT_QUIT)
            cb_script_add(&reel->history, position->script.events[i]);
    position->script.count = 0;
    reel->recording = *position;
    *position = (cb_recording){0};
    reel->options = present->options;
    reel->setup = present->setup;
    cb_recording_apply(&reel->recording, &reel->setup);
    reel->has_stores = reel->spares_real_stores = true;
    return reel;
}

void cb_reel_free(cb_reel *reel)
{
    if (!reel)
        return;
    cb_recording_free(&reel->recording);
    cb_script_free(&reel->history);
    free(reel);
}
