/* How a TextField or a TextBox looks, and where its caret goes. */
#include "api/lcdui/font/text_layout.h"
#include "api/lcdui/screens/animation.h"
#include "api/lcdui/screens/text_field.h"

enum { BLINK_MS = 500 };

/* One wrapped line, on a walk down the text. */
typedef struct {
    const midp_text_field *field;
    cb_style style;
    int left, width; /* inside the frame */
    int top;
    const char *text;
    cb_text_line wrap;
    int first; /* the index of its first char in the text */
} line;

static line first_line(const midp_text_field *field, int width)
{
    line at = {.field = field, .style = cb_style_current(), .text = field->shown};
    at.left = at.style.inset + 2;
    at.width = width - 2 * at.left;
    at.top = at.style.inset + 1;
    at.wrap = cb_font_wrap(at.style.font, at.text, at.width);
    return at;
}

static bool next_line(line *at)
{
    if (at->wrap.is_last)
        return false;
    at->text += at->wrap.next;
    at->first += at->wrap.chars;
    at->top = (int)cb_min(at->top + at->style.line, CB_TALLEST);
    at->wrap = cb_font_wrap(at->style.font, at->text, at->width);
    return true;
}

static bool has_caret(const line *at)
{
    const int offset = at->field->caret - at->first;
    return offset >= 0 && (offset < at->wrap.chars || at->wrap.is_last);
}

static line caret_line(const midp_text_field *field)
{
    line at = first_line(field, field->item.measured_width);
    while (!has_caret(&at))
        next_line(&at);
    return at;
}

/* The x before the char at `position` of the text, counted from the frame's left edge. */
static int x_of(const line *at, int position)
{
    const int width = midp_font_substring_width(at->style.font, at->text, 0, position - at->first);
    return at->left + (int)cb_min(width, at->width);
}

static void move_caret_to(midp_text_field *field, int x, int y)
{
    line at = first_line(field, field->item.measured_width);
    while (y >= at.top + at.style.line && !at.wrap.is_last)
        next_line(&at);
    const int last = at.first + at.wrap.chars - !at.wrap.is_last;
    cb_text_field_move_caret(field, at.first);
    while (field->caret < last) {
        const int next = cb_text_field_beside_caret(field, 1);
        if (next > last || x_of(&at, field->caret) + x_of(&at, next) > 2 * x)
            break;
        field->caret = next;
    }
}

static int field_height(midp_item *self, int width)
{
    line at = first_line((midp_text_field *)self, width);
    while (!at.wrap.is_last)
        next_line(&at);
    return at.top + at.style.line + at.style.inset + 1;
}

/* It blinks, but underlines a letter that may still change. */
static void draw_caret(const line *at, midp_graphics *g, cb_rect box)
{
    const midp_text_field *field = at->field;
    const int x = box.left + x_of(at, field->caret), top = box.top + at->top;
    const int left = x - (field->caret < field->length); /* in the gap between two letters */
    cb_rect caret = {left, top, left + 1, top + at->style.line};
    const int64_t frame = cb_animation_frame(CB_MOTION_CARET, caret, field->caret_time, BLINK_MS);
    if (cb_text_field_is_tapping(field) && field->caret > at->first) {
        caret.left = box.left + x_of(at, field->caret - 1);
        caret.right = x;
        caret.top = caret.bottom - 1;
    } else if (frame % 2 == 1) {
        return;
    }
    cb_fill_box(g, caret, CB_THEME_HIGHLIGHT);
}

static bool is_editable(const midp_item *self)
{
    return !(((const midp_text_field *)self)->constraints & MIDP_TEXT_FIELD_UNEDITABLE);
}

static void paint_field(midp_item *self, midp_graphics *g, cb_rect box, bool has_focus)
{
    if (is_editable(self) || has_focus)
        cb_draw_field_frame(g, box, has_focus && self->screen->page == CB_PAGE_FORM);
    else
        cb_draw_frame(g, box, CB_THEME_BORDER, CB_THEME_PAPER);
    const cb_rect clip = cb_clip_of(g);
    line at = first_line((midp_text_field *)self, box.right - box.left);
    do {
        if (box.top + at.top + at.style.line <= clip.top)
            continue;
        midp_graphics_set_color(g, is_editable(self) ? CB_THEME_INK : CB_THEME_FAINT_INK);
        cb_draw_text_bytes(g, at.text, at.wrap.size, box.left + at.left, box.top + at.top, 0);
        if (has_focus && is_editable(self) && has_caret(&at))
            draw_caret(&at, g, box);
    } while (next_line(&at) && box.top + at.top < clip.bottom);
}

static void settle_letter(midp_item *self, int direction)
{
    (void)direction;
    midp_text_field *field = (midp_text_field *)self;
    cb_text_field_move_caret(field, field->caret);
}

static cb_outcome change_line(midp_text_field *field, int direction)
{
    const line at = caret_line(field);
    if (direction > 0 ? at.wrap.is_last : at.first == 0)
        return CB_IGNORED;
    move_caret_to(field, x_of(&at, field->caret), at.top + direction * at.style.line);
    return CB_MOVED;
}

static cb_outcome press_field(midp_item *self, cb_key key, bool is_held)
{
    midp_text_field *field = (midp_text_field *)self;
    if (!is_editable(self))
        return CB_IGNORED;
    if (key <= CB_KEY_POUND || key == CB_KEY_CLEAR)
        return cb_text_field_tap(field, key, is_held);
    if (key == CB_KEY_UP || key == CB_KEY_DOWN)
        return change_line(field, key == CB_KEY_DOWN ? 1 : -1);
    if (key != CB_KEY_LEFT && key != CB_KEY_RIGHT)
        return CB_IGNORED;
    const bool only_settles = key == CB_KEY_RIGHT && cb_text_field_is_tapping(field);
    const int beside = cb_text_field_beside_caret(field, key == CB_KEY_RIGHT ? 1 : -1);
    cb_text_field_move_caret(field, only_settles ? field->caret : beside);
    return CB_MOVED;
}

static cb_outcome point_at_field(midp_item *self, int x, int y)
{
    if (y >= 0)
        move_caret_to((midp_text_field *)self, x, y);
    return CB_MOVED;
}

static cb_band field_cursor(const midp_item *self)
{
    if (!is_editable(self))
        return (cb_band){0, self->measured_height - self->content_y};
    const line at = caret_line((const midp_text_field *)self);
    const int edge = at.style.inset + 1;
    return (cb_band){at.top - edge, at.top + at.style.line + edge};
}

static cb_soft_key field_soft_key(const midp_item *self)
{
    return is_editable(self) && ((const midp_text_field *)self)->length > 0 ? CB_SOFT_CLEAR
                                                                            : CB_SOFT_NONE;
}

const cb_item_methods cb_text_field_methods = {
    .height = field_height,
    .paint = paint_field,
    .is_interactive = is_editable,
    .focus_moved = settle_letter,
    .key = press_field,
    .point = point_at_field,
    .cursor = field_cursor,
    .soft_key = field_soft_key,
};
