/* Displayable. A name in parentheses is the function itself, not the macro that upcasts for it. */
#include "api/lcdui/display/displayable.h"

#include <string.h>

#include "api/lcdui/display/command_bar.h"
#include "api/lcdui/display/painter.h"
#include "api/lcdui/display/shown.h"
#include "core/exception.h"
#include "core/observer.h"
#include "core/scheduler.h"

static void finalize_displayable(void *object)
{
    midp_displayable *displayable = object;
    for (int i = 0; i < displayable->command_count; i++)
        cb_drop(displayable->commands[i]);
    cb_drop(displayable->ticker);
}

const cb_class cb_displayable_class = {
    .name = "Displayable", .finalize = finalize_displayable, .java = &midp_displayable_class};

int cb_command_find(midp_command *const *commands, int count, const midp_command *command)
{
    for (int i = 0; i < count; i++)
        if (commands[i] == command)
            return i;
    return -1;
}

static int index_of(const midp_displayable *displayable, const midp_command *command)
{
    return cb_command_find(displayable->commands, displayable->command_count, command);
}

static bool takes_commands(const char *function, const midp_displayable *displayable)
{
    if (!cb_check(function, displayable, &cb_displayable_class))
        return false;
    if (displayable->refuses_commands)
        cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "a %s has no commands",
                displayable->object.type->name);
    return !displayable->refuses_commands;
}

midp_status(midp_displayable_add_command)(midp_displayable *displayable, midp_command *command)
{
    if (!takes_commands(__func__, displayable) || !CB_CHECK(command, cb_command_class))
        return midp_last_error();
    if (index_of(displayable, command) >= 0 || command == displayable->implicit_command)
        return MIDP_OK;
    if (displayable->command_count == CB_MAX_COMMANDS)
        return CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "the limit is %d commands", CB_MAX_COMMANDS);
    midp_command **commands =
        cb_reserve(displayable, displayable->commands, &displayable->command_capacity,
                   displayable->command_count + 1, sizeof *commands);
    if (!commands)
        return midp_last_error();
    displayable->commands = commands;
    commands[displayable->command_count++] = cb_hold(command);
    if (displayable->methods->commands_changed)
        displayable->methods->commands_changed(displayable, NULL);
    cb_painter_refresh_bar(displayable);
    return MIDP_OK;
}

void(midp_displayable_remove_command)(midp_displayable *displayable, midp_command *command)
{
    if (!CB_CHECK(displayable, cb_displayable_class) ||
        (command && !CB_CHECK(command, cb_command_class)))
        return;
    const int index = index_of(displayable, command);
    if (index >= 0) {
        displayable->command_count--;
        memmove(&displayable->commands[index], &displayable->commands[index + 1],
                (size_t)(displayable->command_count - index) * sizeof command);
        cb_painter_refresh_bar(displayable);
    }
    if (displayable->methods->commands_changed)
        displayable->methods->commands_changed(displayable, command);
    if (index >= 0)
        cb_drop(command);
}

midp_status(midp_displayable_set_command_listener)(midp_displayable *displayable,
                                                   midp_command_listener listener, void *self)
{
    if (!takes_commands(__func__, displayable))
        return midp_last_error();
    const bool had_labels = cb_command_bar_has_labels(displayable);
    displayable->listener = listener;
    displayable->listener_self = self;
    if (cb_command_bar_has_labels(displayable) != had_labels)
        cb_painter_refresh_bar(displayable);
    return MIDP_OK;
}

int(midp_displayable_get_width)(const midp_displayable *displayable)
{
    return CB_CHECK(displayable, cb_displayable_class) ? cb_device_current()->width : 0;
}

int(midp_displayable_get_height)(const midp_displayable *displayable)
{
    if (!CB_CHECK(displayable, cb_displayable_class))
        return 0;
    if (displayable->methods->content_height)
        return displayable->methods->content_height(displayable);
    return cb_displayable_outer_height(displayable);
}

bool(midp_displayable_is_shown)(const midp_displayable *displayable)
{
    if (!CB_CHECK(displayable, cb_displayable_class))
        return false;
    cb_scheduler_poll();
    return cb_display_shown() == displayable;
}

midp_status(midp_displayable_set_title)(midp_displayable *displayable, const char *title)
{
    if (!CB_CHECK(displayable, cb_displayable_class) ||
        !cb_set_text(displayable, &displayable->title, title))
        return midp_last_error();
    cb_painter_repaint_all(displayable);
    return MIDP_OK;
}

const char *(midp_displayable_get_title)(const midp_displayable *displayable)
{
    return CB_CHECK(displayable, cb_displayable_class) ? displayable->title : NULL;
}

void cb_displayable_run_command(midp_displayable *displayable, midp_command *command)
{
    if (!displayable->methods->command || !displayable->methods->command(displayable, command))
        cb_displayable_tell_listener(displayable, command, command->label);
}

void cb_displayable_tell_listener(midp_displayable *displayable, midp_command *command,
                                  const char *label)
{
    /* The listener may well remove and release the command that it is looking at. */
    cb_hold(command);
    CB_SEE_CALL(CB_SAW_COMMAND_ACTION, .text = label);
    if (displayable->listener)
        CB_CALLBACK(displayable->listener(displayable->listener_self, command, displayable));
    cb_drop(command);
}
