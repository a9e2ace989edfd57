#include "layout.h"

#include <stddef.h>

/* Narrower than this many hops, a lane's truck and car would run into each other. */
enum { MIN_COLUMNS = 7 };

/* Art is only ever enlarged by whole numbers, so that every pixel stays square and sharp. */
static const struct {
    int size, min_lane, max_zoom;
} ART_SIZES[] = {{6, 6, 1}, {8, 9, 1}, {12, 13, 8}, {16, 18, 8}};

static void choose_art(layout *l)
{
    for (size_t i = 0; i < sizeof ART_SIZES / sizeof *ART_SIZES; i++) {
        const int zoom = min(l->lane / ART_SIZES[i].min_lane, ART_SIZES[i].max_zoom);
        if (ART_SIZES[i].size * zoom >= l->size) {
            l->art_size = ART_SIZES[i].size;
            l->zoom = zoom;
            l->size = l->art_size * zoom;
        }
    }
}

layout layout_for_screen(int width, int height)
{
    layout l = {.width = width, .height = height};
    l.digit_size = height < 92 || width < 112 ? 5 : 7;

    const int min_status_height = max(l.digit_size + 2, height / 16);
    l.lane = min((height - min_status_height) / ROW_COUNT, width / MIN_COLUMNS);
    l.lane = max(l.lane, ART_SIZES[0].min_lane);
    choose_art(&l);

    /* What the rows leave over pads the status bar, and then the verges. */
    const int spare = height - ROW_COUNT * l.lane;
    const int digit_height = l.digit_size * l.zoom;
    const int padding = clamp((spare - digit_height) / 2, 1, digit_height / 2);
    l.status_height = digit_height + 2 * padding;
    l.top = l.status_height + (spare - l.status_height + 1) / 2;
    return l;
}

int layout_row_y(const layout *l, int row)
{
    return l->top + row * l->lane;
}

int layout_stand_y(const layout *l, int row, int height)
{
    return layout_row_y(l, row) + (l->lane + l->size + 1) / 2 - height;
}

int layout_column_x(const layout *l, int column)
{
    return (l->width - l->size) / 2 + column * l->lane;
}

int layout_column_reach(const layout *l)
{
    return max(0, layout_column_x(l, 0) / l->lane);
}
