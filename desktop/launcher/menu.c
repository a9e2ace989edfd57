/* The launcher's menu. It is a midlet like any other, but for what it asks of the manager. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/lcdui/display/options_menu.h"
#include "base/geometry.h"
#include "desktop/launcher/launcher.h"
#include "desktop/launcher/manager.h"
#include "desktop/launcher/menu_list.h"
#include "desktop/launcher/shelf.h"

enum { SPEED_TEXT_SIZE = 32 };

static const double speeds[] = {0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 4};

typedef struct {
    midp_canvas *canvas;
    cb_menu_list list;
    midp_command *open, *close, *restart, *device, *about, *speed, *exit, *back;
} menu;

static void offer(const menu *app, midp_command *command, bool is_offered)
{
    if (is_offered)
        midp_canvas_add_command(app->canvas, command);
    else
        midp_canvas_remove_command(app->canvas, command);
}

/* Its number, or -1 if the list is empty. */
static int selected_midlet(const menu *app)
{
    return app->list.row_count > 0 ? app->list.rows[app->list.selected] : -1;
}

static void select_row(menu *app, int row)
{
    cb_menu_list_select(&app->list, row);
    const int index = selected_midlet(app);
    const bool is_running = index >= 0 && cb_manager_is_running(index);
    offer(app, app->open, index >= 0);
    offer(app, app->close, is_running);
    offer(app, app->restart, is_running);
    offer(app, app->device, index >= 0);
    offer(app, app->speed, index >= 0);
    offer(app, app->about, index >= 0);
    midp_canvas_repaint(app->canvas);
}

/* Ends the search, if that would hide this midlet. With -1, selects the first row. */
static void select_midlet(menu *app, int index)
{
    if (index >= 0 && cb_shelf_match(index, app->list.query) == CB_NO_MATCH)
        app->list.query[0] = '\0';
    cb_menu_list_filter(&app->list);
    select_row(app, (int)cb_max(cb_menu_list_row_of(&app->list, index), 0));
}

static void open_selected(const menu *app)
{
    if (selected_midlet(app) >= 0)
        cb_manager_open(selected_midlet(app));
}

static bool takes_typing(void *self)
{
    return midp_canvas_is_shown(((menu *)self)->canvas) && !cb_options_menu_is_open();
}

static void erase_last_character(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && (text[--length] & 0xc0) == 0x80)
        continue;
    text[length] = '\0';
}

static void search(void *self, const cb_input *input)
{
    menu *app = self;
    char *query = app->list.query;
    const size_t length = strlen(query);
    if (input->kind == CB_INPUT_TYPE && length == 0 && strcmp(input->text, " ") == 0) {
        open_selected(app); /* the space bar is Fire until something has been typed */
        return;
    }
    if (input->kind != CB_INPUT_TYPE && length == 0)
        return;
    if (input->kind == CB_INPUT_TYPE && length + strlen(input->text) < CB_QUERY_SIZE)
        snprintf(query + length, CB_QUERY_SIZE - length, "%s", input->text);
    else if (input->kind == CB_INPUT_PRESS)
        erase_last_character(query);
    else if (input->kind == CB_INPUT_HOME)
        query[0] = '\0';
    select_midlet(app, *query ? -1 : selected_midlet(app));
}

static void come_back(void *self, int index, const char *failure)
{
    menu *app = self;
    select_midlet(app, index);
    if (!failure) {
        midp_display_set_current(app->canvas);
        return;
    }
    midp_alert *alert = midp_alert_new_with_text("Stopped", failure, NULL, MIDP_ALERT_TYPE_ERROR);
    midp_alert_set_timeout(alert, MIDP_ALERT_FOREVER);
    midp_display_set_current_alert(alert, app->canvas);
    midp_release(alert);
}

static void paint(void *self, midp_graphics *g)
{
    cb_menu_list_paint(&((menu *)self)->list, g);
}

/* Up and down wrap around; left and right turn a page. */
static void move_selection(void *self, int key_code)
{
    menu *app = self;
    const int count = app->list.row_count, selected = app->list.selected;
    const int page = cb_menu_list_visible_rows(&app->list);
    const int action = count > 0 ? midp_canvas_get_game_action(app->canvas, key_code) : 0;
    const int step = action == MIDP_ACTION_UP || action == MIDP_ACTION_LEFT ? -1 : 1;
    if (action == MIDP_ACTION_UP || action == MIDP_ACTION_DOWN)
        select_row(app, (selected + count + step) % count);
    else if (action == MIDP_ACTION_LEFT || action == MIDP_ACTION_RIGHT)
        select_row(app, cb_clamp(selected + step * page, 0, count - 1));
}

static void key_pressed(void *self, int key_code)
{
    menu *app = self;
    if (midp_canvas_get_game_action(app->canvas, key_code) == MIDP_ACTION_FIRE)
        open_selected(app);
    else
        move_selection(app, key_code);
}

/* On release, so that the midlet does not get the end of the click that opened it. */
static void pointer_released(void *self, int x, int y)
{
    (void)x;
    menu *app = self;
    const int row = cb_menu_list_row_at(&app->list, y);
    if (row == app->list.selected)
        open_selected(app);
    else if (row >= 0)
        select_row(app, row);
}

static void go_back(void *self, midp_command *command, midp_displayable *screen)
{
    (void)command;
    (void)screen;
    midp_display_set_current(((menu *)self)->canvas);
}

/*
 * In the lists of handsets and of speeds, the first line is the default. The menu is shown before
 * the midlet is opened, so that an alert about a failure comes on top of it.
 */
static void take_device(void *self, midp_command *command, midp_displayable *screen)
{
    const menu *app = self;
    const int index = selected_midlet(app);
    const int line = midp_list_get_selected_index(midp_as_list(screen));
    midp_display_set_current(app->canvas);
    if (command == app->back)
        return;
    cb_shelf_choose_device(index, line - 1);
    /* A midlet cannot change handsets while it runs, so it starts again on the new one. */
    cb_manager_close(index);
    cb_manager_open(index);
}

static void take_speed(void *self, midp_command *command, midp_displayable *screen)
{
    const menu *app = self;
    const int line = midp_list_get_selected_index(midp_as_list(screen));
    midp_display_set_current(app->canvas);
    if (command == app->back)
        return;
    cb_shelf_choose_speed(selected_midlet(app), line > 0 ? speeds[line - 1] : 0);
    open_selected(app);
}

static void show_screen(menu *app, midp_displayable *screen,
                        void (*listener)(void *self, midp_command *command,
                                         midp_displayable *screen))
{
    midp_displayable_add_command(screen, app->back);
    midp_displayable_set_command_listener(screen, listener, app);
    midp_display_set_current(screen);
    midp_release(screen);
}

static void show_devices(menu *app)
{
    const char *chosen = cb_shelf_choices(selected_midlet(app))->device, *name;
    midp_list *list = midp_list_new("Run on", MIDP_CHOICE_IMPLICIT);
    midp_list_append(list, "Its default", NULL);
    for (int number = 0; (name = cb_shelf_device_name(number)); number++) {
        midp_list_append(list, name, NULL);
        if (strcmp(chosen, name) == 0)
            midp_list_set_selected_index(list, number + 1, true);
    }
    show_screen(app, midp_as_displayable(list), take_device);
}

static const char *speed_in_words(char text[SPEED_TEXT_SIZE], double speed)
{
    snprintf(text, SPEED_TEXT_SIZE, "%g%%", 100 * speed);
    return text;
}

static void show_speeds(menu *app)
{
    const double chosen = cb_shelf_choices(selected_midlet(app))->speed;
    midp_list *list = midp_list_new("Speed", MIDP_CHOICE_IMPLICIT);
    midp_list_append(list, "The window's", NULL);
    for (int i = 0; i < CB_COUNT(speeds); i++) {
        char text[SPEED_TEXT_SIZE];
        midp_list_append(list, speed_in_words(text, speeds[i]), NULL);
        if (speeds[i] == chosen)
            midp_list_set_selected_index(list, i + 1, true);
    }
    show_screen(app, midp_as_displayable(list), take_speed);
}

static void add_fact(midp_form *form, const char *label, const char *text)
{
    if (!text || !*text)
        return;
    midp_string_item *item = midp_string_item_new(label, text);
    midp_item_set_layout(item, MIDP_ITEM_LAYOUT_NEWLINE_AFTER);
    midp_form_append(form, item);
    midp_release(item);
}

static void show_about(menu *app)
{
    const cb_midlet_info midlet = cb_shelf_describe(selected_midlet(app));
    const cb_choices *choices = cb_shelf_choices(selected_midlet(app));
    char speed[SPEED_TEXT_SIZE];
    midp_form *form = midp_form_new(midlet.name);
    add_fact(form, "Cannot run", midlet.problem);
    add_fact(form, NULL, midlet.description);
    add_fact(form, "Version", midlet.version);
    add_fact(form, "Vendor", midlet.vendor);
    add_fact(form, "Device", *choices->device ? choices->device : midlet.automatic_choice);
    add_fact(form, "Speed", choices->speed > 0 ? speed_in_words(speed, choices->speed) : NULL);
    add_fact(form, "ID", midlet.id);
    show_screen(app, midp_as_displayable(form), go_back);
}

static void leave(menu *app)
{
    cb_manager_close_all();
    free(app->list.rows);
    app->list.rows = NULL;
    app->list.row_count = 0;
}

static void command_action(void *self, midp_command *command, midp_displayable *screen)
{
    (void)screen;
    menu *app = self;
    if (command == app->close || command == app->restart)
        cb_manager_close(selected_midlet(app));
    if (command == app->open || command == app->restart)
        open_selected(app);
    if (command == app->device)
        show_devices(app);
    if (command == app->speed)
        show_speeds(app);
    if (command == app->about)
        show_about(app);
    if (command == app->exit) {
        leave(app);
        midp_notify_destroyed();
    }
}

static midp_status construct(void *self)
{
    static const midp_canvas_callbacks callbacks = {
        .paint = paint,
        .key_pressed = key_pressed,
        .key_repeated = move_selection,
        .pointer_released = pointer_released,
    };
    menu *app = self;
    app->canvas = midp_canvas_new(&callbacks, app);
    app->list.width = midp_canvas_get_width(app->canvas);
    app->list.height = midp_canvas_get_height(app->canvas);
    app->open = midp_command_new("Open", MIDP_COMMAND_SCREEN, 1);
    app->close = midp_command_new("Close", MIDP_COMMAND_SCREEN, 2);
    app->restart = midp_command_new("Restart", MIDP_COMMAND_SCREEN, 3);
    app->device = midp_command_new("Device", MIDP_COMMAND_SCREEN, 4);
    app->speed = midp_command_new("Speed", MIDP_COMMAND_SCREEN, 5);
    app->about = midp_command_new("About", MIDP_COMMAND_HELP, 6);
    app->exit = midp_command_new("Exit", MIDP_COMMAND_EXIT, 1);
    app->back = midp_command_new("Back", MIDP_COMMAND_BACK, 1);
    offer(app, app->exit, true);
    midp_canvas_set_command_listener(app->canvas, command_action, app);
    select_midlet(app, -1);
    cb_manager_serve((cb_menu_hooks){come_back, takes_typing, search, app});
    return midp_display_set_current(app->canvas);
}

static midp_status destroy_app(void *self, bool unconditional)
{
    (void)unconditional;
    leave(self);
    return MIDP_OK;
}

const midp_midlet_definition cb_menu_midlet = {
    MIDP_ABI_VERSION,
    sizeof(menu),
    {.construct = construct, .destroy_app = destroy_app},
};
