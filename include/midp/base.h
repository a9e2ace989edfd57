/* What every other header builds on. */
#ifndef MIDP_BASE_H
#define MIDP_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a symbol that crosses the line between the runtime and a midlet. */
#if defined(__GNUC__)
#define MIDP_API __attribute__((__visibility__("default")))
#else
#define MIDP_API
#endif

/* Marks a function that only throws. */
#if defined(__GNUC__)
#define MIDP_NO_RETURN __attribute__((__noreturn__, __cold__))
#elif defined(__TINYC__)
#define MIDP_NO_RETURN __attribute((__noreturn__))
#else
#define MIDP_NO_RETURN
#endif

/* Makes an object's header take 16 bytes where pointers have 32 bits too. */
#if defined(__GNUC__) || defined(__TINYC__)
#define MIDP_ALIGNED __attribute((__aligned__(16)))
#else
#define MIDP_ALIGNED
#endif

/* The same as `condition`, with a hint to the compiler that it is nearly always true. */
#if defined(__GNUC__)
#define MIDP_USUALLY(condition) __builtin_expect(!!(condition), 1)
#else
#define MIDP_USUALLY(condition) (condition)
#endif

/* Under --sanitize, an object's header is out of bounds to all but the functions with this mark. */
#if defined(__GNUC__)
#define MIDP_READS_HEADER __attribute__((__no_sanitize_address__))
typedef const void *__attribute__((__may_alias__)) midp_any_pointer;
#else
#define MIDP_READS_HEADER
typedef const void *midp_any_pointer;
#endif

/*
 * MIDP_CLASS and MIDP_SUBCLASS declare opaque types. A base class's functions accept its
 * subclasses with no cast: in C++ by inheritance, and in C through a _Generic selection that
 * lists each subclass with MIDP_ACCEPT.
 */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are type names. */
#ifdef __cplusplus
#define MIDP_BEGIN_DECLS extern "C" {
#define MIDP_END_DECLS }
#define MIDP_CLASS(type)                                                                           \
    struct type {                                                                                  \
        type() = delete;                                                                           \
    }
#define MIDP_SUBCLASS(type, base)                                                                  \
    struct type : base {                                                                           \
    }
#else
#define MIDP_BEGIN_DECLS
#define MIDP_END_DECLS
#define MIDP_CLASS(type) typedef struct type type
#define MIDP_SUBCLASS(type, base) typedef struct type type

/* Defines the two conversions, for plain and const pointers, that MIDP_ACCEPT selects from. */
#define MIDP_DEFINE_UPCAST(base)                                                                   \
    static inline base *base##_upcast(void *object)                                                \
    {                                                                                              \
        return (base *)object;                                                                     \
    }                                                                                              \
    static inline const base *base##_const_upcast(const void *object)                              \
    {                                                                                              \
        return (const base *)object;                                                               \
    }
/* clang-format off */
#define MIDP_ACCEPT(type, base) type *: base##_upcast, const type *: base##_const_upcast
/* clang-format on */
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

MIDP_BEGIN_DECLS

/* Java's Runnable: the code of a thread, a timer task, a step or a serial call. */
typedef void (*midp_runnable)(void *self);

/*
 * Gives up an object of the midlet's own, such as one from `new`, `create` or `get_graphics`. This
 * is never required: whatever is left is freed when the midlet is destroyed. An object that another
 * still uses lives until that use ends. NULL is ignored. Releasing twice, or releasing a lent
 * object, a String or a boxed number, is an IllegalStateException and changes nothing. Under
 * Java's rules it does nothing at all.
 */
MIDP_API void midp_release(void *object);

MIDP_END_DECLS

#endif
