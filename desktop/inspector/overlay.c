#include "desktop/inspector/overlay.h"

#include "frontends/sdl/brush.h"

#define HIT 0xffff4d4dU
#define CURRENT_CALL 0xffff3df0U
#define UNDRAWN_DARK 0xff232a38U
#define UNDRAWN_LIGHT 0xff323b4eU

enum { CHEQUER = 4, SOLID = 256 };

uint32_t cb_overlay_colour(cb_overlay overlay)
{
    static const uint32_t colours[CB_OVERLAY_COUNT] = {0xff3ce0ffU, 0xffffd83cU, 0xffff7ad9U,
                                                       0xff5dff7aU};
    return colours[overlay];
}

static void tint(const cb_surface *screen, cb_rect rect, uint32_t colour, uint32_t amount)
{
    rect = cb_rect_within(cb_surface_rect(screen), rect);
    for (int y = rect.top; y < rect.bottom; y++)
        for (uint32_t *pixel = cb_pixel_at(screen, rect.left, y);
             pixel < cb_pixel_at(screen, rect.right, y); pixel++)
            *pixel = cb_mix_colours(*pixel, colour, amount);
}

static void outline(const cb_surface *screen, cb_rect r, uint32_t colour)
{
    if (cb_rect_is_empty(r))
        return;
    tint(screen, (cb_rect){r.left, r.top, r.right, r.top + 1}, colour, SOLID);
    tint(screen, (cb_rect){r.left, r.bottom - 1, r.right, r.bottom}, colour, SOLID);
    tint(screen, (cb_rect){r.left, r.top, r.left + 1, r.bottom}, colour, SOLID);
    tint(screen, (cb_rect){r.right - 1, r.top, r.right, r.bottom}, colour, SOLID);
}

void cb_overlay_draw(const cb_surface *screen, const cb_drawing *drawing, cb_overlay overlay)
{
    for (int i = 0; i < drawing->mark_counts[overlay]; i++) {
        const cb_mark *mark = &drawing->marks[overlay][i];
        const uint32_t colour = mark->is_hit ? HIT : cb_overlay_colour(overlay);
        if (overlay == CB_OVERLAY_REPAINTS || overlay == CB_OVERLAY_BOXES)
            tint(screen, mark->rect, colour, SOLID / 5);
        outline(screen, mark->rect, colour);
    }
}

static void chequer(const cb_surface *screen, cb_rect rect)
{
    rect = cb_rect_within(cb_surface_rect(screen), rect);
    for (int y = rect.top; y < rect.bottom; y++)
        for (int x = rect.left; x < rect.right; x++)
            *cb_pixel_at(screen, x, y) =
                (x / CHEQUER + y / CHEQUER) % 2 ? UNDRAWN_LIGHT : UNDRAWN_DARK;
}

static void paste(const cb_surface *screen, const cb_drawing *drawing, const cb_call *call)
{
    const cb_rect part = cb_rect_within(cb_surface_rect(screen), call->box);
    const uint32_t *row = drawing->pixels + call->first_pixel;
    for (int y = part.top; y < part.bottom; y++, row += call->box.right - call->box.left) {
        for (int x = part.left; x < part.right; x++) {
            const uint32_t colour = row[x - part.left], alpha = colour >> 24;
            uint32_t *pixel = cb_pixel_at(screen, x, y);
            *pixel = cb_mix_colours(*pixel, colour | 0xff000000U, alpha + alpha / 255);
        }
    }
}

void cb_overlay_build_up(const cb_surface *screen, const cb_drawing *drawing, int call_number)
{
    const cb_call *calls = drawing->calls, *current = &calls[call_number - 1];
    if (!current->is_on_screen) {
        tint(screen, cb_surface_rect(screen), 0xff000000U, SOLID);
        chequer(screen, (cb_rect){0, 0, current->target_width, current->target_height});
    }
    /* What no call touches is left from earlier pictures. */
    for (const cb_call *call = current + 1; call < calls + drawing->call_count; call++)
        if (call->is_on_screen && current->is_on_screen)
            chequer(screen, call->box);
    for (const cb_call *call = calls; call <= current; call++)
        if (call->target == current->target)
            paste(screen, drawing, call);
    outline(screen, current->box, CURRENT_CALL);
}
