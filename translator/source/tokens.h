/* Splits Java into tokens. It takes any text, and leaves it to the compiler to find mistakes. */
#ifndef CB_TRANSLATOR_TOKENS_H
#define CB_TRANSLATOR_TOKENS_H

#include <string.h>

#include "translator/translator.h"

typedef enum {
    CB_TOKEN_END,
    CB_TOKEN_WORD,
    CB_TOKEN_NUMBER,
    CB_TOKEN_CHARACTER,
    CB_TOKEN_TEXT,
    CB_TOKEN_SIGN
} cb_token_kind;

typedef struct {
    cb_token_kind kind;
    int line;
    size_t offset; /* of its first byte in the source */
    const char *text;
    const char *comment_above, *comment_after; /* without their marks; or NULL */
} cb_token;

/*
 * The list ends with CB_TOKEN_END, whose text is "". It lasts as long as scratch memory does, but
 * the comments are in the arena.
 */
const cb_token *cb_tokenize(const char *source, size_t size);

static inline bool cb_token_is(const cb_token *token, const char *text)
{
    return strcmp(token->text, text) == 0;
}

/* True for a sign of one character that is among `signs`. */
static inline bool cb_token_is_one_of(const cb_token *token, const char *signs)
{
    return token->kind == CB_TOKEN_SIGN && !token->text[1] && strchr(signs, *token->text);
}

/* The next token. At the end, it is the end again. */
static inline const cb_token *cb_token_after(const cb_token *token)
{
    return token + (token->kind != CB_TOKEN_END);
}

#endif
