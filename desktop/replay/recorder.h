/*
 * Writes a run down as it happens, with the hash of a picture now and then; and when the run is a
 * replay, holds it to the hashes that it meets.
 */
#ifndef CB_REPLAY_RECORDER_H
#define CB_REPLAY_RECORDER_H

#include "desktop/replay/recording.h"

/* Writes to `path`, or with NULL to memory. Without this, the recorder only checks. */
bool cb_recorder_open(const char *path, cb_problem *problem);

/* A run begins, and replaces any earlier one. Call it once the runtime is set up. */
void cb_recorder_begin(const cb_playthrough *playthrough, cb_stores stores);

/* Holds the run that has just begun to these checks, which are lent. */
void cb_recorder_expect(const cb_script *checks);

void cb_recorder_take_input(const cb_input *input);

/* A picture is ready. It is composed only if it is to be checked. */
void cb_recorder_take_picture(void);

/* The run is about to be told to end; and it has ended. */
void cb_recorder_stopping(void);
void cb_recorder_end(void);

/* For an unseen replay: fewer pictures are hashed, and lines are not written out one by one. */
void cb_recorder_set_hurried(bool is_hurried);

/* Atomically writes a recording of the run so far, which ends now. */
bool cb_recorder_save_copy(const char *path, cb_problem *problem);

/* False, after a message, if any of it was lost. */
bool cb_recorder_close(void);

#endif
