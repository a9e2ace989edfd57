/* `candybar run`, from the first instant to the last. */
#ifndef CB_REPLAY_SITTING_H
#define CB_REPLAY_SITTING_H

#include "desktop/replay/timeline.h"

/* Plays an open timeline by that front end's clock and input, until it ends. */
void cb_sit(cb_timeline *timeline, const cb_frontend *frontend);

#endif
