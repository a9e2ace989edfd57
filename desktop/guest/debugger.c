#include "desktop/guest/debugger.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"

static bool is_traced(void)
{
    size_t size;
    cb_problem ignored;
    char *status = (char *)cb_read_file("/proc/self/status", 1 << 20, &size, &ignored);
    const bool has_tracer =
        status && strstr(status, "TracerPid:") && !strstr(status, "TracerPid:\t0\n");
    free(status);
    return has_tracer;
}

bool cb_has_debugger(void)
{
    const char *preloaded = getenv("LD_PRELOAD");
    return is_traced() || (preloaded && strstr(preloaded, "vgpreload"));
}

bool cb_has_sanitizer(void)
{
    return dlsym(RTLD_DEFAULT, "__sanitizer_print_stack_trace");
}
