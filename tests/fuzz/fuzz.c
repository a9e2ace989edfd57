#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "desktop/project/tree.h"

void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

const char *fuzz_file(const void *bytes, size_t size)
{
    static int file = -1;
    static char path[32];
    if (file < 0) {
        file = memfd_create("input", 0);
        snprintf(path, sizeof path, "/dev/fd/%d", file);
    }
    REQUIRE(ftruncate(file, (off_t)size) == 0 && pwrite(file, bytes, size, 0) == (ssize_t)size);
    return path;
}

static char folder[] = "/tmp/candybar-fuzz-XXXXXX";

static void remove_folder(void)
{
    cb_remove_tree(folder);
}

const char *fuzz_folder(void)
{
    static bool exists;
    REQUIRE(exists || (mkdtemp(folder) && atexit(remove_folder) == 0));
    exists = true;
    return folder;
}

const char *fuzz_named_file(const char *name, const void *bytes, size_t size)
{
    static char path[CB_PATH_SIZE];
    REQUIRE(cb_path_format(path, "%s/%s", fuzz_folder(), name) && cb_make_parents(path));
    FILE *file = fopen(path, "wbe");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return path;
}

cb_translation_request fuzz_game(void)
{
    static cb_file game = {.name = "Game.class"};
    cb_problem problem;
    if (!game.bytes)
        game.bytes = cb_read_file(FUZZ_DIR "/Game.class", 1 << 20, &game.size, &problem);
    REQUIRE(game.bytes);
    return (cb_translation_request){"game.jar", "Game", .files = &game, .file_count = 1};
}

void require_names_file(const cb_problem *problem, const char *name)
{
    REQUIRE(strstr(problem->text, name));
}
