#include "core/text.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "core/object.h"
#include "core/reset.h"

enum { FIRST_BUCKET_COUNT = 64, MOST_LITERAL_RANGES = 8 };

typedef struct interned {
    const char *string;
    uint64_t hash;
    struct interned *next;
} interned;

/* In memory from malloc, where the collector does not look. */
static struct {
    interned **buckets;
    size_t bucket_count, count;
} table;

static struct {
    struct {
        uintptr_t start, size;
    } ranges[MOST_LITERAL_RANGES];
    int range_count;
} literals;

cb_literal cb_recent_literals[CB_LITERALS_REMEMBERED];

static bool equals(void *self, void *other)
{
    return self == other || (cb_is_string(other) && strcmp(self, other) == 0);
}

/* Four chars at a time, so that each multiplication need not wait for the one before. */
int cb_chars_hash(cb_chars chars)
{
    uint32_t hash = 0;
    int i = 0;
    for (const uint16_t *c = chars.at; i + 4 <= chars.length; i += 4, c += 4)
        hash =
            31 * 31 * 31 * 31 * hash + (31U * 31 * 31 * c[0] + 31U * 31 * c[1] + 31U * c[2] + c[3]);
    for (; i < chars.length; i++)
        hash = 31 * hash + chars.at[i];
    return (int)hash;
}

static int hash_code(void *self)
{
    return cb_chars_hash(cb_string_chars(self));
}

static const char *to_string(void *self)
{
    return self;
}

static const midp_implementation interfaces[] = {{&midp_char_sequence_class, NULL}, {0}};

midp_class midp_string_class = {.name = "java.lang.String",
                                .base = &midp_object_class,
                                .interfaces = interfaces,
                                .equals = equals,
                                .hash_code = hash_code,
                                .to_string = to_string};

static inline char *allocate(size_t size, size_t length)
{
    const midp_header header = {
        .type = &midp_string_class, .length = (int)length, .hash = (int)size};
    char *string = size < CB_HEAP_LIMIT && length < CB_HEAP_LIMIT
                       ? cb_heap_allocate(header, ((size + 2) & ~(size_t)1) + 2 * length, true)
                       : NULL;
    return string ? string : cb_out_of_memory("String");
}

/* Loops of this fixed length become a few vector instructions. */
enum { RUN = 8 };

static inline bool is_ascii(cb_chars chars)
{
    uint16_t lanes[RUN] = {0}, bits = 0;
    int i = 0;
    for (; i + RUN <= chars.length; i += RUN)
        for (int k = 0; k < RUN; k++) /* U+0000 takes two bytes */
            lanes[k] |= (uint16_t)(chars.at[i + k] | (chars.at[i + k] - 1));
    for (; i < chars.length; i++)
        bits |= (uint16_t)(chars.at[i] | (chars.at[i] - 1));
    for (int k = 0; k < RUN; k++)
        bits |= lanes[k];
    return bits < 0x80;
}

static inline void narrow(char *restrict bytes, const uint16_t *restrict chars, int count)
{
    int i = 0;
    for (; i + RUN <= count; i += RUN)
        for (int k = 0; k < RUN; k++)
            bytes[i + k] = (char)chars[i + k];
    for (; i < count; i++)
        bytes[i] = (char)chars[i];
}

static bool ends_within_pair(cb_chars first, cb_chars second)
{
    return first.length > 0 && second.length > 0 && first.at[first.length - 1] >> 10 == 0x36 &&
           second.at[0] >> 10 == 0x37;
}

const char *cb_string_join(cb_chars first, cb_chars second)
{
    const size_t length = (size_t)first.length + (size_t)second.length;
    const bool is_plain = is_ascii(first) && is_ascii(second);
    /* Apart, the halves of a pair take three bytes each. Together they take four. */
    const size_t size = is_plain ? length
                                 : cb_utf8_from_chars(NULL, first.at, first.length) +
                                       cb_utf8_from_chars(NULL, second.at, second.length) -
                                       (ends_within_pair(first, second) ? 2 : 0);
    char *string = allocate(size, length);
    if (!string)
        return NULL;
    uint16_t *chars = (uint16_t *)cb_string_chars(string).at;
    if (first.length > 0)
        memcpy(chars, first.at, (size_t)first.length * sizeof *chars);
    if (second.length > 0)
        memcpy(chars + first.length, second.at, (size_t)second.length * sizeof *chars);
    if (is_plain) {
        narrow(string, first.at, first.length);
        narrow(string + first.length, second.at, second.length);
    } else {
        cb_utf8_from_chars(string, chars, (int)length);
    }
    return string;
}

const char *cb_string_cut(const char *string, int begin, int end)
{
    const size_t length = (size_t)(end - begin);
    char *part = allocate(length, length);
    if (!part)
        return NULL;
    memcpy((uint16_t *)cb_string_chars(part).at, cb_string_chars(string).at + begin, 2 * length);
    return memcpy(part, string + begin, length);
}

/* A char can be spelled in more than one way, so this goes through chars to get the usual one. */
static const char *respell(const char *string)
{
    static const cb_class spelling_class = {.name = "text cache"};
    const int length = cb_utf8_length(string);
    const midp_header header = {.type = (void *)&spelling_class, .hash = CB_BLOCK_HASH};
    uint16_t *chars = cb_heap_allocate(header, (size_t)length * sizeof *chars, true);
    if (!chars)
        return cb_out_of_memory("String");
    cb_char_reader reader = {.text = string};
    for (int i = 0; i < length; i++)
        chars[i] = (uint16_t)cb_read_char(&reader);
    return cb_string_join((cb_chars){chars, length}, (cb_chars){0});
}

const char *cb_string_new(const char *text, size_t size)
{
    char *string = allocate(size, size);
    if (!string)
        return NULL;
    uint16_t *chars = (uint16_t *)cb_string_chars(string).at;
    unsigned bits = 0;
    for (size_t i = 0; i < size; i++) {
        string[i] = text[i];
        bits |= chars[i] = (uint8_t)text[i];
    }
    return bits < 0x80 ? string : respell(string);
}

static interned **bucket_of(uint64_t hash)
{
    return &table.buckets[hash & (table.bucket_count - 1)];
}

static void insert(interned *entry)
{
    entry->next = *bucket_of(entry->hash);
    *bucket_of(entry->hash) = entry;
}

static bool grow(void)
{
    interned **old = table.buckets;
    const size_t old_count = table.bucket_count;
    const size_t count = old_count ? 2 * old_count : FIRST_BUCKET_COUNT;
    interned **buckets = calloc(count, sizeof *buckets);
    if (!buckets)
        return false;
    table.buckets = buckets;
    table.bucket_count = count;
    for (size_t i = 0; i < old_count; i++) {
        for (interned *entry = old[i], *next; entry; entry = next) {
            next = entry->next;
            insert(entry);
        }
    }
    free(old);
    return true;
}

static const char *look_up(const char *text)
{
    const uint64_t hash = cb_hash(text, strlen(text));
    for (const interned *entry = table.count ? *bucket_of(hash) : NULL; entry; entry = entry->next)
        if (entry->hash == hash && strcmp(entry->string, text) == 0)
            return entry->string;
    return NULL;
}

/* Adopting `text` would show whether an equal String had been collected, so this makes a copy. */
static const char *intern(const char *text)
{
    const char *known = look_up(text);
    const char *string = known ? NULL : cb_string_new(text, strlen(text));
    if (!string || (known = look_up(string)))
        return known;
    interned *entry = table.count < table.bucket_count || grow() ? malloc(sizeof *entry) : NULL;
    if (!entry)
        return cb_out_of_memory("String");
    *entry = (interned){string, cb_hash(string, strlen(string)), NULL};
    insert(entry);
    table.count++;
    return string;
}

static bool is_literal(const void *text)
{
    for (int i = 0; i < literals.range_count; i++)
        if ((uintptr_t)text - literals.ranges[i].start < literals.ranges[i].size)
            return true;
    return false;
}

void cb_text_add_literals(const void *start, const void *end)
{
    if (literals.range_count == MOST_LITERAL_RANGES || is_literal(start))
        return;
    literals.ranges[literals.range_count].start = (uintptr_t)start;
    literals.ranges[literals.range_count++].size = (uintptr_t)end - (uintptr_t)start;
}

const char *cb_string_of_literal(const char *text)
{
    cb_literal *place = &cb_recent_literals[(uintptr_t)text % CB_LITERALS_REMEMBERED];
    if (place->text != text) {
        const char *string = cb_has_java_rules && is_literal(text) ? intern(text) : NULL;
        if (!string)
            return NULL;
        *place = (cb_literal){text, string};
    }
    return place->string;
}

const char *cb_string_intern(const char *text)
{
    const char *string = cb_string_of_literal(text);
    return string ? string : intern(text);
}

static void forget(bool all)
{
    for (size_t i = 0; i < table.bucket_count; i++) {
        for (interned **link = &table.buckets[i], *entry; (entry = *link);) {
            if (!all && cb_heap_is_marked(entry->string)) {
                link = &entry->next;
            } else {
                *link = entry->next;
                table.count--;
                free(entry);
            }
        }
    }
}

void cb_text_forget_unmarked(void)
{
    forget(false);
}

void cb_text_reset(void)
{
    forget(true);
    free(table.buckets);
    memset(&table, 0, sizeof table);
    if (literals.range_count > 0)
        memset(cb_recent_literals, 0, sizeof cb_recent_literals);
    literals.range_count = 0;
}
