/*
 * Each use of a variable or a field is a vote for a word: what is passed as drawImage's second
 * argument is an `x`. Words then spread along assignments and calls, for a few rounds.
 */
#include "translator/name/clues.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "translator/name/names.h"

enum { ROUNDS = 4, LONGEST_STEM = 24 };

/* The weights of votes. A hint is too weak to be passed on. */
enum { HINT = 2, FAIR = 4, NEAR = 6, ROLE = 14, GIVEN = 24, RESOURCE = 200 };

static struct {
    cb_clues **all;
    int count;
    cb_map resource_words;
} known;

static cb_clues *new_clues(const char *given)
{
    cb_clues *clues = CB_ARENA_NEW(cb_clues, 1);
    *clues = (cb_clues){.word = given, .strength = given ? GIVEN : 0, .is_given = given};
    CB_APPEND(known.all, known.count, clues);
    return clues;
}

cb_clues *cb_variable_clues(cb_variable *variable)
{
    if (!variable->clues)
        variable->clues = new_clues(variable->name && !cb_is_unreadable(variable->name)
                                        ? cb_lower_case(variable->name)
                                        : NULL);
    return variable->clues;
}

/* A name that ends in a number is as `port` made it up, and says nothing new. */
static const char *chosen_name(const char *name, const char *alias, bool is_obfuscated)
{
    const char *end = alias ? strrchr(alias, '_') : NULL;
    if (alias)
        return end && isdigit((uint8_t)end[1]) ? NULL : alias;
    return is_obfuscated ? NULL : name;
}

cb_clues *cb_field_clues(cb_field *field)
{
    if (!field->clues) {
        const char *name = chosen_name(field->name, field->alias, field->is_obfuscated);
        field->clues = new_clues(name ? cb_lower_case(cb_without_javac_prefix(name)) : NULL);
    }
    return field->clues;
}

cb_method *cb_first_declaration(cb_method *method)
{
    const int alone = CB_ACC_STATIC | CB_ACC_PRIVATE;
    if (method->api || method->flags & alone || *method->name == '<')
        return method;
    cb_method *first = method;
    for (int i = 1; i < method->owner->ancestor_count && !first->api; i++) {
        cb_method *above = cb_map_get(&method->owner->ancestors[i]->members, method->key);
        if (above && !(above->flags & alone) &&
            (above->api || above->owner->index < first->owner->index))
            first = above;
    }
    return first;
}

cb_clues *cb_method_clues(cb_method *method)
{
    if (method->clues)
        return method->clues;
    cb_method *first = cb_first_declaration(method);
    if (first != method) {
        method->clues = cb_method_clues(first);
    } else if (method->api) {
        cb_look_up_roles(method, method->clues = CB_ARENA_NEW(cb_clues, 1));
        method->clues->strength = ROLE;
        method->clues->is_given = true;
    } else {
        const char *name = chosen_name(method->name, method->alias, method->is_obfuscated);
        method->clues = new_clues(name ? cb_word_from_getter(name) : NULL);
    }
    if (method->body && !method->clues->with_code)
        method->clues->with_code = method;
    return method->clues;
}

cb_clues *cb_clues_of(const cb_expression *e)
{
    while (e->place == CB_AT_ELEMENT || e->form == CB_EX_CAST || e->form == CB_EX_CONVERT)
        e = e->operands[0];
    if (e->place == CB_AT_VARIABLE)
        return e->variable->is_self ? NULL : cb_variable_clues(e->variable);
    if (e->place != CB_NO_PLACE)
        return cb_field_clues(e->field);
    return e->form == CB_EX_CALL ? cb_method_clues(e->call->method) : NULL;
}

/* Which of the method's declared parameters the operand is. Negative for the object. */
static int parameter_index(const cb_expression *call, int operand)
{
    return operand - (call->count - call->call->method->parameter_count);
}

cb_variable *cb_receiving_parameter(const cb_expression *call, int operand)
{
    cb_method *method = call->call->method;
    const cb_method *target =
        method->body || method->api ? method : cb_method_clues(method)->with_code;
    const int index = parameter_index(call, operand);
    return index >= 0 && target && target->body
               ? target->body->parameters[index + !cb_is_static(target)]
               : NULL;
}

const char *cb_role_of(const cb_expression *call, int operand)
{
    const char **roles = cb_method_clues(call->call->method)->roles;
    const int index = parameter_index(call, operand);
    return roles && index >= 0 ? roles[index] : NULL;
}

typedef struct {
    cb_visitor *visit;
    void *context;
} node_visit;

static void visit_parts(cb_statement *statement, void *context)
{
    const node_visit *v = context;
    cb_expression **parts[] = {&statement->start, &statement->value, &statement->step};
    for (int i = 0; i < CB_COUNT(parts); i++)
        if (*parts[i])
            cb_visit_expression(parts[i], v->visit, v->context);
}

void cb_visit_nodes(const cb_body *body, cb_visitor *visit, void *context)
{
    cb_visit_statements(body->statements, visit_parts, &(node_visit){visit, context});
}

/* A vote for no word counts against all the others. */
static void vote(cb_clues *clues, const char *word, int weight)
{
    if (!clues || clues->is_given)
        return;
    clues->total += weight;
    for (int i = 0; i < CB_MAX_CANDIDATES && word; i++) {
        cb_candidate *each = &clues->candidates[i];
        if (each->word && strcmp(each->word, word) != 0)
            continue;
        each->word = word;
        each->total += weight;
        each->strongest = weight > each->strongest ? weight : each->strongest;
        return;
    }
}

/* Ends a round. The best word wins only if it has a large enough share of the votes. */
static void count_votes(cb_clues *clues)
{
    const cb_candidate *best = clues->candidates;
    for (int i = 1; i < CB_MAX_CANDIDATES; i++)
        if (clues->candidates[i].total > best->total)
            best = &clues->candidates[i];
    const int two_fifths = clues->total - clues->total / 2 - clues->total / 10;
    if (!clues->is_given) {
        clues->word = best->total >= two_fifths ? best->word : NULL;
        clues->strength = best->strongest;
    }
    memset(clues->candidates, 0, sizeof clues->candidates);
    clues->total = 0;
}

static bool is_coordinate(const char *word)
{
    return word && (strcmp(word, "x") == 0 || strcmp(word, "y") == 0);
}

static bool is_sum(const cb_expression *e)
{
    return e->form == CB_EX_BINARY && e->operation <= CB_SUBTRACT;
}

static bool is_element(const cb_expression *e)
{
    while (e->form == CB_EX_CAST || e->form == CB_EX_CONVERT)
        e = e->operands[0];
    return e->place == CB_AT_ELEMENT;
}

/* The value is used as a `word`. */
static void vote_for_value(const cb_expression *e, const char *word, int weight)
{
    if (!word || (is_element(e) && !cb_plural_of(word)))
        return;
    if (e->form == CB_EX_CHOICE) {
        for (int i = 1; i < e->count && weight > HINT; i++)
            vote_for_value(e->operands[i], word, weight - 1);
    } else if (is_sum(e) && is_coordinate(word) && weight >= NEAR) {
        vote_for_value(e->operands[0], word, weight > NEAR ? NEAR : FAIR);
        if (e->operation == CB_ADD)
            vote_for_value(e->operands[1], word, HINT);
    } else {
        vote(cb_clues_of(e), word, weight);
    }
}

/* The weight with which the word votes for what its value comes from or goes to. */
static int passed_on(const cb_clues *clues)
{
    return clues->strength > GIVEN ? ROLE : clues->strength * 2 / 3;
}

/* What the value seems to be. The word is NULL if nothing shows. */
static cb_candidate opinion_of(const cb_expression *e)
{
    const cb_candidate none = {NULL, FAIR, 0};
    if (e->form == CB_EX_LENGTH)
        return (cb_candidate){"length", NEAR, 0};
    const cb_clues *clues = cb_clues_of(is_sum(e) ? e->operands[0] : e);
    if (!clues || !clues->word || clues->is_counter || passed_on(clues) < FAIR)
        return none;
    if (is_sum(e))
        return is_coordinate(clues->word) ? (cb_candidate){clues->word, FAIR, 0} : none;
    if (is_element(e) && !cb_plural_of(clues->word))
        return (cb_candidate){clues->is_given ? cb_singular_of(clues->word) : NULL, FAIR, 0};
    return (cb_candidate){clues->word, passed_on(clues), 0};
}

const char *cb_resource_stem(const cb_expression *e)
{
    enum { DEEPEST = 3 };
    for (int depth = 0; depth < DEEPEST && cb_is_invocation(e) && e->count > 0; depth++) {
        const cb_expression *inner = NULL;
        for (int i = e->count - 1; i >= 0; i--)
            if (e->operands[i]->form == CB_EX_TEXT || cb_is_invocation(e->operands[i]))
                inner = e->operands[i];
        if (!inner)
            return NULL;
        e = inner;
    }
    if (e->form != CB_EX_TEXT)
        return NULL;
    const char *slash = strrchr(e->text, '/'), *stem = slash ? slash + 1 : e->text;
    size_t length = 0;
    while (length <= LONGEST_STEM && (uint8_t)stem[length] < 0x80 &&
           (isalnum((uint8_t)stem[length]) || (stem[length] && strchr("_- ", stem[length]))))
        length++;
    return length > 1 && length <= LONGEST_STEM && isalpha((uint8_t)*stem) &&
                   isalnum((uint8_t)stem[length - 1]) && (!stem[length] || stem[length] == '.')
               ? cb_lower_case(cb_arena_copy(stem, length))
               : NULL;
}

bool cb_is_resource_word(const char *word)
{
    return cb_map_get(&known.resource_words, word);
}

/* `value` goes to `target`, which has those clues. `target` is NULL for a method's result. */
static void note_flow(cb_clues *clues, const cb_expression *target, const cb_expression *value)
{
    const bool is_into_array = target && is_element(target);
    if (!clues)
        return;
    const char *stem = cb_is_invocation(value) && cb_is_reference(value->type) && !is_into_array
                           ? cb_resource_stem(value)
                           : NULL;
    if (stem) {
        char *word = cb_arena_format("%s_%s", stem, cb_noun_for(value->type));
        cb_map_put(&known.resource_words, word, word);
        vote(clues, word, RESOURCE);
    } else if (value->form == CB_EX_ARRAY_OF && !cb_is_reference(value->type->element)) {
        vote(clues, "table", HINT);
    } else if (!cb_is_constant(value)) {
        const cb_candidate opinion = opinion_of(value);
        if (opinion.word && (!is_into_array || cb_plural_of(opinion.word)))
            vote(clues, opinion.word, opinion.total);
        if (clues->word && !clues->is_counter && passed_on(clues) >= FAIR &&
            value->form != CB_EX_CALL && !(is_into_array && !cb_plural_of(clues->word)))
            vote_for_value(value, clues->word, passed_on(clues));
    }
}

/* A method that is passed many different things is not named after one of them. */
static void note_call(const cb_expression *e)
{
    for (int i = 0; i < e->count; i++) {
        const cb_expression *value = e->operands[i];
        cb_variable *parameter = cb_receiving_parameter(e, i);
        vote_for_value(value, cb_role_of(e, i), ROLE);
        if (!parameter || cb_is_constant(value))
            continue;
        cb_clues *clues = cb_variable_clues(parameter);
        const cb_candidate opinion = opinion_of(value);
        if (opinion.word && !cb_is_resource_word(opinion.word))
            vote(clues, opinion.word, opinion.total > NEAR ? NEAR : opinion.total);
        else if (clues->strength < ROLE)
            vote(clues, NULL, 1);
        if (clues->word && passed_on(clues) >= FAIR && value->form != CB_EX_CALL)
            vote_for_value(value, clues->word, passed_on(clues));
    }
}

/* A hint is about a variable or a field itself, and never about an array's elements. */
static void hint(const cb_expression *e, const char *word)
{
    if (e->place != CB_NO_PLACE && e->place != CB_AT_ELEMENT && e->type->kind != CB_BOOLEAN)
        vote(cb_clues_of(e), word, HINT);
}

/* "score" for "Your score: ". NULL if the text is not like the label of a number. */
static const char *word_of_label(const char *text)
{
    enum { SHORTEST = 4 };
    const char *end = text + strlen(text), *start;
    while (end > text && end[-1] == ' ')
        end--;
    const bool has_colon = end > text && strchr(":=", end[-1]);
    while (end > text && strchr(":= ", end[-1]))
        end--;
    for (start = end; start > text && (uint8_t)start[-1] < 0x80 && isalpha((uint8_t)start[-1]);)
        start--;
    const bool is_label = has_colon ? start == text || start[-1] == ' ' : start == text && *end;
    return is_label && end - start >= SHORTEST && end - start <= LONGEST_STEM
               ? cb_lower_case(cb_arena_copy(start, (size_t)(end - start)))
               : NULL;
}

static void note_labels(const cb_expression *join)
{
    for (int i = 1; i < join->count; i++)
        if (join->operands[i - 1]->form == CB_EX_TEXT && !cb_is_reference(join->operands[i]->type))
            vote_for_value(join->operands[i], word_of_label(join->operands[i - 1]->text), GIVEN);
}

static void note_node(cb_expression **place, void *context)
{
    (void)context;
    const cb_expression *e = *place;
    const bool is_update = e->form == CB_EX_UPDATE || e->form == CB_EX_STEP;
    if (e->place == CB_AT_ELEMENT)
        hint(e->operands[1], "index");
    if (e->form == CB_EX_ASSIGN && e->place != CB_AT_VARIABLE &&
        cb_variable_read(cb_last_operand(e)))
        cb_variable_clues(cb_last_operand(e)->variable)->is_stored = true;
    if (e->form == CB_EX_ASSIGN)
        note_flow(cb_clues_of(e), e, cb_last_operand(e));
    else if (cb_is_invocation(e))
        note_call(e);
    else if (e->form == CB_EX_JOIN)
        note_labels(e);
    else if (e->form == CB_EX_NEW_ARRAY)
        hint(e->operands[0], "count");
    else if (is_update && e->operation >= CB_BIT_AND)
        hint(e, "bits");
    else if (e->form == CB_EX_STEP ||
             (is_update && e->operation <= CB_SUBTRACT && cb_is_number(cb_last_operand(e), 1)))
        hint(e, "counter");
    else if (is_update && e->operation == CB_ADD && e->place == CB_AT_VARIABLE &&
             !e->variable->is_parameter)
        hint(e, "total");
}

static void note_loop(const cb_statement *loop)
{
    const cb_expression *step = loop->step, *test = loop->value;
    while (step && step->form == CB_EX_SEQUENCE)
        step = step->operands[0];
    if (!step || step->place != CB_AT_VARIABLE || !cb_is_int(step->type) ||
        step->variable->is_parameter)
        return;
    cb_variable_clues(step->variable)->is_counter = true;
    if (test && test->form == CB_EX_BINARY && test->operation == CB_LESS &&
        cb_variable_read(test->operands[0]) == step->variable)
        hint(test->operands[1], "count");
}

static void note_statement(cb_statement *statement, void *method)
{
    if (statement->kind == CB_ST_LOOP)
        note_loop(statement);
    else if (statement->kind == CB_ST_SWITCH)
        hint(statement->value, statement->value->place == CB_AT_VARIABLE ? "kind" : "state");
    if (statement->kind != CB_ST_RETURN || !statement->value)
        return;
    cb_variable *variable = cb_variable_read(statement->value);
    if (variable && !variable->is_parameter && !cb_is_reference(variable->type))
        vote(cb_variable_clues(variable), "result", HINT + 1);
    note_flow(cb_method_clues(method), NULL, statement->value);
}

static void note_method(cb_method *method)
{
    const char **roles = cb_method_clues(method)->roles;
    for (int i = 0; roles && i < method->parameter_count; i++)
        if (roles[i])
            vote(cb_variable_clues(method->body->parameters[i + 1]), roles[i], RESOURCE);
    cb_visit_statements(method->body->statements, note_statement, method);
    cb_visit_nodes(method->body, note_node, NULL);
}

void cb_forget_clues(void)
{
    memset(&known, 0, sizeof known);
}

void cb_gather_clues(void)
{
    for (int i = 0; i < cb_game.method_count; i++)
        cb_method_clues(cb_game.methods[i]);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < cb_game.method_count; i++)
            note_method(cb_game.methods[i]);
        for (int i = 0; i < known.count; i++)
            count_votes(known.all[i]);
    }
}

const char *cb_word_for(const cb_clues *clues, const cb_type *type)
{
    if (!clues->word)
        return cb_noun_for(type);
    const bool is_plural = type->kind == CB_ARRAY && !clues->is_given && cb_plural_of(clues->word);
    return is_plural ? cb_plural_of(clues->word) : clues->word;
}
