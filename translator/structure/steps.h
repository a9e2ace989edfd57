/* The steps of cb_structure, in their order. Those that can fail leave the graph unfit for use. */
#ifndef CB_TRANSLATOR_STRUCTURE_STEPS_H
#define CB_TRANSLATOR_STRUCTURE_STEPS_H

#include "translator/structure/statement.h"

/* Puts a CB_EXIT_TRY block before the blocks of each `try` statement. */
void cb_insert_tries(cb_body *body);

/* Marks each of those that only stands for `synchronized`, by giving it the object as its value. */
void cb_find_synchronized(cb_body *body);

/* Puts a CB_EXIT_LOOP block before each loop. False if one has several ways in. */
bool cb_insert_loops(cb_body *body);

/* Where a block's statements go. */
typedef struct cb_placement {
    cb_basic_block *block;
    struct cb_placement *parent;
    bool is_follower; /* it comes after its parent's statement, and not in an arm of that */
    struct cb_placement *first_follower, *next_follower;
    struct cb_placement *enclosing; /* the nearest loop or `try` that it is inside */
    int depth;
    int reach; /* the least depth of a parent of what it, or one below it, jumps to */
    struct cb_placement *loop;     /* the innermost that can go round through it */
    cb_basic_block *after;         /* of a loop: what `break` leads to, if that follows it */
    cb_basic_block *step;          /* of a loop: the third part of a `for` */
    struct cb_placement *falls_to; /* of a case */
    bool is_fallen_to;
} cb_placement;

/*
 * Places each block, by its index. NULL if some block would be in the wrong `try`. With
 * `hides_exits`, code after a loop moves into it if that turns a `goto` into a `break`.
 */
cb_placement *cb_place_blocks(cb_body *body, bool hides_exits);

/* The statements for those places, with a `goto` for every jump. */
cb_statement *cb_nest(const cb_placement *placements);

/* The literal form. */
cb_statement *cb_flatten(cb_body *body);

/* Turns jumps into what C has words for, and shapes each `if` and loop. Returns the gotos left. */
int cb_tidy(cb_statement **list);

/* Makes one `finally` of a handler and its copies, where C can. It may leave labels unused. */
void cb_find_finally(cb_statement *list);

/* Gives the gotos from each `try` a label of their own, for tcc's sake. */
void cb_split_labels(cb_statement *list);

/* Declares each variable in the innermost list that has all its uses, or else at the top. */
void cb_declare_variables(cb_body *body, bool is_at_top);

/* True if the block only returns what costs nothing to write again. */
static inline bool cb_only_returns(const cb_basic_block *block)
{
    return block->exit == CB_EXIT_RETURN && block->statement_count == 0 &&
           (!block->value || cb_is_constant(block->value) || cb_variable_read(block->value));
}

#endif
