#include "api/lcdui/display/displayable.h"

const cb_class cb_command_class = {.name = "Command", .java = &midp_command_class};

static midp_command *new_command(const char *function, const char *label, const char *long_label,
                                 int type, int priority)
{
    if (!cb_not_null(function, label, "label"))
        return NULL;
    if (type < MIDP_COMMAND_SCREEN || type > MIDP_COMMAND_ITEM) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a command type", type);
        return NULL;
    }
    midp_command *command = cb_object_new(&cb_command_class, sizeof *command);
    if (!command || !cb_set_text(command, &command->label, label) ||
        !cb_set_text(command, &command->long_label, long_label)) {
        midp_release(command);
        return NULL;
    }
    command->type = type;
    command->priority = priority;
    return command;
}

midp_command *midp_command_new(const char *label, int type, int priority)
{
    return new_command(__func__, label, NULL, type, priority);
}

midp_command *midp_command_new_with_long_label(const char *label, const char *long_label, int type,
                                               int priority)
{
    return new_command(__func__, label, long_label, type, priority);
}

const char *midp_command_get_label(const midp_command *command)
{
    return CB_CHECK(command, cb_command_class) ? command->label : NULL;
}

const char *midp_command_get_long_label(const midp_command *command)
{
    return CB_CHECK(command, cb_command_class) ? command->long_label : NULL;
}

int midp_command_get_command_type(const midp_command *command)
{
    return CB_CHECK(command, cb_command_class) ? command->type : 0;
}

int midp_command_get_priority(const midp_command *command)
{
    return CB_CHECK(command, cb_command_class) ? command->priority : 0;
}
