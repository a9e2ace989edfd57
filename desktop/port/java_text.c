#include "desktop/port/java_text.h"

#include <ctype.h>
#include <string.h>

#include "api/cldc/encoding.h"
#include "base/utf8.h"
#include "formats/encoding_guess.h"
#include "formats/text_file.h"

static bool is_in_word(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (c & 0x80);
}

static const char *skip_blanks(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n\f");
        if (cb_starts_with(at, "//")) {
            at += strcspn(at, "\r\n");
        } else if (cb_starts_with(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : strchr(at, '\0');
        } else {
            return at;
        }
    }
}

cb_java_token cb_java_first_token(const char *text)
{
    const char *start = skip_blanks(text), *end = start + (*start != '\0');
    if (*start == '"' || *start == '\'') {
        while (*end && *end != *start && *end != '\n')
            end += end[0] == '\\' && end[1] ? 2 : 1;
        end += *end == *start;
    } else if (is_in_word(*start)) {
        while (is_in_word(*end))
            end++;
    }
    return (cb_java_token){start, (size_t)(end - start)};
}

cb_java_token cb_java_next_token(cb_java_token token)
{
    return cb_java_first_token(token.start + token.length);
}

bool cb_java_token_is(cb_java_token token, const char *text)
{
    return strlen(text) == token.length && memcmp(token.start, text, token.length) == 0;
}

static bool is_word(cb_java_token token)
{
    return token.length > 0 && is_in_word(*token.start);
}

const char *cb_java_read_path(cb_java_token token)
{
    cb_output path = {0};
    for (; is_word(token); token = cb_java_next_token(token)) {
        cb_print(&path, "%s%.*s", path.length ? "/" : "", (int)token.length, token.start);
        if (!cb_java_token_is(token = cb_java_next_token(token), "."))
            break;
    }
    return cb_text_string(&path);
}

const char *cb_java_package(const char *text)
{
    const cb_java_token first = cb_java_first_token(text);
    return cb_java_token_is(first, "package") ? cb_java_read_path(cb_java_next_token(first)) : "";
}

const char *cb_java_midlet_name(const char *text)
{
    bool is_abstract = false;
    for (cb_java_token at = cb_java_first_token(text); at.length; at = cb_java_next_token(at)) {
        is_abstract = is_word(at) && (is_abstract || cb_java_token_is(at, "abstract"));
        if (is_abstract || !cb_java_token_is(at, "class"))
            continue;
        const cb_java_token name = cb_java_next_token(at), link = cb_java_next_token(name);
        const char *base = cb_java_read_path(cb_java_next_token(link));
        if (cb_java_token_is(link, "extends") &&
            (!strcmp(base, "MIDlet") || !strcmp(base, "javax/microedition/midlet/MIDlet")))
            return cb_arena_copy(name.start, name.length);
    }
    return NULL;
}

static void set_text(cb_file *source, const char *text)
{
    source->bytes = (const uint8_t *)text;
    source->size = strlen(text);
}

/* However an editor saved it, the result has no byte-order mark, and a newline after each line. */
static bool normalize(cb_file *source, bool *is_unicode, cb_problem *problem)
{
    cb_text_file file;
    if (!cb_text_file_from_bytes(&file, source->name, source->bytes, source->size, problem))
        return false;
    *is_unicode = file.is_unicode;
    cb_output text = {0};
    for (const char *line; (line = cb_text_file_read_line(&file));)
        cb_print(&text, "%s\n", line);
    cb_text_file_close(&file);
    set_text(source, cb_text_string(&text));
    return true;
}

static cb_file decoded(cb_file source, cb_encoding encoding)
{
    uint16_t *chars = CB_ARENA_NEW(uint16_t, source.size + 1);
    int count = cb_decode_text(encoding, source.bytes, (int)source.size, chars);
    while (count > 0 && chars[count - 1] == 0)
        count--;
    char *text = CB_ARENA_NEW(char, 3 * (size_t)count + 1);
    cb_utf8_from_chars(text, chars, count);
    set_text(&source, text);
    return source;
}

bool cb_java_decode(cb_file *sources, int count, const char *encoding, cb_problem *problem)
{
    cb_encoding_votes votes = {0};
    cb_file *undecided = CB_ARENA_NEW(cb_file, (size_t)count + 1);
    bool is_unicode;
    for (int i = 0; i < count; i++) {
        const cb_file original = sources[i];
        if (!normalize(&sources[i], &is_unicode, problem))
            return false;
        if (!is_unicode) {
            undecided[i] = original;
            cb_encoding_vote(&votes, original.bytes, original.size);
        }
    }
    cb_encoding chosen;
    encoding = encoding ? encoding : cb_encoding_winner(&votes);
    if (encoding && !cb_encoding_named(encoding, &chosen, problem))
        return false;
    for (int i = 0; encoding && i < count; i++) {
        if (!undecided[i].bytes)
            continue;
        sources[i] = decoded(undecided[i], chosen);
        if (!normalize(&sources[i], &is_unicode, problem))
            return false;
    }
    return true;
}

static bool is_one_of(cb_java_token token, const char *signs)
{
    return token.length == 1 && strchr(signs, *token.start);
}

/* A statement that asserts follows no type or dot, and an expression follows it. */
static bool has_assert_as_name(const char *text)
{
    cb_java_token before = {text, 0};
    for (cb_java_token at = cb_java_first_token(text); at.length;
         before = at, at = cb_java_next_token(at)) {
        if (!cb_java_token_is(at, "assert"))
            continue;
        const bool follows_type =
            is_word(before) && !cb_java_token_is(before, "else") && !cb_java_token_is(before, "do");
        if (follows_type || is_one_of(before, ".],(=") || is_one_of(cb_java_next_token(at), "=.;["))
            return true;
    }
    return false;
}

static bool declares_enum(cb_java_token keyword)
{
    const cb_java_token name = cb_java_next_token(keyword), after = cb_java_next_token(name);
    return is_word(name) && !cb_java_token_is(name, "implements") &&
           (cb_java_token_is(after, "{") || cb_java_token_is(after, "implements"));
}

static void modernize(cb_file *source, bool is_assert_a_name)
{
    cb_output mended = {0};
    const char *copied = (const char *)source->bytes;
    for (cb_java_token at = cb_java_first_token(copied); at.length; at = cb_java_next_token(at)) {
        if (cb_java_token_is(at, "import")) {
            const cb_java_token name = cb_java_next_token(at), end = cb_java_next_token(name);
            if (!is_word(name) || !cb_java_token_is(end, ";"))
                continue;
            cb_print(&mended, "%.*s", (int)(at.start - copied), copied);
            for (copied = at.start; copied <= end.start; copied++)
                cb_print(&mended, "%c", *copied == '\n' || *copied == '\r' ? *copied : ' ');
            at = end;
        } else if (cb_java_token_is(at, "enum")
                       ? !declares_enum(at)
                       : is_assert_a_name && cb_java_token_is(at, "assert")) {
            cb_print(&mended, "%.*s_", (int)(at.start + at.length - copied), copied);
            copied = at.start + at.length;
        }
    }
    cb_print(&mended, "%s", copied);
    set_text(source, cb_text_string(&mended));
}

void cb_java_modernize(cb_file *sources, int count)
{
    bool is_assert_a_name = false;
    for (int i = 0; i < count; i++)
        is_assert_a_name |= has_assert_as_name((const char *)sources[i].bytes);
    for (int i = 0; i < count; i++)
        modernize(&sources[i], is_assert_a_name);
}
