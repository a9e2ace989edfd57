/* Typing: on a desktop's keyboard, and by pressing a digit key until its letter comes round. */
#include <string.h>

#include "api/lcdui/screens/text_field.h"
#include "base/utf8.h"
#include "core/clock.h"

enum { TAP_MS = 1000 };

midp_text_field *cb_screen_typing_field(const cb_screen *screen)
{
    midp_text_field *field = midp_as_text_field(cb_screen_focused(screen));
    return field && !(field->constraints & MIDP_TEXT_FIELD_UNEDITABLE) ? field : NULL;
}

int cb_text_field_beside_caret(const midp_text_field *field, int direction)
{
    const int place = cb_clamp(field->caret + direction, 0, field->length);
    const bool splits_pair = place > 0 && place < field->length &&
                             (field->chars[place - 1] & 0xfc00) == 0xd800 &&
                             (field->chars[place] & 0xfc00) == 0xdc00;
    return splits_pair ? place + direction : place;
}

cb_outcome cb_text_field_type(midp_text_field *field, const char *text)
{
    cb_outcome outcome = CB_MOVED;
    cb_char_reader reader = {.text = text};
    for (int first = cb_read_char(&reader); first >= 0; first = cb_read_char(&reader)) {
        uint16_t chars[2] = {(uint16_t)first};
        int count = 1;
        if (reader.low_surrogate)
            chars[count++] = (uint16_t)cb_read_char(&reader);
        if (cb_text_field_edit(field, 0, chars, count) == CB_CHANGED)
            outcome = CB_CHANGED;
    }
    return outcome;
}

static bool takes_letters(const midp_text_field *field)
{
    const int kind = cb_text_field_kind(field);
    return kind == MIDP_TEXT_FIELD_ANY || kind == MIDP_TEXT_FIELD_EMAILADDR ||
           kind == MIDP_TEXT_FIELD_URL;
}

static cb_input_mode mode_of(const midp_text_field *field)
{
    return takes_letters(field) ? field->mode : CB_DIGITS;
}

const char *cb_text_field_mode_name(const midp_text_field *field)
{
    static const char *const names[CB_INPUT_MODE_COUNT] = {"abc", "ABC", "123"};
    return names[mode_of(field)];
}

/* What the presses of a key give in turn. */
static const char *cycle_of(const midp_text_field *field, cb_key key)
{
    static const char *const letters[] = {" 0",   ".,?!'-@1", "abc2",  "def3", "ghi4",
                                          "jkl5", "mno6",     "pqrs7", "tuv8", "wxyz9"};
    if (key <= CB_KEY_9)
        return mode_of(field) == CB_DIGITS ? strchr(letters[key], '0' + key) : letters[key];
    if (key == CB_KEY_POUND)
        return "#";
    switch (cb_text_field_kind(field)) {
    case MIDP_TEXT_FIELD_PHONENUMBER:
        return "*+pw";
    case MIDP_TEXT_FIELD_EMAILADDR:
        return "@._-+";
    case MIDP_TEXT_FIELD_URL:
        return "/.:?=&-_%#~";
    case MIDP_TEXT_FIELD_NUMERIC:
    case MIDP_TEXT_FIELD_DECIMAL:
        return ".";
    default:
        return "*+/=:;()\"_#&%$\n";
    }
}

static bool wants_capital(const midp_text_field *field, int place)
{
    if (field->mode == CB_UPPER_CASE)
        return true;
    if (field->has_switched_mode || field->constraints & MIDP_TEXT_FIELD_PASSWORD)
        return false;
    int word_end = place;
    while (word_end > 0 &&
           (field->chars[word_end - 1] == ' ' || field->chars[word_end - 1] == '\n'))
        word_end--;
    const bool starts_word = place == 0 || word_end < place;
    const int last = word_end > 0 ? field->chars[word_end - 1] : '.';
    const bool starts_sentence = starts_word && (last == '.' || last == '!' || last == '?');
    return (starts_word && field->constraints & MIDP_TEXT_FIELD_INITIAL_CAPS_WORD) ||
           (starts_sentence && field->constraints & MIDP_TEXT_FIELD_INITIAL_CAPS_SENTENCE);
}

bool cb_text_field_is_tapping(const midp_text_field *field)
{
    return field->tap.count > 0 && cb_clock_now() - field->caret_time < TAP_MS;
}

static cb_outcome tap(midp_text_field *field, cb_key key, bool is_held)
{
    const char *cycle = cycle_of(field, key);
    const int choices = (int)strlen(cycle);
    const bool replaces = cb_text_field_is_tapping(field) && field->tap.key == key;
    if (is_held && (!replaces || key > CB_KEY_9))
        return CB_IGNORED;
    /* A key that is held gives its digit, which is the last. */
    const int next = replaces ? field->tap.count % choices : 0;
    const int turn = is_held ? choices - 1 : next;
    uint16_t character = (uint8_t)cycle[turn];
    if (character >= 'a' && character <= 'z' && takes_letters(field) &&
        wants_capital(field, field->caret - replaces))
        character -= 'a' - 'A';
    const cb_outcome outcome = cb_text_field_edit(field, replaces, &character, 1);
    field->tap.key = key;
    field->tap.count = outcome != CB_IGNORED && choices > 1 && !is_held ? turn + 1 : 0;
    return outcome;
}

static cb_outcome change_sign(midp_text_field *field)
{
    static const uint16_t minus = '-';
    const int caret = field->caret, length = field->length;
    const bool is_negative = *field->text == '-';
    field->caret = is_negative;
    const cb_outcome outcome = cb_text_field_edit(field, is_negative, &minus, !is_negative);
    field->caret = (int)cb_max(0, caret + field->length - length);
    return outcome;
}

cb_outcome cb_text_field_tap(midp_text_field *field, cb_key key, bool is_held)
{
    if (key == CB_KEY_CLEAR) {
        const int removed = field->caret - cb_text_field_beside_caret(field, -1);
        return removed > 0 ? cb_text_field_edit(field, removed, NULL, 0) : CB_IGNORED;
    }
    if (key != CB_KEY_POUND || cb_text_field_kind(field) == MIDP_TEXT_FIELD_PHONENUMBER)
        return tap(field, key, is_held);
    if (is_held)
        return CB_IGNORED;
    if (!takes_letters(field))
        return change_sign(field);
    field->mode = (cb_input_mode)((field->mode + 1) % CB_INPUT_MODE_COUNT);
    field->has_switched_mode = true;
    field->tap.count = 0;
    return CB_MOVED;
}
