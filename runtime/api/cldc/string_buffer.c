/* StringBuffer keeps Java chars, and spells them as UTF-8 when asked for its text. */
#include <midp/string_buffer.h>

#include <midp/arithmetic.h>
#include <string.h>

#include "api/cldc/array.h"
#include "api/cldc/chars.h"
#include "api/cldc/number_text.h"
#include "base/utf8.h"
#include "core/object.h"
#include "platform/sanitizer.h"

enum { SPARE_CAPACITY = 16, FIRST_ROOM = 48 };

struct midp_string_buffer {
    cb_object object;
    uint16_t *chars;
    int length, room;
    char *text; /* not under Java's rules, where each toString makes a String */
    int text_room;
    int capacity; /* what Java would have allocated; only the midlet looks at it */
    uint16_t first_chars[FIRST_ROOM]; /* most buffers never need a block */
};

static const char *to_string(const void *buffer)
{
    return midp_string_buffer_to_string(buffer);
}

static const cb_class buffer_class = {.name = "StringBuffer",
                                      .has_plain_blocks = true,
                                      .to_string = to_string,
                                      .java = &midp_string_buffer_class};

static bool grow_chars(midp_string_buffer *buffer, int64_t length)
{
    const bool has_block = buffer->chars != buffer->first_chars;
    uint16_t *chars =
        cb_reserve(buffer, has_block ? buffer->chars : NULL, &buffer->room, length, sizeof *chars);
    if (!chars)
        return false;
    if (!has_block)
        memcpy(chars, buffer->first_chars, sizeof buffer->first_chars);
    buffer->chars = chars;
    return true;
}

/* The text's room grows with the chars, so that asking for it never fails or moves it. */
static bool grow_text(midp_string_buffer *buffer, int64_t length)
{
    char *text = cb_reserve(buffer, buffer->text, &buffer->text_room, 3 * length + 1, 1);
    if (text)
        buffer->text = text;
    return text != NULL;
}

static inline bool reserve(midp_string_buffer *buffer, int64_t length)
{
    if (length > buffer->room && !grow_chars(buffer, length))
        return false;
    if (!cb_has_java_rules && 3 * length >= buffer->text_room && !grow_text(buffer, length))
        return false;
    if (length > buffer->capacity)
        buffer->capacity = midp_math_max((int)length, 2 * buffer->capacity + 2);
    return true;
}

static midp_string_buffer *insert(const char *function, midp_string_buffer *buffer, int index,
                                  cb_chars added)
{
    if (!added.at || !cb_check(function, buffer, &buffer_class) ||
        !cb_check_span(function, index, index, buffer->length) ||
        !reserve(buffer, (int64_t)buffer->length + added.length))
        return NULL;
    uint16_t *gap = buffer->chars + index;
    memmove(gap + added.length, gap, (size_t)(buffer->length - index) * sizeof *gap);
    memcpy(gap, added.at, (size_t)added.length * sizeof *gap);
    buffer->length += added.length;
    return buffer;
}

__attribute__((always_inline)) static inline midp_string_buffer *
append(const char *function, midp_string_buffer *buffer, cb_chars added)
{
    if (!cb_check(function, buffer, &buffer_class))
        return NULL;
    const int64_t length = (int64_t)buffer->length + added.length;
    if (!added.at || !reserve(buffer, length))
        return NULL;
    memcpy(buffer->chars + buffer->length, added.at, (size_t)added.length * sizeof *added.at);
    buffer->length = (int)length;
    return buffer;
}

#define NUMBER_ROOM ((uint16_t[sizeof "-9223372036854775808"]){0})

/* As cb_spell_long, but straight into chars: games append numbers in every frame. */
static cb_chars chars_of_number(uint16_t *room, int64_t value)
{
    uint16_t *const end = room + CB_COUNT(NUMBER_ROOM), *start = end;
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do
        *--start = (uint16_t)('0' + magnitude % 10);
    while (magnitude /= 10);
    if (value < 0)
        *--start = '-';
    return (cb_chars){start, (int)(end - start)};
}

static inline midp_string_buffer *new_buffer(const char *function, cb_chars chars)
{
    midp_string_buffer *buffer = chars.at ? cb_object_new(&buffer_class, sizeof *buffer) : NULL;
    if (!buffer)
        return NULL;
    buffer->chars = buffer->first_chars;
    buffer->room = FIRST_ROOM;
    buffer->capacity = chars.length + SPARE_CAPACITY;
    if (append(function, buffer, chars))
        return buffer;
    midp_release(buffer);
    return NULL;
}

midp_string_buffer *midp_string_buffer_new_from_string(const char *text)
{
    return new_buffer(__func__, cb_chars_of(__func__, text));
}

midp_string_buffer *midp_string_buffer_new(void)
{
    return new_buffer(__func__, (cb_chars){&(uint16_t){0}, 0});
}

midp_string_buffer *midp_string_buffer_new_with_capacity(int capacity)
{
    if (capacity < 0) {
        CB_FAIL(MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION, "the capacity is %d", capacity);
        return NULL;
    }
    midp_string_buffer *buffer = midp_string_buffer_new();
    if (buffer)
        buffer->capacity = capacity;
    return buffer;
}

const char *midp_string_buffer_to_string(const midp_string_buffer *buffer)
{
    if (!CB_CHECK(buffer, buffer_class))
        return NULL;
    if (cb_has_java_rules)
        return cb_string_join((cb_chars){buffer->chars, buffer->length}, (cb_chars){0});
    cb_utf8_from_chars(buffer->text, buffer->chars, buffer->length);
    return buffer->text;
}

int midp_string_buffer_length(const midp_string_buffer *buffer)
{
    return CB_CHECK(buffer, buffer_class) ? buffer->length : 0;
}

int midp_string_buffer_capacity(const midp_string_buffer *buffer)
{
    return CB_CHECK(buffer, buffer_class) ? buffer->capacity : 0;
}

midp_status midp_string_buffer_ensure_capacity(midp_string_buffer *buffer, int capacity)
{
    return CB_CHECK(buffer, buffer_class) && (capacity <= 0 || reserve(buffer, capacity))
               ? MIDP_OK
               : midp_last_error();
}

static bool has_index(const char *function, const midp_string_buffer *buffer, int index)
{
    return cb_check(function, buffer, &buffer_class) &&
           cb_check_span(function, index, (int64_t)index + 1, buffer->length);
}

uint16_t midp_string_buffer_char_at(const midp_string_buffer *buffer, int index)
{
    return has_index(__func__, buffer, index) ? buffer->chars[index] : 0;
}

midp_status midp_string_buffer_get_chars(const midp_string_buffer *buffer, int begin, int end,
                                         uint16_t *chars, int count, int offset)
{
    if (!CB_CHECK(buffer, buffer_class) || !cb_check_span(__func__, begin, end, buffer->length) ||
        !cb_check_array(__func__, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, chars, count, offset,
                        end - begin))
        return midp_last_error();
    for (int i = begin; i < end; i++)
        chars[offset++] = buffer->chars[i];
    return MIDP_OK;
}

midp_status midp_string_buffer_set_char_at(midp_string_buffer *buffer, int index, uint16_t c)
{
    if (!has_index(__func__, buffer, index))
        return midp_last_error();
    buffer->chars[index] = c;
    return MIDP_OK;
}

midp_status midp_string_buffer_set_length(midp_string_buffer *buffer, int length)
{
    if (length < 0)
        return CB_FAIL(MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, "the length is %d", length);
    if (!CB_CHECK(buffer, buffer_class) || !reserve(buffer, length))
        return midp_last_error();
    for (int i = buffer->length; i < length; i++)
        buffer->chars[i] = 0;
    buffer->length = length;
    return MIDP_OK;
}

midp_string_buffer *midp_string_buffer_append(midp_string_buffer *buffer, const char *text)
{
    return append(__func__, buffer, cb_printed_chars_of(__func__, text));
}

midp_string_buffer *midp_string_buffer_append_char(midp_string_buffer *buffer, uint16_t c)
{
    return append(__func__, buffer, (cb_chars){&c, 1});
}

midp_string_buffer *midp_string_buffer_append_int(midp_string_buffer *buffer, int value)
{
    return append(__func__, buffer, chars_of_number(NUMBER_ROOM, value));
}

midp_string_buffer *midp_string_buffer_append_long(midp_string_buffer *buffer, int64_t value)
{
    return append(__func__, buffer, chars_of_number(NUMBER_ROOM, value));
}

midp_string_buffer *midp_string_buffer_append_float(midp_string_buffer *buffer, float value)
{
    return append(__func__, buffer, cb_chars_of(__func__, cb_spell_float(CB_NUMBER_ROOM, value)));
}

midp_string_buffer *midp_string_buffer_append_double(midp_string_buffer *buffer, double value)
{
    return append(__func__, buffer, cb_chars_of(__func__, cb_spell_double(CB_NUMBER_ROOM, value)));
}

midp_string_buffer *midp_string_buffer_append_boolean(midp_string_buffer *buffer, bool value)
{
    return append(__func__, buffer, cb_printed_chars_of(__func__, value ? "true" : "false"));
}

midp_string_buffer *midp_string_buffer_append_chars(midp_string_buffer *buffer,
                                                    const uint16_t *chars, int count)
{
    return append(__func__, buffer, cb_chars_of_array(__func__, chars, count));
}

midp_string_buffer *midp_string_buffer_append_chars_range(midp_string_buffer *buffer,
                                                          const uint16_t *chars, int count,
                                                          int offset, int length)
{
    if (!cb_check_array(__func__, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, chars, count, offset, length))
        return NULL;
    return append(__func__, buffer, (cb_chars){chars + offset, length});
}

midp_string_buffer *midp_string_buffer_insert(midp_string_buffer *buffer, int index,
                                              const char *text)
{
    return insert(__func__, buffer, index, cb_printed_chars_of(__func__, text));
}

midp_string_buffer *midp_string_buffer_insert_char(midp_string_buffer *buffer, int index,
                                                   uint16_t c)
{
    return insert(__func__, buffer, index, (cb_chars){&c, 1});
}

midp_string_buffer *midp_string_buffer_insert_int(midp_string_buffer *buffer, int index, int value)
{
    return insert(__func__, buffer, index, chars_of_number(NUMBER_ROOM, value));
}

midp_string_buffer *midp_string_buffer_insert_long(midp_string_buffer *buffer, int index,
                                                   int64_t value)
{
    return insert(__func__, buffer, index, chars_of_number(NUMBER_ROOM, value));
}

midp_string_buffer *midp_string_buffer_insert_float(midp_string_buffer *buffer, int index,
                                                    float value)
{
    return insert(__func__, buffer, index,
                  cb_chars_of(__func__, cb_spell_float(CB_NUMBER_ROOM, value)));
}

midp_string_buffer *midp_string_buffer_insert_double(midp_string_buffer *buffer, int index,
                                                     double value)
{
    return insert(__func__, buffer, index,
                  cb_chars_of(__func__, cb_spell_double(CB_NUMBER_ROOM, value)));
}

midp_string_buffer *midp_string_buffer_insert_boolean(midp_string_buffer *buffer, int index,
                                                      bool value)
{
    return insert(__func__, buffer, index, cb_printed_chars_of(__func__, value ? "true" : "false"));
}

midp_string_buffer *midp_string_buffer_insert_chars(midp_string_buffer *buffer, int index,
                                                    const uint16_t *chars, int count)
{
    return insert(__func__, buffer, index, cb_chars_of_array(__func__, chars, count));
}

midp_string_buffer *midp_string_buffer_delete(midp_string_buffer *buffer, int begin, int end)
{
    if (!CB_CHECK(buffer, buffer_class))
        return NULL;
    if (end > buffer->length)
        end = buffer->length;
    if (!cb_check_span(__func__, begin, end, buffer->length))
        return NULL;
    memmove(buffer->chars + begin, buffer->chars + end,
            (size_t)(buffer->length - end) * sizeof *buffer->chars);
    buffer->length -= end - begin;
    return buffer;
}

midp_string_buffer *midp_string_buffer_delete_char_at(midp_string_buffer *buffer, int index)
{
    return has_index(__func__, buffer, index) ? midp_string_buffer_delete(buffer, index, index + 1)
                                              : NULL;
}

midp_string_buffer *midp_string_buffer_reverse(midp_string_buffer *buffer)
{
    if (!CB_CHECK(buffer, buffer_class))
        return NULL;
    for (int left = 0, right = buffer->length - 1; left < right; left++, right--) {
        const uint16_t c = buffer->chars[left];
        buffer->chars[left] = buffer->chars[right];
        buffer->chars[right] = c;
    }
    return buffer;
}

/* The names are in parentheses to keep the header's macros off the definitions. */

midp_string_buffer *(midp_string_buffer_append_object)(midp_string_buffer *buffer,
                                                       const void *object)
{
    if (!CB_CHECK(buffer, buffer_class))
        return NULL;
    const char *text = midp_string_value_of_object(object);
    return cb_has_java_rules || !object
               ? append(__func__, buffer, cb_printed_chars_of(__func__, text))
               : NULL;
}

midp_string_buffer *(midp_string_buffer_insert_object)(midp_string_buffer *buffer, int index,
                                                       const void *object)
{
    if (!CB_CHECK(buffer, buffer_class))
        return NULL;
    const char *text = midp_string_value_of_object(object);
    return cb_has_java_rules || !object
               ? insert(__func__, buffer, index, cb_printed_chars_of(__func__, text))
               : NULL;
}

/* A StringBuilder is a StringBuffer in all but the Java class that its header names. */
CB_UNSANITIZED static midp_string_builder *as_builder(midp_string_buffer *buffer)
{
    if (cb_heap_contains(buffer))
        ((midp_header *)buffer)[-1].type = &midp_string_builder_class;
    return buffer;
}

midp_string_builder *midp_string_builder_new(void)
{
    return as_builder(midp_string_buffer_new());
}

midp_string_builder *midp_string_builder_new_from_string(const char *text)
{
    return as_builder(midp_string_buffer_new_from_string(text));
}

midp_string_builder *midp_string_builder_new_with_capacity(int capacity)
{
    return as_builder(midp_string_buffer_new_with_capacity(capacity));
}
