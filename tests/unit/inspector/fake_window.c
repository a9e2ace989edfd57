#include "fake_window.h"

#include <stdlib.h>

#include "core/clock.h"
#include "core/device.h"
#include "desktop/inspector/place.h"
#include "desktop/replay/sitting.h"
#include "formats/surface_copy.h"
#include "frontends/outputs.h"
#include "support.h"

enum { MOST_DEEDS = 512 };

fake_window seen;

static struct {
    cb_input deeds[MOST_DEEDS];
    void (*looks[MOST_DEEDS])(void);
    int count, next;
    int64_t time;
} user;

void user_does(int delay, cb_input input)
{
    assert_true(user.count < MOST_DEEDS);
    input.time = user.time += delay;
    user.deeds[user.count++] = input;
}

void user_uses(int delay, cb_tool tool)
{
    user_does(delay, (cb_input){.kind = CB_INPUT_TOOL, .tool = tool});
}

void user_taps(int delay, cb_key key)
{
    user_does(delay, (cb_input){.kind = CB_INPUT_PRESS, .key = key});
    user_does(20, (cb_input){.kind = CB_INPUT_RELEASE, .key = key});
}

void user_clicks(int x, int y)
{
    user_does(5, (cb_input){.kind = CB_INPUT_TOOL, .x = x, .y = y, .tool = CB_TOOL_CLICK});
}

void user_looks(void (*look)(void))
{
    user_does(5, (cb_input){.kind = CB_INPUT_NONE});
    user.looks[user.count - 1] = look;
}

static bool wait_for_user(int64_t now, int64_t due, cb_input *input)
{
    (void)now;
    for (; user.next < user.count && user.deeds[user.next].time <= due; user.next++) {
        if (!user.looks[user.next]) {
            *input = user.deeds[user.next++];
            return false;
        }
        user.looks[user.next]();
    }
    return true;
}

static void show_picture(const cb_surface *picture, int64_t now)
{
    cb_surface_copy(&seen.picture, picture);
    if (seen.frame_count < MOST_FRAMES)
        seen.frames[seen.frame_count++] = (fake_frame){now, cb_picture_hash(picture)};
}

static void show_aid(cb_aid aid, const cb_surface *surface)
{
    seen.is_shown[aid] = surface && cb_surface_copy(&seen.aids[aid], surface);
}

static void show_message(const char *text)
{
    snprintf(seen.message, sizeof seen.message, "%s", text);
}

static void forget_sitting(void)
{
    free(seen.trace);
    free(seen.picture.pixels);
    for (int aid = 0; aid < CB_AID_COUNT; aid++)
        free(seen.aids[aid].pixels);
    memset(&seen, 0, sizeof seen);
}

void play_sitting(fake_sitting sitting)
{
    static const cb_frontend frontend = {
        .wait = wait_for_user,
        .has_user = true,
        .show_picture = show_picture,
        .show_aid = show_aid,
        .show_message = show_message,
    };
    const cb_options options = {
        .has_seed = !sitting.input_path,
        .ticks = CB_NO_LIMIT,
        .time = CB_NO_LIMIT,
        .input = sitting.input_path,
        .record = sitting.record_path,
        .data_folder = sitting.data_folder ? sitting.data_folder : test_folder(),
    };
    char trace_path[CB_PATH_SIZE];
    cb_path_format(trace_path, "%s/trace", test_folder());
    if (!sitting.input_path)
        user_does(1, (cb_input){.kind = CB_INPUT_QUIT});
    forget_sitting();
    cb_place =
        (cb_panel_place){sitting.opens_inspector, CB_FIRST_PANEL_WIDTH, CB_FIRST_PANEL_HEIGHT};

    cb_timeline timeline = {.options = &options};
    cb_take *take = &timeline.transport.take;
    cb_problem problem;
    if (sitting.midlet) {
        take->plugin = calloc(1, sizeof *take->plugin);
        take->plugin->id = strdup("built-in");
        take->plugin->definition = sitting.midlet;
        take->reel = calloc(1, sizeof *take->reel);
        take->reel->options = &options;
    } else if (!cb_timeline_load(&timeline, sitting.path, &options, &problem)) {
        fail_msg("%s", problem.text);
    }
    cb_reel_plan(take->reel, cb_device_current());
    if (!sitting.input_path)
        take->reel->setup.clock_origin = CB_FIXED_ORIGIN;
    if (!cb_timeline_open(&timeline, (cb_lodging){0}, &problem) ||
        (options.record && !cb_timeline_record_to(&timeline, options.record, &problem)) ||
        !cb_outputs_open((cb_output_paths){.trace = trace_path}, &problem))
        fail_msg("%s", problem.text);
    cb_sit(&timeline, &frontend);
    assert_int_equal(cb_timeline_close(&timeline), 0);
    assert_true(cb_outputs_close());
    size_t size;
    seen.trace = (char *)cb_read_file(trace_path, SIZE_MAX / 2, &size, &problem);
    memset(&user, 0, sizeof user);
}
