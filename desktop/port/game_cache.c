#include "desktop/port/game_cache.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "desktop/port/game.h"
#include "desktop/port/translation.h"
#include "desktop/project/cache.h"
#include "desktop/project/hash.h"

enum { KEY_DIGITS = 16 };

/* No byte of a JAR is unpacked for this. 0 if a file cannot be read. */
static uint64_t hash_inputs(const char *path, const char *id, const cb_options *options)
{
    uint64_t hash = CB_HASH_START;
    cb_hash_file_facts(&hash, "/proc/self/exe"); /* which is the translator */
    cb_hash_bytes(&hash, &options->is_plain, sizeof options->is_plain);
    cb_hash_text(&hash, id);
    const char *java_compiler = getenv("JAVAC");
    cb_hash_text(&hash, java_compiler ? java_compiler : "");
    cb_names parts = {0};
    cb_game_list_parts(path, &parts);
    if (options->names_file)
        cb_names_add(&parts, options->names_file);
    bool is_read = !parts.is_incomplete;
    for (int i = 0; i < parts.count && is_read; i++) {
        /* A JAR may be moved, but its name can tell which handset it is for. */
        cb_hash_text(&hash,
                     cb_is_packed_game(path) ? cb_base_name(parts.items[i]) : parts.items[i]);
        is_read = cb_is_file(parts.items[i]) && cb_hash_file(&hash, parts.items[i]);
    }
    cb_names_free(&parts);
    return is_read ? hash : 0;
}

static uint64_t hash_translation(const cb_translation *c)
{
    uint64_t hash = CB_HASH_START;
    for (int i = 0; i < c->file_count; i++) {
        cb_hash_text(&hash, c->files[i].name);
        cb_hash_contents(&hash, c->files[i].bytes, c->files[i].size);
    }
    return hash;
}

/* `entry` is the translation's key on a line, and then the descriptor. */
static bool follow(cb_plugin *plugin, const char *entry, cb_problem *problem)
{
    char *descriptor;
    const uint64_t key = strtoull(entry, &descriptor, 16);
    cb_cache cache;
    if (descriptor != entry + KEY_DIGITS ||
        !cb_cache_open(&cache, &cb_games_store, key, CB_CACHE_READ, problem))
        return false;
    cb_text_file file;
    bool is_parsed = cb_text_file_from_bytes(&file, plugin->id, (const uint8_t *)descriptor,
                                             strlen(descriptor), problem);
    if (is_parsed) {
        is_parsed = cb_properties_parse(&plugin->properties, &file, problem);
        cb_text_file_close(&file);
    }
    if (!is_parsed) {
        cb_properties_free(&plugin->properties);
        cb_cache_close(&cache);
        return false;
    }
    plugin->lease = cache.lock;
    plugin->translation = strdup(cache.folder);
    plugin->resource_folder = cb_format("%s/res", cache.folder);
    return true;
}

static bool recall(cb_plugin *plugin, const char *entry_path)
{
    size_t size;
    cb_problem ignored;
    char *entry =
        (char *)cb_read_file(entry_path, 2 * (size_t)CB_DESCRIPTOR_LIMIT, &size, &ignored);
    const bool is_recalled = entry && follow(plugin, entry, &ignored);
    free(entry);
    if (is_recalled)
        utimensat(AT_FDCWD, entry_path, NULL, 0);
    return is_recalled;
}

static bool store(const cb_translated_game *game, const char *folder, cb_problem *problem)
{
    if (cb_is_folder(folder))
        return true;
    cb_staging staging;
    const bool is_written = cb_staging_begin(&staging, folder, problem) &&
                            cb_game_write(game, &staging, problem) &&
                            cb_staging_commit(&staging, problem);
    cb_staging_end(&staging);
    return is_written || cb_is_folder(folder); /* another process may have been quicker */
}

/* If this fails, the next start is only slower. */
static void remember(const char *entry, const char *entry_path)
{
    char draft[CB_PATH_SIZE];
    FILE *file = cb_draft_path(draft, entry_path) ? fopen(draft, "wbe") : NULL;
    if (!file)
        return;
    const bool is_written = fputs(entry, file) >= 0;
    if (fclose(file) != 0 || !is_written || rename(draft, entry_path) != 0)
        unlink(draft);
}

/* Returns the entry that leads to it, which the caller frees; or NULL. */
static char *translate_into(const char *root, const char *path, const cb_options *options,
                            FILE *messages, cb_problem *problem)
{
    cb_translated_game game;
    char *entry = NULL;
    /* A run takes its handset from the options later, so one translation serves for all. */
    if (cb_game_translate(&game, path, CB_TO_RUN, options, (cb_handset_wish){0}, messages,
                          problem)) {
        const uint64_t key = hash_translation(&game.c);
        if (store(&game, cb_arena_format("%s/%016" PRIx64, root, key), problem) &&
            !(entry = cb_format("%016" PRIx64 "\n%s", key, game.descriptor)))
            cb_refuse(problem, "%s: out of memory", path);
    }
    cb_arena_free();
    return entry;
}

bool cb_game_prepare(cb_plugin *plugin, const char *path, const cb_options *options, FILE *messages,
                     cb_problem *problem)
{
    char root[CB_PATH_SIZE], entry_path[CB_PATH_SIZE];
    if (!(plugin->id = cb_game_id(path)))
        return cb_refuse(problem, "%s: out of memory", path);
    if (!cb_cache_find_root(root, &cb_games_store, problem))
        return false;
    const uint64_t inputs = hash_inputs(path, plugin->id, options);
    const bool has_key =
        inputs && cb_path_format(entry_path, "%s/%016" PRIx64 ".game", root, inputs);
    bool is_ready = has_key && recall(plugin, entry_path);
    if (!is_ready) {
        char *entry = translate_into(root, path, options, messages, problem);
        is_ready = entry && follow(plugin, entry, problem);
        /* A save meanwhile would leave the new code under the key of the old. */
        if (is_ready && has_key && hash_inputs(path, plugin->id, options) == inputs)
            remember(entry, entry_path);
        free(entry);
    }
    return is_ready && ((plugin->translation && plugin->resource_folder) ||
                        cb_refuse(problem, "%s: out of memory", path));
}
