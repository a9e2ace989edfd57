/*
 * A position is a recording that is kept beside a midlet's records. Both functions show their own
 * messages to the user.
 */
#ifndef CB_REPLAY_POSITION_H
#define CB_REPLAY_POSITION_H

#include "desktop/replay/take.h"

/* Atomically writes the run so far. */
void cb_position_save(const cb_take *take);

/* Reads the one of the take's midlet. Either way, free the zeroed `position` afterwards. */
bool cb_position_load(cb_recording *position, const cb_take *take);

#endif
