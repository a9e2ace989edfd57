#include "host/inspector/census.h"

#include <stdlib.h>
#include <string.h>

#include "core/object.h"

static int compare(const void *first, const void *second)
{
    const cb_tally *a = first, *b = second;
    return a->bytes == b->bytes ? strcmp(a->name, b->name) : a->bytes > b->bytes ? -1 : 1;
}

static void add(cb_tally *tally, const cb_object *object)
{
    tally->count++;
    tally->bytes += object->bytes;
}

void cb_census_take(cb_census *census)
{
    *census = (cb_census){0};
    for (const cb_object *object = cb_objects_first(); object; object = object->next) {
        int i = 0;
        while (i < census->class_count && census->classes[i].name != object->type->name)
            i++;
        add(&census->total, object);
        if (i == CB_MOST_TALLIES)
            continue;
        census->class_count += i == census->class_count;
        census->classes[i].name = object->type->name;
        add(&census->classes[i], object);
    }
    qsort(census->classes, (size_t)census->class_count, sizeof *census->classes, compare);
}
