/*
 * Choice: the elements of a List or a ChoiceGroup. Its functions accept both.
 *
 * An index that names no element is an IndexOutOfBoundsException. No call here reaches a listener.
 */
#ifndef MIDP_CHOICE_H
#define MIDP_CHOICE_H

#include <midp/displayable.h>
#include <midp/font.h>
#include <midp/image.h>
#include <midp/item.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_choice);

enum {
    MIDP_CHOICE_EXCLUSIVE = 1, /* radio buttons */
    MIDP_CHOICE_MULTIPLE = 2,  /* check boxes */
    MIDP_CHOICE_IMPLICIT = 3,  /* a menu; only for a List */
    MIDP_CHOICE_POPUP = 4      /* a drop-down box; only for a ChoiceGroup */
};

/* Fit policies. Long elements wrap unless the policy is TEXT_WRAP_OFF. */
enum {
    MIDP_CHOICE_TEXT_WRAP_DEFAULT = 0,
    MIDP_CHOICE_TEXT_WRAP_ON = 1,
    MIDP_CHOICE_TEXT_WRAP_OFF = 2
};

/* The number of elements. */
MIDP_API int midp_choice_size(const midp_choice *choice);

/*
 * Adds an element at the end and returns its index, or -1. `text` is copied and must not be NULL.
 * `image` may be; it is kept alive, and a mutable one is shown as it is now.
 */
MIDP_API int midp_choice_append(midp_choice *choice, const char *text, midp_image *image);

/* The same, before the element at `index`, which may also be the size. */
MIDP_API midp_status midp_choice_insert(midp_choice *choice, int index, const char *text,
                                        midp_image *image);

/* Replaces an element's text and image. Its font and selection stay. */
MIDP_API midp_status midp_choice_set(midp_choice *choice, int index, const char *text,
                                     midp_image *image);

/* Removes an element. If it was the one selected, the next is selected, or else the last. */
MIDP_API midp_status midp_choice_delete(midp_choice *choice, int index);

/* Removes every element. */
MIDP_API void midp_choice_delete_all(midp_choice *choice);

/* An element's text, lent until it changes. */
MIDP_API const char *midp_choice_get_string(const midp_choice *choice, int index);

/* An element's image, lent, or NULL. */
MIDP_API midp_image *midp_choice_get_image(const midp_choice *choice, int index);

/* Whether an element is selected. */
MIDP_API bool midp_choice_is_selected(const midp_choice *choice, int index);

/* The selected element; -1 if there are none, and always for MULTIPLE. */
MIDP_API int midp_choice_get_selected_index(const midp_choice *choice);

/* Selects an element. False clears one of a MULTIPLE, and is otherwise ignored. */
MIDP_API midp_status midp_choice_set_selected_index(midp_choice *choice, int index, bool selected);

/*
 * Fills `flags`, with false past the last element, and returns how many are selected.
 * IllegalArgumentException if `count` is below the size.
 */
MIDP_API int midp_choice_get_selected_flags(const midp_choice *choice, bool *flags, int count);

/*
 * The reverse. Where only one can be selected, it is the first that is true, or else element 0.
 * IllegalArgumentException if `count` is below the size.
 */
MIDP_API midp_status midp_choice_set_selected_flags(midp_choice *choice, const bool *flags,
                                                    int count);

/* Sets the fit policy. IllegalArgumentException for an unknown one. */
MIDP_API midp_status midp_choice_set_fit_policy(midp_choice *choice, int fit_policy);

/* The fit policy. */
MIDP_API int midp_choice_get_fit_policy(const midp_choice *choice);

/* Sets an element's font. NULL restores the default. */
MIDP_API midp_status midp_choice_set_font(midp_choice *choice, int index, const midp_font *font);

/* An element's font, or else the default font. */
MIDP_API midp_font *midp_choice_get_font(const midp_choice *choice, int index);

MIDP_END_DECLS

/* midp_as_choice(x) upcasts. Any other pointer does not compile. */
#ifdef __cplusplus
inline midp_choice *midp_as_choice(midp_choice *choice)
{
    return choice;
}
inline const midp_choice *midp_as_choice(const midp_choice *choice)
{
    return choice;
}
inline midp_choice *midp_as_choice(midp_list *choice)
{
    return reinterpret_cast<midp_choice *>(choice);
}
inline const midp_choice *midp_as_choice(const midp_list *choice)
{
    return reinterpret_cast<const midp_choice *>(choice);
}
inline midp_choice *midp_as_choice(midp_choice_group *choice)
{
    return reinterpret_cast<midp_choice *>(choice);
}
inline const midp_choice *midp_as_choice(const midp_choice_group *choice)
{
    return reinterpret_cast<const midp_choice *>(choice);
}
#else
MIDP_DEFINE_UPCAST(midp_choice)
/* clang-format off */
#define midp_as_choice(x) _Generic((x),                                                            \
    MIDP_ACCEPT(midp_choice, midp_choice),                                                         \
    MIDP_ACCEPT(midp_list, midp_choice),                                                           \
    MIDP_ACCEPT(midp_choice_group, midp_choice),                                                   \
    MIDP_ACCEPT(void, midp_choice))(x)
/* clang-format on */
#endif

#define midp_choice_size(c) midp_choice_size(midp_as_choice(c))
#define midp_choice_append(c, ...) midp_choice_append(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_insert(c, ...) midp_choice_insert(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_set(c, ...) midp_choice_set(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_delete(c, ...) midp_choice_delete(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_delete_all(c) midp_choice_delete_all(midp_as_choice(c))
#define midp_choice_get_string(c, ...) midp_choice_get_string(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_get_image(c, ...) midp_choice_get_image(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_is_selected(c, ...) midp_choice_is_selected(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_get_selected_index(c) midp_choice_get_selected_index(midp_as_choice(c))
#define midp_choice_set_selected_index(c, ...)                                                     \
    midp_choice_set_selected_index(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_get_selected_flags(c, ...)                                                     \
    midp_choice_get_selected_flags(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_set_selected_flags(c, ...)                                                     \
    midp_choice_set_selected_flags(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_set_fit_policy(c, ...)                                                         \
    midp_choice_set_fit_policy(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_get_fit_policy(c) midp_choice_get_fit_policy(midp_as_choice(c))
#define midp_choice_set_font(c, ...) midp_choice_set_font(midp_as_choice(c), __VA_ARGS__)
#define midp_choice_get_font(c, ...) midp_choice_get_font(midp_as_choice(c), __VA_ARGS__)

#endif
