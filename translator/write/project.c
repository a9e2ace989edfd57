/* Puts the parts together as files, each with the headers that it turned out to need. */
#include <string.h>

#include "translator/base/escape.h"
#include "translator/write/write.h"

static void add_file(cb_translation *to, const char *name, const char *text)
{
    const cb_file file = {name, (const uint8_t *)text, strlen(text)};
    CB_APPEND(to->files, to->file_count, file);
}

static cb_writer new_writer(void)
{
    return (cb_writer){.uses = CB_SCRATCH(bool, cb_game.class_count)};
}

/* `own` is the header that comes first. */
static void add_c_file(cb_translation *to, const char *name, const char *comment, const char *own,
                       const cb_writer *body)
{
    const bool is_header = name[strlen(name) - 1] == 'h';
    const char *guard = cb_arena_format("JAVA_%.*s_H", (int)strlen(name) - 2, name);
    cb_writer file = {0};
    cb_write_comment(&file, comment);
    if (is_header)
        cb_write_line(&file, "#ifndef %s\n#define %s\n", guard, guard);
    cb_write_line(&file, "#include \"%s.h\"", own);
    for (int i = 0; i < cb_game.class_count; i++)
        if (body->uses[i] && strcmp(cb_game.classes[i]->c_name, own) != 0)
            cb_write_line(&file, "#include \"%s.h\"", cb_game.classes[i]->c_name);
    if (body->uses_dispatch && strcmp(own, "dispatch") != 0)
        cb_write_line(&file, "#include \"dispatch.h\"");
    size_t length = body->text.length;
    while (length > 0 && body->text.bytes[length - 1] == '\n')
        length--;
    cb_print(&file.text, "\n%.*s\n%s", (int)length, cb_text_string(&body->text),
             is_header ? "\n#endif\n" : "");
    add_file(to, name, file.text.bytes);
}

static void add_class(cb_translation *to, cb_type *type)
{
    cb_writer header = new_writer(), source = new_writer();
    cb_write_class_header(&header, type);
    cb_write_class_source(&source, type);
    add_c_file(to, cb_arena_format("%s.h", type->c_name), type->comment, "classes", &header);
    add_c_file(to, cb_arena_format("%s.c", type->c_name), NULL, type->c_name, &source);
    cb_scratch_free();
}

static void add_classes_header(cb_translation *to)
{
    cb_writer out = new_writer();
    if (cb_game.request->is_plain)
        cb_put(&out.text, "/* The literal form keeps every variable that the bytecode has. */\n"
                          "#if defined(__GNUC__)\n"
                          "#pragma GCC diagnostic ignored \"-Wunused-but-set-variable\"\n"
                          "#endif\n\n");
    for (int i = 0; i < cb_game.class_count; i++) {
        const cb_type *type = cb_game.classes[i];
        if (cb_is_interface(type))
            cb_write_line(&out, "typedef void %s; /* an interface */", type->c_name);
        else
            cb_write_line(&out, "typedef struct %s %s;", type->c_name, type->c_name);
    }
    add_c_file(to, "classes.h", "The name of each class, so that any header can mention any.",
               "java", &out);
}

void cb_write_project(cb_translation *to)
{
    for (int i = 0; i < cb_game.class_count; i++)
        add_class(to, cb_game.classes[i]);
    cb_writer midlet = new_writer(), names = new_writer(), source = new_writer(),
              header = new_writer(), guide = new_writer();
    cb_write_midlet(&midlet);
    add_c_file(to, "midlet.c", "Starts, pauses and ends the game when candybar says so.", "classes",
               &midlet);
    cb_write_java_names(&names);
    add_c_file(to, "java_names.c", "What each function was in Java, for the reports of exceptions.",
               "classes", &names);
    cb_write_dispatch(&source, &header);
    if (header.text.length > 0) {
        add_c_file(to, "dispatch.h", "Calls of the library's methods that the game overrides.",
                   "classes", &header);
        add_c_file(to, "dispatch.c", NULL, "dispatch", &source);
    }
    add_classes_header(to);
    add_file(to, "java.h", cb_java_header);
    cb_write_guide(&guide);
    add_file(to, "PORTING.md", guide.text.bytes);
    add_file(to, "names.map", cb_mapping_text());
    for (int i = 0; i < cb_game.resource_count; i++) {
        cb_file file = *cb_game.resources[i];
        file.name = cb_arena_format("res/%s", file.name);
        CB_APPEND(to->files, to->file_count, file);
    }
}
