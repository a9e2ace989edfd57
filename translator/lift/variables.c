/*
 * A slot holds many variables in turn, of any types. Stores belong to one variable only if some
 * load can see either, so each group of those gets its own.
 */
#include <string.h>

#include "translator/base/bits.h"
#include "translator/lift/lift.h"

/*
 * A value in a slot: a parameter, or one that is stored. Webs that must be one variable are joined
 * into a group, and the group's leader has what is known of them all.
 */
typedef struct web {
    struct web *leader;
    cb_type *type;
    const cb_local_name *name;
    bool is_stored, is_seen_by_handler;
    cb_variable *variable;
} web;

typedef struct {
    cb_lifting *lifting;
    cb_body *body;
    int slot_count, words;
    uint64_t *live;  /* for each block, the slots that may be read before they are set */
    web ***at_start; /* for each block, by slot */
    web **of_instruction;
    web ***holders; /* for each constructor's call */
    web **by_name;
} finder;

static uint64_t *live_at(const finder *f, const cb_basic_block *block)
{
    return f->live + block->index * f->words;
}

static bool update_live(finder *f, const cb_basic_block *block, uint64_t *live)
{
    const cb_span *span = &f->lifting->spans[block->index];
    memset(live, 0, (size_t)f->words * sizeof *live);
    for (int i = 0; i < block->successor_count; i++)
        cb_unite(live, live_at(f, block->successors[i]), f->words);
    cb_spend((size_t)((span->end - span->first + 1) * (block->edge_count + 1)) * (size_t)f->words);
    for (int i = span->end - 1; i >= span->first; i--) {
        const cb_instruction *each = &f->lifting->code.instructions[i];
        if (each->opcode == CB_OP_STORE)
            cb_clear_bit(live, each->slot);
        if (each->opcode == CB_OP_LOAD || each->opcode == CB_OP_INCREMENT)
            cb_set_bit(live, each->slot);
        for (const cb_scope *scope = block->scope; scope && cb_can_throw(each);
             scope = scope->outer)
            cb_unite(live, live_at(f, scope->landing), f->words);
    }
    return cb_unite(live_at(f, block), live, f->words);
}

static void find_live_slots(finder *f)
{
    uint64_t *live = CB_SCRATCH(uint64_t, f->words);
    f->live = CB_SCRATCH(uint64_t, f->words * f->body->block_count);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = f->body->block_count - 1; i >= 0; i--)
            has_changed |= update_live(f, f->body->blocks[i], live);
    }
}

static web *new_web(cb_type *type)
{
    web *fresh = CB_SCRATCH(web, 1);
    fresh->leader = fresh;
    fresh->type = type && type->kind == CB_UNCONSTRUCTED ? type->element : type;
    return fresh;
}

static web *leader_of(web *member)
{
    while (member->leader != member)
        member = member->leader = member->leader->leader;
    return member;
}

static void join(web *first, web *second)
{
    first = leader_of(first);
    second = leader_of(second);
    second->leader = first;
    if (first->type != second->type)
        first->type = cb_common_type(first->type, second->type);
    first->name = first->name ? first->name : second->name;
    first->is_stored |= second->is_stored;
    first->is_seen_by_handler |= second->is_seen_by_handler;
}

static void flow_to(finder *f, const cb_basic_block *block, web **current, bool is_handler)
{
    web ***start = &f->at_start[block->index];
    if (!*start)
        *start = CB_SCRATCH(web *, f->slot_count);
    cb_spend((size_t)f->slot_count);
    for (int slot = 0; slot < f->slot_count; slot++) {
        if (!cb_has_bit(live_at(f, block), slot))
            continue;
        if ((*start)[slot])
            join((*start)[slot], current[slot]);
        (*start)[slot] = current[slot];
        leader_of(current[slot])->is_seen_by_handler |= is_handler;
    }
}

static bool can_join(web *first, web *second)
{
    const cb_type *one = leader_of(first)->type, *other = leader_of(second)->type;
    return one == other || (cb_is_reference(one) && cb_is_reference(other) &&
                            (cb_is_a(one, other) || cb_is_a(other, one)));
}

/* What the author wrote as one variable stays one. */
static void apply_name(finder *f, web *value, int slot, int offset)
{
    const cb_member *source = f->body->method->source;
    cb_spend((size_t)source->local_name_count / 4);
    for (int i = 0; i < source->local_name_count; i++) {
        const cb_local_name *name = &source->local_names[i];
        if (name->slot != slot || offset < name->start || offset >= name->end)
            continue;
        if (!leader_of(value)->name)
            leader_of(value)->name = name;
        if (f->by_name[i] && can_join(f->by_name[i], value))
            join(f->by_name[i], value);
        f->by_name[i] = value;
        return;
    }
}

static web *store(finder *f, int index, web *loaded)
{
    const cb_instruction *each = &f->lifting->code.instructions[index];
    web *value = new_web(f->lifting->findings[index].type);
    assert(value->type);
    value->is_stored = true;
    if (value->type->kind == CB_RETURN_ADDRESS)
        return value;
    /* `x = x * 2` is most likely one variable too. */
    if (loaded && leader_of(loaded)->type == value->type &&
        f->body->method->source->local_name_count == 0)
        join(loaded, value);
    apply_name(f, value, each->slot, index + 1 < f->lifting->code.count ? each[1].offset : 0);
    return value;
}

static void walk_block(finder *f, const cb_basic_block *block, web **current, int *last_load)
{
    const cb_span *span = &f->lifting->spans[block->index];
    memcpy(current, f->at_start[block->index], (size_t)f->slot_count * sizeof *current);
    bool have_locals_changed = true;
    int last_store = span->first;
    for (int i = span->first; i < span->end; i++) {
        const cb_instruction *each = &f->lifting->code.instructions[i];
        const cb_finding *finding = &f->lifting->findings[i];
        if (have_locals_changed && cb_can_throw(each)) {
            for (const cb_scope *scope = block->scope; scope; scope = scope->outer)
                flow_to(f, scope->landing, current, true);
            have_locals_changed = false;
        }
        if (each->opcode == CB_OP_STORE) {
            const bool is_read = last_load[each->slot] > last_store && last_load[each->slot] <= i;
            f->of_instruction[i] = current[each->slot] =
                store(f, i, is_read ? current[each->slot] : NULL);
            last_store = i + 1;
            have_locals_changed = true;
        } else if (each->opcode == CB_OP_LOAD || each->opcode == CB_OP_INCREMENT) {
            web *value = f->of_instruction[i] = current[each->slot];
            leader_of(value)->is_stored |= each->opcode == CB_OP_INCREMENT;
            apply_name(f, value, each->slot, each->offset);
            last_load[each->slot] = i + 1;
        } else if (finding->holder_count > 0) {
            f->holders[i] = CB_SCRATCH(web *, finding->holder_count);
            for (int j = 0; j < finding->holder_count; j++)
                f->holders[i][j] = current[finding->holder_slots[j]];
        }
    }
    for (int i = 0; i < block->successor_count; i++)
        flow_to(f, block->successors[i], current, false);
}

static cb_variable *variable_of(const finder *f, web *value)
{
    value = value ? leader_of(value) : NULL;
    if (!value || value->type->kind == CB_RETURN_ADDRESS)
        return NULL;
    if (!value->variable) {
        value->variable = cb_new_variable(f->body, value->type, false);
        value->variable->name = value->name ? value->name->name : NULL;
        value->variable->is_seen_by_handler = value->is_seen_by_handler;
    }
    return value->variable;
}

/* A parameter that is given values which its own type might not hold is copied first. */
static void make_parameter(finder *f, web *value, cb_type *type, bool is_self)
{
    cb_variable *local = variable_of(f, value), *parameter = local;
    if (leader_of(value)->is_stored && (is_self || local->type != type)) {
        parameter = cb_new_variable(f->body, type, false);
        parameter->name = local->name;
        parameter->is_copied = true;
        cb_add_statement(f->body->blocks[0], cb_assign(local, cb_read(parameter)));
    }
    parameter->type = type;
    parameter->is_parameter = true;
    parameter->is_self = is_self;
    CB_APPEND(f->body->parameters, f->body->parameter_count, parameter);
}

void cb_find_variables(cb_lifting *lifting)
{
    cb_body *body = lifting->body;
    const cb_method *method = body->method;
    const int slot_count = lifting->code.slot_count;
    finder f = {lifting,
                body,
                slot_count,
                cb_words_for(slot_count),
                .at_start = CB_SCRATCH(web **, body->block_count),
                .of_instruction = CB_SCRATCH(web *, lifting->code.count),
                .holders = CB_SCRATCH(web **, lifting->code.count),
                .by_name = CB_SCRATCH(web *, method->source->local_name_count)};
    find_live_slots(&f);
    web **received = f.at_start[0] = CB_SCRATCH(web *, slot_count);
    for (int slot = 0; slot < slot_count; slot++)
        if (lifting->spans[0].locals[slot])
            apply_name(&f, received[slot] = new_web(lifting->spans[0].locals[slot]), slot, 0);
    web **current = CB_SCRATCH(web *, slot_count);
    int *last_load = CB_SCRATCH(int, slot_count);
    for (int i = 0; i < body->block_count; i++)
        walk_block(&f, body->blocks[i], current, last_load);

    for (int slot = 0, i = cb_is_static(method) ? 0 : -1; slot < slot_count; slot++) {
        if (received[slot]) {
            make_parameter(&f, received[slot], i < 0 ? method->owner : method->parameters[i],
                           i < 0);
            i++;
        }
    }
    for (int i = 0; i < lifting->code.count; i++) {
        cb_finding *finding = &lifting->findings[i];
        finding->variable = variable_of(&f, f.of_instruction[i]);
        finding->holders = CB_SCRATCH(cb_variable *, finding->holder_count);
        for (int j = 0; j < finding->holder_count; j++)
            finding->holders[j] = variable_of(&f, f.holders[i][j]);
    }
}
