/*
 * Games start an Enumeration in every frame and never free one, so a collection recycles them.
 * Under Java's rules each is new, and left to the collector.
 */
#include "api/cldc/enumeration.h"

enum { MAX_UNFINISHED = 64 };

static const cb_class enumeration_class = {.name = "Enumeration", .java = &midp_enumeration_class};

static void mark_as_latest(midp_enumeration *enumeration)
{
    if (cb_has_java_rules)
        return;
    midp_enumeration **link = &enumeration->collection->enumerations;
    while (*link && *link != enumeration)
        link = &(*link)->older;
    *link = enumeration->older;
    enumeration->older = enumeration->collection->enumerations;
    enumeration->collection->enumerations = enumeration;
}

midp_enumeration *cb_collection_enumerate(cb_collection *collection, cb_walk_step step,
                                          cb_enumeration_walk start)
{
    midp_enumeration *spare = collection->enumerations;
    for (int seen = 1; spare && !spare->is_finished && seen < MAX_UNFINISHED; seen++)
        spare = spare->older;
    if (!spare)
        spare = cb_object_new_held(&enumeration_class, sizeof *spare);
    if (!spare)
        return NULL;
    spare->collection = collection;
    spare->step = step;
    spare->walk = start;
    spare->is_finished = false;
    mark_as_latest(spare);
    return spare;
}

void cb_collection_finalize(void *collection)
{
    midp_enumeration *next = ((cb_collection *)collection)->enumerations;
    while (next) {
        midp_enumeration *older = next->older;
        cb_drop(next);
        next = older;
    }
}

static bool take_step(midp_enumeration *enumeration, cb_enumeration_walk *walk,
                      const void **element)
{
    mark_as_latest(enumeration);
    enumeration->is_finished = !enumeration->step(enumeration->collection, walk, element);
    return !enumeration->is_finished;
}

bool midp_enumeration_has_more_elements(midp_enumeration *enumeration)
{
    if (!CB_CHECK(enumeration, enumeration_class))
        return false;
    cb_enumeration_walk trial = enumeration->walk;
    const void *element;
    return take_step(enumeration, &trial, &element);
}

void *midp_enumeration_next_element(midp_enumeration *enumeration)
{
    const void *element = NULL;
    if (CB_CHECK(enumeration, enumeration_class) &&
        !take_step(enumeration, &enumeration->walk, &element))
        CB_FAIL(MIDP_NO_SUCH_ELEMENT_EXCEPTION, "there are no more elements");
    return (void *)element;
}
