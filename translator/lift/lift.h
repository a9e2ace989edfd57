/* From a method's bytecode to a graph of statements, each of which does one thing. */
#ifndef CB_TRANSLATOR_LIFT_H
#define CB_TRANSLATOR_LIFT_H

#include "translator/code/body.h"

/* Verifies the method and gives it its `body`, or refuses the game. */
void cb_lift(cb_method *method);

/* The rest is for the steps of cb_lift. They pass their results on in scratch memory. */

/* What is known of one instruction. */
typedef struct {
    /* Of the value that it loads or stores, the array that it works on, or what it constructs. */
    cb_type *type;
    cb_variable *variable;
    /* A shuffle takes that many values, and pushes these of them. */
    int taken, order_count;
    uint8_t order[6];
    /* The local variables that hold what a constructor is called on. */
    int holder_count;
    int *holder_slots;
    cb_variable **holders;
} cb_finding;

/* A block's instructions, and the types with which it starts. A landing has no instructions. */
typedef struct {
    int first, end;
    cb_type **locals; /* NULL for one that cannot be used */
    cb_type **stack;
    int depth;
} cb_span;

typedef struct {
    cb_code code;
    cb_body *body;
    cb_span *spans;       /* by the block's index */
    cb_finding *findings; /* by the instruction's index */
    cb_type *unconstructed_self;
} cb_lifting;

/* Makes the body's blocks and scopes, and their spans. */
void cb_cut_blocks(cb_lifting *lifting);

/* Starts a static method with the check that its class is initialised, if it needs one. */
void cb_initialize_on_entry(cb_body *body);

/* Finds the type of every value, and refuses code that misuses one. */
void cb_verify(cb_lifting *lifting);

/* Makes a variable of each group of stores and loads that can meet. */
void cb_find_variables(cb_lifting *lifting);

/* Gives each block its statements and its exit. */
void cb_make_statements(cb_lifting *lifting);

#endif
