/* The last few texts stay decoded, so that a loop over charAt does not decode at every step. */
#include "api/cldc/chars.h"

#include <string.h>

#include "api/cldc/array.h"
#include "api/cldc/pool.h"
#include "base/utf8.h"
#include "core/object.h"
#include "core/reset.h"

enum { TEXTS_KEPT = 4 };

typedef struct {
    uint16_t *chars; /* one block, which ends with `text` */
    const char *text;
    const char *pooled; /* where the text is in the pool, which makes comparing it needless */
    int length, capacity;
} decoded_text;

static const cb_class cache_class = {.name = "text cache", .has_plain_blocks = true};

static struct cache {
    cb_object object;
    decoded_text texts[TEXTS_KEPT]; /* the latest first */
    void *scratch;
    int scratch_capacity;
} * cache;

void cb_chars_reset(void)
{
    cache = NULL;
}

static bool open_cache(void)
{
    if (!cache)
        cache = cb_object_new_held(&cache_class, sizeof *cache);
    return cache != NULL;
}

static bool decode(decoded_text *into, const char *text)
{
    const size_t size = strlen(text) + 1;
    /* A byte of text gives at most one char, which takes two bytes. The copy takes the third. */
    uint16_t *chars = cb_reserve(cache, into->chars, &into->capacity, 3 * (int64_t)size, 1);
    if (!chars)
        return false;
    into->chars = chars;
    into->text = memcpy(chars + size, text, size);
    into->length = 0;
    cb_char_reader reader = {.text = text};
    for (int next; (next = cb_read_char(&reader)) >= 0;)
        chars[into->length++] = (uint16_t)next;
    into->pooled = NULL;
    return true;
}

static bool holds(const decoded_text *decoded, const char *text)
{
    return decoded->pooled == text || (decoded->text && strcmp(decoded->text, text) == 0);
}

cb_chars cb_decoded_chars_of(const char *function, const char *text)
{
    const char *string = cb_has_java_rules ? cb_string_of_literal(text) : NULL;
    if (string)
        return cb_string_chars(string);
    if (!cb_not_null(function, text, "the text") || !open_cache())
        return (cb_chars){0};
    int index = 0;
    while (index < TEXTS_KEPT && !holds(&cache->texts[index], text))
        index++;
    if (index == TEXTS_KEPT && !decode(&cache->texts[--index], text))
        return (cb_chars){0};
    decoded_text found = cache->texts[index];
    if (found.pooled != text && cb_pool_contains(text))
        found.pooled = text;
    memmove(cache->texts + 1, cache->texts, (size_t)index * sizeof found);
    cache->texts[0] = found;
    return (cb_chars){found.chars, found.length};
}

cb_chars cb_chars_of_array(const char *function, const uint16_t *chars, int count)
{
    return cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, chars, count, 0, count)
               ? (cb_chars){chars, count}
               : (cb_chars){0};
}

void *cb_scratch(int64_t size)
{
    void *scratch =
        open_cache() ? cb_reserve(cache, cache->scratch, &cache->scratch_capacity, size, 1) : NULL;
    if (scratch)
        cache->scratch = scratch;
    return scratch;
}

void cb_refuse_span(const char *function, int begin, int64_t end, int length)
{
    const midp_status status = MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION;
    if (cb_has_java_rules)
        cb_fail(function, status, "String index out of range: %lld",
                (long long)(begin < 0 || begin >= length ? begin
                            : end > length               ? end
                                                         : end - begin));
    else
        cb_fail(function, status, "%d up to %lld is not within a text of %d chars", begin,
                (long long)end, length);
}
