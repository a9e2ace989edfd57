/* Drawing a Ticker. */
#ifndef CB_SCREENS_TICKER_H
#define CB_SCREENS_TICKER_H

#include <midp/ticker.h>

#include "api/lcdui/screens/style.h"

/* Fills `box` with the ticker as it stands now, and asks for its next frame. */
void cb_ticker_paint(midp_ticker *ticker, midp_graphics *g, cb_rect box);

#endif
