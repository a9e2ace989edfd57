/* How the last picture came about: its drawing calls, and the rectangles that played a part. */
#ifndef CB_INSPECTOR_DRAWING_H
#define CB_INSPECTOR_DRAWING_H

#include "base/geometry.h"

enum { CB_MOST_CALLS = 8192, CB_MOST_CALL_PIXELS = 8 << 20, CB_MOST_MARKS = 1024 };

typedef enum {
    CB_OVERLAY_IMAGES,
    CB_OVERLAY_CLIPS,
    CB_OVERLAY_REPAINTS,
    CB_OVERLAY_BOXES,
    CB_OVERLAY_COUNT
} cb_overlay;

/* A rectangle on the screen. */
typedef struct {
    cb_rect rect;
    bool is_hit; /* a collision box that was found to touch another */
} cb_mark;

typedef struct {
    const char *function; /* static */
    uintptr_t target;     /* tells images apart; the image itself may be gone */
    int target_width, target_height;
    bool is_on_screen;
    cb_rect box;
    size_t first_pixel; /* among the drawing's `pixels`: the box as the call left it */
} cb_call;

typedef struct {
    cb_surface picture; /* has no pixels until a picture has been watched */
    cb_call *calls;
    int call_count;
    bool is_cut_short; /* there were more calls or pixels than are kept */
    uint32_t *pixels;
    size_t pixel_count;
    cb_mark marks[CB_OVERLAY_COUNT][CB_MOST_MARKS];
    int mark_counts[CB_OVERLAY_COUNT];
} cb_drawing;

/* Forgets everything, and starts or stops following the run. A reset stops it too. */
void cb_drawing_watch(bool is_on);

/* A picture is ready: what was gathered since the one before becomes the last drawing. */
void cb_drawing_note_picture(void);

/* Lent until the next of those calls. NULL if no picture has been watched. */
const cb_drawing *cb_drawing_last(void);

#endif
