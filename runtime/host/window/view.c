#include "host/window/view.h"

#include <math.h>

#include "host/changes.h"
#include "host/window/pane.h"
#include "host/window/settings.h"

/* However fast the game runs, nobody sees more pictures than this allows. */
enum { SHORTEST_FRAME_MS = 7 };

static struct {
    cb_scene *scene;
    cb_scene drawn;
    cb_layout_wish wish;
    bool is_firm;
    bool owes_fitting; /* the phone changed while the window was not ours to size */
    int scale;         /* for the present picture and window, or 0 for the one that suits them */
    cb_rect picture_change;
    bool is_stale;
    double last_frame;
} view;

static void lay_out(cb_rect room)
{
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
    const cb_size desktop = cb_pane_desktop();
    if (wish.scale && !view.is_firm) {
        const cb_layout most = cb_layout_fit((cb_rect){0, 0, desktop.width, desktop.height}, wish);
        wish.scale = most.has_body == wish.has_body ? most.scale : 0;
    }
    const cb_size size = cb_layout_window_size(desktop, wish);
    view.owes_fitting = !cb_pane_resize(size);
    if (view.owes_fitting)
        return false;
    view.scale = wish.scale;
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
    lay_out(view.scene->layout.room);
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
        (step > 0 && scale_in(cb_pane_desktop(), wish) != wish.scale))
        return 0;
    view.wish = wish;
    view.is_firm = false;
    if (!fit_window(wish)) {
        view.scale = wish.scale;
        lay_out(layout->room);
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

void cb_view_note_exposure(void)
{
    view.is_stale = true;
}

double cb_view_refresh(double now)
{
    cb_scene *scene = view.scene;
    cb_surface pixels;
    if (view.owes_fitting && cb_pane_has_size_asked_for())
        fit_window(view.wish);
    if (!cb_pane_pixels(&pixels))
        return INFINITY;
    const cb_rect all = cb_surface_rect(&pixels);
    if (all.right != scene->layout.room.right || all.bottom != scene->layout.room.bottom) {
        if (!cb_pane_has_size_asked_for())
            view.scale = 0;
        else if (view.scale == 0)
            view.scale = view.wish.scale;
        lay_out(all);
    }
    const cb_rect changes =
        view.is_stale ? all : cb_scene_changes(&view.drawn, scene, view.picture_change);
    cb_rect clip;
    if (!cb_rect_overlap(all, changes.left, changes.top, changes.right - changes.left,
                         changes.bottom - changes.top, &clip))
        return INFINITY;
    if (now < view.last_frame + SHORTEST_FRAME_MS)
        return view.last_frame + SHORTEST_FRAME_MS;

    cb_scene_draw(scene, &(cb_brush){pixels, clip});
    cb_pane_present(clip);
    view.drawn = *scene;
    view.picture_change = (cb_rect){0};
    view.is_stale = false;
    view.last_frame = now;
    return INFINITY;
}
