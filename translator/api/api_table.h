/*
 * The table from Java to C. Its data is made from api.tsv when the program is built.
 *
 * A pattern is a C expression with holes. `$0` is the object and `$1`... are the arguments, each in
 * the C type of its Java type. `#1` is the length of that array, or 0 for null. `&1` is the
 * function by which the library calls that listener, or NULL for null. In a pattern for a subclass,
 * `$0` is the game's own object, `@` is the address of its struct of callbacks, and `@run` is its
 * function for the method of that name.
 */
#ifndef CB_TRANSLATOR_API_TABLE_H
#define CB_TRANSLATOR_API_TABLE_H

#include <stdbool.h>

/* What a call may do besides throwing. Each includes those before it. */
typedef enum {
    CB_API_PURE,   /* depends only on its arguments' values, as Math.abs and String.length do */
    CB_API_READS,  /* reads the library's objects, and the arrays that it is given */
    CB_API_WRITES, /* changes those */
    CB_API_CALLS,  /* may run the game's code, or let another thread run */
    CB_API_WAITS,  /* lets game time pass if it is called again and again */
} cb_api_effect;

typedef struct {
    const char *name, *descriptor; /* as in a class file; a field's has no parentheses */
    int flags;                     /* as in a class file */
    cb_api_effect effect;
    bool never_throws; /* given an object that is not null */
    /* The call, or the value of a field or of `new`. "" does nothing; NULL is not offered. */
    const char *pattern;
    /* `super.method()`, or for `super(...)` what to give to midp_extend. NULL: as `pattern`. */
    const char *super_pattern;
    /* The member of the struct of callbacks by which the library calls an override, or NULL. */
    const char *callback;
    bool is_int_constant; /* a field that a compiler replaces by its `value` */
    int value;
} cb_api_member;

/* How the struct of a game's subclass starts. */
typedef enum {
    CB_API_NO_PART,  /* with its own fields; `super(...)` is only a call */
    CB_API_EMBEDDED, /* with the library's struct, as for Throwable; likewise */
    CB_API_POINTER,  /* with a pointer to the library's object, which midp_extend sets */
} cb_api_part;

typedef struct {
    const char *name, *super_name; /* with slashes. Only Object has no `super_name` */
    const char *interfaces[4];     /* ends with NULL */
    int flags;                     /* as in a class file; final unless a game can extend it */
    const char *c_type;            /* always a pointer, such as "midp_image *" or "void *" */
    const char *c_class;           /* "midp_image", if its class is `midp_image_class` */
    cb_api_part part;
    /* The struct of callbacks of a subclass or a listener, or NULL. A subclass has its base's. */
    const char *callbacks_type;
    /* The pattern that hands that over after `super(...)`, or NULL if the constructors do. */
    const char *attach_pattern;
    const cb_api_member *members;
    int member_count;
} cb_api_class;

extern const cb_api_class cb_api_classes[];
extern const int cb_api_class_count;

/* Why a class, or a member of it, is not offered: a sentence for the user. */
const char *cb_api_reason(const char *class_name);

#endif
