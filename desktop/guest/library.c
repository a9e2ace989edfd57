#include "desktop/guest/library.h"

#include <dlfcn.h>
#include <elf.h>
#include <errno.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/paths.h"

static struct {
    void *handle;
    int copy;                /* the file in memory that it was loaded from, or 0 */
    char name[CB_PATH_SIZE]; /* as dlopen knows it */
} library;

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

static const midp_midlet_definition *open_midlet(int file, const char *path, cb_problem *problem)
{
    const char *cause = is_truncated(file) ? "the file is cut short" : NULL;
    if (!cause && !(library.handle = dlopen(library.name, RTLD_NOW | RTLD_LOCAL)))
        cause = dlerror();
    if (cause) {
        const size_t length = strlen(library.name);
        cause += strncmp(cause, library.name, length) == 0 && cause[length] == ':' ? length + 2 : 0;
        const bool lacks_our_function = strstr(cause, "undefined symbol: midp_");
        cb_refuse(problem, "%s: cannot be loaded: %s%s", path, cause,
                  lacks_our_function ? " (misspelt, or the midlet needs a newer candybar)" : "");
        return NULL;
    }

    const midp_midlet_definition *definition = dlsym(library.handle, "midp_midlet");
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

static bool is_still_loaded(void)
{
    void *handle = dlopen(library.name, RTLD_NOW | RTLD_NOLOAD);
    if (handle)
        dlclose(handle); /* even this dlopen counts as a use */
    return handle != NULL;
}

static void unload(void)
{
    if (library.handle)
        dlclose(library.handle);
    /*
     * Some C++ libraries never unload. Such a copy stays open, or the next would get its number and
     * so its name, and dlopen would return the old library.
     */
    if (library.copy > 0 && !is_still_loaded())
        close(library.copy);
    library.handle = NULL;
    library.copy = 0;
}

const midp_midlet_definition *cb_library_load(int file, const char *path, cb_problem *problem)
{
    const bool is_first = !library.name[0];
    unload();
    /* Not /proc/self, which gdb would take to mean gdb. */
    cb_path_format(library.name, "/proc/%d/fd/%d", (int)getpid(), file);
    /* In a path, dlopen replaces $LIB, $ORIGIN and $PLATFORM with other text. */
    if (is_first && !strchr(path, '$') && cb_is_same_file(path, library.name)) {
        cb_path_format(library.name, "%s", path);
        return open_midlet(file, path, problem);
    }
    /* dlopen may give the same variables for the same file, so this is a new one, in memory. */
    library.copy = memfd_create("midlet", MFD_CLOEXEC);
    if (library.copy < 0 || !cb_copy_contents(file, library.copy)) {
        cb_refuse(problem, "%s: cannot be loaded again: %s", path, strerror(errno));
        return NULL;
    }
    cb_path_format(library.name, "/proc/%d/fd/%d", (int)getpid(), library.copy);
    return open_midlet(file, path, problem);
}
