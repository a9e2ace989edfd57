/* Class files, one after another as a JAR would hold them, all the way to a project's text. */
#include <string.h>

#include "desktop/port/project.h"
#include "fuzz.h"

static void add_classes(cb_jar *jar, const uint8_t *bytes, size_t size)
{
    while (size > 0) {
        const uint8_t *next = memmem(bytes + 1, size - 1, "\xca\xfe\xba\xbe", 4);
        const size_t length = next ? (size_t)(next - bytes) : size;
        const cb_file file = {cb_arena_format("%05d.class", jar->file_count), bytes, length};
        CB_APPEND(jar->files, jar->file_count, file);
        bytes += length;
        size -= length;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    cb_suite suite = {.jar.path = "game.jar"};
    add_classes(&suite.jar, bytes, size);
    cb_port_project project;
    cb_problem problem;
    if (cb_port_project_make(&project, &suite, "Game", &problem)) {
        for (int i = 0; i < project.file_count; i++) {
            const char *name = project.files[i].name;
            REQUIRE(name[0] != '/' && !strstr(name, "../"));
        }
    } else {
        require_names_file(&problem, "game.jar");
    }
    cb_arena_free();
    return 0;
}
