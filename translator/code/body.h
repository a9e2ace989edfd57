/* A method's code as a graph of blocks, each of which runs from its top to its one exit. */
#ifndef CB_TRANSLATOR_BODY_H
#define CB_TRANSLATOR_BODY_H

#include "translator/code/expression.h"

/* One `catch` around some blocks. What it does not take goes on to `outer`. */
typedef struct cb_scope {
    struct cb_scope *outer;
    cb_type *type;
    cb_variable *caught;
    cb_basic_block *landing; /* where the handler starts. Nothing else leads to it */
    int index, depth;
    int watched_faults; /* those that it, or one further out, could tell from others */
    bool hides_faults;  /* so the method's callers see none */
} cb_scope;

typedef enum {
    CB_EXIT_GOTO,
    CB_EXIT_IF,     /* to the first successor if `value` holds, or else the second */
    CB_EXIT_SWITCH, /* the first successor is the default */
    CB_EXIT_RETURN,
    CB_EXIT_THROW,
    /* Empty blocks that are put in to stand for a statement. The first successor is its body. */
    CB_EXIT_LOOP,
    CB_EXIT_TRY, /* the others are landings. With a `value` it is `synchronized`, and has none */
} cb_exit;

struct cb_basic_block {
    int offset; /* in the bytecode, which has the author's order */
    cb_expression **statements;
    int statement_count;
    cb_exit exit;
    cb_expression *value;
    cb_basic_block **successors;
    int *keys; /* of a switch, for each successor */
    int successor_count;
    cb_scope *scope; /* the innermost around it, or NULL */
    bool can_throw;  /* if not, it may be moved in and out of scopes */

    cb_scope *catches; /* of a `try`: the first. The others are those just outside it */
    bool is_step;      /* the third part of a `for` */
    bool is_labelled;  /* a goto leads to it */
    const char *label;

    /* These are set by cb_trace_flow, and last as long as scratch memory does. */
    int index;
    cb_basic_block **edges; /* its successors and the landings that it may throw to, each once */
    cb_basic_block **predecessors;
    int edge_count, predecessor_count;
    cb_basic_block *dominator; /* the nearest that every way to it passes through */
    int visit;                 /* the number of the last search that reached it */
};

struct cb_body {
    cb_method *method;
    cb_basic_block **blocks; /* the first is the entry, to which nothing leads */
    cb_scope **scopes;       /* each after its outer one */
    cb_variable **variables;
    cb_variable **parameters; /* `self` first, if it has one */
    int block_count, scope_count, variable_count, parameter_count;
    bool has_try_blocks;             /* landings are then reached only from those */
    bool is_flat;                    /* its statements are the literal form */
    struct cb_statement *statements; /* the nested form, once it is made */
};

/* An empty block. The caller fills in its successors. */
cb_basic_block *cb_new_block(int offset, cb_exit exit, int successor_count);

/* Adds a variable with no name to the body. */
cb_variable *cb_new_variable(cb_body *body, cb_type *type, bool is_temporary);

/* An empty block that leads to `target`, in the same scope. */
cb_basic_block *cb_new_jump(cb_basic_block *target);

/* These keep the order of the other statements. A new one goes at the end. */
void cb_add_statement(cb_basic_block *block, cb_expression *statement);
void cb_remove_statement(cb_basic_block *block, int index);

/* True if a jump, and not only an exception, leads from one block to the other. */
bool cb_leads_to(const cb_basic_block *block, const cb_basic_block *other);

/* Makes every exit of `block` that led to `old` lead to `fresh`. */
void cb_redirect(cb_basic_block *block, const cb_basic_block *old, cb_basic_block *fresh);

/*
 * Lists the blocks that can be reached, each before its successors except where a loop goes back,
 * and otherwise in the bytecode's order. Finds their edges, predecessors and dominators.
 */
void cb_trace_flow(cb_body *body);

/* True if every way from the entry to `second` passes through `first`, or they are the same. */
bool cb_dominates(const cb_basic_block *first, const cb_basic_block *second);

/* The last block that dominates both. */
cb_basic_block *cb_common_dominator(cb_basic_block *first, cb_basic_block *second);

/*
 * The blocks of the loop that starts at `header`, in scratch memory, or none. Each has `visit` set
 * to the header's until the next call. Only edges back from blocks that it dominates count.
 */
cb_basic_block **cb_loop_blocks(const cb_body *body, cb_basic_block *header, int *count);

/* True if `scope` is `outer`, or is inside it. Every scope is inside NULL. */
bool cb_is_within(const cb_scope *scope, const cb_scope *outer);

/* The faults that some `catch` could tell from others, when they happen in that scope. */
static inline int cb_watched_faults(const cb_method *method, const cb_scope *scope)
{
    return (scope && scope->hides_faults ? 0 : method->watched_faults) |
           (scope ? scope->watched_faults : 0);
}

/* Counts the reads and writes afresh, and forgets the variables that have none. */
void cb_recount_variables(cb_body *body);

/* A block's roots are its statements, and then its exit's value if it has one. */
static inline int cb_root_count(const cb_basic_block *block)
{
    return block->statement_count + (block->value != NULL);
}

static inline cb_expression **cb_root(cb_basic_block *block, int index)
{
    assert(index < block->statement_count ? block->statements[index] : block->value);
    return index < block->statement_count ? &block->statements[index] : &block->value;
}

/* Calls `visit` for every node, after its operands. It may replace the node through `place`. */
typedef void cb_visitor(cb_expression **place, void *context);
void cb_visit_expression(cb_expression **place, cb_visitor *visit, void *context);
void cb_visit_body(cb_body *body, cb_visitor *visit, void *context);

#endif
