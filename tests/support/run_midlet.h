/* Runs a midlet that a test defines, headless and in the test's own process. */
#ifndef TESTS_RUN_MIDLET_H
#define TESTS_RUN_MIDLET_H

#include <midp/midlet.h>

#include "base/log.h"
#include "core/device.h"

typedef struct {
    midp_midlet_callbacks callbacks; /* their `self` is 4,096 zeroed bytes */
    const char *script;              /* lines of an input script */
    int64_t time;                    /* as --time; 0 runs until nothing is left to happen */
    int fps;
    bool is_strict;
    const cb_device *device;
    const char *screenshot; /* a path */
} test_run;

/*
 * Returns the exit code. Callbacks run on other stacks, where an assertion that fails may end the
 * whole test program. So they should call note(), and the test looks at the trace.
 */
int run_midlet(test_run run);

/* Adds the line "MS * TEXT" to the trace. */
CB_PRINTF(1) void note(const char *format, ...);

/* The latest run's trace, with the line "MS frame" for each picture. */
const char *trace_text(void);

/* Its lines that contain `part`; "* " gives the notes. The text lasts until the next call. */
const char *trace_lines(const char *part);
/* How many such lines there are. */
int trace_count(const char *part);

#endif
