/* TiledLayer. */
#include <string.h>

#include "api/game/layer.h"

const cb_class cb_tiled_layer_class = {.name = "TiledLayer",
                                       .base = &cb_layer_class,
                                       .java = &midp_tiled_layer_class,
                                       .has_plain_blocks = true};

cb_rect cb_tiled_layer_cells_in(const midp_tiled_layer *tiles, cb_box box)
{
    const int width = tiles->layer.sheet.width, height = tiles->layer.sheet.height;
    const int64_t x = box.x - tiles->layer.x, y = box.y - tiles->layer.y;
    return (cb_rect){
        cb_clamp(x / width, 0, tiles->columns),
        cb_clamp(y / height, 0, tiles->rows),
        cb_clamp((x + box.width + width - 1) / width, 0, tiles->columns),
        cb_clamp((y + box.height + height - 1) / height, 0, tiles->rows),
    };
}

static void paint(const midp_layer *layer, midp_graphics *g)
{
    static const char function[] = "midp_tiled_layer_paint";
    const midp_tiled_layer *tiles = (const midp_tiled_layer *)layer;
    if (!cb_layer_check_target(function, layer, g))
        return;
    const cb_sheet sheet = layer->sheet;
    const cb_point corner = cb_graphics_point(g, layer->x, layer->y);
    const cb_box shown = {(int64_t)g->clip.left - g->translate_x,
                          (int64_t)g->clip.top - g->translate_y, g->clip.right - g->clip.left,
                          g->clip.bottom - g->clip.top};
    const cb_rect cells = cb_tiled_layer_cells_in(tiles, shown);
    for (int row = cells.top; row < cells.bottom; row++) {
        for (int column = cells.left; column < cells.right; column++) {
            const int tile = cb_tiled_layer_tile_at(tiles, column, row);
            const cb_point at = {corner.x + (int64_t)column * sheet.width,
                                 corner.y + (int64_t)row * sheet.height};
            if (tile != 0)
                cb_graphics_blit(g, cb_sheet_view(&sheet, tile - 1, MIDP_SPRITE_TRANS_NONE),
                                 sheet.image->opacity, at);
        }
    }
    cb_graphics_drew(function, g, corner, (int64_t)tiles->columns * sheet.width,
                     (int64_t)tiles->rows * sheet.height);
}

static void use_sheet(midp_tiled_layer *tiles, cb_sheet sheet)
{
    if (sheet.count < tiles->layer.sheet.count) {
        memset(tiles->cells, 0, (size_t)tiles->columns * tiles->rows * sizeof *tiles->cells);
        tiles->animated_count = 0;
    }
    cb_layer_use_sheet(&tiles->layer, sheet);
    tiles->layer.width = cb_wrap_int((int64_t)tiles->columns * sheet.width);
    tiles->layer.height = cb_wrap_int((int64_t)tiles->rows * sheet.height);
}

midp_tiled_layer *midp_tiled_layer_new(int columns, int rows, const midp_image *image,
                                       int tile_width, int tile_height)
{
    cb_sheet sheet;
    if (!cb_sheet_cut(__func__, image, tile_width, tile_height, &sheet))
        return NULL;
    if (columns < 1 || rows < 1) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "a grid cannot be %dx%d", columns, rows);
        return NULL;
    }
    midp_tiled_layer *tiles = cb_layer_new(&cb_tiled_layer_class, sizeof *tiles, paint);
    if (!tiles)
        return NULL;
    /* The cap keeps the count within a 32-bit size_t, and is still too much for the heap. */
    const size_t count = (size_t)cb_min((int64_t)columns * rows, INT32_MAX);
    tiles->cells = cb_alloc(tiles, count, sizeof *tiles->cells);
    if (!tiles->cells) {
        midp_release(tiles);
        return NULL;
    }
    tiles->columns = columns;
    tiles->rows = rows;
    use_sheet(tiles, sheet);
    return tiles;
}

midp_status midp_tiled_layer_set_static_tile_set(midp_tiled_layer *tiles, const midp_image *image,
                                                 int tile_width, int tile_height)
{
    cb_sheet sheet;
    if (!CB_CHECK(tiles, cb_tiled_layer_class) ||
        !cb_sheet_cut(__func__, image, tile_width, tile_height, &sheet))
        return midp_last_error();
    use_sheet(tiles, sheet);
    return MIDP_OK;
}

int midp_tiled_layer_get_columns(const midp_tiled_layer *tiles)
{
    return CB_CHECK(tiles, cb_tiled_layer_class) ? tiles->columns : 0;
}

int midp_tiled_layer_get_rows(const midp_tiled_layer *tiles)
{
    return CB_CHECK(tiles, cb_tiled_layer_class) ? tiles->rows : 0;
}

int midp_tiled_layer_get_cell_width(const midp_tiled_layer *tiles)
{
    return CB_CHECK(tiles, cb_tiled_layer_class) ? tiles->layer.sheet.width : 0;
}

int midp_tiled_layer_get_cell_height(const midp_tiled_layer *tiles)
{
    return CB_CHECK(tiles, cb_tiled_layer_class) ? tiles->layer.sheet.height : 0;
}

static bool check_index(const char *function, const char *what, int index, int lowest, int highest)
{
    if (index >= lowest && index <= highest)
        return true;
    cb_fail(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, "%s %d is outside %d..%d", what, index,
            lowest, highest);
    return false;
}

static bool check_cell(const char *function, const midp_tiled_layer *tiles, int column, int row)
{
    return cb_check(function, tiles, &cb_tiled_layer_class) &&
           check_index(function, "column", column, 0, tiles->columns - 1) &&
           check_index(function, "row", row, 0, tiles->rows - 1);
}

static bool check_static_tile(const char *function, const midp_tiled_layer *tiles, int tile)
{
    return check_index(function, "static tile", tile, 0, tiles->layer.sheet.count);
}

static bool check_animated_tile(const char *function, const midp_tiled_layer *tiles, int tile)
{
    return cb_check(function, tiles, &cb_tiled_layer_class) &&
           check_index(function, "animated tile", tile, -tiles->animated_count, -1);
}

static midp_status fill_cells(const char *function, midp_tiled_layer *tiles, int column, int row,
                              int columns, int rows, int tile)
{
    if (!check_cell(function, tiles, column, row))
        return midp_last_error();
    if (columns < 0 || rows < 0)
        return cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "a block cannot be %dx%d cells",
                       columns, rows);
    if (!check_index(function, "column count", columns, 0, tiles->columns - column) ||
        !check_index(function, "row count", rows, 0, tiles->rows - row) ||
        !check_index(function, "tile", tile, -tiles->animated_count, tiles->layer.sheet.count))
        return midp_last_error();
    for (int y = row; y < row + rows; y++)
        for (int x = column; x < column + columns; x++)
            tiles->cells[(size_t)y * tiles->columns + x] = tile;
    return MIDP_OK;
}

midp_status midp_tiled_layer_set_cell(midp_tiled_layer *tiles, int column, int row, int tile)
{
    return fill_cells(__func__, tiles, column, row, 1, 1, tile);
}

midp_status midp_tiled_layer_fill_cells(midp_tiled_layer *tiles, int column, int row, int columns,
                                        int rows, int tile)
{
    return fill_cells(__func__, tiles, column, row, columns, rows, tile);
}

int midp_tiled_layer_get_cell(const midp_tiled_layer *tiles, int column, int row)
{
    if (!check_cell(__func__, tiles, column, row))
        return 0;
    return tiles->cells[(size_t)row * tiles->columns + column];
}

int midp_tiled_layer_create_animated_tile(midp_tiled_layer *tiles, int static_tile)
{
    if (!CB_CHECK(tiles, cb_tiled_layer_class) || !check_static_tile(__func__, tiles, static_tile))
        return 0;
    int *grown = cb_reserve(tiles, tiles->animated_tiles, &tiles->animated_capacity,
                            tiles->animated_count + 1, sizeof *grown);
    if (!grown)
        return 0;
    tiles->animated_tiles = grown;
    grown[tiles->animated_count++] = static_tile;
    return -tiles->animated_count;
}

midp_status midp_tiled_layer_set_animated_tile(midp_tiled_layer *tiles, int animated_tile,
                                               int static_tile)
{
    if (!check_animated_tile(__func__, tiles, animated_tile) ||
        !check_static_tile(__func__, tiles, static_tile))
        return midp_last_error();
    tiles->animated_tiles[-1 - animated_tile] = static_tile;
    return MIDP_OK;
}

int midp_tiled_layer_get_animated_tile(const midp_tiled_layer *tiles, int animated_tile)
{
    if (!check_animated_tile(__func__, tiles, animated_tile))
        return 0;
    return tiles->animated_tiles[-1 - animated_tile];
}
