#include "desktop/port/survey.h"

#include <stdlib.h>
#include <string.h>

#include "desktop/port/api_table.h"
#include "desktop/port/bytecode.h"
#include "desktop/port/escape.h"
#include "desktop/port/forwarding.h"
#include "desktop/port/signatures.h"

const cb_trap_text cb_trap_texts[CB_TRAP_COUNT] = {
    {">>>", "C has no such operator. Write `midp_int_ushr(a, n)` or `midp_long_ushr(a, n)`."},
    {"caught index error",
     "The game expects a bad index or a null here, and C does not check. Test for it first."},
    {"catch-all", "`catch (Exception e)` may hide a bad index, which corrupts memory in C. "
                  "Play with `--sanitize`, and test `midp_last_error()` for the calls."},
    {"vendor key codes", "Negative codes differ between makers. The default device sends Nokia's: "
                         "-1 to -5, and -6 and -7 for the soft keys. `--device` chooses another."},
    {"order of evaluation",
     "One expression has two reads from a stream or Random, or two `i++`. Java goes from left to "
     "right, and C in any order: give each its own statement."},
    {"division", "Dividing by zero could be caught in Java, and kills a C program. Where the "
                 "divisor may be 0, write `midp_int_div(a, b)` or `midp_int_rem(a, b)`."},
    {"shift distance", "Java uses the low 5 bits of the distance, or 6 for a long. Where it may be "
                       "larger or negative, write `midp_int_shl(a, n)` or `midp_int_shr(a, n)`."},
    {"float to int", "Out of range, C's cast is undefined. Write `midp_int_from_double(x)`."},
    {"synchronized", "Start the block with `MIDP_SYNCHRONIZED(object);`."},
    {"throw", "Return a `midp_status` or NULL, and test it where Java has the `catch`."},
    {"kept text", "Joined text is stored or returned, but `MIDP_TEXT` and a StringBuffer's text do "
                  "not last. Write `midp_string_format(...)`, or `midp_string_new(text)`."},
};

/* Bit N stands for the code -N: Nokia's, Motorola's and Siemens' keys. */
static const unsigned vendor_keys = 0x1fe | 7U << 10 | 7U << 20;
static const unsigned nokia_soft_keys = 3U << 6, motorola_soft_keys = 3U << 21;

typedef struct {
    cb_game *game;
    cb_map *uses;       /* by their Java */
    cb_use **use_cache; /* by index in the present class's pool */
    cb_method *method;
    cb_instruction at, previous, before_previous;
    cb_operands operands; /* before the present instruction */
    int unfinished_news;  /* objects whose constructor is still to be called */
    int reads;            /* from a stream or by i++, in the present expression */
    bool is_incrementing; /* a field, whose store does not end the expression */
} survey;

static bool is_key_handler(const cb_method *method)
{
    return !strcmp(method->key, "keyPressed(I)V") || !strcmp(method->key, "keyReleased(I)V") ||
           !strcmp(method->key, "keyRepeated(I)V");
}

static bool is_any(const char *name, const char *const *names, int count)
{
    while (count > 0 && strcmp(name, names[count - 1]) != 0)
        count--;
    return count > 0;
}

static void add_trap(cb_method *method, cb_trap trap, bool is_seen)
{
    method->traps |= (unsigned)is_seen << trap;
}

/* The game's own method or field that a reference means, or NULL. */
static void *find_own(const cb_java_class *class, const cb_constant *reference)
{
    const bool is_field = reference->tag == CB_TAG_FIELD;
    const char *key =
        cb_arena_format("%s%s", reference->text, is_field ? "" : reference->descriptor);
    void *found = NULL;
    for (int i = 0; class && !found && i < class->ancestor_count; i++) {
        const cb_java_class *ancestor = class->ancestors[i];
        found = cb_map_get(is_field ? &ancestor->fields_by_name : &ancestor->methods_by_key, key);
    }
    return found;
}

/* A call names the class of the variable, so the method may be declared far above it. */
static cb_use describe(const cb_java_class *class, const cb_constant *reference)
{
    const bool is_field = reference->tag == CB_TAG_FIELD;
    const char *descriptor = reference->descriptor;
    const int length = is_field ? 0 : (int)strcspn(descriptor, ")") + 1;
    const char *key = cb_arena_format("%s%.*s", reference->text, length, descriptor);

    const char *const *owners = class ? class->platform_ancestors : &reference->owner;
    const int count = class ? class->platform_ancestor_count : 1;
    const cb_api_class *owner = NULL;
    const cb_api_member *row = NULL;
    for (int i = 0; i < count && !row; i++)
        row = cb_api_find_member(owners[i], key, &owner);
    if (!row && *key != '<')
        row = cb_api_find_member("java/lang/Object", key, &owner);

    const char *name = count > 0 ? owners[0] : reference->owner;
    if (row && *key != '<')
        name = owner->name;
    /* A class that the table lacks is shown with its package. */
    const char *shown = cb_java_name(cb_api_find_class(name) ? cb_base_name(name) : name);
    cb_member member = {.descriptor = descriptor};
    const char *parameters =
        !is_field && cb_member_parse_descriptor(&member, true) ? cb_java_parameters(&member) : "";
    return (cb_use){
        .java = *key == '<'
                    ? cb_arena_format("new %s%s", shown, parameters)
                    : cb_arena_format("%s.%s%s", shown, cb_java_name(reference->text), parameters),
        .c = row ? row->c : "",
        .note = row ? row->note : cb_api_reason(name),
    };
}

static const cb_use *record_use(survey *s, const cb_constant *reference)
{
    cb_use **cached = &s->use_cache[reference - s->method->owner->java.pool];
    if (!*cached) {
        const cb_use found = describe(cb_game_find_class(s->game, reference->owner), reference);
        *cached = cb_map_get(s->uses, found.java);
        if (!*cached) {
            *cached = CB_ARENA_NEW(cb_use, 1);
            **cached = found;
            cb_map_put(s->uses, found.java, *cached);
            CB_APPEND(s->game->uses, s->game->use_count, *cached);
        }
    }
    cb_use *use = *cached;
    if (use->caller_count == 0 || use->callers[use->caller_count - 1] != s->method) {
        CB_APPEND(use->callers, use->caller_count, s->method);
        CB_APPEND(s->method->uses, s->method->use_count, use);
    }
    return use;
}

static bool pushes_number(const survey *s, const cb_instruction *instruction, int64_t *value)
{
    return cb_instruction_number(&s->method->owner->java, instruction, value);
}

/* `super(...)` or `this(...)`: the call of a constructor that no `new` is waiting for. */
static void see_chained_call(survey *s, const cb_constant *reference, const cb_method *own)
{
    cb_method *method = s->method;
    const cb_java_class *class = method->owner;
    if (method->chained || method->super_call)
        return; /* only damaged code has a second */
    cb_member called = {.descriptor = reference->descriptor};
    const cb_operand *passed = cb_member_parse_descriptor(&called, true)
                                   ? cb_operands_after_this(&s->operands, called.parameter_count)
                                   : NULL;
    if (own && cb_is_constructor(own) && (own->owner == class || own->owner == class->super)) {
        const cb_method *onward = own;
        while (onward && onward != method)
            onward = onward->chained;
        method->chained = onward ? NULL : own; /* never a loop */
        method->passed = passed;
    } else if (!own && strcmp(reference->owner, "java/lang/Object") != 0) {
        method->super_call = record_use(s, reference);
        method->passed = passed;
    }
}

/* `this.field = parameter` */
static void see_store(survey *s, const cb_constant *reference)
{
    const cb_java_class *class = s->method->owner;
    const cb_operand *value = cb_operands_after_this(&s->operands, 1);
    if (!value || value->kind != CB_OPERAND_PARAMETER ||
        strcmp(reference->owner, class->java.name) != 0)
        return;
    /* An obfuscator gives one name to fields of several types. */
    const cb_member *field = cb_map_get(&class->fields_by_name, reference->text);
    if (field && !cb_is_static(field) && strcmp(field->descriptor, reference->descriptor) == 0)
        s->method->stored[value->value] = field;
}

static void see_reference(survey *s)
{
    const cb_constant *reference = cb_instruction_constant(&s->method->owner->java, &s->at);
    if (!reference->owner)
        return;
    void *own = find_own(cb_game_find_class(s->game, reference->owner), reference);
    if (reference->tag == CB_TAG_FIELD) {
        if (!own)
            record_use(s, reference);
        else if (s->at.opcode == CB_OP_PUTFIELD)
            see_store(s, reference);
        return;
    }
    if (strcmp(reference->text, "<init>") == 0 && s->unfinished_news-- <= 0) {
        s->unfinished_news = 0;
        see_chained_call(s, reference, own);
    } else if (own) {
        ((cb_method *)own)->is_near_key_handler |= is_key_handler(s->method);
    } else {
        const char *c = record_use(s, reference)->c;
        s->reads += strstr(c, "stream_read") || strstr(c, "random_next");
    }
    if (strstr(reference->descriptor, ")V"))
        s->reads = 0;
}

static void see_comparison(survey *s)
{
    int64_t value;
    if ((pushes_number(s, &s->previous, &value) || pushes_number(s, &s->before_previous, &value)) &&
        value < 0 && value > -32)
        s->method->key_codes |= 1U << -value;
}

/* Counts the side effects in an expression, which a store or a jump ends. */
static void see_order(survey *s)
{
    const int op = s->at.opcode, last = s->previous.opcode, older = s->before_previous.opcode;
    const bool stores_field = op == CB_OP_PUTSTATIC || op == CB_OP_PUTFIELD;
    if ((op >= CB_OP_ISTORE && op <= CB_OP_POP2) || (op >= CB_OP_IFEQ && op <= CB_OP_RETURN) ||
        (stores_field && !s->is_incrementing))
        s->reads = 0;
    s->is_incrementing =
        op == CB_OP_IADD && last == CB_OP_ICONST_1 && (older == CB_OP_DUP || older == CB_OP_DUP_X1);
    s->reads += s->is_incrementing ||
                (op == CB_OP_IINC &&
                 (last == CB_OP_ILOAD || (last >= CB_OP_ILOAD_0 && last <= CB_OP_ILOAD_3)));
    add_trap(s->method, CB_TRAP_ORDER, s->reads > 1);
}

/* Java's `+` on text ends in a StringBuffer's or StringBuilder's toString. */
static bool joins_text(const survey *s, const cb_instruction *instruction)
{
    if (instruction->opcode != CB_OP_INVOKEVIRTUAL)
        return false;
    static const char *const buffers[] = {"java/lang/StringBuffer", "java/lang/StringBuilder"};
    const cb_constant *called = cb_instruction_constant(&s->method->owner->java, instruction);
    return called->owner && is_any(called->owner, buffers, CB_COUNT(buffers)) &&
           strcmp(called->text, "toString") == 0;
}

static bool stores_or_returns(int op)
{
    return (op >= CB_OP_ISTORE && op <= CB_OP_AASTORE) || op == CB_OP_PUTSTATIC ||
           op == CB_OP_PUTFIELD || op == CB_OP_ARETURN;
}

static void see_instruction(survey *s)
{
    cb_method *method = s->method;
    const int op = s->at.opcode;
    int64_t value;
    const bool follows_number = pushes_number(s, &s->previous, &value);
    add_trap(method, CB_TRAP_UNSIGNED_SHIFT, op == CB_OP_IUSHR || op == CB_OP_LUSHR);
    add_trap(method, CB_TRAP_SHIFT_DISTANCE,
             op >= CB_OP_ISHL && op <= CB_OP_LSHR &&
                 (!follows_number || value < 0 || value >= (op % 2 ? 64 : 32)));
    add_trap(method, CB_TRAP_DIVISION,
             (op == CB_OP_IDIV || op == CB_OP_LDIV || op == CB_OP_IREM || op == CB_OP_LREM) &&
                 (!follows_number || value == 0));
    add_trap(method, CB_TRAP_FLOAT_CAST, op == CB_OP_F2I || op == CB_OP_D2I);
    add_trap(method, CB_TRAP_SYNCHRONIZED, op == CB_OP_MONITORENTER);
    add_trap(method, CB_TRAP_KEPT_TEXT, stores_or_returns(op) && joins_text(s, &s->previous));
    /* `finally` and `synchronized` throw again what they caught, but make nothing new. */
    add_trap(method, CB_TRAP_THROW,
             op == CB_OP_ATHROW && s->previous.opcode == CB_OP_INVOKESPECIAL);

    if (op == CB_OP_IF_ICMPEQ || op == CB_OP_IF_ICMPNE)
        see_comparison(s);
    for (int n = 1; n < 32 && (op == CB_OP_TABLESWITCH || op == CB_OP_LOOKUPSWITCH); n++)
        method->key_codes |= (unsigned)cb_instruction_has_case(&s->at, -n) << n;
    if (op >= CB_OP_GETSTATIC && op <= CB_OP_INVOKEINTERFACE)
        see_reference(s);
    see_order(s);
    s->unfinished_news += op == CB_OP_NEW;
    if (op == CB_OP_INSTANCEOF) {
        const char *name = cb_instruction_constant(&method->owner->java, &s->at)->text;
        cb_java_class *tested = cb_game_find_class(s->game, name);
        if (tested)
            tested->is_instanceof_target = true;
    }
}

static void survey_method(survey s)
{
    static const char *const index_errors[] = {
        "java/lang/ArrayIndexOutOfBoundsException", "java/lang/IndexOutOfBoundsException",
        "java/lang/StringIndexOutOfBoundsException", "java/lang/NullPointerException"};
    static const char *const all_errors[] = {"java/lang/Exception", "java/lang/RuntimeException",
                                             "java/lang/Throwable"};
    const cb_member *java = s.method->java;
    for (int i = 0; i < java->caught_count; i++) {
        add_trap(s.method, CB_TRAP_CAUGHT_INDEX,
                 is_any(java->caught[i], index_errors, CB_COUNT(index_errors)));
        add_trap(s.method, CB_TRAP_CATCH_ALL,
                 is_any(java->caught[i], all_errors, CB_COUNT(all_errors)));
    }
    add_trap(s.method, CB_TRAP_SYNCHRONIZED, java->flags & CB_ACC_SYNCHRONIZED);
    s.method->stored = CB_ARENA_NEW(const cb_member *, (size_t)java->parameter_count);
    while (cb_next_instruction(java, &s.at)) {
        see_instruction(&s);
        cb_operands_follow(&s.operands, s.method, &s.at);
        s.before_previous = s.previous;
        s.previous = s.at;
    }
}

/* Away from the key handlers, -1 is just a number; only a pair of soft keys gives itself away. */
static void judge_key_codes(cb_method *method)
{
    const unsigned codes = method->key_codes &= vendor_keys;
    add_trap(method, CB_TRAP_KEY_CODES,
             (is_key_handler(method) && codes) || (method->is_near_key_handler && codes >> 2) ||
                 (codes & nokia_soft_keys) == nokia_soft_keys ||
                 (codes & motorola_soft_keys) == motorola_soft_keys);
}

static int compare_uses(const void *left, const void *right)
{
    const char *a = (*(cb_use *const *)left)->java, *b = (*(cb_use *const *)right)->java;
    /* A constructor goes with its class. */
    const int order =
        strcmp(a + (strncmp(a, "new ", 4) ? 0 : 4), b + (strncmp(b, "new ", 4) ? 0 : 4));
    return order ? order : strcmp(a, b);
}

void cb_survey(cb_game *game)
{
    cb_map uses = {0};
    for (int i = 0; i < game->class_count; i++) {
        cb_java_class *class = game->classes[i];
        cb_use **cache = CB_ARENA_NEW(cb_use *, (size_t) class->java.pool_count);
        for (int j = 0; j < class->java.method_count; j++)
            survey_method((survey){
                .game = game, .uses = &uses, .use_cache = cache, .method = &class->methods[j]});
    }
    for (int i = 0; i < game->class_count; i++)
        for (int j = 0; j < game->classes[i]->java.method_count; j++)
            judge_key_codes(&game->classes[i]->methods[j]);
    if (game->uses)
        qsort(game->uses, (size_t)game->use_count, sizeof *game->uses, compare_uses);
}

const char *cb_list_traps(const cb_method *method, const char *quote)
{
    cb_port_text list = {0};
    for (int trap = 0; trap < CB_TRAP_COUNT; trap++) {
        if (!(method->traps >> trap & 1))
            continue;
        cb_print(&list, "%s%s%s%s", list.length ? ", " : "", quote, cb_trap_texts[trap].name,
                 quote);
        for (int n = 1; n < 32 && trap == CB_TRAP_KEY_CODES; n++)
            if (method->key_codes >> n & 1)
                cb_print(&list, " -%d", n);
    }
    return cb_text_string(&list);
}
