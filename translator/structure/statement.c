#include "translator/structure/statement.h"

cb_statement *cb_new_statement(cb_statement_kind kind, cb_expression *value)
{
    cb_statement *statement = CB_ARENA_NEW(cb_statement, 1);
    statement->kind = kind;
    statement->value = value;
    return statement;
}

cb_statement *cb_last_statement(cb_statement *list)
{
    size_t steps = 0;
    for (; list && list->next; steps++)
        list = list->next;
    cb_spend(steps);
    return list;
}

/* True if a `break` in the list leaves the statement that has the list. */
static bool has_break(const cb_statement *list)
{
    for (; list; list = list->next) {
        cb_spend(1);
        if (list->kind == CB_ST_BREAK || (list->kind != CB_ST_LOOP && list->kind != CB_ST_SWITCH &&
                                          (has_break(list->body) || has_break(list->otherwise))))
            return true;
    }
    return false;
}

bool cb_ends_abruptly(cb_statement *list)
{
    const cb_statement *last = cb_last_statement(list);
    if (!last)
        return false;
    bool is_abrupt = false;
    switch (last->kind) {
    case CB_ST_IF:
        return cb_ends_abruptly(last->otherwise) && cb_ends_abruptly(last->body);
    case CB_ST_LOOP:
        return !last->value && !has_break(last->body);
    case CB_ST_SWITCH:
        for (const cb_statement *each = last->body; each; each = each->next)
            is_abrupt |= each->is_default;
        return is_abrupt && !has_break(last->body);
    case CB_ST_TRY:
    case CB_ST_SYNCHRONIZED:
        is_abrupt = cb_ends_abruptly(last->body);
        for (const cb_statement *each = last->otherwise; each; each = each->next)
            is_abrupt = is_abrupt && cb_ends_abruptly(each->body);
        return is_abrupt;
    default:
        return last->kind >= CB_ST_GOTO;
    }
}

void cb_visit_statements(cb_statement *list, void (*visit)(cb_statement *, void *), void *context)
{
    for (; list; list = list->next) {
        visit(list, context);
        cb_visit_statements(list->body, visit, context);
        cb_visit_statements(list->otherwise, visit, context);
    }
}
