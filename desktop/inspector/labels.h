/* Finds room for the labels of the bars on one lane of the timeline. */
#ifndef CB_INSPECTOR_LABELS_H
#define CB_INSPECTOR_LABELS_H

typedef struct {
    double left, right;
} cb_label_span;

typedef enum { CB_LABEL_NOWHERE, CB_LABEL_INSIDE, CB_LABEL_BESIDE } cb_label_place;

typedef struct {
    cb_label_span span;
    double label_width;
    cb_label_place place; /* this and `label` are the answer */
    cb_label_span label;
} cb_bar;

/*
 * Puts each label inside its bar, or else to its left, or else to its right, serving the bars in
 * order. A label is whole, within `lane`, and clear of the other bars and labels, or is left out.
 * Lengths are in ems.
 */
void cb_labels_place(cb_bar *bars, int count, cb_label_span lane);

#endif
