#include "translator/source/source.h"

#include "translator/name/names.h"

static void add_names(cb_source_names *names, cb_type *type)
{
    const char *name = cb_simple_name(type), *dollar = strrchr(name, '$');
    cb_map_put(&names->classes, dollar ? dollar + 1 : name, type);
    for (int i = 0; i < type->field_count; i++)
        if (type->fields[i]->value || type->fields[i]->api)
            cb_map_put(&names->constant_names, type->fields[i]->name, type);
}

static void add_to_source(cb_map *sources, cb_type *type)
{
    const char *package = cb_arena_copy(type->name, (size_t)(cb_simple_name(type) - type->name));
    const char *path = cb_arena_format("%s%s", package, type->file->source_name);
    cb_source *source = cb_map_get(sources, path);
    if (!source)
        cb_map_put(sources, path, source = CB_ARENA_NEW(cb_source, 1));
    source->package = package;
    CB_APPEND(source->classes, source->class_count, type);
}

void cb_read_sources(void)
{
    const cb_translation_request *request = cb_game.request;
    cb_source_names names = {0};
    cb_map sources = {0};
    for (int i = 0; i < cb_api_class_count && request->source_count > 0; i++)
        add_names(&names, cb_class_type(cb_api_classes[i].name));
    for (int i = 0; i < cb_game.class_count && request->source_count > 0; i++) {
        add_names(&names, cb_game.classes[i]);
        if (cb_game.classes[i]->file->source_name)
            add_to_source(&sources, cb_game.classes[i]);
    }
    for (int i = 0; i < request->source_count; i++) {
        const cb_file *file = &request->sources[i];
        cb_source *source = cb_map_get(&sources, file->name);
        if (!source)
            continue;
        source->tokens = cb_tokenize((const char *)file->bytes, file->size);
        cb_copy_comments(source);
        if (!request->is_plain)
            cb_restore_constants(source, &names);
        cb_scratch_free();
    }
}
