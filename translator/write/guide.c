/* PORTING.md: a map of the game, for whoever opens the project. */
#include <string.h>

#include "translator/base/escape.h"
#include "translator/name/clues.h"
#include "translator/write/write.h"

enum { MOST_IN_CELL = 8, MOST_ROWS = 40 };

/* The functions in one cell of a table, each once. */
typedef struct {
    const char *title;
    cb_output text;
    const cb_method *last;
    int count;
} row;

typedef struct {
    cb_map by_title;
    row **rows;
    int count;
} table;

typedef struct {
    table places, resources, numbers, countdowns;
    cb_map starts_small; /* the titles of fields that are set to a likely number of lives */
    cb_map resource_names;
    const cb_method *method;
} survey;

typedef struct {
    const char *key, *title;
} row_title;

/* By the name of the method that the library calls. */
static const row_title callbacks[] = {
    {"startApp", "Starts"},
    {"run", "A thread or a timer runs"},
    {"paint", "Paints"},
    {"keyPressed", "Gets a key"},
    {"keyReleased", "Gets a key's release"},
    {"pointerPressed", "Gets a touch"},
    {"commandAction", "Gets a command"},
    {"pauseApp", "Pauses"},
    {"hideNotify", "Pauses"},
    {"destroyApp", "Ends"},
};

/* By the deed that name/roles.c gives to the library's method that is called. */
static const row_title deeds[] = {
    {"redraw", "Asks for a frame"},    {"sleep", "Sleeps"},
    {"read_keys", "Polls the keys"},   {"open_store", "Opens a record store"},
    {"load_save", "Reads a save"},     {"save", "Writes a save"},
    {"load_image", "Makes an image"},  {"load_resource", "Opens a resource"},
    {"load_sound", "Loads a sound"},   {"play_sound", "Plays a sound"},
    {"connect", "Opens a connection"}, {"quit", "Quits"},
};

static const char main_loop[] = "Main loop";

static row *row_called(table *t, const char *title)
{
    row *found = cb_map_get(&t->by_title, title);
    if (!found) {
        cb_map_put(&t->by_title, title, found = CB_ARENA_NEW(row, 1));
        found->title = title;
        CB_APPEND(t->rows, t->count, found);
    }
    return found;
}

static void add(table *t, const char *title, const cb_method *method)
{
    row *r = row_called(t, title);
    if (r->last != method && r->count++ < MOST_IN_CELL)
        cb_print(&r->text, "%s`%s`", r->last ? ", " : "", cb_c_function_name(method));
    r->last = method;
}

/* NULL if the node's place is none of the game's fields. */
static const char *field_title(const cb_expression *e)
{
    if ((e->place != CB_AT_STATIC && e->place != CB_AT_FIELD) || e->field->api)
        return NULL;
    return e->place == CB_AT_STATIC
               ? cb_arena_format("`%s`", e->field->c_name)
               : cb_arena_format("`%s` of `%s`", e->field->c_name, e->field->owner->c_name);
}

/* The value is shown to the player, perhaps as in `time / 1000` or `level + 1`. */
static void note_number(survey *s, const cb_expression *e)
{
    const cb_kind kind = e->type->kind;
    if (kind != CB_BYTE && (kind < CB_SHORT || kind > CB_LONG))
        return;
    while (
        e->form == CB_EX_CONVERT || e->place == CB_AT_ELEMENT ||
        (e->form == CB_EX_BINARY && e->operation <= CB_REMAINDER && cb_is_integer(e->operands[1])))
        e = e->operands[0];
    if (cb_variable_read(e))
        cb_variable_clues(e->variable)->is_shown = true;
    else if (e->form == CB_EX_READ && field_title(e))
        add(&s->numbers, field_title(e), s->method);
}

static bool makes_text(const cb_expression *e)
{
    const cb_method *method = e->form == CB_EX_CALL ? e->call->method : NULL;
    return e->form == CB_EX_JOIN ||
           (method && method->api && method->parameter_count == 1 &&
            (method->result == cb_game.string ? cb_is_static(method)
                                              : strcmp(method->name, "append") == 0));
}

static void note_shown(cb_expression **place, void *context)
{
    const cb_expression *e = *place;
    if (cb_is_last_digit(e))
        note_number(context, e->operands[0]);
    if (cb_variable_assigned(e) && cb_variable_clues(e->variable)->is_shown)
        note_number(context, e->operands[0]);
    for (int i = 0; i < e->count; i++) {
        cb_variable *parameter = cb_is_invocation(e) ? cb_receiving_parameter(e, i) : NULL;
        if (makes_text(e) || (parameter && cb_variable_clues(parameter)->is_shown))
            note_number(context, e->operands[i]);
    }
}

/* Each round follows a number one call or one variable further back. */
static void find_shown_numbers(survey *s)
{
    enum { ROUNDS = 3 };
    for (int round = 0; round < ROUNDS; round++) {
        s->numbers = (table){0};
        for (int i = 0; i < cb_game.method_count; i++) {
            s->method = cb_game.methods[i];
            if (!s->method->is_inlined && strcmp(s->method->name, "toString") != 0)
                cb_visit_nodes(s->method->body, note_shown, s);
        }
    }
}

static void note_countdown(survey *s, const cb_expression *e)
{
    enum { FEWEST_LIVES = 2, MOST_LIVES = 9 };
    const cb_expression *value = e->form == CB_EX_STEP ? NULL : cb_last_operand(e);
    if (e->form != CB_EX_ASSIGN) {
        if (e->operation == CB_SUBTRACT && (!value || cb_is_number(value, 1)))
            add(&s->countdowns, field_title(e), s->method);
    } else if (cb_is_integer(value) && value->integer >= FEWEST_LIVES &&
               value->integer <= MOST_LIVES) {
        cb_map_put(&s->starts_small, field_title(e), s);
    }
}

static void note_node(cb_expression **place, void *context)
{
    survey *s = context;
    const cb_expression *e = *place;
    if (e->form == CB_EX_TEXT && cb_map_get(&s->resource_names, e->text + (*e->text == '/')))
        add(&s->resources, cb_arena_format("res/%s", cb_markdown(e->text + (*e->text == '/'))),
            s->method);
    if (cb_is_write(e) && field_title(e))
        note_countdown(s, e);
    const char *deed =
        cb_is_invocation(e) && e->call->method->api ? cb_method_clues(e->call->method)->deed : NULL;
    for (int i = 0; deed && i < CB_COUNT(deeds); i++)
        if (strcmp(deed, deeds[i].key) == 0)
            add(&s->places, deeds[i].title, s->method);
}

/* A loop that counts is only part of a frame. */
static void note_loop(cb_statement *statement, void *has_loop)
{
    *(bool *)has_loop |= statement->kind == CB_ST_LOOP && !statement->step;
}

static void note_method(survey *s, cb_method *method)
{
    const char *title = NULL;
    for (int i = 0; i < CB_COUNT(callbacks) && method->is_callback; i++)
        if (strcmp(method->name, callbacks[i].key) == 0)
            title = callbacks[i].title;
    bool has_loop = false;
    if (title && strcmp(method->name, "run") == 0)
        cb_visit_statements(method->body->statements, note_loop, &has_loop);
    if (title && method->body->statements)
        add(&s->places, has_loop ? main_loop : title, method);
    s->method = method;
    cb_visit_nodes(method->body, note_node, s);
}

/* In a game built on an engine, these are where the callbacks lead. */
static void note_largest(survey *s)
{
    enum { COUNT = 5 };
    bool *is_listed = CB_SCRATCH(bool, cb_game.method_count);
    for (int listed = 0; listed < COUNT && cb_game.method_count > 2 * COUNT; listed++) {
        const cb_method *largest = NULL;
        for (int i = 0; i < cb_game.method_count; i++) {
            const cb_method *each = cb_game.methods[i];
            if (!is_listed[i] && *each->name != '<' && !each->is_inlined &&
                (!largest || each->source->code_size > largest->source->code_size))
                largest = each;
        }
        if (!largest)
            return;
        is_listed[largest->index] = true;
        add(&s->places, "The largest", largest);
    }
}

static void write_table(cb_output *out, const char *heading, const table *t)
{
    int written = 0;
    for (int i = 0; i < t->count; i++) {
        const row *r = t->rows[i];
        if (r->count == 0 || written++ >= MOST_ROWS)
            continue;
        cb_print(out, "%s| %s | %s", written == 1 ? heading : "", r->title, r->text.bytes);
        if (r->count > MOST_IN_CELL)
            cb_print(out, " and %d more", r->count - MOST_IN_CELL);
        cb_put(out, " |\n");
    }
    if (written > MOST_ROWS)
        cb_print(out, "\nThere are %d more.\n", written - MOST_ROWS);
}

static void write_classes(cb_output *out)
{
    cb_put(out, "\n## Classes\n\n| File | In Java | Extends or implements | Methods | Bytes of "
                "bytecode |\n|---|---|---|--:|--:|\n");
    for (int i = 0; i < cb_game.class_count; i++) {
        const cb_type *type = cb_game.classes[i];
        cb_output bases = {0};
        for (int j = -1; j < type->file->interface_count; j++) {
            const cb_type *base = j < 0 ? type->super : cb_class_type(type->file->interfaces[j]);
            if (base != cb_game.object)
                cb_print(&bases, "%s%s", bases.length ? ", " : "",
                         base->api ? cb_simple_name(base) : cb_arena_format("`%s`", base->c_name));
        }
        cb_print(out, "| [%s.c](%s.c) | `%s` | %s | %d | %d |\n", type->c_name, type->c_name,
                 cb_type_title(type), cb_text_string(&bases), type->file->method_count,
                 cb_code_size_of(type));
    }
}

/* An entry starts with the name of a class, which may be followed by that of a member. */
static const char *reason_for(const char *missing)
{
    char *name = cb_with_slashes(cb_arena_copy(missing, strcspn(missing, ",( ")));
    char *slash = strrchr(name, '/');
    if (slash && !cb_map_get(&cb_game.types, name))
        *slash = '\0';
    const cb_type *type = cb_map_get(&cb_game.types, name);
    return type && cb_is_game_class(type)
               ? "The JAR has this class, but no such member that the code may use."
               : cb_api_reason(name);
}

static const char *without_descriptor(const char *missing)
{
    return strstr(missing, ", and so ") ? missing : cb_arena_copy(missing, strcspn(missing, " "));
}

static void write_missing(cb_output *out)
{
    cb_put(out, "\n## Unsupported\n\n");
    if (cb_game.missing_count == 0) {
        cb_put(out, "Nothing: candybar has every class and member that the game names.\n");
        return;
    }
    cb_put(out, "Each use of these is `MISSING(...)` in the C, and throws a NoClassDefFoundError. "
                "Games often\ncatch that, to find out which phone they are on.\n\n"
                "| Missing | Why |\n|---|---|\n");
    for (int i = 0; i < cb_game.missing_count; i++)
        cb_print(out, "| %s | %s |\n", cb_markdown(without_descriptor(cb_game.missing[i])),
                 reason_for(cb_game.missing[i]));
}

static const char commands[] =
    "```sh\n"
    "candybar run . --watch    # play it, and see each edit when you save\n"
    "sh tests/check.sh         # has an edit changed the recorded runs?\n"
    "```\n\n"
    "A method is `Class_method`, in `Class.c`. [java.h](java.h) explains the macros, and so does "
    "the\nmanual's page \"Porting a game\".\n";

static const char advice[] =
    "\n## Testing\n\n"
    "`tests/check.sh` replays each script in `tests/`, and fails at the first frame that differs. "
    "After\na change that you meant, run `sh tests/check.sh --accept`. To add a run of your own, "
    "play with\n`candybar run . --record tests/NAME.script`.\n"
    "\n## Renaming\n\n"
    "A name that was made up, such as `flag_12`, belongs to one field or method, so replacing the "
    "whole\nword in every file is safe. So is renaming in an editor with clangd, which reads\n"
    "`compile_commands.json`. To start again with your own names, edit the left side of\n"
    "[names.map](names.map) and run `candybar port GAME NEW_FOLDER --names names.map`.\n"
    "The new folder has none of your edits, so choose the names first.\n";

void cb_write_guide(cb_writer *out)
{
    survey s = {0};
    for (int i = 0; i < cb_game.resource_count; i++)
        cb_map_put(&s.resource_names, cb_game.resources[i]->name, &s);
    /* The rows keep the order in which they are made, so the main loop is the second. */
    for (int i = 0; i < CB_COUNT(callbacks); i++) {
        row_called(&s.places, callbacks[i].title);
        row_called(&s.places, main_loop);
    }
    for (int i = 0; i < CB_COUNT(deeds); i++)
        row_called(&s.places, deeds[i].title);
    for (int i = 0; i < cb_game.method_count; i++)
        if (!cb_game.methods[i]->is_inlined)
            note_method(&s, cb_game.methods[i]);
    note_largest(&s);
    find_shown_numbers(&s);
    for (int i = 0; i < s.countdowns.count; i++)
        if (!cb_map_get(&s.starts_small, s.countdowns.rows[i]->title))
            s.countdowns.rows[i]->count = 0;

    cb_print(&out->text, "# %s\n\n%s", cb_markdown(cb_game.request->title), commands);
    write_table(&out->text, "\n## Where things happen\n\n| What | Functions |\n|---|---|\n",
                &s.places);
    write_classes(&out->text);
    write_table(&out->text,
                "\n## Numbers that become text\n\nThe score, the lives and the level are often "
                "among these.\n\n| Field | Made into text by |\n|---|---|\n",
                &s.numbers);
    write_table(
        &out->text,
        "\n## Numbers that count down\n\nEach is set to a number from 2 to 9, and goes down by "
        "one. Lives often do.\n\n| Field | Goes down in |\n|---|---|\n",
        &s.countdowns);
    if (cb_game.resource_count > 0)
        cb_print(&out->text, "\n## Resources\n\n`res/` has %d file%s.\n", cb_game.resource_count,
                 cb_game.resource_count == 1 ? "" : "s");
    write_table(&out->text, "\n| File | Named in |\n|---|---|\n", &s.resources);
    write_missing(&out->text);
    cb_put(&out->text, advice);
}
