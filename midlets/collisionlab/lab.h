/*
 * What the lab's scenes share. Each plays in an arena, in the screen's own coordinates: the
 * inspector outlines a tested box where its numbers say, so nothing here may translate the
 * Graphics.
 */
#ifndef LAB_H
#define LAB_H

#include <midp/midp.h>

/* On a 1-bit screen the first two turn black and the rest white, so no state is only a colour. */
enum {
    BACKGROUND = 0x10182c,
    PANEL = 0x24345a,
    FAINT = 0x7088b8,
    TEXT = 0xe8eef8,
    OBSTACLE = 0x58b8f0,
    PLAYER = 0x70e090,
    HIT = 0xffa040
};

typedef struct {
    int x, y; /* each -1, 0 or 1 */
} direction;

/* What a scene says about itself at this moment. Each sentence fits a line of 96 pixels. */
typedef struct {
    const char *mode;        /* for the title bar */
    const char *explanation; /* two sentences */
    const char *keys;
} caption;

typedef struct {
    const char *name;
    void (*start)(midp_box arena);
    void (*stop)(void);                         /* optional */
    void (*press)(direction key, bool is_fire); /* when a key goes down */
    void (*step)(direction held);
    void (*paint)(midp_graphics *g);
    caption (*describe)(void);
} scene;

extern const scene boxes_scene, walls_scene, bounce_scene, tunnelling_scene, swarm_scene;

static inline int clamp(int value, int low, int high)
{
    return midp_mathfp_max(low, midp_mathfp_min(value, high));
}

/* Exactly the box's pixels: all of them, or those of its border. */
void fill_box(midp_graphics *g, int color, midp_box box);
void outline_box(midp_graphics *g, int color, midp_box box);
void dotted_box(midp_graphics *g, int color, midp_box box);

/* The lab's one font, and a line of text in it with its top at `y`. */
const midp_font *lab_font(void);
int line_height(void);
int text_width(const char *text);
void draw_text(midp_graphics *g, int color, const char *text, int x, int y, int anchor);

/* Wraps ASCII text and draws `count` lines from line `first`. Returns how many there are in all. */
int draw_wrapped(midp_graphics *g, const char *text, midp_box area, int first, int count);

/* The latest places of something that moves, drawn as dots. */
enum { TRAIL_LENGTH = 48 };
typedef struct {
    midp_box places[TRAIL_LENGTH];
    int next;
} trail;

void extend_trail(trail *t, midp_box box);
void draw_trail(midp_graphics *g, const trail *t);

#endif
