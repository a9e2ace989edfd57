/* Reads the game's classes, and joins them to each other and to the library's. */
#include <string.h>

#include "base/utf8.h"
#include "translator/base/escape.h"
#include "translator/link/types.h"

enum { NEWEST_VERSION = 52 };

cb_program cb_game;

static void link_class(cb_type *type, int depth);

static void add_ancestor(cb_type *type, cb_type *ancestor)
{
    for (int i = 0; i < type->ancestor_count; i++)
        if (type->ancestors[i] == ancestor)
            return;
    if (type->ancestor_count > CB_MAX_ANCESTORS) /* the first is the type itself */
        cb_reject("%s extends or implements more than the limit of %d types", cb_type_title(type),
                  CB_MAX_ANCESTORS);
    CB_APPEND(type->ancestors, type->ancestor_count, ancestor);
}

/* A class cannot be loaded without what it extends, so then it is missing too. */
static cb_type *inherit(cb_type *type, const char *name, bool is_interface, int depth)
{
    cb_type *parent = cb_class_type(name);
    link_class(parent, depth + 1);
    if (parent->origin == CB_MISSING) {
        cb_note_missing(
            cb_arena_format("%s, and so %s", cb_type_title(parent), cb_type_title(type)));
        type->origin = CB_MISSING;
    } else if ((type->file && parent->flags & CB_ACC_FINAL) ||
               cb_is_interface(parent) != is_interface ||
               (cb_is_interface(type) && !is_interface && parent != cb_game.object)) {
        cb_reject("%s cannot %s %s", cb_type_title(type), is_interface ? "implement" : "extend",
                  cb_type_title(parent));
    }
    for (int i = 0; i < parent->ancestor_count; i++)
        add_ancestor(type, parent->ancestors[i]);
    return parent;
}

static void link_class(cb_type *type, int depth)
{
    if (type->is_linking || depth > CB_MAX_ANCESTORS)
        cb_reject("%s extends itself, or more than the limit of %d types", cb_type_title(type),
                  CB_MAX_ANCESTORS);
    if (type->origin == CB_MISSING || type->ancestors)
        return;
    type->is_linking = true;
    type->ancestors = CB_ARENA_NEW(cb_type *, type->ancestor_count = 1);
    type->ancestors[0] = type;
    for (int i = 0; type->api && type->api->interfaces[i]; i++)
        inherit(type, type->api->interfaces[i], true, depth);
    for (int i = 0; type->file && i < type->file->interface_count; i++)
        inherit(type, type->file->interfaces[i], true, depth);
    assert(type->file || type->api);
    const char *super_name = type->file ? type->file->super_name : type->api->super_name;
    if (type != cb_game.object)
        type->super = inherit(type, super_name ? super_name : cb_game.object->name, false, depth);
    type->is_linking = false;
    if (type->origin != CB_IN_GAME)
        return;
    type->index = cb_game.class_count;
    CB_APPEND(cb_game.classes, cb_game.class_count, type);
    for (int i = 0; i < type->ancestor_count; i++)
        CB_APPEND(type->ancestors[i]->descendants, type->ancestors[i]->descendant_count, type);
}

static void declare_library(void)
{
    for (int i = 0; i < cb_api_class_count; i++) {
        cb_type *type = cb_class_type(cb_api_classes[i].name);
        type->origin = CB_IN_LIBRARY;
        type->api = &cb_api_classes[i];
        type->flags = type->api->flags;
        type->c_name = type->api->c_class;
    }
    for (int i = 0; i < cb_api_class_count; i++) {
        cb_type *type = cb_class_type(cb_api_classes[i].name);
        link_class(type, 0);
        for (int j = 0; j < type->api->member_count; j++) {
            const cb_api_member *api = &type->api->members[j];
            if (*api->descriptor == '(')
                cb_add_method(type, api->name, api->descriptor, api->flags)->api = api;
            else
                cb_add_field(type, api->name, api->descriptor, api->flags)->api = api;
        }
    }
}

static bool is_class_file(const cb_file *file)
{
    const size_t length = strlen(file->name), suffix = strlen(".class");
    return length > suffix && strcmp(file->name + length - suffix, ".class") == 0 &&
           file->size > 0 && cb_looks_like_class(file->bytes, file->size);
}

static size_t bytecode_size(const cb_class_file *file)
{
    size_t size = 0;
    for (int i = 0; i < file->method_count; i++)
        size += (size_t)file->methods[i].code_size;
    return size;
}

static bool is_at_own_path(const cb_class_file *file, const cb_file *entry)
{
    return strcmp(entry->name, cb_arena_format("%s.class", file->name)) == 0;
}

/*
 * Returns the class, or NULL if the file adds none. As on a phone, the library's class wins over a
 * game's own copy of it, and the file that is named after a class wins over a copy elsewhere.
 */
static cb_type *declare_class(const cb_file *entry)
{
    cb_class_file *file = CB_ARENA_NEW(cb_class_file, 1);
    cb_problem problem;
    if (!cb_class_file_read(file, cb_printable(entry->name), entry->bytes, entry->size, &problem))
        cb_reject("%s", problem.text);
    if (file->flags & CB_ACC_MODULE)
        return NULL;
    if (file->version > NEWEST_VERSION)
        cb_reject("%s: class version %d is past the limit of %d; compile it with --release 8",
                  cb_printable(entry->name), file->version, NEWEST_VERSION);
    cb_type *type = cb_class_type(file->name);
    const bool is_new = type->origin == CB_MISSING && *file->name != '[';
    if (!is_new && !(type->file && is_at_own_path(file, entry)))
        return NULL;
    type->origin = CB_IN_GAME;
    type->file = file;
    type->flags = file->flags | (file->flags & CB_ACC_INTERFACE ? CB_ACC_ABSTRACT : 0);
    return is_new ? type : NULL;
}

static void read_classes(void)
{
    cb_type **declared = NULL;
    int count = 0;
    for (int i = 0; i < cb_game.request->file_count; i++) {
        const cb_file *entry = &cb_game.request->files[i];
        if (!is_class_file(entry)) {
            CB_APPEND(cb_game.resources, cb_game.resource_count, entry);
            continue;
        }
        cb_type *type = declare_class(entry);
        if (type)
            CB_APPEND(declared, count, type);
        if (count > CB_MAX_CLASSES)
            cb_reject("more than the limit of %d classes", CB_MAX_CLASSES);
    }
    size_t size = 0;
    for (int i = 0; i < count; i++)
        size += bytecode_size(declared[i]->file);
    if (size > (size_t)CB_MAX_BYTECODE_KIB * 1024)
        cb_reject("more than the limit of %d KiB of bytecode", CB_MAX_BYTECODE_KIB);
    for (int i = 0; i < count; i++)
        link_class(declared[i], 0);
}

static _Noreturn void reject_member(const cb_type *type, const cb_member *member, const char *why)
{
    cb_reject("%s.%s %s: %s", cb_type_title(type), cb_printable(member->name),
              cb_printable(member->descriptor), why);
}

static bool fits(const cb_constant *value, const cb_type *type)
{
    return value->tag == (cb_is_int(type)           ? CB_TAG_INTEGER
                          : type->kind == CB_LONG   ? CB_TAG_LONG
                          : type->kind == CB_FLOAT  ? CB_TAG_FLOAT
                          : type->kind == CB_DOUBLE ? CB_TAG_DOUBLE
                          : type == cb_game.string  ? CB_TAG_STRING
                                                    : -1);
}

static void add_field(cb_type *type, const cb_member *source)
{
    cb_field *field = cb_add_field(type, source->name, source->descriptor, source->flags);
    if (!field || (cb_is_interface(type) && !(field->flags & CB_ACC_STATIC)))
        reject_member(type, source, "the field is malformed, or is there twice");
    field->index = cb_game.field_count++;
    if (field->flags & CB_ACC_STATIC && source->value && fits(source->value, field->type))
        field->value = source->value;
}

static void add_method(cb_type *type, const cb_member *source)
{
    const bool is_initializer = strcmp(source->name, "<clinit>") == 0;
    cb_method *method = cb_add_method(type, source->name, source->descriptor,
                                      is_initializer ? CB_ACC_STATIC : source->flags);
    if (!method)
        reject_member(type, source, "the method is malformed, or is there twice");
    if (method->flags & CB_ACC_NATIVE)
        reject_member(type, source, "native methods are unsupported");
    if (*method->name == '<' &&
        (method->result->kind != CB_VOID || !source->code ||
         (is_initializer ? method->parameter_count > 0
                         : strcmp(method->name, "<init>") != 0 || cb_is_static(method) ||
                               cb_is_interface(type))))
        reject_member(type, source, "it is neither a constructor nor a static initialiser");
    if (!source->code != !!(method->flags & CB_ACC_ABSTRACT) ||
        (!source->code && method->flags & (CB_ACC_STATIC | CB_ACC_PRIVATE)))
        reject_member(type, source, "it must be abstract or have code, and not both");
    method->file = type->file;
    method->source = source;
    if (is_initializer)
        type->initializer = method;
    method->index = cb_game.method_count;
    if (source->code)
        CB_APPEND(cb_game.methods, cb_game.method_count, method);
}

static cb_method *midlet_constructor(cb_type *type)
{
    return cb_is_game_class(type) && cb_is_a(type, cb_game.midlet) &&
                   !(type->flags & CB_ACC_ABSTRACT)
               ? cb_find_method(type, "<init>()V")
               : NULL;
}

static void add_midlet(const char *name, cb_type *type)
{
    const cb_midlet_class midlet = {name, type, midlet_constructor(type)};
    if (midlet.constructor) {
        midlet.constructor->is_constructed = true;
        CB_APPEND(cb_game.midlets, cb_game.midlet_count, midlet);
    }
}

/* Descriptors often name a class that is not there, so then the classes themselves are asked. */
static void find_midlets(void)
{
    for (int i = 0; i < cb_game.request->midlet_count; i++) {
        const cb_midlet_entry *entry = &cb_game.request->midlets[i];
        add_midlet(entry->name, cb_class_type(cb_with_slashes(entry->class_name)));
    }
    const bool is_named = cb_game.midlet_count > 0;
    for (int i = 0; i < cb_game.class_count && !is_named; i++)
        add_midlet(cb_type_title(cb_game.classes[i]), cb_game.classes[i]);
    if (cb_game.midlet_count > 0)
        return;
    if (cb_game.missing_count > 0)
        cb_reject("it has no MIDlet that can start. Missing: %s", cb_game.missing[0]);
    cb_reject("it has no MIDlet: no class extends javax.microedition.midlet.MIDlet and has a "
              "constructor with no parameters");
}

void cb_link(const cb_translation_request *request)
{
    cb_game = (cb_program){.request = request};
    for (cb_kind kind = CB_VOID; kind < CB_CLASS; kind++)
        cb_primitive(kind)->kind = kind;
    cb_game.object = cb_class_type("java/lang/Object");
    cb_game.string = cb_class_type("java/lang/String");
    cb_game.class = cb_class_type("java/lang/Class");
    cb_game.throwable = cb_class_type("java/lang/Throwable");
    cb_game.midlet = cb_class_type("javax/microedition/midlet/MIDlet");
    declare_library();
    read_classes();
    for (int i = 0; i < cb_game.class_count; i++) {
        cb_type *type = cb_game.classes[i];
        for (int j = 0; j < type->file->field_count; j++)
            add_field(type, &type->file->fields[j]);
        for (int j = 0; j < type->file->method_count; j++)
            add_method(type, &type->file->methods[j]);
    }
    find_midlets();
}
