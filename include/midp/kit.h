/* The toolkit of Martin J. Wells's "J2ME Game Programming", and collision detection. */
#ifndef MIDP_KIT_H
#define MIDP_KIT_H

#include <midp/actor.h>
#include <midp/animated_sprite.h>
#include <midp/collision.h>
#include <midp/collision_world.h>
#include <midp/image_set.h>
#include <midp/mathfp.h>
#include <midp/mover.h>
#include <midp/pixel_mask.h>
#include <midp/tools.h>

#endif
