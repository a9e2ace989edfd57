/* A compiler turns `a + b` on text into `new StringBuffer().append(a).append(b).toString()`. */
#include <string.h>

#include "translator/simplify/simplify.h"

enum { MOST_PARTS = 16 }; /* that the macro JOIN takes */

static bool is_buffer_call(const cb_expression *e, cb_form form, const char *name)
{
    if (e->form != form || !cb_pattern_of(e) || strcmp(e->call->method->name, name) != 0)
        return false;
    const char *owner = e->call->method->owner->name;
    return strcmp(owner, "java/lang/StringBuffer") == 0 ||
           strcmp(owner, "java/lang/StringBuilder") == 0;
}

static bool is_plain_append(const cb_expression *e)
{
    const cb_type *type =
        is_buffer_call(e, CB_EX_CALL, "append") && e->count == 2 ? cb_wanted_type(e, 1) : NULL;
    return type && (!cb_is_reference(type) || type == cb_game.string || type == cb_game.object);
}

static bool is_value_of(const cb_expression *e)
{
    return e->form == CB_EX_CALL && e->call->method->owner == cb_game.string && e->count == 1 &&
           strcmp(e->call->method->name, "valueOf") == 0 &&
           (!cb_is_reference(e->operands[0]->type) || e->operands[0]->type == cb_game.string);
}

/* True if C gives the expression the very type that Java does, and not int. */
static bool has_narrow_c_type(const cb_expression *e)
{
    return e->form == CB_EX_CALL || e->form == CB_EX_CONVERT ||
           (e->form == CB_EX_READ && (e->place != CB_AT_STATIC || e->field->is_written));
}

/* JOIN goes by each part's C type, which must therefore be the one that chose the `append`. */
static cb_expression *as_part(cb_expression *e, cb_type *type)
{
    if (cb_is_reference(type) && e->type != cb_game.string) {
        cb_method *value_of =
            cb_find_method(cb_game.string, "valueOf(Ljava/lang/Object;)Ljava/lang/String;");
        e = CB_EXPRESSION(CB_EX_CALL, cb_game.string, e);
        e->call = cb_exact_call(value_of);
    } else if (type->kind == CB_CHAR && cb_is_integer(e) && e->integer >= ' ' &&
               e->integer <= '~') {
        const char *text = cb_arena_format("%c", (int)e->integer);
        (e = cb_new_expression(CB_EX_TEXT, cb_game.string, 0, NULL))->text = text;
    } else if (type->kind == CB_CHAR || type->kind == CB_BOOLEAN
                   ? e->type != type || !has_narrow_c_type(e)
                   : e->type->kind == CB_CHAR || e->type->kind == CB_BOOLEAN) {
        e = CB_EXPRESSION(CB_EX_CONVERT, type, e);
    }
    return e;
}

static cb_expression *first_part(const cb_expression *start)
{
    cb_expression *text = start->operands[0];
    return is_value_of(text) ? as_part(text->operands[0], cb_wanted_type(text, 0)) : text;
}

void cb_join_text(cb_expression **place, void *context)
{
    (void)context;
    if (!is_buffer_call(*place, CB_EX_CALL, "toString"))
        return;
    const cb_expression *start = (*place)->operands[0];
    int count = 0;
    for (; is_plain_append(start); start = start->operands[0])
        count++;
    /* Only from null does the constructor differ from an append. */
    if (!is_buffer_call(start, CB_EX_NEW, "<init>") || count + start->count == 0 ||
        (start->count > 0 &&
         (start->operands[0]->type != cb_game.string ||
          !(is_value_of(start->operands[0]) || cb_is_never_null(start->operands[0])))))
        return;
    count += start->count;
    cb_expression **parts = CB_SCRATCH(cb_expression *, count);
    const cb_expression *link = (*place)->operands[0];
    for (int i = count - 1; i >= 0; i--, link = link == start ? link : link->operands[0])
        parts[i] =
            link == start ? first_part(start) : as_part(link->operands[1], cb_wanted_type(link, 1));
    /* The "" that makes Java's `+` join is not needed here. */
    for (; count > 1 && parts[0]->form == CB_EX_TEXT && !*parts[0]->text; count--)
        parts++;
    for (; count > MOST_PARTS; count -= MOST_PARTS - 1, parts += MOST_PARTS - 1)
        parts[MOST_PARTS - 1] = cb_new_expression(CB_EX_JOIN, cb_game.string, MOST_PARTS, parts);
    *place = cb_new_expression(CB_EX_JOIN, cb_game.string, count, parts);
}
