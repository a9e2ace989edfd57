/* The pictures and places that every contender draws, and the contenders themselves. */
#ifndef BENCH_RASTER_WORKLOAD_H
#define BENCH_RASTER_WORKLOAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WIDTH = 240,
    HEIGHT = 320,
    SIDE = 16, /* of a tile or sprite */
    PICTURE_COUNT = 16,
    PLACE_COUNT = 1024,
    FRAME_SPRITES = 50,
    COLUMNS = WIDTH / SIDE,
    ROWS = HEIGHT / SIDE
};

typedef enum { OPAQUE, KEYED, ALPHA, KIND_COUNT } kind;

typedef struct {
    int x, y;
} place;

/* Pixels are 0xAARRGGBB with straight alpha. */
extern uint32_t small_pixels[KIND_COUNT][PICTURE_COUNT][SIDE * SIDE];
extern uint32_t full_pixels[KIND_COUNT][WIDTH * HEIGHT];
extern place places[PLACE_COUNT];
void make_workload(void);

/* Pixels that start on a cache line, as ours do. They last as long as the program. */
uint32_t *aligned_copy(const uint32_t *pixels, int count);

typedef enum { FRAME, FILL, SMALL, TURNED, REGION, CLIPPED, RGB, CLEAR, FULL } task;

/* A row of the table as one contender runs it. */
typedef struct {
    task task;
    kind kind;
    int mode; /* which of the contender's ways to use */
} job;

/* The things that a contender can do. `i` picks a picture and `at` is its top left corner. */
typedef struct {
    void (*fill)(const job *j, place at, int width, int height, uint32_t colour);
    void (*draw)(const job *j, kind k, int i, place at);
    void (*draw_turned)(const job *j, int i, place at);
    void (*draw_full)(const job *j);
    /* As the job's task says: out of a sheet of all the pictures, or straight from an array. */
    void (*draw_part)(const job *j, int i, place at);
} painter;

/* Always inlined with a constant painter, so that no contender pays for an indirect call. */
static inline __attribute__((always_inline)) void run_job(painter p, const job *j, long count)
{
    const unsigned long n = (unsigned long)count;
    switch (j->task) {
    case FRAME:
        for (unsigned long i = 0; i < n; i++) {
            for (int y = 0; y < ROWS; y++)
                for (int x = 0; x < COLUMNS; x++)
                    p.draw(j, OPAQUE, (y * COLUMNS + x) % PICTURE_COUNT,
                           (place){x * SIDE, y * SIDE});
            for (int s = 0; s < FRAME_SPRITES; s++)
                p.draw(j, KEYED, s % PICTURE_COUNT, places[(i * FRAME_SPRITES + s) % PLACE_COUNT]);
        }
        break;
    case FILL:
        for (unsigned long i = 0; i < n; i++)
            p.fill(j, places[i % PLACE_COUNT], SIDE, SIDE, 0xFF336699 + i % PICTURE_COUNT);
        break;
    case SMALL:
        for (unsigned long i = 0; i < n; i++)
            p.draw(j, j->kind, i % PICTURE_COUNT, places[i % PLACE_COUNT]);
        break;
    case TURNED:
        for (unsigned long i = 0; i < n; i++)
            p.draw_turned(j, i % PICTURE_COUNT, places[i % PLACE_COUNT]);
        break;
    case REGION:
    case CLIPPED:
    case RGB:
        for (unsigned long i = 0; i < n; i++)
            p.draw_part(j, i % PICTURE_COUNT, places[i % PLACE_COUNT]);
        break;
    case CLEAR:
        for (unsigned long i = 0; i < n; i++)
            p.fill(j, (place){0, 0}, WIDTH, HEIGHT, 0xFF336699 + i % PICTURE_COUNT);
        break;
    case FULL:
        for (unsigned long i = 0; i < n; i++)
            p.draw_full(j);
        break;
    }
}

/* Each contender sets itself up once, runs a `job`, and lends its screen for checking. */
void ours_start(void), sdl_start(void), pixman_start(void);
void ours_run(void *job, long count), sdl_run(void *job, long count),
    pixman_run(void *job, long count);
const uint32_t *ours_screen(void), *sdl_screen(void), *pixman_screen(void);

enum { SDL_BLIT, SDL_RLE, SDL_COLOUR_KEY, SDL_COLOUR_KEY_RLE, SDL_RENDERER, SDL_MODE_COUNT };
enum { PIXMAN_COMPOSITE, PIXMAN_DIRECT /* pixman_blt where it can, which does not clip */ };

/* A TiledLayer with that many cells each way, scrolled to its middle; and painting it. */
void *ours_tiled_layer(int columns, int rows);
void ours_paint_layer(void *layer, long count);

#endif
