/* Java initialises a class at its first use. Most uses cannot be the first, and need no test. */
#include <string.h>

#include "translator/analyse/analyse.h"

static const cb_expression *source_of(const cb_expression *leaf)
{
    const cb_variable *variable = cb_variable_read(leaf);
    return variable && variable->is_temporary ? variable->definition->operands[0] : leaf;
}

/* True if the node cannot fail, and neither sees nor changes anything outside that class. */
static bool keeps_to_itself(const cb_expression *e, const cb_type *type)
{
    if (e->place == CB_AT_STATIC)
        return e->field->owner == type &&
               (e->form == CB_EX_READ || keeps_to_itself(e->operands[0], type));
    if (e->place == CB_AT_VARIABLE)
        return e->count == 0 || keeps_to_itself(e->operands[0], type);
    if (e->place == CB_AT_ELEMENT && e->form == CB_EX_ASSIGN) {
        const cb_expression *array = source_of(e->operands[0]), *index = e->operands[1];
        return array->form == CB_EX_NEW_ARRAY && cb_is_integer(index) && index->integer >= 0 &&
               index->integer < array->operands[0]->integer &&
               (!cb_is_reference(e->type) || cb_is_a(e->operands[2]->type, array->type->element));
    }
    cb_effects effects = {0};
    cb_add_own_effects(&effects, e);
    return e->form <= CB_EX_ARRAY_OF && e->place == CB_NO_PLACE &&
           !(cb_is_invocation(e) && e->call->target_count > 0) && !effects.faults &&
           !cb_has_bit(effects.reads, CB_LIBRARY_BIT);
}

static bool can_run_early(const cb_type *type)
{
    if (type->super->lazy_index >= 0)
        return false;
    const cb_body *body = type->initializer ? type->initializer->body : NULL;
    for (int i = 0; body && i < body->block_count; i++) {
        const cb_basic_block *block = body->blocks[i];
        if (block->exit != (i + 1 < body->block_count ? CB_EXIT_GOTO : CB_EXIT_RETURN))
            return false;
        for (int j = 0; j < block->statement_count; j++)
            if (!keeps_to_itself(block->statements[j], type))
                return false;
    }
    return true;
}

typedef struct {
    int words;
    uint64_t *at_entry; /* by method: the lazy classes that every caller has initialised */
    uint64_t *at_new;   /* by class: those that are initialised wherever it is constructed */
    bool has_shrunk;
    bool is_final; /* nothing more can change, so this pass takes the checks out */
} knowledge;

static void add_class(uint64_t *known, const cb_type *type)
{
    for (; type && type->lazy_index >= 0; type = type->super)
        cb_set_bit(known, type->lazy_index);
}

static bool is_known(const uint64_t *known, const cb_type *type)
{
    return type->lazy_index < 0 || cb_has_bit(known, type->lazy_index);
}

static void learn_from_call(knowledge *k, cb_expression *e, uint64_t *known)
{
    cb_spend((size_t)e->call->target_count * (size_t)k->words);
    for (int i = 0; i < e->call->target_count; i++) {
        const cb_method *callee = e->call->targets[i];
        if (callee->body)
            k->has_shrunk |= cb_intersect(k->at_entry + callee->index * k->words, known, k->words);
    }
    if (cb_is_static(e->call->method)) {
        e->may_initialize = !is_known(known, e->call->method->owner);
        add_class(known, e->call->method->owner);
    }
}

static void run_block(knowledge *k, cb_basic_block *block, uint64_t *known)
{
    int kept = 0;
    for (int i = 0; i < block->statement_count; i++) {
        cb_expression *statement = block->statements[i];
        cb_expression *e = cb_computation_of(statement);
        const bool is_needless = e->form == CB_EX_INITIALIZE && is_known(known, e->subject);
        if (e->form == CB_EX_INITIALIZE)
            add_class(known, e->subject);
        if (cb_is_invocation(e))
            learn_from_call(k, e, known);
        if (!is_needless || !k->is_final)
            block->statements[kept++] = statement;
    }
    block->statement_count = kept;
}

/*
 * An object proves that its class is initialised, and so is each class that was when its
 * constructor ran. It proves nothing about an interface.
 */
static void add_known_at_entry(const knowledge *k, const cb_method *method, uint64_t *known)
{
    memcpy(known, k->at_entry + method->index * k->words, (size_t)k->words * sizeof *known);
    const bool has_object = !cb_is_static(method) && !cb_is_interface(method->owner);
    if (has_object || method == method->owner->initializer)
        add_class(known, method->owner);
    if (has_object)
        cb_unite(known, k->at_new + method->owner->index * k->words, k->words);
}

/* The blocks are in an order in which one pass is enough: going round a loop only adds. */
static void run_method(knowledge *k, cb_body *body)
{
    const size_t size = (size_t)k->words * sizeof(uint64_t);
    uint64_t *at_start = CB_SCRATCH(uint64_t, 2 * k->words * body->block_count);
    uint64_t *at_end = at_start + k->words * body->block_count;
    cb_trace_flow(body);
    cb_spend((size_t)body->variable_count);
    for (int i = 0; i < body->block_count; i++) {
        cb_basic_block *block = body->blocks[i];
        uint64_t *known = at_start + i * k->words;
        if (i == 0)
            add_known_at_entry(k, body->method, known);
        else
            memset(known, 0xff, size);
        for (int j = 0; j < block->predecessor_count; j++) {
            const cb_basic_block *from = block->predecessors[j];
            const bool is_jump = cb_leads_to(from, block);
            if (from->index < i)
                cb_intersect(known, (is_jump ? at_end : at_start) + from->index * k->words,
                             k->words);
            else if (!cb_dominates(block, from))
                cb_intersect(known, at_start, k->words);
        }
        run_block(k, block, memcpy(at_end + i * k->words, known, size));
    }
    cb_scratch_free();
}

static bool is_called_from_outside(const cb_method *method)
{
    const bool is_made_by_name =
        cb_game.finds_classes_by_name || cb_is_a(method->owner, cb_game.midlet);
    return method->is_callback || method == method->owner->initializer ||
           (cb_is_constructor(method) && method->parameter_count == 0 && is_made_by_name);
}

static void find_known_classes(void)
{
    knowledge k = {.words = cb_words_for(cb_game.lazy_count), .has_shrunk = true};
    const size_t size = (size_t)k.words * sizeof(uint64_t);
    k.at_entry = CB_ARENA_NEW(uint64_t, k.words * cb_game.method_count);
    k.at_new = CB_ARENA_NEW(uint64_t, k.words * cb_game.class_count);
    memset(k.at_new, 0xff, size * (size_t)cb_game.class_count);
    for (int i = 0; i < cb_game.method_count; i++)
        memset(k.at_entry + i * k.words, is_called_from_outside(cb_game.methods[i]) ? 0 : 0xff,
               size);
    for (int round = 0; !k.is_final; round++) {
        k.is_final = !k.has_shrunk;
        k.has_shrunk = false;
        for (int turn = 0; turn < cb_game.method_count; turn++) {
            const int i = cb_to_and_fro(round, turn, cb_game.method_count);
            const cb_method *method = cb_game.methods[i];
            if (cb_is_constructor(method))
                k.has_shrunk |= cb_intersect(k.at_new + method->owner->index * k.words,
                                             k.at_entry + i * k.words, k.words);
            run_method(&k, method->body);
        }
    }
}

/* `new` initialises its class itself, which is soon enough if the arguments cannot tell. */
static void leave_to_new(const cb_body *body, cb_basic_block *block, int index)
{
    enum { FURTHEST = 40 };
    const cb_expression *check = block->statements[index];
    cb_effects initializer = {0}, between = {0};
    cb_add_effects(&initializer, check);
    for (int i = index + 1; i < block->statement_count && i < index + FURTHEST; i++) {
        cb_expression *statement = block->statements[i];
        cb_expression *e = cb_computation_of(statement);
        if (e->form == CB_EX_NEW && e->type == check->subject) {
            e->is_checked = true;
            cb_remove_statement(block, index);
            return;
        }
        cb_add_effects(&between, statement);
        if (cb_clash(&initializer, &between, body, block))
            return;
    }
}

/* Marks the statics that have their last value once the initialiser ends. */
static void settle_statics(const cb_type *type)
{
    for (int i = 0; type->initializer && i < type->field_count; i++)
        type->fields[i]->is_settled =
            !type->fields[i]->is_written_freely && !cb_may_do_anything(type->initializer->effects);
}

void cb_drop_class_checks(void)
{
    for (int i = 0; i < cb_game.class_count; i++) {
        cb_type *type = cb_game.classes[i];
        if (!can_run_early(type))
            type->lazy_index = cb_game.lazy_count++;
        type->is_initialized_early = type->initializer && type->lazy_index < 0;
    }
    find_known_classes();
    cb_summarize_methods(true);
    for (int i = 0; i < cb_game.class_count; i++)
        settle_statics(cb_game.classes[i]);
    for (int i = 0; i < cb_game.method_count; i++) {
        const cb_body *body = cb_game.methods[i]->body;
        for (int j = 0; j < body->block_count; j++)
            for (int k = body->blocks[j]->statement_count - 1; k >= 0; k--)
                if (body->blocks[j]->statements[k]->form == CB_EX_INITIALIZE)
                    leave_to_new(body, body->blocks[j], k);
    }
}
