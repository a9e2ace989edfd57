/* What Manager and the controls know of a Player. */
#ifndef CB_MEDIA_PLAYER_H
#define CB_MEDIA_PLAYER_H

#include <midp/player.h>

#include "api/media/playback.h"

typedef struct {
    midp_player_listener call;
    void *self;
} cb_player_listener;

enum { CB_VOLUME_CONTROL, CB_TONE_CONTROL, CB_CONTROL_KINDS };

struct midp_player {
    cb_playback playback;
    int state; /* never STARTED: that is PREFETCHED with the playback playing */
    midp_control *controls[CB_CONTROL_KINDS + 1]; /* held; ends with NULL */
    cb_player_listener *listeners;
    int listener_count, listener_capacity;
    int next_listener; /* during a delivery, which a listener may add to or remove from */
};

/*
 * A Player that takes over the caller's hold on `clip`, even if it fails. Without a clip it is
 * the tone device, which waits for a sequence.
 */
midp_player *cb_player_new(cb_clip *clip);

/* Queues one of the MIDP_PLAYER_LISTENER events, if there is a listener. */
void cb_player_notify(midp_player *player, const char *event, int64_t media_time);

/* Controls that the caller holds, and that must not outlive `player`. */
midp_control *cb_volume_control_new(midp_player *player);
midp_control *cb_tone_control_new(midp_player *player);

#endif
