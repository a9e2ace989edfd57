/* Splits Java into tokens. It takes any text, since javac has already judged the source. */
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
    const char *text;
    const char *comment_above, *comment_after; /* without their marks; or NULL */
} cb_token;

/* The list ends with CB_TOKEN_END, and lasts as long as scratch memory does. Comments stay. */
const cb_token *cb_tokenize(const cb_file *file);

static inline bool cb_token_is(const cb_token *token, const char *text)
{
    return strcmp(token->text, text) == 0;
}

#endif
