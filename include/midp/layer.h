/*
 * javax.microedition.lcdui.game.Layer: what a Sprite and a TiledLayer have in common. Every
 * function here accepts either without a cast. A layer starts visible, at (0, 0).
 */
#ifndef MIDP_LAYER_H
#define MIDP_LAYER_H

#include <midp/graphics.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_layer);
MIDP_SUBCLASS(midp_sprite, midp_layer);
MIDP_SUBCLASS(midp_tiled_layer, midp_layer);

/* The top left corner, in the coordinates of the Graphics that the layer is painted on. */
MIDP_API void midp_layer_set_position(midp_layer *layer, int x, int y);
MIDP_API void midp_layer_move(midp_layer *layer, int dx, int dy);
MIDP_API int midp_layer_get_x(const midp_layer *layer);
MIDP_API int midp_layer_get_y(const midp_layer *layer);

/* The size in pixels, as painted. */
MIDP_API int midp_layer_get_width(const midp_layer *layer);
MIDP_API int midp_layer_get_height(const midp_layer *layer);

/* A layer that is not visible neither paints nor collides. */
MIDP_API void midp_layer_set_visible(midp_layer *layer, bool visible);
MIDP_API bool midp_layer_is_visible(const midp_layer *layer);

/* Paints the layer at its position, by its class's own method: for a subclass, `super.paint`. */
MIDP_API void midp_layer_paint(const midp_layer *layer, midp_graphics *g);

/* What a subclass of Sprite or TiledLayer overrides. */
typedef struct midp_layer_callbacks {
    /* A LayerManager calls this in place of midp_layer_paint, while the layer is visible. */
    void (*paint)(void *self, midp_graphics *g);
} midp_layer_callbacks;

/* Makes the layer the base of the object `self`. `callbacks` is copied, and may be NULL. */
MIDP_API void midp_layer_set_callbacks(midp_layer *layer, const midp_layer_callbacks *callbacks,
                                       void *self);

/* That `self`, or NULL: the way from a LayerManager's layer back to the midlet's object. */
MIDP_API void *midp_layer_get_self(const midp_layer *layer);

/* Java's `instanceof` and cast in one: the same object, or NULL if it is of another class. */
MIDP_API midp_sprite *midp_as_sprite(const midp_layer *layer);
MIDP_API midp_tiled_layer *midp_as_tiled_layer(const midp_layer *layer);

MIDP_END_DECLS

/* midp_as_layer(x) is any layer as a midp_layer, for comparing and storing. */
#ifdef __cplusplus
inline midp_layer *midp_as_layer(midp_layer *layer)
{
    return layer;
}
template <typename = void> inline const midp_layer *midp_as_layer(const midp_layer *layer)
{
    return layer;
}
#else
MIDP_DEFINE_UPCAST(midp_layer)
#define midp_as_layer(layer)                                                                       \
    _Generic((layer), MIDP_ACCEPT(midp_layer, midp_layer), MIDP_ACCEPT(midp_sprite, midp_layer),   \
             MIDP_ACCEPT(midp_tiled_layer, midp_layer), MIDP_ACCEPT(void, midp_layer))(layer)

#define midp_layer_set_position(layer, x, y) midp_layer_set_position(midp_as_layer(layer), x, y)
#define midp_layer_move(layer, dx, dy) midp_layer_move(midp_as_layer(layer), dx, dy)
#define midp_layer_get_x(layer) midp_layer_get_x(midp_as_layer(layer))
#define midp_layer_get_y(layer) midp_layer_get_y(midp_as_layer(layer))
#define midp_layer_get_width(layer) midp_layer_get_width(midp_as_layer(layer))
#define midp_layer_get_height(layer) midp_layer_get_height(midp_as_layer(layer))
#define midp_layer_set_visible(layer, visible) midp_layer_set_visible(midp_as_layer(layer), visible)
#define midp_layer_is_visible(layer) midp_layer_is_visible(midp_as_layer(layer))
#define midp_layer_paint(layer, g) midp_layer_paint(midp_as_layer(layer), g)
#define midp_layer_set_callbacks(layer, ...)                                                       \
    midp_layer_set_callbacks(midp_as_layer(layer), __VA_ARGS__)
#define midp_layer_get_self(layer) midp_layer_get_self(midp_as_layer(layer))
#define midp_as_sprite(layer) midp_as_sprite(midp_as_layer(layer))
#define midp_as_tiled_layer(layer) midp_as_tiled_layer(midp_as_layer(layer))
#endif

#endif
