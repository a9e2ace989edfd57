/* A growing list of texts: paths, or the words of a command. */
#ifndef CB_PROJECT_NAME_LIST_H
#define CB_PROJECT_NAME_LIST_H

#include <stdbool.h>

/* Starts zeroed, and owns its text. Once it has an item, a NULL follows the last, as in argv. */
typedef struct {
    char **items;
    int count;
    bool is_incomplete; /* memory ran out, so one check can follow many additions */
} cb_names;

/* Adds `text`, which came from malloc. NULL makes the list incomplete. */
void cb_names_take(cb_names *names, char *text);

/* Adds a copy of `text`. */
void cb_names_add(cb_names *names, const char *text);

/* Adds each word of `text`, in which white space separates words. */
void cb_names_add_words(cb_names *names, const char *text);

void cb_names_free(cb_names *names);

#endif
