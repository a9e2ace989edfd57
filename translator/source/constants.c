/*
 * Works out each constant expression of a source, as javac did, and finds the number in the code
 * that has its value and its line. That number is then spelt as the author wrote it.
 */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "translator/name/names.h"
#include "translator/source/source.h"

enum { DEEPEST = 64, LONGEST_SPELLING = 160, MOST_LENDERS = 8, TIGHTEST = 7 };

/* An expression of the source. The rest counts only if it is known to be a constant. */
typedef struct {
    bool is_known;
    bool is_worth_spelling; /* it has a name in it, or is in hexadecimal or a character */
    cb_kind kind;           /* CB_INT, CB_LONG, or CB_CLASS for text */
    int64_t value;
    const char *text;               /* that a String constant holds */
    const char *spelling;           /* in C */
    int tightness;                  /* of its loosest operator */
    int line;                       /* on which it starts */
    cb_type *lenders[MOST_LENDERS]; /* the classes whose constants it names */
    int lender_count;
} term;

/* The terms of one value on one line, and the nodes of one method that have the same. */
typedef struct {
    term **terms;
    int count;
    bool is_uniform;
    const cb_method *method;
    int node_count, next;
} group;

typedef struct {
    const cb_source *source;
    const cb_source_names *names;
    const cb_token *at;
    int depth, statement_line, switch_line;
    cb_map groups;

    cb_method *method; /* whose nodes are being matched */
    bool is_counting;
    cb_map lent;
} parser;

/* `sort` is 'c' for the key of a case, and 'e' for any other expression. */
static const char *key_of(char sort, int line, cb_kind kind, int64_t value, const char *text)
{
    return kind == CB_CLASS ? cb_arena_format("%c%d\"%s", sort, line, text)
                            : cb_arena_format("%c%d %d %" PRId64, sort, line, kind, value);
}

static void add_to_group(parser *p, char sort, int line, term *t)
{
    const char *key = key_of(sort, line, t->kind, t->value, t->text);
    group *g = cb_map_get(&p->groups, key);
    if (!g)
        cb_map_put(&p->groups, key, g = CB_SCRATCH(group, 1));
    g->is_uniform =
        g->count == 0 || (g->is_uniform && strcmp(g->terms[0]->spelling, t->spelling) == 0);
    CB_APPEND(g->terms, g->count, t);
}

/* javac gives most of a statement's code the line on which the statement starts. */
static void record(parser *p, term t, bool is_case)
{
    if (!t.is_known)
        return;
    term *kept = CB_SCRATCH(term, 1);
    *kept = t;
    add_to_group(p, is_case ? 'c' : 'e', is_case ? p->switch_line : t.line, kept);
    if (!is_case && p->statement_line != t.line)
        add_to_group(p, 'e', p->statement_line, kept);
}

static term literal(const cb_token *token)
{
    term t = {.kind = CB_INT, .tightness = TIGHTEST, .line = token->line};
    if (token->kind == CB_TOKEN_CHARACTER) {
        t.spelling = cb_arena_format("%s", token->text);
        t.value = (uint8_t)token->text[1];
        t.is_known = t.is_worth_spelling = strlen(token->text) == 3 && t.value >= ' ' &&
                                           t.value <= '~' && !strchr("()", (int)t.value);
        return t;
    }
    char *end;
    errno = 0;
    const uint64_t bits = strtoull(token->text, &end, 0);
    const bool is_long = tolower((uint8_t)*end) == 'l',
               is_hex = tolower((uint8_t)token->text[1]) == 'x';
    t.kind = is_long ? CB_LONG : CB_INT;
    t.value = is_long ? (int64_t)bits : (int32_t)bits;
    t.is_known = !errno && !end[is_long] && (t.value >= 0 || (is_hex && !is_long));
    t.is_worth_spelling = is_hex;
    t.spelling = cb_arena_format("%s%.*s%s", t.value < 0 ? "(int)" : "", (int)(end - token->text),
                                 token->text, is_long ? "LL" : "");
    return t;
}

static bool is_constant(const cb_field *field)
{
    return field->api ? field->api->is_int_constant : cb_is_constant_field(field);
}

static cb_field *constant_in(cb_type *type, const char *name)
{
    static const char *const descriptors[] = {"I", "B", "S", "C", "J", "Ljava/lang/String;"};
    for (int i = 0; type && i < CB_COUNT(descriptors); i++) {
        cb_field *field = cb_find_field(type, name, descriptors[i]);
        if (field)
            return is_constant(field) ? field : NULL;
    }
    return NULL;
}

/* `name` is the last word of something like `a.b.c`, which starts at `first`. */
static term named(const parser *p, const cb_token *first, const cb_token *name)
{
    const cb_field *field = NULL;
    if (!cb_map_get(&p->names->constant_names, name->text))
        return (term){0};
    if (name > first)
        field = constant_in(cb_map_get(&p->names->classes, name[-2].text), name->text);
    for (int i = 0; i < p->source->class_count && !field; i++) {
        cb_spend(1);
        field = constant_in(p->source->classes[i], name->text);
    }
    if (!field)
        return (term){0};
    term t = {
        .is_known = true, .is_worth_spelling = true, .tightness = TIGHTEST, .line = first->line};
    if (field->api) {
        t.kind = CB_INT;
        t.value = field->api->value;
        t.spelling = field->api->pattern;
        return t;
    }
    const cb_expression *value = cb_constant_value(field->value);
    t.kind = cb_widened(field->type)->kind;
    if (t.kind == CB_CLASS)
        t.text = value->text;
    else
        t.value = cb_narrowed(value->integer, field->type->kind);
    t.spelling = field->c_name;
    t.lenders[t.lender_count++] = field->owner;
    return t;
}

static term parse_binary(parser *p, int least);
static void parse_until(parser *p, const char *close);

static term parse_name(parser *p)
{
    const cb_token *first = p->at++;
    while (cb_token_is(p->at, ".") && p->at[1].kind == CB_TOKEN_WORD)
        p->at += 2;
    return cb_token_is(p->at, "(") ? (term){0} : named(p, first, p->at - 1);
}

static term parse_parentheses(parser *p)
{
    p->at++;
    const term inner = parse_binary(p, 1);
    if (cb_token_is(p->at, ")")) {
        p->at++;
        return inner;
    }
    record(p, inner, false);
    parse_until(p, ")");
    return (term){0};
}

static term parse_primary(parser *p)
{
    term t = {0};
    if (p->at->kind == CB_TOKEN_NUMBER || p->at->kind == CB_TOKEN_CHARACTER)
        return literal(p->at++);
    if (p->at->kind == CB_TOKEN_WORD)
        t = parse_name(p);
    else if (cb_token_is(p->at, "("))
        t = parse_parentheses(p);
    else if (p->at->kind == CB_TOKEN_TEXT)
        p->at++;
    else
        return t;
    /* What follows makes it part of something that is not constant. */
    for (;; t = (term){0}) {
        const bool is_call = cb_token_is(p->at, "("), is_member = cb_token_is(p->at, ".");
        if (!is_call && !is_member && !cb_token_is(p->at, "[") && !cb_token_is(p->at, "++") &&
            !cb_token_is(p->at, "--"))
            return t;
        record(p, t, false);
        const bool has_inside = is_call || cb_token_is(p->at, "[");
        p->at += is_member && p->at[1].kind == CB_TOKEN_WORD ? 2 : 1;
        if (has_inside)
            parse_until(p, is_call ? ")" : "]");
    }
}

static const char *bound(const term *t, int least)
{
    return t->tightness >= least ? t->spelling : cb_arena_format("(%s)", t->spelling);
}

static term parse_unary(parser *p)
{
    const char sign = cb_token_is(p->at, "-") || cb_token_is(p->at, "~") ? *p->at->text : '\0';
    p->at += sign != '\0';
    term t = parse_primary(p);
    if (!sign || !t.is_known)
        return t;
    t.is_known = t.kind != CB_CLASS && t.value != INT32_MIN && t.value != INT64_MIN;
    t.value = !t.is_known ? 0 : sign == '-' ? -t.value : ~t.value;
    t.spelling = cb_arena_format("%c%s", sign, bound(&t, TIGHTEST + (*t.spelling == '-')));
    t.tightness = TIGHTEST;
    return t;
}

static int tightness_of(const cb_token *token)
{
    static const char *const levels[] = {" | ", " ^ ", " & ", " << >> >>> ", " + - ", " * / % "};
    for (int i = 0; token->kind == CB_TOKEN_SIGN && i < CB_COUNT(levels); i++) {
        const char *found = strstr(levels[i], token->text);
        if (found && found[-1] == ' ' && found[strlen(token->text)] == ' ')
            return i + 1;
    }
    return 0;
}

/* False where C's result is undefined, or is not Java's. The two are ints. */
static bool compute(const char *sign, int64_t a, int64_t b, int64_t *result)
{
    const bool is_shift = *sign == '<' || *sign == '>';
    if (((*sign == '/' || *sign == '%') && b <= 0) || (is_shift && (a < 0 || b < 0 || b > 31)))
        return false;
    *result = *sign == '+'   ? a + b
              : *sign == '-' ? a - b
              : *sign == '*' ? a * b
              : *sign == '/' ? a / b
              : *sign == '%' ? a % b
              : *sign == '&' ? a & b
              : *sign == '|' ? a | b
              : *sign == '^' ? a ^ b
              : *sign == '<' ? a << b
                             : a >> b;
    return *result == (int32_t)*result;
}

static term combine(parser *p, term left, const cb_token *sign, term right)
{
    enum { ARITHMETIC = 5 };
    term t = left;
    if (!left.is_known || !right.is_known || left.kind != CB_INT || right.kind != CB_INT ||
        left.lender_count + right.lender_count > MOST_LENDERS ||
        strlen(left.spelling) > LONGEST_SPELLING ||
        !compute(sign->text, left.value, right.value, &t.value)) {
        record(p, left, false);
        record(p, right, false);
        return (term){0};
    }
    /* Compilers ask for parentheses wherever an operator on bits meets another. */
    t.tightness = tightness_of(sign);
    const bool is_arithmetic = t.tightness >= ARITHMETIC;
    const bool is_chain = left.tightness == t.tightness && !sign->text[1];
    t.spelling = cb_arena_format(
        "%s %.2s %s", bound(&left, is_arithmetic || is_chain ? t.tightness : TIGHTEST), sign->text,
        bound(&right, is_arithmetic ? t.tightness + 1 : TIGHTEST));
    t.is_worth_spelling = true;
    for (int i = 0; i < right.lender_count; i++)
        t.lenders[t.lender_count++] = right.lenders[i];
    return t;
}

static term parse_binary(parser *p, int least)
{
    if (p->depth >= DEEPEST)
        return (term){0};
    p->depth++;
    term left = parse_unary(p);
    while (tightness_of(p->at) >= least) {
        const cb_token *sign = p->at++;
        left = combine(p, left, sign, parse_binary(p, tightness_of(sign) + 1));
    }
    p->depth--;
    return left;
}

static void parse_block(parser *p, bool is_initializer)
{
    const int switch_line = p->switch_line;
    p->statement_line = is_initializer ? p->statement_line : p->at->line;
    p->depth++;
    parse_until(p, "}");
    p->depth--;
    p->switch_line = switch_line;
}

static void parse_switch(parser *p)
{
    const int outer_line = p->switch_line, line = p->at++->line;
    record(p, parse_binary(p, 1), false);
    p->switch_line = line;
    if (cb_token_is(p->at, "{")) {
        p->at++;
        parse_block(p, false);
    }
    p->switch_line = outer_line;
}

/* Takes in any tokens, and moves past `close`. */
static void parse_until(parser *p, const char *close)
{
    while (p->at->kind != CB_TOKEN_END && !cb_token_is(p->at, close)) {
        const cb_token *start = p->at;
        const bool is_case = cb_token_is(start, "case"), has_room = p->depth < DEEPEST;
        if (cb_token_is(start, "switch") && has_room) {
            parse_switch(p);
        } else if (cb_token_is(start, "{") && has_room) {
            p->at++;
            parse_block(p, start > p->source->tokens && cb_token_is_one_of(start - 1, "=],{"));
        } else {
            p->at += is_case || cb_token_is(start, "return");
            record(p, parse_binary(p, 1), is_case);
            p->at += p->at == start || (is_case && cb_token_is(p->at, ":"));
        }
        if (*close != ')' && (is_case || cb_token_is(p->at - 1, ";") ||
                              (cb_token_is(p->at - 1, "}") && !cb_token_is(p->at, ","))))
            p->statement_line = p->at->line;
    }
    p->at += p->at->kind != CB_TOKEN_END;
}

static void use(parser *p, cb_expression *e, const term *t)
{
    cb_type *owner = p->method->owner;
    if (!t->is_worth_spelling || (e->type->kind == CB_CHAR && t->lender_count == 0))
        return;
    e->spelling = t->spelling;
    for (int i = 0; i < t->lender_count; i++) {
        const char *key = cb_arena_format("%d %d", owner->index, t->lenders[i]->index);
        if (!cb_map_get(&p->lent, key))
            CB_APPEND(owner->lenders, owner->lender_count, t->lenders[i]);
        cb_map_put(&p->lent, key, owner);
    }
}

/* Where a line has one value in several spellings, their order tells which is which. */
static void match(parser *p, cb_expression *e, char sort, int line)
{
    const bool is_text = e->form == CB_EX_TEXT;
    if (!is_text && (!cb_is_integer(e) || e->type->kind == CB_BOOLEAN))
        return;
    group *g = cb_map_get(&p->groups, key_of(sort, line, cb_widened(e->type)->kind,
                                             is_text ? 0 : e->integer, is_text ? e->text : NULL));
    if (!g)
        return;
    if (g->method != p->method)
        *g = (group){g->terms, g->count, g->is_uniform, p->method, 0, 0};
    if (p->is_counting)
        g->node_count++;
    else if (g->node_count == g->count)
        use(p, e, g->terms[g->next++]);
    else if (g->is_uniform &&
             (g->node_count < g->count || is_text || e->integer > 1 || e->integer < 0))
        use(p, e, g->terms[0]);
}

static void match_tree(parser *p, cb_expression *e, int line)
{
    line = e->line ? e->line : line;
    match(p, e, 'e', line);
    /* JOIN goes by the C type, and a character's macro is an int. */
    for (int i = 0; i < e->count; i++)
        if (e->form != CB_EX_JOIN || e->operands[i]->type->kind != CB_CHAR)
            match_tree(p, e->operands[i], line);
}

static void match_statement(cb_statement *statement, void *context)
{
    cb_expression *parts[] = {statement->start, statement->value, statement->step};
    for (int i = 0; i < CB_COUNT(parts); i++)
        if (parts[i])
            match_tree(context, parts[i], cb_first_line_of(parts[i]));
    if (statement->kind != CB_ST_SWITCH)
        return;
    const int line = cb_first_line_of(statement->value);
    for (const cb_statement *each = statement->body; each; each = each->next)
        for (int i = 0; i < each->key_count; i++)
            match(context, each->keys[i], 'c', line);
}

/* A constant's own value stays in hexadecimal if the author had it so. */
static void spell_definitions(const parser *p)
{
    for (const cb_token *at = p->source->tokens; at->kind != CB_TOKEN_END; at++) {
        if (!cb_token_is(at + 1, "=") || at[2].kind != CB_TOKEN_NUMBER ||
            !(cb_token_is(at + 3, ";") || cb_token_is(at + 3, ",")))
            continue;
        const term name = named(p, at, at), value = literal(at + 2);
        if (name.lender_count > 0 && value.is_known && value.is_worth_spelling &&
            name.kind == value.kind && name.value == value.value)
            constant_in(name.lenders[0], at->text)->spelling = value.spelling;
    }
}

void cb_restore_constants(const cb_source *source, const cb_source_names *names)
{
    parser p = {source, names, source->tokens, .statement_line = 1};
    parse_until(&p, "");
    spell_definitions(&p);
    for (int i = 0; i < source->class_count; i++) {
        for (int j = 0; j < source->classes[i]->method_count; j++) {
            p.method = source->classes[i]->methods[j];
            for (int pass = 0; pass < 2 && p.method->body; pass++) {
                p.is_counting = pass == 0;
                cb_visit_statements(p.method->body->statements, match_statement, &p);
            }
        }
    }
}
