/* Screens at work: odd handsets, and listeners that pull the screen from under themselves. */
#include <stdio.h>
#include <string.h>

#include <midp/lcdui.h>

#include "run_midlet.h"
#include "support.h"

static const char *const abc[] = {"a", "b", "c"};

static void note_pick(void *self, midp_command *command, midp_displayable *screen)
{
    (void)self;
    midp_list *list = midp_as_list(screen);
    note("%s %d", command == MIDP_LIST_SELECT_COMMAND ? "SELECT" : midp_command_get_label(command),
         midp_list_get_selected_index(list));
    if (strcmp(midp_command_get_label(command), "Swap") == 0)
        midp_list_set_select_command(list, midp_command_new("Once", MIDP_COMMAND_ITEM, 1));
    else if (command != MIDP_LIST_SELECT_COMMAND)
        midp_list_remove_command(list, command);
}

static midp_status show_menu(void *self)
{
    midp_list *list = midp_list_new_with_elements(NULL, MIDP_LIST_IMPLICIT, abc, 3, NULL, 0);
    midp_list_add_command(list, midp_command_new("Swap", MIDP_COMMAND_SCREEN, 1));
    midp_list_set_command_listener(list, note_pick, self);
    return midp_display_set_current(list);
}

static void a_soft_key_selects_where_there_is_no_fire_key(void **state)
{
    (void)state;
    cb_device device = cb_device_generic(96, 65);
    const test_run run = {.callbacks = {.construct = show_menu},
                          .script = "100 tap DOWN\n200 tap SOFT1\n",
                          .device = &device};
    run_midlet(run);
    assert_string_equal(trace_lines("* "), "200 * Swap 1\n");
    device.key_codes[CB_KEY_FIRE] = 0;
    run_midlet(run);
    assert_string_equal(trace_lines("* "), "200 * SELECT 1\n");
}

static void the_select_command_can_be_replaced_and_removed(void **state)
{
    (void)state;
    run_midlet(
        (test_run){.callbacks = {.construct = show_menu},
                   .script = "100 tap FIRE\n200 command Swap\n300 tap FIRE\n400 tap FIRE\n"});
    assert_string_equal(trace_lines("* "), "100 * SELECT 0\n200 * Swap 0\n300 * Once 0\n");
}

static void note_text(void *self, midp_item *item)
{
    (void)self;
    note("[%s]", midp_text_field_get_string(midp_as_text_field(item)));
}

static midp_status show_number_field(void *self)
{
    midp_form *form = midp_form_new(NULL);
    midp_text_field *field = midp_text_field_new(NULL, NULL, 4, MIDP_TEXT_FIELD_DECIMAL);
    midp_form_append(form, midp_gauge_new(NULL, true, 1, 0));
    midp_form_append(form, field);
    midp_form_set_item_state_listener(form, note_text, self);
    midp_item_notify_state_changed(field);
    return midp_display_set_current_item(field);
}

static void the_midlet_never_sees_half_a_number(void **state)
{
    (void)state;
    cb_device device = cb_device_generic(128, 128);
    device.key_codes[CB_KEY_CLEAR] = 0;
    run_midlet((test_run){
        .callbacks = {.construct = show_number_field},
        .device = &device,
        .script = "100 type -x.\n200 tap 5\n300 tap POUND\n400 tap SOFT1\n500 type 12345\n"});
    assert_string_equal(trace_lines("* "),
                        "0 * []\n200 * [-.5]\n300 * [.5]\n400 * []\n500 * [.123]\n");
}

/* A seeded storm. Its assertions are the sanitizers', and --strict's. */

static uint64_t seed;
static int listener_calls;

static int roll(int high)
{
    return test_random_between(&seed, 0, high);
}

static const char *any_text(void)
{
    static const char *const texts[] = {
        "",
        "a",
        "\n",
        "two\r\nlines\n",
        "é😀中文 \xff",
        "words that go on and on, well past the edge of any screen at all"};
    return texts[roll(CB_COUNT(texts) - 1)];
}

static void on_item_command(void *self, midp_command *command, midp_item *item);
static void on_command(void *self, midp_command *command, midp_displayable *screen);
static void on_change(void *self, midp_item *item);

static void fill(midp_choice *choice)
{
    for (int i = roll(6); i > 0; i--) {
        midp_image *image =
            roll(3) ? NULL : midp_image_create_image_with_size(1 + roll(200), 1 + roll(90));
        midp_choice_insert(choice, roll(midp_choice_size(choice)), any_text(), image);
        midp_release(image);
    }
}

static midp_item *any_item(void)
{
    static const int types[] = {MIDP_CHOICE_EXCLUSIVE, MIDP_CHOICE_MULTIPLE, MIDP_CHOICE_POPUP};
    const char *label = roll(1) ? any_text() : NULL, *text = any_text();
    const int variant = roll(2);
    switch (roll(5)) {
    case 0:
        return midp_as_item(midp_string_item_new_with_appearance(label, text, variant));
    case 1:
        return midp_as_item(
            midp_text_field_new(label, text, 99, variant * MIDP_TEXT_FIELD_PASSWORD));
    case 2:
        return midp_as_item(midp_gauge_new(label, variant > 0, variant ? INT32_MAX : -1, 2));
    case 3:
        return midp_as_item(midp_spacer_new(variant ? 9 : INT32_MAX, roll(9) ? 9 : INT32_MAX));
    case 4:
        return midp_as_item(midp_image_item_new_with_appearance(label, NULL, 0, text, variant));
    default: {
        midp_choice_group *group = midp_choice_group_new(label, types[variant]);
        fill(midp_as_choice(group));
        return midp_as_item(group);
    }
    }
}

static void add_item(midp_form *form)
{
    midp_item *item = any_item();
    midp_item_set_layout(item, roll(0x7fff) & 0x7f33);
    if (roll(3) == 0) {
        const int width = roll(200) - 1;
        midp_item_set_preferred_size(item, width, roll(60) - 1);
    }
    if (!midp_as_spacer(item) && roll(1)) {
        midp_command *command = midp_command_new("Item", MIDP_COMMAND_ITEM, 1);
        midp_item_set_default_command(item, command);
        midp_item_set_item_command_listener(item, on_item_command, form);
        midp_release(command);
    }
    midp_form_insert(form, roll(midp_form_size(form)), item);
    midp_release(item);
}

static midp_displayable *any_screen(void)
{
    const char *title = any_text();
    const int kind = roll(7);
    if (kind == 0)
        return midp_as_displayable(midp_text_box_new(title, any_text(), 99, 0));
    if (kind == 1)
        return midp_as_displayable(
            midp_alert_new_with_text(title, any_text(), NULL, MIDP_ALERT_TYPE_ALARM));
    if (kind == 2) {
        midp_list *list = midp_list_new(title, 1 + roll(2));
        fill(midp_as_choice(list));
        return midp_as_displayable(list);
    }
    midp_form *form = midp_form_new(title);
    for (int i = roll(9); i > 0; i--)
        add_item(form);
    midp_form_set_item_state_listener(form, on_change, form);
    return midp_as_displayable(form);
}

static midp_status show_any_screen(void *self)
{
    midp_displayable *screen = any_screen();
    midp_command *back = midp_command_new("Back", MIDP_COMMAND_BACK, 1);
    midp_ticker *ticker = roll(3) ? NULL : midp_ticker_new(any_text());
    midp_displayable_add_command(screen, back);
    midp_displayable_set_ticker(screen, ticker);
    midp_displayable_set_command_listener(screen, on_command, self);
    midp_display_set_current(screen);
    midp_release(ticker);
    midp_release(back);
    midp_release(screen);
    return MIDP_OK;
}

static void on_command(void *self, midp_command *command, midp_displayable *screen)
{
    midp_displayable_remove_command(screen, command);
    if (midp_as_list(screen))
        midp_list_delete_all(midp_as_list(screen));
    show_any_screen(self);
}

static void on_change(void *self, midp_item *item)
{
    midp_form *form = self;
    midp_choice_group *group = midp_as_choice_group(item);
    const int mischief = roll(9);
    listener_calls++;
    if (mischief == 0)
        midp_form_delete_all(form);
    else if (mischief == 1)
        midp_form_delete(form, roll(midp_form_size(form) - 1));
    else if (mischief == 2)
        midp_display_set_current_item(midp_form_get(form, roll(midp_form_size(form) - 1)));
    else if (mischief == 3 && group)
        midp_choice_group_delete_all(group);
    else if (mischief == 4)
        add_item(form);
    else if (mischief == 5 && midp_as_text_field(item))
        midp_text_field_set_constraints(midp_as_text_field(item), roll(5));
    (void)midp_item_get_preferred_height(item);
}

static void on_item_command(void *self, midp_command *command, midp_item *item)
{
    if (roll(1))
        midp_item_remove_command(item, command);
    on_change(self, item);
}

static void write_storm(char *script, size_t size, const cb_device *device)
{
    static const char *const events[] = {
        "tap UP",       "tap DOWN",   "tap DOWN",     "tap DOWN",  "tap LEFT",
        "tap RIGHT",    "tap FIRE",   "tap FIRE",     "tap SOFT1", "tap SOFT2",
        "tap CLEAR",    "tap 2",      "tap STAR",     "tap POUND", "pointer down",
        "pointer drag", "pointer up", "pointer down", "pointer up"};
    size_t used = 0;
    for (int time = 60; size - used > 64; time += 60) {
        const char *event = events[roll(CB_COUNT(events) - 1)];
        const int x = roll(device->width - 1), y = roll(device->height - 1);
        if (*event == 'p')
            used +=
                (size_t)snprintf(script + used, size - used, "%d %s %d %d\n", time, event, x, y);
        else
            used += (size_t)snprintf(script + used, size - used, "%d %s\n", time, event);
    }
}

static void listeners_may_change_anything(void **state)
{
    (void)state;
    static char script[20000];
    for (int round = 1; round <= 12; round++) {
        seed = (uint64_t)round;
        cb_device device =
            cb_device_generic(CB_SCREEN_MIN + (round - 1) * 20, CB_SCREEN_MIN + (round - 1) * 16);
        for (int size = 0; size < CB_FONT_SIZE_COUNT; size++)
            device.font_heights[size] = 9 + roll(17);
        write_storm(script, sizeof script, &device);
        assert_int_equal(run_midlet((test_run){.callbacks = {.construct = show_any_screen},
                                               .script = script,
                                               .time = 90000,
                                               .is_strict = true,
                                               .device = &device}),
                         0);
    }
    assert_true(listener_calls > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_soft_key_selects_where_there_is_no_fire_key),
        RUNTIME_TEST(the_select_command_can_be_replaced_and_removed),
        RUNTIME_TEST(the_midlet_never_sees_half_a_number),
        RUNTIME_TEST(listeners_may_change_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
