#include "desktop/port/wiring.h"

#include <string.h>

#include "desktop/port/api_table.h"
#include "desktop/port/forwarding.h"
#include "desktop/port/names.h"
#include "desktop/port/signatures.h"

#define LCDUI "javax/microedition/lcdui/"
#define RMS "javax/microedition/rms/"

typedef struct {
    const char *owner, *key;
    const char *parameters, *arguments; /* after `self` */
    const char *role; /* a member of midp_canvas_callbacks, or else what the function is for */
    const char *result, *before, *after;
} callback;

/* clang-format off */
#define CALLBACK(owner, key, parameters, arguments, role) \
    {owner, key, parameters, arguments, role, NULL, "", ""}
#define KEY_CALLBACK(name, role) CALLBACK(CB_CANVAS, name "(I)V", "int keyCode", "keyCode", role)
#define POINTER_CALLBACK(name, role) CALLBACK(CB_CANVAS, name "(II)V", "int x, int y", "x, y", role)
#define RECORD_CALLBACK(name) \
    CALLBACK(RMS "RecordListener", name "(L" RMS "RecordStore;I)V", \
             "midp_record_store *store, int id", "store, id", "a midp_record_listener")
/* A record is only lent, and the method expects an array that knows its length. */
#define COPY(array) \
    "    int8_t *" array "_copy = midp_array_new_from(" array ", " array "_count, 1);\n"
#define RELEASE(array) "    midp_array_release(" array "_copy);\n"

static const callback callbacks[] = {
    CALLBACK(CB_CANVAS, CB_PAINT, "midp_graphics *g", "g", "paint"),
    KEY_CALLBACK("keyPressed", "key_pressed"),
    KEY_CALLBACK("keyReleased", "key_released"),
    KEY_CALLBACK("keyRepeated", "key_repeated"),
    POINTER_CALLBACK("pointerPressed", "pointer_pressed"),
    POINTER_CALLBACK("pointerReleased", "pointer_released"),
    POINTER_CALLBACK("pointerDragged", "pointer_dragged"),
    CALLBACK(CB_CANVAS, "showNotify()V", "", "", "show_notify"),
    CALLBACK(CB_CANVAS, "hideNotify()V", "", "", "hide_notify"),
    CALLBACK(CB_CANVAS, "sizeChanged(II)V", "int width, int height", "width, height",
             "size_changed"),
    CALLBACK(CB_RUNNABLE, "run()V", "", "", "midp_thread_start and its like"),
    CALLBACK(CB_COMMAND_LISTENER, CB_COMMAND_ACTION,
             "midp_command *command, midp_displayable *screen", "command, screen",
             "midp_displayable_set_command_listener"),
    CALLBACK(LCDUI "ItemCommandListener", "commandAction(L" LCDUI "Command;L" LCDUI "Item;)V",
             "midp_command *command, midp_item *item", "command, item",
             "midp_item_set_item_command_listener"),
    CALLBACK(LCDUI "ItemStateListener", "itemStateChanged(L" LCDUI "Item;)V", "midp_item *item",
             "item", "midp_form_set_item_state_listener"),
    CALLBACK("javax/microedition/media/PlayerListener",
             "playerUpdate(Ljavax/microedition/media/Player;Ljava/lang/String;Ljava/lang/Object;)V",
             "midp_player *player, const char *event, void *data", "player, event, data",
             "midp_player_add_player_listener"),
    CALLBACK("com/nokia/mid/sound/SoundListener", "soundStateChanged(Lcom/nokia/mid/sound/Sound;I)V",
             "midp_sound *sound, int event", "sound, event", "midp_sound_set_sound_listener"),
    RECORD_CALLBACK("recordAdded"),
    RECORD_CALLBACK("recordChanged"),
    RECORD_CALLBACK("recordDeleted"),
    {RMS "RecordFilter", "matches([B)Z", "const int8_t *a, int a_count", "a_copy",
     "midp_record_store_enumerate_records", "bool", COPY("a"), RELEASE("a")},
    {RMS "RecordComparator", "compare([B[B)I",
     "const int8_t *a, int a_count, const int8_t *b, int b_count", "a_copy, b_copy",
     "midp_record_store_enumerate_records", "int", COPY("a") COPY("b"), RELEASE("a") RELEASE("b")},
};
/* clang-format on */

static const char *comma_before(const char *list)
{
    return cb_arena_format("%s%s", *list ? ", " : "", list);
}

static void write_call(cb_port_text *out, const char *indent, const cb_dispatch *dispatch,
                       const cb_method *body)
{
    const char *cast = dispatch->needs_cast ? cb_arena_format("(%s *)", body->owner->name) : "";
    cb_print(out, "%s%s%s(%sself%s);\n", indent, dispatch->prefix ? dispatch->prefix : "",
             body->body_name, cast, comma_before(dispatch->arguments));
}

bool cb_write_dispatch(cb_port_text *out, const cb_dispatch *dispatch)
{
    const cb_java_class **classes = NULL;
    const cb_method **bodies = NULL;
    int count = 0, body_count = 0;
    bool is_uniform = true;
    for (int i = 0; i < dispatch->class_count; i++) {
        const cb_java_class *class = dispatch->classes[i];
        const cb_method *body = cb_class_resolve(class, dispatch->key);
        if (!cb_class_is_concrete(class))
            continue;
        is_uniform = is_uniform && body && (count == 0 || body == bodies[0]);
        if (body) {
            CB_APPEND(classes, count, class);
            CB_APPEND(bodies, body_count, body);
        }
    }
    if (count == 0)
        return false;
    if (is_uniform) {
        write_call(out, "    ", dispatch, bodies[0]);
        return true;
    }
    cb_print(out, "    switch (class_of(self)) {\n");
    for (int i = 0; i < count; i++) {
        cb_print(out, "    case %s:\n", classes[i]->id_name);
        if (i + 1 < count && bodies[i + 1] == bodies[i])
            continue;
        write_call(out, "        ", dispatch, bodies[i]);
        cb_print(out, "        break;\n");
    }
    cb_print(out, "    default:\n");
    if (dispatch->fallback)
        cb_print(out, "        %s\n", dispatch->fallback);
    cb_print(out, "        break;\n    }\n");
    return true;
}

void cb_write_unused(cb_port_text *out, const char *names)
{
    for (const char *name = names; *name; name += strspn(name, ", ")) {
        const int length = (int)strcspn(name, ",");
        cb_print(out, "%s(void)%.*s", name == names ? "    " : ", ", length, name);
        name += length;
    }
    if (*names)
        cb_print(out, ";\n");
}

const char *cb_platform_half(const cb_java_class *class)
{
    while (class->super)
        class = class->super;
    const char *name = class->java.super_name;
    const cb_api_class *base = name ? cb_api_find_class(name) : NULL;
    const bool is_object = base && strncmp(base->c, "midp_", 5) == 0 && strchr(base->c, '*');
    return is_object && !(class->java.flags & CB_ACC_INTERFACE) ? name : NULL;
}

const char *cb_path_to_platform_half(const cb_java_class *class)
{
    return class->super ? cb_arena_format("super.%s", cb_path_to_platform_half(class->super))
                        : "super";
}

static bool is_for_canvas(const callback *row)
{
    return strcmp(row->owner, CB_CANVAS) == 0;
}

static bool has_body_below(const cb_java_class *class, const char *key)
{
    for (int i = 0; i < class->descendant_count; i++)
        if (cb_class_is_concrete(class->descendants[i]) &&
            cb_class_resolve(class->descendants[i], key))
            return true;
    return false;
}

/* A callback belongs to the highest class that can need it, and serves all those below. */
void cb_name_callbacks(cb_game *game)
{
    for (int i = 0; i < game->class_count; i++) {
        cb_java_class *class = game->classes[i];
        if (!class->super && cb_platform_half(class) && cb_class_is_a(class, CB_CANVAS))
            class->callbacks_name = cb_name_member(game, class, "callbacks");
        for (const callback *row = callbacks; row < callbacks + CB_COUNT(callbacks); row++) {
            if ((class->java.flags & CB_ACC_INTERFACE) || !cb_class_is_a(class, row->owner) ||
                (class->super && cb_class_is_a(class->super, row->owner)))
                continue;
            if (is_for_canvas(row) && !has_body_below(class, row->key))
                continue;
            const char *name = cb_arena_format("on_%.*s", (int)strcspn(row->key, "("), row->key);
            cb_map_put(&class->callback_names, row->key,
                       cb_arena_format("%s", cb_name_member(game, class, name)));
        }
    }
}

const char *cb_callback_name(const cb_java_class *class, const char *key)
{
    const char *name = NULL;
    for (; class && !name; class = class->super)
        name = cb_map_get(&class->callback_names, key);
    return name;
}

static void write_callback_body(cb_port_text *out, const cb_java_class *class, const callback *row)
{
    cb_dispatch dispatch = {.classes = class->descendants,
                            .class_count = class->descendant_count,
                            .key = row->key,
                            .arguments = row->arguments,
                            .prefix = row->result ? "result = " : NULL};
    if (strcmp(row->role, "paint") == 0 && cb_class_is_a(class, CB_GAME_CANVAS))
        dispatch.fallback =
            cb_arena_format("midp_game_canvas_paint(((%s *)self)->super, g);", class->name);
    if (row->result)
        cb_print(out, "    %s result = 0;\n", row->result);
    cb_print(out, "%s", row->before);
    if (!cb_write_dispatch(out, &dispatch))
        cb_write_unused(out, cb_arena_format("self%s", comma_before(row->arguments)));
    cb_print(out, "%s%s", row->after, row->result ? "    return result;\n" : "");
}

void cb_write_callbacks(cb_port_text *source, cb_port_text *header, const cb_java_class *class)
{
    cb_port_text members = {0};
    for (const callback *row = callbacks; row < callbacks + CB_COUNT(callbacks); row++) {
        const char *name = cb_map_get(&class->callback_names, row->key);
        if (!name)
            continue;
        const char *head =
            cb_arena_format("%s %s(void *self%s)", row->result ? row->result : "void", name,
                            comma_before(row->parameters));
        if (is_for_canvas(row))
            cb_print(&members, "    .%s = %s,\n", row->role, name);
        else
            cb_print(header, "\n/* Pass this, and the object, to %s. */\n%s;\n", row->role, head);
        cb_print(source, "\n%s%s\n{\n", is_for_canvas(row) ? "static " : "", head);
        write_callback_body(source, class, row);
        cb_print(source, "}\n");
    }
    if (class->callbacks_name)
        cb_print(source, "\nconst midp_canvas_callbacks %s = {\n%s};\n", class->callbacks_name,
                 members.length ? members.bytes : "    .paint = NULL,\n");
}

/* An inner class's outer object and captured variables: the Java source has no line for them. */
static void write_hidden_stores(cb_port_text *out, const cb_game *game,
                                const cb_method *constructor)
{
    const cb_java_class *class = constructor->owner;
    for (int i = 0; i < constructor->java->parameter_count; i++) {
        const cb_member *field = constructor->stored[i];
        /* Compilers before Java 5 do not set the flag. */
        if (!field || !((field->flags & CB_ACC_SYNTHETIC) || !strncmp(field->name, "this$", 5) ||
                        !strncmp(field->name, "val$", 4)))
            continue;
        const char *value =
            cb_c_operand(game, constructor, &(cb_operand){CB_OPERAND_PARAMETER, i}, &field->type);
        if (value)
            cb_print(out, "    self->%s = %s;\n", class->field_names[field - class->java.fields],
                     value);
    }
}

/* An argument of `super(...)` or `this(...)`. One that is not known is a zero, and marked. */
static const char *passed_argument(const cb_game *game, const cb_method *from, int index,
                                   const cb_java_type *type, const char **marker)
{
    const char *value = from->passed ? cb_c_operand(game, from, &from->passed[index], type) : NULL;
    if (!value)
        *marker = " /* " CB_MARKER ": the arguments */";
    return value ? value : cb_c_zero(game, type);
}

static void write_own_constructor_call(cb_port_text *out, const cb_game *game,
                                       const cb_method *from)
{
    const cb_method *to = from->chained;
    const char *marker = "";
    cb_print(out, "    %s(%s", to->name, to->owner == from->owner ? "self" : "&self->super");
    for (int i = 0; i < to->java->parameter_count; i++)
        cb_print(out, ", %s", passed_argument(game, from, i, &to->java->parameters[i], &marker));
    cb_print(out, ");%s\n", marker);
}

/* The platform's constructor, if its arguments can be known without translating any code. */
static const char *platform_constructor_call(const cb_game *game, const cb_method *constructor,
                                             const char *base, const char **marker)
{
    const cb_java_class *class = constructor->owner;
    const char *run = cb_callback_name(class, "run()V"), *canvas = class->callbacks_name;
    const cb_use *call = constructor->super_call;
    if (strcmp(base, CB_CANVAS) == 0)
        return cb_arena_format("midp_canvas_new(&%s, self)", canvas);
    if (strcmp(base, CB_FULL_CANVAS) == 0)
        return cb_arena_format("midp_full_canvas_new(&%s, self)", canvas);
    if (strcmp(base, CB_GAME_CANVAS) == 0) {
        const cb_java_type flag = {.kind = 'Z'};
        const bool has_flag = call && strcmp(call->java, "new GameCanvas(boolean)") == 0;
        return cb_arena_format(
            "midp_game_canvas_new(%s, &%s, self)",
            has_flag ? passed_argument(game, constructor, 0, &flag, marker) : "false", canvas);
    }
    if (strcmp(base, "java/lang/Thread") == 0)
        return cb_arena_format("midp_thread_new(%s, self)", run);
    if (strcmp(base, "java/util/TimerTask") == 0)
        return cb_arena_format("midp_timer_task_new(%s, self)", run);
    return call && strncmp(call->c, "midp_", 5) == 0 && strstr(call->java, "()")
               ? cb_arena_format("%s()", call->c)
               : NULL;
}

void cb_write_chained_call(cb_port_text *out, const cb_game *game, const cb_method *constructor)
{
    const cb_java_class *class = constructor->owner;
    const char *base = cb_platform_half(class);
    const cb_use *super_call = constructor->super_call;
    write_hidden_stores(out, game, constructor);
    if (constructor->chained) {
        write_own_constructor_call(out, game, constructor);
    } else if (base && !class->super) {
        const char *marker = "";
        const char *call = platform_constructor_call(game, constructor, base, &marker);
        if (call)
            cb_print(out, "    self->super = %s;%s\n", call, marker);
        else if (super_call && *super_call->c)
            cb_print(out, "    /* " CB_MARKER ": self->super = %s(...); */\n", super_call->c);
    }
    /* A canvas that listens for commands nearly always listens for its own. */
    const char *listener = cb_map_get(&class->callback_names, CB_COMMAND_ACTION);
    const bool delegates = constructor->chained && constructor->chained->owner == class;
    if (listener && !delegates && cb_class_is_a(class, CB_CANVAS) &&
        !cb_class_is_a(class, CB_FULL_CANVAS))
        cb_print(out, "    midp_displayable_set_command_listener(self->%s, %s, self);\n",
                 cb_path_to_platform_half(class), listener);
}
