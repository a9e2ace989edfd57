/* Names files. One is refused by its line, or else gives a names.map that is taken in its turn. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

/* The names.map of the translation, which the caller frees; or NULL. */
static char *translate_with(const void *bytes, size_t size)
{
    cb_translation_request request = fuzz_game();
    request.names = &(cb_file){"mine.map", bytes, size};
    cb_translation translation = {0};
    cb_problem problem;
    char *written = NULL;
    if (cb_translate(&request, &translation, &problem)) {
        for (int i = 0; i < translation.file_count; i++) {
            const cb_file *file = &translation.files[i];
            REQUIRE(!strchr(file->name, '/'));
            if (!written && strcmp(file->name, "names.map") == 0)
                written = strndup((const char *)file->bytes, file->size);
        }
        REQUIRE(written);
    } else {
        require_names_file(&problem, "mine.map:");
    }
    cb_arena_free();
    return written;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *written = translate_with(bytes, size);
    char *again = written ? translate_with(written, strlen(written)) : NULL;
    REQUIRE(!written || again);
    free(written);
    free(again);
    return 0;
}
