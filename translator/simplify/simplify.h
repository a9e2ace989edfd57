/* From statements that each do one thing, back to the expressions that the author wrote. */
#ifndef CB_TRANSLATOR_SIMPLIFY_H
#define CB_TRANSLATOR_SIMPLIFY_H

#include "translator/analyse/effects.h"

/* Folds temporaries into their uses, and small groups of blocks into `&&`, `||` and `?:`. */
void cb_fold_body(cb_body *body);

/* Replaces each call of an accessor, such as `access$000`. All bodies must be folded first. */
void cb_inline_accessors(void);

/* Takes out unread variables, finds the bools and chars, and makes one node of joined text. */
void cb_polish_body(cb_body *body);

/* Once text is joined and the calls are summarized again, drops text that a call ignores. */
void cb_drop_unused_text(cb_body *body);

/* Moves an operand into a temporary wherever C's freedom of order could change the result. */
void cb_fix_order(cb_body *body);

/* For the literal form, in place of all of those: lets temporaries share a few variables. */
void cb_share_temporaries(cb_body *body);

/* The rest is only for the files of this folder. */

/* Adds a statement to the block, first folding into it what it can of those that are there. */
void cb_append_folded(cb_body *body, cb_basic_block *block, cb_expression *statement);

/* Folds the block's last statements into an expression that comes after them. */
void cb_fold_into(cb_body *body, cb_basic_block *block, cb_expression **root);

/*
 * Tries to make one of `statement` and the block's last, such as `i++` or an array's elements. If
 * so, returns what should be added in place of `statement`, which may be NULL, through `result`.
 */
bool cb_match_idiom(cb_body *body, cb_basic_block *block, cb_expression *statement,
                    cb_expression **result);

/* Makes `x = x + y` into `x += y`. False if it is no such statement. */
bool cb_make_update(const cb_body *body, const cb_basic_block *block, cb_expression *statement);

/* True if the tree is as large as a compiler should be given in one piece. */
bool cb_is_bulky(const cb_expression *e);

/*
 * The successor on that side of an `if`, provided that it is another `if`, has no other way in, and
 * shares one target with the first. Otherwise NULL.
 */
cb_basic_block *cb_second_condition(const cb_basic_block *block, int side);

/* Makes such a pair of branches into one, which tests both conditions with `&&`. */
void cb_join_conditions(cb_basic_block *first, int side, cb_expression *second_condition);

/* Reads the original in place of a nameless copy, and lets one that is read once be folded. */
void cb_drop_copies(cb_body *body);

/* Gives the type boolean or char to each int variable that only holds such values. */
void cb_narrow_variables(cb_body *body);

/* Makes a chain of StringBuffer's appends into one node. A cb_visitor. */
void cb_join_text(cb_expression **place, void *context);

#endif
