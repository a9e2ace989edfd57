#include "desktop/port/java_text.h"

#include <string.h>

#include "api/cldc/encoding.h"
#include "base/utf8.h"
#include "formats/encoding_guess.h"
#include "formats/text_file.h"

static const cb_token *tokens_of(const char *text)
{
    cb_scratch_free(); /* so that only one source's tokens are kept at a time */
    return cb_tokenize(text, strlen(text));
}

static bool is_word(const cb_token *token)
{
    return token->kind == CB_TOKEN_WORD;
}

const char *cb_java_read_path(const cb_token *token)
{
    cb_output path = {0};
    for (; is_word(token); token += 2) {
        cb_print(&path, "%s%s", path.length ? "/" : "", token->text);
        if (!cb_token_is(token + 1, "."))
            break;
    }
    return cb_text_string(&path);
}

const char *cb_java_package(const char *text)
{
    const cb_token *first = tokens_of(text);
    return cb_token_is(first, "package") ? cb_java_read_path(first + 1) : "";
}

const char *cb_java_midlet_name(const char *text)
{
    bool is_abstract = false;
    for (const cb_token *at = tokens_of(text); at->kind != CB_TOKEN_END; at++) {
        is_abstract = is_word(at) && (is_abstract || cb_token_is(at, "abstract"));
        if (is_abstract || !cb_token_is(at, "class") || !is_word(at + 1) ||
            !cb_token_is(at + 2, "extends"))
            continue;
        const char *base = cb_java_read_path(at + 3);
        if (strcmp(base, "MIDlet") == 0 || strcmp(base, "javax/microedition/midlet/MIDlet") == 0)
            return cb_arena_format("%s", at[1].text);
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

/* The keyword `assert` never follows a type or a dot, and an expression always follows it. */
static bool has_assert_as_name(const char *text)
{
    for (const cb_token *before = tokens_of(text); before->kind != CB_TOKEN_END; before++) {
        if (!cb_token_is(before + 1, "assert"))
            continue;
        const bool is_type =
            is_word(before) && !cb_token_is(before, "else") && !cb_token_is(before, "do");
        if (is_type || cb_token_is_one_of(before, ".],(=") ||
            cb_token_is_one_of(before + 2, "=.;["))
            return true;
    }
    return false;
}

static bool declares_enum(const cb_token *keyword)
{
    const cb_token *name = keyword + 1;
    return is_word(name) && !cb_token_is(name, "implements") &&
           (cb_token_is(name + 1, "{") || cb_token_is(name + 1, "implements"));
}

static void modernize(cb_file *source, bool is_assert_a_name)
{
    const char *text = (const char *)source->bytes;
    char *blanked = cb_arena_copy(text, strlen(text));
    cb_output mended = {0};
    size_t copied = 0;
    for (const cb_token *at = tokens_of(text); at->kind != CB_TOKEN_END; at++) {
        if (cb_token_is(at, "import") && is_word(at + 1) && cb_token_is(at + 2, ";")) {
            for (size_t i = at->offset; i <= at[2].offset; i++)
                if (text[i] != '\n' && text[i] != '\r')
                    blanked[i] = ' ';
            at += 2;
        } else if ((cb_token_is(at, "enum") && !declares_enum(at)) ||
                   (cb_token_is(at, "assert") && is_assert_a_name)) {
            const size_t end = at->offset + strlen(at->text);
            cb_print(&mended, "%.*s_", (int)(end - copied), blanked + copied);
            copied = end;
        }
    }
    cb_put(&mended, blanked + copied);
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
