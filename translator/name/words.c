/* The English of names: nouns for types, plurals, and the shapes that Java's names come in. */
#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "translator/base/escape.h"
#include "translator/name/names.h"

typedef struct {
    const char *from, *to;
} pair;

static const pair nouns[] = {
    {"Graphics", "g"},
    {"DirectGraphics", "direct"},
    {"String", "text"},
    {"StringBuffer", "buffer"},
    {"StringBuilder", "buffer"},
    {"InputStream", "stream"},
    {"ByteArrayInputStream", "stream"},
    {"DataInputStream", "in"},
    {"OutputStream", "stream"},
    {"ByteArrayOutputStream", "stream"},
    {"DataOutputStream", "out"},
    {"RecordStore", "store"},
    {"RecordEnumeration", "records"},
    {"Displayable", "screen"},
    {"Hashtable", "map"},
    {"Class", "type"},
    {"MIDlet", "midlet"},
    {"Long", "number"},
    {"Short", "number"},
    {"Integer", "number"},
    {"Float", "number"},
    {"Double", "number"},
};

/* Only these words say something about an array when they are said of an element. */
static const pair plurals[] = {
    {"x", "xs"},         {"y", "ys"},         {"width", "widths"},       {"height", "heights"},
    {"color", "colors"}, {"frame", "frames"}, {"source_x", "source_xs"}, {"source_y", "source_ys"},
    {"path", "paths"},   {"label", "labels"}, {"tile", "tiles"},         {"text", "texts"},
    {"time", "times"},
};

static const char *look_up(const pair *pairs, int count, const char *from)
{
    for (int i = 0; i < count; i++)
        if (strcmp(pairs[i].from, from) == 0)
            return pairs[i].to;
    return NULL;
}

const char *cb_plural_of(const char *word)
{
    return look_up(plurals, CB_COUNT(plurals), word);
}

const char *cb_singular_of(const char *word)
{
    const size_t length = strlen(word);
    if (length < 4 || word[length - 1] != 's' || strchr("siu_", word[length - 2]))
        return NULL;
    if (strcmp(word + length - 3, "ies") == 0)
        return cb_arena_format("%.*sy", (int)length - 3, word);
    return cb_arena_copy(word, length - (strcmp(word + length - 3, "xes") == 0 ? 2 : 1));
}

const char *cb_simple_name(const cb_type *type)
{
    const char *slash = strrchr(type->name, '/');
    return slash ? slash + 1 : type->name;
}

static const char *class_noun(const cb_type *type)
{
    if (cb_is_only_null(type))
        return "object";
    if (cb_is_a(type, cb_game.throwable))
        return "e";
    if (type->api) {
        const char *noun = look_up(nouns, CB_COUNT(nouns), cb_simple_name(type));
        return noun ? noun : cb_lower_case(cb_simple_name(type));
    }
    size_t length = strlen(type->c_name);
    while (length > 1 && !isalpha((uint8_t)type->c_name[length - 1]))
        length--;
    return cb_lower_case(cb_arena_copy(type->c_name, length));
}

const char *cb_noun_for(const cb_type *type)
{
    /* Both are in the order of cb_kind. */
    static const char *const values[] = {"nothing", "flag", "b", "c", "n", "n", "n", "f", "d"};
    static const char *const arrays[] = {"",     "flags", "bytes",  "chars",  "shorts",
                                         "ints", "longs", "floats", "doubles"};
    if (type->kind < CB_NULL)
        return values[type->kind];
    if (type->kind != CB_ARRAY)
        return class_noun(type);
    const cb_type *element = type->element;
    if (element->kind == CB_ARRAY)
        return element->element->kind < CB_NULL ? "grid" : "rows";
    if (element->kind < CB_NULL)
        return arrays[element->kind];
    const char *noun = class_noun(element);
    const size_t length = strlen(noun);
    if (length > 2 && noun[length - 1] == 'y' && !strchr("aeou", noun[length - 2]))
        return cb_arena_format("%.*sies", (int)length - 1, noun);
    return cb_arena_format("%s%s", noun, strchr("sx", noun[length - 1]) ? "_list" : "s");
}

static bool is_type_word(const char *word)
{
    static const char *const types[] = {"boolean", "byte",  "char",   "short", "int",
                                        "long",    "float", "double", "utf"};
    bool is_type = cb_starts_with(word, "unsigned");
    for (int i = 0; i < CB_COUNT(types); i++)
        is_type |= strcmp(word, types[i]) == 0;
    return is_type;
}

const char *cb_word_from_getter(const char *name)
{
    static const char *const verbs[] = {"get_", "read_", "find_", "load_", "create_", "make_"};
    const char *words = cb_lower_case(name);
    if (cb_starts_with(words, "is_") || cb_starts_with(words, "has_"))
        return words;
    for (int i = 0; i < CB_COUNT(verbs); i++) {
        const char *rest = cb_starts_with(words, verbs[i]) ? words + strlen(verbs[i]) : "";
        if (isalpha((uint8_t)*rest) && !is_type_word(rest))
            return rest;
    }
    return NULL;
}

const char *cb_without_javac_prefix(const char *name)
{
    if (cb_starts_with(name, "this$"))
        return "outer";
    return cb_starts_with(name, "val$") ? name + strlen("val$") : name;
}

bool cb_is_unreadable(const char *name)
{
    bool has_letter = false;
    for (; *name; name++) {
        if ((uint8_t)*name >= 0x80 || !(isalnum((uint8_t)*name) || strchr("_$", *name)))
            return true;
        has_letter |= isalpha((uint8_t)*name) != 0;
    }
    return !has_letter;
}

const char *cb_snake_case(const char *java_name)
{
    const char *name = cb_identifier(java_name + strspn(java_name, "_$"));
    bool has_lower = false;
    for (const char *at = name; *at; at++)
        has_lower |= islower((uint8_t)*at) != 0;
    if (!has_lower)
        return name;
    char *snake = cb_arena_alloc(2 * strlen(name) + 1, 1), *end = snake;
    for (const char *at = name; *at; at++) {
        if (at > name && isupper((uint8_t)*at) && at[-1] != '_' &&
            (!isupper((uint8_t)at[-1]) || islower((uint8_t)at[1])))
            *end++ = '_';
        *end++ = (char)tolower((uint8_t)*at);
    }
    return snake;
}

const char *cb_lower_case(const char *java_name)
{
    char *name = cb_arena_format("%s", cb_snake_case(java_name));
    for (char *at = name; *at; at++)
        *at = (char)tolower((uint8_t)*at);
    return name;
}
