/* A page of text in the panel's place. */
#include <stdio.h>
#include <string.h>

#include "desktop/inspector/panel.h"
#include "desktop/inspector/widgets.h"
#include "formats/paths.h"

enum { LINE_SIZE = 1024 };

static uint32_t colour_of(const char *line)
{
    if (strstr(line, "error") || strstr(line, "undefined"))
        return CB_INK_RED;
    return strstr(line, "warning:") ? CB_INK_AMBER : *line == ' ' ? CB_INK_TEXT : CB_INK_DIM;
}

/*
 * A compiler's row of ^ and ~, or its suggestion below that. Such a row is left out: our letters
 * differ in width, so it would point at the wrong place.
 */
static bool is_underlining(const char *line)
{
    const bool has_empty_margin = *line == ' ' && line[strspn(line, " ")] == '|';
    return has_empty_margin || (strpbrk(line, "^~") && !line[strspn(line, " ^~")]);
}

void cb_notice_draw(const cb_surface *surface, const char *heading, const char *text)
{
    const cb_easel easel = cb_easel_on(surface);
    cb_area room =
        cb_easel_card(&easel, (cb_area){0.6, 0.6, easel.width - 1.2, easel.height - 1.2}, heading);
    const cb_area footer = {room.x, room.y + room.height - 1.2, room.width, 1.2};
    room.y += 0.4;
    room.height -= 2;
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        char line[LINE_SIZE];
        length = strcspn(text, "\n");
        snprintf(line, sizeof line, "%.*s", (int)cb_min((int64_t)length, LINE_SIZE - 1), text);
        for (char *blank = line; (blank = strpbrk(blank, "\t\r"));)
            *blank = ' ';
        if (is_underlining(line))
            continue;
        if (*cb_easel_paragraph(&easel, &room, colour_of(line),
                                *line == ' ' ? line : cb_without_folders(line, ": "))) {
            cb_easel_text(&easel, footer, CB_FLUSH_LEFT, CB_INK_BLUE, "The terminal has the rest");
            return;
        }
        room.y += 0.25;
        room.height -= 0.25;
    }
}
