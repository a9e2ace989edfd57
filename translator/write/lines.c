/* Lays text out in lines, and keeps track of which headers a file needs. */
#include <stdarg.h>
#include <string.h>

#include "base/utf8.h"
#include "translator/base/escape.h"
#include "translator/write/write.h"

enum { COLUMNS = 100, INDENT = 4, NARROWEST = 48, LAST_RESORT = 50 };

/* The higher, the worse a place for a break the space at `at` is. Negative if it is none. */
static int cost_of_break(const char *at)
{
    if (at[-1] == ',' || at[-1] == ';')
        return 0;
    if ((at[-1] == '&' || at[-1] == '|') && at[-2] == at[-1])
        return at[-1] == '|' ? 0 : 1;
    if (at[1] == '?' || at[1] == ':')
        return 1;
    if (at[-1] == '=' && at[-2] == ' ')
        return LAST_RESORT;
    return at[-2] == ' ' && strchr("+-|&^*<>", at[-1]) ? 3 : -1;
}

/* The space at which to break a line that has `room`, or NULL. The least nested is best. */
static const char *find_break(const char *text, int room)
{
    const char *best = NULL;
    int depth = 0, best_cost = 0;
    for (const char *at = text; *at && (at - text <= room || !best); at++) {
        if (*at == '"' || *at == '\'') {
            for (const char quote = *at++; *at && *at != quote; at++)
                at += *at == '\\';
            if (!*at)
                break;
        }
        depth += (*at == '(' || *at == '{') - (*at == ')' || *at == '}');
        const int cost = *at == ' ' && at - text > 2 ? cost_of_break(at) : -1;
        const int total = cost + 4 * depth + (at - text < room / 3 ? 100 : 0);
        if (cost >= 0 && (!best || total <= best_cost)) {
            best = at;
            best_cost = total;
        }
    }
    return best;
}

void cb_write_line(cb_writer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = cb_arena_format_list(format, arguments), *end = text + strlen(text);
    va_end(arguments);
    if (out->java_line > 0) {
        cb_print(&out->text, "#line %d %s\n%s\n", out->java_line,
                 cb_c_string(out->method->owner->file->source_name), text);
        return;
    }
    for (int indent = out->indent * INDENT;; indent = (out->indent + 2) * INDENT) {
        const int room = COLUMNS - indent > NARROWEST ? COLUMNS - indent : NARROWEST;
        const char *cut = end - text > room && *text != '#' ? find_break(text, room) : NULL;
        cb_print(&out->text, "%*s%.*s\n", *text ? indent : 0, "", (int)((cut ? cut : end) - text),
                 text);
        if (!cut)
            return;
        text = cut + 1;
    }
}

/* cb_printable cuts long text short, so it is given one character at a time. */
static char *printable_in_full(const char *text, size_t length)
{
    cb_output whole = {0};
    cb_put(&whole, "");
    for (const char *end = text + length; text < end;) {
        const char *character = text;
        cb_utf8_next(&text);
        cb_put(&whole, cb_printable(cb_arena_copy(character, (size_t)(text - character))));
    }
    return whole.bytes;
}

/* Nothing in it may end the comment, start another, or join the next line to this one. */
static const char *comment_line(const char *start, size_t length)
{
    char *line = printable_in_full(start, length);
    for (char *at = line; *at; at++)
        if ((*at == '/' && ((at > line && at[-1] == '*') || at[1] == '*' ||
                            (at - line > 1 && at[-1] == '?' && at[-2] == '?'))) ||
            (*at == '\\' && !at[1 + strspn(at + 1, " ")]))
            *at = '|';
    return line;
}

void cb_write_comment(cb_writer *out, const char *text)
{
    const int indent = out->indent * INDENT;
    if (text && !strchr(text, '\n')) {
        cb_print(&out->text, "%*s/* %s */\n", indent, "", comment_line(text, strlen(text)));
    } else if (text) {
        cb_print(&out->text, "%*s/*\n", indent, "");
        for (size_t length; *text; text += length + (text[length] != '\0')) {
            length = strcspn(text, "\n");
            cb_print(&out->text, "%*s *%s%s\n", indent, "", length ? " " : "",
                     comment_line(text, length));
        }
        cb_print(&out->text, "%*s */\n", indent, "");
    }
}

const char *cb_use_class(cb_writer *out, const cb_type *type)
{
    if (cb_is_game_class(type))
        out->uses[type->index] = true;
    return type->c_name;
}

const char *cb_use_call(cb_writer *out, cb_call *call)
{
    if (call->kind == CB_CALL_TESTS)
        out->uses_dispatch = call->is_written = true;
    else
        cb_use_class(out, call->method->owner);
    return cb_call_name(call);
}
