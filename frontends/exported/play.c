#include "frontends/exported/play.h"

#include <inttypes.h>

#include "api/rms/memory_database.h"
#include "base/geometry.h"

void cb_play_add(cb_play *play, cb_input input)
{
    /* A quit comes at the end of an instant, so it may be for one that has run. */
    const int64_t earliest = play->reached + (input.kind != CB_INPUT_QUIT);
    input.time = cb_max(input.time, cb_max(earliest, 0));
    if (!cb_script_add(&play->script, input) && input.kind == CB_INPUT_QUIT)
        cb_phone_give(&input);
}

static int64_t next_input_time(const cb_play *play)
{
    return play->next < play->script.count ? play->script.events[play->next].time : CB_NEVER;
}

static void give_until(cb_play *play, int64_t time)
{
    for (; next_input_time(play) <= time; play->next++) {
        const cb_input *input = &play->script.events[play->next];
        if (play->see_input && input->kind != CB_INPUT_QUIT)
            play->see_input(input);
        cb_phone_give(input);
    }
}

void cb_play_trace(cb_play *play, cb_trace_sink sink)
{
    play->trace = sink;
    cb_phone_send_trace(sink);
}

static void show(const cb_play *play, int64_t time, const cb_surface *picture)
{
    if (play->trace) {
        char event[32];
        snprintf(event, sizeof event, "frame %016" PRIx64, cb_picture_hash(picture));
        play->trace(time, event);
    }
    if (play->see_picture)
        play->see_picture(time, picture);
}

static cb_phone_news hear_news(cb_play *play, int64_t until)
{
    const cb_phone_news news = cb_phone_run_until(until);
    const int64_t now = cb_phone_look().now;
    const cb_surface *picture = news == CB_PHONE_PICTURE ? cb_phone_picture() : NULL;
    if (picture)
        show(play, now, picture);
    else if (news == CB_PHONE_ARRIVED)
        play->reached = now;
    else if (news != CB_PHONE_PICTURE && play->see_input)
        play->see_input(&(cb_input){now, .kind = CB_INPUT_QUIT});
    play->has_ended = news == CB_PHONE_ENDED;
    return news;
}

bool cb_play_until(cb_play *play, int64_t time)
{
    cb_phone_want_pictures_from(play->see_picture || play->trace ? 0 : CB_NEVER);
    while (!play->has_ended && (play->reached < time || next_input_time(play) <= time)) {
        give_until(play, cb_min(play->reached + 1, time));
        const int64_t until = cb_min(time, next_input_time(play) - 1);
        while (hear_news(play, until) != CB_PHONE_ARRIVED && !play->has_ended)
            continue;
    }
    if (cb_rms_take_change() && play->see_change_of_stores)
        play->see_change_of_stores();
    return !play->has_ended;
}

int64_t cb_play_next_time(const cb_play *play, bool has_user)
{
    const cb_phone_state phone = cb_phone_look();
    const int64_t input_time = next_input_time(play);
    if (!has_user && phone.is_idle && input_time == CB_NEVER)
        return CB_NEVER;
    const int64_t next = cb_min(phone.next_time, input_time);
    return next > CB_NEVER / 2 ? CB_NEVER : cb_max(next, play->reached + 1);
}

void cb_play_quit(cb_play *play)
{
    cb_play_add(play, (cb_input){.kind = CB_INPUT_QUIT});
    /* destroyApp may wait, and the phone sets the limit to that. */
    for (int64_t time = play->reached; time != CB_NEVER && cb_play_until(play, cb_max(time, 0));)
        time = cb_play_next_time(play, true);
}
