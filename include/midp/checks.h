/*
 * The checks that Java makes by itself, for a midlet with `.java_rules = true`. Each macro
 * evaluates its arguments once. An array here must be one from <midp/array.h>, and not a plain C
 * array.
 */
#ifndef MIDP_CHECKS_H
#define MIDP_CHECKS_H

#include <midp/arithmetic.h>
#include <midp/array.h>

MIDP_BEGIN_DECLS

/* The slow halves of the macros below. */
MIDP_API MIDP_NO_RETURN void midp_throw_index(const void *array, int index, const char *function,
                                              int line);
MIDP_API MIDP_NO_RETURN void midp_throw_division(const char *function, int line);
MIDP_API void midp_store_slowly(void *array, int index, const void *object, const char *function,
                                int line);

MIDP_END_DECLS

static inline void *midp_inline_at(const void *array, int index, size_t size, const char *function,
                                   int line)
{
    if (!array || (unsigned)index >= (unsigned)midp_inline_length(array))
        midp_throw_index(array, index, function, line);
    return (char *)array + (unsigned)index * size;
}

static inline void midp_inline_store(void *array, int index, const void *object,
                                     const char *function, int line)
{
    void *place = midp_inline_at(array, index, sizeof object, function, line);
    const midp_class *element =
        midp_inline_is_in_heap(array) ? midp_inline_class(array)->notes.element : NULL;
    if (element &&
        (!object || element == &midp_object_class || midp_inline_is_plainly(element, object)))
        *(midp_any_pointer *)place = object;
    else
        midp_store_slowly(array, index, object, function, line);
}

static inline int midp_inline_int_div(int a, int b, const char *function, int line)
{
    if (b == 0)
        midp_throw_division(function, line);
    return b == -1 ? midp_int_sub(0, a) : a / b;
}

static inline int midp_inline_int_rem(int a, int b, const char *function, int line)
{
    if (b == 0)
        midp_throw_division(function, line);
    return b == -1 ? 0 : a % b;
}

static inline int64_t midp_inline_long_div(int64_t a, int64_t b, const char *function, int line)
{
    if (b == 0)
        midp_throw_division(function, line);
    return b == -1 ? midp_long_sub(0, a) : a / b;
}

static inline int64_t midp_inline_long_rem(int64_t a, int64_t b, const char *function, int line)
{
    if (b == 0)
        midp_throw_division(function, line);
    return b == -1 ? 0 : a % b;
}

/* `array.length`, and `array[index]`, which may be assigned to. */
#define MIDP_LENGTH(array) midp_inline_length(midp_inline_not_null(array, MIDP_HERE))
#define MIDP_AT(array, index)                                                                      \
    (*(__typeof__(*(array)) *)midp_inline_at(array, index, sizeof *(array), MIDP_HERE))

/* `array[index] = object`, with an ArrayStoreException if the array is of another class. */
#define MIDP_STORE(array, index, object)                                                           \
    midp_inline_store(array, index, midp_as_element(object), MIDP_HERE)

/* `a / b` and `a % b`, for ints and for longs. */
#define MIDP_DIV(a, b) midp_inline_int_div(a, b, MIDP_HERE)
#define MIDP_REM(a, b) midp_inline_int_rem(a, b, MIDP_HERE)
#define MIDP_LONG_DIV(a, b) midp_inline_long_div(a, b, MIDP_HERE)
#define MIDP_LONG_REM(a, b) midp_inline_long_rem(a, b, MIDP_HERE)

#endif
