#include "desktop/port/names.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "desktop/port/escape.h"
#include "desktop/port/signatures.h"
#include "formats/paths.h"

/* Keywords up to C23; the macros and types of usual headers; and what the project itself uses. */
static const char reserved[] =
    " alignas alignof asm auto bool break case char const constexpr continue default do double"
    " else enum extern false float for goto if inline int long nullptr register restrict return"
    " short signed sizeof static static_assert struct switch thread_local true typedef typeof"
    " typeof_unqual union unsigned void volatile while"
    " BIG_ENDIAN BUFSIZ BYTE_ORDER CHAR_BIT DIR EOF EXIT_FAILURE EXIT_SUCCESS FILE HUGE_VAL"
    " INFINITY LITTLE_ENDIAN M_E M_PI NAN NULL SEEK_CUR SEEK_END SEEK_SET errno i386 linux"
    " math_errhandling mips offsetof sparc stderr stdin stdout unix unreachable"
    " ClassId callbacks class_id class_of placeholder_paint placeholder_start result self super ";

/* The first words of the limits in <stdint.h>, <limits.h> and <stdlib.h>, such as INT8_MAX. */
static const char *const limits[] = {"INT",   "UINT",  "SIZE_", "PTRDIFF_", "SIG_",  "WCHAR_",
                                     "WINT_", "CHAR_", "LONG_", "SHRT_",    "RAND_", "PATH_"};

static bool is_reserved(const char *name)
{
    const char *last_word = strrchr(name, '_');
    const bool is_limit =
        last_word && strstr(" _MIN _MAX _WIDTH _C ", cb_arena_format(" %s ", last_word));
    for (int i = 0; is_limit && i < CB_COUNT(limits); i++)
        if (cb_starts_with(name, limits[i]))
            return true;
    return strstr(reserved, cb_arena_format(" %s ", name)) || cb_starts_with(name, "midp_") ||
           cb_starts_with(name, "MIDP_") || (!isupper(*name) && cb_has_suffix(name, "_t"));
}

static const char *lower_case(const char *name)
{
    char *lower = cb_arena_format("%s", name);
    for (char *c = lower; *c; c++)
        *c = (char)tolower(*c);
    return lower;
}

/* `wanted`, or `wanted_2` and so on. A scope maps each name to how often it was wanted. */
static const char *claim(cb_map *scope, const char *wanted)
{
    const char *name = is_reserved(wanted) ? cb_arena_format("%s_", wanted) : wanted;
    int *times = cb_map_get(scope, name);
    while (cb_map_get(scope, name))
        name = cb_arena_format("%s_%d", wanted, ++*times + 1);
    cb_map_put(scope, name, CB_ARENA_NEW(int, 1));
    return name;
}

const char *cb_name_member(cb_game *game, const cb_java_class *class, const char *member)
{
    return claim(&game->global_names, cb_arena_format("%s_%s", class->name, member));
}

/* A type starts with a capital, so that no variable and nothing in libc is mistaken for it. */
static void name_class(cb_game *game, cb_java_class *class, cb_map *files)
{
    char *wanted = cb_arena_format("%s", cb_identifier(cb_base_name(class->java.name)));
    const size_t length = strlen(wanted);
    if (length == 1 || (length <= 3 && islower(*wanted)) || cb_starts_with(wanted, "MIDP_") ||
        strcmp(wanted, "MIDP") == 0)
        wanted = cb_arena_format("Class_%s", wanted);
    *wanted = (char)toupper(*wanted);
    /* Files must differ by more than letter case, for the sake of other file systems. */
    do
        class->name = claim(&game->global_names, wanted);
    while (cb_map_get(files, lower_case(class->name)));
    cb_map_put(files, lower_case(class->name), class);
}

static const char *type_word(const cb_java_type *type)
{
    const cb_java_type element = {.kind = type->kind, .class_name = type->class_name};
    const char *word =
        type->kind == 'L' ? cb_base_name(type->class_name) : cb_java_type_name(&element);
    return cb_arena_format("%s%s", cb_identifier(word), type->dimensions ? "s" : "");
}

/* What tells overloads apart: draw(Graphics, int, int) is draw_Graphics_int2. */
static const char *overload_suffix(const cb_member *method)
{
    cb_port_text suffix = {0};
    for (int i = 0, run; i < method->parameter_count && suffix.length < 40; i += run) {
        const char *word = type_word(&method->parameters[i]);
        for (run = 1; i + run < method->parameter_count; run++)
            if (strcmp(word, type_word(&method->parameters[i + run])) != 0)
                break;
        cb_print(&suffix, "_%s", word);
        if (run > 1)
            cb_print(&suffix, "%d", run);
    }
    return cb_text_string(&suffix);
}

static void name_methods(cb_game *game, cb_java_class *class)
{
    cb_map first = {0}, overloaded = {0};
    for (int i = 0; i < class->java.method_count; i++) {
        const char *name = class->methods[i].java->name;
        cb_map_put(cb_map_get(&first, name) ? &overloaded : &first, name, class);
    }
    for (int i = 0; i < class->java.method_count; i++) {
        cb_method *method = &class->methods[i];
        const cb_member *java = method->java;
        const char *suffix = cb_map_get(&overloaded, java->name) ? overload_suffix(java) : "";
        const char *stem = strcmp(java->name, "<clinit>") == 0 ? "static_init"
                           : cb_is_constructor(method)         ? "construct"
                                                               : cb_identifier(java->name);
        const char *own = cb_arena_format("%s%s", stem, suffix);
        method->name = method->body_name = cb_name_member(game, class, own);
        if (java->flags & CB_ACC_ABSTRACT)
            method->body_name = NULL;
        else if (method->is_overridden)
            method->body_name = cb_name_member(game, class, cb_arena_format("%s_body", own));
        if (cb_is_constructor(method) && cb_class_is_concrete(class))
            method->new_name = cb_name_member(game, class, cb_arena_format("new%s", suffix));
    }
}

static void name_fields(cb_game *game, cb_java_class *class)
{
    cb_map scope = {0}, repeated = {0};
    for (int i = 0; i < class->java.field_count; i++) {
        const cb_member *field = &class->java.fields[i];
        if (cb_map_get(&class->fields_by_name, field->name) != field)
            cb_map_put(&repeated, field->name, class);
    }
    class->field_names = CB_ARENA_NEW(const char *, (size_t) class->java.field_count);
    for (int i = 0; i < class->java.field_count; i++) {
        const cb_member *field = &class->java.fields[i];
        const char *name = cb_identifier(field->name);
        if (cb_map_get(&repeated, field->name))
            name = cb_arena_format("%s_%s", name, type_word(&field->type));
        class->field_names[i] =
            cb_is_static(field) ? cb_name_member(game, class, name) : claim(&scope, name);
    }
}

/* The field that a parameter ends up in, perhaps by way of other constructors; or NULL. */
static const cb_member *destination(const cb_method *method, int index)
{
    for (int depth = 0; depth < CB_MAX_CLASS_DEPTH; depth++) {
        if (method->stored[index] || !method->chained || !method->passed)
            return method->stored[index];
        int onward = method->chained->java->parameter_count - 1;
        while (onward >= 0 && !(method->passed[onward].kind == CB_OPERAND_PARAMETER &&
                                method->passed[onward].value == index))
            onward--;
        if (onward < 0)
            break;
        method = method->chained;
        index = onward;
    }
    return NULL;
}

/* Without debug information, a parameter is named for its part in a callback, field or type. */
static const char *guess_parameter_name(const cb_method *method, int index)
{
    const cb_member *java = method->java;
    const cb_java_type *type = &java->parameters[index];
    if (cb_starts_with(java->name, "key") && strcmp(java->descriptor, "(I)V") == 0)
        return "keyCode";
    if (cb_starts_with(java->name, "pointer") && strcmp(java->descriptor, "(II)V") == 0)
        return index ? "y" : "x";
    if (strcmp(method->key, "destroyApp(Z)V") == 0)
        return "unconditional";
    const cb_member *field = destination(method, index);
    if (field)
        return cb_identifier(field->name);
    char *word = cb_arena_format("%s", type_word(type));
    *word = (char)tolower(*word);
    if (type->kind != 'L' || strlen(word) <= 2)
        return cb_arena_format("arg%d", index + 1);
    return strcmp(word, "graphics") == 0 ? "g" : word;
}

static void name_parameters(cb_method *method)
{
    const cb_member *java = method->java;
    cb_map scope = {0};
    method->parameter_names = CB_ARENA_NEW(const char *, (size_t)java->parameter_count);
    for (int i = 0; i < java->parameter_count; i++) {
        const char *given = java->parameter_names[i];
        char *name =
            cb_arena_format("%s", given ? cb_identifier(given) : guess_parameter_name(method, i));
        *name = (char)tolower(*name); /* so that it hides nothing at file scope */
        method->parameter_names[i] = claim(&scope, name);
    }
}

void cb_name_game(cb_game *game)
{
    cb_map files = {0};
    cb_map_put(&files, "classes", game);
    cb_map_put(&files, "midlet", game);
    cb_map_put(&files, "placeholder", game);
    cb_map_put(&files, "types", game);
    for (int i = 0; i < game->class_count; i++)
        name_class(game, game->classes[i], &files);
    for (int i = 0; i < game->class_count; i++) {
        cb_java_class *class = game->classes[i];
        class->id_name = cb_name_member(game, class, "class");
        name_methods(game, class);
        name_fields(game, class);
        if (class->is_instanceof_target)
            class->instanceof_name = cb_name_member(game, class, "is_instance");
        for (int j = 0; j < class->java.method_count; j++)
            name_parameters(&class->methods[j]);
    }
}
