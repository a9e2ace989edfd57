#include "translator/link/calls.h"

#include <string.h>

static const char *const object_keys[] = {"equals(Ljava/lang/Object;)Z", "hashCode()I",
                                          "toString()Ljava/lang/String;"};

int cb_object_method_index(const cb_method *method)
{
    for (int i = 0; i < CB_COUNT(object_keys); i++)
        if (!cb_is_static(method) && strcmp(method->key, object_keys[i]) == 0)
            return i;
    return -1;
}

/* The method of that index in Object. */
static cb_method *object_method(int index)
{
    assert(index >= 0 && index < CB_COUNT(object_keys));
    return cb_find_method(cb_game.object, object_keys[index]);
}

cb_type *cb_family_of(cb_type *type)
{
    while (cb_is_game_class(type->super))
        type = type->super;
    return type;
}

static bool is_virtual(const cb_method *method)
{
    return method && !(method->flags & (CB_ACC_STATIC | CB_ACC_PRIVATE));
}

static bool overrides(const cb_method *method, const cb_method *other)
{
    return is_virtual(method) && is_virtual(other) &&
           (other->api || other->flags & (CB_ACC_PUBLIC | CB_ACC_PROTECTED) ||
            cb_share_package(method->owner, other->owner));
}

/* Goes down from the method's own class, since one override can open the way for the next. */
static cb_method *select_in_classes(cb_type *type, cb_method *method)
{
    if (!type || type == method->owner)
        return type ? method : NULL;
    cb_method *above = select_in_classes(type->super, method);
    cb_method *own = cb_map_get(&type->members, method->key);
    return overrides(own, method) || overrides(own, above) ? own : above;
}

cb_method *cb_select_method(cb_type *type, cb_method *method)
{
    cb_spend((size_t)type->ancestor_count);
    cb_method *found = select_in_classes(type, method);
    if (!found)
        found = cb_find_method(type, method->key);
    return is_virtual(found) && !(found->flags & CB_ACC_ABSTRACT && !found->api) ? found : NULL;
}

bool cb_library_implements(const cb_type *type)
{
    for (int i = 0; type->api && i < cb_api_class_count; i++) {
        const cb_type *other = cb_class_type(cb_api_classes[i].name);
        if (!cb_is_interface(other) && cb_is_a(other, type))
            return true;
    }
    return false;
}

/*
 * The one call of that method on that receiver. `sort` is any character that keeps different kinds
 * of call apart. `*is_new` says that the call has yet to be filled in.
 */
static cb_call *intern(char sort, cb_type *receiver, cb_method *method, bool *is_new)
{
    const char *key = cb_arena_format("%c%p%p", sort, (void *)receiver, (void *)method);
    cb_call *call = cb_map_get(&cb_game.calls_by_key, key);
    if ((*is_new = !call)) {
        call = CB_ARENA_NEW(cb_call, 1);
        *call = (cb_call){.method = method, .receiver = receiver};
        cb_map_put(&cb_game.calls_by_key, key, call);
        CB_APPEND(cb_game.calls, cb_game.call_count, call);
    }
    return call;
}

static cb_call *fixed_call(cb_call_kind kind, cb_method *method)
{
    bool is_new;
    cb_call *call =
        intern((char)('0' + kind), cb_is_static(method) ? NULL : method->owner, method, &is_new);
    call->kind = kind;
    call->may_reach_library = method->api;
    if (is_new && !method->api)
        CB_APPEND(call->targets, call->target_count, method);
    return call;
}

cb_call *cb_exact_call(cb_method *method)
{
    return fixed_call(!method->api           ? CB_CALL_DIRECT
                      : cb_is_static(method) ? CB_CALL_LIBRARY
                                             : CB_CALL_SUPER,
                      method);
}

/* Lists the methods that the call may reach. True if every object has code for it. */
static bool find_targets(cb_call *call)
{
    const cb_type *receiver = call->receiver;
    bool is_complete = true;
    call->may_reach_library =
        receiver->api && (!cb_is_interface(receiver) || !call->method->api->callback ||
                          cb_library_implements(receiver));
    for (int i = 0; i < receiver->descendant_count; i++) {
        if (receiver->descendants[i]->flags & CB_ACC_ABSTRACT)
            continue;
        cb_method *target = cb_select_method(receiver->descendants[i], call->method);
        is_complete = is_complete && target;
        call->may_reach_library |= target && target->api;
        bool is_known = !target || target->api;
        cb_spend((size_t)call->target_count);
        for (int j = 0; j < call->target_count; j++)
            is_known |= call->targets[j] == target;
        if (!is_known)
            CB_APPEND(call->targets, call->target_count, target);
    }
    return is_complete;
}

/* The highest method that this one overrides, in a class. */
static cb_method *root_of(cb_method *method)
{
    for (cb_type *type = method->owner; type && !cb_is_interface(method->owner);
         type = type->super) {
        cb_method *above = cb_map_get(&type->members, method->key);
        if (overrides(method, above))
            method = above;
    }
    return method;
}

static cb_call *table_call(cb_method *method)
{
    bool is_new;
    cb_call *call = intern('t', method->owner, method, &is_new);
    if (is_new) {
        call->kind = CB_CALL_TABLE;
        find_targets(call);
        cb_type *holder = cb_family_of(method->owner);
        CB_APPEND(holder->slots, holder->slot_count, call);
    }
    return call;
}

static cb_call *tested_call(const cb_call *found, bool has_lengths)
{
    bool is_new;
    cb_call *call = intern(has_lengths ? 'l' : 'i', found->receiver, found->method, &is_new);
    if (is_new) {
        call->kind = CB_CALL_TESTS;
        call->has_lengths = has_lengths;
        find_targets(call);
    }
    return call;
}

/* The cheapest kind of call that finds the right method for every object of that type. */
static cb_call *choose(cb_type *receiver, cb_method *method)
{
    cb_call found = {.method = method, .receiver = receiver};
    const bool is_complete = find_targets(&found);
    if (found.target_count == 1 && is_complete && !found.may_reach_library)
        return cb_exact_call(found.targets[0]);
    if (found.target_count == 0 && !method->api && !(method->flags & CB_ACC_ABSTRACT))
        return cb_exact_call(method);
    if (cb_object_method_index(method) >= 0)
        return fixed_call(CB_CALL_LIBRARY, found.target_count == 0 && method->api
                                               ? method
                                               : object_method(cb_object_method_index(method)));
    if (found.target_count == 0 && method->api && is_complete && !method->api->callback)
        return fixed_call(CB_CALL_LIBRARY, method);
    if (found.target_count == 0 && method->api && method->api->pattern &&
        !cb_is_interface(method->owner))
        return fixed_call(CB_CALL_LIBRARY, method);
    return root_of(method)->api ? tested_call(&found, false) : table_call(root_of(method));
}

cb_call *cb_virtual_call(cb_type *receiver, cb_method *method)
{
    if (!is_virtual(method))
        return cb_exact_call(method);
    const char *key = cb_arena_format("v%p%p", (void *)receiver, (void *)method);
    cb_call *call = cb_map_get(&cb_game.calls_by_key, key);
    if (!call)
        cb_map_put(&cb_game.calls_by_key, key, call = choose(receiver, method));
    return call;
}

cb_call *cb_callback(cb_type *receiver, cb_method *method)
{
    cb_call found = {.method = method, .receiver = receiver};
    const bool is_complete = find_targets(&found);
    if (found.target_count == 0 && !cb_is_interface(method->owner))
        return NULL;
    bool has_arrays = false;
    for (int i = 0; i < method->parameter_count; i++)
        has_arrays |= method->parameters[i]->kind == CB_ARRAY;
    return found.target_count == 1 && is_complete && !found.may_reach_library && !has_arrays
               ? cb_exact_call(found.targets[0])
               : tested_call(&found, has_arrays);
}

cb_method **cb_list_callbacks(cb_type *type, int *count)
{
    cb_method **callbacks = NULL;
    *count = 0;
    for (cb_type *own = type; own; own = own->super) {
        for (int i = 0; own->api && i < own->method_count; i++) {
            bool is_wanted = own->methods[i]->api->callback;
            for (int j = 0; j < *count; j++)
                is_wanted = is_wanted && strcmp(callbacks[j]->key, own->methods[i]->key) != 0;
            if (is_wanted)
                CB_APPEND(callbacks, *count, own->methods[i]);
        }
    }
    return callbacks;
}

/* Gives the class a method of its own that only calls the library's: `return super.name(...)`. */
static void add_bridge(cb_type *type, const cb_method *inherited)
{
    enum { ILOAD = 21, ALOAD = 25, IRETURN = 172, RETURN = 177, INVOKESPECIAL = 183 };
    static const uint8_t offsets[] = {
        [CB_LONG] = 1, [CB_FLOAT] = 2, [CB_DOUBLE] = 3, [CB_CLASS] = 4, [CB_ARRAY] = 4};
    const char *descriptor = inherited->key + strlen(inherited->name);
    cb_method *bridge = cb_add_method(type, inherited->name, descriptor, CB_ACC_PUBLIC);
    if (!bridge)
        return;
    uint8_t *code = CB_ARENA_NEW(uint8_t, 2 * bridge->parameter_count + 6), *end = code;
    int slot = 0;
    for (int i = -1; i < bridge->parameter_count; i++) {
        *end++ = i < 0 ? ALOAD : ILOAD + offsets[bridge->parameters[i]->kind];
        *end++ = (uint8_t)slot;
        slot += i >= 0 && cb_is_wide(bridge->parameters[i]) ? 2 : 1;
    }
    const cb_kind result = bridge->result->kind;
    memcpy(end,
           (uint8_t[]){INVOKESPECIAL, 0, 1, result == CB_VOID ? RETURN : IRETURN + offsets[result]},
           4);

    cb_class_file *file = CB_ARENA_NEW(cb_class_file, 1);
    file->pool = CB_ARENA_NEW(cb_constant, file->pool_count = 2);
    file->pool[1] = (cb_constant){CB_TAG_METHOD, 0, bridge->name, type->super->name, descriptor};
    cb_member *source = CB_ARENA_NEW(cb_member, 1);
    *source = (cb_member){.code = code,
                          .code_size = (int)(end + 4 - code),
                          .max_stack = slot + 1,
                          .max_locals = slot};
    bridge->index = cb_game.method_count;
    bridge->file = file;
    bridge->source = source;
    CB_APPEND(cb_game.methods, cb_game.method_count, bridge);
}

static void link_overrides(cb_type *type, const cb_type *ancestor)
{
    const bool is_screen = cb_is_a(ancestor, cb_class_type("javax/microedition/lcdui/Displayable"));
    for (int i = 0; i < ancestor->method_count; i++) {
        cb_method *method = ancestor->methods[i];
        if (!is_virtual(method) || *method->name == '<' ||
            (!method->api && !cb_is_interface(ancestor)))
            continue;
        cb_method *target = cb_select_method(type, method);
        if (!target)
            continue;
        if (target->api && cb_is_interface(ancestor) && !method->api)
            add_bridge(type, target);
        if (target->api || !method->api ||
            !(method->api->callback || cb_object_method_index(method) >= 0 ||
              ancestor == cb_game.midlet))
            continue;
        target->is_callback = true;
        target->is_nested_callback |= !is_screen && !cb_is_interface(ancestor) &&
                                      ancestor != cb_game.midlet &&
                                      strcmp(method->name, "run") != 0;
    }
}

static void note_overridden_base(const cb_method *callback)
{
    cb_type *base = cb_library_base(callback->owner);
    for (int i = 0; i < cb_game.overridden_base_count; i++)
        if (cb_game.overridden_bases[i] == base)
            return;
    CB_APPEND(cb_game.overridden_bases, cb_game.overridden_base_count, base);
}

void cb_link_calls(void)
{
    for (int i = 0; i < cb_game.class_count; i++) {
        cb_type *type = cb_game.classes[i];
        for (int j = 0; j < type->ancestor_count && !(type->flags & CB_ACC_ABSTRACT); j++)
            link_overrides(type, type->ancestors[j]);
    }
    for (int i = 0; i < cb_game.method_count; i++)
        if (cb_game.methods[i]->is_nested_callback &&
            cb_object_method_index(cb_game.methods[i]) < 0)
            note_overridden_base(cb_game.methods[i]);
}
