/* Item. A name in parentheses is the function itself, not the macro that upcasts for it. */
#include "api/lcdui/screens/item.h"

#include <string.h>

#include <midp/alert.h>

#include "api/lcdui/display/painter.h"
#include "api/lcdui/screens/screen.h"

/* One place on the bar is kept for the screen's own command. */
enum { MAX_ITEM_COMMANDS = CB_MAX_COMMANDS - 1 };

static void finalize_item(void *object)
{
    midp_item *item = object;
    for (int i = 0; i < item->command_count; i++)
        cb_drop(item->commands[i]);
}

const cb_class cb_item_class = {
    .name = "Item", .finalize = finalize_item, .java = &midp_item_class};

void *cb_item_new(const cb_class *type, size_t size, const cb_item_methods *methods,
                  const char *label)
{
    midp_item *item = cb_object_new(type, size);
    if (!item || !cb_set_text(item, &item->label, label)) {
        midp_release(item);
        return NULL;
    }
    item->methods = methods;
    item->locked_width = item->locked_height = -1;
    item->has_new_size = true;
    cb_item_changed(item);
    return item;
}

bool cb_check_layout(const char *function, int layout)
{
    const int known = CB_HORIZONTAL_LAYOUT | CB_VERTICAL_LAYOUT | MIDP_ITEM_LAYOUT_NEWLINE_BEFORE |
                      MIDP_ITEM_LAYOUT_NEWLINE_AFTER | MIDP_ITEM_LAYOUT_SHRINK |
                      MIDP_ITEM_LAYOUT_EXPAND | MIDP_ITEM_LAYOUT_VSHRINK |
                      MIDP_ITEM_LAYOUT_VEXPAND | MIDP_ITEM_LAYOUT_2;
    if (layout & ~known)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "0x%x is not a layout",
                (unsigned)layout);
    return !(layout & ~known);
}

bool cb_check_appearance(const char *function, int appearance)
{
    if (appearance >= MIDP_ITEM_PLAIN && appearance <= MIDP_ITEM_BUTTON)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not an appearance mode", appearance);
    return false;
}

bool cb_check_index(const char *function, int index, int limit)
{
    if (index >= 0 && index < limit)
        return true;
    cb_fail(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, "index %d is not in [0, %d)", index,
            limit);
    return false;
}

void cb_item_changed(midp_item *item)
{
    item->natural_width = item->measured_width = -1;
    if (item->screen)
        cb_screen_item_changed(item->screen, item);
}

void cb_item_repaint(const midp_item *item)
{
    if (item->screen)
        cb_painter_repaint_all(&item->screen->displayable);
}

bool cb_item_takes_focus(const midp_item *item)
{
    return item->command_count > 0 ||
           (item->methods->is_interactive && item->methods->is_interactive(item));
}

midp_command *cb_item_fire_command(const midp_item *item)
{
    const bool is_control = item->appearance != MIDP_ITEM_PLAIN && item->command_count == 1;
    return is_control ? item->commands[0] : item->default_command;
}

static bool may_change(const char *function, const midp_item *item)
{
    if (!cb_check(function, item, &cb_item_class))
        return false;
    if (!item->screen || !midp_as_alert(&item->screen->displayable))
        return true;
    cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "this Gauge is an Alert's indicator");
    return false;
}

static bool may_have_label_and_commands(const char *function, const midp_item *item)
{
    if (!cb_is_instance(item, &cb_spacer_class))
        return may_change(function, item);
    cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "a Spacer has no label and no commands");
    return false;
}

midp_status(midp_item_set_label)(midp_item *item, const char *label)
{
    if (!may_have_label_and_commands(__func__, item) || !cb_set_text(item, &item->label, label))
        return midp_last_error();
    cb_item_changed(item);
    return MIDP_OK;
}

const char *(midp_item_get_label)(const midp_item *item)
{
    return CB_CHECK(item, cb_item_class) ? item->label : NULL;
}

midp_status(midp_item_set_layout)(midp_item *item, int layout)
{
    if (!may_change(__func__, item) || !cb_check_layout(__func__, layout))
        return midp_last_error();
    item->layout = layout;
    cb_item_changed(item);
    return MIDP_OK;
}

int(midp_item_get_layout)(const midp_item *item)
{
    return CB_CHECK(item, cb_item_class) ? item->layout : 0;
}

static bool add_command(const char *function, midp_item *item, midp_command *command)
{
    if (!cb_check(function, command, &cb_command_class))
        return false;
    if (cb_command_find(item->commands, item->command_count, command) >= 0)
        return true;
    if (item->command_count == MAX_ITEM_COMMANDS) {
        cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "the limit is %d commands",
                MAX_ITEM_COMMANDS);
        return false;
    }
    midp_command **commands = cb_reserve(item, item->commands, &item->command_capacity,
                                         item->command_count + 1, sizeof *commands);
    if (!commands)
        return false;
    item->commands = commands;
    commands[item->command_count++] = cb_hold(command);
    cb_item_changed(item);
    return true;
}

midp_status(midp_item_add_command)(midp_item *item, midp_command *command)
{
    if (!may_have_label_and_commands(__func__, item) || !add_command(__func__, item, command))
        return midp_last_error();
    return MIDP_OK;
}

void(midp_item_remove_command)(midp_item *item, midp_command *command)
{
    if (!CB_CHECK(item, cb_item_class) || (command && !CB_CHECK(command, cb_command_class)))
        return;
    const int index = cb_command_find(item->commands, item->command_count, command);
    if (index < 0)
        return;
    item->command_count--;
    memmove(&item->commands[index], &item->commands[index + 1],
            (size_t)(item->command_count - index) * sizeof command);
    if (item->default_command == command)
        item->default_command = NULL;
    cb_drop(command);
    cb_item_changed(item);
}

midp_status(midp_item_set_default_command)(midp_item *item, midp_command *command)
{
    if (!may_have_label_and_commands(__func__, item) ||
        (command && !add_command(__func__, item, command)))
        return midp_last_error();
    item->default_command = command;
    return MIDP_OK;
}

midp_status(midp_item_set_item_command_listener)(midp_item *item,
                                                 midp_item_command_listener listener, void *self)
{
    if (!may_change(__func__, item))
        return midp_last_error();
    item->listener = listener;
    item->listener_self = self;
    return MIDP_OK;
}

midp_status(midp_item_set_preferred_size)(midp_item *item, int width, int height)
{
    if (!may_change(__func__, item))
        return midp_last_error();
    if (width < -1 || height < -1)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%dx%d is not a size", width, height);
    item->locked_width = width;
    item->locked_height = height;
    item->has_new_size = true;
    cb_item_changed(item);
    return MIDP_OK;
}
