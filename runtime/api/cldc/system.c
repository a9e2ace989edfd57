#include <midp/system.h>

#include <stdio.h>
#include <string.h>

#include "api/cldc/array.h"
#include "api/cldc/encoding.h"
#include "core/clock.h"
#include "core/device.h"
#include "core/object.h"
#include "core/scheduler.h"

enum { TOTAL_MEMORY = 16 << 20, FREE_MEMORY = 12 << 20 };

int64_t midp_system_current_time_millis(void)
{
    cb_scheduler_poll();
    cb_scheduler_current()->has_read_clock = true;
    return cb_clock_wall_time();
}

const char *midp_system_get_property(const char *key)
{
    const char *const properties[][2] = {
        {"microedition.platform", cb_device_current()->platform},
        {"microedition.configuration", "CLDC-1.1"},
        {"microedition.profiles", "MIDP-2.0"},
        {"microedition.encoding", cb_default_encoding()},
        {"microedition.locale", "en-US"},
        {"supports.mixing", "true"},
        {"supports.audio.capture", "false"},
        {"supports.video.capture", "false"},
        {"supports.recording", "false"},
    };
    if (!CB_NOT_NULL(key))
        return NULL;
    if (!*key)
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the key is empty");
    for (int i = 0; i < CB_COUNT(properties); i++)
        if (strcmp(key, properties[i][0]) == 0)
            return properties[i][1];
    return NULL;
}

midp_status midp_system_arraycopy_sized(size_t source_element_size, size_t target_element_size,
                                        const void *source, int source_count, int source_offset,
                                        void *target, int target_count, int target_offset,
                                        int length)
{
    static const char function[] = "midp_system_arraycopy";
    const midp_status outside = MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION;
    const size_t size = source_element_size;
    if (size != target_element_size)
        return cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "the elements have %zu and %zu bytes", size, target_element_size);
    if (!cb_check_array(function, outside, source, source_count, source_offset, length) ||
        !cb_check_array(function, outside, target, target_count, target_offset, length))
        return midp_last_error();
    memmove((char *)target + (size_t)target_offset * size,
            (const char *)source + (size_t)source_offset * size, (size_t)length * size);
    return MIDP_OK;
}

static void print(FILE *stream, const char *text, const char *ending)
{
    fprintf(stream, "%s%s", text ? text : "null", ending);
    fflush(stream);
}

void midp_system_out_print(const char *text)
{
    print(stdout, text, "");
}

void midp_system_out_println(const char *text)
{
    print(stdout, text, "\n");
}

void midp_system_err_print(const char *text)
{
    print(stderr, text, "");
}

void midp_system_err_println(const char *text)
{
    print(stderr, text, "\n");
}

void midp_throwable_print_stack_trace(void)
{
    if (midp_last_error() != MIDP_OK)
        print(stderr, midp_last_error_message(), "\n");
}

midp_status midp_system_exit(int status)
{
    return CB_FAIL(MIDP_SECURITY_EXCEPTION,
                   "a midlet may not exit(%d); it calls midp_notify_destroyed", status);
}

midp_runtime *midp_runtime_get_runtime(void)
{
    static const cb_class runtime_class = {.name = "Runtime", .java = &midp_runtime_class};
    static cb_object runtime = CB_STATIC_OBJECT(runtime_class);
    return (midp_runtime *)&runtime;
}

/* Nothing: the collector chooses its own moments. */
void midp_system_gc(void)
{
}

int64_t midp_runtime_total_memory(void)
{
    return TOTAL_MEMORY;
}

int64_t midp_runtime_free_memory(void)
{
    return FREE_MEMORY;
}
