/*
 * javax.microedition.lcdui.game.Sprite: a layer that shows one frame of an image at a time.
 *
 * Frames are numbered from 0, row by row. A sprite keeps its image alive, and shows any later
 * change to a mutable one. The MIDP_SPRITE_TRANS_ constants are in <midp/image.h>.
 */
#ifndef MIDP_SPRITE_H
#define MIDP_SPRITE_H

#include <midp/layer.h>

MIDP_BEGIN_DECLS

/* A sprite of the midlet's own, whose one frame is the whole image. */
MIDP_API midp_sprite *midp_sprite_new(const midp_image *image);

/* The same, with many frames. IllegalArgumentException unless their size divides the image's. */
MIDP_API midp_sprite *midp_sprite_new_with_frame_size(const midp_image *image, int frame_width,
                                                      int frame_height);

/* A duplicate of `source` in everything but its callbacks and `self`. */
MIDP_API midp_sprite *midp_sprite_new_copy(const midp_sprite *source);

/*
 * Changes the image, keeping the reference pixel where it is. Fewer frames than before reset the
 * sequence, and a new frame size resets the collision rectangle. Fails as
 * midp_sprite_new_with_frame_size does.
 */
MIDP_API midp_status midp_sprite_set_image(midp_sprite *sprite, const midp_image *image,
                                           int frame_width, int frame_height);

/* Animation */

/* How many frames the image holds. */
MIDP_API int midp_sprite_get_raw_frame_count(const midp_sprite *sprite);

/*
 * Copies a list of `count` frames to step through, and goes to its start. NULL means all frames in
 * order. IllegalArgumentException if the list is empty; ArrayIndexOutOfBoundsException if it names
 * a frame that the image lacks.
 */
MIDP_API midp_status midp_sprite_set_frame_sequence(midp_sprite *sprite, const int *sequence,
                                                    int count);
MIDP_API int midp_sprite_get_frame_sequence_length(const midp_sprite *sprite);

/* The position in the sequence. IndexOutOfBoundsException if it lies outside. */
MIDP_API midp_status midp_sprite_set_frame(midp_sprite *sprite, int sequence_index);
MIDP_API int midp_sprite_get_frame(const midp_sprite *sprite);

/* One step along the sequence, wrapping at its ends. */
MIDP_API void midp_sprite_next_frame(midp_sprite *sprite);
MIDP_API void midp_sprite_prev_frame(midp_sprite *sprite);

/* Placing and turning */

/* Chooses the pixel of the untransformed frame to turn about. The sprite does not move. */
MIDP_API void midp_sprite_define_reference_pixel(midp_sprite *sprite, int x, int y);

/* Where the reference pixel is, in the painter's coordinates. Setting it moves the sprite. */
MIDP_API void midp_sprite_set_ref_pixel_position(midp_sprite *sprite, int x, int y);
MIDP_API int midp_sprite_get_ref_pixel_x(const midp_sprite *sprite);
MIDP_API int midp_sprite_get_ref_pixel_y(const midp_sprite *sprite);

/* Replaces the transform; the reference pixel stays. IllegalArgumentException if it is unknown. */
MIDP_API midp_status midp_sprite_set_transform(midp_sprite *sprite, int transform);

/* Collisions */

/*
 * The part of the untransformed frame that collides: at first, all of it. It turns with the
 * sprite. IllegalArgumentException for a negative size.
 */
MIDP_API midp_status midp_sprite_define_collision_rectangle(midp_sprite *sprite, int x, int y,
                                                            int width, int height);

/*
 * True if the collision rectangle overlaps another sprite's, a cell that is not empty, or an image
 * placed at (x, y). With `pixel_level`, the overlap must also hold a pixel that neither leaves
 * fully transparent. Layers that are not visible never collide.
 */
MIDP_API bool midp_sprite_collides_with_sprite(const midp_sprite *sprite, const midp_sprite *other,
                                               bool pixel_level);
MIDP_API bool midp_sprite_collides_with_tiled_layer(const midp_sprite *sprite,
                                                    const midp_tiled_layer *tiles,
                                                    bool pixel_level);
MIDP_API bool midp_sprite_collides_with_image(const midp_sprite *sprite, const midp_image *image,
                                              int x, int y, bool pixel_level);

/* The plain name goes to the commonest overload. */
#define midp_sprite_collides_with midp_sprite_collides_with_sprite

/* Inherited from Layer. */
#define midp_sprite_set_position midp_layer_set_position
#define midp_sprite_move midp_layer_move
#define midp_sprite_get_x midp_layer_get_x
#define midp_sprite_get_y midp_layer_get_y
#define midp_sprite_get_width midp_layer_get_width
#define midp_sprite_get_height midp_layer_get_height
#define midp_sprite_set_visible midp_layer_set_visible
#define midp_sprite_is_visible midp_layer_is_visible
#define midp_sprite_paint midp_layer_paint
#define midp_sprite_set_callbacks midp_layer_set_callbacks
#define midp_sprite_get_self midp_layer_get_self

MIDP_END_DECLS

#endif
