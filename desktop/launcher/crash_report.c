#include "desktop/launcher/crash_report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "formats/paths.h"

/* Under a name of its own, so that a later crash cannot replace it. */
static bool keep_recording(const char *id, const char *recording, char path[CB_PATH_SIZE])
{
    char folder[CB_PATH_SIZE], date[32];
    cb_problem problem;
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&now, &(struct tm){0}));
    if (!cb_user_folder(folder, "XDG_STATE_HOME", ".local/state") || !cb_make_folders(folder)) {
        cb_log("its recording could not be kept: %s", strerror(errno));
        return false;
    }
    int number = 1;
    while (cb_path_format(path, "%s/crash-%s-%s-%d.txt", folder, id, date, number) &&
           access(path, F_OK) == 0)
        number++;
    const bool is_kept = cb_save_text(recording, "", path, &problem);
    if (!is_kept)
        cb_log("its recording could not be kept: %s", problem.text);
    return is_kept;
}

/* The command is for pasting into a shell, so a path must not be able to act as code there. */
static void put_word(FILE *command, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-+";
    if (word[strspn(word, plain)] == '\0') {
        fprintf(command, " %s", word);
        return;
    }
    fputs(" '", command);
    for (; *word; word++)
        fprintf(command, *word == '\'' ? "'\\''" : "%c", *word);
    fputc('\'', command);
}

static void print_gdb_command(const char *midlet_path, const cb_options *options,
                              const char *recording_path)
{
    char program[CB_PATH_SIZE], midlet[CB_PATH_SIZE], *text = NULL;
    size_t size;
    FILE *command = open_memstream(&text, &size);
    if (!command)
        return;
    put_word(command, cb_path_absolute(program, "/proc/self/exe") ? program : "candybar");
    put_word(command, "run");
    put_word(command, cb_path_absolute(midlet, midlet_path) ? midlet : midlet_path);
    fputs(options->is_strict ? " --strict" : "", command);
    fputs(options->is_sanitized ? " --sanitize" : "", command);
    fputs(" --headless --input", command);
    put_word(command, recording_path);
    if (fclose(command) == 0)
        cb_log("to see it again: gdb -ex run --args%s", text);
    free(text);
}

void cb_report_crash(const cb_catalog_entry *entry, const cb_options *options, const char *how,
                     const char *recording, cb_problem *summary)
{
    const char *id = entry->plugin.id, *name = cb_plugin_name(&entry->plugin);
    if (strcmp(name, id) == 0)
        cb_log("%s %s", name, how);
    else
        cb_log("%s: %s %s", id, name, how);

    char path[CB_PATH_SIZE];
    const bool is_kept = recording && keep_recording(id, recording, path);
    if (is_kept)
        print_gdb_command(entry->path, options, path);
    cb_refuse(summary, "%s %s.%s", name, how,
              is_kept ? " Its recording is kept: the terminal has the command that replays it."
                      : "");
}
