/* The shapes that a compiler makes of `x += y`, `i++`, `a = b = c` and `{1, 2, 3}`. */
#include "translator/simplify/simplify.h"

static bool clash(const cb_body *body, const cb_basic_block *block, const cb_expression *first,
                  const cb_expression *second)
{
    cb_effects one = {0}, other = {0};
    cb_add_effects(&one, first);
    cb_add_effects(&other, second);
    return cb_clash(&one, &other, body, block);
}

/* The sum that an assignment stores. C narrows it to the place's type just as Java's cast does. */
static cb_expression *stored_sum(const cb_expression *assignment)
{
    cb_expression *value = cb_last_operand(assignment);
    if (value->form == CB_EX_CONVERT && value->type == assignment->type &&
        cb_is_int(value->operands[0]->type))
        value = value->operands[0];
    return value->form == CB_EX_BINARY && value->type == cb_widened(assignment->type) ? value
                                                                                      : NULL;
}

/* True if C's own operator does what Java's does. */
static bool has_c_operator(const cb_expression *sum, const cb_type *place_type)
{
    const cb_expression *right = sum->operands[1];
    if (place_type->kind == CB_BOOLEAN)
        return sum->operation >= CB_BIT_AND && right->type->kind == CB_BOOLEAN;
    switch (sum->operation) {
    case CB_DIVIDE:
    case CB_REMAINDER:
        return cb_is_real(sum->type) ? sum->operation == CB_DIVIDE
                                     : cb_is_integer(right) && right->integer > 0;
    case CB_SHIFT_LEFT:
    case CB_SHIFT_RIGHT:
        return cb_is_integer(right) && right->integer >= 0 && right->integer < 32;
    default:
        return sum->operation != CB_SHIFT_UNSIGNED;
    }
}

bool cb_make_update(const cb_body *body, const cb_basic_block *block, cb_expression *statement)
{
    const cb_expression *sum = statement->form == CB_EX_ASSIGN ? stored_sum(statement) : NULL;
    if (!sum || sum->operands[0]->form != CB_EX_READ ||
        !cb_same_place(statement, sum->operands[0]) || !has_c_operator(sum, statement->type) ||
        clash(body, block, sum->operands[0], sum->operands[1]))
        return false;
    for (int i = 0; i < sum->operands[0]->count; i++)
        cb_count_uses(sum->operands[0]->operands[i], -1);
    statement->form = CB_EX_UPDATE;
    statement->operation = sum->operation;
    statement->operands[statement->count - 1] = sum->operands[1];
    return true;
}

static bool is_one(const cb_expression *e)
{
    return cb_is_number(e, 1) || (e->form == CB_EX_NUMBER && cb_is_real(e->type) && e->real == 1);
}

/* `t = x; x = t + 1` is `t = x++`. */
static bool match_step(cb_expression *held, cb_expression *statement)
{
    cb_expression *read = held->operands[0];
    const cb_expression *sum = statement->form == CB_EX_ASSIGN ? stored_sum(statement) : NULL;
    const cb_expression *change = sum ? sum : statement;
    if (read->form != CB_EX_READ || !cb_same_place(read, statement) ||
        read->type->kind == CB_BOOLEAN ||
        (sum ? cb_variable_read(sum->operands[0]) != held->variable
             : statement->form != CB_EX_UPDATE) ||
        change->operation > CB_SUBTRACT || !is_one(cb_last_operand(change)) ||
        held->variable->reads != 1 + (sum != NULL))
        return false;
    cb_count_uses(statement, -1);
    cb_count_uses(read, -1);
    read->form = CB_EX_STEP;
    read->operation = change->operation;
    cb_count_uses(read, 1);
    return true;
}

static bool are_leaves(const cb_expression *e, int count, const cb_variable *except)
{
    for (int i = 0; i < count; i++) {
        const cb_variable *read = cb_variable_read(e->operands[i]);
        if (read ? read == except : !cb_is_constant(e->operands[i]))
            return false;
    }
    return true;
}

/* `t = e; x = t`, where t is used again. Returns the new definition of t, or NULL. */
static cb_expression *match_chain(cb_body *body, cb_basic_block *block, cb_expression *held,
                                  cb_expression *statement)
{
    cb_variable *temporary = held->variable;
    cb_expression *value = held->operands[0];
    const int size = cb_place_size(statement);
    if (statement->form != CB_EX_ASSIGN ||
        cb_variable_read(cb_last_operand(statement)) != temporary ||
        !are_leaves(statement, size, temporary))
        return NULL;
    if (statement->place == CB_AT_VARIABLE) {
        if (statement->variable->is_temporary || statement->type != cb_widened(temporary->type))
            return NULL;
        temporary->reads--;
        statement->operands[0] = value;
        block->statement_count--;
        cb_append_folded(body, block, statement);
        cb_count_uses(held->operands[0] = cb_read(statement->variable), 1);
        return held;
    }
    for (int i = 0; i < size; i++)
        if (clash(body, block, statement->operands[i], value))
            return NULL;
    cb_expression *merged = cb_copy_expression(statement);
    merged->operands[size] = value;
    if (temporary->reads != 2 || statement->type != temporary->type || cb_is_bulky(merged) ||
        (!cb_make_update(body, block, merged) && merged->place == CB_AT_ELEMENT))
        return NULL;
    temporary->reads--;
    held->operands[0] = merged;
    block->statement_count--;
    return held;
}

/* One compiler leaves out the elements that are zero. */
static bool match_element(cb_expression *held, const cb_expression *statement)
{
    enum { MOST_ZEROS_EACH = 8, MOST_ZEROS = 16 };
    cb_expression *array = held->operands[0];
    if (statement->form != CB_EX_ASSIGN || statement->place != CB_AT_ELEMENT ||
        cb_variable_read(statement->operands[0]) != held->variable ||
        !cb_is_integer(statement->operands[1]))
        return false;
    const bool is_fresh =
        array->form == CB_EX_NEW_ARRAY && array->count == 1 && cb_is_integer(array->operands[0]);
    if (!is_fresh && array->form != CB_EX_ARRAY_OF)
        return false;
    const int64_t length = (is_fresh ? array->operands[0] : array)->integer,
                  index = statement->operands[1]->integer;
    cb_expression *element = statement->operands[2];
    if (index < (is_fresh ? 0 : array->count) || index >= length ||
        cb_mentions(element, held->variable) ||
        (is_fresh && length > MOST_ZEROS + MOST_ZEROS_EACH * held->variable->reads) ||
        (cb_is_reference(element->type) && !cb_is_a(element->type, array->type->element)))
        return false;
    if (is_fresh) {
        array = held->operands[0] =
            cb_new_expression(CB_EX_ARRAY_OF, array->type, (int)length, NULL);
        array->integer = length;
        array->count = 0;
    }
    while (array->count < index)
        array->operands[array->count++] = cb_integer(cb_widened(array->type->element), 0);
    array->operands[array->count++] = element;
    held->variable->reads--;
    return true;
}

bool cb_match_idiom(cb_body *body, cb_basic_block *block, cb_expression *statement,
                    cb_expression **result)
{
    cb_expression *held =
        block->statement_count > 0 ? block->statements[block->statement_count - 1] : NULL;
    if (!held || !cb_is_write(statement) || !cb_variable_assigned(held) ||
        !held->variable->is_temporary)
        return false;
    if (match_element(held, statement)) {
        *result = NULL;
    } else if (match_step(held, statement)) {
        block->statement_count--;
        *result = held;
    } else if (match_chain(body, block, held, statement)) {
        *result = held;
    } else {
        return false;
    }
    return true;
}
