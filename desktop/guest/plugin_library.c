/* The half of plugin.h that loads code. */
#include "desktop/guest/plugin.h"

#include <dlfcn.h>
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/paths.h"

struct cb_library {
    void *handle;
    int file; /* kept open, so that the same code can be loaded again after a rebuild */
    char name[CB_PATH_SIZE]; /* as dlopen knows it */
};

/* dlopen maps a cut-off library without complaint, and then dies of SIGBUS on the missing part. */
static bool is_truncated(int file)
{
    ElfW(Ehdr) header;
    struct stat info;
    const bool is_elf = pread(file, &header, sizeof header, 0) == sizeof header &&
                        memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 &&
                        header.e_ehsize == sizeof header && fstat(file, &info) == 0;
    /* The table of sections is the last thing that a linker writes. */
    return is_elf &&
           header.e_shoff + (uint64_t)header.e_shnum * header.e_shentsize > (uint64_t)info.st_size;
}

static const midp_midlet_definition *open_midlet(cb_library *library, const char *path,
                                                 cb_problem *problem)
{
    const char *cause = library->file < 0             ? strerror(errno)
                        : is_truncated(library->file) ? "the file is cut short"
                                                      : NULL;
    if (!cause && !(library->handle = dlopen(library->name, RTLD_NOW | RTLD_LOCAL)))
        cause = dlerror();
    if (cause) {
        const size_t length = strlen(library->name);
        cause +=
            strncmp(cause, library->name, length) == 0 && cause[length] == ':' ? length + 2 : 0;
        const bool lacks_our_function = strstr(cause, "undefined symbol: midp_");
        cb_refuse(problem, "%s: cannot be loaded: %s%s", path, cause,
                  lacks_our_function ? " (misspelt, or the midlet needs a newer candybar)" : "");
        return NULL;
    }

    const midp_midlet_definition *definition = dlsym(library->handle, "midp_midlet");
    if (!definition)
        cb_refuse(problem, "%s: not a midlet: it has no MIDP_MIDLET(...)", path);
    else if (definition->abi_version < 1 || definition->abi_version > MIDP_ABI_VERSION)
        cb_refuse(problem,
                  "%s: built for ABI version %u, but this runtime has version %d; it needs a newer "
                  "candybar",
                  path, (unsigned)definition->abi_version, MIDP_ABI_VERSION);
    else
        return definition;
    return NULL;
}

static void unload(cb_library *library)
{
    if (!library)
        return;
    if (library->handle)
        dlclose(library->handle);
    /* Some C++ libraries never unload. Their name, a descriptor's number, must not recur. */
    if (library->file >= 0 && !dlopen(library->name, RTLD_NOW | RTLD_NOLOAD))
        close(library->file);
    free(library);
}

/* Takes `file`, which may be -1 with errno set. */
static bool load(cb_plugin *plugin, int file, const char *name, cb_problem *problem)
{
    cb_library *library = calloc(1, sizeof *library);
    if (!library) {
        close(file);
        return cb_refuse(problem, "%s: out of memory", plugin->library_path);
    }
    library->file = file;
    cb_path_format(library->name, "%s", name);
    const midp_midlet_definition *definition = open_midlet(library, plugin->library_path, problem);
    if (!definition) {
        unload(library);
        return false;
    }
    if (plugin->previous_library)
        unload(plugin->library); /* a copy that never ran */
    else
        plugin->previous_library = plugin->library;
    plugin->library = library;
    plugin->definition = definition;
    return true;
}

bool cb_plugin_load(cb_plugin *plugin, cb_problem *problem)
{
    const char *path = plugin->library_path;
    return load(plugin, open(path, O_RDONLY | O_CLOEXEC), path, problem);
}

/* dlopen gives the same variables for the same file, so the copy is a new file, in memory. */
bool cb_plugin_reload(cb_plugin *plugin, const char *rebuilt, cb_problem *problem)
{
    const int source = rebuilt ? open(rebuilt, O_RDONLY | O_CLOEXEC) : plugin->library->file;
    const int copy = source >= 0 ? memfd_create("midlet", MFD_CLOEXEC) : -1;
    const bool is_copied = copy >= 0 && cb_copy_contents(source, copy);
    if (!is_copied)
        cb_refuse(problem, "%s: cannot be loaded again: %s", plugin->library_path, strerror(errno));
    if (rebuilt && source >= 0)
        close(source);
    if (!is_copied) {
        if (copy >= 0)
            close(copy);
        return false;
    }
    char name[CB_PATH_SIZE]; /* not /proc/self, which gdb would take to mean gdb */
    cb_path_format(name, "/proc/%d/fd/%d", (int)getpid(), copy);
    return load(plugin, copy, name, problem);
}

void cb_plugin_drop_previous(cb_plugin *plugin)
{
    unload(plugin->previous_library);
    plugin->previous_library = NULL;
}

void cb_plugin_let_go(cb_plugin *plugin)
{
    cb_plugin_drop_previous(plugin);
    if (plugin->library)
        close(plugin->library->file);
    free(plugin->library);
    plugin->library = NULL;
}
