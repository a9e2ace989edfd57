/* RoadRun, after chapter 7 of Martin J. Wells's "J2ME Game Programming". */
#include "road_run.h"

#include "game_screen.h"
#include "title_screen.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct road_run {
    game_shared shared;
    title_screen title;
    game_screen game;
    bool has_left_title;
    bool is_tracing;
    int64_t construct_time;
};

void road_run_trace(const road_run *midlet, const char *event)
{
    if (!midlet->is_tracing)
        return;
    printf("%" PRId64 " %s\n", midp_system_current_time_millis() - midlet->construct_time, event);
    fflush(stdout);
}

void road_run_start_game(road_run *midlet)
{
    midlet->has_left_title = true;
    game_screen_new_game(&midlet->game);
    midp_display_set_current(midlet->game.canvas);
}

static void step(void *self)
{
    road_run *midlet = self;
    if (midlet->has_left_title)
        game_screen_cycle(&midlet->game, STEP_MS);
    else
        title_screen_cycle(&midlet->title, STEP_MS);
}

static midp_status construct(void *self)
{
    road_run *midlet = self;
    game_shared *shared = &midlet->shared;
    const char *trace = midp_get_app_property("Trace");
    midlet->is_tracing = trace && strcmp(trace, "true") == 0;
    midlet->construct_time = midp_system_current_time_millis();

    shared->midlet = midlet;
    if (!title_screen_init(&midlet->title, shared))
        return midp_last_error();
    shared->layout = layout_for_screen(midp_canvas_get_width(midlet->title.canvas),
                                       midp_canvas_get_height(midlet->title.canvas));
    if (!art_load(&shared->pictures, &shared->layout) || !game_screen_init(&midlet->game, shared))
        return midp_last_error();
    sounds_init(&shared->sounds);
    best_score_load(&shared->best);
    return midp_game_thread_start(STEP_MS, step, midlet);
}

/* This comes again after every phone call, when the screen that was showing must stay. */
static midp_status start_app(void *self)
{
    const road_run *midlet = self;
    if (midp_display_get_current())
        return MIDP_OK;
    sounds_play(&midlet->shared.sounds, SOUND_TITLE);
    return midp_display_set_current(midlet->title.canvas);
}

static midp_status destroy_app(void *self, bool unconditional)
{
    road_run *midlet = self;
    (void)unconditional;
    best_score_save(&midlet->shared.best);
    return MIDP_OK;
}

void road_run_exit(road_run *midlet)
{
    destroy_app(midlet, true);
    midp_notify_destroyed();
}

MIDP_MIDLET(road_run, .construct = construct, .start_app = start_app, .destroy_app = destroy_app);
