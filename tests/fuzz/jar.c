/*
 * A JAR as a whole: its directory, its manifest, and the clues to its handset. No name may lead out
 * of a project, and the descriptor that is made for it must read back.
 */
#include <stdlib.h>
#include <string.h>

#include "desktop/port/game.h"
#include "desktop/port/handset_choice.h"
#include "desktop/port/suite.h"
#include "fuzz.h"

static void require_plain_names(const cb_jar *jar)
{
    for (int i = 0; i < jar->file_count; i++) {
        const char *name = jar->files[i].name, *enclosed = cb_arena_format("/%s/", name);
        REQUIRE(!strstr(enclosed, "//") && !strstr(enclosed, "/./") && !strstr(enclosed, "/../"));
        REQUIRE(!strpbrk(name, "\\\r\n"));
        REQUIRE(i == 0 || strcmp(jar->files[i - 1].name, name) < 0);
    }
}

static void require_readable(const char *descriptor)
{
    cb_text_file file;
    cb_properties properties = {0};
    cb_problem problem;
    REQUIRE(cb_text_file_from_bytes(&file, "game.jad", (const uint8_t *)descriptor,
                                    strlen(descriptor), &problem));
    REQUIRE(cb_properties_parse(&properties, &file, &problem));
    REQUIRE(cb_properties_get(&properties, "MIDlet-Name"));
    cb_text_file_close(&file);
    cb_properties_free(&properties);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *path = fuzz_file(bytes, size);
    cb_suite suite;
    cb_problem problem;
    if (cb_suite_read(&suite, path, &problem)) {
        require_plain_names(&suite.jar);
        cb_suite_choose_handset(&suite, "game.jar", (cb_handset_wish){0});
        require_readable(cb_suite_descriptor(&suite, cb_suite_name(&suite, "Game")));
    } else {
        require_names_file(&problem, path);
    }
    cb_properties_free(&suite.properties);

    /* The launcher's list takes a shorter way through the file. This frees the arena too. */
    free(cb_game_read_icon(path, &size));
    return 0;
}
