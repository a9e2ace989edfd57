/* Displayable: anything that can fill the screen. Its functions accept every subclass. */
#ifndef MIDP_DISPLAYABLE_H
#define MIDP_DISPLAYABLE_H

#include <midp/command.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_displayable);
MIDP_SUBCLASS(midp_canvas, midp_displayable);
MIDP_SUBCLASS(midp_game_canvas, midp_canvas);
MIDP_SUBCLASS(midp_full_canvas, midp_canvas);
MIDP_SUBCLASS(midp_alert, midp_displayable);
MIDP_SUBCLASS(midp_form, midp_displayable);
MIDP_SUBCLASS(midp_list, midp_displayable);
MIDP_SUBCLASS(midp_text_box, midp_displayable);
typedef midp_displayable midp_screen;

/* CommandListener.commandAction. Both objects are lent. */
typedef void (*midp_command_listener)(void *self, midp_command *command,
                                      midp_displayable *displayable);

/*
 * Offers a command while this displayable is shown, and keeps it alive. Adding it again does
 * nothing. IllegalStateException past 256 commands.
 */
MIDP_API midp_status midp_displayable_add_command(midp_displayable *displayable,
                                                  midp_command *command);

/* Withdraws a command. One that is absent or NULL is ignored. */
MIDP_API void midp_displayable_remove_command(midp_displayable *displayable, midp_command *command);

/* Replaces the one listener. NULL removes it. */
MIDP_API midp_status midp_displayable_set_command_listener(midp_displayable *displayable,
                                                           midp_command_listener listener,
                                                           void *self);

/* The width of the area that the midlet may use, in pixels. It is known from the start. */
MIDP_API int midp_displayable_get_width(const midp_displayable *displayable);

/* The height of that area. */
MIDP_API int midp_displayable_get_height(const midp_displayable *displayable);

/* True between showNotify and hideNotify. */
MIDP_API bool midp_displayable_is_shown(const midp_displayable *displayable);

/* Copies the title; NULL removes it. A Canvas's shows only where the handset has room for it. */
MIDP_API midp_status midp_displayable_set_title(midp_displayable *displayable, const char *title);

/* The title, lent until it changes, or NULL. */
MIDP_API const char *midp_displayable_get_title(const midp_displayable *displayable);

MIDP_END_DECLS

/* midp_as_displayable(x) upcasts, for comparisons. Any other pointer does not compile. */
#ifdef __cplusplus
inline midp_displayable *midp_as_displayable(midp_displayable *displayable)
{
    return displayable;
}
template <typename = void>
inline const midp_displayable *midp_as_displayable(const midp_displayable *displayable)
{
    return displayable;
}
#else
MIDP_DEFINE_UPCAST(midp_displayable)
/* clang-format off */
#define midp_as_displayable(x) _Generic((x),                                                       \
    MIDP_ACCEPT(midp_displayable, midp_displayable),                                               \
    MIDP_ACCEPT(midp_canvas, midp_displayable),                                                    \
    MIDP_ACCEPT(midp_game_canvas, midp_displayable),                                               \
    MIDP_ACCEPT(midp_full_canvas, midp_displayable),                                               \
    MIDP_ACCEPT(midp_alert, midp_displayable),                                                     \
    MIDP_ACCEPT(midp_form, midp_displayable),                                                      \
    MIDP_ACCEPT(midp_list, midp_displayable),                                                      \
    MIDP_ACCEPT(midp_text_box, midp_displayable),                                                  \
    MIDP_ACCEPT(void, midp_displayable))(x)
/* clang-format on */

#define midp_displayable_add_command(d, ...)                                                       \
    midp_displayable_add_command(midp_as_displayable(d), __VA_ARGS__)
#define midp_displayable_remove_command(d, ...)                                                    \
    midp_displayable_remove_command(midp_as_displayable(d), __VA_ARGS__)
#define midp_displayable_set_command_listener(d, ...)                                              \
    midp_displayable_set_command_listener(midp_as_displayable(d), __VA_ARGS__)
#define midp_displayable_get_width(d) midp_displayable_get_width(midp_as_displayable(d))
#define midp_displayable_get_height(d) midp_displayable_get_height(midp_as_displayable(d))
#define midp_displayable_is_shown(d) midp_displayable_is_shown(midp_as_displayable(d))
#define midp_displayable_set_title(d, ...)                                                         \
    midp_displayable_set_title(midp_as_displayable(d), __VA_ARGS__)
#define midp_displayable_get_title(d) midp_displayable_get_title(midp_as_displayable(d))
#endif

#endif
