#include "api/media/player.h"

#include <midp/boxes.h>
#include <string.h>

#include "api/media/notices.h"
#include "api/media/score.h"
#include "core/exception.h"
#include "core/lifecycle.h"
#include "core/observer.h"
#include "core/scheduler.h"

const char midp_player_listener_started[] = "started";
const char midp_player_listener_stopped[] = "stopped";
const char midp_player_listener_end_of_media[] = "endOfMedia";
const char midp_player_listener_volume_changed[] = "volumeChanged";
const char midp_player_listener_closed[] = "closed";
const char midp_player_listener_duration_updated[] = "durationUpdated";
const char midp_player_listener_device_available[] = "deviceAvailable";
const char midp_player_listener_device_unavailable[] = "deviceUnavailable";
const char midp_player_listener_error[] = "error";

static void finalize_player(void *object)
{
    const midp_player *player = object;
    for (int i = 0; i < CB_CONTROL_KINDS; i++)
        cb_drop(player->controls[i]);
}

static const cb_class player_class = {.name = "Player",
                                      .base = &cb_playback_class,
                                      .finalize = finalize_player,
                                      .java = &midp_player_class};

/* True for a Player that has got at least as far as `state`; otherwise sets the last error. */
static bool check_state(const char *function, const midp_player *player, int state)
{
    if (!cb_check(function, player, &player_class))
        return false;
    if (player->state < state)
        cb_fail(function, MIDP_ILLEGAL_STATE_EXCEPTION, "the Player is %s",
                player->state == MIDP_PLAYER_CLOSED ? "closed" : "not realized yet");
    return player->state >= state;
}

#define CHECK_OPEN(player) check_state(__func__, player, MIDP_PLAYER_UNREALIZED)
#define CHECK_REALIZED(player) check_state(__func__, player, MIDP_PLAYER_REALIZED)

static void call_listener(cb_player_listener listener, midp_player *player, const char *event,
                          void *data)
{
    CB_CALLBACK(listener.call(listener.self, player, event, data));
}

static void call_listeners(const cb_notice *notice)
{
    midp_player *player = notice->source;
    player->next_listener = 0;
    while (player->next_listener < player->listener_count && cb_lifecycle_state() != CB_DESTROYED) {
        const cb_player_listener listener = player->listeners[player->next_listener++];
        int64_t media_time = notice->value;
        void *data = &media_time;
        if (notice->event == MIDP_PLAYER_LISTENER_VOLUME_CHANGED)
            data = player->controls[CB_VOLUME_CONTROL];
        else if (notice->event == MIDP_PLAYER_LISTENER_CLOSED)
            data = NULL;
        else if (cb_has_java_rules && !(data = (void *)midp_long_new(media_time)))
            return;
        CB_SEE_CALL(CB_SAW_PLAYER_UPDATE, .text = notice->event);
        call_listener(listener, player, notice->event, data);
    }
}

void cb_player_notify(midp_player *player, const char *event, int64_t media_time)
{
    if (player->listener_count > 0)
        cb_notice_post((cb_notice){call_listeners, player, event, media_time});
}

static void follow_playback(cb_playback *playback, cb_playback_event event)
{
    midp_player *player = (midp_player *)playback;
    if (event == CB_PLAYBACK_EVICTED)
        cb_player_notify(player, MIDP_PLAYER_LISTENER_STOPPED, playback->time);
    else
        cb_player_notify(player, MIDP_PLAYER_LISTENER_END_OF_MEDIA, playback->clip->duration);
    if (event == CB_PLAYBACK_LOOPED)
        cb_player_notify(player, MIDP_PLAYER_LISTENER_STARTED, 0);
}

midp_player *cb_player_new(cb_clip *clip)
{
    midp_player *player = cb_object_new(&player_class, sizeof *player);
    if (!player) {
        cb_drop(clip);
        return NULL;
    }
    cb_playback_init(&player->playback, clip, follow_playback);
    player->state = MIDP_PLAYER_UNREALIZED;
    player->controls[CB_VOLUME_CONTROL] = cb_volume_control_new(player);
    if (!clip)
        player->controls[CB_TONE_CONTROL] = cb_tone_control_new(player);
    if (player->controls[CB_VOLUME_CONTROL] && (clip || player->controls[CB_TONE_CONTROL]))
        return player;
    midp_release(player);
    return NULL;
}

static midp_status advance_to(const char *function, midp_player *player, int state)
{
    if (!check_state(function, player, MIDP_PLAYER_UNREALIZED))
        return midp_last_error();
    if (player->state < state)
        player->state = state;
    return MIDP_OK;
}

midp_status midp_player_realize(midp_player *player)
{
    return advance_to(__func__, player, MIDP_PLAYER_REALIZED);
}

midp_status midp_player_prefetch(midp_player *player)
{
    return advance_to(__func__, player, MIDP_PLAYER_PREFETCHED);
}

midp_status midp_player_start(midp_player *player)
{
    const midp_status status = advance_to(__func__, player, MIDP_PLAYER_PREFETCHED);
    if (status != MIDP_OK || player->playback.is_playing)
        return status;
    cb_playback *playback = &player->playback;
    if (playback->clip)
        cb_playback_start(playback);
    cb_player_notify(player, MIDP_PLAYER_LISTENER_STARTED, cb_playback_time(playback));
    /* A tone device with no sequence is over as soon as it begins. */
    if (!playback->clip)
        cb_player_notify(player, MIDP_PLAYER_LISTENER_END_OF_MEDIA, 0);
    return MIDP_OK;
}

/* The last thing that a caller does, since a released Player is freed when it stops. */
static void stop_and_notify(midp_player *player)
{
    if (!player->playback.is_playing)
        return;
    cb_player_notify(player, MIDP_PLAYER_LISTENER_STOPPED, cb_playback_time(&player->playback));
    cb_playback_stop(&player->playback);
}

midp_status midp_player_stop(midp_player *player)
{
    if (!CHECK_OPEN(player))
        return midp_last_error();
    stop_and_notify(player);
    return MIDP_OK;
}

midp_status midp_player_deallocate(midp_player *player)
{
    if (!CHECK_OPEN(player))
        return midp_last_error();
    if (player->state == MIDP_PLAYER_PREFETCHED)
        player->state = MIDP_PLAYER_REALIZED;
    stop_and_notify(player);
    return MIDP_OK;
}

void midp_player_close(midp_player *player)
{
    if (!CB_CHECK(player, player_class) || player->state == MIDP_PLAYER_CLOSED)
        return;
    cb_hold(player);
    stop_and_notify(player);
    cb_playback_set_clip(&player->playback, NULL);
    player->state = MIDP_PLAYER_CLOSED;
    cb_player_notify(player, MIDP_PLAYER_LISTENER_CLOSED, 0);
    cb_drop(player);
}

/* Games wait for a sound by spinning on its state or its time, so both count as polling. */

int midp_player_get_state(const midp_player *player)
{
    cb_scheduler_poll();
    if (!CB_CHECK(player, player_class))
        return MIDP_PLAYER_CLOSED;
    return player->playback.is_playing ? MIDP_PLAYER_STARTED : player->state;
}

int64_t midp_player_get_media_time(const midp_player *player)
{
    cb_scheduler_poll();
    return CHECK_OPEN(player) ? cb_playback_time(&player->playback) : MIDP_PLAYER_TIME_UNKNOWN;
}

static int64_t duration_of(const midp_player *player)
{
    return player->playback.clip ? player->playback.clip->duration : 0;
}

int64_t midp_player_get_duration(const midp_player *player)
{
    return CHECK_OPEN(player) ? duration_of(player) : MIDP_PLAYER_TIME_UNKNOWN;
}

int64_t midp_player_set_media_time(midp_player *player, int64_t now)
{
    if (!CHECK_REALIZED(player))
        return MIDP_PLAYER_TIME_UNKNOWN;
    int64_t time = duration_of(player);
    if (now < time)
        time = now > 0 ? now - now % CB_MICROS_PER_MS : 0;
    cb_playback_set_time(&player->playback, time);
    return time;
}

midp_status midp_player_set_loop_count(midp_player *player, int count)
{
    if (!CHECK_OPEN(player))
        return midp_last_error();
    if (player->playback.is_playing)
        return CB_FAIL(MIDP_ILLEGAL_STATE_EXCEPTION, "the Player is started");
    if (count < 1 && count != CB_LOOP_FOR_EVER)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "the count is %d; it must be positive, or -1 for ever", count);
    cb_playback_set_loop_count(&player->playback, count);
    return MIDP_OK;
}

const char *midp_player_get_content_type(const midp_player *player)
{
    if (!CHECK_REALIZED(player))
        return NULL;
    return player->playback.clip ? player->playback.clip->content_type : CB_TONE_CONTENT_TYPE;
}

static int find_listener(const midp_player *player, midp_player_listener listener, const void *self)
{
    for (int i = 0; i < player->listener_count; i++)
        if (player->listeners[i].call == listener && player->listeners[i].self == self)
            return i;
    return -1;
}

midp_status midp_player_add_player_listener(midp_player *player, midp_player_listener listener,
                                            void *self)
{
    if (!CHECK_OPEN(player))
        return midp_last_error();
    if (!listener || find_listener(player, listener, self) >= 0)
        return MIDP_OK;
    cb_player_listener *listeners =
        cb_reserve(player, player->listeners, &player->listener_capacity,
                   player->listener_count + 1, sizeof *listeners);
    if (!listeners)
        return MIDP_OUT_OF_MEMORY_ERROR;
    player->listeners = listeners;
    listeners[player->listener_count++] = (cb_player_listener){listener, self};
    return MIDP_OK;
}

midp_status midp_player_remove_player_listener(midp_player *player, midp_player_listener listener,
                                               void *self)
{
    if (!CHECK_OPEN(player))
        return midp_last_error();
    const int index = find_listener(player, listener, self);
    if (index < 0)
        return MIDP_OK;
    memmove(player->listeners + index, player->listeners + index + 1,
            sizeof *player->listeners * (--player->listener_count - index));
    if (index < player->next_listener)
        player->next_listener--;
    return MIDP_OK;
}

midp_control *midp_player_get_control(midp_player *player, const char *control_type)
{
    static const char package[] = "javax.microedition.media.control.";
    if (!CHECK_REALIZED(player))
        return NULL;
    if (!control_type) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "control_type is NULL");
        return NULL;
    }
    if (strncmp(control_type, package, strlen(package)) == 0)
        control_type += strlen(package);
    for (midp_control **control = player->controls; *control; control++)
        if (strcmp(control_type, ((const cb_object *)*control)->type->name) == 0)
            return *control;
    return NULL;
}

midp_control *const *midp_player_get_controls(midp_player *player, int *count)
{
    const bool is_realized = CHECK_REALIZED(player);
    if (count)
        *count = !is_realized ? 0 : player->controls[CB_TONE_CONTROL] ? 2 : 1;
    return is_realized ? player->controls : NULL;
}

midp_volume_control *midp_player_get_volume_control(midp_player *player)
{
    return CHECK_REALIZED(player) ? midp_as_volume_control(player->controls[CB_VOLUME_CONTROL])
                                  : NULL;
}

midp_tone_control *midp_player_get_tone_control(midp_player *player)
{
    return CHECK_REALIZED(player) ? midp_as_tone_control(player->controls[CB_TONE_CONTROL]) : NULL;
}
