/* What is learnt from the whole game, and the checks that this adds or takes away. */
#ifndef CB_TRANSLATOR_ANALYSE_H
#define CB_TRANSLATOR_ANALYSE_H

#include "translator/analyse/effects.h"

/* Has each loop that may be waiting for another thread give way. Needs the methods' effects. */
void cb_mark_waiting_loops(cb_body *body);

/* Has each method that can call itself, however indirectly, count its depth. */
void cb_mark_recursion(void);

/* Finds which faults each `catch`, and so each method below it, could tell from each other. */
void cb_find_watched_faults(void);

/*
 * Takes out each test of whether a class is initialised, where it must be by then. A class whose
 * initialiser only fills its own tables is initialised at the start, and needs none.
 */
void cb_drop_class_checks(void);

/* Takes out each test for null, or of an index, that an earlier one makes needless. */
void cb_drop_null_checks(cb_body *body);

/* Has each method test `self` that some caller may give null. */
void cb_mark_self_checks(cb_body *body);

#endif
