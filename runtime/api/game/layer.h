/* The inside of Layer, Sprite and TiledLayer. */
#ifndef CB_GAME_LAYER_H
#define CB_GAME_LAYER_H

#include <midp/sprite.h>
#include <midp/tiled_layer.h>

#include "api/lcdui/graphics/graphics.h"

/* An image cut into equal pieces, numbered from 0: a sprite's frames, or a layer's tiles. */
typedef struct {
    midp_image *image; /* held */
    int width, height; /* of one piece */
    int columns, count;
} cb_sheet;

/* A rectangle in the midlet's coordinates, where there is room for any sum of ints. */
typedef struct {
    int64_t x, y, width, height;
} cb_box;

struct midp_layer {
    cb_object object;
    void (*paint)(const midp_layer *layer, midp_graphics *g); /* the class's own */
    midp_layer_callbacks overrides;
    void *self;
    cb_sheet sheet;
    int x, y, width, height;
    bool is_visible;
};

struct midp_sprite {
    midp_layer layer;
    int *sequence; /* NULL for all frames in order */
    int sequence_length, sequence_index;
    int transform;
    cb_point reference;   /* in the untransformed frame */
    cb_box collision_box; /* likewise */
};

struct midp_tiled_layer {
    midp_layer layer;
    int columns, rows;
    int *cells;
    int *animated_tiles; /* what -1, -2, ... stand for */
    int animated_count, animated_capacity;
};

extern const cb_class cb_layer_class, cb_sprite_class, cb_tiled_layer_class;

/* Cuts up an image, without holding it yet. False, after refusing `function`, if it cannot. */
bool cb_sheet_cut(const char *function, const midp_image *image, int width, int height,
                  cb_sheet *sheet);

/* The pixels of one piece, as a Sprite's transform shows them. */
static inline cb_view cb_sheet_view(const cb_sheet *sheet, int piece, int transform)
{
    return cb_view_of(&sheet->image->surface, piece % sheet->columns * sheet->width,
                      piece / sheet->columns * sheet->height, sheet->width, sheet->height,
                      transform);
}

/* A visible layer of the midlet's, of a subclass that takes `size` bytes. */
void *cb_layer_new(const cb_class *type, size_t size,
                   void (*paint)(const midp_layer *layer, midp_graphics *g));
/* Holds the sheet's image, and lets go of the one before. */
void cb_layer_use_sheet(midp_layer *layer, cb_sheet sheet);

/* False, after refusing `function`, if the layer's image is the one that `g` draws on. */
bool cb_layer_check_target(const char *function, const midp_layer *layer, const midp_graphics *g);

/* The current frame as it is painted, and the collision rectangle where it lies now. */
cb_view cb_sprite_view(const midp_sprite *sprite);
cb_box cb_sprite_collision_box(const midp_sprite *sprite);

/* The columns and rows of the cells that a box touches. */
cb_rect cb_tiled_layer_cells_in(const midp_tiled_layer *tiles, cb_box box);

/* The static tile that a cell shows now, or 0. */
static inline int cb_tiled_layer_tile_at(const midp_tiled_layer *tiles, int column, int row)
{
    const int tile = tiles->cells[(size_t)row * tiles->columns + column];
    return tile < 0 ? tiles->animated_tiles[-1 - tile] : tile;
}

#endif
