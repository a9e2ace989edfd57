/*
 * javax.microedition.lcdui.game.LayerManager: a stack of layers, and a window onto them.
 * Layer 0 is nearest the viewer. The manager keeps its layers alive.
 */
#ifndef MIDP_LAYER_MANAGER_H
#define MIDP_LAYER_MANAGER_H

#include <midp/layer.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_layer_manager);

/* An empty manager of the midlet's own, whose window shows everything right of and below (0, 0). */
MIDP_API midp_layer_manager *midp_layer_manager_new(void);

/* Puts a layer behind all others. One that is already there moves. */
MIDP_API midp_status midp_layer_manager_append(midp_layer_manager *manager, midp_layer *layer);

/*
 * Puts a layer at `index`. One that is already there moves. IndexOutOfBoundsException if the index
 * is negative or above the number of other layers.
 */
MIDP_API midp_status midp_layer_manager_insert(midp_layer_manager *manager, midp_layer *layer,
                                               int index);

/* Takes a layer out, if it is there. */
MIDP_API void midp_layer_manager_remove(midp_layer_manager *manager, midp_layer *layer);

/* How many layers there are. */
MIDP_API int midp_layer_manager_get_size(const midp_layer_manager *manager);

/* Lends a layer. IndexOutOfBoundsException if there is none at `index`. */
MIDP_API midp_layer *midp_layer_manager_get_layer_at(const midp_layer_manager *manager, int index);

/* The part of the layers' world that is painted. IllegalArgumentException for a negative size. */
MIDP_API midp_status midp_layer_manager_set_view_window(midp_layer_manager *manager, int x, int y,
                                                        int width, int height);

/* Paints the view window with its corner at (x, y). The clip and origin of `g` end as they were. */
MIDP_API void midp_layer_manager_paint(midp_layer_manager *manager, midp_graphics *g, int x, int y);

MIDP_END_DECLS

#ifndef __cplusplus
#define midp_layer_manager_append(manager, layer)                                                  \
    midp_layer_manager_append(manager, midp_as_layer(layer))
#define midp_layer_manager_insert(manager, layer, index)                                           \
    midp_layer_manager_insert(manager, midp_as_layer(layer), index)
#define midp_layer_manager_remove(manager, layer)                                                  \
    midp_layer_manager_remove(manager, midp_as_layer(layer))
#endif

#endif
