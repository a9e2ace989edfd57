/*
 * The elements of a List or a ChoiceGroup. A name in parentheses is the function itself, not the
 * macro that upcasts for it.
 */
#include "api/lcdui/screens/choice.h"

#include <string.h>

#include "api/lcdui/font/font.h"
#include "api/lcdui/screens/screen.h"

static void finalize_group(void *object)
{
    midp_choice_group *group = object;
    for (int i = 0; i < group->count; i++)
        cb_still_clear(&group->elements[i].still);
}

static const cb_class group_class = {.name = "ChoiceGroup",
                                     .base = &cb_item_class,
                                     .finalize = finalize_group,
                                     .java = &midp_choice_group_class};

const char *const cb_no_texts[1] = {NULL};

/* NULL after refusing `function`, as are the next two. */
static midp_choice_group *group_of(const char *function, const midp_choice *choice)
{
    if (cb_is_instance(choice, &cb_list_class))
        return (midp_choice_group *)((const cb_screen *)choice)->items[0];
    return cb_check(function, choice, &group_class) ? (midp_choice_group *)choice : NULL;
}

static midp_choice_group *group_with(const char *function, const midp_choice *choice, int index)
{
    midp_choice_group *group = group_of(function, choice);
    return group && cb_check_index(function, index, group->count) ? group : NULL;
}

static midp_choice_group *group_for_flags(const char *function, const midp_choice *choice,
                                          const bool *flags, int count)
{
    midp_choice_group *group = group_of(function, choice);
    if (!group || !cb_not_null(function, flags, "flags"))
        return NULL;
    if (count >= group->count)
        return group;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d flags are too few for %d elements",
            count, group->count);
    return NULL;
}

/* In a Form, the group is one item among many, and the midlet's changes to it scroll nothing. */
static void keep_highlight_in_view(midp_choice_group *group)
{
    if (group->item.screen && group->item.screen->page == CB_PAGE_LIST)
        cb_screen_reveal(group->item.screen, &group->item);
}

static bool fill_element(const char *function, midp_choice_group *group, cb_element *element,
                         const char *text, midp_image *image)
{
    cb_still still = {0};
    if (!cb_not_null(function, text, "text") || !cb_still_set(function, &still, image))
        return false;
    if (!cb_set_text(group, &element->text, text)) {
        cb_still_clear(&still);
        return false;
    }
    cb_still_clear(&element->still);
    element->still = still;
    element->height = 0;
    return true;
}

static bool insert(const char *function, midp_choice_group *group, int index, const char *text,
                   midp_image *image)
{
    cb_element *elements =
        cb_reserve(group, group->elements, &group->capacity, group->count + 1, sizeof *elements);
    if (!elements)
        return false;
    group->elements = elements;
    cb_element element = {0};
    if (!fill_element(function, group, &element, text, image))
        return false;
    memmove(&elements[index + 1], &elements[index],
            (size_t)(group->count - index) * sizeof element);
    elements[index] = element;
    if (group->count++ == 0) {
        group->selected = group->type == MIDP_CHOICE_MULTIPLE ? -1 : 0;
    } else {
        group->selected += index <= group->selected;
        group->highlighted += index <= group->highlighted;
        if (index < group->highlighted)
            keep_highlight_in_view(group);
    }
    cb_item_changed(&group->item);
    return true;
}

static void erase(midp_choice_group *group, int index)
{
    cb_element *element = &group->elements[index];
    cb_free(element->text);
    cb_still_clear(&element->still);
    memmove(element, element + 1, (size_t)(--group->count - index) * sizeof *element);
    group->selected -= index < group->selected || group->selected == group->count;
    group->highlighted -=
        index < group->highlighted || (group->highlighted == group->count && group->count > 0);
    group->is_open = group->is_open && group->count > 0;
    keep_highlight_in_view(group);
}

midp_choice_group *cb_choice_group_new(const char *function, const char *label, int type,
                                       const char *const *texts, int count,
                                       midp_image *const *images, int image_count)
{
    if (!cb_not_null(function, texts, "texts"))
        return NULL;
    if (count < 0 || (images && image_count != count)) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there are %d texts and %d images",
                count, image_count);
        return NULL;
    }
    midp_choice_group *group =
        cb_item_new(&group_class, sizeof *group, &cb_choice_group_methods, label);
    if (!group)
        return NULL;
    group->type = type;
    group->selected = -1;
    for (int i = 0; i < count; i++) {
        if (!insert(function, group, i, texts[i], images ? images[i] : NULL)) {
            midp_release(group);
            return NULL;
        }
    }
    return group;
}

static bool is_group_type(const char *function, int type)
{
    if (type == MIDP_CHOICE_EXCLUSIVE || type == MIDP_CHOICE_MULTIPLE || type == MIDP_CHOICE_POPUP)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a type of ChoiceGroup", type);
    return false;
}

midp_choice_group *midp_choice_group_new(const char *label, int type)
{
    return is_group_type(__func__, type)
               ? cb_choice_group_new(__func__, label, type, cb_no_texts, 0, NULL, 0)
               : NULL;
}

midp_choice_group *midp_choice_group_new_with_elements(const char *label, int type,
                                                       const char *const *texts, int count,
                                                       midp_image *const *images, int image_count)
{
    if (!is_group_type(__func__, type))
        return NULL;
    return cb_choice_group_new(__func__, label, type, texts, count, images, image_count);
}

midp_choice_group *(midp_as_choice_group)(const midp_item *item)
{
    return CB_CAST(item, group_class);
}

int(midp_choice_size)(const midp_choice *choice)
{
    const midp_choice_group *group = group_of(__func__, choice);
    return group ? group->count : 0;
}

int(midp_choice_append)(midp_choice *choice, const char *text, midp_image *image)
{
    midp_choice_group *group = group_of(__func__, choice);
    return group && insert(__func__, group, group->count, text, image) ? group->count - 1 : -1;
}

midp_status(midp_choice_insert)(midp_choice *choice, int index, const char *text, midp_image *image)
{
    midp_choice_group *group = group_of(__func__, choice);
    if (!group || !cb_check_index(__func__, index, group->count + 1) ||
        !insert(__func__, group, index, text, image))
        return midp_last_error();
    return MIDP_OK;
}

midp_status(midp_choice_set)(midp_choice *choice, int index, const char *text, midp_image *image)
{
    midp_choice_group *group = group_with(__func__, choice, index);
    if (!group || !fill_element(__func__, group, &group->elements[index], text, image))
        return midp_last_error();
    cb_item_changed(&group->item);
    return MIDP_OK;
}

midp_status(midp_choice_delete)(midp_choice *choice, int index)
{
    midp_choice_group *group = group_with(__func__, choice, index);
    if (!group)
        return midp_last_error();
    erase(group, index);
    cb_item_changed(&group->item);
    return MIDP_OK;
}

void(midp_choice_delete_all)(midp_choice *choice)
{
    midp_choice_group *group = group_of(__func__, choice);
    if (!group)
        return;
    while (group->count > 0)
        erase(group, group->count - 1);
    cb_item_changed(&group->item);
}

const char *(midp_choice_get_string)(const midp_choice *choice, int index)
{
    const midp_choice_group *group = group_with(__func__, choice, index);
    return group ? group->elements[index].text : NULL;
}

midp_image *(midp_choice_get_image)(const midp_choice *choice, int index)
{
    const midp_choice_group *group = group_with(__func__, choice, index);
    return group ? group->elements[index].still.image : NULL;
}

bool cb_choice_is_selected(const midp_choice_group *group, int index)
{
    return group->elements[index].is_marked || index == group->selected;
}

bool(midp_choice_is_selected)(const midp_choice *choice, int index)
{
    const midp_choice_group *group = group_with(__func__, choice, index);
    return group && cb_choice_is_selected(group, index);
}

int(midp_choice_get_selected_index)(const midp_choice *choice)
{
    const midp_choice_group *group = group_of(__func__, choice);
    return group ? group->selected : -1;
}

static void select_only(midp_choice_group *group, int index)
{
    group->selected = group->highlighted = index;
    keep_highlight_in_view(group);
    cb_item_repaint(&group->item);
}

midp_status(midp_choice_set_selected_index)(midp_choice *choice, int index, bool selected)
{
    midp_choice_group *group = group_with(__func__, choice, index);
    if (!group)
        return midp_last_error();
    if (group->type == MIDP_CHOICE_MULTIPLE) {
        group->elements[index].is_marked = selected;
        cb_item_repaint(&group->item);
    } else if (selected) {
        select_only(group, index);
    }
    return MIDP_OK;
}

int(midp_choice_get_selected_flags)(const midp_choice *choice, bool *flags, int count)
{
    const midp_choice_group *group = group_for_flags(__func__, choice, flags, count);
    int selected = 0;
    for (int i = 0; group && i < count; i++) {
        flags[i] = i < group->count && cb_choice_is_selected(group, i);
        selected += flags[i];
    }
    return selected;
}

midp_status(midp_choice_set_selected_flags)(midp_choice *choice, const bool *flags, int count)
{
    midp_choice_group *group = group_for_flags(__func__, choice, flags, count);
    if (!group)
        return midp_last_error();
    if (group->type == MIDP_CHOICE_MULTIPLE) {
        for (int i = 0; i < group->count; i++)
            group->elements[i].is_marked = flags[i];
        cb_item_repaint(&group->item);
    } else if (group->count > 0) {
        int first = 0;
        while (first < group->count && !flags[first])
            first++;
        select_only(group, first < group->count ? first : 0);
    }
    return MIDP_OK;
}

midp_status(midp_choice_set_fit_policy)(midp_choice *choice, int fit_policy)
{
    midp_choice_group *group = group_of(__func__, choice);
    if (!group)
        return midp_last_error();
    if (fit_policy < MIDP_CHOICE_TEXT_WRAP_DEFAULT || fit_policy > MIDP_CHOICE_TEXT_WRAP_OFF)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a fit policy", fit_policy);
    group->fit_policy = fit_policy;
    group->row_width = -1;
    cb_item_changed(&group->item);
    return MIDP_OK;
}

int(midp_choice_get_fit_policy)(const midp_choice *choice)
{
    const midp_choice_group *group = group_of(__func__, choice);
    return group ? group->fit_policy : 0;
}

midp_status(midp_choice_set_font)(midp_choice *choice, int index, const midp_font *font)
{
    midp_choice_group *group = group_with(__func__, choice, index);
    if (!group || (font && !CB_CHECK(font, cb_font_class)))
        return midp_last_error();
    group->elements[index].font = font;
    group->elements[index].height = 0;
    cb_item_changed(&group->item);
    return MIDP_OK;
}

midp_font *(midp_choice_get_font)(const midp_choice *choice, int index)
{
    const midp_choice_group *group = group_with(__func__, choice, index);
    if (!group)
        return NULL;
    const midp_font *font = group->elements[index].font;
    return font ? (midp_font *)font : midp_font_get_default_font();
}
