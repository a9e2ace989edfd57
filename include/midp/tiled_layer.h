/*
 * javax.microedition.lcdui.game.TiledLayer: a grid of cells, each showing a tile of one image.
 *
 * Static tiles are numbered from 1, row by row; 0 is an empty cell; and animated tiles, from -1
 * down, each stand for a static tile or 0. A cell or a tile that does not exist is an
 * IndexOutOfBoundsException. The layer keeps its image alive. Painting costs only what the clip
 * shows, however large the grid.
 */
#ifndef MIDP_TILED_LAYER_H
#define MIDP_TILED_LAYER_H

#include <midp/layer.h>

MIDP_BEGIN_DECLS

/*
 * An empty grid of the midlet's own. IllegalArgumentException unless it has at least one cell and
 * the tiles' size divides the image's.
 */
MIDP_API midp_tiled_layer *midp_tiled_layer_new(int columns, int rows, const midp_image *image,
                                                int tile_width, int tile_height);

/*
 * Changes the image. Fewer tiles than before empty the grid and delete the animated tiles.
 * IllegalArgumentException unless the tiles' size divides the image's.
 */
MIDP_API midp_status midp_tiled_layer_set_static_tile_set(midp_tiled_layer *tiles,
                                                          const midp_image *image, int tile_width,
                                                          int tile_height);

/* The size of the grid in cells, and of a cell in pixels. */
MIDP_API int midp_tiled_layer_get_columns(const midp_tiled_layer *tiles);
MIDP_API int midp_tiled_layer_get_rows(const midp_tiled_layer *tiles);
MIDP_API int midp_tiled_layer_get_cell_width(const midp_tiled_layer *tiles);
MIDP_API int midp_tiled_layer_get_cell_height(const midp_tiled_layer *tiles);

/* The tile in one cell. An animated tile reads back as its own, negative, number. */
MIDP_API midp_status midp_tiled_layer_set_cell(midp_tiled_layer *tiles, int column, int row,
                                               int tile);
MIDP_API int midp_tiled_layer_get_cell(const midp_tiled_layer *tiles, int column, int row);

/* Sets a block of cells. IllegalArgumentException if `columns` or `rows` is negative. */
MIDP_API midp_status midp_tiled_layer_fill_cells(midp_tiled_layer *tiles, int column, int row,
                                                 int columns, int rows, int tile);

/* Adds an animated tile that stands for `static_tile`, and returns its number. */
MIDP_API int midp_tiled_layer_create_animated_tile(midp_tiled_layer *tiles, int static_tile);

/* The static tile that an animated one stands for, in every cell that holds it. */
MIDP_API midp_status midp_tiled_layer_set_animated_tile(midp_tiled_layer *tiles, int animated_tile,
                                                        int static_tile);
MIDP_API int midp_tiled_layer_get_animated_tile(const midp_tiled_layer *tiles, int animated_tile);

/* Inherited from Layer. */
#define midp_tiled_layer_set_position midp_layer_set_position
#define midp_tiled_layer_move midp_layer_move
#define midp_tiled_layer_get_x midp_layer_get_x
#define midp_tiled_layer_get_y midp_layer_get_y
#define midp_tiled_layer_get_width midp_layer_get_width
#define midp_tiled_layer_get_height midp_layer_get_height
#define midp_tiled_layer_set_visible midp_layer_set_visible
#define midp_tiled_layer_is_visible midp_layer_is_visible
#define midp_tiled_layer_paint midp_layer_paint
#define midp_tiled_layer_set_callbacks midp_layer_set_callbacks
#define midp_tiled_layer_get_self midp_layer_get_self

MIDP_END_DECLS

#endif
