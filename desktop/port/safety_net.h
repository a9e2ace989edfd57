/* A port's first test: a recorded run of the game as it was translated. */
#ifndef CB_PORT_SAFETY_NET_H
#define CB_PORT_SAFETY_NET_H

#include "desktop/project/staging.h"

/* Writes tests/check.sh, and the keys that are to be played. */
bool cb_safety_net_write(cb_staging *staging, cb_problem *problem);

/*
 * Plays them in the finished project, which turns them into a recording. If the game does not get
 * through that, the tests are removed again, and the problem says why.
 */
bool cb_safety_net_record(const char *project, cb_problem *problem);

#endif
