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
                       ? cb_heap_allocate(header, cb_chars_offset(size) + 2 * length, true)
                       : NULL;
    return string ? string : cb_out_of_memory("String");
}

enum { RUN = 8 };
typedef uint16_t run_of_chars __attribute__((vector_size(2 * RUN)));
typedef uint8_t run_of_bytes __attribute__((vector_size(RUN)));

/* Copies RUN chars, and the low byte of each. Adds to `bits`, of which ASCII sets only seven. */
static inline void copy_run(char *bytes, uint16_t *chars, const uint16_t *from, run_of_chars *bits)
{
    run_of_chars run;
    memcpy(&run, from, sizeof run);
    memcpy(chars, &run, sizeof run);
    const run_of_bytes low = __builtin_convertvector(run, run_of_bytes);
    memcpy(bytes, &low, sizeof low);
    *bits |= run | (run - 1); /* U+0000 takes two bytes */
}

/* Copies the chars, and spells them in `bytes` as if they were ASCII. False if they are not. */
static inline bool copy_ascii(char *bytes, uint16_t *chars, cb_chars from)
{
    if (from.length < RUN) {
        unsigned bits = 0;
        for (int i = 0; i < from.length; i++) {
            const unsigned c = from.at[i];
            bytes[i] = (char)(chars[i] = (uint16_t)c);
            bits |= c | (c - 1);
        }
        return bits < 0x80;
    }
    run_of_chars bits = {0};
    const int last = from.length - RUN; /* it overlaps the run before it */
    for (int i = 0; i < last; i += RUN)
        copy_run(bytes + i, chars + i, from.at + i, &bits);
    copy_run(bytes + last, chars + last, from.at + last, &bits);
    uint64_t halves[2];
    memcpy(halves, &bits, sizeof halves);
    return ((halves[0] | halves[1]) & UINT64_C(0xff80ff80ff80ff80)) == 0;
}

/* For chars of which some take more than one byte. */
static const char *spell(cb_chars chars)
{
    const size_t size = cb_utf8_from_chars(NULL, chars.at, chars.length);
    char *string = allocate(size, (size_t)chars.length);
    if (!string)
        return NULL;
    cb_utf8_from_chars(string, chars.at, chars.length);
    memcpy(string + cb_chars_offset(size), chars.at, (size_t)chars.length * sizeof *chars.at);
    return string;
}

/* Most text is ASCII, so this makes a String for that case, and another if it was wrong. */
const char *cb_string_join(cb_chars first, cb_chars second)
{
    const size_t length = (size_t)first.length + (size_t)second.length;
    char *string = allocate(length, length);
    if (!string)
        return NULL;
    uint16_t *chars = (uint16_t *)(string + cb_chars_offset(length));
    bool is_ascii = copy_ascii(string, chars, first);
    if (second.length > 0)
        is_ascii &= copy_ascii(string + first.length, chars + first.length, second);
    return is_ascii ? string : spell((cb_chars){chars, (int)length});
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
    return spell((cb_chars){chars, length});
}

const char *cb_string_new(const char *text, size_t size)
{
    char *string = allocate(size, size);
    if (!string)
        return NULL;
    uint16_t *chars = (uint16_t *)(string + cb_chars_offset(size));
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
