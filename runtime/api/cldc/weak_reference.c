#include <midp/weak_reference.h>

#include "core/object.h"

struct midp_reference {
    cb_object object;
    const void *referent;
};

static const cb_class reference_class = {.name = "WeakReference",
                                         .java = &midp_weak_reference_class};

midp_weak_reference *(midp_weak_reference_new)(const void *object)
{
    midp_reference *reference = cb_object_new(&reference_class, sizeof *reference);
    if (reference)
        reference->referent = object;
    return reference;
}

void *midp_reference_get(const midp_reference *reference)
{
    return CB_CHECK(reference, reference_class) ? (void *)reference->referent : NULL;
}

void midp_reference_clear(midp_reference *reference)
{
    if (CB_CHECK(reference, reference_class))
        reference->referent = NULL;
}
