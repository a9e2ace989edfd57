#include "formats/profile_text.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

#include <midp/keys.h>

#include "base/utf8.h"

enum { MIN_FONT_HEIGHT = 6, MAX_FONT_HEIGHT = 64, NO_BREAK_SPACE = 0xa0 };

static const char *const action_names[] = {
    [0] = "none",
    [MIDP_ACTION_UP] = "UP",
    [MIDP_ACTION_LEFT] = "LEFT",
    [MIDP_ACTION_RIGHT] = "RIGHT",
    [MIDP_ACTION_DOWN] = "DOWN",
    [MIDP_ACTION_FIRE] = "FIRE",
    [MIDP_ACTION_GAME_A] = "GAME_A",
    [MIDP_ACTION_GAME_B] = "GAME_B",
    [MIDP_ACTION_GAME_C] = "GAME_C",
    [MIDP_ACTION_GAME_D] = "GAME_D",
};

static cb_device default_device(void)
{
    return cb_device_generic(CB_DEFAULT_WIDTH, CB_DEFAULT_HEIGHT);
}

void cb_profile_write(FILE *file, const char *line_prefix, const cb_device *device)
{
    const int *fonts = device->font_heights;
    fprintf(file, "%sformat %d\n", line_prefix, CB_PROFILE_FORMAT);
    fprintf(file, "%sname %s\n", line_prefix, device->name);
    fprintf(file, "%splatform %s\n", line_prefix, device->platform);
    fprintf(file, "%scanvas %dx%d\n", line_prefix, device->width, device->height);
    fprintf(file, "%sfull-screen %dx%d\n", line_prefix, device->width, device->full_height);
    fprintf(file, "%scolour-bits %d\n", line_prefix, device->colour_bits);
    fprintf(file, "%sfont-heights %d %d %d\n", line_prefix, fonts[CB_FONT_SMALL],
            fonts[CB_FONT_MEDIUM], fonts[CB_FONT_LARGE]);
    fprintf(file, "%spointer %s\n", line_prefix, device->has_pointer ? "yes" : "no");
    fprintf(file, "%skey-repeat %s\n", line_prefix, device->has_key_repeat ? "yes" : "no");
    if (device->pace)
        fprintf(file, "%space %d\n", line_prefix, device->pace);

    const cb_device usual = default_device();
    for (int key = 0; key < CB_KEY_COUNT; key++) {
        const char *name = cb_key_name((cb_key)key);
        const int code = device->key_codes[key], action = device->game_actions[key];
        if (code == 0)
            fprintf(file, "%skey %s none\n", line_prefix, name);
        else if (code != usual.key_codes[key])
            fprintf(file, "%skey %s %d\n", line_prefix, name, code);
        if (action != usual.game_actions[key])
            fprintf(file, "%saction %s %s\n", line_prefix, name, action_names[action]);
    }
}

/* Settings. Each parser returns false if the value is not what its row of the table expects. */

static bool copy_text(char text[CB_DEVICE_TEXT_SIZE], const char *value)
{
    for (const char *next = value; *next; next++)
        if ((unsigned char)*next < ' ')
            return false;
    return *value && snprintf(text, CB_DEVICE_TEXT_SIZE, "%s", value) < CB_DEVICE_TEXT_SIZE;
}

static bool parse_colour_bits(cb_device *device, const char *value)
{
    int64_t bits;
    if (!cb_parse_integer(value, 1, 24, &bits))
        return false;
    device->colour_bits = (int)bits;
    return bits == 1 || bits == 8 || bits == 12 || bits == 16 || bits == 18 || bits == 24;
}

static bool parse_font_heights(cb_device *device, char *value)
{
    int64_t height = MIN_FONT_HEIGHT;
    for (int size = 0; size < CB_FONT_SIZE_COUNT; size++) {
        if (!cb_parse_integer(cb_take_word(&value), height, MAX_FONT_HEIGHT, &height))
            return false;
        device->font_heights[size] = (int)height;
    }
    return *value == '\0';
}

static bool parse_yes_or_no(const char *value, bool *is_yes)
{
    *is_yes = strcasecmp(value, "yes") == 0;
    return *is_yes || strcasecmp(value, "no") == 0;
}

enum {
    FORMAT,
    NAME,
    PLATFORM,
    CANVAS,
    FULL_SCREEN,
    COLOUR_BITS,
    FONT_HEIGHTS,
    POINTER,
    REPEAT,
    PACE
};

static const struct {
    const char *name, *expected;
} settings[CB_PROFILE_SETTING_COUNT] = {
    [FORMAT] = {"format", "1; a later one needs a newer candybar"},
    [NAME] = {"name", "1 to 63 bytes of text"},
    [PLATFORM] = {"platform", "1 to 63 bytes of text"},
    [CANVAS] = {"canvas", "WIDTHxHEIGHT, each from 16 to 2048"},
    [FULL_SCREEN] = {"full-screen", "WIDTHxHEIGHT, each from 16 to 2048"},
    [COLOUR_BITS] = {"colour-bits", "1, 8, 12, 16, 18 or 24"},
    [FONT_HEIGHTS] = {"font-heights", "three numbers from 6 to 64, the smallest first"},
    [POINTER] = {"pointer", "yes or no"},
    [REPEAT] = {"key-repeat", "yes or no"},
    [PACE] = {"pace", "a whole number from 1 to 1000"},
};

static bool parse_value(cb_profile_parser *parser, int setting, char *value)
{
    cb_device *device = &parser->device;
    int64_t number;
    switch (setting) {
    case FORMAT:
        return cb_parse_integer(value, 1, CB_PROFILE_FORMAT, &number);
    case PACE:
        device->pace = cb_parse_integer(value, 1, CB_FASTEST_PACE, &number) ? (int)number : 0;
        return device->pace > 0;
    case NAME:
        return copy_text(device->name, value);
    case PLATFORM:
        return copy_text(device->platform, value);
    case CANVAS:
        return cb_parse_size(value, CB_SCREEN_MIN, CB_SCREEN_MAX, &device->width, &device->height);
    case FULL_SCREEN:
        return cb_parse_size(value, CB_SCREEN_MIN, CB_SCREEN_MAX, &parser->full_width,
                             &device->full_height);
    case COLOUR_BITS:
        return parse_colour_bits(device, value);
    case FONT_HEIGHTS:
        return parse_font_heights(device, value);
    default:
        return parse_yes_or_no(value,
                               setting == POINTER ? &device->has_pointer : &device->has_key_repeat);
    }
}

/* Notes which line sets a thing, so that a second one cannot quietly overrule it. */
static bool claim(int *line_number, const char *what, const cb_text_file *file, cb_problem *problem)
{
    if (*line_number)
        return cb_text_file_refuse(file, problem, "%s is already set on line %d", what,
                                   *line_number);
    *line_number = file->line_number > 0 ? file->line_number : 1;
    return true;
}

static bool parse_setting(cb_profile_parser *parser, const cb_text_file *file, const char *name,
                          char *value, cb_problem *problem)
{
    if (strcasecmp(name, "color-bits") == 0)
        name = settings[COLOUR_BITS].name;
    for (int i = 0; i < CB_COUNT(settings); i++) {
        if (strcasecmp(name, settings[i].name) != 0)
            continue;
        if (!parse_value(parser, i, value))
            return cb_text_file_refuse(file, problem, "%s must be %s", settings[i].name,
                                       settings[i].expected);
        return claim(&parser->setting_lines[i], settings[i].name, file, problem);
    }
    return cb_text_file_refuse(
        file, problem,
        "'%.64s' is not one of format, name, platform, canvas, full-screen, "
        "colour-bits, font-heights, pointer, key-repeat, pace, key and action",
        name);
}

/* Keys */

static bool parse_key(cb_profile_parser *parser, const cb_text_file *file, int key,
                      const char *text, cb_problem *problem)
{
    const char *name = cb_key_name((cb_key)key);
    int *key_code = &parser->device.key_codes[key];
    int64_t code = 0;
    if (strcasecmp(text, "none") != 0 &&
        (!cb_parse_integer(text, INT_MIN, INT_MAX, &code) || code == 0))
        return cb_text_file_refuse(file, problem,
                                   "key %s needs a whole number other than 0, or none", name);
    if (key <= CB_KEY_POUND && code != *key_code)
        return cb_text_file_refuse(file, problem, "key %s has the code %d on every handset", name,
                                   *key_code);
    *key_code = (int)code;
    return claim(&parser->key_lines[key], "this key's code", file, problem);
}

static bool parse_action(cb_profile_parser *parser, const cb_text_file *file, int key,
                         const char *text, cb_problem *problem)
{
    for (int action = 0; action < CB_COUNT(action_names); action++) {
        if (action_names[action] && strcasecmp(text, action_names[action]) == 0) {
            parser->device.game_actions[key] = action;
            return claim(&parser->action_lines[key], "this key's action", file, problem);
        }
    }
    return cb_text_file_refuse(file, problem,
                               "'%.64s' is not a game action: use UP, DOWN, LEFT, RIGHT, FIRE, "
                               "GAME_A to GAME_D or none",
                               text);
}

/* Lines */

cb_profile_parser cb_profile_begin(const char *name)
{
    cb_profile_parser parser = {.device = default_device()};
    parser.device.has_pointer = false;
    /* A file's name may hold what a `name` line cannot, and a recording must read back. */
    for (size_t used = 0; *name;) {
        const char *start = name;
        const uint32_t letter = cb_utf8_next(&name);
        const bool is_plain = letter > ' ' && letter != '#' && letter != NO_BREAK_SPACE &&
                              letter != CB_REPLACEMENT_CHARACTER;
        const size_t size = is_plain ? (size_t)(name - start) : 1;
        if (used + size >= sizeof parser.device.name)
            break;
        memcpy(parser.device.name + used, is_plain ? start : "-", size);
        used += size;
        parser.device.name[used] = '\0';
    }
    return parser;
}

/* A comment starts with a # that starts a word. */
static void cut_comment(char *line)
{
    uint32_t previous = ' ';
    for (const char *next = line; *next; previous = cb_utf8_next(&next)) {
        if (*next == '#' && (previous == ' ' || previous == '\t' || previous == NO_BREAK_SPACE)) {
            line[next - line] = '\0';
            return;
        }
    }
}

bool cb_profile_parse_line(cb_profile_parser *parser, const cb_text_file *file, char *line,
                           cb_problem *problem)
{
    cut_comment(line);
    line = cb_trim(line);
    const char *word = cb_take_word(&line);
    const bool sets_code = strcasecmp(word, "key") == 0;
    if (!sets_code && strcasecmp(word, "action") != 0)
        return *word == '\0' || parse_setting(parser, file, word, line, problem);
    const char *name = cb_take_word(&line);
    const int key = cb_key_from_name(name);
    if (key < 0)
        return cb_text_file_refuse(file, problem,
                                   "'%.64s' is not a key: use UP, DOWN, LEFT, RIGHT, FIRE, SOFT1, "
                                   "SOFT2, CLEAR, STAR, POUND or a digit",
                                   name);
    return sets_code ? parse_key(parser, file, key, line, problem)
                     : parse_action(parser, file, key, line, problem);
}

/* The whole */

static bool check_sizes(const cb_profile_parser *parser, const char *file_name, cb_problem *problem)
{
    const cb_device *device = &parser->device;
    const int full_line = parser->setting_lines[FULL_SCREEN];
    if (!parser->setting_lines[CANVAS])
        return cb_refuse(problem, "%s: a device needs a line such as 'canvas 176x208'", file_name);
    if (full_line && (parser->full_width != device->width || device->full_height < device->height))
        return cb_refuse(problem,
                         "%s:%d: full-screen must be as wide as the canvas (%dx%d), and at least "
                         "as high",
                         file_name, full_line, device->width, device->height);
    return true;
}

static bool check_codes(const cb_profile_parser *parser, const char *file_name, cb_problem *problem)
{
    const int *codes = parser->device.key_codes, *lines = parser->key_lines;
    for (int key = 0; key < CB_KEY_COUNT; key++) {
        for (int other = 0; other < CB_KEY_COUNT; other++) {
            if (other != key && codes[key] && codes[key] == codes[other] &&
                lines[key] >= lines[other])
                return cb_refuse(problem, "%s:%d: key %s cannot have the code %d: key %s has it%s",
                                 file_name, lines[key], cb_key_name((cb_key)key), codes[key],
                                 cb_key_name((cb_key)other), lines[other] ? "" : " by default");
        }
    }
    return true;
}

/* MIDP promises a key for each game action. */
static bool check_action(const cb_profile_parser *parser, int action, const char *file_name,
                         cb_problem *problem)
{
    const cb_device usual = default_device();
    int last_line = 0; /* that took the action away from a key */
    for (int key = 0; key < CB_KEY_COUNT; key++) {
        const bool has_action = parser->device.game_actions[key] == action;
        if (has_action && parser->device.key_codes[key])
            return true;
        const int line = has_action ? parser->key_lines[key] : parser->action_lines[key];
        if ((has_action || usual.game_actions[key] == action) && line > last_line)
            last_line = line;
    }
    return cb_refuse(problem, "%s:%d: this leaves the game action %s with no key", file_name,
                     last_line, action_names[action]);
}

bool cb_profile_finish(const cb_profile_parser *parser, const char *file_name, cb_device *device,
                       cb_problem *problem)
{
    if (!check_sizes(parser, file_name, problem) || !check_codes(parser, file_name, problem))
        return false;
    for (int action = 1; action < CB_COUNT(action_names); action++)
        if (action_names[action] && !check_action(parser, action, file_name, problem))
            return false;

    *device = parser->device;
    if (!parser->setting_lines[FULL_SCREEN])
        device->full_height = device->height;
    if (!parser->setting_lines[FONT_HEIGHTS]) {
        const cb_device same_size = cb_device_generic(device->width, device->full_height);
        memcpy(device->font_heights, same_size.font_heights, sizeof device->font_heights);
    }
    return true;
}
