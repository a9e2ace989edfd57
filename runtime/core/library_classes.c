/* The classes of <midp/classes.h>, but for String and the boxes, which have methods of their own.
 */
#include <midp/string.h>
#include <string.h>

#include "core/class.h"
#include "core/exception.h"

static const char *class_to_string(void *self)
{
    return midp_class_to_string(self);
}

static const char *throwable_to_string(void *self)
{
    const char *name = cb_header_of(self).type->name;
    const char *message = cb_exception_message(self);
    return message ? midp_string_format("%s: %s", name, message) : name;
}

static void construct_nothing(void *self)
{
    (void)self;
}

midp_class midp_object_class = {
    .name = "java.lang.Object", .size = 1, .construct = construct_nothing};
midp_class midp_class_class = {.name = "java.lang.Class", .to_string = class_to_string};
midp_class midp_throwable_class = {.name = "java.lang.Throwable",
                                   .size = sizeof(midp_throwable),
                                   .construct = construct_nothing,
                                   .to_string = throwable_to_string};
midp_class cb_native_class = {.name = "candybar.Object", .notes.is_native = true};

/* An element's name is the letter that stands for it in the name of an array. */
#define ELEMENT(letter, type)                                                                      \
    {                                                                                              \
        .name = (letter), .size = sizeof(type), .notes.is_primitive = true                         \
    }
midp_class midp_boolean_element = ELEMENT("Z", bool);
midp_class midp_byte_element = ELEMENT("B", int8_t);
midp_class midp_char_element = ELEMENT("C", uint16_t);
midp_class midp_short_element = ELEMENT("S", int16_t);
midp_class midp_int_element = ELEMENT("I", int);
midp_class midp_long_element = ELEMENT("J", int64_t);
midp_class midp_float_element = ELEMENT("F", float);
midp_class midp_double_element = ELEMENT("D", double);

#define DEFINE_EXCEPTION(type, base_, name_)                                                       \
    midp_class type##_class = {.name = (name_),                                                    \
                               .base = &base_##_class,                                             \
                               .size = sizeof(midp_throwable),                                     \
                               .construct = construct_nothing};
#define DEFINE_CLASS(type, base_, name_)                                                           \
    midp_class type##_class = {.name = (name_), .base = &base_##_class, .notes.is_native = true};
#define DEFINE_EMPTY_CLASS(type, base_, name_)                                                     \
    midp_class type##_class = {.name = (name_), .base = &base_##_class, .size = 1};
#define DEFINE_INTERFACE(type, base_, name_)                                                       \
    midp_class type##_class = {.name = (name_), .is_interface = true, .notes.is_native = true};
MIDP_EACH_EXCEPTION(DEFINE_EXCEPTION)
MIDP_EACH_CLASS(DEFINE_CLASS)
MIDP_EACH_EMPTY_CLASS(DEFINE_EMPTY_CLASS)
MIDP_EACH_INTERFACE(DEFINE_INTERFACE)

bool cb_native_implements(const midp_class *type, const midp_class *interface)
{
    static const midp_class *const pairs[][2] = {
        {&midp_thread_class, &midp_runnable_class},
        {&midp_timer_task_class, &midp_runnable_class},
        {&midp_data_input_stream_class, &midp_data_input_class},
        {&midp_data_output_stream_class, &midp_data_output_class},
        {&midp_string_buffer_class, &midp_char_sequence_class},
        {&midp_string_builder_class, &midp_char_sequence_class},
        {&midp_graphics_class, &midp_direct_graphics_class},
        {&midp_list_class, &midp_choice_class},
        {&midp_choice_group_class, &midp_choice_class},
        {&midp_player_class, &midp_controllable_class},
        {&midp_volume_control_class, &midp_control_class},
        {&midp_tone_control_class, &midp_control_class},
    };
    for (int i = 0; i < CB_COUNT(pairs); i++)
        if (pairs[i][0] == type && pairs[i][1] == interface)
            return true;
    return false;
}

#define LIST(type, base, name) &type##_class,
/* clang-format off */
static midp_class *const library[] = {
    &midp_object_class, &midp_class_class, &midp_string_class, &midp_throwable_class,
    &midp_enum_class, MIDP_EACH_EXCEPTION(LIST) MIDP_EACH_BOX(LIST) MIDP_EACH_CLASS(LIST)
    MIDP_EACH_EMPTY_CLASS(LIST) MIDP_EACH_INTERFACE(LIST)
    NULL};
/* clang-format on */

/* A maker's names for classes of MIDP's. */
static const struct {
    const char *name;
    midp_class *type;
} aliases[] = {
    {"com.nokia.mid.ui.IconCommand", &midp_command_class},
    {"com.siemens.mp.color_game.GameCanvas", &midp_game_canvas_class},
    {"com.siemens.mp.color_game.Layer", &midp_layer_class},
    {"com.siemens.mp.color_game.LayerManager", &midp_layer_manager_class},
    {"com.siemens.mp.color_game.Sprite", &midp_sprite_class},
    {"com.siemens.mp.color_game.TiledLayer", &midp_tiled_layer_class},
    {"com.siemens.mp.media.Control", &midp_control_class},
    {"com.siemens.mp.media.Controllable", &midp_controllable_class},
    {"com.siemens.mp.media.Manager", &midp_manager_class},
    {"com.siemens.mp.media.MediaException", &midp_media_exception_class},
    {"com.siemens.mp.media.Player", &midp_player_class},
    {"com.siemens.mp.media.PlayerListener", &midp_player_listener_class},
    {"com.siemens.mp.media.control.ToneControl", &midp_tone_control_class},
    {"com.siemens.mp.media.control.VolumeControl", &midp_volume_control_class},
};

static midp_class *const *offered;

void cb_classes_offer(midp_class *const *classes)
{
    offered = classes;
}

static bool is_named(const char *own, const char *name, size_t length)
{
    return strncmp(own, name, length) == 0 && own[length] == '\0';
}

midp_class *cb_class_named(const char *name, size_t length)
{
    midp_class *const *const lists[] = {offered, library};
    for (int i = 0; i < CB_COUNT(lists); i++)
        for (midp_class *const *each = lists[i]; each && *each; each++)
            if (is_named((*each)->name, name, length))
                return *each;
    for (int i = 0; i < CB_COUNT(aliases); i++)
        if (is_named(aliases[i].name, name, length))
            return aliases[i].type;
    return NULL;
}
