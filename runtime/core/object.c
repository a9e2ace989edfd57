#include "core/object.h"

#include <limits.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "core/address_set.h"
#include "core/class.h"
#include "core/leak_warning.h"
#include "core/reset.h"
#include "platform/sanitizer.h"

/*
 * A dead object's shell is kept for a while, so that a late use is named instead of reading freed
 * memory. --strict keeps them for much longer.
 */
enum { SHELL_BYTES_KEPT = 256 << 10, SHELL_BYTES_KEPT_WHEN_STRICT = 32 << 20 };

/* Out of bounds to the sanitizer, since a small negative index would land in it. */
typedef struct cb_block {
    alignas(max_align_t) cb_object *owner;
    size_t bytes;
    struct cb_block *previous, *next;
} cb_block;

static const cb_class released_class = {.name = "released object"};

/* The objects from malloc. Those in the collector's heap are not counted here. */
static struct {
    cb_object *live;
    cb_object *oldest_shell, *newest_shell;
    cb_address_set known; /* the live objects and the shells */
    size_t shell_bytes;
    size_t used;
    bool freeing_all;
    void *(*finder)(const void *pointer);
} objects;

static bool fits_in_limit(size_t count, size_t size)
{
    const size_t room = CB_HEAP_LIMIT - objects.used;
    return room >= sizeof(cb_block) && (size == 0 || count <= (room - sizeof(cb_block)) / size);
}

void *cb_out_of_memory(const char *name)
{
    cb_fail(name, MIDP_OUT_OF_MEMORY_ERROR, "a midlet's objects may take %zu MiB in all",
            CB_HEAP_LIMIT >> 20);
    return NULL;
}

static void *out_of_memory(const cb_class *type)
{
    return cb_out_of_memory(type->name);
}

midp_class *cb_java_class_of(const cb_class *type)
{
    while (type && !type->java)
        type = type->base;
    return type ? type->java : &cb_native_class;
}

/* Here and below, "collected" means in the collector's heap. */
static void *new_collected(const cb_class *type, size_t size)
{
    const midp_header header = {.type = cb_java_class_of(type)};
    cb_object *object = cb_heap_allocate(header, size, false);
    if (!object)
        return out_of_memory(type);
    object->type = type;
    return object;
}

void *cb_object_new_held(const cb_class *type, size_t size)
{
    if (cb_has_java_rules)
        return new_collected(type, size);
    cb_object *object = fits_in_limit(1, size) ? calloc(1, size) : NULL;
    if (!object || !cb_address_set_add(&objects.known, object)) {
        free(object);
        return out_of_memory(type);
    }
    *object = (cb_object){.type = type, .holders = 1, .bytes = size, .next = objects.live};
    if (objects.live)
        objects.live->previous = object;
    objects.live = object;
    objects.used += size;
    cb_leak_warning_count(1);
    return object;
}

void *cb_object_new(const cb_class *type, size_t size)
{
    cb_object *object = cb_object_new_held(type, size);
    if (object)
        object->owned_by_midlet = true;
    return object;
}

static void finalize(cb_object *object)
{
    for (const cb_class *type = object->type; type; type = type->base)
        if (type->finalize)
            type->finalize(object);
}

static void free_oldest_shell(void)
{
    cb_object *shell = objects.oldest_shell;
    objects.oldest_shell = shell->next;
    objects.shell_bytes -= shell->bytes;
    cb_address_set_remove(&objects.known, shell);
    free(shell);
}

CB_UNSANITIZED static void turn_into_shell(cb_object *object)
{
    cb_leak_warning_count(-1);
    objects.used -= object->bytes;
    for (cb_block *block = object->blocks, *next; block; block = next) {
        next = block->next;
        object->bytes -= block->bytes;
        free(block);
    }
    *(object->previous ? &object->previous->next : &objects.live) = object->next;
    if (object->next)
        object->next->previous = object->previous;

    *object =
        (cb_object){.type = &released_class, .released_type = object->type, .bytes = object->bytes};
    *(objects.oldest_shell ? &objects.newest_shell->next : &objects.oldest_shell) = object;
    objects.newest_shell = object;
    objects.shell_bytes += object->bytes;
    const size_t most = cb_errors_are_strict() ? SHELL_BYTES_KEPT_WHEN_STRICT : SHELL_BYTES_KEPT;
    while (objects.shell_bytes > most && objects.oldest_shell != object)
        free_oldest_shell();
}

void *cb_hold(void *object)
{
    if (object && !cb_heap_contains(object))
        ((cb_object *)object)->holders++;
    return object;
}

void cb_drop(void *object)
{
    cb_object *header = object;
    if (!header || objects.freeing_all || cb_heap_contains(header) || --header->holders > 0)
        return;
    finalize(header);
    turn_into_shell(header);
}

void *cb_exchange(void *old, void *object)
{
    cb_hold(object);
    cb_drop(old);
    return object;
}

void cb_objects_use_finder(void *(*finder)(const void *pointer))
{
    objects.finder = finder;
}

static const char *statics_start, *statics_end;

/* Of the ranges of static variables, keeps the one that has the runtime's own. */
static void note_statics(const void *start, const void *end)
{
    if ((const char *)&objects >= (const char *)start &&
        (const char *)&objects < (const char *)end) {
        statics_start = start;
        statics_end = end;
    }
}

CB_UNSANITIZED bool cb_is_uncollected_object(const void *pointer)
{
    if (cb_address_set_has(&objects.known, pointer))
        return true;
    if (!statics_start)
        cb_memory_visit_statics(&objects, note_statics);
    const uintptr_t address = (uintptr_t)pointer;
    return address >= (uintptr_t)statics_start && address % alignof(cb_object) == 0 &&
           address <= (uintptr_t)statics_end - sizeof(cb_object) &&
           ((const cb_object *)pointer)->bytes == CB_STATIC_BYTES;
}

void midp_release(void *object)
{
    if (!object || cb_has_java_rules || cb_heap_contains(object))
        return;
    cb_object *header = cb_is_uncollected_object(object) ? object
                        : objects.finder                 ? objects.finder(object)
                                                         : NULL;
    if (!header) {
        CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "this is not an object, or is already released");
        return;
    }
    if (!header->owned_by_midlet) {
        const cb_class *type = header->released_type ? header->released_type : header->type;
        CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "this %s was only lent, or is already released",
                type->name);
        return;
    }
    header->owned_by_midlet = false;
    cb_drop(header);
}

bool cb_is_instance(const void *object, const cb_class *type)
{
    const cb_object *header = object;
    for (const cb_class *own = header ? header->type : NULL; own; own = own->base)
        if (own == type)
            return true;
    return false;
}

bool cb_check_slowly(const char *function, const void *object, const cb_class *type)
{
    const cb_object *header = object;
    if (cb_is_instance(object, type))
        return true;
    if (!header)
        cb_fail(function, MIDP_NULL_POINTER_EXCEPTION, "the %s is NULL", type->name);
    else if (header->released_type)
        cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "this %s was released",
                header->released_type->name);
    else
        cb_fail(function, MIDP_CLASS_CAST_EXCEPTION, "expected %s, got %s", type->name,
                header->type->name);
    return false;
}

void *cb_cast(const char *function, const void *object, const cb_class *type)
{
    if (object && ((const cb_object *)object)->released_type)
        cb_check_slowly(function, object, type);
    return cb_is_instance(object, type) ? (void *)object : NULL;
}

CB_UNSANITIZED static void attach(cb_block *block)
{
    cb_object *owner = block->owner;
    block->previous = NULL;
    block->next = owner->blocks;
    if (block->next)
        block->next->previous = block;
    owner->blocks = block;
    owner->bytes += block->bytes;
    objects.used += block->bytes;
    cb_sanitizer_forbid(block, sizeof *block);
}

CB_UNSANITIZED static void detach(cb_block *block)
{
    cb_sanitizer_allow(block, sizeof *block);
    *(block->previous ? &block->previous->next : &block->owner->blocks) = block->next;
    if (block->next)
        block->next->previous = block->previous;
    block->owner->bytes -= block->bytes;
    objects.used -= block->bytes;
}

/* Its header has its size, and the cb_class of its owner for the inspector. */
static void *alloc_collected(const cb_object *owner, size_t count, size_t size, bool is_plain)
{
    const bool fits = size == 0 || count <= CB_HEAP_LIMIT / size;
    const midp_header header = {
        .type = (void *)owner->type, .length = (int)(count * size), .hash = CB_BLOCK_HASH};
    void *block =
        fits ? cb_heap_allocate(header, count * size, is_plain || owner->type->has_plain_blocks)
             : NULL;
    return block ? block : out_of_memory(owner->type);
}

static void *resize_collected(const cb_object *owner, void *block, size_t count, size_t size)
{
    void *resized = alloc_collected(owner, count, size, false);
    const size_t old_bytes = (size_t)cb_header_of(block).length;
    return resized ? memcpy(resized, block, old_bytes < count * size ? old_bytes : count * size)
                   : NULL;
}

void *cb_alloc(void *owner, size_t count, size_t size)
{
    if (cb_heap_contains(owner))
        return alloc_collected(owner, count, size, false);
    const size_t bytes = sizeof(cb_block) + count * size;
    cb_block *block = fits_in_limit(count, size) ? calloc(1, bytes) : NULL;
    if (!block)
        return out_of_memory(((cb_object *)owner)->type);
    *block = (cb_block){.owner = owner, .bytes = bytes};
    attach(block);
    return block + 1;
}

void *cb_alloc_bytes(void *owner, size_t size)
{
    return cb_heap_contains(owner) ? alloc_collected(owner, size, 1, true)
                                   : cb_alloc(owner, size, 1);
}

void *cb_resize(void *owner, void *block, size_t count, size_t size)
{
    if (!block)
        return cb_alloc(owner, count, size);
    if (cb_heap_contains(owner))
        return resize_collected(owner, block, count, size);
    cb_block *old = (cb_block *)block - 1;
    detach(old);
    const size_t old_bytes = old->bytes;
    const size_t bytes = sizeof(cb_block) + count * size;
    cb_block *resized = fits_in_limit(count, size) ? realloc(old, bytes) : NULL;
    if (!resized) {
        attach(old);
        return out_of_memory(((cb_object *)owner)->type);
    }
    if (bytes > old_bytes)
        memset((char *)resized + old_bytes, 0, bytes - old_bytes);
    resized->bytes = bytes;
    attach(resized);
    return resized + 1;
}

void *cb_reserve(void *owner, void *block, int *capacity, int64_t needed, size_t size)
{
    if (block && needed <= *capacity)
        return block;
    if (needed > INT_MAX / 2)
        return out_of_memory(((cb_object *)owner)->type);
    int grown = *capacity > 0 ? *capacity : 8;
    while (grown < needed)
        grown *= 2;
    void *resized = cb_resize(owner, block, (size_t)grown, size);
    if (resized)
        *capacity = grown;
    return resized;
}

bool cb_set_text(void *owner, char **field, const char *text)
{
    char *copy = NULL;
    if (text) {
        const size_t size = strlen(text) + 1;
        copy = cb_alloc(owner, size, 1);
        if (!copy)
            return false;
        memcpy(copy, text, size);
    }
    cb_free(*field);
    *field = copy;
    return true;
}

void cb_free(void *block)
{
    /* An empty block may lie at the very end of the heap. */
    if (!block || cb_heap_contains((char *)block - 1))
        return;
    cb_block *header = (cb_block *)block - 1;
    detach(header);
    free(header);
}

size_t cb_heap_used(void)
{
    return objects.used;
}

const cb_object *cb_objects_first(void)
{
    return objects.live;
}

CB_UNSANITIZED void cb_objects_visit_memory(cb_memory_visitor visit)
{
    for (const cb_object *object = objects.live; object; object = object->next) {
        size_t own_bytes = object->bytes;
        for (const cb_block *block = object->blocks; block; block = block->next) {
            own_bytes -= block->bytes;
            if (!object->type->has_plain_blocks)
                visit(block + 1, (const char *)block + block->bytes);
        }
        visit(object, (const char *)object + own_bytes);
    }
}

void cb_objects_reset(void)
{
    /* Objects may hold each other in a cycle, so all are finalized before any is freed. */
    objects.freeing_all = true;
    for (cb_object *object = objects.live; object; object = object->next)
        finalize(object);
    while (objects.live)
        turn_into_shell(objects.live);
    while (objects.oldest_shell)
        free_oldest_shell();
    cb_address_set_clear(&objects.known);
    objects.freeing_all = false;
}
