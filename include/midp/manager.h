/* Manager: makes Players, and plays single tones. */
#ifndef MIDP_MANAGER_H
#define MIDP_MANAGER_H

#include <midp/player.h>
#include <midp/streams.h>

MIDP_BEGIN_DECLS

#define MIDP_MANAGER_TONE_DEVICE_LOCATOR "device://tone"

/*
 * An unrealized Player, the midlet's own, for the rest of `stream`, which is read at once and not
 * kept. The content decides the format, so `type` may be wrong or NULL. A corrupt or unknown sound
 * is a MediaException, a closed stream an IOException, and a NULL one an IllegalArgumentException.
 * Under Java's rules, a sound in a known format that cannot be played is a second of silence.
 */
MIDP_API midp_player *midp_manager_create_player(midp_input_stream *stream, const char *type);

/*
 * The same for MIDP_MANAGER_TONE_DEVICE_LOCATOR, whose Player has a ToneControl, or for a resource
 * such as "resource:/hit.wav". A missing resource is an IOException, any other locator a
 * MediaException, and NULL an IllegalArgumentException.
 */
MIDP_API midp_player *midp_manager_create_player_from_locator(const char *locator);

/*
 * Plays `note` (0 to 127, where 69 is 440 Hz) for `duration` ms, and returns at once. `volume` is
 * clamped to 0..100. Another note, or a duration below 1, is an IllegalArgumentException.
 */
MIDP_API midp_status midp_manager_play_tone(int note, int duration, int volume);

/*
 * The content types that `protocol` can deliver, and the protocols that can deliver
 * `content_type`; NULL asks for all. The lists are static and end with NULL. `count` is optional.
 */
MIDP_API const char *const *midp_manager_get_supported_content_types(const char *protocol,
                                                                     int *count);
MIDP_API const char *const *midp_manager_get_supported_protocols(const char *content_type,
                                                                 int *count);

MIDP_END_DECLS

/* Any kind of input stream will do, with no cast. */
#ifndef __cplusplus
#define midp_manager_create_player(stream, type)                                                   \
    midp_manager_create_player(midp_as_input_stream(stream), type)
#endif

#endif
