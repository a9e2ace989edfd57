/*
 * Java's rules, for a midlet that asks for them: heap.h, collector.h, class.h and exception.h.
 *
 * The runtime's own code is the same with and without them. A refusal sets the last error and
 * returns. What the midlet calls is a gate in front of each function, written by make_gates.py,
 * which throws that error once the function has cleaned up and returned.
 */
#ifndef CB_CORE_RULES_H
#define CB_CORE_RULES_H

#include <midp/midlet.h>

/* True while such a midlet runs. The host's own code always runs without Java's rules. */
extern __attribute__((visibility("hidden"))) bool cb_has_java_rules;

/* Turns the rules on for this run, before it has any worker. False if there is no memory. */
bool cb_rules_adopt(const midp_midlet_definition *definition);

/* Says whether the midlet's code is about to run, or the host's. */
void cb_rules_apply(bool is_midlets_turn);

/* True under those rules; otherwise an IllegalStateException that says how to ask for them. */
bool cb_need_java_rules(const char *function);

#endif
