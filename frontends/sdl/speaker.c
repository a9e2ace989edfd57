#include "frontends/sdl/speaker.h"

#include <SDL.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

#include "base/log.h"
#include "frontends/real_time.h"
#include "frontends/sdl/library_errors.h"
#include "frontends/sdl/sound_queue.h"

enum { CARD_FRAMES = 512, CLOSE_AFTER_MS = 10000, REOPEN_AFTER_MS = 1000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* Under the lock. */
static struct {
    cb_sound_queue queue;
    double gain, speed;
    bool is_wanted;
    double last_sound_time;
} shared;

static void (*alert_window)(void);
static SDL_AudioDeviceID card;
static bool has_no_card;
static double earliest_opening; /* a real time */

void cb_speaker_start(void (*alert)(void))
{
    memset(&shared, 0, sizeof shared);
    alert_window = alert;
    has_no_card = false;
    earliest_opening = 0;
}

void cb_speaker_play(const int16_t *frames, int count)
{
    pthread_mutex_lock(&lock);
    const bool was_wanted = shared.is_wanted;
    cb_sound_queue_write(&shared.queue, frames, count, shared.speed);
    shared.is_wanted = true;
    shared.last_sound_time = cb_real_time();
    pthread_mutex_unlock(&lock);
    if (!was_wanted)
        alert_window();
}

void cb_speaker_adjust(int volume, double speed)
{
    pthread_mutex_lock(&lock);
    /* Squared, so that equal steps sound roughly equal. */
    shared.gain = volume * volume / 1e4;
    shared.speed = speed;
    pthread_mutex_unlock(&lock);
}

static void fill_card(void *context, Uint8 *bytes, int size)
{
    (void)context;
    pthread_mutex_lock(&lock);
    cb_sound_queue_read(&shared.queue, (int16_t *)bytes, size / (2 * (int)sizeof(int16_t)),
                        shared.gain);
    pthread_mutex_unlock(&lock);
}

static void open_card(void)
{
    const SDL_AudioSpec format = {
        .freq = CB_MIX_RATE,
        .format = AUDIO_S16SYS,
        .channels = 2,
        .samples = CARD_FRAMES,
        .callback = fill_card,
    };
    cb_hush_alsa();
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        card = SDL_OpenAudioDevice(NULL, false, &format, NULL, 0);
    has_no_card = !card;
    if (card)
        SDL_PauseAudioDevice(card, false);
    else
        cb_log("note: there is no sound device, so the game is silent (%s)", SDL_GetError());
}

void cb_speaker_stop(void)
{
    if (card)
        SDL_CloseAudioDevice(card);
    card = 0;
}

double cb_speaker_tend(double now)
{
    if (has_no_card)
        return INFINITY;
    pthread_mutex_lock(&lock);
    const double closing_time = shared.last_sound_time + CLOSE_AFTER_MS;
    const bool is_wanted = shared.is_wanted = shared.is_wanted && now < closing_time;
    pthread_mutex_unlock(&lock);
    /* SDL stops a card that is unplugged. Another may take its place, or fail in the same way. */
    if (card && SDL_GetAudioDeviceStatus(card) == SDL_AUDIO_STOPPED) {
        cb_speaker_stop();
        earliest_opening = now + REOPEN_AFTER_MS;
    }
    if (!is_wanted)
        cb_speaker_stop();
    else if (now < earliest_opening)
        return earliest_opening;
    else if (!card)
        open_card();
    return card ? closing_time : INFINITY;
}
