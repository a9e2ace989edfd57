/*
 * The book's ImageSet: all the pictures of one kind of sprite, shared by every sprite of that kind.
 * A state, such as flying or exploding, is a sequence of frames with a speed of its own.
 *
 * A state or frame that the set does not have is an ArrayIndexOutOfBoundsException.
 */
#ifndef MIDP_IMAGE_SET_H
#define MIDP_IMAGE_SET_H

#include <midp/graphics.h>
#include <midp/image.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_image_set);

/* An empty set, which grows past `state_count` if need be. NegativeArraySizeException below 0. */
MIDP_API midp_image_set *midp_image_set_new(int state_count);

/*
 * Adds the next state, counted from 0. The array is copied and its images are kept alive.
 * `anim_time` is the length of the whole sequence in ms, or 0 if the frames do not change by
 * themselves. IllegalArgumentException for no frames or a negative time.
 */
MIDP_API midp_status midp_image_set_add_state(midp_image_set *set, midp_image *const *frames,
                                              int frame_count, int anim_time);

/* How many states there are, and a state's number of frames and its `anim_time`. */
MIDP_API int midp_image_set_get_total_states(const midp_image_set *set);
MIDP_API int midp_image_set_get_total_frames(const midp_image_set *set, int state);
MIDP_API int midp_image_set_get_anim_time(const midp_image_set *set, int state);

/* Lends a frame. */
MIDP_API midp_image *midp_image_set_get_frame(const midp_image_set *set, int state, int frame);

/* Draws a frame with its top left corner at (x, y). */
MIDP_API midp_status midp_image_set_draw(const midp_image_set *set, midp_graphics *g, int state,
                                         int frame, int x, int y);

/*
 * A part of `source` as an image of the midlet's own, with its transparency.
 * IllegalArgumentException if the part is empty or leaves the source.
 */
MIDP_API midp_image *midp_image_set_get_image_region(const midp_image *source, int x, int y,
                                                     int width, int height);

/*
 * Cuts `across` x `down` such parts, row by row from (x, y), into `frames`.
 * ArrayIndexOutOfBoundsException if `frame_count` is too few for them.
 */
MIDP_API midp_status midp_image_set_extract_frames(const midp_image *source, int x, int y,
                                                   int across, int down, int width, int height,
                                                   midp_image **frames, int frame_count);

MIDP_END_DECLS

#endif
