/* bench-raster [ROW...]: times drawing at 240x320 beside SDL2, pixman and the C library. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"
#include "workload.h"

enum { MAX_CONTENDERS = 8, BLEND_TOLERANCE = 6 };

static uint32_t *libc_target, *libc_source;

static void libc_run(void *context, long count)
{
    const job *j = context;
    for (long i = 0; i < count; i++) {
        if (j->task == CLEAR)
            memset(libc_target, (int)i, sizeof full_pixels[0]);
        else
            memcpy(libc_target, libc_source, sizeof full_pixels[0]);
        __asm__ volatile("" ::: "memory"); /* or only the last round would be done */
    }
}

typedef struct {
    const char *name;
    void (*run)(void *job, long count);
    const uint32_t *(*screen)(void); /* NULL if it does not draw the same picture */
    int mode;
} contender;

static const contender ours = {"candybar", ours_run, ours_screen, 0};
static const contender sdl = {"SDL", sdl_run, sdl_screen, SDL_BLIT};
static const contender sdl_rle = {"SDL RLE", sdl_run, sdl_screen, SDL_RLE};
static const contender sdl_key = {"SDL colour key", sdl_run, sdl_screen, SDL_COLOUR_KEY};
static const contender sdl_key_rle = {"SDL colour key RLE", sdl_run, sdl_screen,
                                      SDL_COLOUR_KEY_RLE};
static const contender sdl_renderer = {"SDL renderer", sdl_run, sdl_screen, SDL_RENDERER};
static const contender pixman = {"pixman", pixman_run, pixman_screen, PIXMAN_COMPOSITE};
static const contender pixman_direct = {"pixman_blt", pixman_run, pixman_screen, PIXMAN_DIRECT};
static const contender libc_set = {"memset", libc_run, NULL, 0};
static const contender libc_copy = {"memcpy", libc_run, NULL, 0};

typedef struct {
    const char *name;
    task task;
    kind kind;
    const contender *contenders[MAX_CONTENDERS];
} row;

static const row rows[] = {
    {"frame", FRAME, KEYED, {&ours, &sdl, &sdl_rle, &sdl_key_rle, &pixman, &pixman_direct}},
    {"fill16", FILL, OPAQUE, {&ours, &sdl, &pixman}},
    {"keyed16", SMALL, KEYED, {&ours, &sdl, &sdl_rle, &sdl_key, &sdl_key_rle, &pixman}},
    {"opaque16", SMALL, OPAQUE, {&ours, &sdl, &pixman, &pixman_direct}},
    {"alpha16", SMALL, ALPHA, {&ours, &sdl, &sdl_rle, &pixman}},
    {"blend_full", FULL, ALPHA, {&ours, &sdl, &sdl_rle, &pixman}},
    {"turned16", TURNED, KEYED, {&ours, &sdl_renderer, &pixman}},
    {"region16", REGION, KEYED, {&ours, &sdl, &sdl_rle, &sdl_key, &sdl_key_rle, &pixman}},
    {"clipped16", CLIPPED, KEYED, {&ours, &sdl, &sdl_rle, &sdl_key, &sdl_key_rle, &pixman}},
    {"rgb16", RGB, ALPHA, {&ours, &sdl}},
    {"clear", CLEAR, OPAQUE, {&ours, &libc_set, &sdl, &pixman}},
    {"copy_full", FULL, OPAQUE, {&ours, &libc_copy, &sdl, &pixman}},
};

static const uint32_t *draw_once(const contender *c, job *j)
{
    c->run(&(job){CLEAR, OPAQUE, c->mode}, 1);
    c->run(j, 1);
    return c->screen();
}

/* A time means nothing unless both sides drew the same. Peers round their blends differently. */
static void check_same_picture(const row *r, const contender *peer, job *j)
{
    const uint32_t *expected = draw_once(&ours, j), *actual = draw_once(peer, j);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        for (int shift = 0; shift < 24; shift += 8) {
            const int error = (int)(expected[i] >> shift & 0xFF) - (int)(actual[i] >> shift & 0xFF);
            if (abs(error) > (r->kind == ALPHA ? BLEND_TOLERANCE : 0)) {
                fprintf(stderr, "%s: %s draws a different picture\n", r->name, peer->name);
                exit(1);
            }
        }
    }
}

static void measure(const row *r)
{
    job jobs[MAX_CONTENDERS];
    bench_entry entries[MAX_CONTENDERS];
    int count = 0;
    for (const contender *c; (c = r->contenders[count]); count++) {
        jobs[count] = (job){r->task, r->kind, c->mode};
        entries[count] = (bench_entry){c->name, c->run, &jobs[count]};
        if (c != &ours && c->screen)
            check_same_picture(r, c, &jobs[count]);
    }
    bench_compare((bench_plan){.row = r->name}, entries, count);
}

int main(int argc, char **argv)
{
    make_workload();
    ours_start();
    sdl_start();
    pixman_start();
    libc_target = aligned_copy(full_pixels[OPAQUE], WIDTH * HEIGHT);
    libc_source = aligned_copy(full_pixels[OPAQUE], WIDTH * HEIGHT);
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        if (bench_is_wanted(rows[i].name, argc, argv))
            measure(&rows[i]);
    if (bench_is_wanted("tiles_1000", argc, argv)) {
        const bench_entry layers[] = {
            {"1000x1000 cells", ours_paint_layer, ours_tiled_layer(1000, 1000)},
            {"our own 15x20 cells", ours_paint_layer, ours_tiled_layer(COLUMNS, ROWS)},
        };
        bench_compare((bench_plan){.row = "tiles_1000"}, layers, 2);
    }
    return 0;
}
