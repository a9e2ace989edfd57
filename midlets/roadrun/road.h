/* The scenery: two verges, two roads of three lanes, and the safe strip between them. */
#ifndef ROAD_H
#define ROAD_H

#include "art.h"

/* Paints the whole background. The landscape changes with the level. */
void road_paint(midp_graphics *g, const layout *l, const art *pictures, int level);

#endif
