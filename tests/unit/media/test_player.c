/* Player's states, times and listeners, and Manager. Nobody listens to the mix here. */
#include <stdio.h>
#include <string.h>

#include "core/agenda.h"
#include "core/object.h"
#include "core/resources.h"
#include "listening.h"
#include "sounds.h"

static void note_update(void *self, midp_player *player, const char *event, void *event_data)
{
    (void)self;
    char text[64];
    if (event == MIDP_PLAYER_LISTENER_VOLUME_CHANGED || event == MIDP_PLAYER_LISTENER_CLOSED) {
        assert_true(event_data == NULL || event_data == midp_player_get_volume_control(player));
        snprintf(text, sizeof text, "%s", event);
    } else {
        snprintf(text, sizeof text, "%s(%d)", event, (int)*(int64_t *)event_data);
    }
    note_event(text);
}

static midp_player *watched_player(void)
{
    midp_player *player = player_of(level_wav(1000, 100));
    assert_int_equal(midp_player_add_player_listener(player, note_update, NULL), MIDP_OK);
    return player;
}

static void steps_through_the_states(void **state)
{
    (void)state;
    midp_player *player = watched_player();
    const struct {
        midp_status (*call)(midp_player *);
        int then;
    } steps[] = {
        {midp_player_stop, 100},       {midp_player_deallocate, 100}, {midp_player_realize, 200},
        {midp_player_prefetch, 300},   {midp_player_realize, 300},    {midp_player_start, 400},
        {midp_player_start, 400},      {midp_player_prefetch, 400},   {midp_player_stop, 300},
        {midp_player_stop, 300},       {midp_player_deallocate, 200}, {midp_player_start, 400},
        {midp_player_deallocate, 200},
    };
    for (int i = 0; i < CB_COUNT(steps); i++) {
        assert_int_equal(steps[i].call(player), MIDP_OK);
        assert_int_equal(midp_player_get_state(player), steps[i].then);
    }
    midp_player_close(player);
    midp_player_close(player);
    assert_int_equal(midp_player_get_state(player), MIDP_PLAYER_CLOSED);
    for (int i = 0; i < CB_COUNT(steps); i++)
        assert_int_equal(steps[i].call(player), MIDP_ILLEGAL_STATE_EXCEPTION);

    assert_heard("");
    run_until(0);
    assert_heard("0 started(0), 0 stopped(0), 0 started(0), 0 stopped(0), 0 closed");
}

static void refuses_what_midp_refuses(void **state)
{
    (void)state;
    midp_player *player = player_of(level_wav(1000, 100));
    assert_refused(midp_player_set_media_time(player, 0), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_player_get_content_type(player), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_player_get_control(player, "VolumeControl"), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_player_set_loop_count(player, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_player_set_loop_count(player, -2), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    midp_player_start(player);
    assert_refused(midp_player_set_loop_count(player, 2), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_player_get_control(player, NULL), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    midp_player_close(player);
    assert_int_equal(midp_player_get_duration(player), MIDP_PLAYER_TIME_UNKNOWN);
    assert_refused(midp_player_get_media_time(player), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_player_start(NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_volume_control_set_level(NULL, 1), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_manager_create_player(NULL, NULL), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void media_time_follows_the_game_clock(void **state)
{
    (void)state;
    midp_player *player = watched_player();
    assert_int_equal(midp_player_get_duration(player), 100000);
    midp_player_start(player);
    run_until(30);
    midp_player_stop(player);
    run_until(500);
    assert_int_equal(midp_player_get_media_time(player), 30000);
    midp_player_start(player);
    run_until(569);
    assert_int_equal(midp_player_get_media_time(player), 99000);
    run_until(600);
    assert_int_equal(midp_player_get_state(player), MIDP_PLAYER_PREFETCHED);
    assert_int_equal(midp_player_get_media_time(player), 100000);
    assert_heard("0 started(0), 30 stopped(30000), 500 started(30000), 570 endOfMedia(100000)");

    midp_player_start(player);
    assert_int_equal(midp_player_set_media_time(player, INT64_MIN), 0);
    assert_int_equal(midp_player_set_media_time(player, INT64_MAX), 100000);
    assert_int_equal(midp_player_set_media_time(player, 80999), 80000);
    run_until(1000);
    assert_heard("600 started(0), 620 endOfMedia(100000)");
}

static void each_pass_is_announced_and_the_count_is_kept(void **state)
{
    (void)state;
    midp_player *player = watched_player();
    midp_player_set_loop_count(player, 2);
    midp_player_start(player);
    run_until(150);
    midp_player_stop(player);
    midp_player_start(player);
    run_until(300);
    assert_heard("0 started(0), 100 endOfMedia(100000), 100 started(0), 150 stopped(50000), "
                 "150 started(50000), 200 endOfMedia(100000)");
    midp_player_start(player);
    run_until(1000);
    assert_heard("300 started(0), 400 endOfMedia(100000), 400 started(0), 500 endOfMedia(100000)");
}

static void only_a_sound_that_ends_keeps_a_run_going(void **state)
{
    (void)state;
    play(level_wav(1000, 100), -1);
    play(level_wav(1000, 100), INT32_MAX);
    assert_true(cb_agenda_is_idle());
    play(level_wav(1000, 100), 3);
    run_until(299);
    assert_false(cb_agenda_is_idle());
    run_until(300);
    assert_true(cb_agenda_is_idle());
}

static void clean_up_at_end(void *self, midp_player *player, const char *event, void *event_data)
{
    (void)event_data;
    if (strcmp(event, "endOfMedia") != 0)
        return;
    midp_player_remove_player_listener(player, clean_up_at_end, self);
    midp_player_close(player);
    midp_release(player);
}

static void a_listener_may_remove_itself_and_release_its_player(void **state)
{
    (void)state;
    midp_player *player = play(level_wav(1000, 100), 1);
    midp_player_add_player_listener(player, clean_up_at_end, NULL);
    midp_player_add_player_listener(player, note_update, NULL);
    midp_player_add_player_listener(player, note_update, NULL);
    run_until(200);
    assert_heard("100 endOfMedia(100000), 100 closed");
    assert_int_equal(cb_heap_used(), 0);
}

static void a_released_player_plays_to_its_end(void **state)
{
    (void)state;
    midp_player *player = watched_player();
    midp_player_start(player);
    midp_release(player);
    midp_manager_play_tone(60, 50, 100);
    run_until(200);
    assert_heard("0 started(0), 100 endOfMedia(100000)");
    assert_int_equal(cb_heap_used(), 0);
}

static void the_oldest_effect_makes_room_and_the_music_goes_on(void **state)
{
    (void)state;
    midp_player *music = play(level_wav(1000, 100), -1);
    midp_player *effect = watched_player();
    midp_player_start(effect);
    for (int i = 0; i < 30; i++)
        midp_manager_play_tone(60, 500, 100);
    run_until(10);
    for (int i = 0; i < 100; i++)
        midp_manager_play_tone(60, 500, 100);
    run_until(1000);
    assert_heard("0 started(0), 10 stopped(10000)");
    assert_int_equal(midp_player_get_state(music), MIDP_PLAYER_STARTED);
}

static void controls_are_found_by_name_and_cast(void **state)
{
    (void)state;
    midp_player *player = watched_player();
    midp_player_realize(player);
    midp_control *control = midp_player_get_control(player, "VolumeControl");
    midp_volume_control *volume = midp_as_volume_control(control);
    assert_non_null(volume);
    assert_ptr_equal(midp_as_control(volume), control);
    assert_ptr_equal(
        midp_player_get_control(player, "javax.microedition.media.control.VolumeControl"), control);
    assert_null(midp_as_tone_control(control));
    assert_null(midp_player_get_control(player, "ToneControl"));
    int count = 0;
    assert_ptr_equal(midp_player_get_controls(player, &count)[0], control);
    assert_int_equal(count, 1);
    assert_int_equal(midp_last_error(), MIDP_OK);
    assert_refused(midp_release(control), MIDP_ILLEGAL_STATE_EXCEPTION);

    assert_int_equal(midp_volume_control_set_level(volume, INT32_MAX), 100);
    assert_int_equal(midp_volume_control_set_level(volume, -5), 0);
    assert_int_equal(midp_volume_control_set_level(volume, 40), 40);
    midp_volume_control_set_mute(volume, true);
    assert_true(midp_volume_control_is_muted(volume));
    assert_int_equal(midp_volume_control_get_level(volume), 40);
    run_until(0);
    assert_heard("0 volumeChanged, 0 volumeChanged, 0 volumeChanged");
}

static void locators_name_the_tone_device_and_resources(void **state)
{
    (void)state;
    const sound_file file = level_wav(1000, 100);
    test_write_file("hit.mid", file.bytes, (size_t)file.size);
    cb_resources_use(NULL, test_folder());
    midp_player *player = midp_manager_create_player_from_locator("resource:///hit.mid");
    midp_player_realize(player);
    assert_string_equal(midp_player_get_content_type(player), "audio/x-wav");
    assert_refused(midp_manager_create_player_from_locator("resource:/no.wav"), MIDP_IO_EXCEPTION);
    assert_refused(midp_manager_create_player_from_locator("capture://audio"),
                   MIDP_MEDIA_EXCEPTION);

    player = midp_manager_create_player_from_locator(MIDP_MANAGER_TONE_DEVICE_LOCATOR);
    midp_player_add_player_listener(player, note_update, NULL);
    midp_player_start(player);
    run_until(0);
    assert_heard("0 started(0), 0 endOfMedia(0)");
}

static void lists_what_it_supports(void **state)
{
    (void)state;
    int count = 0;
    const char *const *types = midp_manager_get_supported_content_types(NULL, &count);
    assert_true(count >= 3);
    assert_null(types[count]);
    for (int i = 0; i < count; i++)
        assert_non_null(midp_manager_get_supported_protocols(types[i], NULL)[0]);
    assert_string_equal(midp_manager_get_supported_content_types("device", &count)[0],
                        "audio/x-tone-seq");
    assert_int_equal(count, 1);
    assert_null(midp_manager_get_supported_content_types("http", NULL)[0]);
    assert_null(midp_manager_get_supported_protocols("video/mpeg", NULL)[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(steps_through_the_states),
        RUNTIME_TEST(refuses_what_midp_refuses),
        RUNTIME_TEST(media_time_follows_the_game_clock),
        RUNTIME_TEST(each_pass_is_announced_and_the_count_is_kept),
        RUNTIME_TEST(only_a_sound_that_ends_keeps_a_run_going),
        RUNTIME_TEST(a_listener_may_remove_itself_and_release_its_player),
        RUNTIME_TEST(a_released_player_plays_to_its_end),
        RUNTIME_TEST(the_oldest_effect_makes_room_and_the_music_goes_on),
        RUNTIME_TEST(controls_are_found_by_name_and_cast),
        RUNTIME_TEST(locators_name_the_tone_device_and_resources),
        RUNTIME_TEST(lists_what_it_supports),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
