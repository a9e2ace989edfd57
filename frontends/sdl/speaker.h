/* The sound card. It is open only while there is sound, so a silent game costs nothing. */
#ifndef CB_SDL_SPEAKER_H
#define CB_SDL_SPEAKER_H

#include <stdint.h>

/* The host's loop calls `alert` when the card needs opening. */
void cb_speaker_start(void (*alert)(void));
void cb_speaker_stop(void);

/* The front end's play_sound. The other functions are for the window's thread. */
void cb_speaker_play(const int16_t *frames, int count);

/* `volume` is 0 to 100. */
void cb_speaker_adjust(int volume, double speed);

/* Opens or closes the card, and returns the real time at which to call again. */
double cb_speaker_tend(double now);

#endif
