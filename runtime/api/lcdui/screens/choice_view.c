/* How a ChoiceGroup or a List looks, and how it takes input. A POPUP opens in place. */
#include <stdlib.h>

#include "api/lcdui/font/text_layout.h"
#include "api/lcdui/screens/choice.h"
#include "api/lcdui/screens/screen.h"

static bool is_popup(const midp_choice_group *group)
{
    return group->type == MIDP_CHOICE_POPUP;
}

static bool is_closed(const midp_choice_group *group)
{
    return is_popup(group) && !group->is_open;
}

/* The parts of a row, from its left edge: a mark, an image and the text. */
typedef struct {
    const midp_font *font;
    int line;
    int mark; /* its side; 0 for none */
    int image_x, image_width, image_height;
    int text_x, text_width;
    bool wraps;
} row;

static row row_of(const midp_choice_group *group, const cb_element *element, int width,
                  const cb_style *style)
{
    const bool has_mark =
        group->type == MIDP_CHOICE_EXCLUSIVE || group->type == MIDP_CHOICE_MULTIPLE;
    row at = {
        .font = element->font ? element->font : style->font,
        .mark = has_mark ? (style->line * 3 / 4) | 1 : 0,
        .image_width = (int)cb_min(element->still.width, *element->text ? width / 2 : width),
        .image_height = element->still.height,
        .wraps = group->fit_policy != MIDP_CHOICE_TEXT_WRAP_OFF && !is_popup(group),
    };
    const int gap = style->inset + 2;
    at.line = midp_font_get_height(at.font);
    at.image_x = at.mark + (has_mark || is_popup(group) ? gap : 0);
    at.text_x = at.image_x + (at.image_width > 0 ? at.image_width + gap : 0);
    at.text_width = width - at.text_x - (is_popup(group) ? gap : 0);
    return at;
}

static int text_height(const row *at, const cb_element *element)
{
    return at->wraps && *element->text
               ? cb_paragraph_height(at->font, element->text, at->text_width)
               : at->line;
}

static int choice_height(midp_item *self, int width)
{
    midp_choice_group *group = (midp_choice_group *)self;
    const cb_style style = cb_style_current();
    const int border = is_popup(group);
    int bottom = border;
    int64_t tallest = style.line + 2 * style.inset;
    for (int i = 0; i < group->count; i++) {
        cb_element *element = &group->elements[i];
        if (element->height == 0 || group->row_width != width) {
            const row at = row_of(group, element, width, &style);
            element->height =
                (int)cb_max(text_height(&at, element), at.image_height) + 2 * style.inset;
        }
        element->top = bottom;
        bottom = (int)cb_min(bottom + element->height, CB_TALLEST);
        tallest = cb_max(tallest, element->height);
    }
    group->row_width = width;
    return is_closed(group) ? (int)tallest + 2 * border : bottom + border;
}

/* The element whose row is at `y`, or else the nearest. */
static int element_at(const midp_choice_group *group, int y)
{
    int low = 0, high = group->count - 1;
    while (low < high) {
        const int middle = low + (high - low + 1) / 2;
        if (group->elements[middle].top <= y)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static void draw_check_box(midp_graphics *g, cb_rect box, bool is_on, int ink, int paper)
{
    cb_draw_frame(g, box, ink, is_on ? ink : paper);
    const int side = box.right - box.left, arm = (side - 3) / 3, thickness = 1 + side / 9;
    const int tip_x = box.left + 2 + arm - (side < 9), tip_y = box.bottom - 2 - side / 5;
    midp_graphics_set_color(g, paper);
    for (int x = tip_x - arm; is_on && x < box.right - 1 - (side >= 9); x++)
        midp_graphics_fill_rect(g, x, tip_y - abs(x - tip_x) - thickness + 1, 1, thickness);
}

static void draw_mark(midp_graphics *g, int type, cb_rect box, bool is_on, bool is_lit)
{
    const int paper = is_lit ? CB_THEME_HIGHLIGHT : CB_THEME_FIELD;
    const int unlit_ink = is_on ? CB_THEME_HIGHLIGHT : CB_THEME_BORDER;
    const int ink = is_lit ? CB_THEME_HIGHLIGHT_INK : unlit_ink;
    if (type == MIDP_CHOICE_MULTIPLE) {
        draw_check_box(g, box, is_on, ink, paper);
        return;
    }
    const int ring = -2 - (box.right - box.left) / 11;
    cb_fill_disc(g, box, ink);
    cb_fill_disc(g, cb_rect_grown(box, -1, -1), paper);
    if (is_on)
        cb_fill_disc(g, cb_rect_grown(box, ring, ring), ink);
}

static void draw_row(const midp_choice_group *group, int index, midp_graphics *g, cb_rect box,
                     bool is_lit)
{
    const cb_style style = cb_style_current();
    const cb_element *element = &group->elements[index];
    const row at = row_of(group, element, box.right - box.left, &style);
    const int height = box.bottom - box.top, ink = is_lit ? CB_THEME_HIGHLIGHT_INK : CB_THEME_INK;
    const int text_top = box.top + (height - text_height(&at, element)) / 2;
    if (at.mark) {
        const int top = text_top + (at.line - at.mark) / 2;
        draw_mark(g, group->type, (cb_rect){box.left, top, box.left + at.mark, top + at.mark},
                  cb_choice_is_selected(group, index), is_lit);
    }
    const int image_top = at.image_height <= at.line ? text_top + (at.line - at.image_height) / 2
                                                     : box.top + (height - at.image_height) / 2;
    if (element->still.shown)
        midp_graphics_draw_region(g, element->still.shown, 0, 0, (int)cb_max(at.image_width, 0),
                                  at.image_height, 0, box.left + at.image_x, image_top, 0);
    const int x = box.left + at.text_x;
    midp_graphics_set_font(g, at.font);
    midp_graphics_set_color(g, ink);
    if (at.wraps)
        cb_draw_paragraph(g, element->text, (cb_rect){x, text_top, box.right, box.bottom}, 0, ink);
    else
        cb_draw_text_ellipsized(g, element->text, at.text_width, x, text_top, 0);
}

static void paint_closed(const midp_choice_group *group, midp_graphics *g, cb_rect box)
{
    const cb_style style = cb_style_current();
    const int arrow = style.line / 4 + 1;
    const int x = box.right - style.inset - 2 - arrow, y = (box.top + box.bottom - arrow + 1) / 2;
    for (int i = 0; i < arrow; i++)
        cb_fill_box(g, (cb_rect){x - arrow + 1 + i, y + i, x + arrow - i, y + i + 1}, CB_THEME_INK);
    box.right = x - arrow;
    if (group->count > 0)
        draw_row(group, group->selected, g, box, false);
}

static void paint_choice(midp_item *self, midp_graphics *g, cb_rect box, bool has_focus)
{
    const midp_choice_group *group = (const midp_choice_group *)self;
    const cb_style style = cb_style_current();
    if (is_popup(group))
        cb_draw_field_frame(g, box, has_focus);
    if (is_closed(group)) {
        paint_closed(group, g, box);
        return;
    }
    const int in_form = is_popup(group) ? -1 : style.inset;
    const int overhang = self->screen->page == CB_PAGE_LIST ? style.margin : in_form;
    const cb_rect clip = cb_clip_of(g);
    for (int i = element_at(group, clip.top - box.top); i < group->count; i++) {
        const int top = box.top + group->elements[i].top;
        const cb_rect own = {box.left, top, box.right, top + group->elements[i].height};
        const bool is_lit = has_focus && i == group->highlighted;
        if (top >= clip.bottom)
            break;
        if (is_lit)
            cb_fill_box(g, cb_rect_grown(own, overhang, 0), CB_THEME_HIGHLIGHT);
        draw_row(group, i, g, own, is_lit);
    }
}

static bool has_elements(const midp_item *self)
{
    return ((const midp_choice_group *)self)->count > 0;
}

static void highlight(midp_choice_group *group, int index)
{
    group->highlighted = index;
    if (group->type == MIDP_CHOICE_IMPLICIT)
        group->selected = index;
}

static cb_outcome set_open(midp_choice_group *group, bool is_open)
{
    group->is_open = is_open;
    group->highlighted = group->selected;
    cb_item_changed(&group->item);
    return CB_MOVED;
}

static void move_focus(midp_item *self, int direction)
{
    midp_choice_group *group = (midp_choice_group *)self;
    if (group->is_open)
        set_open(group, false);
    else if (direction != 0 && !is_popup(group) && group->count > 0)
        highlight(group, direction > 0 ? 0 : group->count - 1);
}

static cb_outcome choose(midp_choice_group *group, int index)
{
    const int before = group->selected;
    group->highlighted = index;
    if (group->type == MIDP_CHOICE_MULTIPLE) {
        group->elements[index].is_marked = !group->elements[index].is_marked;
        return CB_CHANGED;
    }
    group->selected = index;
    if (group->type == MIDP_CHOICE_IMPLICIT)
        return CB_PICKED;
    if (group->is_open)
        set_open(group, false);
    return index == before ? CB_MOVED : CB_CHANGED;
}

static cb_outcome press_choice(midp_item *self, cb_key key, bool is_held)
{
    (void)is_held;
    midp_choice_group *group = (midp_choice_group *)self;
    if (group->count == 0)
        return CB_IGNORED;
    const bool is_sideways = key == CB_KEY_LEFT || key == CB_KEY_RIGHT;
    const int next = group->highlighted + (key == CB_KEY_UP || key == CB_KEY_LEFT ? -1 : 1);
    const int wrapped = (next + group->count) % group->count;
    if (key == CB_KEY_FIRE)
        return is_closed(group) ? set_open(group, true) : choose(group, group->highlighted);
    if (is_closed(group))
        return is_sideways ? choose(group, wrapped) : CB_IGNORED;
    if (group->is_open && (is_sideways || key == CB_KEY_CLEAR))
        return set_open(group, false);
    if ((key != CB_KEY_UP && key != CB_KEY_DOWN) || (next != wrapped && !group->is_open))
        return CB_IGNORED;
    highlight(group, wrapped);
    return CB_MOVED;
}

static cb_outcome point_at_choice(midp_item *self, int x, int y)
{
    (void)x;
    midp_choice_group *group = (midp_choice_group *)self;
    if (group->count == 0)
        return CB_IGNORED;
    if (is_closed(group) || (group->is_open && y < 0))
        return set_open(group, !group->is_open);
    return y < 0 ? CB_MOVED : choose(group, element_at(group, y));
}

static cb_band choice_cursor(const midp_item *self)
{
    const midp_choice_group *group = (const midp_choice_group *)self;
    if (group->count == 0 || is_closed(group))
        return (cb_band){0, self->measured_height - self->content_y};
    const cb_element *element = &group->elements[group->highlighted];
    return (cb_band){element->top, element->top + element->height};
}

static cb_soft_key choice_soft_key(const midp_item *self)
{
    const midp_choice_group *group = (const midp_choice_group *)self;
    if (group->count == 0)
        return CB_SOFT_NONE;
    if (group->type != MIDP_CHOICE_MULTIPLE)
        return CB_SOFT_SELECT;
    return group->elements[group->highlighted].is_marked ? CB_SOFT_UNMARK : CB_SOFT_MARK;
}

const cb_item_methods cb_choice_group_methods = {
    .height = choice_height,
    .paint = paint_choice,
    .is_interactive = has_elements,
    .focus_moved = move_focus,
    .key = press_choice,
    .point = point_at_choice,
    .cursor = choice_cursor,
    .soft_key = choice_soft_key,
};
