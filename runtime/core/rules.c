#include "core/rules.h"

#include <stdlib.h>
#include <string.h>

#include "core/class.h"
#include "core/collector.h"
#include "core/methods.h"
#include "core/reset.h"
#include "core/text.h"
#include "platform/fiber.h"

/*
 * Room for MIDP_MAX_DEPTH large frames, as an unoptimised build makes them. Where pointers have 32
 * bits, the stacks of all threads must fit in 2 GiB.
 */
enum { STACK_BYTES = (sizeof(void *) > 4 ? 8 : 4) << 20 };

bool cb_has_java_rules;

/* ISO C has no cast from a function to an address. */
static void add_library_of(const void *function_pointer)
{
    const void *address;
    memcpy(&address, function_pointer, sizeof address);
    cb_collector_add_statics(address);
    cb_memory_visit_constants(address, cb_text_add_literals);
}

bool cb_rules_adopt(const midp_midlet_definition *definition)
{
    const char *stress = getenv("CANDYBAR_COLLECT_ALWAYS");
    if (!cb_heap_open(cb_collect, stress && strcmp(stress, "1") == 0))
        return false;
    cb_fiber_stack_bytes = STACK_BYTES;
    cb_collector_add_statics(&cb_has_java_rules);
    cb_collector_add_statics(definition);
    add_library_of(&definition->callbacks.construct);
    add_library_of(&definition->callbacks.start_app);
    cb_classes_offer(definition->callbacks.classes);
    cb_methods_offer(definition->callbacks.methods);
    return true;
}

void cb_rules_reset(void)
{
    cb_has_java_rules = false;
    cb_methods_offer(NULL);
    cb_fiber_stack_bytes = CB_FIBER_STACK_BYTES;
}

void cb_rules_apply(bool is_midlets_turn)
{
    cb_has_java_rules = is_midlets_turn && cb_heap.extent > 0;
}

bool cb_need_java_rules(const char *function)
{
    if (!cb_has_java_rules)
        cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION,
                "this needs `.java_rules = true` in MIDP_MIDLET");
    return cb_has_java_rules;
}
