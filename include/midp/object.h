/*
 * Java's objects and classes, for a midlet with `.java_rules = true`. docs/java-rules.md shows how
 * to write a class. In short, the class `Apple` is a struct of that name and an `Apple_class`:
 *
 *     typedef struct { int x, y; } Apple;
 *     midp_class Apple_class = {.name = "Apple", .size = sizeof(Apple)};
 *
 *     Apple *apple = MIDP_NEW(Apple);
 *
 * An Object is a `void *`: to one of those, to an array, to a String or to any object of the API.
 * A pointer to other memory is never read, and counts as a plain Object. One into the middle of an
 * object or an array is not an Object, and must not be used as one.
 */
#ifndef MIDP_OBJECT_H
#define MIDP_OBJECT_H

#include <midp/exception.h>

MIDP_BEGIN_DECLS

/* An interface that a class implements, with the struct of its methods if it has any. */
typedef struct midp_implementation {
    midp_class *type;
    const void *methods;
} midp_implementation;

/* What the runtime keeps in each class. A midlet leaves it zero. */
struct midp_class_notes {
    bool is_initialized, has_failed, is_native, extends_native, is_primitive, may_point;
    midp_class *element, *array;
    void *initializer, *exception_callbacks;
};

/* A class or an interface. Fill it in by name, in a variable that is static and not const. */
struct midp_class {
    const char *name; /* Java's, with its package */
    midp_class *base; /* NULL for Object */
    size_t size;      /* of an instance; 0 if the class is abstract */
    bool is_interface;
    /* Those that it adds, up to one of zeros. An interface lists those that it extends. */
    const midp_implementation *interfaces;
    /* Its struct of virtual methods, which starts with its base's. NULL inherits that. */
    const void *methods;

    void (*initialize)(void);      /* the static initialiser */
    void (*construct)(void *self); /* the constructor with no arguments, for newInstance */

    /* Object's methods. NULL inherits. */
    bool (*equals)(void *self, void *other);
    int (*hash_code)(void *self);
    const char *(*to_string)(void *self);

    struct midp_class_notes notes;
};

/* What lies just before each object and each array's first element. The runtime's own. */
typedef struct midp_header {
    midp_class *type;
    int length; /* of an array or a String */
    int hash;   /* the identity hash, once asked for; <midp/string.h> has another use for it */
} MIDP_ALIGNED midp_header;

/*
 * `new`, before the constructor: a zeroed instance, of a class that is by then initialised. An
 * InstantiationException for an abstract class, or one of the API's that has a `new` of its own.
 */
MIDP_API void *midp_new(midp_class *type);

/*
 * `super(...)`, for a class that extends one of the API's. Its struct starts with a pointer to that
 * part, which this sets: `midp_extend(self, midp_sprite_new(image))`. From then on the two are one
 * Object, and a cast leads from either to the other. A ClassCastException if the classes differ.
 */
MIDP_API void midp_extend(void *self, void *base);

/*
 * The one pointer by which Java would know this object: for a part given to midp_extend, the whole.
 * midp_as_object(x) is the same, but also turns plain C text into a String.
 */
MIDP_API void *midp_object_identity(const void *object);

/* The String itself if `text` is one, and otherwise the interned String with those chars. */
MIDP_API const char *midp_string_as_object(const char *text);

/* `Apple.class`: the same pointer, which from now on is known to be an Object of class Class. */
MIDP_API const void *midp_class_as_object(midp_class *type);

/* `object.getClass()`. */
MIDP_API midp_class *midp_object_get_class(const void *object);

/* Object's three virtual methods. `other` may be NULL. */
MIDP_API bool midp_object_equals(const void *object, const void *other);
MIDP_API int midp_object_hash_code(const void *object);
MIDP_API const char *midp_object_to_string(const void *object);

/* The same as the class `type` has them: with the base class, `super.equals(other)` and so on. */
MIDP_API bool midp_object_equals_as(midp_class *type, const void *object, const void *other);
MIDP_API int midp_object_hash_code_as(midp_class *type, const void *object);
MIDP_API const char *midp_object_to_string_as(midp_class *type, const void *object);

/* A shallow copy of an array, or of a Cloneable. Otherwise a CloneNotSupportedException. */
MIDP_API void *midp_object_clone(const void *object);

/* Object's own hash, or 0 for NULL. It depends only on the order in which objects are asked. */
MIDP_API int midp_system_identity_hash_code(const void *object);

/* `String.valueOf(object)`: its toString, or "null". */
MIDP_API const char *midp_string_value_of_object(const void *object);

/* Java's name for the class, such as "java.lang.String" or "[I". */
MIDP_API const char *midp_class_get_name(midp_class *type);

/* That name after "class " or "interface ". */
MIDP_API const char *midp_class_to_string(midp_class *type);

/*
 * The class of that name, initialised: one of the API's, one in the midlet's `.classes`, or an
 * array of either. Otherwise a ClassNotFoundException.
 */
MIDP_API midp_class *midp_class_for_name(const char *name);

/* midp_new and then `.construct`. An InstantiationException if the class has none. */
MIDP_API void *midp_class_new_instance(midp_class *type);

/* `object instanceof type`, which is false for NULL. */
MIDP_API bool midp_class_is_instance(midp_class *type, const void *object);

/* True if an instance of `other` is one of `type` too. */
MIDP_API bool midp_class_is_assignable_from(midp_class *type, midp_class *other);

/* What kind of class it is. */
MIDP_API bool midp_class_is_interface(midp_class *type);
MIDP_API bool midp_class_is_array(midp_class *type);

/* The class of arrays of `element`. */
MIDP_API midp_class *midp_class_array_of(midp_class *element);

/*
 * Runs the static initialisers of the class and its bases, unless that has begun. Another thread
 * waits for them. If one throws, that is an Error, and each later use a NoClassDefFoundError.
 */
MIDP_API void midp_class_initialize(midp_class *type);

/* `(type) object`: NULL, or the part of the object that is a `type`, or a ClassCastException. */
MIDP_API void *midp_class_cast(midp_class *type, const void *object);

/* The struct of methods by which `object` implements the interface `type`. See MIDP_INTERFACE. */
MIDP_API const void *midp_class_methods_of(midp_class *type, const void *object);

/*
 * The collector finds pointers in variables, objects and arrays, but not in memory from malloc.
 * This has it look in those `size` bytes too, until they are removed. Do that before freeing them.
 */
MIDP_API midp_status midp_root_add(const void *memory, size_t size);
MIDP_API void midp_root_remove(const void *memory);

/* The slow halves of the macros below. */
MIDP_API void *midp_cast_slowly(midp_class *type, const void *object, const char *function,
                                int line);
MIDP_API MIDP_NO_RETURN void midp_throw_null(const char *function, int line);

MIDP_END_DECLS

/* From here on: the macros, each of which evaluates its arguments once, and what they call. */

static inline const midp_header *midp_inline_header(const void *object)
{
#if defined(__GNUC__) && !defined(__clang__)
    __asm__("" : "+r"(object)); /* or gcc warns of reading before a literal, which is never done */
#endif
    return (const midp_header *)object - 1;
}

MIDP_READS_HEADER static inline midp_class *midp_inline_class(const void *object)
{
    return midp_inline_header(object)->type;
}

MIDP_READS_HEADER static inline int midp_inline_length(const void *object)
{
    return ((const midp_header *)object)[-1].length;
}

static inline bool midp_inline_is_in_heap(const void *object)
{
    return MIDP_USUALLY((uintptr_t)object - midp_running.heap_start < midp_running.heap_size);
}

static inline void *midp_inline_not_null(const void *object, const char *function, int line)
{
    if (!object)
        midp_throw_null(function, line);
    return (void *)object;
}

/* True in the usual case, in which `object` needs no further look to be used as a `type`. */
static inline bool midp_inline_is_plainly(const midp_class *type, const void *object)
{
    if (!midp_inline_is_in_heap(object))
        return false;
    const midp_class *own = midp_inline_class(object);
    return MIDP_USUALLY(own == type) || (own->base == type && !type->notes.is_native);
}

static inline void *midp_inline_cast(midp_class *type, const void *object, const char *function,
                                     int line)
{
    if (!object || midp_inline_is_plainly(type, object))
        return (void *)object;
    return midp_cast_slowly(type, object, function, line);
}

static inline bool midp_inline_is_instance(midp_class *type, const void *object)
{
    return object && (midp_inline_is_plainly(type, object) || midp_class_is_instance(type, object));
}

static inline void *midp_inline_cast_or_null(midp_class *type, const void *object)
{
    return midp_inline_is_instance(type, object) ? midp_class_cast(type, object) : NULL;
}

static inline const void *midp_inline_interface(midp_class *type, const void *object)
{
    const midp_implementation *first =
        midp_inline_is_in_heap(object) ? midp_inline_class(object)->interfaces : NULL;
    return first && first->type == type ? first->methods : midp_class_methods_of(type, object);
}

static inline const void *midp_element_of_text(const char *text)
{
    return midp_string_as_object(text);
}

static inline const void *midp_element_of_pointer(const void *pointer)
{
    return pointer;
}

/* What makes a String of an argument whose type is `char *`, on its way to being an Object. */
#ifdef __cplusplus
template <typename midp_pointee> const void *midp_as_element(const midp_pointee *pointer)
{
    return pointer;
}

inline const void *midp_as_element(const char *text)
{
    return midp_element_of_text(text);
}

template <> inline const void *midp_as_element(const midp_class *type)
{
    return midp_class_as_object(const_cast<midp_class *>(type));
}
#else
/* clang-format off */
#define midp_as_element(element) \
    _Generic((element), char *: midp_element_of_text, const char *: midp_element_of_text, \
             midp_class *: midp_class_as_object, default: midp_element_of_pointer)(element)
/* clang-format on */
#endif

#define midp_as_object(x) midp_object_identity(midp_as_element(x))

/* Java's `==`, where either side may be plain C text or a part of an object. */
#define MIDP_SAME(a, b) (midp_as_object(a) == midp_as_object(b))

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are type names. */
#define MIDP_NEW(type) ((type *)midp_new(&type##_class))

/* The object, or a NullPointerException: `MIDP_NOT_NULL(apple)->x`. */
#define MIDP_NOT_NULL(object)                                                                      \
    ((__typeof__(1 ? (object) : 0))midp_inline_not_null(object, MIDP_HERE))

/* `(type) object`, and `object instanceof type`. */
#define MIDP_CAST(type, object)                                                                    \
    ((type *)midp_inline_cast(&type##_class, midp_as_element(object), MIDP_HERE))
#define MIDP_INSTANCE_OF(object, type)                                                             \
    midp_inline_is_instance(&type##_class, midp_as_element(object))

/* The two in one: NULL for an object of another class. */
#define MIDP_CAST_OR_NULL(type, object)                                                            \
    ((type *)midp_inline_cast_or_null(&type##_class, midp_as_element(object)))

/* The `const type_methods *` of an object of the midlet's class `type`, or of that interface. */
#define MIDP_METHODS(type, object)                                                                 \
    ((const type##_methods *)midp_inline_class(midp_inline_not_null(object, MIDP_HERE))->methods)
#define MIDP_INTERFACE(type, object)                                                               \
    ((const type##_methods *)midp_inline_interface(&type##_class, object))

/* Goes before the first use of a class's static fields and methods. MIDP_NEW needs none. */
#define MIDP_INITIALIZE(type)                                                                      \
    (type##_class.notes.is_initialized ? (void)0 : midp_class_initialize(&type##_class))
/* NOLINTEND(bugprone-macro-parentheses) */

#define midp_object_clone(object) midp_object_clone(midp_as_element(object))
#define midp_object_get_class(object) midp_object_get_class(midp_as_element(object))
#define midp_object_equals(object, other)                                                          \
    midp_object_equals(midp_as_element(object), midp_as_element(other))
#define midp_object_hash_code(object) midp_object_hash_code(midp_as_element(object))
#define midp_object_to_string(object) midp_object_to_string(midp_as_element(object))
#define midp_system_identity_hash_code(object)                                                     \
    midp_system_identity_hash_code(midp_as_element(object))
#define midp_string_value_of_object(object) midp_string_value_of_object(midp_as_element(object))
#define midp_class_is_instance(type, object) midp_class_is_instance(type, midp_as_element(object))
#define midp_class_cast(type, object) midp_class_cast(type, midp_as_element(object))

#endif
