/*
 * The midlet sees only an array's elements. Without Java's rules, the array is looked up by their
 * address, so a plain C array is recognised instead of misread. A header is there too, for MIDP_AT.
 * The arrays of a midlet with Java's rules are in collected_array.c.
 */
#include "api/cldc/array.h"

#include <midp/system.h>
#include <string.h>

#include "api/cldc/collected_array.h"
#include "api/cldc/finder.h"
#include "core/address_map.h"
#include "core/object.h"
#include "core/reset.h"
#include "platform/sanitizer.h"

enum { MAX_DIMENSIONS = 255 };

typedef struct array_object {
    cb_object object;
    void *elements;
    int length;
    size_t element_size;
    struct array_object **rows; /* those it was made with, held; NULL in one dimension */
} array_object;

static const cb_class registry_class = {.name = "array index"};

static struct registry {
    cb_object object;
    cb_address_map arrays;
} * registry;

void cb_arrays_reset(void)
{
    registry = NULL;
}

static cb_address_slot *find(const void *elements)
{
    return registry ? cb_address_map_find(&registry->arrays, elements) : NULL;
}

static bool enter_in_registry(array_object *array)
{
    if (!registry) {
        registry = cb_object_new_held(&registry_class, sizeof *registry);
        cb_recognise_bare_pointers();
    }
    cb_address_slot *slot =
        registry ? cb_address_map_add(&registry->arrays, registry, array->elements) : NULL;
    if (slot)
        slot->object = array;
    return slot != NULL;
}

static void finalize_array(void *object)
{
    array_object *array = object;
    for (int i = 0; array->rows && i < array->length; i++)
        cb_drop(array->rows[i]);
    cb_address_slot *slot = find(array->elements);
    if (slot)
        cb_address_map_remove(&registry->arrays, slot);
}

static const cb_class array_class = {.name = "array", .finalize = finalize_array};

static array_object *new_held_array(const int *lengths, int dimensions, size_t element_size);

static bool add_rows(array_object *array, const int *lengths, int dimensions, size_t element_size)
{
    array->rows = cb_alloc(array, (size_t)array->length, sizeof *array->rows);
    if (!array->rows)
        return false;
    for (int i = 0; i < array->length; i++) {
        array->rows[i] = new_held_array(lengths, dimensions, element_size);
        if (!array->rows[i])
            return false;
        ((void **)array->elements)[i] = array->rows[i]->elements;
    }
    return true;
}

static void *new_elements(array_object *array)
{
    const size_t length = (size_t)array->length, size = array->element_size;
    const size_t bytes =
        size == 0 || length <= CB_HEAP_LIMIT / size ? length * size : CB_HEAP_LIMIT;
    midp_header *header = cb_alloc(array, 1, sizeof *header + bytes);
    if (!header)
        return NULL;
    header->length = array->length;
    cb_sanitizer_forbid(header, sizeof *header);
    return header + 1;
}

static array_object *new_held_array(const int *lengths, int dimensions, size_t element_size)
{
    array_object *array = cb_object_new_held(&array_class, sizeof *array);
    if (!array)
        return NULL;
    const bool has_rows = dimensions > 1;
    array->length = lengths[0];
    array->element_size = has_rows ? sizeof(void *) : element_size;
    array->elements = new_elements(array);
    if (array->elements && enter_in_registry(array) &&
        (!has_rows || add_rows(array, lengths + 1, dimensions - 1, element_size)))
        return array;
    cb_drop(array);
    return NULL;
}

void *cb_array_new(const char *function, midp_class *element, const int *lengths, int dimensions,
                   size_t element_size)
{
    for (int i = 0; i < dimensions; i++) {
        if (lengths[i] < 0) {
            cb_fail(function, MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION,
                    cb_has_java_rules ? "%d" : "the length is %d", lengths[i]);
            return NULL;
        }
    }
    if (cb_has_java_rules)
        return cb_collected_array_new(element, lengths, dimensions, element_size);
    array_object *array = new_held_array(lengths, dimensions, element_size);
    if (!array)
        return NULL;
    array->object.owned_by_midlet = true;
    return array->elements;
}

void *midp_array_new(int length, size_t element_size)
{
    return cb_array_new(__func__, NULL, &length, 1, element_size);
}

void *midp_array_new_2d(int rows, int columns, size_t element_size)
{
    return cb_array_new(__func__, NULL, (const int[]){rows, columns}, 2, element_size);
}

void *midp_array_new_3d(int planes, int rows, int columns, size_t element_size)
{
    return cb_array_new(__func__, NULL, (const int[]){planes, rows, columns}, 3, element_size);
}

void *midp_array_new_nested(midp_class *element, const int *lengths, int count, size_t element_size)
{
    if (!CB_NOT_NULL(lengths))
        return NULL;
    if (count >= 1 && count <= MAX_DIMENSIONS)
        return cb_array_new(__func__, element, lengths, count, element_size);
    CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "an array has 1 to %d dimensions, not %d",
            MAX_DIMENSIONS, count);
    return NULL;
}

void *midp_array_new_from(const void *elements, int length, size_t element_size)
{
    return midp_array_new_from_elements(NULL, elements, length, element_size);
}

void *midp_array_new_from_elements(midp_class *element, const void *elements, int length,
                                   size_t element_size)
{
    static const char function[] = "midp_array_new_from";
    if (length > 0 && !cb_not_null(function, elements, "elements"))
        return NULL;
    void *array = cb_array_new(function, element, &length, 1, element_size);
    if (!array || length == 0)
        return array;
    memcpy(array, elements, (size_t)length * element_size);
    /* The array may be read as one of Objects, among which plain C text has no class. */
    if (cb_element_class(array) == &midp_string_class)
        for (const char **text = array; text < (const char **)array + length; text++)
            *text = midp_string_as_object(*text);
    return array;
}

void *cb_array_object(const void *elements)
{
    const cb_address_slot *slot = find(elements);
    return slot ? slot->object : NULL;
}

int midp_array_length(const void *array)
{
    if (cb_element_class(array))
        return cb_header_of(array).length;
    const array_object *known = cb_array_object(array);
    if (known)
        return known->length;
    if (CB_NOT_NULL(array))
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "this is a plain C array, or a released one");
    return 0;
}

midp_status(midp_array_copy)(const void *source, int source_offset, void *target, int target_offset,
                             int length)
{
    if (!CB_NOT_NULL(source) || !CB_NOT_NULL(target))
        return midp_last_error();
    if (cb_has_java_rules)
        return cb_collected_array_copy(__func__, source, source_offset, target, target_offset,
                                       length);
    const array_object *from = cb_array_object(source), *to = cb_array_object(target);
    if (!from || !to)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "this is a plain C array, or a released one");
    return midp_system_arraycopy_sized(from->element_size, to->element_size, source, from->length,
                                       source_offset, target, to->length, target_offset, length);
}

void midp_array_release(void *array)
{
    if (cb_has_java_rules)
        return;
    array_object *known = cb_array_object(array);
    if (known)
        midp_release(known);
    else if (array)
        CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "this is a plain C array, or is already released");
}

bool cb_check_array(const char *function, midp_status status, const void *array, int count,
                    int offset, int length)
{
    return cb_not_null(function, array, "the array") &&
           cb_check_range(function, status, offset, length, count);
}
