/*
 * What stands in for Java's garbage collector.
 *
 * Every public type starts with a cb_object. An object lives while the midlet owns it or another
 * object holds it, and the end of the run frees whatever is left.
 */
#ifndef CB_CORE_OBJECT_H
#define CB_CORE_OBJECT_H

#include "core/error.h"

typedef struct cb_class {
    const char *name; /* Java's name, for messages */
    const struct cb_class *base;
    /* Optional. Drops what the object holds; the base class's runs next. */
    void (*finalize)(void *object);
} cb_class;

typedef struct cb_object {
    const cb_class *type;
    const cb_class *released_type; /* what it was, once it is gone */
    int holders;
    bool owned_by_midlet;
    size_t bytes; /* the object and its blocks */
    struct cb_block *blocks;
    struct cb_object *previous, *next;
} cb_object;

/* The header of an object in static storage, which is only ever lent and never freed. */
#define CB_STATIC_OBJECT(class_)                                                                   \
    {                                                                                              \
        .type = &(class_), .holders = 1                                                            \
    }

/* A zeroed object that the midlet owns, or NULL with an OutOfMemoryError. */
void *cb_object_new(const cb_class *type, size_t size);

/* The same, but held once by the caller, so that the midlet cannot release it. */
void *cb_object_new_held(const cb_class *type, size_t size);

/* Keeps an object alive until the matching cb_drop. Both accept NULL; cb_hold returns `object`. */
void *cb_hold(void *object);
void cb_drop(void *object);

/* Holds `object` and drops `old`, in the order that is safe when they are the same. */
void *cb_exchange(void *old, void *object);

/* Lets midp_release take a pointer that only stands for an object, as an array's elements do. */
void cb_objects_use_finder(void *(*finder)(const void *pointer));

/* True if `object` is not NULL and is of that class or a subclass. */
bool cb_is_instance(const void *object, const cb_class *type);

/* For downcasts: `object` if it is of that class, otherwise NULL. A released one is refused. */
#define CB_CAST(object, class_) cb_cast(__func__, object, &(class_))
void *cb_cast(const char *function, const void *object, const cb_class *type);

/* cb_is_instance, or else sets the last error. Public functions check each object with it. */
#define CB_CHECK(object, class_) cb_check(__func__, object, &(class_))

bool cb_check_slowly(const char *function, const void *object, const cb_class *type);

static inline bool cb_check(const char *function, const void *object, const cb_class *type)
{
    if (object && ((const cb_object *)object)->type == type)
        return true;
    return cb_check_slowly(function, object, type) && object;
}

/*
 * Blocks: memory that counts against the midlet's heap and is freed with its `owner`, an object
 * from cb_object_new. It is aligned as malloc's is. Failure is NULL with an OutOfMemoryError.
 */

/* `count` zeroed elements. */
void *cb_alloc(void *owner, size_t count, size_t size);

/* Like realloc, with any new part zeroed. `block` may be NULL, and survives a failure. */
void *cb_resize(void *owner, void *block, size_t count, size_t size);

/* Makes room for `needed` elements by doubling `*capacity`; otherwise as cb_resize. */
void *cb_reserve(void *owner, void *block, int *capacity, int64_t needed, size_t size);

/* Replaces the block `*field` with a copy of `text`, which may be NULL or lie inside it. */
bool cb_set_text(void *owner, char **field, const char *text);

/* Frees a block early. NULL is ignored. */
void cb_free(void *block);

/* Bytes in all live objects, and the most there may be. */
size_t cb_heap_used(void);
#define CB_HEAP_LIMIT ((size_t)256 << 20)

/* The first live object, for a walk along `next`. */
const cb_object *cb_objects_first(void);

#endif
