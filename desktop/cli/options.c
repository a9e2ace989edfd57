#include "desktop/cli/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/paths.h"
#include "frontends/sdl/settings.h"

#define MIN_SPEED 0.01
#define MAX_SPEED 100.0

typedef enum { FLAG, TEXT, COUNT, SMALL_COUNT, SEED, SCREEN, PROPERTY, PATH, SPEED } option_kind;

typedef struct {
    const char *name;
    const char *value_name; /* NULL for a flag */
    const char *help;       /* NULL if it is only for our own use */
    size_t field;
    option_kind kind;
    int most; /* for a SMALL_COUNT */
} option;

#define FIELD(member) offsetof(cb_options, member)

static const option all_options[] = {
    {"--headless", NULL, "no window or sound device; as fast as possible", FIELD(is_headless), FLAG,
     0},
    {"--ticks", "N", "stop after N fixed steps (or pictures, with no step loop)", FIELD(ticks),
     COUNT, 0},
    {"--time", "MS", "stop at that game time", FIELD(time), COUNT, 0},
    {"--seed", "N", "seed of the first new Random(); 0 when headless", 0, SEED, 0},
    {"--screen", "WxH", "size of the Canvas (default 176x208)", 0, SCREEN, 0},
    {"--device", "NAME", "a handset's profile or file; all for a contact sheet", FIELD(device),
     TEXT, 0},
    {"--property", "KEY=VALUE", "override a property of the descriptor", 0, PROPERTY, 0},
    {"--input", "FILE", "play an input script", FIELD(input), TEXT, 0},
    {"--record", "FILE", "write a script that replays this run", FIELD(record), TEXT, 0},
    {"--screenshot", "FILE.png", "save the last picture", FIELD(outputs.screenshot), TEXT, 0},
    {"--gif", "FILE", "save the run as an animation", FIELD(outputs.gif), TEXT, 0},
    {"--wav", "FILE", "save the sound", FIELD(outputs.wav), TEXT, 0},
    {"--trace", "FILE", "list every callback and picture; - for stdout", FIELD(outputs.trace), TEXT,
     0},
    {"--data", "DIR", "where record stores live", FIELD(data_folder), TEXT, 0},
    {"--path", "DIR", "another folder of midlets; so is CANDYBAR_PATH", 0, PATH, 0},
    {"--scale", "N", "window zoom", FIELD(scale), SMALL_COUNT, CB_MOST_SCALE},
    {"--speed", "X", "game time per real time", 0, SPEED, 0},
    {"--fps", "N", "the most pictures a second (default 60)", FIELD(fps), SMALL_COUNT, CB_MAX_FPS},
    {"--font", "FILE", "a font for characters that the built-in ones lack", FIELD(font_file), TEXT,
     0},
    {"--strict", NULL, "stop at the first programming mistake", FIELD(is_strict), FLAG, 0},
    {"--sanitize", NULL, "build sources with ASan and UBSan", FIELD(is_sanitized), FLAG, 0},
    {"--optimize", NULL, "build sources for speed now, however long it takes", FIELD(is_optimized),
     FLAG, 0},
    {"--plain", NULL, "translate Java literally, a step for each instruction", FIELD(is_plain),
     FLAG, 0},
    {"--names", "FILE", "names for an obfuscated game, as a ProGuard mapping", FIELD(names_file),
     TEXT, 0},
    {"--watch", NULL, "on a save, rebuild and replay to the same moment", FIELD(is_watching), FLAG,
     0},
    {"--inspect", NULL, "open the inspector", FIELD(is_inspecting), FLAG, 0},
    {"--target", "NAME", "for export: linux, windows, web or libretro", FIELD(target), TEXT, 0},
    {"--linked", "N", NULL, FIELD(board), COUNT, 0},
    {"--help", NULL, "show this help", FIELD(wants_help), FLAG, 0},
    {"--version", NULL, "show the version", FIELD(wants_version), FLAG, 0},
};

static bool set_property(cb_properties *properties, const char *assignment)
{
    const char *equals = strchr(assignment, '=');
    char *key = equals ? strndup(assignment, (size_t)(equals - assignment)) : NULL;
    const bool is_set = key && *key && cb_properties_set(properties, key, equals + 1);
    free(key);
    return is_set;
}

bool cb_parse_speed(const char *text, double *speed)
{
    char *end;
    *speed = strtod(text, &end);
    return !*end && *speed >= MIN_SPEED && *speed <= MAX_SPEED;
}

/* A refusal says only what was expected. */
static bool set_option(cb_options *options, const option *which, const char *value,
                       cb_problem *expected)
{
    void *field = (char *)options + which->field;
    int64_t number;
    switch (which->kind) {
    case FLAG:
        *(bool *)field = true;
        return true;
    case TEXT:
        *(const char **)field = value;
        return *value || cb_refuse(expected, "%s", which->value_name);
    case COUNT:
        return cb_parse_integer(value, 0, CB_MAX_SCRIPT_TIME, field) ||
               cb_refuse(expected, "a whole number from 0 to 10^15");
    case SMALL_COUNT:
        if (!cb_parse_integer(value, 1, which->most, &number))
            return cb_refuse(expected, "a whole number from 1 to %d", which->most);
        *(int *)field = (int)number;
        return true;
    case SEED:
        options->has_seed = true;
        return cb_parse_integer(value, INT64_MIN, INT64_MAX, &options->seed) ||
               cb_refuse(expected, "a whole number that fits in 64 bits");
    case SCREEN:
        return cb_parse_size(value, CB_SCREEN_MIN, CB_SCREEN_MAX, &options->screen_width,
                             &options->screen_height) ||
               cb_refuse(expected, "WIDTHxHEIGHT, each from %d to %d", CB_SCREEN_MIN,
                         CB_SCREEN_MAX);
    case PROPERTY:
        return set_property(&options->properties, value) || cb_refuse(expected, "KEY=VALUE");
    case PATH:
        if (options->path_count == CB_MAX_PATHS)
            return cb_refuse(expected, "at most %d of them", CB_MAX_PATHS);
        options->paths[options->path_count++] = value;
        return true;
    case SPEED:
        return cb_parse_speed(value, &options->speed) ||
               cb_refuse(expected, "a number from %g to %g", MIN_SPEED, MAX_SPEED);
    }
    return false;
}

static const option *find_option(const char *word, size_t length)
{
    for (int i = 0; i < CB_COUNT(all_options); i++)
        if (strlen(all_options[i].name) == length &&
            strncmp(all_options[i].name, word, length) == 0)
            return &all_options[i];
    return NULL;
}

/* Takes `--name`, `--name value` or `--name=value` from `*words`, which ends with NULL. */
static bool parse_option(cb_options *options, char ***words, cb_problem *problem)
{
    const char *word = *(*words)++;
    if (strcmp(word, "-h") == 0)
        word = "--help";
    const size_t length = strcspn(word, "=");
    const option *which = find_option(word, length);
    if (!which)
        return cb_refuse(problem, "%.*s: no such option; see 'candybar --help'", (int)length, word);

    const char *value = word[length] ? word + length + 1 : NULL;
    if (value && !which->value_name)
        return cb_refuse(problem, "%s takes no value", which->name);
    if (!value && which->value_name) {
        if (!**words || strncmp(**words, "--", 2) == 0)
            return cb_refuse(problem, "%s needs a value: %s", which->name, which->value_name);
        value = *(*words)++;
    }
    cb_problem expected;
    return set_option(options, which, value ? value : "", &expected) ||
           cb_refuse(problem, "%s '%s': expected %s", which->name, value, expected.text);
}

/* Many programs take "-" for a standard stream, so nobody means a file of that name. */
static bool names_no_stream(const cb_options *options, cb_problem *problem)
{
    const cb_output_paths *outputs = &options->outputs;
    const char *paths[] = {options->input, options->record, outputs->screenshot, outputs->gif,
                           outputs->wav};
    for (int i = 0; i < CB_COUNT(paths); i++)
        if (paths[i] && strcmp(paths[i], "-") == 0)
            return cb_refuse(problem,
                             "only --trace takes '-'; name a file, or /dev/stdin for --input");
    return true;
}

/* These come before all else, since whoever asks for help may have got the rest wrong. */
static bool find_question(cb_options *options, int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        options->wants_help |= strcmp(argv[i], "--help") == 0;
        options->wants_version |= strcmp(argv[i], "--version") == 0;
    }
    return options->wants_help || options->wants_version;
}

bool cb_options_parse(cb_options *options, int argc, char **argv, cb_problem *problem)
{
    *options = (cb_options){.board = CB_NO_LIMIT, .ticks = CB_NO_LIMIT, .time = CB_NO_LIMIT};
    if (find_question(options, argc, argv))
        return true;
    bool takes_options = true;
    for (char **words = argv + 1; words < argv + argc;) {
        if (takes_options && strcmp(*words, "--") == 0) {
            takes_options = false;
            words++;
        } else if (takes_options && **words == '-') {
            if (!parse_option(options, &words, problem))
                return false;
        } else if (options->argument_count < CB_MAX_ARGUMENTS) {
            options->arguments[options->argument_count++] = *words++;
        } else {
            return cb_refuse(problem, "%s: one argument too many; see 'candybar --help'", *words);
        }
    }
    if (options->argument_count == 1 && (cb_has_suffix(options->arguments[0], ".jar") ||
                                         cb_has_suffix(options->arguments[0], ".jad"))) {
        options->first_game = options->arguments[0];
        options->argument_count = 0;
    }
    if (options->is_watching && options->is_headless)
        return cb_refuse(problem, "--watch needs a window, so it cannot go with --headless");
    return names_no_stream(options, problem);
}

void cb_options_free(cb_options *options)
{
    cb_properties_free(&options->properties);
}

void cb_options_print_help(void)
{
    cb_options_print_help_of(NULL);
}

void cb_options_print_help_of(bool (*is_wanted)(const char *name))
{
    for (int i = 0; i < CB_COUNT(all_options); i++) {
        const option *which = &all_options[i];
        if (which->help && (!is_wanted || is_wanted(which->name)))
            printf("  %s %-*s %s\n", which->name, 21 - (int)strlen(which->name),
                   which->value_name ? which->value_name : "", which->help);
    }
}
