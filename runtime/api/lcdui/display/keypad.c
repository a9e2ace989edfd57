#include "api/lcdui/display/keypad.h"

#include <string.h>

#include "api/lcdui/display/command_bar.h"
#include "api/lcdui/display/options_menu.h"
#include "api/lcdui/display/shown.h"
#include "base/geometry.h"
#include "core/events.h"
#include "core/reset.h"

enum { REPEAT_DELAY_MS = 400, REPEAT_PERIOD_MS = 100 };

static struct {
    bool is_down[CB_KEY_COUNT];
    bool counts_in_states[CB_KEY_COUNT];
    int latched_states;
    cb_key repeating;
    bool is_repeat_queued;

    /* Who got each press, and so is owed its release. Compared, never followed. */
    const midp_displayable *key_receivers[CB_KEY_COUNT];
    const midp_displayable *pointer_receiver;
} keypad;

static void repeat_key(void *context);
static cb_alarm repeat_alarm = {.ring = repeat_key, .is_background = true};

void cb_keypad_reset(void)
{
    memset(&keypad, 0, sizeof keypad);
}

static int state_bit(cb_key key)
{
    const int action = cb_device_current()->game_actions[key];
    return action ? 1 << action : 0;
}

static bool is_soft(cb_key key)
{
    return key == CB_KEY_SOFT1 || key == CB_KEY_SOFT2;
}

static void route_key(cb_touch touch, cb_key key)
{
    midp_displayable *shown = cb_display_shown();
    const bool was_receiver = shown && keypad.key_receivers[key] == shown;
    if (touch != CB_HELD)
        keypad.key_receivers[key] = NULL;
    if (!shown)
        return;

    if (cb_options_menu_is_open() && touch != CB_RELEASED) {
        if (touch == CB_PRESSED || !is_soft(key))
            cb_options_menu_press(key);
        return;
    }
    if (touch == CB_PRESSED) {
        if (is_soft(key) && cb_command_bar_press(shown, key))
            return;
        keypad.key_receivers[key] = shown;
    }
    if ((touch == CB_PRESSED || was_receiver) && shown->methods->key)
        shown->methods->key(shown, touch, key);
}

static void deliver_key(const cb_event *event)
{
    if (event->kind == CB_HELD)
        keypad.is_repeat_queued = false;
    route_key((cb_touch)event->kind, (cb_key)event->x);
}

static void post_key(cb_touch touch, cb_key key)
{
    cb_events_post((cb_event){.deliver = deliver_key, .kind = touch, .x = key});
}

static void repeat_key(void *context)
{
    (void)context;
    /* One at a time, or they would pile up behind a callback that is waiting. */
    if (!keypad.is_repeat_queued)
        post_key(CB_HELD, keypad.repeating);
    keypad.is_repeat_queued = true;
    cb_alarm_set(&repeat_alarm, cb_clock_after(REPEAT_PERIOD_MS), CB_PHASE_WORK);
}

void cb_keypad_press(cb_key key)
{
    const cb_device *device = cb_device_current();
    if (keypad.is_down[key] || !device->key_codes[key] || !cb_display_shown())
        return;
    keypad.is_down[key] = true;
    if (!cb_options_menu_is_open()) {
        keypad.counts_in_states[key] = true;
        keypad.latched_states |= state_bit(key);
    }
    keypad.repeating = key;
    if (device->has_key_repeat)
        cb_alarm_set(&repeat_alarm, cb_clock_after(REPEAT_DELAY_MS), CB_PHASE_WORK);
    post_key(CB_PRESSED, key);
}

void cb_keypad_release(cb_key key)
{
    if (!keypad.is_down[key])
        return;
    keypad.is_down[key] = keypad.counts_in_states[key] = false;
    if (key == keypad.repeating)
        cb_alarm_cancel(&repeat_alarm);
    post_key(CB_RELEASED, key);
}

static void click_bar(int x)
{
    const cb_key key = x < cb_device_current()->width / 2 ? CB_KEY_SOFT1 : CB_KEY_SOFT2;
    route_key(CB_PRESSED, key);
    route_key(CB_RELEASED, key);
}

static void deliver_pointer(const cb_event *event)
{
    const cb_device *device = cb_device_current();
    midp_displayable *shown = cb_display_shown();
    const cb_touch touch = (cb_touch)event->kind;
    bool is_receiver = shown && keypad.pointer_receiver == shown;
    if (touch != CB_HELD)
        keypad.pointer_receiver = NULL;
    if (!shown)
        return;

    const int height = cb_displayable_outer_height(shown);
    if (touch == CB_PRESSED) {
        const bool has_menu = cb_options_menu_is_open();
        is_receiver = false;
        if (event->y >= (has_menu ? cb_command_bar_top(device) : height))
            click_bar(event->x);
        else if (has_menu)
            cb_options_menu_click(event->x, event->y);
        else
            is_receiver = device->has_pointer;
        keypad.pointer_receiver = is_receiver ? shown : NULL;
    }
    if (is_receiver && shown->methods->pointer)
        shown->methods->pointer(shown, touch, cb_clamp(event->x, 0, device->width - 1),
                                cb_clamp(event->y, 0, height - 1));
}

void cb_keypad_point(cb_touch touch, int x, int y)
{
    cb_events_post((cb_event){.deliver = deliver_pointer, .kind = touch, .x = x, .y = y});
}

static void deliver_text(const cb_event *event)
{
    midp_displayable *shown = cb_display_shown();
    if (cb_keypad_wants_text())
        shown->methods->type(shown, event->text);
    else
        cb_log("warning: at %lld ms no text field has the focus", (long long)cb_clock_now());
}

void cb_keypad_type(const char *text)
{
    cb_events_post((cb_event){.deliver = deliver_text, .text = text});
}

bool cb_keypad_wants_text(void)
{
    const midp_displayable *shown = cb_display_shown();
    return shown && !cb_options_menu_is_open() && shown->methods->wants_text &&
           shown->methods->wants_text(shown);
}

static void deliver_command(const cb_event *event)
{
    midp_displayable *shown = cb_display_shown();
    if (!shown || !cb_command_bar_choose(shown, event->text))
        cb_log("warning: at %lld ms there is no command '%s' to choose", (long long)cb_clock_now(),
               event->text);
}

void cb_keypad_choose_command(const char *label)
{
    cb_events_post((cb_event){.deliver = deliver_command, .text = label});
}

int cb_key_of_code(const char *function, int key_code)
{
    for (int key = 0; key < CB_KEY_COUNT && key_code != 0; key++)
        if (cb_device_current()->key_codes[key] == key_code)
            return key;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "no key has the code %d", key_code);
    return -1;
}

int cb_keypad_take_states(void)
{
    int states = keypad.latched_states;
    for (int key = 0; key < CB_KEY_COUNT; key++)
        if (keypad.counts_in_states[key])
            states |= state_bit((cb_key)key);
    keypad.latched_states = 0;
    return states;
}

void cb_keypad_start_afresh(void)
{
    memset(keypad.counts_in_states, 0, sizeof keypad.counts_in_states);
    keypad.latched_states = 0;
    cb_alarm_cancel(&repeat_alarm);
}
