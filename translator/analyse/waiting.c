/*
 * Threads here take turns, and change over only when one waits. A phone's did at any time, so a
 * game may wait for another thread in a loop that does nothing else. Such a loop must give way. One
 * that waits anyway, or brings its own end nearer with every turn, need not.
 */
#include "translator/analyse/analyse.h"

enum { DECIDES = 1, CARRIED = 2 };

typedef struct {
    cb_body *body;
    cb_basic_block **blocks; /* the header first */
    int count;
    /* For each variable: the exit depends on it; it may depend on itself from an earlier turn. */
    uint8_t *marks;
    cb_effects deciding; /* of all that the exit depends on */
} loop;

static bool is_inside(const loop *l, const cb_basic_block *block)
{
    return block->visit == l->blocks[0]->visit;
}

static bool mark_reads(loop *l, const cb_expression *e)
{
    bool has_grown = false;
    for (int i = 0; i < e->count; i++)
        has_grown |= mark_reads(l, e->operands[i]);
    if (e->place != CB_AT_VARIABLE)
        cb_add_own_effects(&l->deciding, e);
    else if (!(l->marks[e->variable->index] & DECIDES))
        return l->marks[e->variable->index] |= DECIDES;
    return has_grown;
}

static bool reads_carried(const loop *l, const cb_expression *e)
{
    for (int i = 0; i < e->count; i++)
        if (reads_carried(l, e->operands[i]))
            return true;
    return e->place == CB_AT_VARIABLE && e->form != CB_EX_ASSIGN &&
           l->marks[e->variable->index] & CARRIED;
}

static bool sets_variable(const cb_expression *statement)
{
    return cb_is_write(statement) && statement->place == CB_AT_VARIABLE;
}

/* Only an exit that is passed in every turn can be relied on. */
static bool mark_exits(loop *l)
{
    cb_basic_block *header = l->blocks[0], *passed = NULL;
    for (int i = 0; i < header->predecessor_count; i++)
        if (is_inside(l, header->predecessors[i]))
            passed = cb_common_dominator(passed ? passed : header->predecessors[i],
                                         header->predecessors[i]);
    bool has_exit = false;
    for (; passed && is_inside(l, passed); passed = passed->dominator) {
        for (int i = 0; i < passed->successor_count; i++) {
            if (!is_inside(l, passed->successors[i]) && passed->value) {
                mark_reads(l, passed->value);
                has_exit = true;
            }
        }
    }
    return has_exit;
}

/* Follows the marks through the assignments. A variable stays CARRIED only if it is on a cycle. */
static void spread_marks(loop *l)
{
    uint8_t *is_carried = CB_SCRATCH(uint8_t, l->body->variable_count);
    for (int round = 0, has_changed = true; has_changed || round < 2; round++) {
        has_changed = false;
        cb_spend((size_t)l->body->variable_count / 8);
        for (int i = 0; i < l->count; i++) {
            cb_spend(4 * (size_t)l->blocks[i]->statement_count);
            for (int j = l->blocks[i]->statement_count - 1; j >= 0; j--) {
                const cb_expression *statement = l->blocks[i]->statements[j];
                if (!sets_variable(statement))
                    continue;
                if (l->marks[statement->variable->index] & DECIDES)
                    has_changed |= mark_reads(l, statement);
                is_carried[statement->variable->index] |= round == 0 || reads_carried(l, statement);
            }
        }
        for (int i = 0; i < l->body->variable_count; i++) {
            has_changed |= is_carried[i] != !!(l->marks[i] & CARRIED);
            l->marks[i] = (l->marks[i] & DECIDES) | (is_carried[i] ? CARRIED : 0);
            is_carried[i] = false;
        }
    }
}

static bool call_makes_progress(const loop *l, const cb_expression *call, bool decides)
{
    const cb_effects *effects = call->call->effects;
    const cb_api_member *api = cb_pattern_of(call) ? call->call->method->api : NULL;
    if (api && api->effect == CB_API_WAITS)
        return true;
    if (api)
        return api->effect >= CB_API_WRITES &&
               (decides || cb_has_bit(l->deciding.reads, CB_LIBRARY_BIT));
    /* One that may do anything proves nothing. */
    return decides && cb_writes_outside_variables(effects) && !cb_may_do_anything(effects);
}

static bool makes_progress(const loop *l, const cb_basic_block *block)
{
    uint64_t read[CB_EFFECT_WORDS] = {0};
    for (int i = 0; i < block->statement_count; i++) {
        const cb_expression *statement = block->statements[i];
        const cb_expression *e = cb_computation_of(block->statements[i]);
        const int marks = sets_variable(statement) ? l->marks[statement->variable->index] : 0;
        if (marks == (DECIDES | CARRIED) && !statement->variable->is_temporary &&
            reads_carried(l, statement))
            return true;
        if (e->form == CB_EX_CALL && call_makes_progress(l, e, marks & DECIDES))
            return true;
        if (e->place > CB_AT_VARIABLE && e->form == CB_EX_READ)
            cb_set_bit(read, cb_place_bit(e));
        if (e->place > CB_AT_VARIABLE && e->form == CB_EX_ASSIGN &&
            cb_has_bit(read, cb_place_bit(e)) && cb_has_bit(l->deciding.reads, cb_place_bit(e)))
            return true;
    }
    return false;
}

static bool reads_heap(const loop *l)
{
    cb_effects effects = {0};
    for (int i = 0; i < l->count; i++)
        for (int j = 0; j < l->blocks[i]->statement_count; j++)
            cb_add_effects(&effects, l->blocks[i]->statements[j]);
    return !cb_is_empty_set(effects.reads + CB_VARIABLE_WORDS, CB_EFFECT_WORDS - CB_VARIABLE_WORDS);
}

/* True if there is a way round the loop that makes no progress. */
static bool can_idle(const loop *l)
{
    bool *is_seen = CB_SCRATCH(bool, l->body->block_count);
    cb_basic_block **waiting = CB_SCRATCH(cb_basic_block *, l->count);
    waiting[0] = l->blocks[0];
    for (int count = 1; count > 0;) {
        const cb_basic_block *block = waiting[--count];
        for (int i = 0, end = makes_progress(l, block) ? 0 : block->edge_count; i < end; i++) {
            cb_basic_block *next = block->edges[i];
            if (next == l->blocks[0])
                return true;
            if (is_inside(l, next) && !is_seen[next->index])
                is_seen[(waiting[count++] = next)->index] = true;
        }
    }
    return false;
}

static bool may_be_waiting(cb_body *body, cb_basic_block *header)
{
    for (int i = 0; i < header->predecessor_count; i++)
        if (header->predecessors[i]->index >= header->index &&
            !cb_dominates(header, header->predecessors[i]))
            return true; /* a loop with two ways in */
    loop l = {.body = body};
    l.blocks = cb_loop_blocks(body, header, &l.count);
    if (l.count == 0)
        return false;
    l.marks = CB_SCRATCH(uint8_t, body->variable_count);
    const bool has_exit = mark_exits(&l);
    spread_marks(&l);
    return can_idle(&l) && (!has_exit || reads_heap(&l));
}

static void add_give_way(cb_basic_block *header)
{
    cb_expression *give_way = cb_new_expression(CB_EX_GIVE_WAY, cb_primitive(CB_VOID), 0, NULL);
    cb_basic_block *latch = cb_new_jump(header);
    cb_add_statement(latch, give_way);
    for (int i = 0; i < header->predecessor_count; i++) {
        cb_basic_block *from = header->predecessors[i];
        if (from->index < header->index)
            continue;
        latch->offset = from->offset > latch->offset ? from->offset : latch->offset;
        cb_redirect(from, header, latch);
    }
}

void cb_mark_waiting_loops(cb_body *body)
{
    cb_trace_flow(body);
    bool *is_waiting = CB_SCRATCH(bool, body->block_count);
    for (int i = 0; i < body->block_count; i++)
        is_waiting[i] = may_be_waiting(body, body->blocks[i]);
    for (int i = 0; i < body->block_count; i++)
        if (is_waiting[i])
            add_give_way(body->blocks[i]);
    cb_trace_flow(body);
}
