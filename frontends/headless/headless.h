/* The front end with no window and no user. Its clock jumps to whatever is due next. */
#ifndef CB_HEADLESS_HEADLESS_H
#define CB_HEADLESS_HEADLESS_H

#include "frontends/frontend.h"

/* Its only input is to quit: when nothing is left to happen, or a signal asks for that. */
extern const cb_frontend cb_headless;

#endif
