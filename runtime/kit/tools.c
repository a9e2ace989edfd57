#include <midp/collision.h>
#include <midp/tools.h>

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
