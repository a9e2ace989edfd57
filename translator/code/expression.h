/*
 * What a method computes, as trees. A node means what it would in Java: its operands from left to
 * right, and then its own action. A statement is an expression whose value is not used.
 */
#ifndef CB_TRANSLATOR_EXPRESSION_H
#define CB_TRANSLATOR_EXPRESSION_H

#include "translator/link/calls.h"
#include "translator/read/instructions.h"

typedef struct cb_expression cb_expression;
typedef struct cb_basic_block cb_basic_block;

typedef struct {
    cb_type *type;
    const char *name; /* the author's, or NULL */
    const char *c_name;
    cb_clues *clues;
    int index, reads, writes;
    bool is_temporary; /* it is set once, before any read, and Java's source does not have it */
    bool is_on_stack;  /* it stands for a place on the stack, where ways meet */
    bool is_parameter, is_self;
    bool is_copied; /* a parameter whose one use is to be copied to a variable of a wider type */
    bool is_seen_by_handler; /* a `catch` may read what it held when the exception came */
    bool is_volatile;
    cb_expression *definition; /* of a temporary: its assignment, and the block that has it */
    cb_basic_block *block;
} cb_variable;

/* The order matters: tests such as cb_is_write take a range of these. */
typedef enum {
    CB_EX_NUMBER, /* `integer`, `real`, or null */
    CB_EX_TEXT,
    CB_EX_CLASS, /* `subject`.class */
    /* These four have a `place`, whose operands come first. */
    CB_EX_READ,
    CB_EX_ASSIGN,
    CB_EX_UPDATE, /* += and its like */
    CB_EX_STEP,   /* ++ or -- after the place */
    CB_EX_LENGTH,
    CB_EX_NEGATE,
    CB_EX_NOT,
    CB_EX_BINARY,
    CB_EX_COMPARE, /* -1, 0 or 1, and `integer` if either is NaN */
    CB_EX_CONVERT, /* between numbers */
    CB_EX_CAST,
    CB_EX_INSTANCE_OF,
    CB_EX_CALL,
    CB_EX_NEW,
    CB_EX_NEW_ARRAY, /* from the lengths */
    CB_EX_ARRAY_OF,  /* from the first elements, of `integer` in all */
    /* C too takes the operands of these five in order, and may skip some for the first three. */
    CB_EX_AND,
    CB_EX_OR,
    CB_EX_CHOICE,
    CB_EX_SEQUENCE, /* the comma */
    CB_EX_JOIN,     /* `+` on text */
    CB_EX_INITIALIZE,
    CB_EX_ENTER, /* a monitor */
    CB_EX_EXIT,
    CB_EX_GIVE_WAY,
    CB_EX_UNAVAILABLE, /* throws, for the class or member in `text` */
} cb_form;

/*
 * A place is somewhere that a value is kept. A field has its object as an operand, and an element
 * has its array and its index.
 */
typedef enum {
    CB_NO_PLACE,
    CB_AT_VARIABLE,
    CB_AT_STATIC,
    CB_AT_FIELD,
    CB_AT_ELEMENT
} cb_place_kind;

struct cb_expression {
    cb_form form;
    cb_place_kind place;
    cb_operator operation;
    /* The node tests its first operand for null, or its index, or its cast; or for `new`, whether
     * the class is initialised. */
    bool is_checked : 1;
    bool is_non_null : 1;
    bool is_trusted : 1;        /* a cast to an interface, which the verifier took on trust */
    bool is_in_initializer : 1; /* a static field, in its own class's */
    bool may_initialize : 1;    /* a static call that may be the first use of its class */
    bool is_in_order : 1;       /* a store in an array that must be written to keep Java's order */
    int count;
    cb_expression **operands;
    cb_type *type;
    union {
        int64_t integer;
        double real;
        const char *text;
        cb_variable *variable;
        cb_field *field;
        cb_call *call;
        cb_type *subject;
    };
    const char *spelling; /* of a number that has a name, or reads better in another way */
    int line;             /* in the Java source, or 0 */
};

/* A node with room for `count` operands, which are copied from `operands` unless that is NULL. */
cb_expression *cb_new_expression(cb_form form, cb_type *type, int count,
                                 cb_expression *const *operands);
#define CB_EXPRESSION(form, type, ...)                                                             \
    cb_new_expression(form, type, CB_COUNT(((cb_expression *[]){__VA_ARGS__})),                    \
                      (cb_expression *[]){__VA_ARGS__})

/* A copy of the node that shares its operands. */
cb_expression *cb_copy_expression(const cb_expression *original);

/* That whole number in any type. For a reference it must be 0, and is null. */
cb_expression *cb_integer(cb_type *type, int64_t value);

/* A number or a String from the constant pool. */
cb_expression *cb_constant_value(const cb_constant *constant);

/* The nodes for `variable`, for `variable = value` and for `left operation right`. */
cb_expression *cb_read(cb_variable *variable);
cb_expression *cb_assign(cb_variable *variable, cb_expression *value);
cb_expression *cb_binary(cb_operator operation, cb_expression *left, cb_expression *right);

/* The opposite of a condition. It shares nodes with the original, which stays as it is. */
cb_expression *cb_negation(cb_expression *condition);

/* The variable that the node only reads, or NULL. */
static inline cb_variable *cb_variable_read(const cb_expression *e)
{
    return e->form == CB_EX_READ && e->place == CB_AT_VARIABLE ? e->variable : NULL;
}

/* The variable that the node sets with `=`, or NULL. */
static inline cb_variable *cb_variable_assigned(const cb_expression *e)
{
    return e->form == CB_EX_ASSIGN && e->place == CB_AT_VARIABLE ? e->variable : NULL;
}

/* `f(x)`, of the statement `f(x)` or `variable = f(x)`. */
static inline cb_expression *cb_computation_of(cb_expression *statement)
{
    return cb_variable_assigned(statement) ? statement->operands[0] : statement;
}

/* True for `=`, for `+=` and its like, and for `++` and `--`. */
static inline bool cb_is_write(const cb_expression *e)
{
    return e->form > CB_EX_READ && e->form <= CB_EX_STEP;
}

/* True for a call and for a `new`. */
static inline bool cb_is_invocation(const cb_expression *e)
{
    return e->form == CB_EX_CALL || e->form == CB_EX_NEW;
}

static inline bool cb_is_constant(const cb_expression *e)
{
    return e->form <= CB_EX_TEXT;
}

/* True for a constant of any whole type, from boolean to long. */
static inline bool cb_is_integer(const cb_expression *e)
{
    return e->form == CB_EX_NUMBER && e->type->kind <= CB_LONG;
}

static inline bool cb_is_number(const cb_expression *e, int64_t value)
{
    return cb_is_integer(e) && e->integer == value;
}

static inline bool cb_is_null(const cb_expression *e)
{
    return e->form == CB_EX_NUMBER && cb_is_reference(e->type);
}

static inline cb_expression *cb_last_operand(const cb_expression *e)
{
    return e->operands[e->count - 1];
}

/* How many operands the node's place has. */
static inline int cb_place_size(const cb_expression *e)
{
    return e->place == CB_AT_ELEMENT ? 2 : e->place == CB_AT_FIELD;
}

/* True if that operand may be skipped. */
static inline bool cb_is_conditional(const cb_expression *e, int operand)
{
    return operand > 0 && e->form >= CB_EX_AND && e->form <= CB_EX_CHOICE;
}

/* True if the node calls the method of that key in the library's class of that name. */
bool cb_calls_library(const cb_expression *e, const char *class_name, const char *key);

/* The pattern by which a call, a `new` or a read of the library's is written, or NULL. */
const char *cb_pattern_of(const cb_expression *e);

/* The number of that operand in a pattern, where 0 is the object. */
int cb_hole_of(const cb_expression *e, int operand);

/* How often the node's pattern works out that operand. */
int cb_count_holes(const cb_expression *e, int operand);

/* The type that Java asks of that operand, or NULL if the node takes what it is given. */
cb_type *cb_wanted_type(const cb_expression *e, int operand);

/* The line of the Java source on which the tree starts, or 0. */
int cb_first_line_of(const cb_expression *e);

/* True if the node is known to give an object. */
bool cb_is_never_null(const cb_expression *e);

/* True if the two trees are alike, and neither has a call or a write. */
bool cb_same_expression(const cb_expression *first, const cb_expression *second);

/* True if the two nodes read or write the same place. */
bool cb_same_place(const cb_expression *first, const cb_expression *second);

/* True if the tree reads or writes the variable. */
bool cb_mentions(const cb_expression *e, const cb_variable *variable);

/* Adds `change` to the counts of reads and writes of each variable in the tree. */
void cb_count_uses(const cb_expression *e, int change);

#endif
