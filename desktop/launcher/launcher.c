#include "desktop/launcher/launcher.h"

#include <stdlib.h>

#include "core/clock.h"
#include "desktop/launcher/manager.h"
#include "desktop/launcher/shelf.h"
#include "desktop/replay/timeline.h"

static struct {
    const cb_options *options;
    const cb_script *script;
    int next_line;
} launcher;

static void quit_at(int64_t time)
{
    cb_phone_give(&(cb_input){time, .kind = CB_INPUT_QUIT});
}

bool cb_launcher_open(const cb_options *options, cb_phone_setup setup, cb_catalog *catalog,
                      const cb_script *script, cb_problem *problem)
{
    launcher.options = options;
    launcher.script = script;
    setup.midlet = &cb_menu_midlet;
    setup.is_strict = false; /* that is for the midlets */
    if (!cb_phone_open(&setup, problem))
        return false;
    cb_shelf_open(catalog, setup.data_folder);
    cb_manager_start(catalog, options);
    if (options->time != CB_NO_LIMIT)
        quit_at(options->time);
    return true;
}

static int64_t next_line_time(void)
{
    const cb_script *script = launcher.script;
    return launcher.next_line < script->count ? script->events[launcher.next_line].time : CB_NEVER;
}

/* The midlet in front runs within the menu's instant, from an alarm of the manager's. */
static bool run_until(int64_t time)
{
    while (next_line_time() <= time)
        cb_phone_give(&launcher.script->events[launcher.next_line++]);
    cb_phone_news news;
    while ((news = cb_phone_run_until(time)) != CB_PHONE_ARRIVED && news != CB_PHONE_ENDED) {
        const bool is_shown = news == CB_PHONE_PICTURE && !cb_manager_has_midlet_in_front();
        const cb_surface *picture = is_shown ? cb_phone_picture() : NULL;
        if (picture)
            cb_outputs_picture(time, picture, false);
    }
    return news == CB_PHONE_ARRIVED;
}

int cb_launcher_play(const cb_frontend *frontend, void *unused)
{
    (void)unused;
    const int64_t tick_limit = launcher.options->ticks;
    cb_outputs_attach(frontend, cb_clock_now);
    cb_phone_send_trace(cb_outputs_want().trace ? cb_outputs_trace : NULL);
    if (tick_limit != CB_NO_LIMIT)
        cb_outputs_count_pictures();
    cb_manager_show_menus_panel();
    for (int64_t now = 0, next; run_until(now); now = next) {
        const bool has_background = cb_manager_tend_background();
        cb_phone_state menu = cb_phone_look();
        menu.wants_text = cb_manager_wants_text();
        if (!cb_manager_has_midlet_in_front())
            cb_outputs_status("Menu", &menu, false, false);
        const bool is_over = !frontend->has_user && menu.is_idle && next_line_time() == CB_NEVER;
        next = is_over ? CB_NEVER : cb_min(menu.next_time, next_line_time());
        if (has_background && frontend->has_user)
            next = cb_min(next, now + CB_TENDING_PERIOD_MS);
        if (tick_limit != CB_NO_LIMIT && cb_outputs_picture_count() >= tick_limit)
            quit_at(next = now);
        for (cb_input input = {0}; !frontend->wait(now, next, &input); next = input.time) {
            cb_phone_give(&input);
            free(input.text);
        }
    }
    cb_outputs_pad_sound(cb_clock_now());
    cb_outputs_finish(cb_clock_now(), cb_phone_picture());
    return cb_phone_close();
}

void cb_launcher_close(void)
{
    cb_phone_close();
    cb_manager_stop();
    cb_shelf_close();
}
