/* A TextBox is a screen with one TextField, to which it passes every call. */
#include <midp/text_box.h>

#include "api/lcdui/screens/text_field.h"

struct midp_text_box {
    cb_screen screen;
    midp_text_field *field; /* the screen's item */
};

static const cb_class text_box_class = {
    .name = "TextBox", .base = &cb_screen_class, .java = &midp_text_box_class};
static const cb_displayable_methods text_box_methods = {CB_SCREEN_METHODS,
                                                        .own_commands = cb_screen_own_commands};

midp_text_box *midp_text_box_new(const char *title, const char *text, int max_size, int constraints)
{
    midp_text_box *box =
        cb_screen_new(&text_box_class, sizeof *box, &text_box_methods, CB_PAGE_FILLED, title);
    if (!box || !cb_screen_append_new(&box->screen,
                                      midp_text_field_new(NULL, text, max_size, constraints))) {
        midp_release(box);
        return NULL;
    }
    box->field = midp_as_text_field(box->screen.items[0]);
    box->field->item.layout = MIDP_ITEM_LAYOUT_VEXPAND;
    return box;
}

const char *midp_text_box_get_string(const midp_text_box *box)
{
    return CB_CHECK(box, text_box_class) ? midp_text_field_get_string(box->field) : NULL;
}

midp_status midp_text_box_set_string(midp_text_box *box, const char *text)
{
    if (!CB_CHECK(box, text_box_class))
        return midp_last_error();
    return midp_text_field_set_string(box->field, text);
}

int midp_text_box_get_chars(const midp_text_box *box, uint16_t *chars, int count)
{
    return CB_CHECK(box, text_box_class) ? midp_text_field_get_chars(box->field, chars, count) : 0;
}

midp_status midp_text_box_set_chars(midp_text_box *box, const uint16_t *chars, int count,
                                    int offset, int length)
{
    if (!CB_CHECK(box, text_box_class))
        return midp_last_error();
    return midp_text_field_set_chars(box->field, chars, count, offset, length);
}

midp_status midp_text_box_insert(midp_text_box *box, const char *text, int position)
{
    if (!CB_CHECK(box, text_box_class))
        return midp_last_error();
    return midp_text_field_insert(box->field, text, position);
}

midp_status midp_text_box_insert_chars(midp_text_box *box, const uint16_t *chars, int count,
                                       int offset, int length, int position)
{
    if (!CB_CHECK(box, text_box_class))
        return midp_last_error();
    return midp_text_field_insert_chars(box->field, chars, count, offset, length, position);
}

midp_status midp_text_box_delete(midp_text_box *box, int offset, int length)
{
    if (!CB_CHECK(box, text_box_class))
        return midp_last_error();
    return midp_text_field_delete(box->field, offset, length);
}

int midp_text_box_size(const midp_text_box *box)
{
    return CB_CHECK(box, text_box_class) ? midp_text_field_size(box->field) : 0;
}

int midp_text_box_get_max_size(const midp_text_box *box)
{
    return CB_CHECK(box, text_box_class) ? midp_text_field_get_max_size(box->field) : 0;
}

int midp_text_box_set_max_size(midp_text_box *box, int max_size)
{
    return CB_CHECK(box, text_box_class) ? midp_text_field_set_max_size(box->field, max_size) : 0;
}

int midp_text_box_get_caret_position(const midp_text_box *box)
{
    return CB_CHECK(box, text_box_class) ? midp_text_field_get_caret_position(box->field) : 0;
}

midp_status midp_text_box_set_constraints(midp_text_box *box, int constraints)
{
    if (!CB_CHECK(box, text_box_class))
        return midp_last_error();
    return midp_text_field_set_constraints(box->field, constraints);
}

int midp_text_box_get_constraints(const midp_text_box *box)
{
    return CB_CHECK(box, text_box_class) ? midp_text_field_get_constraints(box->field) : 0;
}

void midp_text_box_set_initial_input_mode(midp_text_box *box, const char *character_subset)
{
    if (CB_CHECK(box, text_box_class))
        midp_text_field_set_initial_input_mode(box->field, character_subset);
}

midp_text_box *(midp_as_text_box)(const midp_displayable *displayable)
{
    return CB_CAST(displayable, text_box_class);
}
