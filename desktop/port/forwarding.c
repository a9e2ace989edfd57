#include "desktop/port/forwarding.h"

#include <string.h>

#include "desktop/port/signatures.h"

/* The slot of the local variable that an instruction pushes, or -1. */
static int loaded_slot(const cb_instruction *at)
{
    if (at->opcode >= CB_OP_ILOAD && at->opcode < CB_OP_ILOAD_0)
        return at->operands[0];
    /* Each type has short forms for the first four slots. */
    if (at->opcode >= CB_OP_ILOAD_0 && at->opcode <= CB_OP_ALOAD_3)
        return (at->opcode - CB_OP_ILOAD_0) % 4;
    return -1;
}

static bool read_operand(const cb_method *method, const cb_instruction *at, cb_operand *operand)
{
    const int slot = loaded_slot(at);
    if (slot == 0 && !cb_is_static(method->java)) {
        operand->kind = CB_OPERAND_THIS;
        return true;
    }
    if (slot >= 0) {
        *operand = (cb_operand){CB_OPERAND_PARAMETER, cb_member_parameter_at(method->java, slot)};
        return operand->value >= 0;
    }
    operand->kind = at->opcode == CB_OP_ACONST_NULL ? CB_OPERAND_NULL : CB_OPERAND_NUMBER;
    return operand->kind == CB_OPERAND_NULL ||
           cb_instruction_number(&method->owner->java, at, &operand->value);
}

void cb_operands_follow(cb_operands *stack, const cb_method *method, const cb_instruction *at)
{
    cb_operand operand = {0};
    if (stack->count < CB_COUNT(stack->items) && read_operand(method, at, &operand))
        stack->items[stack->count++] = operand;
    else
        stack->count = 0;
}

const cb_operand *cb_operands_after_this(const cb_operands *stack, int count)
{
    const int first = stack->count - count;
    if (first < 1 || stack->items[first - 1].kind != CB_OPERAND_THIS)
        return NULL;
    cb_operand *copy = CB_ARENA_NEW(cb_operand, (size_t)count);
    return memcpy(copy, stack->items + first, (size_t)count * sizeof *copy);
}

static bool is_whole_number(const cb_java_type *type)
{
    return type->dimensions == 0 && strchr("BCIJSZ", type->kind);
}

static const char *c_parameter(const cb_game *game, const cb_method *method, int index,
                               const cb_java_type *type)
{
    const cb_java_type *given = &method->java->parameters[index];
    const bool fits =
        (is_whole_number(given) && is_whole_number(type)) ||
        strcmp(cb_c_declaration(game, given, ""), cb_c_declaration(game, type, "")) == 0;
    return fits ? method->parameter_names[index] : NULL;
}

const char *cb_c_operand(const cb_game *game, const cb_method *method, const cb_operand *operand,
                         const cb_java_type *type)
{
    if (operand->kind == CB_OPERAND_PARAMETER)
        return c_parameter(game, method, (int)operand->value, type);
    if (operand->kind == CB_OPERAND_NUMBER && is_whole_number(type))
        return cb_c_value(
            &(cb_member){.type = *type, .value = &(cb_constant){.bits = (uint64_t)operand->value}});
    return operand->kind == CB_OPERAND_NULL ? cb_c_zero(game, type) : NULL;
}
