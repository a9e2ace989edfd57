/*
 * Player: one sound, played on the game clock.
 *
 *                 realize            prefetch               start
 *     Unrealized --------> Realized ----------> Prefetched ------> Started
 *                                   <----------            <------
 *                                    deallocate             stop, end of media
 *
 * A call takes all the steps that it needs, and does nothing if they are already taken. Once a
 * Player is closed, every call but get_state and close is an IllegalStateException. Times are in
 * microseconds. A Player that is released while it plays goes on to its end.
 */
#ifndef MIDP_PLAYER_H
#define MIDP_PLAYER_H

#include <midp/control.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_player);

enum {
    MIDP_PLAYER_CLOSED = 0,
    MIDP_PLAYER_UNREALIZED = 100,
    MIDP_PLAYER_REALIZED = 200,
    MIDP_PLAYER_PREFETCHED = 300,
    MIDP_PLAYER_STARTED = 400,
    MIDP_PLAYER_TIME_UNKNOWN = -1
};

/*
 * PlayerListener.playerUpdate. It is called after the call that caused it has returned, one event
 * at a time and in order. `event` is one of the constants below, so == works as well as strcmp.
 */
typedef void (*midp_player_listener)(void *self, midp_player *player, const char *event,
                                     void *event_data);

/*
 * With these three, `event_data` points to the media time, an int64_t that is lent for the call.
 * Under Java's rules it is also a Long.
 */
MIDP_API extern const char midp_player_listener_started[];
#define MIDP_PLAYER_LISTENER_STARTED midp_player_listener_started
MIDP_API extern const char midp_player_listener_stopped[];
#define MIDP_PLAYER_LISTENER_STOPPED midp_player_listener_stopped
MIDP_API extern const char midp_player_listener_end_of_media[];
#define MIDP_PLAYER_LISTENER_END_OF_MEDIA midp_player_listener_end_of_media
/* `event_data` is the midp_volume_control. */
MIDP_API extern const char midp_player_listener_volume_changed[];
#define MIDP_PLAYER_LISTENER_VOLUME_CHANGED midp_player_listener_volume_changed
/* `event_data` is NULL. */
MIDP_API extern const char midp_player_listener_closed[];
#define MIDP_PLAYER_LISTENER_CLOSED midp_player_listener_closed
/* Games test for these four, but nothing here gives cause to send them. */
MIDP_API extern const char midp_player_listener_duration_updated[];
#define MIDP_PLAYER_LISTENER_DURATION_UPDATED midp_player_listener_duration_updated
MIDP_API extern const char midp_player_listener_device_available[];
#define MIDP_PLAYER_LISTENER_DEVICE_AVAILABLE midp_player_listener_device_available
MIDP_API extern const char midp_player_listener_device_unavailable[];
#define MIDP_PLAYER_LISTENER_DEVICE_UNAVAILABLE midp_player_listener_device_unavailable
MIDP_API extern const char midp_player_listener_error[];
#define MIDP_PLAYER_LISTENER_ERROR midp_player_listener_error

/* The steps towards playing. They take no game time. */
MIDP_API midp_status midp_player_realize(midp_player *player);
MIDP_API midp_status midp_player_prefetch(midp_player *player);

/* Plays from the media time, or from the beginning if that is at the end. */
MIDP_API midp_status midp_player_start(midp_player *player);

/* Pauses: the media time and the loops that are left are kept. */
MIDP_API midp_status midp_player_stop(midp_player *player);

/* Stops, and goes back to Realized. */
MIDP_API midp_status midp_player_deallocate(midp_player *player);

/* Stops for good and frees the sound. The Player itself stays until midp_release. */
MIDP_API void midp_player_close(midp_player *player);

/* One of the five states; MIDP_PLAYER_CLOSED on failure. */
MIDP_API int midp_player_get_state(const midp_player *player);

/*
 * How often the sound plays in all: 1 at first, and -1 for ever. Each pass ends with END_OF_MEDIA,
 * and each further one begins with STARTED. 0 or less than -1 is an IllegalArgumentException, and
 * a started Player an IllegalStateException.
 */
MIDP_API midp_status midp_player_set_loop_count(midp_player *player, int count);

/* The length of one pass, and the place in it. Both are MIDP_PLAYER_TIME_UNKNOWN on failure. */
MIDP_API int64_t midp_player_get_duration(const midp_player *player);
MIDP_API int64_t midp_player_get_media_time(const midp_player *player);

/* Adds a listener, unless it is NULL or already there with the same `self`; and removes one. */
MIDP_API midp_status midp_player_add_player_listener(midp_player *player,
                                                     midp_player_listener listener, void *self);
MIDP_API midp_status midp_player_remove_player_listener(midp_player *player,
                                                        midp_player_listener listener, void *self);

/* The calls from here on are an IllegalStateException on an unrealized Player too. */

/*
 * Moves to `now`, kept within the sound and rounded down to a millisecond, and returns the time
 * that was set; MIDP_PLAYER_TIME_UNKNOWN on failure.
 */
MIDP_API int64_t midp_player_set_media_time(midp_player *player, int64_t now);

/* The type that the content turned out to have, such as "audio/midi". The text is static. */
MIDP_API const char *midp_player_get_content_type(const midp_player *player);

/*
 * Lends "VolumeControl" or "ToneControl", named with or without its Java package. NULL, with no
 * error, if the Player has no such control. A NULL name is an IllegalArgumentException.
 */
MIDP_API midp_control *midp_player_get_control(midp_player *player, const char *control_type);

/* Lends all the controls, in a list that ends with NULL. `count` is optional. */
MIDP_API midp_control *const *midp_player_get_controls(midp_player *player, int *count);

/* get_control and the cast in one. */
MIDP_API midp_volume_control *midp_player_get_volume_control(midp_player *player);
MIDP_API midp_tone_control *midp_player_get_tone_control(midp_player *player);

/* Player is MIDP's only Controllable. */
typedef midp_player midp_controllable;
#define midp_controllable_get_control midp_player_get_control
#define midp_controllable_get_controls midp_player_get_controls

MIDP_END_DECLS

#endif
