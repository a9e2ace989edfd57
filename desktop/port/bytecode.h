/* Steps through a method's instructions. */
#ifndef CB_PORT_BYTECODE_H
#define CB_PORT_BYTECODE_H

#include "desktop/port/class_file.h"

/* The opcodes that we look at, and the ends of their ranges. */
enum {
    CB_OP_ACONST_NULL = 1,
    CB_OP_ICONST_M1 = 2,
    CB_OP_ICONST_0 = 3,
    CB_OP_ICONST_1 = 4,
    CB_OP_ICONST_5 = 8,
    CB_OP_BIPUSH = 16,
    CB_OP_SIPUSH = 17,
    CB_OP_LDC = 18,
    CB_OP_LDC2_W = 20,
    CB_OP_ILOAD = 21,
    CB_OP_ILOAD_0 = 26,
    CB_OP_ILOAD_3 = 29,
    CB_OP_ALOAD_3 = 45,
    CB_OP_ISTORE = 54,
    CB_OP_AASTORE = 83,
    CB_OP_POP2 = 88,
    CB_OP_DUP = 89,
    CB_OP_DUP_X1 = 90,
    CB_OP_IADD = 96,
    CB_OP_IDIV = 108,
    CB_OP_LDIV = 109,
    CB_OP_IREM = 112,
    CB_OP_LREM = 113,
    CB_OP_ISHL = 120,
    CB_OP_LSHR = 123,
    CB_OP_IUSHR = 124,
    CB_OP_LUSHR = 125,
    CB_OP_IINC = 132,
    CB_OP_F2I = 139,
    CB_OP_D2I = 142,
    CB_OP_IFEQ = 153,
    CB_OP_IF_ICMPEQ = 159,
    CB_OP_IF_ICMPNE = 160,
    CB_OP_TABLESWITCH = 170,
    CB_OP_LOOKUPSWITCH = 171,
    CB_OP_ARETURN = 176,
    CB_OP_RETURN = 177,
    CB_OP_GETSTATIC = 178,
    CB_OP_PUTSTATIC = 179,
    CB_OP_PUTFIELD = 181,
    CB_OP_INVOKEVIRTUAL = 182,
    CB_OP_INVOKESPECIAL = 183,
    CB_OP_INVOKEINTERFACE = 185,
    CB_OP_NEW = 187,
    CB_OP_ATHROW = 191,
    CB_OP_INSTANCEOF = 193,
    CB_OP_MONITORENTER = 194,
    CB_OP_WIDE = 196
};

/* Starts zeroed, which is before the first instruction. */
typedef struct {
    int opcode;
    const uint8_t *operands;
    size_t next; /* the offset of the following instruction */
} cb_instruction;

/* False at the end of the code, or at an instruction that is unknown or cut short. */
bool cb_next_instruction(const cb_member *method, cb_instruction *instruction);

/* The constant that an ldc, a field access, a call, a `new` or an `instanceof` names. */
const cb_constant *cb_instruction_constant(const cb_class_file *file,
                                           const cb_instruction *instruction);

/* True if the instruction pushes a constant int or long, which is then in `value`. */
bool cb_instruction_number(const cb_class_file *file, const cb_instruction *instruction,
                           int64_t *value);

/* True if the instruction is a switch with a case of its own for `value`. */
bool cb_instruction_has_case(const cb_instruction *instruction, int value);

#endif
