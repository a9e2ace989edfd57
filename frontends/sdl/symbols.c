#include "frontends/sdl/symbols.h"

#include <math.h>
#include <stdlib.h>

/* A digit reaches from -10 to 10 on the way down. */
enum { DIGIT_HEIGHT = 20, MOST_POINTS = 16, STEPS_PER_BEND = 4, MOST_STROKES = 4 };

/* A stroke runs from its first point to its last, and bends towards those between. */
static const struct {
    double pen;
    const char *strokes[MOST_STROKES];
} symbols[CB_ACTION_COUNT] = {
    {2.9, {"0,-10 6.3,-10 6.3,10 0,10", "0,-10 -6.3,-10 -6.3,10 0,10"}},
    {2.9, {"-3.5,-6 2,-10", "2,-10 2,10"}},
    {2.9, {"-5.5,-6 -4,-10 6,-10 6,-2 -2,5 -6,10", "-6,10 6,10"}},
    {2.9, {"-5,-7.5 -3,-10 5.3,-10 5.3,-.7 -1.5,-.7", "-1.5,-.7 6,-.7 6,10 -3.5,10 -6,7"}},
    {2.9, {"3,-10 -7,4.5", "-7,4.5 7,4.5", "3,-10 3,10"}},
    {2.9, {"5,-10 -4,-10", "-4,-10 -5,-1", "-5,-1 -2,-2.7 6,-2.7 6,10 -3.5,10 -6,7.3"}},
    {2.9, {"4,-9.7 -2,-11 -6,-5 -6,10 6,10 6,-2.5 -4,-2.5 -6,2.5"}},
    {2.9, {"-6,-10 6,-10", "6,-10 0,-1 -2,10"}},
    {2.9, {"0,-1 -5.3,-1 -5.3,-10 5.3,-10 5.3,-1 0,-1", "0,-1 -6.2,-1 -6.2,10 6.2,10 6.2,-1 0,-1"}},
    {2.9, {"-4,9.7 2,11 6,5 6,-10 -6,-10 -6,2.5 4,2.5 6,-2.5"}},
    [CB_KEY_STAR] = {2.9, {"0,-9 0,9", "-7.8,-4.5 7.8,4.5", "-7.8,4.5 7.8,-4.5"}},
    [CB_KEY_POUND] = {2.6, {"-2,-9 -5,9", "5,-9 2,9", "-7,-3.5 8,-3.5", "-8,3.5 7,3.5"}},
    [CB_KEY_UP] = {4, {"-10,5 0,-5", "0,-5 10,5"}},
    [CB_KEY_DOWN] = {4, {"-10,-5 0,5", "0,5 10,-5"}},
    [CB_KEY_LEFT] = {4, {"5,-10 -5,0", "-5,0 5,10"}},
    [CB_KEY_RIGHT] = {4, {"-5,-10 5,0", "5,0 -5,10"}},
    [CB_KEY_SOFT1] = {4, {"-15,0 15,0"}},
    [CB_KEY_SOFT2] = {4, {"-15,0 15,0"}},
    [CB_KEY_CLEAR] = {2.9, {"6,-6 4,-8.5 -7,-8.5 -7,8.5 4,8.5 6,6"}},
    [CB_ACTION_CALL] = {4.6, {"-10,2 -9,-3 9,-3 10,2", "-10,3.2 -7.5,2.4", "10,3.2 7.5,2.4"}},
    [CB_ACTION_HOME] = {2.9, {"-10,0 0,-9", "0,-9 10,0", "-7,-2 -7,7 -7,9 -5,9 5,9 7,9 7,7 7,-2"}},
    [CB_ACTION_HELP] = {2.9, {"-5,-5.5 -4,-9 5,-9 5,-2 0,-.5 0,3", "0,8.5 0,9"}},
};

static int read_points(const char *text, cb_brush_point points[MOST_POINTS])
{
    int count = 0;
    do {
        char *end;
        points[count].x = strtod(text, &end);
        points[count].y = strtod(end + 1, &end);
        text = end;
    } while (++count < MOST_POINTS && *text);
    return count;
}

static cb_brush_point between(cb_brush_point from, cb_brush_point to, double share)
{
    return (cb_brush_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* A parabola for each inner point, joined half way to its neighbours. Returns the line's length. */
static int bend(const cb_brush_point *points, int count, cb_brush_point *line)
{
    int length = 0;
    for (int i = 1; i + 1 < count; i++) {
        const cb_brush_point from = between(points[i - 1], points[i], i == 1 ? 0 : 0.5);
        const cb_brush_point to = between(points[i], points[i + 1], i + 2 == count ? 1 : 0.5);
        for (int step = 0; step < STEPS_PER_BEND; step++) {
            const double t = (double)step / STEPS_PER_BEND;
            line[length++] = between(between(from, points[i], t), between(points[i], to, t), t);
        }
    }
    if (length == 0)
        line[length++] = points[0];
    line[length++] = points[count - 1];
    return length;
}

void cb_draw_symbol(const cb_brush *brush, int action, cb_brush_point centre, double height,
                    uint32_t colour)
{
    const double size = height / DIGIT_HEIGHT;
    for (int i = 0; i < MOST_STROKES && symbols[action].strokes[i]; i++) {
        cb_brush_point points[MOST_POINTS], line[MOST_POINTS * STEPS_PER_BEND];
        const int count = read_points(symbols[action].strokes[i], points);
        cb_brush_stroke(brush, centre, size, line, bend(points, count, line),
                        fmax(symbols[action].pen * size, 1.4), colour);
    }
}
