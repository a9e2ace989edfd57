#include "api/cldc/collected_array.h"

#include <midp/checks.h>
#include <string.h>

#include "api/cldc/array.h"
#include "core/class.h"
#include "core/exception.h"
#include "core/text.h"

static size_t size_of(const midp_class *element)
{
    return element->notes.is_primitive ? element->size : sizeof(void *);
}

/* `named` if its elements have that size, and otherwise a guess from the size. */
static midp_class *element_for(midp_class *named, size_t size)
{
    if (named && size_of(named) == size)
        return named;
    if (size == sizeof(void *))
        return &midp_object_class;
    if (named || size > sizeof(int) || size == 0 || size == 3)
        return cb_struct_element(size);
    return size == 1 ? &midp_byte_element : size == 2 ? &midp_short_element : &midp_int_element;
}

/* True if such elements hold no pointers, so that the collector need not read them. */
static bool is_plain(const midp_class *element)
{
    return element->notes.is_primitive && !element->notes.may_point;
}

/* could_fit has seen to it that no size overflows. */
static void *new_nested(midp_class *type, const int *lengths, int dimensions)
{
    midp_class *element = type->notes.element;
    const size_t length = (size_t)lengths[0], size = size_of(element);
    void **array = cb_heap_allocate((midp_header){.type = type, .length = lengths[0]},
                                    length * size, is_plain(element));
    if (!array)
        return cb_out_of_memory("array");
    for (size_t i = 0; dimensions > 1 && i < length; i++)
        if (!(array[i] = new_nested(element, lengths + 1, dimensions - 1)))
            return NULL;
    return array;
}

/* So that millions of rows are not made first, only to be dropped. */
static bool could_fit(const int *lengths, int dimensions, size_t element_size)
{
    uint64_t bytes = element_size;
    for (int i = dimensions - 1; i >= 0; i--) {
        /* An empty array needs none of its rows, however large they would be. */
        const uint64_t capped = bytes < CB_HEAP_LIMIT ? bytes : CB_HEAP_LIMIT;
        bytes = sizeof(void *) + sizeof(midp_header) + (uint64_t)lengths[i] * capped;
    }
    return bytes < CB_HEAP_LIMIT;
}

void *cb_collected_array_new(midp_class *element, const int *lengths, int dimensions,
                             size_t element_size)
{
    if (!could_fit(lengths, dimensions, element_size))
        return cb_out_of_memory("array");
    midp_class *type = element_for(element, element_size);
    for (int i = 0; i < dimensions; i++)
        type = midp_class_array_of(type);
    return new_nested(type, lengths, dimensions);
}

__attribute__((noinline)) static void *new_slowly(midp_class *element, int length, size_t size)
{
    void *array = cb_array_new("midp_array_new", element, &length, 1, size);
    if (cb_is_error_pending)
        cb_throw_pending();
    return array;
}

void *midp_array_new_with_class(midp_class *element, int length, size_t element_size)
{
    midp_class *type = cb_has_java_rules && element ? element->notes.array : NULL;
    void *array = NULL;
    if (type && size_of(element) == element_size && (unsigned)length < CB_LARGEST_SMALL_CELL)
        array = cb_heap_allocate_quickly((midp_header){.type = type, .length = length},
                                         (size_t)length * element_size, is_plain(element));
    return array ? array : new_slowly(element, length, element_size);
}

void *midp_array_new_from_list(midp_class *element, const void *list)
{
    if (!cb_need_java_rules(__func__) || !CB_NOT_NULL(element) || !CB_NOT_NULL(list))
        return NULL;
    const void *const *objects = list;
    int count = 0;
    while (objects[count])
        count++;
    void *array = midp_array_new_with_class(element, count, sizeof *objects);
    for (int i = 0; i < count; i++)
        midp_store_slowly(array, i,
                          element == &midp_string_class ? cb_returned_text(objects[i]) : objects[i],
                          __func__, 0);
    return array;
}

void midp_throw_index(const void *array, int index, const char *function, int line)
{
    if (!array)
        midp_throw_null(function, line);
    cb_throw_new(&midp_array_index_out_of_bounds_exception_class, function, line,
                 "Index %d out of bounds for length %d", index, cb_header_of(array).length);
}

void midp_store_slowly(void *array, int index, const void *object, const char *function, int line)
{
    const void **place = midp_inline_at(array, index, sizeof object, function, line);
    midp_class *element = cb_element_class(array);
    if (element && object && !midp_class_is_instance(element, object))
        cb_throw_new(&midp_array_store_exception_class, function, line, "%s",
                     cb_parts_of(object).type->name);
    *place = element ? midp_cast_slowly(element, object, function, line) : object;
}

static bool check_part(const char *function, const void *array, int offset, int length)
{
    return cb_check_range(function, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, offset, length,
                          cb_header_of(array).length);
}

midp_status cb_collected_array_copy(const char *function, const void *source, int source_offset,
                                    void *target, int target_offset, int length)
{
    const midp_class *from = cb_element_class(source), *to = cb_element_class(target);
    if (!from || !to || (from != to && (from->notes.is_primitive || to->notes.is_primitive)))
        cb_throw_new(&midp_array_store_exception_class, function, 0, "cannot copy %s into %s",
                     cb_parts_of(source).type->name, cb_parts_of(target).type->name);
    if (!check_part(function, source, source_offset, length) ||
        !check_part(function, target, target_offset, length))
        return midp_last_error();
    if (from == to) {
        const size_t size = size_of(to);
        memmove((char *)target + (size_t)target_offset * size,
                (const char *)source + (size_t)source_offset * size, (size_t)length * size);
        return MIDP_OK;
    }
    for (int i = 0; i < length; i++)
        midp_store_slowly(target, target_offset + i, ((void *const *)source)[source_offset + i],
                          function, 0);
    return MIDP_OK;
}
