/* Takes out what has no effect, and then has the types and the text tidied. */
#include "translator/simplify/simplify.h"

static bool sets_variable(const cb_expression *statement)
{
    return (statement->form == CB_EX_ASSIGN || statement->form == CB_EX_UPDATE) &&
           statement->place == CB_AT_VARIABLE;
}

/* Reading a variable only to store the result in it again is no use of it. */
static void discount_own_reads(cb_expression **place, void *variable)
{
    if (cb_variable_read(*place) == variable)
        (*place)->variable->reads--;
}

static void count_real_reads(cb_body *body)
{
    cb_recount_variables(body);
    for (int i = 0; i < body->block_count; i++) {
        for (int j = 0; j < body->blocks[i]->statement_count; j++) {
            cb_expression *statement = body->blocks[i]->statements[j];
            if (!sets_variable(statement))
                continue;
            statement->variable->reads -= statement->form == CB_EX_UPDATE;
            if (cb_mentions(statement->operands[0], statement->variable) &&
                cb_is_harmless(statement->operands[0]))
                cb_visit_expression(&statement->operands[0], discount_own_reads,
                                    statement->variable);
        }
    }
}

/* What is left of a statement whose value nobody wants, or NULL. */
static cb_expression *without_result(cb_expression *e)
{
    if (sets_variable(e) &&
        (e->variable->reads == 0 ||
         (e->form == CB_EX_ASSIGN && cb_variable_read(e->operands[0]) == e->variable)))
        e = e->operands[0];
    if (cb_is_write(e))
        return e;
    const char *pattern = e->form == CB_EX_CALL && e->count == 1 ? cb_pattern_of(e) : NULL;
    if (pattern && !*pattern && !cb_is_constructor(e->call->method))
        e = e->operands[0];
    return cb_is_harmless(e) ? NULL : e;
}

static bool drop_unread(cb_body *body)
{
    bool has_dropped = false;
    count_real_reads(body);
    cb_spend((size_t)body->method->source->code_size);
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = body->blocks[i];
        int kept = 0;
        for (int j = 0; j < block->statement_count; j++) {
            cb_expression *rest = without_result(block->statements[j]);
            has_dropped |= rest != block->statements[j];
            if (rest)
                block->statements[kept++] = rest;
        }
        block->statement_count = kept;
    }
    return has_dropped;
}

/* Display's functions, for one, take no object. */
static void drop_unused_operands(cb_expression **place, void *has_dropped)
{
    cb_expression *e = *place;
    if (e->form != CB_EX_CALL || !cb_pattern_of(e) || cb_is_constructor(e->call->method))
        return;
    for (int i = 0; i < e->count; i++) {
        if (cb_count_holes(e, i) > 0 || !cb_is_harmless(e->operands[i]))
            continue;
        *(bool *)has_dropped |= !cb_is_constant(e->operands[i]);
        e->operands[i] = cb_integer(cb_widened(e->operands[i]->type), 0);
    }
}

void cb_polish_body(cb_body *body)
{
    cb_visit_body(body, drop_unused_operands, &(bool){false});
    cb_drop_copies(body);
    /* What is dropped can leave a branch with nothing to choose between. */
    do
        cb_fold_body(body);
    while (drop_unread(body));
    cb_narrow_variables(body);
    cb_visit_body(body, cb_join_text, NULL);
}

/* Text that merely goes unused is kept: it was a message for debugging, and explains the code. */
void cb_drop_unused_text(cb_body *body)
{
    bool has_dropped = false;
    cb_visit_body(body, drop_unused_operands, &has_dropped);
    while (has_dropped)
        has_dropped = drop_unread(body);
}
