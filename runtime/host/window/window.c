#include "host/window/window.h"

#include <SDL.h>
#include <pthread.h>

#include "core/log.h"
#include "core/scheduler.h"
#include "core/watchdog.h"
#include "host/signals.h"
#include "host/window/bridge.h"

typedef struct {
    int (*play)(const cb_frontend *frontend, void *context);
    void *context;
    int exit_code;
} game;

static void drop_sound(const int16_t *frames, int count)
{
    (void)frames;
    (void)count;
}

static void *run_game(void *argument)
{
    game *job = argument;
    cb_frontend frontend = cb_bridge_frontend();
    frontend.play_sound = drop_sound;
    job->exit_code = job->play(&frontend, job->context);
    cb_bridge_finish();
    return NULL;
}

static void alert(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void handle_key(const SDL_KeyboardEvent *event)
{
    static const SDL_Keycode codes[CB_KEY_COUNT] = {'0',
                                                    '1',
                                                    '2',
                                                    '3',
                                                    '4',
                                                    '5',
                                                    '6',
                                                    '7',
                                                    '8',
                                                    '9',
                                                    SDLK_KP_MULTIPLY,
                                                    SDLK_KP_DIVIDE,
                                                    SDLK_UP,
                                                    SDLK_DOWN,
                                                    SDLK_LEFT,
                                                    SDLK_RIGHT,
                                                    SDLK_RETURN,
                                                    SDLK_F1,
                                                    SDLK_F2,
                                                    SDLK_BACKSPACE};
    if (event->repeat)
        return;
    for (int key = 0; key < CB_KEY_COUNT; key++)
        if (codes[key] == event->keysym.sym)
            cb_bridge_send((cb_input){.kind = event->state ? CB_INPUT_PRESS : CB_INPUT_RELEASE,
                                      .key = (cb_key)key});
    if (event->state && event->keysym.sym == SDLK_ESCAPE)
        cb_bridge_send((cb_input){.kind = CB_INPUT_HOME});
}

static void serve(SDL_Window *window, int scale)
{
    cb_news news = {0};
    for (SDL_Event event; !news.is_over && SDL_WaitEvent(&event);) {
        if (event.type == SDL_QUIT) {
            cb_watchdog_lose_patience();
            cb_bridge_quit();
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            handle_key(&event.key);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            cb_bridge_send(
                (cb_input){.kind = event.button.state ? CB_INPUT_POINTER_DOWN : CB_INPUT_POINTER_UP,
                           .x = event.button.x / scale,
                           .y = event.button.y / scale});
        }
        cb_bridge_take_news(&news);
        const cb_surface *picture = &news.picture;
        if (!picture->pixels)
            continue;
        SDL_Surface *source =
            SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, picture->width, picture->height, 32,
                                               picture->stride * 4, SDL_PIXELFORMAT_RGB888);
        SDL_BlitScaled(source, NULL, SDL_GetWindowSurface(window),
                       &(SDL_Rect){0, 0, picture->width * scale, picture->height * scale});
        SDL_FreeSurface(source);
        SDL_UpdateWindowSurface(window);
    }
}

int cb_window_run(cb_window_options options,
                  int (*play)(const cb_frontend *frontend, void *context), void *context)
{
    const int scale = options.scale ? options.scale : 2;
    game job = {play, context, CB_EXIT_BAD_INPUT};
    SDL_Window *window = NULL;
    pthread_t thread;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        window = SDL_CreateWindow("candybar", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                  options.picture_width * scale, options.picture_height * scale, 0);
    }
    if (!window) {
        cb_log("there is no display to open a window on; --headless runs without one");
    } else if (cb_bridge_open(options.speed > 0 ? options.speed : 1, alert)) {
        cb_signals_on_quit(cb_bridge_quit);
        if (cb_signals_want_quit())
            cb_bridge_quit();
        if (pthread_create(&thread, NULL, run_game, &job) == 0) {
            serve(window, scale);
            pthread_join(thread, NULL);
        }
        cb_signals_on_quit(NULL);
        cb_bridge_close();
    }
    SDL_Quit();
    return job.exit_code;
}
