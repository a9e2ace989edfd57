/*
 * Short names for what Java does by itself. The manual's page "Java's rules" explains the MIDP_
 * macros behind them. This file is the project's own, so change it as you like.
 */
#ifndef JAVA_H
#define JAVA_H

#include <midp/midp.h>
#include <stdio.h> /* for a printf of your own */

#if defined(__clang__)
#pragma GCC diagnostic ignored "-Wunknown-warning-option" /* an old one lacks some of these */
#endif
#if defined(__GNUC__)
/* A method keeps the parameters that it had in Java, whether or not it needs them. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
/* It keeps its author's tests too, even one that cannot fail. */
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#endif
#if defined(__clang__)
/* And any `x = x`, and any `&` where `&&` was meant. */
#pragma GCC diagnostic ignored "-Wself-assign"
#pragma GCC diagnostic ignored "-Wbitwise-instead-of-logical"
#elif defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wbool-compare"
/* Each variable that a `catch` needs is volatile. gcc guesses at others. */
#pragma GCC diagnostic ignored "-Wclobbered"
#endif

/* NN(apple)->x is `apple.x`, with a NullPointerException. CHECK(self) is that test alone. */
#define NN(object) MIDP_NOT_NULL(object)
#define CHECK(object) ((void)MIDP_NOT_NULL(object))

/* `a[i]` and `a.length`. STORE is for objects. SET works out a, i and the value in that order. */
#define AT(array, index) MIDP_AT(array, index)
#define LENGTH(array) MIDP_LENGTH(array)
#define STORE(array, index, object) MIDP_STORE(array, index, object)
#define SET(array, index, value)                                                                   \
    __extension__({                                                                                \
        __typeof__(1 ? (array) : 0) java_array = (array);                                          \
        const int java_index = (index);                                                            \
        const __typeof__(*java_array) java_value = (value);                                        \
        AT(java_array, java_index) = java_value;                                                   \
    })

/* The length that goes with an array into the API: 0 for NULL. */
static inline int COUNT(const void *array)
{
    return array ? midp_inline_length(array) : 0;
}

#define NEW(type) MIDP_NEW(type)
#define NEW_ARRAY(type, length) MIDP_NEW_ARRAY(type, length)
#define NEW_ARRAY_2D(type, rows, columns) MIDP_NEW_ARRAY_2D(type, rows, columns)
#define NEW_OBJECTS(type, length) MIDP_NEW_OBJECTS(type, length)

/* Arrays from their elements: numbers or Strings, objects, and rows of numbers. */
#define ARRAY_OF(type, ...) MIDP_ARRAY_OF(type, __VA_ARGS__)
#define OBJECTS_OF(type, ...) TABLE_AS(type *, &type##_class, __VA_ARGS__)
#define TABLE_OF(type, ...) TABLE_AS(type *, ARRAY_CLASS(MIDP_ELEMENT_OF(type)), __VA_ARGS__)

/* Any other array, from the C type and the class of its elements. */
#define ARRAY_CLASS(element) midp_class_array_of(element)
#define NEW_ARRAY_AS(type, element, ...)                                                           \
    midp_array_new_nested(element, (const int[]){__VA_ARGS__},                                     \
                          sizeof((int[]){__VA_ARGS__}) / sizeof(int), sizeof(type))
#define TABLE_AS(type, element, ...)                                                               \
    ((type *)midp_array_new_from_elements(element, (type[]){__VA_ARGS__},                          \
                                          sizeof((type[]){__VA_ARGS__}) / sizeof(type),            \
                                          sizeof(type)))

#define CAST(type, object) MIDP_CAST(type, object)
#define CAST_ARRAY(type, object)                                                                   \
    ((type *)midp_class_cast(ARRAY_CLASS(MIDP_ELEMENT_OF(type)), object))
#define INSTANCE_OF(object, type) MIDP_INSTANCE_OF(object, type)
#define SAME(a, b) MIDP_SAME(a, b)

/* Anything as an Object, and the library's part of an object that extends one of its classes. */
#define OBJECT(value) ((void *)midp_as_element(value))
#define AS(type, object) ((type *)java_part(object))

static inline void *java_part(const void *object)
{
    return object ? *(void *const *)object : NULL;
}

/* A function for a table or a callback, which takes `self` as its own class and not as `void *`. */
#define METHOD(function) ((void *)(function))
#define METHODS(type, object) MIDP_METHODS(type, object)
#define INTERFACE(type, object) MIDP_INTERFACE(type, object)
#define INITIALIZE(type) MIDP_INITIALIZE(type)

#define TRY MIDP_TRY_NAMED(java_try)
#define CATCH(type, name) MIDP_CATCH (type, name)
#define END_TRY MIDP_END_TRY
#define THROW(exception) MIDP_THROW(exception)
#define SYNCHRONIZED(object) MIDP_SYNCHRONIZED(object)
#define RECURSIVE MIDP_RECURSIVE

/*
 * TRY { } FINALLY { } END_FINALLY; runs the second block at the end of the first, or when that
 * throws. Unlike Java's, it does not run on a `return`, `break`, `continue` or `goto` out of the
 * first.
 */
/* clang-format off */
#define FINALLY } midp_inline_leave_try(&java_try); { void *java_thrown = midp_inline_take_thrown();
#define END_FINALLY if (java_thrown) THROW(java_thrown); } } (void)0
/* clang-format on */

#if defined(__GNUC__)
#define FALL_THROUGH __attribute__((__fallthrough__))
#else
#define FALL_THROUGH
#endif

/* In a loop that may be waiting for another thread. */
#define GIVE_WAY() midp_thread_spin()

/* Throws from inside an expression. */
#define THROW_NEW(type, message) java_throw(midp_exception_new(&type##_class, message), MIDP_HERE)

/* Not MIDP_NO_RETURN: tcc drops the code that follows such a call in a _Generic or a typeof. */
static inline void java_throw(void *exception, const char *function, int line)
{
    midp_throw(exception, function, line);
}

/* Stands where the game uses a class or a member that candybar does not have. */
#define MISSING(name) MIDP_THROW_NEW(midp_no_class_def_found_error, name)
#define MISSING_VALUE(name) (THROW_NEW(midp_no_class_def_found_error, name), 0)
#define MISSING_OBJECT(name) (THROW_NEW(midp_no_class_def_found_error, name), NULL)

static inline MIDP_NO_RETURN void java_abstract_method(void)
{
    MIDP_THROW_NEW(midp_abstract_method_error, NULL);
}

/* Bytecode may use an object as an interface with no cast. */
static inline void *java_implementing(midp_class *type, void *object)
{
    if (object && !midp_class_is_instance(type, object))
        MIDP_THROW_NEW(midp_incompatible_class_change_error, NULL);
    return midp_class_cast(type, object);
}

/* `/` and `%` that can throw, and `>>>`. */
#define DIV(a, b) MIDP_DIV(a, b)
#define REM(a, b) MIDP_REM(a, b)
#define LONG_DIV(a, b) MIDP_LONG_DIV(a, b)
#define LONG_REM(a, b) MIDP_LONG_REM(a, b)
#define USHR(value, distance) midp_int_ushr(value, distance)
#define LONG_USHR(value, distance) midp_long_ushr(value, distance)

/* <math.h> would take names such as y0 and y1. */
double fmod(double a, double b);
float fmodf(float a, float b);

/* The JVM's comparisons, which give -1, 0 or 1. */
static inline int java_compare_longs(int64_t a, int64_t b)
{
    return a < b ? -1 : a > b;
}

static inline int java_compare_reals(double a, double b, int if_nan)
{
    return a < b ? -1 : a > b ? 1 : a == b ? 0 : if_nan;
}

/* Java's `+` on up to 16 Strings and numbers, from left to right: JOIN("Score: ", score). */
#define JOIN(...)                                                                                  \
    __extension__({                                                                                \
        midp_string_buffer *const java_text = midp_string_buffer_new();                            \
        JAVA_PICK(__VA_ARGS__, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, )            \
        (__VA_ARGS__);                                                                             \
        midp_string_buffer_to_string(java_text);                                                   \
    })
/* clang-format off */
#define JAVA_PICK(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, count, ...) JAVA_JOIN_##count
#define JAVA_JOIN_1(part)                                                                          \
    _Generic((part), bool: midp_string_buffer_append_boolean,                                      \
             uint16_t: midp_string_buffer_append_char, long: midp_string_buffer_append_long,       \
             long long: midp_string_buffer_append_long, float: midp_string_buffer_append_float,    \
             double: midp_string_buffer_append_double, char *: midp_string_buffer_append,          \
             const char *: midp_string_buffer_append, void *: midp_string_buffer_append,           \
             default: midp_string_buffer_append_int)(java_text, part)
#define JAVA_JOIN_2(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_1(__VA_ARGS__)
#define JAVA_JOIN_3(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_2(__VA_ARGS__)
#define JAVA_JOIN_4(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_3(__VA_ARGS__)
#define JAVA_JOIN_5(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_4(__VA_ARGS__)
#define JAVA_JOIN_6(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_5(__VA_ARGS__)
#define JAVA_JOIN_7(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_6(__VA_ARGS__)
#define JAVA_JOIN_8(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_7(__VA_ARGS__)
#define JAVA_JOIN_9(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_8(__VA_ARGS__)
#define JAVA_JOIN_10(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_9(__VA_ARGS__)
#define JAVA_JOIN_11(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_10(__VA_ARGS__)
#define JAVA_JOIN_12(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_11(__VA_ARGS__)
#define JAVA_JOIN_13(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_12(__VA_ARGS__)
#define JAVA_JOIN_14(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_13(__VA_ARGS__)
#define JAVA_JOIN_15(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_14(__VA_ARGS__)
#define JAVA_JOIN_16(part, ...) JAVA_JOIN_1(part); JAVA_JOIN_15(__VA_ARGS__)
/* clang-format on */

#endif
