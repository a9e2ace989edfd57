#include <midp/animated_sprite.h>

#include "api/kit/geometry.h"
#include "api/kit/image_set.h"

struct midp_animated_sprite {
    cb_object object;
    midp_image_set *set;
    int state, frame;
    int64_t carry; /* time spent on this frame, in ms times the number of frames */
    int total_cycles;
};

static void finalize(void *object)
{
    cb_drop(((midp_animated_sprite *)object)->set);
}

static const cb_class sprite_class = {.name = "AnimatedSprite", .finalize = finalize};

midp_animated_sprite *midp_animated_sprite_new(midp_image_set *set, int state, int frame)
{
    if (!cb_image_set_check(__func__, set, state, frame))
        return NULL;
    midp_animated_sprite *sprite = cb_object_new(&sprite_class, sizeof *sprite);
    if (sprite) {
        sprite->set = cb_hold(set);
        sprite->state = state;
        sprite->frame = frame;
    }
    return sprite;
}

midp_status midp_animated_sprite_set_state(midp_animated_sprite *sprite, int state, bool force)
{
    if (!CB_CHECK(sprite, sprite_class) || !cb_image_set_check(__func__, sprite->set, state, 0))
        return midp_last_error();
    if (force || state != sprite->state) {
        sprite->state = state;
        sprite->carry = sprite->frame = sprite->total_cycles = 0;
    }
    return MIDP_OK;
}

midp_status midp_animated_sprite_set_frame(midp_animated_sprite *sprite, int frame)
{
    if (!CB_CHECK(sprite, sprite_class) ||
        !cb_image_set_check(__func__, sprite->set, sprite->state, frame))
        return midp_last_error();
    sprite->frame = frame;
    sprite->carry = 0;
    return MIDP_OK;
}

int midp_animated_sprite_get_current_state(const midp_animated_sprite *sprite)
{
    return CB_CHECK(sprite, sprite_class) ? sprite->state : 0;
}

int midp_animated_sprite_get_current_frame(const midp_animated_sprite *sprite)
{
    return CB_CHECK(sprite, sprite_class) ? sprite->frame : 0;
}

int midp_animated_sprite_get_total_cycles(const midp_animated_sprite *sprite)
{
    return CB_CHECK(sprite, sprite_class) ? sprite->total_cycles : 0;
}

midp_status midp_animated_sprite_cycle(midp_animated_sprite *sprite, int64_t delta_ms)
{
    if (!CB_CHECK(sprite, sprite_class))
        return midp_last_error();
    if (delta_ms < 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "time cannot run backwards");
    const int length = midp_image_set_get_anim_time(sprite->set, sprite->state);
    const int frames = midp_image_set_get_total_frames(sprite->set, sprite->state);
    if (length == 0)
        return MIDP_OK;

    const int64_t time = sprite->carry + delta_ms % length * frames;
    const int64_t frame = sprite->frame + time / length;
    const int64_t cycles = cb_min(delta_ms / length, INT_MAX) + frame / frames;
    sprite->carry = time % length;
    sprite->frame = (int)(frame % frames);
    sprite->total_cycles = cb_saturate(sprite->total_cycles + cycles);
    return MIDP_OK;
}

midp_status midp_animated_sprite_draw(const midp_animated_sprite *sprite, midp_graphics *g, int x,
                                      int y)
{
    if (!CB_CHECK(sprite, sprite_class))
        return midp_last_error();
    return midp_image_set_draw(sprite->set, g, sprite->state, sprite->frame, x, y);
}
