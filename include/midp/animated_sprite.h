/*
 * The book's Sprite, which is not MIDP 2.0's: one object's place in the animations of an ImageSet.
 * A state or frame that the set does not have is an ArrayIndexOutOfBoundsException.
 */
#ifndef MIDP_ANIMATED_SPRITE_H
#define MIDP_ANIMATED_SPRITE_H

#include <midp/image_set.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_animated_sprite);

/* A sprite that starts at that state and frame. It keeps `set` alive. */
MIDP_API midp_animated_sprite *midp_animated_sprite_new(midp_image_set *set, int state, int frame);

/* Starts a state from its first frame. The current state starts again only with `force`. */
MIDP_API midp_status midp_animated_sprite_set_state(midp_animated_sprite *sprite, int state,
                                                    bool force);

/* Shows a frame of the current state, from the start of that frame's time. */
MIDP_API midp_status midp_animated_sprite_set_frame(midp_animated_sprite *sprite, int frame);

/* What is showing. */
MIDP_API int midp_animated_sprite_get_current_state(const midp_animated_sprite *sprite);
MIDP_API int midp_animated_sprite_get_current_frame(const midp_animated_sprite *sprite);

/* How often the state has played to its end since it started: 1 when an explosion is over. */
MIDP_API int midp_animated_sprite_get_total_cycles(const midp_animated_sprite *sprite);

/*
 * Lets `delta_ms` pass. The animation loops, at a speed that does not depend on how the time is
 * divided. A negative time is an IllegalArgumentException.
 */
MIDP_API midp_status midp_animated_sprite_cycle(midp_animated_sprite *sprite, int64_t delta_ms);

/* Draws the current frame with its top left corner at (x, y). */
MIDP_API midp_status midp_animated_sprite_draw(const midp_animated_sprite *sprite, midp_graphics *g,
                                               int x, int y);

MIDP_END_DECLS

#endif
