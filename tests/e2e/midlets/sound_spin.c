/* Waits for a beep as old Nokia games did, by spinning on its state, and then leaves. */
#include <midp/midp.h>
#include <midp/nokia_sound.h>

typedef struct {
    midp_sound *beep;
} spinner;

static void state_changed(void *self, midp_sound *sound, int event)
{
    (void)self;
    (void)sound;
    (void)event;
}

static midp_status start_app(void *self)
{
    spinner *app = self;
    app->beep = midp_sound_new_from_frequency(880, 40);
    midp_sound_set_sound_listener(app->beep, state_changed, app);
    midp_sound_play(app->beep, 2);
    while (midp_sound_get_state(app->beep) == MIDP_SOUND_PLAYING)
        continue;
    midp_notify_destroyed();
    return MIDP_OK;
}

MIDP_MIDLET(spinner, .start_app = start_app);
