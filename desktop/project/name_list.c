#include "desktop/project/name_list.h"

#include <stdlib.h>
#include <string.h>

void cb_names_take(cb_names *names, char *text)
{
    char **items = text ? realloc(names->items, ((size_t)names->count + 2) * sizeof *items) : NULL;
    if (!items) {
        free(text);
        names->is_incomplete = true;
        return;
    }
    items[names->count++] = text;
    items[names->count] = NULL;
    names->items = items;
}

void cb_names_add(cb_names *names, const char *text)
{
    cb_names_take(names, strdup(text));
}

void cb_names_add_words(cb_names *names, const char *text)
{
    static const char spaces[] = " \t\r\n";
    for (size_t length; *(text += strspn(text, spaces)); text += length) {
        length = strcspn(text, spaces);
        cb_names_take(names, strndup(text, length));
    }
}

void cb_names_free(cb_names *names)
{
    for (int i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    *names = (cb_names){0};
}
