/*
 * Carries the mix from the game's clock to the sound card's. The two never quite agree, so the
 * queue runs dry or fills up now and then. It then waits or skips, and smooths over the seam.
 */
#ifndef CB_SDL_SOUND_QUEUE_H
#define CB_SDL_SOUND_QUEUE_H

#include <stdbool.h>
#include <stdint.h>

#include "api/media/mixer.h"

/* In frames: how long sound is held back against a late host's loop, and the most that is kept. */
enum { CB_SOUND_CUSHION = CB_MIX_RATE * 30 / 1000, CB_SOUND_CAPACITY = CB_MIX_RATE * 150 / 1000 };

/* Starts zeroed. It has no lock of its own. */
typedef struct {
    int16_t frames[CB_SOUND_CAPACITY][2];
    int first, count;

    int16_t last_written[2];
    double phase; /* when the next frame to store is due, counted from the next to be written */

    bool is_flowing, has_seam;
    int frames_waited;
    int frames_watched, least_count; /* to notice a backlog that never clears */
    double gain, last_read[2], offset[2];
} cb_sound_queue;

/*
 * Sound follows the game's speed as a tape would. Beyond a quarter and four times, it is dropped.
 */
void cb_sound_queue_write(cb_sound_queue *queue, const int16_t *frames, int count, double speed);

/* Always fills `frames`, with silence if need be. The loudness glides to `gain`, 0 to 1. */
void cb_sound_queue_read(cb_sound_queue *queue, int16_t *frames, int count, double gain);

#endif
