#include "desktop/launcher/choices.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "desktop/cli/options.h"
#include "desktop/port/game.h"
#include "desktop/port/jar.h"
#include "desktop/saves/identity.h"

#define FORMAT_KEY "Candybar-Choices"

/* One game's builds for several handsets share a name, so a JAR goes by its bytes. */
char *cb_choices_path(const char *data_folder, const char *path, const cb_plugin *plugin)
{
    char *jar = cb_game_find_jar(path), *bytes;
    size_t size = 0;
    cb_problem ignored;
    if (jar) {
        bytes = (char *)cb_read_file(jar, (size_t)CB_JAR_LIMIT_MIB << 20, &size, &ignored);
    } else {
        bytes = plugin->resource_folder ? cb_identity_of(plugin) : strdup(cb_plugin_name(plugin));
        size = bytes ? strlen(bytes) : 0;
    }
    char *file = bytes ? cb_format("%s/" CB_CHOICES_FOLDER "/%016" PRIx64 ".txt", data_folder,
                                   cb_hash(bytes, size))
                       : NULL;
    free(bytes);
    free(jar);
    return file;
}

static const char *get(const cb_properties *lines, const char *key)
{
    const cb_property *line = cb_properties_find(lines, key, strcasecmp);
    return line ? line->value : "";
}

static bool read_lines(cb_properties *lines, const char *file, cb_problem *problem)
{
    int64_t format;
    if (!cb_is_file(file))
        return true;
    if (!cb_properties_load(lines, file, problem))
        return false;
    return !*get(lines, FORMAT_KEY) ||
           cb_parse_integer(get(lines, FORMAT_KEY), 1, CB_CHOICES_FORMAT, &format) ||
           cb_refuse(problem, "%s: is of a newer candybar", file);
}

cb_choices cb_choices_load(const char *file)
{
    cb_choices choices = {0};
    cb_properties lines = {0};
    cb_problem problem;
    if (read_lines(&lines, file, &problem)) {
        snprintf(choices.device, sizeof choices.device, "%s", get(&lines, "Device"));
        const char *speed = get(&lines, "Speed");
        if (*speed && !cb_parse_speed(speed, &choices.speed)) {
            cb_log("warning: %s: '%.40s' is no speed; skipped", file, speed);
            choices.speed = 0;
        }
    } else {
        cb_log("warning: %s; skipped", problem.text);
    }
    cb_properties_free(&lines);
    return choices;
}

static bool is_ours(const char *key)
{
    return !strcasecmp(key, FORMAT_KEY) || !strcasecmp(key, "Game") || !strcasecmp(key, "Device") ||
           !strcasecmp(key, "Speed");
}

/* The caller frees it. NULL if memory ran out. */
static char *compose(const cb_choices *choices, const char *game_name, const cb_properties *lines)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    fprintf(out, FORMAT_KEY ": %d\nGame: %.*s\n", CB_CHOICES_FORMAT,
            (int)strcspn(game_name, "\r\n"), game_name);
    if (*choices->device)
        fprintf(out, "Device: %s\n", choices->device);
    if (choices->speed > 0)
        fprintf(out, "Speed: %g\n", choices->speed);
    for (int i = 0; i < lines->count; i++)
        if (!is_ours(lines->items[i].key))
            fprintf(out, "%s: %s\n", lines->items[i].key, lines->items[i].value);
    if (fclose(out) == 0)
        return text;
    free(text);
    return NULL;
}

bool cb_choices_save(const cb_choices *choices, const char *file, const char *game_name,
                     cb_problem *problem)
{
    char folder[CB_PATH_SIZE], *text = NULL;
    cb_properties lines = {0};
    cb_path_format(folder, "%.*s", (int)(cb_base_name(file) - file), file);
    const bool is_saved =
        read_lines(&lines, file, problem) &&
        (((text = compose(choices, game_name, &lines)) && cb_make_folders(folder)) ||
         cb_refuse(problem, "%s: %s", file, strerror(errno))) &&
        cb_save_text(text, "", file, problem);
    free(text);
    cb_properties_free(&lines);
    return is_saved;
}
