/*
 * The library's classes have no tables that a game could fill. So where the game overrides one of
 * their methods in more than one way, a function tests for each class in turn.
 */
#include <stdlib.h>

#include "translator/write/write.h"

static cb_type *library_side(cb_type *type)
{
    return type->api ? type : type->super;
}

bool cb_has_callbacks(cb_type *type)
{
    int count;
    cb_method **callbacks = cb_list_callbacks(library_side(type), &count);
    for (int i = 0; i < count; i++)
        if (cb_callback(type, callbacks[i]))
            return true;
    return false;
}

void cb_write_callbacks(cb_writer *out, cb_type *type, const char *declaration)
{
    int count;
    cb_method **callbacks = cb_list_callbacks(library_side(type), &count);
    cb_write_line(out, "%s = {", declaration);
    for (int i = 0; i < count; i++) {
        cb_call *call = cb_callback(type, callbacks[i]);
        if (call)
            cb_write_line(out, "    .%s = METHOD(%s),", callbacks[i]->api->callback,
                          cb_use_call(out, call));
    }
    cb_write_line(out, "%s};\n", cb_has_callbacks(type) ? "" : "    0,\n");
}

const char *cb_listener_callbacks(cb_type *type)
{
    if (!type->c_callbacks_name) {
        type->c_callbacks_name = cb_take_global(type, "callbacks");
        CB_APPEND(cb_game.listeners, cb_game.listener_count, type);
    }
    return type->c_callbacks_name;
}

/* A subclass must be tested for before its base, and any class before an interface. */
static int most_specific_first(const void *left, const void *right)
{
    const cb_type *first = (*(cb_method *const *)left)->owner,
                  *second = (*(cb_method *const *)right)->owner;
    if (cb_is_interface(first) != cb_is_interface(second))
        return cb_is_interface(first) ? 1 : -1;
    return first->ancestor_count != second->ancestor_count
               ? second->ancestor_count - first->ancestor_count
               : first->index - second->index;
}

static cb_expression *named_value(cb_type *type, const char *name)
{
    cb_variable *variable = CB_ARENA_NEW(cb_variable, 1);
    *variable = (cb_variable){.type = type, .c_name = name};
    return cb_read(variable);
}

/* A call of exactly `target`, with the chooser's own parameters. NULL if it has no code. */
static const char *forward(cb_writer *out, const cb_method *declared, cb_method *target)
{
    cb_expression *call =
        cb_new_expression(CB_EX_CALL, target->result, target->parameter_count + 1, NULL);
    call->call = cb_exact_call(target);
    call->operands[0] =
        CB_EXPRESSION(CB_EX_CAST, target->owner, named_value(cb_game.object, "self"));
    call->operands[0]->is_checked = true;
    for (int i = 0; i < target->parameter_count; i++)
        call->operands[i + 1] =
            named_value(target->parameters[i], cb_c_parameter_name(declared, i));
    if (target->api && !cb_pattern_of(call))
        return NULL;
    if (target->result->kind == CB_VOID)
        return cb_c_statement(out, call);
    return cb_arena_format("return %s", cb_c_expression(out, call).text);
}

static void write_test(cb_writer *out, const cb_call *call, cb_method *target, int *count)
{
    const char *action = forward(out, call->method, target);
    if (!action)
        return;
    cb_write_line(out, "%sif (%s)", (*count)++ > 0 ? "else " : "",
                  cb_c_instance_of(out, "self", target->owner).text);
    cb_write_line(out, "    %s;", action);
}

/* A function that tests which class `self` has, and calls that class's method. */
static void write_chooser(cb_writer *out, cb_call *call, const char *signature)
{
    int count = 0;
    cb_write_line(out, "%s\n{", signature);
    out->indent++;
    cb_write_line(out, "CHECK(self);");
    if (call->target_count > 1)
        qsort(call->targets, (size_t)call->target_count, sizeof *call->targets,
              most_specific_first);
    for (int i = 0; i < call->target_count; i++)
        write_test(out, call, call->targets[i], &count);
    /* The table lists each class after its base. */
    for (int i = cb_api_class_count - 1; i >= 0 && call->may_reach_library; i--) {
        cb_type *type = cb_class_type(cb_api_classes[i].name);
        cb_method *own = cb_map_get(&type->members, call->method->key);
        if (own && !cb_is_interface(type) && type != call->method->owner &&
            (cb_is_a(type, call->method->owner) &&
             (cb_is_interface(call->receiver) || cb_is_a(type, call->receiver) ||
              cb_is_a(call->receiver, type))))
            write_test(out, call, own, &count);
    }
    const char *otherwise = call->may_reach_library && call->method->api
                                ? forward(out, call->method, call->method)
                                : NULL;
    if (count > 0)
        cb_write_line(out, "else");
    cb_write_line(out, "%s%s;", count > 0 ? "    " : "",
                  otherwise ? otherwise : "java_abstract_method()");
    out->indent--;
    cb_write_line(out, "}\n");
}

void cb_write_dispatch(cb_writer *source, cb_writer *header)
{
    for (int i = 0; i < cb_game.listener_count; i++) {
        cb_type *type = cb_game.listeners[i];
        const char *declaration =
            cb_arena_format("const %s %s", type->api->callbacks_type, type->c_callbacks_name);
        cb_write_line(header, "extern %s;", declaration);
        cb_write_callbacks(source, type, declaration);
    }
    for (int i = 0; i < cb_game.call_count; i++) {
        cb_call *call = cb_game.calls[i];
        if (!call->is_written)
            continue;
        const char *parameters = cb_c_parameters(call->method, cb_game.object, call->has_lengths);
        const char *signature = cb_c_declaration(
            call->method->result, cb_arena_format("%s(%s)", cb_call_name(call), parameters), false);
        cb_write_line(header, "%s;", signature);
        write_chooser(source, call, signature);
    }
}
