#include "frontends/libretro/joypad.h"

#include "base/geometry.h"

#define PAD(button) RETRO_DEVICE_ID_JOYPAD_##button

enum { STICK_THRESHOLD = 16384, POINTER_EDGE = 32767 };

static const struct {
    unsigned button;
    cb_key key;
    const char *name;
} buttons[] = {
    {PAD(UP), CB_KEY_UP, "Up"},
    {PAD(DOWN), CB_KEY_DOWN, "Down"},
    {PAD(LEFT), CB_KEY_LEFT, "Left"},
    {PAD(RIGHT), CB_KEY_RIGHT, "Right"},
    {PAD(B), CB_KEY_FIRE, "Fire"},
    {PAD(A), 5, "5"},
    {PAD(Y), CB_KEY_0, "0"},
    {PAD(X), CB_KEY_CLEAR, "Clear"},
    {PAD(L), CB_KEY_SOFT1, "Left soft key"},
    {PAD(R), CB_KEY_SOFT2, "Right soft key"},
    {PAD(L2), CB_KEY_STAR, "*"},
    {PAD(R2), CB_KEY_POUND, "#"},
};

/* The keys that RetroArch's own leave free. The digits are on both rows. */
static const struct {
    unsigned code;
    cb_key key;
} keyboard[] = {
    {RETROK_KP_MULTIPLY, CB_KEY_STAR},
    {RETROK_KP_DIVIDE, CB_KEY_POUND},
    {RETROK_KP_ENTER, CB_KEY_FIRE},
    {RETROK_BACKSPACE, CB_KEY_CLEAR},
};

void cb_joypad_describe(retro_environment_t environment)
{
    static struct retro_input_descriptor list[CB_COUNT(buttons) + 2] = {
        {0, RETRO_DEVICE_JOYPAD, 0, PAD(START), "Phone call"}};
    for (int i = 0; i < CB_COUNT(buttons); i++)
        list[i + 1] = (struct retro_input_descriptor){0, RETRO_DEVICE_JOYPAD, 0, buttons[i].button,
                                                      buttons[i].name};
    environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, list);
}

/* -1, 0 or 1. */
static int lean(retro_input_state_t state, unsigned stick, unsigned axis)
{
    const int value = state(0, RETRO_DEVICE_ANALOG, stick, axis);
    return (value > STICK_THRESHOLD) - (value < -STICK_THRESHOLD);
}

static void read_keys(retro_input_state_t state, bool is_down[CB_KEY_COUNT])
{
    for (int i = 0; i < CB_COUNT(buttons); i++)
        is_down[buttons[i].key] |= state(0, RETRO_DEVICE_JOYPAD, 0, buttons[i].button) != 0;
    for (int i = 0; i < CB_COUNT(keyboard); i++)
        is_down[keyboard[i].key] |= state(0, RETRO_DEVICE_KEYBOARD, 0, keyboard[i].code) != 0;
    for (unsigned digit = 0; digit <= 9; digit++)
        is_down[digit] |= state(0, RETRO_DEVICE_KEYBOARD, 0, RETROK_0 + digit) ||
                          state(0, RETRO_DEVICE_KEYBOARD, 0, RETROK_KP0 + digit);

    int x = lean(state, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_X);
    int y = lean(state, RETRO_DEVICE_INDEX_ANALOG_LEFT, RETRO_DEVICE_ID_ANALOG_Y);
    is_down[x < 0 ? CB_KEY_LEFT : CB_KEY_RIGHT] |= x != 0;
    is_down[y < 0 ? CB_KEY_UP : CB_KEY_DOWN] |= y != 0;
    /* The right stick points at the digits round 5. */
    x = lean(state, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_X);
    y = lean(state, RETRO_DEVICE_INDEX_ANALOG_RIGHT, RETRO_DEVICE_ID_ANALOG_Y);
    is_down[5 + 3 * y + x] |= x != 0 || y != 0;
}

static int read_place(retro_input_state_t state, unsigned axis, int pixels)
{
    const int64_t from_edge = state(0, RETRO_DEVICE_POINTER, 0, axis) + POINTER_EDGE;
    return cb_clamp(from_edge * pixels / (2 * POINTER_EDGE), 0, pixels - 1);
}

static void read_pointer(cb_joypad *joypad, retro_input_state_t state, const cb_surface *picture,
                         cb_play *play)
{
    const bool is_touching = state(0, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_PRESSED);
    const int x =
        is_touching ? read_place(state, RETRO_DEVICE_ID_POINTER_X, picture->width) : joypad->x;
    const int y =
        is_touching ? read_place(state, RETRO_DEVICE_ID_POINTER_Y, picture->height) : joypad->y;
    const cb_input_kind kind = !is_touching          ? CB_INPUT_POINTER_UP
                               : joypad->is_touching ? CB_INPUT_POINTER_DRAG
                                                     : CB_INPUT_POINTER_DOWN;
    if (is_touching != joypad->is_touching || x != joypad->x || y != joypad->y)
        cb_play_add(play, (cb_input){.kind = kind, .x = x, .y = y});
    joypad->is_touching = is_touching;
    joypad->x = x;
    joypad->y = y;
}

void cb_joypad_read(cb_joypad *joypad, retro_input_state_t state, const cb_surface *picture,
                    cb_play *play)
{
    bool is_down[CB_KEY_COUNT] = {false};
    read_keys(state, is_down);
    for (int key = 0; key < CB_KEY_COUNT; key++) {
        if (is_down[key] != joypad->is_down[key])
            cb_play_add(play, (cb_input){.kind = is_down[key] ? CB_INPUT_PRESS : CB_INPUT_RELEASE,
                                         .key = (cb_key)key});
        joypad->is_down[key] = is_down[key];
    }
    read_pointer(joypad, state, picture, play);
    const bool is_calling = state(0, RETRO_DEVICE_JOYPAD, 0, PAD(START));
    if (is_calling && !joypad->is_calling)
        cb_play_add(
            play, (cb_input){.kind = cb_phone_look().is_paused ? CB_INPUT_RESUME : CB_INPUT_PAUSE});
    joypad->is_calling = is_calling;
}

cb_joypad cb_joypad_after(const cb_script *script)
{
    cb_joypad joypad = {0};
    for (const cb_input *each = script->events; each < script->events + script->count; each++) {
        if (each->kind <= CB_INPUT_RELEASE && (unsigned)each->key < CB_KEY_COUNT)
            joypad.is_down[each->key] = each->kind == CB_INPUT_PRESS;
        if (each->kind >= CB_INPUT_POINTER_DOWN && each->kind <= CB_INPUT_POINTER_UP) {
            joypad.is_touching = each->kind != CB_INPUT_POINTER_UP;
            joypad.x = each->x;
            joypad.y = each->y;
        }
    }
    return joypad;
}
