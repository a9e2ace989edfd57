/* The runtime's side of <midp/object.h>. */
#ifndef CB_CORE_CLASS_H
#define CB_CORE_CLASS_H

#include "core/object.h"

/* Names the midlet's classes, for forName. The list ends with NULL, and may itself be NULL. */
void cb_classes_offer(midp_class *const *classes);

/* The class of that name, be it the library's or the midlet's, or NULL. Not for arrays. */
midp_class *cb_class_named(const char *name, size_t length);

/* The class of the runtime's objects that Java does not have, such as the toolkit's. */
extern midp_class cb_native_class;

/* True if the library's class `type` itself implements the interface. */
bool cb_native_implements(const midp_class *type, const midp_class *interface);

/* A class that names no base extends Object. NULL only for Object itself. */
static inline midp_class *cb_base_of(const midp_class *type)
{
    return type->base || type == &midp_object_class ? type->base : &midp_object_class;
}

/* True if an instance of `type` is one of `wanted`. */
bool cb_is_subtype(const midp_class *type, const midp_class *wanted);

/* Returns `type`. From now on it is known as a Class object, and a reset clears its notes. */
midp_class *cb_class_use(midp_class *type);

/* True if `pointer`, which may be anything, has been through cb_class_use in this run. */
bool cb_is_class(const void *pointer);

/* The class of array elements that are C structs of that size. */
midp_class *cb_struct_element(size_t size);

/* An Object, taken apart. One of a class that extends the library's has both parts. */
typedef struct {
    midp_class *type;
    void *whole;       /* its identity */
    cb_object *native; /* or NULL */
} cb_parts;

/* `object` may be any pointer but NULL. */
cb_parts cb_parts_of(const void *object);

/* The library's part of an Object, or NULL for NULL. Throws a ClassCastException if it has none. */
void *cb_native_part_slowly(const char *function, const void *object);

static inline void *cb_native_part(const char *function, const void *object)
{
    const midp_class *type = cb_heap_class_at(object);
    return type && type->notes.is_native ? (void *)object : cb_native_part_slowly(function, object);
}

/* How collections compare: by `equals` under Java's rules, and otherwise by address. */
bool cb_objects_are_equal(const void *object, const void *other);

/* True if that is sure to be the same as `object == other`, whatever `other` is. */
bool cb_equals_only_itself(const void *object);

#endif
