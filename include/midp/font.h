/*
 * Font, and the methods of Graphics that draw text.
 *
 * Fonts are only ever lent, and last for the whole run; equal arguments give the same pointer.
 * Their heights are the device's. Text is UTF-8, but offsets and lengths count Java chars. A
 * character that no font has is drawn as a box, and broken UTF-8 as a replacement mark.
 */
#ifndef MIDP_FONT_H
#define MIDP_FONT_H

#include <midp/graphics.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_font);

enum {
    MIDP_FONT_FACE_SYSTEM = 0,
    MIDP_FONT_FACE_MONOSPACE = 32,
    MIDP_FONT_FACE_PROPORTIONAL = 64,

    /* Styles combine with `|`. */
    MIDP_FONT_STYLE_PLAIN = 0,
    MIDP_FONT_STYLE_BOLD = 1,
    MIDP_FONT_STYLE_ITALIC = 2,
    MIDP_FONT_STYLE_UNDERLINED = 4,

    MIDP_FONT_SIZE_SMALL = 8,
    MIDP_FONT_SIZE_MEDIUM = 0,
    MIDP_FONT_SIZE_LARGE = 16,

    /* Specifiers: Java's Font.FONT_STATIC_TEXT and Font.FONT_INPUT_TEXT, under both spellings. */
    MIDP_FONT_STATIC_TEXT = 0,
    MIDP_FONT_INPUT_TEXT = 1,
    MIDP_FONT_FONT_STATIC_TEXT = MIDP_FONT_STATIC_TEXT,
    MIDP_FONT_FONT_INPUT_TEXT = MIDP_FONT_INPUT_TEXT
};

/* The font of that face, style and size. An unknown value is an IllegalArgumentException. */
MIDP_API midp_font *midp_font_get_font(int face, int style, int size);

/* The system face, plain and medium. */
MIDP_API midp_font *midp_font_get_default_font(void);

/* The font of labels or of text fields. An unknown specifier is an IllegalArgumentException. */
MIDP_API midp_font *midp_font_get_font_from_specifier(int specifier);

/* The values that the font was asked for with. */
MIDP_API int midp_font_get_face(const midp_font *font);
MIDP_API int midp_font_get_style(const midp_font *font);
MIDP_API int midp_font_get_size(const midp_font *font);

/* Whether the font has no style at all, or has that one. */
MIDP_API bool midp_font_is_plain(const midp_font *font);
MIDP_API bool midp_font_is_bold(const midp_font *font);
MIDP_API bool midp_font_is_italic(const midp_font *font);
MIDP_API bool midp_font_is_underlined(const midp_font *font);

/* The distance from one line of text to the next. All ink lies within it. */
MIDP_API int midp_font_get_height(const midp_font *font);

/* The distance from the top of a line to its baseline. */
MIDP_API int midp_font_get_baseline_position(const midp_font *font);

/*
 * Widths are the sums of the characters' advances, which include the space to their right. All
 * ink lies within them. A sum beyond INT_MAX is given as INT_MAX.
 */
MIDP_API int midp_font_char_width(const midp_font *font, uint16_t character);
MIDP_API int midp_font_string_width(const midp_font *font, const char *text);

/* A range outside the array of `count` chars is an ArrayIndexOutOfBoundsException. */
MIDP_API int midp_font_chars_width(const midp_font *font, const uint16_t *chars, int count,
                                   int offset, int length);

/* A range outside the text is a StringIndexOutOfBoundsException. */
MIDP_API int midp_font_substring_width(const midp_font *font, const char *text, int offset,
                                       int length);

/* The font of later text. NULL chooses the default font. */
MIDP_API void midp_graphics_set_font(midp_graphics *graphics, const midp_font *font);
MIDP_API midp_font *midp_graphics_get_font(const midp_graphics *graphics);

/*
 * These draw one line of text in the current font and colour. The anchor is 0, or one of LEFT,
 * HCENTER and RIGHT with one of TOP, BASELINE and BOTTOM; any other is an
 * IllegalArgumentException. Ranges are refused as they are by the widths above.
 */
MIDP_API midp_status midp_graphics_draw_string(midp_graphics *graphics, const char *text, int x,
                                               int y, int anchor);
MIDP_API midp_status midp_graphics_draw_substring(midp_graphics *graphics, const char *text,
                                                  int offset, int length, int x, int y, int anchor);
MIDP_API midp_status midp_graphics_draw_char(midp_graphics *graphics, uint16_t character, int x,
                                             int y, int anchor);
MIDP_API midp_status midp_graphics_draw_chars(midp_graphics *graphics, const uint16_t *chars,
                                              int count, int offset, int length, int x, int y,
                                              int anchor);

MIDP_END_DECLS

#endif
