/*
 * The midlet sees only an array's elements. Its length is looked up by their address and is not
 * stored in front of them, so a plain C array is recognised instead of misread.
 */
#include "api/cldc/array.h"

#include <string.h>

#include "api/cldc/address_map.h"
#include "api/cldc/finder.h"
#include "core/object.h"
#include "core/reset.h"

typedef struct array_object {
    cb_object object;
    void *elements;
    int length;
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

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define IS_SANITIZED_RUNTIME
#endif
#endif

/* Under --sanitize, makes index -1 a finding: it would land in the allocator's own header. */
static void guard_front(void *elements)
{
#if defined(__SANITIZE_ADDRESS__) || defined(IS_SANITIZED_RUNTIME)
    (void)elements; /* our own use of that header would be reported too */
#else
    enum { GUARD_BYTES = 16 };
    extern void __asan_poison_memory_region(const volatile void *, size_t) __attribute__((weak));
    if (elements && __asan_poison_memory_region)
        __asan_poison_memory_region((char *)elements - GUARD_BYTES, GUARD_BYTES);
#endif
}

static array_object *new_held_array(const int *lengths, int dimensions, size_t element_size)
{
    array_object *array = cb_object_new_held(&array_class, sizeof *array);
    if (!array)
        return NULL;
    const bool has_rows = dimensions > 1;
    array->length = lengths[0];
    array->elements = cb_alloc(array, (size_t)lengths[0], has_rows ? sizeof(void *) : element_size);
    guard_front(array->elements);
    if (array->elements && enter_in_registry(array) &&
        (!has_rows || add_rows(array, lengths + 1, dimensions - 1, element_size)))
        return array;
    cb_drop(array);
    return NULL;
}

static void *new_array(const char *function, const int *lengths, int dimensions,
                       size_t element_size)
{
    for (int i = 0; i < dimensions; i++) {
        if (lengths[i] < 0) {
            cb_fail(function, MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION, "the length is %d", lengths[i]);
            return NULL;
        }
    }
    array_object *array = new_held_array(lengths, dimensions, element_size);
    if (!array)
        return NULL;
    array->object.owned_by_midlet = true;
    return array->elements;
}

void *midp_array_new(int length, size_t element_size)
{
    return new_array(__func__, &length, 1, element_size);
}

void *midp_array_new_2d(int rows, int columns, size_t element_size)
{
    return new_array(__func__, (const int[]){rows, columns}, 2, element_size);
}

void *midp_array_new_3d(int planes, int rows, int columns, size_t element_size)
{
    return new_array(__func__, (const int[]){planes, rows, columns}, 3, element_size);
}

void *midp_array_new_from(const void *elements, int length, size_t element_size)
{
    if (length > 0 && !CB_NOT_NULL(elements))
        return NULL;
    void *array = new_array(__func__, &length, 1, element_size);
    if (array && length > 0)
        memcpy(array, elements, (size_t)length * element_size);
    return array;
}

void *cb_array_object(const void *elements)
{
    const cb_address_slot *slot = find(elements);
    return slot ? slot->object : NULL;
}

int midp_array_length(const void *array)
{
    const array_object *known = cb_array_object(array);
    if (known)
        return known->length;
    if (CB_NOT_NULL(array))
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "this is a plain C array, or a released one");
    return 0;
}

void midp_array_release(void *array)
{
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
