/* Where the timeline's labels go. */
#include <midp/midp.h>

#include "desktop/inspector/labels.h"
#include "support.h"

static const cb_label_span lane = {0, 30};

static cb_bar bar_at(double left, double length, double label_width)
{
    return (cb_bar){.span = {left, left + length}, .label_width = label_width};
}

static bool are_apart(cb_label_span a, cb_label_span b)
{
    return a.right <= b.left || b.right <= a.left;
}

static void test_a_long_bar_keeps_its_label_as_it_leaves_the_lane(void **state)
{
    (void)state;
    cb_bar bar = bar_at(-20, 25, 3);
    cb_labels_place(&bar, 1, lane);
    assert_int_equal(bar.place, CB_LABEL_INSIDE);
    assert_true(bar.label.left >= 0 && bar.label.right <= 5);
}

static void test_two_events_of_one_instant_read_in_order(void **state)
{
    (void)state;
    cb_bar bars[] = {bar_at(10, 0.2, 4), bar_at(10, 0.2, 4)};
    cb_labels_place(bars, 2, lane);
    assert_int_equal(bars[0].place, CB_LABEL_BESIDE);
    assert_int_equal(bars[1].place, CB_LABEL_BESIDE);
    assert_true(bars[0].label.right < 10 && bars[1].label.left > 10.2);
}

static void test_a_bar_that_has_left_the_lane_has_no_label(void **state)
{
    (void)state;
    cb_bar bar = bar_at(-0.3, 0.2, 4);
    cb_labels_place(&bar, 1, lane);
    assert_int_equal(bar.place, CB_LABEL_NOWHERE);
}

static void test_no_label_is_cut_or_covers_anything(void **state)
{
    enum { BARS = 8, LANES = 2000 };
    (void)state;
    midp_random *random = midp_random_new();
    int shown = 0;
    for (int round = 0; round < LANES; round++) {
        cb_bar bars[BARS];
        for (int i = 0; i < BARS; i++) {
            const double left = (midp_random_next_int(random) & 511) / 12.8 - 10;
            const double length = (midp_random_next_int(random) & 3) ? 0.2 : 6;
            bars[i] = bar_at(left, length, 1 + (midp_random_next_int(random) & 3));
        }
        cb_labels_place(bars, BARS, lane);
        for (int i = 0; i < BARS; i++) {
            if (bars[i].place == CB_LABEL_NOWHERE)
                continue;
            const cb_label_span label = bars[i].label;
            shown++;
            assert_true(label.left >= lane.left && label.right <= lane.right);
            assert_int_equal(are_apart(label, bars[i].span), bars[i].place == CB_LABEL_BESIDE);
            for (int other = 0; other < BARS; other++)
                assert_true(other == i || (are_apart(label, bars[other].span) &&
                                           (bars[other].place == CB_LABEL_NOWHERE ||
                                            are_apart(label, bars[other].label))));
        }
    }
    assert_true(shown > 2 * LANES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(test_a_long_bar_keeps_its_label_as_it_leaves_the_lane),
        RUNTIME_TEST(test_two_events_of_one_instant_read_in_order),
        RUNTIME_TEST(test_a_bar_that_has_left_the_lane_has_no_label),
        RUNTIME_TEST(test_no_label_is_cut_or_covers_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
