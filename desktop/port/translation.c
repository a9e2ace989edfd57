#include "desktop/port/translation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "desktop/port/game.h"
#include "desktop/port/handset_choice.h"
#include "desktop/port/java_suite.h"
#include "desktop/project/builder.h"
#include "desktop/project/progress.h"
#include "desktop/saves/identity.h"
#include "translator/base/escape.h"

enum { NAMES_LIMIT = 16 << 20 };

/* A game's file name is all that names a suite with no properties. */
static const char *name_of_file(const char *path)
{
    char *id = cb_game_id(path);
    const char *name = id && *cb_trim(id) ? cb_printable(cb_trim(id)) : "Game";
    free(id);
    return name;
}

/* Saves are stored under this, so it must never change. */
static const char *name_from_classes(const cb_jar *jar)
{
    uint64_t hash = CB_HASH_START;
    for (int i = 0; i < jar->file_count; i++)
        if (cb_has_suffix(jar->files[i].name, ".class"))
            cb_hash_bytes(&hash, jar->files[i].bytes, jar->files[i].size);
    return cb_arena_format("jar-%016" PRIx64, hash);
}

static bool describe(cb_translated_game *game, cb_suite *suite, const char *path, bool is_jar,
                     cb_handset_wish wish, cb_problem *problem)
{
    cb_properties *properties = &suite->properties;
    const bool is_nameless = is_jar && !*cb_suite_name(suite, "");
    const bool has_room = cb_properties_set(properties, CB_TRANSLATED_PROPERTY, "yes") &&
                          (!is_nameless || cb_properties_set(properties, CB_SAVES_AS_PROPERTY,
                                                             name_from_classes(&suite->jar)));
    game->handset = cb_suite_choose_handset(suite, path, wish);
    game->title = cb_arena_format("%s", cb_suite_name(suite, name_of_file(path)));
    game->descriptor = cb_suite_descriptor(suite, game->title);
    return (has_room && strlen(game->descriptor) <= CB_DESCRIPTOR_LIMIT &&
            properties->count <= CB_MAX_PROPERTIES - 2) ||
           cb_refuse(problem,
                     "%s: with the few that candybar adds, its properties pass the limit of %d, "
                     "or of %d bytes",
                     path, CB_MAX_PROPERTIES, CB_DESCRIPTOR_LIMIT);
}

/* As UTF-8, however the editor saved it. */
static bool read_names(cb_translation_request *request, const char *path, cb_problem *problem)
{
    cb_text_file file;
    cb_problem cause;
    if (!cb_text_file_open(&file, path, NAMES_LIMIT, &cause))
        return cb_refuse(problem, "--names %s", cause.text);
    cb_output text = {0};
    for (const char *line; (line = cb_text_file_read_line(&file));)
        cb_print(&text, "%s\n", line);
    cb_text_file_close(&file);
    cb_file *names = CB_ARENA_NEW(cb_file, 1);
    *names = (cb_file){path, (const uint8_t *)cb_text_string(&text), text.length};
    request->names = names;
    return true;
}

static bool translate(cb_translated_game *game, const cb_suite *suite,
                      cb_translation_request *request, cb_problem *problem)
{
    request->path = suite->jar.path;
    request->title = game->title;
    request->files = suite->jar.files;
    request->file_count = suite->jar.file_count;
    cb_midlet_entry *midlets = NULL;
    for (cb_suite_entry entry;
         *(entry = cb_suite_get_entry(suite, request->midlet_count + 1)).class_name;)
        CB_APPEND(midlets, request->midlet_count,
                  ((cb_midlet_entry){entry.name, entry.class_name}));
    request->midlets = midlets;
    cb_progress_report("Translating", 0, 0);
    return cb_translate(request, &game->c, problem);
}

bool cb_game_translate(cb_translated_game *game, const char *path, cb_translation_purpose purpose,
                       const cb_options *options, cb_handset_wish wish, FILE *messages,
                       cb_problem *problem)
{
    const bool is_packed = cb_is_packed_game(path);
    cb_suite suite = {0};
    cb_translation_request request = {.is_plain = options->is_plain,
                                      .marks_java_lines = purpose == CB_TO_RUN && !is_packed};
    const bool is_translated =
        (!options->names_file || read_names(&request, options->names_file, problem)) &&
        (is_packed ? cb_suite_read(&suite, path, problem)
                   : cb_java_suite_build(&suite, path, &request, messages, problem)) &&
        describe(game, &suite, path, is_packed, wish, problem) &&
        translate(game, &suite, &request, problem);
    cb_properties_free(&suite.properties);
    return is_translated;
}

bool cb_game_write(const cb_translated_game *game, cb_staging *staging, cb_problem *problem)
{
    for (const cb_file *file = game->c.files; file < game->c.files + game->c.file_count; file++)
        if (!cb_staging_write(staging, file->name, file->bytes, file->size, problem))
            return false;
    return true;
}
