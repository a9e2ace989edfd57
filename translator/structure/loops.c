/* Finds the loops, and parts the `i++` of a `for` from the end of its body. */
#include "translator/structure/steps.h"

enum { MOST_STEPS = 3 };

static bool reads_place(const cb_expression *e, const cb_expression *place)
{
    for (int i = 0; i < e->count; i++)
        if (reads_place(e->operands[i], place))
            return true;
    return cb_same_place(e, place);
}

/* Java's `i++` on a byte or a short, which is `i = (int8_t)(i + 1)`. */
static bool is_narrow_update(const cb_expression *statement)
{
    if (statement->form != CB_EX_ASSIGN || statement->place != CB_AT_VARIABLE ||
        statement->operands[0]->form != CB_EX_CONVERT)
        return false;
    const cb_expression *sum = statement->operands[0]->operands[0];
    return sum->form == CB_EX_BINARY && cb_is_constant(sum->operands[1]) &&
           cb_variable_read(sum->operands[0]) == statement->variable;
}

static bool is_simple_update(const cb_expression *statement)
{
    return statement->form == CB_EX_GIVE_WAY || is_narrow_update(statement) ||
           (statement->form == CB_EX_UPDATE && statement->place != CB_AT_ELEMENT &&
            !statement->is_checked && cb_last_operand(statement)->count <= 1 &&
            cb_last_operand(statement)->form <= CB_EX_READ);
}

/* How many of the latch's last statements make the step. */
static int count_steps(const cb_basic_block *header, const cb_basic_block *latch)
{
    int simple = 0, tested = 0;
    for (int i = latch->statement_count - 1;
         i >= 0 && simple < MOST_STEPS && is_simple_update(latch->statements[i]); i--) {
        simple++;
        if (!tested && header->exit == CB_EXIT_IF && header->statement_count == 0 &&
            reads_place(header->value, latch->statements[i]))
            tested = simple;
    }
    /* Where several ways meet at nothing but the step, they are `continue`s. */
    return simple == latch->statement_count && latch->predecessor_count > 1 ? simple : tested;
}

static void split_step(cb_basic_block *header, cb_basic_block *latch)
{
    const bool is_fit =
        latch->exit == CB_EXIT_GOTO && (!latch->can_throw || latch->scope == header->scope);
    const int count = is_fit ? count_steps(header, latch) : 0;
    if (count == 0)
        return;
    cb_basic_block *step = latch;
    if (count < latch->statement_count || latch->predecessor_count == 1 || latch == header) {
        step = latch->successors[0] = cb_new_jump(header);
        step->offset = latch->offset;
        latch->statement_count -= count;
        for (int i = 0; i < count; i++)
            cb_add_statement(step, latch->statements[latch->statement_count + i]);
    }
    step->is_step = true;
}

bool cb_insert_loops(cb_body *body)
{
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *header = body->blocks[i], *latch = NULL;
        int latch_count = 0;
        for (int j = 0; j < header->predecessor_count; j++) {
            if (header->predecessors[j]->index < i)
                continue;
            latch = header->predecessors[j];
            latch_count++;
            if (!cb_dominates(header, latch))
                return false;
        }
        if (!latch)
            continue;
        cb_basic_block *loop = cb_new_jump(header);
        loop->exit = CB_EXIT_LOOP;
        loop->can_throw = true;
        for (int j = 0; j < header->predecessor_count; j++)
            if (header->predecessors[j]->index < i)
                cb_redirect(header->predecessors[j], header, loop);
        if (latch_count == 1)
            split_step(header, latch);
    }
    cb_trace_flow(body);
    return true;
}
