/* A method's bytecode as a list of instructions, with the JVM's many short forms made into one. */
#ifndef CB_TRANSLATOR_INSTRUCTIONS_H
#define CB_TRANSLATOR_INSTRUCTIONS_H

#include "translator/link/game.h"

typedef enum {
    CB_ADD,
    CB_SUBTRACT,
    CB_MULTIPLY,
    CB_DIVIDE,
    CB_REMAINDER,
    CB_SHIFT_LEFT,
    CB_SHIFT_RIGHT,
    CB_SHIFT_UNSIGNED,
    CB_BIT_AND,
    CB_BIT_OR,
    CB_BIT_XOR,
    /* In the JVM's order, so that each is next to its opposite. */
    CB_EQUAL,
    CB_NOT_EQUAL,
    CB_LESS,
    CB_GREATER_OR_EQUAL,
    CB_GREATER,
    CB_LESS_OR_EQUAL,
} cb_operator;

/* `!=` for `==`, `>=` for `<`, and so on. */
static inline cb_operator cb_opposite(cb_operator comparison)
{
    return (cb_operator)(CB_EQUAL + ((comparison - CB_EQUAL) ^ 1));
}

typedef enum {
    CB_OP_NOP,
    CB_OP_NUMBER,    /* pushes `number` as that kind, or null */
    CB_OP_CONSTANT,  /* pushes `constant` */
    CB_OP_LOAD,      /* from `slot` */
    CB_OP_STORE,     /* to `slot` */
    CB_OP_INCREMENT, /* `slot` by `number` */
    CB_OP_SHUFFLE,   /* pop, dup or swap, of the top `number` words */
    CB_OP_BINARY,
    CB_OP_NEGATE,
    CB_OP_CONVERT, /* to the kind in `number` */
    CB_OP_COMPARE, /* gives -1, 0 or 1, and `number` if either is NaN */
    CB_OP_MONITOR_EXIT,
    CB_OP_ADDRESS, /* pushes the return address of the subroutine call `number` */
    /* These end a block. */
    CB_OP_IF, /* compares `number` values: two, or one and zero */
    CB_OP_GOTO,
    CB_OP_JSR,
    CB_OP_RET, /* to the address in `slot` */
    CB_OP_SWITCH,
    CB_OP_RETURN,
    /* From here on they can throw. */
    CB_OP_THROW,
    CB_OP_LOAD_ELEMENT,
    CB_OP_STORE_ELEMENT,
    CB_OP_LENGTH,
    CB_OP_GET_STATIC,
    CB_OP_PUT_STATIC,
    CB_OP_GET_FIELD,
    CB_OP_PUT_FIELD,
    CB_OP_INVOKE_VIRTUAL,
    CB_OP_INVOKE_SPECIAL,
    CB_OP_INVOKE_STATIC,
    CB_OP_INVOKE_INTERFACE,
    CB_OP_NEW,
    CB_OP_NEW_ARRAY, /* `type`, from `number` lengths */
    CB_OP_CAST,
    CB_OP_INSTANCE_OF,
    CB_OP_MONITOR_ENTER,
} cb_opcode;

/* A shuffle's `slot` is one of these, or for a dup the number of words that the copy goes under. */
enum { CB_SHUFFLE_POP = -1, CB_SHUFFLE_SWAP = -2 };

typedef struct {
    cb_opcode opcode;
    cb_kind kind; /* of the values that it works on; CB_CLASS for any reference */
    cb_operator operation;
    int offset, line, slot, number;
    int target_count;
    int *targets; /* indexes of instructions. A switch's first is its default */
    int *keys;    /* for each of a switch's targets */
    const cb_constant *constant;
    cb_type *type; /* the class that it names */
    /* The member that it names. Where nobody has that, a stand-in with no owner. */
    cb_field *field;
    cb_method *method;
} cb_instruction;

typedef struct {
    cb_method *method;
    cb_instruction *instructions;
    cb_handler *handlers; /* with indexes in place of offsets */
    int count, handler_count;
    int slot_count; /* of the local variables that are used, which may be fewer than it declares */
    int subroutine_call_count;
} cb_code;

/* Decodes into scratch memory, and finds each class and member. Refuses what is malformed. */
void cb_decode_method(cb_code *code, cb_method *method);

/* Gives each `jsr` a copy of its subroutine, so that only plain jumps are left. */
void cb_inline_subroutines(cb_code *code);

static inline bool cb_ends_block(const cb_instruction *instruction)
{
    return instruction->opcode >= CB_OP_IF && instruction->opcode <= CB_OP_THROW;
}

/* True if the next instruction may run after this one. A `jsr` counts as a plain jump. */
static inline bool cb_goes_on(const cb_instruction *instruction)
{
    return !cb_ends_block(instruction) || instruction->opcode == CB_OP_IF;
}

static inline bool cb_can_throw(const cb_instruction *instruction)
{
    return instruction->opcode >= CB_OP_THROW ||
           (instruction->opcode == CB_OP_CONSTANT && instruction->type) ||
           (instruction->opcode == CB_OP_BINARY && instruction->kind <= CB_LONG &&
            (instruction->operation == CB_DIVIDE || instruction->operation == CB_REMAINDER));
}

#endif
