#include "api/lcdui/screens/screen.h"

#include <string.h>

#include "api/lcdui/display/painter.h"
#include "api/lcdui/screens/animation.h"
#include "api/lcdui/screens/custom_item.h"

static void finalize_screen(void *object)
{
    cb_screen *screen = object;
    for (int i = 0; i < screen->count; i++) {
        screen->items[i]->screen = NULL;
        cb_drop(screen->items[i]);
    }
}

const cb_class cb_screen_class = {.name = "Screen",
                                  .base = &cb_displayable_class,
                                  .finalize = finalize_screen,
                                  .java = &midp_screen_class};

void *cb_screen_new(const cb_class *type, size_t size, const cb_displayable_methods *methods,
                    cb_page page, const char *title)
{
    cb_screen *screen = cb_object_new(type, size);
    if (!screen || !cb_set_text(screen, &screen->displayable.title, title)) {
        midp_release(screen);
        return NULL;
    }
    screen->displayable.methods = methods;
    screen->page = page;
    screen->focus = -1;
    return screen;
}

static void invalidate(cb_screen *screen)
{
    screen->is_laid_out = false;
    cb_painter_repaint_all(&screen->displayable);
}

/* The first item from `index` on that takes the focus; else the last before it; else -1. */
static int focus_near(const cb_screen *screen, int index)
{
    for (int i = index; i < screen->count; i++)
        if (cb_item_takes_focus(screen->items[i]))
            return i;
    while (--index >= 0)
        if (cb_item_takes_focus(screen->items[index]))
            break;
    return index;
}

bool cb_screen_insert(cb_screen *screen, int index, midp_item *item)
{
    midp_item **items =
        cb_reserve(screen, screen->items, &screen->capacity, screen->count + 1, sizeof *items);
    if (!items)
        return false;
    screen->items = items;
    memmove(&items[index + 1], &items[index], (size_t)(screen->count++ - index) * sizeof *items);
    items[index] = cb_hold(item);
    item->screen = screen;
    if (screen->focus >= index)
        screen->focus++;
    else if (screen->focus < 0 && cb_item_takes_focus(item))
        screen->focus = index;
    invalidate(screen);
    return true;
}

void cb_screen_remove(cb_screen *screen, int index)
{
    midp_item **items = screen->items, *item = items[index];
    const bool had_focus = screen->focus == index;
    if (had_focus)
        cb_screen_set_focus(screen, -1);
    memmove(&items[index], &items[index + 1], (size_t)(--screen->count - index) * sizeof *items);
    if (had_focus)
        screen->focus = focus_near(screen, index);
    else if (screen->focus > index)
        screen->focus--;
    if (screen->to_reveal == item)
        screen->to_reveal = NULL;
    item->screen = NULL;
    cb_custom_item_removed(screen, item);
    cb_drop(item);
    invalidate(screen);
}

bool cb_screen_append_new(cb_screen *screen, void *item)
{
    const bool is_added = item && cb_screen_insert(screen, screen->count, item);
    midp_release(item);
    return is_added;
}

int cb_screen_index_of(const cb_screen *screen, const midp_item *item)
{
    int index = screen->count - 1;
    while (index >= 0 && screen->items[index] != item)
        index--;
    return index;
}

void cb_screen_item_changed(cb_screen *screen, const midp_item *item)
{
    if (screen->focus < 0 && cb_item_takes_focus(item))
        screen->focus = cb_screen_index_of(screen, item);
    else if (cb_screen_focused(screen) == item && !cb_item_takes_focus(item))
        cb_screen_set_focus(screen, focus_near(screen, screen->focus));
    invalidate(screen);
}

midp_item *cb_screen_focused(const cb_screen *screen)
{
    return screen->focus >= 0 ? screen->items[screen->focus] : NULL;
}

void cb_screen_set_focus(cb_screen *screen, int index)
{
    midp_item *leaving = cb_screen_focused(screen);
    if (index == screen->focus)
        return;
    /* Before the focus moves, since the item may report a change. */
    if (leaving && leaving->methods->focus_moved && cb_item_takes_focus(leaving))
        leaving->methods->focus_moved(leaving, 0);
    screen->focus = index;
    screen->drag.kind = CB_DRAG_NONE;
    cb_painter_repaint_all(&screen->displayable);
}

void cb_screen_reveal(cb_screen *screen, midp_item *item)
{
    screen->to_reveal = item;
    cb_painter_repaint_all(&screen->displayable);
}

void cb_screen_prepare(midp_displayable *self)
{
    cb_screen *screen = (cb_screen *)self;
    if (!screen->was_shown)
        cb_screen_set_focus(screen, focus_near(screen, 0));
    screen->was_shown = true;
    cb_custom_items_update(screen);
}

void cb_screen_hide(midp_displayable *self)
{
    cb_screen *screen = (cb_screen *)self;
    midp_item *focused = cb_screen_focused(screen);
    if (focused && focused->methods->focus_moved)
        focused->methods->focus_moved(focused, 0);
    screen->drag.kind = CB_DRAG_NONE;
    cb_animation_stop();
    cb_custom_items_hide(screen);
}
