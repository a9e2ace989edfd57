/*
 * Arcs and round rectangles. Both are four quarters of an ellipse, each about its own centre: far
 * apart in a round rectangle, and at most a pixel apart in an arc.
 *
 * The floating point here is only multiplication, division and square roots, which IEEE 754 rounds
 * alike on every machine.
 */
#include <math.h>
#include <stdlib.h>

#include "raster/shapes.h"

typedef struct {
    int64_t radius_x, radius_y;
    int64_t left, top, right, bottom; /* of the four centres */
    cb_point bend;                    /* from a centre: where the curve turns from flat to steep */
    bool is_filled;
} oval;

/* How far an ellipse reaches along one axis, `halves` half pixels out along the other. */
static double chord(int64_t radius, int64_t other_radius, int64_t halves)
{
    const int64_t whole = 2 * other_radius;
    return (double)radius * sqrt((double)(whole * whole - halves * halves)) / (double)whole;
}

static int64_t row_of_column(const oval *o, int64_t column)
{
    return llround(chord(o->radius_y, o->radius_x, 2 * column));
}

/* The first column whose pixel lies where the curve is steeper than 45 degrees, by bisection. */
static cb_point find_bend(const oval *o)
{
    if (o->radius_x == 0 || o->radius_y == 0)
        return (cb_point){0, o->radius_y};
    const double x_squared = (double)(o->radius_x * o->radius_x);
    const double y_squared = (double)(o->radius_y * o->radius_y);
    int64_t flat = 0, steep = o->radius_x;
    while (steep - flat > 1) {
        const int64_t column = (flat + steep) / 2;
        if (y_squared * (double)column < x_squared * (double)row_of_column(o, column))
            flat = column;
        else
            steep = column;
    }
    return (cb_point){steep, cb_max(row_of_column(o, steep), row_of_column(o, flat) - 1)};
}

/* An oval that covers width + 1 by height + 1 pixels. */
static oval make_oval(cb_point corner, int width, int height, int arc_width, int arc_height,
                      bool is_filled)
{
    oval o = {.radius_x = cb_min(arc_width, width) / 2,
              .radius_y = cb_min(arc_height, height) / 2,
              .is_filled = is_filled};
    o.left = corner.x + o.radius_x;
    o.top = corner.y + o.radius_y;
    o.right = corner.x + width - o.radius_x;
    o.bottom = corner.y + height - o.radius_y;
    o.bend = find_bend(&o);
    return o;
}

/*
 * How far a quarter reaches across, `row` rows from its centre. These are the pixels of the
 * midpoint algorithm, but for any one row without walking there: the nearest pixel in each column
 * up to the bend, and the nearest in each row after it.
 */
static int64_t reach(const oval *o, int64_t row)
{
    if (row == 0)
        return o->radius_x;
    if (row > o->radius_y)
        return -1;
    if (row > o->bend.y) {
        const double leaves_row = chord(o->radius_x, o->radius_y, 2 * row - 1);
        return cb_min((int64_t)ceil(leaves_row), o->bend.x) - 1;
    }
    const int64_t nearest = llround(chord(o->radius_x, o->radius_y, 2 * row));
    return cb_min(cb_max(nearest, o->bend.x), o->bend.x + (o->bend.y - row));
}

/* A quarter's pixels in that row, as distances from its centre. */
static cb_span quarter_span(const oval *o, int64_t row)
{
    const int64_t outer = reach(o, row);
    return (cb_span){o->is_filled ? 0 : cb_min(reach(o, row + 1) + 1, outer), outer};
}

/* The spans of one row, from left to right: up to two from each quarter. */
typedef struct {
    cb_span spans[8];
    int count;
} span_list;

static void add_span(span_list *list, cb_span span)
{
    int i = list->count++;
    for (; i > 0 && list->spans[i - 1].left > span.left; i--)
        list->spans[i] = list->spans[i - 1];
    list->spans[i] = span;
}

static void add_quarter_span(span_list *list, const oval *o, bool is_left, cb_span distances)
{
    if (distances.left > distances.right)
        return;
    add_span(list, is_left ? (cb_span){o->left - distances.right, o->left - distances.left}
                           : (cb_span){o->right + distances.left, o->right + distances.right});
}

/* Paints each pixel once, although quarters that share a centre overlap. */
static void paint_spans(const cb_pen *pen, const oval *o, const span_list *list, int64_t y)
{
    /* Along the curve one distance grows as the other shrinks, so their difference counts dots. */
    const int64_t phase = CB_DOT_PERIOD - llabs(y - o->top) % CB_DOT_PERIOD;
    int64_t unpainted = INT64_MIN;
    for (int i = 0; i < list->count; i++) {
        const cb_span span = {cb_max(list->spans[i].left, unpainted), list->spans[i].right};
        if (o->is_filled)
            cb_fill_span(pen, span, y);
        else
            cb_stroke_span(pen, span, y, o->left, phase);
        unpainted = cb_max(unpainted, span.right + 1);
    }
}

static void paint_oval(const cb_pen *pen, oval o)
{
    const int64_t top = o.top - o.radius_y, bottom = o.bottom + o.radius_y;
    for (int64_t y = cb_first_row(pen, top); y <= cb_last_row(pen, bottom); y++) {
        const bool is_straight = y > o.top && y < o.bottom;
        const cb_span span = is_straight ? (cb_span){o.radius_x, o.radius_x}
                                         : quarter_span(&o, cb_max(o.top - y, y - o.bottom));
        span_list list = {.count = 0};
        if (o.is_filled || y == top || y == bottom) {
            add_span(&list, (cb_span){o.left - span.right, o.right + span.right});
        } else {
            add_quarter_span(&list, &o, true, span);
            add_quarter_span(&list, &o, false, span);
        }
        paint_spans(pen, &o, &list, y);
    }
}

/* As in Sun's code, a corner with a radius of one pixel or less is square. */
static bool is_rounded(int width, int height, int arc_width, int arc_height)
{
    return cb_min(arc_width, width) >= 4 && cb_min(arc_height, height) >= 4;
}

void cb_draw_round_rect(const cb_pen *pen, cb_point corner, int width, int height, int arc_width,
                        int arc_height)
{
    if (is_rounded(width, height, arc_width, arc_height))
        paint_oval(pen, make_oval(corner, width, height, arc_width, arc_height, false));
    else
        cb_draw_rect(pen, corner, width, height);
}

void cb_fill_round_rect(const cb_pen *pen, cb_point corner, int width, int height, int arc_width,
                        int arc_height)
{
    if (is_rounded(width, height, arc_width, arc_height))
        paint_oval(pen, make_oval(corner, width - 1, height - 1, arc_width, arc_height, true));
    else
        cb_fill_rect(pen, corner.x, corner.y, width, height);
}

/* The part of a sweep in one quarter, between two radii. A slope is pixels across per row. */
typedef struct {
    bool is_left, is_upper;
    double steep_slope, flat_slope;
} wedge;

enum { MAX_WEDGES = 5 }; /* a sweep can end in the quarter that it began in */

/* The slope of the radius at 0..90 degrees from the horizontal, in a box of that shape. */
static double slope_at(int degrees, int width, int height)
{
    if (degrees == 0)
        return INFINITY;
    /* Rounding hides the last bit, in which C libraries differ. */
    const double cotangent = round(0x1p20 / tan(degrees * M_PI / 180)) / 0x1p20;
    return cotangent * width / (height > 0 ? height : 1);
}

/* Cuts a sweep of less than a full turn at the axes. Returns the number of wedges. */
static int cut_sweep(int width, int height, int start, int sweep, wedge wedges[MAX_WEDGES])
{
    int from = (start % 360 + (sweep < 0 ? sweep : 0) + 720) % 360;
    const int end = from + abs(sweep);
    int count = 0;
    while (from < end) {
        const int quarter = from / 90, to = (int)cb_min(end, (quarter + 1) * 90);
        const int horizontal = (quarter + 1) / 2 * 180;
        const int a = abs(from - horizontal), b = abs(to - horizontal);
        wedges[count++] = (wedge){.is_left = horizontal % 360 == 180,
                                  .is_upper = quarter % 4 < 2,
                                  .steep_slope = slope_at(a > b ? a : b, width, height),
                                  .flat_slope = slope_at(a > b ? b : a, width, height)};
        from = to;
    }
    return count;
}

/*
 * Where a radius crosses a row. A pie includes the line of its radius, so its edge lies half a
 * pixel further out, on the `side` -1 or 1.
 */
static double crossing(const oval *o, double slope, int64_t row, int side)
{
    if (!o->is_filled)
        return (double)row * slope;
    const double half = side * 0.5;
    if (slope > 1)
        return ((double)row + half) * slope;
    const double exact = (double)row * slope; /* apart from the sum, so that they are not fused */
    return exact + half;
}

static cb_span wedge_span(const oval *o, const wedge *w, int64_t row)
{
    const cb_span whole = quarter_span(o, row);
    const double first = ceil(crossing(o, w->steep_slope, row, -1));
    const double last = isinf(w->flat_slope) ? INFINITY : floor(crossing(o, w->flat_slope, row, 1));
    return (cb_span){(int64_t)fmax(first, (double)whole.left),
                     (int64_t)fmin(last, (double)whole.right)};
}

static void paint_sweep(const cb_pen *pen, cb_point corner, int width, int height, int start,
                        int sweep, bool is_filled)
{
    const oval o = make_oval(corner, width, height, width, height, is_filled);
    wedge wedges[MAX_WEDGES];
    const int count = cut_sweep(width, height, start, sweep, wedges);
    for (int64_t y = cb_first_row(pen, corner.y); y <= cb_last_row(pen, corner.y + height); y++) {
        span_list list = {.count = 0};
        for (const wedge *w = wedges; w < wedges + count; w++) {
            const int64_t row = w->is_upper ? o.top - y : y - o.bottom;
            if (row >= 0)
                add_quarter_span(&list, &o, w->is_left, wedge_span(&o, w, row));
        }
        paint_spans(pen, &o, &list, y);
    }
}

static bool is_full_turn(int sweep)
{
    return sweep >= 360 || sweep <= -360;
}

void cb_draw_arc(const cb_pen *pen, cb_point corner, int width, int height, int start, int sweep)
{
    if (width < 0 || height < 0)
        return;
    if (is_full_turn(sweep))
        paint_oval(pen, make_oval(corner, width, height, width, height, false));
    else
        paint_sweep(pen, corner, width, height, start, sweep, false);
}

void cb_fill_arc(const cb_pen *pen, cb_point corner, int width, int height, int start, int sweep)
{
    if (width <= 0 || height <= 0)
        return;
    /* As in Sun's code, a whole disc is width by height, but a slice reaches out to its arc. */
    if (is_full_turn(sweep))
        paint_oval(pen, make_oval(corner, width - 1, height - 1, width, height, true));
    else
        paint_sweep(pen, corner, width, height, start, sweep, true);
}
