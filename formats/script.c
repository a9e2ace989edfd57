#include "formats/script.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/clock.h"
#include "core/device.h"

enum { TAP_MS = 50 };

static const char *const event_names[] = {
    [CB_INPUT_PRESS] = "press",
    [CB_INPUT_RELEASE] = "release",
    [CB_INPUT_POINTER_DOWN] = "pointer",
    [CB_INPUT_POINTER_DRAG] = "pointer",
    [CB_INPUT_POINTER_UP] = "pointer",
    [CB_INPUT_COMMAND] = "command",
    [CB_INPUT_TYPE] = "type",
    [CB_INPUT_PAUSE] = "pause",
    [CB_INPUT_RESUME] = "resume",
    [CB_INPUT_DESTROY] = "destroy",
    [CB_INPUT_OPEN] = "open",
    [CB_INPUT_HOME] = "home",
    [CB_INPUT_QUIT] = "quit",
    [CB_INPUT_CHECK] = "check",
    [CB_INPUT_TICKS] = "ticks",
};
static const char *const pointer_names[] = {"down", "drag", "up"};

static int find_name(const char *const *names, int count, const char *word)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp(names[i], word) == 0)
            return i;
    return -1;
}

bool cb_script_add(cb_script *script, cb_input input)
{
    if (script->count == script->capacity && script->count < CB_MAX_SCRIPT_EVENTS) {
        const int capacity = script->capacity ? 2 * script->capacity : 64;
        cb_input *events = realloc(script->events, (size_t)capacity * sizeof *events);
        if (events) {
            script->events = events;
            script->capacity = capacity;
        }
    }
    if (script->count == script->capacity || script->count == CB_MAX_SCRIPT_EVENTS) {
        free(input.text);
        return false;
    }
    int place = script->count++;
    for (; place > 0 && script->events[place - 1].time > input.time; place--)
        script->events[place] = script->events[place - 1];
    script->events[place] = input;
    return true;
}

static bool parse_key(const cb_text_file *file, char **rest, cb_input *input, cb_problem *problem)
{
    const char *word = cb_take_word(rest);
    const int key = strcmp(word, "*") == 0   ? CB_KEY_STAR
                    : strcmp(word, "#") == 0 ? CB_KEY_POUND
                                             : cb_key_from_name(word);
    input->key = (cb_key)key;
    return key >= 0 || cb_text_file_refuse(file, problem,
                                           "'%.40s' is not a key; the keys are UP DOWN LEFT RIGHT "
                                           "FIRE SOFT1 SOFT2 CLEAR STAR POUND and 0 to 9",
                                           word);
}

static bool parse_pointer(const cb_text_file *file, char **rest, cb_input *input,
                          cb_problem *problem)
{
    const int action = find_name(pointer_names, CB_COUNT(pointer_names), cb_take_word(rest));
    int64_t x, y;
    if (action < 0 || !cb_parse_integer(cb_take_word(rest), INT_MIN, INT_MAX, &x) ||
        !cb_parse_integer(cb_take_word(rest), INT_MIN, INT_MAX, &y))
        return cb_text_file_refuse(file, problem,
                                   "expected 'pointer down X Y', or the same with drag or up");
    input->kind = (cb_input_kind)(CB_INPUT_POINTER_DOWN + action);
    input->x = (int)x;
    input->y = (int)y;
    return true;
}

/* The rest of the line. Double quotes around it keep the blanks at its ends. */
static bool parse_text(const cb_text_file *file, const char *rest, cb_input *input,
                       cb_problem *problem)
{
    const size_t length = strlen(rest);
    const size_t quotes = length >= 2 && rest[0] == '"' && rest[length - 1] == '"';
    if (length == 0)
        return cb_text_file_refuse(file, problem, "'%s' needs text after it",
                                   event_names[input->kind]);
    if (length > CB_MAX_INPUT_TEXT)
        return cb_text_file_refuse(file, problem, "the text is longer than the limit of %d bytes",
                                   CB_MAX_INPUT_TEXT);
    input->text = strndup(rest + quotes, length - 2 * quotes);
    return input->text || cb_text_file_refuse(file, problem, "out of memory");
}

static bool parse_hash(const cb_text_file *file, char **rest, cb_input *input, cb_problem *problem)
{
    const char *word = cb_take_word(rest);
    input->hash = strtoull(word, NULL, 16);
    return (strlen(word) == 16 && strspn(word, "0123456789abcdefABCDEF") == 16) ||
           cb_text_file_refuse(file, problem, "expected 'check' and 16 hex digits");
}

static bool parse_arguments(const cb_text_file *file, char *rest, cb_input *input,
                            cb_problem *problem)
{
    const cb_input_kind kind = input->kind;
    if (kind == CB_INPUT_COMMAND || kind == CB_INPUT_TYPE || kind == CB_INPUT_OPEN)
        return parse_text(file, rest, input, problem);
    if (kind <= CB_INPUT_RELEASE && !parse_key(file, &rest, input, problem))
        return false;
    if (kind == CB_INPUT_POINTER_DOWN && !parse_pointer(file, &rest, input, problem))
        return false;
    if (kind == CB_INPUT_CHECK && !parse_hash(file, &rest, input, problem))
        return false;
    if (kind == CB_INPUT_TICKS &&
        !cb_parse_integer(cb_take_word(&rest), 0, CB_MAX_SCRIPT_TIME, &input->ticks))
        return cb_text_file_refuse(file, problem, "expected 'ticks' and a number of steps");
    return !*rest || *rest == '#' ||
           cb_text_file_refuse(file, problem, "unexpected '%.40s' at the end of the line", rest);
}

/* The second halves of taps, in order of time, until their turn comes. A key has at most one. */
typedef struct {
    cb_input waiting[CB_KEY_COUNT];
    int count;
} release_queue;

static cb_input take_release(release_queue *releases, int index)
{
    cb_input *place = &releases->waiting[index];
    const cb_input release = *place;
    releases->count--;
    memmove(place, place + 1, (size_t)(releases->count - index) * sizeof *place);
    return release;
}

static bool add_releases_until(cb_script *script, release_queue *releases, int64_t time)
{
    while (releases->count > 0 && releases->waiting[0].time <= time)
        if (!cb_script_add(script, take_release(releases, 0)))
            return false;
    return true;
}

/* A key that is pressed again before its tap is over comes up first, or the press would be lost. */
static bool cut_tap_short(cb_script *script, release_queue *releases, const cb_input *press)
{
    for (int i = 0; i < releases->count; i++) {
        if (releases->waiting[i].key != press->key)
            continue;
        cb_input release = take_release(releases, i);
        release.time = press->time;
        return cb_script_add(script, release);
    }
    return true;
}

static bool refuse_length(const cb_text_file *file, cb_problem *problem)
{
    return cb_text_file_refuse(file, problem, "more than the limit of %d events",
                               CB_MAX_SCRIPT_EVENTS);
}

static bool parse_line(cb_script *script, release_queue *releases, const cb_text_file *file,
                       char *line, bool is_for_launcher, cb_problem *problem)
{
    cb_input input = {0};
    const char *time = cb_take_word(&line);
    if (!cb_parse_integer(time, 0, CB_MAX_SCRIPT_TIME, &input.time))
        return cb_text_file_refuse(
            file, problem, "a line starts with a time in whole milliseconds, not '%.40s'", time);
    if (input.time < script->last_line_time)
        return cb_text_file_refuse(file, problem,
                                   "the time %s is before the previous line's %lld; times count "
                                   "from the start of the run",
                                   time, (long long)script->last_line_time);
    script->last_line_time = input.time;

    const char *name = cb_take_word(&line);
    const bool is_tap = strcasecmp(name, "tap") == 0;
    const int kind = is_tap ? CB_INPUT_PRESS : find_name(event_names, CB_COUNT(event_names), name);
    if (kind < 0)
        return cb_text_file_refuse(file, problem,
                                   "'%.40s' is not an event; the events are press, release, tap, "
                                   "pointer, command, type, pause, resume, destroy, open, home and "
                                   "quit",
                                   name);
    if ((kind == CB_INPUT_OPEN || kind == CB_INPUT_HOME) && !is_for_launcher)
        return cb_text_file_refuse(file, problem, "'%s' is for the launcher, not for 'run'", name);
    input.kind = (cb_input_kind)kind;
    input.line = file->line_number;
    if (!add_releases_until(script, releases, input.time))
        return refuse_length(file, problem);
    if (!parse_arguments(file, line, &input, problem))
        return false;
    if (kind == CB_INPUT_PRESS && !cut_tap_short(script, releases, &input))
        return refuse_length(file, problem);

    if (is_tap)
        releases->waiting[releases->count++] =
            (cb_input){input.time + TAP_MS, CB_INPUT_RELEASE, .key = input.key};
    return cb_script_add(script, input) || refuse_length(file, problem);
}

bool cb_script_parse(cb_script *script, cb_text_file *file, char *line, bool is_for_launcher,
                     cb_problem *problem)
{
    release_queue releases = {0};
    while (line && parse_line(script, &releases, file, line, is_for_launcher, problem))
        line = cb_text_file_read_entry(file);
    return !line &&
           (add_releases_until(script, &releases, CB_NEVER) || refuse_length(file, problem));
}

void cb_script_write_line(FILE *file, const cb_input *input)
{
    fprintf(file, "%lld %s", (long long)input->time, event_names[input->kind]);
    if (input->kind <= CB_INPUT_RELEASE)
        fprintf(file, " %s", cb_key_name(input->key));
    else if (input->kind <= CB_INPUT_POINTER_UP)
        fprintf(file, " %s %d %d", pointer_names[input->kind - CB_INPUT_POINTER_DOWN], input->x,
                input->y);
    else if (input->kind == CB_INPUT_CHECK)
        fprintf(file, " %016" PRIx64, input->hash);
    else if (input->kind == CB_INPUT_TICKS)
        fprintf(file, " %" PRId64, input->ticks);
    else if (input->text)
        fprintf(file, " \"%s\"", input->text);
    fputc('\n', file);
}

void cb_script_free(cb_script *script)
{
    for (int i = 0; i < script->count; i++)
        free(script->events[i].text);
    free(script->events);
    *script = (cb_script){0};
}
