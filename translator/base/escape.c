#include "translator/base/escape.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "translator/base/arena.h"

enum { MAX_IDENTIFIER = 64, MAX_SHOWN = 160 };

/* True for ASCII letters and digits, and for the `others`. */
static bool is_plain(uint32_t c, const char *others)
{
    return c > 0 && c < 0x80 && (isalnum((int)c) || strchr(others, (int)c));
}

/* False for controls, for what reorders text or breaks lines, and for halves of a pair. */
static bool is_visible(uint32_t c)
{
    return (c >= ' ' && c < 0x7f) ||
           (c > 0xa0 && c != 0x61c && !(c >= 0x2000 && c <= 0x200f) &&
            !(c >= 0x2028 && c <= 0x202f) && !(c >= 0x205f && c <= 0x206f) &&
            !(c >= 0xd800 && c <= 0xdfff) && c != 0xfeff);
}

static void print_character(cb_output *out, uint32_t c)
{
    char bytes[CB_UTF8_MAX_BYTES];
    const int length = cb_utf8_put(bytes, c);
    cb_print(out, "%.*s", length, bytes);
}

const char *cb_java_name(const char *name)
{
    cb_output out = {0};
    cb_char_reader reader = {.text = name};
    for (int c; (c = cb_read_char(&reader)) >= 0;) {
        if (out.length >= MAX_SHOWN)
            return cb_arena_format("%s...", out.bytes);
        if (is_plain((uint32_t)c, "_$/"))
            cb_print(&out, "%c", c == '/' ? '.' : c);
        else
            cb_print(&out, "\\u%04x", (unsigned)c);
    }
    return cb_text_string(&out);
}

char *cb_with_slashes(const char *dotted_name)
{
    char *name = cb_arena_format("%s", dotted_name);
    for (char *dot = name; (dot = strchr(dot, '.'));)
        *dot = '/';
    return name;
}

const char *cb_identifier(const char *name)
{
    cb_output out = {0};
    while (*name && out.length < MAX_IDENTIFIER) {
        const uint32_t c = cb_utf8_next(&name);
        if (c < 0x80)
            cb_print(&out, "%c", is_plain(c, "") ? (int)c : '_');
        else
            cb_print(&out, "u%04x", (unsigned)c);
    }
    const char *text = cb_text_string(&out);
    return isalpha((uint8_t)*text) ? text : cb_arena_format("x%s", text);
}

const char *cb_c_string(const char *text)
{
    cb_output out = {0};
    for (uint32_t previous = 0, c; *text; previous = c) {
        const char *start = text;
        c = cb_utf8_next(&text);
        if (c == '\n')
            cb_print(&out, "\\n");
        else if (c == '"' || c == '\\' || (c == '?' && previous == '?')) /* no trigraphs */
            cb_print(&out, "\\%c", (int)c);
        else if (is_visible(c))
            print_character(&out, c);
        else
            for (; start < text; start++)
                cb_print(&out, "\\%03o", (unsigned)(uint8_t)*start);
    }
    return cb_arena_format("\"%s\"", cb_text_string(&out));
}

const char *cb_markdown(const char *text)
{
    cb_output out = {0};
    for (text = cb_printable(text); *text;) {
        const uint32_t c = cb_utf8_next(&text);
        if (c >= 0x80 || is_plain(c, " .,'-?!/"))
            print_character(&out, c);
        else
            cb_print(&out, "&#%u;", (unsigned)c);
    }
    return cb_text_string(&out);
}

const char *cb_printable(const char *text)
{
    cb_output out = {0};
    while (*text && out.length < MAX_SHOWN) {
        const uint32_t c = cb_utf8_next(&text);
        print_character(&out, is_visible(c) ? c : '?');
    }
    return cb_arena_format("%s%s", cb_text_string(&out), *text ? "..." : "");
}
