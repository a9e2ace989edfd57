/* Which names an obfuscator chose, and what to call such classes and methods instead. */
#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "translator/name/clues.h"
#include "translator/name/names.h"

/* In nodes. A larger method does too much to be named after one call. */
enum { SMALL = 120, MEDIUM = 400 };

/* Obfuscators count in letters, or use keywords. Decompilers leave a word and a number. */
static bool is_meaningless(const char *name)
{
    static const char keywords[] = " for int new try byte case char else goto long null void ";
    static const char *const starts[] = {"var_",   "sub_",   "field_", "method_",
                                         "Class_", "class_", "func_"};
    if (strlen(name) <= 2 || cb_is_unreadable(name))
        return true;
    for (int i = 0; i < CB_COUNT(starts); i++) {
        const char *rest = cb_starts_with(name, starts[i]) ? name + strlen(starts[i]) : "";
        if (strpbrk(rest, "0123456789") && !rest[strspn(rest, "0123456789abcdef")])
            return true;
    }
    return strlen(name) <= 4 && strstr(keywords, cb_arena_format(" %s ", name));
}

static bool can_be_renamed(cb_method *method)
{
    return *method->name != '<' && !cb_first_declaration(method)->api && !strchr(method->name, '$');
}

/* How many more of its methods have a meaningless name than have not. */
static int method_balance(const cb_type *type)
{
    int balance = 0;
    for (int i = 0; i < type->method_count; i++)
        if (can_be_renamed(type->methods[i]))
            balance += is_meaningless(type->methods[i]->name) ? 1 : -1;
    return balance;
}

/* An author calls fields `x` and `y` too, but seldom most of the methods `a` and `b`. */
static void judge_class(cb_type *type, bool is_game_obfuscated)
{
    int balance = method_balance(type);
    const bool is_suspect = is_game_obfuscated || balance > 1;
    for (int i = 0; i < type->field_count; i++)
        if (!type->fields[i]->value)
            balance += is_meaningless(type->fields[i]->name) ? 1 : -1;
    const char *name = cb_simple_name(type);
    type->is_obfuscated = cb_is_unreadable(name) || (is_suspect && is_meaningless(name));
    const bool is_lost = is_suspect && (balance > 0 || (type->is_obfuscated && balance == 0));
    for (int i = 0; i < type->field_count; i++) {
        cb_field *field = type->fields[i];
        field->is_obfuscated =
            cb_is_unreadable(field->name) || (is_lost && is_meaningless(field->name));
    }
    for (int i = 0; i < type->method_count; i++) {
        cb_method *method = type->methods[i];
        method->is_obfuscated =
            can_be_renamed(method) &&
            (cb_is_unreadable(method->name) || (is_suspect && is_meaningless(method->name)));
    }
}

void cb_find_obfuscated_names(void)
{
    int balance = 0;
    for (int i = 0; i < cb_game.class_count; i++) {
        const cb_type *type = cb_game.classes[i];
        balance += method_balance(type) + (is_meaningless(cb_simple_name(type)) ? 1 : -1);
    }
    for (int i = 0; i < cb_game.class_count; i++)
        judge_class(cb_game.classes[i], balance > 0 && cb_game.request->source_count == 0);
}

/* What a method does by itself. */
typedef struct {
    const char *deed, *stem;
    int size, calls, constant_stores, other_stores;
    bool has_loop, takes_digits;
} survey;

/* Where a method has several deeds, the earlier of these says more about it. */
static int rank_of(const char *deed)
{
    static const char *const order[] = {
        "save",       "load_save", "delete_save", "open_store",  "load_sound",    "play_sound",
        "stop_sound", "connect",   "load_image",  "make_image",  "load_resource", "read_keys",
        "handle_key", "draw_text", "draw_image",  "draw_pixels", "read"};
    for (int i = 0; i < CB_COUNT(order); i++)
        if (strcmp(order[i], deed) == 0)
            return i;
    return CB_COUNT(order) + !cb_starts_with(deed, "draw");
}

static void survey_node(cb_expression **place, void *context)
{
    survey *s = context;
    const cb_expression *e = *place;
    s->size++;
    s->takes_digits |= cb_is_last_digit(e);
    if (cb_is_write(e) && e->place != CB_AT_VARIABLE) {
        const bool is_constant = e->form == CB_EX_ASSIGN && cb_is_constant(cb_last_operand(e));
        *(is_constant ? &s->constant_stores : &s->other_stores) += 1;
    }
    if (!cb_is_invocation(e))
        return;
    s->calls++;
    const char *deed = e->call->method->api ? cb_method_clues(e->call->method)->deed : NULL;
    if (!deed || (s->deed && rank_of(deed) > rank_of(s->deed)))
        return;
    s->stem = deed == s->deed || !cb_starts_with(deed, "load_") ? NULL : cb_resource_stem(e);
    s->deed = deed;
}

static void survey_statement(cb_statement *statement, void *context)
{
    ((survey *)context)->has_loop |= statement->kind == CB_ST_LOOP;
}

static survey survey_of(const cb_method *method)
{
    survey s = {0};
    if (method->body) {
        cb_visit_nodes(method->body, survey_node, &s);
        cb_visit_statements(method->body->statements, survey_statement, &s);
    }
    return s;
}

static bool is_class(const cb_type *type, const char *name)
{
    return type->kind == CB_CLASS && type->api && strcmp(cb_simple_name(type), name) == 0;
}

static bool takes(const cb_method *method, const char *class_name)
{
    for (int i = 0; i < method->parameter_count; i++)
        if (is_class(method->parameters[i], class_name))
            return true;
    return false;
}

static bool takes_word(const cb_method *method, const char *word)
{
    for (int i = 0; i < method->body->parameter_count; i++) {
        const cb_clues *clues = method->body->parameters[i]->clues;
        if (clues && clues->word && strcmp(clues->word, word) == 0)
            return true;
    }
    return false;
}

static const char *field_name(const cb_expression *e)
{
    while (e->place == CB_AT_ELEMENT || e->form == CB_EX_CONVERT)
        e = e->operands[0];
    if ((e->place != CB_AT_FIELD && e->place != CB_AT_STATIC) || e->field->api)
        return NULL;
    return cb_lower_case(e->field->alias ? e->field->alias : e->field->name);
}

/* A getter or a setter is named after its field. */
static const char *accessor_name(const cb_method *method)
{
    const cb_statement *only = method->body->statements;
    if (only && only->kind == CB_ST_EXPRESSION && only->value->form == CB_EX_INITIALIZE)
        only = only->next;
    if (!only)
        return "do_nothing";
    const char *name = only->next || !only->value ? NULL : field_name(only->value);
    if (name && only->kind == CB_ST_RETURN && !cb_is_write(only->value))
        return cb_arena_format("get_%s", name);
    if (name && only->kind == CB_ST_EXPRESSION && only->value->form == CB_EX_ASSIGN &&
        !cb_is_invocation(cb_last_operand(only->value)))
        return cb_arena_format("set_%s", name);
    return NULL;
}

static const char *name_from_result(cb_method *method, const survey *s)
{
    const cb_clues *clues = cb_method_clues(method);
    if (method->result->kind == CB_BOOLEAN)
        return s->constant_stores + s->other_stores > 0 ? "try" : "check";
    if (cb_is_reference(method->result) || (clues->word && s->size <= SMALL))
        return cb_arena_format("get_%s", cb_word_for(clues, method->result));
    return "compute";
}

const char *cb_invent_method_name(cb_method *method)
{
    const cb_method *code = method->body ? method : cb_method_clues(method)->with_code;
    if (!code)
        return takes(method, "Graphics") ? "draw" : "method";
    const char *accessor = code == method ? accessor_name(method) : NULL;
    const survey s = survey_of(code);
    const bool is_shared = code != method || method->owner->descendant_count > 1;
    if (accessor && !(is_shared && s.size == 0))
        return accessor;
    if (s.takes_digits && s.has_loop && s.size <= MEDIUM &&
        (takes(method, "Graphics") || takes_word(code, "x")))
        return "draw_number";
    const bool is_drawing = s.deed && cb_starts_with(s.deed, "draw");
    if (s.deed && s.size <= (is_drawing || rank_of(s.deed) > rank_of("draw_text") ? SMALL : MEDIUM))
        return s.stem ? cb_arena_format("load_%s", s.stem) : s.deed;
    if (takes(method, "Graphics") || is_drawing)
        return "draw";
    if (takes(method, "DataInputStream") || takes(method, "InputStream"))
        return "read";
    if (takes(method, "DataOutputStream"))
        return "write";
    if (takes_word(code, "key_code") || takes_word(code, "action"))
        return "handle_key";
    if (method->result->kind != CB_VOID)
        return name_from_result(method, &s);
    if (s.deed && cb_starts_with(s.deed, "load"))
        return "load";
    if (s.calls == 0 && s.other_stores == 0 && s.constant_stores > 0)
        return "reset";
    if (s.calls == 0 && !s.has_loop && method->parameter_count > 0 && s.size <= SMALL / 2)
        return "set";
    return "update";
}

/* What most of its methods that use the library do, if that is a fair share of them all. */
static const char *trade_of(const cb_type *type)
{
    static const struct {
        const char *part, *name;
    } trades[] = {{"sound", "Sounds"},    {"save", "Saves"},      {"store", "Saves"},
                  {"connect", "Network"}, {"load_", "Resources"}, {"draw_text", "Text"},
                  {"draw", "Picture"}};
    enum { SHARE = 6 };
    int counts[CB_COUNT(trades)] = {0}, best = 0;
    for (int i = 0; i < type->method_count; i++) {
        const char *deed = survey_of(type->methods[i]).deed;
        int trade = 0;
        while (deed && trade < CB_COUNT(trades) && !strstr(deed, trades[trade].part))
            trade++;
        if (deed && trade < CB_COUNT(trades) && ++counts[trade] > counts[best])
            best = trade;
    }
    return counts[best] * SHARE >= type->method_count && counts[best] ? trades[best].name : NULL;
}

static const char *name_from_base(cb_type *type)
{
    const cb_type *base = cb_library_base(type);
    if (base == cb_game.object)
        return NULL;
    if (base == cb_game.midlet)
        return "MainMidlet";
    if (cb_is_a(base, cb_class_type("javax/microedition/lcdui/Canvas")))
        return type->flags & CB_ACC_ABSTRACT ? "BaseCanvas" : "MainCanvas";
    return is_class(base, "TimerTask") ? "Task" : cb_arena_format("Game%s", cb_simple_name(base));
}

int cb_code_size_of(const cb_type *type)
{
    int size = 0;
    for (int i = 0; i < type->file->method_count; i++)
        size += type->file->methods[i].code_size;
    return size;
}

/* Many games keep most of their logic in the static methods of one large class. */
static bool is_whole_game(const cb_type *type)
{
    enum { LARGE = 8000 };
    const int size = cb_code_size_of(type);
    int statics = 0;
    for (int i = 0; i < type->method_count; i++)
        statics += cb_is_static(type->methods[i]);
    if (size < LARGE || 2 * statics < type->method_count)
        return false;
    for (int i = 0; i < cb_game.class_count; i++)
        if (cb_code_size_of(cb_game.classes[i]) > size)
            return false;
    return true;
}

const char *cb_invent_class_name(cb_type *type)
{
    if (cb_is_interface(type))
        return type->method_count > (type->initializer != NULL) ? "Interface" : "Constants";
    const char *name = name_from_base(type);
    if (name)
        return name;
    /* A family is numbered together. Its top has its name by now. */
    if (!type->super->api && type->super->is_obfuscated)
        return cb_family_of(type)->c_name;
    if (is_whole_game(type))
        return "Game";
    name = trade_of(type);
    /* One that loads something and draws it is a picture. */
    for (int i = 0; name && strcmp(name, "Resources") == 0 && i < type->method_count; i++)
        if (takes(type->methods[i], "Graphics") && !cb_is_static(type->methods[i]))
            name = "Picture";
    if (name)
        return name;
    if (cb_is_a(type, cb_class_type("java/lang/Runnable")))
        return "Worker";
    if (!type->super->api || type->descendant_count > 1)
        return "Entity";
    bool has_objects = false, has_behaviour = false;
    for (int i = 0; i < type->field_count; i++)
        has_objects |= !(type->fields[i]->flags & CB_ACC_STATIC);
    for (int i = 0; i < type->method_count; i++)
        has_behaviour |= *type->methods[i]->name != '<';
    return has_objects ? (has_behaviour ? "Thing" : "Record") : has_behaviour ? "Logic" : "Tables";
}
