/* A class: its struct and prototypes in a header, and its functions and midp_class in a source. */
#include <string.h>

#include "translator/base/escape.h"
#include "translator/write/write.h"

/* True for a constructor that Class.newInstance may call. */
static bool is_made_by_name(const cb_method *method)
{
    return cb_game.finds_classes_by_name && method->parameter_count == 0 &&
           !(method->owner->flags & CB_ACC_ABSTRACT);
}

bool cb_is_merged_constructor(const cb_method *method)
{
    bool returns = false;
    for (int i = 0; cb_is_constructor(method) && i < method->body->block_count && !returns; i++)
        returns = method->body->blocks[i]->exit == CB_EXIT_RETURN;
    return returns && !method->is_chained && !is_made_by_name(method);
}

const char *cb_c_function_name(const cb_method *method)
{
    return cb_is_merged_constructor(method) ? method->c_new_name : method->c_name;
}

static bool has_new(const cb_method *method)
{
    return method->is_constructed || cb_is_merged_constructor(method);
}

static const char *new_signature(const cb_method *method)
{
    return cb_c_declaration(
        method->owner,
        cb_arena_format("%s(%s)", method->c_new_name, cb_c_parameters(method, NULL, false)), false);
}

static const char *signature(const cb_method *method, const char *name)
{
    const cb_type *receiver = cb_is_static(method) ? NULL : method->owner;
    return cb_c_declaration(
        method->result, cb_arena_format("%s(%s)", name, cb_c_parameters(method, receiver, false)),
        false);
}

static bool is_written(const cb_method *method)
{
    return method->body && !method->is_inlined;
}

static const char *first_value(const cb_field *field, cb_binding least)
{
    cb_expression *value = cb_constant_value(field->value);
    value->spelling = field->spelling;
    return cb_bound(cb_c_constant(value, field->type), least);
}

static void end_paragraph(cb_writer *out)
{
    if (out->text.length > 1 && out->text.bytes[out->text.length - 2] != '\n')
        cb_put(&out->text, "\n");
}

static void write_struct(cb_writer *out, cb_type *type)
{
    const cb_type *base = type->super;
    cb_write_line(out, "struct %s {", type->c_name);
    out->indent++;
    const size_t empty = out->text.length;
    if (!base->api || base->api->part != CB_API_NO_PART)
        cb_write_line(out, "%s %ssuper;", cb_use_class(out, base),
                      base->api && base->api->part == CB_API_POINTER ? "*" : "");
    for (int i = 0; i < type->field_count; i++) {
        const cb_field *field = type->fields[i];
        if (!(field->flags & CB_ACC_STATIC)) {
            cb_write_comment(out, field->comment);
            cb_write_line(out, "%s;", cb_c_declaration(field->type, field->c_name, false));
        }
    }
    if (out->text.length == empty)
        cb_write_line(out, "char nothing; /* C has no empty structs */");
    out->indent--;
    cb_write_line(out, "};\n");
}

static void write_slots(cb_writer *out, const cb_type *type)
{
    cb_write_line(out, "/* The methods that differ from class to class. */");
    cb_write_line(out, "typedef struct {");
    for (int i = 0; i < type->slot_count; i++) {
        const cb_call *slot = type->slots[i];
        cb_write_line(out, "    %s;",
                      signature(slot->method, cb_arena_format("(*%s)", slot->c_slot_name)));
    }
    cb_write_line(out, "} %s_methods;\n", type->c_name);
}

static void write_table_calls(cb_writer *out, cb_type *type)
{
    const cb_type *family = cb_family_of(type);
    for (int i = 0; i < family->slot_count; i++) {
        cb_call *slot = family->slots[i];
        if (slot->method->owner != type)
            continue;
        end_paragraph(out);
        cb_write_comment(out, slot->method->body ? NULL : slot->method->comment);
        cb_write_line(out, "static inline %s\n{", signature(slot->method, cb_call_name(slot)));
        cb_write_line(out, "    %s%s(%s, self)->%s(self%s);\n}",
                      slot->method->result->kind == CB_VOID ? "" : "return ",
                      cb_is_interface(type) ? "INTERFACE" : "METHODS", family->c_name,
                      slot->c_slot_name, cb_c_arguments(slot->method));
    }
}

static void declare_statics(cb_writer *out, const cb_type *type, bool constants)
{
    for (int i = 0; i < type->field_count; i++) {
        const cb_field *field = type->fields[i];
        if (!(field->flags & CB_ACC_STATIC) || cb_is_constant_field(field) != constants)
            continue;
        cb_write_comment(out, field->comment);
        if (constants)
            cb_write_line(out, "#define %s %s", field->c_name,
                          first_value(field, CB_BINDS_POSTFIX));
        else
            cb_write_line(out, "extern %s;", cb_c_declaration(field->type, field->c_name, false));
    }
    end_paragraph(out);
}

void cb_write_class_header(cb_writer *out, cb_type *type)
{
    declare_statics(out, type, true);
    if (!cb_is_interface(type))
        write_struct(out, type);
    if (type->slot_count > 0)
        write_slots(out, type);
    cb_write_line(out, "extern midp_class %s_class;", type->c_name);
    declare_statics(out, type, false);
    for (int i = 0; i < type->method_count; i++) {
        const cb_method *method = type->methods[i];
        if (cb_is_constructor(method) && has_new(method))
            cb_write_line(out, "%s;", new_signature(method));
        if (is_written(method) && !cb_is_merged_constructor(method))
            cb_write_line(out, "%s;", signature(method, method->c_name));
    }
    write_table_calls(out, type);
    end_paragraph(out);
}

static void write_prologue(cb_writer *out, const cb_method *method)
{
    const cb_statement *first = method->body->statements;
    if (method->checks_self)
        cb_write_line(out, "CHECK(self);");
    if (method->counts_depth)
        cb_write_line(out, "RECURSIVE;");
    if (cb_is_merged_constructor(method))
        cb_write_line(out, "%s *self = NEW(%s);", method->owner->c_name, method->owner->c_name);
    if (!(method->flags & CB_ACC_SYNCHRONIZED))
        return;
    /* The class is initialised before its monitor is taken. */
    while (first && first->kind == CB_ST_DECLARATION)
        first = first->next;
    if (cb_is_static(method) && first && first->kind == CB_ST_EXPRESSION &&
        first->value->form == CB_EX_INITIALIZE && first->value->subject == method->owner)
        cb_write_line(out, "INITIALIZE(%s);", method->owner->c_name);
    cb_write_line(out, "SYNCHRONIZED(%s);",
                  cb_is_static(method)
                      ? cb_arena_format("OBJECT(%s)", cb_c_class(out, method->owner))
                      : "self");
}

static void write_method(cb_writer *out, const cb_method *method)
{
    const bool is_merged = cb_is_merged_constructor(method);
    cb_write_comment(out, method->comment);
    cb_write_line(out, "%s\n{",
                  is_merged ? new_signature(method) : signature(method, method->c_name));
    out->method = method;
    out->indent++;
    write_prologue(out, method);
    cb_write_statements(out, method->body->statements);
    out->java_line = 0;
    if (is_merged && !cb_ends_abruptly(method->body->statements))
        cb_write_line(out, "return self;");
    out->indent--;
    cb_write_line(out, "}\n");
    if (is_merged || !cb_is_constructor(method) || !has_new(method))
        return;
    const char *name = method->owner->c_name;
    cb_write_line(out, "%s\n{", new_signature(method));
    cb_write_line(out, "    %s *self = NEW(%s);", name, name);
    cb_write_line(out, "    %s(self%s);", method->c_name, cb_c_arguments(method));
    cb_write_line(out, "    return self;\n}\n");
}

static void write_table(cb_writer *out, cb_type *type, const cb_type *holder, const char *name)
{
    cb_write_line(out, "static const %s_methods %s = {", cb_use_class(out, holder), name);
    bool is_empty = true;
    for (int i = 0; i < holder->slot_count; i++) {
        const cb_call *slot = holder->slots[i];
        if (!cb_is_a(type, slot->method->owner))
            continue;
        cb_method *target = cb_select_method(type, slot->method);
        const bool has_code = target && target->body;
        if (has_code)
            cb_use_class(out, target->owner);
        cb_write_line(out, "    .%s = METHOD(%s),", slot->c_slot_name,
                      has_code ? target->c_name : "java_abstract_method");
        is_empty = false;
    }
    cb_write_line(out, "%s};\n", is_empty ? "    0,\n" : "");
}

/* Returns the entries for `.interfaces`, having written the tables that they point to. */
static const char *write_interfaces(cb_writer *out, cb_type *type)
{
    cb_output list = {0};
    for (int i = 1; i < type->ancestor_count; i++) {
        const cb_type *each = type->ancestors[i];
        const bool has_table = each->slot_count > 0 && !(type->flags & CB_ACC_ABSTRACT);
        if (!cb_is_interface(each) || (!has_table && cb_is_a(type->super, each)))
            continue;
        const char *table =
            has_table ? cb_take_global(type, cb_arena_format("as_%s", each->c_name)) : NULL;
        if (table)
            write_table(out, type, each, table);
        cb_print(&list, "{%s, %s%s}, ", cb_c_class(out, each), table ? "&" : "",
                 table ? table : "NULL");
    }
    if (list.length > 0)
        cb_write_line(out, "static const midp_implementation %s_interfaces[] = {%s{NULL, NULL}};\n",
                      type->c_name, list.bytes);
    return list.bytes;
}

static void write_description(cb_writer *out, cb_type *type)
{
    static const char *const object_members[] = {"equals", "hash_code", "to_string"};
    const char *name = type->c_name;
    const bool is_concrete = !(type->flags & CB_ACC_ABSTRACT),
               has_table = is_concrete && cb_family_of(type)->slot_count > 0;
    if (has_table)
        write_table(out, type, cb_family_of(type), cb_arena_format("%s_table", name));
    const bool has_interfaces = write_interfaces(out, type);
    char *java_name = cb_arena_format("%s", type->name);
    for (char *slash; (slash = strchr(java_name, '/'));)
        *slash = '.';
    cb_write_line(out, "midp_class %s_class = {", name);
    out->indent++;
    cb_write_line(out, ".name = %s,", cb_c_string(java_name));
    if (type->super != cb_game.object)
        cb_write_line(out, ".base = %s,", cb_c_class(out, type->super));
    if (is_concrete)
        cb_write_line(out, ".size = sizeof(%s),", name);
    if (cb_is_interface(type))
        cb_write_line(out, ".is_interface = true,");
    if (has_interfaces)
        cb_write_line(out, ".interfaces = %s_interfaces,", name);
    if (has_table)
        cb_write_line(out, ".methods = &%s_table,", name);
    if (type->initializer)
        cb_write_line(out, ".initialize = %s,", type->initializer->c_name);
    for (int i = 0; i < type->method_count; i++) {
        const cb_method *method = type->methods[i];
        const int index = method->flags & CB_ACC_PRIVATE || cb_is_interface(type)
                              ? -1
                              : cb_object_method_index(method);
        if (cb_is_constructor(method) ? is_made_by_name(method) : index >= 0 && method->body)
            cb_write_line(out, ".%s = METHOD(%s),", index < 0 ? "construct" : object_members[index],
                          method->c_name);
    }
    out->indent--;
    cb_write_line(out, "};");
}

void cb_write_class_source(cb_writer *out, cb_type *type)
{
    for (int i = 0; i < type->lender_count; i++)
        cb_use_class(out, type->lenders[i]);
    for (int i = 0; i < type->field_count; i++) {
        const cb_field *field = type->fields[i];
        if (field->flags & CB_ACC_STATIC && !cb_is_constant_field(field))
            cb_write_line(out, "%s%s%s;", cb_c_declaration(field->type, field->c_name, false),
                          field->value ? " = " : "",
                          field->value ? first_value(field, CB_BINDS_ASSIGNMENT) : "");
    }
    end_paragraph(out);
    const cb_api_class *base = type->super->api;
    if (base && base->callbacks_type && (!base->attach_pattern || cb_has_callbacks(type)))
        cb_write_callbacks(
            out, type,
            cb_arena_format("static const %s %s_callbacks", base->callbacks_type, type->c_name));
    for (int i = 0; i < type->method_count; i++)
        if (is_written(type->methods[i]))
            write_method(out, type->methods[i]);
    write_description(out, type);
}
