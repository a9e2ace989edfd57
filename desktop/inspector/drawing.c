#include "desktop/inspector/drawing.h"

#include <stdlib.h>
#include <string.h>

#include "api/kit/world.h"
#include "api/lcdui/display/picture.h"
#include "api/lcdui/graphics/graphics.h"
#include "core/device.h"
#include "formats/surface_copy.h"

/* A box that is tested again this close to where it was has moved, and is not another box. */
enum { SAME_BOX_PIXELS = 4, MOST_TESTED_BOXES = 256 };

/* None of this is on the midlet's heap, which the inspector must leave as it is. */
static struct {
    cb_drawing *next, *last; /* both NULL while nothing is watched */
    const midp_image *screen;
    cb_mark tested[MOST_TESTED_BOXES]; /* in the game's own coordinates */
    int tested_count;
    cb_point camera; /* the translation under which an actor was last rendered */
} watch;

static bool is_same(cb_rect a, cb_rect b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static bool is_in_sight(cb_rect rect)
{
    const cb_device *device = cb_device_current();
    return !cb_rect_is_empty(rect) && rect.right > 0 && rect.bottom > 0 &&
           rect.left < device->width && rect.top < device->full_height;
}

static void add_mark(cb_overlay overlay, cb_mark mark)
{
    cb_mark *marks = watch.next->marks[overlay];
    int *count = &watch.next->mark_counts[overlay];
    const bool is_repeat = *count > 0 && is_same(marks[*count - 1].rect, mark.rect);
    if (is_in_sight(mark.rect) && !is_repeat && *count < CB_MOST_MARKS)
        marks[(*count)++] = mark;
}

/* The screen, or an image of about its size, which is taken for a back buffer. */
static bool is_like_screen(const midp_image *image)
{
    const cb_device *device = cb_device_current();
    return image->surface.width == device->width && image->surface.height >= device->height / 2 &&
           image->surface.height <= device->full_height;
}

static void keep_call(const char *function, const midp_image *target, cb_rect box)
{
    cb_drawing *drawing = watch.next;
    box = cb_rect_is_empty(box) ? (cb_rect){0} : box;
    const size_t width = (size_t)(box.right - box.left);
    const size_t size = width * (size_t)(box.bottom - box.top);
    drawing->is_cut_short |=
        drawing->call_count == CB_MOST_CALLS || size > CB_MOST_CALL_PIXELS - drawing->pixel_count;
    if (drawing->is_cut_short)
        return;
    drawing->calls[drawing->call_count++] = (cb_call){
        .function = function,
        .target = (uintptr_t)target,
        .target_width = target->surface.width,
        .target_height = target->surface.height,
        .is_on_screen = target == watch.screen,
        .box = box,
        .first_pixel = drawing->pixel_count,
    };
    for (int y = box.top; y < box.bottom; y++, drawing->pixel_count += width)
        memcpy(drawing->pixels + drawing->pixel_count, cb_pixel_at(&target->surface, box.left, y),
               width * sizeof(uint32_t));
}

static bool draws_pixels(const char *function)
{
    static const char *const endings[] = {"_image", "_region", "_rgb", "_paint", "_pixels"};
    for (int i = 0; i < CB_COUNT(endings); i++)
        if (strstr(function, endings[i]))
            return true;
    return false;
}

static cb_rect seen_by_camera(cb_rect rect)
{
    return cb_rect_of(rect.left + watch.camera.x, rect.top + watch.camera.y, rect.right - rect.left,
                      rect.bottom - rect.top);
}

static bool has_only_moved(cb_rect from, cb_rect to)
{
    return abs(to.left - from.left) <= SAME_BOX_PIXELS &&
           abs(to.top - from.top) <= SAME_BOX_PIXELS &&
           to.right - to.left == from.right - from.left &&
           to.bottom - to.top == from.bottom - from.top;
}

static void take_box(cb_rect rect, bool is_hit)
{
    if (!is_in_sight(seen_by_camera(rect)))
        return;
    int i = 0;
    while (i < watch.tested_count && !has_only_moved(watch.tested[i].rect, rect))
        i++;
    if (i == MOST_TESTED_BOXES)
        return;
    watch.tested[i] = (cb_mark){rect, is_hit || (i < watch.tested_count && watch.tested[i].is_hit)};
    watch.tested_count += i == watch.tested_count;
}

static void see(const cb_sight *sight)
{
    const cb_mark box = {.rect = sight->box};
    switch (sight->kind) {
    case CB_SAW_DRAWING:
        keep_call(sight->text, sight->object, sight->box);
        if (is_like_screen(sight->object))
            add_mark(CB_OVERLAY_CLIPS, (cb_mark){.rect = sight->clip});
        if (is_like_screen(sight->object) && draws_pixels(sight->text))
            add_mark(CB_OVERLAY_IMAGES, box);
        break;
    case CB_SAW_REPAINT:
    case CB_SAW_FLUSH:
        watch.screen = sight->object;
        add_mark(CB_OVERLAY_REPAINTS, box);
        if (sight->kind == CB_SAW_FLUSH)
            keep_call("midp_game_canvas_flush_graphics", watch.screen, sight->box);
        break;
    case CB_SAW_SPRITE:
        if (is_like_screen(sight->object))
            add_mark(CB_OVERLAY_BOXES, box);
        break;
    case CB_SAW_ACTOR:
        watch.camera = cb_graphics_point(sight->object, 0, 0);
        take_box(sight->box, false);
        break;
    case CB_SAW_BOX:
        take_box(sight->box, sight->numbers[0]);
        break;
    default:
        break;
    }
}

static void mark_bodies(const cb_sighting *seen, void *context)
{
    (void)context;
    if (!seen->native || seen->native->type != &cb_collision_world_class)
        return;
    const midp_collision_world *world = (const midp_collision_world *)seen->native;
    for (int i = 0; i < world->body_limit; i++) {
        const midp_box box = world->bodies[i].box;
        const cb_rect rect = seen_by_camera(cb_rect_of(box.x, box.y, box.width, box.height));
        add_mark(CB_OVERLAY_BOXES, (cb_mark){.rect = rect});
    }
}

static void mark_kit_boxes(void)
{
    for (const cb_mark *box = watch.tested; box < watch.tested + watch.tested_count; box++)
        add_mark(CB_OVERLAY_BOXES, (cb_mark){seen_by_camera(box->rect), box->is_hit});
    watch.tested_count = 0;
    cb_objects_visit(mark_bodies, NULL);
}

void cb_drawing_note_picture(void)
{
    const cb_surface *picture = watch.next ? cb_picture_compose() : NULL;
    if (!picture)
        return;
    /* A picture in which only the command bar has changed still came from the calls before. */
    if (watch.next->call_count > 0) {
        mark_kit_boxes();
        cb_drawing *spare = watch.last;
        watch.last = watch.next;
        watch.next = spare;
        spare->call_count = 0;
        spare->pixel_count = 0;
        spare->is_cut_short = false;
        memset(spare->mark_counts, 0, sizeof spare->mark_counts);
    }
    cb_surface_copy(&watch.last->picture, picture);
}

const cb_drawing *cb_drawing_last(void)
{
    return watch.last && watch.last->picture.pixels ? watch.last : NULL;
}

static void free_drawing(cb_drawing *drawing)
{
    if (!drawing)
        return;
    free(drawing->picture.pixels);
    free(drawing->calls);
    free(drawing->pixels);
    free(drawing);
}

/* The system backs only the pages that are written to. */
static cb_drawing *new_drawing(void)
{
    cb_drawing *drawing = calloc(1, sizeof *drawing);
    if (drawing && (drawing->calls = malloc(CB_MOST_CALLS * sizeof(cb_call))) &&
        (drawing->pixels = malloc(CB_MOST_CALL_PIXELS * sizeof(uint32_t))))
        return drawing;
    free_drawing(drawing);
    return NULL;
}

void cb_drawing_watch(bool is_on)
{
    free_drawing(watch.next);
    free_drawing(watch.last);
    memset(&watch, 0, sizeof watch);
    is_on = is_on && (watch.last = new_drawing()) && (watch.next = new_drawing());
    const uint64_t repaint_and_all_later_kinds = ~(CB_SIGHT(CB_SAW_REPAINT) - 1);
    cb_observe(see, is_on ? repaint_and_all_later_kinds : 0);
}
