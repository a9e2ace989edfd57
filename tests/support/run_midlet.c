#include "run_midlet.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "desktop/replay/recording.h"
#include "formats/png_writer.h"
#include "formats/surface_copy.h"
#include "support.h"

static char *trace;
static size_t trace_size;
static FILE *trace_stream;

static void keep_line(int64_t time, const char *event)
{
    fprintf(trace_stream, "%lld %s\n", (long long)time, event);
}

/* A host's loop: from one thing that is due to the next, and quits when none is left. */
static void play(cb_surface *last_picture)
{
    int64_t time = 0;
    for (cb_phone_news news; (news = cb_phone_run_until(time)) != CB_PHONE_ENDED;) {
        if (news == CB_PHONE_PICTURE) {
            keep_line(time, "frame");
            cb_surface_copy(last_picture, cb_phone_picture());
        } else if (news == CB_PHONE_ARRIVED && cb_phone_look().is_idle) {
            cb_phone_give(&(cb_input){time, .kind = CB_INPUT_QUIT});
        } else if (news == CB_PHONE_ARRIVED) {
            time = cb_phone_look().next_time;
        }
    }
}

int run_midlet(test_run run)
{
    const midp_midlet_definition definition = {MIDP_ABI_VERSION, 4096, run.callbacks};
    const cb_phone_setup setup = {
        .midlet = &definition,
        .device = run.device ? *run.device : *cb_device_current(),
        .fps = run.fps,
        .is_strict = run.is_strict,
    };
    cb_recording input = {0};
    cb_problem problem;
    const char *lines = run.script ? run.script : "";
    if (!cb_recording_load(&input, test_write_file("script", lines, strlen(lines)), false,
                           &problem) ||
        !cb_phone_open(&setup, &problem))
        fail_msg("%s", problem.text);
    for (int i = 0; i < input.script.count; i++)
        assert_true(cb_phone_give(&input.script.events[i]));
    if (run.time)
        cb_phone_give(&(cb_input){run.time, .kind = CB_INPUT_QUIT});
    cb_recording_free(&input);

    free(trace);
    trace_stream = open_memstream(&trace, &trace_size);
    cb_phone_send_trace(keep_line);
    cb_surface last_picture = {0};
    play(&last_picture);
    const int exit_code = cb_phone_close();
    fclose(trace_stream);
    trace_stream = NULL;
    assert_true(!run.screenshot || cb_png_write(run.screenshot, &last_picture, &problem));
    free(last_picture.pixels);
    return exit_code;
}

void note(const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *end = strpbrk(text, "\r\n"); end; end = strpbrk(end, "\r\n"))
        *end = ' ';
    if (trace_stream)
        fprintf(trace_stream, "%lld * %s\n", (long long)cb_clock_now(), text);
}

const char *trace_text(void)
{
    return trace;
}

const char *trace_lines(const char *part)
{
    static char *chosen;
    size_t size;
    free(chosen);
    FILE *stream = open_memstream(&chosen, &size);
    for (const char *line = trace; *line;) {
        const size_t length = strcspn(line, "\n") + 1;
        if (memmem(line, length, part, strlen(part)))
            fwrite(line, 1, length, stream);
        line += length;
    }
    fclose(stream);
    return chosen;
}

int trace_count(const char *part)
{
    int count = 0;
    for (const char *text = trace_lines(part); *text; text++)
        count += *text == '\n';
    return count;
}
