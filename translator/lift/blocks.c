/* Cuts a method's instructions into blocks, and finds the handlers around each. */
#include "translator/lift/lift.h"

enum { MAX_CATCHES_AROUND = 200 };

typedef struct {
    const cb_code *code;
    cb_body *body;
    cb_basic_block **starting_at; /* by the index of an instruction */
    cb_map scopes;
} cutter;

static void start_block(cutter *c, int index)
{
    if (index < c->code->count && !c->starting_at[index])
        c->starting_at[index] = cb_new_block(c->code->instructions[index].offset, CB_EXIT_GOTO, 0);
}

static void find_starts(cutter *c)
{
    start_block(c, 0);
    for (int i = 0; i < c->code->count; i++) {
        const cb_instruction *each = &c->code->instructions[i];
        for (int j = 0; j < each->target_count; j++)
            start_block(c, each->targets[j]);
        if (cb_ends_block(each))
            start_block(c, i + 1);
    }
    for (int i = 0; i < c->code->handler_count; i++) {
        start_block(c, c->code->handlers[i].start);
        start_block(c, c->code->handlers[i].end);
        start_block(c, c->code->handlers[i].target);
    }
}

static cb_scope *scope_for(cutter *c, cb_scope *outer, const cb_handler *row)
{
    cb_type *type = row->class_name ? cb_class_type(row->class_name) : cb_game.throwable;
    cb_basic_block *target = c->starting_at[row->target];
    if (type->origin == CB_MISSING)
        return outer;
    if (!cb_is_a(type, cb_game.throwable))
        cb_reject_code(c->code->method, target->offset, "it catches %s, which is no Throwable",
                       cb_type_title(type));
    cb_spend(50);
    const char *key =
        cb_arena_format("%d %d %p", outer ? outer->index : -1, row->target, (void *)type);
    cb_scope *scope = cb_map_get(&c->scopes, key);
    if (scope)
        return scope;
    scope = CB_ARENA_NEW(cb_scope, 1);
    *scope = (cb_scope){.outer = outer,
                        .type = type,
                        .caught = cb_new_variable(c->body, type, false),
                        .landing = cb_new_jump(target),
                        .index = c->body->scope_count,
                        .depth = outer ? outer->depth + 1 : 1};
    if (scope->depth > MAX_CATCHES_AROUND)
        cb_reject_code(c->code->method, target->offset,
                       "more than the limit of %d handlers are around one place",
                       MAX_CATCHES_AROUND);
    cb_map_put(&c->scopes, key, scope);
    CB_APPEND(c->body->scopes, c->body->scope_count, scope);
    return scope;
}

static void find_scope(cutter *c, cb_basic_block *block, int first)
{
    cb_spend((size_t)c->code->handler_count);
    for (int i = c->code->handler_count - 1; i >= 0; i--) {
        const cb_handler *row = &c->code->handlers[i];
        /* Compilers let a `finally` cover its own first instructions, to no effect. */
        const bool is_own = !block->can_throw && row->target >= row->start && row->target <= first;
        if (first >= row->start && first < row->end && !is_own)
            block->scope = scope_for(c, block->scope, row);
    }
}

/* Running past the end is a fault only if it can happen, which the verifier finds out. */
static void connect(const cutter *c, cb_basic_block *block, int end)
{
    const cb_instruction *last = &c->code->instructions[end - 1];
    block->successors = CB_ARENA_NEW(cb_basic_block *, last->target_count + 1);
    for (int i = 0; i < last->target_count; i++)
        block->successors[block->successor_count++] = c->starting_at[last->targets[i]];
    if (cb_goes_on(last) && end < c->code->count)
        block->successors[block->successor_count++] = c->starting_at[end];
}

void cb_cut_blocks(cb_lifting *lifting)
{
    const cb_code *code = &lifting->code;
    cb_body *body = lifting->body;
    cutter c = {code, body, CB_SCRATCH(cb_basic_block *, code->count + 1), {0}};
    find_starts(&c);
    for (int first = 0, end; first < code->count; first = end) {
        cb_basic_block *block = c.starting_at[first];
        for (end = first; end == first || (end < code->count && !c.starting_at[end]); end++)
            block->can_throw |= cb_can_throw(&code->instructions[end]);
        connect(&c, block, end);
        find_scope(&c, block, first);
        block->index = -1;
    }
    for (int i = 0; i < body->scope_count; i++)
        body->scopes[i]->landing->scope = body->scopes[i]->landing->successors[0]->scope;
    CB_APPEND(body->blocks, body->block_count, cb_new_jump(c.starting_at[0]));
    body->blocks[0]->scope = NULL;
    cb_trace_flow(body);

    lifting->spans = CB_SCRATCH(cb_span, body->block_count);
    cb_span unreached, *span = &unreached;
    for (int i = 0; i < code->count; i++) {
        const cb_basic_block *block = c.starting_at[i];
        if (block) {
            span = block->index < 0 ? &unreached : &lifting->spans[block->index];
            span->first = i;
        }
        span->end = i + 1;
    }
}
