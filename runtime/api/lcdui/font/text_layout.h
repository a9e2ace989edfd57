/* Fitting text into a width, for the command bar and the standard screens. */
#ifndef CB_FONT_TEXT_LAYOUT_H
#define CB_FONT_TEXT_LAYOUT_H

#include <midp/font.h>

/*
 * To walk a text:
 *
 *     while (*text) {
 *         const cb_text_line line = cb_font_wrap(font, text, width);
 *         cb_draw_text_bytes(graphics, text, line.size, x, y, 0);
 *         text += line.next;
 *     }
 */
typedef struct {
    size_t size;  /* bytes to draw: without the spaces or the newline at the break */
    size_t next;  /* bytes to the start of the next line; 0 only at the end of the text */
    int width;    /* in pixels */
    int chars;    /* Java's chars in the `next` bytes */
    bool is_last; /* false if a newline ends it, since a caret can stand after that */
} cb_text_line;

/*
 * The first line of `text` at that width. It ends at a newline (LF, CR or both), else at the last
 * space, hyphen or gap beside a CJK character that fits, else in mid-word. However small the
 * width, a line takes at least one character.
 */
cb_text_line cb_font_wrap(const midp_font *font, const char *text, int width);

/* drawString for the first `size` bytes of `text`, which must end between two characters. */
void cb_draw_text_bytes(midp_graphics *graphics, const char *text, size_t size, int x, int y,
                        int anchor);

/* drawString, but text wider than `width` is cut short and ends in an ellipsis. */
void cb_draw_text_ellipsized(midp_graphics *graphics, const char *text, int width, int x, int y,
                             int anchor);

#endif
