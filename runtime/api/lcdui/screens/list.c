#include <midp/list.h>

#include "api/lcdui/display/painter.h"
#include "api/lcdui/screens/choice.h"
#include "api/lcdui/screens/screen.h"

struct midp_list {
    cb_screen screen;
    bool is_implicit;
    midp_command *select_command; /* the static one, one of its commands, or NULL */
};

const cb_class cb_list_class = {.name = "List", .base = &cb_screen_class, .java = &midp_list_class};

static midp_command select_command = CB_STATIC_COMMAND("", MIDP_COMMAND_SCREEN);

static void send_select_command(cb_screen *screen, midp_item *item, cb_outcome outcome)
{
    (void)item;
    midp_command *command = ((midp_list *)screen)->select_command;
    if (outcome == CB_PICKED && command)
        cb_displayable_tell_listener(&screen->displayable, command,
                                     command == &select_command ? "Select" : command->label);
}

static void forget_select_command(midp_displayable *self, const midp_command *removed)
{
    midp_list *list = (midp_list *)self;
    if (removed == list->select_command)
        list->select_command = NULL;
}

/* A select command of the midlet's is on the bar already, and with none there is nothing to do. */
static int list_commands(const midp_displayable *self, midp_command **commands, int room)
{
    const midp_list *list = (const midp_list *)self;
    const bool needs_select = !list->is_implicit || list->select_command == &select_command;
    return needs_select ? cb_screen_own_commands(self, commands, room) : 0;
}

static const cb_displayable_methods list_methods = {
    CB_SCREEN_METHODS,
    .own_commands = list_commands,
    .commands_changed = forget_select_command,
};

static midp_list *new_list(const char *function, const char *title, int type,
                           const char *const *texts, int count, midp_image *const *images,
                           int image_count)
{
    if (type < MIDP_CHOICE_EXCLUSIVE || type > MIDP_CHOICE_IMPLICIT) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a type of List", type);
        return NULL;
    }
    midp_list *list =
        cb_screen_new(&cb_list_class, sizeof *list, &list_methods, CB_PAGE_LIST, title);
    if (!list ||
        !cb_screen_append_new(&list->screen, cb_choice_group_new(function, NULL, type, texts, count,
                                                                 images, image_count))) {
        midp_release(list);
        return NULL;
    }
    list->screen.respond = send_select_command;
    list->screen.displayable.implicit_command = &select_command; /* it has no label to show */
    list->is_implicit = type == MIDP_CHOICE_IMPLICIT;
    list->select_command = &select_command;
    return list;
}

midp_list *midp_list_new(const char *title, int type)
{
    return new_list(__func__, title, type, cb_no_texts, 0, NULL, 0);
}

midp_list *midp_list_new_with_elements(const char *title, int type, const char *const *texts,
                                       int count, midp_image *const *images, int image_count)
{
    return new_list(__func__, title, type, texts, count, images, image_count);
}

midp_command *midp_list_select_command(void)
{
    return &select_command;
}

midp_status midp_list_set_select_command(midp_list *list, midp_command *command)
{
    if (!CB_CHECK(list, cb_list_class))
        return midp_last_error();
    if (!list->is_implicit)
        return MIDP_OK;
    midp_displayable *self = &list->screen.displayable;
    if (command && midp_displayable_add_command(self, command) != MIDP_OK)
        return midp_last_error();
    list->select_command = command;
    cb_painter_refresh_bar(self);
    return MIDP_OK;
}

midp_list *(midp_as_list)(const midp_displayable *displayable)
{
    return CB_CAST(displayable, cb_list_class);
}
