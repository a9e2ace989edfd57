/* The host inside a page. phone_run.js is the other side. */
#include <stdio.h>
#include <stdlib.h>

#include "api/lcdui/display/picture.h"
#include "api/rms/snapshot.h"
#include "base/geometry.h"
#include "formats/surface_copy.h"
#include "frontends/exported/game.h"
#include "frontends/exported/play.h"

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) void page_##name
#define FOR_PAGE(name) __attribute__((export_name(#name))) web_##name
#pragma GCC diagnostic ignored "-Wmissing-prototypes" /* their callers are JavaScript */

FROM_PAGE(size)(int width, int height);
FROM_PAGE(picture)(const void *rgba);
FROM_PAGE(sound)(const int16_t *frames, int count);
FROM_PAGE(save)(const uint8_t *bytes, size_t size);
FROM_PAGE(trace)(double time, const char *event);
FROM_PAGE(state)(bool is_paused, bool wants_text, int vibration, int dimming, bool is_flashing);
FROM_PAGE(end)(int exit_code, const char *why);

static struct {
    cb_exported_game game;
    cb_play play;
    cb_surface shown; /* in the canvas's order of bytes */
    bool has_new_picture;
    cb_problem problem;
} web = {.play.reached = -1};

static void keep_picture(int64_t time, const cb_surface *picture)
{
    (void)time;
    cb_surface *shown = &web.shown;
    const bool has_new_size = shown->width != picture->width || shown->height != picture->height;
    if (!cb_surface_resize(shown, picture->width, picture->height))
        return;
    if (has_new_size)
        page_size(picture->width, picture->height);
    for (int y = 0, width = shown->width; y < picture->height; y++) {
        const uint32_t *from = cb_pixel_at(picture, 0, y);
        uint32_t *to = shown->pixels + y * width;
        for (int x = 0; x < width; x++)
            to[x] =
                0xff000000 | (from[x] & 0xff) << 16 | (from[x] & 0xff00) | (from[x] >> 16 & 0xff);
    }
    web.has_new_picture = true;
}

static void trace_event(int64_t time, const char *event)
{
    page_trace((double)time, event);
}

static void save(void)
{
    uint8_t *bytes;
    size_t size;
    if (cb_rms_read_snapshot(NULL, &bytes, &size, &web.problem))
        page_save(bytes, size);
    free(bytes);
}

/* Each of these three returns NULL, or why it refuses. */

/* With an `origin` of 0, the calendar starts where a headless run's does. */
const char *FOR_PAGE(open)(const uint8_t *bundle, size_t size, double seed, double origin)
{
    cb_phone_setup *setup = &web.game.setup;
    if (!cb_exported_game_load(&web.game, bundle, bundle + size))
        return "out of memory";
    setup->seed = (int64_t)seed;
    setup->has_clock_origin = origin > 0;
    setup->clock_origin = (int64_t)origin;
    page_size(setup->device.width, cb_picture_height(&setup->device));
    return cb_phone_open(setup, &web.problem) ? NULL : web.problem.text;
}

const char *FOR_PAGE(put_stores)(const uint8_t *bytes, size_t size)
{
    return cb_exported_put_stores(bytes, size, &web.problem) ? NULL : web.problem.text;
}

const char *FOR_PAGE(read_script)(const uint8_t *bytes, size_t size)
{
    cb_text_file file;
    if (!cb_text_file_from_bytes(&file, "script", bytes, size, &web.problem))
        return web.problem.text;
    const bool is_read = cb_script_parse(&web.play.script, &file, cb_text_file_read_entry(&file),
                                         false, &web.problem);
    cb_text_file_close(&file);
    return is_read ? NULL : web.problem.text;
}

/* `text` is from malloc, or NULL. The key is `x`. */
void FOR_PAGE(give)(double time, cb_input_kind kind, int x, int y, char *text)
{
    cb_play_add(&web.play, (cb_input){(int64_t)time, kind, (cb_key)x, x, y, .text = text});
}

static void end_run(void)
{
    const int exit_code = cb_phone_close();
    /* A page never calls exit, which would send out a last line that has no newline. */
    fflush(stdout);
    page_end(exit_code, cb_log_first_failure());
}

static void report(void)
{
    const cb_phone_state state = cb_phone_look();
    if (web.has_new_picture)
        page_picture(web.shown.pixels);
    web.has_new_picture = false;
    page_state(state.is_paused, state.wants_text, state.effects.vibration, state.effects.dimming,
               state.effects.is_flashing);
    if (web.play.has_ended)
        end_run();
}

void FOR_PAGE(run_until)(double time, bool is_heard)
{
    web.play.see_picture = keep_picture;
    web.play.see_change_of_stores = save;
    cb_phone_send_sound(is_heard ? page_sound : NULL);
    cb_play_until(&web.play, (int64_t)time);
    report();
}

void FOR_PAGE(quit)(void)
{
    cb_play_quit(&web.play);
    report();
}

/* As --headless, with --time unless `time` is negative. */
void FOR_PAGE(run_headless)(double time, bool is_traced, bool is_heard)
{
    if (is_traced)
        cb_play_trace(&web.play, trace_event);
    cb_phone_send_sound(is_heard ? page_sound : NULL);
    if (time >= 0)
        cb_phone_give(&(cb_input){(int64_t)time, .kind = CB_INPUT_QUIT});
    for (int64_t now = 0, next; cb_play_until(&web.play, now); now = next) {
        if ((next = cb_play_next_time(&web.play, false)) != CB_NEVER)
            continue;
        cb_play_add(&web.play, (cb_input){now, .kind = CB_INPUT_QUIT});
        next = now;
    }
    report();
}
