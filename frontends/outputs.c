#include "frontends/outputs.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/lcdui/display/picture.h"
#include "core/clock.h"
#include "formats/changes.h"
#include "formats/gif_writer.h"
#include "formats/paths.h"
#include "formats/png_writer.h"
#include "formats/wav_writer.h"
#include "phone/trace.h"

static struct {
    cb_output_paths paths;
    const cb_frontend *frontend;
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
    setvbuf(outputs.trace, NULL, _IOLBF, 0);
    return true;
}

bool cb_outputs_open(cb_output_paths paths, cb_problem *problem)
{
    outputs.paths = paths;
    if (paths.screenshot && !cb_can_write(paths.screenshot))
        return cb_refuse(problem, "--screenshot %s: %s", paths.screenshot, strerror(errno));
    if (paths.gif && !(outputs.gif = cb_gif_writer_open(paths.gif, problem)))
        return false;
    if (paths.wav && !(outputs.wav = cb_wav_writer_open(paths.wav, problem)))
        return false;
    return !paths.trace || open_trace(paths.trace, problem);
}

static void write_trace_line(int64_t time, const char *event)
{
    if (fprintf(outputs.trace, "%" PRId64 " %s\n", time, event) < 0)
        outputs.trace_error = errno;
}

void cb_outputs_attach(const cb_frontend *frontend)
{
    outputs.frontend = frontend;
    if (outputs.trace)
        cb_trace_listen(write_trace_line);
    if (frontend && frontend->show_trace)
        cb_trace_listen(frontend->show_trace);
}

void cb_outputs_resume(void)
{
    outputs.time_offset = outputs.end_time - cb_clock_now();
}

bool cb_outputs_want_pictures(void)
{
    return (outputs.frontend && outputs.frontend->show_picture) || outputs.paths.screenshot ||
           outputs.gif;
}

bool cb_outputs_want_aids(void)
{
    return outputs.frontend && outputs.frontend->show_aid;
}

void cb_outputs_aid(cb_aid aid, const cb_surface *surface)
{
    if (cb_outputs_want_aids())
        outputs.frontend->show_aid(aid, surface);
}

void cb_outputs_picture(const cb_surface *picture)
{
    if (outputs.gif)
        cb_gif_writer_add(outputs.gif, picture, cb_clock_now() + outputs.time_offset);
    if (outputs.paths.screenshot)
        cb_surface_copy(&outputs.last_picture, picture);
    if (outputs.frontend && outputs.frontend->show_picture)
        outputs.frontend->show_picture(picture, cb_clock_now());
}

void cb_outputs_finish_run(void)
{
    const cb_surface *blank = NULL;
    outputs.end_time = cb_clock_now() + outputs.time_offset;
    if (outputs.paths.screenshot && !outputs.last_picture.pixels &&
        (blank = cb_picture_compose())) {
        cb_log("warning: the midlet showed no picture, so the screenshot is blank");
        cb_surface_copy(&outputs.last_picture, blank);
    }
}

bool cb_outputs_want_sound(void)
{
    return (outputs.frontend && outputs.frontend->play_sound) || outputs.wav;
}

void cb_outputs_sound(const int16_t *frames, int count)
{
    if (outputs.wav)
        cb_wav_writer_write(outputs.wav, frames, count);
    if (outputs.frontend && (frames || outputs.frontend->takes_silence))
        outputs.frontend->play_sound(frames, count);
}

void cb_outputs_message(const char *text)
{
    if (outputs.frontend)
        outputs.frontend->show_message(text);
}

static bool is_same_status(const cb_phone_status *a, const cb_phone_status *b)
{
    return a->is_paused == b->is_paused && a->is_frozen == b->is_frozen &&
           a->wants_text == b->wants_text && a->effects.vibration == b->effects.vibration &&
           a->effects.dimming == b->effects.dimming &&
           a->effects.is_flashing == b->effects.is_flashing && strcmp(a->title, b->title) == 0;
}

void cb_outputs_status(const cb_phone_status *status)
{
    if (!outputs.frontend || is_same_status(status, &outputs.status))
        return;
    outputs.status = *status;
    outputs.frontend->show_status(status);
}

static bool close_trace(cb_problem *problem)
{
    if ((outputs.trace == stdout ? fflush(stdout) : fclose(outputs.trace)) != 0)
        outputs.trace_error = errno;
    /* A reader that has seen enough, such as `head`, is no failure. */
    return !outputs.trace_error || outputs.trace_error == EPIPE ||
           cb_refuse(problem, "--trace %s: %s", outputs.paths.trace, strerror(outputs.trace_error));
}

bool cb_outputs_close(void)
{
    cb_problem problem = {""};
    bool is_whole = !outputs.trace || close_trace(&problem);
    if (outputs.last_picture.pixels)
        is_whole &= cb_png_write(outputs.paths.screenshot, &outputs.last_picture, &problem);
    if (outputs.wav)
        is_whole &= cb_wav_writer_close(outputs.wav, &problem);
    if (outputs.gif)
        is_whole &= cb_gif_writer_close(outputs.gif, outputs.end_time, &problem);
    if (!is_whole)
        cb_log("%s", problem.text);
    free(outputs.last_picture.pixels);
    memset(&outputs, 0, sizeof outputs);
    return is_whole;
}
