/* Puts the value of a temporary where it is read, if nothing in between could tell. */
#include "translator/simplify/simplify.h"

enum { FURTHEST_BACK = 300, MOST_LEVELS = 60, MOST_COPIES = 100000 };

/* The macros repeat some of their arguments, so nesting them multiplies the text. */
static int64_t bulk(const cb_expression *e, int level)
{
    if (level > MOST_LEVELS)
        return MOST_COPIES;
    int64_t sum = 1;
    for (int i = 0; i < e->count && sum < MOST_COPIES; i++) {
        const bool is_object =
            cb_is_reference(e->operands[i]->type) &&
            !(i == 0 && e->form == CB_EX_CALL && e->type == e->operands[0]->type);
        sum += (is_object || e->form == CB_EX_ARRAY_OF ? 3 : 1) * bulk(e->operands[i], level + 1);
    }
    cb_spend(1);
    return sum;
}

bool cb_is_bulky(const cb_expression *e)
{
    return bulk(e, 0) >= MOST_COPIES;
}

typedef struct {
    cb_body *body;
    cb_basic_block *block;
    cb_expression *root;
} folder;

/* Adds what is done before `leaf` is read. True once that has been found. */
static bool add_effects_before(cb_effects *effects, const cb_expression *e,
                               const cb_expression *leaf)
{
    cb_spend(1);
    for (int i = 0; i < e->count; i++)
        if (add_effects_before(effects, e->operands[i], leaf))
            return true;
    if (e != leaf)
        cb_add_own_effects(effects, e);
    return e == leaf;
}

static bool can_move(const folder *f, int index, const cb_expression *leaf)
{
    cb_effects passed = {0}, moved = {0};
    for (int i = index + 1; i < f->block->statement_count; i++)
        cb_add_effects(&passed, f->block->statements[i]);
    add_effects_before(&passed, f->root, leaf);
    if (passed.faults || passed.needed_classes || !cb_is_empty_set(passed.reads, CB_EFFECT_WORDS) ||
        !cb_is_empty_set(passed.writes, CB_EFFECT_WORDS))
        cb_add_effects(&moved, f->block->statements[index]);
    return !cb_clash(&moved, &passed, f->body, f->block);
}

static bool fold_leaf(const folder *f, cb_expression **place, bool is_conditional)
{
    cb_variable *variable = (*place)->variable;
    cb_expression *value = variable->definition->operands[0];
    const bool is_copy = cb_variable_read(value) || cb_is_constant(value);
    if (variable->block != f->block || (variable->reads > 1 && !is_copy))
        return false;
    const int count = f->block->statement_count;
    int index = count - 1;
    while (index >= 0 && index > count - FURTHEST_BACK &&
           f->block->statements[index] != variable->definition)
        index--;
    if (index < 0 || f->block->statements[index] != variable->definition || cb_is_bulky(value) ||
        (is_conditional && !cb_is_harmless(value)) || !can_move(f, index, *place))
        return false;
    if (--variable->reads == 0)
        cb_remove_statement(f->block, index);
    else
        cb_count_uses(value = cb_copy_expression(value), 1);
    *place = value;
    return true;
}

/* From right to left, which is how the values were left on the stack. */
static bool fold_tree(const folder *f, cb_expression **place, bool is_conditional)
{
    cb_expression *e = *place;
    if (cb_variable_read(e))
        return e->variable->is_temporary && fold_leaf(f, place, is_conditional);
    bool has_folded = false;
    cb_spend(1);
    for (int i = e->count - 1; i >= 0; i--)
        has_folded |= fold_tree(f, &e->operands[i], is_conditional || cb_is_conditional(e, i));
    return has_folded;
}

void cb_fold_into(cb_body *body, cb_basic_block *block, cb_expression **root)
{
    while (fold_tree(&(folder){body, block, *root}, root, false) && !cb_is_bulky(*root))
        continue;
}

void cb_append_folded(cb_body *body, cb_basic_block *block, cb_expression *statement)
{
    while (statement) {
        cb_fold_into(body, block, &statement);
        const cb_variable *variable = cb_variable_assigned(statement);
        if (variable && variable->is_temporary && variable->reads == 0)
            statement = statement->operands[0];
        if (!cb_is_write(statement) && cb_is_harmless(statement)) {
            cb_count_uses(statement, -1);
            return;
        }
        if (!cb_make_update(body, block, statement) &&
            !cb_match_idiom(body, block, statement, &statement)) {
            cb_add_statement(block, statement);
            return;
        }
    }
}
