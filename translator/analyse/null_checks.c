/*
 * A variable, a static field or a field of `self` that has been used as an object is not null until
 * it is next written. C may take the parts of a statement in any order, so what one part shows
 * helps only the next statement, or what follows `&&`, `||` or `?`.
 */
#include <string.h>

#include "translator/analyse/analyse.h"

enum { WORDS = 4, MOST_PLACES = 64 * WORDS };

typedef struct {
    uint64_t bits[WORDS];
} facts;

typedef struct {
    cb_body *body;
    const cb_expression *places[MOST_PLACES];
    int place_count;
    facts written; /* by the statement at hand */
} checker;

static bool is_followed(const cb_expression *e)
{
    if (e->place == CB_AT_FIELD)
        return cb_variable_read(e->operands[0]) && e->operands[0]->variable->is_self;
    return e->place == CB_AT_VARIABLE || e->place == CB_AT_STATIC;
}

/* The number of the node's place, or -1. */
static int number_of(checker *c, const cb_expression *e)
{
    if (!cb_is_reference(e->type) || !is_followed(e))
        return -1;
    cb_spend((size_t)c->place_count / 4);
    for (int i = 0; i < c->place_count; i++)
        if (c->places[i]->place == e->place && c->places[i]->integer == e->integer)
            return i;
    if (c->place_count == MOST_PLACES)
        return -1;
    c->places[c->place_count] = e;
    return c->place_count++;
}

static void number_place(cb_expression **place, void *context)
{
    if ((*place)->form == CB_EX_READ)
        number_of(context, *place);
}

static void learn(checker *c, facts *known, const cb_expression *e)
{
    const int number = e->form == CB_EX_READ ? number_of(c, e) : -1;
    if (number >= 0 && !cb_has_bit(c->written.bits, number))
        cb_set_bit(known->bits, number);
}

static bool needs_object(const cb_expression *e)
{
    const char *pattern = cb_pattern_of(e);
    if (e->form == CB_EX_CALL)
        return e->call->receiver && (!pattern || strstr(pattern, "$0"));
    return e->form == CB_EX_LENGTH || e->place == CB_AT_FIELD || e->place == CB_AT_ELEMENT;
}

/* Adds what is known once the condition has turned out that way. */
static void learn_from_outcome(checker *c, facts *known, const cb_expression *e, bool outcome)
{
    if (e->form == CB_EX_NOT)
        learn_from_outcome(c, known, e->operands[0], !outcome);
    if (e->form == CB_EX_INSTANCE_OF && outcome)
        learn(c, known, e->operands[0]);
    if (e->form == CB_EX_BINARY && (e->operation == CB_EQUAL || e->operation == CB_NOT_EQUAL)) {
        const bool differs = outcome == (e->operation == CB_NOT_EQUAL);
        if (cb_is_null(e->operands[1]) && differs)
            learn(c, known, e->operands[0]);
        if (cb_is_number(e->operands[1], 0))
            learn_from_outcome(c, known, e->operands[0], differs);
    }
    for (int i = 0; e->form == (outcome ? CB_EX_AND : CB_EX_OR) && i < e->count; i++)
        learn_from_outcome(c, known, e->operands[i], outcome);
}

/* Marks the tree by `known`, and adds to `learnt` what is certain if it comes to an end. */
static void visit(checker *c, cb_expression *e, const facts *known, facts *learnt)
{
    facts so_far = *known;
    for (int i = 0; i < e->count; i++) {
        if (!cb_is_conditional(e, 1)) {
            visit(c, e->operands[i], known, learnt);
            continue;
        }
        facts before = so_far, after = {0};
        if (i > 0)
            learn_from_outcome(c, &before, e->operands[0], e->form != CB_EX_OR && i == 1);
        visit(c, e->operands[i], &before, &after);
        if (i == 0) {
            cb_unite(so_far.bits, after.bits, WORDS);
            cb_unite(learnt->bits, after.bits, WORDS);
        }
    }
    if (e->form == CB_EX_READ) {
        const int number = number_of(c, e);
        e->is_non_null = number >= 0 && cb_has_bit(known->bits, number);
    }
    if (needs_object(e))
        learn(c, learnt, e->operands[0]);
    if (e->place != CB_AT_ELEMENT && (needs_object(e) || e->form == CB_EX_CALL))
        e->is_checked = needs_object(e) && !cb_is_never_null(e->operands[0]);
}

static void forget(const checker *c, facts *known, const cb_effects *effects, facts *written)
{
    cb_spend((size_t)c->place_count);
    for (int i = 0; i < c->place_count; i++) {
        if (cb_has_bit(effects->writes, cb_place_bit(c->places[i]))) {
            cb_clear_bit(known->bits, i);
            cb_set_bit(written->bits, i);
        }
    }
}

/* `lost` gathers all that is written, since a handler may be reached after any part of it. */
static void run_statement(checker *c, cb_expression *e, facts *known, facts *lost)
{
    const bool is_assignment = e->form == CB_EX_ASSIGN;
    cb_effects effects = {0};
    for (int i = 0; i < e->count; i++)
        cb_add_effects(&effects, e->operands[i]);
    c->written = (facts){0};
    forget(c, known, &effects, &c->written);
    facts learnt = {0};
    visit(c, e, known, &learnt);
    cb_unite(known->bits, learnt.bits, WORDS);
    cb_add_own_effects(&effects, e);
    forget(c, known, &effects, &c->written);
    cb_unite(lost->bits, c->written.bits, WORDS);
    const int number = is_assignment ? number_of(c, e) : -1;
    if (number >= 0)
        (cb_is_never_null(cb_last_operand(e)) ? cb_set_bit : cb_clear_bit)(known->bits, number);
}

static bool run_block(checker *c, cb_block *block, facts *at_start)
{
    facts known = at_start[block->index], lost = {0}, in_handler = known;
    for (int i = 0; i < cb_root_count(block); i++)
        run_statement(c, *cb_root(block, i), &known, &lost);
    bool has_shrunk = false;
    for (int i = 0; i < block->successor_count; i++) {
        facts on_edge = known;
        if (block->exit == CB_EXIT_IF)
            learn_from_outcome(c, &on_edge, block->value, i == 0);
        has_shrunk |=
            cb_intersect(at_start[block->successors[i]->index].bits, on_edge.bits, WORDS) &&
            block->successors[i]->index <= block->index;
    }
    for (int i = 0; i < WORDS; i++)
        in_handler.bits[i] &= ~lost.bits[i];
    for (const cb_scope *scope = block->scope; scope && block->can_throw; scope = scope->outer) {
        facts on_edge = in_handler;
        const int caught = number_of(c, cb_read(scope->caught));
        if (caught >= 0)
            cb_set_bit(on_edge.bits, caught);
        has_shrunk |= cb_intersect(at_start[scope->landing->index].bits, on_edge.bits, WORDS) &&
                      scope->landing->index <= block->index;
    }
    return has_shrunk;
}

void cb_drop_null_checks(cb_body *body)
{
    checker *c = CB_SCRATCH(checker, 1);
    c->body = body;
    cb_trace_flow(body);
    cb_visit_body(body, number_place, c);
    facts *at_start = CB_SCRATCH(facts, body->block_count);
    memset(at_start + 1, 0xff, (size_t)(body->block_count - 1) * sizeof *at_start);
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = false;
        for (int i = 0; i < body->block_count; i++)
            has_shrunk |= run_block(c, body->blocks[i], at_start);
    }
}

static void mark_callee(cb_expression **place, void *context)
{
    (void)context;
    const cb_expression *e = *place;
    if (e->form == CB_EX_CALL && e->is_checked && e->call->kind == CB_CALL_DIRECT)
        e->call->method->checks_self = true;
}

void cb_mark_self_checks(cb_body *body)
{
    cb_visit_body(body, mark_callee, NULL);
}
