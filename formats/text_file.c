#include "formats/text_file.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "formats/paths.h"

#define UTF8_BOM "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

static bool is_utf8(const char *text)
{
    while (*text) {
        const char *start = text;
        if (cb_utf8_next(&text) == CB_REPLACEMENT_CHARACTER &&
            !cb_starts_with(start, "\xef\xbf\xbd"))
            return false;
    }
    return true;
}

/* Notepad's "ANSI" is Latin-1 with quotes, dashes and the euro in place of some control codes. */
static uint16_t from_windows_1252(uint8_t byte)
{
    static const uint16_t from_0x80[] = {
        0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178,
    };
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

/* Converts units of one byte (Windows-1252) or two (UTF-16) to UTF-8. NULL if a unit is zero. */
static char *convert(const uint8_t *bytes, size_t size, int unit, bool is_big_endian)
{
    const int count = (int)(size / (size_t)unit);
    uint16_t *chars = calloc((size_t)count + 1, sizeof *chars);
    bool is_text = chars != NULL;
    for (int i = 0; is_text && i < count; i++, bytes += unit) {
        chars[i] = unit == 1 ? from_windows_1252(*bytes)
                             : (uint16_t)(bytes[!is_big_endian] << 8 | bytes[is_big_endian]);
        is_text = chars[i] != 0;
    }
    char *text = is_text ? malloc(cb_utf8_from_chars(NULL, chars, count) + 1) : NULL;
    if (text)
        cb_utf8_from_chars(text, chars, count);
    free(chars);
    return text;
}

/* Some tools fold a manifest in the middle of a character. This moves the fold past it. */
static void mend_folded_characters(char *text)
{
    for (char *fold = strpbrk(text, "\r\n"); fold; fold = strpbrk(fold + 1, "\r\n")) {
        const size_t length = cb_starts_with(fold, "\r\n ") ? 3 : fold[1] == ' ' ? 2 : 0;
        while (length && fold > text && (fold[-1] & 0x80) && (fold[length] & 0xc0) == 0x80) {
            const char follower = fold[length];
            memmove(fold + 1, fold, length);
            *fold++ = follower;
        }
    }
}

static char *decode(const uint8_t *bytes, size_t size, bool *is_unicode)
{
    *is_unicode = true;
    if (size >= 2 && size % 2 == 0) {
        /* With no byte-order mark, UTF-16 shows in the zero half of its first ASCII letter. */
        if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]))
            return convert(bytes, size, 2, false);
        if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]))
            return convert(bytes, size, 2, true);
    }
    /* Old tools pad a file with zeros, or end it with Ctrl-Z. */
    while (size > 0 && (bytes[size - 1] == 0 || bytes[size - 1] == 0x1a))
        size--;
    if (memchr(bytes, 0, size))
        return NULL;
    char *text = strndup((const char *)bytes, size);
    if (text)
        mend_folded_characters(text);
    if (!text || is_utf8(text))
        return text;
    free(text);
    *is_unicode = false;
    return convert(bytes, size, 1, false);
}

bool cb_text_file_from_bytes(cb_text_file *file, const char *name, const uint8_t *bytes,
                             size_t size, cb_problem *problem)
{
    *file = (cb_text_file){.name = name};
    file->text = decode(bytes, size, &file->is_unicode);
    file->rest = file->text;
    return file->text || cb_refuse(problem, "%s: not a text file: it has zero bytes in it", name);
}

bool cb_text_file_open(cb_text_file *file, const char *path, size_t limit, cb_problem *problem)
{
    size_t size;
    uint8_t *bytes = cb_read_file(path, limit, &size, problem);
    const bool is_open = bytes && cb_text_file_from_bytes(file, path, bytes, size, problem);
    free(bytes);
    return is_open;
}

char *cb_text_file_read_line(cb_text_file *file)
{
    char *line = file->rest;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    file->rest = end + (cb_starts_with(end, "\r\n") ? 2 : *end != '\0');
    *end = '\0';
    file->line_number++;
    /* On any line, since files get joined. */
    while (cb_starts_with(line, UTF8_BOM))
        line += strlen(UTF8_BOM);
    return line;
}

char *cb_text_file_read_entry(cb_text_file *file)
{
    for (char *line; (line = cb_text_file_read_line(file));) {
        line = cb_trim(line);
        if (*line && *line != '#')
            return line;
    }
    return NULL;
}

bool cb_text_file_refuse(const cb_text_file *file, cb_problem *problem, const char *format, ...)
{
    char cause[sizeof problem->text / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return cb_refuse(problem, "%s:%d: %s", file->name, file->line_number, cause);
}

void cb_text_file_close(cb_text_file *file)
{
    free(file->text);
    file->text = file->rest = NULL;
}

/* The length in bytes of the blank that `text` starts with, or 0. */
static size_t blank_at(const char *text)
{
    return *text == ' ' || *text == '\t' ? 1 : cb_starts_with(text, NO_BREAK_SPACE) ? 2 : 0;
}

static char *skip_blanks(char *text)
{
    while (blank_at(text))
        text += blank_at(text);
    return text;
}

char *cb_trim(char *text)
{
    text = skip_blanks(text);
    char *end = text;
    for (char *next = text; *next; next = skip_blanks(end))
        end = next + 1;
    *end = '\0';
    return text;
}

char *cb_take_word(char **text)
{
    char *word = skip_blanks(*text);
    char *end = word;
    while (*end && !blank_at(end))
        end++;
    *text = skip_blanks(end);
    *end = '\0';
    return word;
}

/* Parses a number at the start of `text`, and returns what follows it, or NULL. */
static const char *parse_prefix(const char *text, int64_t low, int64_t high, int64_t *value)
{
    const char first_digit = text[*text == '-' || *text == '+'];
    if (first_digit < '0' || first_digit > '9')
        return NULL;
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return errno == 0 && *value >= low && *value <= high ? end : NULL;
}

bool cb_parse_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    int64_t parsed;
    const char *end = parse_prefix(text, low, high, &parsed);
    if (!end || *end)
        return false;
    *value = parsed;
    return true;
}

bool cb_parse_size(const char *text, int low, int high, int *width, int *height)
{
    int64_t across, down;
    const char *end = parse_prefix(text, low, high, &across);
    if (!end || (*end != 'x' && *end != 'X') || !cb_parse_integer(end + 1, low, high, &down))
        return false;
    *width = (int)across;
    *height = (int)down;
    return true;
}
