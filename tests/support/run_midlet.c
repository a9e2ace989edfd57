#include "run_midlet.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "desktop/guest/playthrough.h"
#include "desktop/replay/recording.h"
#include "frontends/outputs.h"
#include "phone/trace.h"
#include "support.h"

static char *trace;
static size_t trace_size;
static FILE *trace_stream;

static void keep_line(int64_t time, const char *event)
{
    const bool is_frame = strncmp(event, "frame ", 6) == 0;
    fprintf(trace_stream, "%lld %s\n", (long long)time, is_frame ? "frame" : event);
}

int run_midlet(test_run run)
{
    static char id[] = "test";
    const midp_midlet_definition definition = {MIDP_ABI_VERSION, 4096, run.callbacks};
    const cb_plugin plugin = {.id = id, .definition = &definition};
    cb_recording input = {0};
    cb_problem problem;
    const char *lines = run.script ? run.script : "";
    if (!cb_recording_load(&input, test_write_file("script", lines, strlen(lines)), false,
                           &problem))
        fail_msg("%s", problem.text);
    assert_true(cb_outputs_open((cb_output_paths){.screenshot = run.screenshot}, &problem));

    free(trace);
    trace_stream = open_memstream(&trace, &trace_size);
    cb_trace_listen(keep_line);
    const int exit_code = cb_play(&(cb_playthrough){
        .plugin = &plugin,
        .device = run.device ? *run.device : *cb_device_current(),
        .clock_origin = CB_FIXED_ORIGIN,
        .fps = run.fps,
        .script = &input.script,
        .tick_limit = CB_NO_LIMIT,
        .time_limit = run.time ? run.time : CB_NO_LIMIT,
        .is_strict = run.is_strict,
    });
    fclose(trace_stream);
    assert_true(cb_outputs_close());
    cb_recording_free(&input);
    return exit_code;
}

void note(const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cb_trace("* %s", text);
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
