#include <midp/lcdui.h>

#include "api/lcdui/screens/screen.h"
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

static midp_item *add_text(midp_form *form, const char *text, int appearance, int layout)
{
    midp_item *item = midp_as_item(midp_string_item_new_with_appearance(NULL, text, appearance));
    midp_item_set_layout(item, MIDP_ITEM_LAYOUT_2 | layout);
    midp_form_append(form, item);
    return item;
}

static int width_of(const midp_item *item)
{
    return item->box.right - item->box.left;
}

static void a_newline_breaks_the_row_on_its_own_side(void **state)
{
    (void)state;
    const char *const texts[] = {"a", "b\n", "c", "\r\nd", "e\r\n", "\n", "f", "g\nh", "i"};
    const cb_rect *box[CB_COUNT(texts)];
    midp_form *form = midp_form_new(NULL);
    for (int i = 0; i < CB_COUNT(texts); i++)
        box[i] = &add_text(form, texts[i], MIDP_ITEM_PLAIN, 0)->box;
    cb_screen_lay_out((cb_screen *)form);

    const cb_style style = cb_style_current();
    assert_int_equal(box[1]->top, box[0]->top);
    assert_int_equal(box[2]->top, box[1]->bottom + style.gap);
    assert_int_equal(box[3]->top, box[2]->bottom + style.gap);
    assert_int_equal(box[4]->top, box[3]->top);
    assert_int_equal(box[6]->top, box[4]->bottom + style.line + style.gap);
    assert_int_equal(box[7]->top, box[6]->bottom + style.gap);
    assert_int_equal(box[8]->top, box[7]->bottom + style.gap);

    assert_int_equal(midp_item_get_preferred_height(midp_string_item_new("By", "Ann")), style.line);
    assert_int_equal(midp_item_get_preferred_height(midp_string_item_new("By", "\nAnn")),
                     2 * style.line);
}

static void equal_parts_of_the_forms_width_share_a_row(void **state)
{
    (void)state;
    for (int parts = 2; parts <= 4; parts++) {
        midp_form *form = midp_form_new(NULL);
        const int width = midp_form_get_width(form);
        for (int i = 0; i <= parts; i++)
            midp_item_set_preferred_size(add_text(form, "No", MIDP_ITEM_BUTTON, 0), width / parts,
                                         -1);
        cb_screen_lay_out((cb_screen *)form);

        const midp_item *first = midp_form_get(form, 0), *last = midp_form_get(form, parts - 1);
        assert_int_equal(last->box.top, first->box.top);
        assert_int_equal(last->box.right, width - cb_style_current().margin);
        assert_in_range(width_of(last), width_of(first) - 1, width_of(first) + 1);
        assert_true(midp_form_get(form, parts)->box.top > last->box.top);
    }
}

static void shrinking_breaks_no_word(void **state)
{
    (void)state;
    midp_form *form = midp_form_new(NULL);
    midp_item *button = add_text(form, "Instructions", MIDP_ITEM_BUTTON, 0);
    midp_item *text = add_text(form, "Instructions for use", MIDP_ITEM_PLAIN, 0);
    const cb_style style = cb_style_current();
    assert_int_equal(midp_item_get_minimum_width(button), midp_item_get_preferred_width(button));
    assert_int_equal(midp_item_get_minimum_width(text),
                     midp_font_string_width(style.font, "Instructions"));
    assert_int_equal(midp_item_get_minimum_width(midp_gauge_new("Instructions", true, 1, 0)),
                     midp_font_string_width(style.bold, "Instructions"));
}

static void locked_text_keeps_its_width(void **state)
{
    (void)state;
    midp_form *form = midp_form_new(NULL);
    midp_item *narrow = add_text(form, "a b c d e f g h", MIDP_ITEM_PLAIN, MIDP_ITEM_LAYOUT_EXPAND);
    midp_item_set_preferred_size(narrow, 30, -1);
    cb_screen_lay_out((cb_screen *)form);
    assert_int_equal(width_of(narrow), 30);
    assert_int_equal(midp_item_get_minimum_width(narrow), 30);
}

static void a_picture_aligns_later_rows_only_with_layout_2(void **state)
{
    (void)state;
    midp_form *form = midp_form_new(NULL);
    midp_form_append_image(form, midp_image_create_image_with_size(20, 20));
    midp_item *logo = midp_form_get(form, 0), *text = add_text(form, "\nHi", MIDP_ITEM_PLAIN, 0);
    midp_item_set_layout(logo, MIDP_ITEM_LAYOUT_RIGHT);
    cb_screen_lay_out((cb_screen *)form);
    assert_int_equal(logo->box.right, midp_form_get_width(form) - cb_style_current().margin);
    assert_int_equal(text->box.left, cb_style_current().margin);

    midp_item_set_layout(logo, MIDP_ITEM_LAYOUT_RIGHT | MIDP_ITEM_LAYOUT_2);
    cb_screen_lay_out((cb_screen *)form);
    assert_int_equal(text->box.right, logo->box.right);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(an_item_has_one_owner),
        RUNTIME_TEST(a_form_frees_what_only_it_holds),
        RUNTIME_TEST(items_check_their_arguments),
        RUNTIME_TEST(a_gauge_keeps_its_value_in_range),
        RUNTIME_TEST(rows_follow_the_layout_directives),
        RUNTIME_TEST(a_newline_breaks_the_row_on_its_own_side),
        RUNTIME_TEST(equal_parts_of_the_forms_width_share_a_row),
        RUNTIME_TEST(shrinking_breaks_no_word),
        RUNTIME_TEST(locked_text_keeps_its_width),
        RUNTIME_TEST(a_picture_aligns_later_rows_only_with_layout_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
