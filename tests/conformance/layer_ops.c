/* The ops of the game package. */
#include <midp/sprite.h>
#include <midp/tiled_layer.h>

#include "runner.h"

static midp_layer *layer(const world *w, const operation *op)
{
    return w->layers[slot(op, 0)];
}

static midp_sprite *sprite(const world *w, const operation *op)
{
    return midp_as_sprite(layer(w, op));
}

static midp_tiled_layer *tiles(const world *w, const operation *op)
{
    return midp_as_tiled_layer(layer(w, op));
}

static bool run_sprite_op(world *w, const operation *op)
{
    const int *n = op->numbers;
    if (is(op, "setimage", 4))
        midp_sprite_set_image(sprite(w, op), w->images[slot(op, 1)], n[2], n[3]);
    else if (is(op, "sequence", 1))
        midp_sprite_set_frame_sequence(sprite(w, op), n + 1, op->count - 1);
    else if (is(op, "nosequence", 1))
        midp_sprite_set_frame_sequence(sprite(w, op), NULL, 0);
    else if (is(op, "frame", 2))
        midp_sprite_set_frame(sprite(w, op), n[1]);
    else if (is(op, "next", 1))
        midp_sprite_next_frame(sprite(w, op));
    else if (is(op, "prev", 1))
        midp_sprite_prev_frame(sprite(w, op));
    else if (is(op, "transform", 2))
        midp_sprite_set_transform(sprite(w, op), n[1]);
    else if (is(op, "refpixel", 3))
        midp_sprite_define_reference_pixel(sprite(w, op), n[1], n[2]);
    else if (is(op, "refposition", 3))
        midp_sprite_set_ref_pixel_position(sprite(w, op), n[1], n[2]);
    else if (is(op, "hitbox", 5))
        midp_sprite_define_collision_rectangle(sprite(w, op), n[1], n[2], n[3], n[4]);
    else if (is(op, "hitsprite", 3))
        ANSWER(op, midp_sprite_collides_with_sprite(sprite(w, op),
                                                    midp_as_sprite(w->layers[slot(op, 1)]), n[2]));
    else if (is(op, "hittiles", 3))
        ANSWER(op, midp_sprite_collides_with_tiled_layer(
                       sprite(w, op), midp_as_tiled_layer(w->layers[slot(op, 1)]), n[2]));
    else if (is(op, "hitimage", 5))
        ANSWER(op, midp_sprite_collides_with_image(sprite(w, op), w->images[slot(op, 1)], n[2],
                                                   n[3], n[4]));
    else if (is(op, "spriteinfo", 1)) {
        const midp_sprite *s = sprite(w, op);
        ANSWER(op, midp_sprite_get_frame(s), midp_sprite_get_frame_sequence_length(s),
               midp_sprite_get_raw_frame_count(s), midp_sprite_get_ref_pixel_x(s),
               midp_sprite_get_ref_pixel_y(s));
    } else
        return false;
    return true;
}

static bool run_tiles_op(world *w, const operation *op)
{
    const int *n = op->numbers;
    if (is(op, "tileset", 4))
        midp_tiled_layer_set_static_tile_set(tiles(w, op), w->images[slot(op, 1)], n[2], n[3]);
    else if (is(op, "setcells", 3))
        for (int i = 0; i < op->count - 3 && !midp_last_error(); i++)
            midp_tiled_layer_set_cell(tiles(w, op), n[1] + i, n[2], n[3 + i]);
    else if (is(op, "fillcells", 6))
        midp_tiled_layer_fill_cells(tiles(w, op), n[1], n[2], n[3], n[4], n[5]);
    else if (is(op, "getcell", 3))
        ANSWER(op, midp_tiled_layer_get_cell(tiles(w, op), n[1], n[2]));
    else if (is(op, "newanim", 2))
        ANSWER(op, midp_tiled_layer_create_animated_tile(tiles(w, op), n[1]));
    else if (is(op, "setanim", 3))
        midp_tiled_layer_set_animated_tile(tiles(w, op), n[1], n[2]);
    else if (is(op, "getanim", 2))
        ANSWER(op, midp_tiled_layer_get_animated_tile(tiles(w, op), n[1]));
    else if (is(op, "tilesinfo", 1)) {
        const midp_tiled_layer *t = tiles(w, op);
        ANSWER(op, midp_tiled_layer_get_columns(t), midp_tiled_layer_get_rows(t),
               midp_tiled_layer_get_cell_width(t), midp_tiled_layer_get_cell_height(t));
    } else
        return false;
    return true;
}

static int slot_of(const world *w, const midp_layer *wanted)
{
    for (int i = 0; i < SLOT_COUNT; i++)
        if (w->layers[i] == wanted)
            return i;
    return -1;
}

static bool run_manager_op(world *w, const operation *op)
{
    const int *n = op->numbers;
    if (is(op, "append", 1))
        midp_layer_manager_append(w->manager, layer(w, op));
    else if (is(op, "insert", 2))
        midp_layer_manager_insert(w->manager, layer(w, op), n[1]);
    else if (is(op, "remove", 1))
        midp_layer_manager_remove(w->manager, layer(w, op));
    else if (is(op, "layercount", 0))
        ANSWER(op, midp_layer_manager_get_size(w->manager));
    else if (is(op, "layerat", 1))
        ANSWER(op, slot_of(w, midp_layer_manager_get_layer_at(w->manager, n[0])));
    else if (is(op, "view", 4))
        midp_layer_manager_set_view_window(w->manager, n[0], n[1], n[2], n[3]);
    else if (is(op, "paintall", 2))
        midp_layer_manager_paint(w->manager, w->g, n[0], n[1]);
    else
        return false;
    return true;
}

bool run_layer_op(world *w, const operation *op)
{
    const int *n = op->numbers;
    void *made = NULL;
    if (is(op, "sprite", 4))
        made = midp_sprite_new_with_frame_size(w->images[slot(op, 1)], n[2], n[3]);
    else if (is(op, "copysprite", 2))
        made = midp_sprite_new_copy(midp_as_sprite(w->layers[slot(op, 1)]));
    else if (is(op, "tiles", 6))
        made = midp_tiled_layer_new(n[1], n[2], w->images[slot(op, 3)], n[4], n[5]);
    else if (is(op, "position", 3))
        midp_layer_set_position(layer(w, op), n[1], n[2]);
    else if (is(op, "move", 3))
        midp_layer_move(layer(w, op), n[1], n[2]);
    else if (is(op, "visible", 2))
        midp_layer_set_visible(layer(w, op), n[1]);
    else if (is(op, "paint", 1))
        midp_layer_paint(layer(w, op), w->g);
    else if (is(op, "bounds", 1)) {
        const midp_layer *l = layer(w, op);
        ANSWER(op, midp_layer_get_x(l), midp_layer_get_y(l), midp_layer_get_width(l),
               midp_layer_get_height(l), midp_layer_is_visible(l));
    } else
        return run_sprite_op(w, op) || run_tiles_op(w, op) || run_manager_op(w, op);
    if (made)
        w->layers[slot(op, 0)] = made;
    return true;
}
