#include "frontends/sdl/library_errors.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stddef.h>

typedef void alsa_handler(const char *file, int line, const char *function, int error,
                          const char *format, ...);
typedef int x_handler(void *display, void *error);

static atomic_bool has_x_error;

/* The library stays loaded, or it would forget its handler. */
static void *find_function(const char *library_name, const char *name)
{
    void *library = dlopen(library_name, RTLD_LAZY | RTLD_NODELETE);
    if (!library)
        return NULL;
    void *function = dlsym(library, name);
    dlclose(library);
    return function;
}

static void ignore_alsa_error(const char *file, int line, const char *function, int error,
                              const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

void cb_hush_alsa(void)
{
    int (*set_handler)(alsa_handler *);
    *(void **)&set_handler = find_function("libasound.so.2", "snd_lib_error_set_handler");
    if (set_handler)
        set_handler(ignore_alsa_error);
}

static int note_x_error(void *display, void *error)
{
    (void)display, (void)error;
    atomic_store(&has_x_error, true);
    return 0;
}

void cb_catch_x_errors(void)
{
    x_handler *(*set_handler)(x_handler *);
    *(void **)&set_handler = find_function("libX11.so.6", "XSetErrorHandler");
    atomic_store(&has_x_error, false);
    if (set_handler)
        set_handler(note_x_error);
}

bool cb_has_x_error(void)
{
    return atomic_load(&has_x_error);
}
