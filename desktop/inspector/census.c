#include "desktop/inspector/census.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/lcdui/graphics/graphics.h"
#include "core/object.h"

static int compare(const void *first, const void *second)
{
    const cb_tally *a = first, *b = second;
    return a->bytes == b->bytes ? strcmp(a->name, b->name) : a->bytes > b->bytes ? -1 : 1;
}

static void add(cb_tally *tally, int count, int64_t bytes)
{
    tally->count += count;
    tally->bytes += (size_t)bytes;
}

/* Counts objects in, or with negative numbers out again. */
static void count(cb_census *census, const char *name, int objects, int64_t bytes)
{
    int i = 0;
    while (i < census->class_count && census->classes[i].name != name)
        i++;
    add(&census->total, objects, bytes);
    if (i == CB_MOST_TALLIES)
        return;
    census->class_count += i == census->class_count;
    census->classes[i].name = name;
    add(&census->classes[i], objects, bytes);
}

/* The phone keeps a Graphics on each of its own images. Any other belongs to the midlet. */
static bool is_phones_graphics(const cb_object *object)
{
    return object->type == &cb_graphics_class && !object->owned_by_midlet;
}

static void note(const cb_sighting *seen, void *census)
{
    if (!seen->native || !is_phones_graphics(seen->native)) {
        count(census, seen->class_name, !seen->is_block, (int64_t)seen->bytes);
        return;
    }
    const midp_image *image = ((const midp_graphics *)seen->native)->target;
    const int64_t pixel_bytes = (int64_t)image->surface.stride * image->surface.height * 4;
    count(census, image->object.type->name, -1,
          cb_heap_contains(image) ? -pixel_bytes : -(int64_t)image->object.bytes);
}

void cb_census_take(cb_census *census)
{
    *census = (cb_census){0};
    cb_objects_visit(note, census);
    /* What is left of the phone's own images, once their pixels are taken off, is rounding. */
    for (cb_tally *tally = census->classes; tally < census->classes + census->class_count; tally++)
        if (tally->count == 0) {
            census->total.bytes -= tally->bytes;
            tally->bytes = 0;
        }
    qsort(census->classes, (size_t)census->class_count, sizeof *census->classes, compare);
    while (census->class_count > 0 && census->classes[census->class_count - 1].count == 0)
        census->class_count--;
}

void cb_census_spell(char *out, size_t size, const char *name)
{
    static const char *const primitives[] = {"Zboolean", "Bbyte", "Cchar",  "Sshort",
                                             "Iint",     "Jlong", "Ffloat", "Ddouble"};
    const int dimensions = (int)strspn(name, "[");
    name += dimensions;
    for (int i = 0; dimensions > 0 && i < CB_COUNT(primitives); i++)
        if (name[0] == primitives[i][0] && !name[1])
            name = primitives[i] + 1;
    name += dimensions > 0 && *name == 'L';
    name = strrchr(name, '.') ? strrchr(name, '.') + 1 : name;
    snprintf(out, size, "%.*s%.*s", (int)strcspn(name, ";"), name, 2 * dimensions, "[][][][][][]");
}
