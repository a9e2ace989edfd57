#include <string.h>

#include "desktop/port/api_table.h"
#include "desktop/port/escape.h"
#include "desktop/port/signatures.h"
#include "desktop/port/survey.h"
#include "desktop/port/wiring.h"
#include "desktop/port/writers.h"

enum { COLUMNS = 100 };

static bool is_constant(const cb_member *field)
{
    return field->value && cb_is_static(field) && (field->flags & CB_ACC_FINAL);
}

/* Those that Java allows as a `case`, so C must too. */
static bool is_enumerator(const cb_member *field)
{
    return is_constant(field) && strchr("BCISZ", field->type.kind);
}

/* Ends a field's line, with its Java where the C does not make that plain. */
static void end_field(cb_port_text *out, const cb_game *game, const cb_member *field,
                      const char *name)
{
    const char *java_name = cb_java_name(field->name);
    const size_t length = strlen(name), java_length = strlen(java_name);
    const bool is_renamed =
        length < java_length || strcmp(name + length - java_length, java_name) != 0;
    if (is_renamed || field->type.dimensions > 0 ||
        strncmp(cb_c_declaration(game, &field->type, ""), "void", 4) == 0)
        cb_print(out, " /* %s %s */", cb_java_type_name(&field->type), java_name);
    cb_print(out, "\n");
}

static void write_constants(cb_port_text *header, const cb_game *game, const cb_java_class *class)
{
    cb_port_text enumerators = {0}, others = {0};
    for (int i = 0; i < class->java.field_count; i++) {
        const cb_member *field = &class->java.fields[i];
        const char *name = class->field_names[i];
        if (!is_constant(field))
            continue;
        if (is_enumerator(field))
            cb_print(&enumerators, "    %s = %s,", name, cb_c_value(field));
        else if (field->type.kind == 'L')
            cb_print(&others, "static const char %s[] = %s;", name, cb_c_value(field));
        else
            cb_print(&others, "static const %s = %s;", cb_c_declaration(game, &field->type, name),
                     cb_c_value(field));
        end_field(is_enumerator(field) ? &enumerators : &others, game, field, name);
    }
    if (enumerators.length)
        cb_print(header, "\nenum {\n%s};\n", enumerators.bytes);
    if (others.length)
        cb_print(header, "\n%s", others.bytes);
}

static void write_struct(cb_port_text *header, const cb_game *game, const cb_java_class *class)
{
    const char *base = cb_platform_half(class);
    cb_print(header, "\nstruct %s {\n", class->name);
    if (class->super)
        cb_print(header, "    %s super;\n", class->super->name);
    else
        cb_print(header, "    ClassId class_id;\n");
    if (base && !class->super)
        cb_print(header, "    %ssuper; /* for the methods of %s */\n", cb_api_find_class(base)->c,
                 cb_base_name(base));
    for (int i = 0; i < class->java.field_count; i++) {
        const cb_member *field = &class->java.fields[i];
        if (cb_is_static(field))
            continue;
        cb_print(header, "    %s;", cb_c_declaration(game, &field->type, class->field_names[i]));
        end_field(header, game, field, class->field_names[i]);
    }
    cb_print(header, "};\n");
}

static void write_statics(cb_port_text *source, cb_port_text *header, const cb_game *game,
                          const cb_java_class *class)
{
    const char *gap = "\n";
    for (int i = 0; i < class->java.field_count; i++) {
        const cb_member *field = &class->java.fields[i];
        if (!cb_is_static(field) || is_constant(field))
            continue;
        const char *declaration = cb_c_declaration(game, &field->type, class->field_names[i]);
        cb_print(header, "%sextern %s;", gap, declaration);
        end_field(header, game, field, class->field_names[i]);
        cb_print(source, "%s%s%s%s;\n", gap, declaration, field->value ? " = " : "",
                 field->value ? cb_c_value(field) : "");
        gap = "";
    }
}

static const char *self_of(const cb_method *method)
{
    return cb_is_static(method->java) ? NULL : "self";
}

/* Breaks a long list of parameters into lines. */
static const char *wrapped(const char *head)
{
    cb_port_text out = {0};
    const int indent = (int)strcspn(head, "(") + 1;
    for (int column = 0; *head; head += strspn(head, " ")) {
        const int length = (int)strcspn(head, ",") + (strchr(head, ',') != NULL);
        if (column > 0 && column + length + 2 > COLUMNS) {
            column = indent < COLUMNS / 2 ? indent : 4;
            cb_print(&out, "\n%*s", column, "");
        } else if (column > 0) {
            cb_print(&out, " ");
            column++;
        }
        cb_print(&out, "%.*s", length, head);
        column += length;
        head += length;
    }
    return out.bytes;
}

/* Declares a function in the header, and opens its definition. */
static void open_function(cb_port_text *source, cb_port_text *header, const char *comment,
                          const char *head)
{
    head = wrapped(head);
    cb_print(header, "%s;\n", head);
    cb_print(source, "\n/* %s */\n%s\n{\n", comment, head);
}

static const char *head_of(const cb_game *game, const cb_method *method, const char *name)
{
    return cb_arena_format("%s(%s)", cb_c_declaration(game, &method->java->type, name),
                           cb_c_parameters(game, method, self_of(method)));
}

/* The function or macro of ours that a cell of the table starts with, or NULL. */
static const char *function_of(const cb_use *use)
{
    const size_t length = strcspn(use->c, " (.");
    const bool is_ours = !strncmp(use->c, "midp_", 5) || !strncmp(use->c, "MIDP_", 5);
    return is_ours && use->c[length] != '.' ? cb_arena_copy(use->c, length) : NULL;
}

static void write_marker(cb_port_text *out, const cb_method *method)
{
    cb_port_text hints = {0};
    cb_map shown = {0};
    size_t line_start = 0;
    for (int i = 0; i < method->use_count; i++) {
        const char *name =
            method->uses[i] == method->super_call ? NULL : function_of(method->uses[i]);
        if (!name || cb_map_get(&shown, name))
            continue;
        cb_map_put(&shown, name, &hints);
        if (!hints.length || hints.length - line_start + strlen(name) + 2 > COLUMNS) {
            const char *label = hints.length ? "      " : "Calls:";
            line_start = hints.length;
            cb_print(&hints, "\n     * %s", label);
        }
        cb_print(&hints, " %s", name);
    }
    if (method->traps)
        cb_print(&hints, "\n     * Traps: %s", cb_list_traps(method, ""));
    cb_print(out, "    /* " CB_MARKER "%s%s*/\n", cb_text_string(&hints),
             hints.length ? "\n     " : " ");
}

static bool starts_a_midlet(const cb_game *game, const cb_method *method)
{
    for (int i = 0; i < game->midlet_count; i++)
        if (cb_class_resolve(game->midlets[i], "startApp()V") == method)
            return true;
    return false;
}

static void write_body(cb_port_text *out, const cb_game *game, const cb_method *method)
{
    if (cb_is_constructor(method))
        cb_write_chained_call(out, game, method);
    write_marker(out, method);
    cb_write_unused(out, cb_c_arguments(method, self_of(method)));
    if (game->first_canvas && method == cb_class_resolve(game->first_canvas, CB_PAINT))
        cb_print(out, "    placeholder_paint(%s);\n", method->parameter_names[0]);
    if (strcmp(method->key, "startApp()V") == 0 && starts_a_midlet(game, method))
        cb_print(out, "    placeholder_start(self);\n");
    if (method->java->type.kind != 'V')
        cb_print(out, "    return %s;\n", cb_c_zero(game, &method->java->type));
    cb_print(out, "}\n");
}

static void write_virtual_call(cb_port_text *out, const cb_game *game, const cb_method *method)
{
    const cb_java_type *type = &method->java->type;
    const cb_dispatch dispatch = {.classes = method->owner->descendants,
                                  .class_count = method->owner->descendant_count,
                                  .key = method->key,
                                  .arguments = cb_c_arguments(method, NULL),
                                  .prefix = type->kind != 'V' ? "result = " : NULL,
                                  .needs_cast = !(method->owner->java.flags & CB_ACC_INTERFACE)};
    if (dispatch.prefix)
        cb_print(out, "    %s = %s;\n", cb_c_declaration(game, type, "result"),
                 cb_c_zero(game, type));
    if (!self_of(method) || !cb_write_dispatch(out, &dispatch))
        cb_write_unused(out, cb_c_arguments(method, self_of(method)));
    cb_print(out, "%s}\n", dispatch.prefix ? "    return result;\n" : "");
}

static void write_new(cb_port_text *source, cb_port_text *header, const cb_game *game,
                      const cb_method *method)
{
    const cb_java_class *class = method->owner;
    const char *root = cb_path_to_platform_half(class);
    open_function(source, header, cb_arena_format("new %s", cb_java_signature(method)),
                  cb_arena_format("%s *%s(%s)", class->name, method->new_name,
                                  cb_c_parameters(game, method, NULL)));
    cb_print(source,
             "    %s *self = MIDP_NEW_ARRAY(%s, 1);\n"
             "    self->%.*sclass_id = %s;\n"
             "    %s(%s);\n"
             "    return self;\n}\n",
             class->name, class->name, (int)(strlen(root) - strlen("super")), root, class->id_name,
             method->name, cb_c_arguments(method, "self"));
}

static void write_method(cb_port_text *source, cb_port_text *header, const cb_game *game,
                         const cb_method *method)
{
    const char *java = cb_java_signature(method);
    if (method->new_name)
        write_new(source, header, game, method);
    if (method->is_overridden) {
        open_function(source, header, cb_arena_format("A call of %s, by the object's class", java),
                      head_of(game, method, method->name));
        write_virtual_call(source, game, method);
    }
    if (method->body_name) {
        open_function(source, header, java, head_of(game, method, method->body_name));
        write_body(source, game, method);
    }
}

static void write_instanceof(cb_port_text *source, cb_port_text *header, const cb_java_class *class)
{
    open_function(source, header,
                  cb_arena_format("instanceof %s, for the game's own objects", class->name),
                  cb_arena_format("bool %s(const void *self)", class->instanceof_name));
    cb_print(source, "    switch (class_of(self)) {\n");
    for (int i = 0; i < class->descendant_count; i++)
        cb_print(source, "    case %s:\n", class->descendants[i]->id_name);
    cb_print(source, "        return true;\n    default:\n        return false;\n    }\n}\n");
}

void cb_write_class(cb_port_text *source, cb_port_text *header, const cb_game *game,
                    const cb_java_class *class)
{
    cb_port_text definitions = {0}, prototypes = {0}, callbacks = {0};
    cb_print(header, "/* %s */\n#pragma once\n\n#include \"%s.h\"\n", cb_java_declaration(class),
             class->super ? class->super->name : "types");
    write_constants(header, game, class);
    if (!(class->java.flags & CB_ACC_INTERFACE))
        write_struct(header, game, class);
    write_statics(&definitions, header, game, class);
    cb_write_callbacks(&definitions, &callbacks, class);
    for (int i = 0; i < class->java.method_count; i++)
        write_method(&definitions, &prototypes, game, &class->methods[i]);
    if (class->instanceof_name)
        write_instanceof(&definitions, &prototypes, class);
    cb_print(header, "%s%s%s", prototypes.length ? "\n" : "", cb_text_string(&prototypes),
             cb_text_string(&callbacks));
    if (definitions.length)
        cb_print(source, "/* %s */\n#include \"classes.h\"\n%s", cb_java_declaration(class),
                 definitions.bytes);
}
