#include <midp/lcdui.h>

#include "lcdui/screens/screen.h"
#include "support.h"

static void an_item_has_one_owner(void **state)
{
    (void)state;
    midp_form *first = midp_form_new(NULL), *second = midp_form_new(NULL);
    midp_item *item = midp_as_item(midp_string_item_new(NULL, "text"));
    midp_item *const twice[] = {item, item};
    assert_refused(midp_form_new_with_items(NULL, twice, 2), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_item_notify_state_changed(item), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_display_set_current_item(item), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_int_equal(midp_form_append(first, item), 0);
    assert_refused(midp_form_append(second, item), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_form_set(first, 0, item), MIDP_ILLEGAL_STATE_EXCEPTION);
    midp_form_set(first, 0, midp_spacer_new(1, 1));
    assert_int_equal(midp_form_insert(second, 0, item), MIDP_OK);
    midp_release(second);
    assert_int_equal(midp_form_append(first, item), 1);
    assert_refused(midp_form_get(first, 2), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_form_delete(first, -1), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
}

static void a_form_frees_what_only_it_holds(void **state)
{
    (void)state;
    midp_form *form = midp_form_new("title");
    midp_image *image = midp_image_create_image_with_size(2, 2);
    midp_ticker *ticker = midp_ticker_new("news");
    midp_command *command = midp_command_new("Go", MIDP_COMMAND_ITEM, 1);
    assert_int_equal(midp_form_append_string(form, "text"), 0);
    assert_int_equal(midp_form_append_image(form, image), 1);
    midp_item_set_default_command(midp_form_get(form, 0), command);
    midp_form_set_ticker(form, ticker);
    midp_release(image);
    midp_release(ticker);
    midp_release(command);
    assert_string_equal(midp_ticker_get_string(midp_form_get_ticker(form)), "news");
    assert_ptr_equal(midp_image_item_get_image(midp_as_image_item(midp_form_get(form, 1))), image);
    assert_null(midp_as_gauge(midp_form_get(form, 1)));
    assert_null(midp_as_list(form));
    midp_release(form);
    assert_int_equal(cb_heap_used(), 0);
}

static void items_check_their_arguments(void **state)
{
    (void)state;
    midp_spacer *spacer = midp_spacer_new(3, 4);
    midp_command *command = midp_command_new("Go", MIDP_COMMAND_ITEM, 1);
    assert_refused(midp_spacer_new(-1, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_spacer_set_label(spacer, "x"), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_spacer_add_command(spacer, command), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_spacer_set_default_command(spacer, command), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_item_set_layout(spacer, 4), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_item_set_preferred_size(spacer, -2, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_image_item_new(NULL, NULL, 0x8000, NULL), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_string_item_new_with_appearance(NULL, NULL, 3),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_ticker_new(NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_form_append_string(midp_form_new(NULL), NULL), MIDP_NULL_POINTER_EXCEPTION);

    midp_item_set_preferred_size(spacer, 1, 40);
    assert_int_equal(midp_item_get_preferred_width(spacer), 3);
    assert_int_equal(midp_item_get_preferred_height(spacer), 40);
    assert_int_equal(midp_item_get_minimum_height(spacer), 4);
}

static void a_gauge_keeps_its_value_in_range(void **state)
{
    (void)state;
    assert_refused(midp_gauge_new(NULL, true, MIDP_GAUGE_INDEFINITE, 0),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_gauge_new(NULL, false, 0, 0), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    midp_gauge *gauge = midp_gauge_new(NULL, false, 10, 99);
    assert_int_equal(midp_gauge_get_value(gauge), 10);
    midp_gauge_set_max_value(gauge, 3);
    assert_int_equal(midp_gauge_get_value(gauge), 3);
    midp_gauge_set_max_value(gauge, MIDP_GAUGE_INDEFINITE);
    assert_int_equal(midp_gauge_get_value(gauge), MIDP_GAUGE_CONTINUOUS_IDLE);
    assert_refused(midp_gauge_set_value(gauge, 4), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    midp_gauge_set_value(gauge, MIDP_GAUGE_CONTINUOUS_RUNNING);
    midp_gauge_set_max_value(gauge, MIDP_GAUGE_INDEFINITE);
    assert_int_equal(midp_gauge_get_value(gauge), MIDP_GAUGE_CONTINUOUS_RUNNING);
    midp_gauge_set_max_value(gauge, 10);
    assert_int_equal(midp_gauge_get_value(gauge), 0);
}

static const cb_rect *add_block(midp_form *form, int width, int height, int layout)
{
    midp_item *item = midp_as_item(midp_spacer_new(width, height));
    midp_item_set_layout(item, layout);
    midp_form_append(form, item);
    return &item->box;
}

static void rows_follow_the_layout_directives(void **state)
{
    (void)state;
    midp_form *form = midp_form_new(NULL);
    const int margin = cb_style_current().margin, right = midp_form_get_width(form) - margin;
    const cb_rect *tall = add_block(form, 20, 30, 0);
    const cb_rect *low = add_block(form, 20, 10, 0);
    const cb_rect *high = add_block(form, 20, 10, MIDP_ITEM_LAYOUT_TOP);
    const cb_rect *wide =
        add_block(form, 20, 10, MIDP_ITEM_LAYOUT_EXPAND | MIDP_ITEM_LAYOUT_VEXPAND);
    const cb_rect *on_right =
        add_block(form, 20, 10, MIDP_ITEM_LAYOUT_RIGHT | MIDP_ITEM_LAYOUT_NEWLINE_AFTER);
    const cb_rect *still_right = add_block(form, 100, 10, 0);
    const cb_rect *too_wide = add_block(form, 100, 10, 0);
    cb_screen_lay_out((cb_screen *)form);

    assert_int_equal(tall->left, margin);
    assert_int_equal(low->left, tall->right);
    assert_int_equal(low->bottom, tall->bottom);
    assert_int_equal(high->top, tall->top);
    assert_int_equal(wide->right, right);
    assert_int_equal(wide->bottom - wide->top, 30);
    assert_int_equal(on_right->left, right - 20);
    assert_true(on_right->top >= tall->bottom);
    assert_int_equal(still_right->right, right);
    assert_true(still_right->top >= on_right->bottom);
    assert_true(too_wide->top >= still_right->bottom);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(an_item_has_one_owner),
        RUNTIME_TEST(a_form_frees_what_only_it_holds),
        RUNTIME_TEST(items_check_their_arguments),
        RUNTIME_TEST(a_gauge_keeps_its_value_in_range),
        RUNTIME_TEST(rows_follow_the_layout_directives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
