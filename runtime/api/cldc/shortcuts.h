/*
 * The usual case of the calls that games make most, which under Java's rules their gates answer
 * without going further. cb_shortcut_NAME takes the arguments of midp_NAME, and gives true if it
 * has set `answer`. Otherwise it has changed nothing, and the function itself is called.
 */
#ifndef CB_CLDC_SHORTCUTS_H
#define CB_CLDC_SHORTCUTS_H

#include <string.h>

#include "api/cldc/alphabet.h"
#include "api/cldc/boxes.h"
#include "api/cldc/hashtable.h"
#include "api/cldc/streams.h"
#include "api/cldc/vector.h"
#include "core/text.h"

#define CB_SHORTCUT __attribute__((always_inline)) static inline bool

CB_SHORTCUT cb_shortcut_integer_new(int value, const midp_integer **answer)
{
    int64_t *box =
        cb_heap_allocate_quickly((midp_header){.type = &midp_integer_class}, sizeof *box, true);
    if (box)
        *box = value;
    *answer = (void *)box;
    return box != NULL;
}

CB_SHORTCUT cb_shortcut_integer_int_value(const void *box, int *answer)
{
    if (!cb_is_integer(box))
        return false;
    *answer = cb_integer_value(box);
    return true;
}

CB_SHORTCUT cb_shortcut_vector_size(const midp_vector *vector, int *answer)
{
    if (!cb_heap_has_class(vector, &midp_vector_class))
        return false;
    *answer = vector->size;
    return true;
}

CB_SHORTCUT cb_shortcut_vector_element_at(const midp_vector *vector, int index, void **answer)
{
    int size;
    if (!cb_shortcut_vector_size(vector, &size) || (unsigned)index >= (unsigned)size)
        return false;
    *answer = (void *)vector->elements[index];
    return true;
}

CB_SHORTCUT cb_shortcut_enumeration_has_more_elements(midp_enumeration *enumeration, bool *answer)
{
    int size;
    if (!cb_heap_has_class(enumeration, &midp_enumeration_class) ||
        !cb_shortcut_vector_size((midp_vector *)enumeration->collection, &size))
        return false;
    *answer = enumeration->walk.index < size;
    return true;
}

CB_SHORTCUT cb_shortcut_enumeration_next_element(midp_enumeration *enumeration, void **answer)
{
    if (!cb_heap_has_class(enumeration, &midp_enumeration_class) ||
        !cb_shortcut_vector_element_at((midp_vector *)enumeration->collection,
                                       enumeration->walk.index, answer))
        return false;
    enumeration->walk.index++;
    return true;
}

CB_SHORTCUT cb_shortcut_hashtable_get(const midp_hashtable *table, const void *key, void **answer)
{
    if (!cb_heap_has_class(table, &midp_hashtable_class) || !cb_is_integer(key))
        return false;
    const int hash_code = cb_integer_value(key);
    const cb_table_entry *entry = *cb_table_bucket(table, hash_code);
    while (entry && entry->hash_code != hash_code)
        entry = entry->next;
    *answer = entry ? (void *)entry->value : NULL;
    return !entry || cb_is_integer(entry->key);
}

CB_SHORTCUT cb_shortcut_string_as_object(const char *text, const char **answer)
{
    *answer = cb_string_at_hand(text);
    return *answer != NULL;
}

CB_SHORTCUT cb_shortcut_string_length(const char *text, int *answer)
{
    const char *string = cb_string_at_hand(text);
    *answer = string ? cb_string_chars(string).length : 0;
    return string != NULL;
}

CB_SHORTCUT cb_shortcut_string_char_at(const char *text, int index, uint16_t *answer)
{
    const char *string = cb_string_at_hand(text);
    if (!string || (unsigned)index >= (unsigned)cb_string_chars(string).length)
        return false;
    *answer = cb_string_chars(string).at[index];
    return true;
}

CB_SHORTCUT cb_shortcut_string_substring(const char *text, int begin, int end, const char **answer)
{
    const char *string = cb_string_at_hand(text);
    if (!string || !cb_string_is_ascii(string))
        return false;
    const int length = cb_string_chars(string).length;
    if (begin < 0 || begin > end || end > length || end - begin == length)
        return false;
    *answer = cb_string_cut_quickly(string, (size_t)begin, (size_t)end);
    return *answer != NULL;
}

CB_SHORTCUT cb_shortcut_string_substring_from(const char *text, int begin, const char **answer)
{
    int end;
    return cb_shortcut_string_length(text, &end) &&
           cb_shortcut_string_substring(text, begin, end, answer);
}

CB_SHORTCUT cb_shortcut_string_index_of_char_from(const char *text, int c, int from, int *answer)
{
    const char *string = cb_string_at_hand(text);
    if (!string || !cb_string_is_ascii(string) || (unsigned)c > INT8_MAX ||
        (unsigned)from >= (unsigned)cb_string_chars(string).length)
        return false;
    const char *found = memchr(string + from, c, (size_t)(cb_string_chars(string).length - from));
    *answer = found ? (int)(found - string) : -1;
    return true;
}

CB_SHORTCUT cb_shortcut_string_index_of_char(const char *text, int c, int *answer)
{
    return cb_alphabet_find(text, c, answer);
}

/* The next bytes of a DataInputStream whose source is in memory, which it moves past; or NULL. */
__attribute__((always_inline)) static inline const uint8_t *
cb_take_data(midp_data_input_stream *data, int size)
{
    if (!cb_heap_has_class(data, &midp_data_input_stream_class))
        return NULL;
    const midp_input_stream *filter = (midp_input_stream *)data;
    midp_input_stream *source = filter->source;
    if (filter->is_subclass || !source || source->is_subclass || !source->cursor.bytes ||
        source->cursor.end - source->cursor.position < size)
        return NULL;
    source->cursor.position += size;
    return source->cursor.bytes + source->cursor.position - size;
}

CB_SHORTCUT cb_shortcut_data_input_stream_read_byte(midp_data_input_stream *data, int8_t *answer)
{
    const uint8_t *b = cb_take_data(data, 1);
    *answer = (int8_t)(b ? b[0] : 0);
    return b != NULL;
}

CB_SHORTCUT cb_shortcut_data_input_stream_read_unsigned_byte(midp_data_input_stream *data,
                                                             int *answer)
{
    const uint8_t *b = cb_take_data(data, 1);
    *answer = b ? b[0] : 0;
    return b != NULL;
}

CB_SHORTCUT cb_shortcut_data_input_stream_read_short(midp_data_input_stream *data, int16_t *answer)
{
    const uint8_t *b = cb_take_data(data, 2);
    *answer = (int16_t)(b ? b[0] << 8 | b[1] : 0);
    return b != NULL;
}

CB_SHORTCUT cb_shortcut_data_input_stream_read_int(midp_data_input_stream *data, int *answer)
{
    const uint8_t *b = cb_take_data(data, 4);
    *answer = b ? (int)((uint32_t)b[0] << 24 | (uint32_t)(b[1] << 16 | b[2] << 8 | b[3])) : 0;
    return b != NULL;
}

#endif
