/* The names of a method's variables and labels. None starts with a capital, so none hides a global.
 */
#include <ctype.h>

#include "translator/name/names.h"

typedef struct {
    cb_map variables, labels;
} namer;

static void name_variable(namer *n, cb_variable *variable)
{
    if (variable->c_name)
        return;
    char *name = cb_arena_format("%s", variable->name ? cb_snake_case(variable->name) : "v");
    for (char *at = name; *at; at++)
        *at = (char)tolower((uint8_t)*at);
    variable->c_name = variable->is_self ? "self" : cb_take_name(&n->variables, name);
}

static void name_statement(cb_statement *statement, void *context)
{
    namer *n = context;
    if (statement->variable)
        name_variable(n, statement->variable);
    if (statement->declares)
        name_variable(n, (statement->start ? statement->start : statement->value)->variable);
    if (statement->kind == CB_ST_LABEL)
        statement->target->label =
            cb_take_name(&n->labels, cb_arena_format("at_%d", statement->target->offset));
}

void cb_name_locals(cb_body *body)
{
    namer n = {0};
    for (int i = 0; i < body->parameter_count; i++)
        name_variable(&n, body->parameters[i]);
    cb_visit_statements(body->statements, name_statement, &n);
}
