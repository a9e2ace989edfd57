/* What makes the project a midlet: midlet.c, and the Java names that its reports use. */
#include "translator/base/escape.h"
#include "translator/write/write.h"

static const char *life_cycle_call(cb_writer *out, const char *key)
{
    cb_type *type = cb_game.midlet_count == 1 ? cb_game.midlets[0].type : cb_game.midlet;
    return cb_use_call(out, cb_virtual_call(type, cb_find_method(cb_game.midlet, key)));
}

static void write_creation(cb_writer *out, const cb_midlet_class *midlet)
{
    cb_use_class(out, midlet->type);
    cb_write_line(out, "self->midlet = %s();", midlet->constructor->c_new_name);
}

/* As a phone does, a suite lets the player choose. */
static void write_menu(cb_writer *out)
{
    cb_write_line(
        out, "static void choose(void *context, midp_command *command, midp_displayable *menu)\n{");
    cb_write_line(out, "    suite *self = context;");
    cb_write_line(out, "    midp_displayable_set_command_listener(menu, NULL, NULL);");
    cb_write_line(out, "    switch (midp_list_get_selected_index(midp_as_list(menu))) {");
    for (int i = 0; i < cb_game.midlet_count; i++) {
        cb_write_line(out, "    case %d:", i);
        out->indent += 2;
        write_creation(out, &cb_game.midlets[i]);
        cb_write_line(out, "break;");
        out->indent -= 2;
    }
    cb_write_line(out, "    }\n    %s(self->midlet);\n}\n", life_cycle_call(out, "startApp()V"));
    cb_write_line(out, "static void show_menu(suite *self)\n{");
    cb_write_line(out, "    midp_list *menu = midp_list_new(%s, MIDP_CHOICE_IMPLICIT);",
                  cb_c_string(cb_game.request->title));
    for (int i = 0; i < cb_game.midlet_count; i++)
        cb_write_line(out, "    midp_list_append(menu, %s, NULL);",
                      cb_c_string(cb_game.midlets[i].name));
    cb_write_line(out, "    midp_displayable_set_command_listener(menu, choose, self);");
    cb_write_line(out, "    midp_display_set_current(menu);\n}\n");
}

static void write_construct(cb_writer *out)
{
    cb_write_line(out, "static midp_status construct(void *context)\n{");
    out->indent++;
    cb_write_line(out, "suite *self = context;");
    for (int i = 0, count = 0; i < cb_game.class_count; i++) {
        if (!cb_game.classes[i]->is_initialized_early)
            continue;
        if (count++ == 0)
            cb_write_comment(
                out,
                "These only fill their own tables, so they need not wait for their first use.");
        cb_write_line(out, "INITIALIZE(%s);", cb_use_class(out, cb_game.classes[i]));
    }
    if (cb_game.midlet_count == 1)
        write_creation(out, &cb_game.midlets[0]);
    else
        cb_write_line(out, "show_menu(self);");
    cb_write_line(out, "return MIDP_OK;");
    out->indent--;
    cb_write_line(out, "}\n");
}

static void write_callback(cb_writer *out, const char *signature, const char *key,
                           const char *arguments, bool has_status)
{
    cb_write_line(out, "static %s %s\n{\n    suite *self = context;",
                  has_status ? "midp_status" : "void", signature);
    if (cb_game.midlet_count > 1)
        cb_put(&out->text, "    if (self->midlet)\n    ");
    cb_write_line(out, "    %s(self->midlet%s);", life_cycle_call(out, key), arguments);
    cb_write_line(out, "%s}\n", has_status ? "    return MIDP_OK;\n" : "");
}

void cb_write_midlet(cb_writer *out)
{
    cb_write_line(out, "typedef struct {\n    void *midlet;\n} suite;\n");
    if (cb_game.midlet_count > 1)
        write_menu(out);
    write_construct(out);
    write_callback(out, "start_app(void *context)", "startApp()V", "", true);
    write_callback(out, "pause_app(void *context)", "pauseApp()V", "", false);
    write_callback(out, "destroy_app(void *context, bool unconditional)", "destroyApp(Z)V",
                   ", unconditional", true);
    if (cb_game.finds_classes_by_name) {
        cb_output list = {0};
        for (int i = 0; i < cb_game.class_count; i++)
            cb_print(&list, "%s, ", cb_c_class(out, cb_game.classes[i]));
        cb_write_comment(out, "What Class.forName can find.");
        cb_write_line(out, "static midp_class *const classes[] = {%sNULL};\n", list.bytes);
    }
    cb_write_line(out, "extern const midp_method java_names[];\n");
    cb_write_line(out,
                  "MIDP_MIDLET(suite, .construct = construct, .start_app = start_app, .pause_app = "
                  "pause_app, "
                  ".destroy_app = destroy_app, .java_rules = true, %s.methods = java_names);",
                  cb_game.finds_classes_by_name ? ".classes = classes, " : "");
}

void cb_write_java_names(cb_writer *out)
{
    cb_output list = {0};
    for (int i = 0; i < cb_game.method_count; i++) {
        const cb_method *method = cb_game.methods[i];
        if (method->is_inlined)
            continue;
        cb_use_class(out, method->owner);
        cb_print(&list, "WAS(%s, %s), ", cb_c_function_name(method),
                 cb_c_string(cb_method_title(method)));
    }
    cb_write_line(out,
                  "#undef WAS\n#define WAS(function, name) {METHOD(function), #function, name}\n");
    cb_write_line(out, "const midp_method java_names[] = {%s{NULL, NULL, NULL}};", list.bytes);
}
