/* A method's code as C has it: statements inside statements. */
#ifndef CB_TRANSLATOR_STATEMENT_H
#define CB_TRANSLATOR_STATEMENT_H

#include "translator/code/body.h"

typedef enum {
    CB_ST_EXPRESSION,
    CB_ST_DECLARATION, /* of `variable`, with no value */
    CB_ST_LABEL,
    CB_ST_IF,
    CB_ST_LOOP,   /* `value` is its test, or NULL */
    CB_ST_SWITCH, /* its body is its cases */
    CB_ST_CASE,
    CB_ST_TRY, /* `otherwise` is its catches */
    CB_ST_CATCH,
    CB_ST_FINALLY, /* in place of the catches */
    CB_ST_SYNCHRONIZED,
    /* Nothing after one of these is reached from it. */
    CB_ST_GOTO,
    CB_ST_BREAK,
    CB_ST_CONTINUE,
    CB_ST_RETURN,
    CB_ST_THROW,
} cb_statement_kind;

typedef struct cb_statement {
    cb_statement_kind kind;
    struct cb_statement *next, *body, *otherwise;
    cb_expression *value;
    cb_basic_block *target;      /* of a goto; what a label or a case marks; a loop's next turn */
    cb_expression *start, *step; /* of a `for` */
    bool tests_last;             /* a `do` */
    bool declares;               /* the variable that it, or its `start`, assigns */
    cb_expression **keys;        /* of a case */
    int key_count;
    bool is_default, falls_through;
    cb_scope *scope;       /* of a catch */
    cb_variable *variable; /* that a declaration or a catch declares */
} cb_statement;

/* A statement that is in no list yet. `value` may be NULL. */
cb_statement *cb_new_statement(cb_statement_kind kind, cb_expression *value);

/* The last of a list, or NULL. */
cb_statement *cb_last_statement(cb_statement *list);

/* True if the end of the list cannot be reached. */
bool cb_ends_abruptly(cb_statement *list);

/* Calls `visit` for each statement, before those inside it. */
void cb_visit_statements(cb_statement *list, void (*visit)(cb_statement *, void *), void *context);

/*
 * Gives the body its `statements`. The literal form has a label for each block and a `try` around
 * each that needs one. So has a method that does not nest as C's statements do.
 */
void cb_structure(cb_body *body);

#endif
