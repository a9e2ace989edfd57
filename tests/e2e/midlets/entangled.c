/* Depends on all that a replay must carry: seed, clock, properties, records, threads and keys. */
#include <midp/midp.h>

#include <stdio.h>

static struct {
    midp_canvas *canvas;
    midp_record_store *store;
    midp_random *random;
    int presses; /* kept in the store */
    int mix;
} game;

static void stir(int value)
{
    game.mix = game.mix * 31 + value;
}

static void paint(void *self, midp_graphics *g)
{
    (void)self;
    midp_graphics_set_color(g, game.mix);
    midp_graphics_fill_rect(g, 0, 0, 1000, 1000);
}

static void key_pressed(void *self, int key_code)
{
    (void)self;
    stir(key_code + ++game.presses);
    midp_record_store_set_record(game.store, 1, (int8_t[]){(int8_t)game.presses}, 1, 0, 1);
    midp_manager_play_tone(60 + game.presses % 12, 80, 100);
    midp_canvas_repaint(game.canvas);
    midp_canvas_service_repaints(game.canvas);
    printf("%d presses\n", game.presses);
}

static void run(void *self)
{
    (void)self;
    for (;;) {
        const int64_t end = midp_system_current_time_millis() + 3;
        while (midp_system_current_time_millis() < end)
            stir(1);
        stir((int)end);
        midp_canvas_repaint(game.canvas);
        midp_thread_sleep(37);
    }
}

static void tick(void *self)
{
    (void)self;
    stir(midp_random_next_int(game.random));
}

static midp_status construct(void *self)
{
    int8_t stored = 0;
    game.store = midp_record_store_open_record_store("presses", true);
    if (midp_record_store_get_num_records(game.store) == 0)
        midp_record_store_add_record(game.store, &stored, 1, 0, 1);
    midp_record_store_get_record_into(game.store, 1, &stored, 1, 0);
    game.presses = (uint8_t)stored;
    for (const char *salt = midp_get_app_property("Salt"); salt && *salt; salt++)
        stir(*salt);
    stir(game.presses);

    game.random = midp_random_new();
    game.canvas =
        midp_canvas_new(&(midp_canvas_callbacks){.paint = paint, .key_pressed = key_pressed}, self);
    midp_timer_schedule_at_fixed_rate(midp_timer_new(), midp_timer_task_new(tick, self), 0, 25);
    midp_thread_start(run, self);
    return midp_display_set_current(game.canvas);
}

MIDP_MIDLET(char, .construct = construct);
