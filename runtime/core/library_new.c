#include "core/library_new.h"

#include <midp/midp.h>

/* clang-format off */
#define EACH_PLAIN_NEW(X)                                                                          \
    X(midp_byte_array_output_stream) X(midp_date) X(midp_hashtable) X(midp_layer_manager)          \
    X(midp_lg_media_player) X(midp_random) X(midp_siemens_graphic_object_manager)                  \
    X(midp_siemens_melody_composer) X(midp_stack) X(midp_string_buffer) X(midp_string_builder)     \
    X(midp_timer) X(midp_vector)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are names. */
#define NEW_IF_WANTED(name) type == &name##_class ? (void *)name##_new() :
/* clang-format on */

void *cb_library_new(const midp_class *type)
{
    if (type == &midp_string_class)
        return (void *)midp_string_new_copy("");
    if (type == &midp_thread_class)
        return midp_thread_new(NULL, NULL);
    return EACH_PLAIN_NEW(NEW_IF_WANTED) NULL;
}
