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

#include <midp/error.h>

MIDP_BEGIN_DECLS

/* `new type[length]`. A negative length is a NegativeArraySizeException. */
MIDP_API void *midp_array_new(int length, size_t element_size);

/* `new type[rows][columns]`: an array of pointers to arrays. A row may be replaced later. */
MIDP_API void *midp_array_new_2d(int rows, int columns, size_t element_size);

/* The same in three dimensions. */
MIDP_API void *midp_array_new_3d(int planes, int rows, int columns, size_t element_size);

/* `new type[] {...}`: an array that starts as a copy of `length` elements. */
MIDP_API void *midp_array_new_from(const void *elements, int length, size_t element_size);

/* `array.length`. A plain C array or a released one is an IllegalArgumentException. */
MIDP_API int midp_array_length(const void *array);

/*
 * What midp_release is to an object: frees an array early, with the rows that it was made with.
 * NULL is ignored. Anything but an array of the midlet's own is an IllegalStateException.
 */
MIDP_API void midp_array_release(void *array);

MIDP_END_DECLS

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are type names. */
#define MIDP_NEW_ARRAY(type, length) ((type *)midp_array_new(length, sizeof(type)))
#define MIDP_NEW_ARRAY_2D(type, rows, columns)                                                     \
    ((type **)midp_array_new_2d(rows, columns, sizeof(type)))
#define MIDP_NEW_ARRAY_3D(type, planes, rows, columns)                                             \
    ((type ***)midp_array_new_3d(planes, rows, columns, sizeof(type)))
/* `new type[] {4, 5}` is MIDP_ARRAY_OF(type, 4, 5), and a table is an array of those. C only. */
#define MIDP_ARRAY_OF(type, ...)                                                                   \
    ((type *)midp_array_new_from(                                                                  \
        (type[]){__VA_ARGS__}, (int)(sizeof((type[]){__VA_ARGS__}) / sizeof(type)), sizeof(type)))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The two arguments by which an array travels: pointer, then count. It evaluates `array` twice. */
#define MIDP_WITH_LENGTH(array) (array), midp_array_length(array)

#endif
