#include "frontends/sdl/view.h"

#include <math.h>

#include "frontends/sdl/pane.h"
#include "frontends/sdl/panel_place.h"
#include "frontends/sdl/settings.h"

/* However fast the game runs, nobody sees more pictures than this allows. */
enum { SHORTEST_FRAME_MS = 7 };

/* The lettering that a panel is given room for where it can be, and its most share of a window. */
enum { GOOD_PANEL_EM = 18, MOST_PANEL_PERCENT = 62 };

static struct {
    cb_scene *scene;
    cb_scene drawn;
    cb_layout_wish wish;
    bool is_firm;
    bool owes_fitting; /* the phone changed while the window was not ours to size */
    int scale;         /* for the present picture and window, or 0 for the one that suits them */
    cb_rect all;       /* the phone's room and the panel's place */
    cb_size fitted;    /* the last size that the window was given; and the panel's part of that */
    int fitted_panel_width;
    bool has_panel;
    cb_rect picture_change, panel_change;
    bool is_stale;
    double last_frame;
} view;

static int panel_width_in(cb_size size)
{
    const int most = size.width * MOST_PANEL_PERCENT / 100;
    return view.has_panel ? (int)cb_min(CB_PANEL_EMS_WIDE * cb_panel_em(most, size.height), most)
                          : 0;
}

/* What a panel leaves of the desktop. */
static cb_size phones_desktop(void)
{
    const cb_size desktop = cb_pane_desktop();
    return (cb_size){desktop.width - panel_width_in(desktop), desktop.height};
}

static void lay_out(cb_rect all)
{
    const bool is_fitted = all.right == view.fitted.width && all.bottom == view.fitted.height &&
                           view.has_panel == (view.fitted_panel_width > 0);
    const int panel_width =
        is_fitted ? view.fitted_panel_width : panel_width_in((cb_size){all.right, all.bottom});
    const cb_rect room = {0, 0, all.right - panel_width, all.bottom};
    view.all = all;
    view.scene->panel_place = (cb_rect){room.right, 0, all.right, all.bottom};
    view.scene->layout =
        cb_layout_fit(room, (cb_layout_wish){view.wish.picture, view.wish.has_body, view.scale});
    view.is_stale = true;
}

static int scale_in(cb_size size, cb_layout_wish wish)
{
    return cb_layout_fit((cb_rect){0, 0, size.width, size.height}, wish).scale;
}

static bool fit_window(cb_layout_wish wish)
{
    const cb_size desktop = phones_desktop();
    if (wish.scale && !view.is_firm) {
        const cb_layout most = cb_layout_fit((cb_rect){0, 0, desktop.width, desktop.height}, wish);
        wish.scale = most.has_body == wish.has_body ? most.scale : 0;
    }
    cb_size size = cb_layout_window_size(desktop, wish);
    int panel_width = 0;
    if (view.has_panel) {
        /* In the height that the panel adds, the phone keeps the scale that it would have had. */
        wish.scale = scale_in(size, wish);
        size.height = cb_clamp(desktop.height, size.height,
                               (int)cb_max(size.height, GOOD_PANEL_EM * CB_PANEL_EMS_HIGH));
        panel_width = panel_width_in((cb_size){cb_pane_desktop().width, size.height});
        size.width += panel_width;
    }
    view.owes_fitting = !cb_pane_resize(size);
    if (view.owes_fitting)
        return false;
    view.scale = wish.scale;
    view.fitted = size;
    view.fitted_panel_width = panel_width;
    lay_out((cb_rect){0, 0, size.width, size.height});
    return true;
}

/* A window that the user has sized stays as it is. */
static void adapt(cb_layout_wish wish)
{
    if (cb_pane_has_size_asked_for() && fit_window(wish))
        return;
    view.owes_fitting = true;
    view.scale = 0;
    lay_out(view.all);
}

void cb_view_start(cb_scene *scene, cb_layout_wish wish, bool is_firm)
{
    memset(&view, 0, sizeof view);
    view.scene = scene;
    view.wish = wish;
    view.is_firm = is_firm;
    if (!fit_window(wish))
        lay_out((cb_rect){0, 0, wish.picture.width, wish.picture.height});
}

int cb_view_zoom(int step)
{
    const cb_layout *layout = &view.scene->layout;
    cb_layout_wish wish = view.wish;
    wish.scale = (int)cb_min(layout->scale + step, CB_MOST_SCALE);
    if (wish.scale < 1 || (wish.scale - layout->scale) * step <= 0 ||
        (step > 0 && scale_in(phones_desktop(), wish) != wish.scale))
        return 0;
    view.wish = wish;
    view.is_firm = false;
    if (!fit_window(wish)) {
        view.scale = wish.scale;
        lay_out(view.all);
    }
    return layout->scale == wish.scale ? wish.scale : 0;
}

void cb_view_show_body(bool has_body)
{
    view.wish.has_body = has_body;
    adapt(view.wish);
}

void cb_view_note_picture(cb_rect changed)
{
    const cb_surface *picture = &view.scene->picture;
    view.picture_change = cb_rect_around(view.picture_change, changed);
    if (picture->width != view.wish.picture.width || picture->height != view.wish.picture.height) {
        view.wish.picture = (cb_size){picture->width, picture->height};
        adapt(view.wish);
    }
}

void cb_view_note_panel(cb_rect changed)
{
    view.panel_change = cb_rect_around(view.panel_change, changed);
    if (view.has_panel != (view.scene->panel.pixels != NULL)) {
        view.has_panel = !view.has_panel;
        adapt(view.wish);
    }
}

void cb_view_note_exposure(void)
{
    view.is_stale = true;
}

static cb_rect part_within(cb_rect bounds, cb_rect part, int shift)
{
    return cb_rect_cut(bounds, part.left + shift, part.top, part.right - part.left,
                       part.bottom - part.top);
}

double cb_view_refresh(double now)
{
    cb_scene *scene = view.scene;
    cb_surface pixels;
    if (view.owes_fitting && cb_pane_has_size_asked_for())
        fit_window(view.wish);
    if (!cb_pane_pixels(&pixels)) {
        view.is_stale = true;
        return INFINITY;
    }
    const cb_rect all = cb_surface_rect(&pixels);
    if (all.right != view.all.right || all.bottom != view.all.bottom) {
        if (!cb_pane_has_size_asked_for())
            view.scale = 0;
        else if (view.scale == 0)
            view.scale = view.wish.scale;
        lay_out(all);
    }
    const cb_rect room = scene->layout.room, place = scene->panel_place;
    const cb_rect changes =
        view.is_stale ? room : cb_scene_changes(&view.drawn, scene, view.picture_change);
    const cb_rect clip = part_within(room, changes, 0);
    /* A panel of another size may leave the last one's pixels behind. */
    const bool is_panel_new = view.is_stale || scene->panel.width != view.drawn.panel.width ||
                              scene->panel.height != view.drawn.panel.height;
    const cb_rect panel_clip =
        is_panel_new ? place : part_within(place, view.panel_change, place.left);
    if (cb_rect_is_empty(clip) && cb_rect_is_empty(panel_clip))
        return INFINITY;
    if (now < view.last_frame + SHORTEST_FRAME_MS)
        return view.last_frame + SHORTEST_FRAME_MS;

    if (!cb_rect_is_empty(clip))
        cb_scene_draw(scene, &(cb_brush){pixels, clip});
    cb_draw_panel(&scene->panel, place, &(cb_brush){pixels, panel_clip});
    cb_pane_present(cb_rect_around(clip, panel_clip));
    view.drawn = *scene;
    view.picture_change = view.panel_change = (cb_rect){0};
    view.is_stale = false;
    view.last_frame = now;
    return INFINITY;
}
