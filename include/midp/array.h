/*
 * Java's arrays: they start as zeros and know their length, and C indexes them as usual.
 *
 *     int **map = MIDP_NEW_ARRAY_2D(int, rows, columns);
 *     map[y][x] = midp_array_length(map[y]);
 *
 * An array belongs to the midlet and is freed with it. Where a Java method returns an array, its
 * function returns one of these, except the few that lend a list and take an `int *count`.
 */
#ifndef MIDP_ARRAY_H
#define MIDP_ARRAY_H

#include <midp/object.h>

MIDP_BEGIN_DECLS

/* `new type[length]`. A negative length is a NegativeArraySizeException. */
MIDP_API void *midp_array_new(int length, size_t element_size);

/* `new type[rows][columns]`: an array of pointers to arrays. A row may be replaced later. */
MIDP_API void *midp_array_new_2d(int rows, int columns, size_t element_size);

/* The same in three dimensions. */
MIDP_API void *midp_array_new_3d(int planes, int rows, int columns, size_t element_size);

/* `new type[] {...}`: an array that starts as a copy of `length` elements. */
MIDP_API void *midp_array_new_from(const void *elements, int length, size_t element_size);

/* Under Java's rules: an array of `element`, from objects or texts that end with a NULL. */
MIDP_API void *midp_array_new_from_list(midp_class *element, const void *list);

/* `array.length`. A plain C array or a released one is an IllegalArgumentException. */
MIDP_API int midp_array_length(const void *array);

/*
 * What midp_release is to an object: frees an array early, with the rows that it was made with.
 * NULL is ignored. Anything but an array of the midlet's own is an IllegalStateException. Under
 * Java's rules it does nothing.
 */
MIDP_API void midp_array_release(void *array);

/*
 * `System.arraycopy` for these arrays, which know their lengths. A part outside either is an
 * ArrayIndexOutOfBoundsException. Elements that the target cannot hold are an ArrayStoreException
 * under Java's rules, and otherwise an IllegalArgumentException if their sizes differ.
 */
MIDP_API midp_status midp_array_copy(const void *source, int source_offset, void *target,
                                     int target_offset, int length);

/*
 * What the macros below call, to give an array the class of its elements. `lengths` has one for
 * each of up to 255 dimensions, and `element_size` is that of the innermost elements. They fail as
 * midp_array_new does.
 */
MIDP_API void *midp_array_new_with_class(midp_class *element, int length, size_t element_size);
MIDP_API void *midp_array_new_from_elements(midp_class *element, const void *elements, int length,
                                            size_t element_size);
MIDP_API void *midp_array_new_nested(midp_class *element, const int *lengths, int count,
                                     size_t element_size);

MIDP_END_DECLS

/* Java lets any Object be named as the target, a String too. */
#define midp_array_copy(source, source_offset, target, target_offset, length)                      \
    midp_array_copy(source, source_offset, (void *)(target), target_offset, length)

/* The class of elements of a C type. Any pointer that is not text counts as an Object. */
#ifdef __cplusplus
#define MIDP_ELEMENT_IS(type, element)                                                             \
    inline midp_class *midp_inline_element(type const *)                                           \
    {                                                                                              \
        return &(element);                                                                         \
    }
#define MIDP_ELEMENT_OF(type) midp_inline_element(static_cast<__typeof__(type) *>(nullptr))
#else
#define MIDP_ELEMENT_IS(type, element) type * : &(element),
#define MIDP_ELEMENT_OF(type) _Generic((type *)0, MIDP_EACH_ELEMENT default : &midp_object_class)
#endif
/* clang-format off */
#define MIDP_EACH_ELEMENT                                                                          \
    MIDP_ELEMENT_IS(bool, midp_boolean_element)                                                    \
    MIDP_ELEMENT_IS(char, midp_byte_element)                                                       \
    MIDP_ELEMENT_IS(int8_t, midp_byte_element)                                                     \
    MIDP_ELEMENT_IS(uint8_t, midp_byte_element)                                                    \
    MIDP_ELEMENT_IS(uint16_t, midp_char_element)                                                   \
    MIDP_ELEMENT_IS(int16_t, midp_short_element)                                                   \
    MIDP_ELEMENT_IS(int, midp_int_element)                                                         \
    MIDP_ELEMENT_IS(unsigned, midp_int_element)                                                    \
    MIDP_ELEMENT_IS(int64_t, midp_long_element)                                                    \
    MIDP_ELEMENT_IS(float, midp_float_element)                                                     \
    MIDP_ELEMENT_IS(double, midp_double_element)                                                   \
    MIDP_ELEMENT_IS(const char *, midp_string_class)
/* clang-format on */
#ifdef __cplusplus
MIDP_EACH_ELEMENT
MIDP_ELEMENT_IS(void, midp_object_class)
#endif

static inline void *midp_inline_array_2d(midp_class *element, int rows, int columns, size_t size)
{
    const int lengths[] = {rows, columns};
    return midp_array_new_nested(element, lengths, 2, size);
}

static inline void *midp_inline_array_3d(midp_class *element, int planes, int rows, int columns,
                                         size_t size)
{
    const int lengths[] = {planes, rows, columns};
    return midp_array_new_nested(element, lengths, 3, size);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are type names. */
#define MIDP_NEW_ARRAY(type, length)                                                               \
    ((type *)midp_array_new_with_class(MIDP_ELEMENT_OF(type), length, sizeof(type)))
#define MIDP_NEW_ARRAY_2D(type, rows, columns)                                                     \
    ((type **)midp_inline_array_2d(MIDP_ELEMENT_OF(type), rows, columns, sizeof(type)))
#define MIDP_NEW_ARRAY_3D(type, planes, rows, columns)                                             \
    ((type ***)midp_inline_array_3d(MIDP_ELEMENT_OF(type), planes, rows, columns, sizeof(type)))
/* `new type[] {4, 5}` is MIDP_ARRAY_OF(type, 4, 5), and a table is an array of those. C only. */
#define MIDP_ARRAY_OF(type, ...)                                                                   \
    ((type *)midp_array_new_from_elements(MIDP_ELEMENT_OF(type), (type[]){__VA_ARGS__},            \
                                          (int)(sizeof((type[]){__VA_ARGS__}) / sizeof(type)),     \
                                          sizeof(type)))

/* Arrays that know the class of their objects: MIDP_NEW_OBJECTS(Apple, 3) is `new Apple[3]`. */
#define MIDP_NEW_OBJECTS(type, length)                                                             \
    ((type **)midp_array_new_with_class(&type##_class, length, sizeof(void *)))
#define MIDP_NEW_OBJECTS_2D(type, rows, columns)                                                   \
    ((type ***)midp_inline_array_2d(&type##_class, rows, columns, sizeof(void *)))
/* NOLINTEND(bugprone-macro-parentheses) */

/*
 * C may evaluate either half of MIDP_WITH_LENGTH first. That one evaluates the array, and leaves it
 * here for the other. A `half` is the line's number, which is negative for the length.
 */
typedef struct midp_shared_array {
    int wanted_by;
    const void *array;
} midp_shared_array;

static inline midp_shared_array *midp_inline_shared(void)
{
    static midp_shared_array midp_shared;
    return &midp_shared;
}

static inline void *midp_inline_share(int half, const void *array)
{
    midp_inline_shared()->wanted_by = -half;
    return (void *)(midp_inline_shared()->array = array);
}

static inline void *midp_inline_take_shared(void)
{
    const void *array = midp_inline_shared()->array;
    midp_inline_shared()->wanted_by = 0;
    midp_inline_shared()->array = NULL;
    return (void *)array;
}

#define MIDP_SHARED_ARRAY(half, array)                                                             \
    (midp_inline_shared()->wanted_by == (half) ? midp_inline_take_shared()                         \
                                               : midp_inline_share(half, array))

/* The two arguments by which an array travels: pointer, then count. `array` is evaluated once. */
#define MIDP_WITH_LENGTH(array)                                                                    \
    ((__typeof__(1 ? (array) : 0))MIDP_SHARED_ARRAY(__LINE__, array)),                             \
        midp_array_length(MIDP_SHARED_ARRAY(-__LINE__, array))

#endif
