#include "desktop/project/toolchain.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

#include "config.h"
#include "desktop/project/compiler.h"

enum { MOST_SEGMENTS = 16 };

/* Shifting into the sign bit is plain Java. */
static const char sanitizer_flags[] = "-fsanitize=address,undefined -fno-sanitize=shift-base "
                                      "-fno-sanitize-recover=all -fno-omit-frame-pointer";

/* A method has its `self`, and a callback its parameters, whether or not it needs them. */
static const char warning_flags[] = "-Wall -Wextra -Wno-unused-parameter "
                                    "-Werror=implicit-function-declaration";

/*
 * Java's checks make a small method look large to gcc's inliner. clang needs no such hint. Loops
 * gain from vectors, but a pair of fields such as x and y loses.
 */
static const char speed_flags[] = "-O3 -fno-plt -finline-limit=160 -fno-tree-slp-vectorize "
                                  "-Wno-ignored-optimization-argument";

static bool has_flag(const cb_names *words, const char *start)
{
    for (int i = 1; i < words->count; i++)
        if (strncmp(words->items[i], start, strlen(start)) == 0)
            return true;
    return false;
}

static bool names_tcc(const cb_names *words)
{
    for (int i = 0; i < words->count && words->items[i][0] != '-'; i++)
        if (strcmp(cb_base_name(words->items[i]), "tcc") == 0)
            return true;
    return false;
}

cb_toolchain cb_toolchain_choose(cb_aim aim, bool is_sanitized)
{
    static const char *const levels[] = {[CB_AIM_USUAL] = "-Og",
                                         [CB_AIM_AT_ONCE] = "-O0",
                                         [CB_AIM_DEBUGGING] = "-O0",
                                         [CB_AIM_SPEED] = speed_flags};
    cb_toolchain tools = {.is_sanitized = is_sanitized};
    cb_names *words = &tools.compiler;
    if (aim == CB_AIM_AT_ONCE && !is_sanitized && !cb_compiler_is_chosen() && cb_has_program("tcc"))
        cb_names_add(words, "tcc");
    else
        cb_compiler_add_name(words);
    /* It does not optimise, so it needs none of the flags that hold an optimiser back. */
    if ((tools.is_tcc = names_tcc(words)))
        return tools;
    const bool has_level = has_flag(words, "-O"), has_debugging = has_flag(words, "-g");
    cb_names_add_words(words, MIDLET_FLAGS " -fPIC -pipe");
    if (!has_debugging)
        cb_names_add(words, aim == CB_AIM_SPEED ? "-g1" : "-g");
    if (!has_level)
        cb_names_add_words(words, levels[aim]);
    if (is_sanitized)
        cb_names_add_words(words, sanitizer_flags);
    return tools;
}

bool cb_toolchain_can_optimize(void)
{
    cb_names words = {0};
    cb_compiler_add_name(&words);
    const bool can_optimize = !has_flag(&words, "-O") && !names_tcc(&words);
    cb_names_free(&words);
    return can_optimize;
}

void cb_toolchain_add_compiling(const cb_toolchain *tools, cb_names *command, const char *folder,
                                bool wants_warnings)
{
    if (tools->is_tcc) {
        cb_names_add_words(command, "-Wimplicit-function-declaration -MD -c");
    } else {
        cb_names_add_words(command, wants_warnings ? warning_flags : "-w");
        cb_names_add_words(command, "-MMD -MT object -x c -c");
    }
    /*
     * For quoted includes only, so that a game's own math.h or string.h hides nothing. tcc has no
     * such option, but it looks beside the file that has the include, and in -I before the system's
     * folders. So it is not given the top one, where a game's classes are.
     */
    static const char *const header_folders[] = {"", "/src", "/include"};
    for (int i = tools->is_tcc; i < CB_COUNT(header_folders) && folder; i++)
        cb_names_take(command, cb_format("%s%s%s", tools->is_tcc ? "-I" : "-iquote", folder,
                                         header_folders[i]));
}

bool cb_toolchain_add_linking(const cb_toolchain *tools, cb_names *command, const char *runtime,
                              cb_problem *problem)
{
    if (tools->is_tcc) {
        /* It cannot hide names, but this too keeps a game's own `pause` from becoming libc's. */
        cb_names_add_words(command, "-shared -Wl,-Bsymbolic -lm");
        return true;
    }
    char sanitizer[CB_PATH_SIZE];
    bool is_clangs = false;
    if (tools->is_sanitized && !cb_compiler_find_sanitizer(sanitizer, &is_clangs, problem))
        return false;
    /* Linking against the runtime makes a missing function the linker's error, with its line. */
    cb_names_add_words(command, "-shared -Wl,--no-undefined");
    cb_names_add(command, runtime);
    cb_names_add_words(command, is_clangs ? "-shared-libasan -lm" : "-lm");
    return true;
}

/*
 * A library that does not say otherwise is taken to need an executable stack, which newer C
 * libraries refuse. The table of segments has no room to grow, so a longer one goes at the end.
 */
static bool declare_plain_stack(int file)
{
    ElfW(Ehdr) header;
    ElfW(Phdr) segments[MOST_SEGMENTS + 1];
    errno = ENOEXEC;
    if (pread(file, &header, sizeof header, 0) != sizeof header || header.e_phnum > MOST_SEGMENTS)
        return false;
    const size_t size = header.e_phnum * sizeof *segments;
    if (pread(file, segments, size, (off_t)header.e_phoff) != (ssize_t)size)
        return false;
    for (int i = 0; i < header.e_phnum; i++)
        if (segments[i].p_type == PT_GNU_STACK)
            return true;
    segments[header.e_phnum++] = (ElfW(Phdr)){.p_type = PT_GNU_STACK, .p_flags = PF_R | PF_W};
    /* On a page of its own, or the loader would look for it in the last segment's zeroed tail. */
    const off_t page = sysconf(_SC_PAGESIZE), place = (lseek(file, 0, SEEK_END) / page + 1) * page;
    header.e_phoff = (ElfW(Off))place;
    return cb_write_at(file, place, segments, size + sizeof *segments) &&
           cb_write_at(file, 0, &header, sizeof header);
}

bool cb_toolchain_finish_library(const cb_toolchain *tools, const char *path)
{
    if (!tools->is_tcc)
        return true;
    const int file = open(path, O_RDWR | O_CLOEXEC);
    const bool is_finished = file >= 0 && declare_plain_stack(file);
    if (file >= 0)
        close(file);
    return is_finished;
}
