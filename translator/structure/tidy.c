/* Turns jumps into falling through, `break` and `continue`, and shapes each `if` and loop. */
#include "translator/structure/steps.h"

/* Where each way of leaving a list leads. NULL is nowhere that a jump could name. */
typedef struct {
    cb_basic_block *next, *after_break, *after_continue;
} ways_out;

static void tidy_list(cb_statement **list, ways_out ways);

/* Sizes are compared only among small lists, so a long one need not be walked to its end. */
static int size_of(cb_statement *list)
{
    enum { LARGE = 12 };
    int size = 0;
    for (; list && size < LARGE; list = list->next)
        size += 1 + size_of(list->body) + size_of(list->otherwise);
    cb_spend(1);
    return size < LARGE ? size : LARGE;
}

/* Makes `*place` point to `list` followed by `rest`. Either may be empty. */
static void splice(cb_statement **place, cb_statement *list, cb_statement *rest)
{
    *place = list ? list : rest;
    if (list)
        cb_last_statement(list)->next = rest;
}

static void tidy_jump(cb_statement **place, ways_out ways)
{
    cb_statement *jump = *place;
    if (jump->target == ways.next) {
        *place = jump->next;
    } else if (jump->target == ways.after_break) {
        jump->kind = CB_ST_BREAK;
    } else if (jump->target == ways.after_continue) {
        jump->kind = CB_ST_CONTINUE;
    } else if (cb_only_returns(jump->target)) {
        jump->kind = CB_ST_RETURN;
        jump->value = jump->target->value;
    }
}

static void swap_arms(cb_statement *branch)
{
    cb_statement *first = branch->body;
    branch->value = cb_negation(branch->value);
    branch->body = branch->otherwise;
    branch->otherwise = first;
}

static bool returns_truth(const cb_statement *list, bool truth)
{
    return list && list->kind == CB_ST_RETURN && list->value &&
           list->value->type->kind == CB_BOOLEAN && cb_is_number(list->value, truth);
}

static void shape_if(cb_statement *branch)
{
    enum { GUARD = 3 };
    const bool first_leaves = cb_ends_abruptly(branch->body),
               second_leaves = cb_ends_abruptly(branch->otherwise);
    const int first_size = size_of(branch->body), second_size = size_of(branch->otherwise);
    if (!branch->body ||
        (second_leaves && (first_leaves ? second_size <= GUARD && second_size < first_size - 1
                                        : second_size <= first_size)) ||
        (returns_truth(branch->body, false) && returns_truth(branch->otherwise, true)))
        swap_arms(branch);
    if (!branch->body) {
        branch->kind = CB_ST_EXPRESSION;
    } else if (returns_truth(branch->body, true) && returns_truth(branch->otherwise, false)) {
        branch->kind = CB_ST_RETURN;
        branch->body = branch->otherwise = NULL;
    } else if (cb_ends_abruptly(branch->body)) {
        splice(&branch->next, branch->otherwise, branch->next);
        branch->otherwise = NULL;
    }
}

static bool is_break_test(const cb_statement *statement)
{
    return statement && statement->kind == CB_ST_IF && !statement->otherwise &&
           statement->body->kind == CB_ST_BREAK;
}

typedef struct {
    const cb_basic_block *target;
    int count;
} jump_count;

static void count_jump(cb_statement *statement, void *context)
{
    jump_count *jumps = context;
    jumps->count += statement->kind >= CB_ST_GOTO && statement->target == jumps->target;
    cb_spend(1);
}

static void shape_loop(cb_statement *loop)
{
    jump_count continues = {loop->target, 0};
    cb_visit_statements(loop->body, count_jump, &continues);
    cb_statement **last = &loop->body;
    while (*last && (*last)->next)
        last = &(*last)->next;
    if (is_break_test(loop->body)) {
        loop->value = cb_negation(loop->body->value);
        loop->body = loop->body->next;
    } else if (is_break_test(*last) && !loop->step && continues.count == 0) {
        loop->value = cb_negation((*last)->value);
        loop->tests_last = true;
        *last = NULL;
    }
    if (continues.count == 0 && loop->step && loop->step->form == CB_EX_GIVE_WAY) {
        splice(&loop->body, loop->body, cb_new_statement(CB_ST_EXPRESSION, loop->step));
        loop->step = NULL;
    } else if (continues.count > 0) {
        cb_statement *label = cb_new_statement(CB_ST_LABEL, NULL);
        label->target = loop->target;
        splice(&loop->body, loop->body, label);
    }
}

static void tidy_switch(cb_statement *statement, ways_out ways)
{
    ways.after_break = ways.next;
    for (cb_statement **place = &statement->body, *each, *before = NULL; (each = *place);
         before = each) {
        ways.next = each->falls_through ? each->next->target : ways.after_break;
        tidy_list(&each->body, ways);
        if (!each->body && each->is_default && !each->falls_through &&
            !(before && before->falls_through)) {
            *place = each->next;
            continue;
        }
        if (!each->falls_through && !cb_ends_abruptly(each->body))
            splice(&each->body, each->body, cb_new_statement(CB_ST_BREAK, NULL));
        if (before && before->falls_through) {
            cb_statement *label = cb_new_statement(CB_ST_LABEL, NULL);
            label->target = each->target;
            label->next = each->body;
            each->body = label;
        }
        place = &each->next;
    }
}

static void tidy_statement(cb_statement *statement, ways_out ways)
{
    switch (statement->kind) {
    case CB_ST_IF:
        tidy_list(&statement->body, ways);
        tidy_list(&statement->otherwise, ways);
        shape_if(statement);
        break;
    case CB_ST_LOOP:
        tidy_list(&statement->body, (ways_out){statement->target, ways.next, statement->target});
        shape_loop(statement);
        break;
    case CB_ST_SWITCH:
        tidy_switch(statement, ways);
        break;
    default:
        tidy_list(&statement->body, ways);
        for (cb_statement *each = statement->otherwise; each; each = each->next)
            tidy_list(&each->body, ways);
    }
}

static void tidy_list(cb_statement **list, ways_out ways)
{
    cb_basic_block *const at_end = ways.next;
    while (*list) {
        cb_statement *statement = *list, *rest = statement->next;
        ways.next = !rest ? at_end : rest->kind == CB_ST_LABEL ? rest->target : NULL;
        if (statement->kind == CB_ST_GOTO)
            tidy_jump(list, ways);
        else
            tidy_statement(statement, ways);
        size_t steps = 0;
        for (; *list != rest; steps++)
            list = &(*list)->next;
        cb_spend(steps);
    }
}

static void count_goto(cb_statement *statement, void *count)
{
    if (statement->kind == CB_ST_GOTO) {
        statement->target->is_labelled = true;
        ++*(int *)count;
    }
}

/* `i = 0; for (; i < n; i++)`. */
static bool starts_loop(const cb_statement *statement)
{
    const cb_statement *loop = statement->next;
    if (statement->kind != CB_ST_EXPRESSION || statement->value->form != CB_EX_ASSIGN || !loop ||
        loop->kind != CB_ST_LOOP || !loop->step || loop->start)
        return false;
    bool is_stepped = cb_same_place(statement->value, loop->step);
    for (int i = 0; loop->step->form == CB_EX_SEQUENCE && i < loop->step->count; i++)
        is_stepped |= cb_same_place(statement->value, loop->step->operands[i]);
    return is_stepped;
}

/* Drops the labels that no goto is left for. */
static void clean(cb_statement **list)
{
    for (cb_statement *statement; (statement = *list);) {
        if (statement->kind == CB_ST_LABEL && !statement->target->is_labelled) {
            *list = statement->next;
            continue;
        }
        clean(&statement->body);
        clean(&statement->otherwise);
        list = &statement->next;
    }
}

static void take_starts(cb_statement *statement, void *context)
{
    (void)context;
    if (starts_loop(statement)) {
        cb_expression *start = statement->value;
        *statement = *statement->next;
        statement->start = start;
    }
}

/* A function returns by itself at its end. */
static void drop_last_return(cb_statement **list)
{
    while (*list && (*list)->next)
        list = &(*list)->next;
    cb_statement *last = *list;
    if (last && last->kind == CB_ST_RETURN && !last->value) {
        *list = NULL;
    } else if (last && last->kind == CB_ST_IF && last->body) {
        if (last->body->next || last->body->kind != CB_ST_RETURN)
            drop_last_return(&last->body);
        drop_last_return(&last->otherwise);
    } else if (last && (last->kind == CB_ST_TRY || last->kind == CB_ST_SYNCHRONIZED)) {
        drop_last_return(&last->body);
        for (cb_statement *each = last->otherwise; each; each = each->next)
            drop_last_return(&each->body);
    }
}

static void unmark_label(cb_statement *statement, void *context)
{
    (void)context;
    if (statement->kind == CB_ST_LABEL)
        statement->target->is_labelled = false;
}

/* Returns how many gotos there are. */
static int drop_unused_labels(cb_statement **list)
{
    int gotos = 0;
    cb_visit_statements(*list, unmark_label, NULL);
    cb_visit_statements(*list, count_goto, &gotos);
    clean(list);
    return gotos;
}

/* `if (c) { f(); return; } return;`. */
static void drop_early_return(cb_statement *statement, void *context)
{
    (void)context;
    const cb_statement *next = statement->next;
    if (statement->kind == CB_ST_IF && statement->body && statement->body->next && next &&
        next->kind == CB_ST_RETURN && !next->value)
        drop_last_return(&statement->body);
}

int cb_tidy(cb_statement **list)
{
    tidy_list(list, (ways_out){0});
    drop_unused_labels(list);
    cb_find_finally(*list);
    const int gotos = drop_unused_labels(list);
    cb_visit_statements(*list, drop_early_return, NULL);
    cb_visit_statements(*list, take_starts, NULL);
    /* Once the last `return` has gone, the statement before it may end with one too. */
    for (int i = 0; i < 2; i++)
        drop_last_return(list);
    return gotos;
}
