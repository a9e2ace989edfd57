#include "frontends/sdl/bridge.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "formats/changes.h"
#include "formats/surface_copy.h"
#include "frontends/real_time.h"
#include "frontends/sdl/doorbell.h"
#include "frontends/sdl/pace.h"

/* The end of the queue is kept for releases, so that a full queue leaves no key stuck. */
enum { ROOM_FOR_RELEASES = CB_KEY_COUNT + 2, LONGEST_SLEEP_MS = 3600 * 1000 };

typedef struct {
    cb_input input;
    double real_time;
} arrival;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* Under the lock. */
static struct {
    cb_pace pace;
    arrival queue[CB_MOST_WAITING_INPUTS];
    int first, count;
    cb_news news; /* without its surfaces */
    bool has_alerted;
} shared;

/*
 * Three pictures go round: the game fills one, one is in transit and the window shows one. If the
 * window is slow, the one in transit is replaced unseen.
 */
typedef struct {
    cb_surface filling, in_transit, showing;
    cb_surface last_sent; /* the game's view of one of the last two, which nobody writes */
    cb_rect changed;      /* under the lock, as are `in_transit` and `is_shown` */
    bool is_shown;
} relay;

enum { PICTURE = CB_AID_COUNT };
static relay relays[CB_AID_COUNT + 1];

static void (*alert_window)(void);
static atomic_bool wants_quit;

static void unlock_and_alert(void)
{
    const bool is_first_news = !shared.has_alerted;
    shared.has_alerted = true;
    pthread_mutex_unlock(&lock);
    if (is_first_news)
        alert_window();
}

static void set_time(int64_t now)
{
    pthread_mutex_lock(&lock);
    shared.pace = (cb_pace){cb_real_time(), (double)now, shared.pace.speed};
    pthread_mutex_unlock(&lock);
}

static arrival *queued(int index)
{
    return &shared.queue[(shared.first + index) % CB_MOST_WAITING_INPUTS];
}

/* A game that is catching up first does the steps that were due before the input came. */
static bool take_input(double real_now, int64_t now, int64_t due, cb_input *input)
{
    if (shared.count == 0) {
        if (now >= due || !atomic_exchange(&wants_quit, false))
            return false;
        const int64_t stamp = cb_pace_stamp(&shared.pace, real_now, now);
        *input = (cb_input){.kind = CB_INPUT_QUIT, .time = cb_min(stamp, due)};
        return true;
    }
    const int64_t stamp = cb_pace_stamp(&shared.pace, queued(0)->real_time, now);
    if (stamp > due)
        return false;
    *input = queued(0)->input;
    input->time = stamp;
    shared.first = (shared.first + 1) % CB_MOST_WAITING_INPUTS;
    shared.count--;
    return true;
}

static bool wait_until(int64_t now, int64_t due, cb_input *input)
{
    for (;;) {
        pthread_mutex_lock(&lock);
        const double real_now = cb_real_time();
        cb_pace_forgive_lag(&shared.pace, real_now, due);
        const bool has_input = take_input(real_now, now, due, input);
        const double time_left = cb_pace_real_time(&shared.pace, due) - real_now;
        pthread_mutex_unlock(&lock);
        if (has_input || time_left <= 0)
            return !has_input;
        cb_doorbell_sleep(fmin(time_left, LONGEST_SLEEP_MS));
    }
}

static void swap(cb_surface *a, cb_surface *b)
{
    const cb_surface old_a = *a;
    *a = *b;
    *b = old_a;
}

static void pass_on(relay *way, const cb_surface *surface)
{
    const cb_rect changed = surface ? cb_changed_part(&way->last_sent, surface) : (cb_rect){0};
    if (surface && (cb_rect_is_empty(changed) || !cb_surface_copy(&way->filling, surface)))
        return;
    way->last_sent = surface ? way->filling : (cb_surface){0};

    pthread_mutex_lock(&lock);
    if (surface)
        swap(&way->filling, &way->in_transit);
    way->changed = cb_rect_around(way->changed, changed);
    way->is_shown = surface != NULL;
    unlock_and_alert();
}

/* Call with the lock held. */
static cb_surface take_over(relay *way, cb_rect *changed)
{
    if (!cb_rect_is_empty(way->changed))
        swap(&way->showing, &way->in_transit);
    *changed = way->changed;
    way->changed = (cb_rect){0};
    return way->is_shown ? way->showing : (cb_surface){0};
}

static void show_picture(const cb_surface *picture, int64_t now)
{
    (void)now;
    pass_on(&relays[PICTURE], picture);
}

static void show_aid(cb_aid aid, const cb_surface *surface)
{
    pass_on(&relays[aid], surface);
}

static void show_status(const cb_phone_status *status)
{
    pthread_mutex_lock(&lock);
    shared.news.status = *status;
    unlock_and_alert();
}

static void show_message(const char *text)
{
    pthread_mutex_lock(&lock);
    snprintf(shared.news.message, sizeof shared.news.message, "%s", text);
    unlock_and_alert();
}

static void ask_for_speed(double speed)
{
    pthread_mutex_lock(&lock);
    shared.news.speed = speed;
    unlock_and_alert();
}

cb_frontend cb_bridge_frontend(void)
{
    return (cb_frontend){
        .set_time = set_time,
        .set_speed = ask_for_speed,
        .wait = wait_until,
        .has_user = true,
        .show_picture = show_picture,
        .show_aid = show_aid,
        .show_status = show_status,
        .show_message = show_message,
    };
}

void cb_bridge_finish(void)
{
    pthread_mutex_lock(&lock);
    shared.news.is_over = true;
    unlock_and_alert();
}

void cb_bridge_take_news(cb_news *news)
{
    pthread_mutex_lock(&lock);
    *news = shared.news;
    news->picture = take_over(&relays[PICTURE], &news->changed);
    for (int aid = 0; aid < CB_AID_COUNT; aid++)
        news->aids[aid] = take_over(&relays[aid], &news->aid_changes[aid]);
    shared.news.message[0] = '\0';
    shared.has_alerted = false;
    pthread_mutex_unlock(&lock);
}

static bool is_drag(const cb_input *input)
{
    return input->kind == CB_INPUT_POINTER_DRAG ||
           (input->kind == CB_INPUT_TOOL && input->tool == CB_TOOL_DRAG);
}

void cb_bridge_send(cb_input input)
{
    const bool is_release = input.kind == CB_INPUT_RELEASE || input.kind == CB_INPUT_POINTER_UP ||
                            (input.kind == CB_INPUT_TOOL && input.tool == CB_TOOL_LET_GO);
    pthread_mutex_lock(&lock);
    /* A fast mouse would outrun the clock, which takes one input a millisecond. */
    if (is_drag(&input) && shared.count > 0 && is_drag(&queued(shared.count - 1)->input))
        shared.count--;
    if (shared.count < CB_MOST_WAITING_INPUTS - (is_release ? 0 : ROOM_FOR_RELEASES))
        *queued(shared.count++) = (arrival){input, cb_real_time()};
    else
        free(input.text);
    pthread_mutex_unlock(&lock);
    cb_doorbell_ring();
}

void cb_bridge_send_if_idle(cb_input input)
{
    pthread_mutex_lock(&lock);
    const bool is_idle = shared.count == 0;
    pthread_mutex_unlock(&lock);
    if (is_idle)
        cb_bridge_send(input);
}

void cb_bridge_set_speed(double speed)
{
    pthread_mutex_lock(&lock);
    cb_pace_set_speed(&shared.pace, cb_real_time(), speed);
    pthread_mutex_unlock(&lock);
    cb_doorbell_ring();
}

void cb_bridge_quit(void)
{
    atomic_store(&wants_quit, true);
    cb_doorbell_ring();
}

bool cb_bridge_open(double speed, void (*alert)(void))
{
    shared.pace = (cb_pace){cb_real_time(), 0, speed};
    alert_window = alert;
    atomic_store(&wants_quit, false);
    return cb_doorbell_open();
}

void cb_bridge_close(void)
{
    for (int i = 0; i < shared.count; i++)
        free(queued(i)->input.text);
    for (relay *way = relays; way <= &relays[PICTURE]; way++) {
        free(way->filling.pixels);
        free(way->in_transit.pixels);
        free(way->showing.pixels);
        *way = (relay){0};
    }
    memset(&shared, 0, sizeof shared);
    cb_doorbell_close();
}
