/* What the code shows about its variables, fields and results. Names and spellings come from it. */
#ifndef CB_TRANSLATOR_CLUES_H
#define CB_TRANSLATOR_CLUES_H

#include "translator/structure/statement.h"

enum { CB_MAX_CANDIDATES = 6 };

/* A word that has had votes in this round. */
typedef struct {
    const char *word;
    int total, strongest; /* the sum of their weights, and the greatest */
} cb_candidate;

/* An array has the clues of its elements, and a method those of its result. */
struct cb_clues {
    const char *word; /* what it seems to hold, such as "x" or "logo_image"; or NULL */
    int strength;     /* of the best evidence for that */
    bool is_given;    /* a person chose the word */
    bool is_counter;  /* of a loop */
    bool is_stored;   /* a variable that is copied to a field */
    bool is_shown;    /* a variable that becomes text or digits; the guide finds these */
    cb_candidate candidates[CB_MAX_CANDIDATES];
    int total; /* of the weights of all this round's votes */

    const struct cb_family *family; /* of the constants that it holds */
    bool is_mixed;                  /* it holds those of several */

    /* Of a method that the library declares: */
    const char **roles; /* a word or NULL for each parameter, such as "x" */
    const char *deed;   /* what a method that calls it is for, such as "play_sound"; or NULL */

    const cb_method *with_code; /* of an abstract method: one that overrides it */
};

/* Each is made when it is first asked for. Methods that override each other share theirs. */
cb_clues *cb_variable_clues(cb_variable *variable);
cb_clues *cb_field_clues(cb_field *field);
cb_clues *cb_method_clues(cb_method *method);

/* Those of the place or the call that the node is, or NULL. */
cb_clues *cb_clues_of(const cb_expression *e);

/* The variable that receives that operand of a call, if just one of the game's does. */
cb_variable *cb_receiving_parameter(const cb_expression *call, int operand);

/* The word for that operand of a call of the library's, or NULL. */
const char *cb_role_of(const cb_expression *call, int operand);

/* The highest method that this one overrides, or itself. */
cb_method *cb_first_declaration(cb_method *method);

/* The bytes of bytecode in all the methods of one of the game's classes. */
int cb_code_size_of(const cb_type *type);

/* Starts on a new game. */
void cb_forget_clues(void);

/* Gives a word to all that the code says enough about. Classes have their names by now. */
void cb_gather_clues(void);

/* The best name for something of that type, which needs no clue. */
const char *cb_word_for(const cb_clues *clues, const cb_type *type);

/* True for a word that came from the name of a resource, and so fits only one thing. */
bool cb_is_resource_word(const char *word);

/* "logo" for the first text among the node's operands, if that is like "/art/logo.png". */
const char *cb_resource_stem(const cb_expression *e);

/* Fills in the clues of one of the library's methods. */
void cb_look_up_roles(const cb_method *method, cb_clues *clues);

/* Calls `visit` for every node of the body's statements, after its operands. */
void cb_visit_nodes(const cb_body *body, cb_visitor *visit, void *context);

/* True for `n % 10`. */
static inline bool cb_is_last_digit(const cb_expression *e)
{
    return e->form == CB_EX_BINARY && e->operation == CB_REMAINDER &&
           cb_is_number(e->operands[1], 10);
}

#endif
