#include "frontends/sdl/actions.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/log.h"
#include "base/utf8.h"

static const struct {
    const char *name; /* a phone key has its name from scripts */
    const char *help;
    const char *keys[3];
    const char *pad[2];
} actions[CB_ACTION_COUNT] = {
    {NULL, "0", {"0", "Keypad 0"}, {NULL}},
    {NULL, "1", {"1", "Keypad 1"}, {NULL}},
    {NULL, "2", {"2", "Keypad 2"}, {NULL}},
    {NULL, "3", {"3", "Keypad 3"}, {NULL}},
    {NULL, "4", {"4", "Keypad 4"}, {NULL}},
    {NULL, "5", {"5", "Keypad 5"}, {NULL}},
    {NULL, "6", {"6", "Keypad 6"}, {NULL}},
    {NULL, "7", {"7", "Keypad 7"}, {NULL}},
    {NULL, "8", {"8", "Keypad 8"}, {NULL}},
    {NULL, "9", {"9", "Keypad 9"}, {NULL}},
    [CB_KEY_STAR] = {NULL, "Star", {"*", "Z", "Keypad *"}, {"LT"}},
    [CB_KEY_POUND] = {NULL, "Pound", {"#", "X", "Keypad /"}, {"RT"}},
    [CB_KEY_UP] = {NULL, "Up", {"Up"}, {"Up", "Stick up"}},
    [CB_KEY_DOWN] = {NULL, "Down", {"Down"}, {"Down", "Stick down"}},
    [CB_KEY_LEFT] = {NULL, "Left", {"Left"}, {"Left", "Stick left"}},
    [CB_KEY_RIGHT] = {NULL, "Right", {"Right"}, {"Right", "Stick right"}},
    [CB_KEY_FIRE] = {NULL, "Fire", {"Enter", "Space", "Keypad Enter"}, {"A"}},
    [CB_KEY_SOFT1] = {NULL, "Left soft key", {"F1"}, {"LB", "X"}},
    [CB_KEY_SOFT2] = {NULL, "Right soft key", {"F2"}, {"RB", "B"}},
    [CB_KEY_CLEAR] = {NULL, "Clear", {"Backspace"}, {NULL}},
    [CB_ACTION_CALL] = {"CALL", "Phone call", {"F3"}, {"Start"}},
    [CB_ACTION_HOME] = {"HOME", "Home", {"Escape", "Home"}, {"Back"}},
    [CB_ACTION_HELP] = {"HELP", "This help", {"F4", "H", "?"}, {"Y"}},
    [CB_ACTION_BODY] = {"BODY", "Phone body", {"B"}, {NULL}},
    [CB_ACTION_FULL_SCREEN] = {"FULL_SCREEN", "Full screen", {"F11"}, {NULL}},
    [CB_ACTION_ZOOM_IN] = {"ZOOM_IN", "Zoom in", {"+", "=", "Keypad +"}, {NULL}},
    [CB_ACTION_ZOOM_OUT] = {"ZOOM_OUT", "Zoom out", {"-", "Keypad -"}, {NULL}},
    [CB_ACTION_MUTE] = {"MUTE", "Mute", {"M"}, {NULL}},
    [CB_ACTION_LOUDER] = {"LOUDER", "Louder", {"PageUp"}, {NULL}},
    [CB_ACTION_QUIETER] = {"QUIETER", "Quieter", {"PageDown"}, {NULL}},
    [CB_ACTION_SLOWER] = {"SLOWER", "Slower", {"S"}, {NULL}},
    [CB_ACTION_FASTER] = {"FASTER", "Faster", {"F"}, {NULL}},
    [CB_ACTION_NORMAL_SPEED] = {"NORMAL_SPEED", "Normal speed", {"N"}, {NULL}},
    [CB_ACTION_SCREENSHOT] = {"SCREENSHOT", "Screenshot", {"F12"}, {NULL}},
    [CB_ACTION_GIF] = {"GIF", "Record a GIF", {"G"}, {NULL}},
    [CB_ACTION_FREEZE] = {"FREEZE", "Freeze, play", {"F5"}, {NULL}},
    [CB_ACTION_STEP_BACK] = {"STEP_BACK", "Step back", {"F6"}, {NULL}},
    [CB_ACTION_STEP_FORWARD] = {"STEP_FORWARD", "Step on", {"F7"}, {NULL}},
    [CB_ACTION_REWIND] = {"REWIND", "Back 5 s", {"F8"}, {NULL}},
    [CB_ACTION_SAVE_POSITION] = {"SAVE_POSITION", "Save position", {"F9"}, {NULL}},
    [CB_ACTION_LOAD_POSITION] = {"LOAD_POSITION", "Load position", {"F10"}, {NULL}},
    [CB_ACTION_INSPECT] = {"INSPECT", "Inspector", {"I", "Insert"}, {NULL}},
};

/* clang-format off */
static const char *const pad_controls[CB_PAD_CONTROL_COUNT] = {
    "A", "B", "X", "Y", "Back", "Guide", "Start", "LS", "RS", "LB", "RB",
    "Up", "Down", "Left", "Right",
    "Stick left", "Stick right", "Stick up", "Stick down",
    "Right stick left", "Right stick right", "Right stick up", "Right stick down",
    NULL, "LT", NULL, "RT",
};
/* clang-format on */

const char *cb_action_name(int action)
{
    return action < CB_KEY_COUNT ? cb_key_name((cb_key)action) : actions[action].name;
}

int cb_action_from_name(const char *name)
{
    for (int action = 0; action < CB_ACTION_COUNT; action++)
        if (strcasecmp(name, cb_action_name(action)) == 0)
            return action;
    return CB_NO_ACTION;
}

const char *cb_action_help(int action)
{
    return actions[action].help;
}

/* Letter case and blanks aside, so that Page Up is PageUp. */
static bool is_same_name(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " \t");
        b += strspn(b, " \t");
        if (!*a || strncasecmp(a, b, 1) != 0)
            return !*a && !*b;
    }
}

/* Keys go by their small letters. This knows the Latin-1, Greek and Cyrillic capitals. */
static uint32_t lower_case(uint32_t letter)
{
    const bool is_capital =
        (letter >= 'A' && letter <= 'Z') || (letter >= 0xc0 && letter <= 0xde && letter != 0xd7) ||
        (letter >= 0x391 && letter <= 0x3a9) || (letter >= 0x410 && letter <= 0x42f);
    return is_capital ? letter + 0x20 : letter;
}

static int32_t key_from_name(const char *name)
{
    if (!*name)
        return -1;
    const char *rest = name;
    const uint32_t character = cb_utf8_next(&rest);
    if (!*rest)
        return (int32_t)lower_case(character);
    if (is_same_name(name, "Enter"))
        return SDLK_RETURN;
    if (is_same_name(name, "Esc"))
        return SDLK_ESCAPE;
    for (int place = 0; place < SDL_NUM_SCANCODES; place++)
        if (is_same_name(name, SDL_GetScancodeName((SDL_Scancode)place)))
            return SDL_GetKeyFromName(SDL_GetScancodeName((SDL_Scancode)place));
    return -1;
}

int32_t cb_code_from_name(cb_input_device device, const char *name)
{
    if (device == CB_KEYBOARD)
        return key_from_name(name);
    for (int code = 0; code < CB_PAD_CONTROL_COUNT; code++)
        if (pad_controls[code] && is_same_name(name, pad_controls[code]))
            return code;
    return -1;
}

static const char *name_of(const cb_binding *binding)
{
    if (binding->device == CB_GAMEPAD)
        return pad_controls[binding->code];
    return binding->code == SDLK_RETURN ? "Enter" : SDL_GetKeyName(binding->code);
}

static int find(const cb_bindings *bindings, cb_input_device device, int32_t code)
{
    int i = 0;
    while (i < bindings->count &&
           (bindings->items[i].device != device || bindings->items[i].code != code))
        i++;
    return i;
}

bool cb_bind(cb_bindings *bindings, cb_binding binding)
{
    const int place = find(bindings, binding.device, binding.code);
    if (place == CB_MOST_BINDINGS)
        return false;
    bindings->items[place] = binding;
    bindings->count += place == bindings->count;
    return true;
}

int cb_bound_action(const cb_bindings *bindings, cb_input_device device, int32_t code)
{
    const int place = find(bindings, device, code);
    return place < bindings->count ? bindings->items[place].action : CB_NO_ACTION;
}

static void bind_names(cb_bindings *bindings, cb_input_device device, int action,
                       const char *const *names, int count)
{
    for (int i = 0; i < count && names[i]; i++)
        cb_bind(bindings, (cb_binding){device, cb_code_from_name(device, names[i]), action});
}

void cb_bindings_use_defaults(cb_bindings *bindings)
{
    bindings->count = 0;
    for (int action = 0; action < CB_ACTION_COUNT; action++) {
        bind_names(bindings, CB_KEYBOARD, action, actions[action].keys, CB_COUNT(actions->keys));
        bind_names(bindings, CB_GAMEPAD, action, actions[action].pad, CB_COUNT(actions->pad));
    }
}

void cb_bindings_keep_players(cb_bindings *bindings)
{
    for (cb_binding *each = bindings->items; each < bindings->items + bindings->count; each++)
        if (each->action == CB_ACTION_HOME || each->action >= CB_ACTION_SLOWER)
            each->action = CB_NO_ACTION;
}

void cb_bindings_describe(const cb_bindings *bindings, cb_input_device device, int action, int most,
                          char *text, size_t size)
{
    *text = '\0';
    for (int i = 0; i < bindings->count && most > 0; i++) {
        const cb_binding *binding = &bindings->items[i];
        if (binding->device != device || binding->action != action)
            continue;
        const size_t length = strlen(text);
        snprintf(text + length, size - length, "%s%s", length ? ", " : "", name_of(binding));
        most--;
    }
}
