/* The inside of ChoiceGroup, which is also the inside of a List. */
#ifndef CB_SCREENS_CHOICE_H
#define CB_SCREENS_CHOICE_H

#include <midp/choice_group.h>

#include "api/lcdui/screens/item.h"
#include "api/lcdui/screens/still.h"

typedef struct {
    char *text;
    cb_still still;
    const midp_font *font; /* or NULL */
    bool is_marked;        /* only in a MULTIPLE */
    int top, height;       /* of its row; the height is 0 until it has been measured */
} cb_element;

struct midp_choice_group {
    midp_item item;
    int type, fit_policy;
    cb_element *elements;
    int count, capacity;
    int selected;    /* -1 if there are none, and in a MULTIPLE */
    int highlighted; /* 0 if there are none; the selected one in an IMPLICIT or a closed POPUP */
    int row_width;   /* at which the heights were measured */
    bool is_open;    /* a POPUP that shows its elements */
};

extern const cb_class cb_list_class;
extern const cb_item_methods cb_choice_group_methods;
extern const char *const cb_no_texts[1]; /* for an array with no elements */

/* A group of the midlet's, of any type. NULL after refusing `function`. */
midp_choice_group *cb_choice_group_new(const char *function, const char *label, int type,
                                       const char *const *texts, int count,
                                       midp_image *const *images, int image_count);

bool cb_choice_is_selected(const midp_choice_group *group, int index);

#endif
