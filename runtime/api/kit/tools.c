#include <midp/collision.h>
#include <midp/random.h>
#include <midp/tools.h>

#include "api/kit/geometry.h"
#include "core/error.h"
#include "core/reset.h"

static midp_random *generator;

void cb_tools_reset(void)
{
    generator = NULL;
}

int midp_tools_get_rand(int min, int max)
{
    if (max < min) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there is no number from %d to %d", min, max);
        return 0;
    }
    if (!generator) {
        generator = midp_random_new();
        if (!generator)
            return 0;
    }
    /* The book's abs leaves -2147483648 negative, and then goes out of range. This does not. */
    return (int)(min + cb_magnitude(midp_random_next_int(generator)) % ((int64_t)max - min + 1));
}

bool midp_tools_is_intersecting_rect(int ax, int ay, int aw, int ah, int bx, int by, int bw, int bh)
{
    return midp_box_touches((midp_box){ax, ay, aw, ah}, (midp_box){bx, by, bw, bh});
}

bool midp_tools_is_point_in_rect(int px, int py, int x, int y, int width, int height)
{
    return midp_box_touches_point((midp_box){x, y, width, height}, px, py);
}

bool midp_tools_is_rect_within_rect(int ax, int ay, int aw, int ah, int bx, int by, int bw, int bh)
{
    return midp_box_contains_box((midp_box){ax, ay, aw, ah}, (midp_box){bx, by, bw, bh});
}
