/* What the debugging keys, and the inspector's buttons, do to a timeline. */
#ifndef CB_REPLAY_TOOLS_H
#define CB_REPLAY_TOOLS_H

#include "desktop/replay/timeline.h"

/* Between two instants, and never during a replay. It may begin one. */
void cb_tools_use(cb_timeline *timeline, cb_input input);

/* While the rewind key is held, goes back a little more if the time has come. */
void cb_tools_keep_winding(cb_timeline *timeline);

#endif
