/*
 * How the world looks on this handset: which set of art it gets, and how to draw with it.
 * Places given to these functions are in the view's pixels; a radius is in the world's.
 */
#ifndef VIEW_H
#define VIEW_H

#include "geometry.h"

/* Frames of the sprite sheet, which is five across. Things that turn take a whole row. */
enum {
    SPRITE_SHIP = 0,
    SPRITE_FIGHTER = 5,
    SPRITE_TURRET = 10,
    SPRITE_BOLT = 15,
    SPRITE_ARROW = 20,
    SPRITE_DRONE = 25,       /* two frames */
    SPRITE_ANGRY_DRONE = 27, /* two frames */
    SPRITE_BARREL = 29,
    SPRITE_PLASMA = 30, /* two frames */
    SPRITE_GEM = 32,
    SPRITE_SHIELD = 33,
    SPRITE_GUN = 34,
    SPRITE_WARDEN = 35, /* two large frames */
    SPRITE_HEART = 39
};

typedef struct {
    int width, height;
    int tile_size;  /* how large a cell is drawn */
    int frame_size; /* of a sprite */
    bool is_color;  /* if not, all is black on white */
    midp_image *tiles, *sprites;
    midp_image *lit_sprites; /* the flash of a hit */
    const midp_font *small_font, *large_font;
} view;

/* Loads the art that suits a screen of that size. False if it is missing or broken. */
bool view_init(view *v, int width, int height);

/* From the world's pixels to the view's. */
int view_scale(const view *v, int length);

/* Set the colour of a thing, or of what lies behind things. */
void view_set_ink(const view *v, midp_graphics *g, int color);
void view_set_paper(const view *v, midp_graphics *g, int color);

/* A frame, a frame of twice the size, and a thing that turns, each centred on `at`. */
void view_draw_sprite(const view *v, midp_graphics *g, int frame, point at, bool is_lit);
void view_draw_large(const view *v, midp_graphics *g, int frame, point at, bool is_lit);
void view_draw_turned(const view *v, midp_graphics *g, int first_frame, int heading, point at,
                      bool is_lit);

/* A frame as an image of its own, for the menus. */
midp_image *view_cut_sprite(const view *v, int frame);

/* Circles. */
void view_fill_disc(const view *v, midp_graphics *g, point at, int radius, int color);
void view_draw_ring(const view *v, midp_graphics *g, point at, int radius, int color);

/* A line of text with a shadow, centred on `at`. */
void view_draw_text(const view *v, midp_graphics *g, const midp_font *font, const char *text,
                    point at, int color);

#endif
