/* Sprite: frames, the reference pixel and transforms. Its collisions are in collision.c. */
#include <string.h>

#include "api/game/layer.h"

const cb_class cb_sprite_class = {.name = "Sprite",
                                  .base = &cb_layer_class,
                                  .java = &midp_sprite_class,
                                  .has_plain_blocks = true};

/* Where a box of the untransformed frame lies now, in the painter's coordinates. */
static cb_box locate(const midp_sprite *sprite, cb_box box)
{
    if (sprite->transform & CB_FLIP_X)
        box.x = sprite->layer.sheet.width - box.x - box.width;
    if (sprite->transform & CB_FLIP_Y)
        box.y = sprite->layer.sheet.height - box.y - box.height;
    if (sprite->transform & CB_SWAP_AXES)
        box = (cb_box){box.y, box.x, box.height, box.width};
    return (cb_box){sprite->layer.x + box.x, sprite->layer.y + box.y, box.width, box.height};
}

static cb_point reference_position(const midp_sprite *sprite)
{
    const cb_box pixel = locate(sprite, (cb_box){sprite->reference.x, sprite->reference.y, 1, 1});
    return (cb_point){pixel.x, pixel.y};
}

/* Sizes the layer for its frame and transform, and moves its reference pixel to `position`. */
static void place(midp_sprite *sprite, cb_point position)
{
    midp_layer *layer = &sprite->layer;
    const bool is_turned = sprite->transform & CB_SWAP_AXES;
    layer->width = is_turned ? layer->sheet.height : layer->sheet.width;
    layer->height = is_turned ? layer->sheet.width : layer->sheet.height;
    const cb_point now = reference_position(sprite);
    layer->x = cb_wrap_int(layer->x + position.x - now.x);
    layer->y = cb_wrap_int(layer->y + position.y - now.y);
}

cb_box cb_sprite_collision_box(const midp_sprite *sprite)
{
    return locate(sprite, sprite->collision_box);
}

cb_view cb_sprite_view(const midp_sprite *sprite)
{
    const int index = sprite->sequence_index;
    return cb_sheet_view(&sprite->layer.sheet, sprite->sequence ? sprite->sequence[index] : index,
                         sprite->transform);
}

static void paint(const midp_layer *layer, midp_graphics *g)
{
    static const char function[] = "midp_sprite_paint";
    const midp_sprite *sprite = (const midp_sprite *)layer;
    if (!cb_layer_check_target(function, layer, g))
        return;
    const cb_point corner = cb_graphics_point(g, layer->x, layer->y);
    cb_graphics_blit(g, cb_sprite_view(sprite), layer->sheet.image->opacity, corner);
    cb_graphics_drew(function, g, corner, layer->width, layer->height);
    if (CB_IS_OBSERVED(CB_SAW_SPRITE)) {
        const cb_box box = cb_sprite_collision_box(sprite);
        const cb_point at = cb_graphics_point(g, box.x, box.y);
        CB_SEE(CB_SAW_SPRITE, .object = g->target,
               .box = cb_rect_of(at.x, at.y, box.width, box.height));
    }
}

/* Starts a copy of `frames`, or the default sequence if that is NULL. False if memory ran out. */
static bool use_sequence(midp_sprite *sprite, const int *frames, int count)
{
    int *copy = NULL;
    if (frames) {
        copy = cb_alloc(sprite, (size_t)count, sizeof *copy);
        if (!copy)
            return false;
        memcpy(copy, frames, (size_t)count * sizeof *copy);
    }
    cb_free(sprite->sequence);
    sprite->sequence = copy;
    sprite->sequence_length = frames ? count : sprite->layer.sheet.count;
    sprite->sequence_index = 0;
    return true;
}

static void use_sheet(midp_sprite *sprite, cb_sheet sheet)
{
    const cb_sheet old = sprite->layer.sheet;
    const cb_point position = reference_position(sprite);
    cb_layer_use_sheet(&sprite->layer, sheet);
    place(sprite, position);
    if (sheet.width != old.width || sheet.height != old.height)
        sprite->collision_box = (cb_box){0, 0, sheet.width, sheet.height};
    if (sheet.count < old.count)
        use_sequence(sprite, NULL, 0);
    else if (!sprite->sequence)
        sprite->sequence_length = sheet.count;
}

static midp_sprite *new_sprite(cb_sheet sheet)
{
    midp_sprite *sprite = cb_layer_new(&cb_sprite_class, sizeof *sprite, paint);
    if (sprite)
        use_sheet(sprite, sheet);
    return sprite;
}

midp_sprite *midp_sprite_new(const midp_image *image)
{
    if (!CB_CHECK(image, cb_image_class))
        return NULL;
    return midp_sprite_new_with_frame_size(image, image->surface.width, image->surface.height);
}

midp_sprite *midp_sprite_new_with_frame_size(const midp_image *image, int frame_width,
                                             int frame_height)
{
    cb_sheet sheet;
    return cb_sheet_cut(__func__, image, frame_width, frame_height, &sheet) ? new_sprite(sheet)
                                                                            : NULL;
}

midp_sprite *midp_sprite_new_copy(const midp_sprite *source)
{
    midp_sprite *copy = CB_CHECK(source, cb_sprite_class) ? new_sprite(source->layer.sheet) : NULL;
    if (!copy || !use_sequence(copy, source->sequence, source->sequence_length)) {
        midp_release(copy);
        return NULL;
    }
    copy->layer.is_visible = source->layer.is_visible;
    copy->sequence_index = source->sequence_index;
    copy->transform = source->transform;
    copy->reference = source->reference;
    copy->collision_box = source->collision_box;
    place(copy, reference_position(source));
    return copy;
}

midp_status midp_sprite_set_image(midp_sprite *sprite, const midp_image *image, int frame_width,
                                  int frame_height)
{
    cb_sheet sheet;
    if (!CB_CHECK(sprite, cb_sprite_class) ||
        !cb_sheet_cut(__func__, image, frame_width, frame_height, &sheet))
        return midp_last_error();
    use_sheet(sprite, sheet);
    return MIDP_OK;
}

int midp_sprite_get_raw_frame_count(const midp_sprite *sprite)
{
    return CB_CHECK(sprite, cb_sprite_class) ? sprite->layer.sheet.count : 0;
}

midp_status midp_sprite_set_frame_sequence(midp_sprite *sprite, const int *sequence, int count)
{
    if (!CB_CHECK(sprite, cb_sprite_class))
        return midp_last_error();
    if (sequence && count < 1)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the sequence is empty");
    for (int i = 0; sequence && i < count; i++)
        if (sequence[i] < 0 || sequence[i] >= sprite->layer.sheet.count)
            return CB_FAIL(MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                           "there is no frame %d in an image of %d", sequence[i],
                           sprite->layer.sheet.count);
    return use_sequence(sprite, sequence, count) ? MIDP_OK : midp_last_error();
}

int midp_sprite_get_frame_sequence_length(const midp_sprite *sprite)
{
    return CB_CHECK(sprite, cb_sprite_class) ? sprite->sequence_length : 0;
}

midp_status midp_sprite_set_frame(midp_sprite *sprite, int sequence_index)
{
    if (!CB_CHECK(sprite, cb_sprite_class))
        return midp_last_error();
    if (sequence_index < 0 || sequence_index >= sprite->sequence_length)
        return CB_FAIL(MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                       "there is no index %d in a sequence of %d", sequence_index,
                       sprite->sequence_length);
    sprite->sequence_index = sequence_index;
    return MIDP_OK;
}

int midp_sprite_get_frame(const midp_sprite *sprite)
{
    return CB_CHECK(sprite, cb_sprite_class) ? sprite->sequence_index : 0;
}

static void step(midp_sprite *sprite, int by)
{
    const int length = sprite->sequence_length;
    sprite->sequence_index = (sprite->sequence_index + length + by) % length;
}

void midp_sprite_next_frame(midp_sprite *sprite)
{
    if (CB_CHECK(sprite, cb_sprite_class))
        step(sprite, 1);
}

void midp_sprite_prev_frame(midp_sprite *sprite)
{
    if (CB_CHECK(sprite, cb_sprite_class))
        step(sprite, -1);
}

void midp_sprite_define_reference_pixel(midp_sprite *sprite, int x, int y)
{
    if (CB_CHECK(sprite, cb_sprite_class))
        sprite->reference = (cb_point){x, y};
}

void midp_sprite_set_ref_pixel_position(midp_sprite *sprite, int x, int y)
{
    if (CB_CHECK(sprite, cb_sprite_class))
        place(sprite, (cb_point){x, y});
}

int midp_sprite_get_ref_pixel_x(const midp_sprite *sprite)
{
    return CB_CHECK(sprite, cb_sprite_class) ? cb_wrap_int(reference_position(sprite).x) : 0;
}

int midp_sprite_get_ref_pixel_y(const midp_sprite *sprite)
{
    return CB_CHECK(sprite, cb_sprite_class) ? cb_wrap_int(reference_position(sprite).y) : 0;
}

midp_status midp_sprite_set_transform(midp_sprite *sprite, int transform)
{
    if (!CB_CHECK(sprite, cb_sprite_class) || !cb_check_transform(__func__, transform))
        return midp_last_error();
    const cb_point position = reference_position(sprite);
    sprite->transform = transform;
    place(sprite, position);
    return MIDP_OK;
}

midp_status midp_sprite_define_collision_rectangle(midp_sprite *sprite, int x, int y, int width,
                                                   int height)
{
    if (!CB_CHECK(sprite, cb_sprite_class))
        return midp_last_error();
    if (width < 0 || height < 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "a rectangle cannot be %dx%d", width,
                       height);
    sprite->collision_box = (cb_box){x, y, width, height};
    return MIDP_OK;
}
