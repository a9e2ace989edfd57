/* Gives each variable a declaration, as late and as far in as all its uses allow. */
#include "translator/structure/steps.h"

/* Where a statement is. */
typedef struct position {
    cb_statement *statement, **list;
    struct position *outer;
    int depth;
    bool is_in_try;
} position;

typedef struct {
    /* By variable: the first statement that uses it, in the innermost list with all its uses. */
    position **homes;
    bool *is_spread; /* by variable: a later statement of that list uses it too */
    position *at;
} declarer;

static bool can_hold_declaration(const position *place)
{
    return place->statement->kind != CB_ST_CASE && place->statement->kind != CB_ST_CATCH &&
           place->statement->kind != CB_ST_FINALLY;
}

static void note_use(declarer *d, cb_variable *variable)
{
    position *home = d->homes[variable->index] ? d->homes[variable->index] : d->at, *use = d->at;
    bool is_spread = d->is_spread[variable->index];
    while (home->list != use->list || !can_hold_declaration(home)) {
        if (home->depth >= use->depth) {
            home = home->outer;
            is_spread = false;
        } else {
            use = use->outer;
        }
    }
    d->homes[variable->index] = home;
    d->is_spread[variable->index] = is_spread || home != use;
}

static void note_node(cb_expression **place, void *context)
{
    declarer *d = context;
    const cb_expression *e = *place;
    if (e->place != CB_AT_VARIABLE)
        return;
    note_use(d, e->variable);
    e->variable->reads += e->form != CB_EX_ASSIGN;
    /* After a longjmp, only a volatile variable is sure to have its latest value. */
    e->variable->is_volatile |=
        cb_is_write(e) && d->at->is_in_try && e->variable->is_seen_by_handler;
}

static void walk(declarer *d, cb_statement **list, position *outer, bool is_in_try)
{
    for (cb_statement *statement = *list; statement; statement = statement->next) {
        position *at = d->at = CB_SCRATCH(position, 1);
        *at = (position){statement, list, outer, outer ? outer->depth + 1 : 0, is_in_try};
        cb_expression **parts[] = {&statement->start, &statement->value, &statement->step};
        for (int i = 0; i < CB_COUNT(parts); i++)
            if (*parts[i])
                cb_visit_expression(parts[i], note_node, d);
        walk(d, &statement->body, at, is_in_try || statement->kind == CB_ST_TRY);
        walk(d, &statement->otherwise, at, is_in_try);
    }
}

/* Until it is known to be used nowhere else, a catch hands its exception on to the variable. */
static void open_catch(cb_statement *statement, void *body)
{
    if (statement->kind != CB_ST_CATCH)
        return;
    statement->variable = statement->scope->caught;
    if (statement->variable->reads == 0)
        return;
    statement->variable = cb_new_variable(body, statement->scope->type, false);
    cb_statement *copy = cb_new_statement(
        CB_ST_EXPRESSION, cb_assign(statement->scope->caught, cb_read(statement->variable)));
    copy->next = statement->body;
    statement->body = copy;
}

static bool sets_first(const cb_expression *e, const cb_variable *variable)
{
    return e && cb_variable_assigned(e) == variable && !cb_mentions(e->operands[0], variable);
}

/* The statement moves down, so that what points to it finds the declaration. */
static void declare_before(position *home, cb_variable *variable)
{
    assert(home->statement);
    cb_statement *moved = cb_new_statement(CB_ST_EXPRESSION, NULL);
    *moved = *home->statement;
    *home->statement = (cb_statement){CB_ST_DECLARATION, .next = moved, .variable = variable};
    home->statement = moved;
}

static void declare(declarer *d, cb_variable *variable)
{
    position *home = d->homes[variable->index];
    cb_statement *first = home->statement, *outer = home->outer ? home->outer->statement : NULL;
    if (outer && outer->kind == CB_ST_CATCH && outer->variable == variable)
        return;
    if (first->kind == CB_ST_EXPRESSION
            ? sets_first(first->value, variable)
            : sets_first(first->start, variable) && !d->is_spread[variable->index])
        first->declares = true;
    else
        declare_before(home, variable);
}

static void close_catch(cb_statement *statement, void *context)
{
    (void)context;
    const cb_statement *copy = statement->kind == CB_ST_CATCH ? statement->body : NULL;
    if (copy && copy->declares && copy->kind == CB_ST_EXPRESSION &&
        !copy->value->variable->is_volatile &&
        cb_variable_read(copy->value->operands[0]) == statement->variable) {
        statement->variable = copy->value->variable;
        statement->body = copy->next;
    }
}

void cb_declare_variables(cb_body *body, bool is_at_top)
{
    cb_visit_statements(body->statements, open_catch, body);
    const int count = body->variable_count;
    declarer d = {CB_SCRATCH(position *, count), CB_SCRATCH(bool, count), NULL};
    for (int i = 0; i < count; i++)
        body->variables[i]->reads = 0;
    walk(&d, &body->statements, NULL, false);
    position top = {.statement = body->statements};
    for (int i = 0; i < count; i++) {
        cb_variable *variable = body->variables[i];
        const position *home = d.homes[i];
        if (!home || variable->is_parameter)
            continue;
        const cb_statement *outer = home->outer ? home->outer->statement : NULL;
        if (is_at_top && !(outer && outer->kind == CB_ST_CATCH))
            declare_before(&top, variable);
        else
            declare(&d, variable);
    }
    cb_visit_statements(body->statements, close_catch, NULL);
}
