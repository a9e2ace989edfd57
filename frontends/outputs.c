#include "frontends/outputs.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/gif_writer.h"
#include "formats/png_writer.h"
#include "formats/surface_copy.h"
#include "formats/wav_writer.h"

static struct {
    cb_output_paths paths;
    cb_frontend frontend;
    int64_t (*clock)(void);
    bool counts_pictures;
    int64_t picture_count, sound_frames;
    FILE *trace;
    int trace_error;
    cb_wav_writer *wav;
    cb_gif_writer *gif;
    int64_t time_offset, end_time; /* on the clock of the files, which never goes back */
    cb_surface last_picture;
    cb_phone_status status;
} outputs;

static bool open_trace(const char *path, cb_problem *problem)
{
    outputs.trace = strcmp(path, "-") == 0 ? stdout : fopen(path, "we");
    if (!outputs.trace)
        return cb_refuse(problem, "--trace %s: %s", path, strerror(errno));
    /* By the line, so that the trace of a midlet that crashes is whole. */
    setvbuf(outputs.trace, NULL, _IOLBF, BUFSIZ);
    return true;
}

bool cb_outputs_open(cb_output_paths paths, cb_problem *problem)
{
    outputs.paths = paths;
    if (paths.gif && !(outputs.gif = cb_gif_writer_open(paths.gif, problem)))
        return false;
    if (paths.wav && !(outputs.wav = cb_wav_writer_open(paths.wav, problem)))
        return false;
    return !paths.trace || open_trace(paths.trace, problem);
}

void cb_outputs_attach(const cb_frontend *frontend, int64_t (*clock)(void))
{
    outputs.frontend = *frontend;
    outputs.clock = clock;
    cb_outputs_set_time(0);
}

static int64_t stamp(int64_t time)
{
    return outputs.clock ? outputs.clock() : time;
}

cb_wants cb_outputs_want(void)
{
    const cb_frontend *frontend = &outputs.frontend;
    return (cb_wants){
        .trace = outputs.trace,
        .pictures = frontend->show_picture || outputs.paths.screenshot || outputs.gif ||
                    outputs.trace || outputs.counts_pictures,
        .aids = frontend->show_aid,
        .sound = frontend->play_sound || outputs.wav,
        .silence = outputs.wav,
    };
}

void cb_outputs_trace(int64_t time, const char *event)
{
    if (outputs.trace && fprintf(outputs.trace, "%" PRId64 " %s\n", stamp(time), event) < 0)
        outputs.trace_error = errno;
#ifdef _WIN32
    if (outputs.trace)
        fflush(outputs.trace); /* it has no buffering by the line */
#endif
}

void cb_outputs_picture(int64_t time, const cb_surface *picture, bool is_hidden)
{
    if (outputs.trace) {
        char event[32];
        snprintf(event, sizeof event, "frame %016" PRIx64, cb_picture_hash(picture));
        cb_outputs_trace(time, event);
    }
    if (is_hidden)
        return;
    outputs.picture_count++;
    if (outputs.gif)
        cb_gif_writer_add(outputs.gif, picture, stamp(time + outputs.time_offset));
    if (outputs.paths.screenshot)
        cb_surface_copy(&outputs.last_picture, picture);
    if (outputs.frontend.show_picture)
        outputs.frontend.show_picture(picture, stamp(time));
}

void cb_outputs_hold_picture(int64_t time)
{
    if (outputs.gif)
        cb_gif_writer_hold(outputs.gif, time + outputs.time_offset);
}

void cb_outputs_count_pictures(void)
{
    outputs.counts_pictures = true;
}

int64_t cb_outputs_picture_count(void)
{
    return outputs.picture_count;
}

void cb_outputs_sound(const int16_t *frames, int count)
{
    outputs.sound_frames += count;
    if (outputs.wav)
        cb_wav_writer_write(outputs.wav, frames, count);
    if (outputs.frontend.play_sound && frames)
        outputs.frontend.play_sound(frames, count);
}

void cb_outputs_pad_sound(int64_t time)
{
    /* time * CB_MIX_RATE / 1000, in two parts so that it cannot overflow. */
    const int64_t due = time / 10 * (CB_MIX_RATE / 100) + time % 10 * CB_MIX_RATE / 1000;
    while (outputs.wav && outputs.sound_frames < due)
        cb_outputs_sound(NULL, cb_clamp(due - outputs.sound_frames, 1, 1 << 30));
}

void cb_outputs_jump(int64_t from, int64_t to)
{
    outputs.time_offset += from - to;
}

void cb_outputs_set_time(int64_t time)
{
    if (outputs.frontend.set_time)
        outputs.frontend.set_time(stamp(time));
}

void cb_outputs_set_speed(double speed)
{
    if (outputs.frontend.set_speed)
        outputs.frontend.set_speed(speed);
}

void cb_outputs_interlude(const cb_surface *picture)
{
    if (outputs.frontend.show_picture)
        outputs.frontend.show_picture(picture, stamp(0));
}

void cb_outputs_aid(cb_aid aid, const cb_surface *surface)
{
    if (outputs.frontend.show_aid)
        outputs.frontend.show_aid(aid, surface);
}

void cb_outputs_message(const char *text)
{
    if (outputs.frontend.show_message)
        outputs.frontend.show_message(text);
}

bool cb_outputs_complain(const cb_problem *problem)
{
    cb_log("%s", problem->text);
    cb_outputs_message(problem->text);
    return false;
}

static bool is_same_status(const cb_phone_status *a, const cb_phone_status *b)
{
    return a->is_paused == b->is_paused && a->is_frozen == b->is_frozen &&
           a->is_busy == b->is_busy && a->wants_text == b->wants_text &&
           a->effects.vibration == b->effects.vibration &&
           a->effects.dimming == b->effects.dimming &&
           a->effects.is_flashing == b->effects.is_flashing && strcmp(a->title, b->title) == 0;
}

void cb_outputs_status(const char *title, const cb_phone_state *state, bool is_frozen, bool is_busy)
{
    if (!outputs.frontend.show_status)
        return;
    cb_phone_status status = {.is_paused = state->is_paused,
                              .wants_text = state->wants_text,
                              .is_frozen = is_frozen,
                              .is_busy = is_busy,
                              .effects = state->effects};
    snprintf(status.title, sizeof status.title, "%s", title);
    if (is_frozen)
        status.effects = (cb_effects){.dimming = state->effects.dimming};
    if (!is_same_status(&status, &outputs.status))
        outputs.frontend.show_status(&status);
    outputs.status = status;
}

void cb_outputs_finish(int64_t time, const cb_surface *screen)
{
    outputs.end_time = stamp(time + outputs.time_offset);
    if (outputs.paths.screenshot && !outputs.last_picture.pixels && screen) {
        cb_log("warning: the midlet showed no picture, so the screenshot is blank");
        cb_surface_copy(&outputs.last_picture, screen);
    }
}

static bool close_trace(cb_problem *problem)
{
    if ((outputs.trace == stdout ? fflush(stdout) : fclose(outputs.trace)) != 0)
        outputs.trace_error = errno;
    /* A reader that has seen enough, such as `head`, is no failure. */
    return !outputs.trace_error || outputs.trace_error == EPIPE ||
           cb_refuse(problem, "--trace %s: %s", outputs.paths.trace, strerror(outputs.trace_error));
}

static bool log_unless(bool has_worked, const cb_problem *problem)
{
    if (!has_worked)
        cb_log("%s", problem->text);
    return has_worked;
}

bool cb_outputs_close(void)
{
    cb_problem problem;
    bool is_whole = !outputs.trace || log_unless(close_trace(&problem), &problem);
    if (outputs.last_picture.pixels)
        is_whole &= log_unless(
            cb_png_write(outputs.paths.screenshot, &outputs.last_picture, &problem), &problem);
    if (outputs.wav)
        is_whole &= log_unless(cb_wav_writer_close(outputs.wav, &problem), &problem);
    if (outputs.gif)
        is_whole &=
            log_unless(cb_gif_writer_close(outputs.gif, outputs.end_time, &problem), &problem);
    free(outputs.last_picture.pixels);
    memset(&outputs, 0, sizeof outputs);
    return is_whole;
}
