#include "core/device.h"

#include <strings.h>

#include <midp/keys.h>

#include "core/reset.h"

static const struct {
    const char *name;
    int code;
    int game_action;
} generic_keys[CB_KEY_COUNT] = {
    {"0", '0', 0},
    {"1", '1', MIDP_ACTION_GAME_A},
    {"2", '2', MIDP_ACTION_UP},
    {"3", '3', MIDP_ACTION_GAME_B},
    {"4", '4', MIDP_ACTION_LEFT},
    {"5", '5', MIDP_ACTION_FIRE},
    {"6", '6', MIDP_ACTION_RIGHT},
    {"7", '7', MIDP_ACTION_GAME_C},
    {"8", '8', MIDP_ACTION_DOWN},
    {"9", '9', MIDP_ACTION_GAME_D},
    {"STAR", '*', 0},
    {"POUND", '#', 0},
    {"UP", -1, MIDP_ACTION_UP},
    {"DOWN", -2, MIDP_ACTION_DOWN},
    {"LEFT", -3, MIDP_ACTION_LEFT},
    {"RIGHT", -4, MIDP_ACTION_RIGHT},
    {"FIRE", -5, MIDP_ACTION_FIRE},
    {"SOFT1", -6, 0},
    {"SOFT2", -7, 0},
    {"CLEAR", -8, 0},
};

static cb_device current;

cb_device cb_device_generic(int width, int height)
{
    static const int font_heights[][CB_FONT_SIZE_COUNT] = {{9, 12, 15}, {12, 15, 18}, {15, 18, 22}};
    cb_device device = {
        .name = "candybar",
        .platform = "candybar",
        .width = width,
        .height = height,
        .full_height = height,
        .colour_bits = 24,
        .has_pointer = true,
        .has_key_repeat = true,
    };
    for (int key = 0; key < CB_KEY_COUNT; key++) {
        device.key_codes[key] = generic_keys[key].code;
        device.game_actions[key] = generic_keys[key].game_action;
    }
    const int shorter_side = width < height ? width : height;
    const int size_class = (shorter_side >= 160) + (shorter_side >= 240);
    for (int size = 0; size < CB_FONT_SIZE_COUNT; size++)
        device.font_heights[size] = font_heights[size_class][size];
    return device;
}

int cb_device_pace(const cb_device *device)
{
    /* Larger screens came later, with quicker processors. */
    const int side = device->width < device->full_height ? device->width : device->full_height;
    return device->pace ? device->pace : side >= 240 ? 20 : side >= 160 ? 15 : 12;
}

void cb_device_reset(void)
{
    current.width = 0;
}

void cb_device_use(const cb_device *device)
{
    current = *device;
}

const cb_device *cb_device_current(void)
{
    if (current.width == 0)
        current = cb_device_generic(CB_DEFAULT_WIDTH, CB_DEFAULT_HEIGHT);
    return &current;
}

const char *cb_key_name(cb_key key)
{
    return generic_keys[key].name;
}

int cb_key_from_name(const char *name)
{
    for (int key = 0; key < CB_KEY_COUNT; key++)
        if (strcasecmp(name, generic_keys[key].name) == 0)
            return key;
    return -1;
}
