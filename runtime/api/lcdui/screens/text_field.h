/* The inside of TextField, which is also the inside of a TextBox. */
#ifndef CB_SCREENS_TEXT_FIELD_H
#define CB_SCREENS_TEXT_FIELD_H

#include <midp/text_field.h>

#include "api/lcdui/screens/screen.h"

typedef enum { CB_LOWER_CASE, CB_UPPER_CASE, CB_DIGITS, CB_INPUT_MODE_COUNT } cb_input_mode;

struct midp_text_field {
    midp_item item;
    int max_size, constraints;

    /* The same text three ways. It may be the start of a number, which the midlet sees as empty. */
    uint16_t *chars;
    int length;
    char *text;
    char *shown; /* `text`, or a star for each char */

    int caret;
    int64_t caret_time; /* when it last moved */

    cb_input_mode mode;
    bool has_switched_mode;
    struct {
        cb_key key;
        int count; /* presses of the key so far; 0 once the letter is settled */
    } tap;
};

extern const cb_item_methods cb_text_field_methods;

static inline int cb_text_field_kind(const midp_text_field *field)
{
    return field->constraints & MIDP_TEXT_FIELD_CONSTRAINT_MASK;
}

/* The text: text_field.c */

/* The user replaces the `removed` chars before the caret. CB_IGNORED if that is not allowed. */
cb_outcome cb_text_field_edit(midp_text_field *field, int removed, const uint16_t *chars,
                              int count);

void cb_text_field_move_caret(midp_text_field *field, int caret);

/* Typing: text_entry.c */

/* The field that has the focus, if it can be edited; otherwise NULL. */
midp_text_field *cb_screen_typing_field(const cb_screen *screen);

/* Inserts as much of `text` as the field allows. */
cb_outcome cb_text_field_type(midp_text_field *field, const char *text);

/* The digit keys, STAR, POUND and CLEAR. */
cb_outcome cb_text_field_tap(midp_text_field *field, cb_key key, bool is_held);

/* True while pressing the same key would replace the char before the caret. */
bool cb_text_field_is_tapping(const midp_text_field *field);

/* "abc", "ABC" or "123". */
const char *cb_text_field_mode_name(const midp_text_field *field);

/* The place one whole character to the left (-1) or the right (1) of the caret. */
int cb_text_field_beside_caret(const midp_text_field *field, int direction);

#endif
