/* Layer. A name in parentheses is the function itself, not the macro that upcasts for it. */
#include "api/game/layer.h"

static void finalize(void *object)
{
    cb_drop(((midp_layer *)object)->sheet.image);
}

const cb_class cb_layer_class = {.name = "Layer", .finalize = finalize, .java = &midp_layer_class};

bool cb_sheet_cut(const char *function, const midp_image *image, int width, int height,
                  cb_sheet *sheet)
{
    if (!cb_check(function, image, &cb_image_class))
        return false;
    const cb_surface *whole = &image->surface;
    if (width < 1 || height < 1 || whole->width % width || whole->height % height) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                "a %dx%d image does not divide into pieces of %dx%d", whole->width, whole->height,
                width, height);
        return false;
    }
    const int columns = whole->width / width;
    *sheet =
        (cb_sheet){(midp_image *)image, width, height, columns, columns * (whole->height / height)};
    return true;
}

void *cb_layer_new(const cb_class *type, size_t size,
                   void (*paint)(const midp_layer *layer, midp_graphics *g))
{
    midp_layer *layer = cb_object_new(type, size);
    if (layer) {
        layer->paint = paint;
        layer->is_visible = true;
    }
    return layer;
}

void cb_layer_use_sheet(midp_layer *layer, cb_sheet sheet)
{
    cb_exchange(layer->sheet.image, sheet.image);
    layer->sheet = sheet;
}

bool cb_layer_check_target(const char *function, const midp_layer *layer, const midp_graphics *g)
{
    if (layer->sheet.image != g->target)
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
            "the layer's image is the one being drawn on");
    return false;
}

void(midp_layer_set_position)(midp_layer *layer, int x, int y)
{
    if (!CB_CHECK(layer, cb_layer_class))
        return;
    layer->x = x;
    layer->y = y;
}

void(midp_layer_move)(midp_layer *layer, int dx, int dy)
{
    if (!CB_CHECK(layer, cb_layer_class))
        return;
    layer->x = cb_wrap_int((int64_t)layer->x + dx);
    layer->y = cb_wrap_int((int64_t)layer->y + dy);
}

int(midp_layer_get_x)(const midp_layer *layer)
{
    return CB_CHECK(layer, cb_layer_class) ? layer->x : 0;
}

int(midp_layer_get_y)(const midp_layer *layer)
{
    return CB_CHECK(layer, cb_layer_class) ? layer->y : 0;
}

int(midp_layer_get_width)(const midp_layer *layer)
{
    return CB_CHECK(layer, cb_layer_class) ? layer->width : 0;
}

int(midp_layer_get_height)(const midp_layer *layer)
{
    return CB_CHECK(layer, cb_layer_class) ? layer->height : 0;
}

void(midp_layer_set_visible)(midp_layer *layer, bool visible)
{
    if (CB_CHECK(layer, cb_layer_class))
        layer->is_visible = visible;
}

bool(midp_layer_is_visible)(const midp_layer *layer)
{
    return CB_CHECK(layer, cb_layer_class) && layer->is_visible;
}

void(midp_layer_paint)(const midp_layer *layer, midp_graphics *g)
{
    if (CB_CHECK(layer, cb_layer_class) && CB_CHECK(g, cb_graphics_class) && layer->is_visible)
        layer->paint(layer, g);
}

void(midp_layer_set_callbacks)(midp_layer *layer, const midp_layer_callbacks *callbacks, void *self)
{
    if (!CB_CHECK(layer, cb_layer_class))
        return;
    layer->overrides = callbacks ? *callbacks : (midp_layer_callbacks){0};
    layer->self = self;
}

void *(midp_layer_get_self)(const midp_layer *layer)
{
    return CB_CHECK(layer, cb_layer_class) ? layer->self : NULL;
}

midp_sprite *(midp_as_sprite)(const midp_layer *layer)
{
    return CB_CAST(layer, cb_sprite_class);
}

midp_tiled_layer *(midp_as_tiled_layer)(const midp_layer *layer)
{
    return CB_CAST(layer, cb_tiled_layer_class);
}
