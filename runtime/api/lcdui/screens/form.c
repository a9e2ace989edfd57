#include <midp/display.h>
#include <midp/image_item.h>
#include <midp/string_item.h>

#include "api/lcdui/graphics/graphics.h"
#include "api/lcdui/screens/screen.h"
#include "core/class.h"
#include "core/exception.h"
#include "core/observer.h"

struct midp_form {
    cb_screen screen;
    midp_item_state_listener listener;
    void *listener_self;
};

static const cb_class form_class = {
    .name = "Form", .base = &cb_screen_class, .java = &midp_form_class};
static const cb_displayable_methods form_methods = {CB_SCREEN_METHODS,
                                                    .own_commands = cb_screen_own_commands};

static midp_form *form_of(const midp_item *item)
{
    return item->screen ? midp_as_form(&item->screen->displayable) : NULL;
}

static void tell_listener(cb_screen *screen, midp_item *item, cb_outcome outcome)
{
    (void)outcome;
    const midp_form *form = (midp_form *)screen;
    if (!form->listener)
        return;
    cb_hold(item);
    CB_SEE_CALL(CB_SAW_ITEM_STATE_CHANGED);
    CB_CALLBACK(form->listener(form->listener_self, item));
    cb_drop(item);
}

static bool is_free(const char *function, const midp_item *item)
{
    if (!cb_check(function, item, &cb_item_class))
        return false;
    if (item->screen)
        cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "this %s already belongs to a screen",
                item->object.type->name);
    return !item->screen;
}

midp_form *midp_form_new(const char *title)
{
    midp_form *form = cb_screen_new(&form_class, sizeof *form, &form_methods, CB_PAGE_FORM, title);
    if (form)
        form->screen.respond = tell_listener;
    return form;
}

midp_form *midp_form_new_with_items(const char *title, midp_item *const *items, int count)
{
    if (items && count < 0) {
        CB_FAIL(MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION, "the count is %d", count);
        return NULL;
    }
    midp_form *form = midp_form_new(title);
    for (int i = 0; form && items && i < count; i++) {
        /* An array of the midlet's own subclass holds whole objects. */
        midp_item *item = cb_has_java_rules ? cb_native_part(__func__, items[i]) : items[i];
        if (!is_free(__func__, item) || !cb_screen_insert(&form->screen, i, item)) {
            midp_release(form);
            return NULL;
        }
    }
    return form;
}

int(midp_form_append)(midp_form *form, midp_item *item)
{
    if (!CB_CHECK(form, form_class) || !is_free(__func__, item) ||
        !cb_screen_insert(&form->screen, form->screen.count, item))
        return -1;
    return form->screen.count - 1;
}

int midp_form_append_string(midp_form *form, const char *text)
{
    if (!CB_CHECK(form, form_class) || !CB_NOT_NULL(text) ||
        !cb_screen_append_new(&form->screen, midp_string_item_new(NULL, text)))
        return -1;
    return form->screen.count - 1;
}

int midp_form_append_image(midp_form *form, midp_image *image)
{
    if (!CB_CHECK(form, form_class) || !CB_CHECK(image, cb_image_class) ||
        !cb_screen_append_new(&form->screen, midp_image_item_new(NULL, image, 0, NULL)))
        return -1;
    return form->screen.count - 1;
}

midp_status(midp_form_insert)(midp_form *form, int index, midp_item *item)
{
    if (!CB_CHECK(form, form_class) || !is_free(__func__, item) ||
        !cb_check_index(__func__, index, form->screen.count + 1) ||
        !cb_screen_insert(&form->screen, index, item))
        return midp_last_error();
    return MIDP_OK;
}

midp_status(midp_form_set)(midp_form *form, int index, midp_item *item)
{
    if (!CB_CHECK(form, form_class) || !is_free(__func__, item) ||
        !cb_check_index(__func__, index, form->screen.count) ||
        !cb_screen_insert(&form->screen, index + 1, item))
        return midp_last_error();
    cb_screen_remove(&form->screen, index); /* which hands any focus on to the new item */
    return MIDP_OK;
}

midp_status midp_form_delete(midp_form *form, int index)
{
    if (!CB_CHECK(form, form_class) || !cb_check_index(__func__, index, form->screen.count))
        return midp_last_error();
    cb_screen_remove(&form->screen, index);
    return MIDP_OK;
}

void midp_form_delete_all(midp_form *form)
{
    if (!CB_CHECK(form, form_class))
        return;
    while (form->screen.count > 0)
        cb_screen_remove(&form->screen, form->screen.count - 1);
    form->screen.scroll = 0;
}

midp_item *midp_form_get(const midp_form *form, int index)
{
    if (!CB_CHECK(form, form_class) || !cb_check_index(__func__, index, form->screen.count))
        return NULL;
    return form->screen.items[index];
}

int midp_form_size(const midp_form *form)
{
    return CB_CHECK(form, form_class) ? form->screen.count : 0;
}

void midp_form_set_item_state_listener(midp_form *form, midp_item_state_listener listener,
                                       void *self)
{
    if (!CB_CHECK(form, form_class))
        return;
    form->listener = listener;
    form->listener_self = self;
}

midp_form *(midp_as_form)(const midp_displayable *displayable)
{
    return CB_CAST(displayable, form_class);
}

static bool is_in_form(const char *function, const midp_item *item)
{
    if (!cb_check(function, item, &cb_item_class))
        return false;
    if (form_of(item))
        return true;
    cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "this %s is not in a Form",
            item->object.type->name);
    return false;
}

static void deliver_notice(void *held_item)
{
    midp_item *item = held_item;
    if (form_of(item))
        tell_listener(item->screen, item, CB_CHANGED);
    cb_drop(item);
}

midp_status(midp_item_notify_state_changed)(midp_item *item)
{
    if (!is_in_form(__func__, item) || midp_display_call_serially(deliver_notice, item) != MIDP_OK)
        return midp_last_error();
    cb_hold(item);
    return MIDP_OK;
}

midp_status(midp_display_set_current_item)(midp_item *item)
{
    if (!is_in_form(__func__, item))
        return midp_last_error();
    cb_screen *screen = item->screen;
    if (cb_item_takes_focus(item)) {
        cb_screen_set_focus(screen, cb_screen_index_of(screen, item));
        screen->was_shown = true;
    }
    cb_screen_reveal(screen, item);
    return midp_display_set_current(&screen->displayable);
}
