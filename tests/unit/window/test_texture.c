/* A display whose pixels go through a texture. Two functions of this file stand in for SDL's. */
#include "support.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdlib.h>

#include "frontends/sdl/pane.h"
#include "frontends/sdl/view.h"

enum { SIDE = 64, COLOUR = 0x123456 };

static bool has_room_for_textures;

Uint32 SDL_GetWindowPixelFormat(SDL_Window *window)
{
    (void)window;
    return SDL_PIXELFORMAT_RGB565;
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h)
{
    SDL_Texture *(*create)(SDL_Renderer *, Uint32, int, int, int);
    *(void **)&create = dlsym(RTLD_NEXT, "SDL_CreateTexture");
    return has_room_for_textures ? create(renderer, format, access, w, h) : NULL;
}

static uint32_t colour_shown(void)
{
    static double now;
    cb_view_refresh(now += 1000);
    uint32_t pixel = 0;
    SDL_RenderReadPixels(SDL_GetRenderer(SDL_GetWindowFromID(1)), &(SDL_Rect){0, 0, 1, 1},
                         SDL_PIXELFORMAT_RGB888, &pixel, sizeof pixel);
    return pixel & 0xffffff;
}

static void the_picture_comes_once_a_texture_can_be_made(void **state)
{
    (void)state;
    uint32_t row[SIDE] = {COLOUR};
    static cb_bindings bindings;
    cb_scene scene = {.bindings = &bindings, .speed = 1, .picture = {row, SIDE, SIDE, .stride = 0}};
    cb_problem problem;
    assert_true(cb_pane_open(&problem));
    cb_view_start(&scene, (cb_layout_wish){{SIDE, SIDE}, false, 1}, true);
    assert_int_not_equal(colour_shown(), COLOUR);
    has_room_for_textures = true;
    assert_int_equal(colour_shown(), COLOUR);

    cb_pane_drop_texture();
    has_room_for_textures = false;
    row[0] = COLOUR + 1;
    assert_int_not_equal(colour_shown(), COLOUR + 1);
    has_room_for_textures = true;
    assert_int_equal(colour_shown(), COLOUR + 1);
    cb_pane_close();
}

int main(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_comes_once_a_texture_can_be_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
