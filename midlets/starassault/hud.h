/* What is drawn over the world. */
#ifndef HUD_H
#define HUD_H

#include "world.h"

/* The height of the bar along the top. */
int hud_height(const view *v);

/* The bar, with lives, shield and score; and the warden's health during that fight. */
void hud_render(const world *w, midp_graphics *g);

/* A message across the screen, clear of the ship. */
void hud_render_banner(const view *v, midp_graphics *g, const char *title, const char *detail);

/* The pause screen: a map of the level, with the ship and the gateway. */
void hud_render_map(const world *w, midp_graphics *g);

#endif
