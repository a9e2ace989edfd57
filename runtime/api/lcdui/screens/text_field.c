#include "api/lcdui/screens/text_field.h"

#include <limits.h>
#include <string.h>

#include "base/utf8.h"
#include "core/clock.h"

static const cb_class text_field_class = {
    .name = "TextField", .base = &cb_item_class, .java = &midp_text_field_class};

typedef enum { LEGAL, UNFINISHED, ILLEGAL } verdict;

static verdict judge_number(const char *text, bool may_have_point)
{
    const bool is_negative = *text == '-';
    bool has_digit = false, has_point = false;
    int64_t value = 0;
    for (text += is_negative; *text; text++) {
        if (*text >= '0' && *text <= '9') {
            has_digit = true;
            value = may_have_point ? 0 : 10 * value + (*text - '0');
            if (value > (int64_t)INT_MAX + is_negative)
                return ILLEGAL;
        } else if (*text == '.' && may_have_point && !has_point) {
            has_point = true;
        } else {
            return ILLEGAL;
        }
    }
    return has_digit ? LEGAL : UNFINISHED;
}

static verdict judge(const char *text, int constraints)
{
    const int kind = constraints & MIDP_TEXT_FIELD_CONSTRAINT_MASK;
    if (*text && (kind == MIDP_TEXT_FIELD_NUMERIC || kind == MIDP_TEXT_FIELD_DECIMAL))
        return judge_number(text, kind == MIDP_TEXT_FIELD_DECIMAL);
    if (kind == MIDP_TEXT_FIELD_PHONENUMBER && text[strspn(text, "0123456789+*#pw -()")])
        return ILLEGAL;
    return LEGAL;
}

/* The length as the midlet sees it. */
static int size_of(const midp_text_field *field)
{
    const bool is_short = field->length > 0 && field->length < (int)sizeof "-.";
    return is_short && judge(field->text, field->constraints) == UNFINISHED ? 0 : field->length;
}

/* A text that is yet to be accepted. One block holds its three forms. */
typedef struct {
    uint16_t *chars; /* NULL after a failure */
    int length;
    char *text, *stars;
} draft;

/* The field's first `head` chars, then `chars`, then its last `tail`: at most INT_MAX in all. */
static draft compose(midp_text_field *field, int head, const uint16_t *chars, int count, int tail)
{
    enum { BYTES_PER_CHAR = sizeof *chars + 3 + 1 };
    draft next = {.length = head + count + tail};
    const size_t room = (size_t)next.length + 1;
    next.chars = cb_alloc(field, room, BYTES_PER_CHAR);
    if (!next.chars)
        return next;
    for (int i = 0; i < head; i++)
        next.chars[i] = field->chars[i];
    for (int i = 0; i < count; i++)
        next.chars[head + i] = chars[i];
    for (int i = 1; i <= tail; i++)
        next.chars[next.length - i] = field->chars[field->length - i];
    next.stars = (char *)(next.chars + room);
    next.text = next.stars + room;
    memset(next.stars, '*', room - 1);
    cb_utf8_from_chars(next.text, next.chars, next.length);
    return next;
}

void cb_text_field_move_caret(midp_text_field *field, int caret)
{
    field->caret = caret;
    field->caret_time = cb_clock_now();
    field->tap.count = 0;
}

static void accept(midp_text_field *field, draft next, int caret)
{
    cb_free(field->chars);
    field->chars = next.chars;
    field->length = next.length;
    field->text = next.text;
    field->shown = field->constraints & MIDP_TEXT_FIELD_PASSWORD ? next.stars : next.text;
    cb_text_field_move_caret(field, caret);
    cb_item_changed(&field->item);
}

cb_outcome cb_text_field_edit(midp_text_field *field, int removed, const uint16_t *chars, int count)
{
    const int head = field->caret - removed, old_size = size_of(field);
    if (count > field->max_size - (field->length - removed))
        return CB_IGNORED;
    const draft next = compose(field, head, chars, count, field->length - field->caret);
    if (!next.chars || judge(next.text, field->constraints) == ILLEGAL) {
        cb_free(next.chars);
        return CB_IGNORED;
    }
    accept(field, next, head + count);
    return old_size == 0 && size_of(field) == 0 ? CB_MOVED : CB_CHANGED;
}

/* Every change that the midlet makes: `chars` replace those from `start` up to `end`. */
static midp_status splice(const char *function, midp_text_field *field, int start, int end,
                          const uint16_t *chars, int count)
{
    const int size = size_of(field), tail = size - end;
    if (count > field->max_size - start - tail)
        return cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "the text would pass the maximum size of %d", field->max_size);
    const draft next = compose(field, start, chars, count, tail);
    if (!next.chars)
        return midp_last_error();
    if (judge(next.text, field->constraints) != LEGAL) {
        cb_free(next.chars);
        return cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "the text would break constraint %d", cb_text_field_kind(field));
    }
    const int caret = (int)cb_min(field->caret, size);
    accept(field, next, caret < start ? caret : (int)cb_max(caret - end, 0) + start + count);
    if (field->item.screen && field->item.screen->page == CB_PAGE_FILLED)
        cb_screen_reveal(field->item.screen, &field->item);
    return MIDP_OK;
}

static midp_status splice_text(const char *function, midp_text_field *field, int start, int end,
                               const char *text)
{
    const int count = cb_utf8_length(text);
    uint16_t *chars = cb_alloc(field, (size_t)count, sizeof *chars);
    if (!chars)
        return midp_last_error();
    cb_char_reader reader = {.text = text};
    for (int i = 0; i < count; i++)
        chars[i] = (uint16_t)cb_read_char(&reader);
    const midp_status status = splice(function, field, start, end, chars, count);
    cb_free(chars);
    return status;
}

static bool check_max_size(const char *function, int max_size)
{
    if (max_size <= 0)
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the maximum size is %d", max_size);
    return max_size > 0;
}

static bool check_constraints(const char *function, int constraints)
{
    const int flags = 2 * MIDP_TEXT_FIELD_INITIAL_CAPS_SENTENCE - MIDP_TEXT_FIELD_PASSWORD;
    if (constraints >= 0 && (constraints & ~flags) <= MIDP_TEXT_FIELD_DECIMAL)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "0x%x is not a set of constraints",
            (unsigned)constraints);
    return false;
}

midp_text_field *midp_text_field_new(const char *label, const char *text, int max_size,
                                     int constraints)
{
    if (!check_max_size(__func__, max_size) || !check_constraints(__func__, constraints))
        return NULL;
    midp_text_field *field =
        cb_item_new(&text_field_class, sizeof *field, &cb_text_field_methods, label);
    if (!field)
        return NULL;
    field->max_size = max_size;
    field->constraints = constraints;
    if (splice_text(__func__, field, 0, 0, text ? text : "") == MIDP_OK)
        return field;
    midp_release(field);
    return NULL;
}

const char *midp_text_field_get_string(const midp_text_field *field)
{
    if (!CB_CHECK(field, text_field_class))
        return NULL;
    return size_of(field) > 0 ? field->text : "";
}

midp_status midp_text_field_set_string(midp_text_field *field, const char *text)
{
    if (!CB_CHECK(field, text_field_class))
        return midp_last_error();
    return splice_text(__func__, field, 0, size_of(field), text ? text : "");
}

int midp_text_field_get_chars(const midp_text_field *field, uint16_t *chars, int count)
{
    if (!CB_CHECK(field, text_field_class) || !CB_NOT_NULL(chars) ||
        !cb_check_range(__func__, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, 0, size_of(field),
                        count))
        return 0;
    memcpy(chars, field->chars, (size_t)size_of(field) * sizeof *chars);
    return size_of(field);
}

midp_status midp_text_field_set_chars(midp_text_field *field, const uint16_t *chars, int count,
                                      int offset, int length)
{
    if (!CB_CHECK(field, text_field_class) ||
        (chars && !cb_check_range(__func__, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, offset,
                                  length, count)))
        return midp_last_error();
    return splice(__func__, field, 0, size_of(field), chars ? chars + offset : NULL,
                  chars ? length : 0);
}

midp_status midp_text_field_insert(midp_text_field *field, const char *text, int position)
{
    if (!CB_CHECK(field, text_field_class) || !CB_NOT_NULL(text))
        return midp_last_error();
    position = cb_clamp(position, 0, size_of(field));
    return splice_text(__func__, field, position, position, text);
}

midp_status midp_text_field_insert_chars(midp_text_field *field, const uint16_t *chars, int count,
                                         int offset, int length, int position)
{
    if (!CB_CHECK(field, text_field_class) || !CB_NOT_NULL(chars) ||
        !cb_check_range(__func__, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, offset, length, count))
        return midp_last_error();
    position = cb_clamp(position, 0, size_of(field));
    return splice(__func__, field, position, position, chars + offset, length);
}

midp_status midp_text_field_delete(midp_text_field *field, int offset, int length)
{
    if (!CB_CHECK(field, text_field_class) ||
        !cb_check_range(__func__, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, offset, length,
                        size_of(field)))
        return midp_last_error();
    return splice(__func__, field, offset, offset + length, NULL, 0);
}

int midp_text_field_size(const midp_text_field *field)
{
    return CB_CHECK(field, text_field_class) ? size_of(field) : 0;
}

int midp_text_field_get_max_size(const midp_text_field *field)
{
    return CB_CHECK(field, text_field_class) ? field->max_size : 0;
}

int midp_text_field_set_max_size(midp_text_field *field, int max_size)
{
    if (!CB_CHECK(field, text_field_class) || !check_max_size(__func__, max_size))
        return 0;
    const int size = size_of(field);
    if (field->length > max_size &&
        splice(__func__, field, (int)cb_min(max_size, size), size, NULL, 0) != MIDP_OK)
        return 0;
    field->max_size = max_size;
    return max_size;
}

int midp_text_field_get_caret_position(const midp_text_field *field)
{
    return CB_CHECK(field, text_field_class) ? (int)cb_min(field->caret, size_of(field)) : 0;
}

midp_status midp_text_field_set_constraints(midp_text_field *field, int constraints)
{
    if (!CB_CHECK(field, text_field_class) || !check_constraints(__func__, constraints))
        return midp_last_error();
    const int kept = judge(field->text, constraints) == LEGAL ? size_of(field) : 0;
    const draft next = compose(field, kept, NULL, 0, 0);
    if (!next.chars)
        return midp_last_error();
    field->constraints = constraints;
    accept(field, next, (int)cb_min(field->caret, kept));
    return MIDP_OK;
}

int midp_text_field_get_constraints(const midp_text_field *field)
{
    return CB_CHECK(field, text_field_class) ? field->constraints : 0;
}

void midp_text_field_set_initial_input_mode(midp_text_field *field, const char *character_subset)
{
    if (!CB_CHECK(field, text_field_class))
        return;
    field->mode = CB_LOWER_CASE;
    if (character_subset && strcmp(character_subset, "MIDP_UPPERCASE_LATIN") == 0)
        field->mode = CB_UPPER_CASE;
    if (character_subset && strcmp(character_subset, "IS_LATIN_DIGITS") == 0)
        field->mode = CB_DIGITS;
    field->tap.count = 0;
    cb_item_repaint(&field->item);
}

midp_text_field *(midp_as_text_field)(const midp_item *item)
{
    return CB_CAST(item, text_field_class);
}
