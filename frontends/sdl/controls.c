#include "frontends/sdl/controls.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "frontends/sdl/typing.h"

enum { KEYBOARD = -1, MOUSE = -2, MOST_FINGERS = 64 };

static struct {
    cb_scene *scene;
    void (*perform)(int action);
    struct {
        cb_finger finger;
        int action;
    } held[MOST_FINGERS];
    int held_count;
    bool must_not_type; /* the key that is down is repeating, or has done an action */
    bool is_touching, is_on_panel;
    int touch_x, touch_y;
} controls;

void cb_controls_start(cb_scene *scene, void (*perform)(int action))
{
    memset(&controls, 0, sizeof controls);
    controls.scene = scene;
    controls.perform = perform;
}

static int find(cb_finger finger)
{
    for (int i = 0; i < controls.held_count; i++)
        if (controls.held[i].finger.device == finger.device &&
            controls.held[i].finger.code == finger.code)
            return i;
    return -1;
}

void cb_controls_press(cb_finger finger, int action)
{
    cb_scene *scene = controls.scene;
    if (action == CB_NO_ACTION || find(finger) >= 0 || controls.held_count == MOST_FINGERS)
        return;
    if (scene->help_page && (action < CB_KEY_COUNT || action == CB_ACTION_HOME)) {
        scene->help_page = 0;
        return;
    }
    if (action == CB_ACTION_REWIND)
        cb_bridge_send((cb_input){.kind = CB_INPUT_TOOL, .tool = CB_TOOL_HOLD});
    if (action >= CB_KEY_COUNT)
        controls.perform(action);
    else if (!scene->is_lit[action])
        cb_bridge_send((cb_input){.kind = CB_INPUT_PRESS, .key = (cb_key)action});
    controls.held[controls.held_count].finger = finger;
    controls.held[controls.held_count++].action = action;
    scene->is_lit[action] = true;
}

void cb_controls_release(cb_finger finger)
{
    const int place = find(finger);
    if (place < 0)
        return;
    const int action = controls.held[place].action;
    controls.held[place] = controls.held[--controls.held_count];
    for (int i = 0; i < controls.held_count; i++)
        if (controls.held[i].action == action)
            return;
    controls.scene->is_lit[action] = false;
    if (action < CB_KEY_COUNT)
        cb_bridge_send((cb_input){.kind = CB_INPUT_RELEASE, .key = (cb_key)action});
    else if (action == CB_ACTION_REWIND)
        cb_bridge_send((cb_input){.kind = CB_INPUT_TOOL, .tool = CB_TOOL_LET_GO});
}

void cb_controls_release_all(void)
{
    cb_controls_mouse_up();
    while (controls.held_count > 0)
        cb_controls_release(controls.held[0].finger);
}

static bool is_printable(SDL_Keycode key)
{
    if (key & SDLK_SCANCODE_MASK)
        return key >= SDLK_KP_DIVIDE && key <= SDLK_KP_PERIOD && key != SDLK_KP_ENTER;
    return key >= ' ' && key != SDLK_DELETE;
}

static int action_of(SDL_Keysym key)
{
    const cb_bindings *bindings = controls.scene->bindings;
    const int action = cb_bound_action(bindings, CB_KEYBOARD, cb_typing_shifted_sign(key));
    if (action != CB_NO_ACTION)
        return action;
    /* The number row is for numbers, also where a layout has accents and signs on it. */
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
        key.sym = '0' + (SDL_Keycode)(key.scancode - SDL_SCANCODE_1 + 1) % 10;
    return cb_bound_action(bindings, CB_KEYBOARD, key.sym);
}

cb_input cb_controls_tool(int action)
{
    _Static_assert(CB_ACTION_INSPECT - CB_ACTION_FREEZE == CB_TOOL_INSPECT, "in one order");
    return (cb_input){.kind = CB_INPUT_TOOL, .tool = action - CB_ACTION_FREEZE};
}

static void repeat(cb_finger finger)
{
    const int place = find(finger);
    const int action = place < 0 ? CB_NO_ACTION : controls.held[place].action;
    if (action == CB_ACTION_STEP_BACK || action == CB_ACTION_STEP_FORWARD)
        cb_bridge_send_if_idle(cb_controls_tool(action));
}

void cb_controls_key(const SDL_KeyboardEvent *event, bool wants_text)
{
    const cb_finger finger = {KEYBOARD, (int)event->keysym.scancode};
    controls.must_not_type = event->repeat;
    if (event->state == SDL_RELEASED) {
        cb_controls_release(finger);
        return;
    }
    if (event->repeat)
        repeat(finger);
    const bool is_for_desktop = event->keysym.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI);
    if (event->repeat || is_for_desktop || (wants_text && is_printable(event->keysym.sym)))
        return;
    const int action = action_of(event->keysym);
    controls.must_not_type = action != CB_NO_ACTION;
    cb_controls_press(finger, action);
}

void cb_controls_text(const char *text, bool wants_text)
{
    char *kept = wants_text && !controls.must_not_type ? calloc(strlen(text) + 1, 1) : NULL;
    for (size_t length = 0; kept && *text;) {
        const char *start = text;
        const uint32_t character = cb_utf8_next(&text);
        if (character >= ' ' && (character < 0x7f || character >= 0xa0))
            while (start < text)
                kept[length++] = *start++;
    }
    if (kept && *kept)
        cb_bridge_send((cb_input){.kind = CB_INPUT_TYPE, .text = kept});
    else
        free(kept);
}

static void send_touch(cb_input_kind kind)
{
    cb_bridge_send((cb_input){.kind = kind, .x = controls.touch_x, .y = controls.touch_y});
}

static void point_at_panel(cb_tool tool, cb_brush_point point)
{
    const int x = (int)point.x - controls.scene->panel_place.left;
    cb_bridge_send((cb_input){.kind = CB_INPUT_TOOL, .x = x, .y = (int)point.y, .tool = tool});
}

void cb_controls_mouse_down(cb_brush_point point)
{
    const cb_scene *scene = controls.scene;
    cb_controls_mouse_up();
    if (scene->panel.pixels && point.x >= scene->panel_place.left) {
        controls.is_on_panel = true;
        point_at_panel(CB_TOOL_CLICK, point);
    } else if (scene->help_page) {
        controls.perform(CB_ACTION_HELP);
    } else if (!cb_layout_pixel_at(&scene->layout, point, &controls.touch_x, &controls.touch_y)) {
        cb_controls_press((cb_finger){MOUSE, 0}, cb_layout_key_at(&scene->layout, point));
    } else if (scene->is_paused) {
        controls.perform(CB_ACTION_CALL);
    } else {
        controls.is_touching = true;
        send_touch(CB_INPUT_POINTER_DOWN);
    }
}

void cb_controls_mouse_move(cb_brush_point point)
{
    if (controls.is_on_panel)
        point_at_panel(CB_TOOL_DRAG, point);
    if (!controls.is_touching)
        return;
    const int x = controls.touch_x, y = controls.touch_y;
    cb_layout_pixel_at(&controls.scene->layout, point, &controls.touch_x, &controls.touch_y);
    if (controls.touch_x != x || controls.touch_y != y)
        send_touch(CB_INPUT_POINTER_DRAG);
}

void cb_controls_mouse_up(void)
{
    if (controls.is_touching)
        send_touch(CB_INPUT_POINTER_UP);
    controls.is_touching = controls.is_on_panel = false;
    cb_controls_release((cb_finger){MOUSE, 0});
}
