#include "api/lcdui/screens/custom_item.h"

#include <midp/array.h>
#include <midp/custom_item.h>

#include "api/lcdui/display/keypad.h"
#include "api/lcdui/graphics/graphics.h"
#include "core/exception.h"

enum { X, Y, WIDTH, HEIGHT, RECTANGLE_LENGTH };

struct midp_custom_item {
    midp_item item;
    midp_custom_item_callbacks callbacks;
    void *self;

    int least_width, width, height; /* as it gave them */
    cb_band cursor;                 /* the rows that it wants in view */
    int arrival;                    /* the direction by which the focus has last come */

    /* What it has been told so far. */
    bool is_in_view, has_focus, keeps_focus;
    int told_width, told_height;

    bool is_in_removed_list;
    midp_custom_item *next_removed;
};

static const cb_class custom_class = {
    .name = "CustomItem", .base = &cb_item_class, .java = &midp_custom_item_class};

static midp_custom_item *as_custom(const midp_item *item)
{
    return cb_is_instance(item, &custom_class) ? (midp_custom_item *)item : NULL;
}

static int content_width(const midp_item *self)
{
    return as_custom(self)->width;
}

static int least_content_width(const midp_item *self)
{
    return as_custom(self)->least_width;
}

static int content_height(midp_item *self, int width)
{
    (void)width;
    return as_custom(self)->height;
}

/* On the page. */
static cb_rect content_of(const midp_custom_item *custom)
{
    cb_rect box = custom->item.box;
    box.top = (int)cb_min(box.top + custom->item.content_y, box.bottom);
    return box;
}

static void paint_focus(midp_item *self, midp_graphics *g, cb_rect box, bool has_focus)
{
    (void)self;
    if (has_focus)
        cb_draw_frame(g, cb_rect_grown(box, 1, 1), CB_THEME_HIGHLIGHT, CB_THEME_PAPER);
}

static bool is_interactive(const midp_item *self)
{
    (void)self;
    return true;
}

static void focus_moved(midp_item *self, int direction)
{
    as_custom(self)->arrival = direction > 0   ? MIDP_ACTION_DOWN
                               : direction < 0 ? MIDP_ACTION_UP
                                               : MIDP_CUSTOM_ITEM_NONE;
}

static cb_band cursor_of(const midp_item *self)
{
    const midp_custom_item *custom = as_custom(self);
    return custom->keeps_focus
               ? custom->cursor
               : (cb_band){-self->content_y, self->box.bottom - content_of(custom).top};
}

static const cb_item_methods custom_methods = {
    .width = content_width,
    .least_width = least_content_width,
    .height = content_height,
    .paint = paint_focus,
    .is_interactive = is_interactive,
    .focus_moved = focus_moved,
    .cursor = cursor_of,
    .follows_drags = true,
};

static void ask_sizes(midp_custom_item *custom)
{
    const midp_custom_item_callbacks own = custom->callbacks;
    const midp_item *item = &custom->item;
    void *self = custom->self;
    const int widest = cb_style_current().width;
    const int least_width =
        cb_clamp(own.get_min_content_width ? own.get_min_content_width(self) : 0, 0, widest);
    const int least_height =
        cb_clamp(own.get_min_content_height ? own.get_min_content_height(self) : 0, 0, CB_TALLEST);
    const int width =
        own.get_pref_content_width ? own.get_pref_content_width(self, item->locked_height) : 0;
    custom->least_width = least_width;
    custom->width = cb_clamp(width, least_width, widest);
    const int given =
        item->locked_width < 0 ? custom->width : cb_clamp(item->locked_width, least_width, widest);
    const bool is_open = own.get_pref_content_height && item->locked_height < 0;
    custom->height =
        cb_clamp(is_open ? own.get_pref_content_height(self, given) : 0, least_height, CB_TALLEST);
}

void cb_custom_item_measure(midp_item *item)
{
    midp_custom_item *custom = as_custom(item);
    if (!custom || !item->has_new_size)
        return;
    item->has_new_size = false;
    CB_CALLBACK(ask_sizes(custom));
    cb_item_changed(item);
}

/* The rows of the content that are in view. */
static cb_band rows_in_view(const midp_custom_item *custom)
{
    const cb_screen *screen = custom->item.screen;
    const cb_rect content = content_of(custom);
    const int height = content.bottom - content.top, top = screen->scroll - content.top;
    return (cb_band){cb_clamp(top, 0, height),
                     cb_clamp((int64_t)top + cb_screen_view_height(screen), 0, height)};
}

static void call_traverse(midp_custom_item *custom, int direction, int *visible)
{
    const int view_height = cb_screen_content_height(&custom->item.screen->displayable);
    custom->keeps_focus = false; /* in case the callback throws */
    custom->keeps_focus = custom->callbacks.traverse(
        custom->self, direction, cb_style_current().width, view_height, visible, RECTANGLE_LENGTH);
}

static void traverse(midp_custom_item *custom, int direction)
{
    int *visible = custom->callbacks.traverse ? MIDP_NEW_ARRAY(int, RECTANGLE_LENGTH) : NULL;
    if (!visible)
        return;
    const cb_band rows = rows_in_view(custom);
    visible[Y] = rows.top;
    visible[WIDTH] = custom->item.box.right - custom->item.box.left;
    visible[HEIGHT] = rows.bottom - rows.top;
    CB_CALLBACK(call_traverse(custom, direction, visible));
    const int height = content_of(custom).bottom - content_of(custom).top;
    custom->cursor.top = cb_clamp(visible[Y], 0, height);
    custom->cursor.bottom =
        cb_clamp((int64_t)visible[Y] + visible[HEIGHT], custom->cursor.top, height);
    midp_array_release(visible);
    if (custom->keeps_focus && custom->item.screen)
        cb_screen_reveal(custom->item.screen, &custom->item);
}

static void notify(const midp_custom_item *custom, midp_runnable callback)
{
    if (callback)
        cb_run_callback(callback, custom->self);
}

static void set_in_view(midp_custom_item *custom, bool is_in_view)
{
    if (custom->is_in_view == is_in_view)
        return;
    custom->is_in_view = is_in_view;
    notify(custom, is_in_view ? custom->callbacks.show_notify : custom->callbacks.hide_notify);
}

static void lose_focus(midp_custom_item *custom)
{
    const bool had_focus = custom->has_focus;
    custom->has_focus = custom->keeps_focus = false;
    if (had_focus)
        notify(custom, custom->callbacks.traverse_out);
}

static void leave_screen(midp_custom_item *custom)
{
    lose_focus(custom);
    set_in_view(custom, false);
}

void cb_custom_item_removed(cb_screen *screen, midp_item *item)
{
    midp_custom_item *custom = as_custom(item);
    if (!custom || custom->is_in_removed_list || !(custom->is_in_view || custom->has_focus))
        return;
    custom->is_in_removed_list = true;
    custom->next_removed = screen->removed;
    screen->removed = cb_hold(custom);
}

static void tell_of_removals(cb_screen *screen)
{
    while (screen->removed) {
        midp_custom_item *custom = screen->removed;
        screen->removed = custom->next_removed;
        custom->next_removed = NULL;
        custom->is_in_removed_list = false;
        /* A midlet that has released the item may also have freed its `self`. */
        const bool is_in_use = custom->item.object.owned_by_midlet || custom->item.screen;
        if (is_in_use && custom->item.screen != screen)
            leave_screen(custom);
        cb_drop(custom);
    }
}

/* What is done to each CustomItem of a screen in turn. */
typedef struct {
    cb_screen *screen;
    midp_graphics *g;
    cb_rect clip;
} round_of_calls;

/* A callback may add or remove items. If that makes us skip one, the next paint reaches it. */
static void for_each(const round_of_calls *round,
                     void (*visit)(midp_custom_item *custom, const round_of_calls *round))
{
    for (int i = 0; i < round->screen->count; i++) {
        midp_custom_item *custom = cb_hold(as_custom(round->screen->items[i]));
        if (custom)
            visit(custom, round);
        cb_drop(custom);
    }
}

static void measure_and_tell_of_lost_focus(midp_custom_item *custom, const round_of_calls *round)
{
    cb_custom_item_measure(&custom->item);
    if (cb_screen_focused(round->screen) != &custom->item)
        lose_focus(custom);
}

static void tell_of_size(midp_custom_item *custom, const round_of_calls *round)
{
    cb_screen_lay_out(round->screen);
    const cb_rect box = content_of(custom);
    const int width = box.right - box.left, height = box.bottom - box.top;
    const bool is_new = width != custom->told_width || height != custom->told_height;
    custom->told_width = width;
    custom->told_height = height;
    if (is_new && custom->callbacks.size_changed)
        CB_CALLBACK(custom->callbacks.size_changed(custom->self, width, height));
}

static void tell_of_new_focus(midp_custom_item *custom, const round_of_calls *round)
{
    cb_screen_lay_out(round->screen);
    if (cb_screen_focused(round->screen) != &custom->item || custom->has_focus)
        return;
    custom->has_focus = true;
    traverse(custom, custom->arrival);
}

static void tell_of_view(midp_custom_item *custom, const round_of_calls *round)
{
    cb_screen_lay_out(round->screen);
    const cb_band rows = rows_in_view(custom);
    set_in_view(custom, rows.top < rows.bottom);
}

void cb_custom_items_update(cb_screen *screen)
{
    const round_of_calls round = {.screen = screen};
    tell_of_removals(screen);
    for_each(&round, measure_and_tell_of_lost_focus);
    for_each(&round, tell_of_size);
    for_each(&round, tell_of_new_focus);
    for_each(&round, tell_of_view);
}

static void paint(midp_custom_item *custom, const round_of_calls *round)
{
    cb_screen_lay_out(round->screen);
    const cb_rect box = content_of(custom);
    const int top = box.top + cb_screen_page_top(round->screen);
    const int width = box.right - box.left, height = box.bottom - box.top;
    const cb_rect part = cb_rect_cut(round->clip, box.left, top, width, height);
    if (!custom->is_in_view || !custom->callbacks.paint || cb_rect_is_empty(part))
        return;
    cb_graphics_reset(round->g, part);
    midp_graphics_translate(round->g, box.left, top);
    CB_CALLBACK(custom->callbacks.paint(custom->self, round->g, width, height));
}

void cb_custom_items_paint(cb_screen *screen, midp_graphics *g, cb_rect clip)
{
    for_each(&(round_of_calls){screen, g, clip}, paint);
}

static void hide(midp_custom_item *custom, const round_of_calls *round)
{
    (void)round;
    leave_screen(custom);
}

void cb_custom_items_hide(cb_screen *screen)
{
    for_each(&(round_of_calls){.screen = screen}, hide);
    tell_of_removals(screen);
}

static bool give_key(midp_custom_item *custom, cb_touch touch, cb_key key)
{
    const midp_custom_item_callbacks *own = &custom->callbacks;
    void (*const callbacks[])(void *, int) = {own->key_pressed, own->key_repeated,
                                              own->key_released};
    const int action = cb_device_current()->game_actions[key];
    if (key > CB_KEY_POUND && action >= MIDP_ACTION_UP && action <= MIDP_ACTION_DOWN) {
        if (touch != CB_RELEASED)
            traverse(custom, action);
        return custom->keeps_focus;
    }
    if (callbacks[touch])
        CB_CALLBACK(callbacks[touch](custom->self, cb_device_current()->key_codes[key]));
    return key <= CB_KEY_POUND || action != MIDP_ACTION_FIRE; /* which also chooses its command */
}

bool cb_custom_item_key(cb_screen *screen, cb_touch touch, cb_key key)
{
    if (as_custom(cb_screen_focused(screen)))
        cb_custom_items_update(screen);
    midp_custom_item *custom = cb_hold(as_custom(cb_screen_focused(screen)));
    const bool is_taken = custom && give_key(custom, touch, key);
    cb_drop(custom);
    if (is_taken) /* now, since during the paint it would ask for another */
        cb_custom_items_update(screen);
    return is_taken;
}

bool cb_custom_item_pointer(cb_screen *screen, cb_touch touch, int x, int page_y)
{
    if (!as_custom(cb_screen_focused(screen)))
        return false;
    cb_custom_items_update(screen);
    midp_custom_item *custom = cb_hold(as_custom(cb_screen_focused(screen)));
    if (!custom)
        return true;
    const midp_custom_item_callbacks *own = &custom->callbacks;
    void (*const callbacks[])(void *, int, int) = {own->pointer_pressed, own->pointer_dragged,
                                                   own->pointer_released};
    const cb_rect box = content_of(custom);
    if (callbacks[touch])
        CB_CALLBACK(callbacks[touch](custom->self, x - box.left, page_y - box.top));
    cb_drop(custom);
    return true;
}

midp_custom_item *midp_custom_item_new(const char *label,
                                       const midp_custom_item_callbacks *callbacks, void *self)
{
    midp_custom_item *custom = cb_item_new(&custom_class, sizeof *custom, &custom_methods, label);
    if (custom && callbacks) {
        custom->callbacks = *callbacks;
        custom->self = self;
    }
    return custom;
}

void midp_custom_item_invalidate(midp_custom_item *item)
{
    if (!CB_CHECK(item, custom_class))
        return;
    item->item.has_new_size = true;
    cb_item_changed(&item->item);
}

void midp_custom_item_repaint(midp_custom_item *item)
{
    if (CB_CHECK(item, custom_class) && item->is_in_view)
        cb_item_repaint(&item->item);
}

void midp_custom_item_repaint_region(midp_custom_item *item, int x, int y, int width, int height)
{
    if (CB_CHECK(item, custom_class) &&
        !cb_rect_is_empty(
            cb_rect_cut((cb_rect){0, 0, item->told_width, item->told_height}, x, y, width, height)))
        midp_custom_item_repaint(item);
}

int midp_custom_item_get_interaction_modes(const midp_custom_item *item)
{
    const cb_device *device = cb_device_current();
    const int always = MIDP_CUSTOM_ITEM_TRAVERSE_HORIZONTAL | MIDP_CUSTOM_ITEM_TRAVERSE_VERTICAL |
                       MIDP_CUSTOM_ITEM_KEY_PRESS | MIDP_CUSTOM_ITEM_KEY_RELEASE;
    const int pointer = MIDP_CUSTOM_ITEM_POINTER_PRESS | MIDP_CUSTOM_ITEM_POINTER_RELEASE |
                        MIDP_CUSTOM_ITEM_POINTER_DRAG;
    if (!CB_CHECK(item, custom_class))
        return 0;
    return always | (device->has_key_repeat ? MIDP_CUSTOM_ITEM_KEY_REPEAT : 0) |
           (device->has_pointer ? pointer : 0);
}

int midp_custom_item_get_game_action(const midp_custom_item *item, int key_code)
{
    const int key = CB_CHECK(item, custom_class) ? cb_key_of_code(__func__, key_code) : -1;
    return key < 0 ? 0 : cb_device_current()->game_actions[key];
}

midp_custom_item *(midp_as_custom_item)(const midp_item *item)
{
    return CB_CAST(item, custom_class);
}
