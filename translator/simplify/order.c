/* Java takes operands from left to right. C may take them in any order, and compilers differ. */
#include <string.h>

#include "translator/simplify/simplify.h"

typedef struct {
    cb_body *body;
    const cb_basic_block *block;
} orderer;

/* What must be done before the expression at hand. */
typedef struct {
    cb_expression **items;
    int count;
} prelude;

static void order(const orderer *o, cb_expression *e, prelude *before);

/* Works the operand out beforehand, into a temporary. */
static void spill(const orderer *o, cb_expression **place, prelude *before)
{
    cb_variable *temporary = cb_new_variable(o->body, (*place)->type, true);
    const bool is_non_null = cb_is_never_null(*place);
    CB_APPEND(before->items, before->count, cb_assign(temporary, *place));
    (*place = cb_read(temporary))->is_non_null = is_non_null;
}

/* C keeps these in order itself. What a later one needs done first must wait for its turn. */
static void order_in_turn(const orderer *o, cb_expression *e, prelude *before)
{
    for (int i = 0; i < e->count; i++) {
        prelude own = {0};
        order(o, e->operands[i], i == 0 ? before : &own);
        if (own.count > 0) {
            CB_APPEND(own.items, own.count, e->operands[i]);
            e->operands[i] =
                cb_new_expression(CB_EX_SEQUENCE, e->operands[i]->type, own.count, own.items);
        }
    }
}

static bool can_repeat(const cb_expression *e, int levels)
{
    for (int i = 0; i < e->count; i++)
        if (levels == 0 || !can_repeat(e->operands[i], levels - 1))
            return false;
    return cb_is_constant(e) || e->form == CB_EX_READ;
}

static bool writes_in_place(const cb_expression *e, int bit)
{
    for (int i = 0; i < e->count; i++)
        if (writes_in_place(e->operands[i], bit))
            return true;
    return cb_is_write(e) && cb_place_bit(e) == bit;
}

/* C may test and read the target of an assignment before it works out the value. */
static bool target_clashes(const orderer *o, const cb_expression *e, const cb_effects *value)
{
    cb_effects early = {0};
    cb_add_own_effects(&early, e);
    memset(early.writes, 0, sizeof early.writes);
    const bool is_a_call = e->place == CB_AT_ELEMENT && cb_is_reference(e->type);
    return !is_a_call && cb_clash(&early, value, o->body, o->block);
}

/* Marks each operand that must be finished before a later one starts. */
static bool find_clashes(const orderer *o, const cb_expression *e, bool *must_spill)
{
    cb_effects later = {0};
    bool has_any = false;
    for (int i = e->count - 1; i >= 0; i--) {
        if (cb_is_constant(e->operands[i]))
            continue;
        cb_effects own = {0};
        cb_add_effects(&own, e->operands[i]);
        must_spill[i] = cb_clash(&own, &later, o->body, o->block) ||
                        (cb_is_write(e) && writes_in_place(e->operands[i], cb_place_bit(e))) ||
                        (cb_is_write(e) && i == cb_place_size(e) && target_clashes(o, e, &own));
        has_any |= must_spill[i];
        cb_unite_effects(&later, &own);
    }
    return has_any;
}

static void order(const orderer *o, cb_expression *e, prelude *before)
{
    if (e->count == 0)
        return;
    bool *must_spill = CB_SCRATCH(bool, e->count);
    const bool is_sequenced = e->form >= CB_EX_AND && e->form <= CB_EX_JOIN;
    const bool has_clash =
        !is_sequenced && (e->count > 1 || cb_is_write(e)) && find_clashes(o, e, must_spill);
    e->is_in_order = has_clash && e->form == CB_EX_ASSIGN && e->place == CB_AT_ELEMENT &&
                     !cb_is_reference(e->type);
    if (is_sequenced || e->is_in_order) {
        order_in_turn(o, e, before);
        return;
    }
    for (int i = 0; i < e->count; i++) {
        cb_expression **operand = &e->operands[i];
        const int uses = cb_pattern_of(e) ? cb_count_holes(e, i) : 1;
        order(o, *operand, before);
        if (uses == 0 && !cb_variable_read(*operand)) {
            if (!cb_is_harmless(*operand))
                CB_APPEND(before->items, before->count, *operand);
            *operand = cb_integer(cb_widened((*operand)->type), 0);
        } else if (uses > 0 && (must_spill[i] || (uses > 1 && !can_repeat(*operand, 2)))) {
            spill(o, operand, before);
        }
    }
}

void cb_fix_order(cb_body *body)
{
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = body->blocks[i];
        const orderer o = {body, block};
        prelude all = {0};
        for (int j = 0; j < cb_root_count(block); j++) {
            order(&o, *cb_root(block, j), &all);
            if (j < block->statement_count)
                CB_APPEND(all.items, all.count, block->statements[j]);
        }
        block->statements = all.items;
        block->statement_count = all.count;
    }
}
