#include "core/observer.h"

#include <assert.h>

#include "core/reset.h"
#include "core/scheduler.h"

enum { MAX_OBSERVERS = 8 };

static struct {
    cb_observer see;
    uint64_t kinds;
} observers[MAX_OBSERVERS];
static int observer_count;

uint64_t cb_observed_kinds;

void cb_observe(cb_observer observer, uint64_t kinds)
{
    int place = 0;
    while (place < observer_count && observers[place].see != observer)
        place++;
    assert(place < MAX_OBSERVERS);
    observer_count += place == observer_count;
    observers[place].see = observer;
    observers[place].kinds = kinds;
    cb_observed_kinds = 0;
    for (int i = 0; i < observer_count; i++)
        cb_observed_kinds |= observers[i].kinds;
}

void cb_tell_observers(const cb_sight *sight)
{
    for (int i = 0; i < observer_count; i++)
        if (observers[i].kinds & CB_SIGHT(sight->kind))
            observers[i].see(sight);
}

void cb_see_call(const cb_sight *sight)
{
    cb_scheduler_set_activity(cb_sight_name(sight->kind));
    cb_tell_observers(sight);
}

const char *cb_sight_name(cb_sight_kind kind)
{
    static const char *const names[] = {
        [CB_SAW_CONSTRUCT] = "construct",
        [CB_SAW_START_APP] = "startApp",
        [CB_SAW_PAUSE_APP] = "pauseApp",
        [CB_SAW_DESTROY_APP] = "destroyApp",
        [CB_SAW_SHOW_NOTIFY] = "showNotify",
        [CB_SAW_HIDE_NOTIFY] = "hideNotify",
        [CB_SAW_SIZE_CHANGED] = "sizeChanged",
        [CB_SAW_PAINT] = "paint",
        [CB_SAW_CALL_SERIALLY] = "callSerially",
        [CB_SAW_KEY_PRESSED] = "keyPressed",
        [CB_SAW_KEY_REPEATED] = "keyRepeated",
        [CB_SAW_KEY_RELEASED] = "keyReleased",
        [CB_SAW_POINTER_PRESSED] = "pointerPressed",
        [CB_SAW_POINTER_DRAGGED] = "pointerDragged",
        [CB_SAW_POINTER_RELEASED] = "pointerReleased",
        [CB_SAW_COMMAND_ACTION] = "commandAction",
        [CB_SAW_ITEM_STATE_CHANGED] = "itemStateChanged",
        [CB_SAW_STEP] = "step",
        [CB_SAW_TIMER_TASK] = "timerTask",
        [CB_SAW_PLAYER_UPDATE] = "playerUpdate",
        [CB_SAW_SOUND_STATE_CHANGED] = "soundStateChanged",
        [CB_SAW_NOTIFY_DESTROYED] = "notifyDestroyed",
        [CB_SAW_NOTIFY_PAUSED] = "notifyPaused",
        [CB_SAW_RESUME_REQUEST] = "resumeRequest",
        [CB_SAW_VIBRATE] = "vibrate",
        [CB_SAW_FLASH_BACKLIGHT] = "flashBacklight",
        [CB_SAW_SET_LIGHTS] = "setLights",
        [CB_SAW_PLATFORM_REQUEST] = "platformRequest",
    };
    return names[kind];
}

void cb_observers_reset(void)
{
    observer_count = 0;
    cb_observed_kinds = 0;
}
