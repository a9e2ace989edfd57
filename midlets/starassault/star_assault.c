/* Star Assault: our own game, in the manner of Martin J. Wells's in "J2ME Game Programming". */
#include "star_assault.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void star_assault_apply_volumes(const star_assault *midlet)
{
    sounds_set_levels(&midlet->sounds, midlet->save.music_volume * 100 / MAX_VOLUME,
                      midlet->save.effects_volume * 100 / MAX_VOLUME);
}

void star_assault_trace(const star_assault *midlet, const char *event)
{
    char line[64];
    if (!midlet->is_tracing)
        return;
    snprintf(line, sizeof line, "%" PRId64 " %s",
             midp_system_current_time_millis() - midlet->construct_time, event);
    midp_system_out_println(line);
}

/* The property FirstLevel lets a tester skip ahead. */
static int read_first_level(void)
{
    const char *text = midp_get_app_property("FirstLevel");
    if (!text)
        return 1;
    char *end;
    long number = strtol(text, &end, 10);
    if (*end == '\0' && number >= 1 && number <= 99)
        return (int)number;
    midp_system_err_println("Star Assault: FirstLevel is not from 1 to 99, so it is ignored");
    return 1;
}

static midp_status construct(void *self)
{
    star_assault *midlet = self;
    const char *trace = midp_get_app_property("Trace");
    midlet->is_tracing = trace && strcmp(trace, "true") == 0;
    midlet->construct_time = midp_system_current_time_millis();
    midlet->first_level = read_first_level();

    save_load(&midlet->save);
    sounds_init(&midlet->sounds);
    star_assault_apply_volumes(midlet);
    if (!game_screen_init(&midlet->game, midlet) || !menus_init(&midlet->menus, midlet))
        return midp_last_error();
    return MIDP_OK;
}

/* This comes again after every phone call, when the screen that was showing must stay. */
static midp_status start_app(void *self)
{
    star_assault *midlet = self;
    if (!midp_display_get_current())
        menus_show_main(&midlet->menus);
    return MIDP_OK;
}

/* Nothing is left for pauseApp or destroyApp: hideNotify pauses, and saves are made at once. */
MIDP_MIDLET(star_assault, .construct = construct, .start_app = start_app);
