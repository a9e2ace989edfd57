/* The launcher's menu. It is a midlet like any other, but for what it asks of the manager. */
#include <string.h>

#include "base/geometry.h"
#include "desktop/launcher/launcher.h"
#include "desktop/launcher/manager.h"
#include "desktop/launcher/menu_list.h"

typedef struct {
    midp_canvas *canvas;
    cb_menu_list list;
    midp_command *open, *close, *restart, *device, *about, *exit, *back;
} menu;

static void offer(const menu *app, midp_command *command, bool is_offered)
{
    if (is_offered)
        midp_canvas_add_command(app->canvas, command);
    else
        midp_canvas_remove_command(app->canvas, command);
}

static void select_midlet(menu *app, int index)
{
    if (index < 0 || index >= cb_manager_count())
        return;
    const bool is_running = cb_manager_describe(index).is_running;
    cb_menu_list_select(&app->list, index);
    offer(app, app->open, true);
    offer(app, app->close, is_running);
    offer(app, app->restart, is_running);
    offer(app, app->device, true);
    offer(app, app->about, true);
    midp_canvas_repaint(app->canvas);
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
    const int count = cb_manager_count(), selected = app->list.selected;
    const int page = cb_menu_list_visible_rows(&app->list);
    const int action = count > 0 ? midp_canvas_get_game_action(app->canvas, key_code) : 0;
    const int step = action == MIDP_ACTION_UP || action == MIDP_ACTION_LEFT ? -1 : 1;
    if (action == MIDP_ACTION_UP || action == MIDP_ACTION_DOWN)
        select_midlet(app, (selected + count + step) % count);
    else if (action == MIDP_ACTION_LEFT || action == MIDP_ACTION_RIGHT)
        select_midlet(app, cb_clamp(selected + step * page, 0, count - 1));
}

static void key_pressed(void *self, int key_code)
{
    menu *app = self;
    if (midp_canvas_get_game_action(app->canvas, key_code) == MIDP_ACTION_FIRE &&
        cb_manager_count() > 0)
        cb_manager_open(app->list.selected);
    else
        move_selection(app, key_code);
}

/* On release, so that the midlet does not get the end of the click that opened it. */
static void pointer_released(void *self, int x, int y)
{
    (void)x;
    menu *app = self;
    const int index = cb_menu_list_index_at(&app->list, y);
    if (index == app->list.selected)
        cb_manager_open(index);
    else
        select_midlet(app, index);
}

static void go_back(void *self, midp_command *command, midp_displayable *screen)
{
    const menu *app = self;
    if (command != app->back) {
        const int index = app->list.selected;
        cb_manager_choose_device(index, midp_list_get_selected_index(midp_as_list(screen)) - 1);
        /* A midlet cannot change handsets while it runs, so it starts again on the new one. */
        cb_manager_close(index);
        cb_manager_open(index);
    }
    midp_display_set_current(app->canvas);
}

static void show_screen(menu *app, midp_displayable *screen)
{
    midp_displayable_add_command(screen, app->back);
    midp_displayable_set_command_listener(screen, go_back, app);
    midp_display_set_current(screen);
    midp_release(screen);
}

static void show_devices(menu *app)
{
    const char *chosen = cb_manager_describe(app->list.selected).device;
    midp_list *list = midp_list_new("Run on", MIDP_CHOICE_IMPLICIT);
    midp_list_append(list, "Its default", NULL);
    const char *name;
    for (int number = 0; (name = cb_manager_device_name(number)); number++) {
        midp_list_append(list, name, NULL);
        if (chosen && strcmp(chosen, name) == 0)
            midp_list_set_selected_index(list, number + 1, true);
    }
    show_screen(app, midp_as_displayable(list));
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
    const cb_midlet_info midlet = cb_manager_describe(app->list.selected);
    midp_form *form = midp_form_new(midlet.name);
    add_fact(form, "Cannot run", midlet.problem);
    add_fact(form, NULL, midlet.description);
    add_fact(form, "Version", midlet.version);
    add_fact(form, "Vendor", midlet.vendor);
    add_fact(form, "Device", midlet.device);
    add_fact(form, "ID", midlet.id);
    show_screen(app, midp_as_displayable(form));
}

static void command_action(void *self, midp_command *command, midp_displayable *screen)
{
    (void)screen;
    menu *app = self;
    if (command == app->close || command == app->restart)
        cb_manager_close(app->list.selected);
    if (command == app->open || command == app->restart)
        cb_manager_open(app->list.selected);
    if (command == app->device)
        show_devices(app);
    if (command == app->about)
        show_about(app);
    if (command == app->exit) {
        cb_manager_close_all();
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
    app->about = midp_command_new("About", MIDP_COMMAND_HELP, 5);
    app->exit = midp_command_new("Exit", MIDP_COMMAND_EXIT, 1);
    app->back = midp_command_new("Back", MIDP_COMMAND_BACK, 1);
    offer(app, app->exit, true);
    midp_canvas_set_command_listener(app->canvas, command_action, app);
    select_midlet(app, 0);
    cb_manager_on_return(come_back, app);
    return midp_display_set_current(app->canvas);
}

static midp_status destroy_app(void *self, bool unconditional)
{
    (void)self;
    (void)unconditional;
    cb_manager_close_all();
    return MIDP_OK;
}

const midp_midlet_definition cb_menu_midlet = {
    MIDP_ABI_VERSION,
    sizeof(menu),
    {.construct = construct, .destroy_app = destroy_app},
};
