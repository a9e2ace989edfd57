/*
 * Keys, pointer and commands on a standard screen. A listener may change anything, so calling one
 * is always the last thing that a function here does.
 */
#include <stdlib.h>

#include <midp/keys.h>

#include "api/lcdui/display/command_layout.h"
#include "api/lcdui/screens/custom_item.h"
#include "api/lcdui/screens/text_field.h"
#include "core/exception.h"
#include "core/observer.h"

enum { DRAG_THRESHOLD = 4 };

static midp_command soft_commands[] = {
    [CB_SOFT_SELECT] = CB_STATIC_COMMAND("Select", MIDP_COMMAND_ITEM),
    [CB_SOFT_MARK] = CB_STATIC_COMMAND("Mark", MIDP_COMMAND_ITEM),
    [CB_SOFT_UNMARK] = CB_STATIC_COMMAND("Unmark", MIDP_COMMAND_ITEM),
    [CB_SOFT_CLEAR] = CB_STATIC_COMMAND("Clear", MIDP_COMMAND_SCREEN),
};

static void run_item_command(midp_item *item, midp_command *command)
{
    cb_hold(item);
    cb_hold(command);
    CB_SEE_CALL(CB_SAW_COMMAND_ACTION, .text = command->label);
    if (item->listener)
        CB_CALLBACK(item->listener(item->listener_self, command, item));
    cb_drop(command);
    cb_drop(item);
}

/* False if the item ignored the input. */
static bool respond(cb_screen *screen, midp_item *item, cb_outcome outcome)
{
    if (outcome == CB_IGNORED)
        return false;
    cb_screen_reveal(screen, item);
    if (outcome != CB_MOVED && screen->respond)
        screen->respond(screen, item, outcome);
    return true;
}

static bool offer_key(cb_screen *screen, cb_key key, bool is_held)
{
    midp_item *item = cb_screen_focused(screen);
    return item && item->methods->key &&
           respond(screen, item, item->methods->key(item, key, is_held));
}

static void fire_command(cb_screen *screen)
{
    midp_item *item = cb_screen_focused(screen);
    midp_command *command = item ? cb_item_fire_command(item) : NULL;
    if (command) {
        cb_screen_reveal(screen, item);
        run_item_command(item, command);
    }
}

/* Keys */

static void enter(cb_screen *screen, int index, int direction)
{
    midp_item *item = screen->items[index];
    cb_screen_set_focus(screen, index);
    if (item->methods->focus_moved)
        item->methods->focus_moved(item, direction);
    cb_screen_reveal(screen, item);
}

/* How far the edges of a span lie beyond the edge of the view that the user is heading for. */
typedef struct {
    int near, far;
} distance;

static distance beyond_view(const cb_screen *screen, cb_band span, int direction)
{
    const int top = screen->scroll, bottom = top + cb_screen_view_height(screen);
    return direction > 0 ? (distance){span.top - bottom, span.bottom - bottom}
                         : (distance){top - span.bottom, top - span.top};
}

/* The next item that takes the focus and is in view, or within `reach` of it; or -1. */
static int next_focus(const cb_screen *screen, int direction, int reach)
{
    const int view = cb_screen_view_height(screen);
    for (int i = screen->focus + direction; i >= 0 && i < screen->count; i += direction) {
        const midp_item *item = screen->items[i];
        const distance to =
            beyond_view(screen, (cb_band){item->box.top, item->box.bottom}, direction);
        if (cb_item_takes_focus(item) && to.far > -view)
            return to.near < reach ? i : -1;
    }
    return -1;
}

/* Up and down go through everything in turn, and never scroll past text that has not been seen. */
static void travel(cb_screen *screen, int direction, bool is_held)
{
    const int view = cb_screen_view_height(screen), line = cb_style_current().line;
    const int step = (int)cb_max(1, view / 2 / line) * line;
    const midp_item *item = cb_screen_focused(screen);
    if (item) {
        const distance to = beyond_view(screen, cb_item_cursor(item), direction);
        const bool is_alone = screen->page != CB_PAGE_FORM;
        if (to.far > 0 && (to.near < 0 || !is_alone)) {
            const int rest = to.far + cb_style_current().inset;
            cb_screen_scroll_to(screen, screen->scroll + direction * cb_min(step, rest));
            return;
        }
        if ((is_alone || to.far > -view) &&
            offer_key(screen, direction > 0 ? CB_KEY_DOWN : CB_KEY_UP, is_held))
            return;
    }
    const int next = next_focus(screen, direction, step / 2);
    if (next >= 0)
        enter(screen, next, direction);
    else if (item && screen->page == CB_PAGE_LIST && !is_held)
        enter(screen, screen->focus, direction);
    else
        cb_screen_scroll_to(screen, screen->scroll + direction * step);
}

/* Left and right pass between items that share a row. */
static void step_aside(cb_screen *screen, int direction)
{
    const midp_item *item = cb_screen_focused(screen);
    const int next = item ? next_focus(screen, direction, 0) : -1;
    if (next >= 0 && screen->items[next]->box.top < item->box.bottom &&
        screen->items[next]->box.bottom > item->box.top)
        enter(screen, next, 1);
}

/* A key counts as its game action, unless it is needed for typing. */
static cb_key meaning_of(const cb_screen *screen, cb_key key)
{
    if (key <= CB_KEY_POUND && cb_screen_typing_field(screen))
        return key;
    switch (cb_device_current()->game_actions[key]) {
    case MIDP_ACTION_UP:
        return CB_KEY_UP;
    case MIDP_ACTION_DOWN:
        return CB_KEY_DOWN;
    case MIDP_ACTION_LEFT:
        return CB_KEY_LEFT;
    case MIDP_ACTION_RIGHT:
        return CB_KEY_RIGHT;
    case MIDP_ACTION_FIRE:
        return CB_KEY_FIRE;
    default:
        return key;
    }
}

void cb_screen_key(midp_displayable *self, cb_touch touch, cb_key key)
{
    cb_screen *screen = (cb_screen *)self;
    const bool is_held = touch == CB_HELD;
    if (cb_custom_item_key(screen, touch, key))
        return;
    key = meaning_of(screen, key);
    if (touch == CB_RELEASED || (is_held && key == CB_KEY_FIRE))
        return;
    cb_screen_lay_out(screen);
    if (key == CB_KEY_UP || key == CB_KEY_DOWN)
        travel(screen, key == CB_KEY_DOWN ? 1 : -1, is_held);
    else if (offer_key(screen, key, is_held))
        return;
    else if (key == CB_KEY_FIRE)
        fire_command(screen);
    else if (key == CB_KEY_LEFT || key == CB_KEY_RIGHT)
        step_aside(screen, key == CB_KEY_RIGHT ? 1 : -1);
}

bool cb_screen_wants_text(const midp_displayable *self)
{
    return cb_screen_typing_field((const cb_screen *)self) != NULL;
}

void cb_screen_type(midp_displayable *self, const char *text)
{
    cb_screen *screen = (cb_screen *)self;
    midp_text_field *field = cb_screen_typing_field(screen);
    if (field)
        respond(screen, &field->item, cb_text_field_type(field, text));
}

/* The pointer. Here `y` is a row of the page. */

static int item_at(const cb_screen *screen, int x, int y)
{
    const int slack = cb_style_current().margin;
    int nearly = -1;
    for (int i = 0; i < screen->count; i++) {
        const cb_rect box = screen->items[i]->box;
        if (y < box.top || y >= box.bottom || !cb_item_takes_focus(screen->items[i]))
            continue;
        if (x >= box.left && x < box.right)
            return i;
        if (x >= box.left - slack && x < box.right + slack)
            nearly = i;
    }
    return nearly;
}

static void point_at_focus(cb_screen *screen, int x, int y)
{
    midp_item *item = cb_screen_focused(screen);
    x -= item->box.left + item->content_x;
    y -= item->box.top + item->content_y;
    if (!item->methods->point || !respond(screen, item, item->methods->point(item, x, y)))
        fire_command(screen);
}

static void begin_drag(cb_screen *screen, int x, int y)
{
    const int index = item_at(screen, x, y);
    const midp_item *item = index >= 0 ? screen->items[index] : NULL;
    const int bar_left = cb_device_current()->width - cb_style_current().margin;
    if (x >= bar_left && cb_screen_max_scroll(screen) > 0) {
        screen->drag.kind = CB_DRAG_BAR;
    } else if (item && item->methods->follows_drags && item->methods->is_interactive(item) &&
               y >= item->box.top + item->content_y) {
        cb_screen_set_focus(screen, index);
        screen->drag.kind = CB_DRAG_ITEM;
    } else {
        screen->drag.kind = CB_DRAG_UNDECIDED;
    }
}

static void click(cb_screen *screen, int x, int y)
{
    const int index = item_at(screen, x, y);
    if (index < 0)
        return;
    /* The item that loses the focus may change its size, but the boxes are still those seen. */
    cb_screen_set_focus(screen, index);
    point_at_focus(screen, x, y);
}

void cb_screen_pointer(midp_displayable *self, cb_touch touch, int x, int y)
{
    cb_screen *screen = (cb_screen *)self;
    cb_screen_lay_out(screen);
    const cb_band view = cb_screen_view(screen);
    const int page_y = y - cb_screen_page_top(screen);
    if (touch == CB_PRESSED) {
        screen->drag.kind = CB_DRAG_NONE;
        screen->drag.y = y;
        screen->drag.scroll = screen->scroll;
        if (y >= view.top)
            begin_drag(screen, x, page_y);
    }
    if (screen->drag.kind == CB_DRAG_UNDECIDED && abs(y - screen->drag.y) > DRAG_THRESHOLD)
        screen->drag.kind = CB_DRAG_PAGE;

    const int kind = screen->drag.kind;
    if (touch == CB_RELEASED)
        screen->drag.kind = CB_DRAG_NONE;
    if (kind == CB_DRAG_PAGE)
        cb_screen_scroll_to(screen, screen->drag.scroll + screen->drag.y - y);
    else if (kind == CB_DRAG_BAR)
        cb_screen_scroll_to(screen, (int64_t)cb_screen_max_scroll(screen) * (y - view.top) /
                                        (view.bottom - view.top - 1));
    else if (kind == CB_DRAG_ITEM && !cb_custom_item_pointer(screen, touch, x, page_y))
        point_at_focus(screen, x, page_y);
    else if (kind == CB_DRAG_UNDECIDED && touch == CB_RELEASED)
        click(screen, x, page_y);
}

/* Commands */

/*
 * The command that stands for the item's fire or clear key, or NULL. It is offered if the handset
 * lacks that key. One for fire is also offered if the left soft key has nothing else to do.
 */
static midp_command *soft_command(const midp_displayable *self, const midp_item *item)
{
    const cb_soft_key soft = item->methods->soft_key ? item->methods->soft_key(item) : CB_SOFT_NONE;
    const bool is_clear = soft == CB_SOFT_CLEAR;
    const bool has_key = cb_device_current()->key_codes[is_clear ? CB_KEY_CLEAR : CB_KEY_FIRE];
    const bool is_left_free =
        item->command_count == 0 &&
        (self->command_count == 0 ||
         (self->command_count == 1 && cb_command_is_way_out(self->commands[0])));
    const bool is_offered = !has_key || (is_left_free && !is_clear);
    return soft != CB_SOFT_NONE && is_offered ? &soft_commands[soft] : NULL;
}

int cb_screen_own_commands(const midp_displayable *self, midp_command **commands, int room)
{
    const midp_item *item = cb_screen_focused((const cb_screen *)self);
    if (!item)
        return 0;
    commands[0] = soft_command(self, item);
    int count = commands[0] != NULL;
    for (int i = 0; i < item->command_count && count < room; i++)
        if (cb_command_find(self->commands, self->command_count, item->commands[i]) < 0)
            commands[count++] = item->commands[i];
    return count;
}

bool cb_screen_command(midp_displayable *self, midp_command *command)
{
    cb_screen *screen = (cb_screen *)self;
    midp_item *item = cb_screen_focused(screen);
    if (!item)
        return false;
    cb_screen_lay_out(screen);
    if (command == soft_command(self, item))
        offer_key(screen, command == &soft_commands[CB_SOFT_CLEAR] ? CB_KEY_CLEAR : CB_KEY_FIRE,
                  false);
    else if (cb_command_find(item->commands, item->command_count, command) >= 0)
        run_item_command(item, command);
    else
        return false;
    return true;
}
