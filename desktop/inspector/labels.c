#include "desktop/inspector/labels.h"

#include <math.h>
#include <stdbool.h>

/* A label is nearer to its own bar than to anything else, so that it is plain whose it is. */
#define OWN_GAP 0.2
#define OTHERS_GAP 0.5

static bool overlap(cb_label_span a, cb_label_span b)
{
    return a.left < b.right && b.left < a.right;
}

static bool is_clear(const cb_bar *bars, int count, const cb_bar *own, cb_label_span room)
{
    for (const cb_bar *bar = bars; bar < bars + count; bar++)
        if ((bar != own && overlap(bar->span, room)) ||
            (bar < own && bar->place != CB_LABEL_NOWHERE && overlap(bar->label, room)))
            return false;
    return true;
}

static void place(cb_bar *bar, cb_label_place where, double left)
{
    bar->place = where;
    bar->label = (cb_label_span){left, left + bar->label_width};
}

void cb_labels_place(cb_bar *bars, int count, cb_label_span lane)
{
    for (cb_bar *bar = bars; bar < bars + count; bar++) {
        const double width = bar->label_width;
        const double inside = fmax(bar->span.left, lane.left) + OWN_GAP;
        const double before = bar->span.left - OWN_GAP - width, after = bar->span.right + OWN_GAP;
        if (inside + width + OWN_GAP <= fmin(bar->span.right, lane.right) &&
            is_clear(bars, count, bar, (cb_label_span){inside, inside + width}))
            place(bar, CB_LABEL_INSIDE, inside);
        else if (before >= lane.left &&
                 is_clear(bars, count, bar, (cb_label_span){before - OTHERS_GAP, before + width}))
            place(bar, CB_LABEL_BESIDE, before);
        else if (bar->span.right > lane.left && after + width <= lane.right &&
                 is_clear(bars, count, bar, (cb_label_span){after, after + width + OTHERS_GAP}))
            place(bar, CB_LABEL_BESIDE, after);
        else
            place(bar, CB_LABEL_NOWHERE, 0);
    }
}
