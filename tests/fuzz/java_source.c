/*
 * Java sources: decoded and mended for the compiler, which must keep their lines; and then read by
 * the translator for constants and comments, which must never make it refuse the game.
 */
#include <string.h>

#include "desktop/port/java_text.h"
#include "fuzz.h"

static int count_lines(const cb_file *source)
{
    int count = 0;
    for (size_t i = 0; i < source->size; i++)
        count += source->bytes[i] == '\n';
    return count;
}

static void try_source(cb_file source)
{
    const int lines = count_lines(&source);
    cb_java_modernize(&source, 1);
    REQUIRE(count_lines(&source) == lines);
    REQUIRE(!strchr(cb_java_package((const char *)source.bytes), '.'));
    cb_java_midlet_name((const char *)source.bytes);

    cb_translation_request request = fuzz_game();
    request.sources = &source;
    request.source_count = 1;
    cb_translation translation;
    cb_problem problem;
    REQUIRE(cb_translate(&request, &translation, &problem));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    cb_file source = {"Game.java", bytes, size};
    cb_problem problem;
    if (cb_java_decode(&source, 1, NULL, &problem))
        try_source(source);
    else
        require_names_file(&problem, "Game.java");
    cb_arena_free();
    return 0;
}
