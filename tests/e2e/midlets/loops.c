/* Every shape of main loop that old games use. The property Style picks one. */
#include <midp/midp.h>

#include <string.h>

typedef struct {
    midp_game_canvas *canvas;
    midp_graphics *kept_graphics;
    midp_thread *thread;
    const char *style;
    int frame, keys, helper_work;
    bool is_over;
} game;

static bool is(const game *app, const char *style)
{
    return strcmp(app->style, style) == 0;
}

static void draw(const game *app, midp_graphics *g)
{
    midp_graphics_set_color(g, app->frame * 0x010305 + app->keys * 0x400000 + app->helper_work);
    midp_graphics_fill_rect(g, 0, 0, 20 + (int)(midp_system_current_time_millis() % 50), 20);
}

static void advance(game *app)
{
    app->frame++;
    midp_canvas_repaint(app->canvas);
}

static void paint(void *self, midp_graphics *g)
{
    game *app = self;
    MIDP_SYNCHRONIZED(app);
    app->kept_graphics = g;
    draw(app, g);
    if (is(app, "sleep-in-paint"))
        midp_thread_sleep(30);
    if (is(app, "sleep-in-paint") || is(app, "repaint-in-paint"))
        advance(app);
}

static void spin_for(int milliseconds, bool yields)
{
    const int64_t end = midp_system_current_time_millis() + milliseconds;
    while (midp_system_current_time_millis() < end)
        if (yields)
            midp_thread_yield();
}

static void play_frame(game *app)
{
    if (is(app, "flush")) {
        midp_graphics *g = midp_game_canvas_get_graphics(app->canvas);
        app->frame += 1 + midp_game_canvas_get_key_states(app->canvas);
        draw(app, g);
        midp_release(g);
        midp_game_canvas_flush_graphics(app->canvas);
        return;
    }
    if (is(app, "kept-graphics") && app->kept_graphics)
        midp_graphics_fill_rect(app->kept_graphics, app->frame, 30, 1, 1);
    advance(app);
    if (is(app, "wait")) {
        MIDP_SYNCHRONIZED(app);
        midp_object_wait_with_timeout(app, 40);
    } else if (is(app, "spin") || is(app, "spin-yield")) {
        spin_for(25, is(app, "spin-yield"));
    } else if (is(app, "service")) {
        MIDP_SYNCHRONIZED(app);
        midp_canvas_service_repaints(app->canvas);
    } else {
        midp_thread_sleep(40);
    }
}

static void run(void *self)
{
    game *app = self;
    midp_display_set_current(app->canvas);
    while (!app->is_over)
        play_frame(app);
    midp_notify_destroyed();
}

static void help_out(void *self)
{
    game *app = self;
    while (!app->is_over) {
        MIDP_SYNCHRONIZED(app);
        app->helper_work = app->helper_work * 3 + app->frame;
        midp_thread_sleep(7);
    }
}

static void advance_task(void *self)
{
    advance(self);
}

static void advance_and_post(void *self)
{
    advance(self);
    midp_display_call_serially(advance_and_post, self);
}

static void key_pressed(void *self, int key_code)
{
    game *app = self;
    app->keys++;
    if (is(app, "events")) {
        advance(app);
        midp_canvas_service_repaints(app->canvas);
    }
    if (key_code != MIDP_CANVAS_KEY_POUND)
        return;
    app->is_over = true;
    if (!app->thread && !is(app, "in-start-app"))
        midp_notify_destroyed();
}

static midp_status construct(void *self)
{
    game *app = self;
    const midp_canvas_callbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    app->style = midp_get_app_property("Style");
    app->canvas = midp_game_canvas_new(false, &callbacks, app);
    if (is(app, "timer"))
        midp_timer_schedule_with_period(midp_timer_new(), midp_timer_task_new(advance_task, app), 0,
                                        40);
    else if (is(app, "call-serially"))
        advance_and_post(app);
    else if (!is(app, "events") && !is(app, "in-start-app") && !strstr(app->style, "in-paint"))
        app->thread = midp_thread_start(run, app);
    if (is(app, "several-threads")) {
        midp_thread_start(help_out, app);
        midp_thread_start(help_out, app);
    }
    return app->thread ? MIDP_OK : midp_display_set_current(app->canvas);
}

static midp_status start_app(void *self)
{
    game *app = self;
    if (is(app, "in-start-app") && app->frame == 0)
        run(app);
    return MIDP_OK;
}

static midp_status destroy_app(void *self, bool unconditional)
{
    (void)unconditional;
    game *app = self;
    if (is(app, "several-threads")) {
        app->is_over = true;
        midp_thread_join(app->thread);
    }
    midp_notify_destroyed();
    return MIDP_OK;
}

MIDP_MIDLET(game, .construct = construct, .start_app = start_app, .destroy_app = destroy_app);
