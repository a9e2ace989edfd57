/*
 * The whole window on SDL's dummy display. Each scenario stands in for the game: on the game's
 * thread it makes things happen at the desktop, and writes down the input that comes of them.
 */
#include "support.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "core/device.h"
#include "frontends/sdl/window.h"

enum { PATIENCE_MS = 20000, EXIT_CODE = 42 };

static const cb_frontend *frontend;
static int64_t now;
static char heard[1024];

static void write_down(const char *word, const char *detail)
{
    const size_t length = strlen(heard);
    snprintf(heard + length, sizeof heard - length, "%s%s%s", length ? " " : "", word, detail);
}

static void hear(int count)
{
    static const char *const words[] = {
        [CB_INPUT_PRESS] = "+",     [CB_INPUT_RELEASE] = "-",     [CB_INPUT_TYPE] = "type:",
        [CB_INPUT_PAUSE] = "pause", [CB_INPUT_RESUME] = "resume", [CB_INPUT_OPEN] = "open:",
        [CB_INPUT_HOME] = "home",   [CB_INPUT_QUIT] = "quit",
    };
    for (cb_input input; count > 0; count--) {
        if (frontend->wait(now, now + PATIENCE_MS, &input)) {
            now += PATIENCE_MS;
            return;
        }
        const char *text = input.text ? input.text : "";
        write_down(words[input.kind],
                   input.kind <= CB_INPUT_RELEASE ? cb_key_name(input.key) : text);
        free(input.text);
        now = input.time;
    }
}

static int play(const cb_frontend *given, void *scenario)
{
    frontend = given;
    frontend->set_time(now = 0);
    (*(void (**)(void))scenario)();
    return EXIT_CODE;
}

static void assert_heard(void (*scenario)(void), bool is_launcher, const char *expected)
{
    heard[0] = '\0';
    const cb_window_options options = {96, 78, .scale = 1, .is_launcher = is_launcher};
    assert_int_equal(cb_window_run(options, play, &scenario), EXIT_CODE);
    assert_string_equal(heard, expected);
}

static SDL_Event key_event(SDL_Scancode place, SDL_Keycode key, bool is_down)
{
    return (SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = is_down,
                               .keysym = {.scancode = place, .sym = key}}};
}

static void push(SDL_Event event)
{
    SDL_PushEvent(&event);
}

#define DOWN(name) push(key_event(SDL_SCANCODE_##name, SDLK_##name, true))
#define UP(name) push(key_event(SDL_SCANCODE_##name, SDLK_##name, false))
#define TAP(name) (DOWN(name), UP(name))

/* A key and its text arrive together. */
static void type(SDL_Scancode place, SDL_Keycode key, Uint16 modifiers, const char *text)
{
    SDL_Event events[] = {
        key_event(place, key, true), {.type = SDL_TEXTINPUT}, key_event(place, key, false)};
    events[0].key.keysym.mod = modifiers;
    SDL_strlcpy(events[1].text.text, text, sizeof events[1].text.text);
    SDL_PeepEvents(events, CB_COUNT(events), SDL_ADDEVENT, 0, 0);
}

static void tell_window(SDL_WindowEventID what)
{
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

static void share_a_key(void)
{
    DOWN(RETURN);
    DOWN(SPACE);
    UP(RETURN);
    TAP(KP_7);
    UP(SPACE);
    DOWN(LEFT);
    tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    SDL_Event repeat = key_event(SDL_SCANCODE_LEFT, SDLK_LEFT, true);
    repeat.key.repeat = true;
    push(repeat);
    UP(LEFT);
    push((SDL_Event){.type = SDL_QUIT});
    hear(7);
}

static void a_phone_key_is_down_while_any_of_its_keys_is(void **state)
{
    (void)state;
    assert_heard(share_a_key, false, "+FIRE +7 -7 -FIRE +LEFT -LEFT quit");
}

static void use_other_layouts(void)
{
    type(SDL_SCANCODE_3, '3', KMOD_LSHIFT, "#");
    type(SDL_SCANCODE_4, '4', KMOD_LALT, "");
    type(SDL_SCANCODE_6, '-', KMOD_NONE, "-");
    type(SDL_SCANCODE_RIGHTBRACKET, '+', KMOD_RSHIFT, "*");
    hear(6);
}

static void signs_and_digits_work_on_any_layout(void **state)
{
    (void)state;
    assert_heard(use_other_layouts, false, "+POUND -POUND +6 -6 +STAR -STAR");
}

static void fill_in_a_field(void)
{
    frontend->show_status(&(cb_phone_status){.wants_text = true});
    type(SDL_SCANCODE_5, '5', KMOD_NONE, "5");
    type(SDL_SCANCODE_H, 'h', KMOD_NONE, "h");
    type(SDL_SCANCODE_TAB, '\t', KMOD_NONE, "\t");
    type(SDL_SCANCODE_UNKNOWN, 0, KMOD_NONE, "é\x7f\xc2\x85猫");
    TAP(BACKSPACE);
    hear(5);
}

static void printable_keys_type_into_a_field(void **state)
{
    (void)state;
    assert_heard(fill_in_a_field, false, "type:5 type:h type:é猫 +CLEAR -CLEAR");
}

static void take_calls(void)
{
    DOWN(UP);
    TAP(F3);
    hear(3);
    frontend->show_status(&(cb_phone_status){.is_paused = true});
    tell_window(SDL_WINDOWEVENT_MINIMIZED);
    tell_window(SDL_WINDOWEVENT_RESTORED);
    TAP(F3);
    hear(1);
    frontend->show_status(&(cb_phone_status){.is_paused = false});
    tell_window(SDL_WINDOWEVENT_MINIMIZED);
    hear(1);
    frontend->show_status(&(cb_phone_status){.is_paused = true});
    tell_window(SDL_WINDOWEVENT_RESTORED);
    hear(1);
}

static void restoring_resumes_only_what_minimising_paused(void **state)
{
    (void)state;
    assert_heard(take_calls, false, "+UP -UP pause resume pause resume");
}

static void go_home_and_drop(void)
{
    TAP(F4);
    TAP(ESCAPE); /* only closes the help */
    TAP(HOME);
    push((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/games/snake")}});
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the window frees the path, as SDL asks. */
    push((SDL_Event){.type = SDL_QUIT});
    while (!strstr(heard, "quit") && now < PATIENCE_MS)
        hear(1);
}

static void home_and_dropped_files_are_for_the_launcher(void **state)
{
    (void)state;
    assert_heard(go_home_and_drop, true, "home open:/games/snake quit");
    assert_heard(go_home_and_drop, false, "quit");
}

#if SDL_VERSION_ATLEAST(2, 24, 0)

static atomic_int rumble;

static int note_rumble(void *context, Uint16 low, Uint16 high)
{
    (void)context;
    atomic_store(&rumble, (low + high) / 2);
    return 0;
}

static void vibrate(int strength, int expected)
{
    frontend->show_status(&(cb_phone_status){.effects.vibration = strength});
    for (int i = 0; i < PATIENCE_MS && atomic_load(&rumble) != expected; i++)
        SDL_Delay(1);
    write_down(strength ? "rumble" : "still", atomic_load(&rumble) == expected ? "" : "?");
}

static void play_with_a_pad(void)
{
    const int index = SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
        .Rumble = note_rumble,
    });
    vibrate(100, 0xffff);
    vibrate(0, 0);

    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    hear(1);
    static const struct {
        int axis, value, inputs;
    } moves[] = {
        {SDL_CONTROLLER_AXIS_LEFTX, 23000, 1},  {SDL_CONTROLLER_AXIS_LEFTY, -23000, 1},
        {SDL_CONTROLLER_AXIS_LEFTY, -12000, 0}, {SDL_CONTROLLER_AXIS_LEFTX, -32768, 2},
        {SDL_CONTROLLER_AXIS_LEFTY, 3000, 1},
    };
    for (int i = 0; i < CB_COUNT(moves); i++) {
        SDL_JoystickSetVirtualAxis(pad, moves[i].axis, (Sint16)moves[i].value);
        hear(moves[i].inputs);
    }
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
    hear(1);
    SDL_JoystickDetachVirtual(index);
    hear(1);
}

static void a_gamepad_is_plugged_in_played_and_pulled_out(void **state)
{
    (void)state;
    assert_heard(play_with_a_pad, false,
                 "rumble still +FIRE +RIGHT +UP -RIGHT +LEFT -UP -FIRE -LEFT");
}

#else

static void a_gamepad_is_plugged_in_played_and_pulled_out(void **state)
{
    (void)state;
    print_message("A virtual gamepad needs SDL 2.24\n");
    skip();
}

#endif

int main(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    setenv("XDG_CONFIG_HOME", test_folder(), true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phone_key_is_down_while_any_of_its_keys_is),
        cmocka_unit_test(signs_and_digits_work_on_any_layout),
        cmocka_unit_test(printable_keys_type_into_a_field),
        cmocka_unit_test(restoring_resumes_only_what_minimising_paused),
        cmocka_unit_test(home_and_dropped_files_are_for_the_launcher),
        cmocka_unit_test(a_gamepad_is_plugged_in_played_and_pulled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
