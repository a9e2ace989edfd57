/*
 * The mix, as the host sees it: 16-bit stereo that follows the game clock.
 *
 * The samples depend on the run alone, not on when they are asked for. While nobody listens, none
 * are made.
 */
#ifndef CB_MEDIA_MIXER_H
#define CB_MEDIA_MIXER_H

#include <candybar/phone.h>

/* Has `sink` get the mix from the present game time on, in place of any other. It may be NULL. */
void cb_mixer_listen(cb_sound_sink sink);

/* Delivers everything up to the present game time. */
void cb_mixer_catch_up(void);

/* The game time by which a sound card wants cb_mixer_catch_up again; CB_NEVER during silence. */
int64_t cb_mixer_next_due(void);

#endif
