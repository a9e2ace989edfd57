/* Class files, one after another as a JAR would hold them, all the way to a project's text. */
#include <string.h>

#include "fuzz.h"
#include "translator/translator.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    cb_translation_request request = {.path = "game.jar", .title = "Game", .is_plain = size % 2};
    cb_file *files = NULL;
    while (size > 0) {
        const uint8_t *next = memmem(bytes + 1, size - 1, "\xca\xfe\xba\xbe", 4);
        const size_t length = next ? (size_t)(next - bytes) : size;
        const cb_file file = {cb_arena_format("%05d.class", request.file_count), bytes, length};
        CB_APPEND(files, request.file_count, file);
        bytes += length;
        size -= length;
    }
    request.files = files;
    cb_translation translation;
    cb_problem problem;
    if (cb_translate(&request, &translation, &problem)) {
        for (int i = 0; i < translation.file_count; i++) {
            const char *name = translation.files[i].name;
            REQUIRE(name[0] != '/' && !strstr(name, "../"));
        }
    } else {
        require_names_file(&problem, "game.jar");
    }
    cb_arena_free();
    return 0;
}
