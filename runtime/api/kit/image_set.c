#include "api/kit/image_set.h"

#include <string.h>

#include "api/lcdui/graphics/graphics.h"

typedef struct {
    midp_image **frames;
    int frame_count;
    int anim_time;
} sequence;

struct midp_image_set {
    cb_object object;
    sequence *states;
    int state_count, capacity;
};

static void finalize(void *object)
{
    const midp_image_set *set = object;
    for (int state = 0; state < set->state_count; state++)
        for (int frame = 0; frame < set->states[state].frame_count; frame++)
            cb_drop(set->states[state].frames[frame]);
}

static const cb_class image_set_class = {.name = "ImageSet", .finalize = finalize};

static bool check_index(const char *function, const char *what, int index, int count)
{
    if (index >= 0 && index < count)
        return true;
    cb_fail(function, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, "there is no %s %d among %d", what,
            index, count);
    return false;
}

bool cb_image_set_check(const char *function, const midp_image_set *set, int state, int frame)
{
    return cb_check(function, set, &image_set_class) &&
           check_index(function, "state", state, set->state_count) &&
           check_index(function, "frame", frame, set->states[state].frame_count);
}

midp_image_set *midp_image_set_new(int state_count)
{
    if (state_count >= 0)
        return cb_object_new(&image_set_class, sizeof(midp_image_set));
    CB_FAIL(MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION, "%d states", state_count);
    return NULL;
}

midp_status midp_image_set_add_state(midp_image_set *set, midp_image *const *frames,
                                     int frame_count, int anim_time)
{
    if (!CB_CHECK(set, image_set_class) || !CB_NOT_NULL(frames))
        return midp_last_error();
    if (frame_count < 1 || anim_time < 0)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d frames in %d ms", frame_count,
                       anim_time);
    for (int i = 0; i < frame_count; i++)
        if (!CB_CHECK(frames[i], cb_image_class))
            return midp_last_error();

    sequence *states =
        cb_reserve(set, set->states, &set->capacity, set->state_count + 1, sizeof *states);
    if (!states)
        return midp_last_error();
    set->states = states;
    midp_image **copy = cb_alloc(set, (size_t)frame_count, sizeof *copy);
    if (!copy)
        return midp_last_error();
    for (int i = 0; i < frame_count; i++)
        copy[i] = cb_hold(frames[i]);
    states[set->state_count++] = (sequence){copy, frame_count, anim_time};
    return MIDP_OK;
}

int midp_image_set_get_total_states(const midp_image_set *set)
{
    return CB_CHECK(set, image_set_class) ? set->state_count : 0;
}

int midp_image_set_get_total_frames(const midp_image_set *set, int state)
{
    return cb_image_set_check(__func__, set, state, 0) ? set->states[state].frame_count : 0;
}

int midp_image_set_get_anim_time(const midp_image_set *set, int state)
{
    return cb_image_set_check(__func__, set, state, 0) ? set->states[state].anim_time : 0;
}

midp_image *midp_image_set_get_frame(const midp_image_set *set, int state, int frame)
{
    return cb_image_set_check(__func__, set, state, frame) ? set->states[state].frames[frame]
                                                           : NULL;
}

midp_status midp_image_set_draw(const midp_image_set *set, midp_graphics *g, int state, int frame,
                                int x, int y)
{
    if (!cb_image_set_check(__func__, set, state, frame) || !CB_CHECK(g, cb_graphics_class))
        return midp_last_error();
    return midp_graphics_draw_image(g, set->states[state].frames[frame], x, y,
                                    MIDP_TOP | MIDP_LEFT);
}

midp_image *midp_image_set_get_image_region(const midp_image *source, int x, int y, int width,
                                            int height)
{
    return midp_image_create_image_region(source, x, y, width, height, MIDP_SPRITE_TRANS_NONE);
}

/* Cuts all of the frames or none. */
static bool cut_frames(const midp_image *source, int x, int y, int across, int width, int height,
                       midp_image **frames, int count)
{
    for (int i = 0; i < count; i++) {
        frames[i] = midp_image_set_get_image_region(source, x + i % across * width,
                                                    y + i / across * height, width, height);
        if (!frames[i]) {
            while (i > 0)
                midp_release(frames[--i]);
            return false;
        }
    }
    return true;
}

midp_status midp_image_set_extract_frames(const midp_image *source, int x, int y, int across,
                                          int down, int width, int height, midp_image **frames,
                                          int frame_count)
{
    if (!CB_CHECK(source, cb_image_class) || !CB_NOT_NULL(frames))
        return midp_last_error();
    if (x < 0 || y < 0 || across < 1 || down < 1 || width < 1 || height < 1 ||
        x + (int64_t)across * width > source->surface.width ||
        y + (int64_t)down * height > source->surface.height)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "a %dx%d image has no %d by %d frames of %dx%d at (%d, %d)",
                       source->surface.width, source->surface.height, across, down, width, height,
                       x, y);
    const int count = across * down;
    if (!cb_check_range(__func__, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, 0, count, frame_count))
        return midp_last_error();

    /* They are cut into a spare array, so that a failure leaves the caller's as it was. */
    void *scratch = cb_object_new_held(&image_set_class, sizeof(midp_image_set));
    midp_image **cut = scratch ? cb_alloc(scratch, (size_t)count, sizeof *cut) : NULL;
    const bool is_cut = cut && cut_frames(source, x, y, across, width, height, cut, count);
    if (is_cut)
        memcpy(frames, cut, (size_t)count * sizeof *cut);
    cb_drop(scratch);
    return is_cut ? MIDP_OK : midp_last_error();
}
