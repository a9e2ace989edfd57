#include "desktop/replay/recording.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "api/lcdui/display/command_bar.h"
#include "api/lcdui/display/painter.h"
#include "api/lcdui/font/glyph.h"
#include "api/rms/snapshot.h"
#include "config.h"
#include "formats/paths.h"
#include "formats/profile_text.h"

#define SIGNATURE "candybar-recording"
enum { STORE_BYTES_PER_LINE = 40 };

/* Header text is one word: blanks, control codes, = and % are written as %XX. */
static void write_word(FILE *file, const char *text)
{
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        fprintf(file, *byte <= ' ' || *byte >= 0x7f || strchr("%=", *byte) ? "%%%02x" : "%c",
                *byte);
}

static int hex_byte(const char *digits)
{
    if (!isxdigit((unsigned char)digits[0]) || !isxdigit((unsigned char)digits[1]))
        return -1;
    return (int)strtol((char[]){digits[0], digits[1], '\0'}, NULL, 16);
}

static bool decode_word(char *text)
{
    for (const char *next = text; *next; text++) {
        const int byte = *next == '%' ? hex_byte(next + 1) : (unsigned char)*next;
        if (byte <= 0)
            return false;
        next += *next == '%' ? 3 : 1;
        *text = (char)byte;
    }
    *text = '\0';
    return true;
}

static void write_fonts(FILE *file, const char *paths)
{
    while (paths && *paths) {
        const int length = (int)strcspn(paths, "\n");
        char path[CB_PATH_SIZE], absolute[CB_PATH_SIZE];
        /* An exported game names the fonts of the machine that it was made on. */
        if (cb_path_format(path, "%.*s", length, paths) &&
            (IS_EXPORT ? cb_path_format(absolute, "%s", path) : cb_path_absolute(absolute, path))) {
            fputs("font ", file);
            write_word(file, absolute);
            fputc('\n', file);
        }
        paths += length + (paths[length] == '\n');
    }
}

void cb_recording_write_header(FILE *file, const char *id, const cb_phone_setup *setup,
                               const char *font_file, cb_stores stores)
{
    fprintf(file, SIGNATURE " %d\nmidlet ", CB_RECORDING_FORMAT);
    write_word(file, id);
    fprintf(file, "\nseed %" PRId64 "\norigin %" PRId64 "\nfps %d\n", setup->seed,
            setup->clock_origin, setup->fps ? setup->fps : CB_DEFAULT_FPS);
    write_fonts(file, font_file);
    cb_profile_write(file, "device ", &setup->device);

    const cb_properties *properties = &setup->properties;
    for (int i = 0; i < properties->count; i++) {
        fputs("property ", file);
        write_word(file, properties->items[i].key);
        fputc('=', file);
        write_word(file, properties->items[i].value);
        fputc('\n', file);
    }
    for (size_t i = 0; i < stores.size; i++) {
        const bool ends_line = (i + 1) % STORE_BYTES_PER_LINE == 0 || i + 1 == stores.size;
        fprintf(file, "%s%02x%s", i % STORE_BYTES_PER_LINE ? "" : "records ", stores.bytes[i],
                ends_line ? "\n" : "");
    }
    fputs("begin\n", file);
}

typedef struct {
    cb_recording *recording;
    cb_text_file *file;
    cb_profile_parser device;
    size_t stores_capacity;
    int stores_line;
    bool has_seed, has_origin;
    cb_problem *problem;
} header_parser;

static bool parse_number(const header_parser *parser, const char *name, const char *text,
                         int64_t low, int64_t high, int64_t *value)
{
    return cb_parse_integer(text, low, high, value) ||
           cb_text_file_refuse(parser->file, parser->problem, "'%.40s' is not a valid %s", text,
                               name);
}

static bool parse_text(const header_parser *parser, char *text, char **field)
{
    free(*field);
    *field = decode_word(text) ? strdup(text) : NULL;
    return *field || cb_text_file_refuse(parser->file, parser->problem, "a %% escape is damaged");
}

/* A font that is missing is passed over: most runs never needed it, and a check will tell. */
static bool parse_font(const header_parser *parser, char *path)
{
    char **paths = &parser->recording->font_file;
    if (!decode_word(path))
        return cb_text_file_refuse(parser->file, parser->problem, "a %% escape is damaged");
    if (!cb_is_file(path))
        return true;
    char *longer = *paths ? cb_format("%s\n%s", *paths, path) : strdup(path);
    free(*paths);
    *paths = longer;
    return longer || cb_text_file_refuse(parser->file, parser->problem, "out of memory");
}

static bool parse_property(const header_parser *parser, char *text)
{
    char *equals = strchr(text, '=');
    if (equals)
        *equals = '\0';
    return (equals && decode_word(text) && decode_word(equals + 1) &&
            cb_properties_set(&parser->recording->properties, text, equals + 1)) ||
           cb_text_file_refuse(parser->file, parser->problem, "expected 'property KEY=VALUE'");
}

static bool parse_stores(header_parser *parser, const char *text)
{
    cb_stores *stores = &parser->recording->stores;
    const size_t needed = stores->size + strlen(text) / 2 + 1;
    if (needed > parser->stores_capacity) {
        uint8_t *grown = realloc(stores->bytes, 2 * needed);
        if (!grown)
            return cb_text_file_refuse(parser->file, parser->problem, "out of memory");
        stores->bytes = grown;
        parser->stores_capacity = 2 * needed;
    }
    if (!parser->stores_line)
        parser->stores_line = parser->file->line_number;
    for (; *text; text += 2) {
        const int byte = hex_byte(text);
        if (byte < 0)
            return cb_text_file_refuse(parser->file, parser->problem,
                                       "the records are damaged: expected pairs of hex digits");
        stores->bytes[stores->size++] = (uint8_t)byte;
    }
    return true;
}

static bool parse_header_line(header_parser *parser, const char *name, char *rest)
{
    cb_recording *recording = parser->recording;
    int64_t fps;
    if (strcasecmp(name, "midlet") == 0)
        return parse_text(parser, rest, &recording->midlet_id);
    if (strcasecmp(name, "font") == 0)
        return parse_font(parser, rest);
    if (strcasecmp(name, "seed") == 0)
        return parser->has_seed =
                   parse_number(parser, name, rest, INT64_MIN, INT64_MAX, &recording->seed);
    if (strcasecmp(name, "origin") == 0)
        return parser->has_origin = parse_number(parser, name, rest, 0, CB_MAX_SCRIPT_TIME,
                                                 &recording->clock_origin);
    if (strcasecmp(name, "fps") == 0) {
        recording->fps = parse_number(parser, name, rest, 1, CB_MAX_FPS, &fps) ? (int)fps : 0;
        return recording->fps > 0;
    }
    if (strcasecmp(name, "device") == 0)
        return cb_profile_parse_line(&parser->device, parser->file, rest, parser->problem);
    if (strcasecmp(name, "property") == 0)
        return parse_property(parser, rest);
    if (strcasecmp(name, "records") == 0)
        return parse_stores(parser, rest);
    return cb_text_file_refuse(parser->file, parser->problem,
                               "'%.40s' does not belong in a recording's header", name);
}

static bool finish_header(const header_parser *parser)
{
    cb_recording *recording = parser->recording;
    const char *missing = !recording->midlet_id ? "midlet"
                          : !parser->has_seed   ? "seed"
                          : !parser->has_origin ? "origin"
                          : !recording->fps     ? "fps"
                                                : NULL;
    if (missing)
        return cb_text_file_refuse(parser->file, parser->problem, "the header has no '%s' line",
                                   missing);
    cb_problem cause;
    if (!cb_rms_check_snapshot(recording->stores.bytes, recording->stores.size, &cause))
        return cb_refuse(parser->problem, "%s:%d: %s", parser->file->name, parser->stores_line,
                         cause.text);
    return cb_profile_finish(&parser->device, parser->file->name, &recording->device,
                             parser->problem);
}

/* As properties, they also pass into any recording or position that is made from this one. */
static void keep_choices_of_version_1(cb_recording *recording)
{
    cb_properties_set(&recording->properties, CB_FULL_SCREEN_LABELS_PROPERTY, "no");
    cb_properties_set(&recording->properties, CB_SQUARE_IDEOGRAPHS_PROPERTY, "no");
}

static bool parse_header(cb_recording *recording, cb_text_file *file, const char *version,
                         cb_problem *problem)
{
    header_parser parser = {recording, file, cb_profile_begin("recorded"), .problem = problem};
    int64_t format;
    if (!parse_number(&parser, "format version", version, 1, INT32_MAX, &format))
        return false;
    if (format > CB_RECORDING_FORMAT)
        return cb_text_file_refuse(file, problem,
                                   "this recording has format version %d, so it needs a newer "
                                   "candybar; this one reads up to version %d",
                                   (int)format, CB_RECORDING_FORMAT);
    for (char *line; (line = cb_text_file_read_entry(file));) {
        const char *name = cb_take_word(&line);
        if (strcasecmp(name, "begin") == 0) {
            if (format == 1)
                keep_choices_of_version_1(recording);
            return finish_header(&parser);
        }
        if (!parse_header_line(&parser, name, line))
            return false;
    }
    return cb_text_file_refuse(file, problem, "the recording is cut short in its header");
}

/* Leaves in the script only what the user did. */
static void set_notes_apart(cb_recording *recording)
{
    cb_script *script = &recording->script;
    int kept = 0;
    recording->tick_limit = CB_NO_LIMIT;
    for (int i = 0; i < script->count; i++) {
        if (script->events[i].kind == CB_INPUT_CHECK)
            cb_script_add(&recording->checks, script->events[i]);
        else if (script->events[i].kind == CB_INPUT_TICKS)
            recording->tick_limit = script->events[i].ticks;
        else
            script->events[kept++] = script->events[i];
    }
    script->count = kept;
}

bool cb_recording_load(cb_recording *recording, const char *path, bool is_for_launcher,
                       cb_problem *problem)
{
    cb_text_file file;
    if (!cb_text_file_open(&file, path, CB_SCRIPT_LIMIT, problem))
        return false;
    bool is_good = true;
    char *line = cb_text_file_read_entry(&file);
    recording->has_header = line && strncasecmp(line, SIGNATURE, strlen(SIGNATURE)) == 0;
    if (recording->has_header) {
        is_good =
            is_for_launcher
                ? cb_text_file_refuse(&file, problem,
                                      "a recording is of one midlet: play it with 'candybar run'")
                : parse_header(recording, &file, cb_trim(line + strlen(SIGNATURE)), problem);
        line = cb_text_file_read_entry(&file);
    }
    is_good = is_good && cb_script_parse(&recording->script, &file, line, is_for_launcher, problem);
    cb_text_file_close(&file);
    set_notes_apart(recording);
    return is_good;
}

void cb_recording_apply(const cb_recording *recording, cb_phone_setup *setup)
{
    if (!recording->has_header)
        return;
    setup->device = recording->device;
    setup->seed = recording->seed;
    setup->clock_origin = recording->clock_origin;
    setup->fps = recording->fps;
    setup->allows_system_fonts = setup->allows_chinese_font = false;
    setup->font_file = recording->font_file;
}

void cb_recording_free(cb_recording *recording)
{
    cb_script_free(&recording->script);
    cb_script_free(&recording->checks);
    cb_properties_free(&recording->properties);
    free(recording->midlet_id);
    free(recording->font_file);
    free(recording->stores.bytes);
    *recording = (cb_recording){0};
}
