#include "frontends/sdl/sound_queue.h"

#include <math.h>

#include "base/geometry.h"

#define SLOWEST 0.25
#define FASTEST 4.0
#define FADE_PER_FRAME 0.99 /* a time constant of about 2 ms */

enum { WATCH_FRAMES = CB_MIX_RATE / 2 };

static void drop_oldest(cb_sound_queue *queue, int count)
{
    queue->first = (queue->first + count) % CB_SOUND_CAPACITY;
    queue->count -= count;
}

static void skip_all_but(cb_sound_queue *queue, int count)
{
    drop_oldest(queue, queue->count - count);
    queue->has_seam = true;
}

void cb_sound_queue_write(cb_sound_queue *queue, const int16_t *frames, int count, double speed)
{
    if (speed < SLOWEST || speed > FASTEST)
        return;
    for (int i = 0; i < count; i++, frames += 2) {
        while (queue->phase <= 0) {
            if (queue->count == CB_SOUND_CAPACITY)
                skip_all_but(queue, CB_SOUND_CAPACITY / 2);
            int16_t *out = queue->frames[(queue->first + queue->count++) % CB_SOUND_CAPACITY];
            for (int side = 0; side < 2; side++) {
                const int slope = frames[side] - queue->last_written[side];
                out[side] = (int16_t)(frames[side] + slope * queue->phase);
            }
            queue->phase += speed;
        }
        queue->phase -= 1;
        queue->last_written[0] = frames[0];
        queue->last_written[1] = frames[1];
    }
}

static void watch_backlog(cb_sound_queue *queue)
{
    if (queue->frames_watched++ == 0 || queue->count < queue->least_count)
        queue->least_count = queue->count;
    if (queue->frames_watched < WATCH_FRAMES)
        return;
    if (queue->least_count > 2 * CB_SOUND_CUSHION)
        skip_all_but(queue, queue->count - (queue->least_count - CB_SOUND_CUSHION));
    queue->frames_watched = 0;
}

/* The next frame, or NULL for silence. */
static const int16_t *take_frame(cb_sound_queue *queue)
{
    watch_backlog(queue);
    /* By time, not by amount, so that the shortest beep is played too. */
    queue->frames_waited = queue->count ? queue->frames_waited + !queue->is_flowing : 0;
    const bool is_flowing = queue->frames_waited > CB_SOUND_CUSHION;
    queue->has_seam |= is_flowing != queue->is_flowing;
    queue->is_flowing = is_flowing;
    if (!is_flowing)
        return NULL;
    const int16_t *frame = queue->frames[queue->first];
    drop_oldest(queue, 1);
    return frame;
}

/* Ends at exactly 0, since the tiniest numbers are slow to work with. */
static double faded(double value, double floor)
{
    return fabs(value) < floor ? 0 : value * FADE_PER_FRAME;
}

void cb_sound_queue_read(cb_sound_queue *queue, int16_t *frames, int count, double gain)
{
    for (int i = 0; i < count; i++) {
        const int16_t *frame = take_frame(queue);
        queue->gain = gain + faded(queue->gain - gain, 1e-5);
        for (int side = 0; side < 2; side++) {
            /* At a seam the wave goes on from where it was, and the difference dies away. */
            const double sample = frame ? frame[side] : 0;
            queue->offset[side] =
                queue->has_seam ? queue->last_read[side] - sample : faded(queue->offset[side], 0.1);
            queue->last_read[side] = sample + queue->offset[side];
            *frames++ = (int16_t)cb_clamp((int64_t)(queue->last_read[side] * queue->gain),
                                          INT16_MIN, INT16_MAX);
        }
        queue->has_seam = false;
    }
}
