/* What follows from who calls whom: which methods can recurse, and whose faults are looked at. */
#include "translator/analyse/analyse.h"

/* A chain of calls this long counts its depth too, so that no game outgrows its stack unseen. */
enum { LONGEST_UNCOUNTED_CHAIN = 128 };

typedef struct {
    cb_method *callee;
    const cb_scope *scope;
} edge;

typedef struct node {
    cb_method *method;
    edge *edges;
    int edge_count;
    int number, lowest, chain, next_edge;
    struct node *caller, *below; /* in the search, and on its stack of open nodes */
    bool is_open;
} node;

typedef struct {
    node *from;
    const cb_scope *scope;
} edge_finder;

static void add_edges(cb_expression **place, void *context)
{
    const edge_finder *finder = context;
    const cb_expression *e = *place;
    if (!cb_is_invocation(e))
        return;
    cb_spend((size_t)e->call->target_count);
    for (int i = 0; i < e->call->target_count; i++)
        if (e->call->targets[i]->body)
            CB_APPEND(finder->from->edges, finder->from->edge_count,
                      ((edge){e->call->targets[i], finder->scope}));
}

static node *make_graph(void)
{
    node *nodes = CB_SCRATCH(node, cb_game.method_count);
    for (int i = 0; i < cb_game.method_count; i++) {
        const cb_body *body = (nodes[i].method = cb_game.methods[i])->body;
        for (int j = 0; j < body->block_count; j++) {
            edge_finder finder = {&nodes[i], body->blocks[j]->scope};
            for (int k = 0; k < cb_root_count(body->blocks[j]); k++)
                cb_visit_expression(cb_root(body->blocks[j], k), add_edges, &finder);
        }
    }
    return nodes;
}

/* Takes a group of methods that can all reach each other off the stack, down to `first`. */
static node *close_group(node *top, const node *first)
{
    for (node *each = top; each != first->below; each = each->below) {
        each->is_open = false;
        each->method->counts_depth |= top != first || each->chain >= LONGEST_UNCOUNTED_CHAIN;
    }
    return first->below;
}

/* Tarjan's search for strongly connected components. */
static void search_from(node *nodes, node *at, int *count)
{
    for (node *open = NULL; at;) {
        if (at->number == 0) {
            at->number = at->lowest = ++*count;
            at->below = open;
            at->is_open = true;
            open = at;
        }
        if (at->next_edge == at->edge_count) {
            if (at->lowest == at->number)
                open = close_group(open, at);
            at = at->caller;
            continue;
        }
        node *callee = &nodes[at->edges[at->next_edge].callee->index];
        if (callee->number == 0) {
            callee->caller = at;
            at = callee;
            continue;
        }
        at->next_edge++;
        at->method->counts_depth |= callee == at;
        if (callee->is_open && callee->lowest < at->lowest)
            at->lowest = callee->lowest;
        if (!callee->is_open && callee->chain >= at->chain)
            at->chain = callee->chain + 1;
    }
}

void cb_mark_recursion(void)
{
    node *nodes = make_graph();
    for (int i = 0, count = 0; i < cb_game.method_count; i++) {
        cb_method *method = nodes[i].method;
        if (nodes[i].number == 0)
            search_from(nodes, &nodes[i], &count);
        /* Any cycle through the library comes back by one of these. */
        const bool is_made_by_name = cb_game.finds_classes_by_name && cb_is_constructor(method) &&
                                     method->parameter_count == 0;
        method->counts_depth |=
            (method->is_nested_callback || is_made_by_name) && cb_may_do_anything(method->effects);
    }
    cb_scratch_free();
}

typedef struct {
    bool *holds; /* by variable: it may hold what was caught */
    bool is_examined, is_thrown_on, has_grown;
} exception_uses;

/* printStackTrace writes to stderr, which is no part of a run. */
static void note_uses(cb_expression **place, void *context)
{
    exception_uses *uses = context;
    const cb_expression *e = *place;
    for (int i = 0; i < e->count; i++) {
        const cb_variable *read = cb_variable_read(e->operands[i]);
        if (!read || !uses->holds[read->index])
            continue;
        if (cb_variable_assigned(e)) {
            uses->has_grown |= !uses->holds[e->variable->index];
            uses->holds[e->variable->index] = true;
        } else if (!cb_calls_library(e, "java/lang/Throwable", "printStackTrace()V")) {
            uses->is_examined = true;
        }
    }
}

static exception_uses find_uses(cb_body *body, const cb_scope *scope)
{
    exception_uses uses = {.holds = CB_SCRATCH(bool, body->variable_count), .has_grown = true};
    uses.holds[scope->caught->index] = true;
    while (uses.has_grown) {
        uses.has_grown = false;
        cb_spend(2 * (size_t)body->variable_count);
        cb_visit_body(body, note_uses, &uses);
    }
    for (int i = 0; i < body->block_count; i++) {
        const cb_basic_block *block = body->blocks[i];
        if (block->value && cb_variable_read(block->value) &&
            uses.holds[block->value->variable->index])
            *(block->exit == CB_EXIT_THROW ? &uses.is_thrown_on : &uses.is_examined) = true;
    }
    return uses;
}

/* The faults that a `catch` of that class takes. CB_FAULT_OTHER may be of any class. */
static int faults_taken(const cb_type *type)
{
    static const struct {
        const char *class_name;
        int fault;
    } thrown[] = {
        {"java/lang/NullPointerException", CB_FAULT_NULL},
        {"java/lang/ArrayIndexOutOfBoundsException", CB_FAULT_INDEX},
        {"java/lang/ArithmeticException", CB_FAULT_DIVISION},
        {"java/lang/ClassCastException", CB_FAULT_CAST},
        {"java/lang/ArrayStoreException", CB_FAULT_CAST},
    };
    int faults = CB_FAULT_OTHER;
    for (int i = 0; i < CB_COUNT(thrown); i++)
        if (cb_is_a(cb_class_type(thrown[i].class_name), type))
            faults |= thrown[i].fault;
    return faults;
}

static void watch_scope(cb_body *body, cb_scope *scope)
{
    const exception_uses uses = find_uses(body, scope);
    const int taken = faults_taken(scope->type);
    const bool takes_all = cb_is_a(cb_class_type("java/lang/Exception"), scope->type);
    if (uses.is_examined || taken != CB_ANY_FAULT)
        scope->watched_faults = taken;
    else if (!takes_all)
        scope->watched_faults = CB_FAULT_OTHER;
    if (uses.is_examined || scope->type != cb_game.throwable)
        scope->watched_faults |= CB_FAULT_ERROR;
    scope->hides_faults =
        (takes_all && !uses.is_thrown_on) || (scope->outer && scope->outer->hides_faults);
    if (scope->outer && (!takes_all || uses.is_thrown_on))
        scope->watched_faults |= scope->outer->watched_faults;
}

void cb_find_watched_faults(void)
{
    int anywhere = 0;
    for (int i = 0; i < cb_game.method_count; i++) {
        cb_body *body = cb_game.methods[i]->body;
        for (int j = 0; j < body->scope_count; j++) {
            watch_scope(body, body->scopes[j]);
            anywhere |= body->scopes[j]->watched_faults;
        }
        cb_scratch_free();
    }
    const node *nodes = make_graph();
    for (int round = 0, has_grown = true; has_grown; round++) {
        has_grown = false;
        for (int turn = 0; turn < cb_game.method_count; turn++) {
            const node *from = &nodes[cb_to_and_fro(round, turn, cb_game.method_count)];
            cb_method *method = from->method;
            if (method->is_nested_callback ||
                (cb_game.finds_classes_by_name && cb_is_constructor(method)))
                method->watched_faults |= anywhere;
            cb_spend((size_t)from->edge_count + 1);
            for (const edge *each = from->edges; each && each < from->edges + from->edge_count;
                 each++) {
                const int watched = cb_watched_faults(method, each->scope);
                has_grown |= watched & ~each->callee->watched_faults;
                each->callee->watched_faults |= watched;
            }
        }
    }
    cb_scratch_free();
}
