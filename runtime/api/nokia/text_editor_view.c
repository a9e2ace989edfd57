/* How a TextEditor looks, and what it makes of the keys. */
#include "api/lcdui/display/painter.h"
#include "api/lcdui/font/text_layout.h"
#include "api/lcdui/graphics/graphics.h"
#include "api/nokia/text_editor.h"
#include "core/exception.h"

void cb_text_editor_repaint(const midp_text_editor *editor)
{
    if (editor->attachment.canvas)
        cb_painter_repaint_all(&editor->attachment.canvas->displayable);
}

/* One line, on a walk down the text. */
typedef struct {
    const char *text;
    cb_text_line wrap;
    int first; /* the index of its first char in the text */
    int top;
} line;

static line line_at(const midp_text_editor *editor, const char *text, int first, int top)
{
    const int width = editor->is_multiline ? editor->width : INT32_MAX;
    return (line){text, cb_font_wrap(editor->font, text, width), first, top};
}

static bool next_line(const midp_text_editor *editor, line *at)
{
    if (at->wrap.is_last)
        return false;
    *at = line_at(editor, at->text + at->wrap.next, at->first + at->wrap.chars,
                  (int)cb_min(at->top + midp_font_get_height(editor->font), CB_TALLEST));
    return true;
}

/* The x before the char at `position`. If that is on another line, the nearer end of this one. */
static int x_of(const midp_text_editor *editor, const line *at, int position)
{
    const int width = midp_font_substring_width(editor->font, at->text, 0,
                                                cb_clamp(position - at->first, 0, at->wrap.chars));
    return (int)cb_min(width, editor->is_multiline ? editor->width - 1 : CB_TALLEST);
}

cb_editor_layout cb_text_editor_lay_out(const midp_text_editor *editor)
{
    const int caret = editor->field->caret, line_height = midp_font_get_height(editor->font);
    cb_editor_layout layout = {0};
    line at = line_at(editor, editor->field->shown, 0, 0);
    do {
        if (caret >= at.first) {
            layout.caret_x = x_of(editor, &at, caret);
            layout.caret_y = at.top;
        }
    } while (next_line(editor, &at));
    layout.height = at.top + line_height;
    layout.scroll_x = (int)cb_max(0, layout.caret_x + 1 - editor->width);
    layout.scroll_y = cb_clamp(layout.caret_y + line_height - editor->height, 0, layout.caret_y);
    return layout;
}

static void draw_line(const midp_text_editor *editor, const line *at, midp_graphics *g)
{
    const int caret = editor->field->caret, left = x_of(editor, at, caret - editor->selected);
    const cb_rect clip = g->clip;
    g->colour = (uint32_t)editor->foreground;
    cb_draw_text_bytes(g, at->text, at->wrap.size, 0, at->top, 0);

    midp_graphics_clip_rect(g, left, at->top, x_of(editor, at, caret) - left,
                            midp_font_get_height(editor->font));
    g->colour = (uint32_t)editor->highlight_background;
    midp_graphics_fill_rect(g, left, at->top, CB_TALLEST, CB_TALLEST);
    g->colour = (uint32_t)editor->highlight_foreground;
    cb_draw_text_bytes(g, at->text, at->wrap.size, 0, at->top, 0);
    g->clip = clip;
}

static void paint(cb_attachment *self, midp_graphics *g)
{
    const midp_text_editor *editor = (midp_text_editor *)self;
    midp_graphics_clip_rect(g, editor->x, editor->y, editor->width, editor->height);
    if (!editor->is_visible || cb_rect_is_empty(g->clip))
        return;
    const cb_editor_layout layout = cb_text_editor_lay_out(editor);
    g->colour = (uint32_t)editor->background;
    midp_graphics_fill_rect(g, editor->x, editor->y, editor->width, editor->height);
    midp_graphics_translate(g, editor->x - layout.scroll_x, editor->y - layout.scroll_y);
    midp_graphics_set_font(g, editor->font);
    line at = line_at(editor, editor->field->shown, 0, 0);
    do
        draw_line(editor, &at, g);
    while (next_line(editor, &at) && at.top < layout.scroll_y + editor->height);
    g->colour = (uint32_t)editor->foreground;
    if (editor->has_focus)
        midp_graphics_fill_rect(g, layout.caret_x, layout.caret_y, 1,
                                midp_font_get_height(editor->font));
}

static bool has_keys(const cb_attachment *self)
{
    const midp_text_editor *editor = (const midp_text_editor *)self;
    return editor->is_visible && editor->has_focus &&
           !(editor->field->constraints & MIDP_TEXT_FIELD_UNEDITABLE);
}

static void report(midp_text_editor *editor, int actions)
{
    cb_text_editor_repaint(editor);
    if (!editor->listener || !actions)
        return;
    cb_hold(editor);
    CB_CALLBACK(editor->listener(editor->self, editor, actions));
    cb_drop(editor);
}

static int actions_of(cb_outcome outcome)
{
    const int moved = outcome != CB_IGNORED ? MIDP_TEXT_EDITOR_LISTENER_ACTION_CARET_MOVE : 0;
    return moved | (outcome == CB_CHANGED ? MIDP_TEXT_EDITOR_LISTENER_ACTION_CONTENT_CHANGE : 0);
}

/* What is typed replaces the selection. */
static int clear_selection(midp_text_editor *editor)
{
    const int count = editor->selected;
    editor->selected = 0;
    return count > 0 ? actions_of(cb_text_field_edit(editor->field, count, NULL, 0)) : 0;
}

static int act_on(midp_text_editor *editor, cb_key key, bool is_held)
{
    if (key == CB_KEY_UP || key == CB_KEY_DOWN)
        return key == CB_KEY_UP ? MIDP_TEXT_EDITOR_LISTENER_ACTION_TRAVERSE_PREVIOUS
                                : MIDP_TEXT_EDITOR_LISTENER_ACTION_TRAVERSE_NEXT;
    if (key == CB_KEY_LEFT || key == CB_KEY_RIGHT)
        editor->selected = 0;
    const int cleared = clear_selection(editor);
    if (cleared && key == CB_KEY_CLEAR)
        return cleared;
    return cleared | actions_of(cb_text_field_methods.key(&editor->field->item, key, is_held));
}

static bool take_key(cb_attachment *self, cb_touch touch, cb_key key)
{
    const bool is_ours = key != CB_KEY_FIRE && key != CB_KEY_SOFT1 && key != CB_KEY_SOFT2;
    if (is_ours && touch != CB_RELEASED)
        report((midp_text_editor *)self, act_on((midp_text_editor *)self, key, touch == CB_HELD));
    return is_ours;
}

static void take_text(cb_attachment *self, const char *text)
{
    midp_text_editor *editor = (midp_text_editor *)self;
    const int cleared = clear_selection(editor);
    report(editor, cleared | actions_of(cb_text_field_type(editor->field, text)));
}

const cb_attachment_methods cb_text_editor_methods = {
    .paint = paint, .has_keys = has_keys, .key = take_key, .type = take_text};
