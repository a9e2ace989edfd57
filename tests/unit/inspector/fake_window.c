#include "fake_window.h"

#include <stdlib.h>

#include "api/lcdui/display/picture.h"
#include "core/clock.h"
#include "formats/changes.h"
#include "frontends/outputs.h"
#include "support.h"

enum { MOST_DEEDS = 512 };

fake_window seen;

static struct {
    cb_input deeds[MOST_DEEDS];
    void (*looks[MOST_DEEDS])(void);
    int count, next;
    int64_t time;
    FILE *trace;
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

static void ignore_time(int64_t now)
{
    (void)now;
}

static void ignore_status(const cb_phone_status *status)
{
    (void)status;
}

static void show_picture(const cb_surface *picture, int64_t now)
{
    (void)now;
    cb_surface_copy(&seen.picture, picture);
    if (seen.frame_count < MOST_FRAMES)
        seen.frames[seen.frame_count++] = (fake_frame){cb_clock_now(), cb_picture_hash(picture)};
}

static void show_aid(cb_aid aid, const cb_surface *surface)
{
    seen.is_shown[aid] = surface && cb_surface_copy(&seen.aids[aid], surface);
}

static void show_trace(int64_t time, const char *event)
{
    fprintf(user.trace, "%lld %s\n", (long long)time, event);
}

static void show_message(const char *text)
{
    snprintf(seen.message, sizeof seen.message, "%s", text);
}

static void forget_session(void)
{
    free(seen.trace);
    free(seen.picture.pixels);
    for (int aid = 0; aid < CB_AID_COUNT; aid++)
        free(seen.aids[aid].pixels);
    memset(&seen, 0, sizeof seen);
}

void play_session(fake_session session)
{
    static const cb_frontend frontend = {
        .set_time = ignore_time,
        .wait = wait_for_user,
        .show_picture = show_picture,
        .show_aid = show_aid,
        .show_status = ignore_status,
        .show_trace = show_trace,
        .show_message = show_message,
    };
    cb_problem problem;
    cb_recording input = {0};
    cb_playthrough playthrough = {
        .plugin = session.plugin,
        .device = *cb_device_current(),
        .clock_origin = CB_FIXED_ORIGIN,
        .data_folder = session.data_folder,
        .tick_limit = CB_NO_LIMIT,
        .time_limit = CB_NO_LIMIT,
        .frontend = &frontend,
    };
    if (!session.input_path)
        user_does(1, (cb_input){.kind = CB_INPUT_QUIT});
    else if (!cb_recording_load(&input, session.input_path, false, &problem))
        fail_msg("%s", problem.text);
    cb_recording_apply(&input, &playthrough);

    size_t size;
    forget_session();
    user.trace = open_memstream(&seen.trace, &size);
    assert_true(cb_outputs_open((cb_output_paths){0}, &problem));
    const cb_timeline_options options = {session.plugin, &input, session.record_path,
                                         .opens_inspector = session.opens_inspector};
    assert_int_equal(cb_timeline_play(playthrough, options), 0);
    assert_true(cb_outputs_close());
    fclose(user.trace);
    cb_recording_free(&input);
    memset(&user, 0, sizeof user);
}
