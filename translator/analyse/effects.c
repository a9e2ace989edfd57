#include "translator/analyse/effects.h"

#include <string.h>

enum {
    FIRST_ARRAY_BIT = CB_LIBRARY_BIT + 1,
    FIRST_FIELD_BIT = FIRST_ARRAY_BIT + CB_CLASS + 1,
    FIELD_BITS = 64 * CB_EFFECT_WORDS - FIRST_FIELD_BIT,
};

static int array_bit(const cb_type *element)
{
    return FIRST_ARRAY_BIT + (int)(cb_is_reference(element) ? CB_CLASS : element->kind);
}

int cb_place_bit(const cb_expression *e)
{
    switch (e->place) {
    case CB_AT_VARIABLE:
        return e->variable->index % CB_LIBRARY_BIT;
    case CB_AT_ELEMENT:
        return array_bit(e->type);
    default:
        return e->field->api ? CB_LIBRARY_BIT : FIRST_FIELD_BIT + e->field->index % FIELD_BITS;
    }
}

/* Other threads, or the game's code that the library calls, may do anything to the heap. */
static void add_everything(cb_effects *effects)
{
    for (int i = CB_VARIABLE_WORDS; i < CB_EFFECT_WORDS; i++)
        effects->reads[i] = effects->writes[i] = UINT64_MAX;
    effects->faults = CB_ANY_FAULT | CB_FAULT_ERROR;
}

/* A stream, say, whose `read` is the game's runs that from within its other methods. */
static bool may_reach_subclass(const cb_method *method)
{
    for (int i = 0; i < cb_game.overridden_base_count; i++) {
        const cb_type *base = cb_game.overridden_bases[i];
        /* No other class of the library uses an exception, whatever its package. */
        if (base->api->part == CB_API_EMBEDDED) {
            if (method->owner != cb_game.object && !cb_is_constructor(method) &&
                cb_is_a(base, method->owner))
                return true;
            continue;
        }
        if (cb_share_package(base, method->owner))
            return true;
        for (int j = 0; j < method->parameter_count; j++)
            if (method->parameters[j] != cb_game.object && cb_is_a(base, method->parameters[j]))
                return true;
    }
    return false;
}

/* What the library's method may do, given what the game overrides. */
static cb_api_effect library_effect(const cb_method *method)
{
    const cb_api_effect effect = method->api->effect;
    return effect < CB_API_CALLS && may_reach_subclass(method) ? CB_API_CALLS : effect;
}

static void add_library_call(cb_effects *effects, const cb_method *method)
{
    const cb_api_effect effect = library_effect(method);
    if (effect >= CB_API_CALLS)
        add_everything(effects);
    effects->faults |= method->api->never_throws ? 0 : CB_FAULT_OTHER;
    uint64_t touched[CB_EFFECT_WORDS] = {0};
    cb_set_bit(touched, CB_LIBRARY_BIT);
    for (int i = 0; i < method->parameter_count; i++) {
        const cb_type *type = method->parameters[i];
        if (type->kind == CB_ARRAY)
            cb_set_bit(touched, array_bit(type->element));
        /* System.arraycopy takes its arrays as Objects. */
        for (int kind = 0; type == cb_game.object && cb_is_static(method) && kind <= CB_CLASS;
             kind++)
            cb_set_bit(touched, FIRST_ARRAY_BIT + kind);
    }
    if (effect >= CB_API_READS)
        cb_unite(effects->reads, touched, CB_EFFECT_WORDS);
    if (effect >= CB_API_WRITES)
        cb_unite(effects->writes, touched, CB_EFFECT_WORDS);
}

/* Its bit in `needed_classes` and `readied_classes`. Several classes may share one. */
static uint64_t class_bit(const cb_type *type)
{
    return type->lazy_index < 0 ? 0 : (uint64_t)1 << type->lazy_index % 64;
}

static void add_readied(cb_effects *effects, const cb_type *type)
{
    for (; type; type = type->super)
        effects->readied_classes |= class_bit(type);
}

static void add_initializers(cb_effects *effects, const cb_type *type)
{
    add_readied(effects, type);
    for (; type; type = type->super)
        if (type->initializer && type->initializer->effects)
            cb_unite_effects(effects, type->initializer->effects);
}

static bool is_safe_division(const cb_expression *e)
{
    const cb_expression *divisor = cb_last_operand(e);
    return (e->operation != CB_DIVIDE && e->operation != CB_REMAINDER) || cb_is_real(e->type) ||
           (cb_is_integer(divisor) && divisor->integer != 0);
}

/* A small array is taken to fit. A game may ask for a large one just to see whether it does. */
static int new_array_faults(const cb_expression *e)
{
    enum { MOST_SAFE_ELEMENTS = 1 << 18 };
    int64_t elements = 1;
    for (int i = 0; i < e->count; i++) {
        if (!cb_is_integer(e->operands[i]) || e->operands[i]->integer < 0)
            return CB_FAULT_OTHER | CB_FAULT_ERROR;
        if (elements <= MOST_SAFE_ELEMENTS)
            elements *= e->operands[i]->integer;
    }
    return elements > MOST_SAFE_ELEMENTS ? CB_FAULT_ERROR : 0;
}

bool cb_never_changes(const cb_expression *e)
{
    if (e->place == CB_AT_VARIABLE)
        return e->variable->is_temporary || e->variable->is_self;
    return e->place == CB_AT_STATIC &&
           (!e->field->is_written || (e->field->is_settled && !e->is_in_initializer));
}

static void add_place(cb_effects *effects, const cb_expression *e)
{
    if (cb_never_changes(e)) {
        if (e->place == CB_AT_STATIC && e->field->is_written)
            effects->needed_classes |= class_bit(e->field->owner);
        return;
    }
    if (e->form != CB_EX_ASSIGN)
        cb_set_bit(effects->reads, cb_place_bit(e));
    if (e->form != CB_EX_READ)
        cb_set_bit(effects->writes, cb_place_bit(e));
    if (e->is_checked)
        effects->faults |= CB_FAULT_NULL | (e->place == CB_AT_ELEMENT ? CB_FAULT_INDEX : 0);
    if (e->place == CB_AT_ELEMENT && e->form == CB_EX_ASSIGN && cb_is_reference(e->type))
        effects->faults |= CB_FAULT_CAST;
}

void cb_add_own_effects(cb_effects *effects, const cb_expression *e)
{
    if (e->place != CB_NO_PLACE)
        add_place(effects, e);
    switch (e->form) {
    case CB_EX_BINARY:
        effects->faults |= is_safe_division(e) ? 0 : CB_FAULT_DIVISION;
        break;
    case CB_EX_LENGTH:
        effects->faults |= e->is_checked ? CB_FAULT_NULL : 0;
        break;
    case CB_EX_CAST:
        effects->faults |= e->is_checked ? CB_FAULT_CAST : 0;
        break;
    case CB_EX_NEW_ARRAY:
        effects->faults |= new_array_faults(e);
        break;
    case CB_EX_CALL:
        effects->faults |= e->is_checked ? CB_FAULT_NULL : 0;
        if (e->may_initialize)
            add_readied(effects, e->call->method->owner);
        cb_unite_effects(effects, e->call->effects);
        break;
    case CB_EX_NEW:
        if (e->is_checked)
            add_initializers(effects, e->type);
        cb_unite_effects(effects, e->call->effects);
        break;
    case CB_EX_INITIALIZE:
        add_initializers(effects, e->subject);
        break;
    case CB_EX_ENTER:
    case CB_EX_EXIT:
    case CB_EX_GIVE_WAY:
    case CB_EX_UNAVAILABLE:
        add_everything(effects);
        break;
    default:
        break;
    }
}

void cb_add_effects(cb_effects *effects, const cb_expression *e)
{
    cb_spend(2);
    for (int i = 0; i < e->count; i++)
        cb_add_effects(effects, e->operands[i]);
    cb_add_own_effects(effects, e);
}

bool cb_unite_effects(cb_effects *effects, const cb_effects *more)
{
    bool has_grown = more->faults & ~effects->faults ||
                     more->needed_classes & ~effects->needed_classes ||
                     more->readied_classes & ~effects->readied_classes;
    effects->faults |= more->faults;
    effects->needed_classes |= more->needed_classes;
    effects->readied_classes |= more->readied_classes;
    has_grown |= cb_unite(effects->reads, more->reads, CB_EFFECT_WORDS);
    return cb_unite(effects->writes, more->writes, CB_EFFECT_WORDS) || has_grown;
}

static bool writes_from(const cb_effects *effects, int word)
{
    return !cb_is_empty_set(effects->writes + word, CB_EFFECT_WORDS - word);
}

bool cb_writes_outside_variables(const cb_effects *effects)
{
    return writes_from(effects, CB_VARIABLE_WORDS);
}

static bool has_call_or_write(const cb_expression *e)
{
    for (int i = 0; i < e->count; i++)
        if (has_call_or_write(e->operands[i]))
            return true;
    return cb_is_write(e) || (cb_is_invocation(e) && e->call->target_count > 0);
}

/* A call of the game's own stays even if it does nothing today, for the porter's sake. */
bool cb_is_harmless(const cb_expression *e)
{
    cb_effects effects = {0};
    cb_add_effects(&effects, e);
    return !effects.faults && !writes_from(&effects, 0) && !has_call_or_write(e) &&
           e->type->kind != CB_VOID;
}

bool cb_clash(const cb_effects *first, const cb_effects *second, const cb_body *body,
              const cb_basic_block *block)
{
    cb_spend(8);
    if (cb_overlap(first->writes, second->reads, CB_EFFECT_WORDS) ||
        cb_overlap(first->reads, second->writes, CB_EFFECT_WORDS) ||
        cb_overlap(first->writes, second->writes, CB_EFFECT_WORDS))
        return true;
    if (first->readied_classes & second->needed_classes ||
        first->needed_classes & second->readied_classes)
        return true;
    /* Only a handler in this method can see whether a variable was set before a fault. */
    const int seen_from = body->scope_count > 0 ? 0 : CB_VARIABLE_WORDS;
    if ((first->faults && writes_from(second, seen_from)) ||
        (second->faults && writes_from(first, seen_from)))
        return true;
    /* The order of two faults shows only if they may differ, and a `catch` could tell. */
    const int faults = first->faults | second->faults;
    const int watched = cb_watched_faults(body->method, block->scope);
    return first->faults && second->faults && faults & watched && faults != CB_FAULT_NULL &&
           faults != CB_FAULT_DIVISION;
}

/* What a method's summary is made from. */
typedef struct {
    const cb_effects **parts;
    int part_count;
    bool with_classes, is_initializer;
    cb_effects *own;
} summary;

static void add_to_summary(cb_expression **place, void *context)
{
    summary *s = context;
    const cb_expression *e = *place;
    if (e->form == CB_EX_INITIALIZE || (e->form == CB_EX_NEW && e->is_checked)) {
        for (cb_type *type = e->form == CB_EX_NEW ? e->type : e->subject; type; type = type->super)
            if (type->initializer && s->with_classes)
                CB_APPEND(s->parts, s->part_count, type->initializer->effects);
    }
    if (cb_is_invocation(e)) {
        s->own->faults |= e->form == CB_EX_CALL && e->is_checked ? CB_FAULT_NULL : 0;
        const bool is_direct = e->call->kind == CB_CALL_DIRECT;
        CB_APPEND(s->parts, s->part_count, is_direct ? e->call->method->effects : e->call->effects);
    } else if (e->form != CB_EX_INITIALIZE && e->place != CB_AT_VARIABLE) {
        cb_add_own_effects(s->own, e);
    }
}

static cb_effects *cleared(cb_effects *effects)
{
    return effects ? memset(effects, 0, sizeof *effects) : CB_ARENA_NEW(cb_effects, 1);
}

static int thrown_faults(const cb_type *type)
{
    const bool may_be_error =
        type == cb_game.throwable || cb_is_a(type, cb_class_type("java/lang/Error"));
    return CB_ANY_FAULT | (may_be_error ? CB_FAULT_ERROR : 0);
}

static void start_summary(summary *s, const cb_method *method)
{
    s->own = method->effects;
    cb_visit_body(method->body, add_to_summary, s);
    s->is_initializer = method == method->owner->initializer;
    for (int i = 0; i < method->body->block_count; i++)
        if (method->body->blocks[i]->exit == CB_EXIT_THROW)
            s->own->faults |= thrown_faults(method->body->blocks[i]->value->type);
    if (method->counts_depth)
        s->own->faults |= CB_FAULT_ERROR; /* a StackOverflowError */
    if (method->flags & CB_ACC_SYNCHRONIZED)
        add_everything(s->own);
}

static void start_call(summary *s, cb_call *call)
{
    s->own = call->effects;
    for (int i = 0; i < call->target_count; i++)
        if (call->targets[i]->effects)
            CB_APPEND(s->parts, s->part_count, call->targets[i]->effects);
    if (call->may_reach_library && call->kind != CB_CALL_TESTS && call->method->api)
        add_library_call(s->own, call->method);
    else if (call->may_reach_library)
        add_everything(s->own);
}

void cb_summarize_methods(bool with_classes)
{
    const int count = cb_game.method_count + cb_game.call_count;
    summary *summaries = CB_SCRATCH(summary, count);
    for (int i = 0; i < cb_game.method_count; i++)
        cb_game.methods[i]->effects = cleared(cb_game.methods[i]->effects);
    for (int i = 0; i < cb_game.call_count; i++)
        cb_game.calls[i]->effects = cleared(cb_game.calls[i]->effects);
    for (int i = 0; i < count; i++) {
        summaries[i].with_classes = with_classes;
        if (i < cb_game.method_count)
            start_summary(&summaries[i], cb_game.methods[i]);
        else
            start_call(&summaries[i], cb_game.calls[i - cb_game.method_count]);
    }
    for (int round = 0, has_grown = true; has_grown; round++) {
        has_grown = false;
        for (int turn = 0; turn < count; turn++) {
            const summary *s = &summaries[cb_to_and_fro(round, turn, count)];
            cb_spend(8 * (size_t)s->part_count);
            for (int i = 0; i < s->part_count; i++)
                has_grown |= cb_unite_effects(s->own, s->parts[i]);
            /* Whatever an initialiser throws becomes an Error. */
            if (s->is_initializer && s->own->faults)
                has_grown |= cb_unite_effects(s->own, &(cb_effects){.faults = CB_FAULT_ERROR});
        }
    }
    cb_scratch_free();
}
