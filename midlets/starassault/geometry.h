/* Places and directions. The world has its own pixels, which are the same on every handset. */
#ifndef GEOMETRY_H
#define GEOMETRY_H

#include <midp/midp.h>

/* A constant as a MathFP value. The compiler multiplies it, so no floating point is left. */
#define FP(constant) ((int)((constant)*MIDP_MATHFP_ONE))

typedef struct {
    int x, y;
} point;

/* A heading is 0 to the right and grows clockwise. It may be any int: 256 is a full turn. */
enum { TURN = 256, HALF_TURN = TURN / 2, QUARTER_TURN = TURN / 4, EIGHTH_TURN = TURN / 8 };

/* A vector along `heading`. It and `length` are MathFP values. */
point heading_vector(int heading, int length);

/* The heading from one place to another. */
int heading_between(point from, point to);

/* The shortest turn between two headings; negative is anticlockwise. */
int heading_difference(int from, int to);

/* `from`, turned toward `to` by no more than `most`. */
int heading_turn(int from, int to, int most);

/* The place that lies `distance` from `start` along `heading`. */
point point_ahead(point start, int heading, int distance);

/* True if two places are less than `distance` apart. */
bool point_is_near(point a, point b, int distance);

/* `value`, kept from `low` to `high`. */
int clamp(int value, int low, int high);

#endif
