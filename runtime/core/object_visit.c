#include "core/object.h"

typedef struct {
    void (*visit)(const cb_sighting *seen, void *context);
    void *context;
} visitor;

static void visit_cell(const void *object, size_t cell_bytes, void *context)
{
    const visitor *wanted = context;
    const midp_header header = cb_header_of(object);
    cb_sighting seen = {.is_block = header.hash == CB_BLOCK_HASH, .bytes = cell_bytes};
    if (seen.is_block) {
        seen.class_name = ((const cb_class *)(const void *)header.type)->name;
    } else if (header.type->notes.is_native) {
        seen.native = object;
        seen.class_name = seen.native->type->name;
    } else {
        seen.class_name = header.type->name;
    }
    wanted->visit(&seen, wanted->context);
}

void cb_objects_visit(void (*visit)(const cb_sighting *seen, void *context), void *context)
{
    for (const cb_object *object = cb_objects_first(); object; object = object->next)
        visit(&(cb_sighting){object->type->name, object, .bytes = object->bytes}, context);
    cb_heap_visit(visit_cell, &(visitor){visit, context});
}
