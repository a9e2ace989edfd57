/* What code reads, writes and may throw. Two pieces that do not clash can run in either order. */
#ifndef CB_TRANSLATOR_EFFECTS_H
#define CB_TRANSLATOR_EFFECTS_H

#include "translator/base/bits.h"
#include "translator/code/body.h"

/* A fault is an exception that code may throw. These are the kinds that are told apart. */
enum {
    CB_FAULT_NULL = 1,
    CB_FAULT_INDEX = 2,
    CB_FAULT_DIVISION = 4,
    CB_FAULT_CAST = 8,
    CB_FAULT_OTHER = 16,
    CB_ANY_FAULT = 31,
    /* Besides those, it may throw an Error, which passes through a `catch (Exception e)`. */
    CB_FAULT_ERROR = 32,
};

/*
 * Each variable, field and kind of array has a bit, and all the library's objects have one. In a
 * large game several share a bit, which costs no more than a needless temporary.
 */
enum { CB_VARIABLE_WORDS = 2, CB_EFFECT_WORDS = 24, CB_LIBRARY_BIT = 64 * CB_VARIABLE_WORDS };

struct cb_effects {
    uint64_t reads[CB_EFFECT_WORDS], writes[CB_EFFECT_WORDS];
    int faults;
    /*
     * A settled static has no bit in `reads`, but it must not be read before its class is
     * initialised. These have a bit for each lazy class: those whose settled statics are read, and
     * those that later code counts on this code to initialise.
     */
    uint64_t needed_classes, readied_classes;
};

/* The bit of the node's place. */
int cb_place_bit(const cb_expression *e);

/* True if the node's place has its last value by the time that it can be read. */
bool cb_never_changes(const cb_expression *e);

/* Add what the node does after its operands, or what the whole tree does. */
void cb_add_own_effects(cb_effects *effects, const cb_expression *e);
void cb_add_effects(cb_effects *effects, const cb_expression *e);

/* Adds `more` to `effects`. True if any of it was new. */
bool cb_unite_effects(cb_effects *effects, const cb_effects *more);

/* True if other threads, or code of the game's that is not known, may run meanwhile. */
static inline bool cb_may_do_anything(const cb_effects *effects)
{
    return effects->writes[CB_EFFECT_WORDS - 1] == UINT64_MAX;
}

/* True if a field, a static, an array or an object of the library may be changed. */
bool cb_writes_outside_variables(const cb_effects *effects);

/* True if leaving the tree out would change nothing but its value. */
bool cb_is_harmless(const cb_expression *e);

/* True if it matters which of the two comes first, in that block of that method. */
bool cb_clash(const cb_effects *first, const cb_effects *second, const cb_body *body,
              const cb_basic_block *block);

/* An index that goes up in one round and down in the next, so a chain of calls settles quickly. */
static inline int cb_to_and_fro(int round, int turn, int count)
{
    return round % 2 ? count - 1 - turn : turn;
}

/* Finds the effects of every method and call. Static initialisers count only if `with_classes`. */
void cb_summarize_methods(bool with_classes);

#endif
