/* SDL2's surface blits in each of their modes, and its software renderer. */
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "workload.h"

static SDL_Surface *screen, *sheets[SDL_MODE_COUNT];
static SDL_Surface *small[SDL_MODE_COUNT][KIND_COUNT][PICTURE_COUNT];
static SDL_Surface *full[SDL_MODE_COUNT][KIND_COUNT];
static SDL_Renderer *renderer;
static SDL_Texture *textures[KIND_COUNT][PICTURE_COUNT];

static SDL_Surface *surface_of(const uint32_t *pixels, int width, int height, kind k, int mode)
{
    const bool by_key = k == KEYED && (mode == SDL_COLOUR_KEY || mode == SDL_COLOUR_KEY_RLE);
    const bool by_alpha = k != OPAQUE && !by_key;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        aligned_copy(pixels, width * height), width, height, 32, width * 4,
        by_alpha ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888);
    SDL_SetSurfaceBlendMode(surface, by_alpha ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetColorKey(surface, by_key, 0);
    SDL_SetSurfaceRLE(surface, k != OPAQUE && (mode == SDL_RLE || mode == SDL_COLOUR_KEY_RLE));
    return surface;
}

void sdl_start(void)
{
    screen = surface_of(full_pixels[OPAQUE], WIDTH, HEIGHT, OPAQUE, SDL_BLIT);
    renderer = SDL_CreateSoftwareRenderer(screen);
    for (int mode = 0; mode < SDL_MODE_COUNT; mode++)
        sheets[mode] = surface_of((const uint32_t *)small_pixels[KEYED], SIDE, SIDE * PICTURE_COUNT,
                                  KEYED, mode);
    for (kind k = 0; k < KIND_COUNT; k++) {
        for (int mode = 0; mode < SDL_MODE_COUNT; mode++) {
            for (int i = 0; i < PICTURE_COUNT; i++)
                small[mode][k][i] = surface_of(small_pixels[k][i], SIDE, SIDE, k, mode);
            full[mode][k] = surface_of(full_pixels[k], WIDTH, HEIGHT, k, mode);
        }
        for (int i = 0; i < PICTURE_COUNT; i++)
            textures[k][i] = SDL_CreateTextureFromSurface(renderer, small[SDL_RENDERER][k][i]);
    }
}

static void fill(const job *j, place at, int width, int height, uint32_t colour)
{
    (void)j;
    SDL_FillRect(screen, &(SDL_Rect){at.x, at.y, width, height}, colour);
}

static void draw(const job *j, kind k, int i, place at)
{
    SDL_BlitSurface(small[j->mode][k][i], NULL, screen, &(SDL_Rect){at.x, at.y, SIDE, SIDE});
}

/* Only the renderer can turn a picture. */
static void draw_turned(const job *j, int i, place at)
{
    SDL_RenderCopyEx(renderer, textures[j->kind][i], NULL, &(SDL_Rect){at.x, at.y, SIDE, SIDE}, 90,
                     NULL, SDL_FLIP_NONE);
}

static void draw_full(const job *j)
{
    SDL_BlitSurface(full[j->mode][j->kind], NULL, screen, NULL);
}

static void draw_part(const job *j, int i, place at)
{
    SDL_Rect box = {at.x, at.y, SIDE, SIDE};
    if (j->task == REGION) {
        SDL_BlitSurface(sheets[j->mode], &(SDL_Rect){0, i * SIDE, SIDE, SIDE}, screen, &box);
    } else if (j->task == CLIPPED) {
        SDL_SetClipRect(screen, &box);
        box.y -= i * SIDE;
        SDL_BlitSurface(sheets[j->mode], NULL, screen, &box);
    } else {
        draw(j, j->kind, i, at);
    }
}

void sdl_run(void *j, long count)
{
    run_job((painter){fill, draw, draw_turned, draw_full, draw_part}, j, count);
    SDL_RenderFlush(renderer);
    SDL_SetClipRect(screen, NULL);
}

const uint32_t *sdl_screen(void)
{
    return screen->pixels;
}
