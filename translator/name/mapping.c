/*
 * ProGuard's mapping format, which has the good name on the left and the JAR's on the right:
 *
 *     MainCanvas -> a:
 *         int lives -> c
 *         void draw(javax.microedition.lcdui.Graphics,int) -> b
 */
#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "base/utf8.h"
#include "translator/base/escape.h"
#include "translator/name/clues.h"
#include "translator/name/names.h"

typedef struct {
    int number;
    const char *range;       /* the line numbers in front of a method, or "" */
    const char *type, *name; /* a class has no `type` */
    const char *parameters;  /* of a method */
    const char *name_in_jar;
} line;

typedef struct {
    const cb_file *file;
    line *lines;
    int count;
    cb_map classes_in_jar, classes_by_alias, members;
    cb_map first_lines; /* of what has been named, and of the names that have been given */
} reader;

static _Noreturn CB_PRINTF(3) void reject(const reader *r, int number, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *cause = cb_arena_format_list(format, arguments);
    va_end(arguments);
    cb_reject("%s:%d: %s", cb_printable(r->file->name), number, cause);
}

/* The bytes of the blank at `at`, or 0. Text pasted from a web page has no-break spaces. */
static int blank_size(const char *at)
{
    return cb_starts_with(at, "\xc2\xa0") ? 2 : *at && strchr(" \t\r", *at);
}

static void skip_spaces(const char **at)
{
    while (blank_size(*at))
        *at += blank_size(*at);
}

static const char *read_word(const char **at)
{
    skip_spaces(at);
    const char *start = *at;
    while (**at && !blank_size(*at) && !strchr("(),:#", **at) && strncmp(*at, "->", 2) != 0)
        ++*at;
    return cb_arena_copy(start, (size_t)(*at - start));
}

static bool read_sign(const char **at, const char *sign)
{
    skip_spaces(at);
    const bool is_there = strncmp(*at, sign, strlen(sign)) == 0;
    *at += is_there ? strlen(sign) : 0;
    return is_there;
}

static void read_parameters(const reader *r, line *l, const char **at)
{
    const size_t length = strcspn(*at, ")");
    if (!(*at)[length])
        reject(r, l->number, "the ( has no )");
    l->parameters = cb_arena_copy(*at, length);
    *at += length + 1;
    *at += strspn(*at, "0123456789:");
}

static line parse_line(const reader *r, const char *at, int number)
{
    const size_t digits = strspn(at, "0123456789:");
    line l = {number, cb_arena_copy(at, digits > 0 && at[digits - 1] == ':' ? digits : 0),
              .name = ""};
    at += strlen(l.range);
    l.name = read_word(&at);
    const char *second = read_word(&at);
    if (*second) {
        l.type = l.name;
        l.name = second;
    }
    if (l.type && read_sign(&at, "("))
        read_parameters(r, &l, &at);
    const bool has_arrow = read_sign(&at, "->");
    l.name_in_jar = read_word(&at);
    if (!has_arrow || !*l.name || !*l.name_in_jar)
        reject(r, number,
               "expected \"Class -> a:\", \"int field -> a\" or \"void method(int) -> a\"");
    if (!l.type && !read_sign(&at, ":"))
        reject(r, number, "a class's line ends with a colon, and a member's starts with its type");
    skip_spaces(&at);
    if (*at && *at != '#')
        reject(r, number, "unexpected \"%s\" at the end of the line", cb_printable(at));
    return l;
}

static void parse_file(reader *r)
{
    const char *text = cb_arena_copy((const char *)r->file->bytes, r->file->size);
    for (int number = 1; *text; number++) {
        const size_t length = strcspn(text, "\n");
        const char *at = cb_arena_copy(text, length);
        text += length + (text[length] != '\0');
        skip_spaces(&at);
        if (*at && *at != '#') {
            const line parsed = parse_line(r, at, number);
            CB_APPEND(r->lines, r->count, parsed);
        }
    }
}

/* As cb_java_name has it. The file may have any letter as it is, or as its escape. */
static const char *escaped(const char *name)
{
    return strchr(name, '\\') ? name : cb_java_name(cb_with_slashes(name));
}

/* A type may go by the name that the file gives it, or by the JAR's. */
static const char *type_in_jar(const reader *r, const char *name)
{
    const size_t length = strcspn(name, "[");
    const char *element = cb_arena_copy(name, length);
    const cb_type *renamed = cb_map_get(&r->classes_by_alias, element);
    return cb_arena_format("%s%s", renamed ? cb_type_title(renamed) : escaped(element),
                           name + length);
}

static const char *parameter_titles(const cb_method *method)
{
    cb_output list = {0};
    for (int i = 0; i < method->parameter_count; i++)
        cb_print(&list, "%s%s", i > 0 ? "," : "", cb_type_title(method->parameters[i]));
    return cb_arena_format("(%s)", cb_text_string(&list));
}

static const char *member_key(const cb_type *owner, const char *type, const char *name,
                              const char *parameters)
{
    return cb_arena_format("%d %s %s%s", owner->index, type, name, parameters);
}

static void list_members(reader *r, const cb_type *type)
{
    for (int i = 0; i < type->field_count; i++) {
        cb_field *field = type->fields[i];
        cb_map_put(&r->members,
                   member_key(type, cb_type_title(field->type), cb_java_name(field->name), ""),
                   field);
    }
    for (int i = 0; i < type->method_count; i++) {
        cb_method *method = type->methods[i];
        cb_map_put(&r->members,
                   member_key(type, cb_type_title(method->result), cb_java_name(method->name),
                              parameter_titles(method)),
                   method);
    }
}

static void check_name(const reader *r, const line *l)
{
    bool is_start = true, is_good = true;
    for (const char *at = l->name; *at; is_start = *at++ == '.')
        is_good = is_good && (isalpha((uint8_t)*at) || strchr("_$", *at) || (uint8_t)*at >= 0x80 ||
                              (!is_start && (isdigit((uint8_t)*at) || (*at == '.' && !l->type))));
    if (!is_good || is_start)
        reject(r, l->number,
               "\"%s\" is not a name: use letters, digits and _, and start with a letter",
               cb_printable(l->name));
}

/* The earlier line with that key, or NULL. */
static const line *claim(reader *r, line *l, const char *key)
{
    const line *first = cb_map_get(&r->first_lines, key);
    if (!first)
        cb_map_put(&r->first_lines, key, l);
    return first;
}

/* ProGuard repeats a method's line for each range of line numbers. */
static void claim_thing(reader *r, line *l, const void *thing)
{
    const line *first = claim(r, l, cb_arena_format("%p", thing));
    if (first && (!l->type || strcmp(first->name, l->name) != 0))
        reject(r, l->number, "line %d has already named %s", first->number,
               cb_printable(l->name_in_jar));
}

/* A field's name is unique in its class, and a class's in the game, for which `owner` is NULL. */
static const char *name_key(const cb_type *owner, const char *name)
{
    return cb_arena_format("%d %s", owner ? owner->index : -1, name);
}

static void claim_name(reader *r, line *l, const cb_type *owner)
{
    const line *first = claim(r, l, name_key(owner, l->name));
    if (first && (!l->type || strcmp(first->name_in_jar, l->name_in_jar) != 0))
        reject(r, l->number, "line %d has already given the name %s", first->number,
               cb_printable(l->name));
}

static bool is_kept(const line *l)
{
    return strcmp(l->name, l->name_in_jar) == 0;
}

static void name_class(reader *r, line *l)
{
    cb_type *type = cb_map_get(&r->classes_in_jar, escaped(l->name_in_jar));
    if (!type)
        return;
    claim_thing(r, l, type);
    claim_name(r, l, NULL);
    list_members(r, type);
    type->is_obfuscated = type->is_obfuscated && !is_kept(l);
    if (is_kept(l))
        return;
    check_name(r, l);
    type->alias = l->name;
    cb_map_put(&r->classes_by_alias, l->name, type);
}

/* NULL for a class that the JAR has and the translation leaves out. */
static const cb_type *find_owner(const reader *r, const line *l)
{
    const cb_type *type = cb_map_get(&r->classes_in_jar, escaped(l->name_in_jar));
    const char *path = cb_with_slashes(l->name_in_jar);
    if (!type && !cb_class_type(path)->file && !cb_class_type(path)->api)
        reject(r, l->number, "the game has no class %s (the JAR's name goes after the arrow)",
               cb_printable(l->name_in_jar));
    return type;
}

static const char *parameters_in_jar(const reader *r, const line *l)
{
    cb_output list = {0};
    const char *at = l->parameters;
    do
        cb_print(&list, "%s%s", list.length ? "," : "", type_in_jar(r, read_word(&at)));
    while (read_sign(&at, ","));
    if (*at)
        reject(r, l->number, "the parameters are only types, with commas between them");
    return cb_arena_format("(%s)", list.bytes);
}

static void name_member(reader *r, line *l, const cb_type *owner)
{
    const char *type = type_in_jar(r, l->type), *name = escaped(l->name_in_jar),
               *parameters = l->parameters ? parameters_in_jar(r, l) : "";
    void *member = cb_map_get(&r->members, member_key(owner, type, name, parameters));
    /* An optimiser may have changed the signature that a line with line numbers gives. */
    if (!member && *l->range)
        return;
    if (!member)
        reject(r, l->number, "class %s has no %s \"%s %s%s\"", cb_type_title(owner),
               l->parameters ? "method" : "field", cb_printable(type), cb_printable(name),
               cb_printable(parameters));
    claim_thing(r, l, member);
    if (!is_kept(l))
        check_name(r, l);
    if (l->parameters) {
        cb_method *method = member;
        method->alias = is_kept(l) ? NULL : l->name;
        method->is_obfuscated = false;
    } else {
        cb_field *field = member;
        claim_name(r, l, owner);
        field->alias = is_kept(l) ? NULL : l->name;
        field->is_obfuscated = field->is_obfuscated && !is_kept(l);
    }
}

/* Of the lines with one range, all but the last are of methods that were inlined there. */
static bool is_inlined(const reader *r, int index)
{
    const line *l = &r->lines[index];
    return *l->range &&
           (strchr(l->name, '.') ||
            (index + 1 < r->count && strcmp(l[1].range, l->range) == 0 &&
             strcmp(l[1].name_in_jar, l->name_in_jar) == 0 && strcmp(l[1].name, l->name) != 0));
}

static bool is_given_away(const reader *r, const cb_type *owner, const char *name_in_jar)
{
    const line *giver = cb_map_get(&r->first_lines, name_key(owner, name_in_jar));
    return giver && !is_kept(giver);
}

/* If the file leaves something out, and gives its name to another, it needs a made-up one. */
static void drop_names_given_away(const reader *r, cb_type *type)
{
    if (!type->alias && is_given_away(r, NULL, cb_type_title(type)))
        type->is_obfuscated = true;
    for (int i = 0; i < type->field_count; i++) {
        cb_field *field = type->fields[i];
        if (!field->alias && is_given_away(r, type, cb_java_name(field->name)))
            field->is_obfuscated = true;
    }
}

void cb_read_mapping(const cb_file *file)
{
    reader r = {.file = file};
    parse_file(&r);
    if (r.count > 0 && r.lines[0].type)
        reject(&r, r.lines[0].number, "a member comes before any class");
    for (int i = 0; i < cb_game.class_count; i++)
        cb_map_put(&r.classes_in_jar, cb_type_title(cb_game.classes[i]), cb_game.classes[i]);
    for (int i = 0; i < r.count; i++)
        if (!r.lines[i].type)
            name_class(&r, &r.lines[i]);
    const cb_type *owner = NULL;
    for (int i = 0; i < r.count; i++) {
        line *l = &r.lines[i];
        if (!l->type)
            owner = find_owner(&r, l);
        else if (owner && *l->name_in_jar != '<' && !is_inlined(&r, i))
            name_member(&r, l, owner);
    }
    for (int i = 0; i < cb_game.class_count; i++)
        drop_names_given_away(&r, cb_game.classes[i]);
}

/* A name that is too long is cut, and could not be read back. */
static void write_line(cb_output *out, const char *text)
{
    if (!strstr(text, "..."))
        cb_put(out, text);
}

static void write_members(cb_output *out, const cb_type *type)
{
    for (int i = 0; i < type->field_count; i++) {
        const cb_field *field = type->fields[i];
        const char *name = cb_java_name(field->name);
        if (*name)
            write_line(out, cb_arena_format("    %s %s -> %s\n", cb_type_title(field->type),
                                            field->alias ? field->alias : name, name));
    }
    for (int i = 0; i < type->method_count; i++) {
        cb_method *method = type->methods[i];
        const char *name = cb_java_name(method->name);
        if (*method->name != '<' && !method->is_inlined && !cb_first_declaration(method)->api)
            write_line(out, cb_arena_format("    %s %s%s -> %s\n", cb_type_title(method->result),
                                            method->alias ? method->alias : name,
                                            parameter_titles(method), name));
    }
}

const char *cb_mapping_text(void)
{
    cb_output out = {0};
    cb_put(&out, "# Change the names on the left, then: candybar port GAME NEW_FOLDER --names "
                 "names.map\n"
                 "# Types, and the names after the arrows, are the JAR's.\n");
    for (int i = 0; i < cb_game.class_count; i++) {
        const cb_type *type = cb_game.classes[i];
        const char *name = cb_type_title(type);
        if (strstr(name, "..."))
            continue;
        cb_print(&out, "%s -> %s:\n", type->alias ? type->alias : name, name);
        write_members(&out, type);
    }
    return out.bytes;
}
