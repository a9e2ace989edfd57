/*
 * One of each standard screen. The property `screen` names the first, and the menu leads to all.
 * Whatever a listener hears goes to stdout.
 */
#include <stdio.h>
#include <string.h>

#include <midp/midp.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    midp_list *menu;
    midp_command *back, *save;
} gallery;

static const char *const levels[] = {"Easy", "Normal", "Hard"};

static const char story[] =
    "A wombat lives on one side of a busy road, and its dinner grows on the other. "
    "Guide it across with the arrow keys, one lane at a time.\n"
    "Trucks are slow but long. Sports cars give no warning at all.";

static midp_image *new_dot(int colour)
{
    const int side = midp_display_get_best_image_width(MIDP_DISPLAY_LIST_ELEMENT) * 2 / 3;
    midp_image *image = midp_image_create_image_with_size(side, side);
    midp_graphics *g = midp_image_get_graphics(image);
    midp_graphics_set_color(g, colour);
    midp_graphics_fill_rect(g, 1, 1, side - 2, side - 2);
    return image;
}

static void print_choice(const midp_choice *choice)
{
    for (int i = 0; i < midp_choice_size(choice); i++)
        if (midp_choice_is_selected(choice, i))
            printf(" [%s]", midp_choice_get_string(choice, i));
}

static void item_changed(void *self, midp_item *item)
{
    (void)self;
    printf("%s:", midp_item_get_label(item));
    if (midp_as_text_field(item))
        printf(" [%s]", midp_text_field_get_string(midp_as_text_field(item)));
    if (midp_as_gauge(item))
        printf(" %d", midp_gauge_get_value(midp_as_gauge(item)));
    if (midp_as_choice_group(item))
        print_choice(midp_as_choice(midp_as_choice_group(item)));
    printf("\n");
}

static void item_command(void *self, midp_command *command, midp_item *item)
{
    (void)self;
    printf("%s on %s\n", midp_command_get_label(command),
           midp_string_item_get_text(midp_as_string_item(item)));
}

static midp_string_item *new_control(const char *text, int appearance)
{
    midp_string_item *item = midp_string_item_new_with_appearance(NULL, text, appearance);
    midp_item_set_layout(item, MIDP_ITEM_LAYOUT_2 | MIDP_ITEM_LAYOUT_VCENTER);
    midp_item_set_default_command(item, midp_command_new("Open", MIDP_COMMAND_ITEM, 1));
    midp_item_set_item_command_listener(item, item_command, NULL);
    return item;
}

static midp_displayable *new_form(void)
{
    midp_form *form = midp_form_new("Settings");
    midp_form_append(form, midp_text_field_new("Name", NULL, 40, MIDP_TEXT_FIELD_ANY));
    midp_form_append(form, midp_gauge_new("Volume", true, 10, 6));
    midp_form_append(form, midp_choice_group_new_with_elements("Level", MIDP_CHOICE_POPUP, levels,
                                                               COUNT(levels), NULL, 0));
    midp_choice_group *extras = midp_choice_group_new("Extras", MIDP_CHOICE_MULTIPLE);
    midp_choice_group_append(extras, "Music", NULL);
    midp_choice_group_append(extras, "Vibration", NULL);
    midp_choice_group_set_selected_index(extras, 0, true);
    midp_form_append(form, extras);
    midp_form_append(form, midp_choice_group_new_with_elements("Traffic", MIDP_CHOICE_EXCLUSIVE,
                                                               levels, COUNT(levels), NULL, 0));
    midp_form_append(form, midp_text_field_new("PIN", "12", 4,
                                               MIDP_TEXT_FIELD_NUMERIC | MIDP_TEXT_FIELD_PASSWORD));
    midp_form_set_item_state_listener(form, item_changed, NULL);
    return midp_as_displayable(form);
}

static midp_displayable *new_page(void)
{
    midp_form *form = midp_form_new("How to play");
    midp_form_append_image(form, new_dot(0xc22630));
    midp_form_append(form, midp_spacer_new(4, 0));
    midp_form_append_image(form, new_dot(0x187a3c));
    midp_form_append(form, midp_string_item_new("Best score", "1,250"));
    midp_form_append(form, midp_string_item_new("Story", story));
    midp_form_append(form, new_control("Play", MIDP_ITEM_BUTTON));
    midp_form_append(form, new_control("Demo", MIDP_ITEM_BUTTON));
    midp_form_append(form, new_control("Credits", MIDP_ITEM_HYPERLINK));
    midp_form_append(form, midp_gauge_new("Progress", false, 100, 40));
    return midp_as_displayable(form);
}

static midp_displayable *new_choices(int type)
{
    midp_list *list = midp_list_new("Pick a wombat", type);
    midp_list_append(list, "Common", new_dot(0x8a5a2b));
    midp_list_append(list, "Southern hairy-nosed, from the dry plains", new_dot(0xc22630));
    midp_list_append(list, "Northern", new_dot(0x187a3c));
    return midp_as_displayable(list);
}

static midp_displayable *new_long_list(void)
{
    midp_list *list = midp_list_new("Levels", MIDP_LIST_IMPLICIT);
    for (int i = 1; i <= 20000; i++) {
        char name[32];
        snprintf(name, sizeof name, "Level %d", i);
        midp_list_append(list, name, NULL);
    }
    return midp_as_displayable(list);
}

static midp_displayable *new_alert(const char *name)
{
    if (strcmp(name, "alert") == 0)
        return midp_as_displayable(
            midp_alert_new_with_text("RoadRun", "Splat! Game Over", NULL, MIDP_ALERT_TYPE_INFO));
    if (strcmp(name, "error") == 0)
        return midp_as_displayable(
            midp_alert_new_with_text("Sorry", story, NULL, MIDP_ALERT_TYPE_ERROR));
    if (strcmp(name, "busy") != 0)
        return NULL;
    midp_alert *alert =
        midp_alert_new_with_text(NULL, "Saving your game", NULL, MIDP_ALERT_TYPE_CONFIRMATION);
    midp_alert_set_timeout(alert, MIDP_ALERT_FOREVER);
    midp_alert_set_indicator(
        alert, midp_gauge_new(NULL, false, MIDP_GAUGE_INDEFINITE, MIDP_GAUGE_CONTINUOUS_RUNNING));
    return midp_as_displayable(alert);
}

static midp_displayable *new_screen(const char *name)
{
    if (strcmp(name, "form") == 0)
        return new_form();
    if (strcmp(name, "page") == 0)
        return new_page();
    if (strcmp(name, "exclusive") == 0)
        return new_choices(MIDP_LIST_EXCLUSIVE);
    if (strcmp(name, "multiple") == 0)
        return new_choices(MIDP_LIST_MULTIPLE);
    if (strcmp(name, "long") == 0)
        return new_long_list();
    if (strcmp(name, "text") == 0)
        return midp_as_displayable(
            midp_text_box_new("Message", NULL, 160, MIDP_TEXT_FIELD_INITIAL_CAPS_SENTENCE));
    return new_alert(name);
}

static void command_action(void *self, midp_command *command, midp_displayable *screen);

static void show(gallery *app, const char *name)
{
    midp_displayable *screen = new_screen(name);
    if (!screen) {
        midp_display_set_current(app->menu);
    } else if (midp_as_alert(screen)) {
        midp_display_set_current_alert(midp_as_alert(screen), app->menu);
    } else {
        midp_displayable_add_command(screen, app->back);
        if (midp_as_text_box(screen))
            midp_displayable_add_command(screen, app->save);
        midp_displayable_set_command_listener(screen, command_action, app);
        midp_display_set_current(screen);
    }
    midp_release(screen);
}

static void command_action(void *self, midp_command *command, midp_displayable *screen)
{
    gallery *app = self;
    const midp_list *list = midp_as_list(screen);
    printf("%s:", command == MIDP_LIST_SELECT_COMMAND ? "SELECT" : midp_command_get_label(command));
    if (list)
        print_choice(midp_as_choice(list));
    if (midp_as_text_box(screen))
        printf(" [%s]", midp_text_box_get_string(midp_as_text_box(screen)));
    printf("\n");

    if (command == app->back)
        midp_display_set_current(app->menu);
    else if (list == app->menu)
        show(app, midp_list_get_string(list, midp_list_get_selected_index(list)));
}

static midp_status construct(void *self)
{
    static const char *const names[] = {"form", "page",  "exclusive", "multiple", "long",
                                        "text", "alert", "error",     "busy"};
    gallery *app = self;
    app->back = midp_command_new("Back", MIDP_COMMAND_BACK, 1);
    app->save = midp_command_new("Save", MIDP_COMMAND_OK, 1);
    app->menu =
        midp_list_new_with_elements("Screens", MIDP_LIST_IMPLICIT, names, COUNT(names), NULL, 0);
    midp_list_set_ticker(app->menu, midp_ticker_new("Every standard screen, drawn by the runtime"));
    midp_list_set_command_listener(app->menu, command_action, app);
    const char *first = midp_get_app_property("screen");
    show(app, first ? first : "menu");
    return MIDP_OK;
}

MIDP_MIDLET(gallery, .construct = construct);
