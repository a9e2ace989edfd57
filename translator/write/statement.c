/* Statements, in the layout of candybar's own code. */
#include "translator/write/write.h"

static bool is_super_call(const cb_expression *e)
{
    return e->form == CB_EX_CALL && cb_is_constructor(e->call->method) && e->call->method->api;
}

static void write_block(cb_writer *out, const cb_statement *list)
{
    out->indent++;
    cb_write_statements(out, list);
    out->indent--;
}

/* One simple statement goes without braces, and so does a `for (int ...)` around one. */
static bool needs_braces(const cb_statement *list)
{
    if (!list || list->next)
        return true;
    if (list->declares)
        return list->kind != CB_ST_LOOP || needs_braces(list->body);
    if (list->kind == CB_ST_EXPRESSION)
        return is_super_call(list->value);
    return list->kind < CB_ST_GOTO;
}

static const char *assignment(cb_writer *out, const cb_expression *e, bool declares)
{
    if (!declares)
        return cb_c_statement(out, e);
    const cb_variable *variable = e->variable;
    return cb_arena_format(
        "%s = %s", cb_c_declaration(variable->type, variable->c_name, variable->is_volatile),
        cb_c_operand(out, e, 0));
}

static void follow_java_line(cb_writer *out, const cb_expression *e)
{
    if (e && cb_game.request->marks_java_lines && out->method->owner->file->source_name &&
        cb_first_line_of(e))
        out->java_line = cb_first_line_of(e);
}

static const char *condition(cb_writer *out, const cb_statement *statement)
{
    follow_java_line(out, statement->value);
    return cb_c_condition(out, statement->value).text;
}

static const cb_statement *else_if(const cb_statement *branch)
{
    const cb_statement *other = branch->otherwise;
    return other && other->kind == CB_ST_IF && !other->next ? other : NULL;
}

static void write_if(cb_writer *out, const cb_statement *first)
{
    bool has_braces = false;
    const cb_statement *last = first;
    for (const cb_statement *each = first; each; each = else_if(last = each))
        has_braces |= needs_braces(each->body) || each->body->kind == CB_ST_LOOP;
    has_braces |= last->otherwise && needs_braces(last->otherwise);
    const char *open = has_braces ? " {" : "", *close = has_braces ? "} " : "";
    for (const cb_statement *each = first; each; each = else_if(each)) {
        cb_write_line(out, "%s%sif (%s)%s", each == first ? "" : close,
                      each == first ? "" : "else ", condition(out, each), open);
        write_block(out, each->body);
    }
    if (last->otherwise) {
        cb_write_line(out, "%selse%s", close, open);
        write_block(out, last->otherwise);
    }
    if (has_braces)
        cb_write_line(out, "}");
}

static void write_loop(cb_writer *out, const cb_statement *loop)
{
    const bool has_braces = needs_braces(loop->body);
    const char *open = has_braces ? " {" : "";
    if (loop->tests_last)
        cb_write_line(out, "do {");
    else if (loop->step)
        cb_write_line(out, "for (%s;%s%s; %s)%s",
                      loop->start ? assignment(out, loop->start, loop->declares) : "",
                      loop->value ? " " : "", loop->value ? condition(out, loop) : "",
                      cb_c_statement(out, loop->step), open);
    else
        cb_write_line(out, "while (%s)%s", loop->value ? condition(out, loop) : "true", open);
    write_block(out, loop->body);
    if (loop->tests_last)
        cb_write_line(out, "} while (%s);", condition(out, loop));
    else if (has_braces)
        cb_write_line(out, "}");
}

static bool is_declaration(const cb_statement *statement)
{
    return statement->kind == CB_ST_DECLARATION ||
           (statement->kind == CB_ST_EXPRESSION && statement->declares);
}

static void write_case(cb_writer *out, const cb_statement *statement, const cb_type *type)
{
    bool has_braces = false;
    for (const cb_statement *each = statement->body; each; each = each->next)
        has_braces |= is_declaration(each);
    for (int i = 0; i < statement->key_count; i++) {
        const cb_expression *key = statement->keys[i];
        const bool is_character = type->kind == CB_CHAR && key->integer == (uint16_t)key->integer;
        cb_write_line(out, "case %s:%s", cb_c_constant(key, is_character ? type : key->type).text,
                      has_braces && i == statement->key_count - 1 ? " {" : "");
    }
    if (statement->is_default)
        cb_write_line(out, "default:%s", has_braces ? " {" : "");
    write_block(out, statement->body);
    if (has_braces)
        cb_write_line(out, "}");
    if (statement->falls_through && statement->body && !cb_ends_abruptly(statement->body))
        cb_write_line(out, "    FALL_THROUGH;");
}

static void write_switch(cb_writer *out, const cb_statement *statement)
{
    const cb_type *type = statement->value->type;
    bool fits = type->kind != CB_BOOLEAN;
    for (const cb_statement *each = statement->body; each; each = each->next)
        for (int i = 0; i < each->key_count; i++)
            fits =
                fits && each->keys[i]->integer == cb_narrowed(each->keys[i]->integer, type->kind);
    /* A `+` makes the value an int, so that no compiler warns of a case that it cannot reach. */
    const cb_c value = cb_c_expression(out, statement->value);
    cb_write_line(out, "switch (%s%s) {", fits ? "" : "+",
                  fits ? value.text : cb_bound(value, CB_BINDS_POSTFIX));
    for (const cb_statement *each = statement->body; each; each = each->next)
        write_case(out, each, type);
    cb_write_line(out, "}");
}

static void write_try(cb_writer *out, const cb_statement *statement)
{
    cb_write_line(out, "TRY {");
    write_block(out, statement->body);
    if (statement->otherwise->kind == CB_ST_FINALLY) {
        cb_write_line(out, "} FINALLY {");
        write_block(out, statement->otherwise->body);
        cb_write_line(out, "} END_FINALLY;");
        return;
    }
    for (const cb_statement *each = statement->otherwise; each; each = each->next) {
        cb_write_line(out, "} CATCH (%s, %s) {", cb_use_class(out, each->scope->type),
                      each->variable->c_name);
        write_block(out, each->body);
    }
    cb_write_line(out, "} END_TRY;");
}

static void write_return(cb_writer *out, const cb_expression *value)
{
    if (value)
        cb_write_line(out, "return %s;",
                      cb_c_converted(out, value, out->method->result, CB_TO_VARIABLE).text);
    else
        cb_write_line(out, cb_is_merged_constructor(out->method) ? "return self;" : "return;");
}

/* Where there are labels or handlers, a compiler cannot see that a variable is set before use. */
static void write_declaration(cb_writer *out, const cb_variable *variable)
{
    const cb_body *body = out->method->body;
    const cb_expression *zero = cb_integer(variable->type, 0);
    const bool needs_value = body->is_flat || body->scope_count > 0;
    cb_write_line(
        out, "%s%s%s;", cb_c_declaration(variable->type, variable->c_name, variable->is_volatile),
        needs_value ? " = " : "", needs_value ? cb_c_constant(zero, variable->type).text : "");
}

static void write_statement(cb_writer *out, const cb_statement *statement)
{
    const cb_expression *value = statement->value;
    follow_java_line(out, value);
    switch (statement->kind) {
    case CB_ST_EXPRESSION:
        if (is_super_call(value))
            cb_write_super_call(out, value);
        else
            cb_write_line(out, "%s;", assignment(out, value, statement->declares));
        break;
    case CB_ST_DECLARATION:
        write_declaration(out, statement->variable);
        break;
    case CB_ST_LABEL:
        out->indent--;
        cb_write_line(out, "%s:%s", statement->target->label,
                      !statement->next || is_declaration(statement->next) ||
                              (statement->next->kind == CB_ST_EXPRESSION &&
                               is_super_call(statement->next->value))
                          ? ";"
                          : "");
        out->indent++;
        break;
    case CB_ST_IF:
        write_if(out, statement);
        break;
    case CB_ST_LOOP:
        write_loop(out, statement);
        break;
    case CB_ST_SWITCH:
        write_switch(out, statement);
        break;
    case CB_ST_TRY:
        write_try(out, statement);
        break;
    case CB_ST_SYNCHRONIZED:
        cb_write_line(out, "{");
        cb_write_line(out, "    SYNCHRONIZED(%s);",
                      cb_bound(cb_c_expression(out, value), CB_BINDS_ASSIGNMENT));
        write_block(out, statement->body);
        cb_write_line(out, "}");
        break;
    case CB_ST_GOTO:
        cb_write_line(out, "goto %s;", statement->target->label);
        break;
    case CB_ST_RETURN:
        write_return(out, value);
        break;
    case CB_ST_THROW:
        if (value->form == CB_EX_UNAVAILABLE)
            cb_write_line(out, "%s;", cb_c_statement(out, value));
        else
            cb_write_line(out, "THROW(%s);",
                          cb_bound(cb_c_expression(out, value), CB_BINDS_ASSIGNMENT));
        break;
    default:
        cb_write_line(out, statement->kind == CB_ST_BREAK ? "break;" : "continue;");
    }
}

void cb_write_statements(cb_writer *out, const cb_statement *list)
{
    for (; list; list = list->next)
        write_statement(out, list);
}
