/*
 * Siemens's graphics for black and white screens: bitmaps, sprites and tiled backgrounds.
 *
 * A bitmap is packed from the high bit, and each row starts on a byte. With one bit a pixel, 1 is
 * black. With two, 0 is transparent, 1 is white, and 2 and 3 are black. In a mask, black shows and
 * white is transparent. A bitmap that is too short is an ArrayIndexOutOfBoundsException.
 */
#ifndef MIDP_SIEMENS_GRAPHICS_H
#define MIDP_SIEMENS_GRAPHICS_H

#include <midp/sprite.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_siemens_extended_image);
MIDP_CLASS(midp_siemens_graphic_object);
MIDP_SUBCLASS(midp_siemens_sprite, midp_siemens_graphic_object);
MIDP_SUBCLASS(midp_siemens_tiled_background, midp_siemens_graphic_object);
MIDP_CLASS(midp_siemens_graphic_object_manager);

/* A mutable image of the midlet's own, from a bitmap of one bit a pixel, or of two. */
MIDP_API midp_image *midp_siemens_image_create_image_from_bitmap(const int8_t *bitmap, int count,
                                                                 int width, int height);
MIDP_API midp_image *midp_siemens_image_create_transparent_image_from_bitmap(const int8_t *bitmap,
                                                                             int count, int width,
                                                                             int height);

/* Turn an image over in place, even an immutable one. */
MIDP_API void midp_siemens_image_mirror_image_horizontally(midp_image *image);
MIDP_API void midp_siemens_image_mirror_image_vertically(midp_image *image);

/*
 * A way to an image's pixels, which have two bits if the image has transparency and otherwise one.
 * It keeps the image alive. IllegalArgumentException unless the width is a multiple of 8.
 */
MIDP_API midp_siemens_extended_image *midp_siemens_extended_image_new(midp_image *image);

/* That image, lent. */
MIDP_API midp_image *
midp_siemens_extended_image_get_image(const midp_siemens_extended_image *extended);

/* Set every pixel or one, and read one. Outside the image nothing is set, and 0 is read. */
MIDP_API void midp_siemens_extended_image_clear(midp_siemens_extended_image *extended,
                                                int8_t colour);
MIDP_API void midp_siemens_extended_image_set_pixel(midp_siemens_extended_image *extended, int x,
                                                    int y, int8_t colour);
MIDP_API int midp_siemens_extended_image_get_pixel(const midp_siemens_extended_image *extended,
                                                   int x, int y);

/* The same for a region, as a bitmap. A negative size is an IllegalArgumentException. */
MIDP_API midp_status midp_siemens_extended_image_set_pixels(midp_siemens_extended_image *extended,
                                                            const int8_t *bitmap, int count, int x,
                                                            int y, int width, int height);
MIDP_API midp_status midp_siemens_extended_image_get_pixel_bytes(
    const midp_siemens_extended_image *extended, int8_t *bitmap, int count, int x, int y, int width,
    int height);

/* Shows the image on the current Canvas with no paint, waiting as a GameCanvas's flush does. */
MIDP_API void midp_siemens_extended_image_blit_to_screen(midp_siemens_extended_image *extended,
                                                         int x, int y);

/* Whether a manager paints it. It starts visible. These take a sprite or a background. */
MIDP_API void midp_siemens_graphic_object_set_visible(midp_siemens_graphic_object *object,
                                                      bool visible);
MIDP_API bool midp_siemens_graphic_object_get_visible(const midp_siemens_graphic_object *object);

/*
 * A sprite of the midlet's own, from a copy of frames that stand one above the other. `mask` may be
 * NULL. IllegalArgumentException if its size differs, or the frames do not divide the height.
 */
MIDP_API midp_siemens_sprite *midp_siemens_sprite_new(const midp_image *pixels,
                                                      const midp_image *mask, int frames);

/* The same from bitmaps of one bit a pixel. `height` is that of one frame. */
MIDP_API midp_siemens_sprite *midp_siemens_sprite_new_from_bytes(const int8_t *pixels, int count,
                                                                 int offset, int width, int height,
                                                                 const int8_t *mask, int mask_count,
                                                                 int mask_offset, int frames);

/* Its top left corner. */
MIDP_API void midp_siemens_sprite_set_position(midp_siemens_sprite *sprite, int x, int y);
MIDP_API int midp_siemens_sprite_get_x_position(const midp_siemens_sprite *sprite);
MIDP_API int midp_siemens_sprite_get_y_position(const midp_siemens_sprite *sprite);

/* The frame that shows, from 0. One that it lacks is an IllegalArgumentException. */
MIDP_API midp_status midp_siemens_sprite_set_frame(midp_siemens_sprite *sprite, int frame);
MIDP_API int midp_siemens_sprite_get_frame(const midp_siemens_sprite *sprite);

/* The part of the frame that collides: at first, all of it. */
MIDP_API void midp_siemens_sprite_set_collision_rectangle(midp_siemens_sprite *sprite, int x, int y,
                                                          int width, int height);

/* True if that part overlaps another sprite's, or holds the point. */
MIDP_API bool midp_siemens_sprite_is_colliding_with(const midp_siemens_sprite *sprite,
                                                    const midp_siemens_sprite *other);
MIDP_API bool midp_siemens_sprite_is_colliding_with_pos(const midp_siemens_sprite *sprite, int x,
                                                        int y);

/*
 * A background of the midlet's own, from copies of a column of 8x8 tiles and of a map, which
 * repeats in both directions. In the map 0 is transparent, 1 white, 2 black and 3 the first tile.
 * `mask` may be NULL. Tiles of another size, or a map that names one too many, are an
 * IllegalArgumentException.
 */
MIDP_API midp_siemens_tiled_background *
midp_siemens_tiled_background_new(const midp_image *tiles, const midp_image *mask,
                                  const int8_t *map, int map_count, int columns, int rows);

/* The same from bitmaps of one bit a pixel. */
MIDP_API midp_siemens_tiled_background *
midp_siemens_tiled_background_new_from_bytes(const int8_t *tiles, int count, const int8_t *mask,
                                             int mask_count, const int8_t *map, int map_count,
                                             int columns, int rows);

/* The pixel of the map that is painted at the top left. */
MIDP_API void
midp_siemens_tiled_background_set_position_in_map(midp_siemens_tiled_background *background, int x,
                                                  int y);

/* An empty list, which keeps its objects alive. A bad position is an IndexOutOfBoundsException. */
MIDP_API midp_siemens_graphic_object_manager *midp_siemens_graphic_object_manager_new(void);

/* Add an object at the end, where it is painted last, or before `position`. */
MIDP_API midp_status midp_siemens_graphic_object_manager_add_object(
    midp_siemens_graphic_object_manager *manager, midp_siemens_graphic_object *object);
MIDP_API midp_status midp_siemens_graphic_object_manager_insert_object(
    midp_siemens_graphic_object_manager *manager, midp_siemens_graphic_object *object,
    int position);

/* Where an object is, or -1; and the object that is there, lent. */
MIDP_API int midp_siemens_graphic_object_manager_get_object_position(
    const midp_siemens_graphic_object_manager *manager, const midp_siemens_graphic_object *object);
MIDP_API midp_siemens_graphic_object *midp_siemens_graphic_object_manager_get_object_at(
    const midp_siemens_graphic_object_manager *manager, int position);

/* Take an object out, if it is there; or the one at `position`. */
MIDP_API void
midp_siemens_graphic_object_manager_delete_object(midp_siemens_graphic_object_manager *manager,
                                                  const midp_siemens_graphic_object *object);
MIDP_API midp_status midp_siemens_graphic_object_manager_delete_object_at(
    midp_siemens_graphic_object_manager *manager, int position);

/* Paints the visible objects with their origin at (x, y). IllegalStateException if immutable. */
MIDP_API midp_status midp_siemens_graphic_object_manager_paint(
    const midp_siemens_graphic_object_manager *manager, midp_image *target, int x, int y);

MIDP_END_DECLS

/* Siemens's names for what MIDP has too. No picture is scaled. */
#define midp_siemens_image_create_image_with_scaling midp_image_create_image
#define midp_siemens_image_create_image_without_scaling midp_image_create_image
#define midp_sprite_set_collision_rectangle midp_sprite_define_collision_rectangle

/* Inherited from GraphicObject. */
#define midp_siemens_sprite_set_visible midp_siemens_graphic_object_set_visible
#define midp_siemens_sprite_get_visible midp_siemens_graphic_object_get_visible
#define midp_siemens_tiled_background_set_visible midp_siemens_graphic_object_set_visible
#define midp_siemens_tiled_background_get_visible midp_siemens_graphic_object_get_visible

/* midp_as_siemens_graphic_object(x) is a sprite or a background as its base, for comparing. */
#ifdef __cplusplus
inline midp_siemens_graphic_object *
midp_as_siemens_graphic_object(midp_siemens_graphic_object *object)
{
    return object;
}
template <typename = void>
inline const midp_siemens_graphic_object *
midp_as_siemens_graphic_object(const midp_siemens_graphic_object *object)
{
    return object;
}
#else
MIDP_DEFINE_UPCAST(midp_siemens_graphic_object)
#define midp_as_siemens_graphic_object(x)                                                          \
    _Generic((x), MIDP_ACCEPT(midp_siemens_graphic_object, midp_siemens_graphic_object),           \
             MIDP_ACCEPT(midp_siemens_sprite, midp_siemens_graphic_object),                        \
             MIDP_ACCEPT(midp_siemens_tiled_background, midp_siemens_graphic_object),              \
             MIDP_ACCEPT(void, midp_siemens_graphic_object))(x)

#define midp_siemens_graphic_object_set_visible(object, visible)                                   \
    midp_siemens_graphic_object_set_visible(midp_as_siemens_graphic_object(object), visible)
#define midp_siemens_graphic_object_get_visible(object)                                            \
    midp_siemens_graphic_object_get_visible(midp_as_siemens_graphic_object(object))
#define midp_siemens_graphic_object_manager_add_object(manager, object)                            \
    midp_siemens_graphic_object_manager_add_object(manager, midp_as_siemens_graphic_object(object))
#define midp_siemens_graphic_object_manager_insert_object(manager, object, position)               \
    midp_siemens_graphic_object_manager_insert_object(                                             \
        manager, midp_as_siemens_graphic_object(object), position)
#define midp_siemens_graphic_object_manager_get_object_position(manager, object)                   \
    midp_siemens_graphic_object_manager_get_object_position(                                       \
        manager, midp_as_siemens_graphic_object(object))
#define midp_siemens_graphic_object_manager_delete_object(manager, object)                         \
    midp_siemens_graphic_object_manager_delete_object(manager,                                     \
                                                      midp_as_siemens_graphic_object(object))
#endif

#endif
