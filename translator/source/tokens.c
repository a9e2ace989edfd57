#include "translator/source/tokens.h"

#include <ctype.h>

#include "base/utf8.h"

typedef struct {
    const char *text, *at;
    int line;
    cb_token *tokens; /* NULL while they are only counted */
    int count;
    cb_output comment; /* since the last token */
    int comment_line;  /* on which that ends */
    bool is_doc;
} scanner;

static bool is_letter(char c)
{
    return isalnum((uint8_t)c) || c == '_' || c == '$' || (uint8_t)c >= 0x80;
}

/* Leaves out the margins of stars and spaces, and the empty lines at either end. */
static void add_lines(cb_output *out, const char *at, const char *end)
{
    for (bool has_gap = false; at < end;) {
        const char *next = memchr(at, '\n', (size_t)(end - at)), *stop = next ? next : end;
        while (at < stop && strchr(" \t\r*/", *at))
            at++;
        while (stop > at && strchr(" \t\r*", stop[-1]))
            stop--;
        if (at < stop) {
            cb_put(out, out->length == 0 ? "" : has_gap ? "\n\n" : "\n");
            const size_t start = out->length;
            cb_print(out, "%.*s", (int)(stop - at), at);
            for (char *tab = out->bytes + start; (tab = strchr(tab, '\t'));)
                *tab = ' ';
        }
        has_gap = at == stop;
        at = next ? next + 1 : end;
    }
}

static void scan_comment(scanner *s)
{
    const bool is_block = s->at[1] == '*';
    const char *start = s->at + 2, *close = strstr(start, is_block ? "*/" : "\n");
    const char *end = close ? close : start + strlen(start);
    const int first_line = s->line;
    s->at = end + (is_block && close ? 2 : 0);
    for (const char *at = start; at < end; at++)
        s->line += *at == '\n';
    /* A line for a preprocessor is no comment on what follows. */
    if (!s->tokens || *start == '#')
        return;
    if (s->count > 0 && s->tokens[s->count - 1].line == first_line) {
        cb_output after = {0};
        add_lines(&after, start, end);
        s->tokens[s->count - 1].comment_after = after.bytes;
        return;
    }
    if (is_block || first_line > s->comment_line + 1)
        s->comment = (cb_output){0};
    add_lines(&s->comment, start, end);
    s->comment_line = s->line;
    s->is_doc = is_block && *start == '*';
}

static const char *end_of_number(const char *at)
{
    const bool is_hex = at[0] == '0' && tolower((uint8_t)at[1]) == 'x';
    while (is_letter(*at) || *at == '.' ||
           ((*at == '+' || *at == '-') && tolower((uint8_t)at[-1]) == (is_hex ? 'p' : 'e')))
        at++;
    return at;
}

static const char *end_of_quotation(const char *at)
{
    const char quote = *at++;
    while (*at && *at != quote && *at != '\n')
        at += *at == '\\' && at[1] && at[1] != '\n' ? 2 : 1;
    return at + (*at == quote);
}

static const char *end_of_sign(const char *at)
{
    static const char *const long_signs[] = {">>>=", ">>>", "<<=", ">>=", "<<",
                                             ">>",   "++",  "--",  "&&",  "||"};
    for (int i = 0; i < CB_COUNT(long_signs); i++)
        if (*at == *long_signs[i] && cb_starts_with(at, long_signs[i]))
            return at + strlen(long_signs[i]);
    return at + (at[1] == '=' && strchr("+-*/%&|^<>=!", *at) ? 2 : 1);
}

static void scan_token(scanner *s)
{
    const char *start = s->at;
    cb_token token = {CB_TOKEN_SIGN, s->line, .offset = (size_t)(start - s->text)};
    if (isdigit((uint8_t)*start) || (*start == '.' && isdigit((uint8_t)start[1]))) {
        token.kind = CB_TOKEN_NUMBER;
        s->at = end_of_number(start);
    } else if (is_letter(*start)) {
        token.kind = CB_TOKEN_WORD;
        while (is_letter(*s->at))
            s->at++;
    } else if (*start == '"' || *start == '\'') {
        token.kind = *start == '"' ? CB_TOKEN_TEXT : CB_TOKEN_CHARACTER;
        s->at = end_of_quotation(start);
    } else {
        s->at = end_of_sign(start);
    }
    if (s->tokens) {
        const size_t length = (size_t)(s->at - start);
        token.text = memcpy(CB_SCRATCH(char, length + 1), start, length);
        if (s->is_doc || s->line <= s->comment_line + 1)
            token.comment_above = s->comment.bytes;
        s->tokens[s->count] = token;
        s->comment = (cb_output){0};
    }
    s->count++;
}

static int scan(const char *text, cb_token *tokens)
{
    scanner s = {.text = text, .at = text, .line = 1, .tokens = tokens};
    while (*s.at) {
        if (isspace((uint8_t)*s.at))
            s.line += *s.at++ == '\n';
        else if (s.at[0] == '/' && (s.at[1] == '/' || s.at[1] == '*'))
            scan_comment(&s);
        else
            scan_token(&s);
    }
    return s.count;
}

const cb_token *cb_tokenize(const char *source, size_t size)
{
    char *text = CB_SCRATCH(char, size + 1);
    if (size > 0)
        memcpy(text, source, size);
    cb_token *tokens = CB_SCRATCH(cb_token, scan(text, NULL) + 1);
    tokens[scan(text, tokens)].text = "";
    return tokens;
}
