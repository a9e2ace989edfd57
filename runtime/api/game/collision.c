/* Sprite.collidesWith. A sprite, a tile and an image are each a body: a box, and pixels. */
#include "api/game/layer.h"

typedef struct {
    cb_box box; /* the part that can collide */
    cb_view pixels;
    cb_point corner; /* where the pixels start */
} body;

static cb_box pixel_box(const body *b)
{
    return (cb_box){b->corner.x, b->corner.y, b->pixels.width, b->pixels.height};
}

static body sprite_body(const midp_sprite *sprite)
{
    return (body){cb_sprite_collision_box(sprite),
                  cb_sprite_view(sprite),
                  {sprite->layer.x, sprite->layer.y}};
}

static body whole_body(cb_view pixels, int64_t x, int64_t y)
{
    return (body){{x, y, pixels.width, pixels.height}, pixels, {x, y}};
}

/* A size of 0 or less means that they share nothing. */
static cb_box intersect(cb_box a, cb_box b)
{
    const int64_t x = cb_max(a.x, b.x), y = cb_max(a.y, b.y);
    return (cb_box){x, y, cb_min(a.x + a.width, b.x + b.width) - x,
                    cb_min(a.y + a.height, b.y + b.height) - y};
}

static bool is_solid_at(const body *b, int64_t x, int64_t y)
{
    return *cb_view_at(&b->pixels, (ptrdiff_t)(x - b->corner.x), (ptrdiff_t)(y - b->corner.y)) &
           CB_ALPHA_MASK;
}

static bool collide(const body *a, const body *b, bool pixel_level)
{
    cb_box shared = intersect(a->box, b->box);
    if (shared.width <= 0 || shared.height <= 0)
        return false;
    if (!pixel_level)
        return true;
    shared = intersect(shared, intersect(pixel_box(a), pixel_box(b)));
    for (int64_t y = shared.y; y < shared.y + shared.height; y++)
        for (int64_t x = shared.x; x < shared.x + shared.width; x++)
            if (is_solid_at(a, x, y) && is_solid_at(b, x, y))
                return true;
    return false;
}

bool midp_sprite_collides_with_sprite(const midp_sprite *sprite, const midp_sprite *other,
                                      bool pixel_level)
{
    if (!CB_CHECK(sprite, cb_sprite_class) || !CB_CHECK(other, cb_sprite_class) ||
        !sprite->layer.is_visible || !other->layer.is_visible)
        return false;
    const body own = sprite_body(sprite), others = sprite_body(other);
    return collide(&own, &others, pixel_level);
}

bool midp_sprite_collides_with_image(const midp_sprite *sprite, const midp_image *image, int x,
                                     int y, bool pixel_level)
{
    if (!CB_CHECK(sprite, cb_sprite_class) || !CB_CHECK(image, cb_image_class) ||
        !sprite->layer.is_visible)
        return false;
    const body own = sprite_body(sprite);
    const body picture = whole_body(cb_view_of_all(&image->surface), x, y);
    return collide(&own, &picture, pixel_level);
}

bool midp_sprite_collides_with_tiled_layer(const midp_sprite *sprite, const midp_tiled_layer *tiles,
                                           bool pixel_level)
{
    if (!CB_CHECK(sprite, cb_sprite_class) || !CB_CHECK(tiles, cb_tiled_layer_class) ||
        !sprite->layer.is_visible || !tiles->layer.is_visible)
        return false;
    const body own = sprite_body(sprite);
    const cb_sheet *sheet = &tiles->layer.sheet;
    const cb_rect cells =
        cb_tiled_layer_cells_in(tiles, pixel_level ? intersect(own.box, pixel_box(&own)) : own.box);
    for (int row = cells.top; row < cells.bottom; row++) {
        for (int column = cells.left; column < cells.right; column++) {
            const int tile = cb_tiled_layer_tile_at(tiles, column, row);
            if (tile == 0)
                continue;
            const body cell = whole_body(cb_sheet_view(sheet, tile - 1, MIDP_SPRITE_TRANS_NONE),
                                         tiles->layer.x + (int64_t)column * sheet->width,
                                         tiles->layer.y + (int64_t)row * sheet->height);
            if (collide(&own, &cell, pixel_level))
                return true;
        }
    }
    return false;
}
