/*
 * The mix, as the front end sees it: 16-bit stereo that follows the game clock.
 *
 * The samples depend on the run alone, not on when they are asked for. While nobody listens, none
 * are made. Call these from the thread that has the turn (a pacer, an alarm) or outside a run.
 */
#ifndef CB_MEDIA_MIXER_H
#define CB_MEDIA_MIXER_H

#include <stdint.h>

enum { CB_MIX_RATE = 44100, CB_MOST_MIX_SINKS = 2 };

/*
 * Gets the next `count` frames, left sample first, lent for the call. While nothing sounds,
 * `frames` is NULL: that stands for `count` frames of silence, and may be hours of it.
 */
typedef void (*cb_mix_sink)(const int16_t *frames, int count);

/* Adds a sink, until the runtime is reset. It gets the mix from the present game time on. */
void cb_mixer_listen(cb_mix_sink sink);

/* Delivers everything up to the present game time. Call it last of all, too, before the reset. */
void cb_mixer_catch_up(void);

/* The game time by which a sound card wants cb_mixer_catch_up again; CB_NEVER during silence. */
int64_t cb_mixer_next_due(void);

#endif
