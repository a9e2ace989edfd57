/* Finds the declarations of classes, fields and methods, and gives each the comment that it has. */
#include "translator/source/source.h"

enum { DEEPEST_CLASS = 32 };

/* The members of one name, in the order that both the source and the class file have. */
typedef struct {
    const char ***comments;
    int count, next;
} namesakes;

static void add_member(cb_map *members, const char *key, const char **comment)
{
    namesakes *list = cb_map_get(members, key);
    if (!list)
        cb_map_put(members, key, list = CB_ARENA_NEW(namesakes, 1));
    CB_APPEND(list->comments, list->count, comment);
}

static cb_map list_members(const cb_type *type)
{
    cb_map members = {0};
    for (int i = 0; type && i < type->field_count; i++)
        add_member(&members, type->fields[i]->name, &type->fields[i]->comment);
    for (int i = 0; type && i < type->method_count; i++)
        if (!(type->methods[i]->flags & CB_ACC_SYNTHETIC))
            add_member(&members, cb_arena_format("%s(", type->methods[i]->name),
                       &type->methods[i]->comment);
    return members;
}

static void give(const cb_map *members, const char *key, const char *comment)
{
    namesakes *list = cb_map_get(members, key);
    if (list && list->next < list->count)
        *list->comments[list->next++] = comment;
}

/* The first of those signs that is outside all brackets, or the end. A stray closer is ignored. */
static const cb_token *find(const cb_token *at, const char *signs)
{
    for (int depth = 0; at->kind != CB_TOKEN_END && (depth > 0 || !cb_token_is_one_of(at, signs));
         at++)
        depth += cb_token_is_one_of(at, "({[") - (depth > 0 && cb_token_is_one_of(at, ")}]"));
    return at;
}

static const cb_token *skip_annotations(const cb_token *at)
{
    while (cb_token_is_one_of(at, "@") && at[1].kind == CB_TOKEN_WORD &&
           !cb_token_is(at + 1, "interface")) {
        at += 2;
        if (cb_token_is_one_of(at, "("))
            at = cb_token_after(find(at + 1, ")"));
    }
    return at;
}

/* `at` is just past the first name. A comment that is above several is the first one's. */
static const cb_token *read_fields(const cb_map *members, const cb_token *at, const char *above)
{
    const cb_token *end = find(at, ";}");
    const char *beside = end->comment_after;
    for (;; at = find(at + 1, "=,;}")) {
        const cb_token *name = at - 1;
        while (cb_token_is_one_of(name, "[]"))
            name--;
        at = find(at, ",;}");
        give(members, name->text,
             above                            ? above
             : at != end && at->comment_after ? at->comment_after
                                              : beside);
        above = beside = NULL;
        if (at == end)
            return end + cb_token_is_one_of(end, ";");
    }
}

static const cb_token *class_name_in(const cb_token *at, const cb_token *end)
{
    for (; at + 1 < end; at++)
        if (cb_token_is(at, "class") || cb_token_is(at, "interface") || cb_token_is(at, "enum"))
            return at + 1;
    return NULL;
}

/* Reads a file or the body of a class, and returns its end. `prefix` starts its classes' names. */
static const cb_token *read_members(const cb_token *at, const cb_type *type, const char *own_name,
                                    const char *prefix, int depth)
{
    const cb_map members = list_members(type);
    while (at->kind != CB_TOKEN_END && !cb_token_is_one_of(at, "}")) {
        const char *above = at->comment_above;
        const cb_token *start = skip_annotations(at), *stop = find(start, "({=,;}");
        const cb_token *name = class_name_in(start, stop);
        if (name && depth < DEEPEST_CLASS) {
            const char *full = cb_arena_format("%s%s", prefix, name->text);
            cb_type *inner = cb_map_get(&cb_game.types, full);
            if (inner && cb_is_game_class(inner))
                inner->comment = above;
            else
                inner = NULL;
            at = cb_token_after(read_members(cb_token_after(find(name, "{")), inner, name->text,
                                             cb_arena_format("%s$", full), depth + 1));
        } else if (stop > start && start->kind == CB_TOKEN_WORD &&
                   cb_token_is_one_of(stop, "=,;")) {
            at = read_fields(&members, stop, above);
        } else {
            at = find(stop, "{;}");
            if (stop > start && cb_token_is_one_of(stop, "("))
                give(&members,
                     cb_arena_format("%s(",
                                     cb_token_is(stop - 1, own_name) ? "<init>" : stop[-1].text),
                     above ? above : at->comment_after);
            at = cb_token_is_one_of(at, "{") ? cb_token_after(find(at + 1, "}"))
                                             : at + cb_token_is_one_of(at, ";");
        }
    }
    return at;
}

void cb_copy_comments(const cb_source *source)
{
    read_members(source->tokens, NULL, "", source->package, 0);
}
