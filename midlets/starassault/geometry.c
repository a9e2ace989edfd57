#include "geometry.h"

point heading_vector(int heading, int length)
{
    int angle = heading_difference(0, heading) * MIDP_MATHFP_PI / HALF_TURN;
    return (point){midp_mathfp_mul(midp_mathfp_cos(angle), length),
                   midp_mathfp_mul(midp_mathfp_sin(angle), length)};
}

int heading_between(point from, point to)
{
    return midp_mathfp_atan2_correct(to.y - from.y, to.x - from.x) * HALF_TURN / MIDP_MATHFP_PI;
}

int heading_difference(int from, int to)
{
    return ((to - from + HALF_TURN) & (TURN - 1)) - HALF_TURN;
}

int heading_turn(int from, int to, int most)
{
    return (from + clamp(heading_difference(from, to), -most, most)) & (TURN - 1);
}

point point_ahead(point start, int heading, int distance)
{
    point step = heading_vector(heading, midp_mathfp_to_fp(distance));
    return (point){start.x + midp_mathfp_to_int(step.x), start.y + midp_mathfp_to_int(step.y)};
}

bool point_is_near(point a, point b, int distance)
{
    int dx = a.x - b.x;
    int dy = a.y - b.y;
    return dx * dx + dy * dy < distance * distance;
}

int clamp(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}
