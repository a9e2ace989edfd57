/* The functions that games call most fail with the status and result that their headers name. */
#include "support.h"

#include <midp/midp.h>

#include "config.h"

#define assert_fails(call, result, status)                                                         \
    do {                                                                                           \
        midp_clear_error();                                                                        \
        assert_true((call) == (result));                                                           \
        assert_string_equal(midp_status_name(midp_last_error()), midp_status_name(status));        \
    } while (0)

#define assert_status(call, status) assert_fails(call, status, status)

#define BAD_ARGUMENT MIDP_ILLEGAL_ARGUMENT_EXCEPTION
#define BAD_STATE MIDP_ILLEGAL_STATE_EXCEPTION
#define BAD_INDEX MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION
#define BAD_ARRAY_INDEX MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION
#define BAD_STRING_INDEX MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION
#define NULL_POINTER MIDP_NULL_POINTER_EXCEPTION

static const int8_t junk[4] = {0, 2, -1, -1};

static void images(void **state)
{
    (void)state;
    int rgb[4] = {0};
    assert_fails(midp_image_create_image("/missing.png"), NULL, MIDP_IO_EXCEPTION);
    assert_fails(midp_image_create_image(NULL), NULL, NULL_POINTER);
    assert_fails(midp_image_create_image_with_size(0, 1), NULL, BAD_ARGUMENT);
    assert_fails(midp_image_create_image_with_size(MIDP_IMAGE_MAX_SIDE + 1, 1), NULL,
                 MIDP_OUT_OF_MEMORY_ERROR);
    assert_fails(midp_image_create_image_from_bytes(junk, 4, 1, 4), NULL, BAD_ARRAY_INDEX);
    assert_fails(midp_image_create_image_from_bytes(junk, 4, 0, 4), NULL, BAD_ARGUMENT);
    assert_fails(midp_image_create_rgb_image(rgb, 4, 0, 2, true), NULL, BAD_ARGUMENT);
    assert_fails(midp_image_create_rgb_image(rgb, 4, 3, 2, true), NULL, BAD_ARRAY_INDEX);
    midp_image *image = midp_image_create_rgb_image(rgb, 4, 2, 2, true);
    assert_fails(midp_image_get_graphics(image), NULL, BAD_STATE);
    assert_status(midp_image_get_rgb(image, rgb, 4, 0, 2, 1, 0, 2, 2), BAD_ARGUMENT);
    assert_status(midp_image_get_rgb(image, rgb, 4, 0, 1, 0, 0, 2, 2), BAD_ARGUMENT);
    assert_status(midp_image_get_rgb(image, rgb, 4, 1, 2, 0, 0, 2, 2), BAD_ARRAY_INDEX);
    midp_release(image);
    assert_fails(midp_image_get_width(image), 0, BAD_STATE);
    assert_fails(midp_image_get_height(NULL), 0, NULL_POINTER);
}

static void drawing(void **state)
{
    (void)state;
    const int rgb[4] = {0};
    midp_image *target = midp_image_create_image_with_size(8, 8);
    const midp_image *image = midp_image_create_image_with_size(2, 2);
    midp_graphics *g = midp_image_get_graphics(target);
    midp_graphics_set_color(g, 0x123456);
    assert_status(midp_graphics_set_color_rgb(g, 0, 0, 256), BAD_ARGUMENT);
    assert_int_equal(midp_graphics_get_color(g), 0x123456);
    assert_refused(midp_graphics_fill_rect(NULL, 0, 0, 1, 1), NULL_POINTER);
    assert_status(midp_graphics_draw_image(g, image, 0, 0, MIDP_BASELINE | MIDP_LEFT),
                  BAD_ARGUMENT);
    assert_status(midp_graphics_draw_image(g, NULL, 0, 0, 0), NULL_POINTER);
    assert_status(midp_graphics_draw_region(g, image, 1, 0, 2, 2, 0, 0, 0, 0), BAD_ARGUMENT);
    assert_status(midp_graphics_draw_region(g, image, 0, 0, 2, 2, 8, 0, 0, 0), BAD_ARGUMENT);
    assert_status(midp_graphics_draw_region(g, target, 0, 0, 2, 2, 0, 0, 0, 0), BAD_ARGUMENT);
    assert_status(midp_graphics_draw_rgb(g, rgb, 4, 1, 2, 0, 0, 2, 2, false), BAD_ARRAY_INDEX);
    assert_status(midp_graphics_draw_string(g, "a", 0, 0, MIDP_VCENTER | MIDP_LEFT), BAD_ARGUMENT);
    assert_status(midp_graphics_draw_string(g, NULL, 0, 0, 0), NULL_POINTER);
    assert_fails(midp_font_get_font(0, 0, 1), NULL, BAD_ARGUMENT);
    assert_fails(midp_font_string_width(midp_font_get_default_font(), NULL), 0, NULL_POINTER);
    assert_fails(midp_sprite_new_with_frame_size(target, 3, 8), NULL, BAD_ARGUMENT);
    assert_status(midp_sprite_set_frame(midp_sprite_new(image), 1), BAD_INDEX);
    assert_status(midp_layer_manager_append(midp_layer_manager_new(), NULL), NULL_POINTER);
}

static void screens(void **state)
{
    (void)state;
    midp_canvas *canvas = midp_canvas_new(&(midp_canvas_callbacks){0}, NULL);
    assert_fails(midp_canvas_get_game_action(canvas, 0), 0, BAD_ARGUMENT);
    assert_status(midp_canvas_add_command(canvas, NULL), NULL_POINTER);
    assert_fails(midp_command_new(NULL, MIDP_COMMAND_OK, 1), NULL, NULL_POINTER);
    assert_fails(midp_command_new("Go", 0, 1), NULL, BAD_ARGUMENT);
    midp_release(canvas);
    assert_status(midp_display_set_current(canvas), BAD_STATE);

    midp_string_item *item = midp_string_item_new(NULL, "once");
    midp_form *form = midp_form_new(NULL);
    midp_form_append(form, item);
    assert_fails(midp_form_append(form, item), -1, BAD_STATE);
    assert_fails(midp_form_append_string(form, NULL), -1, NULL_POINTER);
    assert_status(midp_alert_set_timeout(midp_alert_new(NULL), 0), BAD_ARGUMENT);
}

static void text_and_collections(void **state)
{
    (void)state;
    assert_fails(midp_string_length(NULL), 0, NULL_POINTER);
    assert_fails(midp_string_char_at("ab", 2), 0, BAD_STRING_INDEX);
    assert_fails(midp_string_substring("ab", 2, 1), NULL, BAD_STRING_INDEX);
    assert_fails(midp_string_index_of("ab", NULL), -1, NULL_POINTER);
    assert_fails(midp_string_equals("ab", NULL), false, MIDP_OK);
    assert_fails(midp_string_buffer_append(NULL, "a"), NULL, NULL_POINTER);
    assert_fails(midp_integer_parse_int("2147483648"), 0, MIDP_NUMBER_FORMAT_EXCEPTION);
    assert_fails(midp_integer_parse_int(NULL), 0, MIDP_NUMBER_FORMAT_EXCEPTION);

    midp_vector *vector = midp_vector_new();
    assert_fails(midp_vector_element_at(vector, 0), NULL, BAD_ARRAY_INDEX);
    assert_status(midp_vector_remove_element_at(vector, -1), BAD_ARRAY_INDEX);
    assert_fails(midp_hashtable_put(midp_hashtable_new(), "key", NULL), NULL, NULL_POINTER);
}

static void streams(void **state)
{
    (void)state;
    int8_t bytes[4];
    assert_fails(midp_get_resource_as_stream("/missing"), NULL, MIDP_IO_EXCEPTION);
    midp_data_input_stream *in =
        midp_data_input_stream_new(midp_byte_array_input_stream_new(junk, 4));
    assert_fails(midp_input_stream_read_range(in, bytes, 4, 1, 4), -1, BAD_INDEX);
    assert_fails(midp_data_input_stream_read_utf(in), NULL, MIDP_UTF_DATA_FORMAT_EXCEPTION);
    assert_fails(midp_data_input_stream_read_int(in), 0, MIDP_EOF_EXCEPTION);
    assert_fails(midp_input_stream_read(in), -1, MIDP_OK);
}

static void sound(void **state)
{
    (void)state;
    assert_fails(midp_manager_create_player(NULL, NULL), NULL, BAD_ARGUMENT);
    assert_fails(midp_manager_create_player(midp_byte_array_input_stream_new(junk, 4), NULL), NULL,
                 MIDP_MEDIA_EXCEPTION);
    midp_player *player = midp_manager_create_player_from_locator(MIDP_MANAGER_TONE_DEVICE_LOCATOR);
    assert_status(midp_player_set_loop_count(player, 0), BAD_ARGUMENT);
    assert_fails(midp_player_get_control(player, "VolumeControl"), NULL, BAD_STATE);
    assert_fails(midp_player_set_media_time(player, 0), MIDP_PLAYER_TIME_UNKNOWN, BAD_STATE);
    midp_player_close(player);
    assert_status(midp_player_prefetch(player), BAD_STATE);
    assert_status(midp_player_start(player), BAD_STATE);
    assert_status(midp_player_stop(player), BAD_STATE);
    assert_fails(midp_player_get_state(player), MIDP_PLAYER_CLOSED, MIDP_OK);
}

#if HAVE_SQLITE
static void records(void **state)
{
    (void)state;
    assert_fails(midp_record_store_open_record_store("", true), NULL, BAD_ARGUMENT);
    assert_fails(midp_record_store_open_record_store("saves", false), NULL,
                 MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION);
    assert_status(midp_record_store_delete_record_store("saves"),
                  MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION);
    midp_record_store *store = midp_record_store_open_record_store("saves", true);
    assert_fails(midp_record_store_add_record(store, junk, 4, 1, 4), 0, BAD_ARRAY_INDEX);
    assert_fails(midp_record_store_get_record(store, 1), NULL, MIDP_INVALID_RECORD_ID_EXCEPTION);
    assert_status(midp_record_store_set_record(store, 1, junk, 4, 0, 4),
                  MIDP_INVALID_RECORD_ID_EXCEPTION);
    midp_record_store_close_record_store(store);
    assert_fails(midp_record_store_get_num_records(store), 0, MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION);
    assert_status(midp_record_store_close_record_store(store),
                  MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION);
}
#endif

static void the_system(void **state)
{
    (void)state;
    int8_t bytes[4];
    int ints[4];
    assert_status(midp_system_arraycopy(junk, 4, 1, bytes, 4, 0, 4), BAD_ARRAY_INDEX);
    assert_status(midp_system_arraycopy(junk, 4, 0, ints, 4, 0, 4), BAD_ARGUMENT);
    assert_fails(midp_random_next_int_with_bound(midp_random_new(), 0), 0, BAD_ARGUMENT);
    assert_fails(midp_thread_start(NULL, NULL), NULL, NULL_POINTER);
    assert_status(midp_thread_sleep(-1), BAD_ARGUMENT);
    assert_fails(midp_get_app_property("Missing"), NULL, MIDP_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(images),
        RUNTIME_TEST(drawing),
        RUNTIME_TEST(screens),
        RUNTIME_TEST(text_and_collections),
        RUNTIME_TEST(streams),
        RUNTIME_TEST(sound),
#if HAVE_SQLITE
        RUNTIME_TEST(records),
#endif
        RUNTIME_TEST(the_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
