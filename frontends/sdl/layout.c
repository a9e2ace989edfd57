#include "frontends/sdl/layout.h"

#include <math.h>

#include "base/log.h"

/* Widths, in units. */
enum { BEZEL = 9, FACE = 100 - 2 * BEZEL, GLASS_BORDER = 4, SIDE_MARGIN = 8 };

/* Heights, in rises, from the top down; the screen comes after the brow. */
enum { MARGIN = 3, BROW = 16, BADGE = 9, GAP = 3, NAVIGATION = 27, KEY_ROW = 11, CHIN = 9 };
enum { BODY_RISES = BROW + BADGE + GAP + NAVIGATION + 4 * KEY_ROW + CHIN + 1 };
enum { ALL_RISES = BODY_RISES + 2 * MARGIN };

/* A rise as a share of a unit: the least that looks right, and the least that is usable. */
#define GOOD_SQUASH 0.8
#define LEAST_SQUASH 0.48
#define SMALLEST_UNIT 2.5
#define SMALLEST_RISE 1.9

static double unit_for(cb_size picture, int scale)
{
    return fmax(fmin((double)picture.width / FACE, picture.height / 60.0) * scale, SMALLEST_UNIT);
}

static double body_width(cb_size picture, int scale)
{
    const double unit = unit_for(picture, scale);
    return fmax(picture.width * scale, FACE * unit) + 2 * BEZEL * unit;
}

static cb_size size_needed(cb_layout_wish wish, int scale, double squash, double side_margin)
{
    if (!wish.has_body)
        return (cb_size){wish.picture.width * scale, wish.picture.height * scale};
    const double unit = unit_for(wish.picture, scale);
    return (cb_size){
        (int)ceil(body_width(wish.picture, scale) + 2 * side_margin * unit),
        wish.picture.height * scale + (int)ceil(ALL_RISES * fmax(unit * squash, SMALLEST_RISE)),
    };
}

static bool fits(cb_size room, cb_layout_wish wish, int scale, double squash)
{
    const cb_size needed = size_needed(wish, scale, squash, 1);
    return needed.width <= room.width && needed.height <= room.height;
}

/* 0 if none fits. */
static int choose_scale(cb_size room, cb_layout_wish wish)
{
    if (wish.scale > 0 && fits(room, wish, wish.scale, LEAST_SQUASH))
        return wish.scale;
    /* A picture at 1x is hard to play on, so for 2x the keypad gives all that it can. */
    int scale = 0;
    while (fits(room, wish, scale + 1, scale < 2 || wish.scale ? LEAST_SQUASH : GOOD_SQUASH))
        scale++;
    return scale;
}

cb_size cb_layout_window_size(cb_size desktop, cb_layout_wish wish)
{
    /* Left to itself, a bare or tiny screen would fill the desktop. */
    const cb_size modest = {(int)cb_min(desktop.width, desktop.height * 3 / 5), desktop.height};
    int scale = wish.scale;
    if (scale == 0)
        scale = (int)cb_max(choose_scale(modest, wish), cb_min(choose_scale(desktop, wish), 2));
    if (scale == 0 && wish.has_body)
        return cb_layout_window_size(desktop, (cb_layout_wish){wish.picture, false, 0});
    if (scale == 0) {
        const cb_rect screen =
            cb_layout_fit((cb_rect){0, 0, desktop.width, desktop.height}, wish).screen;
        return (cb_size){screen.right - screen.left, screen.bottom - screen.top};
    }
    const cb_size least = size_needed(wish, scale, LEAST_SQUASH, 1);
    const cb_size best = size_needed(wish, scale, 1, SIDE_MARGIN);
    return (cb_size){cb_clamp(desktop.width, least.width, best.width),
                     cb_clamp(desktop.height, least.height, best.height)};
}

/* On whole pixels, so that straight edges are sharp. */
static cb_area snapped(double x, double y, double width, double height)
{
    return (cb_area){round(x), round(y), round(width), round(height)};
}

static void place_navigation(cb_layout *layout, double centre, double top)
{
    const double unit = layout->unit, rise = layout->rise;
    const double height = (NAVIGATION - 1) * rise, width = fmin(height * 1.45, 29 * unit);
    const cb_area pad = layout->direction_pad = snapped(centre - width / 2, top, width, height);
    const double rim = round(pad.height * 0.29), side = round(pad.width * 0.28);
    const double inner_width = pad.width - 2 * side, inner_height = pad.height - 2 * rim;
    cb_area *keys = layout->keys;
    keys[CB_KEY_FIRE] = (cb_area){pad.x + side, pad.y + rim, inner_width, inner_height};
    keys[CB_KEY_UP] = (cb_area){pad.x + side, pad.y, inner_width, rim};
    keys[CB_KEY_DOWN] = (cb_area){pad.x + side, pad.y + pad.height - rim, inner_width, rim};
    keys[CB_KEY_LEFT] = (cb_area){pad.x, pad.y + rim, side, inner_height};
    keys[CB_KEY_RIGHT] = (cb_area){pad.x + pad.width - side, pad.y + rim, side, inner_height};

    const double gap = 1.8 * unit, wing = (FACE * unit - width) / 2 - 1.4 * gap;
    const double key_height = 10.6 * rise, small = (wing - gap) / 2;
    const double left = centre - FACE * unit / 2, right = centre + FACE * unit / 2 - wing;
    const double upper = top + 1.2 * rise, lower = top + height - 1.2 * rise - key_height;
    keys[CB_KEY_SOFT1] = snapped(left, upper, wing, key_height);
    keys[CB_KEY_SOFT2] = snapped(right, upper, wing, key_height);
    keys[CB_ACTION_CALL] = snapped(left, lower, small, key_height);
    keys[CB_ACTION_HELP] = snapped(left + small + gap, lower, small, key_height);
    keys[CB_KEY_CLEAR] = snapped(right, lower, small, key_height);
    keys[CB_ACTION_HOME] = snapped(right + small + gap, lower, small, key_height);
}

static void place_keypad(cb_layout *layout, double centre, double top)
{
    static const int order[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, CB_KEY_STAR, 0, CB_KEY_POUND};
    const double gap = 1.8 * layout->unit, width = (FACE * layout->unit - 2 * gap) / 3;
    for (int i = 0; i < CB_COUNT(order); i++) {
        const int column = i % 3 - 1, row = i / 3;
        layout->keys[order[i]] =
            snapped(centre + column * (width + gap) - width / 2, top + row * KEY_ROW * layout->rise,
                    width, (KEY_ROW - 1.7) * layout->rise);
    }
}

/* Returns the top of the screen. */
static int place_body(cb_layout *layout, cb_size room)
{
    const int screen_height = layout->picture.height * layout->scale;
    const double unit = layout->unit = unit_for(layout->picture, layout->scale);
    const double rise = layout->rise =
        fmin(unit, (double)(room.height - screen_height) / ALL_RISES);
    const double width = body_width(layout->picture, layout->scale);
    const double height = screen_height + BODY_RISES * rise;
    const double centre = layout->room.left + room.width / 2.0;
    const cb_area body = layout->body =
        snapped(centre - width / 2, layout->room.top + (room.height - height) / 2, width, height);

    const double border = round(GLASS_BORDER * unit), top_border = round(GLASS_BORDER * rise);
    const double glass_bottom = body.y + (BROW + BADGE) * rise + screen_height;
    layout->glass = snapped(body.x + border, body.y + top_border, body.width - 2 * border,
                            glass_bottom - body.y - top_border);
    place_navigation(layout, centre, glass_bottom + GAP * rise);
    place_keypad(layout, centre, glass_bottom + (GAP + NAVIGATION + 1) * rise);
    return (int)round(body.y + BROW * rise);
}

cb_layout cb_layout_fit(cb_rect room, cb_layout_wish wish)
{
    const cb_size size = {room.right - room.left, room.bottom - room.top};
    wish.has_body = wish.has_body && choose_scale(size, wish) > 0;
    cb_layout layout = {
        .room = room,
        .picture = wish.picture,
        .scale = choose_scale(size, wish),
        .has_body = wish.has_body,
    };
    const double zoom = layout.scale ? layout.scale
                                     : fmin((double)size.width / wish.picture.width,
                                            (double)size.height / wish.picture.height);
    const int width = (int)fmax(round(wish.picture.width * zoom), 1);
    const int height = (int)fmax(round(wish.picture.height * zoom), 1);
    const int left = room.left + (size.width - width) / 2;
    const int top =
        layout.has_body ? place_body(&layout, size) : room.top + (size.height - height) / 2;
    layout.screen = (cb_rect){left, top, left + width, top + height};
    return layout;
}

int cb_layout_key_at(const cb_layout *layout, cb_brush_point point)
{
    for (int action = 0; action < CB_ACTION_COUNT; action++)
        if (cb_area_contains(layout->keys[action], point))
            return action;
    const cb_area pad = layout->direction_pad;
    if (!cb_area_contains(pad, point))
        return CB_NO_ACTION;
    const cb_brush_point centre = cb_area_centre(pad);
    const double across = (point.x - centre.x) / pad.width;
    const double down = (point.y - centre.y) / pad.height;
    if (fabs(across) > fabs(down))
        return across < 0 ? CB_KEY_LEFT : CB_KEY_RIGHT;
    return down < 0 ? CB_KEY_UP : CB_KEY_DOWN;
}

bool cb_layout_pixel_at(const cb_layout *layout, cb_brush_point point, int *x, int *y)
{
    const cb_rect screen = layout->screen;
    const cb_size picture = layout->picture;
    const double across = (point.x - screen.left) * picture.width / (screen.right - screen.left);
    const double down = (point.y - screen.top) * picture.height / (screen.bottom - screen.top);
    *x = cb_clamp((int64_t)across, 0, picture.width - 1);
    *y = cb_clamp((int64_t)down, 0, picture.height - 1);
    return across >= 0 && across < picture.width && down >= 0 && down < picture.height;
}
