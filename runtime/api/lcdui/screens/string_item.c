#include <midp/string_item.h>

#include <string.h>

#include "api/lcdui/font/font.h"
#include "api/lcdui/screens/item.h"

struct midp_string_item {
    midp_item item;
    char *text;
    const midp_font *font; /* or NULL */
};

static const cb_class string_item_class = {
    .name = "StringItem", .base = &cb_item_class, .java = &midp_string_item_class};

static bool is_newline(char c)
{
    return c == '\n' || c == '\r';
}

/* A newline at the start is a row break, which the Form makes. */
static const char *past_leading_newline(const char *text)
{
    return text + (strncmp(text, "\r\n", 2) == 0 ? 2 : is_newline(*text));
}

static void find_newlines(midp_item *item, const char *text)
{
    const char *shown = past_leading_newline(text);
    const char *end_of_first_line = shown + strcspn(shown, "\r\n");
    item->newline.at_start = shown != text;
    item->newline.inside = *past_leading_newline(end_of_first_line) != '\0';
    item->newline.at_end = *text && is_newline(text[strlen(text) - 1]);
}

/* The text as it is shown. */
typedef struct {
    const char *text;
    const midp_font *font;
    int pad_x, pad_y;
} face;

static face face_of(const midp_item *self)
{
    const midp_string_item *item = (const midp_string_item *)self;
    const cb_style style = cb_style_current();
    face shown = {.text = past_leading_newline(item->text ? item->text : ""),
                  .font = item->font ? item->font : style.font};
    if (self->appearance == MIDP_ITEM_HYPERLINK)
        shown.font = midp_font_get_font(
            shown.font->face, shown.font->style | MIDP_FONT_STYLE_UNDERLINED, shown.font->size);
    if (self->appearance == MIDP_ITEM_BUTTON) {
        shown.pad_x = style.margin;
        shown.pad_y = style.inset + 1;
    }
    return shown;
}

static int string_width(const midp_item *self)
{
    const face shown = face_of(self);
    const int padding = 2 * shown.pad_x;
    return cb_paragraph_width(shown.font, shown.text, cb_style_current().width - padding) + padding;
}

static int string_least_width(const midp_item *self)
{
    const face shown = face_of(self);
    return cb_widest_word(shown.font, shown.text) + 2 * shown.pad_x;
}

static int string_height(midp_item *self, int width)
{
    const face shown = face_of(self);
    return cb_paragraph_height(shown.font, shown.text, width - 2 * shown.pad_x) + 2 * shown.pad_y;
}

static void paint_string(midp_item *self, midp_graphics *g, cb_rect box, bool has_focus)
{
    const face shown = face_of(self);
    int alignment = self->alignment;
    if (self->appearance == MIDP_ITEM_BUTTON) {
        cb_draw_frame(g, box, has_focus ? CB_THEME_HIGHLIGHT : CB_THEME_BORDER,
                      has_focus ? CB_THEME_HIGHLIGHT : CB_THEME_SHADE);
        alignment = MIDP_ITEM_LAYOUT_CENTER;
    } else if (has_focus) {
        cb_fill_box(g, cb_rect_grown(box, cb_style_current().inset, 1), CB_THEME_HIGHLIGHT);
    }
    const int ink = self->appearance == MIDP_ITEM_HYPERLINK ? CB_THEME_HIGHLIGHT : CB_THEME_INK;
    midp_graphics_set_font(g, shown.font);
    cb_draw_paragraph(g, shown.text, cb_rect_grown(box, -shown.pad_x, -shown.pad_y), alignment,
                      has_focus ? CB_THEME_HIGHLIGHT_INK : ink);
}

static const cb_item_methods text_methods = {
    .width = string_width,
    .least_width = string_least_width,
    .height = string_height,
    .paint = paint_string,
    .is_text = true,
};
static const cb_item_methods button_methods = {
    .width = string_width,
    .least_width = string_least_width,
    .height = string_height,
    .paint = paint_string,
};

midp_string_item *midp_string_item_new(const char *label, const char *text)
{
    return midp_string_item_new_with_appearance(label, text, MIDP_ITEM_PLAIN);
}

midp_string_item *midp_string_item_new_with_appearance(const char *label, const char *text,
                                                       int appearance_mode)
{
    if (!cb_check_appearance(__func__, appearance_mode))
        return NULL;
    const cb_item_methods *methods =
        appearance_mode == MIDP_ITEM_BUTTON ? &button_methods : &text_methods;
    midp_string_item *item = cb_item_new(&string_item_class, sizeof *item, methods, label);
    if (!item || midp_string_item_set_text(item, text) != MIDP_OK) {
        midp_release(item);
        return NULL;
    }
    item->item.appearance = appearance_mode;
    return item;
}

midp_status midp_string_item_set_text(midp_string_item *item, const char *text)
{
    if (!CB_CHECK(item, string_item_class) || !cb_set_text(item, &item->text, text))
        return midp_last_error();
    find_newlines(&item->item, item->text ? item->text : "");
    cb_item_changed(&item->item);
    return MIDP_OK;
}

const char *midp_string_item_get_text(const midp_string_item *item)
{
    return CB_CHECK(item, string_item_class) ? item->text : NULL;
}

midp_status midp_string_item_set_font(midp_string_item *item, const midp_font *font)
{
    if (!CB_CHECK(item, string_item_class) || (font && !CB_CHECK(font, cb_font_class)))
        return midp_last_error();
    item->font = font;
    cb_item_changed(&item->item);
    return MIDP_OK;
}

midp_font *midp_string_item_get_font(const midp_string_item *item)
{
    if (!CB_CHECK(item, string_item_class))
        return NULL;
    return item->font ? (midp_font *)item->font : midp_font_get_default_font();
}

int midp_string_item_get_appearance_mode(const midp_string_item *item)
{
    return CB_CHECK(item, string_item_class) ? item->item.appearance : 0;
}

midp_string_item *(midp_as_string_item)(const midp_item *item)
{
    return CB_CAST(item, string_item_class);
}
