/* java.lang.Object: what any pointer is an instance of, casts, and the three virtual methods. */
#include <assert.h>
#include <midp/string.h>
#include <string.h>

#include "core/address_map.h"
#include "core/class.h"
#include "core/exception.h"
#include "core/reset.h"
#include "core/text.h"
#include "platform/sanitizer.h"

static struct {
    uint32_t hashes_given;
    cb_address_map hashes; /* of what has no header to keep one in */
} identities;

void cb_identities_reset(void)
{
    cb_address_map_clear(&identities.hashes, NULL);
    identities.hashes_given = 0;
}

cb_parts cb_parts_of(const void *object)
{
    void *pointer = (void *)object;
    midp_class *type = cb_heap_class_at(object);
    if (type && !type->notes.is_native)
        return (cb_parts){type, pointer, type->notes.extends_native ? *(void **)pointer : NULL};
    if (!type && !cb_is_uncollected_object(object))
        return (cb_parts){cb_is_class(object) ? &midp_class_class : &midp_object_class, pointer,
                          NULL};
    cb_object *native = pointer;
    if (native->whole)
        return (cb_parts){cb_header_of(native->whole).type, native->whole, native};
    return (cb_parts){type ? type : cb_java_class_of(native->type), pointer, native};
}

void *cb_native_part_slowly(const char *function, const void *object)
{
    const cb_parts parts = object ? cb_parts_of(object) : (cb_parts){0};
    if (object && !parts.native)
        cb_throw_new(&midp_class_cast_exception_class, function, 0,
                     "the library cannot use a %s here", parts.type->name);
    return parts.native;
}

/* False after refusing `function`. */
static bool check_object(const char *function, const void *object)
{
    return cb_need_java_rules(function) && cb_not_null(function, object, "the object");
}

void midp_extend(void *self, void *base)
{
    if (!check_object(__func__, self) || !CB_NOT_NULL(base))
        return;
    const midp_class *type = cb_heap_class_at(self), *part = cb_heap_class_at(base);
    const midp_class *extended = type && type->notes.extends_native ? type : NULL;
    while (extended && !extended->notes.is_native)
        extended = extended->base;
    if (!extended || !part || !part->notes.is_native || !cb_is_subtype(part, extended))
        CB_FAIL(MIDP_CLASS_CAST_EXCEPTION, "%s does not extend %s", cb_parts_of(self).type->name,
                cb_parts_of(base).type->name);
    else if (*(void **)self || ((cb_object *)base)->whole)
        CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "one of the two is already part of an object");
    else
        (*(cb_object **)self = base)->whole = self;
}

void *midp_object_identity(const void *object)
{
    return object && cb_has_java_rules ? cb_parts_of(object).whole : (void *)object;
}

/* The names are in parentheses to keep the header's macros off the definitions. */

midp_class *(midp_object_get_class)(const void *object)
{
    return check_object(__func__, object) ? cb_class_use(cb_parts_of(object).type) : NULL;
}

bool(midp_class_is_instance)(midp_class *type, const void *object)
{
    return check_object(__func__, type) && object && cb_is_subtype(cb_parts_of(object).type, type);
}

/* True if it is the library's part of the object that makes it a `wanted`. */
static bool is_natively(cb_parts parts, const midp_class *wanted)
{
    if (!parts.native || !wanted->is_interface)
        return parts.native && wanted->notes.is_native;
    for (const midp_class *own = parts.type; own && !own->notes.is_native; own = own->base)
        for (const midp_implementation *each = own->interfaces; each && each->type; each++)
            if (cb_is_subtype(each->type, wanted))
                return false;
    return true;
}

void *(midp_object_clone)(const void *object)
{
    if (!check_object(__func__, object))
        return NULL;
    const cb_parts parts = cb_parts_of(object);
    midp_class *element = parts.type->notes.element;
    if (element)
        return midp_array_new_from_elements(element, object, cb_header_of(object).length,
                                            element->notes.is_primitive ? element->size
                                                                        : sizeof object);
    if (parts.native || !cb_is_subtype(parts.type, &midp_cloneable_class))
        cb_throw_new(&midp_clone_not_supported_exception_class, __func__, 0, "%s",
                     parts.type->name);
    return memcpy(midp_new(parts.type), object, parts.type->size);
}

void *midp_cast_slowly(midp_class *type, const void *object, const char *function, int line)
{
    if (!check_object(function, type))
        cb_throw_pending();
    if (!object)
        return NULL;
    const cb_parts parts = cb_parts_of(object);
    if (!cb_is_subtype(parts.type, type))
        cb_throw_new(&midp_class_cast_exception_class, function, line,
                     "class %s cannot be cast to class %s", parts.type->name, type->name);
    return is_natively(parts, type) ? parts.native : parts.whole;
}

void *(midp_class_cast)(midp_class *type, const void *object)
{
    return check_object(__func__, type) ? midp_cast_slowly(type, object, __func__, 0) : NULL;
}

const void *midp_class_methods_of(midp_class *type, const void *object)
{
    if (!check_object(__func__, object) || !CB_NOT_NULL(type))
        return NULL;
    const midp_class *actual = cb_parts_of(object).type;
    assert(actual);
    for (const midp_class *own = actual; own; own = own->base)
        for (const midp_implementation *each = own->interfaces; each && each->type; each++)
            if (each->type == type && each->methods)
                return each->methods;
    cb_throw_new(&midp_incompatible_class_change_error_class, __func__, 0,
                 "class %s has no methods for %s", actual->name, type->name);
}

/* The next of a sequence that looks random, and is always positive. */
static int next_hash(void)
{
    return (int)(++identities.hashes_given * UINT32_C(0x9e3779b1) >> 1 | 1);
}

CB_UNSANITIZED static int identity_hash(cb_parts parts)
{
    if (parts.type == &midp_string_class)
        return midp_string_class.hash_code(parts.whole);
    if (cb_heap_class_at(parts.whole)) {
        midp_header *header = (midp_header *)parts.whole - 1;
        return header->hash ? header->hash : (header->hash = next_hash());
    }
    cb_address_slot *slot = cb_address_map_find(&identities.hashes, parts.whole);
    if (!slot && (slot = cb_address_map_add(&identities.hashes, NULL, parts.whole)))
        slot->number = next_hash();
    if (!slot)
        cb_out_of_memory("hashCode");
    return slot ? slot->number : 0;
}

int(midp_system_identity_hash_code)(const void *object)
{
    return cb_need_java_rules(__func__) && object ? identity_hash(cb_parts_of(object)) : 0;
}

/*
 * Each method is looked for in the midlet's classes from `type` up, then in the runtime's class of
 * the native part, and is otherwise Object's.
 */

static const cb_class *native_class(cb_parts parts, const midp_class *type)
{
    return parts.native && type != &midp_object_class ? parts.native->type : NULL;
}

static bool equals(const midp_class *type, cb_parts parts, const void *other)
{
    const cb_parts others = other ? cb_parts_of(other) : (cb_parts){0};
    for (const midp_class *own = type; own; own = own->base)
        if (own->equals)
            return own->equals(parts.whole, others.whole);
    for (const cb_class *own = native_class(parts, type); own; own = own->base)
        if (own->equals)
            return cb_is_instance(others.native, own) && own->equals(parts.native, others.native);
    return parts.whole == others.whole;
}

static int hash_code(const midp_class *type, cb_parts parts)
{
    for (const midp_class *own = type; own; own = own->base)
        if (own->hash_code)
            return own->hash_code(parts.whole);
    for (const cb_class *own = native_class(parts, type); own; own = own->base)
        if (own->hash_code)
            return own->hash_code(parts.native);
    return identity_hash(parts);
}

static const char *to_string(const midp_class *type, cb_parts parts)
{
    MIDP_RECURSIVE; /* a collection may hold itself */
    assert(parts.type);
    for (const midp_class *own = type; own; own = own->base)
        if (own->to_string)
            return own->to_string(parts.whole);
    for (const cb_class *own = native_class(parts, type); own; own = own->base)
        if (own->to_string)
            return own->to_string(parts.native);
    return midp_string_format("%s@%x", parts.type->name, (unsigned)hash_code(parts.type, parts));
}

bool(midp_object_equals)(const void *object, const void *other)
{
    if (!check_object(__func__, object))
        return false;
    const cb_parts parts = cb_parts_of(object);
    return equals(parts.type, parts, other);
}

int(midp_object_hash_code)(const void *object)
{
    const midp_class *type = cb_heap_class_at(object);
    if (type && type->hash_code)
        return type->hash_code((void *)object);
    if (!check_object(__func__, object))
        return 0;
    const cb_parts parts = cb_parts_of(object);
    return hash_code(parts.type, parts);
}

const char *(midp_object_to_string)(const void *object)
{
    if (!check_object(__func__, object))
        return NULL;
    const cb_parts parts = cb_parts_of(object);
    return to_string(parts.type, parts);
}

/* As check_object, but an object of another class throws a ClassCastException. */
static bool check_instance(const char *function, midp_class *type, const void *object)
{
    return check_object(function, object) && cb_not_null(function, type, "the class") &&
           midp_cast_slowly(type, object, function, 0);
}

bool midp_object_equals_as(midp_class *type, const void *object, const void *other)
{
    return check_instance(__func__, type, object) && equals(type, cb_parts_of(object), other);
}

int midp_object_hash_code_as(midp_class *type, const void *object)
{
    return check_instance(__func__, type, object) ? hash_code(type, cb_parts_of(object)) : 0;
}

const char *midp_object_to_string_as(midp_class *type, const void *object)
{
    return check_instance(__func__, type, object) ? to_string(type, cb_parts_of(object)) : NULL;
}

const char *(midp_string_value_of_object)(const void *object)
{
    return object ? midp_object_to_string(object) : "null";
}

bool cb_objects_are_equal(const void *object, const void *other)
{
    if (!cb_has_java_rules || !object)
        return object == other;
    const midp_class *type = cb_heap_class_at(object);
    if (type && type->equals && type == cb_heap_class_at(other))
        return type->equals((void *)object, (void *)other);
    return midp_object_equals(object, other);
}

bool cb_equals_only_itself(const void *object)
{
    if (!cb_has_java_rules || !object)
        return true;
    const cb_parts parts = cb_parts_of(object);
    for (const midp_class *own = parts.type; own; own = own->base)
        if (own->equals)
            return false;
    return !parts.native;
}
