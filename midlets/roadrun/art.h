/* The pictures, loaded at the size that the layout asks for. They are drawn from art/NAME.txt. */
#ifndef ART_H
#define ART_H

#include "layout.h"

#include <midp/midp.h>

/* A picture file cut into frames of one size. State 0 is as drawn, and state 1 mirrored. */
typedef struct {
    midp_image_set *frames;
    int width, height, zoom;
} sheet;

enum { AS_DRAWN, MIRRORED };

/* The frames of each sheet. A vehicle's are its paints. */
enum { POSE_FRONT, POSE_EYES_SHUT, POSE_BACK, POSE_SIDE, POSE_FLAT, POSE_COUNT };
enum { PROP_BURROW, PROP_BUSH, PROP_CARROT, PROP_COUNT };
enum { BADGE_LIFE, BADGE_LOST_LIFE, BADGE_LEVEL, BADGE_BEST, BADGE_COUNT };
enum { DIGIT_PLUS = 10, DIGIT_COUNT };
enum { PAINT_COUNT = 5 };

typedef struct {
    sheet wombat, car, truck, props, digits, badges;
} art;

/* These are false, with the last error set, if a file is missing or broken. */
bool sheet_load(sheet *s, const char *name, int across, int down, int zoom);
bool art_load(art *pictures, const layout *l);

void sheet_draw(midp_graphics *g, const sheet *s, int frame, int x, int y);

#endif
