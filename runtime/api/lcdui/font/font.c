#include "api/lcdui/font/font.h"

#include <limits.h>

#include "core/device.h"

const cb_class cb_font_class = {.name = "Font", .java = &midp_font_class};

enum {
    ALL_STYLES = MIDP_FONT_STYLE_BOLD | MIDP_FONT_STYLE_ITALIC | MIDP_FONT_STYLE_UNDERLINED,
    /* The three arguments of getFont use different bits, so together they make one index. */
    FONT_COUNT = (MIDP_FONT_FACE_PROPORTIONAL | ALL_STYLES | MIDP_FONT_SIZE_LARGE) + 1
};

static midp_font fonts[FONT_COUNT];

midp_font *midp_font_get_font(int face, int style, int size)
{
    if (face != MIDP_FONT_FACE_SYSTEM && face != MIDP_FONT_FACE_MONOSPACE &&
        face != MIDP_FONT_FACE_PROPORTIONAL) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a face", face);
        return NULL;
    }
    if (style & ~ALL_STYLES) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a style", style);
        return NULL;
    }
    if (size != MIDP_FONT_SIZE_SMALL && size != MIDP_FONT_SIZE_MEDIUM &&
        size != MIDP_FONT_SIZE_LARGE) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a size", size);
        return NULL;
    }
    midp_font *font = &fonts[face | style | size];
    if (!font->object.type)
        *font = (midp_font){CB_STATIC_OBJECT(cb_font_class), face, style, size};
    return font;
}

midp_font *midp_font_get_default_font(void)
{
    return midp_font_get_font(MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_MEDIUM);
}

midp_font *midp_font_get_font_from_specifier(int specifier)
{
    if (specifier != MIDP_FONT_STATIC_TEXT && specifier != MIDP_FONT_INPUT_TEXT) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a font specifier", specifier);
        return NULL;
    }
    return midp_font_get_default_font();
}

int midp_font_get_face(const midp_font *font)
{
    return CB_CHECK(font, cb_font_class) ? font->face : 0;
}

int midp_font_get_style(const midp_font *font)
{
    return CB_CHECK(font, cb_font_class) ? font->style : 0;
}

int midp_font_get_size(const midp_font *font)
{
    return CB_CHECK(font, cb_font_class) ? font->size : 0;
}

bool midp_font_is_plain(const midp_font *font)
{
    return CB_CHECK(font, cb_font_class) && font->style == MIDP_FONT_STYLE_PLAIN;
}

bool midp_font_is_bold(const midp_font *font)
{
    return CB_CHECK(font, cb_font_class) && (font->style & MIDP_FONT_STYLE_BOLD);
}

bool midp_font_is_italic(const midp_font *font)
{
    return CB_CHECK(font, cb_font_class) && (font->style & MIDP_FONT_STYLE_ITALIC);
}

bool midp_font_is_underlined(const midp_font *font)
{
    return CB_CHECK(font, cb_font_class) && (font->style & MIDP_FONT_STYLE_UNDERLINED);
}

/* The largest design that fits the line and, so that sizes differ, is below the next size's. */
static const cb_design *choose_design(const int *heights, int size)
{
    const cb_design *design = &cb_designs[cb_design_count - 1];
    for (int i = CB_FONT_LARGE; i >= size; i--) {
        if (i < CB_FONT_LARGE && heights[i] < heights[i + 1] && design > cb_designs)
            design--;
        while (design > cb_designs && design->height > heights[i])
            design--;
    }
    return design;
}

cb_font_fit cb_font_fit_device(const midp_font *font)
{
    const int size = font->size == MIDP_FONT_SIZE_SMALL   ? CB_FONT_SMALL
                     : font->size == MIDP_FONT_SIZE_LARGE ? CB_FONT_LARGE
                                                          : CB_FONT_MEDIUM;
    const int *heights = cb_device_current()->font_heights;
    const cb_design *design = choose_design(heights, size);
    return (cb_font_fit){
        .look = {design, font->style, font->face == MIDP_FONT_FACE_MONOSPACE},
        .height = heights[size],
        .padding = (heights[size] - design->height) / 2,
    };
}

int midp_font_get_height(const midp_font *font)
{
    return CB_CHECK(font, cb_font_class) ? cb_font_fit_device(font).height : 0;
}

int midp_font_get_baseline_position(const midp_font *font)
{
    if (!CB_CHECK(font, cb_font_class))
        return 0;
    const cb_font_fit fit = cb_font_fit_device(font);
    return fit.padding + fit.look.design->baseline;
}

int64_t cb_text_width(const cb_look *look, cb_text text)
{
    int64_t width = 0;
    for (uint32_t character; cb_text_next(&text, &character);)
        width += cb_glyph_of(look, character)->advance;
    return width;
}

static int width_in(const midp_font *font, cb_text text)
{
    const cb_font_fit fit = cb_font_fit_device(font);
    const int64_t width = cb_text_width(&fit.look, text);
    return width < INT_MAX ? (int)width : INT_MAX;
}

int midp_font_char_width(const midp_font *font, uint16_t character)
{
    if (!CB_CHECK(font, cb_font_class))
        return 0;
    return width_in(font, (cb_text){.chars = &character, .char_end = 1});
}

int midp_font_string_width(const midp_font *font, const char *text)
{
    cb_text run;
    if (!CB_CHECK(font, cb_font_class) || !cb_text_of_string(__func__, &run, text))
        return 0;
    return width_in(font, run);
}

int midp_font_chars_width(const midp_font *font, const uint16_t *chars, int count, int offset,
                          int length)
{
    cb_text run;
    if (!CB_CHECK(font, cb_font_class) ||
        !cb_text_of_chars(__func__, &run, chars, count, offset, length))
        return 0;
    return width_in(font, run);
}

int midp_font_substring_width(const midp_font *font, const char *text, int offset, int length)
{
    cb_text run;
    if (!CB_CHECK(font, cb_font_class) ||
        !cb_text_of_substring(__func__, &run, text, offset, length))
        return 0;
    return width_in(font, run);
}
