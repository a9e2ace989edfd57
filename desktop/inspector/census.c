#include "desktop/inspector/census.h"

#include <stdlib.h>
#include <string.h>

#include "api/lcdui/graphics/graphics.h"
#include "core/object.h"

static int compare(const void *first, const void *second)
{
    const cb_tally *a = first, *b = second;
    return a->bytes == b->bytes ? strcmp(a->name, b->name) : a->bytes > b->bytes ? -1 : 1;
}

static void add(cb_tally *tally, const cb_object *object, int times)
{
    tally->count += times;
    tally->bytes += (size_t)times * object->bytes;
}

/* Counts an object in, or with `times` of -1 out again. */
static void count(cb_census *census, const cb_object *object, int times)
{
    int i = 0;
    while (i < census->class_count && census->classes[i].name != object->type->name)
        i++;
    add(&census->total, object, times);
    if (i == CB_MOST_TALLIES)
        return;
    census->class_count += i == census->class_count;
    census->classes[i].name = object->type->name;
    add(&census->classes[i], object, times);
}

/* The phone keeps a Graphics on each of its own images. Any other belongs to the midlet. */
static bool is_phones_graphics(const cb_object *object)
{
    return object->type == &cb_graphics_class && !object->owned_by_midlet;
}

void cb_census_take(cb_census *census)
{
    *census = (cb_census){0};
    for (const cb_object *object = cb_objects_first(); object; object = object->next) {
        if (is_phones_graphics(object))
            count(census, &((const midp_graphics *)object)->target->object, -1);
        else
            count(census, object, 1);
    }
    qsort(census->classes, (size_t)census->class_count, sizeof *census->classes, compare);
    while (census->class_count > 0 && census->classes[census->class_count - 1].count == 0)
        census->class_count--;
}
