/* The window's thread: it sleeps until the user, the game or a timer has something for it. */
#include "frontends/sdl/window.h"

#include <SDL.h>
#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/exit_code.h"
#include "frontends/real_time.h"
#include "frontends/sdl/capture.h"
#include "frontends/sdl/controls.h"
#include "frontends/sdl/gamepads.h"
#include "frontends/sdl/library_errors.h"
#include "frontends/sdl/pane.h"
#include "frontends/sdl/settings.h"
#include "frontends/sdl/speaker.h"
#include "frontends/sdl/typing.h"
#include "frontends/sdl/view.h"
#include "frontends/signals.h"
#include "frontends/watchdog.h"

enum { TOAST_MS = 1500, TOAST_MS_PER_LETTER = 45, SAVE_AFTER_MS = 1000, LONGEST_SLEEP_MS = 1000 };
enum { SHAKE_MS = 50, FLASH_MS = 250, VOLUME_STEP = 10, MOST_EVENTS_PER_FRAME = 256 };

static struct {
    cb_scene scene;
    cb_news news;
    cb_settings settings;
    char settings_path[CB_PATH_SIZE]; /* "" if there is none */
    double toast_end, save_time;      /* real times */
    double users_speed;               /* while a game has one of its own */
    cb_size panel_size;               /* as the game was last told */
    bool is_minimised, is_unfocused;
    bool is_away, has_paused_by_leaving; /* either of those, if it counts as a phone call */
    bool is_resuming;
    bool is_lost;
    pthread_t thread;
} window;

CB_PRINTF(1) static void toast(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(window.scene.toast, sizeof window.scene.toast, format, arguments);
    va_end(arguments);
    window.toast_end =
        cb_real_time() + TOAST_MS + (double)strlen(window.scene.toast) * TOAST_MS_PER_LETTER;
}

static void announce(const char *text)
{
    toast("%s", text);
}

/* For what the user may want to read again. */
static void report(const char *text)
{
    cb_log("%s", text);
    announce(text);
}

static void remember(cb_setting setting, int value)
{
    window.settings.values[setting] = value;
    window.save_time = cb_real_time() + SAVE_AFTER_MS;
}

static void save_settings(void)
{
    cb_problem problem;
    if (*window.settings_path &&
        !cb_settings_save(&window.settings, window.settings_path, &problem))
        report(problem.text);
    window.save_time = INFINITY;
}

static void adjust_speaker(void)
{
    const int volume = window.settings.values[CB_SETTING_VOLUME];
    cb_speaker_adjust(window.scene.is_muted ? 0 : volume, window.scene.speed);
}

static void change_volume(int step)
{
    const int volume =
        cb_clamp(window.settings.values[CB_SETTING_VOLUME] + step, 0, CB_FULL_VOLUME);
    remember(CB_SETTING_VOLUME, volume);
    window.scene.is_muted = false;
    adjust_speaker();
    toast("Volume %d%%", volume);
}

static void set_speed(double speed)
{
    window.scene.speed = speed;
    cb_bridge_set_speed(speed);
    adjust_speaker();
    toast("Speed %g×", speed);
}

static double next_speed(double speed, int direction)
{
    static const double speeds[] = {0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 4, 8};
    for (int i = 0; i < CB_COUNT(speeds); i++) {
        const double next = speeds[direction > 0 ? i : CB_COUNT(speeds) - 1 - i];
        if ((next - speed) * direction > 0)
            return next;
    }
    return speed;
}

static void zoom(int step)
{
    const int scale = cb_view_zoom(step);
    if (scale) {
        remember(CB_SETTING_SCALE, scale);
        toast("Zoom %d×", scale);
    } else {
        announce(step < 0 ? "This is the smallest zoom" : "No larger zoom fits");
    }
}

static void interrupt(cb_input_kind kind)
{
    cb_controls_release_all();
    cb_bridge_send((cb_input){.kind = kind});
}

static void take_screenshot(void)
{
    cb_problem outcome;
    cb_capture_screenshot(&window.scene.picture, window.news.status.title, &outcome);
    report(outcome.text);
}

static void toggle_gif(void)
{
    cb_problem outcome;
    cb_scene *scene = &window.scene;
    if (scene->is_recording)
        cb_capture_stop_gif(&outcome);
    scene->is_recording = !scene->is_recording &&
                          cb_capture_start_gif(&scene->picture, window.news.status.title, &outcome);
    report(outcome.text);
}

static void perform(int action)
{
    cb_scene *scene = &window.scene;
    switch (action) {
    case CB_ACTION_CALL:
        interrupt(scene->is_paused ? CB_INPUT_RESUME : CB_INPUT_PAUSE);
        break;
    case CB_ACTION_HOME:
        if (window.news.status.is_busy)
            cb_bridge_send((cb_input){.kind = CB_INPUT_TOOL, .tool = CB_TOOL_CANCEL});
        else if (scene->is_launcher)
            interrupt(CB_INPUT_HOME);
        else if (scene->is_exported)
            announce("Close the window to quit");
        else
            announce("Home works in the launcher. Close the window to quit");
        break;
    case CB_ACTION_HELP:
        cb_controls_release_all();
        scene->help_page = scene->help_page < cb_help_page_count(scene) ? scene->help_page + 1 : 0;
        scene->toast[0] = '\0';
        break;
    case CB_ACTION_BODY:
        remember(CB_SETTING_BODY, !window.settings.values[CB_SETTING_BODY]);
        cb_view_show_body(window.settings.values[CB_SETTING_BODY]);
        if (window.settings.values[CB_SETTING_BODY] && !scene->layout.has_body)
            announce("There is no room for the phone's body");
        break;
    case CB_ACTION_FULL_SCREEN:
        cb_pane_toggle_full_screen();
        break;
    case CB_ACTION_ZOOM_IN:
    case CB_ACTION_ZOOM_OUT:
        zoom(action == CB_ACTION_ZOOM_IN ? 1 : -1);
        break;
    case CB_ACTION_MUTE:
        scene->is_muted = !scene->is_muted;
        adjust_speaker();
        break;
    case CB_ACTION_LOUDER:
    case CB_ACTION_QUIETER:
        change_volume(action == CB_ACTION_LOUDER ? VOLUME_STEP : -VOLUME_STEP);
        break;
    case CB_ACTION_SLOWER:
    case CB_ACTION_FASTER:
        set_speed(next_speed(scene->speed, action == CB_ACTION_FASTER ? 1 : -1));
        break;
    case CB_ACTION_NORMAL_SPEED:
        set_speed(1);
        break;
    case CB_ACTION_SCREENSHOT:
        take_screenshot();
        break;
    case CB_ACTION_GIF:
        toggle_gif();
        break;
    default:
        cb_bridge_send(cb_controls_tool(action));
    }
}

static void set_away(bool is_away)
{
    if (is_away == window.is_away)
        return;
    window.is_away = is_away;
    /* The scene may not yet show the end of a call that was only just hung up. */
    const bool pauses = is_away && (!window.scene.is_paused || window.is_resuming);
    window.is_resuming = !is_away && window.has_paused_by_leaving;
    if (pauses || window.is_resuming)
        interrupt(is_away ? CB_INPUT_PAUSE : CB_INPUT_RESUME);
    window.has_paused_by_leaving = pauses;
}

static void handle_window_event(SDL_WindowEventID event)
{
    if (event == SDL_WINDOWEVENT_FOCUS_LOST)
        cb_controls_release_all();
    if (event == SDL_WINDOWEVENT_FOCUS_LOST || event == SDL_WINDOWEVENT_FOCUS_GAINED)
        window.is_unfocused = event == SDL_WINDOWEVENT_FOCUS_LOST;
    else if (event == SDL_WINDOWEVENT_MINIMIZED)
        window.is_minimised = true;
    else if (event == SDL_WINDOWEVENT_RESTORED || event == SDL_WINDOWEVENT_MAXIMIZED)
        window.is_minimised = false;
    else if (event == SDL_WINDOWEVENT_EXPOSED || event == SDL_WINDOWEVENT_SIZE_CHANGED)
        cb_view_note_exposure();
    set_away(window.is_minimised || (window.is_unfocused && window.scene.is_exported));
}

static void open_dropped(const char *path)
{
    char *copy = window.scene.is_launcher ? strdup(path) : NULL;
    if (copy) {
        cb_controls_release_all();
        cb_bridge_send((cb_input){.kind = CB_INPUT_OPEN, .text = copy});
    } else {
        announce("Only the launcher opens a dropped midlet: run candybar with no arguments");
    }
}

static void quit(void)
{
    cb_watchdog_lose_patience();
    cb_bridge_quit();
}

static bool wants_text(void)
{
    return window.news.status.wants_text && !window.scene.is_paused && !window.scene.help_page;
}

static void handle(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        quit();
        break;
    case SDL_WINDOWEVENT:
        handle_window_event(event->window.event);
        break;
    case SDL_RENDER_DEVICE_RESET:
        cb_pane_drop_texture();
        cb_view_note_exposure();
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        cb_controls_key(&event->key, wants_text());
        break;
    case SDL_TEXTINPUT:
        cb_controls_text(event->text.text, wants_text());
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button == SDL_BUTTON_LEFT)
            cb_controls_mouse_down(cb_pane_point(event->button.x, event->button.y));
        break;
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT)
            cb_controls_mouse_up();
        break;
    case SDL_MOUSEMOTION:
        cb_controls_mouse_move(cb_pane_point(event->motion.x, event->motion.y));
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        if (event->type == SDL_DROPFILE)
            open_dropped(event->drop.file);
        SDL_free(event->drop.file);
        break;
    default:
        cb_gamepads_handle(event);
    }
}

static void follow_games_speed(double before, double now)
{
    if (before == 0)
        window.users_speed = window.scene.speed;
    if (now != before)
        set_speed(now > 0 ? now : window.users_speed);
}

static void read_news(void)
{
    const double old_speed = window.news.speed;
    const cb_phone_status old = window.news.status;
    const cb_news *news = &window.news;
    cb_bridge_take_news(&window.news);
    follow_games_speed(old_speed, news->speed);
    window.scene.picture = news->picture;
    window.scene.is_paused = news->status.is_paused;
    window.is_resuming &= news->status.is_paused;
    window.scene.is_frozen = news->status.is_frozen;
    window.scene.overlay = news->aids[CB_AID_OVERLAY];
    window.scene.panel = news->aids[CB_AID_PANEL];
    cb_view_note_panel(news->aid_changes[CB_AID_PANEL]);
    if (!cb_rect_is_empty(news->aid_changes[CB_AID_OVERLAY]) && news->picture.pixels)
        cb_view_note_picture(news->aid_changes[CB_AID_OVERLAY]);
    if (!cb_rect_is_empty(news->changed)) {
        cb_view_note_picture(news->changed);
        cb_capture_picture(&news->picture);
    }
    if (!window.scene.is_exported && strcmp(old.title, news->status.title) != 0) {
        char title[sizeof old.title + 16];
        const bool is_named = *news->status.title && SDL_strcasecmp(news->status.title, "candybar");
        snprintf(title, sizeof title, "%s - candybar", news->status.title);
        cb_pane_set_title(is_named ? title : "candybar");
    }
    if (*news->message)
        announce(news->message);
    cb_gamepads_rumble(news->status.effects.vibration);
}

/* True and false by turns. Brings `*next` forward to the next turn. */
static bool alternate(double now, int period, double *next)
{
    const int64_t turn = (int64_t)(now / period);
    *next = fmin(*next, (double)(turn + 1) * period);
    return turn % 2;
}

/* Does what goes by real time, and returns when there will be more. */
static double keep_time(double now)
{
    cb_scene *scene = &window.scene;
    const cb_effects effects = window.news.status.effects;
    if (now >= window.save_time)
        save_settings();
    if (now >= window.toast_end) {
        scene->toast[0] = '\0';
        window.toast_end = INFINITY;
    }
    double next = fmin(window.toast_end, window.save_time);
    scene->shake = !effects.vibration ? 0 : alternate(now, SHAKE_MS, &next) ? 1 : -1;
    scene->dimming = !effects.is_flashing ? effects.dimming : 100 * alternate(now, FLASH_MS, &next);
    next = fmin(next, cb_gamepads_tend(now));
    next = fmin(next, cb_speaker_tend(now));
    return window.is_minimised ? next : fmin(next, cb_view_refresh(now));
}

static void report_panel_size(void)
{
    const cb_rect place = window.scene.panel_place;
    const cb_size size = {place.right - place.left, place.bottom - place.top};
    if (size.width == 0 ||
        (size.width == window.panel_size.width && size.height == window.panel_size.height))
        return;
    window.panel_size = size;
    cb_bridge_send((cb_input){
        .kind = CB_INPUT_TOOL, .x = size.width, .y = size.height, .tool = CB_TOOL_RESIZE});
}

/* As when another program has destroyed the window. The midlet still gets to save. */
static void quit_if_lost(void)
{
    if (window.is_lost || !cb_has_x_error())
        return;
    window.is_lost = true;
    cb_log("the window is lost, since the X server refused a request; quitting");
    quit();
}

static void serve(void)
{
    for (read_news(); !window.news.is_over; read_news()) {
        const double sleep = ceil(keep_time(cb_real_time()) - cb_real_time());
        report_panel_size();
        quit_if_lost();
        cb_typing_tend(wants_text());
        SDL_Event event;
        bool has_event = SDL_WaitEventTimeout(&event, (int)fmax(fmin(sleep, LONGEST_SLEEP_MS), 0));
        for (int count = 1; has_event; count++) {
            /* What a key does depends on the latest status. */
            read_news();
            handle(&event);
            has_event = count < MOST_EVENTS_PER_FRAME &&
                        SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
        }
    }
}

static pthread_t host_thread;
static atomic_bool is_serving;

static void alert(void)
{
    if (is_serving)
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

/* Xlib calls exit when its server goes away, as at logout. The midlet still gets to save. */
static void quit_before_exit(void)
{
    if (!pthread_equal(pthread_self(), window.thread) || !atomic_exchange(&is_serving, false))
        return;
    quit();
    pthread_join(host_thread, NULL);
}

typedef struct {
    int (*play)(const cb_frontend *frontend, void *context);
    void *context;
    int exit_code;
} host_job;

static void *run_host(void *argument)
{
    host_job *job = argument;
    cb_frontend frontend = cb_bridge_frontend();
    frontend.play_sound = cb_speaker_play;
    job->exit_code = job->play(&frontend, job->context);
    cb_bridge_finish();
    return NULL;
}

static void skip_setting(const char *problem)
{
    cb_log("warning: %s; skipped", problem);
    announce(problem);
}

static void set_up(cb_window_options options)
{
    cb_scene *scene = &window.scene;
    memset(&window, 0, sizeof window);
    window.toast_end = window.save_time = INFINITY;
    if (!cb_settings_path(window.settings_path))
        window.settings_path[0] = '\0';
    cb_settings_load(&window.settings, *window.settings_path ? window.settings_path : NULL,
                     skip_setting);
    scene->bindings = &window.settings.bindings;
    scene->is_launcher = options.is_launcher;
    scene->speed = options.speed;
    scene->is_exported = options.game != NULL;
    if (options.game) {
        cb_bindings_keep_players(&window.settings.bindings);
        cb_pane_set_title(options.game);
        cb_pane_set_icon(&options.icon);
    }

    const cb_layout_wish wish = {
        .picture = {options.picture_width, options.picture_height},
        .has_body = window.settings.values[CB_SETTING_BODY],
        .scale = options.scale ? options.scale : window.settings.values[CB_SETTING_SCALE],
    };
    cb_view_start(scene, wish, options.scale != 0);
    cb_controls_start(scene, perform);
    cb_typing_start();
    cb_gamepads_start(scene->bindings, announce);
    cb_speaker_start(alert);
    adjust_speaker();

    char key[CB_KEY_NAME_SIZE];
    if (!scene->layout.has_body && !*scene->toast && cb_scene_key_name(scene, CB_ACTION_HELP, key))
        toast("%s for help", key);
}

static void wind_down(void)
{
    if (window.scene.is_recording)
        toggle_gif();
    if (window.save_time < INFINITY)
        save_settings();
    cb_typing_stop();
    cb_gamepads_stop();
    cb_speaker_stop();
}

static bool play_and_serve(cb_window_options options, host_job *job, cb_problem *problem)
{
    if (!cb_bridge_open(options.speed, alert))
        return cb_refuse(problem, "cannot start the game: %s", strerror(errno));
    cb_signals_on_quit(cb_bridge_quit);
    set_up(options);
    if (cb_signals_want_quit())
        cb_bridge_quit();
    window.thread = pthread_self();
    is_serving = true;
    const int error = pthread_create(&host_thread, NULL, run_host, job);
    if (!error) {
        atexit(quit_before_exit);
        serve();
        pthread_join(host_thread, NULL);
    }
    is_serving = false;
    wind_down();
    cb_signals_on_quit(NULL);
    cb_bridge_close();
    return !error || cb_refuse(problem, "cannot start the game: %s", strerror(error));
}

int cb_window_run(cb_window_options options,
                  int (*play)(const cb_frontend *frontend, void *context), void *context)
{
    host_job job = {play, context, CB_EXIT_BAD_INPUT};
    cb_problem problem;
    options.speed = options.speed > 0 ? options.speed : 1;
    options.picture_width = (int)cb_max(options.picture_width, 1);
    options.picture_height = (int)cb_max(options.picture_height, 1);
    if (!cb_pane_open(&problem) || !play_and_serve(options, &job, &problem))
        cb_log("%s", problem.text);
    cb_pane_close();
    return job.exit_code;
}
