#include "frontends/sdl/pane.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "frontends/sdl/library_errors.h"

/* The desktop's title bar, and its panels where it does not say how large they are. */
enum { TITLE_BAR = 36, UNKNOWN_PANELS = 32 };

/*
 * On X11 we draw straight into the window's shared memory, which spares loading OpenGL. Elsewhere,
 * and on displays of another depth, the pixels are ours and go through a texture.
 */
static struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    cb_surface pixels;
    cb_size size_asked_for; /* in the desktop's points */
    bool is_resized;        /* since the renderer last presented */
    bool has_complained;
} pane;

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

/* By name, since SDL would otherwise fall back on a driver that shows nothing. */
static bool find_display(cb_problem *problem)
{
    const char *advice = "--headless runs without a window";
    if (strcmp(SDL_GetPlatform(), "Windows") == 0)
        return SDL_VideoInit("windows") == 0 ||
               cb_refuse(problem, "no display: %s; %s", SDL_GetError(), advice);
    if (is_set("SDL_VIDEODRIVER"))
        return SDL_VideoInit(NULL) == 0 ||
               cb_refuse(problem, "no display: SDL_VIDEODRIVER: %s; %s", SDL_GetError(), advice);
    if ((is_set("DISPLAY") && SDL_VideoInit("x11") == 0) ||
        (is_set("WAYLAND_DISPLAY") && SDL_VideoInit("wayland") == 0))
        return true;
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY"))
        return cb_refuse(problem, "no display: neither DISPLAY nor WAYLAND_DISPLAY is set; %s",
                         advice);
    const char *variable = is_set("DISPLAY") ? "DISPLAY" : "WAYLAND_DISPLAY";
    return cb_refuse(problem, "no display: nothing answers at %s=%s; %s", variable,
                     getenv(variable), advice);
}

static bool is_wayland(void)
{
    return strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
}

static void destroy_window(void)
{
    cb_pane_drop_texture();
    if (pane.renderer)
        SDL_DestroyRenderer(pane.renderer);
    if (pane.window)
        SDL_DestroyWindow(pane.window);
}

/* Makes a hidden window, in place of any that there was. A failure changes nothing. */
static bool make_window(cb_size size)
{
    SDL_Window *window = SDL_CreateWindow(
        "candybar", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window)
        return false;
    SDL_Renderer *renderer = NULL;
    if ((is_wayland() || SDL_GetWindowPixelFormat(window) != SDL_PIXELFORMAT_RGB888) &&
        !(renderer = SDL_CreateRenderer(window, -1, is_wayland() ? 0 : SDL_RENDERER_SOFTWARE))) {
        SDL_DestroyWindow(window);
        return false;
    }
    destroy_window();
    pane.window = window;
    pane.renderer = renderer;
    return true;
}

bool cb_pane_open(cb_problem *problem)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    cb_catch_x_errors();
    if (!find_display(problem))
        return false;
    if (!is_wayland())
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (make_window((cb_size){256, 256}))
        return true;
    return cb_refuse(problem, "cannot open a window: %s; --headless runs without one",
                     SDL_GetError());
}

void cb_pane_drop_texture(void)
{
    if (!pane.texture)
        return;
    SDL_DestroyTexture(pane.texture);
    free(pane.pixels.pixels);
    pane.texture = NULL;
    pane.pixels = (cb_surface){0};
}

void cb_pane_close(void)
{
    /* SDL would wait for ever to see a window hidden that is gone. Our exit tidies up instead. */
    if (cb_has_x_error())
        return;
    destroy_window();
    memset(&pane, 0, sizeof pane);
    SDL_VideoQuit();
    SDL_Quit();
}

static cb_size size_in_points(void)
{
    cb_size size;
    SDL_GetWindowSize(pane.window, &size.width, &size.height);
    return size;
}

/* Pixels to a point. */
static double density(void)
{
    int width;
    if (!pane.renderer || SDL_GetRendererOutputSize(pane.renderer, &width, NULL) != 0)
        return 1;
    return fmax((double)width / size_in_points().width, 1);
}

static SDL_Rect free_desktop(void)
{
    const int display = SDL_GetWindowDisplayIndex(pane.window);
    SDL_Rect whole = {0, 0, 1024, 768}, usable;
    SDL_GetDisplayBounds(display, &whole);
    if (SDL_GetDisplayUsableBounds(display, &usable) != 0 || SDL_RectEmpty(&usable))
        usable = whole;
    usable.h -= TITLE_BAR + (usable.h == whole.h ? UNKNOWN_PANELS : 0);
    usable.y += TITLE_BAR;
    return usable;
}

cb_size cb_pane_desktop(void)
{
    const SDL_Rect desktop = free_desktop();
    return (cb_size){(int)(desktop.w * density()), (int)(desktop.h * density())};
}

/* Keeps the centre where it was, as far as that leaves the window on the desktop. */
static int placed(int start, int old_length, int length, int desktop_start, int desktop_length)
{
    return cb_clamp(start + old_length / 2 - length / 2, desktop_start,
                    desktop_start + (int)cb_max(desktop_length - length, 0));
}

bool cb_pane_resize(cb_size size)
{
    const Uint32 flags = SDL_GetWindowFlags(pane.window);
    if (flags & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN))
        return false;
    size = (cb_size){(int)ceil(size.width / density()), (int)ceil(size.height / density())};
    /* Wayland places a window by its first picture, which has the size that it was made with. */
    if (pane.size_asked_for.width == 0 && is_wayland())
        make_window(size);
    const cb_size old = size_in_points();
    const SDL_Rect desktop = free_desktop();
    if (size.width != old.width || size.height != old.height) {
        int x, y;
        SDL_GetWindowPosition(pane.window, &x, &y);
        SDL_SetWindowPosition(pane.window, placed(x, old.width, size.width, desktop.x, desktop.w),
                              placed(y, old.height, size.height, desktop.y, desktop.h));
        SDL_SetWindowSize(pane.window, size.width, size.height);
    }
    if (pane.size_asked_for.width == 0)
        SDL_ShowWindow(pane.window);
    pane.size_asked_for = size;
    return true;
}

bool cb_pane_has_size_asked_for(void)
{
    const cb_size size = size_in_points();
    return size.width == pane.size_asked_for.width && size.height == pane.size_asked_for.height;
}

void cb_pane_toggle_full_screen(void)
{
    const bool is_full = SDL_GetWindowFlags(pane.window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(pane.window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void cb_pane_set_title(const char *title)
{
    SDL_SetWindowTitle(pane.window, title);
}

void cb_pane_set_icon(const cb_surface *icon)
{
    SDL_Surface *surface =
        icon->pixels ? SDL_CreateRGBSurfaceWithFormatFrom(icon->pixels, icon->width, icon->height,
                                                          32, icon->stride * (int)sizeof(uint32_t),
                                                          SDL_PIXELFORMAT_ARGB8888)
                     : NULL;
    if (surface)
        SDL_SetWindowIcon(pane.window, surface);
    SDL_FreeSurface(surface);
}

cb_brush_point cb_pane_point(int x, int y)
{
    return (cb_brush_point){x * density(), y * density()};
}

/* Says why the first time, since a window that stays blank tells nothing. */
static bool check(bool has_worked)
{
    if (!has_worked && !pane.has_complained)
        cb_log("warning: cannot draw in the window: %s", SDL_GetError());
    pane.has_complained |= !has_worked;
    return has_worked;
}

static bool fit_texture(void)
{
    int width, height;
    if (SDL_GetRendererOutputSize(pane.renderer, &width, &height) != 0)
        return false;
    if (pane.texture && width == pane.pixels.width && height == pane.pixels.height)
        return true;
    cb_pane_drop_texture();
    pane.texture = SDL_CreateTexture(pane.renderer, SDL_PIXELFORMAT_RGB888,
                                     SDL_TEXTUREACCESS_STREAMING, width, height);
    if (!pane.texture)
        return false;
    pane.is_resized = true;
    uint32_t *pixels = calloc((size_t)width * height, sizeof *pixels);
    pane.pixels = (cb_surface){pixels, width, height, width};
    if (!pixels) {
        cb_pane_drop_texture();
        SDL_OutOfMemory();
    }
    return pane.texture != NULL;
}

static bool borrow_surface(void)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(pane.window);
    if (!surface)
        return false;
    if (surface->format->BytesPerPixel != sizeof(uint32_t)) {
        SDL_SetError("its pixels are not of 32 bits");
        return false;
    }
    pane.pixels = (cb_surface){surface->pixels, surface->w, surface->h,
                               surface->pitch / (int)sizeof(uint32_t)};
    return true;
}

bool cb_pane_pixels(cb_surface *pixels)
{
    const bool has_pixels = check(pane.renderer ? fit_texture() : borrow_surface());
    *pixels = has_pixels ? pane.pixels : (cb_surface){0};
    return has_pixels;
}

static void present_texture(void)
{
    check(SDL_RenderCopy(pane.renderer, pane.texture, NULL, NULL) == 0);
    SDL_RenderPresent(pane.renderer);
}

void cb_pane_present(cb_rect part)
{
    const SDL_Rect box = {part.left, part.top, part.right - part.left, part.bottom - part.top};
    if (!pane.renderer) {
        check(SDL_UpdateWindowSurfaceRects(pane.window, &box, 1) == 0);
        return;
    }
    check(SDL_UpdateTexture(pane.texture, &box, cb_pixel_at(&pane.pixels, box.x, box.y),
                            pane.pixels.stride * (int)sizeof(uint32_t)) == 0);
    present_texture();
    /* On Wayland, OpenGL keeps a buffer of the old size until it has been shown once more. */
    if (pane.is_resized)
        present_texture();
    pane.is_resized = false;
}
