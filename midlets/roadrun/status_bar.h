/* What is drawn over the road: the status bar, scores and message panels. */
#ifndef STATUS_BAR_H
#define STATUS_BAR_H

#include "art.h"

enum { FULL_LIVES = 3, INK = 0x201828 };

void status_bar_paint(midp_graphics *g, const layout *l, const art *pictures, int lives, int level,
                      int score);

/* A badge and a number beside it, such as the cup and the best score. */
int figure_width(const art *pictures, int number);
void figure_paint(midp_graphics *g, const art *pictures, int badge, int number, int x, int y);

/* "+100" on a dark plate, as near to (center_x, y) as the screen allows. */
void points_paint(midp_graphics *g, const layout *l, const art *pictures, int points, int center_x,
                  int y);

/* A box as near to `center_y` as fits: a heading, the best score, and how to go on. */
void panel_paint(midp_graphics *g, const layout *l, const art *pictures, const char *heading,
                 int best_score, int center_y);

/* The words that ask for FIRE, and their font. Every handset has a 5, but some have no FIRE. */
const char *prompt_text(int room);
const midp_font *prompt_font(void);

#endif
