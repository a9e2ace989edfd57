#include <midp/lcdui.h>

#include "core/object.h"
#include "support.h"

static const char *const abc[] = {"a", "b", "c"};

static midp_list *new_list(int type)
{
    return midp_list_new_with_elements(NULL, type, abc, 3, NULL, 0);
}

static void constructors_check_their_arguments(void **state)
{
    (void)state;
    const char *const with_null[] = {"a", NULL};
    midp_image *const images[] = {NULL, NULL};
    assert_refused(midp_list_new(NULL, MIDP_CHOICE_POPUP), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_choice_group_new(NULL, MIDP_CHOICE_IMPLICIT),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_list_new_with_elements(NULL, 1, NULL, 0, NULL, 0),
                   MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_list_new_with_elements(NULL, 1, with_null, 2, NULL, 0),
                   MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_list_new_with_elements(NULL, 1, abc, 3, images, 2),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_int_equal(cb_heap_used(), 0);
    assert_int_equal(midp_list_size(midp_list_new_with_elements(NULL, 1, abc, 2, images, 2)), 2);
}

static void the_selection_follows_its_element(void **state)
{
    (void)state;
    midp_list *list = midp_list_new(NULL, MIDP_LIST_IMPLICIT);
    assert_int_equal(midp_list_get_selected_index(list), -1);
    assert_int_equal(midp_list_append(list, "b", NULL), 0);
    assert_int_equal(midp_list_get_selected_index(list), 0);
    midp_list_insert(list, 0, "a", NULL);
    midp_list_insert(list, 2, "c", NULL);
    assert_int_equal(midp_list_get_selected_index(list), 1);
    midp_list_set_selected_index(list, 1, false);
    assert_true(midp_list_is_selected(list, 1));

    midp_list_delete(list, 1);
    assert_string_equal(midp_list_get_string(list, midp_list_get_selected_index(list)), "c");
    midp_list_delete(list, 1);
    assert_int_equal(midp_list_get_selected_index(list), 0);
    midp_list_delete_all(list);
    assert_int_equal(midp_list_get_selected_index(list), -1);
}

static void flags_go_both_ways(void **state)
{
    (void)state;
    midp_list *many = new_list(MIDP_LIST_MULTIPLE), *one = new_list(MIDP_LIST_EXCLUSIVE);
    const bool last_two[] = {false, true, true, false}, none[3] = {false};
    bool flags[] = {true, false, false, true};
    midp_list_set_selected_flags(many, last_two, 4);
    assert_int_equal(midp_list_get_selected_flags(many, flags, 4), 2);
    assert_memory_equal(flags, last_two, sizeof flags);
    assert_int_equal(midp_list_get_selected_index(many), -1);

    midp_list_set_selected_flags(one, last_two, 3);
    assert_int_equal(midp_list_get_selected_index(one), 1);
    midp_list_set_selected_flags(one, none, 3);
    assert_int_equal(midp_list_get_selected_index(one), 0);
    assert_refused(midp_list_get_selected_flags(one, flags, 2), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(midp_list_set_selected_flags(one, NULL, 3), MIDP_NULL_POINTER_EXCEPTION);
}

static void set_keeps_the_font_and_the_mark(void **state)
{
    (void)state;
    midp_choice_group *group =
        midp_choice_group_new_with_elements(NULL, MIDP_CHOICE_MULTIPLE, abc, 3, NULL, 0);
    midp_font *bold = midp_font_get_font(0, MIDP_FONT_STYLE_BOLD, 0);
    midp_image *image = midp_image_create_image_with_size(4, 4);
    midp_choice_group_set_font(group, 1, bold);
    midp_choice_group_set_selected_index(group, 1, true);
    midp_choice_group_set(group, 1, "B", image);
    midp_release(image);
    assert_ptr_equal(midp_choice_group_get_font(group, 1), bold);
    assert_ptr_equal(midp_choice_group_get_font(group, 0), midp_font_get_default_font());
    assert_true(midp_choice_group_is_selected(group, 1));
    assert_ptr_equal(midp_choice_group_get_image(group, 1), image);
    assert_int_equal(midp_image_get_width(image), 4);
    midp_release(group);
    assert_int_equal(cb_heap_used(), 0);
}

static void a_refused_call_changes_nothing(void **state)
{
    (void)state;
    midp_list *list = new_list(MIDP_LIST_EXCLUSIVE);
    assert_refused(midp_list_insert(list, 4, "x", NULL), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_list_delete(list, 3), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_list_get_string(list, -1), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_list_set_selected_index(list, 3, false),
                   MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_list_set(list, 0, NULL, NULL), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(midp_list_set_fit_policy(list, 3), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_int_equal(midp_list_append(list, NULL, NULL), -1);
    assert_int_equal(midp_list_size(list), 3);
    assert_string_equal(midp_list_get_string(list, 0), "a");
    assert_int_equal(midp_list_get_fit_policy(list), MIDP_CHOICE_TEXT_WRAP_DEFAULT);
    midp_release(list);
    assert_refused(midp_list_size(list), MIDP_ILLEGAL_STATE_EXCEPTION);
}

static void rows_wrap_unless_told_not_to(void **state)
{
    (void)state;
    midp_choice_group *group = midp_choice_group_new(NULL, MIDP_CHOICE_EXCLUSIVE);
    midp_choice_group_append(group, "short", NULL);
    const int one_line = midp_item_get_preferred_height(group);
    midp_choice_group_set(group, 0, "a text that is a good deal wider than the screen", NULL);
    assert_true(midp_item_get_preferred_height(group) > one_line);
    midp_choice_group_set_fit_policy(group, MIDP_CHOICE_TEXT_WRAP_OFF);
    assert_int_equal(midp_item_get_preferred_height(group), one_line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(constructors_check_their_arguments),
        RUNTIME_TEST(the_selection_follows_its_element),
        RUNTIME_TEST(flags_go_both_ways),
        RUNTIME_TEST(set_keeps_the_font_and_the_mark),
        RUNTIME_TEST(a_refused_call_changes_nothing),
        RUNTIME_TEST(rows_wrap_unless_told_not_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
