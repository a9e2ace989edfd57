/* The names of a method's variables. A name such as `i` is free again where its block ends. */
#include <string.h>

#include "translator/name/clues.h"
#include "translator/name/names.h"

/* One for each name that the method has had. */
typedef struct {
    bool is_visible, is_authors;
    int last_number; /* of the visible names that are this with a number */
} entry;

/* What to undo at the end of a block. */
typedef struct {
    entry *own, *base;
    int base_number;
} declaration;

typedef struct {
    cb_map entries;
    declaration *visible;
    int count;
} namer;

static entry *entry_of(namer *n, const char *name)
{
    entry *found = cb_map_get(&n->entries, name);
    if (!found)
        cb_map_put(&n->entries, name, found = CB_SCRATCH(entry, 1));
    return found;
}

static bool is_free(namer *n, const char *name, bool is_authors)
{
    const entry *e = entry_of(n, name);
    return !e->is_visible && !cb_is_reserved(name) &&
           (is_authors || !(e->is_authors || cb_is_invented_field_name(name)));
}

static const char *invented_word(namer *n, cb_variable *variable)
{
    static const char *const counters[] = {"i", "j", "k", "m"};
    const cb_clues *clues = cb_variable_clues(variable);
    for (int i = 0; clues->is_counter && i < CB_COUNT(counters); i++)
        if (is_free(n, counters[i], false))
            return counters[i];
    if (clues->is_counter)
        return "i";
    const char *word = cb_word_for(clues, variable->type);
    if (!cb_is_invented_field_name(word))
        return word;
    return variable->is_parameter && clues->is_stored ? cb_arena_format("new_%s", word)
                                                      : cb_noun_for(variable->type);
}

static void name_variable(namer *n, cb_variable *variable)
{
    if (variable->is_self)
        variable->c_name = "self";
    if (variable->c_name)
        return;
    const cb_clues *clues = cb_variable_clues(variable);
    const char *word =
        cb_outside_families(clues->is_given ? clues->word : invented_word(n, variable));
    entry *base = entry_of(n, word);
    const int number_before = base->last_number;
    const char *name = word;
    for (bool is_authors = clues->is_given; !is_free(n, name, is_authors); is_authors = false) {
        base->last_number += base->last_number == 0 ? 2 : 1;
        name = cb_numbered(word, base->last_number);
        cb_spend(1);
    }
    variable->c_name = name;
    n->visible[n->count] = (declaration){entry_of(n, name), base, number_before};
    n->visible[n->count++].own->is_visible = true;
}

static void end_block(namer *n, int count)
{
    while (n->count > count) {
        const declaration *last = &n->visible[--n->count];
        last->own->is_visible = false;
        last->base->last_number = last->base_number;
    }
}

static void name_block(namer *n, cb_statement *list)
{
    const int outside = n->count;
    for (; list; list = list->next) {
        const int before = n->count;
        if (list->variable)
            name_variable(n, list->variable);
        if (list->declares)
            name_variable(n, (list->start ? list->start : list->value)->variable);
        name_block(n, list->body);
        name_block(n, list->otherwise);
        if (list->kind == CB_ST_LOOP || list->kind == CB_ST_CATCH)
            end_block(n, before);
    }
    end_block(n, outside);
}

static void count_declaration(cb_statement *statement, void *count)
{
    *(int *)count += (statement->variable != NULL) + statement->declares;
}

void cb_name_locals(cb_body *body)
{
    int most = body->parameter_count;
    cb_visit_statements(body->statements, count_declaration, &most);
    namer n = {.visible = CB_SCRATCH(declaration, most)};
    for (int i = 0; i < body->variable_count; i++)
        if (body->variables[i]->name && cb_variable_clues(body->variables[i])->is_given)
            entry_of(&n, body->variables[i]->clues->word)->is_authors = true;
    for (int i = 0; i < body->parameter_count; i++)
        name_variable(&n, body->parameters[i]);
    name_block(&n, body->statements);
    cb_name_labels(body);
}
