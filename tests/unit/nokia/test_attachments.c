/* Gestures and TextEditor, which both hang on a Canvas. */
#include <midp/midp.h>

#include "run_midlet.h"
#include "support.h"

static void note_gesture(void *self, void *canvas, midp_gesture_interactive_zone *zone,
                         midp_gesture_event *event)
{
    (void)self, (void)canvas, (void)zone;
    const int type = midp_gesture_event_get_type(event);
    note("%d from %d by %d", type, midp_gesture_event_get_start_x(event),
         type == MIDP_GESTURE_FLICK ? midp_gesture_event_get_flick_speed(event)
                                    : midp_gesture_event_get_drag_distance_x(event));
}

static midp_status show_zone(void *self)
{
    midp_canvas *canvas = midp_canvas_new(NULL, NULL);
    midp_gesture_interactive_zone *zone = midp_gesture_interactive_zone_new(0x1F);
    midp_gesture_interactive_zone_set_rectangle(zone, 0, 0, 50, 50);
    midp_gesture_registration_manager_register(canvas, zone);
    midp_gesture_registration_manager_set_listener(canvas, note_gesture, self);
    midp_release(zone);
    return midp_display_set_current(canvas);
}

static void the_pointer_makes_gestures_inside_a_zone(void **state)
{
    (void)state;
    cb_device device = cb_device_generic(128, 128);
    device.has_pointer = true;
    run_midlet((test_run){
        .callbacks.start_app = show_zone,
        .device = &device,
        .script = "100 pointer down 10 10\n150 pointer up 12 10\n"
                  "200 pointer down 60 10\n250 pointer up 60 10\n"
                  "300 pointer down 11 10\n900 pointer up 11 10\n"
                  "1000 pointer down 12 10\n1050 pointer drag 62 10\n1060 pointer up 62 10\n"
                  "1100 pointer down 13 10\n1150 pointer drag 63 10\n1400 pointer up 63 10\n"});
    assert_string_equal(trace_lines("* "), "150 * 1 from 10 by 0\n800 * 2 from 11 by 0\n"
                                           "1050 * 4 from 12 by 50\n1060 * 16 from 12 by 1000\n"
                                           "1150 * 4 from 13 by 50\n1400 * 8 from 13 by 50\n");
}

static void note_input(void *self, midp_text_editor *editor, int actions)
{
    (void)self;
    note("%d [%s]", actions, midp_text_editor_get_content(editor));
    if (actions == MIDP_TEXT_EDITOR_LISTENER_ACTION_TRAVERSE_NEXT) {
        midp_text_editor_set_parent(editor, NULL);
        midp_release(editor);
    }
}

static void note_key(void *self, int key_code)
{
    (void)self;
    note("key %d", key_code);
}

static midp_status show_editor(void *self)
{
    midp_canvas *canvas = midp_canvas_new(&(midp_canvas_callbacks){.key_pressed = note_key}, self);
    midp_text_editor *editor = midp_text_editor_create_text_editor("a name", 8, 0, 100, 20);
    midp_text_editor_set_parent(editor, canvas);
    midp_text_editor_set_visible(editor, true);
    midp_text_editor_set_focus(editor, true);
    midp_text_editor_set_selection(editor, 2, 4);
    midp_text_editor_set_text_editor_listener(editor, note_input, self);
    note("%s", midp_text_editor_get_selection(editor));
    return midp_display_set_current(canvas);
}

static void an_editor_takes_the_keys_until_it_is_taken_off(void **state)
{
    (void)state;
    run_midlet(
        (test_run){.callbacks.start_app = show_editor,
                   .script = "100 type go\n200 tap 3\n300 tap FIRE\n400 tap DOWN\n500 tap 3\n"});
    assert_string_equal(trace_lines("* "),
                        "0 * name\n100 * 5 [a go]\n200 * 5 [a god]\n300 * key -5\n"
                        "400 * 16 [a god]\n500 * key 51\n");
}

static void a_multiline_editor_scrolls_to_its_caret(void **state)
{
    (void)state;
    const int line = midp_font_get_height(midp_font_get_default_font());
    midp_text_editor *editor = midp_text_editor_create_text_editor_with_rows(20, 0, 100, 2);
    midp_text_editor_set_content(editor, "a\nb\nc");
    assert_int_equal(midp_text_editor_get_content_height(editor), 3 * line);
    assert_int_equal(midp_text_editor_get_visible_content_position(editor), line);
    midp_text_editor_set_caret(editor, 2);
    assert_int_equal(midp_text_editor_get_visible_content_position(editor), 0);
    assert_refused(midp_text_editor_set_caret(editor, 6),
                   MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION);
}

static void a_final_newline_gives_the_caret_a_line_of_its_own(void **state)
{
    (void)state;
    const int line = midp_font_get_height(midp_font_get_default_font());
    midp_text_editor *editor = midp_text_editor_create_text_editor_with_rows(20, 0, 100, 2);
    midp_text_editor_set_content(editor, "a\r\nb\n");
    assert_int_equal(midp_text_editor_get_content_height(editor), 3 * line);
    assert_int_equal(midp_text_editor_get_visible_content_position(editor), line);
    midp_text_editor_set_caret(editor, 4);
    assert_int_equal(midp_text_editor_get_visible_content_position(editor), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(the_pointer_makes_gestures_inside_a_zone),
        RUNTIME_TEST(an_editor_takes_the_keys_until_it_is_taken_off),
        RUNTIME_TEST(a_multiline_editor_scrolls_to_its_caret),
        RUNTIME_TEST(a_final_newline_gives_the_caret_a_line_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
