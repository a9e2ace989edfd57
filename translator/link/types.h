/* Java's types, and how they are related. */
#ifndef CB_TRANSLATOR_TYPES_H
#define CB_TRANSLATOR_TYPES_H

#include "translator/link/game.h"

static inline cb_type *cb_primitive(cb_kind kind)
{
    return &cb_game.primitives[kind];
}

static inline bool cb_is_reference(const cb_type *type)
{
    return type->kind >= CB_NULL && type->kind <= CB_ARRAY;
}

/* True for int and for the four types that the JVM computes with as ints. */
static inline bool cb_is_int(const cb_type *type)
{
    return type->kind >= CB_BOOLEAN && type->kind <= CB_INT;
}

static inline bool cb_is_wide(const cb_type *type)
{
    return type->kind == CB_LONG || type->kind == CB_DOUBLE;
}

static inline bool cb_is_real(const cb_type *type)
{
    return type->kind == CB_FLOAT || type->kind == CB_DOUBLE;
}

static inline bool cb_is_interface(const cb_type *type)
{
    return type->flags & CB_ACC_INTERFACE;
}

static inline bool cb_is_game_class(const cb_type *type)
{
    return type->kind == CB_CLASS && type->origin == CB_IN_GAME;
}

/* No object has a class that is missing, so such a value is always null. */
static inline bool cb_is_only_null(const cb_type *type)
{
    return type->kind == CB_NULL || type->origin == CB_MISSING;
}

/* The type by which the JVM knows a value of that type. */
static inline cb_type *cb_widened(cb_type *type)
{
    return cb_is_int(type) ? cb_primitive(CB_INT) : type;
}

/* What is left of an integer in a variable of that kind. */
static inline int64_t cb_narrowed(int64_t value, cb_kind kind)
{
    return kind == CB_BOOLEAN ? value & 1
           : kind == CB_BYTE  ? (int8_t)value
           : kind == CB_CHAR  ? (uint16_t)value
           : kind == CB_SHORT ? (int16_t)value
                              : value;
}

/* The class of that name, which is CB_MISSING if nobody has it. */
cb_type *cb_class_type(const char *name);

/* The type of an array of those. */
cb_type *cb_array_type(cb_type *element);

/* Reads one type from a descriptor, and moves past it. NULL if it is malformed. */
cb_type *cb_parse_type(const char **descriptor);

/* A class or an array as the constant pool names it, or NULL. */
cb_type *cb_named_type(const char *name);

/* Fills in the method's parameters and result. False if the descriptor is malformed. */
bool cb_parse_signature(cb_method *method, const char *descriptor);

/* True if every value of `type` is one of `wanted` too. */
bool cb_is_a(const cb_type *type, const cb_type *wanted);

/* The nearest class or array type that holds the values of both, which are references. */
cb_type *cb_common_type(cb_type *first, cb_type *second);

/* True if the two classes are in the same package. */
bool cb_share_package(const cb_type *first, const cb_type *second);

/* The class of the library that a game's class rests on. */
cb_type *cb_library_base(cb_type *type);

/* As Java's source spells it, safe in a message or a comment. */
const char *cb_type_title(const cb_type *type);

#endif
