/* Finds the values that a method only hands on: into a field, or to the next constructor. */
#ifndef CB_PORT_FORWARDING_H
#define CB_PORT_FORWARDING_H

#include "desktop/port/bytecode.h"
#include "desktop/port/game.h"

/* The top of the JVM's stack, as far down as it is plain. It starts zeroed. */
typedef struct {
    cb_operand items[256]; /* `this`, and the most arguments that a call can have */
    int count;
} cb_operands;

/* Takes in the next instruction. One that does more than push a plain value empties the stack. */
void cb_operands_follow(cb_operands *stack, const cb_method *method, const cb_instruction *at);

/* The top `count` values if `this` lies under them, as for `super(a, b)`; or NULL. */
const cb_operand *cb_operands_after_this(const cb_operands *stack, int count);

/* The value as C for a variable of that type, or NULL if it would need converting. */
const char *cb_c_operand(const cb_game *game, const cb_method *method, const cb_operand *operand,
                         const cb_java_type *type);

#endif
