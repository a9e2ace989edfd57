/* Games start an Enumeration in every frame and never free one, so a vector recycles its own. */
#include "cldc/vector.h"

enum { MAX_UNFINISHED = 64 };

struct midp_enumeration {
    cb_object object;
    midp_vector *vector; /* which holds this */
    midp_enumeration *older;
    cb_walk_order order;
    int next;
    bool is_finished;
};

static const cb_class enumeration_class = {.name = "Enumeration"};

static void mark_as_latest(midp_enumeration *enumeration)
{
    midp_enumeration **link = &enumeration->vector->enumerations;
    while (*link && *link != enumeration)
        link = &(*link)->older;
    *link = enumeration->older;
    enumeration->older = enumeration->vector->enumerations;
    enumeration->vector->enumerations = enumeration;
}

midp_enumeration *cb_vector_enumerate(midp_vector *vector, cb_walk_order order)
{
    midp_enumeration *spare = vector->enumerations;
    for (int seen = 1; spare && !spare->is_finished && seen < MAX_UNFINISHED; seen++)
        spare = spare->older;
    if (!spare)
        spare = cb_object_new_held(&enumeration_class, sizeof *spare);
    if (!spare)
        return NULL;
    spare->vector = vector;
    spare->order = order;
    spare->next = order == CB_FIRST_TO_LAST ? 0 : vector->size - 1;
    spare->is_finished = false;
    mark_as_latest(spare);
    return spare;
}

void cb_vector_drop_enumerations(midp_vector *vector)
{
    for (midp_enumeration *next = vector->enumerations, *older; next; next = older) {
        older = next->older;
        cb_drop(next);
    }
}

static bool has_next(midp_enumeration *enumeration)
{
    const int size = enumeration->vector->size;
    mark_as_latest(enumeration);
    if (enumeration->order == CB_LAST_TO_FIRST && enumeration->next >= size)
        enumeration->next = size - 1;
    enumeration->is_finished = enumeration->next < 0 || enumeration->next >= size;
    return !enumeration->is_finished;
}

bool midp_enumeration_has_more_elements(midp_enumeration *enumeration)
{
    return CB_CHECK(enumeration, enumeration_class) && has_next(enumeration);
}

void *midp_enumeration_next_element(midp_enumeration *enumeration)
{
    if (!CB_CHECK(enumeration, enumeration_class))
        return NULL;
    if (!has_next(enumeration)) {
        CB_FAIL(MIDP_NO_SUCH_ELEMENT_EXCEPTION, "there are no more elements");
        return NULL;
    }
    const void *element = enumeration->vector->elements[enumeration->next];
    enumeration->next += enumeration->order == CB_FIRST_TO_LAST ? 1 : -1;
    return (void *)element;
}
