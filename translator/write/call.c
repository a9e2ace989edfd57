/* Calls: of the game's functions, and of the API by its table's patterns. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "translator/write/write.h"

static const char *function_pointer(cb_writer *out, cb_call *call)
{
    return call ? cb_arena_format("METHOD(%s)", cb_use_call(out, call)) : "NULL";
}

/* Adding a listener and removing it must give the same function, whatever is known of its class. */
static const char *listener(cb_writer *out, const cb_expression *e, int operand)
{
    const cb_expression *object = e->operands[operand];
    cb_type *wanted = cb_wanted_type(e, operand);
    if (cb_is_only_null(object->type))
        return "NULL";
    const char *function;
    if (wanted->api->callbacks_type) {
        out->uses_dispatch = true;
        function = cb_arena_format("&%s", cb_listener_callbacks(wanted));
    } else {
        int count;
        cb_type *known =
            cb_library_implements(wanted) && cb_is_game_class(object->type) ? object->type : wanted;
        function = function_pointer(out, cb_callback(known, cb_list_callbacks(wanted, &count)[0]));
    }
    if (cb_is_never_null(object))
        return function;
    return cb_arena_format("%s ? %s : NULL",
                           cb_bound(cb_c_expression(out, object), CB_BINDS_PREFIX), function);
}

/* `@` or `@name`, in the constructor of a subclass. */
static const char *own_callback(cb_writer *out, const char *name, size_t length)
{
    cb_type *type = out->method->owner;
    if (length == 0)
        return cb_arena_format("&%s_callbacks", type->c_name);
    int count;
    cb_method **callbacks = cb_list_callbacks(type->super, &count);
    for (int i = 0; i < count; i++)
        if (strlen(callbacks[i]->name) == length && strncmp(callbacks[i]->name, name, length) == 0)
            return function_pointer(out, cb_callback(type, callbacks[i]));
    return "NULL";
}

static const char *fill_hole(cb_writer *out, const cb_expression *e, char sign, int operand,
                             bool is_argument)
{
    if (sign == '&')
        return listener(out, e, operand);
    /* In a subclass's constructor the object is the game's own, whose other part is being made. */
    const bool is_whole = operand == 0 && e->form == CB_EX_CALL &&
                          cb_is_constructor(e->call->method) &&
                          e->call->receiver->api->part == CB_API_POINTER;
    const cb_c value = cb_c_converted(out, e->operands[operand],
                                      is_whole ? NULL : cb_wanted_type(e, operand), CB_TO_LIBRARY);
    if (sign == '#')
        return cb_arena_format("COUNT(%s)", cb_bound(value, CB_BINDS_ASSIGNMENT));
    return cb_bound(value, is_argument ? CB_BINDS_ASSIGNMENT : CB_BINDS_POSTFIX);
}

/* A word or one call binds tightly. Anything else is taken to bind loosely, which is safe. */
static cb_binding binding_of_pattern(const char *pattern)
{
    static const char in_word[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789$\"";
    int depth = 0;
    for (const char *at = pattern + strspn(pattern, in_word); *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0 && at[1])
            return CB_BINDS_CHOICE;
    }
    return CB_BINDS_POSTFIX;
}

/* api/api_table.h explains the holes in a pattern. */
static cb_c fill_pattern(cb_writer *out, const cb_expression *e, const char *pattern)
{
    cb_output text = {0};
    cb_put(&text, "");
    for (const char *at = pattern; *at;) {
        if (*at == '@') {
            size_t length = 0;
            while (isalnum((uint8_t)at[length + 1]))
                length++;
            cb_put(&text, own_callback(out, at + 1, length));
            at += length + 1;
        } else if (strchr("$#&", *at) && isdigit((uint8_t)at[1])) {
            char *end;
            const int operand = (int)strtol(at + 1, &end, 10) - cb_hole_of(e, 0);
            const bool is_argument = at - pattern > 1 && (at[-1] == '(' || at[-2] == ',') &&
                                     (*end == ',' || *end == ')');
            cb_put(&text, fill_hole(out, e, *at, operand, is_argument));
            at = end;
        } else {
            cb_put(&text, (char[]){*at++, '\0'});
        }
    }
    return (cb_c){text.bytes, binding_of_pattern(pattern)};
}

/* The type whose class the node gives, if the node can be left out unnoticed. Otherwise NULL. */
static const cb_type *plain_class_of(const cb_expression *e)
{
    if (e->form == CB_EX_CLASS)
        return e->subject;
    if (!cb_calls_library(e, "java/lang/Object", "getClass()Ljava/lang/Class;"))
        return NULL;
    const cb_expression *object = e->operands[0];
    const cb_variable *variable = cb_variable_read(object);
    return object->form == CB_EX_TEXT || (variable && variable->is_self) ? object->type : NULL;
}

/* True for a getResourceAsStream in which no package can count. */
static bool opens_from_root(const cb_expression *e)
{
    const cb_type *type =
        cb_calls_library(e, "java/lang/Class",
                         "getResourceAsStream(Ljava/lang/String;)Ljava/io/InputStream;")
            ? plain_class_of(e->operands[0])
            : NULL;
    if (!type)
        return false;
    const cb_expression *start =
        e->operands[1]->form == CB_EX_JOIN ? e->operands[1]->operands[0] : e->operands[1];
    if (start->form == CB_EX_TEXT && *start->text == '/')
        return true;
    for (int i = 0; i < type->descendant_count; i++)
        if (strchr(type->descendants[i]->name, '/'))
            return false;
    return cb_is_game_class(type) && !strchr(type->name, '/');
}

cb_c cb_c_call(cb_writer *out, const cb_expression *e)
{
    if (!cb_game.request->is_plain && opens_from_root(e))
        return fill_pattern(out, e, "midp_get_resource_as_stream($1)");
    if (cb_pattern_of(e))
        return fill_pattern(out, e, cb_pattern_of(e));
    cb_output list = {0};
    for (int i = 0; i < e->count; i++) {
        const bool is_object = e->call->kind == CB_CALL_TESTS && i == 0;
        cb_put(&list, i > 0 ? ", " : "");
        cb_put(&list, is_object ? cb_bound(cb_c_converted(out, e->operands[0], cb_game.object,
                                                          CB_TO_VARIABLE),
                                           CB_BINDS_ASSIGNMENT)
                                : cb_c_operand(out, e, i));
    }
    const char *name = cb_use_call(out, e->call);
    return CB_C(CB_BINDS_POSTFIX, "%s(%s)",
                e->form == CB_EX_NEW ? e->call->method->c_new_name : name, cb_text_string(&list));
}

void cb_write_super_call(cb_writer *out, const cb_expression *e)
{
    const cb_api_class *base = e->call->receiver->api;
    const char *call = cb_c_call(out, e).text;
    if (base->part == CB_API_POINTER)
        cb_write_line(out, "midp_extend(self, %s);", call);
    else if (*call)
        cb_write_line(out, "%s;", call);
    if (base->attach_pattern && cb_has_callbacks(out->method->owner))
        cb_write_line(out, "%s;", fill_pattern(out, e, base->attach_pattern).text);
}
