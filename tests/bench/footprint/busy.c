/*
 * Takes 2 ms of the processor for each of 50 frames a second, and writes all over 1 MiB meanwhile.
 * With the property Thread it starts an idle system thread, which rules checkpoints out.
 */
#include <midp/midp.h>

#include <pthread.h>
#include <time.h>
#include <unistd.h>

enum { FRAME_NS = 2000000, WORLD_SIZE = 1 << 20, PAGE_SIZE = 4096 };

static midp_canvas *canvas;
static volatile char world[WORLD_SIZE];
static int steps;

static int64_t processor_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static void paint(void *self, midp_graphics *g)
{
    (void)self;
    midp_graphics_set_color(g, steps);
    midp_graphics_fill_rect(g, 0, 0, 1000, 1000);
}

static void step(void *self)
{
    (void)self;
    /* Before the timing starts, so that copying pages after a fork is extra, as in a real game. */
    for (int i = 0; i < WORLD_SIZE; i += PAGE_SIZE)
        world[i] = (char)steps;
    for (const int64_t end = processor_ns() + FRAME_NS; processor_ns() < end;)
        continue;
    steps++;
    midp_canvas_repaint(canvas);
}

static void *idle(void *unused)
{
    while (pause())
        continue;
    return unused;
}

static midp_status construct(void *self)
{
    pthread_t thread;
    if (midp_get_app_property("Thread"))
        pthread_create(&thread, NULL, idle, NULL);
    canvas = midp_canvas_new(&(midp_canvas_callbacks){.paint = paint}, self);
    midp_display_set_current(canvas);
    return midp_game_thread_start(20, step, self);
}

MIDP_MIDLET(char, .construct = construct);
