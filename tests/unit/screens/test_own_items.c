/* CustomItem and DateField. */
#include <midp/midp.h>

#include "run_midlet.h"
#include "support.h"

/* A column of two cells. */
typedef struct {
    midp_form *form;
    midp_custom_item *item;
    int row, height;
} grid;

static int grid_width(void *self, int height)
{
    (void)self, (void)height;
    return 40;
}

static int grid_height(void *self, int width)
{
    (void)width;
    return ((grid *)self)->height;
}

static void paint_grid(void *self, midp_graphics *g, int width, int height)
{
    (void)self;
    midp_graphics_set_clip(g, -500, -500, 1000, 1000);
    note("paint %dx%d in %d %d %dx%d", width, height, midp_graphics_get_clip_x(g),
         midp_graphics_get_clip_y(g), midp_graphics_get_clip_width(g),
         midp_graphics_get_clip_height(g));
}

static bool traverse_grid(void *self, int direction, int width, int height, int *visible, int count)
{
    (void)width, (void)height;
    grid *own = self;
    note("traverse %d, %d high", direction, visible[count - 1]);
    own->row += direction == MIDP_ACTION_DOWN;
    return own->row < 2;
}

static void leave_grid(void *self)
{
    (void)self;
    note("out");
}

static void press_grid(void *self, int key_code)
{
    grid *own = self;
    note("key %d", key_code);
    own->height = 30;
    midp_custom_item_invalidate(own->item);
    if (key_code == '0')
        midp_form_delete_all(own->form);
}

static void point_at_grid(void *self, int x, int y)
{
    (void)self;
    note("point %d", x >= 0 && x < 40 && y >= 0 && y < 20);
}

static void show_grid(void *self)
{
    (void)self;
    note("show");
}

static midp_status start_grid(void *self)
{
    static const midp_custom_item_callbacks callbacks = {.get_pref_content_width = grid_width,
                                                         .get_pref_content_height = grid_height,
                                                         .paint = paint_grid,
                                                         .traverse = traverse_grid,
                                                         .traverse_out = leave_grid,
                                                         .key_pressed = press_grid,
                                                         .pointer_pressed = point_at_grid,
                                                         .show_notify = show_grid};
    grid *own = self;
    *own = (grid){midp_form_new(NULL), midp_custom_item_new(NULL, &callbacks, self), 0, 20};
    note("wants %d", midp_item_get_preferred_width(own->item));
    midp_form_append(own->form, own->item);
    midp_form_append(own->form, midp_gauge_new(NULL, true, 1, 0));
    midp_release(own->item);
    return midp_display_set_current(own->form);
}

#define OPENING "0 * wants 40\n0 * traverse 0, 20 high\n0 * show\n0 * paint 40x20 in 0 0 40x20\n"

static void a_custom_item_keeps_the_focus_until_it_gives_it_up(void **state)
{
    (void)state;
    run_midlet((test_run){.callbacks.start_app = start_grid,
                          .script = "100 tap DOWN\n200 tap 8\n300 tap DOWN\n400 tap 8\n"});
    assert_string_equal(trace_lines("* "), OPENING
                        "100 * traverse 6, 20 high\n100 * paint 40x20 in 0 0 40x20\n"
                        "200 * key 56\n200 * paint 40x30 in 0 0 40x30\n"
                        "300 * traverse 6, 30 high\n300 * out\n300 * paint 40x30 in 0 0 40x30\n");
}

static void a_custom_item_gets_the_pointer_and_may_empty_its_form(void **state)
{
    (void)state;
    cb_device device = cb_device_generic(128, 128);
    device.has_pointer = true;
    const test_run run = {
        .callbacks.start_app = start_grid,
        .device = &device,
        .is_strict = true,
        .script = "100 pointer down 20 12\n110 pointer up 20 12\n200 tap 0\n300 tap 0\n"};
    assert_int_equal(run_midlet(run), 0);
    assert_string_equal(trace_lines("* "), OPENING "100 * point 1\n200 * key 48\n");
}

static void hide_grid(void *self)
{
    (void)self;
    note("hide");
}

static void move_grid(void *self, int key_code)
{
    grid *own = self;
    midp_form *other = midp_form_new(NULL);
    if (key_code == '1')
        midp_form_set(own->form, 0, midp_spacer_new(1, 1));
    else if (key_code != '2')
        midp_form_delete(own->form, 0);
    if (key_code == '4')
        midp_form_append(own->form, own->item);
    if (key_code == '5')
        midp_form_append(other, own->item);
    if (key_code == '2' || key_code == '5')
        midp_display_set_current(other);
    note("done");
}

static midp_status start_moving_grid(void *self)
{
    static const midp_custom_item_callbacks callbacks = {.get_pref_content_width = grid_width,
                                                         .get_pref_content_height = grid_height,
                                                         .traverse = traverse_grid,
                                                         .traverse_out = leave_grid,
                                                         .key_pressed = move_grid,
                                                         .show_notify = show_grid,
                                                         .hide_notify = hide_grid};
    grid *own = self;
    if (own->form)
        return MIDP_OK;
    *own = (grid){midp_form_new(NULL), midp_custom_item_new(NULL, &callbacks, self), 0, 20};
    midp_form_append(own->form, own->item);
    return midp_display_set_current(own->form);
}

#define ARRIVES(time) time " * traverse 0, 20 high\n" time " * show\n"
#define DONE ARRIVES("0") "100 * done\n"
#define LEAVES "100 * out\n100 * hide\n"

static void a_custom_item_is_told_when_it_leaves_the_screen(void **state)
{
    (void)state;
    static const struct {
        const char *script, *notes;
    } cases[] = {
        {"100 tap 1\n", DONE LEAVES},                /* replaced */
        {"100 tap 2\n", DONE LEAVES},                /* its Form is hidden */
        {"100 tap 3\n", DONE LEAVES},                /* deleted */
        {"100 tap 4\n", DONE},                       /* deleted and put back */
        {"100 tap 5\n", DONE LEAVES ARRIVES("100")}, /* moved to the next Form */
        {"100 pause\n200 resume\n", ARRIVES("0") LEAVES ARRIVES("200")},
    };
    for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
        const test_run run = {.callbacks = {.start_app = start_moving_grid, .java_rules = i % 2},
                              .is_strict = true,
                              .script = cases[i / 2].script};
        assert_int_equal(run_midlet(run), 0);
        assert_string_equal(trace_lines("* "), cases[i / 2].notes);
    }
}

/* 31 January 2004, 10:20:30. */
#define SOME_TIME INT64_C(1075544430000)

static const char *text_of(const midp_date_field *field)
{
    const midp_date *date = midp_date_field_get_date(field);
    return date ? midp_date_to_string(date) : "none";
}

static void a_date_field_keeps_what_its_mode_shows(void **state)
{
    (void)state;
    midp_date_field *field = midp_date_field_new(NULL, MIDP_DATE_FIELD_DATE_TIME);
    assert_string_equal(text_of(field), "none");
    midp_date_field_set_date(field, midp_date_new_with_time(SOME_TIME));
    assert_string_equal(text_of(field), "Sat Jan 31 10:20:00 UTC 2004");
    midp_date_field_set_input_mode(field, MIDP_DATE_FIELD_TIME);
    assert_string_equal(text_of(field), "Thu Jan 01 10:20:00 UTC 1970");
    midp_date_field_set_date(field, midp_date_new_with_time(SOME_TIME));
    assert_string_equal(text_of(field), "none");

    field = midp_date_field_new_with_zone(NULL, MIDP_DATE_FIELD_DATE,
                                          midp_time_zone_get_time_zone("GMT+2"));
    midp_date_field_set_date(field, midp_date_new_with_time(SOME_TIME));
    assert_string_equal(text_of(field), "Fri Jan 30 22:00:00 UTC 2004");
    assert_refused(midp_date_field_new(NULL, 4), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
}

static void note_date(void *self, midp_item *item)
{
    (void)self;
    note("%s", text_of(midp_as_date_field(item)));
}

static midp_status start_date(void *self)
{
    midp_form *form = midp_form_new(NULL);
    midp_date_field *field = midp_date_field_new("Born", MIDP_DATE_FIELD_DATE);
    midp_date_field_set_date(field, midp_date_new_with_time(SOME_TIME));
    midp_form_append(form, field);
    midp_form_set_item_state_listener(form, note_date, self);
    return midp_display_set_current(form);
}

static void a_shorter_month_pulls_the_day_back(void **state)
{
    (void)state;
    run_midlet((test_run){
        .callbacks.start_app = start_date,
        .script = "100 tap UP\n200 tap FIRE\n300 tap RIGHT\n400 tap UP\n500 tap RIGHT\n600 tap UP\n"
                  "700 tap FIRE\n800 tap UP\n"});
    assert_string_equal(trace_lines("* "),
                        "400 * Sun Feb 29 00:00:00 UTC 2004\n600 * Sun Feb 01 00:00:00 UTC 2004\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_custom_item_keeps_the_focus_until_it_gives_it_up),
        RUNTIME_TEST(a_custom_item_gets_the_pointer_and_may_empty_its_form),
        RUNTIME_TEST(a_custom_item_is_told_when_it_leaves_the_screen),
        RUNTIME_TEST(a_date_field_keeps_what_its_mode_shows),
        RUNTIME_TEST(a_shorter_month_pulls_the_day_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
