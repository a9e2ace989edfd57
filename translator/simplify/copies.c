/* A shrinker leaves variables that only pass a value on. With no name to keep, they can go. */
#include "translator/simplify/simplify.h"

static bool is_set_once(const cb_variable *variable)
{
    return variable->writes == !variable->is_parameter;
}

static bool has_call(const cb_expression *e)
{
    for (int i = 0; i < e->count; i++)
        if (has_call(e->operands[i]))
            return true;
    return e->form >= CB_EX_CALL;
}

static void replace_read(cb_expression **place, void *context)
{
    cb_variable **originals = context;
    while (cb_variable_read(*place) && originals[(*place)->variable->index])
        (*place)->variable = originals[(*place)->variable->index];
}

/* Java sets a variable before it reads it, so of two that are set once, the copy is never stale. */
static bool drop_copy(cb_expression *statement, cb_variable **originals)
{
    cb_variable *copy = cb_variable_assigned(statement);
    if (!copy || copy->name || copy->is_temporary || copy->is_parameter || !is_set_once(copy))
        return false;
    cb_expression *value = statement->operands[0];
    cb_variable *original = cb_variable_read(value);
    if (value->type != copy->type)
        return false;
    if (original && is_set_once(original) && !original->is_temporary) {
        originals[copy->index] = original;
        original->is_seen_by_handler |= copy->is_seen_by_handler;
        return true;
    }
    if (!copy->is_seen_by_handler && copy->reads == 1 && !has_call(value) &&
        !cb_is_constant(value)) {
        copy->is_temporary = true;
        copy->definition = statement;
    }
    return false;
}

void cb_drop_copies(cb_body *body)
{
    cb_recount_variables(body);
    cb_variable **originals = CB_SCRATCH(cb_variable *, body->variable_count);
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = body->blocks[i];
        int kept = 0;
        for (int j = 0; j < block->statement_count; j++) {
            cb_visit_expression(&block->statements[j], replace_read, originals);
            if (!drop_copy(block->statements[j], originals))
                block->statements[kept++] = block->statements[j];
        }
        block->statement_count = kept;
    }
    cb_visit_body(body, replace_read, originals);
}
