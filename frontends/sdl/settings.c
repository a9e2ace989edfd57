#include "frontends/sdl/settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/text_file.h"

enum { VERSION = 1, LARGEST_FILE = 1 << 20 };

static const struct {
    const char *name;
    int initial, most;
    const char *words[2]; /* for 0 and 1 */
    const char *expected;
} kinds[CB_SETTING_COUNT] = {
    [CB_SETTING_SCALE] = {"scale", 0, CB_MOST_SCALE, {"auto"}, "auto or a number from 1 to 16"},
    [CB_SETTING_VOLUME] =
        {"volume", CB_FULL_VOLUME, CB_FULL_VOLUME, {NULL}, "a number from 0 to 100"},
    [CB_SETTING_BODY] = {"body", 1, 1, {"no", "yes"}, "yes or no"},
};

static const char new_file[] = "# candybar's settings. To change what a key or a gamepad does,\n"
                               "# add lines like these, without the #:\n"
                               "#   key W = UP\n"
                               "#   pad Y = 5\n"
                               "#   key G = none\n"
                               "version = 1\n";

/* NAME = VALUE, where the name of a binding is followed by its key: `key W = UP`. */
typedef struct {
    char *name, *subject, *value;
} entry;

bool cb_settings_path(char path[CB_PATH_SIZE])
{
    char folder[CB_PATH_SIZE];
    return cb_user_folder(folder, "XDG_CONFIG_HOME", ".config") &&
           cb_path_format(path, "%s/settings.txt", folder);
}

/* Cuts up a trimmed line in place. False if it has no equals sign. */
static bool split(char *line, entry *parts)
{
    char *equals = strchr(line, '=');
    if (!equals)
        return false;
    /* The key may itself be the equals sign. */
    char *second = equals + 1 + strspn(equals + 1, " \t");
    if (*second == '=')
        equals = second;
    *equals = '\0';
    equals[1 + strcspn(equals + 1, "#")] = '\0';
    parts->value = cb_trim(equals + 1);
    parts->name = cb_take_word(&line);
    parts->subject = cb_trim(line);
    return true;
}

static int setting_of(const entry *parts)
{
    for (int setting = 0; setting < CB_SETTING_COUNT; setting++)
        if (!*parts->subject && strcasecmp(parts->name, kinds[setting].name) == 0)
            return setting;
    return -1;
}

static const char *word_for(int setting, int value)
{
    return value < CB_COUNT(kinds->words) ? kinds[setting].words[value] : NULL;
}

static bool parse_value(int setting, const char *text, int *value)
{
    int64_t number = -1;
    cb_parse_integer(text, 0, kinds[setting].most, &number);
    for (int i = 0; i < CB_COUNT(kinds->words); i++)
        if (word_for(setting, i) && strcasecmp(text, word_for(setting, i)) == 0)
            number = i;
    if (number >= 0)
        *value = (int)number;
    return number >= 0;
}

static bool apply_binding(cb_bindings *bindings, cb_input_device device, const entry *parts,
                          const cb_text_file *file, cb_problem *problem)
{
    const cb_binding binding = {device, cb_code_from_name(device, parts->subject),
                                cb_action_from_name(parts->value)};
    if (binding.code < 0)
        return cb_text_file_refuse(file, problem, "there is no %s called '%.60s'",
                                   device == CB_KEYBOARD ? "key" : "gamepad control",
                                   parts->subject);
    if (binding.action == CB_NO_ACTION && strcasecmp(parts->value, "none") != 0)
        return cb_text_file_refuse(file, problem, "there is no action called '%.60s'",
                                   parts->value);
    return cb_bind(bindings, binding) ||
           cb_text_file_refuse(file, problem, "more than %d bindings", CB_MOST_BINDINGS);
}

static bool apply(cb_settings *settings, char *line, cb_text_file *file, cb_problem *problem)
{
    entry parts;
    if (!split(line, &parts))
        return cb_text_file_refuse(file, problem, "expected NAME = VALUE, not '%.60s'", line);
    const int setting = setting_of(&parts);
    if (setting >= 0)
        return parse_value(setting, parts.value, &settings->values[setting]) ||
               cb_text_file_refuse(file, problem, "%s must be %s, not '%.60s'", kinds[setting].name,
                                   kinds[setting].expected, parts.value);
    if (strcasecmp(parts.name, "key") == 0)
        return apply_binding(&settings->bindings, CB_KEYBOARD, &parts, file, problem);
    if (strcasecmp(parts.name, "pad") == 0)
        return apply_binding(&settings->bindings, CB_GAMEPAD, &parts, file, problem);
    if (strcasecmp(parts.name, "version") != 0 || *parts.subject)
        return cb_text_file_refuse(file, problem, "there is no setting called '%.60s%s%.60s'",
                                   parts.name, *parts.subject ? " " : "", parts.subject);
    int64_t version;
    return cb_parse_integer(parts.value, 1, VERSION, &version) ||
           cb_text_file_refuse(file, problem, "this candybar knows version %d, not '%.60s'",
                               VERSION, parts.value);
}

static bool is_missing(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

static bool read_file(cb_settings *settings, const char *path, void (*complain)(const char *text))
{
    cb_text_file file;
    cb_problem problem;
    if (!cb_text_file_open(&file, path, LARGEST_FILE, &problem)) {
        complain(problem.text);
        return false;
    }
    bool is_right = true;
    for (char *line; (line = cb_text_file_read_entry(&file));) {
        if (!apply(settings, line, &file, &problem)) {
            complain(problem.text);
            is_right = false;
        }
    }
    cb_text_file_close(&file);
    return is_right;
}

bool cb_settings_load(cb_settings *settings, const char *path, void (*complain)(const char *text))
{
    for (int setting = 0; setting < CB_SETTING_COUNT; setting++)
        settings->values[setting] = kinds[setting].initial;
    cb_bindings_use_defaults(&settings->bindings);
    const bool is_right = !path || is_missing(path) || read_file(settings, path, complain);
    memcpy(settings->saved_values, settings->values, sizeof settings->values);
    return is_right;
}

static void write_value(FILE *out, const cb_settings *settings, int setting)
{
    const int value = settings->values[setting];
    if (word_for(setting, value))
        fprintf(out, "%s = %s", kinds[setting].name, word_for(setting, value));
    else
        fprintf(out, "%s = %d", kinds[setting].name, value);
}

/* Which setting a line of the file sets, or -1. */
static int setting_in(const char *line)
{
    entry parts;
    char *copy = strdup(line);
    const int setting = copy && split(cb_trim(copy), &parts) ? setting_of(&parts) : -1;
    free(copy);
    return setting;
}

static bool has_changed(const cb_settings *settings, int setting)
{
    return settings->values[setting] != settings->saved_values[setting];
}

static void write_merged(FILE *out, const cb_settings *settings, cb_text_file *old)
{
    const char *line_end = strstr(old->text, "\r\n") ? "\r\n" : "\n";
    bool is_written[CB_SETTING_COUNT] = {false};
    for (const char *line; (line = cb_text_file_read_line(old)); fputs(line_end, out)) {
        const int setting = setting_in(line);
        if (setting < 0 || !has_changed(settings, setting)) {
            fputs(line, out);
            continue;
        }
        write_value(out, settings, setting);
        is_written[setting] = true;
        if (strchr(line, '#'))
            fprintf(out, " %s", strchr(line, '#'));
    }
    for (int setting = 0; setting < CB_SETTING_COUNT; setting++) {
        if (has_changed(settings, setting) && !is_written[setting]) {
            write_value(out, settings, setting);
            fputs(line_end, out);
        }
    }
}

/* Writes beside the file and renames, so that a crash leaves the old one or the new. Sets errno. */
static bool replace(const char *path, const cb_settings *settings, cb_text_file *old)
{
    char target[CB_PATH_SIZE], folder[CB_PATH_SIZE], draft[CB_PATH_SIZE];
    /* A link, as into a folder of dotfiles, stays a link. */
    if (!cb_path_absolute(target, path) && !cb_path_format(target, "%s", path))
        return false;
    const char *slash = strrchr(target, '/');
    if (!cb_path_format(folder, "%.*s", slash ? (int)(slash - target) : 0, target) ||
        !cb_make_folders(folder) || !cb_path_format(draft, "%s.%d.new", target, (int)getpid()))
        return false;
    struct stat info;
    const bool exists = stat(target, &info) == 0;
    FILE *out = !exists || access(target, W_OK) == 0 ? fopen(draft, "we") : NULL;
    if (!out)
        return false;
    if (exists)
        fchmod(fileno(out), info.st_mode & 0777);
    write_merged(out, settings, old);
    const bool is_written = fflush(out) == 0 && !ferror(out) && fsync(fileno(out)) == 0;
    if (fclose(out) == 0 && is_written && rename(draft, target) == 0)
        return true;
    const int error = errno;
    unlink(draft);
    errno = error;
    return false;
}

static void keep_quiet(const char *text)
{
    (void)text;
}

bool cb_settings_save(cb_settings *settings, const char *path, cb_problem *problem)
{
    if (memcmp(settings->values, settings->saved_values, sizeof settings->values) == 0)
        return true;
    cb_settings on_disk;
    if (!cb_settings_load(&on_disk, path, keep_quiet))
        return cb_refuse(problem, "%s: not saved, because it has a mistake in it", path);
    cb_text_file old;
    if (is_missing(path) ? !cb_text_file_from_bytes(&old, path, (const uint8_t *)new_file,
                                                    strlen(new_file), problem)
                         : !cb_text_file_open(&old, path, LARGEST_FILE, problem))
        return false;
    const bool is_saved = replace(path, settings, &old) ||
                          cb_refuse(problem, "%s: not saved: %s", path, strerror(errno));
    cb_text_file_close(&old);
    if (is_saved)
        memcpy(settings->saved_values, settings->values, sizeof settings->values);
    return is_saved;
}
