/* Freezing, going back and positions, on a midlet that depends on all that a replay must carry. */
#include <midp/midp.h>
#include <stdlib.h>
#include <string.h>

#include "api/rms/storage.h"
#include "core/clock.h"
#include "core/reset.h"
#include "desktop/inspector/activity.h"
#include "desktop/inspector/drawing.h"
#include "fake_window.h"
#include "formats/paths.h"
#include "support.h"

static char folder[CB_PATH_SIZE], recording[CB_PATH_SIZE];

static int use_new_folder(void **state)
{
    static int number;
    (void)state;
    cb_path_format(folder, "%s/saves-%d", test_folder(), ++number);
    cb_path_format(recording, "%s/run.txt", test_folder());
    return 0;
}

/* Each sitting has a copy of the midlet whose statics are fresh, as a new process would. */
static void play(fake_sitting sitting)
{
    sitting.path = ENTANGLED;
    sitting.data_folder = folder;
    play_sitting(sitting);
}

static int stored_presses(void)
{
    int8_t presses = -1;
    cb_rms_use_folder(folder, "entangled");
    midp_record_store_get_record_into(midp_record_store_open_record_store("presses", false), 1,
                                      &presses, 1, 0);
    cb_reset_runtime();
    return presses;
}

static int count_in_trace(const char *part)
{
    int count = 0;
    for (const char *at = seen.trace; (at = strstr(at, part)); at++)
        count++;
    return count;
}

static void test_back_and_on_again_gives_the_same_frames(void **state)
{
    enum { STEPS = 8 };
    (void)state;
    user_taps(300, CB_KEY_UP);
    user_taps(40, CB_KEY_0 + 5);
    user_uses(100, CB_TOOL_FREEZE);
    for (int i = 0; i < 2 * STEPS; i++)
        user_uses(10, i < STEPS ? CB_TOOL_STEP_BACK : CB_TOOL_STEP_FORWARD);
    play((fake_sitting){0});

    assert_int_equal(count_in_trace("replayed"), STEPS);
    assert_int_equal(count_in_trace("keyPressed"), 4);
    const fake_frame *frozen = &seen.frames[seen.frame_count - 1 - 2 * STEPS];
    for (int i = 1; i <= STEPS; i++) {
        assert_memory_equal(&frozen[i], &frozen[-i], sizeof *frozen);
        assert_memory_equal(&frozen[STEPS + i], &frozen[i - STEPS], sizeof *frozen);
    }
    assert_int_equal(stored_presses(), 2);
}

static void test_the_store_is_as_the_game_last_wrote_it(void **state)
{
    (void)state;
    user_taps(100, CB_KEY_0 + 1);
    user_taps(3000, CB_KEY_0 + 2);
    user_taps(100, CB_KEY_0 + 3);
    user_taps(100, CB_KEY_0 + 4);
    user_uses(3000, CB_TOOL_REWIND);
    user_taps(100, CB_KEY_0 + 5);
    play((fake_sitting){0});
    assert_int_equal(stored_presses(), 2);

    /* Going back alone takes away nothing that was saved. */
    user_taps(100, CB_KEY_0 + 1);
    user_uses(100, CB_TOOL_FREEZE);
    user_uses(10, CB_TOOL_REWIND);
    play((fake_sitting){0});
    assert_int_equal(stored_presses(), 3);
}

static void test_a_position_loads_after_a_restart_and_spares_the_store(void **state)
{
    (void)state;
    user_taps(100, CB_KEY_0 + 1);
    user_uses(500, CB_TOOL_FREEZE);
    user_uses(10, CB_TOOL_SAVE_POSITION);
    play((fake_sitting){0});
    const uint64_t saved = seen.frames[seen.frame_count - 1].hash;
    user_taps(100, CB_KEY_0 + 2);
    user_taps(100, CB_KEY_0 + 3);
    play((fake_sitting){0});

    user_uses(100, CB_TOOL_FREEZE);
    user_uses(10, CB_TOOL_LOAD_POSITION);
    play((fake_sitting){0});
    assert_int_equal(seen.frames[seen.frame_count - 1].hash, saved);

    user_uses(100, CB_TOOL_LOAD_POSITION);
    user_taps(100, CB_KEY_0 + 4);
    user_uses(100, CB_TOOL_STEP_BACK);
    user_uses(100, CB_TOOL_FREEZE);
    user_taps(100, CB_KEY_0 + 5);
    play((fake_sitting){0});
    assert_int_equal(count_in_trace("keyPressed"), 2);
    assert_int_equal(stored_presses(), 3);
}

static void test_a_missing_position_changes_nothing(void **state)
{
    (void)state;
    user_uses(100, CB_TOOL_LOAD_POSITION);
    user_taps(100, CB_KEY_0 + 1);
    play((fake_sitting){0});
    assert_string_equal(seen.message, "No position has been saved");
    assert_int_equal(stored_presses(), 1);
}

static void test_quitting_outranks_a_tool_of_the_same_instant(void **state)
{
    (void)state;
    user_uses(200, CB_TOOL_STEP_BACK);
    user_does(0, (cb_input){.kind = CB_INPUT_QUIT});
    user_uses(0, CB_TOOL_FREEZE);
    user_taps(500, CB_KEY_0 + 1);
    play((fake_sitting){0});
    assert_non_null(strstr(seen.trace, "200 destroyApp true"));
}

/* Inspecting draws on a generator of its own, so that the rest is the same without it. */
static void plan_at_random(uint64_t seed, bool inspects)
{
    uint64_t inspector_seed = seed;
    for (int i = 0; i < 40; i++) {
        const int delay = test_random_between(&seed, 2, 150);
        const int choice = test_random_between(&seed, 0, 11);
        const cb_key key = (cb_key)test_random_between(&seed, CB_KEY_0 + 1, CB_KEY_0 + 3);
        const bool toggles = inspects && test_random(&inspector_seed) % 3 == 0;
        if (toggles)
            user_uses(1, CB_TOOL_INSPECT);
        if (choice < 5)
            user_does(
                delay - toggles,
                (cb_input){.kind = choice < 3 ? CB_INPUT_PRESS : CB_INPUT_RELEASE, .key = key});
        else if (choice == 5)
            user_does(delay - toggles,
                      (cb_input){.kind = key == CB_KEY_0 + 1 ? CB_INPUT_PAUSE : CB_INPUT_RESUME});
        else
            user_uses(delay - toggles, choice < 9    ? CB_TOOL_FREEZE
                                       : choice < 11 ? CB_TOOL_STEP_FORWARD
                                                     : CB_TOOL_STEP_BACK);
    }
}

static void test_the_recording_is_of_the_final_timeline(void **state)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        use_new_folder(state);
        plan_at_random(seed, false);
        play((fake_sitting){.record_path = recording});
        static fake_frame final[MOST_FRAMES];
        int count = 0;
        for (const fake_frame *frame = seen.frames; frame < seen.frames + seen.frame_count;
             frame++) {
            while (count > 0 && final[count - 1].time >= frame->time)
                count--;
            final[count++] = *frame;
        }
        const int presses = stored_presses();

        play((fake_sitting){.input_path = recording});
        assert_string_equal(seen.message, "");
        assert_int_equal(seen.frame_count, count);
        assert_memory_equal(seen.frames, final, (size_t)count * sizeof *final);
        assert_int_equal(count_in_trace("keyPressed"), presses);
        assert_int_equal(stored_presses(), presses);
    }
}

static void test_the_inspector_never_changes_the_trace(void **state)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        use_new_folder(state);
        plan_at_random(seed, false);
        play((fake_sitting){0});
        char *plain = strdup(seen.trace);
        const int presses = stored_presses();

        use_new_folder(state);
        plan_at_random(seed, true);
        play((fake_sitting){.opens_inspector = seed % 2});
        assert_non_null(seen.aids[CB_AID_PANEL].pixels);
        assert_string_equal(seen.trace, plain);
        assert_int_equal(stored_presses(), presses);
        free(plain);
    }
}

static struct {
    int call_count, picture_rate, timer_rate;
    int64_t key_start, key_end;
} found;

static void look_inside(void)
{
    const cb_episode *key = cb_activity_episode(CB_LANE_KEYS, 0);
    found.call_count = cb_drawing_last() ? cb_drawing_last()->call_count : 0;
    found.picture_rate = cb_activity_rate(CB_BEAT_PICTURE);
    found.timer_rate = cb_activity_rate(CB_BEAT_TIMER);
    found.key_start = key ? key->start : 0;
    found.key_end = key ? key->end : 0;
}

static void test_opened_while_frozen_it_has_the_past(void **state)
{
    (void)state;
    for (int rewinds = 0; rewinds <= 1; rewinds++) {
        user_taps(1000, CB_KEY_UP);
        user_uses(2000 + 5000 * rewinds, CB_TOOL_FREEZE);
        user_uses(10, CB_TOOL_INSPECT);
        if (rewinds)
            user_uses(10, CB_TOOL_REWIND);
        user_looks(look_inside);
        play((fake_sitting){0});
        assert_int_equal(found.call_count, 1);
        assert_int_equal(found.picture_rate, 25);
        assert_int_equal(found.timer_rate, 40);
        assert_int_equal(found.key_start, 1000);
        assert_int_equal(found.key_end, 1020);
    }
}

int main(void)
{
#define TEST(test) cmocka_unit_test_setup_teardown(test, use_new_folder, reset_runtime)
    const struct CMUnitTest tests[] = {
        TEST(test_back_and_on_again_gives_the_same_frames),
        TEST(test_the_store_is_as_the_game_last_wrote_it),
        TEST(test_a_position_loads_after_a_restart_and_spares_the_store),
        TEST(test_a_missing_position_changes_nothing),
        TEST(test_quitting_outranks_a_tool_of_the_same_instant),
        TEST(test_the_recording_is_of_the_final_timeline),
        TEST(test_the_inspector_never_changes_the_trace),
        TEST(test_opened_while_frozen_it_has_the_past),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
