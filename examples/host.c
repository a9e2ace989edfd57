/*
 * A whole host. It plays the midlet that it is linked with for ten seconds of game time, taps FIRE
 * and then UP, and prints the hash of each picture. It needs libcandybar and nothing else:
 *
 *     cc examples/host.c midlets/roadrun/[a-z]*.c $(pkg-config --cflags --libs candybar) -o roadrun
 *     ./roadrun midlets/roadrun/res
 */
#include <inttypes.h>
#include <stdio.h>

#include <candybar/phone.h>

enum { PLAY_MS = 10000, TAP_MS = 50 };

static int64_t loud_frames;

/* A real host would queue these for a sound card. */
static void hear(const int16_t *frames, int count)
{
    loud_frames += frames ? count : 0;
}

static void tap(int64_t time, cb_key key)
{
    cb_phone_give(&(cb_input){.time = time, .kind = CB_INPUT_PRESS, .key = key});
    cb_phone_give(&(cb_input){.time = time + TAP_MS, .kind = CB_INPUT_RELEASE, .key = key});
}

int main(int argc, char **argv)
{
    const cb_phone_setup setup = {
        .midlet = &midp_midlet,
        .resource_folder = argc > 1 ? argv[1] : NULL,
    };
    cb_problem problem;
    if (!cb_phone_open(&setup, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 2;
    }
    cb_phone_send_sound(hear);

    /* Input can be given ahead, as here, or just before its time, as a window does. */
    tap(500, CB_KEY_FIRE);
    for (int64_t time = 1000; time < PLAY_MS; time += 1000)
        tap(time, CB_KEY_UP);
    cb_phone_give(&(cb_input){.time = PLAY_MS, .kind = CB_INPUT_QUIT});

    for (cb_phone_news news; (news = cb_phone_run_until(CB_NEVER)) != CB_PHONE_ENDED;) {
        const cb_surface *picture = news == CB_PHONE_PICTURE ? cb_phone_picture() : NULL;
        if (picture)
            printf("%" PRId64 " frame %016" PRIx64 "\n", cb_phone_look().now,
                   cb_picture_hash(picture));
    }
    fprintf(stderr, "%" PRId64 " ms of sound\n", loud_frames * 1000 / CB_MIX_RATE);
    return cb_phone_close();
}
