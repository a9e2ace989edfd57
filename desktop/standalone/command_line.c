#include "desktop/standalone/command_line.h"

#include <errno.h>
#include <string.h>

#include "formats/paths.h"

static const char *const taken[] = {
    "--headless", "--ticks",      "--time", "--seed",    "--property", "--input",
    "--record",   "--screenshot", "--wav",  "--trace",   "--data",     "--scale",
    "--speed",    "--strict",     "--help", "--version", NULL,
};

static bool is_taken(const char *word)
{
    const size_t length = strcspn(word, "=");
    for (const char *const *name = taken; *name; name++)
        if (strlen(*name) == length && strncmp(*name, word, length) == 0)
            return true;
    return false;
}

bool cb_command_line_parse(cb_options *options, int argc, char **argv, cb_problem *problem)
{
    const bool is_parsed = cb_options_parse(options, argc, argv, problem);
    if (options->wants_help || options->wants_version)
        return true;
    for (int i = 1; i < argc; i++)
        if (strncmp(argv[i], "--", 2) == 0 && !is_taken(argv[i]))
            return cb_refuse(problem, "%.200s: no such option; --help lists them", argv[i]);
    return is_parsed && (options->argument_count == 0 ||
                         cb_refuse(problem, "%.200s: only options are taken; --help lists them",
                                   options->arguments[0]));
}

void cb_command_line_print_help(const char *game, const char *program)
{
    printf("%s\n\nUsage: %s [OPTIONS]\n\nOptions:\n", game, program);
    cb_options_print_help_of(is_taken);
    puts("  --licences             show the licences of what it is built with\n\n"
         "Exit codes: 0 for a normal end, 1 if the game failed, 2 for bad input.");
}

static bool is_one_place(const char *path, const char *other_path)
{
    char one[CB_PATH_SIZE], other[CB_PATH_SIZE];
    /* Any number of outputs may go to a device, such as /dev/null. */
    if (cb_file_size(path) >= 0 && !cb_is_file(path))
        return false;
    return cb_is_same_file(path, other_path) ||
           (cb_path_destination(one, path) && cb_path_destination(other, other_path) &&
            strcmp(one, other) == 0);
}

bool cb_command_line_guard(const cb_options *options, const char *program, const char *saves,
                           cb_problem *problem)
{
    enum { FIRST_OUTPUT = 3 };
    const cb_output_paths *outputs = &options->outputs;
    const struct {
        const char *name, *path;
    } files[] = {
        {"this program", program},
        {"the saves", *saves ? saves : NULL},
        {"--input", options->input},
        {"--record", options->record},
        {"--screenshot", outputs->screenshot},
        {"--wav", outputs->wav},
        {"--trace", outputs->trace && strcmp(outputs->trace, "-") != 0 ? outputs->trace : NULL},
    };
    for (int i = FIRST_OUTPUT; i < CB_COUNT(files); i++) {
        const char *name = files[i].name, *path = files[i].path;
        for (int k = 0; k < i && path; k++)
            if (files[k].path && is_one_place(path, files[k].path))
                return cb_refuse(problem, "%s %.800s: that would replace %s", name, path,
                                 files[k].name);
        if (path && !cb_can_write(path))
            return cb_refuse(problem, "%s %.800s: %s", name, path, strerror(errno));
    }
    return true;
}
