#include "desktop/port/bytecode.h"

/* How many bytes of operands each opcode has, twenty opcodes a line. */
static const char operand_sizes[] = "00000000000000001212"
                                    "21111100000000000000"
                                    "00000000000000111110"
                                    "00000000000000000000"
                                    "00000000000000000000"
                                    "00000000000000000000"
                                    "00000000000020000000"
                                    "00000000000002222222"
                                    "22222222210000000022"
                                    "22222442120022003322"
                                    "44";

static int64_t signed_at(const uint8_t *bytes, int size)
{
    int64_t value = bytes[0] < 0x80 ? bytes[0] : bytes[0] - 0x100;
    for (int i = 1; i < size; i++)
        value = value * 256 + bytes[i];
    return value;
}

/* The size of a switch's operands, of which `room` bytes can be read; -1 if they make no sense. */
static int64_t switch_size(const cb_instruction *instruction, int64_t room)
{
    const bool is_table = instruction->opcode == CB_OP_TABLESWITCH;
    const int header = is_table ? 12 : 8;
    if (room < header)
        return -1;
    const int64_t first = signed_at(instruction->operands + 4, 4);
    const int64_t cases = is_table ? signed_at(instruction->operands + 8, 4) - first + 1 : first;
    return cases < 0 ? -1 : header + cases * (is_table ? 4 : 8);
}

bool cb_next_instruction(const cb_member *method, cb_instruction *instruction)
{
    if (instruction->next >= method->code_size)
        return false;
    const int opcode = instruction->opcode = method->code[instruction->next];
    const bool is_switch = opcode == CB_OP_TABLESWITCH || opcode == CB_OP_LOOKUPSWITCH;
    const size_t start = is_switch ? (instruction->next + 4) / 4 * 4 : instruction->next + 1;
    if (opcode >= CB_COUNT(operand_sizes) - 1 || start > method->code_size)
        return false;
    instruction->operands = method->code + start;
    const int64_t room = (int64_t)(method->code_size - start);
    int64_t size = is_switch ? switch_size(instruction, room) : operand_sizes[opcode] - '0';
    if (opcode == CB_OP_WIDE && room > 0 && instruction->operands[0] == CB_OP_IINC)
        size += 2;
    if (size < 0 || size > room)
        return false;
    instruction->next = start + (size_t)size;
    return true;
}

const cb_constant *cb_instruction_constant(const cb_class_file *file,
                                           const cb_instruction *instruction)
{
    const uint8_t *operands = instruction->operands;
    const bool is_short = instruction->opcode == CB_OP_LDC;
    return cb_class_file_constant(file, is_short ? operands[0] : operands[0] << 8 | operands[1]);
}

bool cb_instruction_number(const cb_class_file *file, const cb_instruction *instruction,
                           int64_t *value)
{
    const int opcode = instruction->opcode;
    if (opcode >= CB_OP_ICONST_M1 && opcode <= CB_OP_ICONST_5) {
        *value = opcode - CB_OP_ICONST_0;
        return true;
    }
    if (opcode == CB_OP_BIPUSH || opcode == CB_OP_SIPUSH) {
        *value = signed_at(instruction->operands, opcode == CB_OP_BIPUSH ? 1 : 2);
        return true;
    }
    if (opcode < CB_OP_LDC || opcode > CB_OP_LDC2_W)
        return false;
    const cb_constant *constant = cb_instruction_constant(file, instruction);
    *value = constant->tag == CB_TAG_INTEGER ? (int32_t)constant->bits : (int64_t)constant->bits;
    return constant->tag == CB_TAG_INTEGER || constant->tag == CB_TAG_LONG;
}

bool cb_instruction_has_case(const cb_instruction *instruction, int value)
{
    const uint8_t *operands = instruction->operands;
    if (instruction->opcode == CB_OP_TABLESWITCH) {
        /* A gap in the table jumps to the default. */
        const int64_t low = signed_at(operands + 4, 4), high = signed_at(operands + 8, 4);
        return value >= low && value <= high &&
               signed_at(operands + 12 + 4 * (value - low), 4) != signed_at(operands, 4);
    }
    if (instruction->opcode == CB_OP_LOOKUPSWITCH)
        for (int64_t i = signed_at(operands + 4, 4); i > 0; i--)
            if (signed_at(operands + 8 * i, 4) == value)
                return true;
    return false;
}
