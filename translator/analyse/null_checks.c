/*
 * A variable, a static field or a field of `self` that has been used as an object is not null until
 * it is next written. C may take the parts of a statement in any order, so what one part shows
 * helps only the next statement, or what follows `&&`, `||` or `?`. In the same way, a counter that
 * was found to be less than an array's length is a good index until either is written.
 */
#include <string.h>

#include "translator/analyse/analyse.h"

/* A fact is that a place is not null, or else that a bound holds. */
enum { WORDS = 5, MOST_PLACES = 256, MOST_BOUNDS = 64 * WORDS - MOST_PLACES };

typedef struct {
    uint64_t bits[WORDS];
} facts;

/* `counter < array.length`. With no array, only that adding 1 to the counter cannot overflow. */
typedef struct {
    const cb_expression *counter, *array;
} bound;

typedef struct {
    bound bounds[MOST_BOUNDS];
    int bound_count;
    bool *may_be_negative; /* by variable */
    bool has_learnt;       /* in this pass, that one more counter may be negative */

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

/* The number of the fact that `counter` is within `array`, or -1. */
static int find_bound(const checker *c, const cb_expression *counter, const cb_expression *array)
{
    for (int i = 0; counter->place == CB_AT_VARIABLE && i < c->bound_count; i++) {
        const bound *each = &c->bounds[i];
        if (each->counter->variable == counter->variable &&
            (array && each->array ? cb_same_expression(array, each->array) : array == each->array))
            return MOST_PLACES + i;
    }
    return -1;
}

/* The array against whose length the comparison tests a variable, or NULL. */
static const cb_expression *bounding_array(const cb_expression *e)
{
    if (e->form != CB_EX_BINARY ||
        (e->operation != CB_LESS && e->operation != CB_GREATER_OR_EQUAL) ||
        !cb_variable_read(e->operands[0]) || e->operands[1]->form != CB_EX_LENGTH)
        return NULL;
    const cb_expression *array = e->operands[1]->operands[0];
    return array->form == CB_EX_READ && is_followed(array) ? array : NULL;
}

static void add_bound(checker *c, const cb_expression *counter, const cb_expression *array)
{
    if (find_bound(c, counter, array) < 0 && c->bound_count < MOST_BOUNDS)
        c->bounds[c->bound_count++] = (bound){counter, array};
}

static void number_place(cb_expression **place, void *context)
{
    if ((*place)->form == CB_EX_READ)
        number_of(context, *place);
    if (bounding_array(*place)) {
        add_bound(context, (*place)->operands[0], NULL);
        add_bound(context, (*place)->operands[0], bounding_array(*place));
    }
}

static bool holds(const facts *known, int number)
{
    return number >= 0 && cb_has_bit(known->bits, number);
}

static void learn_fact(const checker *c, facts *known, int number)
{
    if (number >= 0 && !cb_has_bit(c->written.bits, number))
        cb_set_bit(known->bits, number);
}

static void learn(checker *c, facts *known, const cb_expression *e)
{
    learn_fact(c, known, e->form == CB_EX_READ ? number_of(c, e) : -1);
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
    if (bounding_array(e) && outcome == (e->operation == CB_LESS)) {
        learn_fact(c, known, find_bound(c, e->operands[0], NULL));
        learn_fact(c, known, find_bound(c, e->operands[0], bounding_array(e)));
    }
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

/* A counter starts at no less than 0, and goes up by one only while it is less than something. */
static void check_counter(checker *c, const cb_expression *e, const facts *known)
{
    const cb_expression *value = e->form == CB_EX_STEP ? NULL : cb_last_operand(e);
    const bool is_safe = e->form == CB_EX_ASSIGN
                             ? cb_is_integer(value) && value->integer >= 0
                             : value && e->operation == CB_ADD && cb_is_number(value, 1) &&
                                   holds(known, find_bound(c, e, NULL));
    c->has_learnt |=
        !is_safe && !c->may_be_negative[e->variable->index] && find_bound(c, e, NULL) >= 0;
    c->may_be_negative[e->variable->index] |= !is_safe;
}

static bool is_good_index(const checker *c, const cb_expression *e, const facts *known)
{
    const cb_variable *counter = cb_variable_read(e->operands[1]);
    return counter && !counter->is_parameter && !c->may_be_negative[counter->index] &&
           holds(known, find_bound(c, e->operands[1], e->operands[0]));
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
    if (e->form == CB_EX_READ)
        e->is_non_null = holds(known, number_of(c, e));
    if (cb_is_write(e) && e->place == CB_AT_VARIABLE)
        check_counter(c, e, known);
    if (e->place == CB_AT_ELEMENT)
        e->is_checked = !is_good_index(c, e, known);
    if (needs_object(e))
        learn(c, learnt, e->operands[0]);
    if (e->place != CB_AT_ELEMENT && (needs_object(e) || e->form == CB_EX_CALL))
        e->is_checked = needs_object(e) && !cb_is_never_null(e->operands[0]);
}

static bool is_written(const cb_effects *effects, const cb_expression *place)
{
    return place && cb_has_bit(effects->writes, cb_place_bit(place)) && !cb_never_changes(place);
}

static void forget(checker *c, facts *known, const cb_effects *effects)
{
    cb_spend((size_t)c->place_count + (size_t)c->bound_count);
    for (int i = 0; i < c->place_count; i++)
        if (is_written(effects, c->places[i]))
            cb_set_bit(c->written.bits, i);
    for (int i = 0; i < c->bound_count; i++)
        if (is_written(effects, c->bounds[i].counter) || is_written(effects, c->bounds[i].array))
            cb_set_bit(c->written.bits, MOST_PLACES + i);
    for (int i = 0; i < WORDS; i++)
        known->bits[i] &= ~c->written.bits[i];
}

/* `lost` gathers all that is written, since a handler may be reached after any part of it. */
static void run_statement(checker *c, cb_expression *e, facts *known, facts *lost)
{
    const bool is_assignment = e->form == CB_EX_ASSIGN;
    cb_effects effects = {0};
    for (int i = 0; i < e->count; i++)
        cb_add_effects(&effects, e->operands[i]);
    c->written = (facts){0};
    forget(c, known, &effects);
    facts learnt = {0};
    visit(c, e, known, &learnt);
    cb_unite(known->bits, learnt.bits, WORDS);
    cb_add_own_effects(&effects, e);
    forget(c, known, &effects);
    cb_unite(lost->bits, c->written.bits, WORDS);
    const int number = is_assignment ? number_of(c, e) : -1;
    if (number >= 0)
        (cb_is_never_null(cb_last_operand(e)) ? cb_set_bit : cb_clear_bit)(known->bits, number);
}

static bool run_block(checker *c, cb_basic_block *block, facts *at_start)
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
    cb_trace_flow(body);
    cb_recount_variables(body);
    c->may_be_negative = CB_SCRATCH(bool, body->variable_count);
    cb_visit_body(body, number_place, c);
    facts *at_start = CB_SCRATCH(facts, body->block_count);
    memset(at_start + 1, 0xff, (size_t)(body->block_count - 1) * sizeof *at_start);
    for (bool has_shrunk = true; has_shrunk; has_shrunk |= c->has_learnt) {
        has_shrunk = c->has_learnt = false;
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
