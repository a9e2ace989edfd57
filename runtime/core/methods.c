#include "core/methods.h"

#include <string.h>

/* No method's code is larger. An address further than this from every method is in none. */
enum { LARGEST_FUNCTION_BYTES = 1 << 20 };

static const midp_method *offered;

void cb_methods_offer(const midp_method *methods)
{
    offered = methods;
}

const char *cb_method_named(const char *c_name)
{
    for (const midp_method *each = offered; each && each->c_name; each++)
        if (strcmp(each->c_name, c_name) == 0)
            return each->java_name;
    return c_name;
}

const char *cb_method_at(const void *address)
{
    const char *name = NULL;
    uintptr_t nearest = LARGEST_FUNCTION_BYTES;
    for (const midp_method *each = offered; address && each && each->c_name; each++) {
        /* A call that never returns may be its function's last instruction. */
        const uintptr_t distance = (uintptr_t)address - 1 - (uintptr_t)each->function;
        if (distance < nearest) {
            nearest = distance;
            name = each->java_name;
        }
    }
    return name;
}
