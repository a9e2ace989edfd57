/* Vector and Stack. A name in parentheses keeps the header's macro off its definition. */
#include <midp/vector.h>

#include <midp/arithmetic.h>
#include <midp/checks.h>
#include <midp/string_buffer.h>
#include <string.h>

#include "api/cldc/array.h"
#include "api/cldc/collected_array.h"
#include "api/cldc/vector.h"
#include "core/class.h"

enum { DEFAULT_CAPACITY = 10 };

static const char *to_string(const void *object)
{
    const midp_vector *vector = object;
    midp_string_buffer *text = midp_string_buffer_new_from_string("[");
    for (int i = 0; text && i < vector->size; i++) {
        midp_string_buffer_append(text, i > 0 ? ", " : "");
        text = midp_string_buffer_append_object(text, vector->elements[i]);
    }
    return text && midp_string_buffer_append(text, "]") ? midp_string_buffer_to_string(text) : NULL;
}

static const cb_class vector_class = {.name = "Vector",
                                      .finalize = cb_collection_finalize,
                                      .to_string = to_string,
                                      .java = &midp_vector_class};
static const cb_class stack_class = {
    .name = "Stack", .base = &vector_class, .java = &midp_stack_class};

static midp_vector *new_empty(const cb_class *type)
{
    midp_vector *vector = cb_object_new(type, sizeof *vector);
    if (vector)
        vector->capacity = DEFAULT_CAPACITY;
    return vector;
}

midp_vector *midp_vector_new(void)
{
    return new_empty(&vector_class);
}

midp_stack *midp_stack_new(void)
{
    return new_empty(&stack_class);
}

/* Clears what it cuts off, which the collector would otherwise keep alive. */
static void shrink(midp_vector *vector, int size)
{
    while (vector->size > size)
        vector->elements[--vector->size] = NULL;
}

static bool reserve(midp_vector *vector, int size)
{
    const void **elements =
        cb_reserve(vector, vector->elements, &vector->room, size, sizeof *elements);
    if (!elements)
        return false;
    vector->elements = elements;
    if (size > vector->capacity) {
        const int step = vector->increment > 0 ? vector->increment : vector->capacity;
        vector->capacity = midp_math_max(size, midp_int_add(vector->capacity, step));
    }
    return true;
}

static midp_vector *new_vector(const char *function, int capacity, int increment)
{
    if (capacity < 0) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the capacity is %d", capacity);
        return NULL;
    }
    midp_vector *vector = midp_vector_new();
    if (!vector)
        return NULL;
    vector->capacity = capacity;
    vector->increment = increment;
    if (reserve(vector, capacity))
        return vector;
    midp_release(vector);
    return NULL;
}

midp_vector *midp_vector_new_with_capacity(int capacity)
{
    return new_vector(__func__, capacity, 0);
}

midp_vector *midp_vector_new_with_increment(int capacity, int increment)
{
    return new_vector(__func__, capacity, increment);
}

int midp_vector_capacity(const midp_vector *vector)
{
    return CB_CHECK(vector, vector_class) ? vector->capacity : 0;
}

midp_status midp_vector_ensure_capacity(midp_vector *vector, int capacity)
{
    return CB_CHECK(vector, vector_class) && (capacity <= 0 || reserve(vector, capacity))
               ? MIDP_OK
               : midp_last_error();
}

void midp_vector_trim_to_size(midp_vector *vector)
{
    if (CB_CHECK(vector, vector_class))
        vector->capacity = vector->size;
}

int midp_vector_size(const midp_vector *vector)
{
    return CB_CHECK(vector, vector_class) ? vector->size : 0;
}

bool midp_vector_is_empty(const midp_vector *vector)
{
    return CB_CHECK(vector, vector_class) && vector->size == 0;
}

midp_status midp_vector_set_size(midp_vector *vector, int size)
{
    if (size < 0)
        return CB_FAIL(MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, "the size is %d", size);
    if (!CB_CHECK(vector, vector_class) || !reserve(vector, size))
        return midp_last_error();
    shrink(vector, size);
    vector->size = size;
    return MIDP_OK;
}

/* Under Java's rules a game can read the message, so there it is Java's, as in "5 >= 3". */
__attribute__((cold)) static bool refuse_index(const char *function, midp_status status,
                                               const midp_vector *vector, int index, int needed)
{
    if (!cb_has_java_rules)
        cb_fail(function, status, "index %d, with a size of %d", index, vector->size);
    else if (index < 0)
        cb_fail(function, status, "%d < 0", index);
    else
        cb_fail(function, status, "%d %s %d", index, needed ? ">=" : ">", vector->size);
    return false;
}

/* True if there are `needed` elements from `index` on. */
static inline bool has_index(const char *function, const midp_vector *vector, int index, int needed)
{
    return cb_check(function, vector, &vector_class) &&
           ((index >= 0 && index <= vector->size - needed) ||
            refuse_index(function, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, vector, index,
                         needed));
}

static bool has_any(const char *function, const midp_vector *vector, midp_status otherwise)
{
    if (!cb_check(function, vector, &vector_class))
        return false;
    if (vector->size == 0)
        cb_fail(function, otherwise, "there are no elements");
    return vector->size > 0;
}

void *midp_vector_element_at(const midp_vector *vector, int index)
{
    return has_index(__func__, vector, index, 1) ? (void *)vector->elements[index] : NULL;
}

void *midp_vector_first_element(const midp_vector *vector)
{
    return has_any(__func__, vector, MIDP_NO_SUCH_ELEMENT_EXCEPTION) ? (void *)vector->elements[0]
                                                                     : NULL;
}

void *midp_vector_last_element(const midp_vector *vector)
{
    return has_any(__func__, vector, MIDP_NO_SUCH_ELEMENT_EXCEPTION)
               ? (void *)vector->elements[vector->size - 1]
               : NULL;
}

static midp_status insert(midp_vector *vector, const void *element, int index)
{
    if (!reserve(vector, vector->size + 1))
        return midp_last_error();
    const void **gap = vector->elements + index;
    memmove(gap + 1, gap, (size_t)(vector->size++ - index) * sizeof *gap);
    *gap = element;
    return MIDP_OK;
}

midp_status(midp_vector_add_element)(midp_vector *vector, const void *element)
{
    return CB_CHECK(vector, vector_class) ? insert(vector, element, vector->size)
                                          : midp_last_error();
}

midp_status(midp_vector_insert_element_at)(midp_vector *vector, const void *element, int index)
{
    return has_index(__func__, vector, index, 0) ? insert(vector, element, index)
                                                 : midp_last_error();
}

midp_status(midp_vector_set_element_at)(midp_vector *vector, const void *element, int index)
{
    if (!has_index(__func__, vector, index, 1))
        return midp_last_error();
    vector->elements[index] = element;
    return MIDP_OK;
}

midp_status midp_vector_remove_element_at(midp_vector *vector, int index)
{
    if (!has_index(__func__, vector, index, 1))
        return midp_last_error();
    const void **gap = vector->elements + index;
    memmove(gap, gap + 1, (size_t)(vector->size - 1 - index) * sizeof *gap);
    shrink(vector, vector->size - 1);
    return MIDP_OK;
}

void midp_vector_remove_all_elements(midp_vector *vector)
{
    if (CB_CHECK(vector, vector_class))
        shrink(vector, 0);
}

static int find(const char *function, const midp_vector *vector, const void *element, int from)
{
    if (!cb_check(function, vector, &vector_class) ||
        (from < 0 && !has_index(function, vector, from, 0)))
        return -1;
    const bool is_unique = cb_equals_only_itself(element);
    for (int i = from; i < vector->size; i++)
        if (is_unique ? element == vector->elements[i]
                      : cb_objects_are_equal(element, vector->elements[i]))
            return i;
    return -1;
}

bool(midp_vector_remove_element)(midp_vector *vector, const void *element)
{
    const int index = find(__func__, vector, element, 0);
    return index >= 0 && midp_vector_remove_element_at(vector, index) == MIDP_OK;
}

int(midp_vector_index_of)(const midp_vector *vector, const void *element)
{
    return find(__func__, vector, element, 0);
}

int(midp_vector_index_of_from)(const midp_vector *vector, const void *element, int from)
{
    return find(__func__, vector, element, from);
}

static int find_last(const midp_vector *vector, const void *element, int from)
{
    for (int i = from; i >= 0; i--)
        if (cb_objects_are_equal(element, vector->elements[i]))
            return i;
    return -1;
}

int(midp_vector_last_index_of)(const midp_vector *vector, const void *element)
{
    return CB_CHECK(vector, vector_class) ? find_last(vector, element, vector->size - 1) : -1;
}

int(midp_vector_last_index_of_from)(const midp_vector *vector, const void *element, int from)
{
    if (!CB_CHECK(vector, vector_class))
        return -1;
    if (from < vector->size)
        return find_last(vector, element, from);
    refuse_index(__func__, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, vector, from, 1);
    return -1;
}

bool(midp_vector_contains)(const midp_vector *vector, const void *element)
{
    return find(__func__, vector, element, 0) >= 0;
}

midp_status midp_vector_copy_into(const midp_vector *vector, void *array, int count)
{
    if (!CB_CHECK(vector, vector_class) ||
        !cb_check_array(__func__, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, array, count, 0,
                        vector->size))
        return midp_last_error();
    if (cb_element_class(array))
        for (int i = 0; i < vector->size; i++)
            midp_store_slowly(array, i, vector->elements[i], __func__, 0);
    else if (vector->size > 0)
        memcpy(array, vector->elements, (size_t)vector->size * sizeof *vector->elements);
    return MIDP_OK;
}

static bool next_element(const cb_collection *collection, cb_enumeration_walk *walk,
                         const void **element)
{
    const midp_vector *vector = (const midp_vector *)collection;
    if (walk->index >= vector->size)
        return false;
    *element = vector->elements[walk->index++];
    return true;
}

midp_enumeration *midp_vector_elements(midp_vector *vector)
{
    if (!CB_CHECK(vector, vector_class))
        return NULL;
    return cb_collection_enumerate(&vector->collection, next_element, (cb_enumeration_walk){0});
}

void *(midp_stack_push)(midp_stack *stack, const void *element)
{
    return CB_CHECK(stack, vector_class) && insert(stack, element, stack->size) == MIDP_OK
               ? (void *)element
               : NULL;
}

void *midp_stack_peek(const midp_stack *stack)
{
    return has_any(__func__, stack, MIDP_EMPTY_STACK_EXCEPTION)
               ? (void *)stack->elements[stack->size - 1]
               : NULL;
}

void *midp_stack_pop(midp_stack *stack)
{
    if (!has_any(__func__, stack, MIDP_EMPTY_STACK_EXCEPTION))
        return NULL;
    const void *top = stack->elements[stack->size - 1];
    shrink(stack, stack->size - 1);
    return (void *)top;
}

int(midp_stack_search)(const midp_stack *stack, const void *element)
{
    const int index =
        CB_CHECK(stack, vector_class) ? find_last(stack, element, stack->size - 1) : -1;
    return index < 0 ? -1 : stack->size - index;
}
