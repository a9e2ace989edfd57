/*
 * Strings under Java's rules. One is a `const char *` like any other text, but it lies in the heap:
 * its header has its length in chars, and those chars follow its UTF-8.
 */
#ifndef CB_CORE_TEXT_H
#define CB_CORE_TEXT_H

#include <midp/string.h>

#include <string.h>

#include "core/heap.h"

typedef struct {
    const uint16_t *at; /* NULL, with a length of 0, if refused */
    int length;
} cb_chars;

/* True for a String in the heap, and false for any other text. */
static inline bool cb_is_string(const void *pointer)
{
    return cb_heap_has_class(pointer, &midp_string_class);
}

/* The chars of a String. A String has no identity hash, so that member counts its bytes. */
static inline cb_chars cb_string_chars(const char *string)
{
    return (cb_chars){midp_inline_chars(string), midp_inline_char_count(string)};
}

/* True if each of its chars is one byte, so that the two have the same indices. */
static inline bool cb_string_is_ascii(const char *string)
{
    const midp_header header = cb_header_of(string);
    return header.hash == header.length;
}

/* Where the chars start, behind `size` bytes of text and their NUL. */
static inline size_t cb_chars_offset(size_t size)
{
    return (size + 2) & ~(size_t)1;
}

/* Copies what lies before two ends, a grain at a time. Less than a grain more may be copied. */
static inline void cb_copy_grains(char *end, const void *source_end, size_t size)
{
    for (size_t back = CB_GRAIN; back < size + CB_GRAIN; back += CB_GRAIN)
        memcpy(end - back, (const char *)source_end - back, CB_GRAIN);
}

/*
 * A new String, of a span that lies within an ASCII one; or NULL if cb_heap_allocate_quickly fails.
 * It is filled from its end, so that what each copy spills is overwritten by the next part.
 */
static inline const char *cb_string_cut_quickly(const char *string, size_t begin, size_t end)
{
    const size_t length = end - begin, offset = cb_chars_offset(length);
    const uint16_t *chars = cb_string_chars(string).at;
    const midp_header header = {
        .type = &midp_string_class, .length = (int)length, .hash = (int)length};
    char *part = cb_heap_allocate_quickly(header, offset + 2 * length, true);
    if (!part)
        return NULL;
    cb_copy_grains(part + offset + 2 * length, chars + end, 2 * length);
    part[length] = '\0';
    cb_copy_grains(part + length, string + end, length);
    memcpy(part - sizeof header, &header, sizeof header);
    return part;
}

/* Java's hashCode of those chars. */
int cb_chars_hash(cb_chars chars);

/* A new String: of one run of chars and then another, or of text. NULL if there is no room. */
const char *cb_string_join(cb_chars first, cb_chars second);
const char *cb_string_new(const char *text, size_t size);

/* Java's intern: always the same String for the same chars. The first time it makes a copy. */
const char *cb_string_intern(const char *text);

/* Says that text in that memory never changes, so that its String can be found by its address. */
void cb_text_add_literals(const void *start, const void *end);

/* The interned String for `text` if that is such a literal. Otherwise NULL. */
const char *cb_string_of_literal(const char *text);

enum { CB_LITERALS_REMEMBERED = 1024 };

/* A cache of literals and their Strings. A literal's address decides its place in it. */
typedef struct {
    const char *text, *string;
} cb_literal;
extern __attribute__((visibility("hidden"))) cb_literal cb_recent_literals[CB_LITERALS_REMEMBERED];

/* The String that `text` is, or that it stood for a moment ago. NULL if that needs a search. */
static inline const char *cb_string_at_hand(const char *text)
{
    if (cb_is_string(text))
        return text;
    const cb_literal *place = &cb_recent_literals[(uintptr_t)text % CB_LITERALS_REMEMBERED];
    return place->text == text ? place->string : NULL;
}

/* For a gate: the function's text as a String, since text that Java returns never changes. */
static inline const char *cb_returned_text(const char *text)
{
    return !text || cb_is_string(text) ? text : cb_string_intern(text);
}

/* For the collector: interning keeps no String alive. */
void cb_text_forget_unmarked(void);

#endif
