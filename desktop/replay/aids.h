/* A timeline's part in the inspector, and in the notices that take its place. */
#ifndef CB_REPLAY_AIDS_H
#define CB_REPLAY_AIDS_H

#include "desktop/replay/timeline.h"

enum { CB_AIDS_PERIOD_MS = 33 };

/* cb_transport_go_back, with the inspector following the replay if it is open. */
bool cb_aids_go_back(cb_timeline *timeline, cb_destination destination, cb_problem *problem);

/* The input that a click or drag in the panel stands for, or CB_INPUT_NONE. */
cb_input cb_aids_click(cb_timeline *timeline, cb_input click);

/* True while they change with the time, and so are shown once a period. */
bool cb_aids_are_live(const cb_timeline *timeline);

/* Shows them if they are stale or due. It may begin a replay. */
void cb_aids_show(cb_timeline *timeline);

#endif
