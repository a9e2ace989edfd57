/*
 * The runtime's own objects. Every public type starts with a cb_object.
 *
 * Without Java's rules, one comes from malloc. It lives while the midlet owns it or another object
 * holds it, and the end of the run frees whatever is left. Under Java's rules it lies in the
 * collector's heap with its blocks: holding and dropping then do nothing, and nothing is finalized.
 */
#ifndef CB_CORE_OBJECT_H
#define CB_CORE_OBJECT_H

#include "core/error.h"
#include "core/heap.h"
#include "core/rules.h"
#include "platform/memory.h"

typedef struct cb_class {
    const char *name; /* Java's name, for messages */
    const struct cb_class *base;
    /* Optional. Drops what the object holds; the base class's runs next. */
    void (*finalize)(void *object);

    midp_class *java;      /* its class in <midp/classes.h>; NULL for its base's, if it has one */
    bool has_plain_blocks; /* they hold no pointers, so the collector need not look into them */
    /* Object's methods, where Java overrides them. `other` is of this class too. */
    bool (*equals)(const void *object, const void *other);
    int (*hash_code)(const void *object);
    const char *(*to_string)(const void *object);
} cb_class;

typedef struct cb_object {
    const cb_class *type;
    const cb_class *released_type; /* what it was, once it is gone */
    void *whole;                   /* the midlet's object that extends it, if any */
    int holders;
    bool owned_by_midlet;
    size_t bytes; /* the object and its blocks */
    struct cb_block *blocks;
    struct cb_object *previous, *next;
} cb_object;

/* The header of an object in static storage, which is only ever lent and never freed. */
#define CB_STATIC_BYTES ((size_t)0x7c0b1ec75ca7d1baU) /* no size, but a mark to know them by */
#define CB_STATIC_OBJECT(class_)                                                                   \
    {                                                                                              \
        .type = &(class_), .holders = 1, .bytes = CB_STATIC_BYTES                                  \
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

/* True if `pointer`, which may be anything, is an object that is static or from malloc. */
bool cb_is_uncollected_object(const void *pointer);

/* The class that Java code sees: its own, or that of its nearest base that has one. */
midp_class *cb_java_class_of(const cb_class *type);

/* Sets an OutOfMemoryError that names what could not be made, and returns NULL. */
void *cb_out_of_memory(const char *name);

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
    if (object && MIDP_USUALLY(((const cb_object *)object)->type == type))
        return true;
    return cb_check_slowly(function, object, type) && object;
}

/*
 * Blocks: memory that counts against the midlet's heap and is freed with its `owner`, an object
 * from cb_object_new. It is aligned as malloc's is. Failure is NULL with an OutOfMemoryError.
 */

/* `count` zeroed elements. */
void *cb_alloc(void *owner, size_t count, size_t size);

/* `size` zeros, which will hold no pointers even if the owner's other blocks do. */
void *cb_alloc_bytes(void *owner, size_t size);

/* Like realloc, with any new part zeroed. `block` may be NULL, and survives a failure. */
void *cb_resize(void *owner, void *block, size_t count, size_t size);

/* Makes room for `needed` elements by doubling `*capacity`; otherwise as cb_resize. */
void *cb_reserve(void *owner, void *block, int *capacity, int64_t needed, size_t size);

/* Replaces the block `*field` with a copy of `text`, which may be NULL or lie inside it. */
bool cb_set_text(void *owner, char **field, const char *text);

/* Frees a block early. NULL is ignored. */
void cb_free(void *block);

/* Bytes in all live objects from malloc. It is at most CB_HEAP_LIMIT. */
size_t cb_heap_used(void);

/* The first of those objects, for a walk along `next`. */
const cb_object *cb_objects_first(void);

/* What the inspector is told of each object and, under Java's rules, of each block. */
typedef struct {
    const char *class_name;
    const cb_object *native; /* if it is one of the runtime's */
    bool is_block;
    size_t bytes;
} cb_sighting;

/* Visits every object under either set of rules, those that are yet to be collected included. */
void cb_objects_visit(void (*visit)(const cb_sighting *seen, void *context), void *context);

/* For the collector: visits the objects from malloc, and their blocks. */
void cb_objects_visit_memory(cb_memory_visitor visit);

#endif
