/* An inner class reaches its outer class's private members through methods that javac makes. */
#include "base/utf8.h"
#include "translator/simplify/simplify.h"

/* The one node that the accessor applies to its parameters, in their order; or NULL. */
static const cb_expression *action_of(const cb_method *method)
{
    const cb_body *body = method->body;
    if (!body || !cb_is_static(method) || method->flags & CB_ACC_SYNCHRONIZED ||
        body->block_count != 1 ||
        !(method->flags & CB_ACC_SYNTHETIC || cb_starts_with(method->name, "access$")))
        return NULL;
    cb_basic_block *block = body->blocks[0];
    if (block->exit != CB_EXIT_RETURN || cb_root_count(block) == 0)
        return NULL;
    const cb_expression *action = *cb_root(block, 0);
    const bool returns_stored = cb_root_count(block) == 2 && block->value &&
                                action->form == CB_EX_ASSIGN &&
                                cb_same_expression(block->value, cb_last_operand(action));
    if ((cb_root_count(block) > 1 && !returns_stored) || action->count != body->parameter_count ||
        (action->place != CB_AT_STATIC && action->place != CB_AT_FIELD &&
         action->form != CB_EX_CALL) ||
        (method->result->kind != CB_VOID && action->type != method->result))
        return NULL;
    for (int i = 0; i < action->count; i++)
        if (cb_variable_read(action->operands[i]) != body->parameters[i])
            return NULL;
    return action;
}

static void inline_call(cb_expression **place, void *context)
{
    const cb_body *body = context;
    const cb_expression *call = *place;
    if (call->form != CB_EX_CALL || call->call->kind != CB_CALL_DIRECT ||
        !call->call->method->is_inlined || body->method->is_inlined)
        return;
    cb_expression *action = *place = cb_copy_expression(action_of(call->call->method));
    for (int i = 0; i < action->count; i++)
        action->operands[i] = call->operands[i];
}

/* One that another accessor calls has to stay. */
static void keep_callee(cb_expression **place, void *context)
{
    (void)context;
    if ((*place)->form == CB_EX_CALL)
        (*place)->call->method->is_inlined = false;
}

void cb_inline_accessors(void)
{
    for (int i = 0; i < cb_game.method_count; i++)
        cb_game.methods[i]->is_inlined = action_of(cb_game.methods[i]);
    for (int i = 0; i < cb_game.method_count; i++)
        if (action_of(cb_game.methods[i]))
            cb_visit_body(cb_game.methods[i]->body, keep_callee, NULL);
    for (int i = 0; i < cb_game.method_count; i++)
        cb_visit_body(cb_game.methods[i]->body, inline_call, cb_game.methods[i]->body);
}
