/*
 * A compiler writes a `finally` once for exceptions, and again for each other way out of its `try`.
 * C can run a block at the end of another and on an exception, but not on a `return` or a jump. So
 * the copies become one block again only where the `try` just ends.
 */
#include "translator/structure/steps.h"

enum { MOST_OWN_VARIABLES = 16, MOST_COPIES = 16 };

/* The variables that each of two copies has for itself. */
typedef struct {
    const cb_variable *kept[MOST_OWN_VARIABLES], *other[MOST_OWN_VARIABLES];
    int count, unmet_reads;
} pairing;

static bool pair(pairing *p, const cb_variable *kept, const cb_variable *other)
{
    if (p->count == MOST_OWN_VARIABLES || kept->writes != 1 || other->writes != 1 ||
        kept->type != other->type || kept->is_parameter || other->is_parameter)
        return false;
    p->kept[p->count] = kept;
    p->other[p->count++] = other;
    p->unmet_reads += other->reads;
    return true;
}

static bool match_variable(pairing *p, const cb_expression *kept, const cb_expression *other)
{
    if (kept->variable == other->variable)
        return true;
    if (kept->form == CB_EX_ASSIGN)
        return pair(p, kept->variable, other->variable);
    for (int i = 0; i < p->count; i++) {
        if (p->kept[i] == kept->variable && p->other[i] == other->variable) {
            p->unmet_reads--;
            return true;
        }
    }
    return false;
}

/* The copy that is kept must make every check that the other does. */
static bool match_expression(pairing *p, const cb_expression *kept, const cb_expression *other)
{
    if (!kept || !other)
        return kept == other;
    if (kept->form != other->form || kept->place != other->place ||
        kept->operation != other->operation || kept->type != other->type ||
        kept->count != other->count || kept->is_checked < other->is_checked ||
        kept->is_non_null > other->is_non_null || kept->is_in_order < other->is_in_order)
        return false;
    for (int i = 0; i < kept->count; i++)
        if (!match_expression(p, kept->operands[i], other->operands[i]))
            return false;
    return kept->place == CB_AT_VARIABLE ? match_variable(p, kept, other)
                                         : kept->integer == other->integer;
}

static bool match_list(pairing *p, const cb_statement *kept, const cb_statement *other);

static bool match_statement(pairing *p, const cb_statement *kept, const cb_statement *other)
{
    const cb_statement_kind kind = kept->kind;
    cb_spend(1);
    if (kind != other->kind ||
        (kind != CB_ST_EXPRESSION && kind != CB_ST_IF && kind != CB_ST_TRY && kind != CB_ST_CATCH))
        return false;
    return (kind != CB_ST_CATCH || pair(p, kept->scope->caught, other->scope->caught)) &&
           match_expression(p, kept->value, other->value) &&
           match_list(p, kept->body, other->body) &&
           match_list(p, kept->otherwise, other->otherwise);
}

static bool match_list(pairing *p, const cb_statement *kept, const cb_statement *other)
{
    for (; kept && other; kept = kept->next, other = other->next)
        if (!match_statement(p, kept, other))
            return false;
    return !kept && !other;
}

/* Moves `*at` past a copy of all but the last of the handler's statements. */
static bool skip_copy(const cb_statement *handler, cb_statement **at)
{
    pairing p = {0};
    for (; handler->next; handler = handler->next, *at = (*at)->next)
        if (!*at || !match_statement(&p, handler, *at))
            return false;
    return p.unmet_reads == 0;
}

/* The labels of the copies that are reached by a goto. */
typedef struct {
    const cb_basic_block *labels[MOST_COPIES];
    int count;
} copies;

static bool leads_to_copy(const copies *c, const cb_statement *statement)
{
    for (int i = 0; statement->kind == CB_ST_GOTO && i < c->count; i++)
        if (statement->target == c->labels[i])
            return true;
    return false;
}

/* True if the list is left only at its end, or by a goto from there to one of the copies. */
static bool just_ends(const cb_statement *list, const copies *c, bool is_at_end, bool can_break,
                      bool can_continue)
{
    for (; list; list = list->next) {
        const cb_statement_kind kind = list->kind;
        const bool is_last = is_at_end && (!list->next || kind == CB_ST_CATCH);
        const bool is_loop = kind == CB_ST_LOOP, takes_break = is_loop || kind == CB_ST_SWITCH;
        cb_spend(1);
        if (kind == CB_ST_RETURN || (kind == CB_ST_BREAK && !can_break) ||
            (kind == CB_ST_CONTINUE && !can_continue) ||
            (kind == CB_ST_GOTO && !(is_last && leads_to_copy(c, list))) ||
            !just_ends(list->body, c, is_last && !takes_break, can_break || takes_break,
                       can_continue || is_loop) ||
            !just_ends(list->otherwise, c, is_last, can_break, can_continue))
            return false;
    }
    return true;
}

static void drop_gotos(cb_statement **list)
{
    for (; *list && (*list)->kind != CB_ST_GOTO; list = &(*list)->next) {
        drop_gotos(&(*list)->body);
        drop_gotos(&(*list)->otherwise);
    }
    *list = NULL;
}

static bool is_bare_return(const cb_statement *statement)
{
    return statement && statement->kind == CB_ST_RETURN && !statement->value;
}

/*
 * Finds what comes after the copies. Each but the last ends by jumping there, and the next has a
 * label. `is_outermost` says that the end of the list is the function's.
 */
static bool skip_copies(const cb_statement *handler, cb_statement **at, copies *c,
                        bool is_outermost)
{
    if (!skip_copy(handler, at))
        return false;
    const cb_statement *first_jump = *at;
    for (cb_statement *rest = *at; c->count < MOST_COPIES;) {
        const bool jumps_alike = rest && rest->kind == first_jump->kind &&
                                 (is_bare_return(rest) ||
                                  (rest->kind == CB_ST_GOTO && rest->target == first_jump->target));
        if (!jumps_alike || !rest->next || rest->next->kind != CB_ST_LABEL)
            break;
        c->labels[c->count++] = rest->next->target;
        rest = rest->next->next;
        if (!skip_copy(handler, &rest))
            break;
        if (is_bare_return(first_jump)
                ? (!rest && is_outermost) || (is_bare_return(rest) && !rest->next)
                : rest && rest->kind == CB_ST_LABEL && rest->target == first_jump->target) {
            *at = rest;
            return true;
        }
    }
    c->count = 0;
    return true;
}

static bool is_finally_handler(const cb_statement *handler)
{
    const cb_statement *last =
        handler->kind == CB_ST_CATCH ? cb_last_statement(handler->body) : NULL;
    return last && !handler->next && handler->scope->type == cb_game.throwable &&
           last != handler->body && last->kind == CB_ST_THROW &&
           handler->scope->caught->reads == 1 &&
           cb_variable_read(last->value) == handler->scope->caught;
}

typedef struct {
    const copies *of;
    int count;
} goto_count;

static void count_goto(cb_statement *statement, void *context)
{
    goto_count *gotos = context;
    gotos->count += leads_to_copy(gotos->of, statement);
}

static void convert(cb_statement *attempt, cb_statement *list, bool is_outermost)
{
    cb_statement *handler = attempt->otherwise, *rest = attempt->next;
    copies c = {0};
    if (!is_finally_handler(handler) || !skip_copies(handler->body, &rest, &c, is_outermost) ||
        !just_ends(attempt->body, &c, true, false, false))
        return;
    goto_count inside = {&c, 0}, all = {&c, 0};
    cb_visit_statements(attempt->body, count_goto, &inside);
    cb_visit_statements(c.count > 0 ? list : NULL, count_goto, &all);
    if (inside.count != all.count)
        return;
    drop_gotos(&attempt->body);
    cb_statement *last = handler->body;
    while (last->next->next)
        last = last->next;
    last->next = NULL;
    handler->kind = CB_ST_FINALLY;
    attempt->next = rest;
}

static void search(cb_statement *list, bool is_outermost)
{
    for (cb_statement *each = list; each; each = each->next) {
        if (each->kind == CB_ST_TRY)
            convert(each, list, is_outermost);
        search(each->body, false);
        search(each->otherwise, false);
    }
}

void cb_find_finally(cb_statement *list)
{
    search(list, true);
}
