/* java.lang.Class: how classes are related, initialised and found. */
#include "core/class.h"

#include <midp/string.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/address_map.h"
#include "core/exception.h"
#include "core/library_new.h"
#include "core/reset.h"
#include "core/scheduler.h"
#include "core/text.h"

enum { MAX_DIMENSIONS = 255 };

/* The classes of arrays and of their structs are made as they are needed. */
typedef struct made_class {
    midp_class type;
    struct made_class *next;
    char name[];
} made_class;

static struct {
    cb_address_map used;
    made_class *made;
    cb_wait_queue waiting; /* for another thread's static initialiser */
} classes;

void cb_classes_reset(void)
{
    for (size_t i = 0; i < classes.used.capacity; i++) {
        midp_class *type = classes.used.slots[i].key ? classes.used.slots[i].object : NULL;
        if (type)
            type->notes = (struct midp_class_notes){.is_native = type->notes.is_native,
                                                    .is_primitive = type->notes.is_primitive};
    }
    cb_address_map_clear(&classes.used, NULL);
    for (made_class *next; classes.made; classes.made = next) {
        next = classes.made->next;
        free(classes.made);
    }
    classes.waiting.first = NULL;
    cb_classes_offer(NULL);
}

static MIDP_NO_RETURN void throw_out_of_memory(void)
{
    cb_out_of_memory("Class");
    cb_throw_pending();
}

bool cb_is_class(const void *pointer)
{
    return cb_address_map_find(&classes.used, pointer) != NULL;
}

midp_class *cb_class_use(midp_class *type)
{
    if (cb_is_class(type))
        return type;
    cb_address_slot *slot = cb_address_map_add(&classes.used, NULL, type);
    if (!slot)
        throw_out_of_memory();
    return slot->object = type;
}

const void *midp_class_as_object(midp_class *type)
{
    return type && cb_has_java_rules ? cb_class_use(type) : type;
}

static bool implements(const midp_class *type, const midp_class *wanted)
{
    for (const midp_implementation *each = type->interfaces; each && each->type; each++)
        if (each->type == wanted || implements(each->type, wanted))
            return true;
    return type->notes.is_native && cb_native_implements(type, wanted);
}

bool cb_is_subtype(const midp_class *type, const midp_class *wanted)
{
    const midp_class *element = type->notes.element;
    if (element && wanted->notes.element && !element->notes.is_primitive)
        return cb_is_subtype(element, wanted->notes.element);
    if (element && (wanted == &midp_cloneable_class || wanted == &midp_serializable_class))
        return true;
    for (const midp_class *own = type; own; own = own->base)
        if (own == wanted || (wanted->is_interface && implements(own, wanted)))
            return true;
    return wanted == &midp_object_class && !type->notes.is_primitive;
}

static midp_class *make_class(const char *before, const char *name, const char *after)
{
    const size_t size = strlen(before) + strlen(name) + strlen(after) + 1;
    made_class *made = calloc(1, sizeof *made + size);
    if (!made)
        throw_out_of_memory();
    snprintf(made->name, size, "%s%s%s", before, name, after);
    made->type.name = made->name;
    made->next = classes.made;
    classes.made = made;
    return &made->type;
}

/* False after refusing `function`. */
static bool check_class(const char *function, const midp_class *type)
{
    return cb_need_java_rules(function) && cb_not_null(function, type, "the class");
}

midp_class *midp_class_array_of(midp_class *element)
{
    if (!check_class(__func__, element))
        return NULL;
    if (!element->notes.array) {
        const bool is_bare = element->notes.is_primitive || element->notes.element;
        midp_class *array = make_class(is_bare ? "[" : "[L", element->name, is_bare ? "" : ";");
        array->notes.element = cb_class_use(element);
        element->notes.array = cb_class_use(array);
    }
    return element->notes.array;
}

midp_class *cb_struct_element(size_t size)
{
    for (made_class *made = classes.made; made; made = made->next)
        if (made->type.notes.is_primitive && made->type.size == size)
            return &made->type;
    midp_class *element = make_class("L", "struct", ";");
    element->size = size;
    element->notes.is_primitive = element->notes.may_point = true;
    return element;
}

/* Before any initialiser runs, since a base's may already make an instance of this class. */
static void inherit(midp_class *type)
{
    midp_class *base = type->base = cb_base_of(type);
    if (!base)
        return;
    inherit(base);
    type->notes.extends_native = base->notes.is_native || base->notes.extends_native;
    if (!type->methods)
        type->methods = base->methods;
}

static void run_initializers(midp_class *type)
{
    inherit(type);
    if (type->base)
        midp_class_initialize(type->base);
    if (type->initialize)
        type->initialize();
}

static void initialize(midp_class *type)
{
    type->notes.initializer = cb_scheduler_current();
    void *thrown;
    CB_CATCH(thrown, run_initializers(type));
    type->notes.initializer = NULL;
    type->notes.has_failed = thrown != NULL;
    type->notes.is_initialized = !thrown;
    cb_wake_all(&classes.waiting);
    if (thrown && midp_class_is_instance(&midp_error_class, thrown))
        MIDP_THROW(thrown);
    if (thrown) {
        const midp_throwable *cause = thrown;
        cb_throw_new(&midp_error_class, cause->function, cause->line,
                     "the static initialiser of %s threw %s", type->name,
                     midp_object_to_string(thrown));
    }
}

void midp_class_initialize(midp_class *type)
{
    if (!check_class(__func__, type) || type->notes.initializer == cb_scheduler_current())
        return;
    while (type->notes.initializer)
        cb_scheduler_wait((cb_wait){"a static initialiser in", CB_NEVER, &classes.waiting,
                                    (cb_worker *const *)&type->notes.initializer});
    if (type->notes.has_failed)
        cb_throw_new(&midp_no_class_def_found_error_class, __func__, 0,
                     "Could not initialize class %s", type->name);
    if (!type->notes.is_initialized)
        initialize(cb_class_use(type));
}

__attribute__((noinline)) static void *new_slowly(midp_class *type)
{
    static const char function[] = "midp_new";
    if (check_class(function, type)) {
        if (type->size == 0 || type->notes.is_primitive)
            cb_throw_new(&midp_instantiation_exception_class, function, 0, "%s", type->name);
        midp_class_initialize(type);
        void *object = cb_heap_allocate((midp_header){.type = type}, type->size, false);
        if (object)
            return object;
        cb_out_of_memory(type->name);
    }
    cb_throw_pending();
}

void *midp_new(midp_class *type)
{
    void *object = type && type->notes.is_initialized && type->size > 0
                       ? cb_heap_allocate_quickly((midp_header){.type = type}, type->size, false)
                       : NULL;
    return object ? object : new_slowly(type);
}

void *midp_class_new_instance(midp_class *type)
{
    if (!check_class(__func__, type))
        return NULL;
    void *native = cb_library_new(type);
    if (native || cb_is_error_pending)
        return native;
    if (!type->construct)
        cb_throw_new(&midp_instantiation_exception_class, __func__, 0, "%s", type->name);
    void *object = midp_new(type);
    type->construct(object);
    return object;
}

/* What follows the brackets in the name of an array. */
static midp_class *element_named(const char *name)
{
    midp_class *const primitives[] = {
        &midp_boolean_element, &midp_byte_element, &midp_char_element,  &midp_short_element,
        &midp_int_element,     &midp_long_element, &midp_float_element, &midp_double_element};
    for (int i = 0; i < CB_COUNT(primitives); i++)
        if (strcmp(name, primitives[i]->name) == 0)
            return primitives[i];
    const size_t length = strlen(name);
    return *name == 'L' && name[length - 1] == ';' ? cb_class_named(name + 1, length - 2) : NULL;
}

midp_class *midp_class_for_name(const char *name)
{
    if (!cb_need_java_rules(__func__) || !CB_NOT_NULL(name))
        return NULL;
    const size_t dimensions = strspn(name, "[");
    midp_class *type =
        dimensions ? element_named(name + dimensions) : cb_class_named(name, strlen(name));
    if (!type || dimensions > MAX_DIMENSIONS)
        cb_throw_new(&midp_class_not_found_exception_class, __func__, 0, "%s", name);
    for (size_t i = 0; i < dimensions; i++)
        type = midp_class_array_of(type);
    midp_class_initialize(type);
    return type;
}

const char *midp_class_get_name(midp_class *type)
{
    return check_class(__func__, type) ? type->name : NULL;
}

const char *midp_class_to_string(midp_class *type)
{
    if (!check_class(__func__, type))
        return NULL;
    return midp_string_format("%s %s", type->is_interface ? "interface" : "class", type->name);
}

bool midp_class_is_assignable_from(midp_class *type, midp_class *other)
{
    return check_class(__func__, type) && CB_NOT_NULL(other) && cb_is_subtype(other, type);
}

bool midp_class_is_interface(midp_class *type)
{
    return check_class(__func__, type) && type->is_interface;
}

bool midp_class_is_array(midp_class *type)
{
    return check_class(__func__, type) && type->notes.element;
}
