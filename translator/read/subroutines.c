/* Old compilers made each `finally` a subroutine. Here each call of one gets its own copy. */
#include "translator/base/bits.h"
#include "translator/read/instructions.h"

enum { MAX_INSTRUCTIONS = 100000 };

/* The method itself, or one call of a subroutine. */
typedef struct instance {
    struct instance *caller, *next;
    int entry, number;
    int return_index;  /* in the original */
    uint64_t *reached; /* from the entry, passing over the subroutines that it calls */
    int *copies;       /* for each original index, the first copy at or after it */
} instance;

/* A jump whose target may not have been copied yet. */
typedef struct {
    int *place;
    instance *from;
} pending_jump;

typedef struct {
    const cb_code *in;
    cb_code out;
    instance *last;
    pending_jump *jumps;
    int jump_count;
} inliner;

static uint64_t *find_reached(const cb_code *code, int entry)
{
    uint64_t *reached = CB_SCRATCH(uint64_t, cb_words_for(code->count + 1));
    int *stack = CB_SCRATCH(int, code->count + 1), size = 0;
#define VISIT(index)                                                                               \
    (cb_has_bit(reached, index) ? 0 : (cb_set_bit(reached, index), stack[size++] = (index)))
    VISIT(entry);
    while (size > 0) {
        const int at = stack[--size];
        if (at == code->count)
            cb_reject_code(code->method, code->instructions[at - 1].offset,
                           "the code runs on past its end");
        const cb_instruction *each = &code->instructions[at];
        cb_spend((size_t)code->handler_count + 1);
        for (int i = 0; i < each->target_count && each->opcode != CB_OP_JSR; i++)
            VISIT(each->targets[i]);
        if (cb_goes_on(each) || each->opcode == CB_OP_JSR)
            VISIT(at + 1);
        for (int i = 0; i < code->handler_count; i++)
            if (at >= code->handlers[i].start && at < code->handlers[i].end)
                VISIT(code->handlers[i].target);
    }
#undef VISIT
    return reached;
}

/* A subroutine may jump back into its caller's code, which is then not copied again. */
static instance *owner_of(instance *from, int index)
{
    instance *owner = NULL;
    for (; from; from = from->caller)
        if (cb_has_bit(from->reached, index))
            owner = from;
    return owner;
}

static instance *add_instance(inliner *s, instance *caller, int entry, int return_index)
{
    instance *fresh = CB_SCRATCH(instance, 1);
    cb_spend(4 * (size_t)s->in->count);
    *fresh = (instance){.caller = caller,
                        .entry = entry,
                        .number = s->out.subroutine_call_count++,
                        .return_index = return_index,
                        .reached = find_reached(s->in, entry),
                        .copies = CB_SCRATCH(int, s->in->count + 1)};
    if (s->last)
        s->last->next = fresh;
    return s->last = fresh;
}

static cb_instruction *add_copy(inliner *s, cb_instruction copy)
{
    if (s->out.count == MAX_INSTRUCTIONS)
        cb_reject_code(s->in->method, copy.offset,
                       "its subroutines unfold to more than the limit of %d instructions",
                       MAX_INSTRUCTIONS);
    CB_APPEND(s->out.instructions, s->out.count, copy);
    return &s->out.instructions[s->out.count - 1];
}

/* Gives the copy those targets. They are indexes in the original until all is copied. */
static void aim(inliner *s, cb_instruction *copy, const int *targets, int count, instance *from)
{
    copy->targets = CB_SCRATCH(int, copy->target_count = count);
    for (int i = 0; i < count; i++) {
        copy->targets[i] = targets[i];
        CB_APPEND(s->jumps, s->jump_count, ((pending_jump){&copy->targets[i], from}));
    }
}

/* A subroutine may return for its caller too. The verifier makes sure of what is found here. */
static instance *returning_instance(const inliner *s, instance *own, int slot)
{
    for (instance *each = own; each->caller; each = each->caller) {
        const cb_instruction *first = &s->in->instructions[each->entry];
        if (first->opcode == CB_OP_STORE && first->slot == slot)
            return each;
    }
    return own;
}

static void copy_instruction(inliner *s, instance *own, int index)
{
    const cb_instruction *original = &s->in->instructions[index];
    const cb_instruction jump = {CB_OP_GOTO, .offset = original->offset};
    cb_instruction *copy = add_copy(s, *original);
    if (original->opcode == CB_OP_JSR) {
        for (const instance *each = own; each->caller; each = each->caller)
            if (each->entry == original->targets[0])
                cb_reject_code(s->in->method, original->offset, "a subroutine calls itself");
        instance *callee = add_instance(s, own, original->targets[0], index + 1);
        *copy = (cb_instruction){CB_OP_ADDRESS, .offset = jump.offset, .number = callee->number};
        aim(s, add_copy(s, jump), original->targets, 1, callee);
    } else if (original->opcode == CB_OP_RET) {
        if (!own->caller)
            cb_reject_code(s->in->method, original->offset, "`ret` is outside any subroutine");
        own = returning_instance(s, own, original->slot);
        copy->number = own->number;
        aim(s, copy, &own->return_index, 1, own->caller);
    } else {
        aim(s, copy, original->targets, original->target_count, own);
        if (cb_goes_on(original) && owner_of(own, index + 1) != own)
            aim(s, add_copy(s, jump), &(int){index + 1}, 1, own);
    }
}

static int copy_of(instance *from, int index)
{
    return owner_of(from, index)->copies[index];
}

void cb_inline_subroutines(cb_code *code)
{
    bool has_any = false;
    for (int i = 0; i < code->count; i++)
        has_any |=
            code->instructions[i].opcode == CB_OP_JSR || code->instructions[i].opcode == CB_OP_RET;
    if (!has_any)
        return;
    inliner s = {.in = code, .out = {code->method, .slot_count = code->slot_count}};
    instance *first = add_instance(&s, NULL, 0, 0);
    for (instance *own = first; own; own = own->next) {
        for (int i = 0; i <= code->count; i++) {
            own->copies[i] = s.out.count;
            if (owner_of(own, i) == own)
                copy_instruction(&s, own, i);
        }
    }
    for (int i = 0; i < s.jump_count; i++)
        *s.jumps[i].place = copy_of(s.jumps[i].from, *s.jumps[i].place);
    for (instance *own = first; own; own = own->next) {
        for (int i = 0; i < code->handler_count; i++) {
            cb_handler row = code->handlers[i];
            row.start = own->copies[row.start];
            row.end = own->copies[row.end];
            if (row.start < row.end) {
                row.target = copy_of(own, row.target);
                CB_APPEND(s.out.handlers, s.out.handler_count, row);
            }
        }
    }
    *code = s.out;
}
