#include "translator/read/instructions.h"

#include <string.h>

#include "translator/base/escape.h"
#include "translator/link/types.h"

/* The JVM's opcodes, or the first of each run of them. */
enum {
    ACONST_NULL = 1,
    ICONST_M1,
    LCONST_0 = 9,
    FCONST_0 = 11,
    DCONST_0 = 14,
    BIPUSH = 16,
    SIPUSH,
    LDC,
    LDC_W,
    LDC2_W,
    ILOAD,
    ILOAD_0 = 26,
    IALOAD = 46,
    ISTORE = 54,
    ISTORE_0 = 59,
    IASTORE = 79,
    POP = 87,
    DUP = 89,
    SWAP = 95,
    IADD,
    INEG = 116,
    ISHL = 120,
    IINC = 132,
    I2L,
    I2B = 145,
    LCMP = 148,
    FCMPL,
    IFEQ = 153,
    IF_ICMPEQ = 159,
    IF_ACMPEQ = 165,
    GOTO = 167,
    JSR,
    RET,
    TABLESWITCH,
    LOOKUPSWITCH,
    IRETURN,
    RETURN = 177,
    GETSTATIC,
    INVOKEVIRTUAL = 182,
    INVOKEINTERFACE = 185,
    INVOKEDYNAMIC,
    NEW,
    NEWARRAY,
    ANEWARRAY,
    ARRAYLENGTH,
    ATHROW,
    CHECKCAST,
    INSTANCEOF,
    MONITORENTER,
    MONITOREXIT,
    WIDE,
    MULTIANEWARRAY,
    IFNULL,
    IFNONNULL,
    GOTO_W,
    JSR_W
};

/* The order in which a run of opcodes takes the types. */
static const cb_kind kinds[] = {CB_INT,   CB_LONG, CB_FLOAT, CB_DOUBLE,
                                CB_CLASS, CB_BYTE, CB_CHAR,  CB_SHORT};

typedef struct {
    cb_method *method;
    cb_instruction *out;
    int at;
    bool is_wide;
} decoder;

#define REJECT(d, ...) cb_reject_code((d)->method, (d)->out->offset, __VA_ARGS__)

static int take_unsigned(decoder *d, int size)
{
    if (size > d->method->source->code_size - d->at)
        REJECT(d, "the instruction is cut short");
    uint32_t value = 0;
    while (size-- > 0)
        value = value << 8 | d->method->source->code[d->at++];
    return (int)value;
}

static int take_signed(decoder *d, int size)
{
    const int value = take_unsigned(d, size);
    return size == 1 ? (int8_t)value : size == 2 ? (int16_t)value : value;
}

static void set(decoder *d, cb_opcode opcode, cb_kind kind, int number)
{
    d->out->opcode = opcode;
    d->out->kind = kind;
    d->out->number = number;
}

/* With a `slot` of -1, the slot is read from the code. */
static void set_local(decoder *d, cb_opcode opcode, cb_kind kind, int slot)
{
    set(d, opcode, kind, 0);
    d->out->slot = slot >= 0 ? slot : take_unsigned(d, d->is_wide ? 2 : 1);
    if (d->out->slot + cb_is_wide(&(cb_type){.kind = kind}) >= d->method->source->max_locals)
        REJECT(d, "there is no local variable %d", d->out->slot);
}

static int take_target(decoder *d, int size)
{
    const int64_t target = (int64_t)d->out->offset + take_signed(d, size);
    if (target < 0 || target >= d->method->source->code_size)
        REJECT(d, "it jumps out of the method");
    return (int)target;
}

static void set_jump(decoder *d, cb_opcode opcode, int size)
{
    d->out->opcode = opcode;
    d->out->targets = CB_SCRATCH(int, d->out->target_count = 1);
    d->out->targets[0] = take_target(d, size);
}

static void set_if(decoder *d, cb_kind kind, int values, int comparison)
{
    set(d, CB_OP_IF, kind, values);
    set_jump(d, CB_OP_IF, 2);
    d->out->operation = (cb_operator)(CB_EQUAL + comparison);
}

static void decode_switch(decoder *d, bool is_table)
{
    take_unsigned(d, -d->at & 3);
    const int otherwise = take_target(d, 4), first = take_signed(d, 4);
    const int64_t count = is_table ? (int64_t)take_signed(d, 4) - first + 1 : first;
    if (count < 0 || count > (d->method->source->code_size - d->at) / 4)
        REJECT(d, "the switch has more cases than there is room for");
    cb_instruction *out = d->out;
    set(d, CB_OP_SWITCH, CB_INT, 0);
    out->target_count = (int)count + 1;
    out->targets = CB_SCRATCH(int, out->target_count);
    out->keys = CB_SCRATCH(int, out->target_count);
    out->targets[0] = otherwise;
    for (int i = 1; i <= count; i++) {
        out->keys[i] = is_table ? first + (i - 1) : take_signed(d, 4);
        out->targets[i] = take_target(d, 4);
        if (i > 1 && out->keys[i] <= out->keys[i - 1])
            REJECT(d, "the switch's cases are out of order");
    }
}

static const cb_constant *take_constant(decoder *d, int size, int first_tag, int last_tag)
{
    const cb_constant *constant = cb_class_file_constant(d->method->file, take_unsigned(d, size));
    if (constant->tag < first_tag || constant->tag > last_tag)
        REJECT(d, "it refers to a constant of the wrong kind");
    return d->out->constant = constant;
}

static cb_type *name_type(decoder *d, const char *name)
{
    if (!(d->out->type = cb_named_type(name)))
        REJECT(d, "the type %s is malformed", cb_printable(name));
    return d->out->type;
}

static cb_type *take_type(decoder *d, cb_opcode opcode)
{
    d->out->opcode = opcode;
    return name_type(d, take_constant(d, 2, CB_TAG_CLASS, CB_TAG_CLASS)->text);
}

static void decode_constant(decoder *d, int opcode)
{
    const cb_constant *constant =
        take_constant(d, opcode == LDC ? 1 : 2, CB_TAG_INTEGER, CB_TAG_STRING);
    d->out->opcode = CB_OP_CONSTANT;
    if ((opcode == LDC2_W) != (constant->tag == CB_TAG_LONG || constant->tag == CB_TAG_DOUBLE))
        REJECT(d, "it refers to a constant of the wrong size");
    if (constant->tag == CB_TAG_CLASS)
        name_type(d, constant->text);
}

/*
 * A phone looks for a member only when the instruction runs. So one that is absent, or that may not
 * be used in this way, gets a stand-in with no owner, and the instruction will throw.
 */
static bool can_use(const decoder *d, const cb_type *owner, int flags, bool wants_static)
{
    const bool is_static = flags & CB_ACC_STATIC;
    return is_static == wants_static && (!(flags & CB_ACC_PRIVATE) || owner == d->method->owner);
}

static void decode_field(decoder *d, int index)
{
    const cb_constant *named = take_constant(d, 2, CB_TAG_FIELD, CB_TAG_FIELD);
    d->out->opcode = (cb_opcode)(CB_OP_GET_STATIC + index);
    cb_type *type = name_type(d, named->owner);
    cb_field *field =
        type->origin == CB_MISSING ? NULL : cb_find_field(type, named->text, named->descriptor);
    if (!field || !can_use(d, field->owner, field->flags, d->out->opcode <= CB_OP_PUT_STATIC)) {
        const char *descriptor = named->descriptor;
        field = CB_SCRATCH(cb_field, 1);
        field->type = cb_parse_type(&descriptor);
        if (!field->type || *descriptor || field->type->kind == CB_VOID)
            REJECT(d, "the type %s is malformed", cb_printable(named->descriptor));
    }
    d->out->field = field;
}

static void decode_call(decoder *d, int index)
{
    const cb_constant *named = take_constant(d, 2, CB_TAG_METHOD, CB_TAG_INTERFACE_METHOD);
    const cb_opcode opcode = d->out->opcode = (cb_opcode)(CB_OP_INVOKE_VIRTUAL + index);
    if (opcode == CB_OP_INVOKE_INTERFACE)
        take_unsigned(d, 2);
    if (*named->text == '<' &&
        (opcode != CB_OP_INVOKE_SPECIAL || strcmp(named->text, "<init>") != 0))
        REJECT(d, "%s cannot be called like this", cb_printable(named->text));
    cb_type *type = name_type(d, named->owner);
    cb_method *method = type->origin == CB_MISSING
                            ? NULL
                            : cb_find_method(type, cb_method_key(named->text, named->descriptor));
    if (!method || strcmp(method->name, named->text) != 0 ||
        !can_use(d, method->owner, method->flags, opcode == CB_OP_INVOKE_STATIC)) {
        method = CB_SCRATCH(cb_method, 1);
        method->name = named->text;
        if (!cb_parse_signature(method, named->descriptor) ||
            (cb_is_constructor(method) && method->result->kind != CB_VOID))
            REJECT(d, "the type %s is malformed", cb_printable(named->descriptor));
    }
    d->out->method = method;
}

static void decode_new_array(decoder *d, int opcode)
{
    static const cb_kind elements[] = {CB_VOID,  CB_VOID,   CB_VOID, CB_VOID,  CB_BOOLEAN, CB_CHAR,
                                       CB_FLOAT, CB_DOUBLE, CB_BYTE, CB_SHORT, CB_INT,     CB_LONG};
    set(d, CB_OP_NEW_ARRAY, CB_INT, 1);
    if (opcode == NEWARRAY) {
        const int code = take_unsigned(d, 1);
        if (code >= CB_COUNT(elements) || elements[code] == CB_VOID)
            REJECT(d, "there are no arrays of type %d", code);
        d->out->type = cb_array_type(cb_primitive(elements[code]));
    } else if (opcode == ANEWARRAY) {
        d->out->type = cb_array_type(take_type(d, CB_OP_NEW_ARRAY));
    } else {
        const cb_type *type = take_type(d, CB_OP_NEW_ARRAY);
        d->out->number = take_unsigned(d, 1);
        for (int i = 0; i < d->out->number && type; i++)
            type = type->element;
        if (!type || d->out->number == 0)
            REJECT(d, "the array has the wrong number of dimensions");
    }
}

static void decode_arithmetic(decoder *d, int opcode)
{
    if (opcode < INEG) {
        set(d, CB_OP_BINARY, kinds[(opcode - IADD) % 4], 0);
        d->out->operation = (cb_operator)(CB_ADD + (opcode - IADD) / 4);
    } else if (opcode < ISHL) {
        set(d, CB_OP_NEGATE, kinds[opcode - INEG], 0);
    } else if (opcode < IINC) {
        set(d, CB_OP_BINARY, kinds[(opcode - ISHL) % 2], 0);
        d->out->operation = (cb_operator)(CB_SHIFT_LEFT + (opcode - ISHL) / 2);
    } else if (opcode == IINC) {
        set_local(d, CB_OP_INCREMENT, CB_INT, -1);
        d->out->number = take_signed(d, d->is_wide ? 2 : 1);
    } else if (opcode < I2B) {
        const int from = (opcode - I2L) / 3, to = (opcode - I2L) % 3;
        set(d, CB_OP_CONVERT, kinds[from], (int)kinds[to + (to >= from)]);
    } else if (opcode < LCMP) {
        set(d, CB_OP_CONVERT, CB_INT, CB_BYTE + opcode - I2B);
    } else if (opcode == LCMP) {
        set(d, CB_OP_COMPARE, CB_LONG, 0);
    } else {
        set(d, CB_OP_COMPARE, kinds[2 + (opcode - FCMPL) / 2], (opcode - FCMPL) % 2 ? 1 : -1);
    }
}

/* Constants, variables, elements and the stack. */
static void decode_move(decoder *d, int opcode)
{
    if (opcode <= ACONST_NULL)
        set(d, opcode ? CB_OP_NUMBER : CB_OP_NOP, CB_NULL, 0);
    else if (opcode < LCONST_0)
        set(d, CB_OP_NUMBER, CB_INT, opcode - ICONST_M1 - 1);
    else if (opcode < FCONST_0)
        set(d, CB_OP_NUMBER, CB_LONG, opcode - LCONST_0);
    else if (opcode < DCONST_0)
        set(d, CB_OP_NUMBER, CB_FLOAT, opcode - FCONST_0);
    else if (opcode < BIPUSH)
        set(d, CB_OP_NUMBER, CB_DOUBLE, opcode - DCONST_0);
    else if (opcode < LDC)
        set(d, CB_OP_NUMBER, CB_INT, take_signed(d, opcode == SIPUSH ? 2 : 1));
    else if (opcode < ILOAD)
        decode_constant(d, opcode);
    else if (opcode < ILOAD_0)
        set_local(d, CB_OP_LOAD, kinds[opcode - ILOAD], -1);
    else if (opcode < IALOAD)
        set_local(d, CB_OP_LOAD, kinds[(opcode - ILOAD_0) / 4], (opcode - ILOAD_0) % 4);
    else if (opcode < ISTORE)
        set(d, CB_OP_LOAD_ELEMENT, kinds[opcode - IALOAD], 0);
    else if (opcode < ISTORE_0)
        set_local(d, CB_OP_STORE, kinds[opcode - ISTORE], -1);
    else if (opcode < IASTORE)
        set_local(d, CB_OP_STORE, kinds[(opcode - ISTORE_0) / 4], (opcode - ISTORE_0) % 4);
    else if (opcode < POP)
        set(d, CB_OP_STORE_ELEMENT, kinds[opcode - IASTORE], 0);
    else if (opcode < DUP || opcode == SWAP) {
        set(d, CB_OP_SHUFFLE, CB_VOID, opcode == SWAP ? 1 : opcode - POP + 1);
        d->out->slot = opcode == SWAP ? CB_SHUFFLE_SWAP : CB_SHUFFLE_POP;
    } else {
        set(d, CB_OP_SHUFFLE, CB_VOID, (opcode - DUP) / 3 + 1);
        d->out->slot = (opcode - DUP) % 3;
    }
}

static void decode_jump(decoder *d, int opcode)
{
    if (opcode < IF_ICMPEQ)
        set_if(d, CB_INT, 1, opcode - IFEQ);
    else if (opcode < IF_ACMPEQ)
        set_if(d, CB_INT, 2, opcode - IF_ICMPEQ);
    else if (opcode < GOTO)
        set_if(d, CB_CLASS, 2, opcode - IF_ACMPEQ);
    else if (opcode < RET)
        set_jump(d, opcode == GOTO ? CB_OP_GOTO : CB_OP_JSR, 2);
    else if (opcode == RET)
        set_local(d, CB_OP_RET, CB_CLASS, -1);
    else if (opcode < IRETURN)
        decode_switch(d, opcode == TABLESWITCH);
    else
        set(d, CB_OP_RETURN, opcode == RETURN ? CB_VOID : kinds[opcode - IRETURN], 0);
}

static void decode_one(decoder *d)
{
    static const cb_opcode bare[] = {[ARRAYLENGTH] = CB_OP_LENGTH,
                                     [ATHROW] = CB_OP_THROW,
                                     [MONITORENTER] = CB_OP_MONITOR_ENTER,
                                     [MONITOREXIT] = CB_OP_MONITOR_EXIT};
    int opcode = take_unsigned(d, 1);
    if ((d->is_wide = opcode == WIDE))
        opcode = take_unsigned(d, 1);
    if (d->is_wide && opcode != IINC && opcode != RET && (opcode < ILOAD || opcode >= ILOAD_0) &&
        (opcode < ISTORE || opcode >= ISTORE_0))
        REJECT(d, "instruction %d has no wide form", opcode);
    if (opcode < IADD)
        decode_move(d, opcode);
    else if (opcode < IFEQ)
        decode_arithmetic(d, opcode);
    else if (opcode < GETSTATIC)
        decode_jump(d, opcode);
    else if (opcode < INVOKEVIRTUAL)
        decode_field(d, opcode - GETSTATIC);
    else if (opcode <= INVOKEINTERFACE)
        decode_call(d, opcode - INVOKEVIRTUAL);
    else if (opcode == INVOKEDYNAMIC)
        REJECT(d, "invokedynamic is unsupported; a lambda needs to be a class of its own");
    else if (opcode == NEW || opcode == CHECKCAST || opcode == INSTANCEOF)
        take_type(d, opcode == NEW         ? CB_OP_NEW
                     : opcode == CHECKCAST ? CB_OP_CAST
                                           : CB_OP_INSTANCE_OF);
    else if (opcode == NEWARRAY || opcode == ANEWARRAY || opcode == MULTIANEWARRAY)
        decode_new_array(d, opcode);
    else if (opcode < CB_COUNT(bare))
        set(d, bare[opcode], CB_CLASS, 0);
    else if (opcode == IFNULL || opcode == IFNONNULL)
        set_if(d, CB_CLASS, 1, opcode - IFNULL);
    else if (opcode == GOTO_W || opcode == JSR_W)
        set_jump(d, opcode == GOTO_W ? CB_OP_GOTO : CB_OP_JSR, 4);
    else
        REJECT(d, "there is no instruction %d", opcode);
}

/* `numbers` has, for each offset, 1 more than the index of the instruction that starts there. */
static int index_at(const cb_code *code, const int *numbers, int offset, int from)
{
    if (offset > code->method->source->code_size || numbers[offset] == 0)
        cb_reject_code(code->method, from, "offset %d is not the start of an instruction", offset);
    return numbers[offset] - 1;
}

static void find_targets(cb_code *code, const int *numbers)
{
    for (cb_instruction *each = code->instructions; each < code->instructions + code->count; each++)
        for (int i = 0; i < each->target_count; i++)
            each->targets[i] = index_at(code, numbers, each->targets[i], each->offset);
    const cb_member *source = code->method->source;
    code->handlers = CB_SCRATCH(cb_handler, code->handler_count = source->handler_count);
    for (int i = 0; i < code->handler_count; i++) {
        const cb_handler *row = &source->handlers[i];
        code->handlers[i] =
            (cb_handler){index_at(code, numbers, row->start, row->start),
                         index_at(code, numbers, row->end, row->start),
                         index_at(code, numbers, row->target, row->start), row->class_name};
        if (row->start > row->end || row->target == source->code_size)
            cb_reject_code(code->method, row->start, "the range of a `try` is malformed");
    }
}

void cb_decode_method(cb_code *code, cb_method *method)
{
    const cb_member *source = method->source;
    int *numbers = CB_SCRATCH(int, source->code_size + 1);
    int *lines = CB_SCRATCH(int, source->code_size);
    for (int i = 0; i < source->line_count; i++)
        if (source->lines[i].offset < source->code_size)
            lines[source->lines[i].offset] = source->lines[i].line;
    *code = (cb_code){method, .instructions = CB_SCRATCH(cb_instruction, source->code_size)};
    code->slot_count = 1 + 2 * method->parameter_count;
    int line = 0;
    for (decoder d = {.method = method}; d.at < source->code_size;) {
        d.out = &code->instructions[code->count++];
        d.out->offset = d.at;
        d.out->line = line = lines[d.at] ? lines[d.at] : line;
        numbers[d.at] = code->count;
        decode_one(&d);
        if (d.out->slot + 2 > code->slot_count)
            code->slot_count = d.out->slot + 2;
    }
    if (code->slot_count > source->max_locals)
        code->slot_count = source->max_locals;
    numbers[source->code_size] = code->count + 1;
    find_targets(code, numbers);
}
