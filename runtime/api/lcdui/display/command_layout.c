#include "api/lcdui/display/command_layout.h"

enum { RANK_ITEM, RANK_ACTION, RANK_HELP, RANK_WAY_OUT };

static int rank(const midp_command *command)
{
    switch (command->type) {
    case MIDP_COMMAND_ITEM:
        return RANK_ITEM;
    case MIDP_COMMAND_OK:
    case MIDP_COMMAND_SCREEN:
        return RANK_ACTION;
    case MIDP_COMMAND_HELP:
        return RANK_HELP;
    default:
        return RANK_WAY_OUT;
    }
}

bool cb_command_is_way_out(const midp_command *command)
{
    return rank(command) == RANK_WAY_OUT;
}

static bool comes_before(const midp_command *a, const midp_command *b)
{
    return rank(a) != rank(b) ? rank(a) < rank(b) : a->priority < b->priority;
}

/* An insertion sort, because equals must stay in the order of adding. */
static void sort(midp_command **commands, int count)
{
    for (int i = 1; i < count; i++) {
        midp_command *moving = commands[i];
        int place = i;
        for (; place > 0 && comes_before(moving, commands[place - 1]); place--)
            commands[place] = commands[place - 1];
        commands[place] = moving;
    }
}

void cb_command_bar_place(const midp_displayable *displayable, cb_placement *placement)
{
    midp_command **commands = placement->left;
    int count = 0;
    if (displayable->methods->own_commands)
        count = displayable->methods->own_commands(displayable, commands, CB_MAX_COMMANDS);
    for (int i = 0; i < displayable->command_count; i++)
        commands[count++] = displayable->commands[i];
    sort(commands, count);

    int right = 0;
    while (right < count && !cb_command_is_way_out(commands[right]))
        right++;
    if (right == count && count == 2)
        right = 1; /* two commands fit, whatever their types */
    placement->right = right < count ? commands[right] : NULL;
    placement->left_count = count - (right < count);
    for (int i = right; i < placement->left_count; i++)
        commands[i] = commands[i + 1];
}

int cb_command_bar_height(const cb_device *device)
{
    const int line = device->font_heights[CB_FONT_SMALL];
    return line + 1 + line / 3;
}

int cb_command_bar_top(const cb_device *device)
{
    const int in_full_screen = device->full_height - cb_command_bar_height(device);
    return in_full_screen > device->height ? in_full_screen : device->height;
}
