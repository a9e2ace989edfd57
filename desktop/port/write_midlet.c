
#include "desktop/port/escape.h"
#include "desktop/port/signatures.h"
#include "desktop/port/wiring.h"
#include "desktop/port/writers.h"

void cb_write_types(cb_port_text *out, const cb_game *game)
{
    cb_print(out, "/* The game's classes, by name. */\n#pragma once\n\n#include <midp/midp.h>\n\n");
    for (int i = 0; i < game->class_count; i++) {
        const cb_java_class *class = game->classes[i];
        if (class->java.flags & CB_ACC_INTERFACE)
            cb_print(out, "typedef void %s; /* an interface takes any object */\n", class->name);
        else
            cb_print(out, "typedef struct %s %s;\n", class->name, class->name);
    }
    cb_print(out, "\n/* Every object of the game starts with one of these. */\ntypedef enum {\n");
    for (int i = 0; i < game->class_count; i++)
        cb_print(out, "    %s%s,\n", game->classes[i]->id_name, i ? "" : " = 1");
    cb_print(out, "} ClassId;\n\n"
                  "static inline ClassId class_of(const void *object)\n{\n"
                  "    return object ? *(const ClassId *)object : (ClassId)0;\n}\n");
}

void cb_write_classes(cb_port_text *out, const cb_game *game)
{
    cb_print(out, "/* As in Java, every class sees all the others. */\n#pragma once\n\n");
    for (int i = 0; i < game->class_count; i++)
        cb_print(out, "#include \"%s.h\"\n", game->classes[i]->name);
    cb_print(out, "\n/* From placeholder.c. Delete both once startApp and paint are ported. */\n"
                  "void placeholder_start(void *midlet);\n"
                  "void placeholder_paint(midp_graphics *g);\n");
}

/* Zeros for a constructor, except that it gets `midlet` where that is sure to be of its type. */
static const char *stand_in_arguments(const cb_game *game, const cb_method *constructor,
                                      const cb_java_class *midlet)
{
    cb_port_text list = {0};
    for (int i = 0; i < constructor->java->parameter_count; i++) {
        const cb_java_type *type = &constructor->java->parameters[i];
        const bool is_midlet =
            midlet && !type->dimensions && cb_game_find_class(game, type->class_name) == midlet;
        cb_print(&list, "%s%s", i ? ", " : "", is_midlet ? "midlet" : cb_c_zero(game, type));
    }
    return cb_text_string(&list);
}

static void write_construction(cb_port_text *out, const cb_game *game, const cb_java_class *midlet,
                               const char *indent)
{
    const cb_method *constructor = cb_class_simplest_constructor(midlet);
    cb_print(out, "%s*(ClassId *)self = %s;\n", indent, midlet->id_name);
    if (constructor) {
        const char *arguments = stand_in_arguments(game, constructor, NULL);
        cb_print(out, "%s%s(self%s%s);\n", indent, constructor->name, *arguments ? ", " : "",
                 arguments);
    }
}

static void write_construct(cb_port_text *out, const cb_game *game)
{
    cb_print(out, "\nstatic midp_status construct(void *self)\n{\n");
    const char *comment =
        "    /* Java runs each at its class's first use: reorder those that need another. */\n";
    for (int i = 0; i < game->class_count; i++) {
        const cb_method *method = cb_map_get(&game->classes[i]->methods_by_key, "<clinit>()V");
        if (method) {
            cb_print(out, "%s    %s();\n", comment, method->name);
            comment = "";
        }
    }
    cb_print(out, "%s", *comment ? "" : "\n");
    if (game->midlet_count == 1) {
        write_construction(out, game, game->midlets[0], "    ");
    } else {
        cb_print(out, "    /* Choose one with --property Start-MIDlet=N, or in the descriptor. */\n"
                      "    const char *number = midp_get_app_property(\"Start-MIDlet\");\n"
                      "    switch (number ? midp_integer_parse_int(number) : 1) {\n");
        for (int i = 0; i < game->midlet_count; i++) {
            cb_print(out, "    case %d:\n", i + 1);
            write_construction(out, game, game->midlets[i], "        ");
            cb_print(out, "        break;\n");
        }
        cb_print(out, "    default:\n        return MIDP_ILLEGAL_ARGUMENT_EXCEPTION;\n    }\n");
    }
    cb_print(out, "    return MIDP_OK;\n}\n");
}

static void write_lifecycle_call(cb_port_text *out, const cb_game *game, const char *key,
                                 const char *arguments, const char *otherwise)
{
    const cb_dispatch dispatch = {.classes = game->midlets,
                                  .class_count = game->midlet_count,
                                  .key = key,
                                  .arguments = arguments};
    if (!cb_write_dispatch(out, &dispatch))
        cb_print(out, "    %s\n", otherwise);
}

void cb_write_midlet(cb_port_text *out, const cb_game *game)
{
    cb_print(out, "/* Passes the lifecycle on to the MIDlet class. */\n#include \"classes.h\"\n");
    const char *type = game->midlets[0]->name;
    if (game->midlet_count > 1) {
        type = "any_midlet";
        cb_print(out, "\ntypedef union {\n");
        for (int i = 0; i < game->midlet_count; i++)
            cb_print(out, "    %s midlet_%d;\n", game->midlets[i]->name, i + 1);
        cb_print(out, "} any_midlet;\n");
    }
    write_construct(out, game);
    cb_print(out, "\nstatic midp_status start_app(void *self)\n{\n");
    write_lifecycle_call(out, game, "startApp()V", "", "placeholder_start(self);");
    cb_print(out, "    return MIDP_OK;\n}\n\nstatic void pause_app(void *self)\n{\n");
    write_lifecycle_call(out, game, "pauseApp()V", "", "(void)self;");
    cb_print(out, "}\n\nstatic midp_status destroy_app(void *self, bool unconditional)\n{\n");
    write_lifecycle_call(out, game, "destroyApp(Z)V", "unconditional",
                         "(void)self, (void)unconditional;");
    cb_print(out,
             "    return MIDP_OK;\n}\n\n"
             "MIDP_MIDLET(%s, .construct = construct, .start_app = start_app,\n"
             "            .pause_app = pause_app, .destroy_app = destroy_app);\n",
             type);
}

/* True if its constructors, as they are written, lead all the way to the platform's. */
static bool makes_a_canvas(const cb_java_class *class)
{
    const cb_method *constructor = cb_class_simplest_constructor(class);
    while (constructor && constructor->chained)
        constructor = constructor->chained;
    return cb_class_is_concrete(class) && constructor && constructor->owner->callbacks_name &&
           (cb_class_resolve(class, CB_PAINT) || cb_class_is_a(class, CB_GAME_CANVAS));
}

/* The canvas with the most code is the game's, and not a splash screen's. */
void cb_choose_first_canvas(cb_game *game)
{
    for (int i = 0; i < game->class_count; i++) {
        const cb_java_class *class = game->classes[i], *best = game->first_canvas;
        if ((!best || class->code_size > best->code_size) && makes_a_canvas(class))
            game->first_canvas = class;
    }
}

static void write_placeholder_canvas(cb_port_text *out, const cb_game *game)
{
    const cb_java_class *canvas = game->first_canvas;
    const cb_java_class *midlet = game->midlet_count == 1 ? game->midlets[0] : NULL;
    const cb_method *constructor = cb_class_simplest_constructor(canvas);
    const char *half = cb_arena_format("screen->%s", cb_path_to_platform_half(canvas));
    cb_print(out, "    %s *screen = %s(%s);\n", canvas->name, constructor->new_name,
             stand_in_arguments(game, constructor, midlet));
    if (!cb_class_resolve(canvas, CB_PAINT))
        cb_print(out, "    placeholder_paint(midp_game_canvas_get_graphics(%s));\n", half);
    const char *listener = midlet ? cb_callback_name(midlet, CB_COMMAND_ACTION) : NULL;
    if (listener && !cb_callback_name(canvas, CB_COMMAND_ACTION) &&
        !cb_class_is_a(canvas, CB_FULL_CANVAS))
        cb_print(out, "    midp_displayable_set_command_listener(%s, %s, midlet);\n", half,
                 listener);
    cb_print(out, "    midp_display_set_current(%s);\n", half);
    if (cb_callback_name(canvas, "run()V"))
        cb_print(out, "    midp_thread_start(%s, screen);\n", cb_callback_name(canvas, "run()V"));
    else if (midlet && cb_callback_name(midlet, "run()V"))
        cb_print(out, "    midp_thread_start(%s, midlet);\n", cb_callback_name(midlet, "run()V"));
}

void cb_write_placeholder(cb_port_text *out, const cb_game *game)
{
    cb_print(
        out,
        "/* Stands in until startApp and paint are ported. Then delete it, here and in "
        "meson.build. */\n"
        "#include \"classes.h\"\n\n"
        "static void draw_line(midp_graphics *g, int y, int color, int style, const char *text)\n"
        "{\n"
        "    const int middle = midp_graphics_get_clip_width(g) / 2;\n"
        "    midp_font *font = midp_font_get_font(MIDP_FONT_FACE_SYSTEM, style, "
        "MIDP_FONT_SIZE_SMALL);\n"
        "    midp_graphics_set_font(g, font);\n"
        "    midp_graphics_set_color(g, color);\n"
        "    midp_graphics_draw_string(g, text, middle, y, MIDP_HCENTER | MIDP_BASELINE);\n"
        "}\n\n"
        "void placeholder_paint(midp_graphics *g)\n{\n"
        "    const int height = midp_graphics_get_clip_height(g);\n"
        "    const int line = midp_font_get_height(midp_font_get_default_font());\n"
        "    midp_graphics_set_color(g, 0x14213d);\n"
        "    midp_graphics_fill_rect(g, 0, 0, midp_graphics_get_clip_width(g), height);\n"
        "    draw_line(g, height / 2 - line, 0xfcc311, MIDP_FONT_STYLE_BOLD, %s);\n"
        "    draw_line(g, height / 2 + line / 2, 0xffffff, MIDP_FONT_STYLE_PLAIN, \"Ready to "
        "port.\");\n"
        "    draw_line(g, height / 2 + 3 * line / 2, 0xffffff, MIDP_FONT_STYLE_PLAIN, \"See "
        "PORTING.md\");\n"
        "}\n",
        cb_c_string(cb_printable(game->name)));
    if (!game->first_canvas)
        cb_print(out, "\nstatic void paint(void *self, midp_graphics *g)\n{\n"
                      "    (void)self;\n    placeholder_paint(g);\n}\n");
    cb_print(out, "\nvoid placeholder_start(void *midlet)\n{\n"
                  "    (void)midlet;\n"
                  "    if (midp_display_get_current())\n        return;\n");
    if (game->first_canvas)
        write_placeholder_canvas(out, game);
    else
        cb_print(out, "    const midp_canvas_callbacks callbacks = {.paint = paint};\n"
                      "    midp_display_set_current(midp_canvas_new(&callbacks, NULL));\n");
    cb_print(out, "}\n");
}
